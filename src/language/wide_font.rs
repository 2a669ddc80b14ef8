//! The font for Chinese, Japanese and Korean. It is large, so it is unpacked, or in a page fetched, on first need.

use std::{io::Read, sync::OnceLock};

use flate2::read::GzDecoder;

use crate::platform;

/// Whether a letter is that font's. Each of them is as wide as the font is high.
pub(crate) fn is_wide(letter: char) -> bool {
    letter >= '\u{1100}' && textwrap::core::display_width(letter.encode_utf8(&mut [0; 4])) == 2
}

/// `None` while a page still waits for it.
pub(crate) fn wide_font() -> Option<&'static [u8]> {
    static FONT: OnceLock<Vec<u8>> = OnceLock::new();
    if FONT.get().is_none() {
        let mut font = Vec::new();
        GzDecoder::new(&platform::packed_wide_font()?[..]).read_to_end(&mut font).ok()?;
        _ = FONT.set(font);
    }
    FONT.get().map(Vec::as_slice)
}
