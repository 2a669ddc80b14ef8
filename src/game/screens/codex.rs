//! The monsters and items that the player has met, in this run and in those of the history.

use std::{collections::BTreeSet, sync::Arc};

use bevy::prelude::*;

use crate::{
    content::{Id, Pack, PackAddress, Reading},
    game::{
        core::{
            action::UiAction,
            controls::{Control, HandleInput},
            folders::Folders,
            frame::Phase,
            menu::{MenuEntry, MenuList, answer_list},
            states::Menu,
            tiles::Tiles,
        },
        ui::{Canvas, Layer, Ui, UiElement, column, row, text, theme, tile, widgets},
    },
    presentation::{capitalised, cutting_phrase, item_text, monster_rules, shortened},
    rules::Knowledge,
    run::Journal,
    save::{Record, Save},
};

#[derive(Resource)]
struct Codex {
    pack: Arc<Pack>,
    /// Monsters, the weakest first, and then items.
    entries: Vec<Id>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Codex), list_entries)
        .add_systems(OnExit(Menu::Codex), |mut commands: Commands| commands.remove_resource::<Codex>())
        .add_systems(HandleInput, answer_list.run_if(in_state(Menu::Codex)))
        .add_systems(Update, describe.in_set(Phase::Describe).run_if(in_state(Menu::Codex)));
}

/// From the main menu, it is the campaign's.
fn list_entries(
    known: Option<Res<Knowledge>>,
    journal: Option<Res<Journal>>,
    folders: Res<Folders>,
    tiles: Res<Tiles>,
    mut menu: ResMut<MenuList>,
    mut commands: Commands,
) {
    *menu = MenuList::new([], UiAction::BackToMenu);
    let saved = || Save::load(&folders.home.save_for(&PackAddress::Campaign)).ok().map(|save| (save.pack, save.met));
    let unplayed =
        || Some((Reading::of(&PackAddress::Campaign, &folders.library).compile().0?.into(), BTreeSet::new()));
    let current = known.zip(journal).map(|(known, journal)| (known.dungeon.pack.clone(), journal.met.clone()));
    let Some((pack, mut met)) = current.or_else(saved).or_else(unplayed) else { return };
    let records = Record::all_in(&folders.home.history()).into_iter().flatten();
    met.extend(records.filter(|record| record.pack == pack.name).flat_map(|record| record.met));

    let definitions = &pack.definitions;
    let mut entries: Vec<_> = definitions.monsters.keys().chain(definitions.items.keys()).cloned().collect();
    entries.retain(|id| met.contains(id));
    entries.sort_by_key(|id| definitions.monsters.get(id).map_or(i32::MAX, |monster| monster.stats().hp));
    let choice = |id: &Id| MenuEntry {
        tile: Some(tiles.set.figure(id, definitions)),
        ..MenuEntry::new(None, capitalised(&shortened(definitions.name(id), 24)), UiAction::Nothing)
    };
    *menu = MenuList::new(entries.iter().map(choice), UiAction::BackToMenu);
    commands.insert_resource(Codex { pack, entries });
}

fn describe(
    codex: Option<Res<Codex>>,
    menu: Res<MenuList>,
    tiles: Res<Tiles>,
    canvas: Res<Canvas>,
    mut ui: ResMut<Ui>,
) {
    let shown =
        codex.as_ref().and_then(|codex| Some((codex, codex.entries.get(menu.hovered.unwrap_or(menu.selected))?)));
    let body = match shown {
        None => column(0.0).child(text("Each monster and item that you meet is entered here.", theme::DIM)),
        Some((codex, id)) => {
            let list = widgets::choices(&menu, ((canvas.size.y - 150.0) / 42.0).max(1.0) as usize).width(290.0);
            let entry = column(0.0).padding(4.0, 4.0).child(entry(id, &codex.pack, &tiles)).fill();
            row(32.0).style(|node| node.align_items = AlignItems::Start).child(list).child(entry)
        }
    };
    let keys = row(24.0).child(widgets::hint("↑ ↓", "choose")).child(widgets::button(Control::Back, "back"));
    ui.show(Layer::Screen, widgets::page("Codex", body, keys));
}

fn entry(id: &Id, pack: &Pack, tiles: &Tiles) -> UiElement {
    let definitions = &pack.definitions;
    let (flavour, rules) = match definitions.monsters.get(id) {
        Some(monster) => {
            let stats = monster.stats();
            let numbers = format!("{} health, {} power, {} defense.", stats.hp, stats.power, stats.defense);
            let words = monster.words.iter().filter(|_| pack.rules.words).map(|cutting| {
                format!(
                    "Cut “{}”, and it {}.",
                    &*definitions.words[&cutting.word].name,
                    cutting_phrase(cutting, definitions)
                )
            });
            (
                &monster.description,
                [
                    vec![numbers],
                    monster_rules(monster.side, &monster.traits, &monster.abilities, definitions),
                    words.collect(),
                ]
                .concat(),
            )
        }
        None => {
            let item = &definitions.items[id];
            (&item.description, vec![item_text(item, &[], definitions)])
        }
    };
    let words =
        column(4.0).child(widgets::heading(capitalised(definitions.name(id)))).child(text(&**flavour, theme::DIM));
    widgets::card()
        .style(|node| node.max_width = px(640))
        .child(row(20.0).child(tile(tiles.set.figure(id, definitions), 96.0)).child(words.fill()))
        .children(rules.iter().map(|rule| text(rule, theme::TEXT)))
}
