use std::collections::BTreeSet;

use rand::SeedableRng;
use rayon::prelude::*;

use super::{
    EXHAUSTIVE_BOUND,
    shape::Shape,
    simplify::{most_outcomes, simplified},
};
use crate::{
    content::RoomTemplate,
    mapgen::{Odometer, Random, Stock, vary},
};

/// How many cells the outcomes of one floor may cover in all: those tried in full, and the samples.
const EXHAUSTIVE_CELLS: usize = 16_000_000;
const SAMPLING_CELLS: usize = 8_000_000;
const FEWEST_SAMPLES: usize = 16;

/// The different shapes that one room was seen to take.
pub(super) struct Outcomes {
    pub shapes: Vec<Shape>,
    pub are_all: bool,
}

pub(super) fn of_each(templates: &[&RoomTemplate], stock: Stock) -> Vec<Outcomes> {
    let simple: Vec<_> = templates.par_iter().map(|template| simplified(template, stock)).collect();
    let are_exhaustive = affordable(&simple);
    let sampled = simple.iter().zip(&are_exhaustive).filter(|(_, is_exhaustive)| !**is_exhaustive);
    let sampled_cells: usize = sampled.map(|(room, _)| room.cells.values().len()).sum();
    let samples = (SAMPLING_CELLS / sampled_cells.max(1)).clamp(FEWEST_SAMPLES, EXHAUSTIVE_BOUND);

    let outcomes = |(index, template): (usize, &RoomTemplate)| {
        let mut shapes = BTreeSet::new();
        let are_all = are_exhaustive[index];
        if are_all {
            let mut odometer = Odometer::default();
            loop {
                shapes.insert(Shape::of(&vary(template, stock, &mut odometer), template, stock.definitions));
                if !odometer.advance() {
                    break;
                }
            }
        } else {
            let mut random = Random::seed_from_u64(index as u64);
            shapes.extend(
                (0..samples).map(|_| Shape::of(&vary(template, stock, &mut random), template, stock.definitions)),
            );
        }
        Outcomes { shapes: shapes.into_iter().collect(), are_all }
    };
    simple.par_iter().enumerate().map(outcomes).collect()
}

/// For each room, whether all of its outcomes are tried. The cheapest rooms are served first.
fn affordable(rooms: &[RoomTemplate]) -> Vec<bool> {
    let mut costs: Vec<_> = (rooms.iter().enumerate())
        .map(|(index, room)| (most_outcomes(room), room.cells.values().len(), index))
        .filter(|&(outcomes, ..)| outcomes <= EXHAUSTIVE_BOUND)
        .collect();
    costs.sort_by_key(|&(outcomes, cells, _)| outcomes * cells);
    let mut are_exhaustive = vec![false; rooms.len()];
    let mut spent = 0;
    for (outcomes, cells, index) in costs {
        spent += outcomes * cells;
        are_exhaustive[index] = spent <= EXHAUSTIVE_CELLS || outcomes <= FEWEST_SAMPLES;
    }
    are_exhaustive
}
