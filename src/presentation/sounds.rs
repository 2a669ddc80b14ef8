//! Which sound goes with an event. Only what is seen is heard, so no sound carries news alone.

use crate::{
    content::{Condition, Element, Reach, Terrain},
    rules::{ActKind, CellChange, Event, Gait, Harm, Knowledge},
};

/// The name of a file in `sounds/`, of the pack or of the game.
pub(crate) fn sound_of<'a>(event: &'a Event, known: &Knowledge) -> Option<&'a str> {
    Some(match event {
        Event::Moved { who, to, gait } if who.seen => match (gait, known.terrain(*to)?) {
            (Gait::Blink | Gait::Swap, _) => "blink",
            (Gait::Pushed | Gait::Pulled | Gait::Charge, _) => "shove",
            _ if !who.is_player() => return None,
            (_, Terrain::ShallowWater | Terrain::DeepWater) => "step_water",
            (_, Terrain::Grass) => "step_grass",
            (_, Terrain::OpenDoor) => "door",
            _ => "step",
        },
        Event::Acted { who, act, element, .. } if who.seen => match (element, act) {
            (Some(Element::Fire), _) => "fire",
            (Some(Element::Lightning), _) => "lightning",
            (Some(Element::Frost), _) => "frost",
            (_, ActKind::Used(id)) => match known.definitions().items.get(id)? {
                item if item.worn.is_some() => "shoot",
                item if item.act.as_ref()?.reach == Reach::User => "drink",
                _ => "spell",
            },
            _ => "throw",
        },
        Event::WoundUp { who, .. } if who.seen => "wind_up",
        Event::Hurt { who, damage, cause, .. } if who.seen => match cause.harm {
            Harm::Spent => return None,
            Harm::Fall => "fall",
            _ if *damage == 0 => "block",
            _ if who.is_player() => "hurt",
            _ => "hit",
        },
        Event::Died { who, .. } if who.is_player() => "death",
        Event::Died { who, .. } if who.seen => "kill",
        Event::Healed { who, .. } if who.is_player() => "heal",
        Event::Gained { who, condition, .. } if who.is_player() && *condition != Condition::Wet => {
            if condition.is_boon() { "boon" } else { "curse" }
        }
        Event::Appeared { who, .. } if who.seen => "summon",
        Event::Cut { .. }
        | Event::Bound { .. }
        | Event::Erased { .. }
        | Event::Lifted { .. }
        | Event::SwappedLines { .. }
        | Event::Muted { .. } => "page",
        Event::Wrote { .. } => "spell",
        Event::LineFired { element, .. } => match element {
            Some(Element::Fire) => "fire",
            Some(Element::Lightning) => "lightning",
            Some(Element::Frost) => "frost",
            Some(Element::Poison) | None => "tick",
        },
        Event::HonedLine { .. } | Event::HonedGear { .. } => "boon",
        Event::Stole { .. } => "curse",
        Event::Changed { change, seen: true, .. } => match change {
            CellChange::Exploded => "explosion",
            CellChange::LampFell => "fire",
            CellChange::Doused | CellChange::Cooled => "hiss",
            CellChange::Sprang(_) | CellChange::Rose | CellChange::Unlocked => "click",
            CellChange::GateOpened | CellChange::Crumbled | CellChange::Shut(_) | CellChange::Became(_) => "gate",
            CellChange::DoorOpened => "door",
            CellChange::Filled => "fall",
            _ => return None,
        },
        Event::Said { .. } | Event::Asked | Event::NewGoal => "page",
        Event::Sounded { name } => name,
        Event::BellRang => "wind_up",
        Event::Read { .. } => "page",
        Event::Forfeited => "death",
        Event::PickedUp { .. } | Event::Received { .. } => "pick_up",
        Event::Dropped { .. } => "drop",
        Event::Wore { .. } | Event::TookOff { .. } => "equip",
        Event::GainedLevel { .. } => "level",
        Event::Learned { .. } => "boon",
        Event::EnteredFloor { .. } => "stairs",
        Event::Won => "victory",
        _ => return None,
    })
}
