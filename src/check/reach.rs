//! Walks rooms area by area, picking up what opens barriers on the way.

use std::collections::BTreeSet;

use super::shape::{Occupant, Shape};
use crate::{
    content::{Terrain, Tools},
    grid::Edge,
};

/// A room and one of its areas.
type Spot = (usize, usize);

pub(super) struct Reachable {
    /// By room and area: whether the player can get there.
    pub areas: Vec<Vec<bool>>,
}

impl Reachable {
    pub fn from(
        shapes: &[&Shape],
        starts: impl IntoIterator<Item = Spot>,
        mut tools: Tools,
        neighbour: impl Fn(usize, Edge) -> Option<usize>,
    ) -> Self {
        let mut reach = Self { areas: shapes.iter().map(|shape| vec![false; shape.areas.len()]).collect() };
        let (mut pending, mut barred, mut opened) = (Vec::new(), BTreeSet::from_iter(starts), BTreeSet::new());
        loop {
            barred.retain(|&(room, area)| {
                let kind = shapes[room].areas[area].kind;
                let is_won = || kind == Terrain::Gate && shapes[room].is_arena && reach.can_clear(room, shapes[room]);
                let gives_way = tools.get_past(kind) || opened.contains(&(room, area)) || is_won();
                pending.extend(gives_way.then_some((room, area)));
                !gives_way
            });
            if pending.is_empty() {
                return reach;
            }
            while let Some((room, area)) = pending.pop() {
                if std::mem::replace(&mut reach.areas[room][area], true) {
                    continue;
                }
                let here = &shapes[room].areas[area];
                tools |= here.holds;
                opened.extend(here.opens.iter().map(|&gate| (room, gate)));
                barred
                    .extend(here.neighbours.iter().filter(|&&next| !reach.areas[room][next]).map(|&next| (room, next)));
                for edge in Edge::ALL {
                    let mut ways_out =
                        shapes[room].side(edge).exits.iter().filter(|opening| opening.1 == area).peekable();
                    let Some(next) = ways_out.peek().and_then(|_| neighbour(room, edge)) else { continue };
                    let arrivals = ways_out.filter_map(|&(along, _)| shapes[next].side(edge.opposite()).arrival(along));
                    pending.extend(arrivals.filter(|&area| !reach.areas[next][area]).map(|area| (next, area)));
                }
            }
        }
    }

    /// The items that cannot be reached, and the monsters that cannot be met even across a gulf.
    pub fn missed<'a>(&'a self, room: usize, shape: &'a Shape) -> impl Iterator<Item = &'a Occupant> {
        let is_met = move |area: usize| {
            self.borders(room, shape, area)
                || shape.areas[area].neighbours.iter().any(|&gulf| self.borders(room, shape, gulf))
        };
        (shape.occupants.iter())
            .filter(move |occupant| !(self.areas[room][occupant.area] || (occupant.is_enemy && is_met(occupant.area))))
    }

    fn can_clear(&self, room: usize, shape: &Shape) -> bool {
        let mut monsters = shape.occupants.iter().filter(|occupant| occupant.is_enemy);
        monsters.all(|monster| self.areas[room][monster.area] || self.borders(room, shape, monster.area))
    }

    /// Whether this is a gulf at whose edge the player can stand.
    fn borders(&self, room: usize, shape: &Shape, area: usize) -> bool {
        shape.areas[area].kind.is_gulf() && shape.areas[area].neighbours.iter().any(|&bank| self.areas[room][bank])
    }
}
