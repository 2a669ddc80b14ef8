//! Lines and words, as the page and the prompts show them.

use super::{
    capitalised,
    english::{Voice, counted, listed},
    properties::{Victims, effects_phrase, footnotes},
    sums::{factors_text, times},
    terms::trigger_clause,
    traits::traits_text,
};
use crate::{
    content::{
        Definitions, Effect, Grammar, Id, Manner, Meaning, Need, Pack, Proviso, Reach, Spread, Trigger, WordKind,
        knack_total,
    },
    rules::{Craft, Dungeon, Line, Sentence, numbers::*},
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

/// As it follows "if".
fn proviso_clause(proviso: Proviso, foe: &str, is_inverted: bool) -> String {
    let (holds, fails): (String, String) = match proviso {
        Proviso::Is(condition) => (format!("is {}", condition.id()), format!("is not {}", condition.id())),
        Proviso::Alone(steps) => {
            ["no other", "another"].map(|who| format!("has {who} within {}", counted(steps, "step"))).into()
        }
        Proviso::Crowded(1) => ["another", "no other"].map(|who| format!("has {who} beside it or you")).into(),
        Proviso::Crowded(least) => ["", "under "].map(|how| format!("has {how}{least} others beside it or you")).into(),
        Proviso::Far(steps) => {
            (format!("is {} or more away", counted(steps, "step")), format!("is under {} away", counted(steps, "step")))
        }
        Proviso::Wounded(percent) => {
            ["is down to", "has over"].map(|how| format!("{how} {percent}% of its health")).into()
        }
        Proviso::WoundUp => ("is wound up".into(), "is not wound up".into()),
        Proviso::Cornered => ("has a wall or a creature behind it".into(), "has room behind it".into()),
        Proviso::Written => ("has been cut or written on".into(), "has not been cut or written on".into()),
        Proviso::Desperate(percent) => {
            return format!("you {} {percent}% of your health", if is_inverted { "have over" } else { "are down to" });
        }
    };
    format!("{foe} {}", if is_inverted { fails } else { holds })
}

fn manner_text(manner: Manner) -> String {
    let rests = "It rests while you are down to a quarter of your health.";
    match manner {
        Manner::Not => "It fires when its IF is false, and not when it is true.".into(),
        Manner::Stored(turns) => {
            format!(
                "Each turn of a fight in which it does not fire adds its strength once more, up to {}.",
                times(100 + 100 * turns)
            )
        }
        Manner::Again(more) => format!("It can fire {} times a turn.", more + 1),
        Manner::Catching => format!("Then all that ails the foe spreads to foes within {CATCHING_STEPS} steps of it."),
        Manner::Buried => {
            format!(
                "It lies {BURIED_TURNS} turns in the ground behind its target, or in {LEFT_CELL}, until a foe comes there."
            )
        }
        Manner::Shared => "It also reaches each foe beside an ally, and helps allies as it helps you.".into(),
        Manner::Bloody(health) => format!("Each firing costs you {health} health. {rests}"),
        Manner::Wild => format!("Its verbs also fall on you, at their plain strength. {rests}"),
        Manner::Inked => "Each firing costs 1 ink. Mute it to save ink.".into(),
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
        Spread::Kin => "all of its kind in view".into(),
        Spread::Every => "all others in view who meet the IF".into(),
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
        Spread::Every => "all in view who meet the IF".into(),
        Spread::Echo(_) | Spread::Kin => return None,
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
        Trigger::LineAbove => "its target (or the nearest foe, if that died)".into(),
        Trigger::Throw => format!("the nearest foe within {THROWN_STEPS} steps of it"),
        Trigger::Dodge => "the attacker".into(),
        Trigger::Kill => format!("the nearest foe within {NEAREST_STEPS} steps of it"),
        Trigger::Wait => format!("the nearest foe within {NEAREST_STEPS} steps"),
        Trigger::Collision
        | Trigger::WindUp
        | Trigger::Cut
        | Trigger::Brawl
        | Trigger::Moved
        | Trigger::Approach
        | Trigger::Suffer => "it".into(),
    }
}

/// Why a line with a verb could never fire, or has a word that does nothing. `above` is the line above it.
fn flaw(sentence: &Sentence, above: Option<&Sentence>) -> Option<&'static str> {
    use {Proviso::*, Trigger::*};
    let (is_inverted, is_buried) = (sentence.manner == Some(Manner::Not), sentence.manner == Some(Manner::Buried));
    Some(match (sentence.trigger, sentence.proviso, is_inverted) {
        (LineAbove, ..) if above.is_none_or(|above| !above.has_verb() || above.is_muted) => {
            "It never fires: no line above it does."
        }
        (_, None, true) => "With no IF to turn round, it fires as it would anyway.",
        (_, None, _) if sentence.spread == Some(Spread::Every) => "With no IF, its shape reaches nobody more.",
        (_, Some(WoundUp), false) if is_buried => "It never fires: a foe that has just moved is not wound up.",
        _ if is_buried => return None,
        (Approach, Some(Far(2..)), false) => "It never fires: a foe that has come up to you is not far.",
        (Wait, Some(Far(steps)), false) if steps > NEAREST_STEPS => "It never fires: it does not look that far.",
        (Approach | Moved, Some(WoundUp), false) => "It never fires: a foe that has just moved is not wound up.",
        (Dodge, Some(WoundUp), false) => "It never fires: a foe that has just attacked is not wound up.",
        (WindUp, Some(WoundUp), true) => "It never fires: a foe that winds up is wound up.",
        (Cut, Some(Written), true) => "It never fires: that foe has been cut or written on.",
        _ => return None,
    })
}

/// One of some lines, with the numbers that it has for someone of this craft.
pub(crate) fn line_text(lines: &[Line], index: usize, craft: Craft, dungeon: &Dungeon) -> String {
    let sentence = Sentence::of(lines, index, craft, dungeon);
    let above = index.checked_sub(1).map(|above| Sentence::of(lines, above, craft, dungeon));
    let manner = sentence.manner.filter(|manner| *manner != Manner::Not).map(manner_text);
    let (definitions, last_floor) = (dungeon.definitions(), dungeon.pack.rules.grammar.bare_floors);
    let is_bare = lines[index].words.iter().all(|id| definitions.words[id].kind() == WordKind::Verb);
    let fades = lines[index]
        .words
        .iter()
        .flat_map(|id| definitions.words[id].effects())
        .any(|effect| effect.hurts() || effect.hinders());
    let fading = last_floor
        .filter(|&last| is_bare && fades && dungeon.depth() + 1 >= last)
        .map(|last| format!("Below floor {last}, verbs alone neither hurt nor hinder. Add any other kind of word."));
    let parts = match (sentence.has_verb(), sentence.is_faded) {
        _ if lines[index].words.is_empty() => vec![Some("This line is blank.".into())],
        (false, true) => vec![Some("It never fires.".into()), fading],
        (false, false) => vec![Some(main_text(&sentence, craft, definitions))],
        (true, _) => vec![
            flaw(&sentence, above.as_ref()).map(String::from),
            Some(main_text(&sentence, craft, definitions)),
            manner,
            fading,
        ],
    };
    Vec::from_iter(sentence.is_muted.then(|| "Muted.".into()).into_iter().chain(parts.into_iter().flatten())).join(" ")
}

/// How a line's strength comes about, and what the lines above can add to it. Empty for plain strength.
pub(crate) fn strength_sum(lines: &[Line], index: usize, craft: Craft, dungeon: &Dungeon) -> String {
    let (all, grammar) = (Sentence::all(lines, craft, dungeon), dungeon.pack.rules.grammar);
    let (sentence, live) =
        (&all[index], || all.iter().enumerate().filter(|(other, line)| *other != index && !line.is_muted));
    let set_up =
        live().find(|(other, line)| line.sets_up(sentence) && (*other < index || line.trigger != sentence.trigger));
    let set_off = live().find(|(other, line)| match sentence.trigger {
        Trigger::LineAbove => other + 1 == index && line.has_verb(),
        Trigger::Collision => line.verbs.iter().any(|effect| effect.facts().shoves),
        Trigger::Moved => line.moves(),
        _ => false,
    });
    let is_wide = sentence.spread.is_some_and(|spread| !matches!(spread, Spread::Echo(_)));
    let gains = [
        set_up
            .filter(|_| grammar.set_up > 0)
            .map(|(other, _)| format!("{} when line {} sets it up", times(100 + grammar.set_up), other + 1)),
        set_off
            .filter(|_| grammar.set_off > 0)
            .map(|(other, _)| format!("{} when line {} sets it off", times(100 + grammar.set_off), other + 1)),
        (is_wide && grammar.each_foe > 0).then(|| format!("+{}% for each more foe", grammar.each_foe)),
    ];
    let gains = Vec::from_iter(gains.into_iter().flatten());
    let own = (!sentence.factors.is_empty())
        .then(|| format!("Counted in: {}.", factors_text(&sentence.factors, dungeon.definitions())));
    let more = (!gains.is_empty()).then(|| format!("On top: {}.", gains.join(", ")));
    Vec::from_iter(own.into_iter().chain(more).filter(|_| sentence.has_verb())).join(" ")
}

/// The rules of lines in a pack, in short.
pub(crate) fn grammar_text(grammar: Grammar) -> Vec<String> {
    let rules = [
        Some("A line reads WHEN, IF, HOW, SHAPE, VERB. Lines fire from the top down, each once a turn.".into()),
        grammar.bare_floors.map(|floor| format!("Below floor {floor}, verbs alone neither hurt nor hinder.")),
        (grammar.set_up + grammar.set_off > 0)
            .then(|| "A line is stronger when another sets up its IF, or sets it off.".into()),
        (grammar.repeated > 0).then(|| format!("A word used again costs its line {}%.", grammar.repeated)),
    ];
    rules.into_iter().flatten().collect()
}

fn main_text(sentence: &Sentence, craft: Craft, definitions: &Definitions) -> String {
    let Sentence { trigger, proviso, spread, manner, .. } = *sentence;
    let (mut on_foes, on_player) =
        (sentence.on_foes(sentence.strength(&[])), sentence.on_player(sentence.strength(&[])));
    let is_buried = manner == Some(Manner::Buried);
    let mut opening = capitalised(trigger_clause(trigger))
        + if is_buried { ", bury this line. When a foe comes onto it" } else { "" };
    let trigger = if is_buried { Trigger::Moved } else { trigger };
    let mut target = target_of(trigger);
    if let Some(proviso) = proviso {
        let foe = if let Proviso::Desperate(_) = proviso {
            String::new()
        } else {
            std::mem::replace(&mut target, "it".into())
        };
        opening += &format!(", if {}", proviso_clause(proviso, &foe, manner == Some(Manner::Not)));
    }
    if !sentence.has_verb() {
        return format!("{opening}… It needs a verb.");
    }
    let area = match (trigger, spread.filter(|spread| *spread != Spread::Every || proviso.is_some())) {
        (Trigger::Step, spread) => (spread.and_then(others_behind))
            .or_else(|| (manner == Some(Manner::Shared)).then(|| "each foe beside an ally".into()))
            .map(|all| Victims::new(all, "there", "them")),
        (_, spread) => Some(match spread.and_then(others) {
            Some(others) => {
                Victims::new(format!("{target} and {others}"), format!("under {target} and {others}"), "them")
            }
            None => Victims::new(&target, format!("under {target}"), "it"),
        }),
    };
    let is_aimless = area.is_none();
    on_foes.retain(|effect| !is_aimless || effect.facts().need == Need::Cell);
    if is_aimless && (proviso.is_some() || on_foes.is_empty() && on_player.is_empty()) {
        return format!(
            "{opening}… It never fires: nobody stands in {LEFT_CELL}, so it needs a shape that reaches out."
        );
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
pub(crate) fn word_text(id: &Id, craft: Craft, pack: &Pack) -> String {
    let (definitions, grammar) = (&pack.definitions, pack.rules.grammar);
    let word = &definitions.words[id];
    let written = grammar.written_verbs.then(|| "Written on a monster, it rides on that monster's blows.".to_owned());
    let does = |effects: &[Effect], area| {
        let scaled = Vec::from_iter(effects.iter().map(|effect| effect.scaled(word.strength())));
        capitalised(&effects_phrase(&scaled, area, Voice::You, craft.0, definitions))
    };
    let text = match &word.means {
        Meaning::When(Trigger::Step) => {
            format!("Its line fires on {LEFT_CELL} when you step, up to {} steps in a row.", craft.stride())
        }
        Meaning::When(trigger @ (Trigger::Kill | Trigger::Wait | Trigger::Throw | Trigger::LineAbove)) => {
            format!("Its line fires {}, at {}.", trigger_clause(*trigger), target_of(*trigger))
        }
        Meaning::When(trigger) => format!("Its line fires {}.", trigger_clause(*trigger)),
        Meaning::If(proviso) => format!("Its line fires only if {}.", proviso_clause(*proviso, "the foe", false)),
        Meaning::How(manner) => {
            format!("It changes how its line works. {}", manner_text(*manner).replacen("It ", "The line ", 1))
        }
        Meaning::Shape(spread) => match spread.widened(knack_total!(craft.0, Wider)) {
            Spread::Echo(turns) => echo_text(turns).replacen("It", "Its line", 1),
            spread => {
                format!("Its line reaches the foe and {}.", others(spread).unwrap_or_default().trim_end_matches(','))
            }
        },
        Meaning::Verb(effects) => {
            let first = does(effects, Victims::new("the foe", "under the foe", "it")) + ".";
            return [vec![first], limits_text(effects), Vec::from_iter(written)].concat().join(" ");
        }
        Meaning::Boon(effects) => {
            let first = does(effects, Victims::of(Reach::User, Voice::You));
            let first = format!("{first}. Lines help you once in {} at most.", counted(craft.rest(), "turn"));
            return Vec::from_iter([first].into_iter().chain(written)).join(" ");
        }
        Meaning::Quality(traits) => {
            let turns = counted(craft.writing_turns(&[]), "turn");
            return format!("Write it on a creature for {turns}. {}", traits_text(traits, Voice::It, &[], definitions));
        }
    };
    text + &strength_text(word.strength())
}
