//! Makes the tile sheets, the title and the icon from the text drawings in `art/`: `cargo run --example tileset`.

mod drawings;
mod modes;
mod poses;

use std::{error::Error, fs, path::PathBuf};

use drawings::{TILE, Tiles, picture_in, tiles_in};
use image::{
    RgbaImage,
    codecs::png::{CompressionType, FilterType, PngEncoder},
    imageops,
};

type Outcome<T> = Result<T, Box<dyn Error>>;

const COLUMNS: u32 = 24;
const SHIPPED: [&str; 29] = [
    "terrain/cellars",
    "terrain/stacks",
    "terrain/press",
    "terrain/herbarium",
    "terrain/cold",
    "terrain/margins",
    "terrain/grounds",
    "terrain/liquids",
    "terrain/features",
    "creatures/delvers",
    "creatures/cellars",
    "creatures/stacks",
    "creatures/press",
    "creatures/herbarium",
    "creatures/cold",
    "creatures/margins",
    "creatures/allies",
    "creatures/large",
    "creatures/people",
    "items/consumables",
    "items/gear",
    "marks/effects",
    "marks/outfits",
    "marks/verbs",
    "marks/interface",
    "marks/frame",
    "marks/signs",
    "marks/edges",
    "marks/life",
];

/// A picture, and for a sheet also the text of the file that names its tiles.
struct Product {
    path: PathBuf,
    picture: RgbaImage,
    names: Option<String>,
}

fn main() -> Outcome<()> {
    for Product { path, picture, names } in products()? {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        // A browser downloads these, and filters only spoil the repeats in pixel art.
        let file = fs::File::create(&path)?;
        picture.write_with_encoder(PngEncoder::new_with_quality(file, CompressionType::Best, FilterType::NoFilter))?;
        names.map_or(Ok(()), |names| fs::write(path.with_extension("ron"), names))?;
    }
    Ok(())
}

fn root() -> PathBuf {
    env!("CARGO_MANIFEST_DIR").into()
}

fn products() -> Outcome<Vec<Product>> {
    let posed = |file: &str| {
        let moves = (file.starts_with("creatures/") && file != "creatures/large") || file == "marks/outfits";
        tiles_in(file).map(|tiles| if moves { poses::with_poses(tiles) } else { tiles })
    };
    let shipped = SHIPPED.map(posed).into_iter().collect::<Outcome<Vec<_>>>()?.concat();
    let (_, delver) = shipped.iter().find(|(name, _)| name == "delver").ok_or("the delver is not drawn")?;
    let plain = |path: &str, picture| Product { path: root().join(path), picture, names: None };
    Ok(vec![
        plain("packaging/inkdelve.png", imageops::resize(delver, 256, 256, imageops::Nearest)),
        plain("art/title.png", picture_in("title")?),
        plain("art/ending.png", picture_in("ending")?),
        sheet("assets", &shipped, ""),
        sheet("assets/tilesets/glyphs", &modes::glyphs()?, "    manner: (even_light: true, upright: true),\n"),
        sheet("assets/tilesets/high-contrast", &modes::high_contrast()?, "    manner: (even_light: true),\n"),
        sheet("levels/overdue", &tiles_in("overdue")?, ""),
        sheet("levels/starter", &tiles_in("starter")?, ""),
    ])
}

/// Tiles that look the same share a place.
fn sheet(folder: &str, tiles: &Tiles, manner: &str) -> Product {
    let (mut distinct, mut names) = (Vec::new(), String::new());
    for (name, tile) in tiles {
        let place = distinct.iter().position(|other| *other == tile).unwrap_or(distinct.len());
        distinct.extend((place == distinct.len()).then_some(tile));
        names += &format!("        \"{name}\": ({}, {}),\n", place as u32 % COLUMNS, place as u32 / COLUMNS);
    }
    let count = distinct.len() as u32;
    let mut picture = RgbaImage::new(count.min(COLUMNS) * TILE, count.div_ceil(COLUMNS) * TILE);
    for (index, tile) in (0..).zip(distinct) {
        imageops::replace(&mut picture, tile, (index % COLUMNS * TILE).into(), (index / COLUMNS * TILE).into());
    }
    let heading = "// Names the tiles of the picture, each by its column and row from 0.";
    let fields = format!(
        "    version: 1,\n    image: \"tileset.png\",\n    tile_size: {TILE},\n{manner}    tiles: {{\n{names}    }},"
    );
    Product {
        path: root().join(folder).join("tileset.png"),
        picture,
        names: Some(format!("{heading}\n(\n{fields}\n)\n")),
    }
}

#[test]
fn the_shipped_pictures_match_the_drawings() {
    for Product { path, picture, names } in products().unwrap() {
        let shipped_names = fs::read_to_string(path.with_extension("ron")).ok().map(|text| text.replace('\r', ""));
        let is_current = image::open(&path).unwrap().into_rgba8() == picture && shipped_names == names;
        assert!(is_current, "{} is out of step with art/: run `cargo run --example tileset`", path.display());
    }
}
