//! Starting a run of one act: which act, and then its page, a line at a time.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{new_game, setup::NewGameSetup};
use crate::{
    content::PackAddress,
    game::core::menus::{
        action::UiAction,
        menu::{Dialog, MenuEntry},
    },
    language::{capitalised, either, told},
    presentation::{line_text, word_names},
    rules::Knowledge,
    run::{self, Run, Start},
};

pub fn choose(world: &mut World) {
    let Some(pack) = world.resource::<NewGameSetup>().campaign.clone() else { return };
    let acts = (1..).zip(&pack.acts).map(|(act, &first)| {
        let last = pack.acts.get(act).map_or(pack.depth(), |next| next - 1);
        let regions = BTreeSet::from_iter(pack.floors.iter().filter(|it| it.depth == first).map(|it| &*it.region));
        MenuEntry::new(char::from_digit(act as u32, 10), t!("one-act-floors", first, last), UiAction::SetAct(Some(act)))
            .detail(either(regions.into_iter().map(told)).text())
    });
    let text = t!("one-act-short-run-with");
    world.insert_resource(Dialog::question(t!("one-act-which-act"), text, acts));
}

pub fn draft(world: &mut World, mut start: Start) {
    let (Some(campaign), address) = (world.resource::<NewGameSetup>().campaign.clone(), PackAddress::Campaign) else {
        return;
    };
    let seed = *start.seed.get_or_insert_with(rand::random);
    let Ok(save) = start.run(campaign.clone(), &address) else {
        return new_game::begin(world, &start, campaign, &address);
    };
    let (pack, state) = (&save.pack, &save.state);
    let (chosen, offers) = run::draft(&state.hero, &state.class, &start.picks, pack, seed).unwrap_or_default();
    let choices = Vec::from_iter(offers.iter().enumerate().zip('1'..).filter_map(|((pick, line), key)| {
        let next = Start { picks: [&start.picks[..], &[pick]].concat(), ..start.clone() };
        let run = Run::from_save(next.run(pack.clone(), &address).ok()?);
        let known = run.world.resource::<Knowledge>();
        let about = line_text(&known.player.page.lines, chosen.len(), known.craft(), &known.dungeon);
        let sequel = pack.builds[&line.build]
            .page
            .get(chosen.len() + 1)
            .filter(|_| chosen.len() + 1 < state.hero.page.lines.len());
        let sequel = sequel.map(|words| {
            " ".to_owned() + &t!("one-act-then-you-offered", word = word_names(words, " ", &pack.definitions))
        });
        let about = about + &sequel.unwrap_or_default();
        let label = capitalised(&word_names(&line.words, " ", &pack.definitions));
        Some(MenuEntry::new(key, label, UiAction::Draft(Box::new(next))).detail(about))
    }));
    if choices.is_empty() {
        return new_game::begin(world, &start, pack.clone(), &address);
    }
    let lines = Vec::from_iter(chosen.iter().map(|line| word_names(&line.words, " ", &pack.definitions)));
    let text = if lines.is_empty() {
        t!("one-act-lines-fire-from").into()
    } else {
        t!("one-act-so-far", lines = lines.join("; "))
    };
    let title = t!("one-act-choose-line", line = chosen.len() + 1, lines = state.hero.page.lines.len());
    let mut dialog = Dialog::question(&title, text, choices).in_cards();
    if start.picks.pop().is_some() {
        dialog.menu.back = Some(UiAction::Draft(Box::new(start)));
    }
    world.insert_resource(dialog);
}
