//! Which perks could do anything for the player as they are.

use super::{Craft, Player, Sentence};
use crate::{
    content::{Id, Knack, Trait, Trigger, WordKind, limits},
    rules::world::{Dungeon, Status},
};

impl Player {
    pub fn offers<'a>(&self, dungeon: &'a Dungeon, status: Status) -> Vec<&'a Id> {
        self.growth.offers(&dungeon.pack, dungeon.seed, status, |each| self.is_helped_by(each, dungeon))
    }

    fn is_helped_by(&self, new: &Trait, dungeon: &Dungeon) -> bool {
        let pack = &dungeon.pack;
        let is_wand = |id: &Id| pack.definitions.items[id].charges > 0 && !pack.definitions.items[id].reloads;
        match new {
            Trait::Charges(_) => self.inventory.iter().any(|(_, held)| is_wand(&held.id)),
            Trait::Knack(knack) => self.has_use_for(knack, dungeon),
            _ => new.adds_up() || !self.powers.traits.contains(new),
        }
    }

    fn has_use_for(&self, knack: &Knack, dungeon: &Dungeon) -> bool {
        let (page, craft, definitions) = (&self.page, Craft(&self.powers.traits), dungeon.definitions());
        let has = |kind: WordKind| page.words().any(|id| definitions.words[id].kind() == kind);
        let sentences = || Sentence::all(&page.lines, craft, dungeon).into_iter().filter(Sentence::has_verb);
        match *knack {
            Knack::Lines(_) => page.lines.len() < limits::LINES,
            Knack::Ink(_) | Knack::Range(_) | Knack::OnCut(_) => true,
            Knack::Lasting(_) => has(WordKind::Quality),
            Knack::Wider(_) => has(WordKind::Shape),
            Knack::Stronger(kind, _) => has(kind),
            Knack::Terse(_) => page.lines.iter().any(|line| line.words.len() <= 1),
            Knack::Stride(_) => sentences().any(|line| line.answers(Trigger::Step, craft)),
            Knack::Rested(_) => sentences().any(|line| !line.boons.is_empty()),
            _ if craft.has(knack.clone()) => false,
            Knack::CountsAs(_, taken) => sentences().any(|line| line.trigger == taken),
            Knack::QuickWriting => has(WordKind::Quality),
            Knack::SecondVerbs => page.lines.len() > 1,
            Knack::Refrain | Knack::CutsBoth | Knack::QuickCuts | Knack::KeepsWords => true,
        }
    }
}
