//! What the author's keys do. Each marks the run as edited.

use std::sync::Arc;

use crate::{
    content::Durations,
    mapgen,
    presentation::{Tone, place_name},
    rules::{RunState, entrance, nearest_free_cell},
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
    let pack = save.pack.clone();
    match tool {
        AuthorTool::Restart => {
            save.state.rooms.remove(&room);
            save.state.memories.remove(&room);
            let RunState { hero, class, .. } = &mut save.state;
            (hero.hp, hero.conditions) = (hero.stats(class, &save.pack.definitions).hp, Durations::default());
            go_to(&mut save, floor, room)?;
        }
        AuthorTool::PreviousRoom if room > 0 => go_to(&mut save, floor, room - 1)?,
        AuthorTool::PreviousRoom => {
            let above = (0..pack.floors.len()).find(|&above| pack.floor_after(above) == Some(floor));
            let above = above.ok_or("This is the first room.")?;
            go_to(&mut save, above, pack.floors[above].room_count() - 1)?;
        }
        AuthorTool::NextRoom if room + 1 < pack.floors[floor].room_count() => go_to(&mut save, floor, room + 1)?,
        AuthorTool::NextRoom => go_to(&mut save, pack.floor_after(floor).ok_or("This is the last room.")?, 0)?,
    }
    save.marks.edited = true;
    Ok(save)
}

fn go_to(save: &mut Save, floor: usize, room: usize) -> Result<(), &'static str> {
    let rooms = &mut save.state.rooms;
    if floor != save.state.floor {
        rooms.clear();
        save.state.memories.clear();
    }
    let built = mapgen::build_room(&save.pack, save.state.seed, floor, room);
    let start = entrance(&save.pack.floors[floor], room, &built).unwrap_or_default();
    if !rooms.contains_key(&room) {
        save.state.hero.outfit(&save.pack.floors[floor].outfit(room), &save.state.class, &save.pack);
    }
    let snapshot = rooms.entry(room).or_insert(Arc::new(built.snapshot));
    save.state.at = nearest_free_cell(snapshot, start).ok_or("That room has no free cell to stand on.")?;
    (save.state.floor, save.state.room) = (floor, room);
    save.log.add(Tone::Plain, &format!("You are set down in {}.", place_name(&save.pack, floor, room)));
    Ok(())
}
