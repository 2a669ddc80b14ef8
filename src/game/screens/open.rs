//! Files: the folders of a desktop, to open what could be dropped on the window. Some desktops drop nothing.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{
    content::{Place, printable},
    game::{
        core::{
            controls::{Control, HandleInput, Press},
            folders::Folders,
            frame::Phase,
            menus::{
                action::UiAction,
                menu::{MenuEntry, MenuList},
            },
            states::{Menu, Screen},
        },
        ui::{Canvas, Layer, Ui, column, lists, text, theme, widgets},
    },
    platform::files,
};

fn endings() -> [(&'static str, &'static str); 6] {
    [
        (".challenge", t!("open-challenge")),
        (".replay", t!("open-replay")),
        (".zip", t!("open-pack-or-exported")),
        (".txt", t!("open-room")),
        (".retry", t!("open-save")),
        (".ron", t!("open-save")),
    ]
}

#[derive(Resource, Default)]
struct OpenFolder {
    path: Option<PathBuf>,
    /// Where each choice leads, if to another folder.
    leads_to: Vec<Option<PathBuf>>,
}

pub(super) fn plugin(app: &mut App) {
    let open = |mut folder: ResMut<OpenFolder>, folders: Res<Folders>, mut menu: ResMut<MenuList>| {
        let path = folder.path.take().or_else(files::downloads).filter(|path| files::is_dir(path));
        list(path.unwrap_or_else(|| folders.home.packs()), &folders, &mut folder, &mut menu);
    };
    app.init_resource::<OpenFolder>()
        .add_systems(OnEnter(Menu::Open), open)
        .add_systems(HandleInput, answer.run_if(in_state(Menu::Open)))
        .add_systems(Update, describe.in_set(Phase::Describe).run_if(in_state(Menu::Open)));
}

fn list(path: PathBuf, folders: &Folders, folder: &mut OpenFolder, menu: &mut MenuList) {
    let (place, open) = (Place::on_disk(&path), |file: PathBuf| UiAction::OpenFiles(vec![file]));
    let way_to =
        |key: Option<char>, label: &str, to: PathBuf| (MenuEntry::new(key, label, UiAction::Nothing), Some(to));
    let export = MenuEntry::new('e', t!("open-export-all-your"), UiAction::Export).detail(t!("open-as-one-zip"));
    let mut choices = vec![(export, None), way_to(Some('s'), t!("open-go-your-saves"), folders.home.saves())];
    choices.extend(path.parent().map(|above| way_to(Some('u'), t!("open-go-up-folder"), above.into())));
    if place.has_file("campaign.ron") && !path.ends_with("saves")
        || place.files("txt").is_ok_and(|rooms| !rooms.is_empty())
    {
        choices.push((MenuEntry::new('p', t!("open-play-folder"), open(path.clone())), None));
    }
    let inner = place.folders().unwrap_or_default();
    choices.extend(inner.iter().map(|name| way_to(None, &printable(&format!("{name}/")), path.join(name))));
    choices.extend(place.entries(false).unwrap_or_default().iter().filter_map(|name| {
        let (_, what) = endings().into_iter().find(|(ending, _)| name.to_lowercase().contains(ending))?;
        Some((MenuEntry::new(None, printable(name), open(path.join(name))).detail(what), None))
    }));
    let (choices, leads_to): (Vec<_>, _) = choices.into_iter().unzip();
    *menu = MenuList::new(choices, UiAction::Go(Screen::MainMenu));
    *folder = OpenFolder { path: Some(path), leads_to };
}

fn answer(
    press: Press,
    folders: Res<Folders>,
    (mut folder, mut menu): (ResMut<OpenFolder>, ResMut<MenuList>),
    mut commands: Commands,
) {
    match (menu.respond(&press), folder.leads_to.get(menu.selected).cloned().flatten()) {
        (Some(UiAction::Nothing), Some(path)) => list(path, &folders, &mut folder, &mut menu),
        (action, _) => action.into_iter().for_each(|action| commands.queue(action)),
    }
}

fn describe(menu: Res<MenuList>, folder: Res<OpenFolder>, canvas: Res<Canvas>, mut ui: ResMut<Ui>) {
    let path = printable(&folder.path.clone().unwrap_or_default().to_string_lossy());
    let space = widgets::page_space(&canvas) - Vec2::Y * 54.0;
    let list = lists::table(&menu, space.x * 0.55, space.y, &canvas);
    let keys = [widgets::button(Control::Back, t!("ui-back")), widgets::button(Control::Confirm, t!("open-open"))];
    ui.show(
        Layer::Screen,
        widgets::page(t!("ui-files"), column(10.0).child(text(path, theme::DIM).lines(2)).child(list), keys),
    );
}
