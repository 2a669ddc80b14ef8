//! What the label on a door says.

use std::collections::BTreeSet;

use super::{phrases::so_many, terms::way_name};
use crate::{
    content::{Access, Id},
    language::{Wording, capitalised, commas, listed, noun, word_name},
    rules::{Beyond, Knowledge, Monster, numbers::SPIKE_DAMAGE},
};

/// A list of things is cut short after so many.
const MOST_NAMED: usize = 6;

/// As in `North`. It goes by the door's side of the player, so that two doors are told apart at a glance.
pub(crate) fn label_heading(known: &Knowledge, beyond: &Beyond) -> String {
    let offset = beyond.at - known.here();
    let along = |one: i32, other: i32| if 2 * one.abs() > other.abs() { one.signum() } else { 0 };
    let step = crate::grid::Point::new(along(offset.x, offset.y), along(offset.y, offset.x));
    capitalised(&known.here().direction_to(known.here() + step).map_or(m!("way-here"), way_name).text())
}

/// Each kind once, as in `a boar, rat ×2 and an orc`.
fn roll<'a>(ids: impl IntoIterator<Item = &'a Id>, known: &Knowledge) -> Option<Wording> {
    let mut counts: Vec<(Wording, usize)> = Vec::new();
    for name in ids.into_iter().map(|id| noun(id, known.definitions())) {
        match counts.iter_mut().find(|(other, _)| other.text() == name.text()) {
            Some((_, count)) => *count += 1,
            None => counts.push((name, 1)),
        }
    }
    let rest = (counts.len() > MOST_NAMED).then(|| m!("labels-more"));
    (!counts.is_empty())
        .then(|| listed(counts.into_iter().take(MOST_NAMED).map(|(name, count)| so_many(name, count)).chain(rest)))
}

pub(crate) fn label_text(known: &Knowledge, beyond: &Beyond) -> String {
    let lead = match beyond.access {
        Access::Plain => t!("labels-plainer-way"),
        Access::Risky => t!("labels-risk-for-prize"),
        Access::Belled => t!("labels-they-asleep-but"),
        Access::Rear => t!("labels-their-back-door"),
        Access::Detour if known.terrain(beyond.at).is_none_or(|ground| ground.is_trap()) => {
            return t!("labels-way-round-them", spike_damage = SPIKE_DAMAGE);
        }
        Access::Detour => return t!("labels-way-round-back").into(),
        Access::Shortcut => return t!("labels-plate-opens-short").into(),
        Access::Secret => return t!("labels-cold-air-comes").into(),
    };
    let (foes, others): (Vec<&Monster>, _) = beyond.creatures.iter().partition(|monster| monster.is_enemy());
    let stars = match foes.iter().filter(|foe| foe.mind.extra.is_some()).count() {
        0 => String::new(),
        starred => t!("labels-with-extra-word", starred),
    };
    let health: i64 = foes.iter().map(|foe| i64::from(foe.fighter.hp)).sum();
    let cuttings = foes.iter().flat_map(|foe| known.words_of(foe)).filter(|_| known.player.page.is_in_use());
    let words = BTreeSet::from_iter(cuttings.map(|cutting| word_name(&cutting.word, known.definitions())));
    let parts = [
        Some(lead.to_owned()),
        beyond.is_perilous.then(|| t!("labels-beware-these-far").into()),
        roll(foes.iter().map(|foe| &foe.kind.0), known).map(|foes| t!("labels-health-in-all", foes, stars, health)),
        roll(&beyond.called, known).map(|called| t!("labels-plate-there-brings", called)),
        (foes.is_empty() && beyond.called.is_empty()).then(|| t!("labels-no-foe-there").into()),
        roll(others.iter().map(|other| &other.kind.0), known).map(|others| t!("labels-you-hear", others)),
        (!words.is_empty()).then(|| t!("labels-words", words = commas(&words))),
        roll(&beyond.things, known).map(|things| t!("labels-holds", things)),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(" ")
}
