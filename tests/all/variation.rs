//! Headers that make one file many rooms.

use std::collections::BTreeMap;

use crate::support::Folder;

/// How often each outcome comes up in 400 seeds, with rows split by spaces.
fn tally(room: &str) -> BTreeMap<String, usize> {
    let output = Folder::with(&[("a.txt", room)]).inkdelve("generate a.txt --seed 0 --count 400").succeeds();
    let mut tally = BTreeMap::new();
    for text in output.stdout.split("// seed").skip(1) {
        let rows: Vec<_> = text.lines().skip(2).filter(|line| !line.is_empty()).collect();
        *tally.entry(rows.join(" ")).or_default() += 1;
    }
    tally
}

fn outcomes(room: &str) -> Vec<String> {
    tally(room).into_keys().collect()
}

#[test]
fn a_bare_grid_is_always_itself_and_its_enemies_are_orcs() {
    assert_eq!(outcomes("@E!>"), ["@o!>"]);
}

#[test]
fn a_question_mark_is_one_of_the_three_scrolls() {
    let scrolls = ["confusion", "fireball", "lightning"].map(|kind| format!("legend: 1 = {kind}_scroll @1"));
    assert_eq!(outcomes("@?"), scrolls);
}

#[test]
fn a_choice_follows_its_weights_in_each_cell() {
    let tally = tally("legend: 1 = orc 3 | troll | wall 0\n@1");
    assert!((270..330).contains(&tally["@o"]) && tally["@o"] + tally["@T"] == 400, "{tally:?}");
    assert_eq!(outcomes("legend: 1 = orc | floor\n@11"), ["@--", "@-o", "@o-", "@oo"]);
}

#[test]
fn a_pick_keeps_exactly_that_many() {
    assert_eq!(outcomes("pick: 2 of o\n@ooo"), ["@-oo", "@o-o", "@oo-"]);
    assert_eq!(outcomes("legend: 1 = floor\npick: 1 of 1 else wall\n@11"), ["@-p", "@p-"]);
    assert_eq!(outcomes("pick: 1 of @\n@@"), ["-@", "@-"]);
}

#[test]
fn groups_swap_as_one() {
    assert_eq!(outcomes("swap: o! T>\n@o!T>o"), ["@T>o!T", "@o!T>o"]);
}

#[test]
fn a_room_mirrors_and_turns() {
    assert_eq!(outcomes("mirror: horizontal\n@o\n--"), ["@o --", "o@ --"]);
    assert_eq!(outcomes("mirror: vertical\n@o\n--"), ["-- @o", "@o --"]);
    assert_eq!(outcomes("rotate: half\n@o\n--"), ["-- o@", "@o --"]);
    assert_eq!(outcomes("rotate: quarter\n@o-\n---"), ["-- o- @-", "--- -o@", "-@ -o --", "@o- ---"]);
    assert_eq!(outcomes("rotate: quarter\nmirror: both\n@o-\n---").len(), 8);
}
