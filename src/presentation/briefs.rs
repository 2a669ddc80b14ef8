//! A line in a few words, for the page that is always in view. `sentences.rs` has it in full.

use super::{
    flaws::{idle_word, is_aimless, is_live, why_dead},
    phrases::{explained, stopped},
    properties::{effects_brief, the_foe},
    sentences::usual_strength,
    terms::{condition_name, trigger_clause},
};
use crate::{
    content::{Manner, Need, Proviso, Spread, Trigger},
    language::commas,
    rules::{Knowledge, Sentence, can_afford},
};

/// As in `When a foe collides, if poisoned: 36 lightning, leaping to 3 more.`
pub(crate) fn line_brief(known: &Knowledge, index: usize) -> String {
    let (page, craft, dungeon) = (&known.player.page, known.craft(), &known.dungeon);
    let all = Sentence::all(&page.lines, craft, dungeon);
    let sentence = &all[index];
    match why_dead(&all, index, craft) {
        _ if sentence.is_muted => return t!("ui-muted").into(),
        _ if sentence.is_faded && !sentence.has_verb() => return t!("briefs-faded-needs-more").into(),
        _ if !sentence.has_verb() => return t!("briefs-needs-do-word").into(),
        Some(reason) if !is_live(&all, index, craft) => return t!("briefs-never-fires", reason),
        _ if !can_afford(sentence, page, &known.player.fighter) => {
            return t!(
                "briefs-resting",
                text = if sentence.manner == Some(Manner::Inked) {
                    t!("briefs-you-have-no")
                } else {
                    t!("briefs-your-health-low")
                }
            );
        }
        _ => {}
    }
    let when = match sentence.trigger {
        Trigger::LineAbove => t!("briefs-after-line", index),
        Trigger::Dodge => t!("briefs-when-you-dodge").into(),
        Trigger::Cut => t!("briefs-when-you-cut").into(),
        Trigger::Throw => t!("briefs-when-your-throw").into(),
        Trigger::Brawl => t!("briefs-when-others-hurt").into(),
        Trigger::Moved => t!("briefs-when-foe-shoved").into(),
        Trigger::Approach => t!("briefs-when-foe-comes").into(),
        Trigger::Suffer => t!("briefs-when-hazard-hurts").into(),
        plain => trigger_clause(plain).into(),
    };
    let opening = match (sentence.proviso.map(proviso_brief), sentence.manner == Some(Manner::Not)) {
        (None, _) => when,
        (Some(proviso), false) => t!("brief-if", when, proviso),
        (Some(proviso), true) => t!("brief-unless", when, proviso),
    };
    let (strength, says) = (usual_strength(sentence, dungeon), |effects: &[_], is_own| {
        effects_brief(effects, is_own, craft.0, dungeon.definitions())
    });
    let mut on_foes = sentence.on_foes(strength);
    on_foes.retain(|effect| !is_aimless(sentence) || effect.facts().need == Need::Cell);
    let (mut does, is_buried) = (says(&on_foes, false), sentence.manner == Some(Manner::Buried));
    let finds_its_own = !is_buried && matches!(sentence.trigger, Trigger::Wait | Trigger::Kill | Trigger::Throw);
    does.extend(
        (finds_its_own && sentence.spread.is_none() && !does.is_empty()).then(|| t!("briefs-on-near-foe").into()),
    );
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
    let notes = how.into_iter().chain(needs_an_if.then(|| t!("briefs-lacks-if").to_owned()));
    let how = String::from_iter(notes.map(|note| format!(" {}", stopped(note))));
    explained(opening, commas(does)) + &how
}

fn proviso_brief(proviso: Proviso) -> String {
    match proviso {
        Proviso::Is(condition) => t!("brief-is", condition = condition_name(condition, &the_foe())),
        Proviso::Alone(_) => t!("briefs-alone").into(),
        Proviso::Crowded(_) => t!("briefs-in-crowd").into(),
        Proviso::Far(steps) => t!("briefs-off", steps = m!("count-step", n = steps)),
        Proviso::Wounded(_) => t!("briefs-wounded").into(),
        Proviso::WoundUp => t!("briefs-wound-up").into(),
        Proviso::Cornered => t!("briefs-cornered").into(),
        Proviso::Written => t!("briefs-cut-or-written").into(),
        Proviso::Desperate(_) => t!("briefs-your-health-low").into(),
    }
}

fn spread_brief(spread: Spread, sentence: &Sentence) -> Option<String> {
    Some(match spread {
        Spread::Bolt(_) if sentence.trigger == Trigger::Step && sentence.manner != Some(Manner::Buried) => {
            t!("briefs-on-nearest-foe").into()
        }
        Spread::Bolt(_) => t!("briefs-on-two-foes").into(),
        Spread::Beam(_) => t!("briefs-in-line").into(),
        Spread::Cone(_) => t!("briefs-in-cone").into(),
        Spread::Around(_) => t!("briefs-all-round").into(),
        Spread::Cross(_) => t!("briefs-in-cross").into(),
        Spread::Chain(leaps) => t!("briefs-leaping-more", leaps),
        Spread::Kin => t!("briefs-on-all-its").into(),
        Spread::Every => sentence.proviso.map(|_| t!("briefs-on-all-such").into())?,
        Spread::Echo(_) => t!("briefs-again-later").into(),
    })
}

fn manner_brief(manner: Manner) -> Option<String> {
    Some(match manner {
        Manner::Not => return None,
        Manner::Stored(_) => t!("briefs-grows-while-unused").into(),
        Manner::Again(more) => t!("briefs-up-times", more = more + 1),
        Manner::Catching => t!("briefs-its-ills-spread").into(),
        Manner::Buried => t!("briefs-waits-in-ground").into(),
        Manner::Shared => t!("briefs-allies-share").into(),
        Manner::Bloody(health) => t!("briefs-costs-health", health),
        Manner::Wild => t!("briefs-you-get-little").into(),
        Manner::Inked => t!("briefs-costs-1-ink").into(),
    })
}
