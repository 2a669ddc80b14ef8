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
            runs::setup::NewGameSetup,
            states::Menu,
            tiles::Tiles,
        },
        ui::{
            Canvas, Layer, Ui, UiElement, column, lists, row, spans, text, theme, tile, widgets,
            words::{self, Glow},
        },
    },
    language::{capitalised, proper_noun, told},
    presentation::{Pose, Voice, character_sheet, item_label, item_text, line_text, traits_text},
    rules::Knowledge,
    run::Start,
    solver::Playthrough,
};

/// The class that is pointed at, as it would begin.
#[derive(Resource, Default)]
struct Candidate(Option<(usize, Knowledge)>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Candidate>()
        .add_systems(OnEnter(Menu::Classes), (list_classes, |mut candidate: ResMut<Candidate>| candidate.0 = None))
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
        ..MenuEntry::new(
            char::from_digit(subject as u32 + 1, 10),
            proper_noun(&class.name).text(),
            UiAction::ChooseClass(subject),
        )
    });
    *menu = MenuList { selected: setup.class, is_cards: true, ..MenuList::new(choices, UiAction::BackToMenu) };
}

fn begin_as_class(setup: Res<NewGameSetup>, menu: Res<MenuList>, mut candidate: ResMut<Candidate>) {
    let Some((pack, class)) = setup.campaign.as_ref().zip(menu.pointed().map(|choice| choice.subject)) else { return };
    if candidate.0.as_ref().is_none_or(|(shown, _)| *shown != class) {
        let start = Start { edition: Some(setup.edition), ..default() };
        let pack = start.variant_of(pack.clone()).unwrap_or_else(|_| pack.clone());
        let run = Playthrough::start(&pack, 0, &setup.classes[class].0, (0, 0));
        candidate.0 = run.map(|run| (class, run.known().clone()));
    }
}

/// The portrait, with whatever is worn.
fn likeness(known: &Knowledge, tiles: &Tiles, about: UiElement) -> UiElement {
    let (class, outfit) = (&known.player.kind.0, tiles.set.outfit(known, Pose::Idle(false)));
    let gear = outfit.iter().skip(1).map(|&layer| tile(layer, 64.0).pinned(px(8), px(8), auto(), auto()));
    let portrait = widgets::plate(outfit.first().copied().unwrap_or(tiles.set.portrait(class, known.definitions())))
        .children(gear);
    let name = widgets::heading(proper_noun(&known.definitions().classes[class].name).text()).one_line();
    row(16.0).padding(2.0, 2.0).child(portrait).child(column(2.0).fill().child(name).child(about.lines(3)))
}

fn page_of(known: &Knowledge) -> impl Iterator<Item = (String, String)> {
    let lines = known.player.page.lines.iter().enumerate().filter(|(_, line)| !line.words.is_empty());
    lines.map(|(index, _)| {
        (t!("ui-line", line = index + 1), line_text(&known.player.page.lines, index, known.craft(), &known.dungeon))
    })
}

fn describe_classes(
    menu: Res<MenuList>,
    (candidate, setup): (Res<Candidate>, Res<NewGameSetup>),
    tiles: Res<Tiles>,
    canvas: Res<Canvas>,
    mut ui: ResMut<Ui>,
) {
    let whole = widgets::page_space(&canvas);
    let story =
        candidate.0.as_ref().filter(|_| setup.act.is_none()).map_or("", |(_, known)| &known.dungeon.pack.description);
    let top = column(12.0).child(text(told(story), theme::DIM).lines(4)).child(lists::cards(
        &menu,
        Vec2::new(whole.x, if whole.min_element() >= 560.0 { 128.0 } else { 64.0 }),
        &canvas,
    ));
    let space = Vec2::new(whole.x.min(720.0), whole.y - canvas.height_of(&top, whole.x) - 12.0);
    let about = candidate.0.as_ref().map(|(_, known)| {
        let (definitions, player) = (known.definitions(), &known.player);
        let (class, fighter) = (&definitions.classes[&player.kind.0], player.fighter);
        let numbers = t!(
            "character-health-power-defense",
            most = fighter.max_hp,
            power = fighter.power,
            defense = fighter.defense,
            ink = player.page.ink
        );
        let own = (!class.traits.is_empty())
            .then(|| text(traits_text(&class.traits, Voice::You, &class.traits, definitions), theme::TEXT));
        let lines = player.page.lines.iter().enumerate().filter(|(_, line)| !line.words.is_empty());
        let page = lines.flat_map(|(index, line)| {
            let tiles = line.words.iter().map(|id| words::tile(&definitions.words[id], Glow::Plain));
            [
                row(2.0).children(tiles),
                text(line_text(&player.page.lines, index, known.craft(), &known.dungeon), theme::TEXT),
            ]
        });
        let kit = player.inventory.iter().map(|(_, held)| {
            let name = capitalised(&item_label(known, held)) + "  ";
            let rules = item_text(&definitions.items[&held.id], &player.powers.traits, definitions);
            widgets::beside(
                Some(tiles.set.figure(&held.id, definitions)),
                spans([(name, theme::GOLD), (rules, theme::TEXT)]).lines(4),
            )
        });
        let parts = [text(told(&class.description), theme::GOLD), text(numbers, theme::BLUE)]
            .into_iter()
            .chain(own)
            .chain([widgets::topic(t!("character-page"))])
            .chain(page);
        let parts = widgets::prose(parts.chain(kit), space, &canvas);
        parts.width(space.x).announced()
    });
    let body = column(12.0).child(top).child(row(0.0).centred().child(about));
    ui.show(
        Layer::Screen,
        widgets::page(
            t!("ui-who-goes-down"),
            body,
            [widgets::button(Control::Back, t!("ui-back")), widgets::button(Control::Confirm, t!("character-go-down"))],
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
    let (experience, score) = (growth.experience, known.score());
    let progress = match pack.rules.levels.get(level - 1) {
        Some(next) => t!("sheet-level", level, experience, next, score),
        None => t!("sheet-last-level", level, experience, score),
    };
    let rows = lists::choices(&menu, widgets::page_space(&canvas) - Vec2::Y * 92.0, &canvas);
    let body = column(8.0).child(likeness(&known, &tiles, text(progress, theme::DIM))).child(rows);
    ui.show(
        Layer::Screen,
        widgets::page(t!("ui-your-character"), body, [widgets::button(Control::Back, t!("ui-close"))]),
    );
}
