//! What the player knows. The board, previews, aiming, travel and the bots are given this alone.

mod listening;
mod memory;
mod observing;

use std::{collections::BTreeMap, sync::Arc};

pub(crate) use self::{listening::Beyond, memory::Memory, observing::*};
use super::{command::Command, hero::*, world::*};
use crate::{
    content::{
        Ability, Air, CellMarks, Condition, Cutting, Definitions, Id, Item, OwnTerrain, Placed, Price, Reach, Terrain,
        Trait, limits,
    },
    grid::{Edge, Point},
};

/// The memories are saved, and the rest is what the player sees now. Only `observing.rs` writes it.
/// The resource exists while there is a run, and changes with every turn.
#[derive(Resource, Clone, Debug)]
pub(crate) struct Knowledge {
    pub dungeon: Dungeon,
    pub progress: Progress,
    pub player: Player,
    /// Of this room.
    pub memory: Memory,
    /// Of the floor's other rooms that the player has been in.
    pub other_rooms: Arc<BTreeMap<usize, Arc<Memory>>>,
    pub sight: Sight,
    /// Those in view or given away by the cells that their wind-ups mark, in the order they act.
    pub monsters: Vec<Monster>,
    /// As far as it is in view.
    pub air: Air,
    /// Those on explored cells.
    pub signs: Vec<(Point, Arc<str>)>,
    /// Those on explored cells.
    pub marks: CellMarks,
    /// What was said in the last turn, each with the kind of whoever said it.
    pub heard: Vec<(Option<Id>, Arc<str>)>,
    /// The loose page that was read in it.
    pub read: Option<Id>,
    /// For each labelled door near by.
    pub beyond: Vec<Beyond>,
    pub(super) ways: [Option<Way>; 4],
}

impl Knowledge {
    pub fn definitions(&self) -> &Definitions {
        self.dungeon.definitions()
    }

    pub fn here(&self) -> Point {
        self.player.at.0
    }

    /// Of the room.
    pub fn size(&self) -> Point {
        self.memory.terrain.size()
    }

    /// `None` where it is unexplored, and outside the room.
    pub fn terrain(&self, cell: Point) -> Option<Terrain> {
        self.memory.at(cell)
    }

    pub fn is_visible(&self, cell: Point) -> bool {
        self.sight.has(cell)
    }

    /// With nobody in it. Unexplored cells are bare floor, so that no wall which may not be there shelters anyone.
    pub(super) fn imagined_map(&self) -> Map {
        let terrain = self.memory.terrain.map(|terrain| terrain.unwrap_or(Terrain::Floor));
        Map {
            air: self.air.clone(),
            ways: self.ways,
            marks: self.marks.clone(),
            ..Map::bare(terrain, self.sight.clone())
        }
    }

    /// What picking up would take from a cell: the first that fits, or else the first.
    pub fn item_to_take(&self, cell: Point) -> Option<&Item> {
        self.memory.items_at(cell).find(|item| self.has_room_for(item)).or_else(|| self.memory.items_at(cell).next())
    }

    /// For a search that follows the player's steps.
    pub fn ways_to_step(&self) -> impl Fn(Point) -> [Point; 8] + Copy + use<> {
        let has_four_ways = self.dungeon.has_four_ways();
        move |cell| cell.steps(has_four_ways)
    }

    pub fn way(&self, edge: Edge) -> Option<Way> {
        self.ways[edge as usize]
    }

    /// The edges that a cell lies on and that lead somewhere.
    pub fn ways_from(&self, cell: Point) -> impl Iterator<Item = (Edge, Way)> {
        let edges = Edge::ALL.into_iter().filter(move |&edge| !self.memory.terrain.contains(cell + edge.outward()));
        edges.filter_map(|edge| Some((edge, self.way(edge)?)))
    }

    /// Whether a command takes the first way down from here.
    pub fn leaves_the_floor(&self, command: Command) -> bool {
        match command {
            Command::Descend => self.terrain(self.here()) == Some(Terrain::Stairs),
            Command::Move(way) => {
                self.way(Edge::Right) == Some(Way::FloorEnd)
                    && self.memory.terrain.is_beyond(Edge::Right, self.here() + way)
            }
            _ => false,
        }
    }

    /// Of any side. The nearest first, and among equals the one that acts first.
    pub fn visible_monsters(&self) -> Vec<&Monster> {
        let mut visible: Vec<_> = self.monsters.iter().filter(|monster| self.is_visible(monster.at.0)).collect();
        visible.sort_by_key(|monster| monster.at.0.distance_squared(self.here()));
        visible
    }

    /// In the same order.
    pub fn visible_enemies(&self) -> Vec<&Monster> {
        self.visible_monsters().into_iter().filter(|monster| monster.is_enemy()).collect()
    }

    pub fn monster_at(&self, cell: Point) -> Option<&Monster> {
        self.monsters.iter().find(|monster| monster.at.0 == cell)
    }

    /// Where someone stands who is no enemy and will not change places.
    pub fn fixtures(&self) -> impl Iterator<Item = Point> {
        let fixed = self
            .monsters
            .iter()
            .filter(|monster| !monster.is_enemy() && !makes_way(monster.fighter.side, &monster.powers.traits));
        fixed.map(|monster| monster.at.0)
    }

    /// The cells that wound-up attacks will hit, some perhaps twice.
    pub fn marked_cells(&self) -> impl Iterator<Item = Point> {
        let plans = self.monsters.iter().filter_map(|monster| monster.mind.wind_up.as_ref());
        plans.flat_map(|plan| plan.cells.iter().copied())
    }

    /// The cells in view that a monster could strike or mark from where it stands.
    pub fn reach_of(&self, monster: &Monster) -> Vec<Point> {
        let (at, map) = (monster.at.0, self.imagined_map());
        let steps = at.steps(self.dungeon.has_four_ways());
        let covers = |ability: &Ability, cell: Point| {
            at.steps_to(cell) >= ability.from
                && match ability.reach {
                    Reach::User | Reach::Allies(_) | Reach::FreeCell(_) => false,
                    Reach::Nearest(range) | Reach::Creature(range) | Reach::Blast { range, .. } => {
                        cell.is_within(range, at)
                    }
                    reach => map.cover(reach, at, cell).contains(&cell),
                }
        };
        let is_lunged_at =
            |cell: Point| monster.has(Trait::Lunges) && steps.into_iter().any(|step| step + (step - at) == cell);
        let is_struck = |cell: Point| monster.fighter.power > 0 && (steps.contains(&cell) || is_lunged_at(cell));
        let open = self.sight.cells().iter().copied().filter(|&cell| cell != at && map.terrain.is_open(cell));
        open.filter(|&cell| is_struck(cell) || monster.powers.abilities.iter().any(|ability| covers(ability, cell)))
            .collect()
    }

    /// Whether no step can do harm.
    pub fn is_calm(&self) -> bool {
        let is_hazard = |terrain: Terrain| terrain.is_gulf() || terrain.is_trap() || terrain == Terrain::Lamp;
        let mut near = self.here().neighbours().into_iter().chain([self.here()]);
        self.monsters.is_empty()
            && self.air.is_clear()
            && !near.any(|cell| self.terrain(cell).is_some_and(is_hazard) || self.marks.0.contains_key(&cell))
            && !self.is(Condition::Burning)
            && !self.is(Condition::Poisoned)
    }

    /// Whether the player has this condition.
    pub fn is(&self, condition: Condition) -> bool {
        self.player.conditions.0.has(condition)
    }

    pub fn is_helpless(&self) -> bool {
        self.player.conditions.0.helplessness().is_some()
    }

    /// What the player can plan on. A flight that is a condition or a loan may run out.
    pub fn lasting_hardiness(&self) -> Hardiness {
        let powers = &self.player.powers;
        let own = powers.traits.len() - powers.alterations.lent_traits.len();
        Hardiness::of(&powers.traits[..own], &Default::default())
    }

    pub fn has_key(&self) -> bool {
        self.player.inventory.has_key(self.definitions())
    }

    pub fn has_room_for(&self, item: &Item) -> bool {
        self.player.inventory.has_room_for(item, self.player.limits.slots, &self.dungeon.pack)
    }

    /// The charges that it has left, and the most that it can have. `None` if it has no use for any.
    pub fn charges(&self, item: &Item) -> Option<(i32, i32)> {
        self.definitions().items[&item.id].charges_for(&self.player.powers.traits, item.spent)
    }

    /// What is asked for the item that was put on a cell.
    pub fn price_at(&self, cell: Point) -> Option<&Price> {
        let thing = self.marks.0.contains_key(&cell).then(|| self.item_to_take(cell))??.clone();
        self.marks.price(&Placed { at: cell, thing })
    }

    pub fn can_pay(&self, price: &Price) -> bool {
        can_pay(price, self.player.fighter.hp, &self.player.page, &self.player.inventory)
    }

    pub fn own_terrain(&self, cell: Point) -> Option<(&Id, &OwnTerrain)> {
        self.marks.ground(cell, self.terrain(cell)?, self.definitions())
    }

    /// Those that a route should not lead through: portals, and the pack's own ground that does harm.
    pub fn pitfalls(&self) -> impl Iterator<Item = Point> {
        let harms =
            |cell| self.own_terrain(cell).is_some_and(|(_, own)| own.harms() && !self.lasting_hardiness().flies);
        self.marks.0.keys().copied().filter(move |&cell| self.terrain(cell) == Some(Terrain::Portal) || harms(cell))
    }

    pub fn craft(&self) -> Craft<'_> {
        Craft(&self.player.powers.traits)
    }

    /// Those that it has to give, in the order that `cut` counts them.
    pub fn words_of(&self, monster: &Monster) -> Vec<&Cutting> {
        self.dungeon.words_of(&monster.kind.0, &monster.mind).collect()
    }

    /// Those in range that have a word, the nearest first.
    pub fn cuttable(&self) -> Vec<&Monster> {
        let is_near = |monster: &Monster| monster.at.0.steps_to(self.here()) <= self.craft().range();
        let mut cuttable = self.visible_monsters();
        cuttable.retain(|monster| is_near(monster) && !self.words_of(monster).is_empty());
        cuttable.sort_by_key(|monster| (monster.at.0.steps_to(self.here()), monster.at.0));
        cuttable
    }

    pub fn can_cut(&self) -> bool {
        let page = &self.player.page;
        page.ink > 0 && page.carried.len() < limits::CARRIED_WORDS && !self.cuttable().is_empty()
    }

    /// Whether a carried word has a free place in some line.
    pub fn can_bind(&self) -> bool {
        let (page, kind) = (&self.player.page, |id: &Id| self.definitions().words[id].kind());
        page.carried.iter().any(|id| {
            page.lines.iter().enumerate().any(|(index, line)| {
                let alike = line.words.iter().filter(|other| kind(other) == kind(id)).count();
                alike < page.places(kind(id), index, self.craft()) && !line.words.contains(id)
            })
        })
    }

    /// The perks that can be chosen now.
    pub fn offers(&self) -> Vec<&Id> {
        self.player.offers(&self.dungeon, self.progress.status)
    }

    pub fn score(&self) -> u64 {
        self.player.growth.score(&self.dungeon.pack, self.dungeon.depth(), self.progress.status, self.progress.turn)
    }
}
