//! Choosing the next game's edition, or mixing one.

use bevy::prelude::*;

use super::setup::NewGameSetup;
use crate::{
    content::Variant,
    game::core::{
        menus::{
            action::UiAction,
            menu::{Dialog, MenuEntry},
        },
        saves::earlier_turns::TURNS_KEPT,
    },
    presentation::hardship_text,
    run::Edition,
};

fn hardships(edition: Edition) -> u16 {
    match edition {
        Edition::Draft => 0,
        Edition::Numbered(number) => Variant::hardships_of(number),
        Edition::Mixed(hardships) => hardships,
    }
}

/// Its name, and what sets it apart.
pub fn describe(edition: Edition, setup: &NewGameSetup) -> (String, String) {
    let Some(pack) = &setup.campaign else { return ("1".into(), String::new()) };
    let count = hardships(edition).count_ones() as usize;
    match edition {
        Edition::Draft => (t!("editions-draft").into(), t!("editions-you-can-turn", turns_kept = TURNS_KEPT)),
        _ if count == 0 => {
            ("1".into(), if pack.hardships.is_empty() { "" } else { t!("editions-win-opens-next") }.into())
        }
        Edition::Numbered(number) => {
            let own = pack.hardships.get(number - 2).map(|it| hardship_text(it, &pack.definitions)).unwrap_or_default();
            (number.to_string(), if number > 2 { t!("editions-has-all-earlier", own) } else { own })
        }
        Edition::Mixed(_) => (
            t!("editions-your-own").into(),
            t!("editions-for-more-score", hardships = m!("count-hardship", n = count), name = 10 * count),
        ),
    }
}

pub fn choose(world: &mut World) {
    let setup = world.resource::<NewGameSetup>();
    let editions = Vec::from_iter((1..=setup.highest_edition).map(Edition::Numbered).chain([Edition::Draft]));
    let entry = |&edition: &Edition| {
        let (name, about) = describe(edition, setup);
        let (key, label) = match edition {
            Edition::Numbered(number) => ("1234567890".chars().nth(number - 1), t!("editions-edition", name)),
            _ => (Some('d'), name),
        };
        MenuEntry::new(key, label, UiAction::SetEdition(edition)).detail(about)
    };
    let has = |what: fn(&crate::content::Pack) -> bool| setup.campaign.as_deref().is_some_and(what);
    let mix = MenuEntry::new('m', t!("editions-mix-your-own"), UiAction::MixEdition(None))
        .detail(t!("editions-any-hardships-for"));
    let lessons = match setup.skips_lessons() {
        true => (t!("editions-first-floor-short"), t!("editions-choose-have-lessons")),
        false => (t!("editions-first-floor-with"), t!("editions-choose-for-short")),
    };
    let lessons = MenuEntry::new('f', lessons.0, UiAction::ToggleLessons).detail(lessons.1);
    let others =
        [has(|pack| !pack.hardships.is_empty()).then_some(mix), has(|pack| pack.has_opening).then_some(lessons)];
    let chosen = editions.iter().position(|&edition| edition == setup.edition).unwrap_or(editions.len());
    let dialog = Dialog::question(
        t!("editions-which-edition"),
        "",
        editions.iter().map(entry).chain(others.into_iter().flatten()),
    );
    world.insert_resource(dialog.at(chosen));
}

pub fn toggle_lessons(world: &mut World) {
    let mut setup = world.resource_mut::<NewGameSetup>();
    setup.wants_lessons = Some(setup.skips_lessons());
    choose(world);
    let dialog = world.remove_resource::<Dialog>();
    dialog.into_iter().for_each(|dialog| world.insert_resource(dialog.at(usize::MAX)));
}

/// Each change holds at once, so leaving in any way keeps it.
pub fn mix(world: &mut World, changed: Option<usize>) {
    let mut setup = world.resource_mut::<NewGameSetup>();
    if let Some(bit) = changed {
        setup.edition = Some(hardships(setup.edition) ^ 1 << bit)
            .filter(|&all| all != 0)
            .map_or(Edition::Numbered(1), Edition::Mixed);
    }
    let (Some(pack), mixed) = (setup.campaign.clone(), hardships(setup.edition)) else { return };
    let entries = pack.hardships.iter().enumerate().map(|(bit, hardship)| {
        let label = t!(
            "edition-switch",
            number = bit + 2,
            state = if mixed & 1 << bit != 0 { t!("switch-on") } else { t!("switch-off") }
        );
        MenuEntry::new("234567890".chars().nth(bit), label, UiAction::MixEdition(Some(bit)))
            .detail(hardship_text(hardship, &pack.definitions))
    });
    let done = MenuEntry::new('d', t!("editions-done"), UiAction::Nothing);
    let text = t!("editions-each-hardship-adds", mixed = 10 * mixed.count_ones());
    world.insert_resource(
        Dialog::question(t!("editions-mix-your-own-edition"), text, entries.chain([done])).at(changed.unwrap_or(0)),
    );
}
