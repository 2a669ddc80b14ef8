//! What a line comes to. The rules fire this, the page shows it, and the bots weigh it.

use super::{Craft, Line};
use crate::content::{Definitions, Effect, Knack, Meaning, Proviso, Spread, Trigger, knack_total};

/// What each honing adds to a line's strength.
pub(crate) const HONING_PERCENT: i32 = 50;
const MOST_STRENGTH: i32 = 10_000;

#[derive(Clone, Debug, Default)]
pub(crate) struct Sentence {
    pub trigger: Trigger,
    pub proviso: Option<Proviso>,
    pub spread: Option<Spread>,
    /// With the line's strength worked in.
    pub on_foes: Vec<Effect>,
    pub on_player: Vec<Effect>,
}

impl Sentence {
    pub fn of(line: &Line, craft: Craft, definitions: &Definitions) -> Self {
        let defined = Vec::from_iter(line.words.iter().map(|id| &definitions.words[id]));
        let words = || defined.iter();
        let bonus = |knack: &Knack| match *knack {
            Knack::Stronger(kind, percent) if words().any(|word| word.kind() == kind) => percent,
            Knack::Terse(percent) if line.words.len() == 1 => percent,
            _ => 0,
        };
        let bonus = craft.knacks().map(bonus).fold(HONING_PERCENT * i32::from(line.honed), i32::saturating_add);
        let times = |strength: i32, percent: i32| (strength * percent / 100).min(MOST_STRENGTH);
        let strength = words().map(|word| word.strength()).fold(100 + bonus.min(MOST_STRENGTH), times);
        let mut sentence = Self::default();
        for word in words() {
            let scaled = word.effects().iter().map(|effect| effect.scaled(strength));
            match word.means {
                Meaning::When(trigger) => sentence.trigger = trigger,
                Meaning::If(proviso) => sentence.proviso = Some(proviso),
                Meaning::Shape(spread) => sentence.spread = Some(spread.widened(knack_total!(craft.0, Wider))),
                Meaning::Verb(_) => sentence.on_foes.extend(scaled),
                Meaning::Boon(_) => sentence.on_player.extend(scaled),
                Meaning::Quality(_) => {}
            }
        }
        sentence
    }

    pub fn has_verb(&self) -> bool {
        !self.on_foes.is_empty() || !self.on_player.is_empty()
    }

    pub fn answers(&self, trigger: Trigger, craft: Craft) -> bool {
        self.trigger == trigger || craft.has(Knack::CountsAs(trigger, self.trigger))
    }
}
