//! The monsters and items that the player has met, in this run and in those of the history.

use std::{collections::BTreeSet, sync::Arc};

use bevy::prelude::*;

use crate::{
    content::{Id, Pack, PackAddress, Reading},
    game::{
        Folders, Phase,
        deeds::Deed,
        input::Control,
        menu::{Choice, Menu},
        states::Screen,
        ui::{Canvas, Element, Layer, Ui, column, row, text, theme, tile, widgets},
        view::Tiles,
    },
    look::{capitalised, item_text, monster_rules},
    rules::Dungeon,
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
    for screen in [Screen::Codex, Screen::CodexInRun] {
        app.add_systems(OnEnter(screen), list_entries)
            .add_systems(OnExit(screen), |mut commands: Commands| commands.remove_resource::<Codex>())
            .add_systems(Update, describe.in_set(Phase::Describe).run_if(in_state(screen)));
    }
}

/// From the main menu, it is the campaign's.
fn list_entries(
    run: Option<Res<Dungeon>>,
    journal: Option<Res<Journal>>,
    folders: Res<Folders>,
    tiles: Res<Tiles>,
    mut menu: ResMut<Menu>,
    mut commands: Commands,
) {
    let back = Deed::Go(if run.is_some() { Screen::Pause } else { Screen::MainMenu });
    *menu = Menu::new([], back.clone());
    let saved = || Save::load(&folders.home.save_for(&PackAddress::Campaign)).ok().map(|save| (save.pack, save.met));
    let unplayed =
        || Some((Reading::of(&PackAddress::Campaign, &folders.library).compile().0?.into(), BTreeSet::new()));
    let current = run.zip(journal).map(|(run, journal)| (run.pack.clone(), journal.met.clone()));
    let Some((pack, mut met)) = current.or_else(saved).or_else(unplayed) else { return };
    let records = Record::all_in(&folders.home.history()).into_iter().flatten();
    met.extend(records.filter(|record| record.pack == pack.name).flat_map(|record| record.met));

    let definitions = &pack.definitions;
    let mut entries: Vec<_> = definitions.monsters.keys().chain(definitions.items.keys()).cloned().collect();
    entries.retain(|id| met.contains(id));
    entries.sort_by_key(|id| definitions.monsters.get(id).map_or(i32::MAX, |monster| monster.stats().hp));
    let choice = |id: &Id| Choice {
        tile: Some(tiles.set.figure(id, definitions)),
        ..Choice::new(None, capitalised(&widgets::shortened(definitions.name(id), 24)), Deed::Nothing)
    };
    *menu = Menu::new(entries.iter().map(choice), back);
    commands.insert_resource(Codex { pack, entries });
}

fn describe(codex: Option<Res<Codex>>, menu: Res<Menu>, tiles: Res<Tiles>, canvas: Res<Canvas>, mut ui: ResMut<Ui>) {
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

fn entry(id: &Id, pack: &Pack, tiles: &Tiles) -> Element {
    let definitions = &pack.definitions;
    let (flavour, rules) = match definitions.monsters.get(id) {
        Some(monster) => {
            let stats = monster.stats();
            let numbers = format!("{} health, {} power, {} defense.", stats.hp, stats.power, stats.defense);
            (&monster.description, [vec![numbers], monster_rules(monster, definitions)].concat())
        }
        None => {
            let item = &definitions.items[id];
            (&item.description, vec![capitalised(&item_text(item, definitions)) + "."])
        }
    };
    let words =
        column(4.0).child(widgets::heading(capitalised(definitions.name(id)))).child(text(&**flavour, theme::DIM));
    widgets::card()
        .style(|node| node.max_width = px(640))
        .child(row(20.0).child(tile(tiles.set.figure(id, definitions), 96.0)).child(words.fill()))
        .children(rules.iter().map(|rule| text(rule, theme::TEXT)))
}
