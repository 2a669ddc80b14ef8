//! The fonts, and how wide text comes out in them.

use std::sync::LazyLock;

use super::theme;
use crate::language::is_wide;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::game) enum Face {
    Regular,
    Bold,
    Title,
    /// For a moment that is announced.
    Large,
    /// For the text of files.
    Mono,
}

/// A face in the pixel font or the smooth one.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Typeface {
    /// Its place in [`font_files`].
    pub file: usize,
    pub size: f32,
    pub line: f32,
    pub is_pixel: bool,
}

pub(super) fn font_files() -> [&'static [u8]; 6] {
    let (plain, broad) = (include_bytes!("../../../art/font.ttf"), include_bytes!("../../../art/font-bold.ttf"));
    [plain, broad, dejavu::sans::regular(), dejavu::sans::bold(), dejavu::serif::bold(), dejavu::sans_mono::regular()]
}

struct Advances {
    font: ttf_parser::Face<'static>,
    /// Looked up once, for nearly all text is these.
    ascii: [f32; 128],
}

static ADVANCES: LazyLock<[Advances; 6]> = LazyLock::new(|| {
    font_files().map(|file| {
        let font = ttf_parser::Face::parse(file, 0).expect("an embedded font is sound");
        Advances { ascii: std::array::from_fn(|code| advance(&font, code as u8 as char)), font }
    })
});

/// As a share of the font's size.
fn advance(font: &ttf_parser::Face, character: char) -> f32 {
    let units = font.glyph_hor_advance(font.glyph_index(character).unwrap_or_default());
    f32::from(units.unwrap_or(0)) / f32::from(font.units_per_em())
}

impl Typeface {
    pub fn of(face: Face, is_smooth: bool) -> Self {
        // The pixel font is 11 of its pixels high, and each is two units, as a tile's is.
        let (file, size) = match (face, is_smooth) {
            (Face::Regular, false) => (0, 22.0),
            (Face::Bold | Face::Title, false) => (1, 22.0),
            (Face::Large, false) => (1, 44.0),
            (Face::Regular, true) => (2, 15.0),
            (Face::Bold, true) => (3, 14.0),
            (Face::Title, true) => (4, 16.0),
            (Face::Large, true) => (4, 30.0),
            (Face::Mono, _) => (5, 13.0),
        };
        Self { file, size, line: theme::LINE_HEIGHT * if face == Face::Large { 2.0 } else { 1.0 }, is_pixel: file < 2 }
    }

    /// Of the wide font, whose letters are 10 pixels high where ours are 11.
    pub fn wide_size(self) -> f32 {
        if self.is_pixel { self.size * 10.0 / 11.0 } else { self.size }
    }

    pub fn width(self, text: &str) -> f32 {
        let Advances { font, ascii } = &ADVANCES[self.file];
        let share = |character: char| match ascii.get(character as usize) {
            Some(&share) => share,
            None if is_wide(character) => self.wide_size() / self.size,
            None => advance(font, character),
        };
        text.chars().map(share).sum::<f32>() * self.size
    }

    /// How many bytes of a text fit in a width.
    pub fn fitting(self, text: &str, mut width: f32) -> usize {
        let is_over = |(_, character): &(usize, char)| {
            width -= self.width(character.encode_utf8(&mut [0; 4]));
            width < -0.01
        };
        text.char_indices().find(is_over).map_or(text.len(), |(at, _)| at)
    }

    /// Broken where Unicode allows, and inside a word that is too long. The lines add up to the text.
    pub fn wrap(self, mut text: &str, width: f32) -> Vec<&str> {
        let mut lines = Vec::new();
        while let Some(first) = text.chars().next() {
            let end = match self.fitting(text, width) {
                all if all == text.len() => all,
                end if text[end..].starts_with(' ') => text.len() - text[end..].trim_start_matches(' ').len(),
                end => {
                    let breaks = unicode_linebreak::linebreaks(text).map(|(at, _)| at).take_while(|&at| at <= end);
                    breaks.last().unwrap_or(end.max(first.len_utf8()))
                }
            };
            lines.push(&text[..end]);
            text = &text[end..];
        }
        lines
    }
}
