//! A line in a few words, for the page that is always in view. `sentences.rs` has it in full.

use super::{
    capitalised,
    flaws::{is_live, why_dead},
    properties::effects_brief,
    sentences::usual_strength,
    terms::trigger_clause,
};
use crate::{
    content::{Manner, Proviso, Spread, Trigger},
    rules::{Craft, Dungeon, Line, Sentence},
};

/// As in `When a foe collides, if poisoned: 36 lightning, leaping to 3 more.`
pub(crate) fn line_brief(lines: &[Line], index: usize, craft: Craft, dungeon: &Dungeon) -> String {
    let all = Sentence::all(lines, craft, dungeon);
    let sentence = &all[index];
    match why_dead(&all, index, craft) {
        _ if sentence.is_muted => return "Muted.".into(),
        _ if sentence.is_faded && !sentence.has_verb() => return "Faded: it needs more than “do” words.".into(),
        _ if !sentence.has_verb() => return "It needs a “do” word.".into(),
        Some(reason) if !is_live(&all, index, craft) => return format!("Never fires: {reason}."),
        _ => {}
    }
    let when = match sentence.trigger {
        Trigger::LineAbove => format!("after line {index}"),
        Trigger::Dodge => "when you dodge".into(),
        Trigger::Cut => "when you cut or write".into(),
        Trigger::Throw => "when your throw lands".into(),
        Trigger::Brawl => "when others hurt a foe".into(),
        Trigger::Moved => "when a foe is shoved".into(),
        Trigger::Approach => "when a foe comes up".into(),
        Trigger::Suffer => "when a hazard hurts a foe".into(),
        plain => trigger_clause(plain).into(),
    };
    let unless = if sentence.manner == Some(Manner::Not) { "unless" } else { "if" };
    let only = sentence.proviso.map_or(String::new(), |proviso| format!(", {unless} {}", proviso_brief(proviso)));
    let (strength, says) = (usual_strength(sentence, dungeon), |effects: &[_], is_own| {
        effects_brief(effects, is_own, craft.0, dungeon.definitions())
    });
    let mut does = says(&sentence.on_foes(strength), false);
    does.extend(sentence.spread.filter(|_| !does.is_empty()).and_then(|spread| spread_brief(spread, sentence)));
    does.extend(says(&sentence.on_player(strength), true));
    let how = sentence.manner.and_then(manner_brief).map_or(String::new(), |how| format!(" {how}."));
    format!("{}{only}: {}.{how}", capitalised(&when), does.join(", "))
}

fn proviso_brief(proviso: Proviso) -> String {
    let state = match proviso {
        Proviso::Is(condition) => condition.id(),
        Proviso::Alone(_) => "alone",
        Proviso::Crowded(_) => "in a crowd",
        Proviso::Far(_) => "far off",
        Proviso::Wounded(_) => "wounded",
        Proviso::WoundUp => "wound up",
        Proviso::Cornered => "cornered",
        Proviso::Written => "cut or written on",
        Proviso::Desperate(_) => return "your health is low".into(),
    };
    format!("it is {state}")
}

fn spread_brief(spread: Spread, sentence: &Sentence) -> Option<String> {
    Some(match spread {
        Spread::Bolt(_) if sentence.trigger == Trigger::Step => "on the nearest foe".into(),
        Spread::Bolt(_) => "on two foes".into(),
        Spread::Beam(_) => "in a line".into(),
        Spread::Cone(_) => "in a cone".into(),
        Spread::Around(_) => "all round it".into(),
        Spread::Cross(_) => "in a cross".into(),
        Spread::Chain(leaps) => format!("leaping to {leaps} more"),
        Spread::Kin => "on all its kind".into(),
        Spread::Every => sentence.proviso.map(|_| "on all such foes".into())?,
        Spread::Echo(_) => "with an echo".into(),
    })
}

fn manner_brief(manner: Manner) -> Option<String> {
    Some(match manner {
        Manner::Not => return None,
        Manner::Stored(_) => "Grows while unused".into(),
        Manner::Again(more) => format!("Up to {} times", more + 1),
        Manner::Catching => "Its ills spread".into(),
        Manner::Buried => "Laid as a trap".into(),
        Manner::Shared => "Allies share it".into(),
        Manner::Bloody(health) => format!("Costs {health} health"),
        Manner::Wild => "Hits you too".into(),
        Manner::Inked => "Costs 1 ink".into(),
    })
}
