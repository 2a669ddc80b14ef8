//! What a HOW word does before and after its line fires.

use super::{Occasions, Targets, apply_line};
use crate::{
    content::{Condition, Manner, Need, Terrain, Trigger},
    grid::Point,
    rules::{creature::*, hero::*, world::*},
};

pub const BURIED_TURNS: u8 = 6;
pub const CATCHING_STEPS: i32 = 2;
/// However long its first victim has it.
const MOST_CAUGHT_TURNS: u16 = 20;

/// A line fires unasked, so one that hurts the player rests while they are down to a quarter of their health.
pub(crate) fn can_afford(sentence: &Sentence, page: &Page, player: &Fighter) -> bool {
    match sentence.manner {
        Some(Manner::Inked) => page.ink > 0,
        Some(Manner::Bloody(health)) => 4 * player.hp > player.max_hp && player.hp > health,
        Some(Manner::Wild) => 4 * player.hp > player.max_hp,
        _ => true,
    }
}

pub(super) fn pay(sentence: &Sentence, line: usize, page: &mut Page, player: &BodyRef, next: &mut Next) {
    match sentence.manner {
        Some(Manner::Inked) => page.ink -= 1,
        Some(Manner::Stored(_)) => page.line_mut(line).stored = 0,
        Some(Manner::Bloody(health)) => {
            next.run(hurt, Injury::new(player.entity, health, Cause { is_by_line: true, ..Harm::Spent.into() }));
        }
        Some(Manner::Wild) => {
            let effects = sentence.verbs.iter().filter(|effect| effect.facts().need != Need::Cell).cloned();
            next.run(apply_line, (effects.collect(), vec![player.at.0], None));
        }
        _ => {}
    }
}

/// In the target's cell if that is empty, or else behind it. Returns where.
pub(super) fn bury(line: &mut Line, target: Point, targets: &Targets) -> Option<Point> {
    let map = &targets.room.map;
    let at = if map.is_free(target) { target } else { targets.behind(target)? };
    (map.sight.has(at) && map.is_free(at) && map.terrain.is(at, Terrain::is_firm)).then(|| {
        line.buried.retain(|(other, _)| *other != at);
        line.buried.push((at, BURIED_TURNS));
        at
    })
}

pub fn unearth(
    In(Moved { mover, to, .. }): In<Moved>,
    mut page: Single<&mut Page>,
    room: Room,
    mut occasions: ResMut<Occasions>,
) {
    for line in 0..page.lines.len() {
        if let Some(place) = page.lines[line].buried.iter().position(|(at, _)| *at == to)
            && let Some(occasion) = occasions.note(Trigger::Moved, mover, &room)
        {
            occasion.unearths = Some(line);
            page.line_mut(line).buried.remove(place);
        }
    }
}

pub(super) fn spread_ailments(In(source): In<Entity>, room: Room, mut next: Next) {
    let Some(source) = room.living_or_dead(source) else { return };
    let near = room
        .enemies_in_view()
        .filter(|foe| foe.entity != source.entity && foe.at.0.steps_to(source.at.0) <= CATCHING_STEPS);
    for foe in in_order(near.map(|foe| (*foe.order, foe.entity))) {
        let ailments = source.conditions.0.iter().filter(|(each, _)| !each.is_boon() && *each != Condition::Asleep);
        ailments
            .for_each(|(condition, turns)| next.run(inflict, (foe, condition, turns.min(MOST_CAUGHT_TURNS).into())));
    }
}

/// At the end of a turn. A line that has not fired stores up, and is forgotten a little.
pub fn age_lines(mut page: Single<&mut Page>, (room, dungeon, occasions): (Room, Res<Dungeon>, Res<Occasions>)) {
    for index in 0..page.lines.len() {
        let (line, is_idle) = (
            &page.lines[index],
            !occasions.touched.iter().any(|(fired, _)| *fired == index) && !occasions.fired.contains(&index),
        );
        let most = line.words.iter().find_map(|id| dungeon.definitions().words[id].stores()).unwrap_or(0);
        let stores = is_idle && !line.is_muted && i32::from(line.stored) < most && room.sees_an_enemy();
        if stores || (is_idle && line.learnt > 0) || !line.buried.is_empty() {
            let line = page.line_mut(index);
            (line.stored, line.learnt) = (line.stored + u8::from(stores), line.learnt.saturating_sub(is_idle.into()));
            line.buried.retain_mut(|(_, turns)| std::mem::replace(turns, turns.saturating_sub(1)) > 1);
        }
    }
}

pub fn leave_buried_lines(mut page: Single<&mut Page>) {
    (0..page.lines.len()).for_each(|line| page.line_mut(line).buried.clear());
}
