//! Noting what a `when` waits for.

use std::collections::{BTreeSet, VecDeque};

use crate::{
    content::{Counted, Fact, Id, Side, is_counted_as, limits},
    grid::Point,
    rules::world::*,
};

#[derive(Resource, Default)]
pub struct NewFacts {
    /// Those that have yet to be acted on.
    pub(super) waiting: VecDeque<NotedFact>,
    pub(super) is_unfolding: bool,
    /// Whether something has changed since the triggers were last asked.
    pub(super) is_unsettled: bool,
    /// Each `whenever` that has gone off in this chain.
    pub(super) repeated: BTreeSet<usize>,
    /// Whether the run is being put back from a save, which is not entering its room again.
    pub(super) is_resumed: bool,
    /// Whether a deed has ended the floor.
    pub descends: bool,
    /// Whether an enemy has died or made peace. The room is cleared only if the deeds bring no other.
    pub(super) may_be_cleared: bool,
}

pub(super) struct NotedFact {
    pub fact: Fact,
    /// The kind of whoever would say what follows from it.
    pub speaker: Option<Id>,
    /// Whether no deed has caused it.
    pub is_from_outside: bool,
}

/// What a `when` can call a monster by.
pub(super) fn names<'a>(kind: &'a Kind, name: Option<&'a Named>) -> impl Iterator<Item = &'a Id> {
    name.map(|name| &name.0).filter(|name| **name != kind.0).into_iter().chain([&kind.0])
}

pub(super) fn note(In((fact, speaker)): In<(Fact, Option<Id>)>, dungeon: Res<Dungeon>, mut facts: ResMut<NewFacts>) {
    if dungeon.current_floor().reactions.mentions(&fact) {
        let is_from_outside = !facts.is_unfolding;
        facts.waiting.push_back(NotedFact { fact, speaker, is_from_outside });
    }
}

/// Adds one to each count that means one of these names.
fn tally<'a>(names: impl Iterator<Item = &'a Id>, what: Counted, dungeon: &mut ResMut<Dungeon>) {
    let (names, all) = (Vec::from_iter(names), dungeon.current_floor().reactions.counted.iter());
    let is_meant =
        |(name, counted): &&(Id, Counted)| *counted == what && names.iter().any(|own| is_counted_as(own, name));
    for key in Vec::from_iter(all.filter(is_meant).cloned()) {
        let count = dungeon.plot_mut().tallies.entry(key).or_default();
        *count = count.saturating_add(1).min(limits::COUNT);
    }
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
pub fn note_killed(
    In(death): In<Died>,
    monsters: Query<(&Kind, Option<&Named>), With<Ai>>,
    mut dungeon: ResMut<Dungeon>,
    mut next: Next,
) {
    if let Some((kind, name)) = monsters.get(death.corpse).ok().filter(|_| dungeon.current_floor().is_scripted) {
        tally(names(kind, name), Counted::Killed, &mut dungeon);
    }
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

pub fn note_taken(
    In(PickedUp { item, found_at, .. }): In<PickedUp>,
    map: Res<Map>,
    mut dungeon: ResMut<Dungeon>,
    mut next: Next,
) {
    found_at
        .into_iter()
        .for_each(|cell| tally(map.marks.item_name(cell).into_iter().chain([&item]), Counted::Taken, &mut dungeon));
    next.run(note, (Fact::Taken(item.clone()), None));
    if let Some(name) = found_at.and_then(|cell| map.marks.item_name(cell)).filter(|name| **name != item) {
        next.run(note, (Fact::Taken(name.clone()), None));
    }
}

pub fn note_arrival(In(arrived): In<Arrived>, dungeon: Res<Dungeon>, mut facts: ResMut<NewFacts>, mut next: Next) {
    facts.is_resumed = arrived.party.is_empty();
    dungeon.scripted_room().into_iter().for_each(|room| next.run(note, (Fact::RoomEntered(room), None)));
    // One who has come here sets foot on their cell.
    if facts.is_resumed {
        next.run(note_of_cell, (arrived.at, Fact::Entered));
    }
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
