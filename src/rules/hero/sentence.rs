//! What a line comes to. The rules fire this, the page shows it, and the bots weigh it.

use super::{Craft, Line};
use crate::{
    content::{Effect, Id, Knack, Manner, Meaning, Proviso, Spread, Trigger, WordKind, knack_total},
    rules::world::{Dungeon, Factor},
};

/// What each honing adds to a line's strength.
pub(crate) const HONING_PERCENT: i32 = 50;
const MOST_STRENGTH: i32 = 10_000;

#[derive(Clone, Debug, Default)]
pub(crate) struct Sentence {
    pub trigger: Trigger,
    pub proviso: Option<Proviso>,
    pub manner: Option<Manner>,
    pub spread: Option<Spread>,
    pub is_muted: bool,
    /// It is verbs alone, on a floor too deep for those. It has lost all that hurts or hinders.
    pub is_faded: bool,
    /// Each in percent.
    pub factors: Vec<(Factor, i32)>,
    /// As the words define them.
    pub verbs: Vec<Effect>,
    pub boons: Vec<Effect>,
}

impl Sentence {
    pub fn all(lines: &[Line], craft: Craft, dungeon: &Dungeon) -> Vec<Self> {
        (0..lines.len()).map(|index| Self::of(lines, index, craft, dungeon)).collect()
    }

    pub fn of(lines: &[Line], index: usize, craft: Craft, dungeon: &Dungeon) -> Self {
        let (line, grammar) = (&lines[index], dungeon.pack.rules.grammar);
        let words = || line.words.iter().map(|id| (id, &dungeon.definitions().words[id]));
        let bonus = |knack: &Knack| match *knack {
            Knack::Stronger(kind, percent) if words().any(|(_, word)| word.kind() == kind) => percent,
            Knack::Terse(percent) if line.words.len() == 1 => percent,
            _ => 0,
        };
        let bonus = craft.knacks().map(bonus).fold(HONING_PERCENT * i32::from(line.honed), i32::saturating_add);
        let mut sentence = Self { is_muted: line.is_muted, ..Self::default() };
        sentence.multiply(Factor::Craft, 100 + bonus.min(MOST_STRENGTH));
        let mut is_bare = !line.words.is_empty();
        for (id, word) in words() {
            is_bare &= word.kind() == WordKind::Verb;
            sentence.multiply(Factor::Word(id.clone()), word.strength());
            match word.means {
                Meaning::When(trigger) => sentence.trigger = trigger,
                Meaning::If(proviso) => sentence.proviso = Some(proviso),
                Meaning::How(manner) => sentence.manner = Some(manner),
                Meaning::Shape(spread) => sentence.spread = Some(spread.widened(knack_total!(craft.0, Wider))),
                Meaning::Verb(ref effects) => sentence.verbs.extend_from_slice(effects),
                Meaning::Boon(ref effects) => sentence.boons.extend_from_slice(effects),
                Meaning::Quality(_) => {}
            }
        }
        let above = |id: &Id| lines[..index].iter().filter(|line| !line.is_muted && line.words.contains(id)).count();
        for id in &line.words {
            let left = (0..above(id)).fold(100, |left, _| left * (100 - grammar.repeated) / 100);
            sentence.multiply(Factor::Repeated(id.clone()), left);
        }
        if is_bare && grammar.bare_floors.is_some_and(|last| dungeon.depth() > last) {
            sentence.is_faded = true;
            sentence.verbs.retain(|effect| !effect.fades());
        }
        sentence
    }

    fn multiply(&mut self, factor: Factor, percent: i32) {
        self.factors.extend((percent != 100).then_some((factor, percent)));
    }

    /// In percent, with what one firing adds.
    pub fn strength(&self, more: &[(Factor, i32)]) -> i32 {
        self.factors
            .iter()
            .chain(more)
            .fold(100, |strength, (_, percent)| (strength * percent / 100).min(MOST_STRENGTH))
    }

    pub fn on_foes(&self, strength: i32) -> Vec<Effect> {
        self.verbs.iter().map(|effect| effect.scaled(strength)).collect()
    }

    pub fn on_player(&self, strength: i32) -> Vec<Effect> {
        self.boons.iter().map(|effect| effect.scaled(strength)).collect()
    }

    pub fn has_verb(&self) -> bool {
        !self.verbs.is_empty() || !self.boons.is_empty()
    }

    pub fn answers(&self, trigger: Trigger, craft: Craft) -> bool {
        self.trigger == trigger || craft.has(Knack::CountsAs(trigger, self.trigger))
    }

    pub fn moves(&self) -> bool {
        self.verbs.iter().any(|effect| effect.moves())
    }

    /// Whether what it does to a foe can make another line's IF true.
    pub fn sets_up(&self, other: &Self) -> bool {
        let leaves = |wanted| self.verbs.iter().any(|effect| effect.facts().leaves == Some(wanted));
        match other.proviso.filter(|_| other.manner != Some(Manner::Not)) {
            Some(Proviso::Is(condition)) => leaves(condition),
            Some(Proviso::Far(_)) => self.verbs.iter().any(|effect| effect.drives_off()),
            Some(Proviso::Alone(_) | Proviso::Crowded(_) | Proviso::Cornered) => self.moves(),
            Some(Proviso::Wounded(_) | Proviso::WoundUp | Proviso::Desperate(_) | Proviso::Written) | None => false,
        }
    }
}
