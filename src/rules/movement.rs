use bevy::ecs::prelude::*;

use super::{Action, Player, combat::Fighters};
use crate::{
    content::Terrain,
    grid::{Distances, Grid, Point},
};

pub(super) fn walk(action: Res<Action>, player: Single<Entity, With<Player>>, mut fighters: Fighters) {
    if let Action::Walk(to) = *action {
        fighters.step(*player, to);
    }
}

/// The next cell on a shortest path around other fighters. With no way round, the next cell of
/// the path through them if it is free, so that pursuers queue up.
pub(super) fn step_towards(
    goal: Point,
    from: Point,
    terrain: &Grid<Terrain>,
    is_taken: impl Fn(Point) -> bool,
) -> Option<Point> {
    let search = |is_open: &dyn Fn(Point) -> bool| {
        let distances = Distances::search(terrain.size(), goal, Point::neighbours, is_open, |cell| cell == from);
        distances.found().map(|_| distances)
    };
    let distances =
        search(&|cell| terrain.is_open(cell) && !is_taken(cell)).or_else(|| search(&|cell| terrain.is_open(cell)))?;
    (from.neighbours().into_iter())
        .filter(|&cell| distances.leads_closer(from, cell) && !is_taken(cell))
        .min_by_key(|cell| (cell.distance_squared(goal), cell.reading_order()))
}
