use bevy::{input::keyboard::Key, prelude::*};

use crate::{
    content::{Id, PackAddress, Reading, Terrain},
    game::{
        Folders, Phase,
        deeds::{Deed, Destination},
        input::{Control, HandleInput, Press},
        menu::{Choice, Menu},
        states::Screen,
        ui::{Element, Face, Layer, Ui, column, row, spans, text, theme, tile, widgets},
        view::Tiles,
    },
    grid::Grid,
    look::place_name,
    save::Save,
};

/// The class and seed of the next new game.
#[derive(Resource, Default)]
pub(in crate::game) struct NewGameSetup {
    /// `None` for a random one.
    pub seed: Option<u64>,
    /// Ids and names. The first is the chosen one.
    classes: Vec<(Id, String)>,
}

impl NewGameSetup {
    pub fn class(&self) -> Option<&str> {
        self.classes.first().map(|(id, _)| &**id)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NewGameSetup>()
        .add_systems(Startup, list_classes)
        .add_systems(OnEnter(Screen::MainMenu), list_choices)
        .add_systems(HandleInput, edit_setup.run_if(in_state(Screen::MainMenu)))
        .add_systems(Update, describe.in_set(Phase::Describe).run_if(in_state(Screen::MainMenu)));
}

pub(in crate::game) fn progress_text(save: &Save) -> String {
    let state = &save.state;
    format!("{}, turn {}, {} hp", place_name(&save.pack, state.floor, state.room), state.turn, state.hp)
}

fn list_classes(folders: Res<Folders>, mut setup: ResMut<NewGameSetup>) {
    // A broken campaign is reported when a game is started.
    let (Some(pack), _) = Reading::of(&PackAddress::Campaign, &folders.library).compile() else { return };
    let definitions = &pack.definitions;
    setup.classes = definitions.classes.iter().map(|(id, class)| (id.clone(), class.name.to_string())).collect();
    setup.classes.sort_by_key(|(id, _)| Some(id) != definitions.default_class());
}

fn list_choices(folders: Res<Folders>, mut menu: ResMut<Menu>) {
    let path = folders.home.save_for(&PackAddress::Campaign);
    let resume = path.exists().then(|| {
        let detail = Save::load(&path).map_or("The save cannot be opened".into(), |save| progress_text(&save));
        Choice::new('c', "Continue", Deed::Continue(PackAddress::Campaign)).detail(detail)
    });
    let others = [
        Choice::new('n', "New game", Deed::NewGame(PackAddress::Campaign)),
        Choice::new('l', "Custom levels", Deed::Go(Screen::Packs)),
        Choice::new('h', "History", Deed::Go(Screen::History)),
        Choice::new('q', "Quit", Deed::Leave(Destination::Desktop)),
    ];
    *menu = Menu::new(resume.into_iter().chain(others), None);
}

fn edit_setup(press: Res<Press>, mut setup: ResMut<NewGameSetup>) {
    if let Some(digit) = press.letter().and_then(|letter| letter.to_digit(10)) {
        let longer = setup.seed.unwrap_or(0).checked_mul(10).and_then(|tens| tens.checked_add(digit.into()));
        setup.seed = longer.or(setup.seed);
    } else if press.key == Some(Key::Backspace) {
        setup.seed = setup.seed.filter(|&seed| seed >= 10).map(|seed| seed / 10);
    } else if press.control == Some(Control::NextTarget) && !setup.classes.is_empty() {
        setup.classes.rotate_left(1);
    }
}

fn describe(menu: Res<Menu>, setup: Res<NewGameSetup>, tiles: Res<Tiles>, window: Single<&Window>, mut ui: ResMut<Ui>) {
    let setting = |name: &str, value: &str, how: &str| {
        spans([(name, theme::DIM), (value, theme::TEXT), (how, theme::DIM)]).small()
    };
    let class = setup
        .classes
        .first()
        .map(|(_, name)| setting("Class  ", name, if setup.classes.len() > 1 { "   Tab changes it" } else { "" }));
    let seed = match setup.seed {
        Some(seed) => setting("Seed  ", &seed.to_string(), "   Backspace erases"),
        None => setting("Seed  ", "random", "   type digits to choose one"),
    };
    let screen = widgets::backdrop(theme::INK)
        .child(text("Inkdelve", theme::GOLD).font(Face::Title, 60.0))
        .child(vignette(&tiles, if window.height() >= 700.0 { 48.0 } else { 32.0 }))
        .child(
            widgets::card()
                .width(528.0)
                .child(widgets::choices(&menu, 8))
                .child(column(2.0).padding(13.0, 0.0).child(class).child(seed)),
        );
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
        tile(tiles.set.ground(&terrain, at, |_| true), side).child(figure)
    };
    column(0.0).children((0..4).map(|y| row(0.0).children((0..11).map(|x| cell((x, y).into())))))
}
