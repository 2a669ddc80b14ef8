//! What a page is worth, in rough damage a turn. It goes by what words mean, so it holds for any pack.

use crate::{
    content::{Condition, Effect, Element, Knack, Need, Proviso, Purpose, Spread, Trigger, total},
    rules::{Knowledge, Line, Sentence},
};

/// A page's lines, and what they and the player's gear set up for each other.
pub(super) struct Draft {
    sentences: Vec<Sentence>,
    shoots: bool,
    sorcery: i32,
    /// How often in a turn of fighting the player cuts or writes.
    cuts: f32,
}

impl Draft {
    pub fn of(lines: &[Line], known: &Knowledge) -> Self {
        let definitions = known.definitions();
        Self {
            sentences: lines.iter().map(|line| Sentence::of(line, known.craft(), definitions)).collect(),
            shoots: known.player.inventory.iter().any(|(_, held)| held.worn && definitions.items[&held.id].reloads),
            sorcery: total!(known.player.powers.traits, Sorcery),
            cuts: f32::from(known.craft().ink_a_floor())
                * if known.craft().has(Knack::QuickCuts) { 0.035 } else { 0.025 },
        }
    }

    /// Whether a line that needs no setting up has such an effect.
    fn sets_up(&self, is_wanted: impl Fn(&Effect) -> bool) -> bool {
        let is_free =
            |line: &&Sentence| !matches!(line.proviso, Some(Proviso::Is(_))) && line.trigger != Trigger::Collision;
        self.sentences.iter().filter(is_free).flat_map(|line| &line.on_foes).any(is_wanted)
    }

    fn leaves(&self, condition: Condition) -> bool {
        self.sets_up(|effect| effect.facts().leaves == Some(condition))
    }

    /// How often in a turn of fighting a line fires.
    pub fn rate(&self, line: usize) -> f32 {
        let Sentence { trigger, proviso, .. } = self.sentences[line];
        let occasions = match trigger {
            Trigger::Strike => 1.0,
            Trigger::Struck => {
                if self.shoots {
                    0.3
                } else {
                    0.6
                }
            }
            Trigger::Step | Trigger::Wait => 0.45,
            Trigger::Collision if self.sets_up(|effect| effect.facts().shoves) => 0.3,
            Trigger::Collision => 0.02,
            Trigger::Kill | Trigger::WindUp => 0.22,
            Trigger::Dodge => 0.18,
            Trigger::Cut => self.cuts,
        };
        let is_close = trigger == Trigger::Struck || (trigger == Trigger::Strike && !self.shoots);
        occasions
            * proviso.map_or(1.0, |proviso| match proviso {
                Proviso::Is(condition) if self.leaves(condition) => 0.8,
                Proviso::Is(_) => 0.05,
                Proviso::Far(_) if is_close => 0.05,
                Proviso::Alone(_) | Proviso::Far(_) => 0.55,
                Proviso::Crowded(_) | Proviso::Wounded(_) => 0.4,
                Proviso::WoundUp if trigger == Trigger::WindUp => 1.0,
                Proviso::WoundUp => 0.2,
            })
    }

    fn damage(&self, effect: &Effect) -> f32 {
        let facts = effect.facts();
        let (Purpose::Damage(amount) | Purpose::Blow(amount)) = facts.purpose else { return 0.0 };
        (amount + self.sorcery) as f32
            * match facts.element {
                Some(Element::Lightning) if self.leaves(Condition::Wet) => 1.9,
                Some(Element::Fire) if self.leaves(Condition::Wet) => 0.4,
                _ => 1.0,
            }
    }

    fn trickery(&self, effect: &Effect) -> f32 {
        let facts = effect.facts();
        match facts.leaves {
            Some(Condition::Burning) if !self.leaves(Condition::Wet) => 1.2,
            Some(Condition::Burning | Condition::Wet) => 0.2,
            Some(Condition::Poisoned) => 1.5,
            Some(condition) if condition.hinders() => {
                if matches!(facts.purpose, Purpose::Trick(_)) {
                    2.4
                } else {
                    0.6
                }
            }
            _ if let (true, Purpose::Trick(cells)) = (facts.shoves, facts.purpose) => 0.45 * cells as f32,
            _ if facts.need == Need::Way => 1.2,
            _ if matches!(facts.purpose, Purpose::Trick(_)) => 0.8,
            _ => 0.0,
        }
    }

    pub fn worth(&self, line: usize) -> f32 {
        let (sentence, rate) = (&self.sentences[line], self.rate(line));
        let victims = match sentence.spread {
            None => 1.0,
            Some(Spread::Echo(turns)) => 1.0 + 0.55 * turns as f32,
            Some(Spread::Chain(_)) => 1.8,
            Some(Spread::Bolt(_)) => 1.6,
            Some(Spread::Around(_) | Spread::Cone(_) | Spread::Cross(_) | Spread::Beam(_)) => 1.5,
        };
        let force = |effect: &Effect| {
            let victims = match sentence.spread {
                _ if sentence.trigger != Trigger::Step => victims,
                None | Some(Spread::Echo(_)) => f32::from(u8::from(effect.facts().need == Need::Cell)),
                Some(_) => victims - 0.8,
            };
            // A trick gains nothing by coming again.
            let fresh = if let Some(Spread::Echo(_)) = sentence.spread { victims.min(1.0) } else { victims };
            victims * self.damage(effect) + fresh * self.trickery(effect)
        };
        rate * sentence.on_foes.iter().map(force).sum::<f32>()
            + 14.0 * rate.min(0.15) * sentence.on_player.len().min(1) as f32
    }

    /// What the lines add to a blow.
    pub fn damage_a_blow(&self) -> f32 {
        let on_strike = self.sentences.iter().enumerate().filter(|(_, line)| line.trigger == Trigger::Strike);
        on_strike
            .map(|(index, line)| self.rate(index) * line.on_foes.iter().map(|effect| self.damage(effect)).sum::<f32>())
            .sum()
    }

    pub fn has_verb(&self, line: usize) -> bool {
        self.sentences[line].has_verb()
    }
}
