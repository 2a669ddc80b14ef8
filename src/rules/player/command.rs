use std::{fmt, str::FromStr};

use crate::{
    content::{Condition, Id, Terrain, printable},
    grid::Direction,
};

/// What the player can do with a turn. Slots count from 0, which is `a`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Steps, attacks what stands there, or crosses into the next room.
    Move(Direction),
    /// Lets the monsters act.
    Wait,
    /// Picks up the item that has lain longest here.
    Get,
    /// Drops the item in a slot.
    Drop(usize),
    /// Uses the item in a slot, which must need no target. Gear is put on or taken off.
    Use(usize),
    /// Uses the item in a slot on the cell `(x, y)`.
    UseAt(usize, (i32, i32)),
    /// Takes the stairs.
    Descend,
    /// Throws the item in a slot at the cell `(x, y)`.
    Throw(usize, (i32, i32)),
    /// Takes one of the perks on offer, counted from 0. It takes no turn.
    Learn(usize),
    /// Takes off the gear in a slot, even if using it would do something else.
    Remove(usize),
    /// Starts the floor again, at a price, when no sure way off it is left.
    Escape,
}

/// Text that is no [`Command`].
#[derive(Debug, thiserror::Error)]
#[error("`{0}` is no command")]
pub struct ParseCommandError(String);

impl Command {
    pub(crate) const GRAMMAR: &str = "move n|ne|e|se|s|sw|w|nw, wait, get, drop a, use a, use a X Y, throw a X Y, remove a, learn a, descend, escape";
}

impl FromStr for Command {
    type Err = ParseCommandError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse(&text.to_lowercase()).ok_or_else(|| ParseCommandError(printable(text.trim())))
    }
}

const COMPASS: [&str; 8] = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];

fn parse(text: &str) -> Option<Command> {
    let slot =
        |word: &str| word.parse().ok().filter(char::is_ascii_lowercase).map(|letter| letter as usize - 'a' as usize);
    Some(match *text.split_whitespace().collect::<Vec<_>>() {
        ["move", way] => Command::Move(Direction::ALL[COMPASS.iter().position(|name| *name == way)?]),
        ["wait"] => Command::Wait,
        ["get"] => Command::Get,
        ["drop", letter] => Command::Drop(slot(letter)?),
        ["use", letter] => Command::Use(slot(letter)?),
        ["use", letter, x, y] => Command::UseAt(slot(letter)?, (x.parse().ok()?, y.parse().ok()?)),
        ["throw", letter, x, y] => Command::Throw(slot(letter)?, (x.parse().ok()?, y.parse().ok()?)),
        ["learn", letter] => Command::Learn(slot(letter)?),
        ["remove", letter] => Command::Remove(slot(letter)?),
        ["escape"] => Command::Escape,
        ["descend"] => Command::Descend,
        _ => return None,
    })
}

/// As a line of a script.
impl fmt::Display for Command {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Move(way) => write!(out, "move {}", COMPASS[way as usize]),
            Self::Wait => write!(out, "wait"),
            Self::Get => write!(out, "get"),
            Self::Drop(slot) => write!(out, "drop {}", slot_letter(slot)),
            Self::Use(slot) => write!(out, "use {}", slot_letter(slot)),
            Self::UseAt(slot, (x, y)) => write!(out, "use {} {x} {y}", slot_letter(slot)),
            Self::Throw(slot, (x, y)) => write!(out, "throw {} {x} {y}", slot_letter(slot)),
            Self::Learn(choice) => write!(out, "learn {}", slot_letter(choice)),
            Self::Remove(slot) => write!(out, "remove {}", slot_letter(slot)),
            Self::Escape => write!(out, "escape"),
            Self::Descend => write!(out, "descend"),
        }
    }
}

pub(crate) fn slot_letter(slot: usize) -> char {
    ('a'..='z').nth(slot).unwrap_or('?')
}

/// Why a command was not carried out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    RunOver,
    Blocked(Terrain),
    Helpless(Condition),
    Afraid,
    InTheWay(Id),
    NothingToLearn,
    LeadsNowhere,
    WalledOffBeyond,
    NoSpaceBeyond,
    NoStairs,
    NotStranded,
    NotWorn(Id),
    NothingHere,
    PackFull,
    EmptySlot(usize),
    TargetMissing(Id),
    TargetUnwanted(Id),
    FullHealth,
    NoEnemyWithin(i32),
    TargetUnseen,
    TargetIsSelf,
    TargetIsEmpty,
    TargetIsWall,
    TargetIsTaken,
    TooFar(i32),
    HitsNobody,
    NoNeed,
    NoUse(Id),
    NoCharges(Id),
    TooPrecious(Id),
}
