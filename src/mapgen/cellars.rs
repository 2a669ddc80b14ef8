//! Small rooms with doors, joined in loops and overgrown.

use rand::RngExt;

use super::{Chooser, Random, sketch::Sketch};
use crate::{content::Terrain::*, grid::Point};

const LATTICE: Point = Point::new(4, 3);

pub(super) fn sketch(random: &mut Random) -> Sketch {
    let mut sketch = Sketch::filled(Wall);
    let rooms = sketch.plots(LATTICE, Point::new(5, 4), random);
    sketch.paint(rooms.iter().flat_map(|room| room.cells()), Floor);
    sketch.link(&rooms, LATTICE.x as usize, 1, random);
    for room in rooms {
        for cell in room.grown(1).rim() {
            let Some([right, left, top, bottom]) =
                sketch.inside().contains(cell).then(|| cell.sides().map(|side| sketch.terrain[side]))
            else {
                continue;
            };
            let is_gap = matches!([right, left, top, bottom], [Wall, Wall, Floor, Floor] | [Floor, Floor, Wall, Wall]);
            if is_gap && sketch.terrain[cell] == Floor && random.below(3) > 0 {
                sketch.terrain[cell] = Door;
            }
        }
        let (spot, cells) = (room.any_cell(random), (room.size.x * room.size.y) as usize);
        match random.below(6) {
            0 | 1 => {
                let lawn = sketch.patch(spot, cells * 2 / 3, Grass, random);
                sketch.deepen(lawn, TallGrass);
            }
            2 => drop(sketch.patch(spot, cells / 3, ShallowWater, random)),
            3 if room.size.y >= 6 => {
                let (first, last) = (room.corner + Point::new(1, 1), room.corner + room.size - Point::new(2, 2));
                sketch.paint([first, last, Point::new(first.x, last.y), Point::new(last.x, first.y)], Wall);
            }
            4 if room.size.y >= 6 => drop(sketch.patch(room.centre(), random.random_range(3..7), Chasm, random)),
            _ => {}
        }
    }
    for (count, terrain) in [(4, Lamp), (3, Spikes), (1, GasTrap), (1, FireTrap)] {
        sketch.dot(count, terrain, random);
    }
    sketch
}
