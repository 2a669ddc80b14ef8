//! The monsters, items, words and loose pages that the player has met, in this run and in those of the history, and
//! a place for each that is still to be met.

use std::{collections::BTreeSet, sync::Arc};

use bevy::prelude::*;

use crate::{
    content::{Id, Pack, PackAddress, Reading},
    game::{
        core::{
            controls::HandleInput,
            folders::Folders,
            frame::Phase,
            menus::{
                action::UiAction,
                browsing::{self, Browsing, Listed},
                menu::{MenuEntry, MenuList},
            },
            states::Menu,
            tiles::Tiles,
        },
        ui::{Canvas, Layer, Ui, UiElement, column, lists, row, text, theme, widgets},
    },
    language::{capitalised, commas, name_of, told, word_name},
    presentation::{cutting_text, item_text, kind_name, monster_rules, word_text},
    rules::{Craft, Knowledge},
    run::Journal,
    save::{Earned, Save, find_mark, page_mark, word_mark},
};

#[derive(Resource)]
struct Codex {
    pack: Arc<Pack>,
    entries: Vec<(Chapter, Id)>,
    met: BTreeSet<Id>,
}

/// In the order of the tabs.
#[derive(Clone, Copy)]
enum Chapter {
    Monsters = 1,
    Items,
    Words,
    Pages,
}

fn tab_names() -> Vec<&'static str> {
    vec![t!("ui-all"), t!("codex-monsters"), t!("codex-items"), t!("codex-words"), t!("codex-pages")]
}

const LIST: Vec2 = Vec2::new(280.0, 400.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Codex), list_entries)
        .add_systems(OnExit(Menu::Codex), |mut commands: Commands| commands.remove_resource::<Codex>())
        .add_systems(HandleInput, browsing::answer.run_if(in_state(Menu::Codex)))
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
    Browsing::new(&tab_names(), &[], Vec::new()).open(&mut menu, &mut commands);
    let address = journal.as_ref().map_or(PackAddress::Campaign, |journal| journal.address.clone());
    let is_campaign = address == PackAddress::Campaign;
    let saved = || Save::load(&folders.home.save_for(&PackAddress::Campaign)).ok().map(|save| (save.pack, save.met));
    let unplayed =
        || Some((Reading::of(&PackAddress::Campaign, &folders.library).compile().0?.into(), BTreeSet::new()));
    let current = known.zip(journal).map(|(known, journal)| (known.dungeon.pack.clone(), journal.met.clone()));
    let Some((pack, mut met)) = current.or_else(saved).or_else(unplayed) else { return };
    met.extend(Earned::in_all_runs(&folders.home, &pack.whole_name, &address).met);

    let definitions = &pack.definitions;
    // Another pack has all the shipped definitions, and may use few of them.
    let exists = |id: &&Id| is_campaign || met.contains(*id);
    let mut monsters = Vec::from_iter(definitions.monsters.keys().filter(exists));
    monsters.sort_by_key(|id| definitions.monsters[*id].stats().hp);
    let has_word =
        |monster: &Id, word: &Id| definitions.monsters[monster].words.iter().any(|cutting| cutting.word == *word);
    let words = definitions.words.keys().filter(|word| {
        pack.rules.words && (met.contains(&word_mark(word)) || monsters.iter().any(|monster| has_word(monster, word)))
    });
    let (pages, items): (Vec<_>, Vec<_>) =
        definitions.items.keys().partition(|id| definitions.items[*id].page.is_some());
    let entries: Vec<_> = (monsters.iter().map(|&id| (Chapter::Monsters, id.clone())))
        .chain(items.into_iter().filter(exists).map(|id| (Chapter::Items, id.clone())))
        .chain(words.map(|id| (Chapter::Words, id.clone())))
        .chain(pages.into_iter().map(|id| (Chapter::Pages, id.clone())))
        .collect();
    let listed = |(subject, (chapter, id)): (usize, &(Chapter, Id))| {
        let (is_met, name, tile) = match chapter {
            Chapter::Words => {
                let is_met = met.contains(&word_mark(id))
                    || monsters.iter().any(|monster| met.contains(*monster) && has_word(monster, id));
                (is_met, word_name(id, definitions), tiles.set.named("icon_ink"))
            }
            Chapter::Pages => {
                let title = definitions.items[id].page.as_ref().map_or("", |page| &page.title);
                (met.contains(&page_mark(id)), told(title), tiles.set.figure(id, definitions))
            }
            _ => (met.contains(id), name_of(id, definitions), tiles.set.figure(id, definitions)),
        };
        let (label, tile) = if is_met {
            (capitalised(&name), tile)
        } else {
            (t!("codex-not-met-yet").into(), tiles.set.named("icon_unknown"))
        };
        let entry = MenuEntry {
            tile: Some(tile),
            is_faded: !is_met,
            subject,
            ..MenuEntry::new(None, label, UiAction::Nothing)
        };
        Listed { entry, tab: *chapter as usize, rank: 0 }
    };
    let mut listed = Vec::from_iter(entries.iter().enumerate().map(listed));
    listed.sort_by_key(|each| each.entry.is_faded);
    Browsing::new(&tab_names(), &[t!("order-kind-and-strength"), t!("order-name")], listed)
        .open(&mut menu, &mut commands);
    commands.insert_resource(Codex { pack, entries, met });
}

fn describe(
    codex: Option<Res<Codex>>,
    (menu, browsing): (Res<MenuList>, Res<Browsing>),
    canvas: Res<Canvas>,
    mut ui: ResMut<Ui>,
) {
    let panes = widgets::Panes::of(widgets::page_space(&canvas) - Vec2::Y * lists::TABS_HEIGHT, LIST, &canvas);
    let about = match codex.as_deref().zip(menu.pointed()) {
        None => text(t!("ui-nothing-found"), theme::DIM),
        Some((_, choice)) if choice.is_faded => text(t!("codex-entered-here-when"), theme::DIM),
        Some((codex, choice)) => entry(choice, codex, panes.about.min(Vec2::new(640.0, f32::MAX)), &canvas).announced(),
    };
    let body = panes.join(lists::names(&menu, panes.list.y, &canvas), about);
    let met = menu.choices.iter().filter(|choice| !choice.is_faded).count();
    let (title, body) = (
        t!("codex-codex-met", all = menu.choices.len(), met),
        column(8.0).child(lists::tabs(&browsing, &canvas)).child(body),
    );
    ui.show(Layer::Screen, widgets::page(&title, body, lists::keys(&browsing)));
}

fn entry(choice: &MenuEntry, codex: &Codex, space: Vec2, canvas: &Canvas) -> UiElement {
    let ((chapter, id), definitions) = (&codex.entries[choice.subject], &codex.pack.definitions);
    let (brief, rules, flavour) = match chapter {
        Chapter::Monsters => {
            let (monster, stats) = (&definitions.monsters[id], definitions.monsters[id].stats());
            let words = monster
                .words
                .iter()
                .filter(|_| codex.pack.rules.words)
                .map(|cutting| cutting_text(cutting, definitions));
            let rules =
                monster_rules(monster.side, &monster.traits, &monster.abilities, definitions).into_iter().chain(words);
            (
                t!("ui-health-power-defense", hp = stats.hp, power = stats.power, defense = stats.defense),
                rules.collect(),
                &*monster.description,
            )
        }
        Chapter::Items => (
            String::new(),
            vec![item_text(&definitions.items[id], &[], definitions)],
            &*definitions.items[id].description,
        ),
        Chapter::Pages => (String::new(), definitions.items[id].page.iter().map(|page| told(&page.text)).collect(), ""),
        Chapter::Words => {
            let found = |mark: &dyn Fn(&Id) -> Id| {
                let others = Vec::from_iter(definitions.words.keys().filter(|other| codex.met.contains(&mark(other))));
                (!others.is_empty()).then(|| commas(others.into_iter().map(|id| word_name(id, definitions))))
            };
            let rules = [
                Some(word_text(id, Craft(&[]), &codex.pack)),
                found(&|other| find_mark(id, other)).map(|words| t!("codex-leads-to", words)),
                found(&|other| find_mark(other, id)).map(|words| t!("codex-follows-from", words)),
            ];
            (
                t!("codex-kind", kind = kind_name(definitions.words[id].kind())),
                rules.into_iter().flatten().collect(),
                "",
            )
        }
    };
    let title =
        column(4.0).fill().child(widgets::heading(&choice.label).lines(2)).child(text(brief, theme::BLUE).one_line());
    let paragraphs = rules.iter().map(|rule| text(rule, theme::TEXT)).chain([text(told(flavour), theme::DIM)]);
    let top = row(16.0).padding(2.0, 2.0).child(choice.tile.map(widgets::plate)).child(title);
    column(8.0).width(space.x).child(top).child(widgets::prose(paragraphs, space - Vec2::Y * 92.0, canvas))
}
