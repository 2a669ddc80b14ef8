use inkdelve::{Command, Direction::*, Run};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::support::{Folder, Game, seeded};

/// Small and crowded, so that a short script meets every rule.
fn room() -> impl Strategy<Value = String> {
    let rows = |(width, height)| vec(vec(select(&b"-------ppoT!!fcl?"[..]), width), height);
    (2..6_usize, 2..5_usize).prop_flat_map(rows).prop_map(|mut rows| {
        rows[0][0] = b'c';
        String::from_utf8(rows.join(&b'\n')).unwrap()
    })
}

fn command() -> impl Strategy<Value = Command> {
    let ways = vec![North, NorthEast, East, East, SouthEast, South, SouthWest, West, NorthWest];
    prop_oneof![
        8 => select(ways).prop_map(Command::Move),
        4 => Just(Command::Get),
        1 => select(vec![Command::Wait, Command::Descend]),
        1 => (0..3_usize).prop_map(Command::Drop),
        1 => (0..3_usize).prop_map(Command::Use),
        4 => (0..2_usize, (-1..5, -1..4)).prop_map(|(slot, cell)| Command::UseAt(slot, cell)),
    ]
}

fn start(rooms: &[String; 3], seed: u64) -> Game {
    let campaign = r#"(name: "Crowded", floors: [(rooms: "a"), (rooms: "b")])"#;
    Game::of(
        Folder::with(&[
            ("campaign.ron", campaign),
            ("a/1.txt", &rooms[0]),
            ("a/2.txt", &rooms[1]),
            ("b/1.txt", &rooms[2]),
        ]),
        seed,
    )
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_refused_command_changes_nothing(rooms in [room(), room(), room()], seed: u64, script in vec(command(), 80)) {
        let (mut all, mut accepted_only) = (start(&rooms, seed), start(&rooms, seed));
        for command in script {
            if all.run.step(command).is_ok() {
                prop_assert!(accepted_only.run.step(command).is_ok());
            }
            let (mut left, mut right) = (all.view(), accepted_only.view());
            (left.log, right.log) = (vec![], vec![]);
            prop_assert_eq!(left, right);
        }
    }

    #[test]
    fn saving_and_loading_between_any_two_commands_changes_nothing(
        rooms in [room(), room(), room()], seed: u64, script in vec(command(), 30)
    ) {
        let (mut unbroken, mut reloaded) = (start(&rooms, seed), start(&rooms, seed));
        let file = reloaded.folder.path("save.ron");
        for command in script {
            reloaded.run.save(&file).unwrap();
            reloaded.run = Run::load(&file).unwrap();
            prop_assert_eq!(unbroken.run.step(command).is_ok(), reloaded.run.step(command).is_ok());
            prop_assert_eq!(unbroken.view(), reloaded.view());
        }
    }
}

/// Pieces of every syntax that a room file can hold, and of some that it cannot.
fn room_text() -> impl Strategy<Value = String> {
    let lines = vec![
        "name: x",
        "legend: 1 = orc 2 | wall, 2 = scroll",
        "legend: é = start",
        "legend: 1 =",
        "pick: 1 of @",
        "pick: 2 of 1 else wall",
        "pick: 0 of p",
        "swap: 1 2",
        "swap: p- oT",
        "rotate: quarter",
        "mirror: both",
        "depth: 9-2",
        "allow: title",
        "A title",
        "",
        "p@-1",
        "-1o2",
        "pp-p",
        "E?!>",
        "----",
        "é--p",
        "[",
        "],",
        "var a = [",
        "'p-@1',",
        "\"--o-\"",
        "'",
    ];
    let line =
        prop_oneof![12 => select(lines).prop_map(String::from), 1 => "[-p@1'\\[\\]:=/ \t—…\r]{0,6}", 1 => ".{0,5}"];
    vec(line, 0..7).prop_map(|lines| lines.join("\n"))
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_room_text_plays_or_gets_an_error_that_names_the_place(text in room_text(), seed: u64) {
        let folder = Folder::with(&[("room.txt", &text)]);
        match Run::start(Some(&folder.path("room.txt")), seed) {
            Ok(mut run) => {
                let view = run.view();
                prop_assert_ne!(view.room.rows[view.player.y as usize].as_bytes()[view.player.x as usize], b'p');
            }
            Err(error) => {
                let message = error.to_string();
                prop_assert!(message.contains("room.txt") || message.contains("no free cell"), "{}", message);
            }
        }
    }
}
