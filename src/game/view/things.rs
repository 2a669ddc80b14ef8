//! What lies, stands and drifts in the room.

use bevy::prelude::*;

use super::{
    camera::Viewport,
    figures::{Figure, Figures, Height, PIXEL},
    lighting::Lighting,
    motion::Motion,
};
use crate::{
    content::{Condition, Durations, Terrain, Thing},
    game::{
        core::{aiming::previews::Previews, authoring::reveal::Displayed, tiles::Tiles},
        ui::theme,
    },
    grid::{Edge, Point},
    presentation::Pose,
    rules::{Monster, Order},
};

/// A monster under one of these takes its colour. The panel names them.
const TINGES: [(Condition, Color); 4] = [
    (Condition::Frozen, Color::srgb(0.7, 1.1, 1.5)),
    (Condition::Burning, Color::srgb(1.45, 0.95, 0.65)),
    (Condition::Poisoned, Color::srgb(0.8, 1.2, 0.65)),
    (Condition::Wet, Color::srgb(0.72, 0.92, 1.3)),
];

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
    let covering = |cell| tiles.set.covering(known.terrain(cell)?, known.marks.0.get(&cell), known.definitions());
    figures.extend(viewport.cells().filter_map(|cell| lit(cell, Height::Covering, covering(cell)?)));
    for &cell in known.marks.0.keys().filter(|&&cell| known.price_at(cell).is_some()) {
        figures.extend(lit(cell, Height::Air, tiles.set.named("price_tag")));
    }
    let buried = known.player.page.lines.iter().flat_map(|line| &line.buried);
    figures.extend(buried.filter_map(|&(cell, _)| lit(cell, Height::Remains, tiles.set.named("icon_ink"))));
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
    (known, previews): (Displayed, Res<Previews>),
    (tiles, viewport, motion): (Res<Tiles>, Res<Viewport>, Res<Motion>),
    mut figures: ResMut<Figures>,
) {
    let here = known.here();
    let posed = |mut figure: Figure, who, cell, conditions: Durations| {
        let tinge = TINGES.iter().find(|(condition, _)| conditions.has(*condition) && !tiles.set.manner.even_light);
        figure.colour = tinge.map_or(Color::WHITE, |(_, colour)| *colour);
        motion.pose(figure, who, cell, here)
    };
    let body = |name: &str, who: Order, cell: Point, conditions: Durations, pose: Pose| {
        Figure::creature(tiles.set.creature(name, pose), cell, &tiles, |figure| posed(figure, who, cell, conditions))
    };
    for monster in known.monsters.iter().filter(|monster| viewport.shows(monster.at.0)) {
        let (cell, conditions) = (monster.at.0, monster.conditions.0);
        let pose =
            motion.pose_of(monster.order, conditions.has(Condition::Frozen) || conditions.has(Condition::Asleep));
        let next =
            previews.shown().and_then(|shown| shown.fate(monster.order)).map_or(monster.fighter.hp, |fate| fate.hp);
        figures.extend(body(known.definitions().tile(&monster.kind.0), monster.order, cell, conditions, pose));
        figures.extend(health_bar(monster, next).map(|mark| mark.moved(motion.lag(monster.order, cell))));
    }
    let pose =
        if !known.player.fighter.is_alive() { Pose::Dying } else { motion.pose_of(Order::PLAYER, known.is_helpless()) };
    // The hero keeps their own colours, so as to be found at once.
    let (outfit, conditions) = (tiles.set.outfit(&known, pose), Durations::default());
    if outfit.is_empty() {
        figures.extend(body(
            known.definitions().class_tile(&known.player.kind.0),
            Order::PLAYER,
            here,
            conditions,
            pose,
        ));
    }
    let layers = outfit.into_iter().zip([Height::Creature, Height::Armour, Height::Weapon]);
    let layers = layers.map(|(tile, height)| Figure::new(here, height, tile, Color::WHITE));
    figures.extend(layers.map(|layer| posed(layer, Order::PLAYER, here, conditions)));
    let ring = Figure::new(here, Height::Arrow, tiles.set.named("you"), Color::WHITE);
    figures.push(ring.moved(Vec2::Y * 2.0 * PIXEL + motion.lag(Order::PLAYER, here)));
}

/// What it is about to lose is pale. An enemy has none until it is or will be wounded.
fn health_bar(monster: &Monster, next: i32) -> impl Iterator<Item = Figure> {
    let (cell, fighter) = (monster.at.0, monster.fighter);
    let bar = |hp: i32, colour| {
        let length = (14.0 * hp as f32 / fighter.max_hp as f32).ceil() * PIXEL;
        Figure::bar(cell, Height::Badge, Rect::new(PIXEL, 16.0 * PIXEL, PIXEL + length, 17.0 * PIXEL), colour)
    };
    let track = Figure::bar(cell, Height::BarTrack, Rect::new(0.0, 15.0 * PIXEL, 1.0, 18.0 * PIXEL), theme::INK);
    let bars = [track, bar(fighter.hp, Color::WHITE), bar(next.min(fighter.hp), theme::of_side(fighter.side))];
    (next.min(fighter.hp) < fighter.max_hp || !monster.is_enemy()).then_some(bars).into_iter().flatten()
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
