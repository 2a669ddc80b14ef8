//! Why a command was refused, or a trip ended.

use super::{capitalised, terms::terrain_name, words::a};
use crate::{
    autopilot::Stop,
    content::{Definitions, Terrain},
    rules::{Refusal, slot_letter},
};

pub(crate) fn refusal_text(refusal: &Refusal, definitions: &Definitions) -> String {
    let name = |id| definitions.name(id);
    match refusal {
        Refusal::RunOver => "The run is over.".into(),
        Refusal::Blocked(Terrain::LockedDoor) => "The door is locked. Its key lies on this floor.".into(),
        Refusal::Blocked(terrain) => format!("{} is in the way.", capitalised(&a(&terrain_name(*terrain)))),
        Refusal::Helpless(condition) => format!("You are {}, and can only wait.", condition.id()),
        Refusal::Afraid => "You are too afraid to strike.".into(),
        Refusal::InTheWay(id) => format!("The {} is in the way.", name(id)),
        Refusal::NothingToLearn => "That is not on offer.".into(),
        Refusal::LeadsNowhere => "No room lies that way.".into(),
        Refusal::WalledOffBeyond => "The room beyond is walled off on this side.".into(),
        Refusal::NoSpaceBeyond => "There is nowhere to stand on the other side.".into(),
        Refusal::NoStairs => "There are no stairs here.".into(),
        Refusal::NothingHere => "There is nothing here to pick up.".into(),
        Refusal::PackFull => "Your pack is full.".into(),
        Refusal::EmptySlot(slot) => format!("You have nothing in slot {}.", slot_letter(*slot)),
        Refusal::TargetMissing(item) => format!("The {} needs a target.", name(item)),
        Refusal::TargetUnwanted(item) => format!("The {} takes no target.", name(item)),
        Refusal::FullHealth => "You are already at full health.".into(),
        Refusal::NoEnemyWithin(range) => format!("No enemy is in sight within {range} cells."),
        Refusal::TargetUnseen => "You cannot see that cell.".into(),
        Refusal::TargetIsSelf => "You cannot aim that at yourself.".into(),
        Refusal::TargetIsEmpty => "No enemy stands there.".into(),
        Refusal::TargetIsWall => "That is a wall.".into(),
        Refusal::TargetIsTaken => "There is no room there.".into(),
        Refusal::TooFar(range) => format!("That is out of its range of {range}."),
        Refusal::HitsNobody => "That would hit nobody.".into(),
        Refusal::NoNeed => "You have no need of that now.".into(),
        Refusal::NoUse(item) => format!("The {} works by being carried.", name(item)),
        Refusal::NoCharges(item) if definitions.items[item].reloads => {
            format!("The {} is empty. Wait a turn to reload.", name(item))
        }
        Refusal::NoCharges(item) => format!("The {} is spent until the next floor.", name(item)),
        Refusal::TooPrecious(item) => format!("You cannot afford to lose the {}.", name(item)),
    }
}

pub(crate) fn stop_text(stop: &Stop, definitions: &Definitions) -> String {
    match stop {
        Stop::Enemy(id) => format!("The {} is in view.", definitions.name(id)),
        Stop::SawItem(id) => format!("You spot the {}.", definitions.name(id)),
        Stop::Hurt => "You stop, because you are hurt.".into(),
        Stop::Danger => "You stop, because it is not safe to go on.".into(),
        Stop::SawStairs => "You spot the stairs.".into(),
        Stop::SawExit => "You spot an exit.".into(),
        Stop::Explored => "There is nothing left to explore here.".into(),
        Stop::CutOff => "What is left to explore lies past a barrier or a hazard.".into(),
        Stop::Arrived => "You have arrived.".into(),
        Stop::NoWay => "You know no way there.".into(),
        Stop::NoExit => "You know no way onward yet.".into(),
        Stop::Blocked => "The way ends here.".into(),
        Stop::Opening => "You stop at an opening.".into(),
        Stop::Underfoot => "There is something here.".into(),
        Stop::CameRound => "You have come round in a circle.".into(),
        Stop::Interrupted => "You stop.".into(),
    }
}
