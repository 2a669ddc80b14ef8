//! Who is in view, what each will do, and its sentence. Rows get shorter until all fit.

use std::collections::BTreeMap;

use bevy::math::Vec2;

use crate::{
    content::Condition,
    game::{
        core::{aiming::previews::Previews, tiles::Tiles},
        ui::{
            Canvas, OnClick, UiElement, column, row, text, theme, tile, widgets,
            words::{self, Glow},
        },
    },
    language::{capitalised, name_of},
    presentation::{blows_text, condition_label, doubt_text, intent_text, monster_sentence, other_harm_text, stopped},
    rules::{Knowledge, Monster},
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
    Words,
    /// With its sentence in place of its words.
    Sentence,
}

pub(super) fn in_view(
    known: &Knowledge,
    previews: &Previews,
    tiles: &Tiles,
    canvas: &Canvas,
    space: Vec2,
) -> UiElement {
    let Vec2 { x: width, y: height } = space - 2.0 * widgets::BOX_PADDING;
    let monsters = known.visible_monsters();
    let title = if previews.aimed.is_some() { t!("enemies-if-you-do") } else { t!("enemies-if-you-wait") };
    let boxed = |list: UiElement| widgets::floating().width(space.x).child(list);
    let doubt = previews.shown().and_then(doubt_text).map(|doubt| text(doubt, theme::GOLD).lines(2));
    let sum = previews.shown().and_then(|shown| other_harm_text(known, shown));
    let sum = sum.map(|sum| text(sum, theme::THREAT_TEXT).lines(4));
    let section = |gap: f32| column(gap).child(widgets::topic(title)).child(sum.clone()).child(doubt.clone());
    for (detail, gap, least) in [
        (Detail::Sentence, 8.0, 44.0),
        (Detail::Words, 6.0, 44.0),
        (Detail::Intent, 4.0, 44.0),
        (Detail::Line, 0.0, 20.0),
    ] {
        if monsters.len() as f32 * least <= height {
            let list = section(gap).children(
                monsters.iter().map(|monster| monster_row(known, &[monster], (detail, width), previews, tiles)),
            );
            if canvas.height_of(&list, width) <= height {
                return boxed(list);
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
        .then(|| text(t!("enemies-weaker", count = kinds[shown..].concat().len()), theme::DIM).one_line());
    let rows = kinds[..shown].iter().map(|kind| monster_row(known, kind, (Detail::Tally, width), previews, tiles));
    boxed(section(0.0).children(rows).child(rest))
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
    previews.shown().is_some_and(|shown| shown.harm(Some(monster.order)) > 0)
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
    let urgency =
        if alike.iter().any(|monster| is_urgent(monster, previews)) { theme::THREAT_TEXT } else { theme::TEXT };
    let side = if detail >= Detail::Intent { 32.0 } else { 16.0 };
    let figure = tile(tiles.set.figure(&monster.kind.0, definitions), side);
    let name = capitalised(&name_of(&monster.kind.0, definitions));
    let name = if detail >= Detail::Intent { text(name, theme::GOLD).lines(2) } else { line(name, urgency) };
    let health = if detail == Detail::Tally {
        format!("×{}", alike.len())
    } else {
        format!("{}/{}", fighter.hp, fighter.max_hp)
    };
    let shown = previews.shown();
    let harm = alike.iter().filter_map(|monster| Some(shown?.harm(Some(monster.order)))).fold(0, i32::saturating_add);
    let harm = (detail < Detail::Intent && harm > 0).then(|| line(t!("enemies-hits", harm), theme::THREAT_TEXT));
    // The name gives way, so that no number is ever cut.
    let title = row(6.0).child(column(0.0).fill().child(name)).child(harm).child(line(health, theme::DIM));
    // With no width of its own, Bevy may take its height from text wrapped to nothing.
    let mut beside = column(0.0).width(width - side - 6.0).child(title);
    if detail >= Detail::Intent {
        let intent = shown.map(|shown| text(intent_text(known, monster, shown), urgency).lines(3));
        beside =
            beside.child(widgets::bar(fighter.hp, fighter.max_hp, 4.0, theme::of_side(fighter.side))).child(intent);
    }
    let whole = column(2.0).width(width).child(widgets::columns(6.0).child(figure).child(beside));
    let more = (detail >= Detail::Words).then(|| particulars(known, monster, detail, previews, tiles));
    whole.children(more.into_iter().flatten()).on_click(OnClick::Cell(monster.at.0))
}

/// What ails a monster, what the player's blow would do if it stands beside them, and its words.
fn particulars(
    known: &Knowledge,
    monster: &Monster,
    detail: Detail,
    previews: &Previews,
    tiles: &Tiles,
) -> Vec<UiElement> {
    let definitions = known.definitions();
    let badge = |each: (Condition, u16)| {
        row(3.0)
            .child(tile(tiles.set.named(each.0.id()), 16.0))
            .child(text(condition_label(each), theme::BLUE).one_line())
    };
    // Its intent has said that it sleeps.
    let is_news = |each: &(Condition, u16)| each.0 != Condition::Asleep || previews.aimed.is_some();
    let badges = Vec::from_iter(monster.conditions.0.iter().filter(is_news).take(MOST_BADGES).map(badge));
    let remark = match monster.is_enemy() {
        true => monster.at.0.touches(known.here()).then(|| stopped(blows_text(known, monster, &previews.moves))),
        false => (usize::from(monster.mind.said) < definitions.monsters[&monster.kind.0].says.len())
            .then(|| t!("enemies-has-something-say").into()),
    };
    let (cuttings, sentence) = (known.words_of(monster), monster_sentence(known, monster));
    let mut above = known.visible_monsters().into_iter().take_while(|other| other.order != monster.order);
    let is_repeated = above.any(|other| other.kind.0 == monster.kind.0 && monster_sentence(known, other) == sentence);
    let own_words = match detail {
        _ if !known.player.page.is_in_use() || is_repeated => None,
        Detail::Sentence if monster.is_enemy() && !sentence.is_empty() => Some(widgets::sentence(sentence)),
        _ => (!cuttings.is_empty()).then(|| {
            widgets::flow(2.0)
                .children(cuttings.iter().map(|cutting| words::tile(&definitions.words[&cutting.word], Glow::Plain)))
        }),
    };
    let badges = (!badges.is_empty()).then(|| widgets::flow(8.0).children(badges));
    [badges, remark.map(|remark| text(remark, theme::GREEN)), own_words].into_iter().flatten().collect()
}
