//! Fire, gas, and what heat, cold and lightning do to the ground.

use std::collections::BTreeSet;

use crate::{
    content::{Element, Gas, Terrain},
    grid::Point,
    rules::{creature::*, world::*},
};

pub const EXPLOSION_DAMAGE: i32 = 10;
const CONDUCTION_STEPS: usize = 4;
const EXPLOSION_NOISE: i32 = 6;

/// The cells that are yet to be heated, and what has become of the others.
#[derive(Default)]
pub struct Heat {
    cells: std::vec::IntoIter<Point>,
    flames: Option<u8>,
    caught: Vec<Point>,
    melted: Vec<Point>,
    lamps: Vec<Point>,
}

impl Heat {
    /// With `flames`, bare ground burns too, for that many turns.
    pub fn on(cells: impl Into<Vec<Point>>, flames: Option<u8>) -> Self {
        Self { cells: cells.into().into_iter(), flames, ..Self::default() }
    }
}

/// Lights what can burn, and melts ice.
pub fn heat(In(mut work): In<Heat>, mut map: ResMut<Map>, mut next: Next) {
    while let Some(cell) = work.cells.next() {
        let Some(&terrain) = map.terrain.get(cell) else { continue };
        match terrain {
            Terrain::Ice => work.melted.push(cell),
            Terrain::Lamp => work.lamps.push(cell),
            _ if terrain.fuel().is_some() => work.caught.push(cell),
            _ => {}
        }
        let takes_flames = terrain.is_firm() && !terrain.is_water() && terrain != Terrain::Ice;
        if let Some(turns) = terrain.fuel().max(work.flames.filter(|_| takes_flames)) {
            let fire = map.air.fire.entry(cell).or_default();
            *fire = turns.max(*fire);
        }
        if let Some((Gas::Firedamp, _)) = map.air.gas.remove(&cell) {
            next.run(explode, take_cloud(cell, &mut map));
            return next.run(heat, work);
        }
    }
    map.turn_into(Terrain::Ash, work.caught, CellChange::CaughtFire, &mut next);
    map.turn_into(Terrain::ShallowWater, work.melted, CellChange::Melted, &mut next);
    // A lamp's oil burns where it stood, and spreads from there as any fire does.
    map.air.fire.extend(work.lamps.iter().map(|&lamp| (lamp, 4)));
    map.turn_into(Terrain::Ash, work.lamps, CellChange::LampFell, &mut next);
}

/// All the firedamp that a spark reaches, the spark's cell first.
fn take_cloud(spark: Point, map: &mut Map) -> Vec<Point> {
    let (mut cloud, mut done) = (vec![spark], 0);
    while let Some(&cell) = cloud.get(done) {
        done += 1;
        for beside in cell.neighbours() {
            if matches!(map.air.gas.get(&beside), Some((Gas::Firedamp, _))) {
                map.air.gas.remove(&beside);
                cloud.push(beside);
            }
        }
    }
    cloud
}

fn explode(In(cloud): In<Vec<Point>>, room: Room, mut next: Next) {
    room.map.tell_of(CellChange::Exploded, cloud.clone(), &mut next);
    for victim in room.standing_on(&cloud) {
        next.run(hurt, Injury::new(victim, EXPLOSION_DAMAGE, Harm::Element(Element::Fire)));
    }
    next.run(heat, Heat::on(&cloud[..], Some(2)));
    next.run(make_noise, (cloud[0], EXPLOSION_NOISE, Noise::Fight));
}

/// Puts out fire, freezes water and hardens lava.
pub fn chill(In(cells): In<Vec<Point>>, mut map: ResMut<Map>, mut next: Next) {
    douse(&cells, &mut map, &mut next);
    let those = |holds: fn(Terrain) -> bool| cells.iter().copied().filter(|&cell| holds(map.terrain[cell])).collect();
    let (water, lava) = (those(Terrain::is_water), those(|terrain| terrain == Terrain::Lava));
    map.turn_into(Terrain::Ice, water, CellChange::Froze, &mut next);
    map.turn_into(Terrain::Ash, lava, CellChange::Cooled, &mut next);
}

pub(super) fn douse(cells: &[Point], map: &mut Map, next: &mut Next) {
    let doused = cells.iter().copied().filter(|cell| map.air.fire.remove(cell).is_some()).collect();
    map.tell_of(CellChange::Doused, doused, next);
}

/// Lightning runs on through water from these cells, and does the same to all who wade there.
pub fn conduct(In((cells, shock)): In<(Vec<Point>, Injury)>, room: Room, mut next: Next) {
    let is_water = |cell: &Point| room.map.terrain.is(*cell, Terrain::is_water);
    let mut live: BTreeSet<_> = cells.iter().copied().collect();
    let (mut rim, mut reached) = (Vec::from_iter(cells.into_iter().filter(is_water)), Vec::new());
    for _ in 0..CONDUCTION_STEPS {
        let beside = rim.iter().flat_map(|cell| cell.neighbours());
        rim = beside.filter(|cell| is_water(cell) && live.insert(*cell)).collect();
        reached.extend(&rim);
    }
    let mut waders = room.standing_on(&reached);
    waders.retain(|&wader| room.get(wader).is_some_and(|body| !body.hardiness().flies));
    room.map.tell_of(CellChange::Conducted, reached, &mut next);
    waders.into_iter().for_each(|target| next.run(hurt, Injury { target, ..shock.clone() }));
}

pub fn release(In((gas, density, cells)): In<(Gas, u8, Vec<Point>)>, mut map: ResMut<Map>) {
    cells.into_iter().for_each(|cell| thicken(gas, density, cell, &mut map));
}

fn thicken(gas: Gas, density: u8, cell: Point, map: &mut Map) {
    if map.terrain.is(cell, Terrain::is_airy) {
        let there = map.air.gas.entry(cell).or_insert((gas, 0));
        if there.1 < density {
            *there = (gas, density);
        }
    }
}

/// Gas thins by one a turn and drifts to the four sides. Fire heats its four sides, and burns down.
pub fn drift_and_burn(mut map: ResMut<Map>, mut next: Next) {
    for (cell, (gas, density)) in std::mem::take(&mut map.air.gas) {
        // Firedamp is heavy, and lies until it is lit.
        let left = (density - 1).max(u8::from(gas == Gas::Firedamp));
        if left > 0 {
            thicken(gas, left, cell, &mut map);
        }
        if density > 2 {
            cell.sides().into_iter().for_each(|side| thicken(gas, density - 2, side, &mut map));
        }
    }
    if !map.air.fire.is_empty() {
        let heated = BTreeSet::from_iter(map.air.fire.keys().flat_map(|cell| cell.sides().into_iter().chain([*cell])));
        map.air.fire.retain(|_, turns| std::mem::replace(turns, *turns - 1) > 1);
        next.run(heat, Heat::on(Vec::from_iter(heated), None));
    }
}
