//! Triggers that would set each other off for ever, if the rules let them.

use std::collections::{BTreeMap, BTreeSet};

use crate::content::{Cadence, Circumstance, Diagnostic, Floor, Id, Reaction, Remembering, limits};

/// Each mark that it reads, with whether raising that makes it true, and whether clearing does.
fn senses(trigger: &Reaction) -> impl Iterator<Item = (&Id, bool, bool)> {
    trigger.needs.iter().filter_map(|need| {
        let Circumstance::Mark(mark, values) = &need.state else { return None };
        let (at_zero, at_most) =
            (values.contains(&0) != need.is_negated, values.contains(&limits::COUNT) != need.is_negated);
        Some((mark, at_most || !at_zero, at_zero))
    })
}

/// One warning for each ring of them. A ring goes on only if each of its triggers is also made false again.
pub(super) fn endless(floor: &Floor) -> Vec<Diagnostic> {
    let is_at_once = |it: &Reaction| it.cadence == Cadence::Always && it.clock.is_none() && it.facts.is_empty();
    let mut left =
        BTreeMap::from_iter(floor.reactions.iter().enumerate().filter(|(_, it)| is_at_once(it)).take(limits::HEADERS));
    let turns = |one: &Reaction, other: &Reaction, to: bool| {
        one.marks_changed().any(|(changed, how)| {
            senses(other).any(|(mark, by_raising, by_clearing)| match how {
                _ if mark != changed => false,
                Remembering::Clear => by_clearing == to,
                _ => {
                    by_raising == to
                        || (by_raising && !by_clearing && how == Remembering::Count && other.is_exact_about(mark))
                }
            })
        })
    };
    loop {
        let is_fed = |place: usize, it: &Reaction| {
            left.iter().any(|(&own, other)| own != place && turns(other, it, true))
                && left.values().any(|other| turns(other, it, false))
                && left.iter().any(|(&own, other)| own != place && turns(it, other, true))
        };
        let starved = Vec::from_iter(left.iter().filter(|&(&place, it)| !is_fed(place, it)).map(|(&place, _)| place));
        if starved.is_empty() {
            break;
        }
        starved.iter().for_each(|place| _ = left.remove(place));
    }
    let mut faults = Vec::new();
    while let Some((_, first)) = left.pop_first() {
        let mut ring = vec![first];
        while let Some(next) =
            left.iter().find(|(_, it)| ring.iter().any(|own| turns(own, it, true))).map(|(&place, _)| place)
        {
            ring.extend(left.remove(&next));
        }
        let others = BTreeSet::from_iter(ring[1..].iter().map(|it| it.at.0.to_string()));
        let cause = format!("this and {} can set each other off without end", Vec::from_iter(others).join(", "));
        let fault = first
            .at
            .0
            .clone()
            .advice("endless-chain", cause)
            .help("the game stops such a chain when it comes round; break it with `when`, or with `1 turn after`");
        let room = floor.templates().iter().find(|room| room.origin.source.path == first.at.0.file.path);
        faults.extend(room.filter(|_| ring.len() > 1).and_then(|room| room.unless_allowed(fault)));
    }
    faults
}

impl Reaction {
    fn is_exact_about(&self, mark: &Id) -> bool {
        self.needs
            .iter()
            .any(|need| matches!(&need.state, Circumstance::Mark(own, values) if own == mark && values.len() == 1))
    }
}
