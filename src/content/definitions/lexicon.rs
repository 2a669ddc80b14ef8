//! A pack's words as a whole: whether each stands for something, and which a seed offers.

use std::collections::{BTreeMap, BTreeSet};

use super::{kinds::MonsterKind, words::Revision};
use crate::content::{
    Cutting, Definitions, Diagnostics, Id, Locator, Mention, Purpose, Side, SourceFile, Trait, WordKind, did_you_mean,
    hash_bytes, limits,
};

/// Which of a monster's words a floor offers.
#[derive(Clone, Copy)]
pub(crate) struct WordLot {
    pub seed: u64,
    /// Whether they are those that the seed ranks last.
    pub is_reversed: bool,
}

impl MonsterKind {
    /// The place in its definition of the ability that a word stands for.
    pub fn ability_of(&self, cutting: &Cutting) -> Option<usize> {
        let wanted = cutting.lost_ability.as_ref()?;
        self.abilities.iter().position(|ability| ability.name.eq_ignore_ascii_case(wanted))
    }

    /// Of more than two words, a seed offers the two that it ranks first, with different rules where it can. It ranks
    /// them alike in all monsters, so some words are lacking altogether. With no lot, the first two.
    pub fn words_offered(&self, lot: Option<WordLot>) -> Vec<&Cutting> {
        let mut places = Vec::from_iter(0..self.words.len());
        if let Some(WordLot { seed, is_reversed }) = lot.filter(|_| places.len() > limits::OFFERED_WORDS) {
            places.sort_by_cached_key(|&place| {
                hash_bytes(&[b"offer", &seed.to_le_bytes(), self.words[place].word.as_bytes()])
            });
            if is_reversed {
                places.reverse();
            }
            let first = &self.words[places[0]];
            places[1..].sort_by_key(|&place| self.words[place].has_the_rule_of(first));
        }
        places.truncate(limits::OFFERED_WORDS);
        places.sort_unstable();
        places.into_iter().map(|place| &self.words[place]).collect()
    }

    /// Whether chance may give it this extra word. What cannot walk up and strike has no use for most.
    pub fn takes(&self, extra: &Cutting) -> bool {
        let is_ruled_out = |each: &Trait| {
            matches!(each, Trait::Boss | Trait::Rooted | Trait::Aquatic) || Some(each) == extra.lost_trait.as_ref()
        };
        // One that keeps its distance and pushes back whoever closes it could never be struck.
        let shoves = extra.lost_trait.iter().flat_map(Trait::on_hit).any(|effect| effect.facts().shoves);
        self.side == Side::Enemy
            && !(shoves && self.traits.contains(&Trait::KeepsAway))
            && self.stats().power > 0
            && !self.traits.iter().any(is_ruled_out)
            && self.words.iter().all(|own| own.word != extra.word)
    }

    /// Why a word takes nothing from it, and how to mend that.
    fn idleness(&self, cutting: &Cutting) -> Option<(String, String)> {
        let written = |each| ron::to_string(each).unwrap_or_default();
        let has = |kind: &str, all: Vec<String>| match all.is_empty() {
            true => format!("give it a {kind} to lose"),
            false => format!("name one that it has: {}", all.join(", ")),
        };
        match (&cutting.lost_trait, &cutting.lost_ability) {
            (None, None) => {
                Some(("names no trait or ability".into(), "add `trait: flies` or `ability: \"its name\"`".into()))
            }
            (Some(lost), _) if !self.traits.contains(lost) => Some((
                format!("names the trait `{}`, which the monster lacks", written(lost)),
                has("trait", self.traits.iter().map(written).collect()),
            )),
            (_, Some(lost)) if self.ability_of(cutting).is_none() => Some((
                format!("names the ability \"{}\", which the monster lacks", &**lost),
                has("power", self.abilities.iter().map(|ability| format!("\"{}\"", &*ability.name)).collect()),
            )),
            _ => None,
        }
    }
}

impl Definitions {
    pub(super) fn revise(
        &mut self,
        id: &Id,
        revision: &Revision,
        file: &SourceFile,
        locator: &mut Locator,
        faults: &mut Diagnostics,
    ) {
        let Some(monster) = self.monsters.get_mut(id) else {
            return faults.push(locator.unknown(file, &[id], "monster", self.monsters.keys().map(|id| &**id)));
        };
        monster.revise(revision);
        self.origins.insert(id.clone(), file.clone());
    }

    /// `files` are those that gave each word.
    pub(in crate::content) fn check_words(
        &self,
        files: &BTreeMap<Id, SourceFile>,
        locator: &mut Locator,
        faults: &mut Diagnostics,
    ) {
        let known = || self.words.keys().map(|id| &**id);
        for (id, word) in &self.words {
            let is_gain = |purpose| {
                use Purpose::*;
                matches!(purpose, Healing(_) | Summons(_) | Upgrade | Mapping | Recharging)
            };
            let names_another = !Mention::ids_in(word.effects()).is_empty()
                || word.traits().iter().chain(&word.extra).any(|each| !Mention::Trait(each).ids().is_empty());
            let at = locator.find(&files[id], &[id]);
            if word.kind() >= WordKind::Verb && word.effects().is_empty() && word.traits().is_empty() {
                let fault = at.error("idle-word", format!("`{id}` stands for nothing: its list is empty"));
                faults.push(fault.help("write as in `verb([fire(3)])` or `quality([flies])`"));
            } else if names_another || word.effects().iter().any(|effect| is_gain(effect.facts().purpose)) {
                let fault = at.error("bad-word", format!("`{id}` could be used to gain without end"));
                faults.push(fault.help("a word cannot heal, summon, teach, map or recharge"));
            } else if word.traits().iter().any(Trait::heals) {
                let fault =
                    at.advice("bad-word", format!("`{id}` would heal, so the player cannot write it on themselves"));
                faults.push(fault.help("a word cannot heal the player; it can still be written on others"));
            }
        }
        for (id, monster) in &self.monsters {
            let file = &self.origins[id];
            if let Some(extra) = monster.words.get(limits::MONSTER_WORDS) {
                let fault =
                    locator.find(file, &[id, &extra.word]).error("too-large", "a monster has at most four words");
                faults.push(fault.help("remove one"));
            }
            for cutting in monster.words.iter().take(limits::MONSTER_WORDS) {
                let word = &cutting.word;
                if !self.words.contains_key(word) {
                    faults.push(locator.unknown(file, &[id, word], "word", known()));
                } else if let Some((cause, mend)) = monster.idleness(cutting) {
                    let cause = format!("`{word}` stands for nothing in `{id}`: it {cause}");
                    faults.push(locator.find(file, &[id, word]).error("idle-word", cause).help(mend));
                }
            }
        }
        for (id, class) in &self.classes {
            let file = &self.origins[id];
            if class.page.len() > limits::LINES {
                let cause = format!("a page has at most {} lines", limits::LINES);
                faults.push(locator.find(file, &[id]).error("too-large", cause).help("remove some"));
            }
            for word in class.page.iter().flatten().filter(|word| !self.words.contains_key(*word)) {
                faults.push(locator.unknown(file, &[id, word], "word", known()));
            }
        }
    }

    /// By its id, or as its name is written. The error is a likely mend.
    pub fn word_called(&self, written: &str) -> Result<Id, String> {
        let found =
            self.words.get_key_value(&*written.to_lowercase().replace([' ', '-'], "_")).map(|(id, _)| id.clone());
        found.ok_or_else(|| did_you_mean(written, self.words.keys().map(|id| &**id)))
    }

    /// Up to a percentage of the words, but never a monster's last.
    pub fn words_left_out(&self, seed: u64, percent: i32) -> BTreeSet<Id> {
        let mut ids: Vec<_> = self.words.keys().filter(|_| percent > 0).collect();
        ids.sort_by_cached_key(|id| hash_bytes(&[b"word", &seed.to_le_bytes(), id.as_bytes()]));
        let mut left_out = BTreeSet::new();
        for id in ids {
            let would_empty = |monster: &MonsterKind| {
                monster.words.iter().any(|other| other.word == *id)
                    && monster.words.iter().all(|other| other.word == *id || left_out.contains(&other.word))
            };
            if left_out.len() < self.words.len() * percent as usize / 100 && !self.monsters.values().any(would_empty) {
                left_out.insert(id.clone());
            }
        }
        left_out
    }
}
