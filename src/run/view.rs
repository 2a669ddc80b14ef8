//! The public picture of a run. Its fields are those of `inkdelve run`, and may only be added to.

use serde::Serialize;

use crate::{grid::Grid, rules::Status, save::Save};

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
    /// Covers all that can affect the future, and neither the log, names nor paths.
    pub hash: String,
    /// Whether the run began further in, or is a retry.
    pub practice: bool,
    /// Whether a visited room was rebuilt, or an author's key was used.
    pub edited: bool,
    /// The room that the player is in.
    pub room: RoomView,
    /// The player.
    pub player: PlayerView,
    /// The room's living monsters, seen or not, in reading order.
    pub monsters: Vec<MonsterView>,
    /// The items on the room's floor, seen or not, in reading order.
    pub items: Vec<ItemView>,
    /// Every message of the run, oldest first.
    pub log: Vec<String>,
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
    /// How many more turns it staggers.
    pub confused: u32,
}

/// An item on the floor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct ItemView {
    pub id: String,
    pub x: i32,
    pub y: i32,
}

impl View {
    pub(super) fn of(save: &Save, visible: &Grid<bool>) -> Self {
        let (state, room) = (&save.state, save.state.current_room());
        let stats = save.pack.definitions.classes[&state.class].stats();
        let mut monsters: Vec<_> = (room.monsters.iter())
            .map(|monster| MonsterView {
                id: monster.id.to_string(),
                x: monster.at.x,
                y: monster.at.y,
                hp: monster.hp,
                visible: visible[monster.at],
                confused: monster.confused.unwrap_or(0),
            })
            .collect();
        monsters.sort_by_key(|monster| (monster.y, monster.x));
        let mut items: Vec<_> =
            room.items.iter().map(|item| ItemView { id: item.id.to_string(), x: item.at.x, y: item.at.y }).collect();
        items.sort_by_key(|item| (item.y, item.x));
        Self {
            status: state.status,
            seed: state.seed,
            turn: state.turn,
            floor: state.floor + 1,
            hash: format!("{:016x}", state.hash(&save.pack)),
            practice: save.marks.practice,
            edited: save.marks.edited,
            room: RoomView {
                index: state.room,
                name: save.pack.floors[state.floor].room_name(state.room).into(),
                width: room.terrain.width(),
                height: room.terrain.height(),
                rows: room.terrain.text_rows(),
            },
            player: PlayerView {
                class: state.class.to_string(),
                x: state.at.x,
                y: state.at.y,
                hp: state.hp,
                max_hp: stats.hp,
                power: stats.power,
                defense: stats.defense,
                inventory: state.inventory.iter().map(|id| id.to_string()).collect(),
            },
            monsters,
            items,
            log: save.log.messages().collect(),
        }
    }
}
