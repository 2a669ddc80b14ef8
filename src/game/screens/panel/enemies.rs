//! Who is in view, the worst that each can do, and what each will do. Rows get shorter until all fit.

use std::collections::BTreeMap;

use bevy::math::Vec2;

use crate::{
    content::{Durations, Side},
    game::{
        core::{aiming::previews::Previews, tiles::Tiles},
        ui::{Canvas, OnClick, UiElement, column, row, text, theme, tile, widgets},
    },
    presentation::{blows_text, capitalised, doubt_text, intent_of, intent_text, monster_sentence, word_names},
    rules::{Intent, Knowledge, Monster, Order},
};

/// Looking at the monster lists them all.
const MOST_BADGES: usize = 3;

/// How much a row says.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Detail {
    /// One line for all of a kind.
    Tally,
    Line,
    Intent,
    Full,
    /// With its sentence in place of its bare words.
    Sentence,
}

pub(super) fn in_view(
    known: &Knowledge,
    previews: &Previews,
    tiles: &Tiles,
    canvas: &Canvas,
    space: Vec2,
) -> UiElement {
    let (width, height) = (space.x, space.y);
    let monsters = known.visible_monsters();
    let title = match (monsters.is_empty(), previews.aimed.is_some()) {
        (true, _) => "No enemies in view",
        (_, false) => "If you wait",
        (_, true) => "If you do this",
    };
    let doubt = previews.shown().and_then(doubt_text).map(|doubt| text(doubt, theme::GOLD).one_line());
    let section = |gap: f32| column(gap).child(widgets::topic(title)).child(doubt.clone());
    for (detail, gap, least) in [
        (Detail::Sentence, 6.0, 110.0),
        (Detail::Full, 6.0, 70.0),
        (Detail::Intent, 4.0, 44.0),
        (Detail::Line, 0.0, 20.0),
    ] {
        if monsters.len() as f32 * least <= height {
            let list = section(gap).children(
                monsters.iter().map(|monster| monster_row(known, &[monster], (detail, width), previews, tiles)),
            );
            if canvas.height_of(&list, width) <= height {
                return list;
            }
        }
    }
    let mut kinds = BTreeMap::<_, Vec<_>>::new();
    monsters.iter().for_each(|&monster| kinds.entry((&monster.kind.0, monster.is_enemy())).or_default().push(monster));
    let mut kinds = Vec::from_iter(kinds.into_values());
    kinds.sort_by_key(|kind| std::cmp::Reverse(worst_blow(kind, previews)));
    let room = ((height - canvas.height_of(&section(0.0), width)) / theme::LINE_HEIGHT) as usize;
    let shown = if kinds.len() <= room { kinds.len() } else { room.saturating_sub(1) };
    let rest = (shown < kinds.len())
        .then(|| text(format!("and {} weaker", kinds[shown..].concat().len()), theme::DIM).one_line());
    section(0.0)
        .children(kinds[..shown].iter().map(|kind| monster_row(known, kind, (Detail::Tally, width), previews, tiles)))
        .child(rest)
}

fn worst_blow(monsters: &[&Monster], previews: &Previews) -> Option<i32> {
    // Its next turn may bring more than one blow.
    let worst = |monster: &&Monster| {
        Some(
            previews
                .shown()
                .map_or(0, |shown| shown.harm(Some(monster.order)))
                .max(*previews.worst_blows.get(&monster.order)?),
        )
    };
    monsters.iter().filter_map(worst).max()
}

fn is_urgent(monster: &Monster, previews: &Previews) -> bool {
    let is_strike =
        |intent: &Intent| monster.is_enemy() && matches!(intent, Intent::Attack(Order::PLAYER) | Intent::Release(_));
    previews
        .shown()
        .is_some_and(|shown| shown.harm(Some(monster.order)) > 0 || intent_of(monster, shown).is_some_and(is_strike))
}

/// Of the first of some monsters of one kind.
fn monster_row(
    known: &Knowledge,
    alike: &[&Monster],
    (detail, width): (Detail, f32),
    previews: &Previews,
    tiles: &Tiles,
) -> UiElement {
    let (monster, definitions) = (alike[0], known.definitions());
    let (fighter, line) = (monster.fighter, |words: String, colour| text(words, colour).one_line());
    let urgency = if alike.iter().any(|monster| is_urgent(monster, previews)) { theme::ALARM } else { theme::TEXT };
    let side = if detail >= Detail::Intent { 32.0 } else { 16.0 };
    let figure = tile(tiles.set.figure(&monster.kind.0, definitions), side);
    // The name gives way, so that no number is ever cut.
    let name = line(
        capitalised(definitions.name(&monster.kind.0)),
        if detail >= Detail::Intent { theme::GOLD } else { urgency },
    )
    .fill();
    let health = if detail == Detail::Tally {
        format!("×{}", alike.len())
    } else {
        format!("{}/{}", fighter.hp, fighter.max_hp)
    };
    let worst = worst_blow(alike, previews);
    let badges = monster.conditions.0.iter().take(if detail >= Detail::Full { MOST_BADGES } else { 0 }).map(
        |(condition, turns)| {
            let turns = (turns != Durations::ENDLESS).then(|| line(turns.to_string(), theme::TEXT));
            row(0.0).child(tile(tiles.set.named(condition.id()), 16.0).named(condition.id())).child(turns)
        },
    );
    let title = row(6.0).child(name).children(badges).child(line(health, theme::DIM));
    let title =
        title.child(worst.filter(|_| detail < Detail::Full).map(|worst| line(format!("≤{worst}"), theme::ALARM)));
    // With no width of its own, Bevy may take its height from text wrapped to nothing.
    let mut words = column(0.0).width(width - side - 6.0).child(title);
    if detail >= Detail::Intent {
        let intent = previews.shown().map(|shown| text(intent_text(known, monster, shown), urgency).lines(2));
        words = words.child(widgets::bar(fighter.hp, fighter.max_hp, 4.0, theme::of_side(fighter.side))).child(intent);
    }
    let mut whole = column(0.0).child(row(6.0).child(figure).child(words));
    if detail >= Detail::Full {
        let standing = match (fighter.side, worst) {
            (Side::Enemy, Some(worst)) => format!("worst {worst}, {}", blows_text(known, monster, &previews.moves)),
            _ if usize::from(monster.mind.said) < definitions.monsters[&monster.kind.0].says.len() => {
                "has something to say".into()
            }
            (side, _) => side.id().into(),
        };
        let cuttings = known.words_of(monster);
        let own_words = (known.player.page.is_in_use() && (monster.is_enemy() || !cuttings.is_empty())).then(|| {
            let sentence = monster_sentence(known, monster);
            if detail == Detail::Sentence && !sentence.is_empty() {
                return widgets::sentence(sentence).lines(6);
            }
            let names = word_names(cuttings.iter().map(|cutting| &cutting.word), " · ", definitions);
            let mark = if monster.mind.extra.is_some() { " (extra)" } else { "" };
            line(if names.is_empty() { "no words".into() } else { names + mark }, theme::VIOLET)
        });
        whole = whole.child(text(standing, theme::DIM).lines(2)).child(own_words);
    }
    whole.on_click(OnClick::Cell(monster.at.0))
}
