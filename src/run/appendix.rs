//! Going on after a win.

use std::sync::Arc;

use crate::{
    content::{Pack, Variant},
    presentation::Tone,
    rules::{Checkpoint, Craft, RunState, Status},
    save::Save,
};

/// The pack with its Appendix, or why it has none.
pub(crate) fn with_appendix(pack: &Arc<Pack>) -> Result<Arc<Pack>, String> {
    pack.clone().as_variant(Variant { has_appendix: true, ..pack.variant() })
}

pub(crate) fn can_go_on(pack: &Pack, status: Status) -> bool {
    status == Status::Won && pack.has_appendix && pack.variant().is_whole()
}

/// A won run, at the start of the first floor of the Appendix in `longer`.
pub(crate) fn past_the_end(won: &RunState, longer: &Pack) -> Option<RunState> {
    let (mut hero, definitions) = (won.hero.clone(), &longer.definitions);
    hero.give_back(&won.class, longer);
    hero.growth.won_on = Some(won.turn);
    hero.inventory.retain(|held| !definitions.items[&held.id].unlocks, longer);
    hero.inventory.iter_mut().for_each(|held| held.spent = 0);
    hero.page.lines = hero
        .page
        .lines
        .iter()
        .map(|line| crate::rules::Line { buried: Vec::new(), ..line.clone() })
        .collect::<Vec<_>>()
        .into();
    if longer.rules.words {
        let traits = hero.traits(&won.class, definitions);
        hero.page.refill(Craft(&traits));
    }
    let mut lore = won.plot.lore.clone();
    lore.goal = Default::default();
    let checkpoint =
        Checkpoint { turn: won.turn, hero, random: won.random.clone(), followers: Vec::new(), lore, before: None };
    let floor = *longer.offered_at(longer.winning_depth + 1, won.seed).first()?;
    RunState::starting(longer, won.seed, won.class.clone(), floor, 0, checkpoint)
}

/// `None` unless the run is won, and its pack has an Appendix.
pub(crate) fn go_on(won: &Save) -> Option<Save> {
    let pack = can_go_on(&won.pack, won.state.status).then(|| with_appendix(&won.pack).ok())??;
    let (state, mut log) = (past_the_end(&won.state, &pack)?, won.log.clone());
    log.add(Tone::Story, t!("appendix-you-go-on"));
    let (contest, earlier, since) = Default::default();
    Some(Save { pack, state, log, contest, earlier, since, ..won.clone() })
}
