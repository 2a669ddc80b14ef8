//! Cutting, writing, and changing the page.

use std::sync::Arc;

use super::note_occasion;
use crate::{
    content::{Cutting, Effect, Knack, Trigger},
    rules::{creature::*, effect::*, hero::*, item::Backpack, room::expose, world::*},
};

/// The `chosen` one of the words that a monster has.
pub fn cut(
    In((monster, cuttings, chosen)): In<(Entity, Vec<Cutting>, usize)>,
    player: Single<(&mut Page, &Powers)>,
    mut commands: Commands,
    mut next: Next,
) {
    let ((mut page, powers), word) = (player.into_inner(), cuttings[chosen].word.clone());
    let craft = Craft(&powers.traits);
    page.ink -= 1;
    page.carry(word.clone());
    commands.entity(monster).insert(IsCut);
    next.tell_about(monster, |who| Event::Cut { who, word });
    for cutting in if craft.has(Knack::CutsBoth) { &cuttings } else { &cuttings[chosen..=chosen] } {
        next.run(take_out, (monster, cutting.clone()));
    }
    next.run(disturb, monster);
    for knack in craft.knacks() {
        if let Knack::OnCut(effects) = knack {
            next.run(follow_through, (monster, effects.clone()));
        }
    }
}

fn take_out(
    In((monster, cutting)): In<(Entity, Cutting)>,
    creatures: Creatures,
    dungeon: Res<Dungeon>,
    mut next: Next,
) {
    let Some(body) = creatures.get(monster) else { return };
    let kind = &dungeon.definitions().monsters[&body.kind.0];
    let mut kept = body.powers.alterations.kept_abilities(kind.abilities.len());
    if let Some(place) = kind.ability_of(&cutting).and_then(|defined| kept.position(|other| other == defined)) {
        next.run(remove_ability, (monster, place));
    }
    cutting.lost_trait.into_iter().for_each(|lost| next.run(remove_trait, (monster, lost)));
}

fn follow_through(In((monster, effects)): In<(Entity, Vec<Effect>)>, room: Room, mut next: Next) {
    if let (Some(at), player) = (room.place_of(monster), room.player()) {
        next.run(apply, Doing::new(player.entity, effects, Aim::at(at, player.at.0)));
    }
}

pub fn write(
    In((slot, target)): In<(usize, Entity)>,
    mut page: Single<&mut Page>,
    (room, dungeon): (Room, Res<Dungeon>),
    mut next: Next,
) {
    let (Some(body), word) = (room.get(target), page.carried[slot].clone()) else { return };
    page.ink -= 1;
    let turns = Craft(&room.player().powers.traits).writing_turns(&body.powers.traits) as u16;
    let lent = dungeon.definitions().words[&word].written(dungeon.pack.rules.grammar);
    next.tell_about(target, |who| Event::Wrote { who, word });
    lent.into_iter().for_each(|lent| next.run(lend_trait, (target, lent, turns)));
    if !body.is_player() {
        next.run(disturb, target);
    }
}

/// It wakes, and the ground has its say at once: what has lost its wings falls.
fn disturb(In(monster): In<Entity>, here: Players<&Position>, mut next: Next) {
    next.run(note_occasion, (Trigger::Cut, monster));
    next.run(wake, (monster, here.0));
    next.run(expose, monster);
}

/// The word that it displaces is lost only in a fight.
pub fn bind(
    In((slot, line, is_calm)): In<(usize, usize, bool)>,
    player: Single<(&mut Page, &Powers)>,
    dungeon: Res<Dungeon>,
    mut next: Next,
) {
    let (mut page, powers) = player.into_inner();
    let (craft, word) = (Craft(&powers.traits), page.carried[slot].clone());
    let mut lost = page.bind(slot, line, craft, dungeon.definitions());
    let kept = lost.take_if(|_| is_calm || craft.has(Knack::KeepsWords));
    next.tell(Event::Bound { word, line, lost });
    if let Some(word) = kept {
        page.carry(word.clone());
        next.tell(Event::Lifted { word });
    }
}

pub fn lift(In((line, place)): In<(usize, usize)>, mut page: Single<&mut Page>, mut next: Next) {
    let word = page.unbind(line, place);
    page.carry(word.clone());
    next.tell(Event::Lifted { word });
}

pub fn shift(
    In((line, place, to)): In<(usize, usize, usize)>,
    player: Single<(&mut Page, &Powers)>,
    dungeon: Res<Dungeon>,
    mut next: Next,
) {
    let (mut page, powers) = player.into_inner();
    next.tell(Event::Bound { word: page.lines[line].words[place].clone(), line: to, lost: None });
    if let Some(word) = page.shift((line, place), to, Craft(&powers.traits), dungeon.definitions()) {
        next.tell(Event::Bound { word, line, lost: None });
    }
}

/// An echo stays with its line.
pub fn swap_lines(
    In([one, other]): In<[usize; 2]>,
    mut page: Single<&mut Page>,
    mut echoes: Query<&mut Echoing>,
    mut next: Next,
) {
    page.swap(one, other);
    for mut echoing in echoes.iter_mut().filter(|echoing| [one, other].contains(&echoing.0.line)) {
        echoing.0.line = one + other - echoing.0.line;
    }
    next.tell(Event::SwappedLines { lines: [one, other] });
}

pub fn mute(In(line): In<usize>, mut page: Single<&mut Page>, mut next: Next) {
    page.line_mut(line).is_muted ^= true;
    next.tell(Event::Muted { line, is_muted: page.lines[line].is_muted });
}

pub fn unbind(In((line, place)): In<(usize, usize)>, mut page: Single<&mut Page>, mut next: Next) {
    next.tell(Event::Erased { word: page.unbind(line, place) });
}

pub fn erase(In(slot): In<usize>, mut page: Single<&mut Page>, mut next: Next) {
    next.tell(Event::Erased { word: Arc::make_mut(&mut page.carried).remove(slot) });
}

pub fn hone_line(
    In((stone, line)): In<(usize, usize)>,
    mut page: Single<&mut Page>,
    mut pack: Backpack,
    mut next: Next,
) {
    pack.take(stone, &mut next);
    page.line_mut(line).honed += 1;
    next.tell(Event::HonedLine { line });
}
