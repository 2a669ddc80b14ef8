//! What the author's keys do. Each marks the run as edited.

use std::sync::Arc;

use crate::{
    content::{Durations, Fact},
    mapgen,
    presentation::{Tone, place_name},
    rules::{Plot, RunState, entrance, nearest_free_cell},
    save::Save,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AuthorTool {
    /// Builds the room afresh, with the player at its start and at full health.
    Restart,
    PreviousRoom,
    NextRoom,
}

/// Fails, in words for the author, when there is nowhere to go.
pub(crate) fn use_tool(tool: AuthorTool, mut save: Save) -> Result<Save, &'static str> {
    let (floor, room) = (save.state.floor, save.state.room);
    let (pack, seed) = (save.pack.clone(), save.state.seed);
    let rooms = || pack.floors[floor].rooms(seed).map(|(room, _)| room);
    match tool {
        AuthorTool::Restart => {
            save.state.rooms.remove(&room);
            save.state.memories.remove(&room);
            forget_facts(&mut save);
            let RunState { hero, class, .. } = &mut save.state;
            (hero.hp, hero.conditions) = (hero.stats(class, &save.pack.definitions).hp, Durations::default());
            go_to(&mut save, floor, room)?;
        }
        AuthorTool::PreviousRoom if let Some(before) = rooms().filter(|&other| other < room).last() => {
            go_to(&mut save, floor, before)?
        }
        AuthorTool::PreviousRoom => {
            let above = pack.offered_at(pack.floors[floor].depth - 1, seed).first().copied();
            let above = above.ok_or(t!("authoring-first-room"))?;
            go_to(&mut save, above, pack.floors[above].room_count() - 1)?;
        }
        AuthorTool::NextRoom if let Some(next) = rooms().find(|&other| other > room) => go_to(&mut save, floor, next)?,
        AuthorTool::NextRoom => {
            go_to(&mut save, *pack.floors_after(floor, seed).first().ok_or(t!("authoring-last-room"))?, 0)?
        }
    }
    save.marks.edited = true;
    Ok(save)
}

fn go_to(save: &mut Save, floor: usize, room: usize) -> Result<(), &'static str> {
    let rooms = &mut save.state.rooms;
    if floor != save.state.floor {
        rooms.clear();
        save.state.memories.clear();
        (save.state.facts, save.state.plot) = (Arc::default(), Arc::new(Plot::of(save.state.plot.lore.clone())));
        Arc::make_mut(&mut save.state.checkpoint).before = None;
    }
    save.state.hero.give_back(&save.state.class, &save.pack);
    let built = mapgen::build_room(&save.pack, save.state.seed, floor, room);
    let start = entrance(&save.pack, save.state.seed, floor, room, &built).unwrap_or_default();
    if !rooms.contains_key(&room) {
        save.state.hero.outfit(&save.pack.floors[floor].outfit(room), &save.state.class, &save.pack);
    }
    save.state.hero.borrow_again(&save.pack.floors[floor].outfit(room), &save.state.class, &save.pack);
    let snapshot = rooms.entry(room).or_insert(Arc::new(built.snapshot));
    save.state.at = nearest_free_cell(snapshot, start).ok_or(t!("authoring-room-has-no"))?;
    (save.state.floor, save.state.room) = (floor, room);
    save.log.add(Tone::Plain, &t!("authoring-you-set-down", place = place_name(&save.pack, floor, room)));
    Ok(())
}

/// So that the `when` headers of a room that is restarted can go off again. What they did elsewhere stays done.
fn forget_facts(save: &mut Save) {
    let state = &mut save.state;
    let own = save.pack.floors[state.floor].level().map(|level| &level.rooms[state.room]);
    let is_its_own = |fact: &Fact| {
        own.is_none_or(|room| room.reactions.iter().any(|reaction| reaction.all_facts().any(|own| own == fact)))
    };
    for room in state.rooms.values_mut().filter(|room| room.facts_heeded > 0) {
        Arc::make_mut(room).facts_heeded =
            state.facts[..room.facts_heeded].iter().filter(|fact| !is_its_own(fact)).count();
    }
    state.facts = Arc::new(state.facts.iter().filter(|fact| !is_its_own(fact)).cloned().collect());
    let (triggers, plot) = (&save.pack.floors[state.floor].reactions, Arc::make_mut(&mut state.plot));
    let is_others = |place: usize| own.is_some_and(|room| room.origin.source.path != triggers[place].at.0.file.path);
    plot.renumber(|place| is_others(place).then_some(place));
    for trigger in (0..triggers.len()).filter(|&place| !is_others(place)).map(|place| &triggers[place]) {
        trigger.counts().for_each(|(name, counted)| _ = plot.tallies.remove(&(name.clone(), counted)));
        for (mark, _) in trigger.marks_changed() {
            plot.lore.marks.remove(mark);
            plot.lore.marks.extend(state.checkpoint.lore.marks.get(mark).map(|&value| (mark.clone(), value)));
        }
    }
}
