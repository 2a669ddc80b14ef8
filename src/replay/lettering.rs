//! The pixel font on a picture, with no window.

use image::{Rgba, RgbaImage};

use crate::content::printable;

pub(super) const LINE: i32 = 11;
/// The font's units to one of its pixels, and its rows above the line.
const UNITS: f32 = 128.0;
const ASCENT: i32 = 9;

pub(super) const INK: Rgba<u8> = Rgba([0x15, 0x11, 0x1e, 0xff]);
pub(super) const PAPER: Rgba<u8> = Rgba([0xf4, 0xe5, 0xb8, 0xff]);
pub(super) const LEATHER: Rgba<u8> = Rgba([0x2f, 0x24, 0x22, 0xff]);
pub(super) const GOLD: Rgba<u8> = Rgba([0xff, 0xd5, 0x52, 0xff]);
pub(super) const RED: Rgba<u8> = Rgba([0xdc, 0x40, 0x40, 0xff]);
pub(super) const ALARM: Rgba<u8> = Rgba([0xff, 0x82, 0x74, 0xff]);
pub(super) const GREEN: Rgba<u8> = Rgba([0xb8, 0xdc, 0x6c, 0xff]);
pub(super) const BLUE: Rgba<u8> = Rgba([0x8c, 0xc4, 0xf0, 0xff]);

/// What lies outside the picture is left out.
pub(super) fn fill(picture: &mut RgbaImage, (left, top): (i32, i32), (width, height): (i32, i32), colour: Rgba<u8>) {
    for y in top.max(0)..(top + height).min(picture.height() as i32) {
        for x in left.max(0)..(left + width).min(picture.width() as i32) {
            picture.put_pixel(x as u32, y as u32, colour);
        }
    }
}

/// Every outline in the font is a box one pixel high, drawn from its top left corner along its top.
#[derive(Default)]
struct Strokes(Vec<(i32, i32, i32)>);

impl ttf_parser::OutlineBuilder for Strokes {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.push(((x / UNITS) as i32, ASCENT - (y / UNITS) as i32, 0));
    }

    fn line_to(&mut self, x: f32, _: f32) {
        self.0.last_mut().into_iter().for_each(|(left, _, width)| *width = (*width).max((x / UNITS) as i32 - *left));
    }

    fn quad_to(&mut self, _: f32, _: f32, _: f32, _: f32) {}

    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, _: f32, _: f32) {}

    fn close(&mut self) {}
}

/// Returns where the next letter would begin.
pub(super) fn write(picture: &mut RgbaImage, (mut left, top): (i32, i32), text: &str, colour: Rgba<u8>) -> i32 {
    let font = ttf_parser::Face::parse(include_bytes!("../../art/font.ttf"), 0).expect("an embedded font is sound");
    for character in printable(text).chars().take(picture.width() as usize) {
        let (glyph, mut strokes) = (font.glyph_index(character).unwrap_or_default(), Strokes::default());
        font.outline_glyph(glyph, &mut strokes);
        strokes.0.into_iter().for_each(|(x, y, width)| fill(picture, (left + x, top + y), (width, 1), colour));
        left += (f32::from(font.glyph_hor_advance(glyph).unwrap_or(0)) / UNITS) as i32;
    }
    left
}

/// As lines that fit a width, for few texts are wider than five pixels a letter.
pub(super) fn wrapped(text: &str, width: i32) -> Vec<String> {
    textwrap::wrap(text, (width / 5).max(1) as usize).into_iter().map(String::from).collect()
}

pub(super) fn enlarged(picture: &RgbaImage, times: u32) -> RgbaImage {
    RgbaImage::from_fn(picture.width() * times, picture.height() * times, |x, y| picture[(x / times, y / times)])
}
