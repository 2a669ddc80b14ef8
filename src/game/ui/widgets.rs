//! Pieces that several screens share.

use bevy::prelude::*;

use super::{
    element::{Face, OnClick, UiElement, column, ornament, row, spans, text, tile},
    labels::Label,
    theme,
};
use crate::{
    game::core::{
        controls::Control,
        menu::{MenuEntry, MenuList},
    },
    presentation::LogEntry,
};

pub fn heading(words: impl AsRef<str>) -> UiElement {
    text(words, theme::GOLD).font(Face::Title, theme::HEADING)
}

/// Brass corners, as on a book, this far inside whatever they are put in.
pub fn corners(inset: f32) -> [UiElement; 4] {
    let (near, corner) = (px(inset), |name| ornament(name, 32.0));
    [
        corner("frame_nw").pinned(near, near, auto(), auto()),
        corner("frame_ne").pinned(auto(), near, near, auto()),
        corner("frame_sw").pinned(near, auto(), auto(), near),
        corner("frame_se").pinned(auto(), auto(), near, near),
    ]
}

pub fn card() -> UiElement {
    plain_card().children(corners(-4.0))
}

/// For what is too small for corners.
pub fn plain_card() -> UiElement {
    column(10.0).padding(22.0, 18.0).background(theme::PANEL).border(UiRect::all(px(2)), theme::LINE)
}

/// Fills the window, with its children in the middle.
pub fn backdrop(colour: Color) -> UiElement {
    let cover = column(14.0).pinned(px(0), px(0), px(0), px(0)).background(colour);
    cover.style(|node| (node.align_items, node.justify_content) = (AlignItems::Center, JustifyContent::Center))
}

/// A full screen with a title above and a line of keys below.
pub fn page(title: &str, body: UiElement, keys: UiElement) -> UiElement {
    let page = column(12.0).pinned(px(0), px(0), px(0), px(0)).padding(32.0, 20.0);
    let title = column(0.0)
        .border(UiRect::bottom(px(2)), theme::LINE)
        .style(|node| node.padding.bottom = px(6))
        .child(heading(title));
    page.children(corners(6.0)).child(title).child(body.fill()).child(keys)
}

pub fn hint(key: &str, meaning: &str) -> UiElement {
    spans([(format!("{key}  "), theme::GOLD), (meaning.into(), theme::DIM)]).small().one_line()
}

/// A hint that can be clicked in place of its key.
pub fn button(control: Control, meaning: &str) -> UiElement {
    hint("", meaning).label(Label::Key(control)).on_click(OnClick::Control(control))
}

pub fn keyboard_hint(key: &str, meaning: &str) -> UiElement {
    hint(key, meaning).label(Label::KeyboardOnly)
}

pub fn bar(part: i32, whole: i32, height: f32, colour: Color) -> UiElement {
    let filled =
        row(0.0).background(colour).pinned(px(0), px(0), percent(100.0 - 100.0 * part as f32 / whole as f32), px(0));
    // To some eyes a red fill is as dark as its track.
    let filled = filled.child(row(0.0).background(colour.lighter(0.3)).pinned(px(0), px(0), px(0), percent(88)));
    let track = row(0.0).background(theme::RAISED);
    track.style(|node| (node.height, node.justify_content) = (px(height), JustifyContent::Center)).child(filled)
}

fn hotkey(key: char, size: f32) -> UiElement {
    text(key.to_string(), theme::GOLD).font(Face::Mono, size).label(Label::KeyboardOnly)
}

/// At most `most` choices, around the selected one.
pub fn choices(menu: &MenuList, most: usize) -> UiElement {
    list(menu, most, 2.0, |choice| {
        let words = column(0.0)
            .child(text(&choice.label, theme::TEXT))
            .child((!choice.detail.is_empty()).then(|| text(&choice.detail, theme::DIM).small()));
        row(10.0)
            .padding(10.0, 4.0)
            .child(choice.hotkey.map(|key| hotkey(key, theme::BODY)))
            .child(choice.tile.map(|index| tile(index, 32.0)))
            .child(words.fill())
    })
}

/// The same on one line each, without their details, and in small type if they would not fit otherwise.
pub fn compact_choices(menu: &MenuList, space: f32) -> UiElement {
    let is_roomy = menu.choices.len() as f32 * 32.0 <= space;
    let (height, icon, size) = if is_roomy { (32.0, 32.0, theme::BODY) } else { (18.0, 16.0, theme::SMALL) };
    list(menu, (space / height).max(1.0) as usize, 0.0, |choice| {
        row(8.0)
            .padding(10.0, 0.0)
            .style(|node| node.height = px(height))
            .child(choice.hotkey.map(|key| hotkey(key, size)))
            .child(choice.tile.map(|index| tile(index, icon)))
            .child(text(&choice.label, theme::TEXT).font(Face::Regular, size).one_line())
    })
}

pub const SETTING_ROW: f32 = 26.0;

/// The same as two columns: what is set, and to what.
pub fn settings(menu: &MenuList, most: usize) -> UiElement {
    list(menu, most, 0.0, |choice| {
        let line = row(8.0).padding(10.0, 0.0).style(|node| node.height = px(SETTING_ROW));
        line.child(text(&choice.label, theme::TEXT).one_line().width(260.0))
            .child(text(&choice.detail, theme::GOLD).one_line())
    })
}

/// Points at its parent from the left.
pub fn nib() -> UiElement {
    ornament("focus", 32.0).pinned(px(-22), percent(50), auto(), auto()).style(|node| node.margin.top = px(-16))
}

fn list(menu: &MenuList, most: usize, gap: f32, line: impl Fn(&MenuEntry) -> UiElement) -> UiElement {
    let count = menu.choices.len();
    let first = menu.selected.saturating_sub(most / 2).min(count.saturating_sub(most));
    let rows = menu.choices.iter().enumerate().skip(first).take(most).map(|(index, choice)| {
        let background = if index == menu.hovered.unwrap_or(menu.selected) { theme::RAISED } else { Color::NONE };
        let line = line(choice).child((index == menu.selected).then(nib));
        line.background(background).style(|node| node.margin.left = px(16)).on_click(OnClick::Choice(index))
    });
    let position =
        (count > most).then(|| text(format!("{} to {} of {count}", first + 1, first + most), theme::DIM).small());
    column(gap).children(rows).child(position)
}

/// Fixed-width lines, cut off at the side.
pub fn listing<'a>(lines: impl IntoIterator<Item = &'a str>, size: f32) -> UiElement {
    let lines = lines
        .into_iter()
        .map(|line| text(if line.is_empty() { " " } else { line }, theme::TEXT).font(Face::Mono, size).one_line());
    column(0.0).style(|node| node.overflow = Overflow::clip()).children(lines)
}

/// A log entry as fixed-width lines that fit a width in pixels.
pub fn wrapped(entry: &LogEntry, width: f32) -> Vec<(String, Color)> {
    let columns = (width / (theme::BODY * theme::MONO_ADVANCE)).max(20.0) as usize;
    let lines = textwrap::wrap(&entry.counted(), textwrap::Options::new(columns).subsequent_indent("  "))
        .into_iter()
        .map(String::from)
        .collect::<Vec<_>>();
    lines.into_iter().map(|line| (line, theme::of(entry.tone))).collect()
}

pub fn log_line((line, colour): &(String, Color)) -> UiElement {
    text(line, *colour).font(Face::Mono, theme::BODY).one_line()
}
