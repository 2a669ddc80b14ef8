use pathfinding::prelude::bfs_reach;

use crate::support::{Folder, repository};

/// The rows of each of the floors that `generate` prints.
fn floors(folder: &Folder, arguments: &str) -> Vec<Vec<String>> {
    let output = folder.inkdelve(&format!("generate --seed 0 {arguments}")).succeeds();
    let rows = |text: &str| {
        text.lines().skip(1).filter(|line| !line.is_empty() && !line.starts_with("legend")).map(String::from).collect()
    };
    output.stdout.split("// seed").skip(1).map(rows).collect()
}

fn count(floor: &[String], glyphs: &str) -> usize {
    floor.concat().chars().filter(|&glyph| glyphs.contains(glyph)).count()
}

fn assert_connected(floor: &[String]) {
    let is_open = |&(x, y): &(usize, usize)| floor[y].as_bytes()[x] != b'p';
    let start = floor.iter().enumerate().find_map(|(y, row)| Some((row.find('@')?, y))).unwrap();
    // Stepping off the floor would panic here, so this also shows that a wall runs all round.
    let around = |&(x, y): &(usize, usize)| {
        (x - 1..=x + 1).flat_map(move |x| (y - 1..=y + 1).map(move |y| (x, y))).filter(is_open)
    };
    assert_eq!(bfs_reach(start, around).count(), 80 * 43 - count(floor, "p"), "{}", floor.join("\n"));
    assert_eq!((floor.len(), floor[0].len(), count(floor, "@"), count(floor, ">")), (43, 80, 1, 1));
}

fn classic() -> Folder {
    Folder::with(&[(
        "campaign.ron",
        &std::fs::read_to_string(repository().join("levels/classic/campaign.ron")).unwrap(),
    )])
}

#[test]
fn every_classic_floor_is_connected_and_stocked_by_the_classic_weights() {
    let floors = floors(&classic(), ". --count 300");
    assert_eq!(floors.len(), 300);
    floors.iter().for_each(|floor| assert_connected(floor));
    let total = |glyphs| floors.iter().map(|floor| count(floor, glyphs)).sum::<usize>() as f64;
    assert!((0.77..0.83).contains(&(total("o") / total("oT"))));
    assert!((0.67..0.73).contains(&(total("!") / total("!123"))));
}

#[test]
fn floors_stay_connected_with_awkward_vaults() {
    let large = format!(
        "rotate: half\n-{}\n{}",
        "p".repeat(29),
        format!("p{}p\n", "-".repeat(28)).repeat(18) + &"p".repeat(30)
    );
    let folder = Folder::with(&[
        ("campaign.ron", r#"(floors: [(generator: classic, vaults: (folder: "v", count: 8))])"#),
        ("v/large.txt", &large),
        ("v/large-too.txt", &large),
        ("v/open.txt", "---\n-o-\n---"),
        ("v/dot.txt", "!"),
        ("v/pocket.txt", "ppppp\n--p!p\nppppp"),
        ("v/halves.txt", "rotate: quarter\npppppp\n-!pp!-\npppppp"),
        ("v/noise.txt", "legend: 1 = wall | floor\n11111\n11111\n11111\n11111"),
    ]);
    floors(&folder, ". --count 100").iter().for_each(|floor| assert_connected(floor));
}

#[test]
fn vaults_are_chosen_by_depth_tags_and_weight() {
    let floor = |tags| format!(r#"(generator: classic, vaults: (folder: "v", count: 1, tags: [{tags}]))"#);
    let folder = Folder::with(&[
        ("campaign.ron", &format!("(floors: [{}, {}, {}])", floor(""), floor(""), floor("\"loot\""))),
        ("v/common.txt", "weight: 90\npppppp\n-oooop\npppppp"),
        ("v/deep.txt", "depth: 2-\ntags: loot\npppppp\n-!!!!p\npppppp"),
    ]);
    let floors_with = |number: usize, row: &str| {
        floors(&folder, &format!(". --floor {number} --count 100"))
            .iter()
            .filter(|floor| floor.concat().contains(row))
            .count()
    };
    assert_eq!((floors_with(1, "oooop"), floors_with(1, "!!!!p")), (100, 0));
    assert!((3..20).contains(&floors_with(2, "!!!!p")));
    assert_eq!((floors_with(3, "oooop"), floors_with(3, "!!!!p")), (0, 100));
}

#[test]
fn a_generated_floor_reads_back_as_the_floor_that_is_played() {
    let folder = classic();
    folder.write("printed/floor.txt", folder.inkdelve("generate . --seed 5 --floor 2").succeeds().stdout);
    let (played, read) = (folder.run(". --seed 5 --floor 2", "").json(), folder.run("printed", "").json());
    for part in ["player", "monsters", "items"] {
        assert_eq!(played[part], read[part]);
    }
    assert_eq!(played["room"]["rows"], read["room"]["rows"]);
}

#[test]
fn a_floor_does_not_depend_on_how_the_one_above_was_played() {
    let campaign = r#"(floors: [(rooms: "a"), (generator: classic)])"#;
    let folder = Folder::with(&[("campaign.ron", campaign), ("a/1.txt", "legend: c = confusion_scroll\n@c>\nppo")]);
    let hasty = folder.run(". --seed 9", "move e; move e; move e; move e; descend").json();
    let dicey = folder.run(". --seed 9", "move e; get; use a 2 1; wait; wait; move e; move e; move e; descend").json();
    assert!(dicey["log"].to_string().contains("confused"));
    assert_eq!((&dicey["floor"], &hasty["room"], &hasty["monsters"]), (&2.into(), &dicey["room"], &dicey["monsters"]));
}

/// If this fails after an update of `rand`, the floors still to come in every save have changed.
#[test]
fn seeds_give_the_floors_that_they_always_gave() {
    let printed = classic().inkdelve("generate . --seed 7").succeeds().stdout;
    assert_eq!(printed, include_str!("../fixtures/classic-seed-7.txt"));
}
