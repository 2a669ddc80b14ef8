//! Why a command was refused, or a trip ended.

use super::{
    phrases::Voice,
    price_text,
    terms::{condition_name, terrain_name},
};
use crate::{
    autopilot::Stop,
    content::{Definitions, Purpose, Terrain, limits::CARRIED_WORDS},
    language::{noun, word_name},
    rules::{Refusal, slot_letter},
};

pub(crate) fn refusal_text(refusal: &Refusal, definitions: &Definitions) -> String {
    let (name, word) = (|id| noun(id, definitions), |id| word_name(id, definitions));
    match refusal {
        Refusal::NoWordsHere => t!("refusal-pack-has-no").into(),
        Refusal::NoInk => t!("refusal-you-have-no").into(),
        Refusal::NobodyThere => t!("refusal-nobody-stands-there").into(),
        Refusal::Wordless(id) => t!("refusal-no-word-left", who = name(id)),
        Refusal::NoSuchWord(id, place) => t!("refusal-no-such-word", who = name(id), letter = slot_letter(*place)),
        Refusal::HandsFull => t!("refusal-you-carry-words", carried_words = CARRIED_WORDS),
        Refusal::NotCarried(slot) => t!("refusal-you-carry-no", letter = slot_letter(*slot)),
        Refusal::NoQuality(id) => t!("refusal-cannot-be-written", word = word(id)),
        Refusal::OnlyWritten(id) => t!("refusal-quality-so-written", word = word(id)),
        Refusal::OnlyForMonsters(id) => t!("refusal-does-nothing-for", word = word(id)),
        Refusal::HasItAlready => t!("refusal-would-change-nothing").into(),
        Refusal::OnlyForEnemies(id) => {
            t!("refusal-hinders-or-moves", word = word(id))
        }
        Refusal::SameLine => t!("refusal-name-two-different").into(),
        Refusal::NoSuchLine(lines) => t!("refusal-your-page-has", lines = m!("count-line", n = *lines)),
        Refusal::BoundAlready(id) => t!("refusal-line-has-already", word = word(id)),
        Refusal::NotBound(place) => t!("refusal-line-has-no", letter = slot_letter(*place)),
        Refusal::CannotHone(item)
            if definitions.items[item].effects().any(|each| each.facts().purpose == Purpose::Upgrade) =>
        {
            t!("refusal-hone-nothing-here", item = name(item))
        }
        Refusal::CannotHone(item) => t!("refusal-hone-nothing", item = name(item)),
        Refusal::NoGear(item) => t!("refusal-no-gear-can", item = name(item)),
        Refusal::HoneWhat(item) => t!("refusal-need-line-or", item = name(item)),
        Refusal::FullyHoned => t!("refusal-can-be-honed").into(),
        Refusal::Diagonal => t!("refusal-nobody-moves-diagonally").into(),
        Refusal::Unanswered => t!("refusal-answer-question-first").into(),
        Refusal::NoSuchAnswer(0) => t!("refusal-nobody-has-asked").into(),
        Refusal::NoSuchAnswer(count) => t!("refusal-question-has-only", answers = m!("count-answer", n = *count)),
        Refusal::RunOver => t!("refusal-run-over").into(),
        Refusal::Blocked(Terrain::LockedDoor) => t!("refusal-door-locked-its").into(),
        Refusal::Blocked(terrain) => {
            t!("refusal-blocked", ground = terrain_name(*terrain))
        }
        Refusal::Helpless(condition) => {
            t!("refusal-you-can-only", condition = condition_name(*condition, &Voice::You.who()))
        }
        Refusal::Afraid => t!("refusal-you-too-afraid").into(),
        Refusal::InTheWay(id) => t!("refusal-in-way", who = name(id)),
        Refusal::WouldBeHurt(id) => t!("refusal-refuse-change-places", who = name(id)),
        Refusal::NotStranded => t!("refusal-there-still-way").into(),
        Refusal::NotWorn(item) => t!("refusal-you-not-wearing", name = noun(item, definitions)),
        Refusal::NothingToLearn => t!("refusal-not-on-offer").into(),
        Refusal::LeadsNowhere => t!("refusal-no-room-lies").into(),
        Refusal::WalledOffBeyond => t!("refusal-room-beyond-walled").into(),
        Refusal::NoSpaceBeyond => t!("refusal-there-nowhere-stand").into(),
        Refusal::NoSuchFloor(offered) => t!("refusal-way-down-leads", floors = m!("count-floor", n = *offered)),
        Refusal::TooDear(price) => t!("refusal-costs-which-you", price = price_text(price, definitions)),
        Refusal::BoulderStuck => t!("refusal-boulder-has-no").into(),
        Refusal::NoStairs => t!("refusal-there-no-stairs").into(),
        Refusal::NothingHere => t!("refusal-there-nothing-here").into(),
        Refusal::PackFull => t!("refusal-your-pack-full").into(),
        Refusal::EmptySlot(slot) => t!("refusal-you-have-nothing", letter = slot_letter(*slot)),
        Refusal::TargetMissing(item) if definitions.items[item].worn.is_some() => {
            t!("refusal-need-target-take", item = name(item))
        }
        Refusal::TargetMissing(item) => t!("refusal-need-target", item = name(item)),
        Refusal::TargetUnwanted(item) => t!("refusal-take-no-target", item = name(item)),
        Refusal::FullHealth => t!("refusal-you-already-at").into(),
        Refusal::NoEnemyWithin(range) => t!("refusal-no-enemy-in", range),
        Refusal::TargetUnseen => t!("refusal-you-cannot-see").into(),
        Refusal::TargetIsSelf => t!("refusal-you-cannot-aim").into(),
        Refusal::TargetIsEmpty => t!("refusal-no-enemy-stands").into(),
        Refusal::TargetIsWall => t!("refusal-wall").into(),
        Refusal::TargetIsTaken => t!("refusal-there-no-room").into(),
        Refusal::TooFar(range) => t!("refusal-out-its-range", range),
        Refusal::HitsNobody => t!("refusal-would-hit-nobody").into(),
        Refusal::NoNeed => t!("refusal-you-have-no-need").into(),
        Refusal::NoUse(item) => t!("refusal-work-by-being", item = name(item)),
        Refusal::NoCharges(item) if definitions.items[item].reloads => {
            t!("refusal-empty-wait-turn", item = name(item))
        }
        Refusal::NoCharges(item) => t!("refusal-spent-until-next", item = name(item)),
        Refusal::TooPrecious(item) => t!("refusal-you-cannot-afford", name = noun(item, definitions)),
    }
}

pub(crate) fn stop_text(stop: &Stop, definitions: &Definitions) -> String {
    match stop {
        Stop::Enemy(id) => t!("refusal-in-view", who = noun(id, definitions)),
        Stop::SawItem(id) => t!("refusal-you-spot", name = noun(id, definitions)),
        Stop::Hurt => t!("refusal-you-stop-because").into(),
        Stop::Danger => t!("refusal-you-stop-because-not").into(),
        Stop::SawStairs => t!("refusal-you-spot-stairs").into(),
        Stop::SawExit => t!("refusal-you-spot-exit").into(),
        Stop::Choice => t!("refusal-you-stop-because-way").into(),
        Stop::Draught => t!("refusal-you-stop-because-you").into(),
        Stop::Sign => t!("refusal-you-stop-at").into(),
        Stop::Explored => t!("refusal-there-nothing-left").into(),
        Stop::CutOff => t!("refusal-what-left-explore").into(),
        Stop::Arrived => t!("refusal-you-have-arrived").into(),
        Stop::NoWay => t!("refusal-you-know-no").into(),
        Stop::NoExit => t!("refusal-you-know-no-way").into(),
        Stop::Risky => t!("refusal-risky-choose-blow").into(),
        Stop::NoEnemy => t!("refusal-no-enemy-in-view").into(),
        Stop::Blocked => t!("refusal-way-ends-here").into(),
        Stop::Opening => t!("refusal-you-stop-at-opening").into(),
        Stop::Underfoot => t!("refusal-there-something-here").into(),
        Stop::CameRound => t!("refusal-you-have-come").into(),
        Stop::Interrupted => t!("refusal-you-stop").into(),
    }
}
