//! A run: the rules, with a log. The window, the command line and the public API all play here.

mod appendix;
mod authoring;
mod challenge;
mod drafting;
mod edits;
mod facade;
mod feats;
mod finds;
mod held_page;
mod shorthand;
mod solution_take;
mod start;
#[cfg(test)]
mod story_tests;
#[cfg(test)]
mod tests;
mod typical_hero;
mod view;

use std::collections::BTreeSet;

use bevy::ecs::prelude::*;

use crate::{
    content::{Id, PackAddress, SourceFile},
    language::told,
    presentation::{self, Log, QuickSlots, Tone},
    rules::{self, Command, Event, Knowledge, Refusal},
    save::{Contest, Marks, Save, find_mark, page_mark, word_mark},
};

pub(crate) use appendix::{can_go_on, go_on, past_the_end, with_appendix};
pub(crate) use authoring::{AuthorTool, use_tool};
pub(crate) use challenge::{Challenge, ChallengeFault, Rival, Split};
pub(crate) use drafting::draft;
pub(crate) use edits::{Reload, room_underfoot, take_edits, take_unvisited_edits};
pub use facade::{Error, Refused, Run};
pub(crate) use solution_take::{Take, solution_headers};
pub(crate) use start::{Edition, Start, retry_floor};
pub use view::{ItemView, MonsterView, PlayerView, QuestionView, RoomView, SlotView, View};

/// What is kept about a run, and read by no rule.
#[derive(Resource)]
pub(crate) struct Journal {
    pub address: PackAddress,
    pub marks: Marks,
    pub contest: Contest,
    pub killed_by: Option<String>,
    pub met: BTreeSet<Id>,
    pub badges: BTreeSet<Id>,
    pub log: Log,
    pub quick_slots: QuickSlots,
}

/// Puts a run into a world that has the rules installed, in place of any other.
pub(crate) fn begin(world: &mut World, save: Save) {
    let Save { pack, address, state, marks, contest, killed_by, met, badges, log, quick_slots, .. } = save;
    let events = rules::restore(world, pack, state);
    // So that `is_added` tells of each undo, retry and new run.
    world.remove_resource::<Journal>();
    world.insert_resource(Journal { address, marks, contest, killed_by, met, badges, log, quick_slots });
    let _ = world.run_system_cached(|known: Res<Knowledge>, mut journal: ResMut<Journal>| {
        journal.note_what_is_met(&known, true)
    });
    let _ = world.run_system_cached_with(write_up, Ok(events));
}

impl Journal {
    fn note_what_is_met(&mut self, known: &Knowledge, has_new_kit: bool) {
        let monsters = known.monsters.iter().map(|monster| (monster.at.0, &monster.kind.0));
        let about = monsters.chain(known.memory.items.iter().map(|item| (item.at, &item.thing.id)));
        let in_view = about.filter(|(at, _)| known.is_visible(*at)).map(|(_, id)| id);
        // Whatever else is carried lay in view first.
        for id in in_view.chain(known.player.inventory.iter().take_while(|_| has_new_kit).map(|(_, held)| &held.id)) {
            if !self.met.contains(id) {
                self.met.insert(id.clone());
            }
        }
        // The words of a kind count as met with it. A page changes seldom, and this is asked at every turn.
        let seen = known.monsters.iter().filter(|monster| known.is_visible(monster.at.0));
        let extras = seen.filter_map(|monster| monster.mind.extra.as_ref());
        self.met
            .extend(extras.chain(known.player.page.words().take_while(|_| has_new_kit)).map(|word| word_mark(word)));
    }
}

pub(crate) fn end(world: &mut World) {
    rules::clear(world);
    world.remove_resource::<Journal>();
}

/// `None` while the world holds no run.
pub(crate) fn snapshot(world: &mut World) -> Option<Save> {
    let state = rules::capture(world)?;
    let Journal { address, marks, contest, killed_by, met, badges, log, quick_slots } = world.get_resource()?;
    let pack = world.resource::<Knowledge>().dungeon.pack.clone();
    Some(Save {
        pack,
        address: address.clone(),
        state,
        marks: *marks,
        contest: contest.clone(),
        killed_by: killed_by.clone(),
        met: met.clone(),
        badges: badges.clone(),
        log: log.clone(),
        quick_slots: quick_slots.clone(),
        earlier: Vec::new(),
        since: Vec::new(),
    })
}

/// That of the drawn room, encounter or vault that the player stands in.
pub(crate) fn file_underfoot(world: &mut World) -> Option<SourceFile> {
    room_underfoot(&snapshot(world)?).map(|(_, room, _)| room.origin.source.clone())
}

/// Plays a command in the world's run, and logs what came of it.
pub(crate) fn perform(world: &mut World, command: Command) -> Result<Vec<Event>, Refused> {
    let outcome = rules::step(world, command);
    world.run_system_cached_with(write_up, outcome).expect("a run has its knowledge and a journal")
}

fn write_up(
    In(outcome): In<Result<Vec<Event>, Refusal>>,
    known: Res<Knowledge>,
    mut journal: ResMut<Journal>,
) -> Result<Vec<Event>, Refused> {
    let dungeon = &known.dungeon;
    let events = outcome.map_err(|refusal| {
        let reason = presentation::refusal_text(&refusal, dungeon.definitions());
        journal.log.add(Tone::Refusal, &reason);
        Refused(reason)
    })?;
    let messages = Vec::from_iter(events.iter().filter_map(|event| presentation::event_text(event, dungeon)));
    journal.log.add_turn(&messages, &presentation::gist(&messages, &events, dungeon));
    journal.quick_slots.refill(&known);
    journal.killed_by = presentation::death_text(&events, dungeon.definitions()).or(journal.killed_by.take());
    if events.contains(&Event::Forfeited) {
        journal.killed_by = Some(t!("killer-story").to_owned());
    }
    for (id, badge) in &dungeon.pack.badges {
        if journal.marks.is_fair() && !journal.badges.contains(id) && feats::is_done(&badge.feat, &events, &known) {
            journal.badges.insert(id.clone());
            journal.log.add(Tone::Good, &t!("badge-earned", badge = told(&badge.name)));
        }
    }
    for (first, second) in finds::in_turn(&events, &known) {
        journal.met.insert(find_mark(first, second));
    }
    journal.met.extend(known.read.as_deref().map(page_mark));
    let has_moved_on =
        events.iter().any(|event| matches!(event, Event::EnteredRoom { .. } | Event::EnteredFloor { .. }));
    journal.note_what_is_met(&known, has_moved_on);
    Ok(events)
}
