//! The interface's colours, taken from the palette of the art.

use bevy::prelude::*;

use crate::{content::Side, presentation::Tone};

pub const INK: Color = Color::srgb_u8(0x15, 0x11, 0x1e);
/// The book's binding, of which the boxes over the board are made.
pub const PANEL: Color = Color::srgb_u8(0x2f, 0x24, 0x22);
pub const RAISED: Color = Color::srgb_u8(0x4f, 0x2c, 0x28);
pub const LINE: Color = Color::srgb_u8(0x8a, 0x51, 0x2f);
pub const SHADE: Color = Color::srgba(0.0, 0.0, 0.0, 0.8);
pub const TEXT: Color = Color::srgb_u8(0xf4, 0xe5, 0xb8);
pub const DIM: Color = Color::srgb_u8(0xbf, 0xb0, 0x96);
pub const GOLD: Color = Color::srgb_u8(0xff, 0xd5, 0x52);
pub const RED: Color = Color::srgb_u8(0xdc, 0x40, 0x40);
pub const DEEP_RED: Color = Color::srgb_u8(0x9c, 0x28, 0x34);
pub const ALARM: Color = Color::srgb_u8(0xff, 0x82, 0x74);
pub const GREEN: Color = Color::srgb_u8(0xb8, 0xdc, 0x6c);
pub const BLUE: Color = Color::srgb_u8(0x8c, 0xc4, 0xf0);

/// Only for what an enemy is about to do to the player.
pub const THREAT: Color = Color::srgb_u8(0xff, 0x3d, 0x8b);
pub const THREAT_TEXT: Color = Color::srgb_u8(0xff, 0x8a, 0xb8);
pub const DEEP_THREAT: Color = Color::srgb_u8(0xc0, 0x14, 0x5c);

/// Of words.
pub const VIOLET: Color = Color::srgb_u8(0xd9, 0xa2, 0xf0);
/// Text in this colour is struck through.
pub const STRUCK: Color = Color::srgb_u8(0xa8, 0x98, 0x88);

pub const PARCHMENT: Color = Color::srgb_u8(0xf0, 0xdf, 0xb2);
pub const PARCHMENT_SHADE: Color = Color::srgb_u8(0xdf, 0xc4, 0x92);
pub const LEATHER: Color = Color::srgb_u8(0x4e, 0x2c, 0x28);
pub const BRASS: Color = Color::srgb_u8(0xc8, 0x8e, 0x2c);

/// Of text, in units.
pub const LINE_HEIGHT: f32 = 20.0;
/// A pixel of the art, in units.
pub const PIXEL: f32 = 2.0;

/// Screens name the colours that suit the dark binding. On parchment, these stand for them.
const INKS: [(Color, Color); 9] = [
    (TEXT, INK),
    (DIM, Color::srgb_u8(0x5f, 0x51, 0x54)),
    (GOLD, Color::srgb_u8(0x8a, 0x22, 0x38)),
    (ALARM, Color::srgb_u8(0xb0, 0x1c, 0x1c)),
    (GREEN, Color::srgb_u8(0x2c, 0x5e, 0x2a)),
    (BLUE, Color::srgb_u8(0x2c, 0x4a, 0x86)),
    (VIOLET, Color::srgb_u8(0x56, 0x30, 0x96)),
    (RAISED, PARCHMENT_SHADE),
    (LINE, Color::srgb_u8(0xb8, 0x94, 0x62)),
];

pub(super) fn on_parchment(colour: Color) -> Color {
    INKS.iter().find(|(light, _)| *light == colour).map_or(colour, |(_, ink)| *ink)
}

pub fn of(tone: Tone) -> Color {
    match tone {
        Tone::Plain | Tone::Attack => TEXT,
        Tone::Story => BLUE,
        Tone::Harm => ALARM,
        Tone::Good => GREEN,
        Tone::Refusal => DIM,
    }
}

/// Of a health bar.
pub fn of_side(side: Side) -> Color {
    match side {
        Side::Enemy => RED,
        Side::Ally => GREEN,
        Side::Bystander => BLUE,
    }
}
