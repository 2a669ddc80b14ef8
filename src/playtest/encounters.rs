//! Which drawn rooms, encounters and vaults a run went through, and what each cost it.

use std::{collections::BTreeMap, sync::Arc};

use serde::Serialize;

use super::Trial;
use crate::{
    content::{RoomTemplate, printable},
    mapgen::{Rect, build_room},
    rules::{Event, Knowledge, Order},
};

/// A room's file, and its place there.
type RoomKey = (Arc<str>, String);

#[derive(Default)]
pub(super) struct Itinerary {
    /// The harm taken in each.
    pub harm: BTreeMap<RoomKey, i32>,
    place: Option<(usize, usize)>,
    parts: Vec<(Rect, RoomKey)>,
    seen: Vec<Order>,
    /// The room in which the latest enemy was first seen. Harm counts against it, wherever the fight goes.
    current: Option<RoomKey>,
}

fn key(room: &RoomTemplate) -> RoomKey {
    (room.origin.source.path.clone(), room.origin.key.clone())
}

impl Itinerary {
    pub fn take(&mut self, known: &Knowledge, events: &[Event]) {
        let (dungeon, here) = (&known.dungeon, known.here());
        if let Some(harm) = self.current.as_ref().and_then(|current| self.harm.get_mut(current)) {
            let hurt = |event: &Event| match event {
                Event::Hurt { who, damage, .. } if who.is_player() => *damage,
                _ => 0,
            };
            *harm = events.iter().map(hurt).fold(*harm, i32::saturating_add);
        }
        if self.place.replace(dungeon.place()) != self.place {
            self.current = dungeon.current_floor().level().map(|level| key(&level.rooms[dungeon.room]));
            let built = self.current.is_none().then(|| build_room(&dungeon.pack, dungeon.seed, dungeon.floor, 0));
            self.parts =
                built.iter().flat_map(|built| &built.parts).map(|(rect, room, _)| (*rect, key(room))).collect();
            self.seen.clear();
        }
        let part_at = |cell| self.parts.iter().find(|(rect, _)| rect.contains(cell)).map(|(_, key)| key);
        for enemy in known.visible_enemies().into_iter().filter(|enemy| !enemy.mind.minion) {
            if !self.seen.contains(&enemy.order) {
                self.seen.push(enemy.order);
                self.current = part_at(enemy.at.0).cloned().or(self.current.take());
            }
        }
        for visited in self.current.iter().chain(part_at(here)) {
            if !self.harm.contains_key(visited) {
                self.harm.insert(visited.clone(), 0);
            }
        }
    }
}

#[derive(Serialize)]
pub(crate) struct EncounterFigures {
    pub file: String,
    pub met: usize,
    pub died: usize,
    /// The mean of the damage taken.
    pub harm: f64,
}

/// The costliest first.
pub(super) fn figures(trials: &[Trial]) -> Vec<EncounterFigures> {
    let mut all = BTreeMap::<&str, (usize, usize, f64)>::new();
    for trial in trials {
        for (key, &harm) in &trial.itinerary.harm {
            let is_end = trial.cause_of_death().is_some() && trial.itinerary.current.as_ref() == Some(key);
            let (met, died, sum) = all.entry(&key.0).or_default();
            (*met, *died, *sum) = (*met + 1, *died + usize::from(is_end), *sum + f64::from(harm));
        }
    }
    let row = |(file, (met, died, sum)): (&str, (usize, usize, f64))| EncounterFigures {
        file: printable(file),
        met,
        died,
        harm: (10.0 * sum / met as f64).round() / 10.0,
    };
    let mut rows = Vec::from_iter(all.into_iter().map(row));
    rows.sort_by(|a, b| b.harm.total_cmp(&a.harm));
    rows
}
