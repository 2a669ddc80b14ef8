//! What stands and lies on the ground. Systems list it anew each frame, in any order, and sprites follow the list.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use bevy::prelude::*;

use super::camera::Viewport;
use crate::{
    autopilot::Routes,
    game::{
        core::{aiming::previews::Previews, frame::Phase, tiles::Tiles},
        ui::theme,
    },
    grid::Point,
    presentation::worked_cells,
    rules::Knowledge,
};

/// From one sprite to the next. The camera sees to a depth of 1,000.
const DEPTH_STEP: f32 = 1.0 / 1024.0;

/// Of the art, in cells.
pub(super) const PIXEL: f32 = 1.0 / 16.0;

pub(super) fn to_vec2(point: Point) -> Vec2 {
    Vec2::new(point.x as f32, point.y as f32)
}

/// From the bottom up. Only a burst that is gone in a moment lies over a creature.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::game) enum Height {
    Covering = 1,
    Shadow,
    Remains,
    Item,
    Air,
    Paper,
    Exit,
    Area,
    /// A large creature stands behind all others, and behind their marks.
    Giant,
    Arrow,
    BarTrack,
    Badge,
    Cursor,
    Creature,
    Armour,
    Weapon,
    Effect,
}

#[derive(Clone, PartialEq)]
pub(in crate::game) struct Figure {
    cell: Point,
    height: Height,
    /// `None` for plain colour.
    tile: Option<usize>,
    pub(super) colour: Color,
    pub(super) is_flipped: bool,
    /// The part of the cell that it covers, from (0, 0) at the top left to (1, 1).
    part: Rect,
    quarter_turns: u8,
}

impl Figure {
    pub fn new(cell: Point, height: Height, tile: usize, colour: Color) -> Self {
        Self { tile: Some(tile), ..Self::bar(cell, height, Rect::new(0.0, 0.0, 1.0, 1.0), colour) }
    }

    /// Dots along the way that travelling to a cell would take.
    pub fn route_to(goal: Point, known: &Knowledge, previews: &Previews) -> impl Iterator<Item = Self> + use<> {
        let dot = |cell| Self::bar(cell, Height::Area, Rect::new(0.4375, 0.4375, 0.5625, 0.5625), theme::GOLD);
        Routes::of(known, &previews.moves).to(|cell| cell == goal).unwrap_or_default().into_iter().map(dot)
    }

    /// Marks on what a plate works.
    pub fn worked_by(plate: Point, known: &Knowledge, tiles: &Tiles) -> impl Iterator<Item = Self> + use<> {
        let frame = tiles.set.named("cursor");
        worked_cells(known, plate).into_iter().map(move |cell| Self::new(cell, Height::Cursor, frame, theme::BLUE))
    }

    /// Dots from the middle of one cell to that of another.
    pub fn trail(from: Point, to: Point, colour: Color) -> impl Iterator<Item = Self> {
        let dot =
            Self::bar(from, Height::Badge, Rect::from_center_size(Vec2::splat(0.5), Vec2::splat(2.0 * PIXEL)), colour);
        let count = 4 * from.steps_to(to);
        (1..=count).map(move |place| dot.clone().moved(to_vec2(to - from) * place as f32 / count as f32))
    }

    /// Dots from one cell to another, and an arrow where they meet the second.
    pub fn arrow(from: Point, to: Point, tiles: &Tiles) -> Vec<Self> {
        let (line, steps) = (to_vec2(to - from), from.steps_to(to));
        let eighths = (Vec2::new(line.x, -line.y).to_angle() / FRAC_PI_4).round().rem_euclid(8.0) as u8;
        let tile = tiles.set.named(if eighths.is_multiple_of(2) { "strike_east" } else { "strike_north_east" });
        let (head, step) =
            (Self::new(to, Height::Arrow, tile, Color::WHITE).turned(eighths / 2), line / steps.max(1) as f32);
        let dot = Self::bar(
            from,
            Height::Arrow,
            Rect::from_center_size(Vec2::splat(0.5), Vec2::splat(2.0 * PIXEL)),
            theme::THREAT,
        );
        let dots = (2..3 * steps - 2).map(|third| dot.clone().moved(step * third as f32 / 3.0));
        // Between two who stand side by side there is room only at the corners.
        let heads = match (steps, eighths.is_multiple_of(2)) {
            (0, _) => Vec::new(),
            (1, true) => [0.42, -0.42].map(|side| step.perp() * side - step / 2.0).to_vec(),
            (1, false) => vec![-step / 2.0],
            _ => vec![-step * 0.7],
        };
        dots.chain(heads.into_iter().map(|by| head.clone().moved(by))).collect()
    }

    /// A creature's tiles, each as `pose` leaves a figure on its own cell.
    pub(super) fn creature(
        parts: Vec<(usize, Point)>,
        cell: Point,
        tiles: &Tiles,
        pose: impl Fn(Self) -> Self,
    ) -> Vec<Self> {
        let height = if parts.len() > 2 { Height::Giant } else { Height::Creature };
        let part = |(tile, halves): (usize, Point)| {
            let figure = pose(Self::new(cell, height, tile, Color::WHITE));
            let across = if figure.is_flipped && !tiles.set.manner.upright { -0.5 } else { 0.5 };
            figure.moved(to_vec2(halves) * Vec2::new(across, 0.5))
        };
        parts.into_iter().map(part).collect()
    }

    pub fn within(self, part: Rect) -> Self {
        Self { part, ..self }
    }

    /// By this many cells.
    pub fn moved(self, by: Vec2) -> Self {
        Self { part: Rect { min: self.part.min + by, max: self.part.max + by }, ..self }
    }

    pub fn turned(self, quarter_turns: u8) -> Self {
        Self { quarter_turns, ..self }
    }

    /// A number from its top left corner, each character a quarter of a cell wide at a scale of 1.
    pub fn digits(
        cell: Point,
        text: &str,
        corner: Vec2,
        scale: f32,
        colour: Color,
        tiles: &Tiles,
    ) -> impl Iterator<Item = Self> {
        text.chars().enumerate().map(move |(place, character)| {
            let name = match character {
                '-' => "digit_minus".into(),
                '+' => "digit_plus".into(),
                '?' => "digit_query".into(),
                digit => format!("digit_{digit}"),
            };
            let corner = corner + Vec2::new(scale * place as f32 / 4.0, 0.0);
            Self::new(cell, Height::Cursor, tiles.set.named(&name), colour)
                .within(Rect::from_corners(corner, corner + scale))
        })
    }

    pub fn bar(cell: Point, height: Height, part: Rect, colour: Color) -> Self {
        Self { cell, height, tile: None, colour, part, is_flipped: false, quarter_turns: 0 }
    }

    fn sprite(&self, depth: f32, tiles: &Tiles, viewport: &Viewport) -> (Sprite, Transform) {
        // On half pixels of the art, so that it moves in even steps.
        let corner = viewport.snapped((self.part.min * tiles.side() * 2.0).round() / 2.0 / tiles.side());
        let size = viewport.snapped(self.part.size());
        let sprite = Sprite {
            image: self.tile.map(|_| tiles.texture.clone()).unwrap_or_default(),
            rect: self.tile.map(|tile| tiles.rect(tile)),
            color: self.colour,
            flip_x: self.is_flipped && !tiles.set.manner.upright,
            custom_size: Some(size),
            ..default()
        };
        let centre = to_vec2(self.cell) + corner + size / 2.0;
        let turn = Quat::from_rotation_z(f32::from(self.quarter_turns) * FRAC_PI_2);
        (sprite, Transform::from_xyz(centre.x, -centre.y, depth).with_rotation(turn))
    }
}

/// This frame's list.
#[derive(Resource, Default, Deref, DerefMut)]
pub(in crate::game) struct Figures(Vec<Figure>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Figures>().add_systems(Update, show_sprites.in_set(Phase::Show));
}

/// Keeps a sprite for each place in the list, from the back to the front, and writes only those whose figure differs.
fn show_sprites(
    mut figures: ResMut<Figures>,
    (tiles, viewport): (Res<Tiles>, Res<Viewport>),
    (mut sprites, mut cell): (Local<Vec<(Entity, Figure)>>, Local<f32>),
    mut commands: Commands,
) {
    // Of two at one height, the one that is lower on the map is in front.
    figures.sort_by_key(|figure| (figure.height as u8, figure.cell.y));
    let is_stale = tiles.is_changed() | (std::mem::replace(&mut *cell, viewport.cell) != viewport.cell);
    let kept = figures.len().min(sprites.len());
    sprites.drain(kept..).for_each(|(entity, _)| commands.entity(entity).despawn());
    for (place, figure) in figures.drain(..).enumerate() {
        let sprite = figure.sprite(1.0 + place as f32 * DEPTH_STEP, &tiles, &viewport);
        match sprites.get_mut(place) {
            Some((_, shown)) if *shown == figure && !is_stale => {}
            Some((entity, shown)) => {
                commands.entity(*entity).insert(sprite);
                *shown = figure;
            }
            None => sprites.push((commands.spawn(sprite).id(), figure)),
        }
    }
}
