//! Sprites on the board. Systems list what should be there, and entities follow the list.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::{Revealed, Tiles, Viewport, camera::to_vec2, light};
use crate::{
    game::{Phase, states::InRun, ui::theme},
    grid::{Edge, Point},
    rules::{Board, Fighter, Status},
};

/// From the bottom up.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::game) enum Height {
    Exit = 1,
    Remains,
    Item,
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

    fn bar(cell: Point, height: Height, part: Rect, colour: Color) -> Self {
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
        .add_systems(Update, (list_things, list_exits).chain().in_set(Phase::Describe).run_if(in_state(InRun)))
        .add_systems(Update, show.in_set(Phase::Show));
}

fn list_things(
    board: Board,
    revealed: Res<Revealed>,
    tiles: Res<Tiles>,
    viewport: Res<Viewport>,
    mut figures: ResMut<Figures>,
) {
    let figure = |id: &str| tiles.set.figure(id, board.dungeon.definitions());
    let lit = |cell: Point| light(&board, &revealed, cell).filter(|_| viewport.shows(cell));
    for remains in board.remains() {
        figures.extend(
            lit(remains.at.0)
                .map(|light| Figure::new(remains.at.0, Height::Remains, tiles.set.named("remains"), light)),
        );
    }
    // Of a pile, only what would be picked up is shown.
    let mut piles = std::collections::HashSet::new();
    for item in board.items().filter(|item| piles.insert(item.at.0)) {
        figures.extend(lit(item.at.0).map(|light| Figure::new(item.at.0, Height::Item, figure(&item.kind.0), light)));
    }
    for monster in board
        .monsters()
        .filter(|monster| viewport.shows(monster.at.0) && (revealed.0 || board.is_visible(monster.at.0)))
    {
        let cell = monster.at.0;
        figures.push(Figure::new(cell, Height::Creature, figure(&monster.kind.0), Color::WHITE));
        figures.extend(health_bar(cell, monster.fighter));
        figures.extend(
            monster.confused.map(|_| Figure::new(cell, Height::Badge, tiles.set.named("confused"), Color::WHITE)),
        );
    }
    let player =
        if board.progress.status == Status::Dead { tiles.set.named("remains") } else { figure(&board.player.kind.0) };
    figures.push(Figure::new(board.here(), Height::Creature, player, Color::WHITE));
}

/// Only the wounded get one.
fn health_bar(cell: Point, fighter: &Fighter) -> impl Iterator<Item = Figure> {
    const PIXEL: f32 = 1.0 / 16.0;
    let left = (14.0 * fighter.hp as f32 / fighter.max_hp as f32).ceil() * PIXEL;
    let track =
        Figure::bar(cell, Height::BarTrack, Rect::new(0.5 * PIXEL, 14.0 * PIXEL, 15.5 * PIXEL, 1.0), theme::INK);
    let fill = Figure::bar(cell, Height::Badge, Rect::new(PIXEL, 14.5 * PIXEL, PIXEL + left, 15.5 * PIXEL), theme::RED);
    (fighter.hp < fighter.max_hp).then_some([track, fill]).into_iter().flatten()
}

/// A chevron on each known cell from which a step leads on.
fn list_exits(board: Board, revealed: Res<Revealed>, tiles: Res<Tiles>, mut figures: ResMut<Figures>) {
    let terrain = &board.map.terrain;
    for (edge, quarter_turns) in [(Edge::Right, 0), (Edge::Top, 1), (Edge::Left, 2), (Edge::Bottom, 3)] {
        let mut openings = terrain
            .edge(edge)
            .filter(|&cell| terrain.is_open(cell))
            .filter_map(|cell| Some((cell, light(&board, &revealed, cell)?)))
            .peekable();
        if openings.peek().is_some() && board.dungeon.way(edge).is_some() {
            let chevron = |(cell, light)| Figure {
                quarter_turns,
                ..Figure::new(cell, Height::Exit, tiles.set.named("exit"), light)
            };
            figures.extend(openings.map(chevron));
        }
    }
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
