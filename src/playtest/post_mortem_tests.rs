//! The post-mortem, held against the careful bot's deaths.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use super::{Playtest, Temper};
use crate::{
    content::{Library, PackAddress, Reading},
    presentation::hindsight_text,
    rules::{Command, Knowledge, Status},
    run::{Run, Start},
    solver::{self, Effort, Hindsight, TURNS_SEARCHED},
};

/// Replays each way out that is named, from the very start of its run, and then stands still.
fn inquests(bot: Temper, deaths: usize, effort: Effort) -> Vec<(Hindsight, Duration)> {
    let pack = Arc::new(Reading::of(&PackAddress::Campaign, &Library::embedded()).compile().0.unwrap());
    let start = Start { seed: Some(500_001), ..Start::default() };
    let playtest = Playtest {
        pack: pack.clone(),
        address: PackAddress::Campaign,
        bot,
        start,
        most_turns: 5000,
        build: None,
        daring: Default::default(),
        appendix: None,
    };
    let inquest = |number: usize| {
        let (save, commands) = playtest.played(number).unwrap();
        let (mut run, mut earlier) = (Run::from_save(save.clone()), Vec::new());
        for (place, &command) in commands.iter().enumerate() {
            let before = (place + 2 * TURNS_SEARCHED >= commands.len()).then(|| (place, run.snapshot().state));
            earlier.extend(run.step(command).ok().and(before));
        }
        let end = Some(run.world.resource::<Knowledge>().progress).filter(|end| end.status == Status::Dead)?;
        let (places, states): (Vec<_>, Vec<_>) = earlier.into_iter().unzip();
        let began = Instant::now();
        let (hindsight, time) = (solver::post_mortem(&pack, &states, end.turn, effort), began.elapsed());
        if let Some(way) = &hindsight.way {
            let mut run = Run::from_save(save);
            commands[..places[places.len() - way.back]].iter().for_each(|&command| _ = run.step(command));
            way.commands.iter().for_each(|&command| run.step(command).unwrap());
            let is_elsewhere = run.view().floor != way.known.dungeon.depth();
            (0..20).filter(|_| !is_elsewhere).for_each(|_| _ = run.step(Command::Wait));
            assert_ne!(run.view().status, Status::Dead, "run {number}: {}", hindsight_text(&hindsight));
            assert!(!hindsight_text(&hindsight).contains('`'), "{}", hindsight_text(&hindsight));
        }
        Some((hindsight, time))
    };
    (0..).filter_map(inquest).take(deaths).collect()
}

#[test]
fn a_way_out_that_is_named_survives() {
    assert!(inquests(Temper::Reckless, 3, Effort::Commands(3000)).iter().any(|(hindsight, _)| hindsight.way.is_some()));
}

#[test]
fn a_search_whose_time_is_gone_before_it_begins_still_looks_back() {
    let all = inquests(Temper::Reckless, 1, Effort::Time(Duration::ZERO));
    assert!(all[0].0.turns_searched > 0);
}

#[test]
#[ignore = "slow: scripts/test --slow"]
fn every_way_out_of_200_deaths_of_the_careful_bot_survives() {
    let all = inquests(Temper::Careful, 200, Effort::Time(solver::SEARCH_TIME));
    let mut ways = Vec::from_iter(all.iter().filter_map(|(hindsight, _)| hindsight.way.as_ref()));
    ways.sort_by_key(|way| way.turns_ago);
    let (foreseeable, longest) =
        (ways.iter().filter(|way| way.is_foreseeable).count(), all.iter().map(|(_, time)| time).max());
    all.iter().take(12).for_each(|(hindsight, _)| println!("{}", hindsight_text(hindsight)));
    println!(
        "{} ways out, {foreseeable} foreseeable; median {} turns back; longest search {longest:?}",
        ways.len(),
        ways[ways.len() / 2].turns_ago
    );
    assert!(ways.len() >= 100);
}
