//! Makes the tile sheets and the icon from the text drawings beside this file: `cargo run --example tileset`.

use std::{collections::BTreeMap, error::Error, fs, path::PathBuf};

use image::{Rgba, RgbaImage, imageops};

type Outcome<T> = Result<T, Box<dyn Error>>;

const TILE: u32 = 16;
const COLUMNS: u32 = 24;
const ICON: &str = "packaging/inkdelve.png";
/// Each sheet's folder, and the drawings that go into it.
const SHEETS: [(&str, &[&str]); 2] = [("assets", &SHIPPED), ("levels/starter", &["starter"])];
const SHIPPED: [&str; 13] = [
    "terrain/cellars",
    "terrain/stacks",
    "terrain/press",
    "terrain/liquids",
    "terrain/features",
    "creatures/delvers",
    "creatures/cellars",
    "creatures/stacks",
    "creatures/press",
    "items/consumables",
    "items/gear",
    "marks/effects",
    "marks/interface",
];

fn main() -> Outcome<()> {
    for (folder, drawings) in SHEETS {
        let (picture, names) = sheet(drawings)?;
        picture.save(root().join(folder).join("tileset.png"))?;
        fs::write(root().join(folder).join("tileset.ron"), names)?;
    }
    Ok(icon()?.save(root().join(ICON))?)
}

/// The first creature, which is the delver, at 256 pixels.
fn icon() -> Outcome<RgbaImage> {
    let delver = imageops::crop_imm(&sheet(&["creatures/delvers"])?.0, 0, 0, TILE, TILE).to_image();
    Ok(imageops::resize(&delver, 256, 256, imageops::Nearest))
}

fn root() -> PathBuf {
    env!("CARGO_MANIFEST_DIR").into()
}

fn lines_of(file: &str) -> Outcome<Vec<String>> {
    let text = fs::read_to_string(root().join("art").join(file).with_extension("txt"))?;
    Ok(text
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with("//"))
        .map(String::from)
        .collect())
}

fn palette() -> Outcome<BTreeMap<char, Rgba<u8>>> {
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
/// is followed by its rows, or by `= a + b` to lay earlier ones over each other.
fn tiles_in(file: &str) -> Outcome<Vec<(String, RgbaImage)>> {
    let (palette, lines) = (palette()?, lines_of(file)?);
    let (mut drawn, mut tiles) = (BTreeMap::new(), Vec::new());
    for entry in lines.chunk_by(|_, next| !next.starts_with("== ") && !next.starts_with("-- ")) {
        let (heading, rows) = (entry[0].get(3..).unwrap_or_default(), &entry[1..]);
        let (name, parts) = heading.split_once(" = ").map_or((heading, None), |(name, parts)| (name, Some(parts)));
        let mut tile = RgbaImage::new(TILE, TILE);
        for part in parts.iter().flat_map(|parts| parts.split(" + ")) {
            imageops::overlay(
                &mut tile,
                drawn.get(part).ok_or_else(|| format!("`{name}`: `{part}` is not drawn above"))?,
                0,
                0,
            );
        }
        let height = if parts.is_some() { 0 } else { TILE as usize };
        if rows.len() != height || rows.iter().any(|row| row.chars().count() != TILE as usize) {
            return Err(format!("`{name}` is not {TILE}×{TILE}").into());
        }
        for (pixel, key) in tile.pixels_mut().zip(rows.iter().flat_map(|row| row.chars())) {
            *pixel = *palette.get(&key).ok_or_else(|| format!("`{name}`: `{key}` is not in the palette"))?;
        }
        tiles.extend(entry[0].starts_with("==").then(|| (name.to_owned(), tile.clone())));
        drawn.insert(name, tile);
    }
    Ok(tiles)
}

/// The picture, and the text of the file that names its tiles.
fn sheet(drawings: &[&str]) -> Outcome<(RgbaImage, String)> {
    let tiles = drawings.iter().map(|file| tiles_in(file)).collect::<Outcome<Vec<_>>>()?.concat();
    let count = tiles.len() as u32;
    let mut picture = RgbaImage::new(count.min(COLUMNS) * TILE, count.div_ceil(COLUMNS) * TILE);
    let mut names = String::new();
    for (index, (name, tile)) in (0..).zip(tiles) {
        let (column, row) = (index % COLUMNS, index / COLUMNS);
        imageops::replace(&mut picture, &tile, (column * TILE).into(), (row * TILE).into());
        names += &format!("        \"{name}\": ({column}, {row}),\n");
    }
    let heading = "// Names the tiles of the picture, each by its column and row from 0.";
    let fields =
        format!("    version: 1,\n    image: \"tileset.png\",\n    tile_size: {TILE},\n    tiles: {{\n{names}    }},");
    Ok((picture, format!("{heading}\n(\n{fields}\n)\n")))
}

#[test]
fn the_shipped_pictures_match_the_drawings() {
    assert!(
        image::open(root().join(ICON)).unwrap().into_rgba8() == icon().unwrap(),
        "the icon is out of step with art/"
    );
    for (folder, drawings) in SHEETS {
        let (picture, names) = sheet(drawings).unwrap();
        let stale = format!("{folder} is out of step with art/: run `cargo run --example tileset`");
        assert!(image::open(root().join(folder).join("tileset.png")).unwrap().into_rgba8() == picture, "{stale}");
        assert_eq!(
            fs::read_to_string(root().join(folder).join("tileset.ron")).unwrap().replace('\r', ""),
            names,
            "{stale}"
        );
    }
}
