//! Lines and words, as the page and the prompts show them.

use super::{
    flaws::{idle_word, is_live, why_dead},
    phrases::{Voice, stopped},
    properties::{Victims, effects_phrase, footnotes, it, nobody, the_foe, them},
    sums::times,
    terms::{condition_name, trigger_clause},
    traits::traits_text,
};
use crate::{
    content::{
        Definitions, Effect, Id, Manner, Meaning, Need, Pack, Proviso, Reach, Spread, Trigger, WordKind, knack_total,
    },
    language::{Argument, Wording, listed, word_name},
    rules::{Craft, Dungeon, Factor, Knowledge, Line, Sentence, can_afford, numbers::*},
};

/// As in `wet shock`.
pub(crate) fn word_names<'a>(
    words: impl IntoIterator<Item = &'a Id>,
    between: &str,
    definitions: &Definitions,
) -> String {
    Vec::from_iter(words.into_iter().map(|id| word_name(id, definitions))).join(between)
}

/// As it follows "if".
fn proviso_clause(proviso: Proviso, foe: &Wording, is_inverted: bool) -> Wording {
    let steps = |count: i32| m!("count-step", n = count);
    match (proviso, is_inverted) {
        (Proviso::Is(condition), false) => m!("if-is", condition = condition_name(condition, foe), foe),
        (Proviso::Is(condition), true) => m!("if-is-not", condition = condition_name(condition, foe), foe),
        (Proviso::Alone(near), false) => m!("if-alone", steps = steps(near), foe),
        (Proviso::Alone(near), true) => m!("if-not-alone", steps = steps(near), foe),
        (Proviso::Crowded(1), false) => m!("if-paired", foe),
        (Proviso::Crowded(1), true) => m!("if-not-paired", foe),
        (Proviso::Crowded(least), false) => m!("if-crowded", foe, least),
        (Proviso::Crowded(least), true) => m!("if-not-crowded", foe, least),
        (Proviso::Far(far), false) => m!("if-far", steps = steps(far), foe),
        (Proviso::Far(far), true) => m!("if-not-far", steps = steps(far), foe),
        (Proviso::Wounded(percent), false) => m!("if-wounded", foe, percent),
        (Proviso::Wounded(percent), true) => m!("if-not-wounded", foe, percent),
        (Proviso::WoundUp, false) => m!("if-wound-up", foe),
        (Proviso::WoundUp, true) => m!("if-not-wound-up", foe),
        (Proviso::Cornered, false) => m!("if-cornered", foe),
        (Proviso::Cornered, true) => m!("if-not-cornered", foe),
        (Proviso::Written, false) => m!("if-written", foe),
        (Proviso::Written, true) => m!("if-not-written", foe),
        (Proviso::Desperate(percent), false) => m!("if-desperate", percent),
        (Proviso::Desperate(percent), true) => m!("if-not-desperate", percent),
    }
}

/// `line` is what the first sentence calls the line.
fn manner_text(manner: Manner, line: &Wording) -> String {
    let rests = t!("line-rests-while-you");
    match manner {
        Manner::Not => t!("how-not", line),
        Manner::Stored(turns) => t!("how-stored", most = times(100 + 100 * turns)),
        Manner::Again(more) => t!("how-again", times = more + 1, line),
        Manner::Catching => t!("how-catching", steps = m!("count-step", n = CATCHING_STEPS)),
        Manner::Buried => t!("how-buried", turns = m!("count-turn", n = BURIED_TURNS), line),
        Manner::Shared => t!("how-shared", line),
        Manner::Bloody(health) => t!("how-bloody", health, rests),
        Manner::Wild => t!("how-wild", rests),
        Manner::Inked => t!("how-inked").to_owned(),
    }
}

fn this_line() -> Wording {
    m!("line-it")
}

/// Whom a shape adds to a target that has just been named.
fn others(spread: Spread) -> Option<Wording> {
    let (cells, steps) = (|count: i32| m!("count-cell", n = count), |count: i32| m!("count-step", n = count));
    Some(match spread {
        Spread::Bolt(far) => m!("others-bolt", steps = steps(far)),
        Spread::Beam(far) => m!("others-beam", cells = cells(far)),
        Spread::Cone(far) => m!("others-cone", cells = cells(far)),
        Spread::Around(1) => m!("others-beside"),
        Spread::Around(far) => m!("others-around", steps = steps(far)),
        Spread::Cross(far) => m!("others-cross", cells = cells(far)),
        Spread::Chain(leaps) => m!("others-chain", steps = steps(CHAIN_STEPS), leaps),
        Spread::Kin => m!("others-kin"),
        Spread::Every => m!("others-every"),
        Spread::Echo(_) => return None,
    })
}

/// The same for a step, whose target is an empty cell.
fn others_behind(spread: Spread) -> Option<Wording> {
    let (cells, steps) = (|count: i32| m!("count-cell", n = count), |count: i32| m!("count-step", n = count));
    Some(match spread {
        Spread::Bolt(far) => nearest_foe(far),
        Spread::Beam(far) => m!("behind-beam", cells = cells(far)),
        Spread::Cone(far) => m!("behind-cone", cells = cells(far)),
        Spread::Around(1) => m!("behind-beside"),
        Spread::Around(far) => m!("behind-around", steps = steps(far)),
        Spread::Cross(far) => m!("behind-cross", cells = cells(far)),
        Spread::Chain(leaps) => m!("behind-chain", foes = m!("count-foe", n = leaps), steps = steps(CHAIN_STEPS)),
        Spread::Every => m!("behind-every"),
        Spread::Echo(_) | Spread::Kin => return None,
    })
}

fn nearest_foe(steps: i32) -> Wording {
    m!("target-nearest", steps = m!("count-step", n = steps))
}

fn echo_text(turns: i32, line: &Wording) -> String {
    match turns {
        1 => t!("echo-once", line),
        2 => t!("echo-twice", line),
        _ => t!("echo-often", line, turns),
    }
}

fn target_of(trigger: Trigger) -> Wording {
    let near_it = |steps: i32| m!("target-near-it", steps = m!("count-step", n = steps));
    match trigger {
        Trigger::Strike | Trigger::Struck | Trigger::Step => the_foe(),
        Trigger::LineAbove => m!("target-of-line-above", other = nearest_foe(NEAREST_STEPS)),
        Trigger::Throw => near_it(THROWN_STEPS),
        Trigger::Dodge => m!("target-attacker"),
        Trigger::Kill => near_it(NEAREST_STEPS),
        Trigger::Wait => nearest_foe(NEAREST_STEPS),
        Trigger::Collision
        | Trigger::WindUp
        | Trigger::Cut
        | Trigger::Brawl
        | Trigger::Moved
        | Trigger::Approach
        | Trigger::Suffer => it(),
    }
}

/// One of some lines, with the numbers that it has for someone of this craft.
pub(crate) fn line_text(lines: &[Line], index: usize, craft: Craft, dungeon: &Dungeon) -> String {
    let (all, definitions) = (Sentence::all(lines, craft, dungeon), dungeon.definitions());
    let (sentence, words) = (&all[index], || lines[index].words.iter().map(|id| &definitions.words[id]));
    let fades = words().all(|word| word.kind() == WordKind::Verb)
        && words().flat_map(|word| word.effects()).any(|effect| effect.fades());
    let last_floor = dungeon.pack.rules.grammar.bare_floors.filter(|&last| fades && dungeon.depth() + 1 >= last);
    let fading = last_floor.map(|last| t!("line-add-any-other", fading = fading_text(last)));
    let parts = match (sentence.has_verb(), why_dead(&all, index, craft)) {
        _ if lines[index].words.is_empty() => vec![Some(t!("line-line-blank").into())],
        (false, _) if sentence.is_faded => vec![Some(t!("line-never-fires").into()), fading],
        (true, Some(reason)) => vec![Some(t!("line-never-fires-2", reason))],
        _ => {
            let manner = sentence.manner.filter(|manner| *manner != Manner::Not && sentence.has_verb());
            let idle = idle_word(sentence).map(String::from);
            vec![
                Some(main_text(sentence, craft, dungeon)),
                idle.or(manner.map(|manner| manner_text(manner, &this_line()))),
                fading,
            ]
        }
    };
    Vec::from_iter(sentence.is_muted.then(|| t!("ui-muted").into()).into_iter().chain(parts.into_iter().flatten()))
        .join(" ")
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
        WordKind::When => t!("kind-when"),
        WordKind::If => t!("kind-if"),
        WordKind::How => t!("kind-how"),
        WordKind::Shape => t!("kind-where"),
        WordKind::Verb => t!("kind-do"),
        WordKind::Quality => t!("kind-write"),
    }
}

pub(crate) fn kind_text(kind: WordKind) -> &'static str {
    match kind {
        WordKind::When => t!("line-when-word-says"),
        WordKind::If => t!("line-if-word-lets"),
        WordKind::How => t!("line-how-word-changes"),
        WordKind::Shape => t!("line-where-word-spreads"),
        WordKind::Verb => t!("line-do-word-what"),
        WordKind::Quality => t!("line-write-word-goes"),
    }
}

fn fading_text(last_floor: usize) -> String {
    t!("line-from-floor-on", saturating_add = last_floor.saturating_add(1))
}

/// The rules of lines that matter so far, in short.
pub(crate) fn grammar_text(dungeon: &Dungeon) -> Vec<String> {
    let grammar = dungeon.pack.rules.grammar;
    let rules = [
        Some(t!("line-lines-fire-from").into()),
        grammar.bare_floors.filter(|_| dungeon.depth() > 1).map(fading_text),
        (grammar.set_up + grammar.set_off > 0).then(|| t!("line-line-stronger-when").into()),
        (grammar.repeated > 0).then(|| t!("line-line-weaker-for", repeated = grammar.repeated)),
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
    let when = trigger_clause(trigger);
    let opening = if is_buried { m!("line-buried", when) } else { when.to_wording() };
    let trigger = if is_buried { Trigger::Moved } else { trigger };
    let mut target = target_of(trigger);
    let opening = proviso.map_or(opening.clone(), |proviso| {
        let foe =
            if let Proviso::Desperate(_) = proviso { Wording::default() } else { std::mem::replace(&mut target, it()) };
        m!("line-if", proviso = proviso_clause(proviso, &foe, manner == Some(Manner::Not)), opening)
    });
    if !sentence.has_verb() {
        return t!("line-without-verb", opening);
    }

    let area = match (trigger, spread.filter(|spread| *spread != Spread::Every || proviso.is_some())) {
        (Trigger::Step, spread) => (spread.and_then(others_behind))
            .or_else(|| (manner == Some(Manner::Shared)).then(|| m!("victim-beside-allies")))
            .map(|whom| Victims::new(whom.clone(), m!("place-left-and-under", whom), them())),
        (_, spread) => Some(match spread.and_then(others) {
            Some(others) => Victims::one(listed([target, others]), them()),
            None => Victims::one(target, it()),
        }),
    };
    let is_aimless = area.is_none();
    on_foes.retain(|effect| !is_aimless || effect.facts().need == Need::Cell);
    let area = area.unwrap_or_else(|| Victims::new(nobody(), m!("place-left"), nobody()));
    let who = Voice::Bidding.who();
    let parts = [(&on_player, Victims::of(Reach::User, &who)), (&on_foes, area)]
        .into_iter()
        .filter(|(effects, _)| !effects.is_empty());
    let deeds = listed(parts.map(|(effects, area)| effects_phrase(effects, area, &who, craft.0, definitions)));
    let echo = match spread {
        Some(Spread::Echo(turns)) if !is_aimless && !on_foes.is_empty() => {
            format!(" {}", echo_text(turns, &this_line()))
        }
        _ => String::new(),
    };
    without_last_commas(&t!("line-sentence", opening, deeds)) + &echo
}

/// An aside ends in a comma, which another stop takes the place of.
fn without_last_commas(text: &str) -> String {
    text.replace(",,", ",").replace(",.", ".")
}

fn strength_text(percent: i32) -> String {
    match percent {
        100 => String::new(),
        50 => t!("line-line-half-as").into(),
        200 => t!("line-line-twice-as").into(),
        _ if percent % 100 == 0 => t!("line-line-times-as", percent = percent / 100),
        101.. => t!("line-line-stronger", percent = percent - 100),
        _ => t!("line-line-weaker", percent = 100 - percent),
    }
}

/// The limits that a line puts on these effects.
fn limits_text(effects: &[Effect]) -> Vec<String> {
    let facts = || effects.iter().map(Effect::facts);
    let moves = facts().any(|facts| facts.shoves || facts.need == Need::Way);
    let hinders = facts().any(|facts| facts.leaves.is_some_and(|condition| condition.hinders()));
    let limits = [
        moves.then(|| t!("line-lines-move-monster").into()),
        hinders.then(|| t!("line-once-ends-no", steeled_turns = STEELED_TURNS)),
        (moves || hinders).then(|| t!("line-once-line-has").into()),
    ];
    limits.into_iter().flatten().collect()
}

/// What a word does, with its limits and its other use.
pub(crate) fn word_text(id: &Id, craft: Craft, pack: &Pack) -> String {
    let word = &pack.definitions.words[id];
    let limits = match &word.means {
        Meaning::Verb(effects) => limits_text(effects),
        Meaning::Boon(_) => vec![t!("line-lines-help-you", turns = m!("count-turn", n = craft.rest()))],
        _ => Vec::new(),
    };
    let is_written = pack.rules.grammar.written_verbs && word.kind() == WordKind::Verb;
    let written = is_written.then(|| t!("line-you-can-also").into());
    [vec![word_gist(id, craft, pack)], limits, Vec::from_iter(written)].concat().join(" ")
}

/// What a word does, apart from any line.
pub(crate) fn word_gist(id: &Id, craft: Craft, pack: &Pack) -> String {
    let (definitions, word) = (&pack.definitions, &pack.definitions.words[id]);
    let (who, foe) = (Voice::Bidding.who(), the_foe());
    let does = |effects: &[Effect], area| {
        let scaled = Vec::from_iter(effects.iter().map(|effect| effect.scaled(word.strength())));
        stopped(effects_phrase(&scaled, area, &who, craft.0, definitions))
    };
    let text = match &word.means {
        Meaning::When(Trigger::Step) => t!("word-step", steps = m!("count-step", n = craft.stride())),
        Meaning::When(trigger @ (Trigger::Kill | Trigger::Wait | Trigger::Throw | Trigger::LineAbove)) => {
            t!("word-when-at", when = trigger_clause(*trigger), whom = target_of(*trigger))
        }
        Meaning::When(trigger) => t!("word-when", when = trigger_clause(*trigger)),
        Meaning::If(proviso) => t!("word-if", proviso = proviso_clause(*proviso, &foe, false)),
        Meaning::How(manner) => t!("word-how", rule = manner_text(*manner, &m!("line-the-line"))),
        Meaning::Shape(spread) => match spread.widened(knack_total!(craft.0, Wider)) {
            Spread::Echo(turns) => echo_text(turns, &m!("line-its-line")),
            spread => without_last_commas(&t!("word-where", others = others(spread).unwrap_or_default())),
        },
        Meaning::Verb(effects) => {
            return [vec![does(effects, Victims::one(foe, it()))], footnotes(effects)].concat().join(" ");
        }
        Meaning::Boon(effects) => return does(effects, Victims::of(Reach::User, &who)),
        Meaning::Quality(traits) => {
            let (turns, rules) =
                (m!("count-turn", n = craft.writing_turns(&[])), traits_text(traits, Voice::It, &[], definitions));
            return t!("word-write", turns, rules);
        }
    };
    let gain = if word.is_link() { pack.rules.grammar.set_off } else { 0 };
    format!("{text} {}", strength_text((i64::from(word.strength()) * i64::from(100 + gain) / 100) as i32))
        .trim_end()
        .into()
}
