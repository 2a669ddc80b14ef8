//! Content and a seed in, a room out: drawn rooms and generated floors alike.

mod cellars;
mod chain;
mod chance;
mod classic;
mod composed;
mod halls;
mod hardening;
mod joins;
mod looped;
mod orientation;
mod piece;
mod rect;
mod region;
mod sketch;
mod stacks;
mod vary;
mod vaults;

use std::{cmp::Reverse, collections::BTreeSet, sync::Arc};

pub(crate) use chance::{Chooser, Odometer, Random, Stream};
pub(crate) use hardening::HUNTER_TURNS;
pub(crate) use orientation::Orientation;
pub(crate) use piece::Piece;
pub(crate) use rect::Rect;
pub(crate) use vary::vary;
pub(crate) use vaults::is_doorway;

use crate::{
    content::{
        Choice, Condition, Definitions, Durations, Floor, Generator, Id, Item, Layout, MonsterSnapshot, Pack, Placed,
        RoomSnapshot, RoomTemplate, Setting, Side, Tables, Terrain, Thing, fingerprint, limits,
    },
    grid::{Areas, Grid, Point},
};

/// For how many turns a fire that is drawn in a room burns.
const DRAWN_FIRE: u8 = 5;

/// What a floor is filled from.
#[derive(Clone, Copy)]
pub(crate) struct Stock<'a> {
    pub definitions: &'a Definitions,
    pub tables: &'a Tables,
    /// The percentage of enemies that start asleep.
    pub sleepers: u32,
    /// And that get an extra word.
    pub extra_words: u32,
    /// Chance gives none of these as one.
    pub missing_words: &'a BTreeSet<Id>,
}

impl<'a> Stock<'a> {
    /// With every monster just as its room has it.
    pub fn plain(definitions: &'a Definitions, tables: &'a Tables) -> Self {
        static NONE: BTreeSet<Id> = BTreeSet::new();
        Self { definitions, tables, sleepers: 0, extra_words: 0, missing_words: &NONE }
    }
}

/// A room that nobody has entered yet.
#[derive(Clone, Debug)]
pub(crate) struct NewRoom {
    pub snapshot: RoomSnapshot,
    /// The `@`, if there is one.
    pub marked_start: Option<Point>,
    /// How the room lies compared with its file.
    pub orientation: Orientation,
    /// The encounters and vaults in a generated floor.
    pub parts: Vec<(Rect, Arc<RoomTemplate>, Orientation)>,
}

impl NewRoom {
    /// Where a player who comes from nowhere stands. `None` if no cell is free.
    pub fn start(&self) -> Option<Point> {
        self.start_among(&Areas::of(&self.snapshot.firm_cells()))
    }

    /// Without an `@`: in the largest area, the top free cell of the leftmost column that has one.
    pub fn start_among(&self, areas: &Areas) -> Option<Point> {
        self.marked_start.or_else(|| {
            let free = self.snapshot.free_cells();
            free.points().filter(|&cell| free[cell]).min_by_key(|&cell| (Reverse(areas.size_at(cell)), cell.x, cell.y))
        })
    }

    /// Draws one thing, and puts it on a floor cell.
    fn put(&mut self, at: Point, choice: &Choice, stock: Stock, chooser: &mut impl Chooser) {
        let (room, mut set) = (&mut self.snapshot, Setting::default());
        let mut thing = chooser.draw(choice, stock.tables);
        if let Thing::Set(inner, setting) = thing {
            room.terrain[at] = setting.ground.unwrap_or(room.terrain[at]);
            (thing, set) = (chooser.resolve(inner, stock.tables), (**setting).clone());
        }
        let Setting { asleep, count, carries, extra, mut mark, .. } = set;
        let name = mark.name.take_if(|_| matches!(thing, Thing::Monster(_)));
        mark.price.take_if(|_| !matches!(thing, Thing::Item(_)));
        if mark != Default::default() {
            room.marks.change(at, |old| *old = mark);
        }
        match thing {
            Thing::Terrain(Terrain::Floor) => {}
            Thing::Terrain(terrain) => room.terrain[at] = *terrain,
            Thing::Start => self.marked_start = Some(at),
            Thing::Fire => drop(room.air.fire.insert(at, DRAWN_FIRE)),
            Thing::Gas(gas) => drop(room.air.gas.insert(at, (*gas, gas.drawn_density()))),
            Thing::Item(id) => {
                room.items.push(Placed { at, thing: Item { count: count.unwrap_or(1), ..Item::new(id) } })
            }
            Thing::Monster(id) => {
                let mut monster = MonsterSnapshot::new(id, at, stock.definitions);
                (monster.mind.name, monster.mind.carries) = (name, carries);
                let sleepers = if monster.side == Side::Enemy { stock.sleepers } else { 0 };
                if asleep.unwrap_or_else(|| chooser.weighted(&[sleepers, 100 - sleepers]) == 0) {
                    monster.conditions.set(Condition::Asleep, Durations::ENDLESS);
                }
                let Definitions { extras, monsters, .. } = stock.definitions;
                let by_chance = || {
                    let is_lucky = chooser.weighted(&[stock.extra_words, 100 - stock.extra_words]) == 0;
                    let fitting = Vec::from_iter(extras.values().filter(|extra| {
                        is_lucky && monsters[id].takes(extra) && !stock.missing_words.contains(&extra.word)
                    }));
                    fitting.get(chooser.below(fitting.len().max(1))).copied()
                };
                if let Some(extra) = extra.map(|word| &extras[&word]).or_else(by_chance) {
                    monster.give_word(extra, stock.definitions);
                }
                room.terrain[at] = room.terrain[at].trodden();
                room.monsters.push(monster);
            }
            Thing::Table(_) | Thing::Set(..) => unreachable!("tables hold only monsters, items and floor"),
        }
    }

    /// Draws one cell of a room anew. Whatever stood or lay there goes.
    pub fn redraw(&mut self, at: Point, choice: &Choice, stock: Stock, seed: u64) {
        let room = &mut self.snapshot;
        room.terrain[at] = Terrain::Floor;
        room.monsters.retain(|monster| monster.at != at);
        room.items.retain(|item| item.at != at);
        room.marks.change(at, |mark| *mark = Default::default());
        _ = (
            room.air.fire.remove(&at),
            room.air.gas.remove(&at),
            room.air.fading.remove(&at),
            room.air.blamed.remove(&at),
        );
        self.put(at, choice, stock, &mut Stream::Room { floor: at.x as usize, room: at.y as usize }.of(seed));
    }

    /// Puts each on a cell of its own, as long as the cells last.
    fn scatter(&mut self, things: &[Choice], spots: &mut Vec<Point>, stock: Stock, random: &mut Random) {
        for thing in things.iter().take(spots.len()) {
            let spot = spots.swap_remove(random.below(spots.len()));
            self.put(spot, thing, stock, random);
        }
    }

    /// Copies in each cell of a room for which `moved` has a place, with all that is on it.
    fn paste(&mut self, part: &RoomSnapshot, moved: impl Fn(Point) -> Option<Point>) {
        let floor = &mut self.snapshot;
        for (cell, &terrain) in part.terrain.iter() {
            moved(cell).into_iter().for_each(|cell| floor.terrain[cell] = terrain);
        }
        let monsters = part.monsters.iter();
        floor
            .monsters
            .extend(monsters.filter_map(|monster| Some(MonsterSnapshot { at: moved(monster.at)?, ..monster.clone() })));
        floor.items.extend(part.items.iter().filter_map(|item| Some(Placed { at: moved(item.at)?, ..item.clone() })));
        for (cell, mark) in part.marks.0.iter().filter_map(|(&cell, mark)| Some((moved(cell)?, mark))) {
            floor.marks.change(cell, |old| *old = mark.clone());
        }
        floor.air.fire.extend(part.air.fire.iter().filter_map(|(&cell, &turns)| Some((moved(cell)?, turns))));
        floor.air.gas.extend(part.air.gas.iter().filter_map(|(&cell, &gas)| Some((moved(cell)?, gas))));
        floor.signs.0.extend(part.signs.0.iter().filter_map(|(&cell, words)| Some((moved(cell)?, words.clone()))));
    }

    /// Monsters act in reading order, however they were placed.
    fn in_reading_order(mut self) -> Self {
        self.snapshot.monsters.sort_by_key(|monster| monster.at);
        self.snapshot.items.sort_by_key(|item| item.at);
        self
    }

    fn of(size: Point, terrain: Terrain) -> Self {
        let snapshot = RoomSnapshot::empty(Grid::filled(size, terrain));
        Self { snapshot, marked_start: None, orientation: Orientation::default(), parts: Vec::new() }
    }
}

/// The same arguments give the same room, however the run has gone so far. All count from 0.
pub(crate) fn build_room(pack: &Pack, seed: u64, floor: usize, room: usize) -> NewRoom {
    let mut random = Stream::Room { floor, room }.of(seed);
    let Floor { ref tables, ref layout, extra_words, depth, .. } = pack.floors[floor];
    let missing_words =
        &pack.definitions.words_left_out(seed, if extra_words > 0 { pack.rules.missing_words } else { 0 });
    let stock = Stock {
        sleepers: pack.rules.sleepers as u32,
        extra_words,
        missing_words,
        ..Stock::plain(&pack.definitions, tables)
    };
    match layout {
        Layout::Drawn(level) => vary(&level.rooms[room], stock, &mut random),
        Layout::Generated { generator, encounters, vaults, sure } => {
            let compose = |joinery, random: &mut Random| {
                let (branching, twist) = (encounters.branching.as_deref(), pack.twist(floor, seed));
                let sure = &[&sure[..], twist.and(branching).map_or(&[][..], |it| &it.bounty)].concat();
                let job = composed::Commission { joinery, encounters, vaults, sure, stock, seed, depth };
                let looped = branching.and_then(|branching| looped::generate(&job, branching, random));
                let mut built = looped.unwrap_or_else(|| {
                    let sure = &[&sure[..], branching.map_or(&[][..], |it| &it.prizes)].concat();
                    composed::generate(&composed::Commission { sure, ..job }, random)
                });
                twist.into_iter().for_each(|twist| hardening::twist(&mut built, twist, &pack.definitions));
                if depth > pack.winning_depth {
                    hardening::grow(&mut built, pack, depth);
                }
                built.in_reading_order()
            };
            let sketch = match generator {
                Generator::Classic => return classic::generate(vaults, sure, stock, &mut random),
                Generator::Cellars => cellars::sketch(&mut random),
                Generator::Stacks => stacks::sketch(&mut random),
                Generator::Halls => halls::sketch(&mut random),
                Generator::Warren => return compose(joins::WARREN, &mut random),
                Generator::Grove => return compose(joins::GROVE, &mut random),
                Generator::Canals => return compose(joins::CANALS, &mut random),
                Generator::Glacier => return compose(joins::GLACIER, &mut random),
                Generator::Gantries => return compose(joins::GANTRIES, &mut random),
                Generator::Spiral => return compose(joins::SPIRAL, &mut random),
            };
            region::finish(sketch, vaults, sure, stock, &mut random)
        }
    }
}

/// Whether any room of the floor comes out with stairs for this seed.
pub(crate) fn has_stairs(pack: &Pack, seed: u64, floor: usize) -> bool {
    pack.floors[floor].level().is_none_or(|level| {
        pack.floors[floor].reactions.lays_stairs
            || level.rooms.iter().enumerate().any(|(room, template)| {
                template.may_hold(|thing| thing.ground() == Terrain::Stairs)
                    && level.position(room, seed).is_some()
                    && build_room(pack, seed, floor, room).snapshot.has_stairs()
            })
    })
}

/// In how many ways the seed can make a floor. `None` if there are over `most`, or they cannot be counted.
pub(crate) fn count_outcomes(pack: &Pack, floor: usize, most: usize) -> Option<usize> {
    let floor = &pack.floors[floor];
    let has_spare_words =
        |monster: &Id| pack.rules.words && pack.definitions.monsters[monster].words.len() > limits::OFFERED_WORDS;
    let words_vary =
        (pack.rules.missing_words > 0 || pack.definitions.monsters.keys().any(has_spare_words)) && floor.depth > 1;
    let level = floor.level().filter(|level| !level.has_pools() && floor.extra_words == 0 && !words_vary)?;
    let stock = Stock { sleepers: pack.rules.sleepers as u32, ..Stock::plain(&pack.definitions, &floor.tables) };
    level.rooms.iter().try_fold(1, |count, template| {
        let (mut odometer, mut seen) = (Odometer::default(), BTreeSet::new());
        // Different draws may give the same room.
        for _ in 0..4 * most {
            let room = vary(template, stock, &mut odometer);
            seen.insert(fingerprint(&(room.snapshot, room.marked_start)));
            if !odometer.advance() {
                return Some(count * seen.len()).filter(|&count| count <= most);
            }
        }
        None
    })
}

/// The same for two seeds that make a floor alike.
pub(crate) fn outcome(pack: &Pack, seed: u64, floor: usize) -> u64 {
    let rooms = pack.floors[floor].rooms(seed).map(|(room, place)| {
        let built = build_room(pack, seed, floor, room);
        fingerprint(&(room, place, built.snapshot, built.marked_start))
    });
    let missing = if pack.floors[floor].depth > 1 { pack.rules.missing_words } else { 0 };
    let offer = pack.word_lot(floor, seed).filter(|_| pack.rules.words);
    let offers = Vec::from_iter(pack.definitions.monsters.values().map(|monster| monster.words_offered(offer)));
    fingerprint(&(Vec::from_iter(rooms), pack.definitions.words_left_out(seed, missing), offers))
}
