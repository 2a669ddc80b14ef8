//! How a line's strength and a turn's damage add up.

use super::flaws::is_live;
use crate::{
    content::{Definitions, Effect, Purpose, Side, Spread, Trigger},
    language::{commas, listed, word_name},
    rules::{Command, Craft, Dungeon, Event, Factor, Harm, Knowledge, Line, Order, Page, Preview, Previewer, Sentence},
};

/// As in `×2` or `×0.75`.
pub(super) fn times(percent: i32) -> String {
    format!("×{}", f64::from(percent) / 100.0)
}

/// As in `×2 for “wet”, ×2 set up by line 1`.
pub(super) fn factors_text(factors: &[(Factor, i32)], definitions: &Definitions) -> String {
    let why = |factor: &Factor| match factor {
        Factor::Craft => t!("sums-for-honing-perks").into(),
        Factor::Word(id) => t!("factor-word", word = word_name(id, definitions)),
        Factor::Repeated(id) => t!("factor-repeated", word = word_name(id, definitions)),
        Factor::SetUp(line) => t!("sums-set-up-by", line = line + 1),
        Factor::SetOff(line) => t!("sums-set-off-by", line = line + 1),
        Factor::Foes(count) => t!("sums-for-foes", count),
        Factor::Stored => t!("sums-stored-up").into(),
        Factor::Learnt => t!("sums-learnt-by-foe").into(),
        Factor::Unheeded => t!("sums-resisted-by-foe").into(),
    };
    commas(factors.iter().map(|(factor, percent)| format!("{} {}", times(*percent), why(factor)))).text()
}

/// How a line's strength comes about, and what the lines above can add to it. Empty for plain strength.
pub(crate) fn strength_sum(lines: &[Line], index: usize, craft: Craft, dungeon: &Dungeon) -> String {
    let (all, grammar) = (Sentence::all(lines, craft, dungeon), dungeon.pack.rules.grammar);
    let (sentence, live) =
        (&all[index], || all.iter().enumerate().filter(|(other, _)| *other != index && is_live(&all, *other, craft)));
    let set_up =
        live().find(|(other, line)| line.sets_up(sentence) && (*other < index || line.trigger != sentence.trigger));
    let set_off = live().find(|(_, line)| match sentence.trigger {
        Trigger::Collision => line.verbs.iter().any(|effect| effect.facts().shoves),
        Trigger::Moved => line.moves(),
        _ => false,
    });
    let is_wide = sentence.spread.is_some_and(|spread| !matches!(spread, Spread::Echo(_)));
    let leads = [(set_up, grammar.set_up, t!("sums-makes-its-if")), (set_off, grammar.set_off, t!("sums-sets-off"))];
    let leads = leads.into_iter().filter_map(|(lead, gain, how)| Some((lead.filter(|_| gain > 0)?.0, 100 + gain, how)));
    let sure = (sentence.trigger == Trigger::LineAbove && grammar.set_off > 0)
        .then(|| (Factor::SetOff(index.saturating_sub(1)), 100 + grammar.set_off));
    let gains = leads.clone().map(|(other, percent, _)| (Factor::SetUp(other), percent));
    let most = sentence.strength(&Vec::from_iter(gains.chain(sure.clone())));
    let mut counted = sentence.factors.clone();
    // A linked line is always set off, so that gain is part of what its word is worth.
    let is_link = |factor: &Factor| matches!(factor, Factor::Word(id) if dungeon.definitions().words[id].is_link());
    match (counted.iter_mut().find(|(factor, _)| is_link(factor)), sure) {
        (Some((_, percent)), Some((_, gain))) => *percent = *percent * gain / 100,
        (_, sure) => counted.extend(sure),
    }
    let damage = |effect: &Effect| if let Purpose::Damage(amount) = effect.facts().purpose { amount } else { 0 };
    let damage = sentence.on_foes(most).iter().map(damage).sum::<i32>();
    let leads = Vec::from_iter(
        leads.map(|(other, percent, how)| t!("sums-when-line", times = times(percent), line = other + 1, how)),
    );
    let total = if damage > 0 { t!("sums-which-makes-damage", damage) } else { String::new() };
    let led = (!leads.is_empty()).then(|| t!("sums-it-is", leads = listed(&leads), total));
    let crowd = (is_wide && grammar.each_foe > 0).then(|| t!("sums-gains-for-each", each_foe = grammar.each_foe));
    let own = (!counted.is_empty())
        .then(|| t!("sums-its-numbers-include", factors = factors_text(&counted, dungeon.definitions())));
    Vec::from_iter([led, crowd, own].into_iter().flatten().filter(|_| is_live(&all, index, craft))).join(" ")
}

/// What a command's own blow, and then each line, does to one creature.
pub(super) fn parts_of_a_blow(preview: &Preview, victim: Order) -> Vec<i32> {
    let mut parts = vec![0_i32];
    for event in preview.own_events() {
        match (event, parts.last_mut()) {
            (Event::LineFired { .. }, _) => parts.push(0),
            (Event::Hurt { who, damage, .. }, Some(last)) if who.order == victim => {
                *last = last.saturating_add(*damage)
            }
            _ => {}
        }
    }
    parts.retain(|&part| part > 0);
    parts
}

/// What one line did in a fight.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Showing {
    pub firings: usize,
    /// To enemies, at once.
    pub damage: i32,
}

/// Plays each turn of a fight again, from where everyone stood then, with the lines of another page.
pub(crate) fn try_page(turns: &[(Knowledge, Command)], page: &Page, previewer: &mut Previewer) -> Vec<Showing> {
    let (mut showings, mut page) = (vec![Showing::default(); page.lines.len()], page.clone());
    for index in 0..page.lines.len() {
        let line = page.line_mut(index);
        (line.stored, line.learnt, line.buried) = Default::default();
    }
    (page.rest, page.ink) = (0, turns.first().map_or(0, |(known, _)| known.player.page.ink));
    for (known, command) in turns {
        let mut known = known.clone();
        let then = &mut known.player.page;
        (then.lines, then.wide, then.rest, then.ink) = (page.lines.clone(), page.wide, page.rest, page.ink);
        let Ok(preview) = previewer.preview(&known, *command) else { continue };
        let mut firing = None;
        for event in &preview.events {
            match (event, firing) {
                (Event::LineFired { line, .. }, _) => {
                    firing = Some(*line);
                    showings[*line].firings += 1;
                }
                (Event::PlayerActed | Event::Decided { .. }, _) => firing = None,
                (Event::Hurt { who, damage, cause, .. }, Some(line))
                    if who.side == Side::Enemy && (cause.is_by_line || cause.harm == Harm::Impact) =>
                {
                    showings[line].damage = showings[line].damage.saturating_add(*damage);
                }
                _ => {}
            }
        }
        page = previewer.page().unwrap_or(page);
    }
    showings
}
