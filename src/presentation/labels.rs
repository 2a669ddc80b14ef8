//! What the label on a door says.

use std::collections::BTreeSet;

use super::{Noun, capitalised, english::listed, surroundings::WAYS};
use crate::{
    content::{Access, Id},
    rules::{Beyond, Knowledge, Monster, numbers::SPIKE_DAMAGE},
};

/// A list of things is cut short after so many.
const MOST_NAMED: usize = 6;

/// As in `North`. It goes by the door's side of the player, so that two doors are told apart at a glance.
pub(crate) fn label_heading(known: &Knowledge, beyond: &Beyond) -> String {
    let offset = beyond.at - known.here();
    let along = |one: i32, other: i32| if 2 * one.abs() > other.abs() { one.signum() } else { 0 };
    let step = crate::grid::Point::new(along(offset.x, offset.y), along(offset.y, offset.x));
    capitalised(known.here().direction_to(known.here() + step).map_or("here", |way| WAYS[way as usize]))
}

/// Each kind once, as in `a boar, rat ×2 and an orc`.
fn roll<'a>(ids: impl IntoIterator<Item = &'a Id>, known: &Knowledge) -> Option<String> {
    let mut counts: Vec<(Noun, usize)> = Vec::new();
    for noun in ids.into_iter().map(|id| Noun::of(id, known.definitions())) {
        match counts.iter_mut().find(|(other, _)| other.bare() == noun.bare()) {
            Some((_, count)) => *count += 1,
            None => counts.push((noun, 1)),
        }
    }
    let rest = (counts.len() > MOST_NAMED).then(|| "more".to_owned());
    let name =
        |(noun, count): &(Noun, usize)| if *count == 1 { noun.a() } else { format!("{} ×{count}", noun.bare()) };
    (!counts.is_empty()).then(|| listed(&Vec::from_iter(counts.iter().take(MOST_NAMED).map(name).chain(rest))))
}

pub(crate) fn label_text(known: &Knowledge, beyond: &Beyond) -> String {
    let lead = match beyond.access {
        Access::Plain => "The plainer way.",
        Access::Risky => "A risk, for a prize.",
        Access::Belled => "They are asleep, but this door has a bell.",
        Access::Rear => "Their back door. They are asleep, and it has no bell.",
        Access::Detour if known.terrain(beyond.at).is_none_or(|ground| ground.is_trap()) => {
            return format!("A way round them, and to their back door. Its spikes do {SPIKE_DAMAGE} damage.");
        }
        Access::Detour => return "The way round, back to where the paths parted.".into(),
        Access::Shortcut => return "A plate that opens the short way back to the strongroom.".into(),
        Access::Secret => return "Cold air comes through the wall.".into(),
    };
    let (foes, others): (Vec<&Monster>, _) = beyond.creatures.iter().partition(|monster| monster.is_enemy());
    let stars = match foes.iter().filter(|foe| foe.mind.extra.is_some()).count() {
        0 => String::new(),
        starred => format!(", {starred} with an extra word"),
    };
    let health: i64 = foes.iter().map(|foe| i64::from(foe.fighter.hp)).sum();
    let cuttings = foes.iter().flat_map(|foe| known.words_of(foe)).filter(|_| known.player.page.is_in_use());
    let words = BTreeSet::from_iter(cuttings.map(|cutting| known.definitions().words[&cutting.word].name.to_string()));
    let parts = [
        Some(lead.to_owned()),
        beyond.is_perilous.then(|| "Beware: these are far stronger than their kind.".into()),
        roll(foes.iter().map(|foe| &foe.kind.0), known)
            .map(|foes| format!("{}{stars}: {health} health in all.", capitalised(&foes))),
        roll(&beyond.called, known).map(|called| format!("A plate there brings {called}.")),
        (foes.is_empty() && beyond.called.is_empty()).then(|| "No foe is there.".into()),
        roll(others.iter().map(|other| &other.kind.0), known).map(|others| format!("You hear {others}.")),
        (!words.is_empty()).then(|| format!("Words: {}.", Vec::from_iter(words).join(", "))),
        roll(&beyond.things, known).map(|things| format!("It holds {things}.")),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(" ")
}
