use std::time::SystemTime;

use bevy::{input::keyboard::Key, prelude::*};

use crate::{
    content::{Class, Id, PackAddress, Reading, Terrain},
    game::{
        Folders, Phase,
        deeds::{Deed, Destination},
        input::{HandleInput, Press},
        menu::{Choice, Menu},
        states::Screen,
        ui::{Canvas, Element, Face, Layer, Ui, column, row, text, theme, tile, widgets},
        view::Tiles,
    },
    grid::Grid,
    look::{Scenery, place_name},
    save::Save,
};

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

fn describe(menu: Res<Menu>, tiles: Res<Tiles>, canvas: Res<Canvas>, mut ui: ResMut<Ui>) {
    let screen = widgets::backdrop(theme::INK)
        .child(text("Inkdelve", theme::GOLD).font(Face::Title, 60.0))
        .child(vignette(&tiles, if canvas.size.y >= 700.0 { 48.0 } else { 32.0 }))
        .child(widgets::card().width(528.0).child(widgets::choices(&menu, 8)));
    ui.show(Layer::Screen, screen);
}

/// A small scene from the game's own tiles.
fn vignette(tiles: &Tiles, side: f32) -> Element {
    const SCENE: [&str; 4] = ["ppppppppppp", "p-!-p---T-p", "p-@---o--*p", "ppppppppppp"];
    let glyph = |at: crate::grid::Point| SCENE[at.y as usize].as_bytes()[at.x as usize];
    let terrain = Grid::from_fn(11, 4, |at| if glyph(at) == b'p' { Terrain::Wall } else { Terrain::Floor });
    let cell = |at| {
        let figure = [(b'@', "delver"), (b'o', "orc"), (b'T', "troll"), (b'!', "health_potion"), (b'*', "first_page")];
        let figure =
            figure.iter().find(|(mark, _)| *mark == glyph(at)).map(|(_, name)| tile(tiles.set.named(name), side));
        tile(tiles.set.ground(Scenery { terrain: &terrain, style: "", has_goal: false }, at, |_| true), side)
            .child(figure)
    };
    column(0.0).children((0..4).map(|y| row(0.0).children((0..11).map(|x| cell((x, y).into())))))
}
