//! Sokoban collections, as people save them, against a checker that shares nothing with the game.

use std::collections::BTreeSet;

use inkdelve::{Command, Run, Status};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::support::Folder;

const FIRST: &str = "  #####\n###   #\n# $ # ##\n# #  . #\n#  . $ #\n##@#   #\n #######";
const SECOND: &str = "######\n#    #\n# *$ #\n#  + #\n#    #\n######";

struct Sokoban {
    walls: BTreeSet<(i32, i32)>,
    goals: BTreeSet<(i32, i32)>,
    boxes: BTreeSet<(i32, i32)>,
    player: (i32, i32),
}

impl Sokoban {
    fn of(board: &str) -> Self {
        let cells = || {
            (0..).zip(board.lines()).flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, cell)| ((x, y), cell)))
        };
        let those =
            |kinds: &str| BTreeSet::from_iter(cells().filter(|(_, cell)| kinds.contains(*cell)).map(|(at, _)| at));
        Self { walls: those("#"), goals: those(".*+"), boxes: those("$*"), player: those("@+").pop_first().unwrap() }
    }

    /// Whether it is legal.
    fn play(&mut self, command: &str) -> bool {
        let ways = [("move n", (0, -1)), ("move e", (1, 0)), ("move s", (0, 1)), ("move w", (-1, 0))];
        let Some((_, (x, y))) = ways.into_iter().find(|(name, _)| *name == command) else { return false };
        let [to, beyond] = [1, 2].map(|steps| (self.player.0 + steps * x, self.player.1 + steps * y));
        if self.walls.contains(&to)
            || (self.boxes.contains(&to) && (self.walls.contains(&beyond) || self.boxes.contains(&beyond)))
        {
            return false;
        }
        if self.boxes.remove(&to) {
            self.boxes.insert(beyond);
        }
        self.player = to;
        true
    }

    fn is_solved(&self) -> bool {
        self.boxes.is_subset(&self.goals)
    }
}

fn imported(bytes: impl AsRef<[u8]>) -> Folder {
    let folder = Folder::with(&[]);
    folder.write("set.xsb", bytes);
    folder.inkdelve("import set.xsb --out p").succeeds();
    folder
}

fn titles(folder: &Folder) -> Vec<String> {
    let report = folder.check("p");
    assert_eq!((&report["errors"], &report["warnings"]), (&0.into(), &0.into()), "{report}");
    report["floors"].as_array().unwrap().iter().map(|floor| floor["name"].as_str().unwrap().into()).collect()
}

#[test]
fn every_win_is_legal_and_each_floor_ends_on_its_last_push() {
    // The third begins solved, and the last has a goal to spare.
    let boards = [FIRST, SECOND, "#######\n#     #\n# @*  #\n#     #\n#######", "#######\n#@$ ..#\n#######"];
    let solved = imported(boards.join("\n\n")).inkdelve("solve p --format json").json();
    let mut commands = solved["commands"].as_array().unwrap().iter();
    for mut puzzle in boards.map(Sokoban::of) {
        let mut has_pushed = false;
        while !(has_pushed && puzzle.is_solved()) {
            let before = puzzle.boxes.clone();
            assert!(puzzle.play(commands.next().unwrap().as_str().unwrap()));
            has_pushed |= puzzle.boxes != before;
        }
    }
    assert_eq!(commands.len(), 0);
}

#[test]
fn the_game_allows_exactly_the_legal_moves() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for board in [FIRST, SECOND] {
        let folder = imported(board);
        for _ in 0..6 {
            let (mut run, mut puzzle) = (Run::start(Some(&folder.path("p")), 0).unwrap(), Sokoban::of(board));
            for _ in 0..150 {
                let command = format!(
                    "move {}",
                    ["n", "e", "s", "w", "n", "e", "s", "w", "ne", "sw"][random.random_range(0..10)]
                );
                assert_eq!(run.step(command.parse::<Command>().unwrap()).is_ok(), puzzle.play(&command), "{command}");
                let view = run.view();
                assert_eq!(
                    ((view.player.x, view.player.y), view.status == Status::Won),
                    (puzzle.player, puzzle.is_solved())
                );
                if puzzle.is_solved() {
                    break;
                }
            }
        }
    }
}

#[test]
fn however_it_is_saved_it_is_the_same_puzzle() {
    let room = |bytes: &[u8]| imported(bytes).read("p/0001/puzzle.txt");
    let clean = room(FIRST.as_bytes());
    let utf_16 = Vec::from_iter(format!("\u{feff}{FIRST}").encode_utf16().flat_map(u16::to_le_bytes));
    for other in [
        FIRST.replace('\n', "\r\n").into_bytes(),
        format!("\u{feff}{}  \n\n\n", FIRST.replace('\n', " \r")).into_bytes(),
        FIRST.replace(' ', "-").into_bytes(),
        FIRST.replace(' ', "_").into_bytes(),
        FIRST.replace('@', "p").replace('$', "b").into_bytes(),
        format!("### Mail me@here ###\nCollection: Mine\n\n{FIRST}").into_bytes(),
        FIRST.replace("  #####", "* #####").into_bytes(),
        b"2-5#|3#3-#|#-$-#-2#|#-#2-.-#|\n#2-.-$-#|2#@#3-#|-7#".to_vec(),
        format!(":: notes ::\n##########\n\n{FIRST}\nSolution:\nuulRRd\n").into_bytes(),
        utf_16,
    ] {
        assert_eq!(room(&other), clean, "{}", String::from_utf8_lossy(&other));
    }
}

#[test]
fn titles_are_found_before_or_after_their_boards_and_credits_are_kept() {
    let head = ":: never shown\nCollection: Two \"Small\" Ones\nAuthor: A. Setter\nCopyright: Free to share\nFor beginners.\n\n";
    for body in [
        format!("; One // 1\n\n{FIRST}\nrrUl\n\n; 2\n{SECOND}\nAuthor: Another"),
        format!(
            "1\n{FIRST}\nTitle: One // 1\nComment:\nA hard one\nComment-End:\n\n{SECOND}\n\nTitle: 2\nAuthor: Another\n"
        ),
        format!("Title: One // 1\n{FIRST}\n\nTitle: 2\nAuthor: Another\n{SECOND}"),
        format!("One // 1\nAuthor: A. Setter\n{FIRST}\n\n2\nAuthor: Another\n{SECOND}"),
        format!("Author: A. Setter\nTitle: One // 1\n{FIRST}\n\nAuthor: Another\nTitle: 2\n{SECOND}"),
        format!("; One // 1\n{FIRST}\nDate created: 2001\n\n{SECOND}\nTitle: 2\nAuthor: Another"),
        format!("One // 1\n{FIRST}\n2\n{SECOND}\nAuthor: Another"),
    ] {
        let folder = imported(format!("{head}{body}"));
        assert_eq!(titles(&folder), ["One // 1", "2"], "{body}");
        let (campaign, notes) = (folder.read("p/campaign.ron"), folder.read("p/README.md"));
        for words in ["A. Setter", "Free to share", "For beginners.", "Another"] {
            assert!(campaign.contains(words) && notes.contains(words), "{words} of {body}");
        }
        assert!(campaign.contains(r#""0002", story: "By Another""#), "{body}");
        assert!(campaign.contains(r#"name: "Two \"Small\" Ones""#) && !(campaign + &notes).contains("never shown"));
    }
}

#[test]
fn titles_may_all_stand_under_their_boards() {
    assert_eq!(titles(&imported(format!("{FIRST}\n; A\n\n{SECOND}\n; Z\n"))), ["A", "Z"]);
}

#[test]
fn a_faulty_collection_is_named_by_its_line_and_nothing_is_written() {
    for (text, words) in [
        (FIRST.replace('@', " "), "has no player"),
        (format!("{FIRST}\n{SECOND}"), "more than one player"),
        (FIRST.replacen('.', " ", 1), "1 goal and 2 boxes"),
        (FIRST.replace("##@#   #", "##@#"), "open to the outside"),
        (FIRST.replace("# #  . #", "# #\t. #"), "set.xsb:4:4"),
        ("#####\n#@x$.#\n#####".into(), "'x' is no cell"),
        ("99999999999999999999999#|#@$.#|5#".into(), "over the limit"),
        ("5#|#@$.#|5#\n\n".repeat(1001), "1000 puzzles"),
        ("Just a letter.".into(), "no Sokoban puzzle"),
    ] {
        let folder = Folder::with(&[("set.xsb", &text)]);
        folder.inkdelve("import set.xsb --out p").fails_with(words);
        assert!(!folder.path("p").exists());
    }
    let folder = imported(FIRST);
    folder.inkdelve("import set.xsb --out p").fails_with("exists already");
    folder.write("set.xsb", [b"Author: Fran\xe7ois\n", FIRST.as_bytes()].concat());
    folder.inkdelve("import set.xsb --out q").fails_with("not UTF-8");
}
