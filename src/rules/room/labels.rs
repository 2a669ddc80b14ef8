//! Going through a labelled door.

use crate::{
    content::{Access, DoorLabel},
    rules::{creature::wake, world::*},
};

/// The labels of a room or a passage come down once the player is in it, however they got there.
pub fn take_down_labels(
    In(Moved { is_player, to, .. }): In<Moved>,
    monsters: Query<(Entity, &Order, &Position), (With<Ai>, Without<Dead>)>,
    mut map: ResMut<Map>,
    mut next: Next,
) {
    if !is_player {
        return;
    }
    let underfoot = map.marks.0.get(&to).and_then(|mark| mark.label);
    let is_passed = |label: &DoorLabel| match underfoot {
        Some(own) => own.is_with(label),
        None => label.is_of_a_room() && label.covers(to),
    };
    for cell in Vec::from_iter(map.marks.labels().filter(|(_, label)| is_passed(label)).map(|(cell, _)| cell)) {
        map.marks.change(cell, |mark| mark.label = None);
    }
    if let Some(label) = underfoot.filter(|label| label.access == Access::Belled) {
        next.tell(Event::BellRang);
        let within = monsters.iter().filter(|(.., at)| label.covers(at.0));
        for sleeper in in_order(within.map(|(entity, &order, _)| (order, entity))) {
            next.run(wake, (sleeper, to));
        }
    }
}
