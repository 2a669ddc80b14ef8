//! The settings screen.

use bevy::prelude::*;
use leafwing_input_manager::prelude::InputMap;

use crate::game::{
    core::{
        controls::{Binding, Bindings, Capturing, Control, HandleInput, Press},
        folders::Folders,
        frame::Phase,
        menus::{
            action::{SettingChange, UiAction},
            browsing::{Browsing, Listed},
            menu::{Dialog, MenuEntry, MenuList},
        },
        settings::{Settings, SettingsFile},
        states::Menu,
    },
    ui::{Canvas, Layer, Ui, column, lists, text, theme, widgets},
};

const TABS: &[&str] = &["All", "Picture", "Sound", "Play", "Keys"];

pub(super) fn plugin(app: &mut App) {
    let open = |mut menu: ResMut<MenuList>, mut commands: Commands| {
        Browsing::new(TABS, &["topic", "name"], Vec::new()).open(&mut menu, &mut commands)
    };
    app.add_systems(OnEnter(Menu::Settings), (open, list_choices).chain())
        .add_systems(OnExit(Menu::Settings), |mut commands: Commands| commands.remove_resource::<Capturing>())
        .add_systems(HandleInput, answer.run_if(in_state(Menu::Settings)))
        .add_systems(Update, (list_choices, describe).chain().in_set(Phase::Describe).run_if(in_state(Menu::Settings)));
}

fn list_choices(
    settings: Res<Settings>,
    folders: Res<Folders>,
    map: Single<&InputMap<Control>>,
    canvas: Res<Canvas>,
    mut browsing: ResMut<Browsing>,
    mut menu: ResMut<MenuList>,
) {
    let choice = |label: &str, value: String, change| MenuEntry::new(None, label, UiAction::Set(change)).detail(value);
    let switch = |is_on: bool| if is_on { "on" } else { "off" }.to_owned();
    let limit = if canvas.limits_text { " (the window limits it)" } else { "" };
    let percent = |value: i32| if value == 0 { "off".into() } else { format!("{value}%") };
    let mut picture = vec![
        choice("Zoom", format!("{:+}", settings.zoom), SettingChange::Zoom(0)),
        choice("Text size", format!("{}%{limit}", settings.text_size), SettingChange::TextSize(0)),
        choice("Font", if settings.smooth_font { "smooth" } else { "pixel" }.into(), SettingChange::Font),
        choice("Fullscreen", switch(settings.fullscreen), SettingChange::Fullscreen),
        choice(
            "Tiles",
            if settings.tileset.is_empty() { "pictures".into() } else { settings.tileset.replace('-', " ") },
            SettingChange::Tileset(0),
        ),
        choice("Animation speed", percent(settings.animation), SettingChange::Animation(0)),
        choice("Screen shake", switch(settings.shake), SettingChange::Shake),
        choice("Flashes", switch(settings.flashes), SettingChange::Flashes),
    ];
    picture
        .retain(|choice| !(folders.is_in_a_page && matches!(choice.action, UiAction::Set(SettingChange::Fullscreen))));
    let sound = vec![
        choice("Volume", percent(settings.volume), SettingChange::Volume(0)),
        choice("Music", percent(settings.music), SettingChange::Music(0)),
        choice("Ambience", percent(settings.ambience), SettingChange::Ambience(0)),
    ];
    let play = vec![
        choice("Two arrows make a diagonal", switch(settings.arrow_pairs), SettingChange::ArrowPairs),
        choice("Hints", switch(settings.hints), SettingChange::Hints),
        choice("Reset all keys", String::new(), SettingChange::AskToResetKeys),
    ];
    let keys = Control::all().filter(|control| !control.is_fixed()).map(|control| {
        choice(&format!("Key: {}", control.meaning()), keys_text(control, &map), SettingChange::AskForKey(control))
    });
    let tabs = [picture, sound, play, keys.collect()].into_iter().zip(1..);
    browsing.all =
        tabs.flat_map(|(entries, tab)| entries.into_iter().map(move |entry| Listed { entry, tab, rank: 0 })).collect();
    menu.relist(browsing.choices(), UiAction::BackToMenu);
}

/// A conflict can only come from a file that was edited by hand, or from a later release's new keys.
fn keys_text(control: Control, bindings: &InputMap<Control>) -> String {
    let name = |binding: &Binding| {
        let name = if binding.is_pad() { format!("pad {binding}") } else { binding.to_string() };
        let rival = bindings.users(binding).find(|&user| user != control);
        rival.map_or(name.clone(), |rival| format!("{name} (CONFLICT: also {})", rival.meaning()))
    };
    let names: Vec<_> = bindings.of(control).map(name).collect();
    if names.is_empty() { "no key".into() } else { names.join("   ") }
}

fn answer(
    press: Press,
    capturing: Option<Res<Capturing>>,
    map: Single<&InputMap<Control>>,
    (mut browsing, mut menu): (ResMut<Browsing>, ResMut<MenuList>),
    mut commands: Commands,
) {
    let Some(capturing) = capturing else {
        if browsing.respond(&press, &mut menu) {
            return;
        }
        let step = match press.control() {
            Some(Control::East) => 1,
            Some(Control::West) => -1,
            _ => return menu.respond(&press).into_iter().for_each(|action| commands.queue(action)),
        };
        if let Some(UiAction::Set(change)) = menu.pointed().map(|choice| &choice.action) {
            change.by(step).into_iter().for_each(|change| commands.queue(UiAction::Set(change)));
        }
        return;
    };
    // A thumb on the left stick, which cannot be bound, is no answer.
    if press.is_repeat || press.stands_for.and_then(Control::direction).is_some() {
        return;
    }
    commands.remove_resource::<Capturing>();
    let (control, Some(binding)) = (capturing.0, press.binding.clone()) else { return };
    let bind = UiAction::Set(SettingChange::Bind(control, binding.clone()));
    match map.control(&binding).filter(|&user| user != control) {
        None => commands.queue(bind),
        Some(user) if user.is_fixed() => {}
        Some(user) => {
            let choices = [
                MenuEntry::new('n', "Leave it", UiAction::Nothing),
                MenuEntry::new('y', format!("Use it for: {}", control.meaning()), bind),
            ];
            commands.insert_resource(Dialog::question(
                "That one is taken",
                format!("{binding} is for: {}.", user.meaning()),
                choices,
            ));
        }
    }
}

fn describe(
    menu: Res<MenuList>,
    capturing: Option<Res<Capturing>>,
    file: Res<SettingsFile>,
    browsing: Res<Browsing>,
    canvas: Res<Canvas>,
    mut ui: ResMut<Ui>,
) {
    let fault = file.fault().map(|fault| text(format!("Changes are not being kept: {fault}."), theme::ALARM).lines(3));
    let height = widgets::page_space(&canvas).y - lists::TABS_HEIGHT - if fault.is_some() { 68.0 } else { 0.0 };
    let keys = match capturing {
        Some(capturing) => vec![
            text(format!("Press a key or button for: {}", capturing.0.meaning()), theme::GOLD).one_line().announced(),
        ],
        None => [
            lists::keys(&browsing),
            vec![widgets::button(Control::West, "less"), widgets::button(Control::East, "more")],
        ]
        .concat(),
    };
    let body =
        column(8.0).child(lists::tabs(&browsing)).child(fault).child(lists::table(&menu, 280.0, height, &canvas));
    ui.show(Layer::Screen, widgets::page("Settings", body, keys));
}
