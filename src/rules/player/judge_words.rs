//! Judges cutting, writing, honing and changes to the page.

use super::{Action, Judge};
use crate::{
    content::{Id, Knack, Side, Trait, WordKind, limits},
    grid::Point,
    rules::{command::*, hero::*, world::BodyRef},
};

impl Judge<'_, '_> {
    fn page(&self) -> Result<&Page, Refusal> {
        self.dungeon.pack.rules.words.then_some(self.player.page).ok_or(Refusal::NoWordsHere)
    }

    fn carried_word(&self, slot: usize) -> Result<&Id, Refusal> {
        self.page()?.carried.get(slot).ok_or(Refusal::NotCarried(slot))
    }

    pub(super) fn line(&self, line: usize) -> Result<&Line, Refusal> {
        let lines = &self.page()?.lines;
        lines.get(line).ok_or(Refusal::NoSuchLine(lines.len()))
    }

    fn bound_word(&self, line: usize, place: usize) -> Result<&Id, Refusal> {
        self.line(line)?.words.get(place).ok_or(Refusal::NotBound(place))
    }

    fn has_knack(&self, knack: Knack) -> bool {
        Craft(&self.player.body.powers.traits).has(knack)
    }

    /// Whom the player can put ink to.
    fn within_reach(&self, cell: Point) -> Result<BodyRef<'_>, Refusal> {
        let player = &self.player.body;
        let range = Craft(&player.powers.traits).range();
        match self.room.body_at(cell) {
            _ if self.page()?.ink == 0 => Err(Refusal::NoInk),
            _ if !self.room.map.sight.has(cell) => Err(Refusal::TargetUnseen),
            None => Err(Refusal::NobodyThere),
            Some(_) if cell.steps_to(player.at.0) > range => Err(Refusal::TooFar(range)),
            Some(body) => Ok(body),
        }
    }

    pub fn judge_cut(&self, word: usize, cell: Point) -> Result<Action, Refusal> {
        let body = self.within_reach(cell)?;
        let monster = self.census.monster(body.entity).ok_or(Refusal::TargetIsSelf)?;
        let cuttings = Vec::from_iter(self.dungeon.words_of(&body.kind.0, &monster.mind).cloned());
        match cuttings.len() {
            0 => Err(Refusal::Wordless(body.kind.0.clone())),
            words if word >= words => Err(Refusal::NoSuchWord(body.kind.0.clone(), word)),
            _ if self.page()?.carried.len() >= limits::CARRIED_WORDS => Err(Refusal::HandsFull),
            _ => Ok(Action::Cut { monster: body.entity, cuttings, word, is_free: self.has_knack(Knack::QuickCuts) }),
        }
    }

    pub fn judge_write(&self, slot: usize, cell: Point) -> Result<Action, Refusal> {
        let id = self.carried_word(slot)?;
        let word = &self.dungeon.definitions().words[id];
        let traits = word.written(self.dungeon.pack.rules.grammar);
        if traits.is_empty() {
            return Err(Refusal::NoQuality(id.clone()));
        }
        let body = self.within_reach(cell)?;
        // What is only lent can be written again, to make it last.
        let own = &body.powers.traits[..body.powers.traits.len() - body.powers.alterations.lent_traits.len()];
        match () {
            _ if body.is_player()
                && (word.kind() == WordKind::Verb
                    || traits.iter().all(|each| each.facts().is_for_monsters)
                    || traits.iter().any(Trait::heals)) =>
            {
                Err(Refusal::OnlyForMonsters(id.clone()))
            }
            // The limits on lines would not bind a friend's blows.
            _ if body.side() != Side::Enemy
                && word.effects().iter().any(|effect| effect.hinders() || effect.moves()) =>
            {
                Err(Refusal::OnlyForEnemies(id.clone()))
            }
            _ if traits.iter().all(|each| own.contains(each) && !each.adds_up()) => Err(Refusal::HasItAlready),
            _ => Ok(Action::Write { slot, target: body.entity, is_free: self.has_knack(Knack::QuickWriting) }),
        }
    }

    pub fn judge_bind(&self, slot: usize, line: usize) -> Result<Action, Refusal> {
        let id = self.carried_word(slot)?;
        match self.dungeon.definitions().words[id].kind() {
            WordKind::Quality => Err(Refusal::OnlyWritten(id.clone())),
            _ if self.line(line)?.words.contains(id) => Err(Refusal::BoundAlready(id.clone())),
            _ => Ok(Action::Bind { slot, line, is_free: !self.room.sees_an_enemy() }),
        }
    }

    pub fn judge_lift(&self, line: usize, place: usize) -> Result<Action, Refusal> {
        self.bound_word(line, place)?;
        let has_room = self.page()?.carried.len() < limits::CARRIED_WORDS;
        has_room.then(|| Action::Lift { line, place, is_free: !self.room.sees_an_enemy() }).ok_or(Refusal::HandsFull)
    }

    pub fn judge_shift(&self, line: usize, place: usize, to: usize) -> Result<Action, Refusal> {
        let id = self.bound_word(line, place)?;
        if self.line(to)?.words.contains(id) {
            return Err(Refusal::BoundAlready(id.clone()));
        }
        let craft = Craft(&self.player.body.powers.traits);
        match self.page()?.clone().shift((line, place), to, craft, self.dungeon.definitions()) {
            Some(displaced) if self.line(line)?.words.contains(&displaced) => Err(Refusal::BoundAlready(displaced)),
            _ => Ok(Action::Shift { line, place, to, is_free: !self.room.sees_an_enemy() }),
        }
    }

    pub fn judge_swap(&self, lines: [usize; 2]) -> Result<Action, Refusal> {
        lines.into_iter().try_for_each(|line| self.line(line).map(drop))?;
        (lines[0] != lines[1])
            .then(|| Action::SwapLines { lines, is_free: !self.room.sees_an_enemy() })
            .ok_or(Refusal::SameLine)
    }

    pub fn judge_erase(&self, slot: usize) -> Result<Action, Refusal> {
        self.carried_word(slot).map(|_| Action::Erase { slot })
    }

    pub fn judge_unbind(&self, line: usize, place: usize) -> Result<Action, Refusal> {
        self.bound_word(line, place).map(|_| Action::Unbind { line, place })
    }

    pub fn judge_hone(&self, slot: usize, honing: Honing) -> Result<Action, Refusal> {
        let (stone, items) = (&self.held(slot)?.id, &self.dungeon.definitions().items);
        let honed = match honing {
            _ if !items[stone].hones => return Err(Refusal::CannotHone(stone.clone())),
            Honing::Line(line) => self.line(line)?.honed,
            Honing::Gear(gear) => match self.held(gear)? {
                held if items[&held.id].worn.is_none() || gear == slot => return Err(Refusal::NoGear(held.id.clone())),
                held => held.honed,
            },
        };
        if honed == u8::MAX { Err(Refusal::FullyHoned) } else { Ok(Action::Hone { slot, honing }) }
    }
}
