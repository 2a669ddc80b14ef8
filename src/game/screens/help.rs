//! Help, made from the live bindings of the device in use.

use bevy::prelude::*;

use crate::game::ui::Canvas;
use crate::game::{
    core::{
        controls::{Control, Device, HandleInput},
        frame::Phase,
        menu::close_on_any_key,
        states::Menu,
    },
    ui::{Face, Labels, Layer, Ui, UiElement, column, ornament, row, text, theme, widgets},
};

const RULES: [&str; 4] = [
    "Walk into an enemy to hit it. Damage is power minus defense, with no dice.",
    "Nothing heals by itself, and nothing comes back once it is dead.",
    "A move that is refused costs no turn. The game saves itself.",
    "A chevron marks the stairs, or an edge that leads on. Monsters do not follow.",
];

const KEYBOARD_TIPS: [&str; 2] =
    ["Shift with a move runs.", "Two arrows together go diagonally, as does Ctrl with one."];
const MOUSE_TIPS: [&str; 2] =
    ["Click to walk or attack, and click yourself to act or wait.", "The right button goes back."];
const GAMEPAD_TIPS: [&str; 2] =
    ["The left stick moves in eight directions.", "The pause menu has what no button does."];
const MARKS: [(&str, &str); 7] = [
    ("danger", "an attack lands here"),
    ("smoulder", "fire or gas comes next"),
    ("intent_attack", "will strike you"),
    ("intent_cast", "will use an ability"),
    ("intent_wind_up", "will let its attack go"),
    ("intent_flee", "will run"),
    ("skull", "will die"),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(HandleInput, close_on_any_key.run_if(in_state(Menu::Help)))
        .add_systems(Update, describe.in_set(Phase::Describe).run_if(in_state(Menu::Help)));
}

fn describe(labels: Labels, canvas: Res<Canvas>, mut ui: ResMut<Ui>) {
    let keys = |title: &str, is_listed: fn(Control) -> bool| {
        let lines: Vec<_> =
            Control::all().filter(|&control| is_listed(control)).filter_map(|control| line(control, &labels)).collect();
        (!lines.is_empty()).then(|| {
            topic(title).style(|node| node.row_gap = px(if canvas.size.y < 700.0 { 1 } else { 5 })).children(lines)
        })
    };
    let tips =
        if *labels.device == Device::Gamepad { GAMEPAD_TIPS.to_vec() } else { [KEYBOARD_TIPS, MOUSE_TIPS].concat() };
    let prose = |lines: &[&str]| column(6.0).children(lines.iter().map(|line| text(line, theme::TEXT).small()));
    let mark = |(name, meaning)| row(8.0).child(ornament(name, 16.0)).child(text(meaning, theme::TEXT).small());
    let columns = [
        column(10.0)
            .child(keys("Moving", |control| control.direction().is_some()))
            .child(prose(&tips))
            .child(column(1.0).child(topic("On the map")).children(MARKS.map(mark))),
        column(18.0).child(keys("Acting", |control| control.direction().is_none() && !control.is_for_authors())),
        column(18.0)
            .child(topic("How it works").child(prose(&RULES)))
            .child(keys("For level authors", Control::is_for_authors)),
    ];
    let body = row(16.0).style(|node| node.align_items = AlignItems::Stretch).children(columns.map(UiElement::fill));
    ui.show(Layer::Screen, widgets::page("Help", body, widgets::hint("Any key", "close")));
}

fn line(control: Control, labels: &Labels) -> Option<UiElement> {
    let names = labels.names(control).collect::<Vec<_>>().join("  ");
    let names = (!names.is_empty()).then(|| text(names, theme::GOLD).small().one_line())?;
    let width = if control.direction().is_some() { 120.0 } else { 70.0 };
    Some(
        row(6.0)
            .child(names.style(|node| node.min_width = px(width)))
            .child(text(control.meaning(), theme::TEXT).small().one_line()),
    )
}

fn topic(title: &str) -> UiElement {
    column(5.0).child(text(title, theme::BLUE).font(Face::Bold, theme::BODY))
}
