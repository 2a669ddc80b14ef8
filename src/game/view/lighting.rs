//! The light on each cell, and at each corner of the ground.

use std::collections::HashMap;

use bevy::{
    asset::uuid_handle,
    prelude::*,
    render::render_resource::AsBindGroup,
    shader::{Shader, ShaderRef},
};
use bevy_ecs_tilemap::prelude::*;

use crate::{
    content::Terrain,
    game::core::{
        authoring::reveal::{self, Displayed, Revealed},
        frame::Phase,
        states::InRun,
        tiles::Tiles,
    },
    grid::Point,
    presentation::{Tint, light_in_view},
    rules::Knowledge,
};

const SHADER: Handle<Shader> = uuid_handle!("7b0c5f0e-3a41-4d0b-9a55-6f1d2c8e4b17");

/// The ground's material. It reads a tile's colour as four lights, one for each corner.
#[derive(Asset, AsBindGroup, TypePath, Clone, Debug, Default)]
pub(super) struct SoftLight {}

impl MaterialTilemap for SoftLight {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }
}

#[derive(Resource, Default)]
pub(super) struct Lighting {
    in_view: HashMap<Point, Tint>,
    is_even: bool,
}

impl Lighting {
    fn tint(&self, cell: Point, known: &Displayed) -> Option<Tint> {
        let is_rock = |cell: Point| known.terrain(cell).is_none_or(|terrain| terrain == Terrain::Wall);
        known.terrain(cell)?;
        Some(match self.in_view.get(&cell) {
            _ if known.is_revealed() && is_rock(cell) && cell.neighbours().into_iter().all(is_rock) => Tint::BURIED,
            _ if known.is_revealed() => Tint::FULL,
            tint => tint.copied().unwrap_or(Tint::REMEMBERED),
        })
    }

    /// `None` if the cell is unknown.
    pub fn on(&self, cell: Point, known: &Displayed) -> Option<Color> {
        self.tint(cell, known).map(|Tint([red, green, blue])| Color::srgb(red, green, blue))
    }

    /// The colour of a known cell's tile. Each corner has the mean light of the known cells that meet there.
    pub fn packed_light(&self, cell: Point, known: &Displayed) -> Option<Color> {
        let own = self.tint(cell, known)?;
        // Warm light would make a chasm look like floor.
        let is_flat = self.is_even || known.terrain(cell) == Some(Terrain::Chasm);
        let corner = |(x, y): (i32, i32)| {
            let others = [(x, 0), (0, y), (x, y)].into_iter().filter(|_| !is_flat);
            let others = others.filter_map(|(x, y)| self.tint(cell + Point::new(x, y), known));
            let sum = others.chain([own]).map(|Tint(tint)| Vec3::from(tint).extend(1.0)).sum::<Vec4>();
            let bytes = (sum.truncate() / sum.w * 128.0).round().min(Vec3::splat(255.0));
            bytes.dot(Vec3::new(1.0, 256.0, 65536.0))
        };
        Some(LinearRgba::from_f32_array([(-1, 1), (-1, -1), (1, -1), (1, 1)].map(corner)).into())
    }
}

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_exists_and_changed::<Knowledge>
        .or_eager(resource_changed::<Tiles>)
        .or_eager(resource_changed::<Revealed>);
    app.init_resource::<Lighting>().add_systems(
        Update,
        relight.in_set(Phase::Frame).after(reveal::refresh).run_if(in_state(InRun)).run_if(has_changed),
    );
}

/// What needs a renderer.
pub(in crate::game) fn material_plugin(app: &mut App) {
    app.add_plugins(MaterialTilemapPlugin::<SoftLight>::default());
    let (world, source) = (app.world_mut(), Shader::from_wgsl(include_str!("soft_light.wgsl"), "soft_light.wgsl"));
    world.resource_mut::<Assets<Shader>>().insert(&SHADER, source).expect("a UUID is always valid");
    world.resource_mut::<Assets<SoftLight>>().insert(&Handle::default(), SoftLight {}).expect("a UUID is always valid");
}

fn relight(known: Res<Knowledge>, tiles: Res<Tiles>, mut lighting: ResMut<Lighting>) {
    let (mut in_view, is_even) = (light_in_view(&known), tiles.set.manner.even_light);
    if is_even {
        in_view.values_mut().for_each(|tint| *tint = Tint::FULL);
    }
    *lighting = Lighting { in_view, is_even };
}
