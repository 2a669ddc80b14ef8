//! Reads the text drawings in `art/`.

use std::{collections::BTreeMap, fs};

use image::{Rgba, RgbaImage, imageops};

use super::{Outcome, root};

pub const TILE: u32 = 16;

pub type Tiles = Vec<(String, RgbaImage)>;

pub fn lines_of(file: &str) -> Outcome<Vec<String>> {
    let text = fs::read_to_string(root().join("art").join(file).with_extension("txt"))?;
    Ok(text
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with("//"))
        .map(String::from)
        .collect())
}

pub fn palette() -> Outcome<BTreeMap<char, Rgba<u8>>> {
    let mut colours = BTreeMap::from([('.', Rgba([0; 4]))]);
    for line in lines_of("palette")? {
        let [key, hex, ..] = *line.split_whitespace().collect::<Vec<_>>() else {
            return Err(format!("palette.txt: `{line}` is no colour").into());
        };
        colours.insert(key.parse()?, Rgba(u32::from_str_radix(&format!("{hex:f<8}"), 16)?.to_be_bytes()));
    }
    Ok(colours)
}

/// A file's tiles in order. `== name` starts one, and `-- name` a part that is not exported. Either
/// is followed by its rows, or by `= a + b` to lay earlier ones over each other. A `_large` one is two tiles
/// each way, and is exported as its quarters.
pub fn tiles_in(file: &str) -> Outcome<Tiles> {
    let (palette, lines) = (palette()?, lines_of(file)?);
    let (mut drawn, mut tiles) = (BTreeMap::new(), Vec::new());
    for entry in lines.chunk_by(|_, next| !next.starts_with("== ") && !next.starts_with("-- ")) {
        let (heading, rows) = (entry[0].get(3..).unwrap_or_default(), &entry[1..]);
        let (name, parts) = heading.split_once(" = ").map_or((heading, None), |(name, parts)| (name, Some(parts)));
        let side = if name.contains("_large") { 2 * TILE } else { TILE };
        let mut tile = RgbaImage::new(side, side);
        for part in parts.iter().flat_map(|parts| parts.split(" + ")) {
            imageops::overlay(
                &mut tile,
                drawn.get(part).ok_or_else(|| format!("`{name}`: `{part}` is not drawn above"))?,
                0,
                0,
            );
        }
        let height = if parts.is_some() { 0 } else { side as usize };
        if rows.len() != height || rows.iter().any(|row| row.chars().count() != side as usize) {
            return Err(format!("`{name}` is not {side}×{side}").into());
        }
        for (pixel, key) in tile.pixels_mut().zip(rows.iter().flat_map(|row| row.chars())) {
            *pixel = *palette.get(&key).ok_or_else(|| format!("`{name}`: `{key}` is not in the palette"))?;
        }
        if entry[0].starts_with("==") {
            tiles.extend(if side == TILE { vec![(name.to_owned(), tile.clone())] } else { quarters(name, &tile) });
        }
        drawn.insert(name, tile);
    }
    Ok(tiles)
}

fn quarters(name: &str, large: &RgbaImage) -> Tiles {
    let quarter = |(corner, x, y): (&str, u32, u32)| {
        let picture = imageops::crop_imm(large, x * TILE, y * TILE, TILE, TILE).to_image();
        (name.replace("_large", &format!("_large_{corner}")), picture)
    };
    [("nw", 0, 0), ("ne", 1, 0), ("sw", 0, 1), ("se", 1, 1)].map(quarter).into()
}

/// A file that is one picture of any size.
pub fn picture_in(file: &str) -> Outcome<RgbaImage> {
    let (palette, rows) = (palette()?, lines_of(file)?);
    let pixels = rows.concat().chars().filter_map(|key| palette.get(&key)).flat_map(|colour| colour.0).collect();
    let width = rows.first().map_or(0, String::len);
    Ok(RgbaImage::from_raw(width as u32, rows.len() as u32, pixels).ok_or("a row is short, or off the palette")?)
}
