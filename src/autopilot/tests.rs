use std::sync::Arc;

use bevy::ecs::world::World;

use super::*;
use crate::{
    content::{Library, Pack, PackAddress, Reading, Role, SourceFile},
    grid::{Areas, Direction::*, Point},
    rules::{self, Checkpoint, Command, Knowledge, MovePreviews, Previewer, RunState},
};

struct Walker(World);

/// The classic pack, with these files in place of its own.
fn pack_with(files: impl IntoIterator<Item = (Role, String)>, keeps_campaign: bool) -> Arc<Pack> {
    let mut sources = Reading::of(&PackAddress::Shipped("classic".into()), &Library::embedded()).sources;
    sources.files.retain(|role, _| keeps_campaign || *role != Role::Campaign);
    sources.files.extend(files.into_iter().map(|(role, text)| (role, SourceFile::decode("test", text.as_bytes()))));
    Arc::new(Pack::compile(sources).0.unwrap())
}

impl Walker {
    fn on(pack: Arc<Pack>, seed: u64) -> Self {
        let class = pack.classes[0].clone();
        let state =
            RunState::starting(&pack, seed, class.clone(), 0, 0, Checkpoint::fresh(&pack, &class, seed)).unwrap();
        let mut world = World::new();
        rules::install(&mut world);
        rules::restore(&mut world, pack, state);
        Self(world)
    }

    fn in_rooms(rooms: &[&str]) -> Self {
        let file = |(index, rows): (usize, &&str)| {
            (Role::Room { folder: ".".into(), file: format!("{index}.txt") }, rows.replace(' ', "\n"))
        };
        Self::on(pack_with(rooms.iter().enumerate().map(file), false), 1)
    }

    fn knows(&self) -> &Knowledge {
        self.0.resource()
    }

    /// Why it stopped, and where.
    fn go(&mut self, goal: TripGoal) -> (Stop, (i32, i32)) {
        let (mut trip, mut previewer) = (Trip::new(goal), Previewer::default());
        for _ in 0..5000 {
            match trip.next(self.knows(), &MovePreviews::of(self.knows(), &mut previewer)) {
                Ok(command) => drop(rules::step(&mut self.0, command).unwrap()),
                Err(stop) => return (stop, self.knows().here().into()),
            }
        }
        panic!("it loops");
    }
}

#[test]
fn exploring_stops_once_for_each_new_thing_and_picks_items_up() {
    let mut walker = Walker::in_rooms(&["@---------!---------->---------p"]);
    assert_eq!(walker.go(TripGoal::Explore), (Stop::SawItem("health_potion".into()), (2, 0)));
    assert_eq!(walker.go(TripGoal::Explore), (Stop::SawStairs, (13, 0)));
    assert_eq!((walker.go(TripGoal::Explore).0, walker.knows().memory.items.len()), (Stop::Explored, 0));
}

#[test]
fn exploring_leaves_what_the_player_dropped() {
    let mut walker = Walker::in_rooms(&["@-!p"]);
    walker.go(TripGoal::Explore);
    let slot = walker.knows().player.inventory.0.len() - 1;
    rules::step(&mut walker.0, Command::Drop(slot)).unwrap();
    let (pack, state) = (walker.knows().dungeon.pack.clone(), rules::capture(&mut walker.0).unwrap());
    rules::restore(&mut walker.0, pack, state);
    assert_eq!((walker.go(TripGoal::Explore).0, walker.knows().memory.items.len()), (Stop::Explored, 1));
}

#[test]
fn an_enemy_in_view_stops_a_trip_and_allows_only_chosen_steps() {
    let mut walker = Walker::in_rooms(&["@-----------o"]);
    let orc = Stop::Enemy("orc".into());
    assert_eq!(walker.go(TripGoal::Explore), (orc.clone(), (4, 0)));
    assert_eq!(walker.go(TripGoal::Explore), (orc.clone(), (4, 0)));
    assert_eq!(walker.go(TripGoal::Cell(Point::new(0, 0))), (orc, (3, 0)));
}

#[test]
fn travel_uses_only_what_is_known() {
    let mut walker = Walker::in_rooms(&["@p>p -p-p ---p"]);
    assert_eq!(walker.go(TripGoal::Cell(Point::new(2, 0))), (Stop::NoWay, (0, 0)));
    assert_eq!(walker.go(TripGoal::Stairs), (Stop::NoExit, (0, 0)));
    assert_eq!(walker.go(TripGoal::Explore).0, Stop::SawStairs);
    assert_eq!(walker.go(TripGoal::Stairs), (Stop::Arrived, (2, 0)));
}

#[test]
fn a_route_keeps_out_of_an_enemys_reach() {
    let walker = Walker::in_rooms(&["------- ------- @------ ---o---"]);
    let route = Routes::of(walker.knows(), &MovePreviews::default()).to(|cell| cell == Point::new(6, 2)).unwrap();
    assert!(route.len() == 6 && !route.iter().any(|cell| cell.touches(Point::new(3, 3))), "{route:?}");
}

#[test]
fn travel_to_an_exit_prefers_new_rooms_and_stops_short_of_crossing() {
    let mut walker = Walker::in_rooms(&["@--", "-----", "-p"]);
    assert_eq!(walker.go(TripGoal::Exit), (Stop::Arrived, (2, 0)));
    rules::step(&mut walker.0, Command::Move(East)).unwrap();
    assert_eq!(walker.go(TripGoal::Exit), (Stop::Arrived, (4, 0)));
    [East, West].into_iter().for_each(|way| drop(rules::step(&mut walker.0, Command::Move(way)).unwrap()));
    assert_eq!(walker.go(TripGoal::Exit), (Stop::Arrived, (0, 0)));
}

#[test]
fn a_run_follows_a_corridor_to_a_wall_an_opening_or_a_thing() {
    let run = |rows| Walker::in_rooms(&[rows]).go(TripGoal::Run(East));
    assert_eq!(run("@---p ppp-p ppp-p"), (Stop::Blocked, (3, 2)));
    assert_eq!(run("@-----p ppp-ppp"), (Stop::Opening, (3, 0)));
    assert_eq!(run("-----p @----p -----p"), (Stop::Blocked, (4, 1)));
    assert_eq!(run("@--!--p"), (Stop::Underfoot, (3, 0)));
    assert_eq!(run("-@--p -pp-p ----p"), (Stop::CameRound, (1, 0)));
}

/// Explores each floor to its end with a delver who cannot lose, fighting whatever comes.
fn explores_whole_floors(seeds: std::ops::Range<u64>) {
    let giant = r#"(classes: {"delver": (name: "Giant", hp: 9999, power: 99, sight: 8, slots: 26)})"#;
    let pack = pack_with([(Role::Data { file: "giant.ron".into() }, giant.into())], true);
    for seed in seeds {
        let mut walker = Walker::on(pack.clone(), seed);
        let has_finished = (0..1000).any(|_| {
            // A trip takes no step that costs health, so a fight is steered by hand.
            let (known, unwary) = (walker.knows(), MovePreviews::default());
            let chase =
                known.visible_enemies().first().map(|enemy| Trip::new(TripGoal::Cell(enemy.at.0)).next(known, &unwary));
            match chase {
                Some(Ok(command)) => {
                    rules::step(&mut walker.0, command).unwrap();
                    false
                }
                _ => walker.go(TripGoal::Explore).0 == Stop::Explored,
            }
        });
        let room = rules::capture(&mut walker.0).unwrap().current_room().clone();
        let areas = Areas::of(&room.firm_cells());
        assert!(
            has_finished
                && room.terrain.points().all(|cell| areas.at(cell).is_none() || walker.knows().terrain(cell).is_some()),
            "seed {seed}"
        );
    }
}

#[test]
fn exploring_finishes_generated_floors() {
    // One of these shows an enemy to which no way is known yet.
    explores_whole_floors(100..110);
}

#[test]
#[ignore = "slow: scripts/test --slow"]
fn exploring_finishes_a_thousand_generated_floors() {
    explores_whole_floors(0..1000);
}

#[test]
fn exploring_goes_up_to_a_plate_and_leaves_it_to_the_player() {
    let mut walker = Walker::in_rooms(&["@-=----------p"]);
    assert_eq!([0, 1].map(|_| walker.go(TripGoal::Explore)), [(Stop::Choice, (1, 0)), (Stop::Choice, (1, 0))]);
}

#[test]
fn exploring_never_goes_back_to_the_nook_behind_someone() {
    let nook = "legend:1=usher pppppppppppppppppppppppp p-pppppppppppppppppppp-p p1ppp--------------ppp1p p----------@-----------p pppppppppppppppppppppppp";
    let data =
        (Role::Data { file: "a.ron".into() }, r#"(people: {"usher": (name: "usher", traits: [rooted])})"#.into());
    let room = (Role::Room { folder: ".".into(), file: "0.txt".into() }, nook.replace(' ', "\n"));
    let mut walker = Walker::on(pack_with([data, room], false), 1);
    assert!(matches!(walker.go(TripGoal::Explore).0, Stop::Explored | Stop::CutOff));
}

#[test]
fn exploring_stops_at_a_fork_and_opens_no_labelled_door() {
    let pack = Reading::of(&PackAddress::Campaign, &Library::embedded()).compile().0.map(Arc::new);
    let pack = pack.unwrap().with_opening().unwrap();
    for seed in 0..6 {
        let mut walker = Walker::on(pack.clone(), seed);
        let last = (0..12).map(|_| walker.go(TripGoal::Explore).0).last();
        assert_eq!((last, walker.knows().beyond.len()), (Some(Stop::Choice), 2), "seed {seed}");
    }
}
