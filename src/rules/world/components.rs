use std::{ops::Deref, sync::Arc};

use bevy::ecs::prelude::*;

use super::Hardiness;
use crate::{
    content::{
        Ability, Alterations, Definitions, Durations, Id, Item, Mind, MonsterSnapshot, Placed, Side, Stats, Trait,
    },
    grid::Point,
};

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

impl Powers {
    /// Whether, being no enemy, it changes places with a player who walks into it.
    pub fn makes_way(&self) -> bool {
        ![Trait::Heavy, Trait::Rooted, Trait::Aquatic].iter().any(|fixed| self.traits.contains(fixed))
    }
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Conditions(pub Durations);

/// On every creature but the player, whatever its side.
#[derive(Component, Clone, Debug, PartialEq)]
pub(crate) struct Ai {
    pub mind: Mind,
    /// Whether the player could see it when the turn began. If not, it takes no unfair advantage.
    pub watched: bool,
    /// Newly come or newly woken, it does nothing more this turn.
    pub sits_out: bool,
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

    /// As a statue is, unless it is struck.
    pub fn is_harmless(&self) -> bool {
        self.fighter.power == 0 && self.powers.abilities.is_empty()
    }

    pub fn is_enemy(&self) -> bool {
        self.fighter.side == Side::Enemy
    }
}

#[derive(Bundle, Clone, Debug, PartialEq)]
pub(crate) struct Monster {
    pub creature: Creature,
    pub ai: Ai,
}

impl Deref for Monster {
    type Target = Creature;

    fn deref(&self) -> &Creature {
        &self.creature
    }
}

impl Monster {
    pub fn new(monster: MonsterSnapshot, order: Order, definitions: &Definitions) -> Self {
        let MonsterSnapshot { id, at, hp, side, conditions, alterations, mind } = monster;
        let kind = &definitions.monsters[&id];
        let (traits, abilities) = (alterations.traits(&kind.traits), alterations.abilities(&kind.abilities));
        let creature = Creature {
            kind: Kind(id),
            order,
            at: Position(at),
            fighter: Fighter::new(kind.stats_with(&traits), hp, side),
            powers: Powers { traits, abilities, alterations },
            conditions: Conditions(conditions),
        };
        Self { creature, ai: Ai { mind, watched: false, sits_out: true } }
    }

    pub fn into_snapshot(self) -> MonsterSnapshot {
        let Creature { kind, at, fighter, powers, conditions, .. } = self.creature;
        MonsterSnapshot {
            id: kind.0,
            at: at.0,
            hp: fighter.hp,
            side: fighter.side,
            conditions: conditions.0,
            alterations: powers.alterations,
            mind: self.ai.mind,
        }
    }
}
