//! How promising a state is, and how new. They only order the search, and never rule anything out.

use std::collections::{BTreeMap, HashSet};

use crate::{
    content::{Condition, Terrain, WordKind, fingerprint},
    grid::{Grid, Point},
    rules::{Dungeon, Fork, Knowledge},
};

/// A count that can be run up without end must not look like headway for ever.
const MOST_COUNTED: u16 = 12;

/// How much of a story has been played out.
pub(super) fn story_steps(dungeon: &Dungeon) -> usize {
    let counts = dungeon.plot.lore.marks.values().map(|&count| usize::from(count.min(MOST_COUNTED)));
    dungeon.facts.len() + dungeon.plot.spent.len() + counts.sum::<usize>()
}

#[derive(Default)]
pub(super) struct Sizing {
    /// By room: the steps from each cell to its stairs, through anything but wall.
    steps: BTreeMap<usize, Grid<i32>>,
    seen: HashSet<u64>,
}

impl Sizing {
    /// Less is better.
    pub fn distance(&mut self, run: &Fork, known: &Knowledge) -> i32 {
        let (player, terrain) = (&known.player, run.terrain());
        let steps = self.steps.entry(known.dungeon.room).or_insert_with(|| steps_to_stairs(terrain))[known.here()];
        let enemies = || run.monsters().iter().filter(|monster| monster.is_enemy());
        let is_shut = terrain.values().contains(&Terrain::Gate);
        let festering = |monster: &crate::rules::Monster| 2 * i32::from(monster.conditions.0.turns(Condition::Burning));
        let strength: i32 = enemies().map(|monster| 30 + 3 * (monster.fighter.hp - festering(monster)).max(1)).sum();
        let nearest = enemies().map(|monster| monster.at.0.steps_to(known.here())).min();
        let lines = player
            .page
            .lines
            .iter()
            .filter(|line| line.words.iter().any(|id| known.definitions().words[id].kind() == WordKind::Verb));
        let bound: usize = lines.map(|line| line.words.len()).sum();
        let qualities =
            player.page.carried.iter().filter(|id| known.definitions().words[*id].kind() == WordKind::Quality).count();
        let gains = 200 * (story_steps(&known.dungeon) + known.other_rooms.len())
            + 100 * usize::from(known.has_key())
            + 12 * (bound + qualities);
        let fight = if is_shut { strength + nearest.unwrap_or(steps).min(8) } else { strength / 8 + 2 * steps };
        let stock: i32 =
            player.inventory.iter().map(|(_, held)| 3 * i32::from(held.count) - i32::from(held.spent)).sum();
        fight + 100 * i32::from(is_shut) - gains as i32 - 4 * player.fighter.hp - stock
    }

    /// 0 if the state has something that none like it had, 1 if it has a new pair of things, and else 2.
    pub fn staleness(&mut self, run: &Fork, known: &Knowledge) -> u8 {
        let player = &known.player;
        let enemies = run.monsters().iter().filter(|monster| monster.is_enemy()).count();
        let stage = fingerprint(&(
            known.dungeon.room,
            (known.dungeon.facts.len(), &known.dungeon.plot.spent, &known.dungeon.plot.questions),
            Vec::from_iter(known.dungeon.plot.lore.marks.iter().map(|(mark, &count)| (mark, count.min(MOST_COUNTED)))),
            known.has_key(),
            enemies,
            &player.page.lines,
            &player.page.carried,
        ));
        let mut things = vec![
            fingerprint(&(0, known.here())),
            fingerprint(&(
                1,
                &player.inventory,
                player.page.ink,
                player.conditions.0.has(Condition::Flying),
                player.powers.traits.len(),
            )),
            fingerprint(&(2, Vec::from_iter(run.terrain().values().iter().map(|terrain| terrain.is_safe())))),
        ];
        things.extend(known.dungeon.plot.clocks.iter().map(|clock| fingerprint(&(5, clock))));
        for monster in run.monsters().iter().take(8) {
            things.push(fingerprint(&(3, monster.order.0, monster.at.0, monster.mind.wind_up.is_some())));
            things.push(fingerprint(&(4, monster.order.0, monster.fighter.hp, monster.powers.traits.len())));
        }
        let alone = things.iter().fold(false, |is_new, thing| self.seen.insert(stage ^ thing) | is_new);
        let paired = things[1..]
            .iter()
            .fold(false, |is_new, thing| self.seen.insert(stage ^ thing.rotate_left(1) ^ things[0]) | is_new);
        if alone { 0 } else { 2 - u8::from(paired) }
    }

    pub fn bytes(&self) -> usize {
        16 * self.seen.len()
    }
}

fn steps_to_stairs(terrain: &Grid<Terrain>) -> Grid<i32> {
    let mut steps = terrain.map(|_| 0);
    let mut rim: Vec<Point> = terrain.points().filter(|&cell| terrain[cell] == Terrain::Stairs).collect();
    let mut is_reached = terrain.map(|&terrain| terrain == Terrain::Stairs);
    for count in 1.. {
        let around = rim
            .iter()
            .flat_map(|cell| cell.neighbours())
            .filter(|&cell| terrain.is(cell, |ground| ground != Terrain::Wall));
        rim = around.filter(|&cell| !std::mem::replace(&mut is_reached[cell], true)).collect();
        rim.iter().for_each(|&cell| steps[cell] = count);
        if rim.is_empty() {
            break;
        }
    }
    steps
}
