use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::content::{Diagnostic, Location};

/// The text of every file that a pack is made from.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Sources {
    /// The pack's name where no file gives one.
    pub name: String,
    /// How many of its campaign's hardships are in force.
    pub hardships: usize,
    pub files: BTreeMap<Role, SourceFile>,
}

/// What a file is to its pack. Unlike its path, this stays the same when the pack moves.
/// Saves store these names.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Role {
    ShippedData { file: String },
    Data { file: String },
    Campaign,
    Level { folder: String },
    Room { folder: String, file: String },
}

impl Role {
    /// The folder of a pack that is one level or one room.
    pub const ONLY_FOLDER: &str = ".";

    pub fn folder(&self) -> Option<&str> {
        match self {
            Self::Level { folder } | Self::Room { folder, .. } => Some(folder),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SourceFile {
    /// As the author would write it, for messages.
    pub path: Arc<str>,
    pub text: Arc<str>,
}

impl SourceFile {
    pub fn decode(path: &str, bytes: &[u8]) -> Self {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        Self { path: path.into(), text: text.replace("\r\n", "\n").replace('\r', "\n").into() }
    }

    /// Lines and columns count characters from 1.
    pub fn at(&self, line: usize, column: usize) -> Location {
        Location { file: self.clone(), line, column }
    }

    /// Each line with its number, cut off where a comment starts.
    pub fn uncommented_lines(&self) -> impl Iterator<Item = (usize, &str)> {
        (1..).zip(self.text.lines().map(|line| line.split_once("//").map_or(line, |(code, _)| code)))
    }

    /// Where the last of `words` stands, each being looked for after the one before.
    /// Parsed RON keeps no positions, so faults in its meaning are placed this way.
    pub fn find(&self, words: &[&str]) -> Location {
        let mut found = self.at(1, 1);
        let mut words = words.iter().peekable();
        for (number, line) in self.uncommented_lines() {
            let mut from = 0;
            while let Some(word) = words.peek() {
                let Some(offset) = line[from..].find(**word) else { break };
                found = self.at(number, line[..from + offset].chars().count() + 1);
                from += offset + word.len();
                words.next();
            }
        }
        found
    }

    /// An error if something other than a comment did not survive decoding.
    pub fn encoding_fault(&self) -> Option<Diagnostic> {
        let (line, column) = self.uncommented_lines().find_map(|(number, line)| {
            let column = line.chars().position(|c| matches!(c, '\0' | char::REPLACEMENT_CHARACTER))?;
            Some((number, column + 1))
        })?;
        let fault = self.at(line, column).error("encoding", "this file is not UTF-8 text");
        Some(fault.help("save it as plain text, with the encoding UTF-8"))
    }
}

/// Text from a file, with nothing left in it that a terminal or a text layout would obey.
pub(crate) fn printable(text: &str) -> String {
    let shown = |c: char| match c {
        '\t' | '\n' => ' ',
        '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(shown).collect()
}
