//! What the post-mortem has found, in a sentence.

use super::{Noun, capitalised, counted, surroundings::WAYS};
use crate::{
    grid::Point,
    rules::{Command, Knowledge},
    solver::Hindsight,
};

const NUMBERS: [&str; 10] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// The cell that a command is directed at.
pub(crate) fn target_of(known: &Knowledge, command: Command) -> Point {
    match command {
        Command::Move(way) => known.here() + way,
        Command::UseAt(_, cell) | Command::Throw(_, cell) | Command::Cut(_, cell) | Command::Write(_, cell) => {
            cell.into()
        }
        _ => known.here(),
    }
}

/// As in `cutting “charge” from the boar`. The command must be one that the rules accept.
fn deed_text(known: &Knowledge, command: Command) -> Option<String> {
    let (definitions, player, target) = (known.definitions(), &known.player, target_of(known, command));
    let monster = known.monster_at(target).map(|monster| Noun::of(&monster.kind.0, definitions).the());
    let item = |slot: usize| Some(Noun::of(&player.inventory.get(slot)?.id, definitions).the());
    let word = |id: &str| format!("“{}”", &*definitions.words[id].name);
    let way = || known.here().bearing(target).map_or("", |way| WAYS[way as usize]);
    let place = || match &monster {
        Some(monster) => monster.clone(),
        None if target == known.here() => "yourself".into(),
        None => format!("the ground {} to the {}", counted(known.here().steps_to(target), "step"), way()),
    };
    Some(match command {
        Command::Move(_) => match (&monster, known.monster_at(target).is_some_and(|monster| monster.is_enemy())) {
            (Some(monster), true) => format!("striking {monster} to the {}", way()),
            _ => format!("stepping {}", way()),
        },
        Command::Wait => "waiting".into(),
        Command::Get => format!("picking up {}", Noun::of(&known.item_to_take(target)?.id, definitions).the()),
        Command::Use(slot) | Command::Hone(slot, _) => format!("using {}", item(slot)?),
        Command::UseAt(slot, _) => format!("using {} on {}", item(slot)?, place()),
        Command::Throw(slot, _) => format!("throwing {} at {}", item(slot)?, place()),
        Command::Drop(slot) => format!("dropping {}", item(slot)?),
        Command::Remove(slot) => format!("taking off {}", item(slot)?),
        Command::Cut(index, _) => {
            format!("cutting {} from {}", word(&known.words_of(known.monster_at(target)?).get(index)?.word), place())
        }
        Command::Write(slot, _) => format!("writing {} on {}", word(player.page.carried.get(slot)?), place()),
        Command::Bind(slot, line) => format!("binding {} into line {}", word(player.page.carried.get(slot)?), line + 1),
        Command::Erase(slot) => format!("erasing {}", word(player.page.carried.get(slot)?)),
        Command::Unbind(line, _) => format!("erasing a word of line {}", line + 1),
        Command::Lift(line, _) | Command::Shift(line, ..) => format!("moving a word of line {}", line + 1),
        Command::SwapLines(one, other) => format!("swapping lines {} and {}", one + 1, other + 1),
        Command::Mute(line) => {
            format!("{}muting line {}", if player.page.lines.get(line)?.is_muted { "un" } else { "" }, line + 1)
        }
        Command::Learn(offer) => format!("choosing {}", &*definitions.perks[*known.offers().get(offer)?].name),
        Command::Descend | Command::DescendTo(_) => "taking the stairs".into(),
        Command::Answer(choice) => format!("answering “{}”", super::Asking::of(&known.dungeon)?.answers.get(choice)?),
        Command::Escape => "escaping".into(),
    })
}

pub(crate) fn hindsight_text(hindsight: &Hindsight) -> String {
    let Some(way) = &hindsight.way else {
        return match hindsight.turns_searched {
            0 => "No earlier turn is at hand to search for a way out.".into(),
            turns => format!(
                "No way out was found in the last {}. That does not prove that there was none.",
                counted(turns as i64, "turn")
            ),
        };
    };
    let when = match way.turns_ago {
        0 | 1 => "On your last turn".into(),
        turns => format!(
            "{} turns ago",
            NUMBERS.get(turns as usize - 1).map_or(turns.to_string(), |number| capitalised(number))
        ),
    };
    let deed = deed_text(&way.known, way.commands[0]).unwrap_or_else(|| format!("`{}`", way.commands[0]));
    let rest = match way.commands.len() - 1 {
        0 => String::new(),
        more => format!(", with {} after it", counted(more as i64, "right move")),
    };
    let doubt = if way.is_foreseeable { "" } else { " But that rests on luck, or on what you could not have known." };
    let why = match (&way.kills[..], way.leaves) {
        (_, true) => "You get away".into(),
        ([], _) => "You get out of harm's way".into(),
        ([only], _) => {
            format!("{} dies first, and you live", capitalised(&Noun::of(only, way.known.definitions()).the()))
        }
        (all, _) => format!("{} enemies die first, and you live", all.len()),
    };
    format!("{when}, {deed} would have saved you{rest}. {why}, with {} health.{doubt}", way.hp)
}
