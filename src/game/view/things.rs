//! What lies, stands and drifts in the room.

use bevy::prelude::*;

use super::{
    camera::Viewport,
    figures::{Figure, Figures, Height},
    lighting::Lighting,
    motion::Motion,
};
use crate::{
    content::{Condition, Durations, Terrain, Thing},
    game::{
        core::{reveal::Displayed, tiles::Tiles},
        ui::theme,
    },
    grid::{Edge, Point},
    rules::{Monster, Order, Status},
};

const PIXEL: f32 = 1.0 / 16.0;

pub(super) fn list_lying(
    known: Displayed,
    lighting: Res<Lighting>,
    tiles: Res<Tiles>,
    viewport: Res<Viewport>,
    motion: Res<Motion>,
    mut figures: ResMut<Figures>,
) {
    let air = &known.air;
    let lit = |cell: Point, height, tile| {
        lighting.on(cell, &known).filter(|_| viewport.shows(cell)).map(|light| Figure::new(cell, height, tile, light))
    };
    let raised = |figure: Figure| figure.within(Rect::new(0.0, -5.0 * PIXEL, 1.0, 11.0 * PIXEL));
    let covering = |cell| tiles.set.covering(known.terrain(cell)?, known.own_terrain(cell), known.definitions());
    figures.extend(viewport.cells().filter_map(|cell| lit(cell, Height::Covering, covering(cell)?)));
    for &cell in known.marks.0.keys().filter(|&&cell| known.price_at(cell).is_some()) {
        figures.extend(lit(cell, Height::Air, tiles.set.named("price_tag")));
    }
    let remains = known.memory.remains.iter();
    figures.extend(remains.filter_map(|remains| lit(remains.at, Height::Remains, tiles.set.named("remains"))));
    for item in known.memory.top_items() {
        let figure = lit(item.at, Height::Item, tiles.set.figure(&item.thing.id, known.definitions()));
        figures.extend(if known.terrain(item.at) == Some(Terrain::Pedestal) { figure.map(raised) } else { figure });
    }
    for cell in viewport.cells().filter(|&cell| known.terrain(cell) == Some(Terrain::Stairs)) {
        figures.extend(match known.dungeon.goal() {
            Some(goal) => lit(cell, Height::Item, tiles.set.named(&goal.tile)).map(raised),
            // The way on stays bright, even in memory.
            None => lighting.on(cell, &known).map(|_| {
                Figure::new(cell, Height::Exit, tiles.set.named("exit"), Color::WHITE)
                    .turned(3)
                    .moved(Vec2::NEG_Y * 13.0 * PIXEL)
            }),
        });
    }
    let gas = air.gas.iter().map(|(&cell, &(gas, _))| (cell, Thing::Gas(gas)));
    for (cell, thing) in gas.chain(air.fire.keys().map(|&cell| (cell, Thing::Fire))) {
        if viewport.shows(cell) {
            let tile = tiles.set.frame(thing.id(), motion.is_offbeat != ((cell.x + cell.y) % 2 == 1));
            // A thick cloud must not drown out who stands in it.
            let colour = Color::WHITE.with_alpha(if thing == Thing::Fire { 1.0 } else { 0.5 });
            figures.extend(tile.map(|tile| Figure::new(cell, Height::Air, tile, colour)));
        }
    }
}

pub(super) fn list_creatures(
    known: Displayed,
    tiles: Res<Tiles>,
    viewport: Res<Viewport>,
    motion: Res<Motion>,
    mut figures: ResMut<Figures>,
) {
    let here = known.here();
    let body = |name: &str, who: Order, cell: Point, is_still: bool| {
        let (body, head) = tiles.set.creature(name, motion.is_offbeat && !is_still);
        let figure = |tile| motion.pose(Figure::new(cell, Height::Creature, tile, Color::WHITE), who, cell, here);
        [Some(figure(body)), head.map(|head| figure(head).moved(Vec2::NEG_Y))].into_iter().flatten()
    };
    let is_shown = |monster: &&Monster| viewport.shows(monster.at.0);
    for monster in known.monsters.iter().filter(is_shown) {
        let (cell, conditions) = (monster.at.0, monster.conditions.0);
        let is_still = conditions.has(Condition::Frozen) || conditions.has(Condition::Asleep);
        let has_extra = monster.ai.mind.extra.is_some() && !monster.ai.mind.cut;
        let star = has_extra.then(|| Figure::new(cell, Height::Badge, tiles.set.named("extra_word"), Color::WHITE));
        let marks = health_bar(monster).chain(badges(cell, conditions, &tiles)).chain(star);
        figures.extend(body(known.definitions().tile(&monster.kind.0), monster.order, cell, is_still));
        figures.extend(marks.map(|mark| mark.moved(motion.lag(monster.order, cell))));
    }
    if known.progress.status == Status::Dead {
        return figures.push(Figure::new(here, Height::Creature, tiles.set.named("remains"), Color::WHITE));
    }
    let ring = Figure::new(here, Height::Area, tiles.set.named("you"), Color::WHITE);
    // In a crowd the player has to be found at once. Their conditions are in the panel.
    let pointer = Figure::new(here, Height::Badge, tiles.set.named("you_pointer"), Color::WHITE)
        .moved(Vec2::new(0.0, -15.0 * PIXEL));
    let marks = [ring].into_iter().chain(known.monsters.iter().any(|monster| is_shown(&monster)).then_some(pointer));
    figures.extend(body(
        known.definitions().class_tile(&known.player.kind.0),
        Order::PLAYER,
        here,
        known.is_helpless(),
    ));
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

/// An enemy gets one once it is wounded. Anyone else always has one, in another colour.
fn health_bar(monster: &Monster) -> impl Iterator<Item = Figure> {
    let (cell, fighter) = (monster.at.0, monster.fighter);
    let left = (14.0 * fighter.hp as f32 / fighter.max_hp as f32).ceil() * PIXEL;
    let track =
        Figure::bar(cell, Height::BarTrack, Rect::new(0.5 * PIXEL, 14.0 * PIXEL, 15.5 * PIXEL, 1.0), theme::INK);
    let fill = Figure::bar(
        cell,
        Height::Badge,
        Rect::new(PIXEL, 14.5 * PIXEL, PIXEL + left, 15.5 * PIXEL),
        theme::of_side(fighter.side),
    );
    (fighter.hp < fighter.max_hp || !monster.is_enemy()).then_some([track, fill]).into_iter().flatten()
}

/// A chevron on each known cell from which a step leads on.
pub(super) fn list_exits(known: Displayed, tiles: Res<Tiles>, mut figures: ResMut<Figures>) {
    for (edge, quarter_turns) in [(Edge::Right, 0), (Edge::Top, 1), (Edge::Left, 2), (Edge::Bottom, 3)] {
        if known.way(edge).is_some() {
            let openings =
                known.memory.terrain.edge(edge).filter(|&cell| known.terrain(cell).is_some_and(Terrain::is_firm));
            let chevron =
                |cell| Figure::new(cell, Height::Exit, tiles.set.named("exit"), Color::WHITE).turned(quarter_turns);
            figures.extend(openings.map(chevron));
        }
    }
}
