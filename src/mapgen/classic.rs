//! The classic generator: rectangular rooms joined by tunnels.

use rand::RngExt;

use super::{Chooser, NewRoom, Random, Stock, rect::Rect, vaults::Sites};
use crate::{
    content::{Choice, Terrain, Vaults},
    grid::Point,
};

const SIZE: Point = Point::new(80, 43);
const ROOM_ATTEMPTS: usize = 30;
const ROOM_SIDES: std::ops::RangeInclusive<i32> = 6..=10;
const MOST_PER_ROOM: u32 = 2;

pub(super) fn generate(vaults: &Vaults, sure: &[Choice], stock: Stock, random: &mut Random) -> NewRoom {
    let (rooms, sites) = place_rooms(vaults, stock, random);
    let mut floor = NewRoom::of(SIZE, Terrain::Wall);
    let terrain = &mut floor.snapshot.terrain;
    for cell in rooms.iter().flat_map(|room| room.grown(-1).cells()) {
        terrain[cell] = Terrain::Floor;
    }
    for pair in rooms.windows(2) {
        let (from, to) = (pair[0].centre(), pair[1].centre());
        let bend = if random.below(2) == 0 { Point::new(to.x, from.y) } else { Point::new(from.x, to.y) };
        let tunnel: Vec<_> = Rect::between(from, bend).cells().chain(Rect::between(bend, to).cells()).collect();
        if tunnel.iter().any(|&cell| sites.cover(cell)) {
            sites.dig_around(from, |cell| cell == to, terrain);
        } else {
            tunnel.into_iter().for_each(|cell| terrain[cell] = Terrain::Floor);
        }
    }
    sites.build(&mut floor);

    let (start, stairs) = (rooms[0].centre(), rooms[rooms.len() - 1].centre());
    floor.marked_start = Some(start);
    floor.snapshot.terrain[stairs] = Terrain::Stairs;
    let mut spare = Vec::new();
    for (number, room) in rooms.iter().enumerate() {
        let mut spots: Vec<_> = room.grown(-1).cells().filter(|&cell| cell != start && cell != stairs).collect();
        let wanted = ["generated_monster", "generated_item"].into_iter().skip(usize::from(number == 0));
        for table in wanted.filter_map(|name| stock.tables.get(name)) {
            for _ in 0..random.random_range(0..=MOST_PER_ROOM) {
                let spot = spots.swap_remove(random.below(spots.len()));
                floor.put(spot, table, stock, random);
            }
        }
        spare.extend(spots);
    }
    floor.scatter(&[sites.needs(), sure].concat(), &mut spare, stock, random);
    floor.in_reading_order()
}

fn place_rooms(vaults: &Vaults, stock: Stock, random: &mut Random) -> (Vec<Rect>, Sites) {
    // Two rooms go first, so that no choice of vaults can crowd out the start and the stairs.
    let mut rooms = Vec::new();
    while rooms.len() < 2 {
        try_room(&mut rooms, &Sites::default(), random);
    }
    let sites = Sites::choose(vaults, SIZE, &rooms, stock, random);
    for _ in 2..ROOM_ATTEMPTS {
        try_room(&mut rooms, &sites, random);
    }
    (rooms, sites)
}

fn try_room(rooms: &mut Vec<Rect>, sites: &Sites, random: &mut Random) {
    let size = Point::new(random.random_range(ROOM_SIDES), random.random_range(ROOM_SIDES));
    let room = Rect::somewhere(size, Rect::of(SIZE), random);
    if !rooms.iter().any(|other| other.overlaps(room)) && !sites.overlap(room) {
        rooms.push(room);
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::content::{Library, PackAddress, Reading};

    #[test]
    fn rooms_keep_to_the_classic_sizes_and_counts() {
        let pack = Reading::of(&PackAddress::Shipped("classic".into()), &Library::embedded()).compile().0.unwrap();
        let (vaults, stock) = (Vaults::default(), Stock::plain(&pack.definitions, &pack.definitions.tables));
        for seed in 0..100 {
            let (rooms, _) = place_rooms(&vaults, stock, &mut Random::seed_from_u64(seed));
            let floor = generate(&vaults, &[], stock, &mut Random::seed_from_u64(seed));
            assert!(rooms.len() <= 30);
            for (number, room) in rooms.iter().enumerate() {
                let holds = |at: Point| room.cells().any(|cell| cell == at);
                assert!((6..=10).contains(&room.size.x) && (6..=10).contains(&room.size.y));
                assert!(!rooms[..number].iter().flat_map(|other| other.cells()).any(holds));
                assert!(
                    floor.snapshot.monsters.iter().filter(|monster| holds(monster.at)).count()
                        <= if number == 0 { 0 } else { 2 }
                );
                assert!(floor.snapshot.items.iter().filter(|item| holds(item.at)).count() <= 2);
                assert_eq!(holds(floor.start().unwrap()), number == 0);
                assert_eq!(
                    room.cells().any(|cell| floor.snapshot.terrain[cell] == Terrain::Stairs),
                    number + 1 == rooms.len()
                );
            }
        }
    }
}
