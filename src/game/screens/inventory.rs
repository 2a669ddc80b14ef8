//! The pack: all that is carried, sorted, and what can be done with each. The keys that drop and throw
//! open it too, with their own action in front.

use bevy::prelude::*;

use crate::{
    content::{Item, ItemKind},
    game::{
        core::{
            controls::{Control, Device, HandleInput, Press},
            frame::Phase,
            menus::{
                action::UiAction,
                menu::{MenuEntry, MenuList},
            },
            states::Menu,
            tiles::Tiles,
        },
        ui::{Canvas, Layer, Ui, column, lists, row, text, theme, widgets},
    },
    language::{capitalised, commas, name_of, told},
    presentation::{QuickSlots, comparison_text, item_label, item_text},
    rules::{Command, Knowledge, slot_letter},
    run::Journal,
};

const LIST: Vec2 = Vec2::new(370.0, 500.0);
fn sections() -> [&'static str; 6] {
    [
        t!("inventory-worn"),
        t!("inventory-wands-tools"),
        t!("inventory-use-once"),
        t!("inventory-throw"),
        t!("inventory-spare-gear"),
        t!("inventory-other"),
    ]
}

/// Which of the selected item's actions confirming takes.
#[derive(Resource, Default)]
struct ChosenAction(usize);

pub(super) fn plugin(app: &mut App) {
    for purpose in [Menu::Using, Menu::Dropping, Menu::Throwing] {
        app.add_systems(OnEnter(purpose), (open, list_items).chain())
            .add_systems(HandleInput, answer.run_if(in_state(purpose)))
            // Listed anew each frame, because a live reload can change the items.
            .add_systems(Update, (list_items, describe).chain().in_set(Phase::Describe).run_if(in_state(purpose)));
    }
}

fn open(mut menu: ResMut<MenuList>, mut commands: Commands) {
    *menu = default();
    commands.insert_resource(ChosenAction(0));
}

fn section_of(held: &Item, item: &ItemKind) -> usize {
    let fits = [
        held.worn,
        item.charges > 0 && item.worn.is_none(),
        (item.act.is_some() || item.hones) && item.worn.is_none(),
        item.is_missile(),
        item.worn.is_some(),
    ];
    fits.iter().position(|&fits| fits).unwrap_or(fits.len())
}

/// What its letter does.
fn action_for(purpose: Menu, slot: usize) -> UiAction {
    match purpose {
        Menu::Dropping => UiAction::Play(Command::Drop(slot)),
        Menu::Throwing => UiAction::Throw(slot),
        _ => UiAction::Use(slot),
    }
}

/// The most likely first.
fn actions(known: &Knowledge, slot: usize, purpose: Menu) -> Vec<(&'static str, UiAction)> {
    let Some(held) = known.player.inventory.get(slot) else { return Vec::new() };
    let item = &known.definitions().items[&held.id];
    let all = [
        (item.act_when(held.worn).is_some() || item.hones, t!("inventory-use"), UiAction::Use(slot)),
        (item.worn.is_some() && !held.worn, t!("inventory-put-on"), UiAction::Use(slot)),
        (held.worn, t!("inventory-take-off"), UiAction::Play(Command::Remove(slot))),
        (true, t!("inventory-throw-2"), UiAction::Throw(slot)),
        (true, t!("inventory-drop"), UiAction::Play(Command::Drop(slot))),
        (QuickSlots::takes(held, known), t!("inventory-quick-slot"), UiAction::AssignQuick(held.id.clone(), None)),
    ];
    let mut actions =
        Vec::from_iter(all.into_iter().filter(|(applies, ..)| *applies).map(|(_, name, action)| (name, action)));
    actions.sort_by_key(|(_, action)| {
        !matches!(
            (purpose, action),
            (Menu::Dropping, UiAction::Play(Command::Drop(_))) | (Menu::Throwing, UiAction::Throw(_))
        )
    });
    actions
}

fn list_items(known: Res<Knowledge>, tiles: Res<Tiles>, mut menu: ResMut<MenuList>) {
    let definitions = known.definitions();
    let mut carried = Vec::from_iter(known.player.inventory.iter());
    let section = |held: &Item| section_of(held, &definitions.items[&held.id]);
    carried.sort_by_key(|(_, held)| (section(held), name_of(&held.id, definitions)));
    let choices = carried.into_iter().map(|(slot, held)| MenuEntry {
        tile: Some(tiles.set.figure(&held.id, definitions)),
        section: sections()[section(held)],
        is_faded: known.charges(held).is_some_and(|(left, _)| left == 0),
        subject: slot,
        ..MenuEntry::new(slot_letter(slot), capitalised(&item_label(&known, held)), UiAction::Nothing)
    });
    menu.relist(choices, UiAction::Resume);
}

/// Every letter is a slot here, even one that moves elsewhere. A click on a row only selects it.
fn answer(
    known: Res<Knowledge>,
    (press, device): (Press, Res<Device>),
    purpose: Res<State<Menu>>,
    mut menu: ResMut<MenuList>,
    mut chosen: ResMut<ChosenAction>,
    mut commands: Commands,
) {
    let slot = menu.choices.get(menu.selected).map(|choice| choice.subject);
    let offered = slot.map_or(Vec::new(), |slot| actions(&known, slot, **purpose));
    let take = |index: usize| offered.get(index).map(|(_, action)| action.clone());
    let action = match (press.letter().and_then(|letter| ('a'..='z').position(|slot| slot == letter)), press.control())
    {
        (Some(slot), _) => Some(action_for(**purpose, slot)),
        _ if let Some(index) = press.tab => take(index),
        (_, Some(Control::Confirm)) => take(chosen.0),
        // A finger cannot point first, so its tap shows the item and its buttons.
        _ if *device == Device::Touch
            && let Some(index) = press.choice =>
        {
            (menu.selected, chosen.0) = (index, 0);
            None
        }
        (_, Some(way @ (Control::East | Control::West))) => {
            let count = offered.len().max(1);
            chosen.0 = (chosen.0 + if way == Control::East { 1 } else { count - 1 }) % count;
            None
        }
        (_, Some(control)) if let Some(number) = control.quick_slot() => {
            let held =
                slot.and_then(|slot| known.player.inventory.get(slot)).filter(|held| QuickSlots::takes(held, &known));
            held.map(|held| UiAction::AssignQuick(held.id.clone(), Some(number)))
        }
        _ => {
            chosen.0 = 0;
            menu.respond(&press)
        }
    };
    action.into_iter().filter(|_| !press.is_repeat).for_each(|action| commands.queue(action));
}

fn describe(
    (known, journal): (Res<Knowledge>, Res<Journal>),
    (menu, chosen): (Res<MenuList>, Res<ChosenAction>),
    purpose: Res<State<Menu>>,
    canvas: Res<Canvas>,
    mut ui: ResMut<Ui>,
) {
    let panes = widgets::Panes::of(widgets::page_space(&canvas), LIST, &canvas);
    let (definitions, space) = (known.definitions(), panes.about);
    let selected =
        menu.choices.get(menu.selected).and_then(|choice| Some((choice, known.player.inventory.get(choice.subject)?)));
    let about = selected.map(|(choice, held)| {
        let (item, width) = (&definitions.items[&held.id], space.x.min(560.0));
        let number = journal.quick_slots.number_of(&held.id).filter(|_| QuickSlots::takes(held, &known));
        let notes = [
            held.worn.then(|| t!("inventory-worn-2").to_owned()),
            choice.is_faded.then(|| t!("inventory-spent").into()),
            number.map(|number| t!("inventory-in-quick-slot", number = number + 1)),
        ];
        let notes = text(capitalised(&commas(notes.into_iter().flatten()).text()), theme::BLUE).one_line();
        let title = column(4.0).fill().child(widgets::heading(&choice.label).lines(2)).child(notes.announced());
        let buttons = actions(&known, choice.subject, **purpose).into_iter().enumerate();
        let buttons = buttons.map(|(index, (name, _))| {
            widgets::tab(index, name, index == chosen.0).selected(index == chosen.0 && index > 0)
        });
        let top = row(16.0).padding(2.0, 2.0).child(choice.tile.map(widgets::plate)).child(title);
        let top = column(10.0).width(width).child(top).child(widgets::flow(6.0).children(buttons));
        let rules = text(item_text(item, &known.player.powers.traits, definitions), theme::TEXT);
        let comparison = comparison_text(held, &known).map(|change| text(change, theme::BLUE));
        let paragraphs = [rules].into_iter().chain(comparison).chain([text(told(&item.description), theme::DIM)]);
        let left = Vec2::new(width, space.y - canvas.height_of(&top, width) - 10.0);
        top.child(widgets::prose(paragraphs, left, &canvas).announced())
    });
    let body = about.map(|about| panes.join(lists::names(&menu, panes.list.y, &canvas), about));
    let body = body.unwrap_or_else(|| column(0.0).child(text(t!("inventory-your-pack-empty"), theme::TEXT)));
    let (title, verb) = match **purpose {
        Menu::Dropping => (t!("inventory-drop-what"), t!("inventory-drop-2")),
        Menu::Throwing => (t!("inventory-throw-what"), t!("inventory-throw-3")),
        _ => (t!("inventory-your-pack"), t!("inventory-use-2")),
    };
    let title = t!("inventory-title", used = menu.choices.len(), all = known.player.limits.slots, title);
    let keys = [
        widgets::button(Control::Back, t!("ui-close")),
        widgets::keyboard_hint("a–z", verb),
        widgets::hint("← →", t!("inventory-action")),
        widgets::keyboard_hint("1–6", t!("inventory-quick-slot-2")),
    ];
    ui.show(Layer::Screen, widgets::page(&title, body, keys));
}
