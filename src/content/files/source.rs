use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::content::{Diagnostic, Location, Variant};

/// The text of every file that a pack is made from.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Sources {
    /// The pack's name where no file gives one.
    pub name: String,
    pub variant: Variant,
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

    /// From the folder of its pack, or of the shipped assets.
    pub fn path(&self) -> String {
        let path = match self {
            Self::ShippedData { file } | Self::Data { file } => format!("data/{file}"),
            Self::Campaign => "campaign.ron".into(),
            Self::Level { folder } => format!("{folder}/level.ron"),
            Self::Room { folder, file } => format!("{folder}/{file}"),
        };
        path.trim_start_matches("./").into()
    }

    pub fn folder(&self) -> Option<&str> {
        match self {
            Self::Level { folder } | Self::Room { folder, .. } => Some(folder),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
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
        (1..).zip(self.text.lines().map(|line| &line[..comment_in(line).unwrap_or(line.len())]))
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

/// Where a comment begins. Two slashes within quotes or in a web address begin none.
pub(in crate::content) fn comment_in(line: &str) -> Option<usize> {
    let is_header = |before: &str| before.trim_start().starts_with(char::is_alphabetic) && before.contains(':');
    line.match_indices("//").map(|(at, _)| at).take(16).find(|&at| {
        let (before, after) = line.split_at(at);
        let is_address =
            before.strip_suffix(':').is_some_and(|rest| is_header(rest) && rest.ends_with(char::is_alphabetic));
        let is_quoted =
            is_header(before) && before.matches('"').count() % 2 == 1 && after.contains('"') && is_speech(before);
        !is_address && !is_quoted
    })
}

/// In a legend, a quote is a glyph.
fn is_speech(header: &str) -> bool {
    !header.trim_start().to_lowercase().starts_with("legend")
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
