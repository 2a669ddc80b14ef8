//! What lies, stands and drifts in the room.

use bevy::prelude::*;

use super::{
    camera::Viewport,
    figures::{Figure, Figures, Height},
    lighting::Lighting,
    motion::Motion,
};
use crate::{
    content::{Condition, Terrain, Thing},
    game::{
        core::{authoring::reveal::Displayed, tiles::Tiles},
        ui::theme,
    },
    grid::{Edge, Point},
    presentation::Pose,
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
    known: Displayed,
    tiles: Res<Tiles>,
    viewport: Res<Viewport>,
    motion: Res<Motion>,
    mut figures: ResMut<Figures>,
) {
    let here = known.here();
    let posed = |tile, height, who, cell| motion.pose(Figure::new(cell, height, tile, Color::WHITE), who, cell, here);
    let body = |name: &str, who: Order, cell: Point, pose: Pose| {
        let (body, head) = tiles.set.creature(name, pose);
        let figure = |tile| posed(tile, Height::Creature, who, cell);
        [Some(figure(body)), head.map(|head| figure(head).moved(Vec2::NEG_Y))].into_iter().flatten()
    };
    let is_shown = |monster: &&Monster| viewport.shows(monster.at.0);
    for monster in known.monsters.iter().filter(is_shown) {
        let (cell, conditions) = (monster.at.0, monster.conditions.0);
        let is_still = conditions.has(Condition::Frozen) || conditions.has(Condition::Asleep);
        let has_extra = monster.mind.extra.is_some() && !monster.mind.cut;
        let star = has_extra.then(|| Figure::new(cell, Height::Badge, tiles.set.named("extra_word"), Color::WHITE));
        let marks = health_bar(monster).chain(star);
        figures.extend(body(
            known.definitions().tile(&monster.kind.0),
            monster.order,
            cell,
            motion.pose_of(monster.order, is_still),
        ));
        figures.extend(marks.map(|mark| mark.moved(motion.lag(monster.order, cell))));
    }
    let pose = if known.progress.status == Status::Dead {
        Pose::Dying
    } else {
        motion.pose_of(Order::PLAYER, known.is_helpless())
    };
    let outfit = tiles.set.outfit(&known, pose);
    if outfit.is_empty() {
        figures.extend(body(known.definitions().class_tile(&known.player.kind.0), Order::PLAYER, here, pose));
    }
    let layers = outfit.into_iter().zip([Height::Creature, Height::Armour, Height::Weapon]);
    figures.extend(layers.map(|(tile, height)| posed(tile, height, Order::PLAYER, here)));
    figures.push(
        Figure::new(here, Height::Area, tiles.set.named("you"), Color::WHITE).moved(motion.lag(Order::PLAYER, here)),
    );
}

/// An enemy gets one once it is wounded. Anyone else always has one, in another colour.
fn health_bar(monster: &Monster) -> impl Iterator<Item = Figure> {
    let (cell, fighter) = (monster.at.0, monster.fighter);
    let left = (14.0 * fighter.hp as f32 / fighter.max_hp as f32).ceil() * PIXEL;
    let track = Figure::bar(
        cell,
        Height::BarTrack,
        Rect::new(0.5 * PIXEL, 15.0 * PIXEL, 15.5 * PIXEL, 17.5 * PIXEL),
        theme::INK,
    );
    let fill = Figure::bar(
        cell,
        Height::Badge,
        Rect::new(PIXEL, 15.5 * PIXEL, PIXEL + left, 17.0 * PIXEL),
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
