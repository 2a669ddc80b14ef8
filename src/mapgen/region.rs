//! Finishes a region's sketch: sets vaults into it, joins it up, and fills it.

use super::{
    Chooser, NewRoom, Random, Stock,
    sketch::Sketch,
    vaults::{Sites, is_way},
};
use crate::{
    content::{Choice, Terrain, Thing, Trait, Vaults},
    grid::{Areas, Distances, Grid, Point},
};

/// How many draws from `generated_monster` stand together, for each group on a floor.
const GROUPS: [usize; 7] = [3, 2, 2, 2, 1, 1, 1];
const GROUP_STEPS: i32 = 2;
/// Draws from `generated_item`.
const ITEMS: usize = 5;
/// No group stands nearer to the start.
const PEACE_STEPS: i32 = 10;
/// A pocket with fewer cells is not worth a tunnel.
const SMALLEST_POCKET: usize = 8;

pub(super) fn finish(
    mut sketch: Sketch,
    vaults: &Vaults,
    sure: &[Choice],
    stock: Stock,
    random: &mut Random,
) -> NewRoom {
    // One spot is kept clear, so that there is ground to join the rest to whatever the vaults cover.
    let clearing = super::rect::Rect::somewhere(Point::new(4, 4), sketch.inside(), random);
    sketch.paint(clearing.cells(), Terrain::Floor);
    let sites = Sites::choose(vaults, sketch.terrain.size(), &[clearing], stock, random);
    sketch.paint(sites.rects().flat_map(|site| site.cells()), Terrain::Wall);
    join_up(&mut sketch, clearing.corner, &sites);
    let mut floor = NewRoom::of(sketch.terrain.size(), Terrain::Wall);
    floor.snapshot.terrain = sketch.terrain;
    sites.build(&mut floor);

    // No way that matters leads through a vault, so none can bar the stairs or hold its own key.
    let terrain = &floor.snapshot.terrain;
    let farthest_first = |from: Point| {
        let is_open = |cell| is_way(terrain[cell]) && !sites.cover(cell);
        let walk = Distances::search(terrain.size(), from, Point::neighbours, is_open, |_| false);
        let is_plain =
            |cell: &Point| terrain[*cell].is_bare() && cell.sides().into_iter().all(|side| is_way(terrain[side]));
        walk.reached().iter().rev().copied().filter(is_plain).collect::<Vec<_>>()
    };
    let among_the_far = |cells: &[Point], random: &mut Random| random.below(cells.len().div_ceil(8));
    let mut spots = farthest_first(clearing.corner);
    let start = spots[among_the_far(&spots, random)];
    spots = farthest_first(start);
    spots.retain(|&spot| spot != start);
    let stairs = spots.remove(among_the_far(&spots, random));
    (floor.marked_start, floor.snapshot.terrain[stairs]) = (Some(start), Terrain::Stairs);

    floor.scatter(sites.needs(), &mut spots, stock, random);
    spots.retain(|spot| spot.steps_to(start) >= PEACE_STEPS);
    floor.scatter(sure, &mut spots, stock, random);
    let items = stock.tables.get("generated_item").map(|table| vec![table.clone(); ITEMS]);
    floor.scatter(&items.unwrap_or_default(), &mut spots, stock, random);
    if let Some(table) = stock.tables.get("generated_monster") {
        let is_lair = |cell: &Point| {
            floor.snapshot.terrain[*cell].is_water() && cell.steps_to(start) >= PEACE_STEPS && !sites.cover(*cell)
        };
        let water = floor.snapshot.terrain.points().filter(is_lair).collect();
        place_groups(&mut floor, table, spots, water, stock, random);
    }
    floor.in_reading_order()
}

/// Leaves one stretch of ways, which holds `hub`.
fn join_up(sketch: &mut Sketch, hub: Point, sites: &Sites) {
    let areas = Areas::of(&sketch.terrain.map(|&terrain| is_way(terrain)));
    let mut firsts = Vec::new();
    for (cell, area) in sketch.terrain.points().filter_map(|cell| Some((cell, areas.at(cell)?))) {
        firsts.extend((area == firsts.len()).then_some(cell));
        if areas.size_at(cell) < SMALLEST_POCKET {
            let water = cell.sides().into_iter().any(|side| sketch.terrain[side] == Terrain::DeepWater);
            sketch.terrain[cell] = if water { Terrain::DeepWater } else { sketch.void };
        }
    }
    let mut is_joined: Vec<_> = (0..firsts.len()).map(|area| areas.at(hub) == Some(area)).collect();
    // The nearest go first, which keeps the tunnels short.
    firsts.sort_by_key(|first| first.distance_squared(hub));
    for first in firsts.into_iter().filter(|&first| areas.size_at(first) >= SMALLEST_POCKET) {
        let Some(area) = areas.at(first).filter(|&area| !is_joined[area]) else { continue };
        let is_goal = |cell| areas.at(cell).is_some_and(|other| is_joined[other]);
        let from = nearest_own_cell(&sketch.terrain, first, |cell| areas.at(cell) == Some(area), is_goal);
        sites.dig_around(from, is_goal, &mut sketch.terrain);
        is_joined[area] = true;
    }
}

/// A cell of an area that lies near a goal: the nearest to the goal that is nearest to `first`.
fn nearest_own_cell(
    terrain: &Grid<Terrain>,
    first: Point,
    is_own: impl Fn(Point) -> bool,
    is_goal: impl Fn(Point) -> bool,
) -> Point {
    let nearest = |to: Point, is_wanted: &dyn Fn(Point) -> bool| {
        terrain.points().filter(|&cell| is_wanted(cell)).min_by_key(|cell| cell.distance_squared(to))
    };
    nearest(first, &is_goal).and_then(|goal| nearest(goal, &is_own)).unwrap_or(first)
}

fn place_groups(
    floor: &mut NewRoom,
    table: &Choice,
    mut land: Vec<Point>,
    mut water: Vec<Point>,
    stock: Stock,
    random: &mut Random,
) {
    for size in GROUPS {
        let Some(&camp) = land.get(random.below(land.len().max(1))) else { return };
        let mut near: Vec<_> = land.iter().copied().filter(|spot| spot.steps_to(camp) <= GROUP_STEPS).collect();
        land.retain(|spot| spot.steps_to(camp) > 2 * GROUP_STEPS);
        for _ in 0..size {
            let drawn = random.draw(table, stock.tables);
            let is_aquatic =
                matches!(drawn, Thing::Monster(id) if stock.definitions.monsters[id].traits.contains(&Trait::Aquatic));
            floor.scatter(
                &[Choice::certain(drawn.clone())],
                if is_aquatic { &mut water } else { &mut near },
                stock,
                random,
            );
        }
    }
}
