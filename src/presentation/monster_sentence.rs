//! A monster as a sentence, and what a cut takes out of it.

use super::{
    phrases::{Voice, quoted, rule_sentence, stopped},
    traits::{ability_phrase, loss_phrase, lost_ability_phrase, trait_phrase},
};
use crate::{
    content::{Cutting, Definitions, Knack},
    language::{Wording, is_wide, listed, noun, told, word_name},
    rules::{Knowledge, Monster},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stretch {
    Plain,
    /// One that can be cut.
    Word,
    Struck,
}

/// As it follows "the orc". It has the word's name in it.
fn clause(cutting: &Cutting, who: &Wording, definitions: &Definitions) -> String {
    let word = word_name(&cutting.word, definitions);
    let rule = match (&*cutting.reads, &cutting.lost_ability, &cutting.lost_trait) {
        ("", Some(ability), _) => ability_phrase(ability, who).text(),
        ("", _, Some(lost)) => trait_phrase(lost, who, &[], definitions).text(),
        (reads, ..) => told(reads),
    };
    if around(&rule, &word).is_some() { rule } else { t!("rule-and-its-word", rule, word) }
}

/// What comes before and after a whole word.
fn around<'a>(text: &'a str, word: &str) -> Option<(&'a str, &'a str)> {
    let mut parts = text.match_indices(word).map(|(at, _)| (&text[..at], &text[at + word.len()..]));
    // A wide script has no spaces between its words.
    let is_joined = |letter: char| letter.is_alphanumeric() && !is_wide(letter);
    parts.find(|(before, after)| !before.ends_with(is_joined) && !after.starts_with(is_joined))
}

/// Empty for one that never had a word.
pub(crate) fn monster_sentence(known: &Knowledge, monster: &Monster) -> Vec<(String, Stretch)> {
    let (definitions, powers) = (known.definitions(), &monster.powers);
    let all = Vec::from_iter(known.dungeon.sentence_of(&monster.kind.0, &monster.mind));
    let is_lost = |cutting: &Cutting| {
        let has_ability = |name: &str| powers.abilities.iter().any(|ability| ability.name.eq_ignore_ascii_case(name));
        cutting.lost_trait.as_ref().is_some_and(|lost| !powers.traits.contains(lost))
            || cutting.lost_ability.as_ref().is_some_and(|lost| !has_ability(lost))
    };
    let (who, mut stretches) = (noun(&monster.kind.0, definitions), Vec::new());
    for (place, cutting) in all.iter().enumerate() {
        let lead = match place {
            0 => t!("monster-sentence-start", who) + if who.text().ends_with(is_wide) { "" } else { " " },
            _ if place + 1 == all.len() => t!("monster-sentence-and").into(),
            _ => t!("monster-sentence-comma").into(),
        };
        let (clause, name) = (clause(cutting, &who, definitions), &*word_name(&cutting.word, definitions));
        stretches.push((lead, Stretch::Plain));
        match around(&clause, name).filter(|_| !monster.mind.cut) {
            _ if is_lost(cutting) => stretches.push((clause, Stretch::Struck)),
            Some((before, after)) => {
                stretches.extend(
                    [(before, Stretch::Plain), (name, Stretch::Word), (after, Stretch::Plain)]
                        .map(|(text, how)| (text.into(), how)),
                );
            }
            None => stretches.push((clause, Stretch::Plain)),
        }
    }
    stretches.extend((!all.is_empty()).then(|| (stopped(""), Stretch::Plain)));
    stretches
}

/// The same for where nothing can be struck through.
pub(super) fn monster_sentence_text(known: &Knowledge, monster: &Monster) -> String {
    let spell = |(text, how)| match how {
        Stretch::Plain => text,
        Stretch::Word => quoted(text),
        Stretch::Struck => t!("monster-struck-out", text),
    };
    monster_sentence(known, monster).into_iter().map(spell).collect()
}

/// What a monster loses with a word.
fn losses(cutting: &Cutting, who: &Wording, definitions: &Definitions) -> Wording {
    let ability = cutting.lost_ability.iter().map(|name| lost_ability_phrase(name, who));
    listed(ability.chain(cutting.lost_trait.iter().map(|lost| loss_phrase(lost, who, definitions))))
}

pub(crate) fn cutting_text(cutting: &Cutting, definitions: &Definitions) -> String {
    t!(
        "monster-cut",
        word = word_name(&cutting.word, definitions),
        loss = losses(cutting, &Voice::It.who(), definitions)
    )
}

/// What cutting one of a monster's words takes from it.
pub(crate) fn loss_text(known: &Knowledge, monster: &Monster, word: usize) -> String {
    let (all, definitions) = (known.words_of(monster), known.definitions());
    let takes_all = known.craft().has(Knack::CutsBoth);
    let lost = all.iter().enumerate().filter(|(index, _)| *index == word || takes_all);
    let who = noun(&monster.kind.0, definitions);
    let mut phrases = Vec::from_iter(lost.map(|(_, cutting)| losses(cutting, &who, definitions)));
    phrases.dedup();
    rule_sentence(&who, listed(phrases))
}
