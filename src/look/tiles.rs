//! Which tile shows what. A sheet may lack any variant: the plain tile stands in.

use crate::{
    content::{Definitions, Terrain, Tileset, stable_hash},
    grid::{Direction, Grid, Point},
};

impl Tileset {
    /// Tiles that the game asks for by name are always there, from the embedded sheet.
    pub fn named(&self, name: &str) -> usize {
        self.index(name).unwrap_or_default()
    }

    /// For a monster, an item or a class.
    pub fn figure(&self, id: &str, definitions: &Definitions) -> usize {
        let stand_in = if definitions.items.contains_key(id) { "unknown_item" } else { "unknown_monster" };
        self.index(definitions.tile(id)).unwrap_or_else(|| self.named(stand_in))
    }

    /// Walls join up by what `is_known`, so that their outline gives away nothing unexplored.
    pub fn ground(&self, terrain: &Grid<Terrain>, at: Point, is_known: impl Fn(Point) -> bool) -> usize {
        use Direction::*;
        match terrain[at] {
            Terrain::Stairs => self.named("stairs"),
            Terrain::Floor if terrain.get(at + North) == Some(&Terrain::Wall) && is_known(at + North) => {
                self.index("floor_shaded").unwrap_or_else(|| self.named("floor"))
            }
            Terrain::Floor => self.variant("floor", at).unwrap_or_default(),
            Terrain::Wall => {
                let sides = [(North, 'n'), (East, 'e'), (South, 's'), (West, 'w')].into_iter();
                let open: String = sides
                    .filter(|&(side, _)| terrain.is_open(at + side) && is_known(at + side))
                    .map(|side| side.1)
                    .collect();
                (self.variant(&format!("wall_{open}"), at))
                    .or_else(|| self.variant("wall_s", at).filter(|_| open.contains('s')))
                    .unwrap_or_else(|| self.named("wall"))
            }
        }
    }

    /// Mostly the plain tile, and now and then one of `name_2` to `name_9`.
    fn variant(&self, name: &str, at: Point) -> Option<usize> {
        let number = stable_hash(&at) % 20;
        let variant = (2..=9).contains(&number).then(|| self.index(&format!("{name}_{number}")));
        variant.flatten().or_else(|| self.index(name))
    }
}
