use bevy::{input::keyboard::Key, prelude::*};

use crate::{
    content::PackAddress,
    game::{
        core::{
            controls::{HandleInput, Press},
            folders::Folders,
            frame::Phase,
            menus::{
                action::{Destination, UiAction},
                menu::{MenuEntry, MenuList, answer_list},
            },
            runs::{editions, setup::NewGameSetup},
            states::{Menu, OnTop, Screen},
            tiles::Artwork,
        },
        ui::{Canvas, Layer, Speech, Ui, lists, picture, text, theme, widgets},
    },
    language,
    platform::files,
    save::Save,
};

const MENU_WIDTH: f32 = 340.0;
/// The rows of the art above the game's name, which a low window may cut off.
const HEADROOM: f32 = 10.0;

#[derive(Resource)]
struct TitleArt(Artwork);

pub(super) fn plugin(app: &mut App) {
    let art = TitleArt(Artwork::of(include_bytes!("../../../art/title.png"), app.world_mut()));
    app.insert_resource(art)
        .add_systems(OnEnter(OnTop(Screen::MainMenu)), list_choices)
        .add_systems(HandleInput, (answer_list, edit_setup).run_if(in_state(OnTop(Screen::MainMenu))))
        .add_systems(
            Update,
            (label_setup, describe).chain().in_set(Phase::Describe).run_if(in_state(OnTop(Screen::MainMenu))),
        );
}

fn list_choices(folders: Res<Folders>, mut menu: ResMut<MenuList>, mut setup: ResMut<NewGameSetup>) {
    language::use_pack(None);
    setup.read_history(&folders);
    let path = folders.home.save_for(&PackAddress::Campaign);
    let resume = files::exists(&path).then(|| {
        let detail = Save::load(&path).map_or(t!("ui-save-cannot-be").into(), |save| save.progress_text());
        MenuEntry::new('c', t!("ui-continue"), UiAction::Continue(PackAddress::Campaign)).detail(detail)
    });
    let others = [
        MenuEntry::new('n', t!("ui-new-game"), UiAction::SetAct(None)).detail(t!("menu-go-down-take")),
        MenuEntry::new('d', t!("ui-daily-run"), UiAction::Open(Menu::Daily)).detail(t!("menu-same-game-for")),
        MenuEntry::new('a', t!("menu-one-act"), UiAction::ChooseAct).detail(t!("menu-short-run-with")),
        MenuEntry::new('t', t!("menu-tactics"), UiAction::Open(Menu::Tactics)).detail(t!("menu-learn-game-small")),
        MenuEntry::new('e', t!("menu-edition"), UiAction::ChooseEdition),
        MenuEntry::new('s', t!("menu-seed"), UiAction::ForgetSeed),
        MenuEntry::new('l', t!("ui-custom-levels"), UiAction::Open(Menu::Packs))
            .detail(t!("menu-other-adventures-your")),
        MenuEntry::new('r', t!("menu-room-editor"), UiAction::OpenEditor(None)).detail(t!("menu-paint-level-your")),
        MenuEntry::new('h', t!("ui-history"), UiAction::Open(Menu::History)).detail(t!("menu-how-each-run")),
        MenuEntry::new('x', t!("ui-codex"), UiAction::Open(Menu::Codex)).detail(t!("menu-what-you-have")),
        MenuEntry::new('b', t!("menu-badges"), UiAction::Open(Menu::Badges)).detail(t!("menu-things-worth-trying")),
        MenuEntry::new('o', t!("ui-settings"), UiAction::Open(Menu::Settings)).detail(t!("menu-text-sound-motion")),
    ];
    let has_acts = setup.campaign.as_ref().is_some_and(|pack| !pack.acts.is_empty());
    let others = others.into_iter().filter(|entry| has_acts || !matches!(entry.action, UiAction::ChooseAct));
    let on_desktop = [
        MenuEntry::new('f', t!("ui-files"), UiAction::Open(Menu::Open)).detail(t!("menu-open-pack-save")),
        MenuEntry::new('q', t!("ui-quit"), UiAction::Leave(Destination::Desktop)),
    ];
    *menu = MenuList::new(
        resume.into_iter().chain(others).chain(on_desktop.into_iter().filter(|_| !folders.is_in_a_page)),
        None,
    );
}

fn edit_setup(press: Press, mut setup: ResMut<NewGameSetup>, mut speech: ResMut<Speech>) {
    let digit = if let Some(Key::Character(typed)) = &press.key { typed.parse::<u8>().ok() } else { None };
    if let Some(digit) = digit {
        let longer = setup.seed.unwrap_or(0).checked_mul(10).and_then(|tens| tens.checked_add(digit.into()));
        setup.seed = longer.or(setup.seed);
    } else if press.key == Some(Key::Backspace) {
        setup.seed = setup.seed.filter(|&seed| seed >= 10).map(|seed| seed / 10);
    } else {
        return;
    }
    speech.say_anew(seed_label(&setup), true);
}

fn seed_label(setup: &NewGameSetup) -> String {
    setup.seed.map_or(t!("menu-seed-random").into(), |seed| t!("menu-seed-2", seed))
}

fn label_setup(setup: Res<NewGameSetup>, mut menu: ResMut<MenuList>) {
    for choice in &mut menu.choices {
        match choice.action {
            UiAction::ChooseEdition => {
                let (name, about) = editions::describe(setup.edition, &setup);
                (choice.label, choice.detail) = (t!("menu-edition-2", name), about);
            }
            UiAction::ForgetSeed => {
                let detail =
                    if setup.seed.is_some() { t!("menu-backspace-erases-choose") } else { t!("menu-type-digits-for") };
                (choice.label, choice.detail) = (seed_label(&setup), detail.into());
            }
            _ => {}
        }
    }
}

/// The art is shown at a whole multiple, and the menu stands on its calm side as far as there is room.
fn describe(menu: Res<MenuList>, art: Res<TitleArt>, canvas: Res<Canvas>, mut ui: ResMut<Ui>) {
    let art = &art.0;
    let filling =
        if canvas.is_upright() { canvas.size.x / art.size.x * 1.6 } else { canvas.size.y / art.size.y * 0.85 };
    let pixel = ((canvas.size / art.size).min_element().max(filling) * canvas.density).ceil() / canvas.density;
    let centring = if canvas.is_upright() { Vec2::X / 2.0 } else { Vec2::splat(0.5) };
    let corner = ((canvas.size - art.size * pixel) * centring * canvas.density).round() / canvas.density;
    let top = corner.y.max(-HEADROOM * pixel);
    let picture = picture(art.texture.clone(), art.size * pixel).pinned(px(corner.x), px(top), auto(), auto());
    let right = match canvas.is_upright() {
        true => ((canvas.size.x - MENU_WIDTH) / 2.0).round(),
        false => (canvas.size.x / 2.0 - MENU_WIDTH - 20.0 * pixel).max(16.0),
    };
    let bottom = 8.0 + (canvas.size.y - 640.0).max(0.0) / 5.0;
    let card = widgets::card().padding(16.0, 14.0).width(MENU_WIDTH).pinned(auto(), auto(), px(right), px(bottom));
    let detail = text(menu.pointed().map_or("", |choice| &choice.detail), theme::DIM).lines(3).height(60.0).announced();
    let card = card.child(lists::names(&menu, canvas.size.y, &canvas)).child(widgets::rule()).child(detail);
    ui.show(Layer::Screen, widgets::backdrop(Color::NONE).child(picture).child(card));
}
