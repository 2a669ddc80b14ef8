//! What lies, stands and drifts in the room.

use std::collections::HashSet;

use bevy::prelude::*;

use super::{Figure, Figures, Height, Tiles, Viewport, lighting::Lighting, motion::Motion};
use crate::{
    content::{Condition, Durations, Terrain, Thing},
    game::ui::theme,
    grid::{Edge, Point},
    rules::{Board, Fighter, MonsterRef, Order, Status},
};

const PIXEL: f32 = 1.0 / 16.0;

pub(super) fn list_lying(
    board: Board,
    lighting: Res<Lighting>,
    tiles: Res<Tiles>,
    viewport: Res<Viewport>,
    motion: Res<Motion>,
    mut figures: ResMut<Figures>,
) {
    let (terrain, air) = (&board.map.terrain, &board.map.air);
    let lit = |cell: Point, height, tile| {
        lighting
            .on(cell, &board.map)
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
    for cell in viewport.cells().filter(|&cell| terrain.get(cell) == Some(&Terrain::Stairs)) {
        figures.extend(match board.dungeon.goal() {
            Some(goal) => lit(cell, Height::Item, tiles.set.named(&goal.tile)).map(raised),
            // The way on stays bright, even in memory.
            None => lighting.on(cell, &board.map).map(|_| {
                Figure::new(cell, Height::Exit, tiles.set.named("exit"), Color::WHITE)
                    .turned(3)
                    .moved(Vec2::NEG_Y * 13.0 * PIXEL)
            }),
        });
    }
    let gas = air.gas.iter().map(|(&cell, &(gas, _))| (cell, Thing::Gas(gas)));
    for (cell, thing) in gas.chain(air.fire.keys().map(|&cell| (cell, Thing::Fire))) {
        if viewport.shows(cell) && (lighting.is_revealed || board.is_visible(cell)) {
            let tile = tiles.set.frame(thing.id(), motion.is_offbeat != ((cell.x + cell.y) % 2 == 1));
            // A thick cloud must not drown out who stands in it.
            let colour = Color::WHITE.with_alpha(if thing == Thing::Fire { 1.0 } else { 0.5 });
            figures.extend(tile.map(|tile| Figure::new(cell, Height::Air, tile, colour)));
        }
    }
}

pub(super) fn list_creatures(
    board: Board,
    lighting: Res<Lighting>,
    tiles: Res<Tiles>,
    viewport: Res<Viewport>,
    motion: Res<Motion>,
    mut figures: ResMut<Figures>,
) {
    let here = board.here();
    let body = |id: &str, who: Order, cell: Point, is_still: bool| {
        let (body, head) = tiles.set.creature(id, motion.is_offbeat && !is_still, board.dungeon.definitions());
        let figure = |tile| motion.pose(Figure::new(cell, Height::Creature, tile, Color::WHITE), who, cell, here);
        [Some(figure(body)), head.map(|head| figure(head).moved(Vec2::NEG_Y))].into_iter().flatten()
    };
    let is_shown =
        |monster: &MonsterRef| viewport.shows(monster.at.0) && (lighting.is_revealed || board.is_known(monster));
    for monster in board.monsters().filter(is_shown) {
        let (cell, conditions) = (monster.at.0, monster.conditions.0);
        let is_still = conditions.has(Condition::Frozen) || conditions.has(Condition::Asleep);
        let marks = health_bar(cell, monster.fighter).chain(badges(cell, conditions, &tiles));
        figures.extend(body(&monster.kind.0, *monster.order, cell, is_still));
        figures.extend(marks.map(|mark| mark.moved(motion.lag(*monster.order, cell))));
    }
    if board.progress.status == Status::Dead {
        return figures.push(Figure::new(here, Height::Creature, tiles.set.named("remains"), Color::WHITE));
    }
    let ring = Figure::new(here, Height::Area, tiles.set.named("you"), Color::WHITE);
    // In a crowd the player has to be found at once. Their conditions are in the panel.
    let pointer = Figure::new(here, Height::Badge, tiles.set.named("you_pointer"), Color::WHITE)
        .moved(Vec2::new(0.0, -15.0 * PIXEL));
    let marks = [ring].into_iter().chain(board.monsters().any(|monster| is_shown(&monster)).then_some(pointer));
    figures.extend(body(&board.player.kind.0, Order::PLAYER, here, board.helplessness().is_some()));
    figures.extend(marks.map(|mark| mark.moved(motion.lag(Order::PLAYER, here))));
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
pub(super) fn list_exits(board: Board, lighting: Res<Lighting>, tiles: Res<Tiles>, mut figures: ResMut<Figures>) {
    let terrain = &board.map.terrain;
    for (edge, quarter_turns) in [(Edge::Right, 0), (Edge::Top, 1), (Edge::Left, 2), (Edge::Bottom, 3)] {
        let openings = terrain.edge(edge).filter(|&cell| terrain[cell].is_firm());
        let mut openings = openings.filter(|&cell| lighting.on(cell, &board.map).is_some()).peekable();
        if openings.peek().is_some() && board.dungeon.way(edge).is_some() {
            let chevron =
                |cell| Figure::new(cell, Height::Exit, tiles.set.named("exit"), Color::WHITE).turned(quarter_turns);
            figures.extend(openings.map(chevron));
        }
    }
}
