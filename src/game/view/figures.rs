//! Sprites on the board. Systems list what should be there, and entities follow the list.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::{Tiles, camera::to_vec2, things, warnings};
use crate::{
    game::{Phase, states::InRun, ui::theme},
    grid::Point,
};

/// From the bottom up.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::game) enum Height {
    Exit = 1,
    Remains,
    Item,
    Air,
    Area,
    Creature,
    BarTrack,
    Badge,
    Cursor,
}

#[derive(Clone, PartialEq)]
pub(in crate::game) struct Figure {
    cell: Point,
    height: Height,
    /// `None` for plain colour.
    tile: Option<usize>,
    colour: Color,
    /// The part of the cell that it covers, from (0, 0) at the top left to (1, 1).
    part: Rect,
    quarter_turns: u8,
}

impl Figure {
    pub fn new(cell: Point, height: Height, tile: usize, colour: Color) -> Self {
        Self { cell, height, tile: Some(tile), colour, part: Rect::new(0.0, 0.0, 1.0, 1.0), quarter_turns: 0 }
    }

    /// One step of a route.
    pub fn dot(cell: Point) -> Self {
        Self::bar(cell, Height::Area, Rect::new(0.4375, 0.4375, 0.5625, 0.5625), theme::GOLD)
    }

    pub fn within(self, part: Rect) -> Self {
        Self { part, ..self }
    }

    pub fn turned(self, quarter_turns: u8) -> Self {
        Self { quarter_turns, ..self }
    }

    /// A number from its top left corner, each character a quarter of a cell wide.
    pub fn digits(cell: Point, text: &str, corner: Vec2, colour: Color, tiles: &Tiles) -> impl Iterator<Item = Self> {
        text.chars().enumerate().map(move |(place, character)| {
            let name = match character {
                '-' => "digit_minus".into(),
                '+' => "digit_plus".into(),
                '?' => "digit_query".into(),
                digit => format!("digit_{digit}"),
            };
            let corner = corner + Vec2::new(place as f32 / 4.0, 0.0);
            Self::new(cell, Height::Cursor, tiles.set.named(&name), colour)
                .within(Rect::from_corners(corner, corner + 1.0))
        })
    }

    pub fn bar(cell: Point, height: Height, part: Rect, colour: Color) -> Self {
        Self { cell, height, tile: None, colour, part, quarter_turns: 0 }
    }
}

/// This frame's list.
#[derive(Resource, Default, Deref, DerefMut)]
pub(in crate::game) struct Figures(Vec<Figure>);

#[derive(Component)]
struct FigureSprite;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Figures>()
        .add_systems(
            Update,
            (things::list_lying, things::list_creatures, things::list_exits, warnings::list_warnings)
                .chain()
                .in_set(Phase::Describe)
                .run_if(in_state(InRun)),
        )
        .add_systems(Update, show.in_set(Phase::Show));
}

fn show(
    mut commands: Commands,
    mut figures: ResMut<Figures>,
    mut shown: Local<Vec<Figure>>,
    tiles: Res<Tiles>,
    sprites: Query<Entity, With<FigureSprite>>,
) {
    let listed = std::mem::take(&mut figures.0);
    if listed == *shown && !tiles.is_changed() {
        return;
    }
    sprites.iter().for_each(|entity| commands.entity(entity).despawn());
    for figure in &listed {
        let centre = (to_vec2(figure.cell) + figure.part.center()) * tiles.side();
        let sprite = Sprite {
            image: figure.tile.map(|_| tiles.texture.clone()).unwrap_or_default(),
            rect: figure.tile.map(|tile| tiles.rect(tile)),
            color: figure.colour,
            custom_size: Some(figure.part.size() * tiles.side()),
            ..default()
        };
        let turned = Quat::from_rotation_z(f32::from(figure.quarter_turns) * FRAC_PI_2);
        let transform = Transform::from_xyz(centre.x, -centre.y, f32::from(figure.height as u8)).with_rotation(turned);
        commands.spawn((FigureSprite, sprite, transform));
    }
    *shown = listed;
}
