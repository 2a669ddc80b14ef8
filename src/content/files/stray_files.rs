//! Files that lie beside a pack's and are no part of it: notes, backups and what merges leave.

use crate::content::{Place, room};

const NOTES: [&str; 11] = [
    "readme",
    "read me",
    "read_me",
    "notes",
    "todo",
    "license",
    "licence",
    "copying",
    "credits",
    "authors",
    "changelog",
];
const BACKUP_ENDINGS: [&str; 8] = [".orig", ".bak", ".old", ".backup", ".mine", ".rej", "_backup", "_bak"];
/// Each is followed by a number, a date or a name.
const MERGE_MARKS: [&str; 10] = [
    "_backup_",
    "_base_",
    "_local_",
    "_remote_",
    ".backup.",
    ".base.",
    ".local.",
    ".remote.",
    ".sync-conflict-",
    " (conflict",
];

/// Why a file is no content, given all the names beside it. The name alone never decides, for a
/// room may well be called `notes`.
pub(in crate::content) fn what_it_is(name: &str, beside: &[String], place: &Place) -> Option<String> {
    let (stem, extension) = name.rsplit_once('.')?;
    let stem = stem.to_lowercase();
    if NOTES.contains(&&*stem) && extension.eq_ignore_ascii_case("txt") {
        return place.text(name).is_ok_and(|file| !room::has_rows(&file)).then(|| "a note".into());
    }
    let ended = BACKUP_ENDINGS.iter().filter_map(|ending| stem.strip_suffix(ending));
    let marked =
        MERGE_MARKS.iter().filter_map(|mark| stem.split_once(mark)).filter(|(_, rest)| rest.contains(char::is_numeric));
    let synced = stem.split_once(" (").filter(|(_, rest)| rest.contains("conflicted copy"));
    let mut originals = ended.chain(marked.chain(synced).map(|(original, _)| original));
    let original = originals.find_map(|original| {
        let original = format!("{original}.{}", extension.to_lowercase());
        beside.iter().find(|other| other.to_lowercase() == original)
    })?;
    Some(format!("a copy of {original}"))
}
