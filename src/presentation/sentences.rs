//! Lines and words, as the page and the prompts show them.

use super::{
    Noun, capitalised,
    english::{Voice, counted, listed},
    properties::{Victims, effects_phrase, footnotes},
    terms::trigger_clause,
    traits::{loss_phrase, traits_text},
};
use crate::{
    content::{Cutting, Definitions, Effect, Id, Meaning, Need, Proviso, Reach, Spread, Trigger, knack_total},
    rules::{
        Craft, Knowledge, Line, Monster, Sentence,
        numbers::{CHAIN_STEPS, NEAREST_STEPS, STEELED_TURNS},
    },
};

const LEFT_CELL: &str = "the cell that you left";

/// As in `wet shock`.
pub(crate) fn word_names<'a>(
    words: impl IntoIterator<Item = &'a Id>,
    between: &str,
    definitions: &Definitions,
) -> String {
    Vec::from_iter(words.into_iter().map(|id| &*definitions.words[id].name)).join(between)
}

fn proviso_phrase(proviso: Proviso) -> String {
    match proviso {
        Proviso::Is(condition) => format!("is {}", condition.id()),
        Proviso::Alone(steps) => format!("has no other within {}", counted(steps, "step")),
        Proviso::Crowded(1) => "has another beside it or you".into(),
        Proviso::Crowded(least) => format!("has {least} others beside it or you"),
        Proviso::Far(steps) => format!("is {} or more away", counted(steps, "step")),
        Proviso::Wounded(percent) => format!("is down to {percent}% of its health"),
        Proviso::WoundUp => "is wound up".into(),
    }
}

/// Whom a shape adds to a target that has just been named.
fn others(spread: Spread) -> Option<String> {
    let cells = |count: i32| counted(count, "cell");
    Some(match spread {
        Spread::Bolt(steps) => format!("the nearest other within {} of you", counted(steps, "step")),
        Spread::Beam(steps) => format!("all in a line of {} through it", cells(steps)),
        Spread::Cone(steps) => format!("all in a cone of {} that way", cells(steps)),
        Spread::Around(1) => "all beside it".into(),
        Spread::Around(steps) => format!("all within {steps} steps of it"),
        Spread::Cross(steps) => format!("all in a cross of {} from it", cells(steps)),
        Spread::Chain(leaps) => format!("up to {leaps} more, by leaps of {CHAIN_STEPS} steps,"),
        Spread::Echo(_) => return None,
    })
}

/// The same for a step, whose target is an empty cell.
fn others_behind(spread: Spread) -> Option<String> {
    Some(match spread {
        Spread::Bolt(steps) => format!("the nearest foe within {}", counted(steps, "step")),
        Spread::Beam(steps) => format!("all in a line of {} behind you", counted(steps, "cell")),
        Spread::Cone(steps) => format!("all in a cone of {} behind you", counted(steps, "cell")),
        Spread::Around(_) | Spread::Cross(_) => format!("{} {LEFT_CELL}", others(spread)?.strip_suffix(" it")?),
        Spread::Chain(leaps) => format!("up to {} behind you, by leaps of {CHAIN_STEPS} steps,", counted(leaps, "foe")),
        Spread::Echo(_) => return None,
    })
}

fn echo_text(turns: i32) -> String {
    match turns {
        1 => "It comes again at the end of the turn.".into(),
        2 => "It comes again at the end of this turn and the next.".into(),
        _ => format!("It comes again at the end of each of {turns} turns."),
    }
}

fn target_of(trigger: Trigger) -> String {
    match trigger {
        Trigger::Strike | Trigger::Struck | Trigger::Step => "the foe".into(),
        Trigger::Dodge => "the attacker".into(),
        Trigger::Kill => format!("the nearest foe within {NEAREST_STEPS} steps of it"),
        Trigger::Wait => format!("the nearest foe within {NEAREST_STEPS} steps"),
        Trigger::Collision | Trigger::WindUp | Trigger::Cut => "it".into(),
    }
}

/// With the numbers that it has for someone of this craft.
pub(crate) fn line_text(line: &Line, craft: Craft, definitions: &Definitions) -> String {
    let Sentence { trigger, proviso, spread, mut on_foes, on_player, .. } = Sentence::of(line, craft, definitions);
    let mut opening = capitalised(trigger_clause(trigger));
    let mut target = target_of(trigger);
    if let Some(proviso) = proviso {
        opening += &format!(", if {} {}", std::mem::replace(&mut target, "it".into()), proviso_phrase(proviso));
    }
    if on_foes.is_empty() && on_player.is_empty() {
        return if line.words.is_empty() {
            "This line is blank.".into()
        } else {
            format!("{opening}… It needs a verb.")
        };
    }
    let area = match (trigger, spread) {
        (Trigger::Step, _) => spread.and_then(others_behind).map(|all| Victims::new(all, "there", "them")),
        _ => Some(match spread.and_then(others) {
            Some(others) => {
                Victims::new(format!("{target} and {others}"), format!("under {target} and {others}"), "them")
            }
            None => Victims::new(&target, format!("under {target}"), "it"),
        }),
    };
    let is_aimless = area.is_none();
    on_foes.retain(|effect| !is_aimless || effect.facts().need == Need::Cell);
    if is_aimless && (proviso.is_some() || on_foes.is_empty() && on_player.is_empty()) {
        return format!("{opening}… Nobody stands in {LEFT_CELL}, so it needs a shape.");
    }
    let mut area = area.unwrap_or_else(|| Victims::new("nobody", format!("in {LEFT_CELL}"), "nobody"));
    if trigger == Trigger::Step && !is_aimless {
        area.place = format!("in {LEFT_CELL} and under {}", area.who);
    }
    let parts = [(&on_player, Victims::of(Reach::User, Voice::You)), (&on_foes, area)]
        .into_iter()
        .filter(|(effects, _)| !effects.is_empty());
    let does =
        Vec::from_iter(parts.map(|(effects, area)| effects_phrase(effects, area, Voice::You, craft.0, definitions)));
    let echo = match spread {
        Some(Spread::Echo(turns)) if !is_aimless && !on_foes.is_empty() => format!(" {}", echo_text(turns)),
        _ => String::new(),
    };
    format!("{opening}, {}.{echo}", listed(&does)).replace(",,", ",").replace(",.", ".")
}

fn strength_text(percent: i32) -> String {
    match percent {
        100 => String::new(),
        50 => " The line is half as strong.".into(),
        200 => " The line is twice as strong.".into(),
        _ if percent % 100 == 0 => format!(" The line is {} times as strong.", percent / 100),
        101.. => format!(" The line is {}% stronger.", percent - 100),
        _ => format!(" The line is {}% weaker.", 100 - percent),
    }
}

/// The limits that a line puts on these effects.
fn limits_text(effects: &[Effect]) -> Vec<String> {
    let facts = || effects.iter().map(Effect::facts);
    let moves = facts().any(|facts| facts.shoves || facts.need == Need::Way);
    let hinders = facts().any(|facts| facts.leaves.is_some_and(|condition| condition.hinders()));
    let limits = [
        moves.then(|| "Lines move a monster every other turn at most.".into()),
        hinders.then(|| format!("Once that ends, no line hinders it for {STEELED_TURNS} turns.")),
        (moves || hinders).then(|| "A boss gives way to one line between attacks.".into()),
    ];
    footnotes(effects).into_iter().chain(limits.into_iter().flatten()).collect()
}

/// What a word does, apart from any line.
pub(crate) fn word_text(id: &Id, craft: Craft, definitions: &Definitions) -> String {
    let word = &definitions.words[id];
    let does = |effects: &[Effect], area| {
        let scaled = Vec::from_iter(effects.iter().map(|effect| effect.scaled(word.strength())));
        capitalised(&effects_phrase(&scaled, area, Voice::You, craft.0, definitions))
    };
    let text = match &word.means {
        Meaning::When(Trigger::Step) => {
            format!("Its line fires on {LEFT_CELL} when you step, up to {} steps in a row.", craft.stride())
        }
        Meaning::When(trigger @ (Trigger::Kill | Trigger::Wait)) => {
            format!("Its line fires {}, at {}.", trigger_clause(*trigger), target_of(*trigger))
        }
        Meaning::When(trigger) => format!("Its line fires {}.", trigger_clause(*trigger)),
        Meaning::If(proviso) => format!("Its line fires only if the foe {}.", proviso_phrase(*proviso)),
        Meaning::Shape(spread) => match spread.widened(knack_total!(craft.0, Wider)) {
            Spread::Echo(turns) => echo_text(turns).replacen("It", "Its line", 1),
            spread => {
                format!("Its line reaches the foe and {}.", others(spread).unwrap_or_default().trim_end_matches(','))
            }
        },
        Meaning::Verb(effects) => {
            let first = does(effects, Victims::new("the foe", "under the foe", "it")) + ".";
            return [vec![first], limits_text(effects)].concat().join(" ");
        }
        Meaning::Boon(effects) => {
            let first = does(effects, Victims::of(Reach::User, Voice::You));
            return format!("{first}. Lines help you once in {} at most.", counted(craft.rest(), "turn"));
        }
        Meaning::Quality(traits) => {
            let turns = counted(craft.writing_turns(&[]), "turn");
            return format!("Write it on a creature for {turns}. {}", traits_text(traits, Voice::It, &[], definitions));
        }
    };
    text + &strength_text(word.strength())
}

/// What a monster loses with a word, as it follows "it".
pub(crate) fn cutting_phrase(cutting: &Cutting, definitions: &Definitions) -> String {
    let ability = cutting.lost_ability.iter().map(|name| format!("can no longer {}", &**name));
    listed(&Vec::from_iter(
        ability.chain(cutting.lost_trait.iter().map(|lost| loss_phrase(lost, Voice::It, definitions))),
    ))
}

/// What cutting one of a monster's words takes from it.
pub(crate) fn loss_text(known: &Knowledge, monster: &Monster, word: usize) -> String {
    let (all, definitions) = (known.words_of(monster), known.definitions());
    let takes_all = known.craft().has(crate::content::Knack::CutsBoth);
    let lost = all.iter().enumerate().filter(|(index, _)| *index == word || takes_all);
    let mut phrases = Vec::from_iter(lost.map(|(_, cutting)| cutting_phrase(cutting, definitions)));
    phrases.dedup();
    format!("{} {}.", capitalised(&Noun::of(&monster.kind.0, definitions).the()), listed(&phrases))
}
