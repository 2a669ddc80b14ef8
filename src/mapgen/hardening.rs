//! What makes a generated floor harder than its rooms: a twist, and the growth of an Appendix.

use super::{NewRoom, Rect};
use crate::{
    content::{Condition, Definitions, Durations, MonsterSnapshot, Pack, Side, Terrain, Trait, Twist},
    grid::Point,
};

/// How long a hunter sleeps.
pub(crate) const HUNTER_TURNS: u16 = 25;
/// The most that one trait can add.
const MOST_BONUS: i32 = 999;

/// Darkness needs nothing laid out.
pub(super) fn twist(floor: &mut NewRoom, twist: &Twist, definitions: &Definitions) {
    let room = &mut floor.snapshot;
    let is_spare = |at: &Point| {
        room.terrain[*at].is_bare()
            && !room.marks.0.contains_key(at)
            && room.monsters.iter().all(|monster| monster.at != *at)
            && Some(*at) != floor.marked_start
    };
    let nearest = |rect: Rect, to: Point| rect.cells().filter(is_spare).min_by_key(|cell| cell.distance_squared(to));
    match twist {
        Twist::Dark => {}
        Twist::Flood => {
            let springs = floor.parts.iter().filter_map(|(rect, ..)| nearest(rect.grown(-1), rect.corner));
            Vec::from_iter(springs).into_iter().for_each(|cell| room.terrain[cell] = Terrain::ShallowWater);
        }
        Twist::Hunter(id) => {
            let stairs = room.terrain.points().find(|&cell| room.terrain[cell] == Terrain::Stairs);
            let mut hunter = MonsterSnapshot::new(id, stairs.unwrap_or_default(), definitions);
            hunter.alterations.lent_traits.push((Trait::Hunts, Durations::ENDLESS));
            hunter.conditions.set(Condition::Asleep, HUNTER_TURNS);
            hunter.mind.drugged = true;
            room.monsters.extend(stairs.map(|_| hunter));
        }
    }
}

/// Each enemy catches up with the last floor from the one that it lives on. Past that it grows ever faster, which no
/// page does.
pub(super) fn grow(floor: &mut NewRoom, pack: &Pack, depth: usize) {
    let past = (depth - pack.winning_depth) as i32;
    for enemy in floor.snapshot.monsters.iter_mut().filter(|monster| monster.side == Side::Enemy) {
        let behind = pack.homes.get(&enemy.id).map_or(0, |home| (pack.winning_depth - home) as i32);
        let (stats, growth) = (enemy.stats(&pack.definitions), 2 * past + past * past / 3);
        let health = i64::from(stats.hp) * i64::from(12 * behind + 5 * growth) / 100;
        let power = (behind * 5 / 8 + growth / 5).min(MOST_BONUS);
        let armed = [Trait::Power(power), Trait::Sorcery(power)].into_iter().filter(|_| stats.power > 0 && power > 0);
        let gains = armed.chain((health > 0).then(|| Trait::Health(health.min(MOST_BONUS.into()) as i32)));
        enemy.alterations.lent_traits.extend(gains.map(|gain| (gain, Durations::ENDLESS)));
        enemy.hp = enemy.stats(&pack.definitions).hp;
    }
}
