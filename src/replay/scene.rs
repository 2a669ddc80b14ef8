//! One frame of a replay. Every field here is a promise: add new ones with a default, and never rename or remove one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    content::{Terrain, Thing},
    grid::{CellCode, Grid, Point},
    language::{Argument, capitalised, commas, name_of, noun, word_name},
    presentation::{
        self, Animation, Scenery, Tone, cell_contents, intent_text, line_text, place_name, stopped, terrain_name,
    },
    rules::{Command, Event, Harm, Knowledge, MovePreviews, Previewer, Status},
    run::{MonsterView, PlayerView},
};

/// What the player knew after a command, and what they saw of it.
pub(crate) struct Moment {
    pub known: Knowledge,
    /// `None` where a run begins or is picked up.
    pub command: Option<Command>,
    pub events: Vec<Event>,
}

/// A cell, stored as `x,y` so that it can be a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Spot(pub Point);

impl From<Spot> for String {
    fn from(Spot(cell): Spot) -> Self {
        format!("{},{}", cell.x, cell.y)
    }
}

impl TryFrom<String> for Spot {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let cell =
            |(x, y): (&str, &str)| Some(Point::new(x.parse::<i16>().ok()?.into(), y.parse::<i16>().ok()?.into()));
        text.split_once(',').and_then(cell).map(Self).ok_or("a cell is written `x,y`")
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Seen {
    Never,
    Before,
    Now,
}

impl CellCode for Seen {
    fn code(&self) -> char {
        [' ', '.', '*'][*self as usize]
    }

    fn from_code(code: char) -> Option<Self> {
        [Self::Never, Self::Before, Self::Now].into_iter().find(|seen| seen.code() == code)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Likeness {
    pub at: Spot,
    pub name: String,
    pub tile: String,
    pub hp: i32,
    pub max_hp: i32,
    /// What it will do if the player waits.
    pub intent: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Scene {
    pub place: String,
    pub(super) style: String,
    pub(super) has_goal: bool,
    /// Wall, where it has never been seen.
    pub(super) terrain: Grid<Terrain>,
    pub(super) seen: Grid<Seen>,
    /// The names of tiles: over the ground, lying on it from the bottom up, and marking next turn's harm.
    pub(super) coverings: BTreeMap<Spot, String>,
    pub(super) things: BTreeMap<Spot, Vec<String>>,
    pub(super) warnings: BTreeMap<Spot, String>,
    pub hero: Likeness,
    pub(super) outfit: Vec<String>,
    /// Those in view, by a number that each keeps while the player is in its room.
    pub others: BTreeMap<u64, Likeness>,
    /// What the turn showed: tiles of which the first that exists is drawn, and changes of health.
    pub(super) bursts: BTreeMap<Spot, Vec<String>>,
    pub(super) numbers: BTreeMap<Spot, i32>,
    pub messages: Vec<(Tone, String)>,
    /// What looking says: of cells with something in them, and of bare ground by its terrain.
    notes: BTreeMap<Spot, Vec<String>>,
    grounds: BTreeMap<String, Vec<String>>,
    /// A line of text for each of the page's.
    pub page: Vec<String>,
    pub carried: String,
    /// As `inkdelve run` prints them.
    pub player: Value,
    pub monsters: Value,
}

/// What the timeline and the story need of a frame.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pulse {
    pub turn: u64,
    pub status: Status,
    /// Its number, and its name.
    pub floor: (usize, String),
    pub hp: i32,
    pub max_hp: i32,
    pub level: usize,
    pub has_enemies: bool,
    /// Damage in this turn, by the English for what dealt it.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub dealt: BTreeMap<String, i32>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub taken: BTreeMap<String, i32>,
    /// What the player's language calls those, where it differs.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub names: BTreeMap<String, String>,
}

/// With a number, a source of damage. It is the same in every language.
pub(super) const LINE_SOURCE: &str = "line ";

impl Pulse {
    pub(super) fn of(Moment { known, events, .. }: &Moment) -> Self {
        let (dungeon, fighter, definitions) = (&known.dungeon, known.player.fighter, known.definitions());
        let (mut dealt, mut taken, mut names, mut firing) = (BTreeMap::new(), BTreeMap::new(), BTreeMap::new(), None);
        for event in events {
            let Event::Hurt { who, damage: damage @ 1.., cause, .. } = event else {
                firing = match event {
                    Event::LineFired { line, .. } => Some(line + 1),
                    Event::PlayerActed | Event::Decided { .. } | Event::Acted { .. } => None,
                    _ => firing,
                };
                continue;
            };
            let (tally, source) = match (&cause.by, &cause.item, firing) {
                (by, ..) if who.is_player() => {
                    let monster = by.as_ref().and_then(|by| by.monster.as_ref());
                    (
                        &mut taken,
                        monster.map_or_else(|| presentation::killer(cause, definitions), |id| noun(id, definitions)),
                    )
                }
                (Some(by), ..) if !by.is_player() => continue,
                (Some(_), _, Some(line)) if cause.harm != Harm::Blow => {
                    (&mut dealt, format!("{LINE_SOURCE}{line}").to_wording())
                }
                (Some(_), Some(item), _) => (&mut dealt, noun(item, definitions)),
                (Some(_), ..) => (&mut dealt, m!("damage-by-blows")),
                (None, ..) => (&mut dealt, m!("damage-by-the-ground")),
            };
            let (name, source) = (source.text(), source.in_english());
            names.extend((name != source).then(|| (source.clone(), name)));
            let sum: &mut i32 = tally.entry(source).or_default();
            *sum = sum.saturating_add(*damage);
        }
        Self {
            turn: known.progress.turn,
            status: known.progress.status,
            floor: (dungeon.depth(), dungeon.current_floor().name.clone()),
            hp: fighter.hp,
            max_hp: fighter.max_hp,
            level: known.player.growth.level(&dungeon.pack),
            has_enemies: !known.visible_enemies().is_empty(),
            dealt,
            taken,
            names,
        }
    }

    /// At a fifth of full health, or less.
    pub fn is_in_peril(&self) -> bool {
        self.hp > 0 && self.hp <= self.max_hp / 5
    }
}

impl Scene {
    pub(super) fn of(Moment { known, events, .. }: &Moment, previewer: &mut Previewer) -> Self {
        let (dungeon, definitions, player) = (&known.dungeon, known.definitions(), &known.player);
        let moves = MovePreviews { waiting: previewer.preview(known, Command::Wait).ok(), steps: Vec::new() };
        let (scenery, visible) = (Scenery::of(&dungeon.pack, dungeon.floor), known.visible_monsters());
        let mut seen = known.memory.terrain.map(|terrain| if terrain.is_some() { Seen::Before } else { Seen::Never });
        known
            .sight
            .cells()
            .iter()
            .filter(|&&cell| known.terrain(cell).is_some())
            .for_each(|&cell| seen[cell] = Seen::Now);
        let others = visible.iter().map(|monster| {
            let (id, fighter) = (&monster.kind.0, monster.fighter);
            let intent = moves.waiting.as_ref().map_or(String::new(), |waiting| intent_text(known, monster, waiting));
            let (name, tile) = (capitalised(&name_of(id, definitions)), definitions.tile(id).into());
            (
                monster.order.0,
                Likeness { at: Spot(monster.at.0), name, tile, hp: fighter.hp, max_hp: fighter.max_hp, intent },
            )
        });
        let spreading =
            moves.waiting.iter().flat_map(|waiting| waiting.spreading(known)).map(|cell| (cell, "smoulder"));
        let warnings = spreading
            .chain(known.marked_cells().map(|cell| (cell, "danger")))
            .filter(|(cell, _)| known.terrain(*cell).is_some());
        let messages = Vec::from_iter(events.iter().filter_map(|event| presentation::event_text(event, dungeon)));
        let mut scene = Self {
            place: place_name(&dungeon.pack, dungeon.floor, dungeon.room),
            style: scenery.style.into(),
            has_goal: scenery.has_goal,
            terrain: known.memory.terrain.map(|terrain| terrain.map_or(Terrain::Wall, Terrain::outwardly)),
            seen,
            coverings: coverings(known),
            things: things(known),
            warnings: warnings.map(|(cell, tile)| (Spot(cell), tile.into())).collect(),
            hero: Likeness {
                at: Spot(known.here()),
                name: definitions.classes[&player.kind.0].name.to_string(),
                tile: definitions.class_tile(&player.kind.0).into(),
                hp: player.fighter.hp,
                max_hp: player.fighter.max_hp,
                intent: String::new(),
            },
            outfit: presentation::outfit_names(known),
            others: others.collect(),
            bursts: BTreeMap::new(),
            numbers: BTreeMap::new(),
            messages: presentation::gist(&messages, events, dungeon),
            notes: BTreeMap::new(),
            grounds: BTreeMap::new(),
            page: (0..player.page.lines.len())
                .map(|line| line_text(&player.page.lines, line, known.craft(), &known.dungeon))
                .collect(),
            carried: commas(player.page.carried.iter().map(|id| word_name(id, definitions))).text(),
            player: serde_json::json!(PlayerView::of(known)),
            monsters: serde_json::json!(MonsterView::all_of(
                &Vec::from_iter(visible.iter().map(|&monster| monster.clone().into_snapshot())),
                known
            )),
        };
        scene.take_cues(events);
        scene.take_notes(known, &moves);
        scene
    }

    fn take_cues(&mut self, events: &[Event]) {
        for cue in presentation::cues(events) {
            match cue.animation {
                Animation::Burst { at, tile } => _ = self.bursts.entry(Spot(at)).or_insert(vec![tile.into()]),
                Animation::Verbs { at, words, otherwise } => {
                    self.bursts.insert(
                        Spot(at),
                        words.iter().map(|word| format!("verb_{word}")).chain([otherwise.into()]).collect(),
                    );
                }
                Animation::Number { at, amount, .. } => {
                    let sum = self.numbers.entry(Spot(at)).or_default();
                    *sum = sum.saturating_add(amount);
                }
                _ => {}
            }
        }
        self.bursts.retain(|cell, _| self.seen.get(cell.0) == Some(&Seen::Now));
    }

    fn take_notes(&mut self, known: &Knowledge, moves: &MovePreviews) {
        let note =
            |cell: Point| Vec::from_iter(cell_contents(known, cell, moves).into_iter().map(|remark| remark.text));
        let creatures = self.others.values().chain([&self.hero]).map(|creature| creature.at);
        let marked = known.signs.iter().map(|(cell, _)| *cell).chain(known.marks.0.keys().copied()).map(Spot);
        let cells = creatures
            .chain(marked)
            .chain(self.things.keys().chain(self.warnings.keys()).chain(self.coverings.keys()).copied());
        self.notes = cells.map(|cell| (cell, note(cell.0))).collect();
        // Plain floor says something only at an edge, and what the stairs say takes building the floors below.
        let is_told = |terrain: &Terrain| !matches!(terrain, Terrain::Wall | Terrain::Floor | Terrain::Stairs);
        for (cell, terrain) in
            self.terrain.iter().filter(|(cell, terrain)| is_told(terrain) && !self.notes.contains_key(&Spot(*cell)))
        {
            if !self.grounds.contains_key(terrain.id()) {
                self.grounds.insert(terrain.id().into(), note(cell));
            }
        }
    }

    /// What looking at a cell said then.
    pub fn look(&self, cell: Point) -> Vec<String> {
        match self.seen.get(cell).zip(self.terrain.get(cell)) {
            None | Some((Seen::Never, _)) => vec![t!("scene-unexplored").to_owned()],
            Some((_, terrain)) => {
                let said = self.notes.get(&Spot(cell)).or(self.grounds.get(terrain.id())).cloned();
                said.unwrap_or_else(|| vec![stopped(terrain_name(*terrain))])
            }
        }
    }
}

fn coverings(known: &Knowledge) -> BTreeMap<Spot, String> {
    let own =
        known.marks.0.keys().filter_map(|&cell| Some((cell, known.definitions().tile(known.own_terrain(cell)?.0))));
    let cracks = known.memory.terrain.iter().filter(|(_, terrain)| **terrain == Some(Terrain::SecretDoor));
    own.chain(cracks.map(|(cell, _)| (cell, Terrain::SecretDoor.id())))
        .map(|(cell, tile)| (Spot(cell), tile.into()))
        .collect()
}

fn things(known: &Knowledge) -> BTreeMap<Spot, Vec<String>> {
    let remains = known.memory.remains.iter().map(|remains| (remains.at, "remains"));
    let items = known.memory.top_items().map(|item| (item.at, known.definitions().tile(&item.thing.id)));
    let goal = known.dungeon.goal().into_iter().flat_map(|goal| {
        let stairs = known.memory.terrain.points().filter(|&cell| known.terrain(cell) == Some(Terrain::Stairs));
        stairs.map(|cell| (cell, &*goal.tile))
    });
    let gas = known.air.gas.iter().map(|(&cell, &(gas, _))| (cell, Thing::Gas(gas).id().to_owned()));
    let fire = known.air.fire.keys().map(|&cell| (cell, Thing::Fire.id().to_owned()));
    let mut things = BTreeMap::<_, Vec<_>>::new();
    let lying = remains.chain(items).chain(goal).map(|(cell, tile)| (cell, tile.to_owned()));
    lying.chain(gas).chain(fire).for_each(|(cell, tile)| things.entry(Spot(cell)).or_default().push(tile));
    things
}
