//! A pack's own words. Each goes by a key that is made from the words themselves, so a translation holds in every pack
//! and save that has them, and lapses when they are changed.

use std::collections::BTreeMap;

use super::Wording;
use crate::{
    content::{Cadence, Deed, Definitions, Effect, Mention, PLAIN_VICTORY, Pack, Trait, Word, hash_bytes},
    rules::READ_OUT,
};

/// How many of its first words a key has.
const KEY_WORDS: usize = 4;

/// The same spelling may be a noun in one place and a verb in another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TextKind {
    /// Of a monster, an item, a class or a pack's own terrain.
    Name,
    /// One that is cut and bound.
    Word,
    /// The name of an ability.
    Verb,
    Prose,
}

impl TextKind {
    pub(super) const ALL: [Self; 4] = [Self::Name, Self::Word, Self::Verb, Self::Prose];

    pub(super) fn prefix(self) -> &'static str {
        ["n_", "w_", "v_", "t_"][self as usize]
    }

    /// As in `n_ink-blot`. A text that this would not spell out has its hash at the end.
    pub(super) fn key_of(self, text: &str) -> String {
        let words = Vec::from_iter(text.split_whitespace());
        let slug = |word: &&str| String::from_iter(word.chars().filter(char::is_ascii_alphanumeric)).to_lowercase();
        let slugs = Vec::from_iter(words.iter().take(KEY_WORDS).map(slug).filter(|slug| !slug.is_empty()));
        let (key, whole) = (slugs.join("-"), words.join(" "));
        match slugs.join(" ").eq_ignore_ascii_case(&whole) {
            true => format!("{}{key}", self.prefix()),
            false => format!("{}{key}-{:06x}", self.prefix(), hash_bytes(&[whole.as_bytes()]) >> 40),
        }
    }
}

/// Of a monster, an item or a pack's own terrain.
pub(crate) fn noun(id: &str, definitions: &Definitions) -> Wording {
    let stated = definitions.monsters.get(id).map(|monster| *monster.article);
    let stated = stated.or_else(|| definitions.items.get(id).map(|item| *item.article));
    let stated = stated.or_else(|| definitions.terrain.get(id).map(|own| *own.article)).flatten();
    Wording::Authored(TextKind::Name, definitions.name(id).into(), stated)
}

/// The same, as it stands alone.
pub(crate) fn name_of(id: &str, definitions: &Definitions) -> String {
    noun(id, definitions).text()
}

/// For a class, or a name that a record has kept.
pub(crate) fn proper_noun(name: &str) -> Wording {
    Wording::Authored(TextKind::Name, name.into(), None)
}

pub(crate) fn word_title(word: &Word) -> String {
    Wording::Authored(TextKind::Word, word.name.to_string(), None).text()
}

pub(crate) fn word_name(id: &str, definitions: &Definitions) -> String {
    word_title(&definitions.words[id])
}

pub(crate) fn ability_name(name: &str) -> Wording {
    let Some(line) = name.strip_prefix(READ_OUT.0) else { return Wording::Authored(TextKind::Verb, name.into(), None) };
    let word = |name: &str| Wording::Authored(TextKind::Word, name.into(), None).text();
    m!("ability-read-out", words = Vec::from_iter(line.trim_end_matches(READ_OUT.1).split(' ').map(word)).join(" "))
}

/// Any other text of a pack.
pub(crate) fn told(text: &str) -> String {
    Wording::Authored(TextKind::Prose, text.into(), None).text()
}

/// All that there is to translate, by key: each text, and what it is.
#[derive(Default)]
pub(super) struct PackTexts(pub BTreeMap<String, (usize, String, String)>);

impl PackTexts {
    fn add(&mut self, kind: TextKind, text: &str, what: &str) {
        if text.contains(char::is_alphabetic) {
            let place = self.0.len();
            self.0.entry(kind.key_of(text)).or_insert_with(|| (place, text.into(), what.into()));
        }
    }

    fn prose(&mut self, text: &str, what: &str) {
        self.add(TextKind::Prose, text, what);
    }

    fn lent_by<'a>(&mut self, effects: impl Iterator<Item = &'a Effect>, traits: &'a [Trait]) {
        for effect in effects.chain(traits.iter().flat_map(|each| each.facts().effects)) {
            if let Some(Mention::Ability(lent)) = effect.facts().mentions {
                self.add(TextKind::Verb, &lent.name, "an ability that is lent");
            }
        }
    }

    pub fn add_pack(&mut self, pack: &Pack) {
        self.add_definitions(&pack.definitions);
        let goal = pack.goal.as_ref().map_or("", |goal| &goal.name);
        self.prose(&pack.whole_name, "the pack's name");
        self.prose(&pack.description, "what the pack is about");
        self.prose(goal, "what is taken to win");
        [&pack.victory, PLAIN_VICTORY].into_iter().for_each(|words| self.prose(words, "what a winner is told"));
        for badge in pack.badges.values() {
            self.prose(&badge.name, "a badge");
            self.prose(&badge.description, "how that badge is earned");
        }
        for floor in &pack.floors {
            self.prose(&floor.name, "a floor");
            self.prose(&floor.region, "a region");
            self.prose(&floor.story, "told on arriving");
            self.prose(&floor.holds, "what the stairs above say of it; up to a colon it is a short heading");
            self.prose(&floor.hint, "a hint");
            floor.level().iter().flat_map(|level| &level.rooms).for_each(|room| self.prose(&room.name, "a room"));
            floor.templates().iter().flat_map(|room| room.signs.values()).for_each(|sign| self.prose(sign, "a sign"));
            for reaction in floor.reactions.iter() {
                if let Cadence::Answer(words) = &reaction.cadence {
                    self.prose(words, "an answer of the player's");
                }
                for deed in &reaction.deeds {
                    match deed {
                        Deed::Say(said) => self.prose(&said.1, "said aloud, or told"),
                        Deed::Ask(asked) => self.prose(&asked.1, "a question for the player"),
                        Deed::Goal(goal) => self.prose(goal, "a goal; keep a mark in braces as it is"),
                        Deed::End(ending) => self.prose(&ending.words, "an ending"),
                        _ => {}
                    }
                }
            }
        }
    }

    fn add_definitions(&mut self, definitions: &Definitions) {
        definitions.words.values().for_each(|word| self.add(TextKind::Word, &word.name, "a word to cut and bind"));
        for class in definitions.classes.values() {
            self.add(TextKind::Name, &class.name, "a class");
            self.prose(&class.description, "about it");
            self.lent_by([].into_iter(), &class.traits);
        }
        for perk in definitions.perks.values() {
            self.prose(&perk.name, "a perk");
            self.lent_by([].into_iter(), &perk.traits);
        }
        for monster in definitions.monsters.values() {
            self.add(TextKind::Name, &monster.name, "a creature");
            self.prose(&monster.description, "about it");
            monster.abilities.iter().for_each(|ability| self.add(TextKind::Verb, &ability.name, "its ability"));
            self.lent_by(monster.abilities.iter().flat_map(|ability| &ability.effects), &monster.traits);
            monster.says.iter().for_each(|saying| self.prose(saying, "it says"));
            for cutting in &monster.words {
                let word = definitions.words.get(&cutting.word).map_or("", |word| &word.name);
                self.prose(&cutting.reads, &format!("follows its name, and should hold the word “{word}”"));
            }
        }
        for item in definitions.items.values() {
            self.add(TextKind::Name, &item.name, "an item");
            self.prose(&item.description, "about it");
            self.lent_by(item.effects(), &item.traits);
            if let Some(page) = &item.page {
                self.prose(&page.title, "the title of a loose page");
                self.prose(&page.text, "its text");
            }
        }
        for own in definitions.terrain.values() {
            self.add(TextKind::Name, &own.name, "a kind of ground");
            self.prose(&own.description, "about it");
            self.lent_by(own.on_enter.iter(), &[]);
        }
    }
}
