//! Which sound goes with an event. Only what is seen is heard, so no sound carries news alone.

use crate::{
    content::{Condition, Definitions, Element, Reach, Terrain},
    grid::Grid,
    rules::{Change, Deed, Event, Gait, Harm},
};

/// The name of a file in `assets/sounds/`.
pub(crate) fn sound_of(event: &Event, terrain: &Grid<Terrain>, definitions: &Definitions) -> Option<&'static str> {
    Some(match event {
        Event::Moved { who, to, gait } if who.seen => match (gait, terrain.get(*to)?) {
            (Gait::Blink | Gait::Swap, _) => "blink",
            (Gait::Pushed | Gait::Pulled | Gait::Charge, _) => "shove",
            _ if !who.is_player() => return None,
            (_, Terrain::ShallowWater | Terrain::DeepWater) => "step_water",
            (_, Terrain::Grass) => "step_grass",
            (_, Terrain::OpenDoor) => "door",
            _ => "step",
        },
        Event::Acted { who, deed, element, .. } if who.seen => match (element, deed) {
            (Some(Element::Fire), _) => "fire",
            (Some(Element::Lightning), _) => "lightning",
            (Some(Element::Frost), _) => "frost",
            (_, Deed::Used(id)) => match definitions.items.get(id)? {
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
        Event::Stole { .. } => "curse",
        Event::Changed { change, seen: true, .. } => match change {
            Change::Exploded => "explosion",
            Change::LampFell => "fire",
            Change::Doused | Change::Cooled => "hiss",
            Change::Sprang(_) | Change::Unlocked => "click",
            Change::GateOpened | Change::Crumbled => "gate",
            _ => return None,
        },
        Event::PickedUp { .. } => "pick_up",
        Event::Dropped { .. } => "drop",
        Event::Wore { .. } | Event::TookOff { .. } => "equip",
        Event::GainedLevel { .. } => "level",
        Event::Learned { .. } => "boon",
        Event::EnteredFloor { .. } => "stairs",
        Event::Won => "victory",
        _ => return None,
    })
}
