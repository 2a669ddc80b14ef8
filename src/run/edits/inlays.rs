//! An edit to an encounter or a vault changes only its own cells of a floor that is being played.

use std::sync::Arc;

use crate::{
    content::{Choice, Diagnostic, Floor, Inlay, Layout, Pack, Role, RoomSnapshot, RoomTemplate, Terrain, Unhashed},
    grid::Point,
    mapgen::{self, NewRoom, Orientation, Rect, Stock},
    save::Save,
};

/// Any of its folders' rooms, even one that it could no longer draw.
fn template_of<'a>(inlay: &Inlay, pack: &Pack, floor: &'a Floor) -> Option<&'a Arc<RoomTemplate>> {
    let Layout::Generated { encounters, vaults, .. } = &floor.layout else { return None };
    let mut all = encounters.all.iter().chain(&vaults.candidates).chain(&vaults.unsuited);
    all.find(|room| room.origin.key == inlay.room.1 && address_of(room, pack, floor) == inlay.room)
}

fn address_of(room: &RoomTemplate, pack: &Pack, floor: &Floor) -> (String, String) {
    let holds_it = |folder: &&String| {
        let role = Role::Room { folder: (*folder).clone(), file: room.origin.file.clone() };
        pack.sources.files.get(&role).is_some_and(|file| file.path == room.origin.source.path)
    };
    (floor.folders.iter().find(holds_it).cloned().unwrap_or_default(), room.origin.key.clone())
}

fn inlays(save: &Save) -> Arc<[Inlay]> {
    let (pack, state) = (&save.pack, &save.state);
    let inlay = |(rect, room, turned): (Rect, Arc<RoomTemplate>, Orientation)| Inlay {
        room: address_of(&room, pack, &pack.floors[state.floor]),
        corner: rect.corner,
        size: room.cells.size(),
        turned: turned.number(),
    };
    match &state.current_room().inlays.0 {
        kept if !kept.is_empty() => kept.clone(),
        _ => mapgen::build_room(pack, state.seed, state.floor, 0).parts.into_iter().map(inlay).collect(),
    }
}

/// The drawn room, encounter or vault that the player stands in: its folder, itself, and that cell of its drawing.
pub(crate) fn room_underfoot(save: &Save) -> Option<(String, Arc<RoomTemplate>, Point)> {
    let (pack, state, floor) = (&save.pack, &save.state, &save.pack.floors[save.state.floor]);
    if let Some(level) = floor.level() {
        let (room, built) = (&level.rooms[state.room], mapgen::build_room(pack, state.seed, state.floor, state.room));
        return Some((
            floor.folders[0].clone(),
            room.clone(),
            built.orientation.drawn_cell(state.at, room.cells.size()),
        ));
    }
    inlays(save).iter().find_map(|inlay| {
        let turned = Orientation::numbered(inlay.turned);
        Rect { corner: inlay.corner, size: turned.size(inlay.size) }.contains(state.at).then_some(())?;
        let cell = turned.drawn_cell(state.at - inlay.corner, inlay.size);
        Some((inlay.room.0.clone(), template_of(inlay, pack, floor)?.clone(), cell))
    })
}

fn meaning(room: &RoomTemplate, cell: Point) -> &Choice {
    &room.variation.meanings[room.cells[cell]]
}

/// The player's generated floor, with each cell drawn anew whose meaning has changed. A room's rim stays, since the
/// floor is joined there, and so does all of a room that has another size.
pub(super) fn repainted(old: &Save, snapshot: RoomSnapshot, pack: &Pack, floor: &Floor) -> RoomSnapshot {
    let (all, stock) = (inlays(old), Stock::plain(&pack.definitions, &floor.tables));
    let mut room = NewRoom { snapshot, marked_start: None, orientation: Orientation::default(), parts: Vec::new() };
    for inlay in all.iter() {
        let was = template_of(inlay, &old.pack, &old.pack.floors[old.state.floor]);
        let fits = |room: &&Arc<RoomTemplate>| room.cells.size() == inlay.size;
        let Some(now) = template_of(inlay, pack, floor).filter(fits) else { continue };
        for cell in Rect::of(inlay.size).cells() {
            let at = inlay.corner + Orientation::numbered(inlay.turned).placed_cell(cell, inlay.size);
            let is_inside = !now.cells.is_on_border(cell) && room.snapshot.terrain.contains(at);
            if is_inside && was.filter(fits).is_none_or(|was| meaning(was, cell) != meaning(now, cell)) {
                room.redraw(at, meaning(now, cell), stock, old.state.seed);
            }
            room.snapshot.signs.0.remove(&at);
            let words = now.signs.get(&cell).filter(|_| room.snapshot.terrain.get(at) == Some(&Terrain::Sign));
            room.snapshot.signs.0.extend(words.map(|words| (at, words.as_str().into())));
        }
    }
    RoomSnapshot { inlays: Unhashed(all), ..room.snapshot }
}

/// Of each room of the player's floor whose size or rim an edit has changed, which the floor does not follow.
pub(super) fn held_back(old: &Save, new: &Save) -> Vec<Diagnostic> {
    let warning = |inlay: &Inlay| {
        let [was, now] = [old, new].map(|save| template_of(inlay, &save.pack, &save.pack.floors[save.state.floor]));
        let (was, now) = was.zip(now)?;
        let is_same = was.cells.size() == now.cells.size()
            && Rect::of(now.cells.size()).rim().all(|at| meaning(was, at) == meaning(now, at));
        let cause = "this floor was laid with the room's old size and border, and keeps them";
        (!is_same).then(|| {
            now.locate(Point::default()).warning("not-reloaded", cause).help("restart the room to lay the floor anew")
        })
    };
    new.state.current_room().inlays.iter().filter_map(warning).collect()
}
