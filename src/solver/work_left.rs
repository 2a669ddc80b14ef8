//! How much of a whole floor is still to be done. A search that follows this walks from one gain to
//! the next, which is what gets it through quests and puzzles that span rooms.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use crate::{
    content::{CellMarks, Floor, Id, PlateLoad, RoomSnapshot, Side, Terrain, fingerprint},
    grid::{Grid, Point},
    mapgen,
    rules::{Dungeon, Fork, Knowledge},
};

pub(super) struct Headway {
    /// Of each room as it is built.
    burdens: BTreeMap<usize, i64>,
    /// Items that someone on this floor or below asks for.
    wanted: BTreeSet<Id>,
    /// The most health with which each situation has been met.
    met: HashMap<u64, i32>,
}

/// What stands in the way in one room: barriers, plates that are yet to be held down, and the health of its enemies.
fn burden(terrain: &Grid<Terrain>, marks: &CellMarks, enemies: impl Iterator<Item = i32>) -> i64 {
    use Terrain::*;
    let weight = |terrain: &Terrain| match terrain {
        Gate | LockedDoor | SecretDoor => 30,
        _ => 10 * i64::from(terrain.is_gulf()),
    };
    let is_loose = |cell: &Point| terrain[*cell] == Boulder && marks.0.get(cell).is_none_or(|mark| mark.load.is_none());
    let pushes = |plate: Point| terrain.points().filter(is_loose).map(|cell| cell.steps_to(plate)).min().unwrap_or(20);
    let up = marks.0.iter().filter(|(cell, mark)| mark.load.is_some() && terrain[**cell] == Plate);
    let plates = up.map(|(&cell, mark)| 80 + if mark.load == Some(PlateLoad::Boulder) { 8 * pushes(cell) } else { 0 });
    i64::from(plates.sum::<i32>())
        + terrain.values().iter().map(weight).sum::<i64>()
        + enemies.map(|hp| 30 + 4 * i64::from(hp)).sum::<i64>()
}

fn burden_of(room: &RoomSnapshot) -> i64 {
    burden(
        &room.terrain,
        &room.marks,
        room.monsters.iter().filter(|monster| monster.side == Side::Enemy).map(|monster| monster.hp),
    )
}

impl Headway {
    pub fn on(dungeon: &Dungeon) -> Self {
        let Dungeon { pack, seed, floor, .. } = dungeon;
        let built = |(room, _)| (room, burden_of(&mapgen::build_room(pack, *seed, *floor, room).snapshot));
        let ahead = || pack.floors.iter().filter(|floor| floor.is_scripted && floor.depth >= dungeon.depth());
        let burdens = dungeon.current_floor().rooms(*seed).map(built).collect();
        Self { burdens, wanted: ahead().flat_map(Floor::wants).cloned().collect(), met: HashMap::new() }
    }

    /// Less is better. `None` if the state is no more than a variant of one that was met.
    pub fn cost(&mut self, run: &Fork, known: &Knowledge) -> Option<i64> {
        let (player, dungeon) = (&known.player, &known.dungeon);
        let enemies = || run.monsters().iter().filter(|monster| monster.is_enemy());
        let change = |room: usize, now: i64| now - self.burdens.get(&room).unwrap_or(&0);
        let here = change(dungeon.room, burden(run.terrain(), run.marks(), enemies().map(|enemy| enemy.fighter.hp)));
        let elsewhere: i64 = run.left_behind().map(|(index, room)| change(index, burden_of(room))).sum();

        let put_by = player.stash.0.iter().flat_map(|loaned| loaned.own.iter());
        let worth = player.inventory.iter().chain(put_by).map(|(_, held)| {
            let item = &known.definitions().items[&held.id];
            let opens_a_way = item.unlocks
                || self.wanted.contains(&held.id)
                || item.effects().any(|effect| effect.facts().opens.is_some());
            i64::from(held.count) * if opens_a_way { 25 } else { 8 } + 6 * i64::from(held.worn)
        });
        let said: i64 = run.monsters().iter().map(|monster| i64::from(monster.mind.said)).sum();
        let said_elsewhere: i64 =
            run.left_behind().flat_map(|(_, room)| &room.monsters).map(|monster| i64::from(monster.mind.said)).sum();
        let steps_made = super::ranking::story_steps(dungeon) + known.other_rooms.len() + player.growth.choices;
        // A plate that the player stands on is not held for long.
        let is_underfoot = run.marks().0.get(&known.here()).is_some_and(|mark| mark.load == Some(PlateLoad::Anything))
            && run.items().all(|item| item.at != known.here());
        let left = here + elsewhere + 70 * i64::from(is_underfoot)
            - worth.sum::<i64>()
            - 10 * (said + said_elsewhere)
            - 200 * steps_made as i64;

        // A boulder is pushed from one side, so where it lies counts together with where the player stands.
        let boulders =
            run.terrain().iter().filter(|(_, terrain)| **terrain == Terrain::Boulder).map(|(cell, _)| Some(cell));
        let nearest_boulder = boulders.min_by_key(|cell| cell.map(|cell| cell.steps_to(known.here()))).flatten();
        let beside = nearest_boulder.filter(|boulder| boulder.steps_to(known.here()) <= 1);
        let plot = &dungeon.plot;
        let story =
            (Vec::from_iter(plot.lore.marks.keys()), &plot.questions, &plot.holding, plot.clocks.values().min());
        let situation =
            fingerprint(&(left, story, dungeon.room, known.here(), beside, player.conditions.0.iter().count()));
        let best = self.met.entry(situation).or_insert(0);
        (player.fighter.hp > *best).then(|| {
            *best = player.fighter.hp;
            left - 2 * i64::from(player.fighter.hp)
        })
    }

    pub fn bytes(&self) -> usize {
        32 * self.met.len()
    }
}
