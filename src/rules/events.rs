use bevy::ecs::prelude::*;

use crate::{content::Id, grid::Point};

/// Someone who takes part in an event, as they were at that moment.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Actor {
    /// `None` for the player.
    pub monster: Option<Id>,
    pub at: Point,
    pub seen: bool,
}

impl Actor {
    pub fn is_player(&self) -> bool {
        self.monster.is_none()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cause {
    Blow { by: Actor, power: i32, defense: i32 },
    Lightning(Id),
    Fire(Id),
}

/// What happened in a turn, as plain data. Words and pictures are made from it elsewhere.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    Moved { who: Actor, to: Point },
    Hurt { who: Actor, damage: i32, cause: Cause },
    Died { who: Actor, cause: Cause },
    PickedUp { item: Id, slot: usize },
    Dropped { item: Id },
    Healed { item: Id, amount: i32 },
    Exploded { item: Id, cells: Vec<Point> },
    BecameConfused { who: Actor, turns: i32 },
    Recovered { who: Actor },
    PushedAside { monster: Id },
    EnteredRoom { room: usize },
    EnteredFloor { floor: usize },
    Won,
}

/// The turn's events in order. Bevy's messages expire with frames, and a turn knows no frames.
#[derive(Resource, Default)]
pub(super) struct Events(pub Vec<Event>);
