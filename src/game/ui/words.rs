//! A word as a tile, coloured by its kind.

use bevy::prelude::*;

use super::{
    element::{UiElement, row, text},
    theme,
};
use crate::{
    content::{Word, WordKind},
    language::word_title,
    presentation::{kind_name, kind_text, shortened},
};

pub const HEIGHT: f32 = 24.0;
const MOST_LETTERS: usize = 16;

#[derive(Clone, Copy, PartialEq)]
pub enum Glow {
    /// It cannot fire, or is not there yet.
    Dim,
    Plain,
    Lit,
}

fn colour_of(kind: WordKind) -> Color {
    match kind {
        WordKind::When => Color::srgb_u8(0x2c, 0x56, 0x9a),
        WordKind::If => Color::srgb_u8(0x2f, 0x6a, 0x38),
        WordKind::How => Color::srgb_u8(0x64, 0x3a, 0xa0),
        WordKind::Shape => Color::srgb_u8(0x86, 0x5c, 0x12),
        WordKind::Verb => Color::srgb_u8(0xa4, 0x38, 0x26),
        WordKind::Quality => Color::srgb_u8(0x24, 0x68, 0x70),
    }
}

fn plate() -> UiElement {
    row(0.0).height(HEIGHT).padding(4.0, 0.0).centred()
}

pub fn tile(word: &Word, glow: Glow) -> UiElement {
    let own = colour_of(word.kind());
    let (ground, ink, foot) = match glow {
        Glow::Dim => (own.mix(&Color::srgb(0.3, 0.28, 0.28), 0.8), Color::srgb(0.78, 0.75, 0.72), Color::NONE),
        Glow::Plain => (own, Color::WHITE, own.darker(0.06)),
        Glow::Lit => (Color::srgb_u8(0xff, 0xe6, 0x8c), theme::INK, own),
    };
    let name = text(shortened(&word_title(word), MOST_LETTERS), ink).one_line();
    let tile = plate().background(ground).child(name).border(UiRect::bottom(px(theme::PIXEL)), foot);
    tile.style(|node| node.top = px(if glow == Glow::Lit { -4 } else { 0 }))
}

/// The empty place for a kind of word.
pub fn slot(kind: WordKind) -> UiElement {
    let name = text(kind_name(kind), theme::DIM).one_line();
    plate()
        .child(name)
        .border(UiRect::all(px(theme::PIXEL)), colour_of(kind).with_alpha(0.4))
        .explained(kind_text(kind))
}
