//! Drawn rooms inside a generated floor. Tunnels go round them, and one leads to each doorway.

use std::sync::Arc;

use super::{Chooser, NewRoom, Orientation, Random, Stock, rect::Rect, vary};
use crate::{
    content::{Choice, RoomSnapshot, RoomTemplate, Terrain, Thing, Vaults},
    grid::{Areas, Distances, Grid, Point},
};

const PLACING_ATTEMPTS: usize = 60;
/// Leaves a lane round every vault, so that a tunnel can always get past.
const MARGIN: i32 = 2;
/// Plates and pedestals act at a distance, so two vaults that had the same of these could meddle.
const FAR_REACHING: [&[Terrain]; 2] = [&[Terrain::Plate, Terrain::Gate], &[Terrain::Pedestal]];

/// Whether this, in a vault's border, gets a tunnel.
pub(crate) fn is_doorway(terrain: Terrain) -> bool {
    terrain.is_firm() || terrain == Terrain::LockedDoor
}

/// Whether someone on foot gets through unharmed, with nothing in their pack.
pub(super) fn is_way(terrain: Terrain) -> bool {
    terrain.is_firm() && !terrain.is_trap()
}

pub(super) fn would_meddle(room: &RoomSnapshot, other: &RoomSnapshot) -> bool {
    let has =
        |room: &RoomSnapshot, kinds: &[Terrain]| room.terrain.values().iter().any(|terrain| kinds.contains(terrain));
    FAR_REACHING.into_iter().any(|kinds| has(room, kinds) && has(other, kinds))
}

fn doorways(terrain: &Grid<Terrain>) -> impl Iterator<Item = Point> {
    Rect::of(terrain.size()).rim().filter(|&cell| is_doorway(terrain[cell]))
}

#[derive(Default)]
pub(super) struct Sites {
    placed: Vec<(Rect, RoomSnapshot)>,
    templates: Vec<(Arc<RoomTemplate>, Orientation)>,
    needs: Vec<Choice>,
}

impl Sites {
    /// Draws vaults by weight, each once at most, until enough have found a place clear of `rooms`.
    pub fn choose(vaults: &Vaults, floor_size: Point, rooms: &[Rect], stock: Stock, random: &mut Random) -> Self {
        let mut sites = Self::default();
        let mut weights: Vec<_> = vaults.candidates.iter().map(|vault| vault.placement.weight).collect();
        for _ in 0..weights.len() {
            if sites.placed.len() == vaults.count {
                break;
            }
            let chosen = random.weighted(&weights);
            weights[chosen] = 0;
            let template = &vaults.candidates[chosen];
            let NewRoom { snapshot: vault, orientation, .. } = vary(template, stock, random);
            if doorways(&vault.terrain).next().is_none()
                || sites.placed.iter().any(|(_, other)| would_meddle(&vault, other))
            {
                continue;
            }
            let is_clear =
                |site: &Rect| !sites.overlap(site.grown(MARGIN)) && !rooms.iter().any(|room| room.overlaps(*site));
            let bounds = Rect::of(floor_size).grown(-MARGIN);
            let mut attempts = (0..PLACING_ATTEMPTS).map(|_| Rect::somewhere(vault.terrain.size(), bounds, random));
            if let Some(site) = attempts.find(is_clear) {
                sites.placed.push((site, vault));
                sites.templates.push((template.clone(), orientation));
                for id in &template.placement.needs {
                    let need = Choice::certain(Thing::Item(id.clone()));
                    if !stock.definitions.items[id].unlocks || !sites.needs.contains(&need) {
                        sites.needs.push(need);
                    }
                }
            }
        }
        sites
    }

    /// The items that must lie somewhere outside the vaults.
    pub fn needs(&self) -> &[Choice] {
        &self.needs
    }

    pub fn rects(&self) -> impl Iterator<Item = Rect> {
        self.placed.iter().map(|(site, _)| *site)
    }

    pub fn overlap(&self, rect: Rect) -> bool {
        self.rects().any(|site| site.overlaps(rect))
    }

    pub fn cover(&self, cell: Point) -> bool {
        self.rects().any(|site| site.contains(cell))
    }

    /// Digs, fords or bridges a shortest way from a cell outside the vaults to the nearest goal.
    pub fn dig_around(&self, from: Point, is_goal: impl Fn(Point) -> bool, terrain: &mut Grid<Terrain>) {
        let inside = Rect::of(terrain.size()).grown(-1);
        let can_dig = |cell: Point| inside.contains(cell) && !self.cover(cell);
        let distances = Distances::search(terrain.size(), from, Point::sides, can_dig, is_goal);
        let back = |&cell: &Point| cell.sides().into_iter().find(|&side| distances.leads_closer(cell, side));
        for cell in std::iter::successors(distances.found(), back) {
            terrain[cell] = match terrain[cell] {
                Terrain::DeepWater => Terrain::ShallowWater,
                way if is_way(way) => way,
                _ => Terrain::Floor,
            };
        }
    }

    /// Joins each vault to the floor and draws it there. What is walled in stays solid rock.
    pub fn build(&self, built: &mut NewRoom) {
        built.parts.extend(self.rects().zip(self.templates.clone()).map(|(rect, (room, turned))| (rect, room, turned)));
        for (site, vault) in &self.placed {
            let floor = &mut built.snapshot;
            let areas = Areas::of(&vault.terrain.map(|&terrain| terrain != Terrain::Wall));
            let doors: Vec<_> = doorways(&vault.terrain).collect();
            for (number, &door) in doors.iter().enumerate() {
                let widens_another = doors[..number].iter().any(|other| other.touches(door));
                let outside = door.sides().into_iter().find(|&side| !vault.terrain.contains(side));
                if let Some(outside) = outside.filter(|_| !widens_another) {
                    let dug = floor.terrain.map(|&terrain| is_way(terrain));
                    self.dig_around(site.corner + outside, |cell| dug[cell] && !self.cover(cell), &mut floor.terrain);
                }
            }

            let moved =
                |cell: Point| doors.iter().any(|&door| areas.at(door) == areas.at(cell)).then(|| site.corner + cell);
            built.paste(vault, moved);
        }
    }
}
