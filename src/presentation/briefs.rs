//! A line in a few words, for the page that is always in view. `sentences.rs` has it in full.

use super::{
    capitalised, counted,
    flaws::{idle_word, is_aimless, is_live, why_dead},
    properties::effects_brief,
    sentences::usual_strength,
    terms::trigger_clause,
};
use crate::{
    content::{Manner, Need, Proviso, Spread, Trigger},
    rules::{Knowledge, Sentence, can_afford},
};

/// As in `When a foe collides, if poisoned: 36 lightning, leaping to 3 more.`
pub(crate) fn line_brief(known: &Knowledge, index: usize) -> String {
    let (page, craft, dungeon) = (&known.player.page, known.craft(), &known.dungeon);
    let all = Sentence::all(&page.lines, craft, dungeon);
    let sentence = &all[index];
    match why_dead(&all, index, craft) {
        _ if sentence.is_muted => return "Muted.".into(),
        _ if sentence.is_faded && !sentence.has_verb() => return "Faded: it needs more than “do” words.".into(),
        _ if !sentence.has_verb() => return "It needs a “do” word.".into(),
        Some(reason) if !is_live(&all, index, craft) => return format!("Never fires: {reason}."),
        _ if !can_afford(sentence, page, &known.player.fighter) => {
            return format!(
                "Resting: {}.",
                if sentence.manner == Some(Manner::Inked) { "you have no ink" } else { "your health is low" }
            );
        }
        _ => {}
    }
    let when = match sentence.trigger {
        Trigger::LineAbove => format!("after line {index}"),
        Trigger::Dodge => "when you dodge".into(),
        Trigger::Cut => "when you cut or write a word".into(),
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
    let mut on_foes = sentence.on_foes(strength);
    on_foes.retain(|effect| !is_aimless(sentence) || effect.facts().need == Need::Cell);
    let (mut does, is_buried) = (says(&on_foes, false), sentence.manner == Some(Manner::Buried));
    let finds_its_own = !is_buried && matches!(sentence.trigger, Trigger::Wait | Trigger::Kill | Trigger::Throw);
    does.extend((finds_its_own && sentence.spread.is_none() && !does.is_empty()).then(|| "on a near foe".into()));
    does.extend(
        sentence
            .spread
            .filter(|_| !does.is_empty() && !is_aimless(sentence))
            .and_then(|spread| spread_brief(spread, sentence)),
    );
    does.extend(says(&sentence.on_player(strength), true));
    let needs_an_if =
        sentence.proviso.is_none() && (sentence.manner == Some(Manner::Not) || sentence.spread == Some(Spread::Every));
    let how = sentence.manner.filter(|_| idle_word(sentence).is_none()).and_then(manner_brief);
    let notes = how.into_iter().chain(needs_an_if.then(|| "It lacks an “if”".into()));
    let how = String::from_iter(notes.map(|note| format!(" {note}.")));
    format!("{}{only}: {}.{how}", capitalised(&when), does.join(", "))
}

fn proviso_brief(proviso: Proviso) -> String {
    let state = match proviso {
        Proviso::Is(condition) => condition.id(),
        Proviso::Alone(_) => "alone",
        Proviso::Crowded(_) => "in a crowd",
        Proviso::Far(steps) => return format!("it is {} off", counted(steps, "step")),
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
        Spread::Bolt(_) if sentence.trigger == Trigger::Step && sentence.manner != Some(Manner::Buried) => {
            "on the nearest foe".into()
        }
        Spread::Bolt(_) => "on two foes".into(),
        Spread::Beam(_) => "in a line".into(),
        Spread::Cone(_) => "in a cone".into(),
        Spread::Around(_) => "all round it".into(),
        Spread::Cross(_) => "in a cross".into(),
        Spread::Chain(leaps) => format!("leaping to {leaps} more"),
        Spread::Kin => "on all its kind".into(),
        Spread::Every => sentence.proviso.map(|_| "on all such foes".into())?,
        Spread::Echo(_) => "and again later".into(),
    })
}

fn manner_brief(manner: Manner) -> Option<String> {
    Some(match manner {
        Manner::Not => return None,
        Manner::Stored(_) => "Grows while unused".into(),
        Manner::Again(more) => format!("Up to {} times", more + 1),
        Manner::Catching => "Its ills spread".into(),
        Manner::Buried => "It waits in the ground for a foe".into(),
        Manner::Shared => "Allies share it".into(),
        Manner::Bloody(health) => format!("Costs {health} health"),
        Manner::Wild => "You get a little too".into(),
        Manner::Inked => "Costs 1 ink".into(),
    })
}
