//! Whom a line would reach, and whether its IF holds of them.

use super::Occasion;
use crate::{
    content::{Effect, Manner, Proviso, Reach, Side, Spread, Trigger},
    grid::Point,
    rules::{hero::Sentence, world::*},
};

/// How far a line looks for the nearest enemy.
pub const NEAREST_STEPS: i32 = 4;
/// And from where a thrown thing lands.
pub const THROWN_STEPS: i32 = 2;
/// The longest leap of a chain.
pub const CHAIN_STEPS: i32 = 2;

#[derive(SystemParam)]
pub struct Targets<'w, 's> {
    pub room: Room<'w, 's>,
    pub dungeon: Res<'w, Dungeon>,
    states: Query<'w, 's, (Has<WoundUp>, Has<IsCut>)>,
    resolves: Query<'w, 's, &'static Resolve>,
}

impl Targets<'_, '_> {
    fn nearest(&self, from: Point, steps: i32, besides: &[Point]) -> Option<Point> {
        self.room.nearest_enemy(from, |at| at.steps_to(from) <= steps && !besides.contains(&at))
    }

    pub fn target(&self, occasion: &Occasion) -> Option<Point> {
        let living = occasion.foe.and_then(|foe| self.room.place_of(foe));
        match occasion.trigger {
            Trigger::Kill | Trigger::Wait => self.nearest(occasion.at, NEAREST_STEPS, &[]),
            Trigger::LineAbove => living.or_else(|| self.nearest(occasion.at, NEAREST_STEPS, &[])),
            Trigger::Throw => self.nearest(occasion.at, THROWN_STEPS, &[]).or(Some(occasion.at)),
            _ => living.or(Some(occasion.at)),
        }
    }

    /// All that a line would cover, its target first.
    pub fn cells(&self, sentence: &Sentence, target: Point) -> Vec<Point> {
        let (room, here, mut cells) = (&self.room, self.room.player().at.0, vec![target]);
        let mut widen =
            |reach, from| cells.extend(room.map.cover(reach, from, target).into_iter().filter(|&cell| cell != target));
        let kind = room.body_at(target).map(|body| body.kind);
        match sentence.spread {
            None | Some(Spread::Echo(_)) => {}
            Some(Spread::Beam(steps)) => widen(Reach::Beam(steps), here),
            Some(Spread::Cone(steps)) => widen(Reach::Cone(steps), here),
            Some(Spread::Around(steps)) => widen(Reach::Around(steps), target),
            Some(Spread::Cross(steps)) => widen(Reach::Cross(steps), target),
            Some(Spread::Bolt(steps)) => cells.extend(self.nearest(here, steps, &[target])),
            Some(Spread::Chain(leaps)) => {
                (0..leaps).for_each(|_| cells.extend(self.nearest(cells[cells.len() - 1], CHAIN_STEPS, &cells)));
            }
            Some(Spread::Kin) => self.add_those(&mut cells, |foe| Some(foe.kind) == kind),
            Some(Spread::Every) => {
                self.add_those(&mut cells, |foe| sentence.proviso.is_some() && self.suits(sentence, foe))
            }
        }
        if sentence.manner == Some(Manner::Shared) {
            let allies = self.allies();
            self.add_those(&mut cells, |foe| allies.iter().any(|ally| ally.touches(foe.at.0)));
        }
        // A line spares the player's side, and keeps to what is seen, so that its preview is exact.
        cells.retain(|&cell| {
            room.map.sight.has(cell) && room.body_at(cell).is_none_or(|body| body.side() == Side::Enemy)
        });
        cells
    }

    fn add_those(&self, cells: &mut Vec<Point>, is_wanted: impl Fn(&BodyRef) -> bool) {
        let more = self.room.enemies_in_view().filter(|foe| !cells.contains(&foe.at.0) && is_wanted(foe));
        cells.extend(in_order(more.map(|foe| (*foe.order, foe.at.0))));
    }

    /// The cells of those in view.
    pub fn allies(&self) -> Vec<Point> {
        let is_ally =
            |body: &BodyRef| body.side() == Side::Ally && !body.is_player() && self.room.map.sight.has(body.at.0);
        in_order(self.room.living().filter(is_ally).map(|ally| (*ally.order, ally.at.0)))
    }

    /// Whether a line's IF lets it fire on a foe.
    pub fn suits(&self, sentence: &Sentence, foe: &BodyRef) -> bool {
        sentence.proviso.is_none_or(|proviso| self.holds(proviso, foe) != (sentence.manner == Some(Manner::Not)))
    }

    fn holds(&self, proviso: Proviso, foe: &BodyRef) -> bool {
        let (player, at) = (self.room.player(), foe.at.0);
        let (here, (is_wound_up, is_cut)) = (player.at.0, self.states.get(foe.entity).unwrap_or_default());
        let mut others = self.room.enemies_in_view().map(|other| other.at.0).filter(|&other| other != at);
        match proviso {
            Proviso::Is(condition) => foe.is(condition),
            Proviso::Alone(steps) => others.all(|other| other.steps_to(at) > steps),
            Proviso::Crowded(least) => {
                others.filter(|other| other.touches(at) || other.touches(here)).count() >= least as usize
            }
            Proviso::Far(steps) => at.steps_to(here) >= steps,
            Proviso::Wounded(percent) => 100 * foe.fighter.hp <= percent * foe.fighter.max_hp,
            Proviso::WoundUp => is_wound_up,
            Proviso::Cornered => {
                self.behind(at).is_some_and(|cell| self.room.map.sight.has(cell) && !self.room.map.is_free(cell))
            }
            Proviso::Desperate(percent) => 100 * player.fighter.hp <= percent * player.fighter.max_hp,
            Proviso::Written => {
                is_cut || foe.powers.alterations.lent_traits.iter().any(|loan| self.dungeon.word_lent(loan).is_some())
            }
        }
    }

    /// Whether an effect only hinders, and whoever is on a cell cannot be hindered now.
    pub fn withstands(&self, cell: Point, effect: &Effect) -> bool {
        let is_steeled = |foe| self.resolves.get(foe).is_ok_and(|resolve| resolve.steeled > 0 || resolve.gave_way);
        effect.hinders() && !effect.hurts() && self.room.map.occupant(cell).is_none_or(is_steeled)
    }

    /// As the player sees it.
    pub fn behind(&self, cell: Point) -> Option<Point> {
        Some(cell + self.room.player().at.0.bearing(cell)?)
    }
}
