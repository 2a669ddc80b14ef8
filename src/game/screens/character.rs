//! Who the player is, and who they could be: the character sheet, and the choice of a class.

use bevy::prelude::*;

use crate::{
    game::{
        core::{
            controls::{Control, HandleInput},
            frame::Phase,
            menus::{
                action::UiAction,
                menu::{MenuEntry, MenuList, answer_list},
            },
            runs::new_game::NewGameSetup,
            states::Menu,
            tiles::Tiles,
        },
        ui::{Canvas, Layer, Ui, UiElement, column, lists, row, spans, text, theme, tile, widgets},
    },
    presentation::{Pose, Voice, capitalised, character_sheet, held_label, item_text, line_text, traits_text},
    rules::Knowledge,
    solver::Playthrough,
};

const LIST: Vec2 = Vec2::new(200.0, 210.0);

/// The class that is pointed at, as it would begin.
#[derive(Resource, Default)]
struct Candidate(Option<(usize, Knowledge)>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Candidate>()
        .add_systems(OnEnter(Menu::Classes), list_classes)
        .add_systems(OnEnter(Menu::Character), list_sheet)
        .add_systems(HandleInput, answer_list.run_if(in_state(Menu::Classes).or_else(in_state(Menu::Character))))
        .add_systems(
            Update,
            (begin_as_class, describe_classes).chain().in_set(Phase::Describe).run_if(in_state(Menu::Classes)),
        )
        .add_systems(Update, describe_sheet.in_set(Phase::Describe).run_if(in_state(Menu::Character)));
}

fn list_classes(setup: Res<NewGameSetup>, tiles: Res<Tiles>, mut menu: ResMut<MenuList>) {
    let choices = setup.classes.iter().enumerate().map(|(subject, (id, class))| MenuEntry {
        tile: setup.campaign.as_ref().map(|pack| tiles.set.portrait(id, &pack.definitions)),
        subject,
        ..MenuEntry::new(None, &*class.name, UiAction::ChooseClass(subject))
    });
    *menu = MenuList { selected: setup.class, ..MenuList::new(choices, UiAction::BackToMenu) };
}

fn begin_as_class(setup: Res<NewGameSetup>, menu: Res<MenuList>, mut candidate: ResMut<Candidate>) {
    let Some((pack, class)) = setup.campaign.as_ref().zip(menu.pointed().map(|choice| choice.subject)) else { return };
    if candidate.0.as_ref().is_none_or(|(shown, _)| *shown != class) {
        let run = Playthrough::start(pack, 0, &setup.classes[class].0, (0, 0));
        candidate.0 = run.map(|run| (class, run.known().clone()));
    }
}

/// The portrait, with whatever is worn.
fn likeness(known: &Knowledge, tiles: &Tiles, about: UiElement) -> UiElement {
    let (class, outfit) = (&known.player.kind.0, tiles.set.outfit(known, Pose::Idle(false)));
    let gear = outfit.iter().skip(1).map(|&layer| tile(layer, 64.0).pinned(px(8), px(8), auto(), auto()));
    let portrait = widgets::plate(outfit.first().copied().unwrap_or(tiles.set.portrait(class, known.definitions())))
        .children(gear);
    let name = widgets::heading(&*known.definitions().classes[class].name).one_line();
    row(16.0).padding(2.0, 2.0).child(portrait).child(column(2.0).fill().child(name).child(about.lines(3)))
}

fn page_of(known: &Knowledge) -> impl Iterator<Item = (String, String)> {
    let lines = known.player.page.lines.iter().enumerate().filter(|(_, line)| !line.words.is_empty());
    lines.map(|(index, _)| {
        (format!("Line {}", index + 1), line_text(&known.player.page.lines, index, known.craft(), &known.dungeon))
    })
}

fn describe_classes(
    menu: Res<MenuList>,
    candidate: Res<Candidate>,
    tiles: Res<Tiles>,
    canvas: Res<Canvas>,
    mut ui: ResMut<Ui>,
) {
    let panes = widgets::Panes::of(widgets::page_space(&canvas), LIST, &canvas);
    let space = panes.about.min(Vec2::new(720.0, f32::MAX));
    let about = candidate.0.as_ref().map(|(_, known)| {
        let (definitions, player) = (known.definitions(), &known.player);
        let (class, fighter) = (&definitions.classes[&player.kind.0], player.fighter);
        let numbers = format!(
            "{} health, {} power, {} defense, {} ink",
            fighter.max_hp, fighter.power, fighter.defense, player.page.ink
        );
        let own = (!class.traits.is_empty())
            .then(|| text(traits_text(&class.traits, Voice::You, &class.traits, definitions), theme::TEXT));
        let page = page_of(known).map(|(name, line)| spans([(name + "  ", theme::VIOLET), (line, theme::TEXT)]));
        let kit = player.inventory.iter().map(|(_, held)| {
            let name = capitalised(held_label(known, held).trim_end_matches(" (equipped)")) + "  ";
            let rules = item_text(&definitions.items[&held.id], &player.powers.traits, definitions);
            widgets::beside(
                Some(tiles.set.figure(&held.id, definitions)),
                spans([(name, theme::GOLD), (rules, theme::TEXT)]).lines(4),
            )
        });
        let parts = [text(numbers, theme::BLUE)].into_iter().chain(own).chain([widgets::topic("Page")]).chain(page);
        let parts = widgets::prose(parts.chain([widgets::topic("Kit")]).chain(kit), space - Vec2::Y * 92.0, &canvas);
        column(8.0).width(space.x).child(likeness(known, &tiles, text(&*class.description, theme::DIM))).child(parts)
    });
    let body = panes.join(lists::names(&menu, panes.list.y, &canvas), about);
    ui.show(
        Layer::Screen,
        widgets::page(
            "Who goes down?",
            body,
            [widgets::button(Control::Back, "back"), widgets::button(Control::Confirm, "choose")],
        ),
    );
}

fn list_sheet(known: Res<Knowledge>, mut menu: ResMut<MenuList>) {
    let rows = character_sheet(&known).into_iter().chain(page_of(&known));
    *menu = MenuList::new(
        rows.map(|(name, about)| MenuEntry::new(None, name, UiAction::Nothing).detail(about)),
        UiAction::Resume,
    );
}

fn describe_sheet(
    known: Res<Knowledge>,
    menu: Res<MenuList>,
    tiles: Res<Tiles>,
    canvas: Res<Canvas>,
    mut ui: ResMut<Ui>,
) {
    let (pack, growth) = (&known.dungeon.pack, &known.player.growth);
    let level = growth.level(pack);
    let next = pack.rules.levels.get(level - 1).map_or(String::new(), |next| format!("; the next comes at {next}"));
    let progress = format!("Level {level}, with {} experience{next}. Score {}.", growth.experience, known.score());
    let rows = lists::choices(&menu, widgets::page_space(&canvas) - Vec2::Y * 92.0, &canvas);
    let body = column(8.0).child(likeness(&known, &tiles, text(progress, theme::DIM))).child(rows);
    ui.show(Layer::Screen, widgets::page("Your character", body, [widgets::button(Control::Back, "close")]));
}
