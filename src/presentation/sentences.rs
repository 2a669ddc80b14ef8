//! Lines and words, as the page and the prompts show them.

use super::{
    capitalised,
    english::{Voice, counted, listed},
    flaws::{idle_word, is_live, why_dead},
    properties::{Victims, effects_phrase, footnotes},
    sums::times,
    terms::trigger_clause,
    traits::traits_text,
};
use crate::{
    content::{
        Definitions, Effect, Id, Manner, Meaning, Need, Pack, Proviso, Reach, Spread, Trigger, WordKind, knack_total,
    },
    rules::{Craft, Dungeon, Factor, Knowledge, Line, Sentence, can_afford, numbers::*},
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
        Manner::Not => "It fires when its “if” is false, and not when it is true.".into(),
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
        Manner::Wild => format!("What it does to the foe it does to you too, at plain strength. {rests}"),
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
        Spread::Every => "all others in view who meet the “if”".into(),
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
        Spread::Every => "all in view who meet the “if”".into(),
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
        Trigger::LineAbove => format!("its target (or else the nearest foe within {NEAREST_STEPS} steps)"),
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

/// One of some lines, with the numbers that it has for someone of this craft.
pub(crate) fn line_text(lines: &[Line], index: usize, craft: Craft, dungeon: &Dungeon) -> String {
    let (all, definitions) = (Sentence::all(lines, craft, dungeon), dungeon.definitions());
    let (sentence, words) = (&all[index], || lines[index].words.iter().map(|id| &definitions.words[id]));
    let fades = words().all(|word| word.kind() == WordKind::Verb)
        && words().flat_map(|word| word.effects()).any(|effect| effect.fades());
    let last_floor = dungeon.pack.rules.grammar.bare_floors.filter(|&last| fades && dungeon.depth() + 1 >= last);
    let fading = last_floor.map(|last| format!("{} Add any other kind of word.", fading_text(last)));
    let parts = match (sentence.has_verb(), why_dead(&all, index, craft)) {
        _ if lines[index].words.is_empty() => vec![Some("This line is blank.".into())],
        (false, _) if sentence.is_faded => vec![Some("It never fires.".into()), fading],
        (true, Some(reason)) => vec![Some(format!("It never fires: {reason}."))],
        _ => {
            let manner = sentence.manner.filter(|manner| *manner != Manner::Not && sentence.has_verb());
            let idle = idle_word(sentence).map(String::from);
            vec![Some(main_text(sentence, craft, dungeon)), idle.or(manner.map(manner_text)), fading]
        }
    };
    Vec::from_iter(sentence.is_muted.then(|| "Muted.".into()).into_iter().chain(parts.into_iter().flatten())).join(" ")
}

/// Whether anything could set a line off now.
pub(crate) fn can_fire(known: &Knowledge, index: usize) -> bool {
    let (page, craft) = (&known.player.page, known.craft());
    let all = Sentence::all(&page.lines, craft, &known.dungeon);
    let is_resting = page.rest > 0 && all[index].verbs.is_empty();
    is_live(&all, index, craft) && !is_resting && can_afford(&all[index], page, &known.player.fighter)
}

/// What the page calls the place for such a word.
pub(crate) fn kind_name(kind: WordKind) -> &'static str {
    match kind {
        WordKind::When => "when",
        WordKind::If => "if",
        WordKind::How => "how",
        WordKind::Shape => "where",
        WordKind::Verb => "do",
        WordKind::Quality => "write",
    }
}

pub(crate) fn kind_text(kind: WordKind) -> &'static str {
    match kind {
        WordKind::When => "A “when” word says what sets its line off. With none, the line fires when you strike.",
        WordKind::If => "An “if” word lets its line fire only when something is true, and makes it stronger.",
        WordKind::How => "A “how” word changes how its line works.",
        WordKind::Shape => "A “where” word spreads its line to more foes.",
        WordKind::Verb => "A “do” word is what its line does. Every line needs one.",
        WordKind::Quality => "A “write” word goes in no line. You write it on a creature, or on yourself.",
    }
}

fn fading_text(last_floor: usize) -> String {
    format!(
        "From floor {} on, a line of only “do” words does no damage, and hinders nobody.",
        last_floor.saturating_add(1)
    )
}

/// The rules of lines that matter so far, in short.
pub(crate) fn grammar_text(dungeon: &Dungeon) -> Vec<String> {
    let grammar = dungeon.pack.rules.grammar;
    let rules = [
        Some("Lines fire from the top down, each once a turn.".into()),
        grammar.bare_floors.filter(|_| dungeon.depth() > 1).map(fading_text),
        (grammar.set_up + grammar.set_off > 0)
            .then(|| "A line is stronger when another makes its “if” true, or sets it off.".into()),
        (grammar.repeated > 0)
            .then(|| format!("A line is {}% weaker for each word that a line above has too.", grammar.repeated)),
    ];
    rules.into_iter().flatten().collect()
}

/// A line that only the one above sets off always has the strength that this brings.
pub(super) fn usual_strength(sentence: &Sentence, dungeon: &Dungeon) -> i32 {
    let gain = (Factor::SetOff(0), 100 + dungeon.pack.rules.grammar.set_off);
    sentence.strength((sentence.trigger == Trigger::LineAbove).then_some(gain).as_slice())
}

fn main_text(sentence: &Sentence, craft: Craft, dungeon: &Dungeon) -> String {
    let Sentence { trigger, proviso, spread, manner, .. } = *sentence;
    let definitions = dungeon.definitions();
    let strength = usual_strength(sentence, dungeon);
    let (mut on_foes, on_player) = (sentence.on_foes(strength), sentence.on_player(strength));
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
        return format!("{opening}… It needs a “do” word.");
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
        (moves || hinders).then(|| "Once a line has done so to a boss, none can until the boss has attacked.".into()),
    ];
    limits.into_iter().flatten().collect()
}

/// What a word does, with its limits and its other use.
pub(crate) fn word_text(id: &Id, craft: Craft, pack: &Pack) -> String {
    let word = &pack.definitions.words[id];
    let limits = match &word.means {
        Meaning::Verb(effects) => limits_text(effects),
        Meaning::Boon(_) => vec![format!("Lines help you once in {} at most.", counted(craft.rest(), "turn"))],
        _ => Vec::new(),
    };
    let is_written = pack.rules.grammar.written_verbs && word.kind() == WordKind::Verb;
    let written =
        is_written.then(|| "You can also write it on a monster, and that monster's blows then do this.".into());
    [vec![word_gist(id, craft, pack)], limits, Vec::from_iter(written)].concat().join(" ")
}

/// What a word does, apart from any line.
pub(crate) fn word_gist(id: &Id, craft: Craft, pack: &Pack) -> String {
    let (definitions, word) = (&pack.definitions, &pack.definitions.words[id]);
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
            return [vec![first], footnotes(effects)].concat().join(" ");
        }
        Meaning::Boon(effects) => return does(effects, Victims::of(Reach::User, Voice::You)) + ".",
        Meaning::Quality(traits) => {
            let turns = counted(craft.writing_turns(&[]), "turn");
            return format!("Write it on a creature for {turns}. {}", traits_text(traits, Voice::It, &[], definitions));
        }
    };
    let gain = if word.is_link() { pack.rules.grammar.set_off } else { 0 };
    text + &strength_text((i64::from(word.strength()) * i64::from(100 + gain) / 100) as i32)
}
