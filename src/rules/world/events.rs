use std::sync::Arc;

use super::{Order, Resource};
use crate::{
    content::{Condition, Element, Id, Name, Price, Side, Terrain, Trait},
    grid::Point,
};

/// Someone who takes part in an event, as they were at that moment.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Actor {
    pub order: Order,
    /// `None` for the player.
    pub monster: Option<Id>,
    pub side: Side,
    pub at: Point,
    pub seen: bool,
}

impl Actor {
    pub fn is_player(&self) -> bool {
        self.monster.is_none()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Harm {
    Blow,
    Force,
    Element(Element),
    Burning,
    Impact,
    Thorns,
    Spikes,
    Lava,
    Drowning,
    Fall,
    Spent,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cause {
    pub harm: Harm,
    pub by: Option<Actor>,
    pub item: Option<Id>,
    /// Whether a line of the page did it.
    pub is_by_line: bool,
}

impl From<Harm> for Cause {
    fn from(harm: Harm) -> Self {
        Self { harm, by: None, item: None, is_by_line: false }
    }
}

/// One step in the working of a damage figure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reason {
    Defense { power: i32, defense: i32 },
    Unaware(i32),
    Shattered,
    Lunge,
    WetConducts,
    WetDampens,
    Weakness,
    Resisted,
    Shield,
}

/// One step in the working of a line's strength.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Factor {
    /// Honing and knacks.
    Craft,
    Word(Id),
    Repeated(Id),
    /// By this line.
    SetUp(usize),
    SetOff(usize),
    Foes(usize),
    Stored,
    Learnt,
    Unheeded,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ActKind {
    Used(Id),
    Threw(Id),
    Ability(Name),
    Burst,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gait {
    Step,
    Pushed,
    Pulled,
    Blink,
    Swap,
    Charge,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SpawnReason {
    Split,
    Summoned,
    Risen,
}

/// Something that befalls cells.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum CellChange {
    CaughtFire,
    Exploded,
    Doused,
    Froze,
    Melted,
    Cooled,
    Conducted,
    Sprang(Terrain),
    GateOpened,
    Unlocked,
    LampFell,
    Crumbled,
    Swallowed(Id),
    DoorOpened,
    Shut(Terrain),
    Became(Terrain),
    Rose,
    Flooded,
    /// By a boulder.
    Filled,
}

/// What a monster does with one action.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Intent {
    Attack(Order),
    /// With whom it is after, if it sees them.
    Approach(Point, Option<Order>),
    Retreat(Point),
    Use(Plan),
    WindUp(Plan),
    Release(Name),
    Stagger,
    Recover,
    Helpless(Condition),
    /// It will not enter a corridor alone.
    Lurk,
    /// Too slow to act this turn, or out of breath.
    Lag,
    Wait,
}

impl Intent {
    pub fn is_step(&self) -> bool {
        matches!(self, Self::Approach(..) | Self::Retreat(_))
    }
}

/// An ability, and where it is aimed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Plan {
    /// Its place in the monster's own list.
    pub ability: usize,
    pub name: Name,
    pub target: Point,
}

/// From the least to the most that it wakes.
#[derive(Clone, Copy)]
pub(crate) enum Noise {
    Fight,
    Throw,
    Alarm,
}

/// A trait or an ability.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Power {
    Trait(Trait),
    Ability(Name),
}

/// This turn's, in order. Bevy's messages expire with frames, and a turn knows no frames.
#[derive(Resource, Default)]
pub(crate) struct TurnEvents(pub Vec<Event>);

/// What happened in a turn, as plain data. Words, pictures and sounds are made from it elsewhere.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    /// All before this was the player's own doing, and all after it is the room's answer.
    PlayerActed,
    /// A monster that the player was watching has made up its mind.
    Decided {
        who: Actor,
        intent: Intent,
    },
    Moved {
        who: Actor,
        to: Point,
        gait: Gait,
    },
    Acted {
        who: Actor,
        act: ActKind,
        cells: Vec<Point>,
        element: Option<Element>,
    },
    WoundUp {
        who: Actor,
        ability: Name,
    },
    Interrupted {
        who: Actor,
    },
    Hurt {
        who: Actor,
        damage: i32,
        cause: Cause,
        reasons: Vec<Reason>,
    },
    Died {
        who: Actor,
        cause: Cause,
    },
    Healed {
        who: Actor,
        amount: i32,
        item: Option<Id>,
    },
    Gained {
        who: Actor,
        condition: Condition,
        turns: u16,
    },
    Lost {
        who: Actor,
        condition: Condition,
    },
    Immune {
        who: Actor,
        condition: Condition,
    },
    WasLent {
        who: Actor,
        power: Power,
        turns: u16,
    },
    WasStripped {
        who: Actor,
        power: Power,
    },
    Unmoved {
        who: Actor,
        /// Whether only the limit on lines kept it in its place.
        is_too_soon: bool,
    },
    Cut {
        who: Actor,
        word: Id,
    },
    Wrote {
        who: Actor,
        word: Id,
    },
    Bound {
        word: Id,
        line: usize,
        lost: Option<Id>,
    },
    /// Out of a line, and into the hand.
    Lifted {
        word: Id,
    },
    SwappedLines {
        lines: [usize; 2],
    },
    Muted {
        line: usize,
        is_muted: bool,
    },
    BuriedLine {
        line: usize,
        at: Point,
    },
    Erased {
        word: Id,
    },
    /// By a monster of this kind, or else by nobody.
    Said {
        speaker: Option<Id>,
        words: Arc<str>,
    },
    TookSide {
        who: Actor,
        side: Side,
    },
    Received {
        item: Id,
        count: u16,
    },
    Paid {
        price: Price,
    },
    /// The player's pack has been put aside for a lent one, or given back.
    Lent {
        is_back: bool,
    },
    LineFired {
        line: usize,
        words: Vec<Id>,
        cells: Vec<Point>,
        element: Option<Element>,
        is_echo: bool,
        /// What this firing has beside the line's own strength, each in percent.
        factors: Vec<(Factor, i32)>,
    },
    GainedLine {
        lines: usize,
    },
    HonedLine {
        line: usize,
    },
    HonedGear {
        item: Id,
    },
    Dazed {
        who: Actor,
    },
    Recovered {
        who: Actor,
    },
    Appeared {
        who: Actor,
        reason: SpawnReason,
    },
    Stole {
        who: Actor,
        item: Id,
    },
    Changed {
        change: CellChange,
        cells: Vec<Point>,
        seen: bool,
    },
    PickedUp {
        item: Id,
        count: u16,
        slot: usize,
    },
    Dropped {
        item: Id,
    },
    Wore {
        item: Id,
    },
    TookOff {
        item: Id,
    },
    /// It was found in a trial, and does not fit into the pack that comes back.
    Spilled {
        item: Id,
    },
    LeftBehind {
        item: Id,
    },
    Recharged,
    Revealed,
    GainedLevel {
        level: usize,
    },
    Learned {
        perk: Id,
    },
    /// A deed was to bring it into a room that is full.
    NoRoomFor {
        monster: Id,
    },
    /// A follower could not come along.
    StayedBehind {
        monster: Id,
    },
    PushedAside {
        monster: Id,
    },
    EnteredRoom {
        room: usize,
    },
    EnteredFloor {
        floor: usize,
    },
    /// No way off the floor is left.
    Stranded,
    Escaped {
        hp: i32,
    },
    /// The floor's story has a question for the player.
    Asked,
    Answered {
        words: Arc<str>,
    },
    NewGoal,
    Inked {
        gained: u16,
    },
    Sounded {
        name: Id,
    },
    /// The player has come to a way down, and lacks what is needed below.
    Unready,
    BellRang,
    /// A loose page.
    Read {
        page: Id,
    },
    Won,
    Forfeited,
}

impl Event {
    /// The creature that it is about, if that may be out of sight.
    pub fn subject(&self) -> Option<&Actor> {
        use Event::*;
        match self {
            Moved { who, .. }
            | Acted { who, .. }
            | WoundUp { who, .. }
            | Interrupted { who }
            | Hurt { who, .. }
            | Died { who, .. }
            | Healed { who, .. }
            | Gained { who, .. }
            | Lost { who, .. }
            | Immune { who, .. }
            | WasLent { who, .. }
            | WasStripped { who, .. }
            | Unmoved { who, .. }
            | TookSide { who, .. }
            | Cut { who, .. }
            | Wrote { who, .. }
            | Dazed { who }
            | Recovered { who }
            | Appeared { who, .. } => Some(who),
            PlayerActed
            | Decided { .. }
            | Stole { .. }
            | Said { .. }
            | Received { .. }
            | Paid { .. }
            | Lent { .. }
            | Bound { .. }
            | Lifted { .. }
            | SwappedLines { .. }
            | Muted { .. }
            | BuriedLine { .. }
            | Erased { .. }
            | LineFired { .. }
            | GainedLine { .. }
            | HonedLine { .. }
            | HonedGear { .. }
            | Changed { .. }
            | PickedUp { .. }
            | Dropped { .. }
            | Wore { .. }
            | TookOff { .. }
            | Spilled { .. }
            | LeftBehind { .. }
            | Recharged
            | Revealed
            | GainedLevel { .. }
            | Learned { .. }
            | NoRoomFor { .. }
            | StayedBehind { .. }
            | PushedAside { .. }
            | EnteredRoom { .. }
            | EnteredFloor { .. }
            | Stranded
            | Escaped { .. }
            | Asked
            | Answered { .. }
            | NewGoal
            | Inked { .. }
            | Sounded { .. }
            | Unready
            | BellRang
            | Read { .. }
            | Forfeited
            | Won => None,
        }
    }
}
