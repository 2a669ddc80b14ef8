//! The glyph and high-contrast sheets, which have a tile for each of the shipped ones that they change.

use std::collections::BTreeMap;

use image::{Rgba, RgbaImage};

use super::{
    Outcome, SHIPPED,
    drawings::{TILE, Tiles, lines_of, palette, tiles_in},
};

const CLEAR: Rgba<u8> = Rgba([0; 4]);
const WHITE: Rgba<u8> = Rgba([255; 4]);

fn grey(level: u8) -> Rgba<u8> {
    Rgba([level, level, level, 255])
}

/// Black in place of paper, with nothing on it.
fn plain_backdrop(file: &str, name: &str) -> Option<RgbaImage> {
    let colour = if name.ends_with("unexplored") { grey(0) } else { CLEAR };
    ["marks/life", "marks/edges"].contains(&file).then(|| RgbaImage::from_pixel(TILE, TILE, colour))
}

/// A variant or a second frame shows the character of the longest id that its name begins with.
pub fn glyphs() -> Outcome<Tiles> {
    let (palette, letters) = (palette()?, BTreeMap::from_iter(tiles_in("glyphs/letters")?));
    let mut meanings = Vec::new();
    for line in lines_of("glyphs/meanings")? {
        let [id, letter, ink, paper] = *line.split_whitespace().collect::<Vec<_>>() else {
            return Err(format!("meanings.txt: `{line}` is no meaning").into());
        };
        let letter = letters.get(letter).ok_or_else(|| format!("`{letter}` is not drawn"))?;
        let colour = |key: &str| palette.get(&key.parse().ok()?).copied();
        let (ink, paper) = colour(ink).zip(colour(paper)).ok_or_else(|| format!("`{id}` has an unknown colour"))?;
        meanings.push((
            id.to_owned(),
            RgbaImage::from_fn(TILE, TILE, |x, y| if letter[(x, y)][3] > 0 { ink } else { paper }),
        ));
    }
    let mut tiles = Vec::new();
    for file in SHIPPED {
        for (name, _) in tiles_in(file)? {
            let fitting = meanings.iter().filter(|(id, _)| name == *id || name.starts_with(&format!("{id}_")));
            match fitting.max_by_key(|(id, _)| id.len()) {
                _ if name.contains("_large") => {}
                _ if let Some(tile) = plain_backdrop(file, &name) => tiles.push((name, tile)),
                Some((_, tile)) => tiles.push((name, tile.clone())),
                None if file.starts_with("marks/") => {}
                None => return Err(format!("`{name}` has no glyph").into()),
            }
        }
    }
    Ok(tiles)
}

/// Plain ground, and a bright outline round all that stands on it.
pub fn high_contrast() -> Outcome<Tiles> {
    let mut tiles = Vec::new();
    for file in SHIPPED {
        for (name, tile) in tiles_in(file)? {
            let words: Vec<_> = name.split('_').collect();
            let sides = words.iter().find(|word| word.chars().all(|side| "nesw".contains(side))).unwrap_or(&"");
            let tile = match file {
                _ if let Some(tile) = plain_backdrop(file, &name) => tile,
                _ if words.contains(&"floor") => {
                    RgbaImage::from_fn(TILE, TILE, |x, y| grey(if x == 0 || y == 0 { 40 } else { 22 }))
                }
                _ if words.contains(&"wall") => rimmed(sides, |_, _| grey(120)),
                _ if words[0] == "chasm" => rimmed(sides, |x, y| grey(if (x + y) % 8 == 0 { 150 } else { 0 })),
                "creatures/delvers" if name != "remains" && !name.starts_with("unknown") => {
                    outlined(&tile, Rgba([255, 230, 0, 255]))
                }
                _ if file.starts_with("creatures/") && name != "remains" => outlined(&tile, WHITE),
                _ if file.starts_with("items/") => outlined(&tile, Rgba([0, 220, 255, 255])),
                _ => continue,
            };
            tiles.push((name, tile));
        }
    }
    // Features are drawn over the floor when the sheet loads, so they have to come with it.
    tiles.extend(tiles_in("terrain/features")?);
    Ok(tiles)
}

fn rimmed(sides: &str, fill: impl Fn(u32, u32) -> Rgba<u8>) -> RgbaImage {
    RgbaImage::from_fn(TILE, TILE, |x, y| {
        let rim = [('n', y == 0), ('e', x == TILE - 1), ('s', y == TILE - 1), ('w', x == 0)];
        if rim.into_iter().any(|(side, is_on_it)| is_on_it && sides.contains(side)) { WHITE } else { fill(x, y) }
    })
}

/// Recolours the dark outline where it meets the air, and drops the shadow.
fn outlined(tile: &RgbaImage, colour: Rgba<u8>) -> RgbaImage {
    let is_air = |x: u32, y: u32| tile.get_pixel_checked(x, y).is_some_and(|pixel| pixel[3] < 255);
    RgbaImage::from_fn(TILE, TILE, |x, y| {
        let is_edge = [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))]
            .into_iter()
            .any(|(x, y)| is_air(x, y));
        match tile[(x, y)] {
            _ if is_air(x, y) => CLEAR,
            Rgba([..32, ..32, ..32, _]) if is_edge => colour,
            pixel => pixel,
        }
    })
}
