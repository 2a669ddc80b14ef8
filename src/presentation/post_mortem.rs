//! What the post-mortem has found, in a sentence.

use super::{
    phrases::{Voice, definite, oneself},
    terms::way_name,
};
use crate::{
    grid::Point,
    language::{Argument, Wording, noun, told, word_name},
    rules::{Command, Knowledge},
    solver::Hindsight,
};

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
fn deed_text(known: &Knowledge, command: Command) -> Option<Wording> {
    let (definitions, player, target) = (known.definitions(), &known.player, target_of(known, command));
    let monster = known.monster_at(target).map(|monster| noun(&monster.kind.0, definitions));
    let item = |slot: usize| Some(noun(&player.inventory.get(slot)?.id, definitions));
    let carried = |slot: usize| Some(word_name(player.page.carried.get(slot)?, definitions));
    let way = known.here().bearing(target).map(way_name).unwrap_or_default();
    let whom = match &monster {
        Some(monster) => definite(monster.clone()),
        None if target == known.here() => oneself(&Voice::You.who()),
        None => m!("deed-ground", steps = m!("count-step", n = known.here().steps_to(target)), way),
    };
    Some(match command {
        Command::Move(_) if known.monster_at(target).is_some_and(|monster| monster.is_enemy()) => {
            m!("deed-strike", whom, way)
        }
        Command::Move(_) => m!("deed-step", way),
        Command::Wait => m!("deed-wait"),
        Command::Get => m!("deed-get", item = noun(&known.item_to_take(target)?.id, definitions)),
        Command::Use(slot) | Command::Hone(slot, _) => m!("deed-use", item = item(slot)?),
        Command::UseAt(slot, _) => m!("deed-use-on", item = item(slot)?, whom),
        Command::Throw(slot, _) => m!("deed-throw", item = item(slot)?, whom),
        Command::Drop(slot) => m!("deed-drop", item = item(slot)?),
        Command::Remove(slot) => m!("deed-take-off", item = item(slot)?),
        Command::Cut(index, _) => m!(
            "deed-cut",
            word = word_name(&known.words_of(known.monster_at(target)?).get(index)?.word, definitions),
            whom
        ),
        Command::Write(slot, _) => m!("deed-write", word = carried(slot)?, whom),
        Command::Bind(slot, line) => m!("deed-bind", word = carried(slot)?, line = line + 1),
        Command::Erase(slot) => m!("deed-erase", word = carried(slot)?),
        Command::Unbind(line, _) => m!("deed-unbind", line = line + 1),
        Command::Lift(line, _) | Command::Shift(line, ..) => m!("deed-shift", line = line + 1),
        Command::SwapLines(one, other) => m!("deed-swap", one = one + 1, other = other + 1),
        Command::Mute(line) if player.page.lines.get(line)?.is_muted => m!("deed-unmute", line = line + 1),
        Command::Mute(line) => m!("deed-mute", line = line + 1),
        Command::Learn(offer) => m!("deed-learn", perk = told(&definitions.perks[*known.offers().get(offer)?].name)),
        Command::Descend | Command::DescendTo(_) => m!("deed-descend"),
        Command::Answer(choice) => m!("deed-answer", words = super::Asking::of(&known.dungeon)?.answers.get(choice)?),
        Command::Escape => m!("deed-escape"),
    })
}

pub(crate) fn hindsight_text(hindsight: &Hindsight) -> String {
    let Some(way) = &hindsight.way else {
        return match hindsight.turns_searched {
            0 => t!("way-out-no-earlier-turn").into(),
            turns => t!("way-out-no-way-out", turns = m!("count-turn", n = turns)),
        };
    };
    let when = match way.turns_ago {
        0 | 1 => t!("way-out-on-your-last").into(),
        turns => t!("turns-ago", turns),
    };
    let deed = deed_text(&way.known, way.commands[0]).unwrap_or_else(|| format!("`{}`", way.commands[0]).to_wording());
    let first = match way.commands.len() - 1 {
        0 => t!("way-out", when, deed),
        more => t!("way-out-with-more", when, deed, more),
    };
    let why = match (&way.kills[..], way.leaves) {
        (_, true) => t!("way-out-you-get-away").into(),
        ([], _) => t!("way-out-you-get-out").into(),
        ([only], _) => {
            t!("way-out-dies-first-you", who = noun(only, way.known.definitions()))
        }
        (all, _) => t!("way-out-enemies-die-first", all = all.len()),
    };
    let doubt = (!way.is_foreseeable).then(|| t!("way-out-but-rests-on").into());
    Vec::from_iter([first, t!("way-out-ending", health = way.hp, why)].into_iter().chain(doubt)).join(" ")
}
