//! Makes the tile sheets and the icon from the text drawings beside this file: `cargo run --example tileset`.

use std::{collections::BTreeMap, error::Error, fs, path::PathBuf};

use image::{Rgba, RgbaImage, imageops};

type Outcome<T> = Result<T, Box<dyn Error>>;

const TILE: u32 = 16;
const COLUMNS: u32 = 12;
const ICON: &str = "packaging/inkdelve.png";
/// Each sheet's folder, and the drawings that go into it.
const SHEETS: [(&str, &[&str]); 2] =
    [("assets", &["terrain.txt", "creatures.txt", "items.txt", "marks.txt"]), ("levels/starter", &["starter.txt"])];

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
    let delver = imageops::crop_imm(&sheet(&["creatures.txt"])?.0, 0, 0, TILE, TILE).to_image();
    Ok(imageops::resize(&delver, 256, 256, imageops::Nearest))
}

fn root() -> PathBuf {
    env!("CARGO_MANIFEST_DIR").into()
}

fn lines_of(file: &str) -> Outcome<Vec<String>> {
    let text = fs::read_to_string(root().join("art").join(file))?;
    Ok(text
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with("//"))
        .map(String::from)
        .collect())
}

fn palette() -> Outcome<BTreeMap<char, Rgba<u8>>> {
    let mut colours = BTreeMap::from([('.', Rgba([0; 4]))]);
    for line in lines_of("palette.txt")? {
        let [key, hex, ..] = *line.split_whitespace().collect::<Vec<_>>() else {
            return Err(format!("palette.txt: `{line}` is no colour").into());
        };
        colours.insert(key.parse()?, Rgba(u32::from_str_radix(&format!("{hex:f<8}"), 16)?.to_be_bytes()));
    }
    Ok(colours)
}

/// The picture, and the text of the file that names its tiles.
fn sheet(drawings: &[&str]) -> Outcome<(RgbaImage, String)> {
    let palette = palette()?;
    let lines = drawings.iter().map(|file| lines_of(file)).collect::<Outcome<Vec<_>>>()?.concat();
    let tiles: Vec<_> = lines.chunk_by(|_, next| !next.starts_with("==")).collect();
    let count = tiles.len() as u32;
    let mut picture = RgbaImage::new(count.min(COLUMNS) * TILE, count.div_ceil(COLUMNS) * TILE);
    let mut names = String::new();
    for (index, tile) in (0..).zip(tiles) {
        let (name, rows) = (tile[0].trim_start_matches("==").trim(), &tile[1..]);
        if rows.len() != TILE as usize || rows.iter().any(|row| row.chars().count() != TILE as usize) {
            return Err(format!("`{name}` is not {TILE}×{TILE}").into());
        }
        let (column, row) = (index % COLUMNS, index / COLUMNS);
        for (y, pixels) in (row * TILE..).zip(rows) {
            for (x, key) in (column * TILE..).zip(pixels.chars()) {
                picture.put_pixel(
                    x,
                    y,
                    *palette.get(&key).ok_or_else(|| format!("`{name}`: `{key}` is not in the palette"))?,
                );
            }
        }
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
