//! A turn's events as a timeline of things to see. Nothing unseen gets a cue.

use crate::{
    content::{Element, Id},
    grid::Point,
    rules::{ActKind, Actor, CellChange, Event, Gait, Harm, Order, SpawnReason},
};

/// All in milliseconds.
const STEP: u32 = 110;
const LUNGE: u32 = 120;
const FLIGHT_A_CELL: u32 = 22;
const BURST: u32 = 200;
const NUMBER: u32 = 650;
const CAPTION: u32 = 900;
/// From one line to the next.
const LINE: u32 = 150;
/// However many act, the last begins by then.
const LATEST: u32 = 900;
/// A wound of this much shakes the screen.
const HEAVY: i32 = 8;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Animation {
    /// From a cell to wherever it now stands.
    Glide {
        who: Order,
        from: Point,
    },
    Lunge {
        who: Order,
        towards: Point,
    },
    Flash {
        who: Order,
    },
    /// Damage is negative.
    Number {
        at: Point,
        amount: i32,
        is_players: bool,
    },
    Missile {
        from: Point,
        to: Point,
        item: Option<Id>,
    },
    Burst {
        at: Point,
        tile: &'static str,
    },
    /// The marks of a line's verbs, or if the sheet has none, this tile.
    Verbs {
        at: Point,
        words: Vec<Id>,
        otherwise: &'static str,
    },
    /// It stands until this begins, and then fades.
    Fall {
        at: Point,
        monster: Id,
    },
    /// A line of the page lights up.
    Line(usize),
    /// Away from a blow, and back.
    Recoil {
        who: Order,
        from: Point,
    },
    /// A boss comes out of the dark.
    Entrance {
        who: Order,
    },
    Shake,
    /// Words that rise from a cell, fly from it to the player's hand, or pass to it from the player.
    Caption {
        at: Point,
        words: Vec<Id>,
        drift: Drift,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Drift {
    Up,
    ToHand,
    FromPlayer,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cue {
    pub start: u32,
    pub length: u32,
    pub animation: Animation,
}

#[derive(Default)]
struct Timeline {
    cues: Vec<Cue>,
    now: u32,
    /// Whose act is being shown, so that one sweep is one lunge.
    doer: Option<Order>,
}

pub(crate) fn cues(events: &[Event]) -> Vec<Cue> {
    let mut timeline = Timeline::default();
    events.iter().for_each(|event| timeline.take(event));
    timeline.cues
}

fn burst_of(element: Option<Element>) -> &'static str {
    match element {
        Some(Element::Fire) => "burst_fire",
        Some(Element::Lightning) => "burst_lightning",
        Some(Element::Frost) => "burst_frost",
        Some(Element::Poison) => "burst_poison",
        None => "burst_magic",
    }
}

impl Timeline {
    fn add(&mut self, length: u32, animation: Animation) {
        self.cues.push(Cue { start: self.now, length, animation });
    }

    fn pass(&mut self, time: u32) {
        self.now = (self.now + time).min(LATEST);
    }

    fn bursts(&mut self, cells: &[Point], tile: &'static str) {
        cells.iter().for_each(|&at| self.add(BURST, Animation::Burst { at, tile }));
    }

    /// Returns whether that is someone new.
    fn turn_to(&mut self, who: &Actor) -> bool {
        let before = self.doer.replace(who.order);
        self.pass(if before.is_some_and(|before| before != who.order) { LUNGE / 2 } else { 0 });
        before != self.doer
    }

    fn take(&mut self, event: &Event) {
        match event {
            Event::Moved { who, to, gait: Gait::Blink | Gait::Swap } => self.bursts(&[who.at, *to], "burst_magic"),
            Event::Moved { who, gait, .. } => {
                let is_its_glide =
                    |cue: &Cue| matches!(cue.animation, Animation::Glide { who: other, .. } if other == who.order);
                if !self.cues.iter().any(is_its_glide) {
                    let start = if *gait == Gait::Step { 0 } else { self.now };
                    self.cues.push(Cue {
                        start,
                        length: STEP,
                        animation: Animation::Glide { who: who.order, from: who.at },
                    });
                }
            }
            Event::Acted { who, act, cells, element } => self.act(who, act, cells, *element),
            Event::Hurt { who, damage, cause, .. } if who.seen && cause.harm != Harm::Spent => {
                if let Some(by) = cause.by.as_ref().filter(|by| cause.harm == Harm::Blow && self.turn_to(by)) {
                    self.add(LUNGE, Animation::Lunge { who: by.order, towards: who.at });
                    self.pass(LUNGE / 3);
                }
                self.add(NUMBER, Animation::Number { at: who.at, amount: -damage, is_players: who.is_player() });
                if *damage > 0 {
                    self.add(LUNGE, Animation::Flash { who: who.order });
                    cause.by.iter().for_each(|by| self.add(LUNGE, Animation::Recoil { who: who.order, from: by.at }));
                }
                if cause.harm == Harm::Element(Element::Poison) {
                    self.bursts(&[who.at], burst_of(Some(Element::Poison)));
                } else if matches!(cause.harm, Harm::Blow | Harm::Impact) {
                    self.add(LUNGE, Animation::Burst { at: who.at, tile: "burst_blow" });
                }
                if who.is_player() && *damage >= HEAVY {
                    self.add(BURST, Animation::Shake);
                }
            }
            Event::Died { who: Actor { monster: Some(monster), at, seen: true, .. }, .. } => {
                self.add(2 * BURST, Animation::Fall { at: *at, monster: monster.clone() });
                self.add(2 * BURST, Animation::Burst { at: *at, tile: "burst_death" });
            }
            Event::Healed { who, amount, .. } if who.seen => {
                self.add(NUMBER, Animation::Number { at: who.at, amount: *amount, is_players: who.is_player() });
                self.bursts(&[who.at], "burst_heal");
            }
            Event::Cut { who, word } => {
                self.bursts(&[who.at], "burst_cut");
                self.add(CAPTION, Animation::Caption { at: who.at, words: vec![word.clone()], drift: Drift::ToHand })
            }
            Event::Wrote { who, word } => self
                .add(CAPTION, Animation::Caption { at: who.at, words: vec![word.clone()], drift: Drift::FromPlayer }),
            Event::LineFired { line, words, cells, element, .. } => {
                self.pass(LINE);
                self.add(3 * BURST, Animation::Line(*line));
                let verbs = |&at: &Point| Animation::Verbs { at, words: words.clone(), otherwise: burst_of(*element) };
                cells.iter().for_each(|cell| self.add(2 * BURST, verbs(cell)));
                if let Some(&at) = cells.first() {
                    self.add(CAPTION, Animation::Caption { at, words: words.clone(), drift: Drift::Up });
                }
            }
            Event::BuriedLine { at, .. } => self.bursts(&[*at], "burst_magic"),
            Event::Appeared { who, reason } => {
                self.bursts(&[who.at], "burst_magic");
                if *reason == SpawnReason::Risen {
                    self.add(2 * BURST, Animation::Flash { who: who.order });
                }
            }
            Event::Changed { change, cells, seen: true } => match change {
                CellChange::Exploded => {
                    self.bursts(cells, "burst_fire");
                    self.add(BURST, Animation::Shake);
                }
                CellChange::Conducted => self.bursts(cells, "burst_lightning"),
                CellChange::DoorOpened
                | CellChange::Shut(_)
                | CellChange::Became(_)
                | CellChange::Filled
                | CellChange::GateOpened
                | CellChange::Unlocked
                | CellChange::Crumbled
                | CellChange::Doused => self.bursts(cells, "burst_death"),
                CellChange::CaughtFire
                | CellChange::Froze
                | CellChange::Melted
                | CellChange::Flooded
                | CellChange::Cooled
                | CellChange::Sprang(_)
                | CellChange::Rose
                | CellChange::LampFell
                | CellChange::Swallowed(_) => {}
            },
            Event::TookSide { who, .. } | Event::WasLent { who, .. } | Event::WasStripped { who, .. } if who.seen => {
                self.bursts(&[who.at], "burst_magic")
            }
            _ => {}
        }
    }

    fn act(&mut self, who: &Actor, act: &ActKind, cells: &[Point], element: Option<Element>) {
        self.turn_to(who);
        let Some(&last) = cells.last() else { return };
        if who.seen && last != who.at {
            self.add(LUNGE, Animation::Lunge { who: who.order, towards: last });
        }
        let (is_line, count) = (cells.len() as i32 <= last.steps_to(who.at), cells.len() as i32);
        let middle = || {
            let sum = cells.iter().fold(Point::default(), |sum, &cell| sum + cell);
            Point::new((sum.x + count / 2) / count, (sum.y + count / 2) / count)
        };
        let item = if let ActKind::Threw(item) = act { Some(item.clone()) } else { None };
        let to = if is_line || item.is_some() { last } else { middle() };
        let length = FLIGHT_A_CELL * to.steps_to(who.at).min(10) as u32;
        if who.seen && to.steps_to(who.at) > 1 {
            self.add(length, Animation::Missile { from: who.at, to, item });
            self.pass(length);
        }
        let is_close = !matches!(act, ActKind::Used(_)) && cells.iter().all(|cell| cell.touches(who.at));
        match element {
            None if is_close => self.bursts(cells, "burst_blow"),
            None if is_line => {}
            _ => self.bursts(cells, burst_of(element)),
        }
    }
}
