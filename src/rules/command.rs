use std::{fmt, str::FromStr};

use crate::{
    content::{Condition, Id, Price, Terrain, printable},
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
    /// Leaves the floor for one of those that its way down offers, counted from 0.
    DescendTo(usize),
    /// Throws the item in a slot at the cell `(x, y)`.
    Throw(usize, (i32, i32)),
    /// Takes one of the perks on offer, counted from 0. It takes no turn.
    Learn(usize),
    /// Takes off the gear in a slot, even if using it would do something else.
    Remove(usize),
    /// Starts the floor again, at a price, when no sure way off it is left.
    Escape,
    /// Cuts a word, counted from 0, out of the monster on the cell `(x, y)`.
    Cut(usize, (i32, i32)),
    /// Writes a carried word on the creature on the cell `(x, y)`.
    Write(usize, (i32, i32)),
    /// Binds a carried word into a line. Both count from 0.
    Bind(usize, usize),
    /// Gives up a carried word. It takes no turn.
    Erase(usize),
    /// Gives up a word of a line. The line comes first, and both count from 0. It takes no turn.
    Unbind(usize, usize),
    /// Spends the item in a slot to improve a line or a piece of gear.
    Hone(usize, Honing),
    /// Takes a word of a line back into the hand. The line comes first, and both count from 0.
    Lift(usize, usize),
    /// Moves a word of a line to the line that comes last. All three count from 0.
    Shift(usize, usize, usize),
    /// Has two lines change places. Both count from 0.
    SwapLines(usize, usize),
    /// Keeps a line, counted from 0, from firing, or lets it fire again. It takes no turn.
    Mute(usize),
    /// Gives one of the answers to the question that is open, counted from 0. It takes no turn.
    Answer(usize),
}

/// What [`Command::Hone`] improves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Honing {
    /// A line of the page, counted from 0.
    Line(usize),
    /// The gear in a slot.
    Gear(usize),
}

/// Text that is no [`Command`].
#[derive(Debug, thiserror::Error)]
#[error("`{0}` is no command")]
pub struct ParseCommandError(String);

impl Command {
    pub(crate) const GRAMMAR: &str = "move n|ne|e|se|s|sw|w|nw, wait, get, drop a, use a, use a X Y, throw a X Y, remove a, learn a, descend, descend b, answer 1, escape, \
        cut a X Y, write a X Y, bind a 1, lift 1 a, shift 1 a 2, swap 1 2, mute 1, erase a, erase 1 a, hone a 1, hone a b";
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
    let line = |word: &str| word.parse::<usize>().ok()?.checked_sub(1);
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
        ["cut", letter, x, y] => Command::Cut(slot(letter)?, (x.parse().ok()?, y.parse().ok()?)),
        ["write", letter, x, y] => Command::Write(slot(letter)?, (x.parse().ok()?, y.parse().ok()?)),
        ["bind", letter, number] => Command::Bind(slot(letter)?, line(number)?),
        ["erase", letter] => Command::Erase(slot(letter)?),
        ["erase", number, letter] => Command::Unbind(line(number)?, slot(letter)?),
        ["lift", number, letter] => Command::Lift(line(number)?, slot(letter)?),
        ["shift", number, letter, to] => Command::Shift(line(number)?, slot(letter)?, line(to)?),
        ["swap", one, other] => Command::SwapLines(line(one)?, line(other)?),
        ["mute", number] => Command::Mute(line(number)?),
        ["hone", letter, what] => {
            Command::Hone(slot(letter)?, line(what).map(Honing::Line).or(slot(what).map(Honing::Gear))?)
        }
        ["answer", which] => Command::Answer(line(which).or(slot(which))?),
        ["escape"] => Command::Escape,
        ["descend"] => Command::Descend,
        ["descend", letter] => Command::DescendTo(slot(letter)?),
        _ => return None,
    })
}

/// As a line of a script.
impl fmt::Display for Command {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let number = |line: usize| line.saturating_add(1);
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
            Self::Cut(word, (x, y)) => write!(out, "cut {} {x} {y}", slot_letter(word)),
            Self::Write(slot, (x, y)) => write!(out, "write {} {x} {y}", slot_letter(slot)),
            Self::Bind(slot, line) => write!(out, "bind {} {}", slot_letter(slot), number(line)),
            Self::Erase(slot) => write!(out, "erase {}", slot_letter(slot)),
            Self::Unbind(line, place) => write!(out, "erase {} {}", number(line), slot_letter(place)),
            Self::Hone(slot, Honing::Line(line)) => {
                write!(out, "hone {} {}", slot_letter(slot), number(line))
            }
            Self::Hone(slot, Honing::Gear(gear)) => write!(out, "hone {} {}", slot_letter(slot), slot_letter(gear)),
            Self::Lift(line, place) => write!(out, "lift {} {}", number(line), slot_letter(place)),
            Self::Shift(line, place, to) => write!(out, "shift {} {} {}", number(line), slot_letter(place), number(to)),
            Self::SwapLines(one, other) => write!(out, "swap {} {}", number(one), number(other)),
            Self::Mute(line) => write!(out, "mute {}", number(line)),
            Self::Answer(which) => write!(out, "answer {}", number(which)),
            Self::Escape => write!(out, "escape"),
            Self::Descend => write!(out, "descend"),
            Self::DescendTo(choice) => write!(out, "descend {}", slot_letter(choice)),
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
    WouldBeHurt(Id),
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
    NoSuchFloor(usize),
    TooDear(Price),
    BoulderStuck,
    Diagonal,
    Unanswered,
    /// With how many there are.
    NoSuchAnswer(usize),
    NoWordsHere,
    NoInk,
    NobodyThere,
    NoSuchWord(Id, usize),
    Wordless(Id),
    HandsFull,
    NotCarried(usize),
    NoQuality(Id),
    OnlyWritten(Id),
    OnlyForMonsters(Id),
    HasItAlready,
    OnlyForEnemies(Id),
    SameLine,
    NoSuchLine(usize),
    BoundAlready(Id),
    NotBound(usize),
    CannotHone(Id),
    NoGear(Id),
    HoneWhat(Id),
    FullyHoned,
}

/// For serde: commands as a script has them.
pub(crate) mod script {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::rules::command::Command;

    pub fn serialize<S: Serializer>(commands: &[Command], to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(commands.iter().map(Command::to_string))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Command>, D::Error> {
        Vec::<String>::deserialize(from)?.iter().map(|text| text.parse().map_err(Error::custom)).collect()
    }
}
