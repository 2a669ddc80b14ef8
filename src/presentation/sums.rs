//! How a line's strength and a turn's damage add up.

use crate::{
    content::{Definitions, Side},
    rules::{Command, Event, Factor, Harm, Knowledge, Order, Page, Preview, Previewer},
};

/// As in `×2` or `×0.75`.
pub(super) fn times(percent: i32) -> String {
    format!("×{}", f64::from(percent) / 100.0)
}

/// As in `×2 wet, ×2 set up by line 1`.
pub(super) fn factors_text(factors: &[(Factor, i32)], definitions: &Definitions) -> String {
    let why = |factor: &Factor| match factor {
        Factor::Craft => "honing and perks".into(),
        Factor::Word(id) => definitions.words[id].name.to_string(),
        Factor::Repeated(id) => format!("{} repeated", &*definitions.words[id].name),
        Factor::SetUp(line) => format!("set up by line {}", line + 1),
        Factor::SetOff(line) => format!("set off by line {}", line + 1),
        Factor::Foes(count) => format!("for {count} foes"),
        Factor::Stored => "stored up".into(),
        Factor::Learnt => "learnt by the foe".into(),
        Factor::Unheeded => "resisted by the foe".into(),
    };
    Vec::from_iter(factors.iter().map(|(factor, percent)| format!("{} {}", times(*percent), why(factor)))).join(", ")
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
    page.rest = 0;
    for (known, command) in turns {
        let mut known = known.clone();
        let then = &mut known.player.page;
        (then.lines, then.wide, then.rest) = (page.lines.clone(), page.wide, page.rest);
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
