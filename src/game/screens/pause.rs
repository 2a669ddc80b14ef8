use bevy::prelude::*;

use crate::{
    autopilot::TripGoal,
    content::{PackAddress, Role},
    game::{
        core::{
            controls::HandleInput,
            folders::Folders,
            frame::Phase,
            menus::{
                action::{Destination, UiAction},
                menu::{MenuEntry, MenuList, answer_list},
            },
            runs::winning::SeedProof,
            saves::earlier_turns,
            states::{Menu, Rehearsal, Screen},
        },
        ui::{Canvas, Layer, Ui, column, lists, text, theme, widgets},
    },
    rules::{Knowledge, Prospect},
    run::{self, Journal},
};

/// Which file to edit to change the place where the player stands, and its folder: a line each.
#[derive(Resource, Default)]
struct FileUnderfoot(Vec<String>);

pub(super) fn plugin(app: &mut App) {
    let has_moved = state_changed::<Menu>.or_eager(resource_exists_and_changed::<Knowledge>);
    let show = (find_file.run_if(has_moved), describe).chain();
    app.init_resource::<FileUnderfoot>()
        .add_systems(OnEnter(Menu::Pause), list_choices)
        .add_systems(HandleInput, answer_list.run_if(in_state(Menu::Pause)))
        .add_systems(Update, show.in_set(Phase::Describe).run_if(in_state(Menu::Pause)));
}

fn list_choices(
    known: Res<Knowledge>,
    folders: Res<Folders>,
    journal: Res<Journal>,
    trial: Option<Res<Rehearsal>>,
    mut menu: ResMut<MenuList>,
) {
    let choices = [
        MenuEntry::new('r', t!("pause-resume"), UiAction::Resume),
        MenuEntry::new('?', t!("ui-help"), UiAction::Open(Menu::Help)),
        MenuEntry::new('e', t!("pause-travel-exit"), UiAction::Travel(TripGoal::Exit)),
        MenuEntry::new('@', t!("ui-your-character"), UiAction::Open(Menu::Character)),
        MenuEntry::new('w', t!("pause-map-way-down"), UiAction::Open(Menu::Map)),
        MenuEntry::new('v', t!("ui-read-log"), UiAction::Go(Screen::Log)),
        MenuEntry::new('x', t!("ui-codex"), UiAction::Open(Menu::Codex)),
        MenuEntry::new('o', t!("ui-settings"), UiAction::Open(Menu::Settings)),
    ];
    let ways_out = match trial {
        Some(_) => vec![MenuEntry::new('m', t!("pause-back-editor"), UiAction::EditHere)],
        None => vec![
            MenuEntry::new('d', t!("pause-edit-room"), UiAction::AuthorKey(UiAction::EditHere.into())),
            MenuEntry::new('m', t!("pause-save-go-main"), UiAction::Leave(Destination::MainMenu)),
        ],
    };
    let quit = (!folders.is_in_a_page && trial.is_none())
        .then(|| MenuEntry::new('q', t!("pause-save-quit"), UiAction::Leave(Destination::Desktop)));
    let perk = (!known.offers().is_empty()).then(|| MenuEntry::new('c', t!("pause-choose-perk"), UiAction::ChoosePerk));
    let retry =
        known.dungeon.pack.rules.retries.then(|| MenuEntry::new('t', t!("ui-try-floor-again"), UiAction::Retry));
    let escape = (known.progress.prospect != Prospect::Sure)
        .then(|| MenuEntry::new('t', t!("pause-escape-floor"), UiAction::Escape));
    let turn_back = earlier_turns::can_turn_back(&journal, &known)
        .then(|| MenuEntry::new('a', t!("ui-turn-back"), UiAction::TurnBack));
    let hint = (!known.dungeon.current_floor().hint.is_empty())
        .then(|| MenuEntry::new('h', t!("pause-ask-for-hint"), UiAction::Hint));
    let words = [
        MenuEntry::new('z', t!("pause-cut-word"), UiAction::Cut),
        MenuEntry::new('p', t!("pause-open-your-page"), UiAction::Open(Menu::Page)),
    ];
    let words = words.into_iter().filter(|_| known.player.page.is_in_use());
    *menu = MenuList::new(
        choices
            .into_iter()
            .chain(ways_out)
            .chain(quit)
            .chain(words)
            .chain(perk)
            .chain(retry.or(escape))
            .chain(turn_back)
            .chain(hint),
        UiAction::Resume,
    );
}

fn find_file(world: &mut World) {
    let file = run::file_underfoot(world);
    let (known, journal) = (world.resource::<Knowledge>(), world.resource::<Journal>());
    let (what, file, folders) = match file {
        Some(file) => (t!("pause-room"), Some(file), 2),
        None => (t!("pause-generated-by"), known.dungeon.pack.sources.files.get(&Role::Campaign).cloned(), 1),
    };
    // Enough of the path to find it by, as in `assets/levels/cellars`.
    let folders = folders + usize::from(journal.address == PackAddress::Campaign);
    let parts = Vec::from_iter(file.iter().flat_map(|file| file.path.split(['/', '\\'])));
    let mut underfoot = world.resource_mut::<FileUnderfoot>();
    underfoot.0.clear();
    if let Some((name, path)) = parts.split_last() {
        let folder = path[path.len().saturating_sub(folders)..].join("/");
        underfoot.0.push(format!("{what} {name}"));
        underfoot.0.extend((!folder.is_empty()).then(|| t!("pause-in", folder)));
    }
}

fn describe(
    menu: Res<MenuList>,
    known: Res<Knowledge>,
    (underfoot, proof): (Res<FileUnderfoot>, Option<Res<SeedProof>>),
    canvas: Res<Canvas>,
    mut ui: ResMut<Ui>,
) {
    let is_proven = proof.is_some_and(|proof| proof.is_for(&known) && proof.win().is_some());
    let seed = known.dungeon.seed;
    let seed = if is_proven { t!("pause-seed-proven-winnable", seed) } else { t!("pause-seed", seed) };
    let card = widgets::card()
        .width(380.0)
        .child(widgets::heading(t!("pause-paused")).announced())
        .child(lists::names(&menu, canvas.size.y - 200.0, &canvas))
        .child(text(seed, theme::DIM).lines(2))
        .child(column(0.0).children(underfoot.0.iter().map(|line| text(line, theme::DIM).lines(2))));
    ui.show(Layer::Screen, widgets::backdrop(theme::SHADE).child(card));
}
