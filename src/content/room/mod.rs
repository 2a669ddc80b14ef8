//! Room files: from text to [`RoomTemplate`]s, and from a finished room back to text.

mod cells;
mod conditions;
mod deeds;
mod document;
mod header;
pub(super) mod label;
mod legend;
mod manual;
mod outline;
mod pasted;
pub(super) mod script;
pub(super) mod snapshot;
mod template;
pub(super) mod terrain;
pub(super) mod things;
mod when;
mod writer;

use std::{path::Path, sync::Arc};

pub(crate) use document::{Legend, RoomDocument};
pub(crate) use legend::CLAUSES;
pub(super) use legend::{check_glyph, parse_choice};
pub(crate) use manual::{HEADERS, TRIGGERS, Takes};
pub(crate) use template::{Outfit, Pick, RoomFile, RoomTemplate, Variation};
pub(crate) use writer::to_text;

use super::{
    Circumstance, Definitions, Diagnostic, Diagnostics, Fact, Reaction, SourceFile, Tables, limits, printable,
};

/// The rooms in one file, usually one. Where there is an error, some or all are missing.
pub(crate) fn parse(
    file_name: &str,
    source: &SourceFile,
    definitions: &Definitions,
    tables: &Tables,
) -> (Vec<RoomTemplate>, Diagnostics) {
    if let Some(fault) = foreign_map(file_name, source).or_else(|| source.encoding_fault()) {
        return (Vec::new(), fault.into());
    }
    let mut faults = Diagnostics::default();
    let outline = outline::Outline::of(source, &mut faults);
    if let Some((key, _)) = outline.headers.get(limits::HEADERS) {
        let fault = key
            .locate(source)
            .error("too-large", format!("this file is over the limit of {} headers", limits::HEADERS));
        return (Vec::new(), fault.help("put several entries on one `legend` line").into());
    }
    let headers = header::Headers::parse(&outline.headers, source, definitions, tables, &mut faults);
    let stem = Path::new(file_name).file_stem().unwrap_or_default().to_string_lossy();
    let name = headers.name.as_deref().or(outline.title.map(|title| title.text)).unwrap_or(&stem);
    let name = printable(&name.chars().take(limits::NAME_CHARS).collect::<String>());

    let placement = Arc::new(headers.placement.clone());
    let mut rooms = Vec::new();
    for (number, rows) in (1..).zip(&outline.grids) {
        let Some((cells, variation)) = cells::read(rows, &headers, source, definitions, &mut faults) else { continue };
        let numbered = |text: &str| if outline.grids.len() > 1 { format!("{text} {number}") } else { text.to_owned() };
        let in_this_room = |reaction: &Reaction| {
            let mut reaction = reaction.clone();
            let others = reaction.needs.iter_mut().filter_map(|need| match &mut need.state {
                Circumstance::Happened(fact) => Some(fact),
                _ => None,
            });
            for fact in reaction.facts.iter_mut().chain(others) {
                if let Fact::RoomEntered(room) | Fact::RoomCleared(room) = fact {
                    *room = numbered(file_name).into();
                }
            }
            reaction
        };
        // What does not depend on the room is said once for the whole file.
        let is_its_own =
            |group: &&[Reaction]| number == 1 || group[0].facts.iter().any(|fact| fact.subject().is_none());
        let with_their_answers = headers.reactions.chunk_by(|_, next| next.is_answer());
        rooms.push(RoomTemplate {
            reactions: with_their_answers.filter(is_its_own).flatten().map(in_this_room).collect(),
            solution: if number == 1 { headers.solution.clone() } else { Vec::new() },
            name: numbered(&name),
            signs: cells::signs(&cells, &variation, &headers, &mut faults),
            outfit: headers.outfit.clone(),
            cells,
            variation,
            placement: placement.clone(),
            allowed: headers.allowed.iter().copied().collect(),
            origin: RoomFile {
                source: source.clone(),
                file: file_name.into(),
                key: numbered(file_name),
                stem: numbered(&stem),
                row_starts: rows.iter().map(|row| (row.line, row.column)).collect(),
            },
        });
    }
    let mut kept = Diagnostics::default();
    kept.extend(faults.into_iter().filter(|fault| fault.is_error() || !headers.allowed.contains(&fault.code)));
    (rooms, kept)
}

pub(crate) fn foreign_map(file_name: &str, source: &SourceFile) -> Option<Diagnostic> {
    let (ending, text) = (file_name.rsplit('.').next()?.to_lowercase(), source.text.trim_start());
    let tool = match &*ending {
        "ldtk" | "ldtkl" => "LDtk",
        "tmx" | "tmj" | "tsx" => "Tiled",
        _ if text.starts_with(['<', '{']) && text.contains("tiledversion") => "Tiled",
        "json" | "xml" if text.starts_with(['<', '{']) => "another program",
        _ => return None,
    };
    let fault = source.at(1, 1).error("not-a-room", format!("this file was saved by {tool}, and is no room"));
    Some(fault.help("a room is a grid of characters in a .txt file; `inkdelve new` writes some to begin with"))
}

/// Whether a file is a drawing, and not prose. Prose has spaces in most of its lines.
pub(crate) fn has_rows(source: &SourceFile) -> bool {
    let outline = outline::Outline::of(source, &mut Diagnostics::default());
    let rows = outline.grids.concat();
    let is_even = rows.iter().all(|row| row.width() == rows[0].width() && !row.text.contains(char::is_whitespace));
    let is_walled = 2 * rows.iter().filter(|row| row.looks_like_a_row()).count() > rows.len();
    let has_ground = rows.iter().any(|row| row.text.contains(['@', '>', '-', '#']));
    is_walled || (is_even && has_ground)
}
