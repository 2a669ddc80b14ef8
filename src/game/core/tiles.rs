use crate::rules::Knowledge;
use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat, TextureUsages},
};
use image::RgbaImage;

use super::{folders::Folders, frame::Phase, menu::Dialog, settings::Settings};
use crate::content::Tileset;

const COLUMNS: u32 = 64;
const GROUND_COLUMNS: u32 = 8;

/// The tileset, and its tiles packed into one texture.
#[derive(Resource)]
pub struct Tiles {
    pub set: Tileset,
    pub texture: Handle<Image>,
    /// The ground of one style, apart, because a tilemap takes a texture layer for each of its tiles,
    /// and a browser may allow only 256.
    pub ground_texture: Handle<Image>,
    grounds: Vec<usize>,
    /// Of those. `None` before they are laid.
    style: Option<String>,
    /// The same before the tileset that the settings name was laid over it, and that name.
    plain: (Tileset, String),
}

pub fn plugin(app: &mut App) {
    // A fault in the sheet is shown once a run begins. Until then the embedded tiles stand in.
    let (tileset, _) = Tileset::load(&app.world().resource::<Folders>().library, None);
    Tiles::replace(app.world_mut(), &tileset);
    app.add_systems(
        Update,
        (follow_settings.run_if(resource_changed::<Settings>), lay_ground.run_if(resource_exists::<Knowledge>))
            .chain()
            .after(Phase::Input)
            .before(Phase::Frame),
    );
}

fn follow_settings(world: &mut World) {
    let (plain, name) = &world.resource::<Tiles>().plain;
    if *name != world.resource::<Settings>().tileset {
        Tiles::replace(world, &plain.clone());
    }
}

fn lay_ground(known: Res<Knowledge>, mut tiles: ResMut<Tiles>, mut images: ResMut<Assets<Image>>) {
    let style = &known.dungeon.current_floor().style;
    if tiles.style.as_ref() == Some(style) {
        return;
    }
    (tiles.grounds, tiles.style) = (tiles.set.grounds(style), Some(style.clone()));
    let Tiles { set, grounds, ground_texture, .. } = &*tiles;
    let mut sheet = texture_of(sheet_of(grounds.iter().map(|&tile| &set.tiles[tile]), GROUND_COLUMNS, set.tile_size));
    // The tilemap copies each tile into a layer of its own.
    sheet.texture_descriptor.usage |= TextureUsages::COPY_SRC;
    images.insert(ground_texture, sheet).expect("a strong handle is valid");
}

impl Tiles {
    pub fn replace(world: &mut World, plain: &Tileset) {
        let plain = (plain.clone(), world.resource::<Settings>().tileset.clone());
        if world.get_resource::<Self>().is_some_and(|tiles| tiles.plain == plain) {
            return;
        }
        let (set, faults) = plain.0.clone().restyled(&world.resource::<Folders>().library, &plain.1);
        if let Some(fault) = faults.iter().next() {
            world.insert_resource(Dialog::notice(
                "That tileset cannot be used",
                format!("{}: {}", fault.at, fault.message),
            ));
        }
        // The tilemap keeps its copy of every image for good, unless that very image changes.
        let old = world.get_resource::<Self>().map(|tiles| [tiles.texture.clone(), tiles.ground_texture.clone()]);
        let mut images = world.resource_mut::<Assets<Image>>();
        let [texture, ground_texture] = old.unwrap_or_else(|| [images.reserve_handle(), images.reserve_handle()]);
        let sheet = texture_of(sheet_of(set.tiles.iter(), COLUMNS, set.tile_size));
        images.insert(&texture, sheet).expect("a strong handle is valid");
        world.insert_resource(Self { set, texture, ground_texture, grounds: Vec::new(), style: None, plain });
    }

    /// Where a tile is in the ground's texture.
    pub fn ground_index(&self, tile: usize) -> u32 {
        self.grounds.iter().position(|&ground| ground == tile).unwrap_or(0) as u32
    }

    /// A cell's side in world units, which are the tileset's pixels.
    pub fn side(&self) -> f32 {
        self.set.tile_size as f32
    }

    pub fn image_node(&self, tile: usize) -> ImageNode {
        ImageNode { rect: Some(self.rect(tile)), ..ImageNode::new(self.texture.clone()) }
    }

    pub fn rect(&self, tile: usize) -> Rect {
        let corner = UVec2::new(tile as u32 % COLUMNS, tile as u32 / COLUMNS).as_vec2() * self.side();
        Rect::from_corners(corner, corner + self.side())
    }
}

fn sheet_of<'a>(tiles: impl ExactSizeIterator<Item = &'a RgbaImage>, least_columns: u32, side: u32) -> RgbaImage {
    let columns = least_columns.max((tiles.len() as u32).div_ceil(COLUMNS));
    let mut sheet = RgbaImage::new(columns * side, (tiles.len() as u32).div_ceil(columns).max(1) * side);
    for (index, tile) in (0..).zip(tiles) {
        image::imageops::replace(&mut sheet, tile, (index % columns * side).into(), (index / columns * side).into());
    }
    sheet
}

pub fn texture_of(picture: image::RgbaImage) -> Image {
    let size = Extent3d { width: picture.width(), height: picture.height(), depth_or_array_layers: 1 };
    Image::new(size, TextureDimension::D2, picture.into_raw(), TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::all())
}

/// A picture that is part of the program.
pub struct Artwork {
    pub texture: Handle<Image>,
    pub size: Vec2,
}

impl Artwork {
    pub fn of(png: &[u8], world: &mut World) -> Self {
        let art = image::load_from_memory(png).unwrap_or_default().into_rgba8();
        let size = UVec2::from(art.dimensions()).as_vec2();
        Self { texture: world.resource_mut::<Assets<Image>>().add(texture_of(art)), size }
    }
}

#[test]
fn the_ground_of_every_shipped_style_fits_the_fewest_texture_layers_of_a_browser() {
    use crate::content::{Library, PackAddress, Reading};
    let library = Library::embedded();
    let campaign = Reading::of(&PackAddress::Campaign, &library).compile().0.unwrap();
    for name in [vec![String::new()], Tileset::alternatives(&library)].concat() {
        let (set, _) = Tileset::load(&library, None).0.restyled(&library, &name);
        for style in campaign.floors.iter().map(|floor| &floor.style) {
            // The tilemap may add a layer.
            let layers = set.grounds(style).len().next_multiple_of(GROUND_COLUMNS as usize) + 1;
            assert!((40..=256).contains(&layers), "{layers} for {style} in {name}");
        }
    }
}
