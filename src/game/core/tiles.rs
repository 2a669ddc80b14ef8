use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat, TextureUsages},
};

use super::{folders::Folders, frame::Phase, menu::Dialog, settings::Settings};
use crate::content::Tileset;

const COLUMNS: u32 = 32;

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
        follow_settings.after(Phase::Input).before(Phase::Frame).run_if(resource_changed::<Settings>),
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
        let side = set.tile_size;
        let mut sheet = image::RgbaImage::new(COLUMNS * side, (set.tiles.len() as u32).div_ceil(COLUMNS) * side);
        for (index, tile) in (0..).zip(&set.tiles) {
            image::imageops::replace(
                &mut sheet,
                tile,
                (index % COLUMNS * side).into(),
                (index / COLUMNS * side).into(),
            );
        }
        let mut image = texture_of(sheet);
        // The tilemap copies each tile into a layer of its own.
        image.texture_descriptor.usage |= TextureUsages::COPY_SRC;
        // The tilemap keeps its copy of every image for good, unless that very image changes.
        let old = world.get_resource::<Self>().map(|tiles| tiles.texture.clone());
        let mut images = world.resource_mut::<Assets<Image>>();
        let texture = old.unwrap_or_else(|| images.reserve_handle());
        images.insert(&texture, image).expect("a strong handle is valid");
        world.insert_resource(Self { set, texture, plain });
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

pub fn texture_of(picture: image::RgbaImage) -> Image {
    let size = Extent3d { width: picture.width(), height: picture.height(), depth_or_array_layers: 1 };
    Image::new(size, TextureDimension::D2, picture.into_raw(), TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::all())
}
