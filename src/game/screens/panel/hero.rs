//! Where the player is, and how they are.

use bevy::prelude::*;

use crate::{
    content::Condition,
    game::{
        core::{controls::Control, runs::race::Race, tiles::Tiles},
        ui::{Canvas, OnClick, UiElement, column, ornament, row, text, theme, tile, widgets},
    },
    presentation::{
        condition_label, condition_rule, condition_title, depth_text, explained, goal_text, in_region, loan_labels,
        place_name, room_title, shortened, stopped, twist_text,
    },
    rules::Knowledge,
    run::Journal,
};

const NAME_WIDTH: f32 = 176.0;

pub(super) fn card(
    known: &Knowledge,
    (journal, race): (&Journal, Option<&Race>),
    tiles: &Tiles,
    canvas: &Canvas,
) -> UiElement {
    let marks = Vec::from_iter(journal.marks.names()).join(" · ");
    widgets::floating()
        .child((!canvas.is_upright()).then(|| whereabouts(known)))
        .child(vitals(known, tiles))
        .child(numbers(known))
        .child(conditions(known, tiles))
        .child(goal_text(&known.dungeon).map(|goal| {
            text(&goal, theme::BLUE).lines(if canvas.is_upright() { 3 } else { 6 }).explained(t!("ui-your-goal", goal))
        }))
        .child(race.map(|race| text(race.standing(known), theme::BLUE).lines(4)))
        .child((!marks.is_empty()).then(|| text(marks, theme::DIM).lines(2)))
        .on_click(OnClick::Control(Control::Character))
}

fn whereabouts(known: &Knowledge) -> UiElement {
    let (dungeon, floor) = (&known.dungeon, known.dungeon.current_floor());
    let (depth, twist) =
        (depth_text(dungeon), dungeon.twist().map(|it| format!(" {}", twist_text(it, known.definitions()))));
    let short = if dungeon.pack.variant().has_appendix {
        dungeon.depth().to_string()
    } else {
        format!("{}/{}", dungeon.depth(), dungeon.pack.depth())
    };
    let place = place_name(&dungeon.pack, dungeon.floor, dungeon.room);
    let place = if floor.region.is_empty() { place } else { in_region(&place, &floor.region) };
    row(6.0)
        .child(column(0.0).width(NAME_WIDTH).child(text(room_title(floor, dungeon.room), theme::GOLD).lines(2)))
        .child(row(0.0).fill())
        .child(text(short, theme::DIM).one_line())
        .explained(
            [place, t!("place-and-turn", place = depth, turn = known.progress.turn)].map(stopped).join(" ")
                + &twist.unwrap_or_default(),
        )
}

fn vitals(known: &Knowledge, tiles: &Tiles) -> UiElement {
    let fighter = known.player.fighter;
    let is_low = fighter.hp * 3 <= fighter.max_hp;
    let health = format!(
        "{} {} / {}",
        if is_low { t!("hero-low-health") } else { t!("hero-health") },
        fighter.hp,
        fighter.max_hp
    );
    let bar = widgets::bar(fighter.hp, fighter.max_hp, 26.0, if is_low { theme::RED } else { theme::DEEP_RED });
    let (pack, growth) = (&known.dungeon.pack, &known.player.growth);
    let level = growth.level(pack);
    let experience = pack.rules.levels.get(level - 1).map(|&next| {
        let last = level.checked_sub(2).map_or(0, |before| pack.rules.levels[before]);
        let (gained, needed) = (growth.experience.saturating_sub(last), next.saturating_sub(last).max(1));
        widgets::bar(gained as i32, needed as i32, 4.0, theme::GOLD)
    });
    let bars = column(2.0).child(bar.child(text(health, Color::WHITE).one_line())).child(experience);
    widgets::beside(Some(tiles.set.portrait(&known.player.kind.0, known.definitions())), bars)
        .explained(t!("hero-your-health-nothing"))
}

fn numbers(known: &Knowledge) -> UiElement {
    let (fighter, pack, page) = (known.player.fighter, &known.dungeon.pack, &known.player.page);
    let stat = |icon, name: &str, value: i32, rule: &str| {
        let value = text(value.to_string(), theme::TEXT).one_line();
        row(3.0).child(ornament(icon, 16.0).named(name)).child(value).explained(stopped(name) + " " + rule)
    };
    let level = (!pack.rules.levels.is_empty()).then(|| {
        let level = text(t!("ui-level", level = known.player.growth.level(pack)), theme::TEXT).one_line();
        level.explained(t!("hero-kills-fill-gold"))
    });
    let ink = t!("hero-each-cut-each", craft = known.craft().ink_a_floor());
    widgets::flow(12.0)
        .child(level)
        .child(stat("icon_power", t!("hero-power"), fighter.power, t!("hero-your-blow-does")))
        .child(stat("icon_defense", t!("hero-defense"), fighter.defense, t!("hero-each-blow-on")))
        .child(page.is_in_use().then(|| {
            text(t!("hero-ink", ink = page.ink), theme::VIOLET).one_line().explained(t!("hero-ink-rule", rule = ink))
        }))
}

fn conditions(known: &Knowledge, tiles: &Tiles) -> Option<UiElement> {
    let badge = |each: (Condition, u16)| {
        let colour = if each.0.is_boon() { theme::GREEN } else { theme::ALARM };
        row(3.0)
            .child(tile(tiles.set.named(each.0.id()), 16.0))
            .child(text(condition_label(each), colour).one_line())
            .explained(explained(condition_title(each.0), condition_rule(each.0)))
    };
    let loan = |(name, turns): (String, u16)| {
        let label = text(format!("{} {turns}", shortened(&name, 20)), theme::VIOLET).one_line();
        label.explained(t!("hero-written-on-you", name))
    };
    let loans = loan_labels(&known.player, &known.dungeon).into_iter().map(loan);
    let badges: Vec<_> = known.player.conditions.0.iter().map(badge).chain(loans).collect();
    (!badges.is_empty()).then(|| widgets::flow(10.0).children(badges))
}
