//! Talking, handing things over, and changing sides.

use bevy::ecs::prelude::*;

use crate::{
    content::{Fact, Id, Price, Side},
    rules::world::{BodyRef, Event, Simulation},
};

impl Simulation<'_> {
    fn next_line(&self, person: &BodyRef) -> Option<std::sync::Arc<str>> {
        let says = &self.dungeon.definitions().monsters[&person.kind.0].says;
        says.get(usize::from(person.ai?.mind.said)).map(|line| (**line).into())
    }

    fn awaits_a_word(&self, person: &BodyRef) -> bool {
        person.names().any(|name| self.is_awaited(&Fact::SpokenTo(name.clone())))
    }

    /// What it wants and the player has, once all else that its `when` waits for has happened.
    fn gift_for(&self, person: &BodyRef) -> Option<(Fact, Id, u16)> {
        let is_settled = |fact: &Fact| matches!(fact, Fact::Given(..)) || !self.is_awaited(fact);
        let ready =
            self.dungeon.current_floor().reactions.iter().filter(|reaction| reaction.facts.iter().all(is_settled));
        ready.flat_map(|reaction| &reaction.facts).find_map(|fact| {
            let Fact::Given(name, item, count) = fact else { return None };
            let is_due = person.names().any(|own| own == name) && self.is_awaited(fact);
            (is_due && self.can_pay(&Price::Items(item.clone(), *count))).then(|| (fact.clone(), item.clone(), *count))
        })
    }

    /// If not, walking into it changes places.
    pub fn has_business_with(&self, person: &BodyRef) -> bool {
        self.next_line(person).is_some() || self.awaits_a_word(person) || self.gift_for(person).is_some()
    }

    /// It has its say before it takes anything.
    pub fn talk(&mut self, person: Entity) {
        let Some(body) = self.body(person) else { return };
        let (speaker, line) = (Some(body.kind.0.clone()), self.next_line(&body));
        match self.gift_for(&body).filter(|_| line.is_none() && !self.awaits_a_word(&body)) {
            Some((fact, item, count)) => {
                self.pay(Price::Items(item, count));
                self.note(fact, speaker);
            }
            None => {
                if let Some(words) = line {
                    self.ai(person).into_iter().for_each(|mut ai| ai.mind.said += 1);
                    self.tell(Event::Said { speaker, words });
                }
                self.note_of_monster(person, Fact::SpokenTo);
            }
        }
    }

    pub(super) fn take_side(&mut self, monster: Entity, side: Side) {
        let Some(mut body) = self.body_mut(monster) else { return };
        let was = std::mem::replace(&mut body.fighter.side, side);
        if let Some(ai) = &mut body.ai {
            (ai.mind.follows, ai.mind.goal) = (side == Side::Ally, None);
            // So that the player has a turn of warning.
            ai.sits_out |= was != side;
        }
        self.map.has_allies |= side == Side::Ally;
        if was != side {
            self.interrupt(monster);
            self.tell_about(monster, |who| Event::TookSide { who, side });
        }
        if was == Side::Enemy {
            self.note_if_cleared();
        }
    }
}
