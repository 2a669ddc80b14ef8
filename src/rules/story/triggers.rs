//! When triggers go off.
//!
//! Every chain ends. A fact is new once and a `when` goes off once. A `whenever` goes off once for each thing that
//! comes from outside the story, with all that follows from that.

use std::{collections::BTreeSet, sync::Arc};

use super::{NewFacts, NotedFact, Witness, carry_out, note_if_cleared, weigh_plates};
use crate::{
    content::{Cadence, Countdown, Deed, Id, Reaction},
    rules::{creature::settle, world::*},
};

/// Acts on the facts that have been noted and on what has come to be so, and on all that follows.
pub fn unfold(dungeon: Res<Dungeon>, mut facts: ResMut<NewFacts>, mut next: Next) {
    if dungeon.current_floor().is_scripted {
        (facts.is_unfolding, facts.repeated) = (true, BTreeSet::new());
        unfold_further(&mut next);
    }
}

fn unfold_further(next: &mut Next) {
    next.then(weigh_plates);
    next.then(reconsider);
    next.then(take_next);
}

fn take_next(mut facts: ResMut<NewFacts>, mut next: Next) {
    if std::mem::take(&mut facts.is_unsettled) {
    } else if let Some(noted) = facts.waiting.pop_front() {
        facts.repeated.retain(|_| !noted.is_from_outside);
        next.run(come_true, noted);
    } else if std::mem::take(&mut facts.may_be_cleared) {
        next.then(note_if_cleared);
    } else {
        facts.is_unfolding = false;
        return;
    }
    unfold_further(&mut next);
}

fn is_over(dungeon: &Dungeon, progress: &Progress) -> bool {
    progress.status != Status::Playing || dungeon.plot.ending.is_some()
}

/// What each needs is asked before any of them acts, so that two can be each other's `else`.
fn come_true(
    In(NotedFact { fact, speaker, .. }): In<NotedFact>,
    (witness, mut facts): (Witness, ResMut<NewFacts>),
    (mut dungeon, progress): (ResMut<Dungeon>, Res<Progress>),
    mut next: Next,
) {
    let (is_new, pack) = (!dungeon.facts.contains(&fact), dungeon.pack.clone());
    if is_over(&dungeon, &progress) || (!is_new && facts.is_resumed) {
        return;
    }
    if is_new {
        Arc::make_mut(&mut dungeon.facts).push(fact.clone());
        next.then(|mut map: ResMut<Map>, dungeon: Res<Dungeon>| {
            (map.facts_heeded, map.ways_may_differ) = (dungeon.facts.len(), true);
        });
    }
    let is_due = |(place, trigger): &(usize, &Reaction)| match trigger.is_plain() {
        true => is_new && dungeon.is_spent(*place),
        false => can_answer_an_event(*place, trigger, &dungeon) && witness.holds(trigger, &dungeon) == Some(true),
    };
    let due = Vec::from_iter(pack.floors[dungeon.floor].reactions.awaiting(&fact).filter(is_due));
    due.into_iter().for_each(|due| set_off(due, speaker.clone(), &mut dungeon, &mut facts, &mut next));
    next.then(settle);
    next.then(look);
}

/// For one that is not plain.
pub(super) fn can_answer_an_event(place: usize, trigger: &Reaction, dungeon: &Dungeon) -> bool {
    !trigger.is_answer() && !dungeon.is_spent(place) && !matches!(trigger.clock, Some(Countdown::Every(_)))
}

/// Sets off those that wait for no event, if they have come to hold.
fn reconsider(
    (witness, mut facts): (Witness, ResMut<NewFacts>),
    (mut dungeon, progress): (ResMut<Dungeon>, Res<Progress>),
    mut next: Next,
) {
    let (pack, mut due) = (dungeon.pack.clone(), Vec::new());
    let triggers = &pack.floors[dungeon.floor].reactions;
    for &place in if is_over(&dungeon, &progress) { &[][..] } else { &triggers.lively } {
        let trigger = &triggers[place];
        let is_open = !trigger.waits_for_an_event() && !dungeon.is_spent(place);
        let Some(holds) = is_open.then(|| witness.holds(trigger, &dungeon)).flatten() else { continue };
        match trigger.clock {
            Some(Countdown::Every(_)) if holds == dungeon.plot.clocks.contains_key(&place) => {}
            Some(Countdown::Every(turns)) if holds => _ = dungeon.plot_mut().clocks.insert(place, turns),
            Some(Countdown::Every(_)) => _ = dungeon.plot_mut().clocks.remove(&place),
            _ if holds == dungeon.plot.holding.contains(&place) => {}
            _ if !holds => _ = dungeon.plot_mut().holding.remove(&place),
            _ => {
                dungeon.plot_mut().holding.extend((trigger.cadence == Cadence::Always).then_some(place));
                due.push((place, trigger));
            }
        }
    }
    if !due.is_empty() {
        facts.is_unsettled = true;
        due.into_iter().for_each(|due| set_off(due, None, &mut dungeon, &mut facts, &mut next));
        next.then(settle);
        next.then(look);
    }
}

fn set_off(
    (place, trigger): (usize, &Reaction),
    speaker: Option<Id>,
    dungeon: &mut Dungeon,
    facts: &mut NewFacts,
    next: &mut Next,
) {
    match trigger.cadence {
        Cadence::Always if !facts.repeated.insert(place) => return,
        Cadence::Once if !trigger.is_plain() => _ = dungeon.plot_mut().spent.insert(place),
        _ => {}
    }
    match trigger.clock {
        Some(Countdown::After(turns)) => _ = dungeon.plot_mut().clocks.insert(place, turns),
        _ => next.run(go_off, (place, speaker)),
    }
}

fn go_off(
    In((place, speaker)): In<(usize, Option<Id>)>,
    (mut dungeon, mut map): (ResMut<Dungeon>, ResMut<Map>),
    mut next: Next,
) {
    let pack = dungeon.pack.clone();
    let (floor, here) = (&pack.floors[dungeon.floor], dungeon.room);
    let trigger = &floor.reactions[place];
    map.ways_may_differ = true;
    trigger.deeds.iter().for_each(|deed| next.run(carry_out, (deed.clone(), speaker.clone())));
    if let Some((stated, _)) =
        trigger.question().filter(|_| dungeon.plot.questions.iter().all(|it| it.trigger != place))
    {
        dungeon.plot_mut().questions.push(Question {
            trigger: place,
            speaker: stated.clone().or(speaker),
            answers: Vec::new(),
        });
    }
    let Some(level) = floor.level().filter(|_| !trigger.is_plain() || !floor.reactions.counted.is_empty()) else {
        return;
    };
    let is_meant = |room: &usize| {
        let has = |name: &Id| level.rooms[*room].settings().any(|setting| setting.mark.name.as_ref() == Some(name));
        *room != here
            && trigger
                .deeds
                .iter()
                .any(|deed| matches!(deed, Deed::Turn(..) | Deed::Remove(_)) || deed.object().is_some_and(has))
    };
    let rooms = BTreeSet::from_iter(floor.rooms(dungeon.seed).map(|(room, _)| room).filter(is_meant));
    if !rooms.is_empty() {
        if !trigger.is_plain() {
            let facts = dungeon.facts.len();
            dungeon.plot_mut().owed.retain(|owed| owed.trigger != place);
            dungeon.plot_mut().owed.push(Owed { trigger: place, facts, rooms });
        }
        next.announce(RoomsOwed);
    }
}

/// As a turn begins, so that a clock which that turn starts is not counted down by it.
pub fn wind_down_clocks(mut dungeon: ResMut<Dungeon>) {
    dungeon.plot_mut().clocks.values_mut().for_each(|turns| *turns = turns.saturating_sub(1));
}

pub fn ring_clocks(mut dungeon: ResMut<Dungeon>, progress: Res<Progress>, mut next: Next) {
    if dungeon.plot.clocks.values().any(|&turns| turns == 0) && !is_over(&dungeon, &progress) {
        dungeon
            .plot_mut()
            .clocks
            .extract_if(.., |_, turns| *turns == 0)
            .for_each(|(place, _)| next.run(go_off, (place, None)));
        next.then(settle);
        next.then(look);
    }
    next.then(unfold);
}

/// Once all else has happened in a turn, so that the answers on offer are true when the player chooses.
/// A question with none to give is not put.
pub fn put_question(witness: Witness, (mut dungeon, progress): (ResMut<Dungeon>, Res<Progress>), mut next: Next) {
    while let Some(question) =
        dungeon.question().filter(|it| it.answers.is_empty() || progress.status != Status::Playing)
    {
        let all = dungeon.current_floor().reactions.answers_to(question.trigger);
        let open = all
            .filter(|(_, answer)| progress.status == Status::Playing && witness.holds(answer, &dungeon) == Some(true));
        match Vec::from_iter(open.map(|(place, _)| place)) {
            answers if answers.is_empty() => drop(dungeon.plot_mut().questions.remove(0)),
            answers => {
                dungeon.plot_mut().questions[0].answers = answers;
                next.tell(Event::Asked);
            }
        }
    }
}

pub fn answer(In(place): In<usize>, mut dungeon: ResMut<Dungeon>, mut next: Next) {
    let question = dungeon.plot_mut().questions.remove(0);
    if let Cadence::Answer(words) = &dungeon.current_floor().reactions[place].cadence {
        next.tell(Event::Answered { words: words.0.clone() });
    }
    next.run(go_off, (place, question.speaker));
}

/// Whether a deed has ended the run or the floor, so that nothing more harms the player there.
pub fn is_closing(dungeon: Res<Dungeon>, facts: Res<NewFacts>) -> bool {
    dungeon.plot.ending.is_some() || facts.descends
}

/// A death that came first stands.
pub fn conclude(
    mut dungeon: ResMut<Dungeon>,
    mut progress: ResMut<Progress>,
    player: Players<&Fighter>,
    mut next: Next,
) {
    match dungeon.plot.ending.as_ref().map(|ending| ending.is_win) {
        Some(_) if !player.is_alive() => dungeon.plot_mut().ending = None,
        Some(is_win) if progress.status == Status::Playing => {
            progress.status = if is_win { Status::Won } else { Status::Dead };
            next.tell(if is_win { Event::Won } else { Event::Forfeited });
        }
        _ => {}
    }
}
