//! What a text editor asks about a place in a file: what is wrong, what it means, what may stand there, and where it is
//! defined.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use super::Site;
use crate::{
    check::{self, Patience},
    content::{
        Choice, Diagnostics, Library, Location, Reading, Role, RoomDocument, SourceFile, Terrain, Thing, Vocabulary,
        room::{CLAUSES, HEADERS, Takes, has_rows},
    },
    language::capitalised,
    platform::files,
    presentation::{meaning_name, meaning_text, word_gist_of},
    solver::PROOF_FILE,
};

const WHEN_WORDS: &str = "room, is, are, and, not, all, at least, pressed, entered, taken, hurt, killed, spoken to, given, \
    cleared, set, you carry, after, every, turns, open, shut, lay, spawn, at, give, follows, turns hostile, turns peaceful, \
    remove, say, ask, clear, count, goal, descend, win, lose, play, play music";

/// A file with its pack, as the text editor has them.
pub(crate) struct Lookup {
    pub site: Site,
    reading: Reading,
    document: RoomDocument,
    is_room: bool,
    /// It may become a room or a shopping list, so it gets completions and no faults.
    pub is_unbegun: bool,
}

impl Lookup {
    /// `unsaved` has the text of every open file. `None` for a file that is nothing to the game.
    pub fn of(path: &Path, unsaved: &BTreeMap<PathBuf, String>, library: &Library) -> Option<Self> {
        let (site, name) = (Site::of_file(path, library), path.file_name()?.to_string_lossy());
        let mut reading = Reading::of(&site.address, library);
        let document = RoomDocument::of(&path.to_string_lossy(), unsaved.get(path)?.as_bytes());
        let is_room = !name.ends_with(".ron");
        let is_known = site.rooms_in(&reading).contains(&name.to_string()) && !site.is_lone;
        let has_a_header = document
            .headers
            .iter()
            .any(|header| HEADERS.iter().any(|(key, ..)| *key == header.key) && header.key != "name");
        let is_blank = name.ends_with(".txt")
            && document.source.text.split_whitespace().count() < 2
            && document.source.text.trim().chars().all(char::is_alphabetic);
        let is_ours = match is_room {
            true => is_known || is_blank || has_rows(&document.source) || has_a_header,
            false => ["campaign.ron", "level.ron", "tileset.ron"].contains(&&*name) || path.parent()?.ends_with("data"),
        };
        // A room that has never been saved is not on disk to be read.
        if is_room && !files::exists(path) {
            if site.is_lone {
                reading = Reading::of_shipped_data(library);
            }
            reading.sources.files.insert(site.role_of(&name), document.source.clone());
        }
        if !is_room && !files::exists(path) && path.parent()?.ends_with("data") {
            reading.sources.files.insert(Role::Data { file: name.to_string() }, document.source.clone());
        }
        let real = |path: &Path| files::real_path(path).unwrap_or_else(|_| path.into());
        for (open, text) in unsaved {
            let (name, real_path) = (open.file_name(), real(open));
            let is_it = |file: &&mut SourceFile| {
                Path::new(&*file.path).file_name() == name && real(Path::new(&*file.path)) == real_path
            };
            let file = reading.sources.files.values_mut().find(is_it);
            file.into_iter().for_each(|file| *file = SourceFile::decode(&open.to_string_lossy(), text.as_bytes()));
        }
        is_ours.then_some(Self { site, reading, document, is_room, is_unbegun: is_blank && !is_known })
    }

    /// Those of the files' text, which come at once.
    pub fn first_faults(&self) -> Diagnostics {
        self.reading.clone().compile().1
    }

    /// All that `inkdelve check` finds.
    pub fn all_faults(&self, library: &Library) -> Diagnostics {
        let proof = library.folder(&self.site.address).text(PROOF_FILE).ok().filter(|_| !self.site.is_lone);
        check::examine_with(self.reading.clone(), proof, &self.site.address, library, Patience::Brief)
            .0
            .diagnostics
            .sorted()
    }

    fn known(&self) -> Vocabulary {
        Vocabulary::of(&self.reading.sources, &self.site.folder)
    }

    fn line(&self, line: usize) -> Vec<char> {
        self.document.source.text.lines().nth(line - 1).unwrap_or_default().chars().collect()
    }

    fn glyph_at(&self, line: usize, column: usize) -> Option<char> {
        let (room, cell) = self.document.cell_at(line, column).filter(|_| self.is_room)?;
        Some(self.document.glyphs(room)?[cell])
    }

    fn word_at(&self, line: usize, column: usize) -> String {
        let (line, is_letter) = (self.line(line), |c: &&char| c.is_alphanumeric() || **c == '_');
        let (before, after) = line.split_at((column - 1).min(line.len()));
        let start = before.len() - before.iter().rev().take_while(is_letter).count();
        String::from_iter(before[start..].iter().chain(after.iter().take_while(is_letter))).to_lowercase()
    }

    /// The header that a line has, and whether a column is in its value.
    fn header_at(&self, line: usize, column: usize) -> Option<(&'static str, Takes, &'static str, bool)> {
        let text = String::from_iter(self.line(line));
        let (written, _) = text.split_once(':').filter(|_| self.is_room)?;
        let &(key, takes, about) = HEADERS.iter().find(|(key, ..)| written.trim().eq_ignore_ascii_case(key))?;
        Some((key, takes, about, column > written.chars().count() + 1))
    }

    /// Each name that the level's legends give, with what it names and where.
    fn names(&self, known: &Vocabulary) -> Vec<(String, Choice, Location)> {
        let is_of_the_level = |role: &Role| matches!(role, Role::Room { folder, .. } if *folder == self.site.folder);
        let files =
            self.reading.sources.files.iter().filter(|(role, file)| is_of_the_level(role) && file.text.contains('='));
        let mut names = Vec::new();
        for document in files.map(|(_, file)| RoomDocument::of(&file.path, file.text.as_bytes())) {
            for (meaning, at) in
                document.legend_entries().filter_map(|(_, text, at)| Some((known.meaning(text).ok()?, at)))
            {
                let own = meaning.things().filter_map(|thing| thing.setting()?.mark.name.as_ref());
                names.extend(
                    own.map(|name| (name.to_string(), meaning.clone(), document.source.at(at.line, at.column))),
                );
            }
        }
        names
    }

    /// Lines and columns count characters from 1.
    pub fn hover(&self, line: usize, column: usize) -> Option<String> {
        let (known, word) = (self.known(), self.word_at(line, column));
        let describe = |meaning: &Choice| {
            format!("{}\n\n{}", capitalised(&meaning_name(meaning, &known)), meaning_text(meaning, &known))
        };
        if let Some(glyph) = self.glyph_at(line, column) {
            return self
                .document
                .legend(&known)
                .look_up(glyph, &known.definitions)
                .map(|(_, meaning)| describe(meaning));
        }
        let header = self.header_at(line, column);
        let of_words = || word_gist_of(&word, &known.definitions);
        match header {
            Some((key, _, about, false)) => Some(format!("{key}\n\n{about}")),
            Some((_, Takes::Words, ..)) => of_words(),
            Some((_, Takes::Text | Takes::Tags | Takes::OneOf(_), ..)) => None,
            None if self.is_room => None,
            _ => {
                let named =
                    self.names(&known).into_iter().find(|(name, ..)| *name == word).map(|(_, meaning, _)| meaning);
                named.or_else(|| known.meaning(&word).ok()).as_ref().map(describe).or_else(of_words)
            }
        }
    }

    /// Each with a few words about it.
    pub fn completions(&self, line: usize, column: usize) -> Vec<(String, String)> {
        let known = self.known();
        let plain = |words: &[&str]| Vec::from_iter(words.iter().map(|word| (word.to_string(), String::new())));
        let things = |is_wanted: fn(&Thing) -> bool| {
            let wanted = known.things().into_iter().filter(|(_, thing)| is_wanted(thing));
            Vec::from_iter(wanted.map(|(id, thing)| (id.to_string(), meaning_text(&Choice::certain(thing), &known))))
        };
        let words = || Vec::from_iter(known.definitions.words.keys().map(|id| (id.to_string(), "a word".to_owned())));
        let names = || {
            Vec::from_iter(
                self.names(&known).into_iter().map(|(name, meaning, _)| (name, meaning_name(&meaning, &known))),
            )
        };
        let first_row =
            (1..line).find(|&above| (1..=self.line(above).len()).any(|at| self.glyph_at(above, at).is_some()));
        match self.header_at(line, column).filter(|(.., is_in_value)| *is_in_value) {
            _ if !self.is_room => {
                [things(|thing| !matches!(thing, Thing::Start | Thing::Terrain(Terrain::Wall))), words()].concat()
            }
            None if first_row.is_some() => Vec::new(),
            None => HEADERS.iter().map(|(key, _, about)| (format!("{key}: "), about.to_string())).collect(),
            Some((_, Takes::Text, ..)) => Vec::new(),
            Some((_, Takes::OneOf(choices), ..)) => plain(choices),
            Some((_, Takes::Items, ..)) => things(|thing| matches!(thing, Thing::Item(_))),
            Some((_, Takes::Words, ..)) => words(),
            Some((_, Takes::Tags, ..)) => {
                plain(&Vec::from_iter(std::collections::BTreeSet::from_iter(known.tags.iter().map(String::as_str))))
            }
            Some((key, ..)) if crate::content::room::TRIGGERS.contains(&key) => {
                [names(), plain(&Vec::from_iter(WHEN_WORDS.split(", "))), things(|_| true)].concat()
            }
            Some(_) => [things(|_| true), plain(&CLAUSES), names()].concat(),
        }
    }

    /// It may be in a file that is built in.
    pub fn definition(&self, line: usize, column: usize) -> Option<Location> {
        let (known, word) = (self.known(), self.word_at(line, column));
        let data = || {
            self.reading
                .sources
                .files
                .iter()
                .rev()
                .filter(|(role, _)| !matches!(role, Role::Room { .. }))
                .map(|(_, file)| file)
        };
        // Where a key stands that a colon and one of these follow.
        let entry = |file: &SourceFile, key: &str, opening: &[char]| {
            file.uncommented_lines().find_map(|(number, line)| {
                let (before, after) = line.split_once(key)?;
                after
                    .trim_start()
                    .strip_prefix(':')?
                    .trim_start()
                    .starts_with(opening)
                    .then(|| file.at(number, before.chars().count() + 1))
            })
        };
        if let Some(glyph) = self.glyph_at(line, column) {
            let glyph = self.document.legend(&known).look_up(glyph, &known.definitions)?.0;
            let own = self.document.legend_entries().find(|(own, ..)| *own == glyph);
            let own = own.map(|(.., at)| self.document.source.at(at.line, at.column));
            return own.or_else(|| data().find_map(|file| entry(file, &format!("'{glyph}'"), &['"'])));
        }
        let named = self.names(&known).into_iter().find(|(name, ..)| *name == word).map(|(.., at)| at);
        let is_a_word = self.header_at(line, column).is_some_and(|(_, takes, ..)| takes == Takes::Words);
        let origin = known.definitions.origins.get(&*word).filter(|_| !is_a_word);
        let mut files = origin.into_iter().chain(data());
        named.or_else(|| files.find_map(|file| entry(file, &format!("\"{word}\""), &['(', '{'])))
    }
}
