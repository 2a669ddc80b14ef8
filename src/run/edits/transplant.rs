//! Moves a run onto an edited pack, rebuilding only the rooms that changed.

use std::{collections::BTreeMap, sync::Arc};

use crate::{
    content::{
        Alterations, Definitions, Floor, Id, Item, Layout, MonsterSnapshot, Pack, Placed, Price, Reaction, Role,
        RoomSnapshot, Terrain, fingerprint,
    },
    mapgen,
    rules::{Memory, Page, nearest_free_cell},
    save::Save,
};

pub(super) fn transplant(old: &Save, pack: Pack, renamed: &BTreeMap<Role, Role>) -> Result<Save, String> {
    let mut save = Save { pack: Arc::new(pack), ..old.clone() };
    let (pack, state) = (&save.pack, &mut save.state);
    let old_floor = &old.pack.floors[old.state.floor];
    state.floor = matching_floor(old_floor, old.state.floor, pack).ok_or("the player's floor is gone")?;
    let floor = &pack.floors[state.floor];
    let (was, now) = (&old.pack.definitions, &pack.definitions);
    let mut is_edited = fingerprint(&(was, &old_floor.reactions)) != fingerprint(&(now, &floor.reactions));

    let same_room = |room: usize| matching_room(old_floor, room, floor, renamed);
    state.room = same_room(old.state.room).unwrap_or(old.state.room.min(floor.room_count() - 1));
    let plot = Arc::make_mut(&mut state.plot);
    if is_edited {
        plot.renumber(|place| matching_trigger(old_floor, place, floor));
    }
    plot.questions.iter_mut().for_each(|question| _ = question.speaker.take_if(|id| !now.monsters.contains_key(id)));
    plot.owed.iter_mut().for_each(|owed| owed.rooms = owed.rooms.iter().filter_map(|&room| same_room(room)).collect());
    // The floor that it leads back to may have become anything.
    if state.checkpoint.before.is_some() && old.pack.fingerprint() != pack.fingerprint() {
        Arc::make_mut(&mut state.checkpoint).before = None;
    }
    let mut is_repainted = false;
    state.rooms.clear();
    state.memories.clear();
    for (&old_index, snapshot) in &old.state.rooms {
        match same_room(old_index).filter(|&index| blueprint(floor, index) == blueprint(old_floor, old_index)) {
            Some(index) => {
                let mut room = redefined(snapshot, was, now);
                if floor.level().is_none() && !floor.folders.is_empty() {
                    let repainted = super::inlays::repainted(old, room.clone(), pack, floor);
                    is_repainted = fingerprint(&repainted) != fingerprint(&room);
                    room = repainted;
                // A sign's words are no part of the blueprint.
                } else if room.terrain.values().contains(&Terrain::Sign) {
                    let reworded = mapgen::build_room(pack, state.seed, state.floor, index).snapshot;
                    if reworded.terrain.size() == room.terrain.size() {
                        room.signs = reworded.signs;
                    }
                }
                state.rooms.insert(index, Arc::new(room));
                if let Some(mut memory) = old.state.memories.get(&old_index).cloned() {
                    let Memory { items, remains, .. } = Arc::make_mut(&mut memory);
                    drop_undefined(items, remains, now);
                    state.memories.insert(index, memory);
                }
            }
            None => is_edited = true,
        }
    }
    let is_kept = state.rooms.contains_key(&state.room) && same_room(old.state.room).is_some();
    let current = state.rooms.entry(state.room).or_insert_with(|| {
        let rebuilt = mapgen::build_room(pack, state.seed, state.floor, state.room).snapshot;
        // An author should see the edit without walking the room again.
        let was_explored = |at| old.state.memories.get(&old.state.room).is_some_and(|memory| memory.at(at).is_some());
        state.memories.insert(state.room, Arc::new(Memory::of(&rebuilt, was_explored)));
        Arc::new(rebuilt)
    });
    let stands_in_it =
        || !current.terrain.is_open(state.at) || current.monsters.iter().any(|other| other.at == state.at);
    let has_new_ground = is_repainted && current.terrain[state.at] != old.state.current_room().terrain[state.at];
    if !is_kept || has_new_ground || (is_repainted && stands_in_it()) {
        state.at = nearest_free_cell(current, state.at).ok_or("the player's room has no free cell")?;
    }

    now.classes.get(&state.class).ok_or("the player's class is gone")?;
    redefine_monsters(&mut Arc::make_mut(&mut state.checkpoint).followers, was, now);
    for hero in [&mut state.hero, &mut Arc::make_mut(&mut state.checkpoint).hero] {
        let old_most = hero.stats(&state.class, was).hp;
        hero.inventory.retain(|held| now.items.contains_key(&held.id), pack);
        hero.inventory.iter_mut().for_each(|held| held.worn &= now.items[&held.id].worn == was.items[&held.id].worn);
        if !hero.alterations.suits(now) {
            hero.alterations = Alterations::default();
        }
        hero.page.redefine(now);
        if let Some(loaned) = &mut hero.stash.0 {
            loaned.own.retain(|held| now.items.contains_key(&held.id), pack);
        }
        if pack.rules.words != old.pack.rules.words {
            hero.page = Page::fresh(pack, &state.class);
        }
        hero.growth.perks.retain(|perk, _| now.perks.contains_key(perk));
        hero.hp = rescaled(hero.hp, old_most, hero.stats(&state.class, now).hp);
    }
    if floor.outfit(state.room) != old_floor.outfit(old.state.room) {
        state.hero.outfit(&floor.outfit(state.room), &state.class, pack);
    }
    state.validate(pack)?;
    save.marks.edited |= is_edited || is_repainted;
    Ok(save)
}

/// Floors are known by their folder, so that adding one above does not move the player.
fn matching_floor(old: &Floor, old_index: usize, pack: &Pack) -> Option<usize> {
    let alike = (0..pack.floors.len()).filter(|&index| pack.floors[index].folders == old.folders);
    alike
        .min_by_key(|index| (pack.floors[*index].name != old.name, index.abs_diff(old_index)))
        .or((old_index < pack.floors.len()).then_some(old_index))
}

fn matching_room(old: &Floor, room: usize, new: &Floor, renamed: &BTreeMap<Role, Role>) -> Option<usize> {
    let (Some(old_level), Some(level)) = (old.level(), new.level()) else {
        return (old.level().is_none() && new.level().is_none()).then_some(0);
    };
    let origin = &old_level.rooms[room].origin;
    let key = match renamed.get(&Role::Room { folder: old.folders.first()?.clone(), file: origin.file.clone() }) {
        Some(Role::Room { file, .. }) => origin.key.replacen(&origin.file, file, 1),
        _ => origin.key.clone(),
    };
    level.rooms.iter().position(|template| template.origin.key == key)
}

/// A trigger is known by what it waits for, and among those that wait for the same, by its turn.
fn matching_trigger(old: &Floor, place: usize, new: &Floor) -> Option<usize> {
    let key = |it: &Reaction| fingerprint(&(&it.facts, &it.needs, &it.cadence, it.clock, it.question().is_some()));
    let wanted = key(&old.reactions[place]);
    let turn = old.reactions[..place].iter().filter(|other| key(other) == wanted).count();
    (0..new.reactions.len()).filter(|&other| key(&new.reactions[other]) == wanted).nth(turn)
}

/// A hash of all that a room is built from. A new comment or name leaves it as it was.
fn blueprint(floor: &Floor, room: usize) -> u64 {
    match &floor.layout {
        // What its encounters and vaults hold is left out: those are repainted where they lie.
        Layout::Generated { generator, encounters, vaults, sure } => fingerprint(&(
            generator,
            encounters.way.len(),
            &floor.tags,
            floor.extra_words,
            vaults.count,
            sure,
            &floor.tables,
        )),
        Layout::Drawn(level) => {
            let template = &level.rooms[room];
            let is_used = |table: &Id| template.may_hold(|thing| thing.id() == &**table);
            fingerprint(&(template, floor.tables.iter().filter(|(table, _)| is_used(table)).collect::<Vec<_>>()))
        }
    }
}

/// The room under new definitions: without what is gone, and with hit points that fit.
fn redefined(room: &RoomSnapshot, was: &Definitions, now: &Definitions) -> RoomSnapshot {
    let mut room = room.clone();
    drop_undefined(&mut room.items, &mut room.remains, now);
    for cell in Vec::from_iter(room.marks.0.keys().copied()) {
        room.marks.change(cell, |mark| {
            _ = mark.price.take_if(|price| matches!(price, Price::Items(id, _) if !now.items.contains_key(id)))
        });
    }
    redefine_monsters(&mut room.monsters, was, now);
    room
}

fn redefine_monsters(monsters: &mut Vec<MonsterSnapshot>, was: &Definitions, now: &Definitions) {
    monsters.retain(|monster| now.monsters.contains_key(&monster.id));
    for monster in monsters {
        let (old, new, old_most) = (&was.monsters[&monster.id], &now.monsters[&monster.id], monster.stats(was).hp);
        if fingerprint(&old.abilities) != fingerprint(&new.abilities) || !monster.alterations.suits(now) {
            (monster.mind.wind_up, monster.mind.extra, monster.alterations) = Default::default();
        }
        if old.side != new.side {
            monster.side = new.side;
        }
        monster.mind.carries.take_if(|item| !now.items.contains_key(&item.id));
        monster.mind.loot.take_if(|loot| !now.items.contains_key(&loot.id));
        monster.hp = rescaled(monster.hp, old_most, monster.stats(now).hp);
    }
}

fn drop_undefined(items: &mut Vec<Placed<Item>>, remains: &mut Vec<Placed<Id>>, definitions: &Definitions) {
    items.retain(|item| definitions.items.contains_key(&item.thing.id));
    remains.retain(|remains| definitions.monsters.contains_key(&remains.thing));
}

/// The unhurt stay unhurt.
fn rescaled(hp: i32, old_most: i32, new_most: i32) -> i32 {
    if hp == old_most { new_most } else { hp.min(new_most) }
}
