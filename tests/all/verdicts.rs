//! What `check`, `solve` and `pack` say of a pack is true, and they agree.

use serde_json::{Value, json};

use crate::support::Folder;

const DATA: &str = r#"(
    people: {"nan": (name: "Nan", traits: [rooted])},
    terrain: {
        "updraft": (like: floor, name: "updraft", on_enter: [inflict(flying, 5)]),
        "spring": (like: floor, name: "spring", on_enter: [heal(9)]),
    },
    monsters: {"post": (name: "post", hp: 1, power: 0, traits: [rooted])},
)"#;

/// A room as its inner rows, split by `/`, with a wall above and below.
fn pack(headers: &str, rows: &str) -> Folder {
    let wall = "#".repeat(rows.split('/').next().unwrap().len());
    let room = format!("{headers}\n{wall}\n{}\n{wall}", rows.replace('/', "\n"));
    Folder::with(&[
        ("p/a/1.txt", &room),
        ("p/data/own.ron", DATA),
        ("p/campaign.ron", r#"(author: "Me", rules: (words: true), floors: [(rooms: "a")])"#),
    ])
}

fn verdict(folder: &Folder) -> (Value, Value, Value) {
    let report = folder.check("p");
    (report["floors"][0]["verdict"].clone(), report["floors"][0]["seeds"].clone(), report["errors"].clone())
}

#[test]
fn a_seed_that_cannot_be_won_is_named_and_the_pack_is_never_called_winnable() {
    let lever = pack("legend: 1 = plate named p | floor, 2 = gate named g\nwhen: p is pressed: open g", "#@12>#");
    let gift =
        pack("legend: 1 = dart | floor, 2 = gate named g, 3 = nan\nwhen: nan is given dart: open g", "#@1.2>#/###3###");
    let person = pack("legend: 1 = post | floor, 2 = gate named g\nwhen: post is killed: open g", "#@12>#");
    for folder in [lever, gift, person] {
        let (verdict, seeds, errors) = verdict(&folder);
        assert_eq!((verdict, errors), (json!("impossible"), json!(1)));
        assert_eq!(
            folder.inkdelve(&format!("solve p --seed {} --format json", seeds[0])).json()["result"],
            "impossible"
        );
        let packed = folder.inkdelve("pack p").succeeds();
        assert!(
            !packed.stdout.contains("proven winnable")
                && packed.stderr.contains(&format!("seed {} shows it", seeds[0]))
        );
    }
}

#[test]
fn proven_says_what_it_covers() {
    let (fixed, few, many) =
        (pack("", "#@.>#"), pack("legend: 1 = post | floor", "#@1>#"), pack("legend: 1 = post | floor", "#@11111>#"));
    assert_eq!([&fixed, &few].map(verdict), [(); 2].map(|()| (json!("proven"), Value::Null, json!(0))));
    assert!(many.inkdelve("check p").stdout.contains("a win is proven for seeds 0, 1, "));
    assert!(fixed.inkdelve("pack p").stdout.contains("proven winnable"));
    assert!(many.inkdelve("pack p").stdout.contains("proven for seed 0"));
}

#[test]
fn nothing_that_can_be_won_is_called_impossible() {
    let lever =
        "legend: 2 = plate named lever, 3 = gate named g, 4 = floor named spot\nwhen: lever is pressed: open g\n";
    for (headers, rows) in [
        ("legend: 1 = orc with flying", "#2@1V>#/#.###3#/#.....#"),
        ("legend: 1 = updraft", "#2@1V>#/#.###3#/#.....#"),
        ("legend: 1 = shelf\nwhen: room is entered: lay lamp at spot", "#2@41>#/#.###3#/#.....#"),
    ] {
        let folder = pack(&format!("{lever}{headers}"), rows);
        assert_eq!(folder.inkdelve("solve p --without lever --format json").json()["result"], "won", "{headers}");
    }
    for (headers, rows) in [
        ("legend: 1 = orc with flying", "#@1V>#"),
        ("legend: 1 = updraft", "#@1VV.>#"),
        ("legend: 1 = spring\nhealth: 6", "#@^1^1^>#"),
    ] {
        let folder = pack(headers, rows);
        let solution = folder.inkdelve("solve p").succeeds().stdout;
        assert_eq!(verdict(&folder).2, 0, "{headers}");
        folder.write("p/a/1.txt", format!("{}\n{}", solution.lines().last().unwrap(), folder.read("p/a/1.txt")));
        assert_eq!(verdict(&folder), (json!("proven"), Value::Null, json!(0)), "{headers}");
        assert!(folder.faults("p").iter().all(|fault| !fault.contains("unreachable-exit")), "{headers}");
    }
}

#[test]
fn solve_names_the_limits_that_it_was_given() {
    let said = pack("kit: dart", "#@.>#").inkdelve("solve p --within 1 --without dart").stdout;
    assert!(said.contains("no way to play wins within 1 turn without dart"), "{said}");
}

#[test]
fn no_word_heals_the_player() {
    let folder = pack("words: mend\nink: 2\nhealth: 5", "#@.>#");
    folder.write("p/data/words.ron", r#"(words: {"mend": (name: "mend", means: quality([regenerates(5)]))})"#);
    let after = folder.run("p", "write a 1 1; wait").json();
    assert_eq!((&after["refused"], &after["player"]["hp"]), (&json!(1), &json!(5)));
    assert!(folder.faults("p").iter().any(|fault| fault.starts_with("bad-word")));
}

#[test]
fn a_spoilt_proof_is_reported_beside_good_solutions() {
    let folder = pack("solution: move e; descend", "#@>#");
    folder.write("p/proof.commands", "move w");
    assert!(folder.faults("p").contains(&"broken-proof proof.commands:1:1".to_owned()));
}

#[test]
fn a_later_floor_is_judged_with_what_may_be_brought_and_says_where_its_proof_began() {
    let two = |first: &str, second: &str| {
        let campaign = r#"(author: "Me", floors: [(rooms: "a"), (rooms: "b")])"#;
        Folder::with(&[("p/campaign.ron", campaign), ("p/a/1.txt", first), ("p/b/1.txt", second)])
    };
    for second in ["@V>", "kit: dart\n@V>"] {
        let folder = two("legend: 1 = feather_potion\n@1>", second);
        assert_eq!(folder.check("p")["errors"], 0, "{second}");
    }
    assert_eq!(two("@.>", "@V>").check("p")["errors"], 1);
    assert_eq!(two("@^^^^>", "@^^^^>").check("p")["floors"][1]["fresh_start"], true);
}

#[test]
fn a_gate_or_a_locked_door_on_an_edge_is_a_way_out() {
    for first in ["###\n#@|\n###", "####\n#@KL\n####"] {
        assert_eq!(
            Folder::with(&[("p/1.txt", first), ("p/2.txt", "##\n.>\n##")]).check("p")["floors"][0]["verdict"],
            "proven"
        );
    }
}

#[test]
fn a_swap_through_a_gate_is_a_way() {
    let folder = pack("legend: 1 = swap_wand, 2 = gate named bars, 3 = orc asleep\nallow: idle-gate", "#@123>#");
    // The wand also confuses, so the win rests on its seed.
    assert_eq!(verdict(&folder), (json!("proven"), json!([0]), json!(0)));
}
