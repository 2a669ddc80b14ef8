//! A monster as a sentence, and what a cut takes out of it.

use super::{
    Noun, capitalised,
    english::{Voice, listed},
    traits::{loss_phrase, trait_phrase},
};
use crate::{
    content::{Cutting, Definitions, Knack},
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
fn clause(cutting: &Cutting, definitions: &Definitions) -> String {
    let name = &*definitions.words[&cutting.word].name;
    let rule = match (&*cutting.reads, &cutting.lost_ability, &cutting.lost_trait) {
        ("", Some(ability), _) => format!("can {}", &**ability),
        ("", _, Some(lost)) => trait_phrase(lost, Voice::It, &[], definitions),
        (reads, ..) => reads.into(),
    };
    if around(&rule, name).is_some() { rule } else { format!("{rule} ({name})") }
}

/// What comes before and after a whole word.
fn around<'a>(text: &'a str, word: &str) -> Option<(&'a str, &'a str)> {
    let mut parts = text.match_indices(word).map(|(at, _)| (&text[..at], &text[at + word.len()..]));
    parts.find(|(before, after)| !before.ends_with(char::is_alphanumeric) && !after.starts_with(char::is_alphanumeric))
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
    let mut stretches = Vec::new();
    for (place, cutting) in all.iter().enumerate() {
        let lead = match place {
            0 => capitalised(&Noun::of(&monster.kind.0, definitions).the()) + " ",
            _ if place + 1 == all.len() => ", and ".into(),
            _ => ", ".into(),
        };
        let (clause, name) = (clause(cutting, definitions), &*definitions.words[&cutting.word].name);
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
    stretches.extend((!all.is_empty()).then(|| (".".into(), Stretch::Plain)));
    stretches
}

/// The same for where nothing can be struck through.
pub(super) fn monster_sentence_text(known: &Knowledge, monster: &Monster) -> String {
    let spell = |(text, how)| match how {
        Stretch::Plain => text,
        Stretch::Word => format!("“{text}”"),
        Stretch::Struck => format!("[struck out: {text}]"),
    };
    monster_sentence(known, monster).into_iter().map(spell).collect()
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
    let takes_all = known.craft().has(Knack::CutsBoth);
    let lost = all.iter().enumerate().filter(|(index, _)| *index == word || takes_all);
    let mut phrases = Vec::from_iter(lost.map(|(_, cutting)| cutting_phrase(cutting, definitions)));
    phrases.dedup();
    format!("{} {}.", capitalised(&Noun::of(&monster.kind.0, definitions).the()), listed(&phrases))
}
