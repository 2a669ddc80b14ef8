//! What makes a generated floor harder than its rooms: a twist, a peril, and the growth of an Appendix.

use super::{NewRoom, Rect, Stock};
use crate::{
    content::{
        Condition, Definitions, DoorLabel, Durations, MonsterSnapshot, Pack, RoomSnapshot, Side, Terrain, Trait, Twist,
    },
    grid::Point,
};

/// How long a hunter sleeps.
pub(crate) const HUNTER_TURNS: u16 = 25;
/// A peril grows with depth, down to this floor.
const PERIL_DEPTHS: usize = 12;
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
        let growth = 4 * past + past * past;
        strengthen(enemy, 14 * behind + 4 * growth, behind * 5 / 8 + growth / 5, &pack.definitions);
    }
}

/// Makes a room's enemies far stronger, and has its labels say so. Returns whether it has any.
pub(super) fn imperil(floor: &mut NewRoom, room: Rect, depth: usize, stock: Stock) -> bool {
    let RoomSnapshot { monsters, marks, .. } = &mut floor.snapshot;
    let enemies = monsters.iter_mut().filter(|it| it.side == Side::Enemy && room.contains(it.at));
    let depth = depth.min(PERIL_DEPTHS) as i32;
    let count = enemies.map(|enemy| strengthen(enemy, 100 + 15 * depth, 3 + depth, stock.definitions)).count();
    let own = marks.labels().filter(|(_, label)| label.corner == room.corner && label.is_of_a_room() && count > 0);
    for (cell, label) in Vec::from_iter(own) {
        marks.change(cell, |mark| mark.label = Some(DoorLabel { is_perilous: true, ..label }));
    }
    count > 0
}

/// What has no blow of its own gains only health.
fn strengthen(enemy: &mut MonsterSnapshot, health_percent: i32, power: i32, definitions: &Definitions) {
    let (stats, power) = (enemy.stats(definitions), power.min(MOST_BONUS));
    let health = (i64::from(stats.hp) * i64::from(health_percent) / 100).min(MOST_BONUS.into()) as i32;
    let armed = [Trait::Power(power), Trait::Sorcery(power)].into_iter().filter(|_| stats.power > 0 && power > 0);
    let gains = armed.chain((health > 0).then_some(Trait::Health(health)));
    enemy.alterations.lent_traits.extend(gains.map(|gain| (gain, Durations::ENDLESS)));
    enemy.hp = enemy.stats(definitions).hp;
}
