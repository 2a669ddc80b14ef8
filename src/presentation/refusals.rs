//! Why a command was refused, or a trip ended.

use super::{capitalised, english::Noun, price_text, terms::terrain_name};
use crate::{
    autopilot::Stop,
    content::{Definitions, Purpose, Terrain, limits::CARRIED_WORDS, plural},
    rules::{Refusal, slot_letter},
};

pub(crate) fn refusal_text(refusal: &Refusal, definitions: &Definitions) -> String {
    let noun = |id| Noun::of(id, definitions);
    let word = |id| &*definitions.words[id].name;
    match refusal {
        Refusal::NoWordsHere => "This pack has no words.".into(),
        Refusal::NoInk => "You have no ink left.".into(),
        Refusal::NobodyThere => "Nobody stands there.".into(),
        Refusal::Wordless(id) => noun(id).does("have no word left to cut."),
        Refusal::NoSuchWord(id, place) => noun(id).does(&format!("have no word {}.", slot_letter(*place))),
        Refusal::HandsFull => format!("You carry {CARRIED_WORDS} words already. Bind or erase one first."),
        Refusal::NotCarried(slot) => format!("You carry no word {}.", slot_letter(*slot)),
        Refusal::NoQuality(id) => format!("“{}” cannot be written on a creature. Bind it into a line.", word(id)),
        Refusal::OnlyWritten(id) => format!("“{}” is a quality, so it is written and not bound.", word(id)),
        Refusal::OnlyForMonsters(id) => format!("“{}” does nothing for you. Write it on a monster.", word(id)),
        Refusal::HasItAlready => "That would change nothing.".into(),
        Refusal::OnlyForEnemies(id) => {
            format!("“{}” hinders or moves, so it can be written only on an enemy.", word(id))
        }
        Refusal::SameLine => "Name two different lines.".into(),
        Refusal::NoSuchLine(lines) => format!("Your page has only {}.", plural(*lines, "line")),
        Refusal::BoundAlready(id) => format!("That line has “{}” already.", word(id)),
        Refusal::NotBound(place) => format!("That line has no word {}.", slot_letter(*place)),
        Refusal::CannotHone(item)
            if definitions.items[item].effects().any(|each| each.facts().purpose == Purpose::Upgrade) =>
        {
            noun(item).does("hone nothing here. Use it instead.")
        }
        Refusal::CannotHone(item) => noun(item).does("hone nothing."),
        Refusal::NoGear(item) => noun(item).does("are no gear that can be honed."),
        Refusal::HoneWhat(item) => noun(item).does("need a line or a piece of gear to `hone`."),
        Refusal::FullyHoned => "That can be honed no further.".into(),
        Refusal::Diagonal => "Nobody moves diagonally here.".into(),
        Refusal::Unanswered => "Answer the question first.".into(),
        Refusal::NoSuchAnswer(0) => "Nobody has asked you anything.".into(),
        Refusal::NoSuchAnswer(count) => format!("This question has only {}.", plural(*count, "answer")),
        Refusal::RunOver => "The run is over.".into(),
        Refusal::Blocked(Terrain::LockedDoor) => "The door is locked. Its key lies on this floor.".into(),
        Refusal::Blocked(terrain) => {
            format!("{} is in the way.", capitalised(&Noun::spelled(&terrain_name(*terrain)).a()))
        }
        Refusal::Helpless(condition) => format!("You are {}, and can only wait.", condition.id()),
        Refusal::Afraid => "You are too afraid to strike.".into(),
        Refusal::InTheWay(id) => noun(id).does("are in the way."),
        Refusal::WouldBeHurt(id) => noun(id).does("refuse to change places: your cell would do harm."),
        Refusal::NotStranded => "There is still a way on.".into(),
        Refusal::NotWorn(item) => format!("You are not wearing {}.", noun(item).the()),
        Refusal::NothingToLearn => "That is not on offer.".into(),
        Refusal::LeadsNowhere => "No room lies that way.".into(),
        Refusal::WalledOffBeyond => "The room beyond is walled off on this side.".into(),
        Refusal::NoSpaceBeyond => "There is nowhere to stand on the other side.".into(),
        Refusal::NoSuchFloor(offered) => format!("The way down leads to only {}.", plural(*offered, "floor")),
        Refusal::TooDear(price) => format!("It costs {}, which you cannot pay.", price_text(price, definitions)),
        Refusal::BoulderStuck => "The boulder has no room to roll.".into(),
        Refusal::NoStairs => "There are no stairs here.".into(),
        Refusal::NothingHere => "There is nothing here to pick up.".into(),
        Refusal::PackFull => "Your pack is full.".into(),
        Refusal::EmptySlot(slot) => format!("You have nothing in slot {}.", slot_letter(*slot)),
        Refusal::TargetMissing(item) if definitions.items[item].worn.is_some() => {
            noun(item).does("need a target. To take it off, `remove` it.")
        }
        Refusal::TargetMissing(item) => noun(item).does("need a target."),
        Refusal::TargetUnwanted(item) => noun(item).does("take no target."),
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
        Refusal::NoUse(item) => noun(item).does("work by being carried."),
        Refusal::NoCharges(item) if definitions.items[item].reloads => {
            noun(item).does("are empty. Wait a turn to reload.")
        }
        Refusal::NoCharges(item) => noun(item).does("are spent until the next floor."),
        Refusal::TooPrecious(item) => format!("You cannot afford to lose {}.", noun(item).the()),
    }
}

pub(crate) fn stop_text(stop: &Stop, definitions: &Definitions) -> String {
    match stop {
        Stop::Enemy(id) => Noun::of(id, definitions).does("are in view."),
        Stop::SawItem(id) => format!("You spot {}.", Noun::of(id, definitions).the()),
        Stop::Hurt => "You stop, because you are hurt.".into(),
        Stop::Danger => "You stop, because it is not safe to go on.".into(),
        Stop::SawStairs => "You spot the stairs.".into(),
        Stop::SawExit => "You spot an exit.".into(),
        Stop::Choice => "You stop, because the way on is yours to choose.".into(),
        Stop::Draught => "You stop, because you feel cold air.".into(),
        Stop::Sign => "You stop at a sign.".into(),
        Stop::Explored => "There is nothing left to explore here.".into(),
        Stop::CutOff => "What is left to explore lies past a barrier or a hazard.".into(),
        Stop::Arrived => "You have arrived.".into(),
        Stop::NoWay => "You know no way there.".into(),
        Stop::NoExit => "You know no way onward yet.".into(),
        Stop::Risky => "That is risky. Choose the blow or the step yourself.".into(),
        Stop::NoEnemy => "No enemy is in view.".into(),
        Stop::Blocked => "The way ends here.".into(),
        Stop::Opening => "You stop at an opening.".into(),
        Stop::Underfoot => "There is something here.".into(),
        Stop::CameRound => "You have come round in a circle.".into(),
        Stop::Interrupted => "You stop.".into(),
    }
}
