use std::fs;

use inkdelve::{Command, Run, Status};
use pathfinding::prelude::bfs_reach;
use proptest::{collection::vec, prelude::*, sample::select};

use crate::support::{Folder, repository, seeded};

fn level(rooms: &[&str]) -> Folder {
    let folder = Folder::with(&[]);
    (1..).zip(rooms).for_each(|(number, room)| folder.write(&format!("{number}.txt"), room));
    folder
}

fn named_seed(folder: &Folder) -> String {
    let message = folder.check(".")["diagnostics"][0]["message"].as_str().unwrap().to_owned();
    message.split_once("(seed ").unwrap_or_else(|| panic!("{message}")).1.split(' ').next().unwrap().into()
}

#[test]
fn all_that_ships_has_no_error_and_no_warning() {
    let packs = fs::read_dir(repository().join("levels")).unwrap().map(|entry| entry.unwrap().path());
    let mut command = Folder::with(&[]).command("check --format json");
    command.current_dir(repository()).arg("assets/levels").args(packs);
    let report = crate::support::Output::of(command, "").json();
    assert_eq!(report["diagnostics"], serde_json::json!([]));
    assert!(report["rooms"].as_u64().unwrap() >= 24);
}

#[test]
fn a_level_that_cannot_be_finished_is_an_error_for_check_alone() {
    let folder = level(&["@p>"]);
    assert_eq!(folder.faults("."), ["unreachable-exit 1.txt:1:3"]);
    folder.inkdelve("check .").fails_with("no path leads to these stairs");
    assert!(folder.run(".", "").succeeds().stderr.starts_with("warning[unreachable-exit]"));
    assert_eq!(level(&["@-", "-p"]).faults("."), ["unreachable-exit 2.txt:1:2"]);
}

#[test]
fn a_diagonal_gap_is_a_way_through() {
    assert_eq!(level(&["@p\np>"]).faults("."), [""; 0]);
}

#[test]
fn each_enemy_and_item_out_of_reach_is_a_warning_unless_allowed() {
    assert_eq!(level(&["@>po!"]).faults("."), ["unreachable 1.txt:1:4", "unreachable 1.txt:1:5"]);
    level(&["@>po!"]).inkdelve("check .").succeeds();
    assert_eq!(level(&["allow: unreachable\n@>po!"]).faults("."), [""; 0]);
}

#[test]
fn a_pocket_may_be_reached_by_way_of_the_next_room() {
    assert_eq!(level(&["@-\npp\n!-", "--\n--\n--"]).faults("."), [""; 0]);
    assert_eq!(level(&["@-\npp\n!-", "--\npp\n--"]).faults("."), ["unreachable 1.txt:3:1"]);
}

#[test]
fn arriving_at_the_nearest_cell_can_be_a_dead_end() {
    assert_eq!(level(&["@-", "oo"]).faults(".")[0], "unreachable-exit 1.txt:1:2");
    assert_eq!(level(&["pp\n@-\npp", "pp\npp\n--"]).faults("."), [""; 0]);
    assert_eq!(level(&["pp\n@-\npp", "-p\npp\n--"]).faults("."), ["unreachable-exit 2.txt:3:2"]);
    assert_eq!(level(&["@-", "o-\npp\n-p"]).faults(".")[0], "unreachable-exit 2.txt:1:2");
}

#[test]
fn an_open_edge_that_meets_a_wall_is_a_warning() {
    assert_eq!(level(&["pp\n@>", "p-\np-"]).faults("."), ["blocked-edge 1.txt:2:2"]);
}

#[test]
fn a_layout_is_checked_across_all_four_edges() {
    let folder = level(&["p@p", "p-p\np>p"]);
    folder.write("level.ron", r#"(layout: [["1"], ["2"]])"#);
    assert_eq!(folder.faults("."), [""; 0]);
    folder.write("level.ron", r#"(layout: [["1", ""], ["", "2"]])"#);
    assert_eq!(folder.faults("."), ["unreachable-exit 1.txt:1:1"]);
}

#[test]
fn a_rare_outcome_is_found_and_its_seed_shows_it() {
    let folder = level(&["legend: 1 = floor 500 | wall\n@1>"]);
    let coverage = &folder.check(".")["coverage"][0];
    assert_eq!((&coverage["exhaustive"], &coverage["outcomes"]), (&true.into(), &2.into()));
    assert_eq!(folder.run(&format!(". --seed {}", named_seed(&folder)), "").json()["room"]["rows"][0], "-p>");
}

#[test]
fn a_fault_that_needs_two_rooms_to_agree_is_found() {
    let folder = level(&["mirror: vertical\n@-\npp\npp", "mirror: vertical\n--\npp\n-p"]);
    let state = folder.run(&format!(". --seed {}", named_seed(&folder)), "move e; move e; move e; move e").json();
    assert_eq!((&state["status"], &state["refused"]), (&"playing".into(), &2.into()));
}

#[test]
fn what_cannot_come_out_is_not_blamed() {
    assert_eq!(level(&["legend: 1 = floor\npick: 1 of 1 else wall\n@1>\n-1-"]).faults("."), [""; 0]);
    assert_eq!(level(&["legend: 1 = floor, 2 = wall\nswap: 1 2\n@1>\n-2-"]).faults("."), [""; 0]);
}

#[test]
fn past_the_bound_it_samples_and_says_so() {
    let folder = level(&[&format!("legend: 1 = floor | wall\n@{0}>\n-{0}-", "1".repeat(10))]);
    assert_eq!(folder.check(".")["coverage"][0]["exhaustive"], false);
    assert!(folder.inkdelve("check .").fails_with("shows it").stdout.contains("sampled"));
}

#[test]
fn a_vault_needs_a_doorway_that_leads_to_all_it_holds() {
    let campaign = r#"(floors: [(generator: classic, vaults: (folder: "v", count: 1))])"#;
    let folder =
        Folder::with(&[("campaign.ron", campaign), ("v/a.txt", "ppp\np!p\nppp"), ("v/b.txt", "ppppp\n--p!p\nppppp")]);
    assert_eq!(folder.faults("."), ["sealed-vault a.txt:1:1", "unreachable b.txt:2:4"]);
}

/// Tries every move from every place that the real rules lead to.
fn can_be_won(folder: &Folder) -> bool {
    #[derive(Clone)]
    struct Place((usize, i32, i32, Status), Vec<Command>);
    impl PartialEq for Place {
        fn eq(&self, other: &Self) -> bool {
            self.0 == other.0
        }
    }
    impl Eq for Place {}
    impl std::hash::Hash for Place {
        fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
            self.0.hash(state);
        }
    }

    let after = |script: Vec<Command>| {
        let mut run = Run::start(Some(&folder.path(".")), 0).unwrap();
        script.iter().for_each(|&command| drop(run.step(command)));
        let view = run.view();
        Place((view.room.index, view.player.x, view.player.y, view.status), script)
    };
    let moves = ["n", "ne", "e", "se", "s", "sw", "w", "nw"].map(|way| format!("move {way}").parse().unwrap());
    bfs_reach(after(vec![]), |place| moves.map(|step| after([&place.1[..], &[step]].concat())))
        .any(|place| place.0.3 == Status::Won)
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn check_agrees_with_playing(rooms in vec(vec(select(&b"-pp"[..]), 8), 3)) {
        let mut rooms: Vec<Vec<u8>> = rooms.iter().map(|cells| cells.chunks(2).collect::<Vec<_>>().join(&b'\n')).collect();
        rooms[0][0] = b'-';
        let folder = level(&rooms.iter().map(|room| str::from_utf8(room).unwrap()).collect::<Vec<_>>());
        prop_assert_eq!(folder.check(".")["errors"] == 0, can_be_won(&folder));
    }
}

#[test]
fn a_barrier_gives_way_only_to_what_can_be_reached_first() {
    let finishes = |room: &str| !level(&[room]).faults(".").iter().any(|fault| fault.starts_with("unreachable-exit"));
    let pairs = [
        ("K@L>", "@LK>"),
        ("=@|>", "@|=>"),
        ("kit: dart\n=VV@|>", "kit: dart\n=pV@|>"),
        ("o@|>", "@|o>"),
        ("@*H>", "@H*>"),
        ("kit: frost_wand\n@W&>", "kit: frost_wand\n@WV>"),
        ("kit: feather_potion\n@V>", "@V>"),
        ("legend: 1 = key\n1@L>", "legend: 1 = key 99 | floor\n1@L>"),
    ];
    for (open, shut) in pairs {
        assert_eq!((finishes(open), finishes(shut)), (true, false), "{open} and {shut}");
    }
}

#[test]
fn a_monster_across_a_gulf_is_in_reach_and_an_item_is_not() {
    assert_eq!(level(&[">@Vo!"]).faults("."), ["unreachable 1.txt:1:5"]);
}

#[test]
fn a_locked_vault_has_to_ask_for_its_key() {
    let campaign = r#"(floors: [(generator: cellars, vaults: (folder: "v", count: 1))])"#;
    let folder = Folder::with(&[("campaign.ron", campaign), ("v/a.txt", "ppp\nL!p\nppp")]);
    assert_eq!(folder.faults("."), ["unreachable a.txt:2:2"]);
    folder.write("v/a.txt", "needs: key\nppp\nL!p\nppp");
    assert_eq!(folder.faults("."), [""; 0]);
    assert!(folder.inkdelve("generate . --seed 1").succeeds().stdout.contains('K'));
}
