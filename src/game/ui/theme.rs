//! The interface's colours, taken from the palette of the art.

use bevy::prelude::*;

use crate::{content::Side, presentation::Tone};

pub const INK: Color = Color::srgb_u8(0x15, 0x11, 0x1e);
pub const PANEL: Color = Color::srgb_u8(0x1d, 0x19, 0x28);
pub const RAISED: Color = Color::srgb_u8(0x35, 0x39, 0x49);
pub const LINE: Color = Color::srgb_u8(0x5f, 0x51, 0x54);
pub const SHADE: Color = Color::srgba(0.0, 0.0, 0.0, 0.8);
pub const TEXT: Color = Color::srgb_u8(0xf4, 0xe5, 0xb8);
pub const DIM: Color = Color::srgb_u8(0xa8, 0x9c, 0x8c);
pub const GOLD: Color = Color::srgb_u8(0xff, 0xd5, 0x52);
pub const RED: Color = Color::srgb_u8(0xdc, 0x40, 0x40);
pub const DEEP_RED: Color = Color::srgb_u8(0x9c, 0x28, 0x34);
pub const ALARM: Color = Color::srgb_u8(0xff, 0x82, 0x74);
pub const GREEN: Color = Color::srgb_u8(0xb8, 0xdc, 0x6c);
pub const BLUE: Color = Color::srgb_u8(0x8c, 0xc4, 0xf0);

/// Of words.
pub const VIOLET: Color = Color::srgb_u8(0xd9, 0xa2, 0xf0);

pub const PARCHMENT: Color = TEXT;
pub const PARCHMENT_SHADE: Color = Color::srgb_u8(0xe3, 0xcb, 0x9b);
pub const LEATHER: Color = Color::srgb_u8(0x4f, 0x2c, 0x28);
pub const SEPIA: Color = Color::srgb_u8(0x5f, 0x51, 0x54);
pub const VIOLET_INK: Color = Color::srgb_u8(0x3e, 0x28, 0x66);
pub const BLUE_INK: Color = Color::srgb_u8(0x2c, 0x4a, 0x86);

pub const SMALL: f32 = 13.0;
pub const BODY: f32 = 15.0;
pub const HEADING: f32 = 22.0;
/// The width of a character of the fixed-width face, as a share of its size.
pub const MONO_ADVANCE: f32 = 0.605;
pub const LINE_SPACING: f32 = 1.3;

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
