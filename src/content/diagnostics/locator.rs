//! Places and mends for many faults in one file, at a cost that does not grow with their product.

use std::collections::BTreeMap;

use crate::content::{Diagnostic, Location, SourceFile, did_you_mean};

/// Each compares a word with every known one, and nobody reads more.
const MOST_SUGGESTIONS: usize = 100;

type Places = BTreeMap<String, Vec<(usize, usize)>>;

#[derive(Default)]
pub(crate) struct Locator {
    /// By path: the lines and columns of each quoted word.
    files: BTreeMap<String, Places>,
    suggestions: usize,
}

impl Locator {
    /// Where the last of some quoted words stands, each being looked for after the one before.
    pub fn find(&mut self, file: &SourceFile, words: &[&str]) -> Location {
        let places = self.files.entry(file.path.to_string()).or_insert_with(|| quoted_words(file));
        let mut found = None;
        for word in words {
            let all = places.get(*word).map_or(&[][..], Vec::as_slice);
            let Some(&next) = all.get(all.partition_point(|&place| Some(place) <= found)) else { break };
            found = Some(next);
        }
        let (line, column) = found.unwrap_or((1, 1));
        file.at(line, column)
    }

    pub fn suggest<'a>(&mut self, word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
        self.suggestions += 1;
        (self.suggestions <= MOST_SUGGESTIONS).then(|| did_you_mean(word, known))
    }

    /// An error for the last of the words, an id that is not among the known ones.
    pub fn unknown<'a>(
        &mut self,
        file: &SourceFile,
        words: &[&str],
        kind: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Diagnostic {
        let id = words.last().copied().unwrap_or_default();
        let fault = self.find(file, words).error("unknown-id", format!("there is no {kind} `{id}`"));
        fault.help(self.suggest(id, known).unwrap_or_else(|| "define it, or name another".into()))
    }
}

fn quoted_words(file: &SourceFile) -> Places {
    let mut places = Places::new();
    for (line, text) in file.uncommented_lines() {
        let mut column = 0;
        // What lies between two strings is listed too, and is never asked for.
        for part in text.split('"') {
            if column > 0 {
                places.entry(part.into()).or_default().push((line, column));
            }
            column += part.chars().count() + 1;
        }
    }
    places
}
