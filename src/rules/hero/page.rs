//! The player's ink, words and lines, and the numbers that their knacks give.

use std::sync::Arc;

use bevy::ecs::prelude::*;

use crate::{
    content::{Definitions, Id, Knack, Pack, Trait, WordKind, knack_total, limits, room::Outfit},
    grid::Point,
};

const INK_A_FLOOR: i32 = 4;
/// Each brings a line.
const LINE_LEVELS: [usize; 4] = [1, 3, 6, 9];

/// It stays empty in a pack without words. Its lists are shared, because every preview copies it.
#[derive(Component, Clone, Debug, Default, PartialEq, Hash)]
pub(crate) struct Page {
    pub ink: u16,
    pub carried: Arc<Vec<Id>>,
    pub lines: Arc<Vec<Line>>,
    /// The line with room for two verbs. It is the first until lines change places.
    pub wide: usize,
    /// Turns until a line can help the player again.
    pub rest: u8,
    /// Steps in a row with an enemy in view.
    pub steps: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Line {
    /// In the order that they read.
    pub words: Vec<Id>,
    pub honed: u8,
    pub is_muted: bool,
    /// Turns of strength that it has stored up.
    pub stored: u8,
    /// How well a monster that learns has learnt it.
    pub learnt: u8,
    /// The cells in which it waits, each with its turns left.
    pub buried: Vec<(Point, u8)>,
}

/// How someone with these traits cuts, writes and binds.
#[derive(Clone, Copy)]
pub(crate) struct Craft<'a>(pub &'a [Trait]);

impl<'a> Craft<'a> {
    pub fn knacks(self) -> impl Iterator<Item = &'a Knack> {
        self.0.iter().filter_map(Trait::knack)
    }

    pub fn has(self, wanted: Knack) -> bool {
        self.knacks().any(|knack| *knack == wanted)
    }

    /// In steps, of a cut or of writing.
    pub fn range(self) -> i32 {
        2 + knack_total!(self.0, Range)
    }

    /// Writing holds half as long on a boss.
    pub fn writing_turns(self, target: &[Trait]) -> i32 {
        (8 + knack_total!(self.0, Lasting)) / if target.contains(&Trait::Boss) { 2 } else { 1 }
    }

    pub fn ink_a_floor(self) -> u16 {
        (INK_A_FLOOR + knack_total!(self.0, Ink)) as u16
    }

    pub fn most_ink(self) -> u16 {
        limits::INK + knack_total!(self.0, Ink) as u16
    }

    /// So many steps in a row set off a line. With no limit, running away would win every fight.
    pub fn stride(self) -> i32 {
        3 + knack_total!(self.0, Stride)
    }

    /// Turns between two lines that help the player.
    pub fn rest(self) -> u8 {
        (9 - knack_total!(self.0, Rested)).max(5) as u8
    }
}

#[cfg(test)]
impl Line {
    pub fn of(words: Vec<Id>) -> Self {
        Self { words, ..Self::default() }
    }
}

impl Page {
    /// A class's first page. What finds no place in its line is carried.
    pub fn fresh(pack: &Pack, class: &Id) -> Self {
        let (definitions, mut page) = (&pack.definitions, Self::default());
        if pack.rules.words {
            let class = &definitions.classes[class];
            let craft = Craft(&class.traits);
            page.lines = vec![Line::default(); class.page.len()].into();
            for (line, words) in class.page.iter().enumerate() {
                for word in words {
                    let displaced = page.put(word, line, craft, definitions);
                    Arc::make_mut(&mut page.carried).extend(displaced);
                }
            }
            Arc::make_mut(&mut page.carried).truncate(limits::CARRIED_WORDS);
            page.open_lines(1, craft, 0);
            page.refill(craft);
        }
        page
    }

    fn lines_due(level: usize, craft: Craft) -> usize {
        let by_level = LINE_LEVELS.iter().filter(|&&needed| needed <= level).count();
        (by_level + knack_total!(craft.0, Lines) as usize).min(limits::LINES)
    }

    /// Adds the lines that a level and knacks are due, and at least `more`, for a class may start with more than it
    /// is due. Returns whether there were any.
    pub fn open_lines(&mut self, level: usize, craft: Craft, more: usize) -> bool {
        let due = Self::lines_due(level, craft).max(self.lines.len() + more).min(limits::LINES);
        let grows = due > self.lines.len();
        if grows {
            Arc::make_mut(&mut self.lines).resize(due, Line::default());
        }
        grows
    }

    /// The level that brings its next line, if any does.
    pub fn next_line_at(&self, level: usize, craft: Craft, pack: &Pack) -> Option<usize> {
        let mut to_come =
            LINE_LEVELS.into_iter().filter(|&needed| needed > level && needed <= pack.rules.levels.len() + 1);
        to_come.find(|&needed| Self::lines_due(needed, craft) > self.lines.len())
    }

    pub fn refill(&mut self, craft: Craft) {
        self.ink = self.ink.saturating_add(craft.ink_a_floor()).min(craft.most_ink());
    }

    /// As the headers of a room have it.
    pub fn outfit(&mut self, outfit: &Outfit) {
        if let Some(words) = &outfit.words {
            *self = Self { ink: self.ink, carried: words.clone().into(), ..Self::default() };
        }
        if let Some(lines) = outfit.lines.or(outfit.words.as_ref().map(|_| 1)) {
            Arc::make_mut(&mut self.lines).resize(lines, Line::default());
            self.wide = self.wide.min(lines.saturating_sub(1));
        }
        self.ink = outfit.ink.unwrap_or(self.ink);
    }

    /// How many words of a kind a line has room for.
    pub fn places(&self, kind: WordKind, line: usize, craft: Craft) -> usize {
        match kind {
            WordKind::Quality => 0,
            WordKind::Verb if line == self.wide || craft.has(Knack::SecondVerbs) => 2,
            WordKind::When | WordKind::If | WordKind::How | WordKind::Shape | WordKind::Verb => 1,
        }
    }

    /// What a line has stored or buried goes when its words change.
    fn words_mut(&mut self, line: usize) -> &mut Vec<Id> {
        let line = &mut Arc::make_mut(&mut self.lines)[line];
        (line.stored, line.buried) = Default::default();
        &mut line.words
    }

    /// Puts a word in its place. Returns the one that it displaces: of two verbs, the older.
    pub fn put(&mut self, word: &Id, line: usize, craft: Craft, definitions: &Definitions) -> Option<Id> {
        let kind_of = |id: &Id| definitions.words[id].kind();
        let kind = kind_of(word);
        let (places, words) = (self.places(kind, line, craft), self.words_mut(line));
        let kinds = words.iter().map(kind_of).take_while(|other| *other <= kind);
        let (first, end) = kinds.fold((0, 0), |(first, end), other| (first + usize::from(other < kind), end + 1));
        words.insert(end, word.clone());
        (end - first >= places).then(|| words.remove(first))
    }

    /// Moves a carried word into a line. Returns the word that it displaces.
    pub fn bind(&mut self, slot: usize, line: usize, craft: Craft, definitions: &Definitions) -> Option<Id> {
        let word = Arc::make_mut(&mut self.carried).remove(slot);
        self.put(&word, line, craft, definitions)
    }

    pub fn unbind(&mut self, line: usize, place: usize) -> Id {
        self.words_mut(line).remove(place)
    }

    pub fn carry(&mut self, word: Id) {
        Arc::make_mut(&mut self.carried).push(word);
    }

    /// Moves a word to another line. The word that it displaces goes the other way, and is returned.
    pub fn shift(
        &mut self,
        (line, place): (usize, usize),
        to: usize,
        craft: Craft,
        definitions: &Definitions,
    ) -> Option<Id> {
        let word = self.unbind(line, place);
        let displaced = self.put(&word, to, craft, definitions)?;
        // Past its room, as when a knack is lost, the line keeps them all.
        let words = self.words_mut(line);
        words.push(displaced.clone());
        words.sort_by_key(|word| definitions.words[word].kind());
        Some(displaced)
    }

    pub fn swap(&mut self, one: usize, other: usize) {
        Arc::make_mut(&mut self.lines).swap(one, other);
        self.wide = [(one, other), (other, one)]
            .into_iter()
            .find(|(from, _)| *from == self.wide)
            .map_or(self.wide, |(_, to)| to);
    }

    pub fn line_mut(&mut self, line: usize) -> &mut Line {
        &mut Arc::make_mut(&mut self.lines)[line]
    }

    /// Bound, and then carried.
    pub fn words(&self) -> impl Iterator<Item = &Id> {
        self.lines.iter().flat_map(|line| &line.words).chain(&*self.carried)
    }

    /// Whether the player has anything to cut, write or bind with, or any line that fires.
    pub fn is_in_use(&self) -> bool {
        self.ink > 0 || self.words().next().is_some()
    }

    /// After an edit, without the words that are gone, and with the others back in order.
    pub fn redefine(&mut self, definitions: &Definitions) {
        Arc::make_mut(&mut self.carried).retain(|word| definitions.words.contains_key(word));
        for line in Arc::make_mut(&mut self.lines) {
            line.words.retain(|word| definitions.words.get(word).is_some_and(|word| word.kind() != WordKind::Quality));
            line.words.sort_by_key(|word| definitions.words[word].kind());
        }
    }
}
