//! What a line would cover in one small example, for the picture beside it.

use crate::{
    content::{Manner, Proviso, Reach, Spread, Trigger},
    grid::Point,
    rules::{Dungeon, Map, Sentence},
};

pub(crate) const EXAMPLE_SIZE: Point = Point::new(7, 5);
const HERO: Point = Point::new(1, 2);
/// The first is the target. Each of the rest is the nearest to the one before.
const FOES: [Point; 4] = [Point::new(2, 2), Point::new(3, 1), Point::new(4, 2), Point::new(5, 4)];

/// One cell of the example.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Covered {
    pub at: Point,
    pub has_hero: bool,
    pub has_foe: bool,
    pub is_covered: bool,
}

pub(crate) fn coverage(line: &Sentence, dungeon: &Dungeon) -> Vec<Covered> {
    let room = Map::open_floor(EXAMPLE_SIZE, dungeon);
    let target = match line.proviso {
        _ if line.trigger == Trigger::Step => HERO + Point::new(-1, 0),
        Some(Proviso::Far(_)) if line.manner != Some(Manner::Not) => FOES[2],
        _ => FOES[0],
    };
    let cover = |reach, from| room.cover(reach, from, target);
    let more = match line.spread {
        None | Some(Spread::Echo(_)) => Vec::new(),
        Some(Spread::Every) if line.proviso.is_none() => Vec::new(),
        _ if super::flaws::is_aimless(line) => Vec::new(),
        Some(Spread::Beam(steps)) => cover(Reach::Beam(steps), HERO),
        Some(Spread::Cone(steps)) => cover(Reach::Cone(steps), HERO),
        Some(Spread::Around(steps)) => cover(Reach::Around(steps), target),
        Some(Spread::Cross(steps)) => cover(Reach::Cross(steps), target),
        Some(Spread::Bolt(_)) => FOES.into_iter().filter(|&foe| foe != target).take(1).collect(),
        Some(Spread::Chain(leaps)) => FOES.into_iter().filter(|&foe| foe != target).take(leaps as usize).collect(),
        Some(Spread::Kin | Spread::Every) => FOES.into(),
    };
    let is_covered = |at: Point| match at == HERO {
        true => !line.boons.is_empty(),
        false => !line.verbs.is_empty() && (at == target || more.contains(&at)),
    };
    let cell = |at| Covered { at, has_hero: at == HERO, has_foe: FOES.contains(&at), is_covered: is_covered(at) };
    room.terrain.points().map(cell).collect()
}
