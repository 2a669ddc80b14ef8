//! Who is in view, and what each will do.

use bevy::prelude::*;

use super::section;
use crate::content::Side;
use crate::{
    content::Durations,
    game::{
        core::{previews::Previews, tiles::Tiles},
        ui::{Face, UiElement, column, row, text, theme, tile, widgets},
    },
    presentation::{capitalised, doubt_text, exchange_text, intent_of, intent_text, shortened, word_names},
    rules::{Intent, Knowledge, Monster, Order},
};

/// Looking at the monster lists them all.
const MOST_BADGES: usize = 4;

/// Those who would do harm are the last to be left out.
pub(super) fn in_view(known: &Knowledge, previews: &Previews, tiles: &Tiles, most: usize) -> UiElement {
    let mut monsters = known.visible_monsters();
    if monsters.len() > most {
        monsters.sort_by_cached_key(|monster| !is_urgent(monster, previews));
    }
    let title = match (monsters.len().saturating_sub(most), previews.aimed.is_some()) {
        (0, false) => "IN VIEW, IF YOU WAIT".into(),
        (0, true) => "IN VIEW, IF YOU DO THIS".into(),
        (more, _) => format!("IN VIEW, AND {more} MORE"),
    };
    let doubt = previews.shown().and_then(doubt_text).map(|doubt| text(doubt, theme::GOLD).small());
    section(if monsters.is_empty() { "NO ENEMIES IN VIEW" } else { &title })
        .child(doubt)
        .children(monsters.iter().take(most).map(|monster| monster_card(known, monster, previews, tiles)))
}

fn is_urgent(monster: &Monster, previews: &Previews) -> bool {
    let is_strike =
        |intent: &Intent| monster.is_enemy() && matches!(intent, Intent::Attack(Order::PLAYER) | Intent::Release(_));
    previews
        .shown()
        .is_some_and(|shown| shown.harm(Some(monster.order)) > 0 || intent_of(monster, shown).is_some_and(is_strike))
}

fn monster_card(known: &Knowledge, monster: &Monster, previews: &Previews, tiles: &Tiles) -> UiElement {
    let (definitions, fighter) = (known.definitions(), monster.fighter);
    let name = capitalised(&shortened(definitions.name(&monster.kind.0), 18));
    let urgency = if is_urgent(monster, previews) { theme::ALARM } else { theme::TEXT };
    let intent = previews.shown().map(|shown| text(intent_text(known, monster, shown), urgency).small().one_line());
    // The name gives way, so that no number is ever cut.
    let name = row(0.0).child(text(name, theme::TEXT).font(Face::Bold, theme::SMALL).one_line());
    let name = name.style(|node| (node.flex_shrink, node.min_width, node.overflow) = (1.0, px(0), Overflow::clip()));
    let health = text(format!(" {}/{} ", fighter.hp, fighter.max_hp), theme::DIM);
    let badges = monster.conditions.0.iter().take(MOST_BADGES).map(|(condition, turns)| {
        let turns =
            (turns != Durations::ENDLESS).then(|| text(turns.to_string(), theme::TEXT).font(Face::Regular, 11.0));
        row(0.0).child(tile(tiles.set.named(condition.id()), 16.0)).child(turns)
    });
    let standing = match fighter.side {
        Side::Enemy => exchange_text(known, monster, &previews.moves),
        _ if usize::from(monster.ai.mind.said) < definitions.monsters[&monster.kind.0].says.len() => {
            "has something to say".into()
        }
        side => side.id().into(),
    };
    let has_words = known.player.page.is_in_use() && (monster.is_enemy() || !known.words_of(monster).is_empty());
    let words = column(1.0)
        .child(row(2.0).child(name).child(health.font(Face::Bold, theme::SMALL).one_line()).children(badges))
        .child(widgets::bar(fighter.hp, fighter.max_hp, 4.0, theme::of_side(fighter.side)))
        .child(intent)
        .child(text(standing, theme::DIM).small().one_line())
        .child(has_words.then(|| {
            let words =
                word_names(known.words_of(monster).into_iter().map(|cutting| &cutting.word), " · ", definitions);
            let mark = if monster.ai.mind.extra.is_some() { " (extra)" } else { "" };
            text(if words.is_empty() { "no words".into() } else { words + mark }, theme::VIOLET).small().one_line()
        }));
    row(8.0).child(tile(tiles.set.figure(&monster.kind.0, definitions), 32.0)).child(words.fill())
}
