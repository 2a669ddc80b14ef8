//! Who will be hurt in a previewed turn, and by whom.

use crate::{
    grid::Point,
    rules::{Event, Knowledge, Order, Preview},
};

/// Cells are those in which creatures stand now.
#[derive(Debug, PartialEq)]
pub(crate) struct Wound {
    pub at: Point,
    pub damage: i32,
    pub is_fatal: bool,
    pub strikers: Vec<Point>,
}

/// Of those in view, the player's first.
pub(crate) fn wounds(known: &Knowledge, preview: &Preview) -> Vec<Wound> {
    let monsters = known.visible_monsters().into_iter().map(|monster| (monster.order, monster.at.0));
    let present = Vec::from_iter([(Order::PLAYER, known.here())].into_iter().chain(monsters));
    let wound = |&(order, at): &(Order, Point)| {
        let mut wound = Wound { at, damage: 0, is_fatal: preview.fate(order)?.hp == 0, strikers: Vec::new() };
        for event in &preview.events {
            let Event::Hurt { who, damage: damage @ 1.., cause, .. } = event else { continue };
            if who.order != order {
                continue;
            }
            let by = cause.by.as_ref().filter(|by| by.order != order);
            let striker = by.and_then(|by| present.iter().find(|(other, _)| *other == by.order)).map(|(_, at)| *at);
            wound.damage = wound.damage.saturating_add(*damage);
            wound.strikers.extend(striker.filter(|striker| !wound.strikers.contains(striker)));
        }
        (wound.damage > 0).then_some(wound)
    };
    present.iter().filter_map(wound).collect()
}
