//! From rows of glyphs to cells and what they can become.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Pick, Variation,
    header::{Headers, look_up},
    legend::WORD_PROCESSOR,
    outline::{Span, commonest_width},
};
use crate::{
    content::{Choice, Definitions, Diagnostic, Diagnostics, Location, SourceFile, Terrain, limits, plural},
    grid::{Grid, Point},
};

/// The glyphs of one room, numbered as they are met.
struct Glyphs<'a> {
    headers: &'a Headers,
    definitions: &'a Definitions,
    numbers: BTreeMap<char, usize>,
    meanings: Vec<Choice>,
}

impl Glyphs<'_> {
    fn number(&mut self, glyph: char) -> Option<usize> {
        if let Some(&number) = self.numbers.get(&glyph) {
            return Some(number);
        }
        let (written, meaning) = look_up(&self.headers.legend, glyph, self.definitions)?;
        let number = *self.numbers.entry(written).or_insert_with(|| {
            self.meanings.push(meaning.clone());
            self.meanings.len() - 1
        });
        self.numbers.insert(glyph, number);
        Some(number)
    }

    fn is_start(&self, number: usize) -> bool {
        self.meanings[number].is_start()
    }
}

pub(super) fn read(
    rows: &[Span],
    headers: &Headers,
    source: &SourceFile,
    definitions: &Definitions,
    faults: &mut Diagnostics,
) -> Option<(Grid<usize>, Variation)> {
    faults.note(check_size(rows, source))?;
    // Editors trim spaces from the ends of lines, so where those are cells, short rows get them back.
    let is_padded = headers.legend.contains_key(&' ');
    let width =
        if is_padded { rows.iter().map(|row| row.width()).max() } else { commonest_width(rows.iter().copied()) }?;
    let mut glyphs = Glyphs { headers, definitions, numbers: BTreeMap::new(), meanings: Vec::new() };
    let mut starts = Vec::new();
    let mut numbered = Vec::new();
    for row in rows {
        let mut numbers = Vec::with_capacity(width);
        let (mut is_width_explained, padding) = (is_padded, if is_padded { width - row.width() } else { 0 });
        let mut blamed = Vec::new();
        let mut slips = Vec::new();
        for (column, glyph) in (row.column..).zip(row.text.chars().chain(std::iter::repeat_n(' ', padding))) {
            match glyphs.number(glyph) {
                Some(number) => {
                    if glyphs.is_start(number) {
                        starts.push((number, source.at(row.line, column)));
                    }
                    numbers.push(number);
                }
                // One bad glyph is one mistake, however often the row has it.
                None if blamed.contains(&glyph) => {}
                None => {
                    blamed.push(glyph);
                    is_width_explained |= glyph.is_whitespace() || WORD_PROCESSOR.contains(glyph);
                    slips.push(glyph_fault(glyph, source.at(row.line, column)));
                }
            }
        }
        let reads_as_words = slips.len() > 2 && !row.looks_like_a_row();
        let as_words =
            |slip: Diagnostic| slip.help("if this line is a title, put `name:` before it; if it is a note, `//`");
        faults.extend(slips.into_iter().map(|slip| if reads_as_words { as_words(slip) } else { slip }));
        if row.width() != width && !is_width_explained {
            faults.push(ragged(*row, width, source));
        }
        numbered.push((numbers.len() == width).then_some(numbers));
    }
    check_starts(&starts, &mut glyphs, faults);
    let cells = Grid::from_rows(numbered.into_iter().collect::<Option<_>>()?)?;
    let picks = picks(&cells, &mut glyphs, faults);
    let swaps = headers.swaps.iter().filter_map(|(groups, at)| faults.note(swap(groups, at, &mut glyphs))).collect();
    let variation = Variation {
        meanings: glyphs.meanings,
        picks,
        swaps,
        mirror_horizontal: headers.mirror_horizontal,
        mirror_vertical: headers.mirror_vertical,
        turns: headers.turns.unwrap_or(1),
    };
    Some((cells, variation))
}

/// The `sign` headers go to the sign cells in reading order.
pub(super) fn signs(
    cells: &Grid<usize>,
    variation: &Variation,
    headers: &Headers,
    faults: &mut Diagnostics,
) -> BTreeMap<Point, String> {
    let is_sign = |&at: &Point| variation.meanings[cells[at]].things().any(|thing| thing.ground() == Terrain::Sign);
    let words = headers.signs.iter().map(|(words, _)| words.clone());
    let signs: BTreeMap<_, _> = words.zip(cells.points().filter(is_sign)).map(|(words, at)| (at, words)).collect();
    if let Some((_, at)) = headers.signs.get(signs.len()) {
        faults.push(at.clone().error("bad-header", "the grid has no sign for these words").help("put an `S` in it"));
    }
    signs
}

fn check_size(rows: &[Span], source: &SourceFile) -> Result<(), Diagnostic> {
    let most = limits::ROOM_SIDE;
    let too_wide = rows.iter().find(|row| row.width() > most).map(|row| source.at(row.line, row.column + most));
    if let Some(at) = too_wide.or_else(|| rows.get(most).map(|row| row.locate(source))) {
        let fault = at.error("too-large", format!("this room is over the limit of {most}×{most} cells"));
        return Err(fault.help("split it into rooms that meet at their edges"));
    }
    if rows.iter().all(|row| row.text.is_empty()) {
        return Err(rows[0]
            .locate(source)
            .error("no-rows", "this room's rows are empty")
            .help("put `p` and `-` between the quotes"));
    }
    Ok(())
}

fn ragged(row: Span, width: usize, source: &SourceFile) -> Diagnostic {
    let length = row.width();
    let mend = if length < width { "add" } else { "remove" };
    (source.at(row.line, row.column + length.min(width)))
        .error("ragged-row", format!("this row is {} wide, and the others are {width}", plural(length, "cell")))
        .help(format!("{mend} {}", plural(length.abs_diff(width), "cell")))
}

fn glyph_fault(glyph: char, at: Location) -> Diagnostic {
    match glyph {
        '\t' => at.error("space-in-row", "there is a tab inside this row").help("remove it; floor is `-`"),
        _ if glyph.is_whitespace() => at
            .error("space-in-row", "there is a space inside this row")
            .help("write `-` for floor, `legend: space = floor` above the grid, or `//` before a comment"),
        _ if WORD_PROCESSOR.contains(glyph) => {
            let typed = if glyph == '…' { "`...`" } else { "`--` or `---`" };
            (at.error("word-processor", format!("`{glyph}` was put in by a word processor, for {typed}")))
                .help("type the floor again, in a plain text editor")
        }
        _ => {
            let code_point =
                if glyph.is_ascii_graphic() { String::new() } else { format!(" (U+{:04X})", u32::from(glyph)) };
            let mend = match super::check_glyph(glyph) {
                Ok(()) => {
                    format!("use `p` for wall or `-` for floor, or define it above the grid: `legend: {glyph} = orc`")
                }
                Err(_) => "remove it; a comment starts with `//`".into(),
            };
            at.error("unknown-glyph", format!("`{glyph}`{code_point} is not in the legend")).help(mend)
        }
    }
}

fn check_starts(starts: &[(usize, Location)], glyphs: &mut Glyphs, faults: &mut Diagnostics) {
    let Some(((first_glyph, first), others)) = starts.split_first() else { return };
    let headers = glyphs.headers;
    let is_picked = headers.picks.iter().any(|pick| pick.count <= 1 && glyphs.number(pick.glyph) == Some(*first_glyph));
    for (_, at) in others.iter().filter(|(glyph, _)| !(is_picked && glyph == first_glyph)) {
        let cause = format!("this is a second start; the first is at line {}, column {}", first.line, first.column);
        faults.push(at.clone().error("two-starts", cause).help("remove one, or let chance choose with `pick: 1 of @`"));
    }
}

fn picks(cells: &Grid<usize>, glyphs: &mut Glyphs, faults: &mut Diagnostics) -> Vec<Pick> {
    let mut picks: Vec<Pick> = Vec::new();
    for header in &glyphs.headers.picks {
        let fault = |cause: String, mend: &str| header.at.clone().error("bad-header", cause).help(mend);
        let glyph = glyphs.number(header.glyph);
        if picks.iter().any(|earlier| Some(earlier.glyph) == glyph) {
            faults.push(fault(format!("`{}` is picked from twice", header.glyph), "remove one of the two lines"));
            continue;
        }
        let marked = cells.values().iter().filter(|&&cell| Some(cell) == glyph).count();
        match glyph.filter(|_| marked >= header.count.max(1)) {
            Some(glyph) => {
                glyphs.meanings.push(header.otherwise.clone());
                picks.push(Pick { glyph, count: header.count, otherwise: glyphs.meanings.len() - 1 });
            }
            None => {
                let cause = format!(
                    "the grid has {} with `{}`, too few to pick {}",
                    plural(marked, "cell"),
                    header.glyph,
                    header.count
                );
                faults.push(fault(cause, "mark more cells, or pick fewer"));
            }
        }
    }
    picks
}

fn swap(groups: &[Vec<char>], at: &Location, glyphs: &mut Glyphs) -> Result<Vec<Vec<usize>>, Diagnostic> {
    let fault = |cause: String, mend: &str| at.clone().error("bad-header", cause).help(mend);
    let mut used = BTreeSet::new();
    let mut number = |&glyph: &char| match glyphs.number(glyph) {
        None => Err(fault(format!("`{glyph}` is not in the legend"), "define it in a `legend` line")),
        Some(number) if glyphs.is_start(number) => {
            Err(fault("the start cannot swap".into(), "draw several `@` and write `pick: 1 of @`"))
        }
        Some(number) if !used.insert(number) => {
            Err(fault(format!("`{glyph}` is in this swap twice"), "name each glyph once"))
        }
        Some(number) => Ok(number),
    };
    groups.iter().map(|group| group.iter().map(&mut number).collect()).collect()
}
