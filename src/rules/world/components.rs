//! What only some monsters have is stored sparsely, so that all monsters share one table.

use std::{collections::BTreeMap, sync::Arc};

use super::*;
use crate::{
    content::{Ability, Alterations, Condition, Durations, Echo, Id, Item, Placed, Side, Stats, Trait, WindUp},
    grid::Point,
};

pub(crate) const RAGE_POWER: i32 = 4;

#[derive(Component)]
pub(crate) struct IsPlayer;

/// What the player's class allows.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Limits {
    pub sight: i32,
    pub slots: usize,
}

/// On a creature with no health left.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub(crate) struct Dead;

/// Which definition a creature is an example of: a class or a monster.
#[derive(Component, Clone, Debug, PartialEq)]
pub(crate) struct Kind(pub Id);

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Position(pub Point);

/// Grows with each monster spawned and each item laid down. It settles every tie, because
/// queries come in no particular order.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Order(pub u64);

impl Order {
    pub const PLAYER: Self = Self(0);
}

/// The last order that was given out.
#[derive(Resource, Clone, Copy)]
pub(crate) struct NextOrder(pub Order);

impl NextOrder {
    pub fn take(&mut self) -> Order {
        self.0.0 += 1;
        self.0
    }
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fighter {
    pub hp: i32,
    pub max_hp: i32,
    pub defense: i32,
    pub power: i32,
    pub side: Side,
}

impl Fighter {
    pub fn new(stats: Stats, hp: i32, side: Side) -> Self {
        Self { hp: hp.min(stats.hp), max_hp: stats.hp, defense: stats.defense, power: stats.power, side }
    }

    pub fn is_alive(&self) -> bool {
        self.hp > 0
    }
}

/// A creature's own traits and abilities. No rule looks them up in its definition.
#[derive(Component, Clone, Debug, PartialEq)]
pub(crate) struct Powers {
    /// For the player, those of class, perks and gear together.
    pub traits: Arc<[Trait]>,
    pub abilities: Arc<[Ability]>,
    /// What made them differ from the definition.
    pub alterations: Alterations,
}

/// Whether one who is no enemy changes places with a player who walks into it. An ally keeps close to them, so it must.
pub(crate) fn makes_way(side: Side, traits: &[Trait]) -> bool {
    let is_awkward = traits.contains(&Trait::Heavy) || traits.contains(&Trait::Aquatic);
    !traits.contains(&Trait::Rooted) && (side == Side::Ally || !is_awkward)
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Conditions(pub Durations);

/// On every creature but the player, whatever its side.
#[derive(Component)]
pub(crate) struct Ai {
    /// Where it last saw whom it is after, or heard a lure.
    pub goal: Option<Point>,
    /// It loses its next turn.
    pub dazed: bool,
    /// It was put to sleep, so no fight or throw wakes it early.
    pub drugged: bool,
    /// Whether the player could see it when the turn began. If not, it takes no unfair advantage.
    pub watched: bool,
    /// Newly come or newly woken, it does nothing more this turn.
    pub sits_out: bool,
}

/// Turns until each ability is ready again, by its place in the monster's own list.
#[derive(Component)]
pub(crate) struct Cooldowns(pub BTreeMap<usize, u16>);

/// It has marked cells, and lets go at them on its next turn.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub(crate) struct WoundUp(pub WindUp);

/// Summoned or split off. It gives no experience, so there is nothing to grind.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub(crate) struct Minion;

/// The player and their followers, while a room that they have come into catches up.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub(crate) struct JustCame;

/// It comes along from room to room.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub(crate) struct Follower;

/// By its legend. A `when` knows it by this, and by its id.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub(crate) struct Named(pub Id);

/// So many of its lines.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub(crate) struct Said(pub u8);

/// What it drops when it dies.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub(crate) struct Carries(pub Item);

/// What it has stolen, and now runs off with.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub(crate) struct Loot(pub Item);

/// A word has been taken from it.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub(crate) struct IsCut;

/// A word that its kind lacks.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub(crate) struct ExtraWord(pub Id);

/// A line will come at it again.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub(crate) struct Echoing(pub Echo);

/// On a monster that a line has moved or hindered.
#[derive(Component, Clone, Copy, Default, PartialEq)]
#[component(storage = "SparseSet")]
pub(crate) struct Resolve {
    /// Turns until a line can move it again.
    pub footing: u8,
    /// Turns until a line can hinder it again.
    pub steeled: u8,
    /// It is a boss, and has not attacked since.
    pub gave_way: bool,
}

#[derive(Component, Clone, Debug)]
pub(crate) struct OnFloor(pub Placed<Item>);

/// What the player and monsters have in common.
#[derive(Bundle, Clone, Debug, PartialEq)]
pub(crate) struct Creature {
    pub kind: Kind,
    pub order: Order,
    pub at: Position,
    pub fighter: Fighter,
    pub powers: Powers,
    pub conditions: Conditions,
}

impl Creature {
    #[inline]
    pub fn has(&self, wanted: Trait) -> bool {
        wanted.is_among(&self.powers.traits)
    }

    pub fn hardiness(&self) -> Hardiness {
        Hardiness::of(&self.powers.traits, &self.conditions.0)
    }

    /// With any rage.
    pub fn power(&self) -> i32 {
        self.fighter.power + RAGE_POWER * i32::from(self.conditions.0.has(Condition::Enraged))
    }

    /// As a statue is, unless it is struck.
    pub fn is_harmless(&self) -> bool {
        self.fighter.power == 0 && self.powers.abilities.is_empty()
    }

    pub fn is_enemy(&self) -> bool {
        self.fighter.side == Side::Enemy
    }
}
