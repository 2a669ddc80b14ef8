//! What a page is worth, in rough damage a turn. It goes by what words mean, so it holds for any pack.

use crate::{
    content::{Condition, Effect, Element, Grammar, Knack, Manner, Need, Proviso, Purpose, Spread, Trigger, total},
    rules::{Knowledge, Line, Sentence},
};

/// A page's lines, and what they and the player's gear set up for each other.
pub(super) struct Draft {
    sentences: Vec<Sentence>,
    grammar: Grammar,
    shoots: bool,
    summons: bool,
    sorcery: i32,
    /// How often in a turn of fighting the player cuts or writes.
    cuts: f32,
    /// Damage past this is mostly wasted on one foe.
    plenty: f32,
}

impl Draft {
    /// Whether the player has something that shoots, and something that summons.
    pub fn kit(known: &Knowledge) -> (bool, bool) {
        let summons = |effect: &Effect| matches!(effect.facts().purpose, Purpose::Summons(_));
        let items = known.player.inventory.iter().map(|(_, held)| (held, &known.definitions().items[&held.id]));
        items.fold((false, false), |(shoots, calls), (held, item)| {
            (shoots || (held.worn && item.reloads), calls || (item.charges > 0 && item.effects().any(summons)))
        })
    }

    pub fn of(lines: &[Line], known: &Knowledge) -> Self {
        Self::with_kit(lines, Self::kit(known), known)
    }

    pub fn with_kit(lines: &[Line], (shoots, summons): (bool, bool), known: &Knowledge) -> Self {
        Self {
            sentences: Sentence::all(lines, known.craft(), &known.dungeon),
            grammar: known.dungeon.pack.rules.grammar,
            shoots,
            summons,
            sorcery: total!(known.player.powers.traits, Sorcery),
            cuts: f32::from(known.craft().ink_a_floor())
                * if known.craft().has(Knack::QuickCuts) { 0.035 } else { 0.025 },
            plenty: 10.0 + 2.5 * known.dungeon.depth().min(12) as f32,
        }
    }

    /// Whether a line gains by where everyone will stand, or by what they will do.
    pub fn needs_planning(&self) -> bool {
        self.sentences.iter().any(|line| {
            line.has_verb()
                && (line.trigger != Trigger::Strike
                    || line.spread.is_some()
                    || line.moves()
                    || line.proviso.is_some_and(|proviso| !matches!(proviso, Proviso::Is(_) | Proviso::Wounded(_))))
        })
    }

    /// How often the lines that need no other line do such a thing.
    fn supply(&self, is_wanted: impl Fn(&Sentence) -> bool) -> f32 {
        let is_free = |line: &Sentence| {
            !matches!(line.proviso, Some(Proviso::Is(_)))
                && !matches!(line.trigger, Trigger::Collision | Trigger::Moved | Trigger::Suffer | Trigger::LineAbove)
        };
        let free = (0..self.sentences.len())
            .filter(|&line| is_free(&self.sentences[line]) && is_wanted(&self.sentences[line]));
        free.map(|line| self.occasions(line) * self.sentences[line].proviso.map_or(1.0, |_| 0.5)).sum::<f32>().min(1.0)
    }

    fn leaves(&self, condition: Condition) -> f32 {
        self.supply(|line| line.verbs.iter().any(|effect| effect.facts().leaves == Some(condition)))
    }

    fn occasions(&self, line: usize) -> f32 {
        let shoves = || self.supply(|line| line.verbs.iter().any(|effect| effect.facts().shoves));
        match self.sentences[line].trigger {
            _ if self.sentences[line].is_muted || !self.sentences[line].has_verb() => 0.0,
            Trigger::Strike => 1.0,
            Trigger::Struck => {
                if self.shoots {
                    0.3
                } else {
                    0.5
                }
            }
            Trigger::Step | Trigger::Wait => {
                if self.shoots {
                    0.5
                } else {
                    0.35
                }
            }
            Trigger::Collision => 0.02 + 0.28 * shoves(),
            Trigger::Moved => 0.02 + 0.6 * self.supply(Sentence::moves),
            Trigger::Kill | Trigger::WindUp => 0.22,
            Trigger::Dodge => 0.18,
            Trigger::Cut => self.cuts,
            Trigger::LineAbove => line.checked_sub(1).map_or(0.0, |above| 0.9 * self.rate(above)),
            Trigger::Throw => 0.05,
            Trigger::Brawl => {
                if self.summons {
                    0.35
                } else {
                    0.06
                }
            }
            Trigger::Approach => {
                if self.shoots {
                    0.25
                } else {
                    0.4
                }
            }
            Trigger::Suffer => {
                0.05 + 0.7 * self.leaves(Condition::Burning).max(self.leaves(Condition::Poisoned)).sqrt()
            }
        }
    }

    /// Whether a line above fires on the same occasion, and makes its IF true.
    fn is_set_up(&self, line: usize) -> bool {
        let sentence = &self.sentences[line];
        let is_sure =
            |other: &Sentence| other.proviso.is_none() && !other.is_muted && other.manner != Some(Manner::Buried);
        let comes_first = |(place, other): (usize, &Sentence)| match sentence.trigger {
            Trigger::LineAbove => place + 1 == line,
            Trigger::Moved | Trigger::Collision => other.moves(),
            trigger => place < line && trigger == other.trigger,
        };
        self.sentences.iter().enumerate().any(|(place, other)| {
            place != line && comes_first((place, other)) && is_sure(other) && other.sets_up(sentence)
        })
    }

    /// How often in a turn of fighting a line fires.
    pub fn rate(&self, line: usize) -> f32 {
        let Sentence { trigger, proviso, manner, .. } = self.sentences[line];
        let is_close =
            matches!(trigger, Trigger::Struck | Trigger::Approach) || (trigger == Trigger::Strike && !self.shoots);
        let holds = |proviso| match proviso {
            Proviso::Is(condition) if self.is_set_up(line) => {
                if condition.hinders() {
                    0.65
                } else {
                    0.85
                }
            }
            Proviso::Is(condition) => 0.05 + 0.55 * self.leaves(condition),
            Proviso::Far(_) if self.is_set_up(line) => 0.4,
            Proviso::Far(_) if is_close => 0.03,
            Proviso::Alone(_) | Proviso::Far(_) => 0.5,
            Proviso::Crowded(_) | Proviso::Wounded(_) => 0.38,
            Proviso::Cornered => {
                if self.is_set_up(line) {
                    0.4
                } else {
                    0.3
                }
            }
            Proviso::Desperate(_) => 0.25,
            Proviso::Written => 0.2 + self.cuts,
            Proviso::WoundUp if trigger == Trigger::WindUp => 1.0,
            Proviso::WoundUp if matches!(trigger, Trigger::Dodge | Trigger::Approach | Trigger::Moved) => 0.0,
            Proviso::WoundUp => 0.2,
        };
        let share = proviso
            .map_or(1.0, |proviso| if manner == Some(Manner::Not) { 1.0 - holds(proviso) } else { holds(proviso) });
        self.occasions(line)
            * share
            * match manner {
                Some(Manner::Again(_)) if trigger != Trigger::Step && trigger != Trigger::Wait => 1.2,
                Some(Manner::Buried) if trigger == Trigger::Step => 0.6,
                Some(Manner::Buried) => {
                    0.1 + 0.3 * self.supply(|line| line.verbs.iter().any(|effect| effect.drives_off()))
                }
                Some(Manner::Inked) => 0.0,
                _ => 1.0,
            }
    }

    fn victims(&self, line: usize) -> f32 {
        let sentence = &self.sentences[line];
        let more = match sentence.spread {
            None | Some(Spread::Echo(_)) => 0.0,
            Some(Spread::Every) if sentence.proviso.is_none() => 0.0,
            Some(Spread::Chain(_) | Spread::Bolt(_)) => 0.6,
            Some(Spread::Around(_) | Spread::Cone(_) | Spread::Kin | Spread::Every) => 0.4,
            Some(Spread::Cross(_) | Spread::Beam(_)) => 0.25,
        };
        let is_behind = sentence.trigger == Trigger::Step && sentence.manner != Some(Manner::Buried);
        (if is_behind { 1.3 * more } else { 1.0 + more })
            + if sentence.manner == Some(Manner::Shared) && self.summons { 0.3 } else { 0.0 }
    }

    /// As it usually fires, in percent.
    fn strength(&self, line: usize) -> f32 {
        let (sentence, gain) = (&self.sentences[line], |percent: i32, share: f32| 1.0 + share * percent as f32 / 100.0);
        let set_off = match sentence.trigger {
            Trigger::LineAbove | Trigger::Moved | Trigger::Collision => 0.9,
            Trigger::Kill => 0.5,
            _ => 0.0,
        };
        let stored = if let Some(Manner::Stored(most)) = sentence.manner {
            (1.8 / self.rate(line).max(0.05) - 1.0).min(most as f32)
        } else {
            0.0
        };
        sentence.strength(&[]) as f32
            * gain(self.grammar.set_up, f32::from(u8::from(self.is_set_up(line))))
            * gain(self.grammar.set_off, set_off)
            * gain(self.grammar.each_foe, (self.victims(line) - 1.0).max(0.0))
            * (1.0 + stored)
    }

    fn damage(&self, effect: &Effect, strength: f32) -> f32 {
        let (facts, wet) = (effect.facts(), self.leaves(Condition::Wet));
        let (Purpose::Damage(amount) | Purpose::Blow(amount)) = facts.purpose else { return 0.0 };
        ((amount as f32 * strength / 100.0).max(1.0) + self.sorcery as f32)
            * match facts.element {
                Some(Element::Lightning) => 0.95 + 0.9 * wet,
                Some(Element::Fire) => 0.9 - 0.5 * wet,
                _ => 1.0,
            }
    }

    fn hit(&self, line: usize) -> f32 {
        let strength = self.strength(line);
        let damage: f32 = self.sentences[line].verbs.iter().map(|effect| self.damage(effect, strength)).sum();
        damage.min(self.plenty) + 0.3 * (damage - self.plenty).max(0.0)
    }

    /// It counts only for the first line that has it.
    fn trickery(&self, line: usize, effect: &Effect) -> f32 {
        let facts = effect.facts();
        let does_the_same = |other: &Effect| match facts.leaves {
            Some(condition) => {
                other.facts().leaves.is_some_and(|other| other == condition || (other.hinders() && condition.hinders()))
            }
            None => other.facts().shoves && facts.shoves,
        };
        let is_second = self.sentences[..line].iter().any(|above| above.verbs.iter().any(does_the_same));
        (if is_second { 0.3 } else { 1.0 })
            * match facts.leaves {
                Some(Condition::Burning) => 1.4 - 1.2 * self.leaves(Condition::Wet),
                Some(Condition::Wet) => 0.2,
                Some(Condition::Poisoned) => 1.5,
                Some(condition) if condition.hinders() => 0.1 * self.plenty,
                _ if let (true, Purpose::Trick(cells)) = (facts.shoves, facts.purpose) => 0.45 * cells as f32,
                _ if facts.need == Need::Way => 0.6,
                _ if matches!(facts.purpose, Purpose::Trick(_)) => 0.6,
                _ => 0.0,
            }
    }

    pub fn worth(&self, line: usize) -> f32 {
        let (sentence, rate, victims) = (&self.sentences[line], self.rate(line), self.victims(line));
        let echoes = if let Some(Spread::Echo(turns)) = sentence.spread { 1.0 + 0.55 * turns as f32 } else { 1.0 };
        let trick = |effect: &Effect| {
            let reach = if effect.facts().need == Need::Cell { victims.max(1.0) } else { victims };
            self.trickery(line, effect) * if sentence.manner == Some(Manner::Catching) { reach + 0.6 } else { reach }
        };
        // Health is worth several times its figure in damage.
        let price = match sentence.manner {
            Some(Manner::Bloody(health)) => 5.0 * health as f32,
            Some(Manner::Wild) => sentence
                .verbs
                .iter()
                .map(|effect| 4.0 * (self.damage(effect, 100.0) + self.trickery(line, effect)))
                .sum(),
            _ => 0.0,
        };
        rate * (victims * echoes * self.hit(line) + sentence.verbs.iter().map(trick).sum::<f32>() - price)
            + 14.0 * rate.min(0.15) * sentence.boons.len().min(1) as f32
    }

    /// What the lines add to a blow.
    pub fn damage_a_blow(&self) -> f32 {
        let follows_a_blow = |line: &usize| {
            matches!(
                self.sentences[*line].trigger,
                Trigger::Strike | Trigger::LineAbove | Trigger::Moved | Trigger::Suffer
            )
        };
        (0..self.sentences.len()).filter(follows_a_blow).map(|line| self.rate(line) * self.hit(line)).sum()
    }

    pub fn has_verb(&self, line: usize) -> bool {
        self.sentences[line].has_verb()
    }
}
