//! What there is to paint with, and the glyph that stands for each.

use std::collections::BTreeMap;

use super::{LevelCell, RoomId, Workbench};
use crate::{
    content::{Choice, Terrain, Thing},
    presentation::{meaning_name, meaning_text},
};

/// First on their shelf.
const COMMONEST: [&str; 8] = ["wall", "floor", "start", "stairs", "door", "plate", "gate", "sign"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shelf {
    /// The room's own legend.
    Own,
    Ground,
    Creatures,
    Items,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Brush {
    pub meaning: Choice,
    /// As a legend would say it. Empty for a choice that only the pack's legend has.
    pub text: String,
    /// The one to use wherever it has that meaning.
    pub glyph: Option<char>,
}

impl Workbench {
    pub fn brush(&self, text: &str) -> Result<Brush, String> {
        Ok(Brush { meaning: self.known.meaning(text)?, text: text.into(), glyph: None })
    }

    pub fn brush_of(&self, room: &RoomId, glyph: char) -> Option<Brush> {
        let (written, meaning) = self.legend(&room.file)?.look_up(glyph, &self.known.definitions)?;
        let document = self.document(&room.file);
        let own = document.legend_entries().find(|(own, ..)| *own == written).map(|(_, text, _)| text.to_owned());
        let id = || {
            self.known
                .things()
                .into_iter()
                .find(|(_, thing)| Some(thing) == meaning.only())
                .map(|(id, _)| id.to_string())
        };
        Some(Brush { meaning: meaning.clone(), text: own.or_else(id).unwrap_or_default(), glyph: Some(glyph) })
    }

    pub fn brush_at(&self, spot: &LevelCell) -> Option<Brush> {
        self.brush_of(&spot.room, *self.glyphs(&spot.room)?.get(spot.cell)?)
    }

    /// Those on a shelf, or with a search all whose name or description has it, names first.
    pub fn palette(&self, shelf: Shelf, search: &str) -> Vec<Brush> {
        let document = self.own();
        let own = document.legend_entries().filter_map(|(glyph, ..)| self.brush_of(&self.room, glyph));
        let mut things = self.known.things();
        things.sort_by_key(|(id, _)| COMMONEST.iter().position(|common| **common == **id).unwrap_or(usize::MAX));
        let defined = things.into_iter().map(|(id, thing)| {
            let drawn =
                if let Thing::Table(id) = &thing { self.known.tables[id].things().collect() } else { vec![&thing] };
            let shelf = match drawn.into_iter().find(|thing| **thing != Thing::FLOOR) {
                Some(Thing::Monster(_)) => Shelf::Creatures,
                Some(Thing::Item(_)) => Shelf::Items,
                _ => Shelf::Ground,
            };
            (shelf, Brush { meaning: Choice::certain(thing), text: id.to_string(), glyph: None })
        });
        let (all, search) = (own.map(|brush| (Shelf::Own, brush)).chain(defined), search.trim().to_lowercase());
        let rank = |(own, brush): (Shelf, Brush)| {
            let has = |text: &str| text.to_lowercase().contains(&search);
            let rank = match search.is_empty() {
                true => (own == shelf).then_some(0),
                false if has(&brush.text) || has(&meaning_name(&brush.meaning, &self.known)) => Some(0),
                false => has(&meaning_text(&brush.meaning, &self.known)).then_some(1),
            };
            Some((rank?, brush))
        };
        let mut found = Vec::from_iter(all.filter_map(rank));
        found.sort_by_key(|(rank, _)| *rank);
        found.into_iter().map(|(_, brush)| brush).collect()
    }

    /// The glyph that a room already has for it. Of `p` and `#`, that is the one that its author uses.
    pub fn glyph_in(&self, room: &RoomId, brush: &Brush) -> Option<char> {
        let means_it = |glyph: &char| self.meaning(room, *glyph) == Some(&brush.meaning);
        if let Some(glyph) = brush.glyph.filter(means_it) {
            return Some(glyph);
        }
        // Chance does more with a glyph that is picked or swapped than its meaning says.
        let (document, own) = (self.document(&room.file), &self.legend(&room.file)?.own);
        let is_dealt = |glyph: char| {
            document.values("swap").any(|groups| groups.contains(glyph))
                || document.values("pick").any(|pick| pick.split_whitespace().nth(2) == Some(&glyph.to_string()))
        };
        let all = own.keys().filter(|glyph| !is_dealt(**glyph)).chain(self.known.definitions.legend.keys());
        let mut all = Vec::from_iter(all.copied().filter(means_it));
        if all.len() < 2 {
            return all.pop();
        }
        all.extend(all.clone().into_iter().flat_map(char::to_uppercase).filter(means_it));
        let mut counts = BTreeMap::from_iter(all.iter().chain(&['#', '.']).map(|&glyph| (glyph, 0)));
        self.glyphs(room)?.values().iter().for_each(|glyph| counts.get_mut(glyph).into_iter().for_each(|n| *n += 1));
        let likes_hashes = counts[&'#'] + counts[&'.'] > 0;
        all.into_iter().rev().max_by_key(|glyph| (counts[glyph], "#.".contains(*glyph) == likes_hashes))
    }

    /// The same, or else a new one in its legend.
    pub fn glyph_for(&mut self, room: &RoomId, brush: &Brush) -> Result<char, String> {
        if let Some(glyph) = self.glyph_in(room, brush) {
            return Ok(glyph);
        }
        self.known.meaning(&brush.text).map_err(|_| "That belongs to another room's legend.")?;
        let document = self.document(&room.file);
        let is_drawn = |glyph: &char| {
            (0..document.room_count()).filter_map(|it| document.glyphs(it)).any(|grid| grid.values().contains(glyph))
        };
        let mut spare = ('1'..='9').chain(['0', 'X']).chain('a'..='z').chain('α'..='ω').chain('\u{4e00}'..='\u{9fff}');
        let glyph = spare
            .find(|glyph| self.meaning(room, *glyph).is_none() && !is_drawn(glyph))
            .ok_or("The legend is full.")?;
        self.put(&room.file, document.defining(glyph, &brush.text)?);
        Ok(glyph)
    }

    pub(super) fn ground_glyph(&mut self, room: &RoomId, ground: Terrain) -> Result<char, String> {
        let brush = Brush { meaning: Choice::certain(Thing::Terrain(ground)), text: ground.id().into(), glyph: None };
        self.glyph_for(room, &brush)
    }
}
