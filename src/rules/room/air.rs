//! Fire, gas, and what heat, cold and lightning do to the ground.

use std::collections::BTreeSet;

use crate::{
    content::{Element, Gas, Terrain},
    grid::Point,
    rules::world::*,
};

pub(crate) const EXPLOSION_DAMAGE: i32 = 10;
pub(crate) const CONDUCTION_STEPS: usize = 4;
const EXPLOSION_NOISE: i32 = 6;

impl Simulation<'_> {
    /// Lights what can burn, and melts ice. With `flames`, bare ground burns too, for that many turns.
    pub fn heat(&mut self, cells: &[Point], flames: Option<u8>) {
        let (mut caught, mut melted, mut lamps) = (Vec::new(), Vec::new(), Vec::new());
        for &cell in cells {
            let Some(&terrain) = self.map.terrain.get(cell) else { continue };
            match self.map.air.gas.remove(&cell) {
                Some((Gas::Firedamp, _)) => self.explode(cell),
                Some((Gas::Poison, _)) | None => {}
            }
            let takes_flames = terrain.is_firm() && !terrain.is_water() && terrain != Terrain::Ice;
            let turns = terrain.fuel().max(flames.filter(|_| takes_flames));
            match terrain {
                Terrain::Ice => melted.push(cell),
                Terrain::Lamp => lamps.push(cell),
                _ if terrain.fuel().is_some() => caught.push(cell),
                _ => {}
            }
            if let Some(turns) = turns {
                let fire = self.map.air.fire.entry(cell).or_default();
                *fire = turns.max(*fire);
            }
        }
        self.turn_into(Terrain::Ash, caught, CellChange::CaughtFire);
        self.turn_into(Terrain::ShallowWater, melted, CellChange::Melted);
        // A lamp's oil burns where it stood, and spreads from there as any fire does.
        self.map.air.fire.extend(lamps.iter().map(|&lamp| (lamp, 4)));
        self.turn_into(Terrain::Ash, lamps, CellChange::LampFell);
    }

    /// The whole cloud goes up at once.
    fn explode(&mut self, spark: Point) {
        let mut cloud = vec![spark];
        let mut done = 0;
        while let Some(&cell) = cloud.get(done) {
            done += 1;
            for next in cell.neighbours() {
                if matches!(self.map.air.gas.get(&next), Some((Gas::Firedamp, _))) {
                    self.map.air.gas.remove(&next);
                    cloud.push(next);
                }
            }
        }
        self.tell_of(CellChange::Exploded, cloud.clone());
        for victim in self.standing_on(&cloud) {
            self.hurt(victim, EXPLOSION_DAMAGE, Cause::from(Harm::Element(Element::Fire)));
        }
        self.heat(&cloud, Some(2));
        self.make_noise(spark, EXPLOSION_NOISE, Noise::Fight);
    }

    /// Puts out fire, freezes water and hardens lava.
    pub fn chill(&mut self, cells: &[Point]) {
        self.douse(cells);
        let those = |sim: &Self, holds: fn(Terrain) -> bool| {
            cells.iter().copied().filter(|&cell| holds(sim.map.terrain[cell])).collect()
        };
        self.turn_into(Terrain::Ice, those(self, Terrain::is_water), CellChange::Froze);
        self.turn_into(Terrain::Ash, those(self, |terrain| terrain == Terrain::Lava), CellChange::Cooled);
    }

    pub fn douse(&mut self, cells: &[Point]) {
        let doused = cells.iter().copied().filter(|cell| self.map.air.fire.remove(cell).is_some()).collect();
        self.tell_of(CellChange::Doused, doused);
    }

    /// The water that lightning runs through from these cells, without them.
    pub fn conduct(&mut self, cells: &[Point]) -> Vec<Point> {
        let is_water = |cell: &Point| self.map.terrain.is(*cell, Terrain::is_water);
        let mut live: BTreeSet<_> = cells.iter().copied().collect();
        let mut rim: Vec<_> = cells.iter().copied().filter(is_water).collect();
        let mut reached = Vec::new();
        for _ in 0..CONDUCTION_STEPS {
            rim = rim
                .iter()
                .flat_map(|cell| cell.neighbours())
                .filter(|cell| is_water(cell) && live.insert(*cell))
                .collect();
            reached.extend(&rim);
        }
        self.tell_of(CellChange::Conducted, reached.clone());
        reached
    }

    pub fn release(&mut self, gas: Gas, density: u8, cell: Point) {
        if self.map.terrain.is(cell, Terrain::is_airy) {
            let there = self.map.air.gas.entry(cell).or_insert((gas, 0));
            if there.1 < density {
                *there = (gas, density);
            }
        }
    }

    pub fn turn_into(&mut self, terrain: Terrain, cells: Vec<Point>, change: CellChange) {
        cells.iter().for_each(|&cell| self.map.set(cell, terrain));
        self.tell_of(change, cells);
    }
}

/// Gas thins by one a turn and drifts to the four sides. Fire heats its four sides, and burns down.
pub fn drift_and_burn(sim: &mut Simulation) {
    if sim.map.air.is_clear() {
        return;
    }
    for (cell, (gas, density)) in std::mem::take(&mut sim.map.air.gas) {
        // Firedamp is heavy, and lies until it is lit.
        let left = (density - 1).max(u8::from(gas == Gas::Firedamp));
        if left > 0 {
            sim.release(gas, left, cell);
        }
        if density > 2 {
            cell.sides().into_iter().for_each(|side| sim.release(gas, density - 2, side));
        }
    }
    let heated: BTreeSet<_> =
        sim.map.air.fire.keys().flat_map(|cell| cell.sides().into_iter().chain([*cell])).collect();
    sim.map.air.fire.retain(|_, turns| {
        *turns -= 1;
        *turns > 0
    });
    sim.heat(&Vec::from_iter(heated), None);
    sim.settle();
}
