//! The settings screen.

use bevy::prelude::*;
use leafwing_input_manager::prelude::InputMap;

use crate::{
    content::Library,
    game::{
        core::{
            controls::{Binding, Bindings, Capturing, Control, HandleInput, Press},
            folders::Folders,
            frame::Phase,
            menus::{
                action::{SettingChange, UiAction},
                browsing::{Browsing, Listed},
                menu::{Dialog, MenuEntry, MenuList},
            },
            settings::{Settings, SettingsFile, Tongues},
            states::Menu,
        },
        ui::{Canvas, Layer, Ui, column, lists, text, theme, widgets},
    },
    language::{Languages, chosen_tag},
};

fn tab_names() -> Vec<&'static str> {
    vec![t!("ui-all"), t!("settings-picture"), t!("settings-sound"), t!("settings-play"), t!("settings-keys")]
}

pub(super) fn plugin(app: &mut App) {
    let open = |mut menu: ResMut<MenuList>, mut commands: Commands| Browsing::default().open(&mut menu, &mut commands);
    app.add_systems(OnEnter(Menu::Settings), (open, list_choices).chain())
        .add_systems(OnExit(Menu::Settings), |mut commands: Commands| commands.remove_resource::<Capturing>())
        .add_systems(HandleInput, answer.run_if(in_state(Menu::Settings)))
        .add_systems(Update, (list_choices, describe).chain().in_set(Phase::Describe).run_if(in_state(Menu::Settings)));
}

fn list_choices(
    (settings, tongues): (Res<Settings>, Res<Tongues>),
    folders: Res<Folders>,
    map: Single<&InputMap<Control>>,
    canvas: Res<Canvas>,
    mut browsing: ResMut<Browsing>,
    mut menu: ResMut<MenuList>,
) {
    // The language may have changed.
    (browsing.tabs, browsing.orders) = (tab_names(), vec![t!("order-topic"), t!("order-name")]);
    let choice = |label: &str, value: String, change| MenuEntry::new(None, label, UiAction::Set(change)).detail(value);
    let switch = |is_on: bool| if is_on { t!("switch-on") } else { t!("switch-off") }.to_owned();
    let size = if canvas.limits_text {
        t!("settings-window-limits", size = settings.text_size)
    } else {
        format!("{}%", settings.text_size)
    };
    // A new language has no name of its own until that is translated.
    let is_shipped = |tag: &String| Languages::of(&Library::embedded(), None).tags().contains(tag);
    let name = match chosen_tag().filter(|tag| !is_shipped(tag)) {
        Some(tag) => format!("{} ({tag})", t!("language-name")),
        None => t!("language-name").into(),
    };
    let language = if settings.language.is_empty() && tongues.asked_for.is_none() {
        t!("language-of-the-system", name)
    } else {
        name
    };
    let percent = |value: i32| if value == 0 { t!("switch-off").into() } else { format!("{value}%") };
    let mut picture = vec![
        choice(t!("settings-language"), language, SettingChange::Language(0)),
        choice(t!("settings-zoom"), format!("{:+}", settings.zoom), SettingChange::Zoom(0)),
        choice(t!("settings-text-size"), size, SettingChange::TextSize(0)),
        choice(
            t!("settings-font"),
            if settings.smooth_font { t!("settings-smooth") } else { t!("settings-pixel") }.into(),
            SettingChange::Font,
        ),
        choice(t!("settings-fullscreen"), switch(settings.fullscreen), SettingChange::Fullscreen),
        choice(
            t!("settings-tiles"),
            match &*settings.tileset {
                "" => t!("tiles-pictures").to_owned(),
                "glyphs" => t!("tiles-glyphs").to_owned(),
                "high-contrast" => t!("tiles-high-contrast").to_owned(),
                other => other.replace('-', " "),
            },
            SettingChange::Tileset(0),
        ),
        choice(t!("settings-animation-speed"), percent(settings.animation), SettingChange::Animation(0)),
        choice(t!("settings-screen-shake"), switch(settings.shake), SettingChange::Shake),
        choice(t!("settings-flashes"), switch(settings.flashes), SettingChange::Flashes),
    ];
    picture
        .retain(|choice| !(folders.is_in_a_page && matches!(choice.action, UiAction::Set(SettingChange::Fullscreen))));
    let sound = vec![
        choice(t!("settings-volume"), percent(settings.volume), SettingChange::Volume(0)),
        choice(t!("settings-music"), percent(settings.music), SettingChange::Music(0)),
        choice(t!("settings-ambience"), percent(settings.ambience), SettingChange::Ambience(0)),
    ];
    let play = vec![
        choice(t!("settings-two-arrows-make"), switch(settings.arrow_pairs), SettingChange::ArrowPairs),
        choice(t!("settings-hints"), switch(settings.hints), SettingChange::Hints),
        choice(t!("settings-reset-all-keys-2"), String::new(), SettingChange::AskToResetKeys),
    ];
    let keys = Control::all().filter(|control| !control.is_fixed()).map(|control| {
        choice(
            &t!("settings-key", meaning = control.meaning()),
            keys_text(control, &map),
            SettingChange::AskForKey(control),
        )
    });
    let tabs = [picture, sound, play, keys.collect()].into_iter().zip(1..);
    browsing.all =
        tabs.flat_map(|(entries, tab)| entries.into_iter().map(move |entry| Listed { entry, tab, rank: 0 })).collect();
    menu.relist(browsing.choices(), UiAction::BackToMenu);
}

/// A conflict can only come from a file that was edited by hand, or from a later release's new keys.
fn keys_text(control: Control, bindings: &InputMap<Control>) -> String {
    let name = |binding: &Binding| {
        let name = if binding.is_pad() { t!("settings-pad", binding) } else { binding.to_string() };
        let rival = bindings.users(binding).find(|&user| user != control);
        rival.map_or(name.clone(), |rival| t!("settings-conflict", meaning = rival.meaning(), name))
    };
    let names: Vec<_> = bindings.of(control).map(name).collect();
    if names.is_empty() { t!("settings-no-key").into() } else { names.join("   ") }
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
                MenuEntry::new('n', t!("settings-leave"), UiAction::Nothing),
                MenuEntry::new('y', t!("settings-use-for", meaning = control.meaning()), bind),
            ];
            commands.insert_resource(Dialog::question(
                t!("settings-one-taken"),
                t!("settings-for", meaning = user.meaning(), binding),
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
    let fault = file.fault().map(|fault| text(t!("settings-changes-not-being", fault), theme::ALARM).lines(3));
    let is_on_language =
        menu.pointed().is_some_and(|it| matches!(it.action, UiAction::Set(SettingChange::Language(_))));
    let note = t!("language-note");
    let note = text(if is_on_language { note } else { "" }, theme::DIM).lines(3).announced();
    let foot =
        canvas.height_of(&note, widgets::page_space(&canvas).x).max(if canvas.is_upright() { 60.0 } else { 40.0 });
    let height =
        widgets::page_space(&canvas).y - foot - 8.0 - lists::TABS_HEIGHT - if fault.is_some() { 68.0 } else { 0.0 };
    let keys = match capturing {
        Some(capturing) => {
            vec![text(t!("settings-press-key-or", meaning = capturing.0.meaning()), theme::GOLD).one_line().announced()]
        }
        None => [
            lists::keys(&browsing),
            vec![
                widgets::button(Control::West, t!("settings-less")),
                widgets::button(Control::East, t!("settings-more")),
            ],
        ]
        .concat(),
    };
    let body = column(8.0)
        .child(lists::tabs(&browsing, &canvas))
        .child(fault)
        .child(lists::table(&menu, 280.0, height, &canvas).height(height))
        .child(note);
    ui.show(Layer::Screen, widgets::page(t!("ui-settings"), body, keys));
}
