use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use image::RgbaImage;

use super::{folders::Folders, frame::Phase, menus::menu::Dialog, settings::Settings};
use crate::content::Tileset;

const COLUMNS: u32 = 64;

/// The tileset, and its tiles packed into one texture.
#[derive(Resource)]
pub struct Tiles {
    pub set: Tileset,
    pub texture: Handle<Image>,
    /// The same before the tileset that the settings name was laid over it, and that name.
    plain: (Tileset, String),
}

pub fn plugin(app: &mut App) {
    // A fault in the sheet is shown once a run begins. Until then the embedded tiles stand in.
    let (tileset, _) = Tileset::load(&app.world().resource::<Folders>().library, None);
    Tiles::replace(app.world_mut(), &tileset);
    app.add_systems(
        Update,
        follow_settings.run_if(resource_changed::<Settings>).after(Phase::Input).before(Phase::Frame),
    );
}

fn follow_settings(world: &mut World) {
    let (plain, name) = &world.resource::<Tiles>().plain;
    if *name != world.resource::<Settings>().tileset {
        Tiles::replace(world, &plain.clone());
    }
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
        let old = world.get_resource::<Self>().map(|tiles| tiles.texture.clone());
        let mut images = world.resource_mut::<Assets<Image>>();
        let texture = old.unwrap_or_else(|| images.reserve_handle());
        images.insert(&texture, texture_of(sheet_of(&set))).expect("a strong handle is valid");
        world.insert_resource(Self { set, texture, plain });
    }

    /// A cell's side in the tileset's pixels.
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

fn sheet_of(set: &Tileset) -> RgbaImage {
    let side = set.tile_size;
    let mut sheet = RgbaImage::new(COLUMNS * side, (set.tiles.len() as u32).div_ceil(COLUMNS).max(1) * side);
    for (index, tile) in (0..).zip(set.tiles.iter()) {
        image::imageops::replace(&mut sheet, tile, (index % COLUMNS * side).into(), (index / COLUMNS * side).into());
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
