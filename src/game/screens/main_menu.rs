use std::time::SystemTime;

use bevy::{input::keyboard::Key, prelude::*};

use crate::{
    content::{Class, Id, PackAddress, Reading},
    game::{
        Folders, Phase,
        deeds::{Deed, Destination},
        input::{HandleInput, Press},
        menu::{Choice, Menu},
        states::Screen,
        ui::{Canvas, Layer, Ui, picture, widgets},
        view::texture_of,
    },
    look::place_name,
    save::Save,
};

const MENU_WIDTH: f32 = 400.0;

#[derive(Resource)]
struct TitleArt {
    texture: Handle<Image>,
    size: Vec2,
}

impl FromWorld for TitleArt {
    fn from_world(world: &mut World) -> Self {
        let art = image::load_from_memory(include_bytes!("../../../art/title.png")).unwrap_or_default().into_rgba8();
        let size = UVec2::from(art.dimensions()).as_vec2();
        Self { texture: world.resource_mut::<Assets<Image>>().add(texture_of(art)), size }
    }
}

/// The class and seed of the next new game.
#[derive(Resource, Default)]
pub(in crate::game) struct NewGameSetup {
    /// `None` for a random one.
    pub seed: Option<u64>,
    /// The first is the chosen one.
    classes: Vec<(Id, Class)>,
}

impl NewGameSetup {
    pub fn class(&self) -> Option<&str> {
        self.classes.first().map(|(id, _)| &**id)
    }

    pub fn next_class(&mut self) {
        if !self.classes.is_empty() {
            self.classes.rotate_left(1);
        }
    }

    pub fn toggle_daily_seed(&mut self) {
        self.seed = daily_seed().filter(|&daily| self.seed != Some(daily));
    }
}

/// Today's date in UTC, as in 20260131, so that everyone plays the same floors on the same day.
fn daily_seed() -> Option<u64> {
    let now = humantime::format_rfc3339_seconds(SystemTime::now().max(SystemTime::UNIX_EPOCH)).to_string();
    now.split_once('T')?.0.replace('-', "").parse().ok()
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NewGameSetup>()
        .init_resource::<TitleArt>()
        .add_systems(Startup, list_classes)
        .add_systems(OnEnter(Screen::MainMenu), list_choices)
        .add_systems(HandleInput, edit_setup.run_if(in_state(Screen::MainMenu)))
        .add_systems(
            Update,
            (label_setup, describe).chain().in_set(Phase::Describe).run_if(in_state(Screen::MainMenu)),
        );
}

pub(in crate::game) fn progress_text(save: &Save) -> String {
    let state = &save.state;
    format!("{}, turn {}, {} hp", place_name(&save.pack, state.floor, state.room), state.turn, state.hero.hp)
}

fn list_classes(folders: Res<Folders>, mut setup: ResMut<NewGameSetup>) {
    // A broken campaign is reported when a game is started.
    let (Some(pack), _) = Reading::of(&PackAddress::Campaign, &folders.library).compile() else { return };
    setup.classes = pack.classes.iter().map(|id| (id.clone(), pack.definitions.classes[id].clone())).collect();
}

fn list_choices(folders: Res<Folders>, mut menu: ResMut<Menu>) {
    let path = folders.home.save_for(&PackAddress::Campaign);
    let resume = path.exists().then(|| {
        let detail = Save::load(&path).map_or("The save cannot be opened".into(), |save| progress_text(&save));
        Choice::new('c', "Continue", Deed::Continue(PackAddress::Campaign)).detail(detail)
    });
    let others = [
        Choice::new('n', "New game", Deed::NewGame(PackAddress::Campaign)),
        Choice::new('d', "Seed", Deed::ToggleDailySeed),
        Choice::new('a', "Class", Deed::NextClass),
        Choice::new('l', "Custom levels", Deed::Go(Screen::Packs)),
        Choice::new('h', "History", Deed::Go(Screen::History)),
        Choice::new('x', "Codex", Deed::Go(Screen::Codex)),
        Choice::new('o', "Settings", Deed::Go(Screen::Options)),
        Choice::new('q', "Quit", Deed::Leave(Destination::Desktop)),
    ];
    *menu = Menu::new(resume.into_iter().chain(others), None);
}

fn edit_setup(press: Res<Press>, mut setup: ResMut<NewGameSetup>) {
    let digit = if let Some(Key::Character(typed)) = &press.key { typed.parse::<u8>().ok() } else { None };
    if let Some(digit) = digit {
        let longer = setup.seed.unwrap_or(0).checked_mul(10).and_then(|tens| tens.checked_add(digit.into()));
        setup.seed = longer.or(setup.seed);
    } else if press.key == Some(Key::Backspace) {
        setup.seed = setup.seed.filter(|&seed| seed >= 10).map(|seed| seed / 10);
    }
}

fn label_setup(setup: Res<NewGameSetup>, mut menu: ResMut<Menu>) {
    for choice in &mut menu.choices {
        match choice.deed {
            Deed::NextClass => {
                let (name, about) =
                    setup.classes.first().map_or(("none", ""), |(_, class)| (&class.name, &class.description));
                (choice.label, choice.detail) = (format!("Class: {name}"), about.into())
            }
            Deed::ToggleDailySeed => {
                (choice.label, choice.detail) = match setup.seed {
                    None => ("Seed: random".into(), "Choose this for the day's seed, or type digits".into()),
                    Some(seed) if setup.seed == daily_seed() => (format!("Seed: {seed}"), "The day's seed".into()),
                    Some(seed) => (format!("Seed: {seed}"), "Backspace erases".into()),
                }
            }
            _ => {}
        }
    }
}

/// The art is shown at a whole multiple, and the menu stands on its calm side as far as there is room.
fn describe(menu: Res<Menu>, art: Res<TitleArt>, canvas: Res<Canvas>, mut ui: ResMut<Ui>) {
    let pixel = ((canvas.size / art.size).min_element().max(canvas.size.y / art.size.y * 0.85) * canvas.density).ceil()
        / canvas.density;
    let corner = ((canvas.size - art.size * pixel) / 2.0 * canvas.density).round() / canvas.density;
    let picture = picture(art.texture.clone(), art.size * pixel).pinned(px(corner.x), px(corner.y), auto(), auto());
    let right = (canvas.size.x / 2.0 - MENU_WIDTH - 20.0 * pixel).max(16.0);
    let card = widgets::card().padding(12.0, 12.0).width(MENU_WIDTH).pinned(
        auto(),
        auto(),
        px(right),
        px((canvas.size.y - 500.0).max(0.0) / 5.0),
    );
    ui.show(Layer::Screen, widgets::backdrop(Color::NONE).child(picture).child(card.child(widgets::choices(&menu, 9))));
}
