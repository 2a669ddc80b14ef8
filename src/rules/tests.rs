//! Random commands in rooms that are full of everything.

use std::sync::Arc;

use bevy::ecs::world::World;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use super::{state::Fork, world::Body, *};
use crate::{
    content::{Definitions, Library, Pack, PackAddress, Reading, Role, SourceFile, Terrain, WordKind},
    grid::{Direction, Point},
    mapgen::Random,
};

/// What no shipped definition uses yet: other sides, and powers that come and go.
const UNSHIPPED: &str = r#"(
    monsters: {
        "hound": (name: "hound", hp: 30, power: 5, side: ally, traits: [lunges, splits], abilities: [
            (name: "lick", reach: allies(2), effects: [heal(3), lend_trait(flies, 2)], cooldown: 3),
            (name: "howl", reach: around(3), effects: [summon("rat", 1)], wind_up: true, cooldown: 9),
        ]),
        "reader": (name: "reader", hp: 40, power: 1, traits: [learns, heeds(lead), reads_page]),
        "clerk": (name: "clerk", hp: 12, power: 0, side: bystander),
        "statue": (name: "statue", hp: 12, power: 0, side: bystander, traits: [rooted]),
        "editor": (name: "editor", hp: 20, power: 2, abilities: [
            (name: "edit", reach: around(2), effects: [remove_ability(1), remove_trait(flies), lend_trait(health(-5), 3)]),
        ]),
    },
    items: {
        "hone": (name: "hone", hones: true),
        "coin": (name: "coin"),
        "quill": (name: "quill", charges: 9, use: (reach: around(3), effects: [
            lend_ability((name: "spit", reach: bolt(4), effects: [damage(2)], wind_up: true, cooldown: 1), 3),
            lend_trait(on_death((reach: around(1), effects: [fire(3)])), 4),
        ])),
    },
)"#;

const PEOPLE: &str = r#"(
    people: {"nan": (name: "Nan", says: ["One.", "Two."])},
    terrain: {"embers": (like: ash, name: "embers", on_enter: [fire(2), inflict(slowed, 2)])},
)"#;

/// More for a cell to hold, and then the headers that it sets off.
const SCRIPTED: &str = "floor 30 | boulder 2 | secret_door | portal | plate named lever 2 | gate named bars | door named bars | floor named spot | portal to spot \
    | nan 2 | embers 2 | coin x3 3 | dart x2 on pedestal for 2 health named prize | mace for coin x2 | bell for 1 ink | orc carrying coin
when: lever is pressed: open bars; spawn rat at spot; say Click.
when: spot is entered: shut bars; lay chasm at lever; give coin x2
when: prize is taken and nan is spoken to: nan follows; lay wall at spot
when: nan is given coin: spawn key at bars; orc turns peaceful
when: nan is hurt: nan turns hostile; lay boulder at spot
when: orc is killed: lay lava at bars";

/// Three floors of two rooms, in which any cell can hold any terrain, monster or item. `mostly` is the usual ground.
fn everything(mostly: &str) -> Arc<Pack> {
    let mut sources = Reading::of(&PackAddress::Shipped("classic".into()), &Library::embedded()).sources;
    sources.files.insert(Role::Data { file: "new.ron".into() }, SourceFile::decode("new", UNSHIPPED.as_bytes()));
    sources.files.insert(Role::Data { file: "people.ron".into() }, SourceFile::decode("people", PEOPLE.as_bytes()));
    let shipped = Pack::compile(sources.clone()).0.unwrap();
    let listed = |ids: Vec<&crate::content::Id>| ids.iter().map(|id| format!("\"{id}\": 1,")).collect::<String>();
    let (monsters, items) =
        (listed(shipped.definitions.monsters.keys().collect()), listed(shipped.definitions.items.keys().collect()));
    let is_plain = |terrain: &Terrain| !matches!(terrain, Terrain::Boulder | Terrain::SecretDoor | Terrain::Portal);
    let terrain: String = Terrain::all().filter(is_plain).map(|terrain| format!("{} | ", terrain.id())).collect();
    let room = format!(
        "legend: 1 = {terrain}fire | poison_gas | firedamp 3 | grass 6 | shallow_water 6 | foe 5 | foe on shallow_water | loot 12 | {mostly}\n{}",
        "11111111111\n".repeat(9)
    );
    let files = [
        (Role::Campaign, r#"(rules: (levels: [5, 15, 30], sleepers: 30, stacking: true, words: true, grammar: (repeated: 50, set_up: 100, set_off: 100, each_foe: 100, bare_floors: 2, written_verbs: true)), floors: [(rooms: "a"), (rooms: "a"), (rooms: "a")])"#.into()),
        (
            Role::Data { file: "all.ron".into() },
            format!(r#"(tables: {{"foe": {{{monsters}}}, "loot": {{{items}}}}}, classes: {{"delver": (name: "Tough", hp: 300, power: 7, sight: 5, slots: 26)}})"#),
        ),
        (Role::Data { file: "words.ron".into() }, include_str!("../../assets/levels/data/words.ron").into()),
        (Role::Room { folder: "a".into(), file: "1.txt".into() }, room.clone()),
        (Role::Room { folder: "a".into(), file: "2.txt".into() }, if mostly == SCRIPTED { format!("lend: axe, coin 2\n{room}") } else { room }),
    ];
    sources.files.extend(files.map(|(role, text): (_, String)| (role, SourceFile::decode("test", text.as_bytes()))));
    let (pack, faults) = Pack::compile(sources);
    Arc::new(pack.unwrap_or_else(|| panic!("{faults}")))
}

/// A new run in one room.
pub(crate) fn in_room(text: &str) -> World {
    let mut sources = Reading::of(&PackAddress::Shipped("classic".into()), &Library::embedded()).sources;
    sources.files.retain(|role, _| matches!(role, Role::ShippedData { .. }));
    let files = [
        (Role::Data { file: "new.ron".into() }, UNSHIPPED),
        (Role::Room { folder: ".".into(), file: "1.txt".into() }, text),
    ];
    sources.files.extend(files.map(|(role, text)| (role, SourceFile::decode("test", text.as_bytes()))));
    let (pack, mut world) = (Arc::new(Pack::compile(sources).0.unwrap()), new_world());
    let class = pack.classes[0].clone();
    let state = RunState::starting(&pack, 1, class.clone(), 0, 0, Checkpoint::fresh(&pack, &class, 1)).unwrap();
    restore(&mut world, pack, state);
    world
}

fn any_command(known: &Knowledge, random: &mut Random) -> Command {
    let slot = random.random_range(0..=known.player.inventory.0.len());
    let cell = (known.here() + Point::new(random.random_range(-4..=4), random.random_range(-4..=4))).into();
    if known.player.page.is_in_use() && random.random_range(0..5) == 0 {
        let (word, line) = (random.random_range(0..3), random.random_range(0..5));
        let near = known.visible_monsters().choose(random).map_or(cell, |monster| monster.at.0.into());
        let commands = [
            Command::Cut(word % 2, near),
            Command::Cut(word, known.visible_monsters().first().map_or(cell, |monster| monster.at.0.into())),
            Command::Write(word, near),
            Command::Write(word, known.here().into()),
            Command::Bind(word, line),
            *[
                Command::Erase(word),
                Command::Lift(line, word),
                Command::Shift(line, word, word),
                Command::SwapLines(line, word),
                Command::Mute(line),
                Command::Unbind(line, word),
                Command::Hone(slot, Honing::Line(line)),
                Command::Hone(slot, Honing::Gear(word)),
            ]
            .choose(random)
            .unwrap(),
        ];
        return *commands.choose(random).unwrap();
    }
    match random.random_range(0..16) {
        0..=2 => Command::UseAt(slot, cell),
        3 => Command::Throw(slot, cell),
        4 => Command::Use(slot),
        5 => *[Command::Wait, Command::Descend, Command::Drop(slot), Command::Learn(0)].choose(random).unwrap(),
        6 | 7 => Command::Get,
        _ => Command::Move(*Direction::ALL.choose(random).unwrap()),
    }
}

/// Four legal lines. Each has a verb, and each other place is filled half of the time.
pub(crate) fn random_lines(pack: &Pack, random: &mut Random) -> Vec<Line> {
    let of_kind =
        |kind| Vec::from_iter(pack.definitions.words.iter().filter(|(_, word)| word.kind() == kind).map(|(id, _)| id));
    let line = |index| {
        let mut kinds = vec![WordKind::When, WordKind::If, WordKind::How, WordKind::Shape];
        kinds.extend((index == 0).then_some(WordKind::Verb));
        kinds.retain(|&kind| random.random_bool(0.5) && !of_kind(kind).is_empty());
        kinds.push(WordKind::Verb);
        let mut words = Vec::from_iter(kinds.into_iter().map(|kind| (*of_kind(kind).choose(random).unwrap()).clone()));
        words.dedup();
        Line::of(words)
    };
    (0..4).map(line).collect()
}

/// A full page, words to write and knacks, or else no words at all.
fn deal_words(hero: &mut Hero, pack: &Pack, random: &mut Random) {
    hero.page = Page::default();
    if random.random_range(0..4) > 0 {
        let Definitions { words, perks, .. } = &pack.definitions;
        let qualities = Vec::from_iter(words.keys().filter(|id| words[*id].kind() == WordKind::Quality).cloned());
        let carried = Vec::from_iter(qualities.sample(random, 2).cloned());
        hero.page =
            Page { ink: 8, carried: carried.into(), lines: random_lines(pack, random).into(), ..Page::default() };
        let knacks = Vec::from_iter(perks.keys().filter(|id| perks[*id].traits[0].knack().is_some()));
        hero.growth.perks.extend(knacks.sample(random, 6).map(|&id| (id.clone(), 1)));
    }
}

pub(crate) fn new_world() -> World {
    let mut world = World::new();
    install(&mut world);
    world
}

/// Runs of 200 commands or to the end, each with a random kit and page. `play` must carry the command out.
pub(crate) fn play_randomly(commands: usize, play: impl FnMut(&mut World, Command)) {
    play_randomly_on(SCRIPTED, commands, play);
}

pub(crate) fn play_randomly_on(mostly: &str, commands: usize, mut play: impl FnMut(&mut World, Command)) {
    let (pack, mut world, mut random) = (everything(mostly), new_world(), Random::seed_from_u64(1));
    let (class, items) = (pack.classes[0].clone(), Vec::from_iter(pack.definitions.items.keys().cloned()));

    let mut turns_left = 0;
    for _ in 0..commands {
        if turns_left == 0 || world.resource::<Knowledge>().progress.status != Status::Playing {
            let seed = random.random();
            let mut checkpoint = Checkpoint::fresh(&pack, &class, seed);
            checkpoint.hero.inventory =
                Inventory::of_kit(&Vec::from_iter(items.sample(&mut random, 16).cloned()), 26, &pack);
            deal_words(&mut checkpoint.hero, &pack, &mut random);
            checkpoint.hero.hp = checkpoint.hero.stats(&class, &pack.definitions).hp;
            restore(
                &mut world,
                pack.clone(),
                RunState::starting(&pack, seed, class.clone(), 0, 0, checkpoint).unwrap(),
            );
            turns_left = 200;
        }
        turns_left -= 1;
        let command = any_command(world.resource(), &mut random);
        play(&mut world, command);
    }
}

/// Only what is out of sight, or chance, can make a turn differ from its preview.
#[test]
fn what_a_preview_shows_is_what_then_happens() {
    let (mut previewer, mut certain, mut doubted) = (Previewer::default(), 0, 0);
    play_randomly(6000, |world, command| {
        let known = world.resource::<Knowledge>().clone();
        let is_journey = previewer.judge(&known, command).is_ok_and(|action| action.leaves_the_room());
        let shown = previewer.preview(&known, command);
        let with_the_unseen = previewer.play(Fork::of(world).unwrap(), &known, command);
        let outcome = step(world, command);
        assert!(is_journey || with_the_unseen.as_ref().err() == outcome.as_ref().err(), "{command}");
        let (Ok(shown), Ok(whole), Ok(events), false) = (shown, with_the_unseen, outcome, is_journey) else { return };
        let bodies = Vec::from_iter(world.query::<Body>().iter(world).map(|body| body.to_creature()));
        for fate in &whole.fates {
            let body = bodies.iter().find(|body| body.order == fate.order);
            let body = body.map(|body| (body.fighter.hp, body.conditions.0, body.at.0));
            assert_eq!(*fate, Fate::of(fate.order, body, &events), "{command}: {events:#?}");
        }
        *(if shown.fates == whole.fates { &mut certain } else { &mut doubted }) += 1;
    });
    assert!(certain > 3 * doubted && doubted > 0, "{certain} were certain and {doubted} were not");
}

#[test]
fn a_fork_plays_on_as_the_run_does_and_leaves_it_alone() {
    let mut twin = new_world();
    play_randomly(3000, |world, command| {
        let before = capture(world);
        Fork::of(world).unwrap().load(&mut twin);
        let forked = step(&mut twin, command);
        assert_eq!(capture(world), before);
        assert_eq!(step(world, command), forked);
        assert_eq!(capture(world), capture(&mut twin));
    });
}

#[test]
fn the_player_knows_the_truth_of_what_is_in_sight() {
    let mut has_been_stale = false;
    play_randomly(3000, |world, command| {
        drop(step(world, command));
        let (truth, known) = (reveal(world).unwrap(), world.resource::<Knowledge>());
        for &cell in known.sight.cells() {
            assert_eq!(known.terrain(cell), truth.terrain(cell));
            assert!(known.memory.items_at(cell).eq(truth.memory.items_at(cell)));
            assert_eq!(known.monster_at(cell), truth.monster_at(cell));
            assert_eq!(
                (known.air.fire.get(&cell), known.air.gas.get(&cell)),
                (truth.air.fire.get(&cell), truth.air.gas.get(&cell))
            );
        }
        assert!(known.air.cells().all(|cell| known.is_visible(cell)));
        assert!(known.monsters.iter().all(|monster| known.is_visible(monster.at.0) || monster.mind.wind_up.is_some()));
        has_been_stale |=
            known.memory.terrain.iter().any(|(cell, seen)| seen.is_some() && *seen != truth.terrain(cell));
    });
    assert!(has_been_stale);
}

#[test]
fn the_worst_blow_of_one_that_can_push_you_down_a_chasm_is_your_health() {
    let world = in_room("legend: 1 = boar\nhealth: 20\n...1...\n.......\n..V@..1\n.......\n.......");
    let (known, mut previewer) = (world.resource::<Knowledge>(), Previewer::default());
    assert_eq!(Vec::from_iter(known.monsters.iter().map(|boar| previewer.worst_blow(known, boar))), [7, 20]);
}
