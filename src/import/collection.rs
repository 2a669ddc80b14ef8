//! A collection's file: its boards, and whose each line of text between them is.

use std::collections::BTreeMap;

use super::board::{WALL, Warehouse, is_cell, is_floor, rows_in};
use crate::content::{Diagnostic, Location, SourceFile, limits, printable};

const KEYS: [&str; 12] = [
    "title",
    "author",
    "collection",
    "set",
    "copyright",
    "date",
    "email",
    "homepage",
    "url",
    "comment",
    "comment-end",
    "solution",
];

pub(crate) struct Collection {
    pub(super) name: String,
    pub(super) author: Option<String>,
    pub(super) copyright: Option<String>,
    /// All that is said before the first puzzle.
    pub(super) notes: Vec<String>,
    pub(super) puzzles: Vec<Puzzle>,
}

pub(super) struct Puzzle {
    pub title: Option<String>,
    pub author: Option<String>,
    pub board: Warehouse,
}

/// A line of text, less the `;` of a comment.
#[derive(Clone, Copy)]
struct Caption<'a> {
    words: &'a str,
    /// Whether it can be a title: it is no solution, and lies in no block of comments.
    is_plain: bool,
}

impl<'a> Caption<'a> {
    fn can_be_a_title(self) -> bool {
        self.is_plain && self.words.contains(char::is_alphanumeric)
    }

    fn keyed(self) -> Option<(&'static str, &'a str)> {
        let (key, value) = self.words.split_once(':')?;
        Some((KEYS.into_iter().find(|known| key.trim().eq_ignore_ascii_case(known))?, value.trim()))
    }
}

/// The first value of each key.
fn keys_in<'a>(remarks: &[Caption<'a>]) -> BTreeMap<&'static str, &'a str> {
    remarks.iter().rev().filter_map(|remark| remark.keyed()).filter(|(_, value)| !value.is_empty()).collect()
}

fn remarks<'a>(lines: &[(usize, &'a str)], follows_a_board: bool) -> Vec<Caption<'a>> {
    let mut is_comment = false;
    let remark = |&(_, line): &(usize, &'a str)| {
        let is_moves = follows_a_board
            && line.contains(char::is_alphabetic)
            && line.trim().chars().all(|c| "udlrUDLR()[]*".contains(c) || c.is_ascii_digit());
        let remark = Caption { words: line.trim().trim_start_matches(';').trim(), is_plain: false };
        let ends = |(key, value): (&str, &str)| key != "comment" || !value.is_empty();
        is_comment = remark.keyed().map_or(is_comment, |keyed| !ends(keyed));
        Caption { is_plain: !is_moves && !is_comment && remark.keyed().is_none(), ..remark }
    };
    lines.iter().map(remark).collect()
}

impl Collection {
    pub fn count(&self) -> usize {
        self.puzzles.len()
    }

    /// `stem` names it, unless it names itself.
    pub fn read(file: &SourceFile, stem: &str) -> Result<Self, Diagnostic> {
        let lines =
            Vec::from_iter((1..).zip(file.text.lines()).filter(|(_, line)| !line.trim_start().starts_with("::")));
        if let Some(&(number, line)) = lines.iter().find(|(_, line)| line.contains(['\0', char::REPLACEMENT_CHARACTER]))
        {
            let column = line.chars().position(|c| matches!(c, '\0' | char::REPLACEMENT_CHARACTER)).unwrap_or_default();
            let fault = file.at(number, column + 1).error("encoding", "this file is not UTF-8 text");
            return Err(fault.help("save it as plain text, with the encoding UTF-8"));
        }
        let (boards, mut gaps) = split(&lines, file)?;
        if boards.is_empty() {
            let fault = Location::whole(&file.path).error("bad-puzzle", "this file has no Sokoban puzzle in it");
            return Err(
                fault.help("a puzzle is drawn with `#` for walls, `@` for the player, `$` for boxes and `.` for goals")
            );
        }
        let leads = leads_of(&mut gaps);
        let notes = [&gaps[0][..], &leads[0][..]].concat();
        let puzzle = |((board, lead), after): ((Warehouse, Vec<Caption>), &Vec<Caption>)| {
            let (keys, line) = (keys_in(&[&lead[..], after].concat()), lead.iter().rfind(|it| it.can_be_a_title()));
            let title = keys.get("title").copied().or(line.map(|it| it.words)).map(printable);
            Puzzle { title, author: keys.get("author").copied().map(printable), board }
        };
        let puzzles = Vec::from_iter(boards.into_iter().zip(leads).zip(&gaps[1..]).map(puzzle));
        // What looked like the first title may have been the last of the notes.
        let is_own = |it: &&Caption| it.keyed().is_some() || puzzles[0].title.as_deref() == Some(it.words);
        let notes = gaps[0].iter().chain(notes[gaps[0].len()..].iter().filter(|it| !is_own(it)));
        let keys = keys_in(&gaps[0]);
        let value = |key: &str| keys.get(key).copied().map(printable);
        let by_all = puzzles[0].author.clone().filter(|_| puzzles.iter().all(|it| it.author == puzzles[0].author));
        Ok(Self {
            name: ["collection", "set", "title"].into_iter().find_map(value).unwrap_or_else(|| printable(stem)),
            author: value("author").or(by_all),
            copyright: value("copyright"),
            notes: notes.map(|it| printable(it.words)).collect(),
            puzzles,
        })
    }
}

/// Takes out of the gaps what belongs to the board below each. Files differ in which side that is written on.
fn leads_of<'a>(gaps: &mut [Vec<Caption<'a>>]) -> Vec<Vec<Caption<'a>>> {
    let boards = gaps.len() - 1;
    let is_blank = |it: &Caption| it.words.is_empty();
    let has_keys = |gap: &[Caption]| ["title", "author"].iter().any(|key| keys_in(gap).contains_key(key));
    let is_under = |gap: &[Caption]| gap.first().is_some_and(|it| it.can_be_a_title()) && gap[1..].iter().all(is_blank);
    if gaps[1..].iter().all(|gap| is_under(gap)) && gaps[1..boards].iter().all(|gap| gap.len() > 1) && boards > 1 {
        return gaps[1..].iter_mut().map(std::mem::take).collect();
    }
    // Where its last paragraph begins, and whether that touches the board below.
    let last_paragraph = |gap: &[Caption]| {
        let end = gap.iter().rposition(|it| !is_blank(it)).map_or(0, |last| last + 1);
        (gap[..end].iter().rposition(is_blank).map_or(0, |blank| blank + 1), end == gap.len())
    };
    let is_above = |gap: &[Caption]| matches!(last_paragraph(gap), (start @ 1.., true) if has_keys(&gap[start..]));
    let titled = |gap: &[Caption]| keys_in(&gap[last_paragraph(gap).0..]).contains_key("title");
    let keys_lead = gaps[1..boards].iter().any(|gap| is_above(gap))
        || (gaps[..boards].iter().all(|gap| titled(gap)) && !keys_in(&gaps[boards]).contains_key("title"));
    let lead = |(place, gap): (usize, &mut Vec<Caption<'a>>)| {
        let (start, touches) = last_paragraph(gap);
        let is_the_head =
            place == 0 && ["collection", "set", "copyright"].iter().any(|key| keys_in(&gap[start..]).contains_key(key));
        let keyed = gap
            .iter()
            .rposition(|it| it.keyed().is_some_and(|(key, _)| key == "title"))
            .filter(|&at| keys_lead && at >= start);
        let is_whole = if place == 0 {
            keys_lead && !is_the_head && (boards > 1 || start > 0)
        } else {
            start > 0 && (touches || keyed.is_some())
        };
        // As in `Date created: 2001`, right under a board.
        let is_a_note = |it: Caption| place > 0 && start == 0 && !touches && it.words.contains(": ");
        let last = gap.iter().rposition(|it| it.words.contains(char::is_alphanumeric));
        let plain = last.filter(|&last| gap[last].is_plain && !is_a_note(gap[last]));
        gap.split_off(if is_whole { start } else { keyed.or(plain).unwrap_or(gap.len()) })
    };
    gaps[..boards].iter_mut().enumerate().map(lead).collect()
}

/// The boards, and the text before, between and after them.
fn split<'a>(
    lines: &[(usize, &'a str)],
    file: &SourceFile,
) -> Result<(Vec<Warehouse>, Vec<Vec<Caption<'a>>>), Diagnostic> {
    let drawn = |line: &'a str| line.split(';').next().unwrap_or_default();
    let is_drawing = |line: &'a str| rows_in(drawn(line)).is_some();
    let has_wall = |(_, line): &(usize, &'a str)| drawn(line).contains(WALL);
    let (mut boards, mut gaps, mut text_from, mut next) = (Vec::new(), Vec::new(), 0, 0);
    for run in lines.chunk_by(|a, b| is_drawing(a.1) && is_drawing(b.1)) {
        let start = next;
        next += run.len();
        // A title of digits or a rule of dashes may touch a board.
        let walled = run.iter().position(has_wall).zip(run.iter().rposition(has_wall)).filter(|_| is_drawing(run[0].1));
        let Some((first, last)) = walled.filter(|&(first, last)| {
            run[first..=last].iter().any(|(_, line)| drawn(line).contains(['@', '+', '$', 'p', 'P', 'b']))
        }) else {
            continue;
        };
        let at = file.at(run[first].0, 1);
        if boards.len() == limits::FLOORS {
            let fault =
                at.error("too-large", format!("this collection is over the limit of {} puzzles", limits::FLOORS));
            return Err(fault.help("split the file"));
        }
        let rows =
            run[first..=last].iter().filter_map(|(_, line)| rows_in(drawn(line))).flatten().take(limits::ROOM_SIDE + 1);
        let beside = [start.checked_sub(1), Some(next)].into_iter().flatten().filter_map(|line| lines.get(line));
        let stray = || beside.into_iter().find_map(|&(number, line)| stray_cell(drawn(line), file.at(number, 1)));
        boards.push(Warehouse::of(&Vec::from_iter(rows), &at).map_err(|fault| stray().unwrap_or(fault))?);
        gaps.push(remarks(&lines[text_from..start + first], boards.len() > 1));
        text_from = start + last + 1;
    }
    gaps.push(remarks(&lines[text_from..], true));
    // Such a row may hold the only player and box of a board, which would then pass for a decoration.
    let is_prose = |line: &str| line.chars().filter(|c| c.is_alphabetic()).count() > 2;
    let lost = lines.iter().filter(|(_, line)| {
        drawn(line).contains(['@', '$']) && !is_prose(drawn(line)) && drawn(line).trim_end().ends_with(WALL)
    });
    lost.into_iter()
        .find_map(|&(number, line)| stray_cell(drawn(line), file.at(number, 1)))
        .map_or(Ok((boards, gaps)), Err)
}

/// In a line that begins as a row of a board does.
fn stray_cell(line: &str, at: Location) -> Option<Diagnostic> {
    let is_row =
        line.trim_start_matches(|c: char| is_floor(c) || c == '\t').starts_with(WALL) && line.matches(WALL).count() > 1;
    let (column, cell) =
        line.trim_end().chars().enumerate().find(|&(_, cell)| is_row && !is_cell(cell) && rows_in(line).is_none())?;
    let fault = Location { column: column + 1, ..at }.error("bad-puzzle", format!("{cell:?} is no cell of a puzzle"));
    Some(fault.help("the cells are `#`, `.`, `@`, `+`, `$`, `*`, and a space, `-` or `_` for floor"))
}
