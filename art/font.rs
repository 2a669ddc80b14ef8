//! Makes `art/font.ttf` and `art/font-bold.ttf` from the letters in `font.txt`: `cargo run --example font`.

use std::{collections::BTreeMap, error::Error, fs, path::PathBuf};

use write_fonts::{
    FontBuilder,
    read::tables::glyf::CurvePoint,
    tables::{
        cmap::Cmap,
        glyf::{Contour, GlyfLocaBuilder, Glyph, SimpleGlyph},
        head::Head,
        hhea::Hhea,
        hmtx::{Hmtx, LongMetric},
        maxp::Maxp,
        name::{Name, NameRecord},
        os2::Os2,
        post::Post,
    },
    types::{GlyphId, NameId},
};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// The font's units to one of its pixels.
const PIXEL: i16 = 128;
const ROWS: usize = 11;
const ABOVE_THE_LINE: i16 = 9;

fn main() -> Outcome<()> {
    [false, true].into_iter().try_for_each(|is_bold| Ok(fs::write(product(is_bold), font(is_bold)?)?))
}

fn product(is_bold: bool) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(if is_bold { "art/font-bold.ttf" } else { "art/font.ttf" })
}

/// A letter with each upright doubled, as a broad nib would. Doubling every stroke would fill an `m` in, so
/// that is done only to a letter with no upright.
fn bold(rows: &[&str]) -> Vec<String> {
    let is_upright =
        |column: usize| rows.windows(3).any(|three| three.iter().all(|row| row.as_bytes()[column] == b'#'));
    let has_upright = (0..rows[0].len()).any(is_upright);
    let broadened = |row: &&str| match has_upright {
        true => row.char_indices().flat_map(|(column, ink)| vec![ink; 1 + usize::from(is_upright(column))]).collect(),
        false => format!("{row}.").chars().zip(format!(".{row}").chars()).map(|(own, left)| own.min(left)).collect(),
    };
    rows.iter().map(broadened).collect()
}

/// Each character's rows. `== ab` is followed by them side by side, and `= ab` says that `a` looks like `b`.
fn letters() -> Outcome<BTreeMap<char, Vec<&'static str>>> {
    let mut letters = BTreeMap::from([' ', '\u{a0}'].map(|space| (space, vec![".."; ROWS])));
    let mut lines = include_str!("font.txt").lines().filter(|line| !line.is_empty() && !line.starts_with("//"));
    while let Some(heading) = lines.next() {
        if let Some(characters) = heading.strip_prefix("== ") {
            let rows = Vec::from_iter(lines.by_ref().take(ROWS));
            for (place, character) in characters.chars().enumerate() {
                let letter = Option::from_iter(rows.iter().map(|row| row.split(' ').nth(place)));
                letters.insert(character, letter.ok_or(format!("`{character}` lacks a row"))?);
            }
            continue;
        }
        for pair in heading.strip_prefix("= ").ok_or(format!("`{heading}` is no heading"))?.split(' ') {
            let model = pair.chars().next().zip(pair.chars().nth(1).and_then(|model| letters.get(&model)).cloned());
            letters.extend([model.ok_or(format!("`{pair}` names nothing that is drawn above"))?]);
        }
    }
    Ok(letters)
}

/// A box for each run of ink in a row.
fn outline(rows: &[String]) -> Glyph {
    let mut glyph = SimpleGlyph::default();
    for (top, row) in (0..).map(|row| ABOVE_THE_LINE - row).zip(rows) {
        let mut left = 0;
        for run in row.as_bytes().chunk_by(u8::eq) {
            let right = left + run.len() as i16;
            let corners = [(left, top), (right, top), (right, top - 1), (left, top - 1)];
            let points = corners.map(|(x, y)| CurvePoint::on_curve(x * PIXEL, y * PIXEL));
            glyph.contours.extend((run[0] == b'#').then(|| Contour::from(points.to_vec())));
            left = right;
        }
    }
    glyph.recompute_bounding_box();
    if glyph.contours.is_empty() { Glyph::Empty } else { Glyph::Simple(glyph) }
}

fn font(is_bold: bool) -> Outcome<Vec<u8>> {
    let (letters, mut outlines, mut h_metrics) = (letters()?, GlyfLocaBuilder::new(), Vec::new());
    // The first glyph stands in for whatever is missing.
    for rows in [&letters[&char::REPLACEMENT_CHARACTER]].into_iter().chain(letters.values()) {
        let rows = if is_bold { bold(rows) } else { rows.iter().map(|&row| row.into()).collect() };
        let glyph = outline(&rows);
        let side_bearing = glyph.bbox().map_or(0, |bounds| bounds.x_min);
        h_metrics.push(LongMetric { advance: (rows[0].len() as u16 + 1) * PIXEL as u16, side_bearing });
        outlines.add_glyph(&glyph)?;
    }
    let ((glyf, loca, format), count) = (outlines.build(), h_metrics.len() as u16);
    let (top, bottom) = (ABOVE_THE_LINE * PIXEL, (ABOVE_THE_LINE - ROWS as i16) * PIXEL);
    let head = Head {
        units_per_em: (top - bottom) as u16,
        index_to_loc_format: format as i16,
        x_max: 16 * PIXEL,
        y_min: bottom,
        y_max: top,
        ..Head::default()
    };
    let hhea = Hhea { ascender: top.into(), descender: bottom.into(), number_of_h_metrics: count, ..Hhea::default() };
    let name =
        |id| NameRecord::new(3, 1, 0x409, id, String::from(if is_bold { "Inkdelve Broad" } else { "Inkdelve" }).into());
    let mut font = FontBuilder::new();
    font.add_table(&head)?.add_table(&hhea)?.add_table(&glyf)?.add_table(&loca)?.add_table(&Post::default())?;
    font.add_table(&Maxp { num_glyphs: count, ..Maxp::default() })?.add_table(&Hmtx::new(h_metrics, Vec::new()))?;
    font.add_table(&Os2 { y_strikeout_size: PIXEL, y_strikeout_position: 3 * PIXEL, ..Os2::default() })?;
    font.add_table(&Name::new([NameId::FAMILY_NAME, NameId::FULL_NAME].map(name).into()))?;
    Ok(font.add_table(&Cmap::from_mappings(letters.into_keys().zip((1..).map(GlyphId::new)))?)?.build())
}

#[test]
fn the_shipped_font_matches_its_letters_and_covers_three_alphabets() {
    for is_bold in [false, true] {
        assert!(fs::read(product(is_bold)).unwrap() == font(is_bold).unwrap(), "run `cargo run --example font`");
    }
    let letters = letters().unwrap();
    for character in (' '..='~').chain('À'..='ſ').chain('Α'..='Ρ').chain('Σ'..='ώ').chain('Ѐ'..='џ') {
        assert!(letters[&character].iter().all(|row| row.len() == letters[&character][0].len()), "{character}");
    }
}
