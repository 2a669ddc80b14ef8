//! What must hold wherever followers, portals, phases, trials, prices, boulders, escapes and edges meet.

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use super::{for_each_seed, random_pack, search, start_of};
use crate::{
    content::{Deed, Id, Pack, Price, Side},
    grid::Direction,
    mapgen::Random,
    rules::{
        self, ActKind, CellChange, Command, Event, Fork, Knowledge, Previewer, Prospect, RunState, Status,
        tests::new_world,
    },
    solver::{Answer, Without},
};

fn any_command(known: &Knowledge, random: &mut Random) -> Command {
    let (slot, way) = (random.random_range(0..3), *Direction::ALL.choose(random).unwrap());
    let cell = (known.here() + way + way).into();
    match random.random_range(0..24) {
        _ if known.terrain(known.here()) == Some(crate::content::Terrain::Stairs) => Command::Descend,
        0 => *[Command::Escape, Command::Drop(slot), Command::Throw(slot, cell)].choose(random).unwrap(),
        1 | 2 => *[Command::Use(slot), Command::UseAt(slot, cell)].choose(random).unwrap(),
        3..=6 => Command::Get,
        7..=11 => Command::Move(Direction::East),
        _ => Command::Move(way),
    }
}

/// What is the player's for good, whether carried or put by for a trial.
fn owned(state: &RunState) -> BTreeMap<&Id, u16> {
    let packs = [&state.hero.inventory].into_iter().chain(state.hero.stash.0.iter().map(|loaned| &loaned.own));
    let mut owned = BTreeMap::new();
    for (_, held) in packs.flat_map(|pack| pack.iter()).filter(|(_, held)| !held.is_lent) {
        *owned.entry(&held.id).or_default() += held.count;
    }
    owned
}

fn count(state: &RunState, id: &str, side: Side) -> usize {
    state.rooms.values().flat_map(|room| &room.monsters).filter(|it| &*it.id == id && it.side == side).count()
}

fn explains_the_loss_of(id: &Id, event: &Event) -> bool {
    match event {
        Event::Acted { act: ActKind::Used(item) | ActKind::Threw(item), .. }
        | Event::Paid { price: Price::Items(item, _) }
        | Event::Dropped { item }
        | Event::Spilled { item }
        | Event::LeftBehind { item } => item == id,
        Event::Changed { change: CellChange::Unlocked, .. } => &**id == "key",
        _ => false,
    }
}

/// How many statues the deeds that have gone off bring, and how many of them are owed to rooms that lie behind.
fn statues_due(state: &RunState, pack: &Pack) -> Option<usize> {
    let spot = Id::from("spot");
    let room = state.rooms.values().find(|room| !room.marks.cells_named(&spot).is_empty())?;
    let past = pack.floors[state.floor]
        .reactions
        .iter()
        .filter(|it| state.facts.set_off_at(it).is_some_and(|at| at <= room.facts_heeded));
    Some(past.flat_map(|it| &it.deeds).filter_map(Deed::spawned).filter(|id| &***id == "statue").count())
}

fn mechanics_agree(packs: u64, commands: usize) {
    let (mut world, mut previewer, mut met) = (new_world(), Previewer::default(), BTreeMap::<&str, u64>::new());
    for_each_seed(packs, |seed| {
        let mut random = Random::seed_from_u64(seed);
        let (pack, text) = random_pack(2, 2, [(3, 2), (4, 2), (4, 3)][seed as usize % 3], &mut random);
        let (mut script, mut said) = (String::new(), BTreeMap::<String, usize>::new());
        let mut events = rules::restore(&mut world, pack.clone(), start_of(&pack));
        let (mut before, mut crowded_out) = (rules::capture(&mut world).unwrap(), 0);
        for _ in 0..random.random_range(5..120) {
            let (now, known) = (rules::capture(&mut world).unwrap(), world.resource::<Knowledge>().clone());
            let context = || format!("pack {seed} after {script}\n{events:#?}\n{text}");
            if now.status != Status::Playing || (known.progress.prospect == Prospect::Stranded && seed % 2 == 0) {
                break;
            }
            let is_new_floor = now.floor != before.floor || script.ends_with("escape; ");
            if is_new_floor {
                (said, crowded_out) = Default::default();
            }

            // No deed is done twice or dropped.
            for event in &events {
                if let Event::Said { words, .. } = event {
                    *said.entry(words.to_string()).or_default() += 1;
                }
            }
            for (number, reaction) in pack.floors[now.floor].reactions.iter().enumerate() {
                let times = usize::from(now.facts.set_off_at(reaction).is_some());
                assert_eq!(said.get(&number.to_string()).copied().unwrap_or(0), times, "{}", context());
            }
            crowded_out += events.iter().filter(|it| **it == Event::NoRoomFor { monster: "statue".into() }).count();
            let statues = count(&now, "statue", Side::Bystander);
            assert!(statues_due(&now, &pack).is_none_or(|due| due == statues + crowded_out), "{}", context());

            // Nothing that the player owns or leads vanishes without an event.
            for (id, had) in owned(&before).into_iter().filter(|_| !script.ends_with("escape; ")) {
                let is_kept = owned(&now).get(id).is_some_and(|&has| has >= had);
                assert!(is_kept || events.iter().any(|event| explains_the_loss_of(id, event)), "{id} of {}", context());
            }
            let is_told = |event: &Event| {
                matches!(event, Event::Died { .. } | Event::TookSide { .. } | Event::StayedBehind { .. })
            };
            let (led, leads) = (count(&before, "nan", Side::Ally), count(&now, "nan", Side::Ally));
            // One who was left in another room was told of then.
            let was_near = before.current_room().monsters.iter().any(|it| &*it.id == "nan" && it.side == Side::Ally);
            assert!(
                leads >= led
                    || (is_new_floor && !was_near)
                    || events.iter().any(is_told)
                    || script.ends_with("escape; "),
                "{}",
                context()
            );
            assert!(
                !script.ends_with("escape; ") || leads >= now.checkpoint.followers.len() || events.iter().any(is_told),
                "{}",
                context()
            );
            let has_moved = (now.floor, now.room) != (before.floor, before.room);
            let trial = now.hero.stash.0.is_some();
            for (what, is_so) in [
                ("follower", has_moved && leads > 0),
                ("trial", trial),
                ("statue", statues > 0),
                ("floor", is_new_floor),
            ] {
                *met.entry(what).or_default() += u64::from(is_so);
            }

            let command = any_command(&known, &mut random);
            // A turn's record has only what was seen.
            let unseen = previewer.play(Fork::of(&mut world).unwrap(), &known, command).map(|whole| whole.events);
            let is_fatal = |event: &Event| matches!(event, Event::Died { who, .. } if who.is_player());
            let command = if unseen.iter().flatten().any(is_fatal) { Command::Wait } else { command };
            let outcome = rules::step(&mut world, command);
            script += &if outcome.is_ok() { format!("{command}; ") } else { " ".into() };
            let deaths = unseen.unwrap_or_default().into_iter().filter(|event| matches!(event, Event::Died { .. }));
            (events, before) = (outcome.unwrap_or_default().into_iter().chain(deaths).collect(), now);
        }

        // Nobody is stranded without being offered the escape, or told so untruly.
        let (mut end, prospect) =
            (rules::capture(&mut world).unwrap(), world.resource::<Knowledge>().progress.prospect);
        if end.status == Status::Playing && prospect != Prospect::Doubtful {
            let is_scripted = pack.floors[end.floor].is_scripted;
            // Being about to die is no stranding, and no health saves one who is butted into a chasm.
            let may_fall = text.contains("= ram") && text.contains("chasm");
            let is_all_known = !may_fall && (is_scripted || end.rooms.len() == 2);
            end.hero.hp = if prospect == Prospect::Sure { 9999 } else { end.hero.hp };
            match (prospect, search(&pack, end, Without::default(), commands)) {
                (Prospect::Sure, Answer::Impossible) if is_all_known => {
                    panic!("pack {seed} is lost after {script}\n{text}")
                }
                (Prospect::Stranded, Answer::Won(way)) => {
                    panic!("pack {seed} is won by {way:?} after {script}\n{text}")
                }
                _ => *met.entry(if prospect == Prospect::Sure { "sure" } else { "stranded" }).or_default() += 1,
            }
        }
    });
    // Few runs end stranded, so only a long test is sure to meet one.
    assert!(met.len() >= 5 + usize::from(packs > 1000) && met.values().all(|&times| times > 0), "{met:?}");
}

#[test]
fn mechanics_agree_wherever_they_meet() {
    mechanics_agree(60, 400);
}

#[test]
#[ignore = "slow"]
fn mechanics_agree_wherever_they_meet_in_many_packs() {
    mechanics_agree(6000, 4000);
}
