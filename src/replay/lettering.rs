//! The pixel font on a picture, with no window.

use image::{Rgba, RgbaImage};

use crate::{
    content::printable,
    language::{is_wide, wide_font},
};

pub(super) const LINE: i32 = 11;
/// The units to one pixel, of our font and of the wide one, and the rows above the line.
const UNITS: [f32; 2] = [128.0, 16.0];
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

/// The upright edges of a letter, each from one corner to the next. A pixel font has no slanted ones.
#[derive(Default)]
struct Uprights {
    pen: (f32, f32),
    start: (f32, f32),
    edges: Vec<(f32, f32, f32)>,
}

impl ttf_parser::OutlineBuilder for Uprights {
    fn move_to(&mut self, x: f32, y: f32) {
        (self.pen, self.start) = ((x, y), (x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.edges.push((x, std::mem::replace(&mut self.pen, (x, y)).1, y));
    }

    fn quad_to(&mut self, _: f32, _: f32, _: f32, _: f32) {}

    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, _: f32, _: f32) {}

    fn close(&mut self) {
        self.line_to(self.start.0, self.start.1);
    }
}

impl Uprights {
    fn enclose(&self, x: f32, y: f32) -> bool {
        let crossed = self.edges.iter().filter(|(at, from, to)| *at < x && (*from < y) != (*to < y));
        crossed.map(|(_, from, to)| if from < to { 1 } else { -1 }).sum::<i32>() != 0
    }
}

/// Returns where the next letter would begin.
pub(super) fn write(picture: &mut RgbaImage, (mut left, top): (i32, i32), text: &str, colour: Rgba<u8>) -> i32 {
    let own = ttf_parser::Face::parse(include_bytes!("../../art/font.ttf"), 0).expect("an embedded font is sound");
    let wide =
        text.contains(is_wide).then(wide_font).flatten().and_then(|bytes| ttf_parser::Face::parse(bytes, 0).ok());
    for character in printable(text).chars().take(picture.width() as usize) {
        let (font, units) =
            wide.as_ref().filter(|_| is_wide(character)).map_or((&own, UNITS[0]), |wide| (wide, UNITS[1]));
        let (glyph, mut outline) = (font.glyph_index(character).unwrap_or_default(), Uprights::default());
        font.outline_glyph(glyph, &mut outline);
        let width = (f32::from(font.glyph_hor_advance(glyph).unwrap_or(0)) / units) as i32;
        for (x, y) in (0..width).flat_map(|x| (0..LINE).map(move |y| (x, y))) {
            if outline.enclose((x as f32 + 0.5) * units, ((ASCENT - y) as f32 - 0.5) * units) {
                fill(picture, (left + x, top + y), (1, 1), colour);
            }
        }
        left += width;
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
