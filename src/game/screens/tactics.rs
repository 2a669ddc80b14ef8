//! The list of puzzles, with those that are solved.

use bevy::prelude::*;

use crate::{
    game::{
        core::{
            controls::{Control, HandleInput},
            folders::Folders,
            frame::Phase,
            menus::{
                action::UiAction,
                menu::{Dialog, MenuEntry, MenuList, answer_list},
            },
            play::puzzles,
            states::{Menu, Screen},
        },
        ui::{Canvas, Layer, Ui, lists, text, theme, widgets},
    },
    language::{commas, told},
    save::Solved,
    solver,
};

const LIST: Vec2 = Vec2::new(420.0, 440.0);

/// The sign of each puzzle, and why the record cannot be read.
#[derive(Resource, Default)]
struct Problems {
    signs: Vec<String>,
    fault: Option<String>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Problems>()
        .add_systems(OnEnter(Menu::Tactics), list_puzzles)
        .add_systems(HandleInput, answer_list.run_if(in_state(Menu::Tactics)))
        .add_systems(Update, describe.in_set(Phase::Describe).run_if(in_state(Menu::Tactics)));
}

fn list_puzzles(
    folders: Res<Folders>,
    mut menu: ResMut<MenuList>,
    mut problems: ResMut<Problems>,
    mut commands: Commands,
) {
    *menu = MenuList::new([], UiAction::Go(Screen::MainMenu));
    let pack = match puzzles::pack(&folders) {
        Ok(pack) => pack,
        Err(faults) => return commands.insert_resource(Dialog::of_faults(&faults)),
    };
    let solved = Solved::load(&folders.home);
    let sign = |floor: usize| pack.floors[floor].templates().first()?.signs.values().next().cloned();
    *problems = Problems {
        signs: (0..pack.floors.len()).map(|floor| sign(floor).unwrap_or_default()).collect(),
        fault: solved.as_ref().err().map(|error| format!("{error}.")),
    };
    let solved = solved.unwrap_or_default();
    menu.choices.extend(pack.floors.iter().enumerate().map(|(subject, floor)| {
        let (best, par) = (solved.turns.get(&floor.name), solver::par(&pack, subject));
        let name = told(&floor.name);
        let (mark, spoken) = match best {
            None => ("○", t!("tactics-told-unsolved", name)),
            Some(&best) if par.is_some_and(|par| best <= par) => ("★", t!("tactics-told-in-par", name)),
            Some(_) => ("✓", t!("tactics-told-solved", name)),
        };
        let figures = [par.map(|par| t!("tactics-par", par)), best.map(|best| t!("tactics-yours", best))];
        let entry = MenuEntry::new(None, format!("{mark} {name}"), UiAction::Puzzle(subject));
        MenuEntry { subject, spoken, ..entry.detail(commas(figures.into_iter().flatten()).text()) }
    }));
    menu.selected = pack.floors.iter().position(|floor| !solved.turns.contains_key(&floor.name)).unwrap_or(0);
}

fn describe(menu: Res<MenuList>, problems: Res<Problems>, canvas: Res<Canvas>, mut ui: ResMut<Ui>) {
    let panes = widgets::Panes::of(widgets::page_space(&canvas), LIST, &canvas);
    let space = panes.about.min(Vec2::new(520.0, f32::MAX));
    let problem = menu.pointed().map(|choice| text(told(&problems.signs[choice.subject]), theme::TEXT).announced());
    let rules = t!("tactics-each-puzzle-has");
    let fault = problems.fault.as_ref().map(|fault| text(fault, theme::ALARM));
    let about = widgets::prose(
        problem.into_iter().chain([widgets::rule(), text(rules, theme::DIM)]).chain(fault),
        space,
        &canvas,
    );
    let body = panes.join(lists::table(&menu, 200.0, panes.list.y, &canvas), about.width(space.x));
    let solved = menu.choices.iter().filter(|choice| !choice.label.starts_with('○')).count();
    let keys = [widgets::button(Control::Back, t!("ui-back")), widgets::button(Control::Confirm, t!("ui-play"))];
    ui.show(Layer::Screen, widgets::page(&t!("tactics-tactics-solved", all = menu.choices.len(), solved), body, keys));
}
