//! Noting what a `when` waits for.

use std::collections::VecDeque;

use crate::{
    content::{Fact, Id, Side},
    grid::Point,
    rules::world::*,
};

#[derive(Resource, Default)]
pub struct NewFacts {
    /// Those that have yet to be acted on, each with the kind of whoever would say what follows from it.
    pub(super) waiting: VecDeque<(Fact, Option<Id>)>,
    /// Whether an enemy has died or made peace. The room is cleared only if the deeds bring no other.
    pub(super) may_be_cleared: bool,
}

/// What a `when` can call a monster by.
pub(super) fn names<'a>(kind: &'a Kind, name: Option<&'a Named>) -> impl Iterator<Item = &'a Id> {
    name.map(|name| &name.0).into_iter().chain([&kind.0])
}

pub(super) fn note(In((fact, speaker)): In<(Fact, Option<Id>)>, dungeon: Res<Dungeon>, mut facts: ResMut<NewFacts>) {
    facts.waiting.extend(dungeon.awaits(&fact).then_some((fact, speaker)));
}

fn note_of_cell(In((cell, fact)): In<(Point, fn(Id) -> Fact)>, map: Res<Map>, mut next: Next) {
    map.marks.name(cell).into_iter().for_each(|name| next.run(note, (fact(name.clone()), None)));
}

/// Living or dead.
pub(super) fn note_of_monster(
    In((monster, fact)): In<(Entity, fn(Id) -> Fact)>,
    monsters: Query<(Body, Option<&Named>), With<Ai>>,
    (map, dungeon): (Res<Map>, Res<Dungeon>),
    mut next: Next,
) {
    if let Some((body, name)) = monsters.get(monster).ok().filter(|_| !dungeon.current_floor().reactions.is_empty()) {
        let speaks = body.fighter.is_alive() && body.side() != Side::Enemy && map.sight.has(body.at.0);
        names(body.kind, name)
            .for_each(|name| next.run(note, (fact(name.clone()), speaks.then(|| body.kind.0.clone()))));
    }
}

/// One that has risen again has taken its name along by now.
pub fn note_killed(In(death): In<Died>, mut next: Next) {
    next.run(note_of_monster, (death.corpse, Fact::Killed));
}

pub fn note_entered(In(moved): In<Moved>, mut next: Next) {
    if moved.is_player {
        next.run(note_of_cell, (moved.to, Fact::Entered));
    }
}

pub fn note_pressed(In(PlatePressed(plate)): In<PlatePressed>, mut next: Next) {
    next.run(note_of_cell, (plate, Fact::Pressed));
}

pub fn note_taken(In(PickedUp { item, found_at, .. }): In<PickedUp>, map: Res<Map>, mut next: Next) {
    next.run(note, (Fact::Taken(item), None));
    if let Some(name) = found_at.and_then(|cell| map.marks.item_name(cell)) {
        next.run(note, (Fact::Taken(name.clone()), None));
    }
}

pub fn note_arrival(In(arrived): In<Arrived>, dungeon: Res<Dungeon>, mut next: Next) {
    dungeon.scripted_room().into_iter().for_each(|room| next.run(note, (Fact::RoomEntered(room), None)));
    next.run(note_of_cell, (arrived.at, Fact::Entered));
}

pub fn note_truce(In(turned): In<TookSide>, mut facts: ResMut<NewFacts>) {
    facts.may_be_cleared |= turned.was == Side::Enemy;
}

pub fn note_enemies_fell(mut facts: ResMut<NewFacts>) {
    facts.may_be_cleared = true;
}

/// A preview, which has no dice, cannot know that an enemy was the last.
pub(super) fn note_if_cleared(creatures: Creatures, dice: Res<Dice>, dungeon: Res<Dungeon>, mut next: Next) {
    if let Some(room) = dungeon.scripted_room().filter(|_| dice.random.is_some() && !creatures.has_enemy()) {
        next.run(note, (Fact::RoomCleared(room), None));
    }
}
