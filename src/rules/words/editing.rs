//! Cutting, writing, binding and erasing.

use std::sync::Arc;

use bevy::ecs::prelude::*;

use super::{Craft, Page};
use crate::{
    content::{Cutting, Knack, Trigger},
    rules::{
        creature::Doer,
        room::Aim,
        world::{Event, Simulation},
    },
};

impl Simulation<'_> {
    /// Its words, if it has any left to give.
    pub fn cuttings_of(&self, monster: Entity) -> Vec<Cutting> {
        let body = self.body(monster);
        let words = body.and_then(|body| Some(self.dungeon.words_of(&body.kind.0, &body.ai?.mind)));
        words.into_iter().flatten().cloned().collect()
    }

    pub fn cut(&mut self, monster: Entity, chosen: usize) {
        let (cuttings, traits) = (self.cuttings_of(monster), self.player_body().powers.traits.clone());
        let (craft, word, page) = (Craft(&traits), cuttings[chosen].word.clone(), self.players_mut::<Page>());
        page.ink -= 1;
        Arc::make_mut(&mut page.carried).push(word.clone());
        self.ai(monster).into_iter().for_each(|mut ai| ai.mind.cut = true);
        self.tell_about(monster, |who| Event::Cut { who, word });
        for cutting in if craft.has(Knack::CutsBoth) { &cuttings } else { &cuttings[chosen..=chosen] } {
            self.take_out(monster, cutting);
        }
        self.disturb(monster);
        let source = self.player_body().at.0;
        for knack in craft.knacks() {
            if let (Knack::OnCut(effects), Some(at)) = (knack, self.at(monster)) {
                self.apply(&Doer { entity: self.player(), item: None }, effects, &Aim { source, cells: vec![at] });
            }
        }
    }

    fn take_out(&mut self, monster: Entity, cutting: &Cutting) {
        let Some(body) = self.body(monster) else { return };
        let kind = &self.dungeon.definitions().monsters[&body.kind.0];
        let mut kept = body.powers.alterations.kept_abilities(kind.abilities.len());
        let place = kind.ability_of(cutting).and_then(|defined| kept.position(|other| other == defined));
        drop(kept);
        if let Some(place) = place {
            self.remove_ability(monster, place);
        }
        if let Some(lost) = &cutting.lost_trait {
            self.remove_trait(monster, lost);
        }
    }

    pub fn write(&mut self, slot: usize, target: Entity) {
        let (pack, page) = (self.dungeon.pack.clone(), self.players_mut::<Page>());
        page.ink -= 1;
        let word = page.carried[slot].clone();
        let Some(body) = self.body(target) else { return };
        let turns = Craft(&self.player_body().powers.traits).writing_turns(&body.powers.traits);
        self.tell_about(target, |who| Event::Wrote { who, word: word.clone() });
        pack.definitions.words[&word].traits().iter().for_each(|lent| self.lend_trait(target, lent, turns));
        if target != self.player() {
            self.disturb(target);
        }
    }

    /// It wakes, and the ground has its say at once: what has lost its wings falls.
    fn disturb(&mut self, monster: Entity) {
        self.occasion(Trigger::Cut, monster);
        self.wake(monster, self.player_body().at.0);
        self.expose(monster);
        self.map.ways_may_differ = true;
    }

    pub fn bind(&mut self, slot: usize, line: usize) {
        let (pack, traits) = (self.dungeon.pack.clone(), self.player_body().powers.traits.clone());
        let (craft, page) = (Craft(&traits), self.players_mut::<Page>());
        let word = page.carried[slot].clone();
        let lost = page.bind(slot, line, craft, &pack.definitions).filter(|_| !craft.has(Knack::KeepsWords));
        self.map.ways_may_differ = true;
        self.tell(Event::Bound { word, line, lost });
    }

    pub fn unbind(&mut self, line: usize, place: usize) {
        let word = self.players_mut::<Page>().unbind(line, place);
        self.map.ways_may_differ = true;
        self.tell(Event::Erased { word });
    }

    pub fn hone_line(&mut self, stone: usize, line: usize) {
        self.take(stone);
        Arc::make_mut(&mut self.players_mut::<Page>().lines)[line].honed += 1;
        self.tell(Event::HonedLine { line });
    }

    pub fn erase(&mut self, slot: usize) {
        let word = Arc::make_mut(&mut self.players_mut::<Page>().carried).remove(slot);
        self.map.ways_may_differ = true;
        self.tell(Event::Erased { word });
    }
}
