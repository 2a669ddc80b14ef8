//! Next turn, drawn on the map: marked cells, spreading harm, intents, and what each step costs.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::figures::{Figure, Figures, Height};
use crate::{
    content::Terrain,
    game::{
        core::{previews::Previews, tiles::Tiles},
        ui::theme,
    },
    grid::Point,
    presentation::intent_of,
    rules::{Intent, Knowledge, Preview},
};

pub(super) fn list_warnings(
    known: Res<Knowledge>,
    previews: Res<Previews>,
    tiles: Res<Tiles>,
    mut figures: ResMut<Figures>,
) {
    let Some(shown) = previews.shown() else { return };
    let mark = |cell, height, name: &str| Figure::new(cell, height, tiles.set.named(name), Color::WHITE);
    let marked: BTreeSet<_> = known.marked_cells().filter(|&cell| known.terrain(cell).is_some()).collect();
    figures.extend(marked.into_iter().map(|cell| mark(cell, Height::Area, "danger")));

    figures.extend(shown.spreading(&known).map(|cell| mark(cell, Height::Area, "smoulder")));

    for monster in known.visible_monsters() {
        let badge = match intent_of(monster, shown) {
            _ if shown.fate(monster.order).is_some_and(|fate| fate.hp == 0) => "skull",
            Some(Intent::Attack(_)) => "intent_attack",
            Some(Intent::Release(_)) => "intent_wind_up",
            Some(Intent::Use(_) | Intent::WindUp(_)) => "intent_cast",
            Some(Intent::Retreat(_)) => "intent_flee",
            _ => continue,
        };
        figures.push(mark(monster.at.0, Height::Badge, badge).within(Rect::new(0.625, -0.125, 1.125, 0.375)));
    }

    if previews.aimed.is_none() {
        let steps = previews.moves.steps.iter().filter(|(cell, _)| {
            known.monster_at(*cell).is_none() && known.terrain(*cell).is_some_and(|terrain| terrain != Terrain::Chasm)
        });
        figures.extend(steps.flat_map(|(cell, step)| cost(*cell, step, &tiles)));
    }
    figures.extend(cost(known.here(), shown, &tiles));
}

/// The damage that the player takes by ending the turn in a cell, in its lower right corner.
fn cost(cell: Point, preview: &Preview, tiles: &Tiles) -> Vec<Figure> {
    match preview.harm(None) {
        0 => Vec::new(),
        _ if preview.player().hp == 0 => {
            vec![
                Figure::new(cell, Height::Cursor, tiles.set.named("skull"), Color::WHITE)
                    .within(Rect::new(0.5, 0.5, 1.0, 1.0)),
            ]
        }
        harm => {
            let text = format!("-{harm}{}", if preview.by_chance { "?" } else { "" });
            Figure::digits(cell, &text, Vec2::new(0.9375 - text.len() as f32 / 4.0, 0.5625), 1.0, theme::ALARM, tiles)
                .collect()
        }
    }
}
