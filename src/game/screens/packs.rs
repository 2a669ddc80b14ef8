//! Custom levels: the shipped packs, those in the player's own folder, and those beside the campaign's files.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use crate::{
    content::{Library, PICTURE_FILE, Pack, PackAddress, Place, Reading, Role, Tileset, decode_png},
    game::{
        core::{
            controls::{Control, HandleInput, Press},
            folders::Folders,
            frame::Phase,
            menus::{
                action::UiAction,
                menu::{MenuEntry, MenuList, answer_list},
            },
            pacing::Waker,
            runs::proofs::Proofs,
            states::{Menu, Screen},
            tiles::texture_of,
        },
        ui::{Canvas, Layer, Ui, column, lists, picture, spans, theme, widgets},
    },
    language::{self, told},
    platform::files,
    presentation::{draw_cover, pack_title, shortened},
    save::{Home, Save},
    solver::PROOF_FILE,
};

const COVER_WIDTH: f32 = 360.0;

/// The picture of the selected pack, with its size, and which that is.
#[derive(Resource, Default)]
struct PackPicture(Option<(usize, Option<(Handle<Image>, Vec2)>)>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PackPicture>()
        .add_systems(OnEnter(Menu::Packs), list_packs)
        .add_systems(OnExit(Menu::Packs), |mut commands: Commands| commands.remove_resource::<Proofs>())
        .add_systems(HandleInput, (answer_list, start_or_continue).run_if(in_state(Menu::Packs)))
        .add_systems(
            Update,
            (show_proofs, fetch_cover, describe).chain().in_set(Phase::Describe).run_if(in_state(Menu::Packs)),
        );
}

fn list_packs(
    (folders, waker): (Res<Folders>, Res<Waker>),
    mut menu: ResMut<MenuList>,
    mut cover: ResMut<PackPicture>,
    mut commands: Commands,
) {
    cover.0 = None;
    let own = Home::packs_in(&folders.home.packs()).into_iter().chain(beside_campaign(&folders.library));
    let shipped = folders.library.packs.folders().into_iter().flatten().map(PackAddress::Shipped);
    let addresses = Vec::from_iter(own.chain(shipped));
    let (choices, packs): (Vec<_>, Vec<_>) = addresses.iter().map(|address| choice(address.clone(), &folders)).unzip();
    *menu =
        MenuList::new(choices.into_iter().chain(other_runs(&addresses, &folders.home)), UiAction::Go(Screen::MainMenu));
    let proof = |(place, pack): (usize, Option<_>)| {
        Some((place, pack?, folders.library.folder(&addresses[place]).text(PROOF_FILE).ok()))
    };
    commands.insert_resource(Proofs::start(packs.into_iter().enumerate().filter_map(proof).collect(), waker.clone()));
}

/// Those of packs that are in no list: played from a path, brought from another machine, or deleted.
fn other_runs(listed: &[PackAddress], home: &Home) -> Vec<MenuEntry> {
    let known = listed.iter().chain([&PackAddress::Campaign]).map(|address| home.save_for(address));
    let known = Vec::from_iter(known);
    let all = Place::on_disk(&home.saves()).files("ron").unwrap_or_default();
    let entry = |path: PathBuf| {
        let save = Save::load(&path).ok().filter(|save| save.address.alias().is_some())?;
        let label = shortened(&pack_title(&save.pack), 40) + &shortened(&in_progress(&save), 76);
        Some(MenuEntry::new(None, label, UiAction::ContinueFile(path)).detail(t!("packs-its-pack-not")))
    };
    all.iter().map(|name| home.saves().join(name)).filter(|path| !known.contains(path)).filter_map(entry).collect()
}

fn in_progress(save: &Save) -> String {
    t!("packs-in-progress", progress = save.progress_text())
}

fn show_proofs(proofs: Res<Proofs>, mut menu: ResMut<MenuList>) {
    for (place, claim) in proofs.take_news() {
        let Some(MenuEntry { label, subject, .. }) = menu.choices.get_mut(place) else { continue };
        label.insert_str(*subject, &format!(", {claim}"));
    }
}

/// What has been saved in `assets/levels/` and is no part of the campaign.
fn beside_campaign(library: &Library) -> Vec<PackAddress> {
    let campaign = library.folder(&PackAddress::Campaign);
    let Some(folder) = campaign.disk() else { return Vec::new() };
    // The shipped campaign's folders stay out of the list while its file is broken or leaves them out.
    let used = [library, &Library::embedded()].map(|library| Reading::of(&PackAddress::Campaign, library).folders);
    let is_used = |name: &str| {
        let holder = if files::is_dir(&folder.join(name)) { name } else { Role::ONLY_FOLDER };
        holder == "data" || used.iter().flatten().any(|used| used.split('/').next() == Some(holder))
    };
    let mut packs = Home::packs_in(folder);
    packs.retain(|pack| pack.alias().is_some_and(|alias| !is_used(&alias.file)));
    packs
}

/// Its subject is the place in its label for what is proven.
fn choice(address: PackAddress, folders: &Folders) -> (MenuEntry, Option<Arc<Pack>>) {
    let (pack, faults) = Reading::of(&address, &folders.library).compile();
    language::use_pack(Some(&folders.library.root(&address)));
    let name = pack.as_ref().map_or(address.name(), |pack| pack.name.clone());
    let pack = pack.map(Arc::new);
    let author = pack
        .as_ref()
        .filter(|pack| !pack.author.is_empty())
        .map(|pack| t!("packs-by", author = shortened(&pack.author, 30)));
    let origin = match address {
        PackAddress::Shipped(_) => t!("packs-shipped").into(),
        _ if name == address.name() => t!("packs-yours").into(),
        _ => t!("packs-yours-in", address = address.name()),
    };
    let about = match (&pack, faults.iter().next()) {
        (None, Some(fault)) => t!("packs-broken", message = fault.message, at = fault.at),
        (Some(pack), _) if pack.description.is_empty() => {
            m!("count-room", n = pack.floors.iter().map(|floor| floor.room_count()).sum::<usize>()).text()
        }
        (pack, _) => pack.as_ref().map(|pack| told(&pack.description)).unwrap_or_default(),
    };
    let progress = Save::load(&folders.home.save_for(&address)).map(|save| in_progress(&save));
    let start = format!("{}{} ({}", shortened(&told(&name), 40), author.unwrap_or_default(), shortened(&origin, 40));
    let label = format!("{start}){}", shortened(&progress.unwrap_or_default(), 60));
    let entry = MenuEntry::new(None, label, UiAction::OpenPack(address)).detail(shortened(&about, 120));
    language::use_pack(None);
    (MenuEntry { subject: start.len(), ..entry }, pack)
}

fn start_or_continue(press: Press, menu: Res<MenuList>, folders: Res<Folders>, mut commands: Commands) {
    let Some(UiAction::OpenPack(address)) = menu.pointed().map(|choice| choice.action.clone()) else {
        return;
    };
    match press.letter().filter(|_| !press.is_repeat) {
        Some('n') => commands.queue(UiAction::NewGame(address)),
        Some('c') if files::exists(&folders.home.save_for(&address)) => commands.queue(UiAction::Continue(address)),
        _ => {}
    }
}

fn fetch_cover(
    menu: Res<MenuList>,
    folders: Res<Folders>,
    mut cover: ResMut<PackPicture>,
    mut images: ResMut<Assets<Image>>,
) {
    let Some(UiAction::OpenPack(address)) = menu.choices.get(menu.selected).map(|choice| &choice.action) else {
        cover.0 = None;
        return;
    };
    if cover.0.as_ref().is_none_or(|(shown, _)| *shown != menu.selected) {
        let library = &folders.library;
        let own = library.folder(address).bytes(PICTURE_FILE).ok().and_then(|bytes| decode_png(bytes).ok());
        let drawn =
            || draw_cover(&Reading::of(address, library).compile().0?, &Tileset::load(library, Some(address)).0);
        let sized = |picture: image::RgbaImage| {
            let size = UVec2::from(picture.dimensions()).as_vec2();
            (images.add(texture_of(picture)), size)
        };
        cover.0 = Some((menu.selected, own.or_else(drawn).map(sized)));
    }
}

fn describe(
    menu: Res<MenuList>,
    folders: Res<Folders>,
    cover: Res<PackPicture>,
    canvas: Res<Canvas>,
    mut ui: ResMut<Ui>,
) {
    let folder = folders.home.packs().display().to_string();
    let whereabouts = match folders.is_in_a_page {
        true => spans([(t!("packs-drop-packs-zip"), theme::DIM), (t!("ui-files"), theme::TEXT)]),
        false => spans([(t!("packs-drop-pack-on"), theme::DIM), (&folder, theme::TEXT)]),
    };
    let whereabouts = whereabouts.lines(2);
    let left = widgets::page_space(&canvas) - Vec2::Y * 54.0;
    let space = Vec2::splat(COVER_WIDTH.min(canvas.size.x / 4.0));
    let cover = cover
        .0
        .as_ref()
        .and_then(|(_, cover)| cover.clone())
        .map(|(image, size)| picture(image, size * (space / size).min_element()));
    let list = widgets::columns(24.0).child(lists::choices(&menu, left - Vec2::X * (space.x + 24.0), &canvas).fill());
    let body = column(14.0).child(whereabouts).child(list.child(column(0.0).width(space.x).child(cover)));
    let keys = [
        widgets::button(Control::Back, t!("ui-back")),
        widgets::button(Control::Confirm, t!("ui-play")),
        widgets::keyboard_hint("n", t!("packs-new-game")),
        widgets::keyboard_hint("c", t!("packs-continue")),
    ];
    ui.show(Layer::Screen, widgets::page(t!("ui-custom-levels"), body, keys));
}
