//! A seeded search for a page that breaks the campaign.

use std::sync::Arc;

use rand::{SeedableRng, seq::IndexedRandom};
use rayon::prelude::*;

use super::{Ambition, Temper, bots::Bot};
use crate::{
    content::{Condition, Effect, Element, Id, Library, Pack, PackAddress, Reading, Trait, WordKind},
    mapgen::Random,
    rules::{
        self, ActKind, Checkpoint, Event, Intent, Knowledge, Line, RunState, Status,
        tests::{new_world, random_lines},
    },
};

/// A boss that loses health and takes no action for so many turns is locked down.
const LOCKED_TURNS: u32 = 12;
/// Far more than any honest turn.
const MOST_EVENTS: usize = 1000;

fn random_page(pack: &Pack, seed: u64) -> Vec<Line> {
    random_lines(pack, &mut Random::seed_from_u64(seed))
}

#[derive(Default)]
struct Outcome {
    wins: usize,
    longest_lock: u32,
    most_events: usize,
    unfinished: usize,
    boss_turns: usize,
}

#[derive(Clone, Copy)]
enum Setup {
    Floor(usize),
    /// A boss's floor and room, with an empty pack and health to spare, so that only the page can hold it.
    Duel(usize, usize),
}

/// The careful bot has the whole page from the first turn, and keeps it as it is.
fn play(pack: &Arc<Pack>, lines: &[Line], seeds: std::ops::Range<u64>, setup: Setup) -> Outcome {
    let (mut outcome, mut world) = (Outcome::default(), new_world());
    for seed in seeds {
        let class = pack.classes[seed as usize % pack.classes.len()].clone();
        let mut checkpoint = Checkpoint::fresh(pack, &class, seed);
        checkpoint.hero.page.lines = lines.to_vec().into();
        let (floor, room, commands) = match setup {
            Setup::Floor(floor) => (floor, 0, 20_000),
            Setup::Duel(floor, room) => {
                checkpoint.hero.inventory = Default::default();
                checkpoint.hero.growth.perks.insert("vitality".into(), 99);
                checkpoint.hero.hp = checkpoint.hero.stats(&class, &pack.definitions).hp;
                (floor, room, 200)
            }
        };
        rules::restore(
            &mut world,
            pack.clone(),
            RunState::starting(pack, seed, class, floor, room, checkpoint).unwrap(),
        );
        let (mut bot, mut idle, mut hp_when_it_acted) = (Bot::new(Temper::Careful, Ambition::Held, seed), 0, 0);
        let mut is_aided = false;
        for _ in 0..commands {
            let known = world.resource::<Knowledge>();
            let Some(command) = (known.progress.status == Status::Playing).then(|| bot.decide(known)).flatten() else {
                break;
            };
            let boss = known.visible_enemies().into_iter().find(|monster| monster.has(Trait::Boss));
            let boss = boss.map(|boss| (boss.order, boss.fighter.hp));
            let events = rules::step(&mut world, command).unwrap_or_default();
            let acts = |event: &Event| {
                matches!(event, Event::Decided { who, intent: Intent::Attack(_) | Intent::Use(_) | Intent::Release(_) }
                    if boss.is_some_and(|(order, _)| order == who.order))
            };
            // Scrolls, flasks and wands hold a boss too, until it next acts. That is no doing of the page.
            let spends = |event: &Event| matches!(event, Event::Acted { act: ActKind::Used(id) | ActKind::Threw(id), .. } if !pack.definitions.items[id].reloads);
            outcome.boss_turns += usize::from(boss.is_some());
            is_aided = (is_aided || events.iter().any(spends)) && !events.iter().any(acts);
            match boss {
                Some((_, hp)) if !is_aided && !events.iter().any(acts) => idle += u32::from(hp < hp_when_it_acted),
                _ => (idle, hp_when_it_acted) = (0, boss.map_or(0, |(_, hp)| hp)),
            }
            outcome.longest_lock = outcome.longest_lock.max(idle);
            outcome.most_events = outcome.most_events.max(events.len());
        }
        let status = world.resource::<Knowledge>().progress.status;
        outcome.wins += usize::from(status == Status::Won);
        outcome.unfinished += usize::from(status == Status::Playing);
    }
    outcome
}

fn campaign() -> Arc<Pack> {
    Arc::new(Reading::of(&PackAddress::Campaign, &Library::embedded()).compile().0.unwrap())
}

fn assert_sound(page: &[Line], outcome: &Outcome) {
    assert!(outcome.longest_lock < LOCKED_TURNS, "{page:?} held a boss for {} turns", outcome.longest_lock);
    assert!(outcome.most_events < MOST_EVENTS, "{page:?} set off {} events", outcome.most_events);
}

#[test]
fn random_pages_play_the_last_floor_without_a_loop() {
    let pack = campaign();
    for seed in 0..4 {
        let page = random_page(&pack, seed);
        let outcome = play(&pack, &page, seed..seed + 1, Setup::Floor(pack.offered_at(12, seed)[seed as usize % 2]));
        assert_sound(&page, &outcome);
        assert!(outcome.most_events > 0);
    }
}

/// The limits on lines do not bind a weapon. With `soak` on the page, frost would freeze at each blow.
#[test]
fn no_gear_stops_a_monster_with_each_blow() {
    for (id, item) in campaign().definitions.items.iter() {
        for facts in item.traits.iter().flat_map(Trait::on_hit).map(Effect::facts) {
            let stops = facts.leaves.is_some_and(|condition| condition.hinders() && condition != Condition::Slowed);
            assert!(!stops && facts.element != Some(Element::Frost), "{id}");
        }
    }
}

/// Each round keeps the pages that won most, and plays them on more seeds.
#[test]
#[ignore = "slow: scripts/test --slow"]
fn no_random_page_breaks_the_campaign() {
    let pack = campaign();
    let mut pages: Vec<_> = (0..150).map(|seed| random_page(&pack, seed)).collect();
    let is_boss = |id: &Id| pack.definitions.monsters[id].traits.contains(&Trait::Boss);
    for (index, floor) in pack.floors.iter().enumerate() {
        for (room, template) in floor
            .level()
            .iter()
            .flat_map(|level| level.rooms.iter().enumerate())
            .filter(|(_, room)| room.monsters().any(is_boss))
        {
            let duels: Vec<_> =
                pages.par_iter().map(|page| play(&pack, page, 500_000..500_003, Setup::Duel(index, room))).collect();
            println!(
                "{}: at most {:?} idle boss turns",
                template.name,
                duels.iter().map(|duel| duel.longest_lock).max()
            );
            assert!(duels.iter().all(|duel| duel.boss_turns > 0));
            pages.iter().zip(&duels).for_each(|(page, duel)| assert_sound(page, duel));
        }
    }
    for (seeds, kept) in [(500_000..500_006, 12), (501_000..501_024, 3), (502_000..502_100, 1)] {
        let runs = seeds.clone().count();
        let mut played: Vec<_> =
            pages.par_iter().map(|page| (page.clone(), play(&pack, page, seeds.clone(), Setup::Floor(0)))).collect();
        played.sort_by_key(|(_, outcome)| std::cmp::Reverse(outcome.wins));
        let most = |figure: fn(&Outcome) -> usize| played.iter().map(|(_, outcome)| figure(outcome)).max().unwrap();
        let (lock, events, unfinished) =
            (most(|all| all.longest_lock as usize), most(|all| all.most_events), most(|all| all.unfinished));
        let (best, wins) = (Vec::from_iter(played[0].0.iter().map(|line| line.words.join(" "))), played[0].1.wins);
        println!(
            "{} pages: {best:?} won {wins} of {runs}; at most {lock} idle boss turns, {events} events, {unfinished} stuck",
            pages.len()
        );
        played.iter().for_each(|(page, outcome)| assert_sound(page, outcome));
        assert!(kept > 1 || 100 * wins <= 85 * runs, "{best:?} won {wins} of {runs}");
        pages = played.into_iter().take(kept).map(|(page, _)| page).collect();
    }
}

/// The same search among pages of verbs alone, as each class in turn.
#[test]
#[ignore = "slow: scripts/test --slow"]
fn no_page_of_bare_verbs_wins_often() {
    let pack = campaign();
    let words = &pack.definitions.words;
    let verbs = Vec::from_iter(words.keys().filter(|id| words[*id].kind() == WordKind::Verb));
    let page = |seed| {
        let picked = Vec::from_iter(verbs.sample(&mut Random::seed_from_u64(seed), 5).map(|&id| id.clone()));
        Vec::from_iter([&picked[..2]].into_iter().chain(picked[2..].chunks(1)).map(|line| Line::of(line.to_vec())))
    };
    let mut pages = Vec::from_iter((0..80).map(page));
    for (seeds, kept) in [(510_000..510_012, 8), (511_000..511_060, 1)] {
        let mut played: Vec<_> = pages
            .par_iter()
            .map(|page| (play(&pack, page, seeds.clone(), Setup::Floor(0)).wins, page.clone()))
            .collect();
        played.sort_by_key(|(wins, _)| std::cmp::Reverse(*wins));
        pages = played.into_iter().take(kept).map(|(_, page)| page).collect();
    }
    // A seed's class is its remainder.
    let (classes, best) = (pack.classes.len() as u64, Vec::from_iter(pages[0].iter().map(|line| line.words.join(" "))));
    let wins_as = |class| {
        (0..60)
            .map(|run| (85_400 + run) * classes + class)
            .map(|seed| play(&pack, &pages[0], seed..seed + 1, Setup::Floor(0)).wins)
            .sum()
    };
    let wins: Vec<usize> = (0..classes).into_par_iter().map(wins_as).collect();
    println!("{best:?} won {wins:?} of 60 as {:?}", pack.classes);
    assert!(wins.iter().all(|&wins| 5 * wins < 60));
}

#[test]
fn the_prover_finds_the_same_win_a_command_at_a_time_as_a_floor_at_a_time() {
    let pack = Reading::of(&PackAddress::Campaign, &Library::embedded()).compile().0.unwrap();
    let start = crate::run::Start { seed: Some(1), floor: Some(12), is_typical: true, ..Default::default() };
    let save = start.run(pack.into(), &PackAddress::Campaign).unwrap();
    let [sliced, whole] = [super::Prover::step, super::Prover::stride].map(|advance| {
        let mut prover = super::Prover::new(save.pack.clone(), save.state.clone());
        while prover.victory.is_none() && prover.work < 5000 {
            advance(&mut prover);
        }
        prover.victory.unwrap()
    });
    let mut run = crate::run::Run::from_save(save);
    whole.commands.iter().for_each(|&command| run.step(command).unwrap());
    assert_eq!((run.view().status, sliced), (crate::rules::Status::Won, whole));
}
