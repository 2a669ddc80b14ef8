//! Talking, handing things over, and following.

use std::{collections::BTreeMap, sync::Arc};

use super::{Witness, can_answer_an_event, names, note, note_of_monster};
use crate::{
    content::{Fact, Id, Price, Side},
    rules::{hero::WholePlayer, item::pay, world::*},
};

/// What comes of walking into someone who is no enemy.
#[derive(Clone, Debug)]
pub enum Business {
    /// Its next line, if it has one left.
    Word(Option<Arc<str>>),
    Gift(Fact, Price),
}

#[derive(SystemParam)]
pub struct People<'w, 's> {
    people: Query<'w, 's, (&'static Kind, Option<&'static Named>, Option<&'static Said>)>,
    player: Query<'w, 's, WholePlayer>,
    dungeon: Res<'w, Dungeon>,
    witness: Witness<'w, 's>,
}

impl People<'_, '_> {
    /// It has its say before it takes anything. It takes what it wants and the player has, once all else that its
    /// `when` waits for has happened.
    pub fn business_with(&self, person: Entity) -> Option<Business> {
        let ((kind, name, said), dungeon) = (self.people.get(person).ok()?, &self.dungeon);
        let line = dungeon.definitions().monsters[&kind.0].says.get(said.map_or(0, |said| said.0.into()));
        if line.is_some() || names(kind, name).any(|name| dungeon.awaits(&Fact::SpokenTo(name.clone()))) {
            return Some(Business::Word(line.map(|line| (**line).into())));
        }
        let is_settled = |fact: &Fact| matches!(fact, Fact::Given(..)) || !dungeon.awaits(fact);
        let mut own =
            BTreeMap::from_iter(names(kind, name).flat_map(|name| dungeon.current_floor().reactions.about(name)));
        own.retain(|&place, it| {
            (it.is_plain() || can_answer_an_event(place, it, dungeon))
                && it.facts.iter().all(is_settled)
                && self.witness.has_its_needs(it, dungeon) == Some(true)
        });
        let facts = || own.values().flat_map(|it| it.facts.iter().map(move |fact| (*it, fact)));
        let is_own = |other: &Id| names(kind, name).any(|own| own == other);
        let gift = facts().find_map(|(reaction, fact)| {
            let Fact::Given(taker, item, count) = fact else { return None };
            // Where it waits for several gifts, each is given once.
            let is_again = !reaction.is_plain() && !reaction.facts.iter().any(|other| dungeon.awaits(other));
            let (is_due, price) =
                (is_own(taker) && (dungeon.awaits(fact) || is_again), Price::Items(item.clone(), *count));
            (is_due && self.player.single().ok()?.can_pay(&price)).then(|| Business::Gift(fact.clone(), price))
        });
        let has_more_to_say = || {
            facts().any(|(it, fact)| {
                !it.is_plain()
                    && matches!(fact, Fact::SpokenTo(who) if is_own(who))
                    && self.witness.holds(it, dungeon) == Some(true)
            })
        };
        gift.or_else(|| has_more_to_say().then_some(Business::Word(None)))
    }
}

pub fn talk(
    In((person, business)): In<(Entity, Business)>,
    people: Query<(&Kind, Option<&Said>)>,
    mut commands: Commands,
    mut next: Next,
) {
    let Ok((Kind(kind), said)) = people.get(person) else { return };
    match business {
        Business::Gift(fact, price) => {
            next.run(pay, price);
            next.run(note, (fact, Some(kind.clone())));
        }
        Business::Word(line) => {
            if let Some(words) = line {
                commands.entity(person).insert(Said(said.map_or(1, |said| said.0 + 1)));
                next.tell(Event::Said { speaker: Some(kind.clone()), words });
            }
            next.run(note_of_monster, (person, Fact::SpokenTo));
        }
    }
}

/// Whoever is told to join the player comes along from then on.
pub fn follow_or_part(In(TookSide { monster, side, .. }): In<TookSide>, mut commands: Commands) {
    match side {
        Side::Ally => commands.entity(monster).insert(Follower),
        Side::Enemy | Side::Bystander => commands.entity(monster).remove::<Follower>(),
    };
}
