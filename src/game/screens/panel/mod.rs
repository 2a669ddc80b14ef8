//! The side panel: where the player is, how they are, and who is in view. The minimap and the keys get what is left.

use bevy::prelude::*;

use crate::{
    content::Condition,
    game::{
        core::{
            aiming::{cursor::is_cutting, previews::Previews},
            controls::Control,
            frame::Phase,
            states::{InRun, Screen},
            tiles::Tiles,
        },
        ui::{Canvas, Labels, Layer, OnClick, Ui, UiElement, column, row, text, theme, tile, widgets},
        view::{Chart, side},
    },
    presentation::{condition_label, loan_labels, room_title, shortened},
    rules::Knowledge,
    run::Journal,
};

mod enemies;
mod keys;

const GAP: f32 = 6.0;
const MINIMAP_HEIGHT: f32 = 96.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        describe
            .in_set(Phase::Describe)
            .run_if(in_state(InRun).and_then(not(is_cutting)).and_then(not(in_state(Screen::End)))),
    );
}

fn describe(
    (known, journal): (Res<Knowledge>, Res<Journal>),
    tiles: Res<Tiles>,
    canvas: Res<Canvas>,
    (chart, previews): (Res<Chart>, Res<Previews>),
    labels: Labels,
    mut ui: ResMut<Ui>,
) {
    let (space, is_upright) = (canvas.panel_space(), canvas.is_upright());
    let width = if is_upright { (space.x - 12.0) / 2.0 } else { space.x };
    let hero = column(GAP)
        .width(width)
        .child(whereabouts(&known))
        .child(vitals(&known, &tiles))
        .child(known.player.page.is_in_use().then(|| ink(&known)))
        .child(conditions(&known, &tiles))
        .child(keys::timely(&known, &journal, &labels));
    let mut left = space.y - if is_upright { 0.0 } else { canvas.height_of(&hero, width) + GAP };
    let in_view = enemies::in_view(&known, &previews, &tiles, &canvas, Vec2::new(width, left));
    left -= canvas.height_of(&in_view, width) + GAP;
    let minimap = chart.drawn(canvas.whole_scale(chart.size(), Vec2::new(width, MINIMAP_HEIGHT) - 8.0).min(4.0), 8.0);
    let minimap = row(0.0).height(MINIMAP_HEIGHT).centred().background(theme::INK).child(minimap).named("Map");
    let extras = [footer(&known, &journal), minimap.on_click(OnClick::Control(Control::Map)), keys::others(&labels)];
    let mut extras = Vec::from_iter(extras.into_iter().take_while(|extra| {
        left -= canvas.height_of(extra, width) + GAP;
        left >= 0.0
    }));
    let footers = extras.len().min(1);
    extras.rotate_left(footers);
    ui.show(Layer::Panel, side(&canvas).child(hero).child(column(GAP).fill().child(in_view.fill()).children(extras)));
}

fn whereabouts(known: &Knowledge) -> UiElement {
    let dungeon = &known.dungeon;
    let floor = dungeon.current_floor();
    let room = floor.room_name(dungeon.room);
    let depth = format!("Floor {} of {}", dungeon.depth(), dungeon.pack.depth());
    let wider = [&floor.name, &floor.region].into_iter().find(|name| !name.is_empty() && *name != room);
    column(0.0)
        .child(widgets::heading(room_title(floor, dungeon.room)).one_line())
        .child(text(wider.map_or(depth.clone(), |name| format!("{depth} · {name}")), theme::DIM).one_line())
}

fn vitals(known: &Knowledge, tiles: &Tiles) -> UiElement {
    let fighter = known.player.fighter;
    let is_low = fighter.hp * 3 <= fighter.max_hp;
    let health = format!("{} {} / {}", if is_low { "Low health" } else { "Health" }, fighter.hp, fighter.max_hp);
    let bar = widgets::bar(fighter.hp, fighter.max_hp, 26.0, if is_low { theme::RED } else { theme::DEEP_RED });
    let (pack, growth) = (&known.dungeon.pack, &known.player.growth);
    let level = growth.level(pack);
    let experience = pack.rules.levels.get(level - 1).map(|&next| {
        let last = level.checked_sub(2).map_or(0, |before| pack.rules.levels[before]);
        widgets::bar(
            growth.experience.saturating_sub(last) as i32,
            next.saturating_sub(last).max(1) as i32,
            4.0,
            theme::GOLD,
        )
    });
    let bars = column(2.0).child(bar.child(text(health, Color::WHITE).one_line())).child(experience);
    let level = (!pack.rules.levels.is_empty()).then(|| format!("Level {level}"));
    let numbers = level.into_iter().chain([format!("Power {}", fighter.power), format!("Defense {}", fighter.defense)]);
    column(2.0)
        .child(widgets::beside(Some(tiles.set.portrait(&known.player.kind.0, known.definitions())), bars))
        .child(widgets::flow(12.0).children(numbers.map(|number| text(number, theme::TEXT).one_line())))
        .on_click(OnClick::Control(Control::Character))
}

fn ink(known: &Knowledge) -> UiElement {
    let keys = [(Control::Cut, "cut"), (Control::Write, "write"), (Control::Page, "page")];
    let ink = text(format!("Ink {}", known.player.page.ink), theme::VIOLET).one_line();
    widgets::flow(4.0)
        .child(ink.style(|node| node.min_width = px(52)))
        .children(keys.map(|(control, meaning)| widgets::button(control, meaning)))
}

fn conditions(known: &Knowledge, tiles: &Tiles) -> Option<UiElement> {
    let badge = |each: (Condition, u16)| {
        let colour = if each.0.is_boon() { theme::GREEN } else { theme::ALARM };
        row(3.0).child(tile(tiles.set.named(each.0.id()), 16.0)).child(text(condition_label(each), colour).one_line())
    };
    let loan =
        |(name, turns): (String, u16)| text(format!("{} {turns}", shortened(&name, 24)), theme::VIOLET).one_line();
    let loans = loan_labels(&known.player, &known.dungeon).into_iter().map(loan);
    let badges: Vec<_> = known.player.conditions.0.iter().map(badge).chain(loans).collect();
    (!badges.is_empty()).then(|| widgets::flow(10.0).children(badges))
}

fn footer(known: &Knowledge, journal: &Journal) -> UiElement {
    let turn: Vec<_> =
        [format!("Turn {}", known.progress.turn)].into_iter().chain(journal.marks.names().map(String::from)).collect();
    text(turn.join(" · "), theme::DIM).one_line()
}
