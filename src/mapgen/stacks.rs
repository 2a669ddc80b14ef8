//! Flooded caves, with rows of shelves left standing in them.

use rand::RngExt;

use super::{Chooser, Random, rect::Rect, sketch::Sketch};
use crate::{content::Terrain::*, grid::Point};

const ROCK_PERCENT: usize = 46;
const SMOOTHINGS: usize = 3;

pub(super) fn sketch(random: &mut Random) -> Sketch {
    let mut sketch = Sketch::filled(Wall);
    let inside = sketch.inside();
    sketch.paint(inside.cells().filter(|_| random.below(100) >= ROCK_PERCENT), Floor);
    for _ in 0..SMOOTHINGS {
        let rock = sketch.terrain.map(|&terrain| u8::from(terrain == Wall));
        for cell in inside.cells() {
            let around: u8 = cell.neighbours().into_iter().map(|next| rock[next]).sum();
            sketch.terrain[cell] = if around + rock[cell] >= 5 { Wall } else { Floor };
        }
    }
    for _ in 0..4 {
        let size = Point::new(random.random_range(7..=11), random.random_range(5..=7) | 1);
        let hall = Rect::somewhere(size, inside, random);
        sketch.paint(hall.cells(), Floor);
        let (shelves, aisle) = (hall.grown(-1), hall.grown(-2).any_cell(random).x);
        sketch.paint(shelves.cells().filter(|cell| (cell.y - shelves.corner.y) % 2 == 0 && cell.x != aisle), Shelf);
    }
    for _ in 0..22 {
        let pool = sketch.patch(inside.any_cell(random), random.random_range(15..50), ShallowWater, random);
        if random.below(2) == 0 {
            sketch.deepen(pool, DeepWater);
        }
    }
    for _ in 0..4 {
        sketch.patch(inside.any_cell(random), 12, Grass, random);
    }
    for (count, terrain) in [(5, Lamp), (2, GasTrap), (1, Spikes)] {
        sketch.dot(count, terrain, random);
    }
    sketch
}
