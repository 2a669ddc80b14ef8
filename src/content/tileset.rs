use std::{
    collections::{BTreeMap, BTreeSet},
    io::Cursor,
    sync::{Arc, LazyLock},
};

use image::{ImageFormat, ImageReader, RgbaImage, imageops};
use serde::Deserialize;

use super::{
    Diagnostics, Id, Library, Location, Locator, Pack, PackAddress, Place, Role, Stored, Terrain, did_you_mean,
    files::ron_file::{self, Entries, within},
    limits,
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TilesetFile {
    #[serde(default, rename = "version")]
    _version: u32,
    image: String,
    #[serde(deserialize_with = "within::<_, 4, 128>")]
    tile_size: i32,
    /// In pixels: round the sheet, and between its tiles.
    #[serde(default, deserialize_with = "within::<_, 0, 128>")]
    margin: i32,
    #[serde(default, deserialize_with = "within::<_, 0, 128>")]
    spacing: i32,
    /// Column and row in the sheet, from 0.
    tiles: Entries<Id, (u32, u32)>,
    #[serde(default)]
    manner: SheetManner,
}

/// How a sheet wants to be shown. What any sheet in use asks for holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct SheetManner {
    /// All that is in view is fully lit.
    pub even_light: bool,
    /// Creatures are never mirrored, as letters must not be.
    pub upright: bool,
}

type NamedTiles = BTreeMap<Id, RgbaImage>;

impl Stored for TilesetFile {
    const VERSION: u32 = 1;
}

/// NamedTiles square pictures, all of one size.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Tileset {
    pub tile_size: u32,
    /// Shared, so that copying a set and finding it unchanged cost nothing.
    pub tiles: Arc<Vec<RgbaImage>>,
    pub manner: SheetManner,
    indices: Arc<BTreeMap<Id, usize>>,
}

impl Tileset {
    /// Decoded at the first call.
    pub fn embedded() -> &'static Self {
        static EMBEDDED: LazyLock<Tileset> = LazyLock::new(|| {
            Tileset::default().under([Library::embedded().assets].into_iter(), &mut Diagnostics::default())
        });
        &EMBEDDED
    }

    /// The embedded tiles, then those of `assets/` on disk, then the pack's own, each replacing
    /// earlier ones by name. A sheet with an error is left out.
    pub fn load(library: &Library, pack: Option<&PackAddress>) -> (Self, Diagnostics) {
        let (mut faults, embedded) = (Diagnostics::default(), Library::embedded().assets);
        let own = pack.map(|address| library.root(address)).filter(|root| root.has_file("tileset.ron"));
        let differs = |assets: &Place| {
            ["tileset.ron", "tileset.png"].iter().any(|name| assets.bytes(name).ok() != embedded.bytes(name).ok())
        };
        let on_disk = Some(library.assets.clone()).filter(|assets| assets.disk().is_some() && differs(assets));
        match (on_disk, own) {
            (None, None) => (Self::embedded().clone(), faults),
            (on_disk, own) => {
                (Self::default().under([embedded].into_iter().chain(on_disk).chain(own), &mut faults), faults)
            }
        }
    }

    /// The file that a folder's `tileset.ron` names.
    pub fn sheet_in(place: &Place) -> Option<String> {
        Some(ron_file::parse::<TilesetFile>(&place.text("tileset.ron").ok()?).ok()?.image)
            .filter(|name| !name.contains(['/', '\\']))
    }

    /// The folders in `assets/tilesets/`, among which the settings choose.
    pub fn alternatives(library: &Library) -> Vec<String> {
        library.assets.join("tilesets").folders().unwrap_or_default()
    }

    /// With one of the alternatives over it, if there is one of that name.
    pub fn restyled(self, library: &Library, name: &str) -> (Self, Diagnostics) {
        let mut faults = Diagnostics::default();
        if !Self::alternatives(library).iter().any(|known| known == name) {
            return (self, faults);
        }
        (self.under([library.assets.join("tilesets").join(name)].into_iter(), &mut faults), faults)
    }

    fn under(self, places: impl Iterator<Item = Place>, faults: &mut Diagnostics) -> Self {
        let (mut named, mut manner) = (NamedTiles::new(), self.manner);
        for place in places {
            let Some((sheet, wishes)) = read_sheet(&place, faults) else { continue };
            let is_new = |name: &&Id| !self.indices.contains_key(*name);
            let names: BTreeSet<_> = named.keys().chain(sheet.keys()).filter(is_new).collect();
            if self.tiles.len() + names.len() > limits::ALL_TILES {
                faults.push(too_many_tiles(&place));
            } else {
                // Variants of an earlier sheet's tile would be drawn over the one that replaces it.
                named.retain(|name, _| !is_replaced(name, &sheet));
                named.extend(sheet);
                manner = SheetManner {
                    even_light: manner.even_light || wishes.even_light,
                    upright: manner.upright || wishes.upright,
                };
            }
        }
        let tile_size = named.values().map(RgbaImage::width).fold(self.tile_size.max(1), u32::max);
        let resized = |(name, tile): (Id, RgbaImage)| match tile.width() == tile_size {
            true => (name, tile),
            false => (name, imageops::resize(&tile, tile_size, tile_size, imageops::Nearest)),
        };
        let mut named = named.into_iter().map(resized).collect();
        set_on_floors(&mut named);
        let mut all: NamedTiles =
            self.indices.keys().cloned().zip(Arc::unwrap_or_clone(self.tiles)).map(resized).collect();
        all.retain(|name, _| !is_replaced(name, &named));
        for (name, tile) in named {
            if all.len() < limits::ALL_TILES || all.contains_key(&name) {
                all.insert(name, tile);
            }
        }
        let indices = Arc::new(all.keys().cloned().zip(0..).collect());
        Self { tile_size, tiles: Arc::new(all.into_values().collect()), manner, indices }
    }

    pub fn index(&self, name: &str) -> Option<usize> {
        self.indices.get(name).copied()
    }

    /// A warning for each style, and each monster, item and class of the pack's own, that has no picture.
    pub fn missing_from(&self, pack: &Pack) -> Diagnostics {
        let (definitions, mut faults, mut locator) = (&pack.definitions, Diagnostics::default(), Locator::default());
        let drawn = definitions.terrain.iter().filter(|(_, own)| own.tile.is_some()).map(|(id, _)| id);
        let things = definitions
            .monsters
            .keys()
            .chain(definitions.items.keys())
            .chain(drawn)
            .map(|id| (id, definitions.tile(id)));
        for (id, tile) in things.chain(definitions.classes.keys().map(|id| (id, definitions.class_tile(id)))) {
            if self.index(tile).is_none() && definitions.own.contains(id) {
                let at = locator.find(&definitions.origins[id], &[id, tile]);
                let fault = at.warning("unknown-tile", format!("there is no tile `{tile}`, so `{id}` gets a stand-in"));
                let nearest = locator.suggest(tile, self.indices.keys().map(|name| &**name));
                let nearest = nearest.map_or(String::new(), |nearest| format!("; {nearest}"));
                faults.push(fault.help(format!("name one with `tile: \"...\"`, or add it to tileset.ron{nearest}")));
            }
        }
        let has_tiles =
            |style: &str| Terrain::all().any(|terrain| self.index(&format!("{style}_{}", terrain.id())).is_some());
        let styles =
            pack.floors.iter().map(|floor| &*floor.style).filter(|style| !style.is_empty() && !has_tiles(style));
        for (style, file) in styles.zip(pack.sources.files.get(&Role::Campaign).into_iter().cycle()) {
            let fault =
                locator.find(file, &[style]).advice("unknown-style", format!("no tile has the style `{style}`"));
            faults.push(
                fault.help(did_you_mean(style, self.indices.keys().filter_map(|name| name.strip_suffix("_floor")))),
            );
        }
        faults
    }
}

/// Whether a later sheet has the tile that this one is a variant of. A hero without gear is a variant too.
fn is_replaced(name: &str, later: &NamedTiles) -> bool {
    let whole = name.strip_prefix("bare_");
    plain_names(name).chain(whole).chain(whole.into_iter().flat_map(plain_names)).any(|plain| later.contains_key(plain))
}

/// The tiles that this one is a variant of: `wall_ns` and `wall` for `wall_ns_2`.
fn plain_names(name: &str) -> impl Iterator<Item = &str> {
    fn plainer<'a>(name: &&'a str) -> Option<&'a str> {
        let (plain, suffix) = name.rsplit_once('_')?;
        let is_variant = ["shaded", "body", "head", "large", "move", "strike", "die"].contains(&suffix)
            || suffix.chars().all(|c| c.is_ascii_digit())
            || suffix.chars().all(|c| "nesw".contains(c));
        is_variant.then_some(plain)
    }
    std::iter::successors(Some(name), plainer).skip(1)
}

/// Draws grass, doors and the like over each style's floor, so that the ground is one layer.
fn set_on_floors(named: &mut NamedTiles) {
    let drawn = named.clone();
    let features = Terrain::all()
        .filter(|terrain| !matches!(terrain.outwardly(), Terrain::Wall | Terrain::Floor) && !terrain.has_banks());
    let names: Vec<_> = features
        .flat_map(|terrain| {
            (2..=9).map(move |number| format!("{}_{number}", terrain.id())).chain([terrain.id().into()])
        })
        .collect();
    for (style, floor) in drawn.iter().filter_map(|(name, tile)| Some((name.strip_suffix("floor")?, tile))) {
        for name in &names {
            let styled = Id::from(format!("{style}{name}"));
            if let Some(feature) = drawn.get(&styled).or(drawn.get(name.as_str())) {
                let mut tile = floor.clone();
                imageops::overlay(&mut tile, feature, 0, 0);
                named.insert(styled, tile);
            }
        }
    }
}

fn too_many_tiles(place: &Place) -> super::Diagnostic {
    let message =
        format!("there are more than {} tiles, or {} with the shipped ones", limits::TILES, limits::ALL_TILES);
    Location::whole(&place.path_of("tileset.ron")).error("too-large", message).help("name fewer tiles")
}

fn read_sheet(place: &Place, faults: &mut Diagnostics) -> Option<(NamedTiles, SheetManner)> {
    let file = faults.note(place.text("tileset.ron"))?;
    let sheet: TilesetFile = faults.note(ron_file::parse(&file))?;
    if sheet.tiles.0.len() > limits::TILES {
        faults.push(too_many_tiles(place));
        return None;
    }
    if sheet.image.contains(['/', '\\']) || !place.has_file(&sheet.image) {
        let fault = file.find(&["image"]).error("bad-image", format!("there is no `{}` beside this file", sheet.image));
        faults.push(fault.help("name a PNG file in the same folder"));
        return None;
    }
    let picture = decode_png(faults.note(place.bytes(&sheet.image))?).map_err(|cause| {
        let fault = Location::whole(&place.path_of(&sheet.image))
            .error("bad-image", format!("this picture cannot be read: {cause}"));
        fault.help(format!("export it as a PNG of at most {0}×{0} pixels", limits::SHEET_SIDE))
    });
    let picture = faults.note(picture)?;

    let [size, margin, spacing] = [sheet.tile_size, sheet.margin, sheet.spacing].map(|pixels| pixels as u32);
    let (stride, sides) = (size + spacing, [picture.width(), picture.height()]);
    let [columns, rows] = sides.map(|side| (side + spacing).saturating_sub(margin) / stride);
    // Some sheets end with a gap, or have no margin on their far sides.
    let left_over = |(side, count): (u32, u32)| (side + spacing).saturating_sub(margin + count * stride);
    if sides.into_iter().zip([columns, rows]).any(|side| ![0, margin, spacing].contains(&left_over(side))) {
        let cause = format!("a sheet of {}×{} pixels does not divide evenly into these tiles", sides[0], sides[1]);
        let fault = file.find(&["tile_size"]).advice("uneven-sheet", cause);
        faults.push(fault.help("give the pixels between its tiles as `spacing`, and those round them as `margin`"));
    }
    let tiles: Vec<_> = (sheet.tiles.0.into_iter())
        .map(|(name, (column, row))| {
            if column < columns && row < rows {
                return Some((
                    name,
                    imageops::crop_imm(&picture, margin + column * stride, margin + row * stride, size, size)
                        .to_image(),
                ));
            }
            let at = file.find(&["tiles", &format!("\"{name}\"")]);
            let fault =
                at.error("bad-tile", format!("`{name}` lies outside the sheet, which is {columns}×{rows} tiles"));
            faults.push(fault.help("write (column, row), both counted from 0"));
            None
        })
        .collect();
    Some((tiles.into_iter().collect::<Option<_>>()?, sheet.manner))
}

pub(crate) fn decode_png(bytes: Vec<u8>) -> image::ImageResult<RgbaImage> {
    let mut reader = ImageReader::with_format(Cursor::new(bytes), ImageFormat::Png);
    let mut bounds = image::Limits::default();
    (bounds.max_image_width, bounds.max_image_height) = (Some(limits::SHEET_SIDE), Some(limits::SHEET_SIDE));
    reader.limits(bounds);
    Ok(reader.decode()?.into_rgba8())
}
