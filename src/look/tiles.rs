//! Which tile shows what. A sheet may lack any variant: the plain tile stands in.

use crate::{
    content::{Definitions, Pack, Terrain, Tileset, stable_hash},
    grid::{Direction, Grid, Point},
};

/// A room's ground, and the look of its floor.
#[derive(Clone, Copy)]
pub(crate) struct Scenery<'a> {
    pub terrain: &'a Grid<Terrain>,
    /// The prefix of its tiles.
    pub style: &'a str,
    /// Whether the campaign's goal stands on a pedestal in place of the stairs.
    pub has_goal: bool,
}

impl<'a> Scenery<'a> {
    pub fn of(terrain: &'a Grid<Terrain>, pack: &'a Pack, floor: usize) -> Self {
        Self {
            terrain,
            style: &pack.floors[floor].style,
            has_goal: pack.goal.is_some() && floor + 1 == pack.floors.len(),
        }
    }
}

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

    /// The second frame, `name_2`, if that is wanted and there is one.
    pub fn frame(&self, name: &str, is_second: bool) -> Option<usize> {
        is_second.then(|| self.index(&format!("{name}_2"))).flatten().or_else(|| self.index(name))
    }

    /// A creature on the map: its tile, and for a tall one also the tile for the cell above.
    pub fn creature(&self, id: &str, is_second: bool, definitions: &Definitions) -> (usize, Option<usize>) {
        let name = definitions.tile(id);
        let part = |part: &str| self.frame(&format!("{name}_{part}"), is_second);
        let plain = || self.frame(name, is_second).unwrap_or_else(|| self.figure(id, definitions));
        (part("body").unwrap_or_else(plain), part("head"))
    }

    /// Walls and banks join up by what `is_known`, so that their outline gives away nothing unexplored.
    pub fn ground(&self, scenery: Scenery, at: Point, is_known: impl Fn(Point) -> bool) -> usize {
        use Direction::*;
        let Scenery { terrain, style, has_goal } = scenery;
        let here = terrain[at];
        let sides = |differs: &dyn Fn(Terrain) -> bool| -> String {
            let sides = [(North, 'n'), (East, 'e'), (South, 's'), (West, 'w')].into_iter();
            sides
                .filter(|&(side, _)| terrain.is(at + side, differs) && is_known(at + side))
                .map(|side| side.1)
                .collect()
        };
        let find = |name: &str| {
            let styled = (!style.is_empty()).then(|| self.variant(&format!("{style}_{name}"), at));
            styled.flatten().or_else(|| self.variant(name, at))
        };
        let special = match here {
            Terrain::Stairs if has_goal => find(Terrain::Pedestal.id()),
            Terrain::Floor if sides(&|other| other == Terrain::Wall).contains('n') => find("floor_shaded"),
            Terrain::Wall => {
                let open = sides(&|other| other != Terrain::Wall);
                find(&format!("wall_{open}")).or_else(|| find("wall_s").filter(|_| open.contains('s')))
            }
            _ if here.has_banks() => find(&format!(
                "{}_{}",
                here.id(),
                sides(&|other| other != here && !(other.is_water() && here.is_water()))
            )),
            _ => None,
        };
        special.or_else(|| find(here.id())).unwrap_or_default()
    }

    /// Mostly the plain tile, and now and then one of `name_2` to `name_9`.
    fn variant(&self, name: &str, at: Point) -> Option<usize> {
        let number = stable_hash(&at) % 20;
        let variant = (2..=9).contains(&number).then(|| self.index(&format!("{name}_{number}")));
        variant.flatten().or_else(|| self.index(name))
    }
}
