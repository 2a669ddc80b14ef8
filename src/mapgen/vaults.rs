//! Drawn rooms inside a generated floor. Tunnels go round them, and one leads to each doorway.

use super::{Chooser, NewRoom, Random, classic::Rect, vary};
use crate::{
    content::{Definitions, MonsterSnapshot, Placed, RoomSnapshot, Tables, Terrain, Vaults},
    grid::{Areas, Distances, Grid, Point},
};

const PLACING_ATTEMPTS: usize = 60;
/// Leaves a lane round every vault, so that a tunnel can always get past.
const MARGIN: i32 = 2;

/// A vault's open border cells.
fn doorways(terrain: &Grid<Terrain>) -> impl Iterator<Item = Point> {
    terrain.points().filter(|&cell| terrain.is_open(cell) && terrain.is_on_border(cell))
}

#[derive(Default)]
pub(super) struct Sites(Vec<(Rect, RoomSnapshot)>);

impl Sites {
    /// Draws vaults by weight, each once at most, until enough have found a place.
    pub fn choose(
        vaults: &Vaults,
        rooms: &[Rect],
        definitions: &Definitions,
        tables: &Tables,
        random: &mut Random,
    ) -> Self {
        let mut sites = Self::default();
        let mut weights: Vec<_> = vaults.candidates.iter().map(|vault| vault.placement.weight).collect();
        for _ in 0..weights.len() {
            if sites.0.len() == vaults.count {
                break;
            }
            let chosen = random.weighted(&weights);
            weights[chosen] = 0;
            let vault = vary(&vaults.candidates[chosen], definitions, tables, random).snapshot;
            if doorways(&vault.terrain).next().is_none() {
                continue;
            }
            let is_clear =
                |site: &Rect| !sites.overlap(site.grown(MARGIN)) && !rooms.iter().any(|room| room.overlaps(*site));
            let site =
                (0..PLACING_ATTEMPTS).map(|_| Rect::somewhere(vault.terrain.size(), MARGIN, random)).find(is_clear);
            sites.0.extend(site.map(|site| (site, vault)));
        }
        sites
    }

    pub fn overlap(&self, rect: Rect) -> bool {
        self.0.iter().any(|(site, _)| site.overlaps(rect))
    }

    pub fn cover(&self, cell: Point) -> bool {
        self.overlap(Rect { corner: cell, size: Point::new(1, 1) })
    }

    /// Digs a shortest tunnel from a cell outside the vaults to the nearest goal.
    pub fn dig_around(&self, from: Point, is_goal: impl Fn(Point) -> bool, terrain: &mut Grid<Terrain>) {
        let can_dig = |cell: Point| !terrain.is_on_border(cell) && !self.cover(cell);
        let distances = Distances::search(terrain.size(), from, Point::sides, can_dig, is_goal);
        let back = |&cell: &Point| cell.sides().into_iter().find(|&side| distances.leads_closer(cell, side));
        for cell in std::iter::successors(distances.found(), back) {
            terrain[cell] = Terrain::Floor;
        }
    }

    /// Joins each vault to the floor and draws it there. What no doorway leads to stays solid rock.
    pub fn build(&self, floor: &mut NewRoom) {
        let floor = &mut floor.snapshot;
        for (site, vault) in &self.0 {
            let areas = Areas::of(&vault.open_cells());
            let doors: Vec<_> = doorways(&vault.terrain).collect();
            for (number, &door) in doors.iter().enumerate() {
                let widens_another = doors[..number].iter().any(|other| other.touches(door));
                let outside = door.sides().into_iter().find(|&side| !vault.terrain.contains(side));
                if let Some(outside) = outside.filter(|_| !widens_another) {
                    let dug = floor.open_cells();
                    self.dig_around(site.corner + outside, |cell| dug[cell] && !self.cover(cell), &mut floor.terrain);
                }
            }

            let is_joined = |cell: Point| doors.iter().any(|&door| areas.at(door) == areas.at(cell));
            for (cell, &terrain) in vault.terrain.iter().filter(|(cell, _)| is_joined(*cell)) {
                floor.terrain[site.corner + cell] = terrain;
            }
            let monsters = vault.monsters.iter().filter(|monster| is_joined(monster.at));
            floor
                .monsters
                .extend(monsters.map(|monster| MonsterSnapshot { at: site.corner + monster.at, ..monster.clone() }));
            let items = vault.items.iter().filter(|item| is_joined(item.at));
            floor.items.extend(items.map(|item| Placed { at: site.corner + item.at, ..item.clone() }));
        }
    }
}
