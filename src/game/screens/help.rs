//! Help, made from the live bindings of the device in use.

use bevy::prelude::*;

use crate::game::{
    core::{
        controls::{Control, Device, HandleInput, Press},
        frame::Phase,
        menus::{action::UiAction, browsing::Browsing, menu::MenuList},
        states::Menu,
    },
    ui::{Canvas, Labels, Layer, Ui, UiElement, column, lists, ornament, row, text, theme, widgets},
};

const RULES: [&str; 5] = [
    "The pink number over you is what you lose if you wait. Point at a cell, or look, for what a step there costs.",
    "Walk into an enemy to hit it. Damage is power minus defense, with no dice.",
    "Nothing heals by itself, and nothing comes back once it is dead.",
    "A move that is refused costs no turn. The game saves itself.",
    "A chevron marks the stairs, or an edge that leads on. Monsters do not follow.",
];

const KEYBOARD_TIPS: [&str; 2] =
    ["Shift with a move runs.", "Two arrows together go diagonally, as does Ctrl with one."];
const MOUSE_TIPS: [&str; 2] =
    ["Click to walk or attack, and click yourself to act or wait.", "The right button goes back."];
const TOUCH_TIPS: [&str; 2] =
    ["Tap to walk or attack, and tap yourself to act or wait.", "Hold a finger on anything to look at it first."];
const GAMEPAD_TIPS: [&str; 2] =
    ["The left stick moves in eight directions.", "The pause menu has what no button does."];
const TABS: &[&str] = &["Keys", "Moving", "The board", "For authors"];
const MARKS: [(&str, &str); 15] = [
    ("next_hurt", "will hurt you"),
    ("next_wind_up", "prepares an attack"),
    ("next_cast", "will use a power"),
    ("next_brawl", "will hit, but not hurt you"),
    ("next_approach", "is coming"),
    ("next_flee", "will back away"),
    ("next_asleep", "is asleep"),
    ("next_wait", "will do nothing"),
    ("next_death", "will die"),
    ("next_friend", "is on your side"),
    ("danger", "an attack lands here"),
    ("smoulder", "fire or gas comes next"),
    ("step_safe", "a step to safety"),
    ("step_worse", "worse than waiting"),
    ("step_deadly", "a step to your death"),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Help), |mut commands: Commands| {
        commands.insert_resource(Browsing::new(TABS, &[], Vec::new()))
    })
    .add_systems(HandleInput, answer.run_if(in_state(Menu::Help)))
    .add_systems(Update, describe.in_set(Phase::Describe).run_if(in_state(Menu::Help)));
}

fn answer(press: Press, mut browsing: ResMut<Browsing>, mut menu: ResMut<MenuList>, mut commands: Commands) {
    if !press.is_repeat && press.scrolled() == 0 && !browsing.respond(&press, &mut menu) {
        commands.queue(UiAction::Resume);
    }
}

fn describe(labels: Labels, browsing: Res<Browsing>, canvas: Res<Canvas>, mut ui: ResMut<Ui>) {
    let keys = |is_listed: fn(Control) -> bool| {
        Vec::from_iter(
            Control::all().filter(|&control| is_listed(control)).filter_map(|control| line(control, &labels, &canvas)),
        )
    };
    let prose = |lines: &[&str]| column(8.0).children(lines.iter().map(|line| text(line, theme::TEXT)));
    let mark = |(name, meaning)| {
        row(10.0)
            .child(row(0.0).background(theme::PANEL).child(ornament(name, 32.0)))
            .child(column(0.0).fill().child(text(meaning, theme::TEXT)))
    };
    let halves = match browsing.tab {
        0 | 1 if *labels.device == Device::Touch => [prose(&TOUCH_TIPS), column(0.0)],
        0 => {
            let mut first = keys(|control| control.direction().is_none() && !control.is_for_authors());
            let second = first.split_off(first.len().div_ceil(2));
            [first, second].map(|lines| column(4.0).children(lines))
        }
        1 => {
            let tips = if *labels.device == Device::Gamepad {
                GAMEPAD_TIPS.to_vec()
            } else {
                [KEYBOARD_TIPS, MOUSE_TIPS].concat()
            };
            [column(4.0).children(keys(|control| control.direction().is_some())), prose(&tips)]
        }
        2 if canvas.is_upright() => {
            [widgets::flow(4.0).children(MARKS.map(|each| mark(each).width(222.0))), prose(&RULES)]
        }
        2 => [
            column(0.0).children(
                MARKS.into_iter().map(|each| mark(each).height(if canvas.size.y < 640.0 { 26.0 } else { 30.0 })),
            ),
            prose(&RULES),
        ],
        _ => [
            column(4.0).children(keys(Control::is_for_authors)),
            prose(&[
                "A room is a text file. Paint it in the editor, or save it from any text editor, and it changes in this window.",
            ]),
        ],
    };
    let both = match canvas.is_upright() && browsing.tab > 0 {
        true => column(8.0).children(halves),
        false => widgets::columns(24.0).children(halves.map(UiElement::fill)),
    };
    let body = column(8.0).child(lists::tabs(&browsing)).child(both);
    ui.show(Layer::Screen, widgets::page("Help", body, lists::keys(&browsing)));
}

fn line(control: Control, labels: &Labels, canvas: &Canvas) -> Option<UiElement> {
    let most = if canvas.is_upright() && control.direction().is_none() { 1 } else { usize::MAX };
    let names =
        Some(labels.names(control).take(most).collect::<Vec<_>>().join("  ")).filter(|names| !names.is_empty())?;
    let names = text(names, theme::GOLD).one_line().width(if control.direction().is_some() {
        170.0
    } else if canvas.is_upright() {
        64.0
    } else {
        110.0
    });
    Some(row(6.0).child(names).child(text(control.meaning(), theme::TEXT).one_line().fill()))
}
