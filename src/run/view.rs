//! The public picture of a run. Its fields are those of `inkdelve run`, and may only be added to.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::{
    content::{Condition, Durations, Id, Item, MonsterSnapshot, Side, Thing},
    grid::Point,
    language::told,
    presentation::{Asking, goal_text, label_text},
    rules::{Knowledge, Status, slot_letter},
    save::Save,
};

/// A run at one moment. `x` counts from 0 at the left, and `y` from 0 at the top.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// Whether the run goes on.
    pub status: Status,
    /// What the floors are made from.
    pub seed: u64,
    /// How many commands have been accepted.
    pub turn: u64,
    /// The floor, from 1.
    pub floor: usize,
    /// The names of the floors that its way down offers, in the order that `descend` counts them.
    pub floors_below: Vec<String>,
    /// What the history would record if the run ended now.
    pub score: u64,
    /// Covers all that can affect the future, and neither the log, names nor paths.
    pub hash: String,
    /// Whether the run began further in, or is a retry.
    pub practice: bool,
    /// Whether a visited room was rebuilt, or an author's key was used.
    pub edited: bool,
    /// Counted from 1.
    pub edition: usize,
    /// Whether turns can be taken back in the window.
    pub draft: bool,
    /// The editions whose hardships are in force.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub hardships: Vec<usize>,
    /// In the Appendix: the turn on which the run was won.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub won_on: Option<u64>,
    /// What the labelled doors near the player say, each with its `x` and `y`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub labels: Vec<(i32, i32, String)>,
    /// The ids of those earned in this run.
    pub badges: Vec<String>,
    /// Each mark that a trigger has set, with its count.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub marks: BTreeMap<String, u32>,
    /// What the player is after, if the pack says.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<String>,
    /// It must be answered before anything else is done.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub question: Option<QuestionView>,
    /// The words with which a deed has won or lost the run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ending: Option<String>,
    /// The room that the player is in.
    pub room: RoomView,
    /// The player.
    pub player: PlayerView,
    /// The room's living monsters, seen or not, in reading order.
    pub monsters: Vec<MonsterView>,
    /// The items on the room's floor, seen or not, in reading order.
    pub items: Vec<ItemView>,
    /// Fire and gas, seen or not, in reading order.
    pub air: Vec<ItemView>,
    /// Every message of the run, oldest first.
    pub log: Vec<String>,
}

/// What the player is asked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct QuestionView {
    /// The id of whoever asks, if anyone does.
    pub speaker: Option<String>,
    /// The question itself.
    pub words: String,
    /// In the order that `answer` counts them.
    pub answers: Vec<String>,
}

/// The current room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct RoomView {
    /// Its place among the floor's rooms, from 0.
    pub index: usize,
    pub name: String,
    pub width: i32,
    pub height: i32,
    /// The terrain alone, in the default glyphs.
    pub rows: Vec<String>,
}

/// The player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct PlayerView {
    pub class: String,
    pub x: i32,
    pub y: i32,
    pub hp: i32,
    pub max_hp: i32,
    pub power: i32,
    pub defense: i32,
    /// Item ids, in slot order.
    pub inventory: Vec<String>,
    /// The same items in full.
    pub slots: Vec<SlotView>,
    /// The turns left of each. 65535 stands for no end.
    pub conditions: BTreeMap<String, u32>,
    pub level: usize,
    pub experience: u32,
    /// The ids of the perks that `learn` can choose from now.
    pub offers: Vec<String>,
    /// What is left to cut and write with.
    pub ink: u32,
    /// The ids of the words that are carried, in slot order.
    pub words: Vec<String>,
    /// The ids of each line's words, in the order that they read.
    pub page: Vec<Vec<String>>,
}

/// What one slot of the player's pack holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct SlotView {
    pub letter: char,
    pub id: String,
    pub count: u32,
    /// The charges that it has lost.
    pub spent: u32,
    pub equipped: bool,
    /// How often it has been improved.
    pub honed: u32,
}

/// A living monster.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct MonsterView {
    pub id: String,
    pub x: i32,
    pub y: i32,
    pub hp: i32,
    pub visible: bool,
    /// `ally` or `bystander`. An enemy has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub side: Option<String>,
    /// How many more turns it staggers.
    pub confused: u32,
    /// As the player's.
    pub conditions: BTreeMap<String, u32>,
    /// The cells that its wind-up will hit, as `(x, y)`.
    pub marked: Vec<(i32, i32)>,
    /// The ids of the words that can be cut from it, in order.
    pub words: Vec<String>,
}

/// An item, a fire or a gas in one cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct ItemView {
    pub id: String,
    pub x: i32,
    pub y: i32,
}

impl View {
    pub(super) fn of(save: &Save, known: &Knowledge) -> Self {
        let (state, room) = (&save.state, save.state.current_room());
        let lying = |id: &str, at: Point| ItemView { id: id.into(), x: at.x, y: at.y };
        let gas = room.air.gas.iter().map(|(&at, &(gas, _))| lying(Thing::Gas(gas).id(), at));
        let mut air: Vec<_> = room.air.fire.keys().map(|&at| lying(Thing::Fire.id(), at)).chain(gas).collect();
        air.sort_by_key(|cell| (cell.y, cell.x));

        let mut items: Vec<_> =
            room.items.iter().flat_map(|item| vec![lying(&item.thing.id, item.at); item.thing.count.into()]).collect();
        items.sort_by_key(|item| (item.y, item.x));
        Self {
            status: state.status,
            seed: state.seed,
            turn: state.turn,
            floor: known.dungeon.depth(),
            floors_below: known
                .dungeon
                .floors_below()
                .into_iter()
                .map(|floor| told(&save.pack.floors[floor].name))
                .collect(),
            score: state.score(&save.pack),
            hash: format!("{:016x}", state.hash(&save.pack)),
            practice: save.marks.practice,
            edition: save.pack.edition(),
            draft: save.marks.draft,
            hardships: save.pack.variant().numbers().collect(),
            won_on: state.hero.growth.won_on,
            labels: known.beyond.iter().map(|it| (it.at.x, it.at.y, label_text(known, it))).collect(),
            badges: save.badges.iter().map(ToString::to_string).collect(),
            edited: save.marks.edited,
            marks: state.plot.lore.marks.iter().map(|(mark, &count)| (mark.to_string(), count.into())).collect(),
            goal: goal_text(&known.dungeon),
            question: Asking::of(&known.dungeon).map(|Asking { speaker, words, answers }| QuestionView {
                speaker: speaker.map(Id::to_string),
                words,
                answers,
            }),
            ending: state.plot.ending.as_ref().map(|ending| told(&ending.words)),
            room: RoomView {
                index: state.room,
                name: told(save.pack.floors[state.floor].room_name(state.room)),
                width: room.terrain.width(),
                height: room.terrain.height(),
                rows: room.terrain.text_rows(),
            },
            player: PlayerView::of(known),
            monsters: MonsterView::all_of(&room.monsters, known),
            items,
            air,
            log: save.log.messages().collect(),
        }
    }
}

fn listed(conditions: Durations) -> BTreeMap<String, u32> {
    conditions.iter().map(|(condition, turns)| (condition.id().into(), turns.into())).collect()
}

impl PlayerView {
    pub(crate) fn of(known: &Knowledge) -> Self {
        let (player, ids) = (&known.player, |all: &[Id]| all.iter().map(Id::to_string).collect());
        let slot = |(slot, held): (usize, &Item)| SlotView {
            letter: slot_letter(slot),
            id: held.id.to_string(),
            count: held.count.into(),
            spent: held.spent.into(),
            equipped: held.worn,
            honed: held.honed.into(),
        };
        Self {
            class: player.kind.0.to_string(),
            x: known.here().x,
            y: known.here().y,
            hp: player.fighter.hp,
            max_hp: player.fighter.max_hp,
            power: player.fighter.power,
            defense: player.fighter.defense,
            inventory: player.inventory.iter().map(|(_, held)| held.id.to_string()).collect(),
            slots: player.inventory.iter().map(slot).collect(),
            conditions: listed(player.conditions.0),
            ink: player.page.ink.into(),
            words: ids(&player.page.carried),
            page: player.page.lines.iter().map(|line| ids(&line.words)).collect(),
            level: player.growth.level(&known.dungeon.pack),
            experience: player.growth.experience,
            offers: known.offers().iter().map(|id| id.to_string()).collect(),
        }
    }
}

impl MonsterView {
    /// In reading order.
    pub(crate) fn all_of(monsters: &[MonsterSnapshot], known: &Knowledge) -> Vec<Self> {
        let view = |monster: &MonsterSnapshot| Self {
            id: monster.id.to_string(),
            x: monster.at.x,
            y: monster.at.y,
            hp: monster.hp,
            visible: known.is_visible(monster.at),
            side: (monster.side != Side::Enemy).then(|| monster.side.id().into()),
            confused: monster.conditions.turns(Condition::Confused).into(),
            conditions: listed(monster.conditions),
            words: known.dungeon.words_of(&monster.id, &monster.mind).map(|cutting| cutting.word.to_string()).collect(),
            marked: monster.mind.wind_up.iter().flat_map(|plan| &plan.cells).map(|&cell| cell.into()).collect(),
        };
        let mut views = Vec::from_iter(monsters.iter().map(view));
        views.sort_by_key(|monster| (monster.y, monster.x));
        views
    }
}
