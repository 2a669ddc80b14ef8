//! Great halls that hang over a chasm, joined by bridges.

use rand::RngExt;

use super::{Chooser, Random, sketch::Sketch};
use crate::{content::Terrain::*, grid::Point};

const LATTICE: Point = Point::new(3, 3);

pub(super) fn sketch(random: &mut Random) -> Sketch {
    let mut sketch = Sketch::filled(Chasm);
    let halls = sketch.plots(LATTICE, Point::new(10, 7), random);
    sketch.paint(halls.iter().flat_map(|hall| hall.cells()), Floor);
    sketch.link(&halls, LATTICE.x as usize, 2, random);
    for hall in halls {
        // Half of them are walled wherever no bridge arrives.
        if random.below(2) == 0 {
            let is_exposed = |cell: &Point| {
                cell.sides().into_iter().all(|side| hall.contains(side) || sketch.terrain[side] != Floor)
            };
            let walls: Vec<_> = hall.rim().filter(is_exposed).collect();
            sketch.paint(walls, Wall);
        }
        let middle = hall.grown(-2);
        match random.below(4) {
            0 => {
                let is_pillar =
                    |cell: &Point| (cell.x - middle.corner.x) % 3 == 0 && (cell.y - middle.corner.y) % 2 == 0;
                sketch.paint(middle.rim().filter(is_pillar), Wall);
            }
            1 | 2 => {
                let cinders = sketch.patch(middle.any_cell(random), random.random_range(14..28), Ash, random);
                sketch.deepen(cinders, Lava);
            }
            _ => drop(sketch.patch(middle.any_cell(random), 7, ShallowWater, random)),
        }
    }
    for (count, terrain) in [(5, Lamp), (4, FireTrap), (3, Spikes)] {
        sketch.dot(count, terrain, random);
    }
    sketch
}
