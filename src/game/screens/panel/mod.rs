//! The side panel: where the player is, how they are, who is in view and which keys matter.

mod enemies;
mod keys;

use bevy::prelude::*;

use self::{enemies::in_view, keys::timely_keys};
use crate::{
    content::Condition,
    game::{
        core::{controls::Control, frame::Phase, previews::Previews, states::InRun, tiles::Tiles},
        ui::{Canvas, Face, Labels, Layer, OnClick, Ui, UiElement, column, row, text, theme, tile, widgets},
        view::{Chart, PANEL_WIDTH},
    },
    presentation::{condition_label, doubt_text, loan_labels, room_title, shortened},
    rules::Knowledge,
    run::Journal,
};

/// What all but the monsters can take up, and what each of those takes.
const FIXED_HEIGHT: f32 = 388.0;
const MONSTER_HEIGHT: f32 = 64.0;
/// What a monster's words add to that.
const WORDS_HEIGHT: f32 = 18.0;
const LINE_HEIGHT: f32 = 26.0;
const MINIMAP: Vec2 = Vec2::new(256.0, 86.0);
const PACK_ICONS: usize = 7;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(Phase::Describe).run_if(in_state(InRun)));
}

fn describe(
    known: Res<Knowledge>,
    journal: Res<Journal>,
    tiles: Res<Tiles>,
    canvas: Res<Canvas>,
    (chart, previews): (Res<Chart>, Res<Previews>),
    labels: Labels,
    mut ui: ResMut<Ui>,
) {
    // In a low window the minimap gives way to enemies, which matter more.
    let (has_words, in_sight) = (known.player.page.is_in_use(), known.visible_monsters().len());
    let has_minimap = canvas.size.y >= if has_words && in_sight > 1 { 900.0 } else { 700.0 } || in_sight == 0;
    let minimap =
        has_minimap.then(|| chart.fitted(MINIMAP, 4.0, 8.0, &canvas).on_click(OnClick::Control(Control::Map)));
    let timely = timely_keys(&known, &labels);
    let conditions = conditions(&known, &tiles);
    let lines = timely.len()
        + usize::from(has_words)
        + usize::from(conditions.is_some())
        + usize::from(previews.shown().and_then(doubt_text).is_some());
    let taken = FIXED_HEIGHT + lines as f32 * LINE_HEIGHT + if has_minimap { MINIMAP.y + 8.0 } else { 0.0 };
    let monsters_that_fit =
        ((canvas.size.y - taken) / (MONSTER_HEIGHT + if has_words { WORDS_HEIGHT } else { 0.0 })).max(1.0) as usize;
    let panel = column(8.0)
        .pinned(auto(), px(0), px(0), px(0))
        .width(PANEL_WIDTH)
        .padding(15.0, 12.0)
        .background(theme::PANEL)
        .border(UiRect::left(px(2)), theme::LINE)
        .child(whereabouts(&known))
        .child(vitals(&known, &tiles))
        .child(has_words.then(|| ink(&known)))
        .child(conditions)
        .child(pack(&known, &tiles))
        .child(in_view(&known, &previews, &tiles, monsters_that_fit).fill())
        .child(minimap)
        .child(keys::keys(timely, &labels))
        .child(footer(&known, &journal));
    ui.show(Layer::Panel, panel);
}

fn section(title: &str) -> UiElement {
    let title = text(title, theme::DIM).font(Face::Bold, 11.0);
    column(6.0).border(UiRect::top(px(1)), theme::RAISED).style(|node| node.padding.top = px(8)).child(title)
}

fn whereabouts(known: &Knowledge) -> UiElement {
    let dungeon = &known.dungeon;
    let floor = dungeon.current_floor();
    let room = floor.room_name(dungeon.room);
    let depth = format!("Floor {} of {}", dungeon.depth(), dungeon.pack.depth());
    let wider = [&floor.name, &floor.region].into_iter().find(|name| !name.is_empty() && *name != room);
    column(0.0).child(text(shortened(&room_title(floor, dungeon.room), 40), theme::GOLD).font(Face::Title, 18.0)).child(
        text(wider.map_or(depth.clone(), |name| format!("{depth} · {}", shortened(name, 22))), theme::DIM).small(),
    )
}

fn vitals(known: &Knowledge, tiles: &Tiles) -> UiElement {
    let fighter = known.player.fighter;
    let is_low = fighter.hp * 3 <= fighter.max_hp;
    let health = format!("{} {} / {}", if is_low { "Low health" } else { "Health" }, fighter.hp, fighter.max_hp);
    let bar = widgets::bar(fighter.hp, fighter.max_hp, 24.0, if is_low { theme::RED } else { theme::DEEP_RED });
    let stat = |icon: &str, words: String| {
        row(2.0).child(tile(tiles.set.named(icon), 16.0)).child(text(words, theme::TEXT).small())
    };
    let stats = row(6.0)
        .child(stat("icon_power", format!("Power {}", fighter.power)))
        .child(stat("icon_defense", format!("Defense {}", fighter.defense)));
    let (pack, growth) = (&known.dungeon.pack, &known.player.growth);
    let level = growth.level(pack);
    let experience = pack.rules.levels.get(level - 1).map(|&next| {
        let last = level.checked_sub(2).map_or(0, |before| pack.rules.levels[before]);
        widgets::bar(
            growth.experience.saturating_sub(last) as i32,
            next.saturating_sub(last).max(1) as i32,
            3.0,
            theme::GOLD,
        )
    });
    let level = (!pack.rules.levels.is_empty()).then(|| {
        let words = text(format!("Level {level}"), theme::GOLD).font(Face::Bold, 11.0).one_line();
        words.background(theme::PANEL).pinned(px(0), auto(), auto(), px(-6))
    });
    let portrait = tile(tiles.set.portrait(&known.player.kind.0, known.definitions()), 48.0);
    row(14.0).child(column(0.0).child(portrait).child(level)).child(
        column(3.0)
            .fill()
            .child(bar.child(text(health, Color::WHITE).font(Face::Bold, theme::SMALL)))
            .child(experience)
            .child(stats),
    )
}

fn ink(known: &Knowledge) -> UiElement {
    let ink = text(format!("Ink {}", known.player.page.ink), theme::VIOLET).font(Face::Bold, theme::SMALL).one_line();
    let keys = [(Control::Cut, "cut"), (Control::Write, "write"), (Control::Page, "page")];
    row(14.0).child(ink.width(48.0)).children(keys.map(|(control, meaning)| widgets::button(control, meaning)))
}

fn conditions(known: &Knowledge, tiles: &Tiles) -> Option<UiElement> {
    let badge = |each: (Condition, u16)| {
        let colour = if each.0.is_boon() { theme::GREEN } else { theme::ALARM };
        row(3.0)
            .child(tile(tiles.set.named(each.0.id()), 16.0))
            .child(text(condition_label(each), colour).small().one_line())
    };
    let loan = |(name, turns): (String, u16)| {
        text(format!("{} {turns}", shortened(&name, 20)), theme::VIOLET).small().one_line()
    };
    let loans = loan_labels(&known.player, known.definitions()).into_iter().map(loan);
    let badges: Vec<_> = known.player.conditions.0.iter().map(badge).chain(loans).collect();
    (!badges.is_empty()).then(|| row(10.0).style(|node| node.flex_wrap = FlexWrap::Wrap).children(badges))
}

/// What is equipped comes first, underlined.
fn pack(known: &Knowledge, tiles: &Tiles) -> UiElement {
    let mut held: Vec<_> = known.player.inventory.iter().map(|(_, held)| held).collect();
    held.sort_by_key(|held| !held.worn);
    let icons = held.iter().take(PACK_ICONS).map(|held| {
        let number = known.charges(held).map(|(left, _)| left).or((held.count > 1).then_some(held.count.into()));
        let number = number.map(|number| {
            text(number.to_string(), Color::WHITE).font(Face::Bold, 11.0).background(theme::INK).pinned(
                auto(),
                auto(),
                px(0),
                px(0),
            )
        });
        let icon = tile(tiles.set.figure(&held.id, known.definitions()), 32.0);
        column(0.0)
            .border(UiRect::bottom(px(2)), if held.worn { theme::GOLD } else { Color::NONE })
            .child(icon)
            .child(number)
    });
    let rest = match held.len() {
        0 => Some("Empty".into()),
        count => (count > PACK_ICONS).then(|| format!(" +{}", count - PACK_ICONS)),
    };
    let contents = row(0.0)
        .style(|node| node.height = px(32))
        .children(icons)
        .child(rest.map(|rest| text(rest, theme::DIM).small()));
    section(&format!("PACK  {} / {}", held.len(), known.player.limits.slots))
        .child(contents.on_click(OnClick::Control(Control::Use)))
}

fn footer(known: &Knowledge, journal: &Journal) -> UiElement {
    let turn: Vec<_> =
        [format!("Turn {}", known.progress.turn)].into_iter().chain(journal.marks.names().map(String::from)).collect();
    let lines = [turn.join(" · "), format!("Seed {}", known.dungeon.seed)];
    column(0.0).children(lines.map(|line| text(line, theme::DIM).font(Face::Regular, 11.0)))
}
