//! Help, made from the live bindings of the device in use.

use bevy::prelude::*;

use crate::{
    game::{
        core::{
            controls::{Control, Device, HandleInput, Press},
            frame::Phase,
            menus::{action::UiAction, browsing::Browsing, menu::MenuList},
            states::Menu,
        },
        ui::{Canvas, Labels, Layer, Speech, Ui, UiElement, column, lists, ornament, row, text, theme, widgets},
    },
    language::commas,
    presentation::explained,
};

fn rules() -> [&'static str; 5] {
    [
        t!("help-pink-number-over"),
        t!("help-walk-into-enemy"),
        t!("help-nothing-heals-by"),
        t!("help-move-refused-costs"),
        t!("help-chevron-marks-stairs"),
    ]
}

fn keyboard_tips() -> [&'static str; 2] {
    [t!("help-shift-with-move"), t!("help-two-arrows-together")]
}

fn mouse_tips() -> [&'static str; 2] {
    [t!("help-click-walk-or"), t!("help-right-button-goes")]
}

fn touch_tips() -> [&'static str; 2] {
    [t!("help-tap-walk-or"), t!("help-hold-finger-on")]
}

fn gamepad_tips() -> [&'static str; 2] {
    [t!("help-left-stick-moves"), t!("help-pause-menu-has")]
}

const WITHOUT_SIGHT: usize = 4;

fn tab_names() -> Vec<&'static str> {
    vec![t!("help-keys"), t!("help-moving"), t!("help-board"), t!("help-for-authors"), t!("help-without-sight")]
}

fn marks() -> [(&'static str, &'static str); 15] {
    [
        ("next_hurt", t!("help-will-hurt-you")),
        ("next_wind_up", t!("help-prepares-attack")),
        ("next_cast", t!("help-will-use-power")),
        ("next_brawl", t!("help-will-hit-but")),
        ("next_approach", t!("help-coming")),
        ("next_flee", t!("help-will-back-away")),
        ("next_asleep", t!("help-asleep")),
        ("next_wait", t!("help-will-do-nothing")),
        ("next_death", t!("help-will-die")),
        ("next_friend", t!("help-on-your-side")),
        ("danger", t!("help-attack-lands-here")),
        ("smoulder", t!("help-fire-or-gas")),
        ("step_safe", t!("help-step-safety")),
        ("step_worse", t!("help-worse-than-waiting")),
        ("step_deadly", t!("help-step-your-death")),
    ]
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Help), |speech: Res<Speech>, mut commands: Commands| {
        let tab = if speech.is_read() { WITHOUT_SIGHT } else { 0 };
        commands.insert_resource(Browsing { tab, ..Browsing::new(&tab_names(), &[], Vec::new()) })
    })
    .add_systems(HandleInput, answer.run_if(in_state(Menu::Help)))
    .add_systems(Update, describe.in_set(Phase::Describe).run_if(in_state(Menu::Help)));
}

fn answer(press: Press, mut browsing: ResMut<Browsing>, mut menu: ResMut<MenuList>, mut commands: Commands) {
    let tabs = browsing.tabs.len();
    if press.is_repeat || press.scrolled() != 0 {
        return;
    }
    if let Some(way) = press.control().and_then(Control::direction).filter(|_| press.is_arrow()) {
        browsing.tab = (tabs + browsing.tab).saturating_add_signed(way.offset().x as isize) % tabs;
    } else if !browsing.respond(&press, &mut menu) {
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
        0 | 1 if *labels.device == Device::Touch => [prose(&touch_tips()), column(0.0)],
        0 => {
            let mut first =
                keys(|control| control.direction().is_none() && !control.is_for_authors() && !control.tells());
            let second = first.split_off(first.len().div_ceil(2));
            [first, second].map(|lines| column(4.0).children(lines))
        }
        1 => {
            let tips = if *labels.device == Device::Gamepad {
                gamepad_tips().to_vec()
            } else {
                [keyboard_tips(), mouse_tips()].concat()
            };
            [column(4.0).children(keys(|control| control.direction().is_some())), prose(&tips)]
        }
        2 if canvas.is_upright() => {
            let (signs, space) = (
                widgets::flow(4.0).children(marks().map(|each| mark(each).width(222.0))),
                widgets::page_space(&canvas),
            );
            let left = space - Vec2::Y * (lists::TABS_HEIGHT + canvas.height_of(&signs, space.x) + 8.0);
            [signs, widgets::prose(rules().map(|rule| text(rule, theme::TEXT)), left, &canvas)]
        }
        2 => [
            column(0.0).children(
                marks().into_iter().map(|each| mark(each).height(if canvas.size.y < 640.0 { 26.0 } else { 30.0 })),
            ),
            prose(&rules()),
        ],
        WITHOUT_SIGHT => [
            column(4.0).children(keys(Control::tells)),
            prose(&[t!("help-screen-reader-told"), t!("help-exploring-fighting-nearest")]),
        ],
        _ => [column(4.0).children(keys(Control::is_for_authors)), prose(&[t!("help-room-text-file")])],
    };
    let halves = match halves {
        // The marks are pictures.
        [marks, rules] if browsing.tab == 2 => [marks, rules.announced()],
        halves => halves.map(UiElement::announced),
    };
    let both = match canvas.is_upright() && browsing.tab > 0 {
        true => column(8.0).children(halves),
        false => widgets::columns(24.0).children(halves.map(UiElement::fill)),
    };
    let body = column(8.0).child(lists::tabs(&browsing, &canvas)).child(both);
    ui.show(Layer::Screen, widgets::page(t!("ui-help"), body, lists::keys(&browsing)));
}

fn line(control: Control, labels: &Labels, canvas: &Canvas) -> Option<UiElement> {
    let most = if canvas.is_upright() && control.direction().is_none() { 1 } else { usize::MAX };
    let names =
        Some(labels.names(control).take(most).collect::<Vec<_>>().join("  ")).filter(|names| !names.is_empty())?;
    let spoken = explained(control.meaning(), commas(labels.names(control)));
    let names = text(names, theme::GOLD).one_line().width(if control.direction().is_some() {
        170.0
    } else if canvas.is_upright() {
        64.0
    } else {
        110.0
    });
    Some(row(6.0).child(names).child(text(control.meaning(), theme::TEXT).one_line().fill()).named(spoken))
}
