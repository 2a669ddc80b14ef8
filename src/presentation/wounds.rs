//! Who will be hurt in a previewed turn, and by what.

use crate::{
    content::{Element, Id},
    grid::Point,
    rules::{Event, Harm, Knowledge, Order, Preview},
};

#[derive(Debug, PartialEq)]
pub(crate) enum Wounder {
    Player,
    Monster(Id),
    /// By the name of its tile.
    Hazard(&'static str),
}

/// Cells are those in which creatures stand now.
#[derive(Debug, PartialEq)]
pub(crate) struct Wound {
    pub at: Point,
    pub damage: i32,
    pub is_fatal: bool,
    pub sources: Vec<Wounder>,
    pub strikers: Vec<Point>,
}

fn hazard(harm: Harm) -> &'static str {
    match harm {
        Harm::Burning | Harm::Element(Element::Fire) => "burning",
        Harm::Element(Element::Poison) => "poisoned",
        Harm::Element(Element::Frost) => "frozen",
        Harm::Element(Element::Lightning) => "burst_lightning",
        Harm::Drowning => "wet",
        Harm::Spikes => "spikes",
        Harm::Lava => "lava",
        Harm::Fall => "chasm",
        Harm::Blow | Harm::Force | Harm::Impact | Harm::Thorns | Harm::Spent => "burst_blow",
    }
}

/// Of those in view, the player's first.
pub(crate) fn wounds(known: &Knowledge, preview: &Preview) -> Vec<Wound> {
    let monsters = known.visible_monsters().into_iter().map(|monster| (monster.order, monster.at.0));
    let present = Vec::from_iter([(Order::PLAYER, known.here())].into_iter().chain(monsters));
    let wound = |&(order, at): &(Order, Point)| {
        let is_fatal = preview.fate(order)?.hp == 0;
        let mut wound = Wound { at, damage: 0, is_fatal, sources: Vec::new(), strikers: Vec::new() };
        for event in &preview.events {
            let Event::Hurt { who, damage: damage @ 1.., cause, .. } = event else { continue };
            if who.order != order {
                continue;
            }
            let by = cause.by.as_ref().filter(|by| by.order != order);
            let source = by.map_or(Wounder::Hazard(hazard(cause.harm)), |by| {
                by.monster.clone().map_or(Wounder::Player, Wounder::Monster)
            });
            let striker = by.and_then(|by| present.iter().find(|(other, _)| *other == by.order)).map(|(_, at)| *at);
            wound.damage = wound.damage.saturating_add(*damage);
            wound.sources.extend(Some(source).filter(|source| !wound.sources.contains(source)));
            wound.strikers.extend(striker.filter(|striker| !wound.strikers.contains(striker)));
        }
        (wound.damage > 0).then_some(wound)
    };
    present.iter().filter_map(wound).collect()
}
