//! What lies, stands and drifts in the room.

use std::collections::HashSet;

use bevy::prelude::*;

use super::{Figure, Figures, Height, Revealed, Tiles, Viewport, light};
use crate::{
    content::{Durations, Terrain, Thing},
    game::ui::theme,
    grid::{Edge, Point},
    rules::{Board, Fighter, Status},
};

const PIXEL: f32 = 1.0 / 16.0;

pub(super) fn list_lying(
    board: Board,
    revealed: Res<Revealed>,
    tiles: Res<Tiles>,
    viewport: Res<Viewport>,
    mut figures: ResMut<Figures>,
) {
    let (terrain, air) = (&board.map.terrain, &board.map.air);
    let lit = |cell: Point, height, tile| {
        light(&board, &revealed, cell)
            .filter(|_| viewport.shows(cell))
            .map(|light| Figure::new(cell, height, tile, light))
    };
    let raised = |figure: Figure| figure.within(Rect::new(0.0, -5.0 * PIXEL, 1.0, 11.0 * PIXEL));
    figures
        .extend(board.remains().filter_map(|remains| lit(remains.at.0, Height::Remains, tiles.set.named("remains"))));
    // Of a pile, only what would be picked up is shown.
    let mut piles = HashSet::new();
    for item in board.items().filter(|item| piles.insert(item.at.0)) {
        let figure = lit(item.at.0, Height::Item, tiles.set.figure(&item.kind.0, board.dungeon.definitions()));
        figures.extend(if terrain[item.at.0] == Terrain::Pedestal { figure.map(raised) } else { figure });
    }
    if let Some(goal) = board.dungeon.goal() {
        let stands = terrain.points().filter(|&cell| terrain[cell] == Terrain::Stairs);
        figures.extend(stands.filter_map(|cell| lit(cell, Height::Item, tiles.set.named(&goal.tile))).map(raised));
    }
    let gas = air.gas.iter().map(|(&cell, &(gas, _))| (cell, Thing::Gas(gas)));
    for (cell, thing) in gas.chain(air.fire.keys().map(|&cell| (cell, Thing::Fire))) {
        if viewport.shows(cell) && (revealed.0 || board.is_visible(cell)) {
            figures.push(Figure::new(cell, Height::Air, tiles.set.named(thing.id()), Color::WHITE));
        }
    }
}

pub(super) fn list_creatures(
    board: Board,
    revealed: Res<Revealed>,
    tiles: Res<Tiles>,
    viewport: Res<Viewport>,
    mut figures: ResMut<Figures>,
) {
    let figure = |id: &str| tiles.set.figure(id, board.dungeon.definitions());
    for monster in
        board.monsters().filter(|monster| viewport.shows(monster.at.0) && (revealed.0 || board.is_known(monster)))
    {
        let cell = monster.at.0;
        figures.push(Figure::new(cell, Height::Creature, figure(&monster.kind.0), Color::WHITE));
        figures.extend(health_bar(cell, monster.fighter).chain(badges(cell, monster.conditions.0, &tiles)));
    }
    let (here, is_dead) = (board.here(), board.progress.status == Status::Dead);
    figures.push(Figure::new(
        here,
        Height::Creature,
        if is_dead { tiles.set.named("remains") } else { figure(&board.player.kind.0) },
        Color::WHITE,
    ));
    if !is_dead {
        figures.push(Figure::new(here, Height::Exit, tiles.set.named("you"), Color::WHITE));
        figures.extend(badges(here, board.player.conditions.0, &tiles));
    }
}

/// Down the left side. The panel lists them all.
fn badges(cell: Point, conditions: Durations, tiles: &Tiles) -> impl Iterator<Item = Figure> {
    conditions.iter().zip([-2.0 * PIXEL, 6.0 * PIXEL]).map(move |((condition, _), top)| {
        Figure::new(cell, Height::Badge, tiles.set.named(condition.id()), Color::WHITE).within(Rect::new(
            -2.0 * PIXEL,
            top,
            6.0 * PIXEL,
            top + 0.5,
        ))
    })
}

/// Only the wounded get one.
fn health_bar(cell: Point, fighter: &Fighter) -> impl Iterator<Item = Figure> {
    let left = (14.0 * fighter.hp as f32 / fighter.max_hp as f32).ceil() * PIXEL;
    let track =
        Figure::bar(cell, Height::BarTrack, Rect::new(0.5 * PIXEL, 14.0 * PIXEL, 15.5 * PIXEL, 1.0), theme::INK);
    let fill = Figure::bar(cell, Height::Badge, Rect::new(PIXEL, 14.5 * PIXEL, PIXEL + left, 15.5 * PIXEL), theme::RED);
    (fighter.hp < fighter.max_hp).then_some([track, fill]).into_iter().flatten()
}

/// A chevron on each known cell from which a step leads on.
pub(super) fn list_exits(board: Board, revealed: Res<Revealed>, tiles: Res<Tiles>, mut figures: ResMut<Figures>) {
    let terrain = &board.map.terrain;
    for (edge, quarter_turns) in [(Edge::Right, 0), (Edge::Top, 1), (Edge::Left, 2), (Edge::Bottom, 3)] {
        let openings = terrain.edge(edge).filter(|&cell| terrain[cell].is_firm());
        let mut openings = openings.filter_map(|cell| Some((cell, light(&board, &revealed, cell)?))).peekable();
        if openings.peek().is_some() && board.dungeon.way(edge).is_some() {
            let chevron =
                |(cell, light)| Figure::new(cell, Height::Exit, tiles.set.named("exit"), light).turned(quarter_turns);
            figures.extend(openings.map(chevron));
        }
    }
}
