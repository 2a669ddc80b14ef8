//! Editions and badges.

use serde_json::json;

use crate::support::Folder;

fn campaign(fields: &str, room: &str) -> Folder {
    let campaign = format!(r#"(rules: (words: true), {fields}, floors: [(rooms: "a"), (rooms: "a")])"#);
    Folder::with(&[("p/campaign.ron", &campaign), ("p/a/1.txt", room)])
}

#[test]
fn each_edition_adds_its_hardship_to_the_earlier_ones_and_a_save_keeps_them() {
    let folder = campaign("editions: [player([health(-4)]), enemies([power(2)]), bosses([power(9)])]", "@o>");
    for (edition, max_hp, hp) in [("1", 30, 29), ("draft", 30, 29), ("2", 26, 25), ("3", 26, 23), ("4", 26, 23)] {
        folder.run(&format!("p --edition {edition} --save s.ron"), "").succeeds();
        let state = folder.run("--load s.ron", "wait").json();
        assert_eq!((&state["player"]["max_hp"], &state["player"]["hp"]), (&json!(max_hp), &json!(hp)), "{edition}");
        assert_eq!(
            (state["draft"] == true, &state["edition"]),
            (edition == "draft", &json!(edition.parse().unwrap_or(1)))
        );
    }
    assert_eq!(folder.run("p --edition 3", "").json()["log"][2], "Every enemy has 2 more power.");
    for edition in [0, 5] {
        folder.run(&format!("p --edition {edition}"), "").fails_with("this pack has 4 editions");
    }
}

#[test]
fn any_hardships_can_be_mixed_and_each_adds_a_tenth_to_the_score() {
    let folder = campaign("editions: [player([health(-4)]), enemies([power(2)]), player([health(-1)])]", "@>");
    for (mix, max_hp, edition, score) in [("3+4", 29, 1, 120), ("1+4", 29, 1, 110), ("4+2", 25, 2, 120)] {
        folder.run(&format!("p --edition {mix} --save s.ron"), "move e").succeeds();
        let state = folder.run("--load s.ron", "descend").json();
        assert_eq!([&state["player"]["max_hp"], &state["edition"], &state["score"]], [max_hp, edition, score], "{mix}");
    }
    folder.run("p --edition 2+5", "").fails_with("no edition 5");
}

#[test]
fn each_feat_is_earned_by_its_deed_and_by_nothing_less() {
    let down = "move e; descend; move e; descend";
    let cases = [
        ("reach(2)", "reach(3)", "@>", "move e; descend"),
        (r#"win_as("delver")"#, r#"win_as("scribe")"#, "@>", down),
        ("win_edition(1)", "win_edition(2)", "@>", down),
        ("win_within(4)", "win_within(3)", "@>", down),
        (r#"kill("orc")"#, r#"kill("troll")"#, "@o.>", "move e; move e"),
        ("death(fall)", "damage(9)", "kit: mace\n@oV>", "move e"),
        ("death(impact)", "death(fall)", "kit: mace\n@o#>", "move e"),
        ("death(spikes)", "death(crossfire)", "kit: mace\n@o^>", "move e"),
        ("death(lava)", "death(drowning)", "kit: mace\n@o&>", "move e"),
        ("death(drowning)", "death(lava)", "kit: force_wand\nlegend: 1 = puffball\n@1W>", "use a 1 0"),
        ("death(crossfire)", "death(impact)", "legend: 1 = ogre, 2 = rat\n2#\n@1\n.>", "wait; wait"),
        ("kills_in_a_turn(2)", "kills_in_a_turn(3)", "kit: fireball_scroll\n@....oo>", "use a 6 0"),
        ("damage(5)", "damage(6)", "@o>", "move e"),
        ("multipliers(1)", "multipliers(2)", "legend: 1 = orc asleep\n@1>", "move e"),
        ("survive(2)", "survive(1)", "health: 3\n@o>", "wait"),
        ("interrupt", "survive(1)", "kit: mace\nlegend: 1 = ogre\n@1..>", "wait; move e"),
        (r#"cut_from("bat")"#, r#"cut_from("rat")"#, "legend: 1 = bat\n@1>", "cut a 1 0"),
        (r#"write_on_foe("slow")"#, r#"write_on_self("slow")"#, "words: slow\n@o>", "write a 1 0"),
        (r#"write_on_self("slow")"#, r#"write_on_foe("slow")"#, "words: slow\n@o>", "write a 0 0"),
        ("lines_in_a_turn(2)", "lines_in_a_turn(3)", "words: rend, nick\nlines: 2\n@T>", "bind a 1; bind a 2; move e"),
        ("line_of(2)", "line_of(3)", "words: rend, nick\n@T>", "bind a 1; bind a 1; move e"),
        ("line_over(3)", "line_over(9)", "words: rend, beam\n@T..>", "bind a 1; bind a 1; move e"),
    ];
    for (done, undone, room, script) in cases {
        let badge = |feat| format!(r#"(name: "A", description: "", for: {feat})"#);
        let folder = campaign(&format!(r#"badges: {{"done": {}, "undone": {}}}"#, badge(done), badge(undone)), room);
        assert_eq!(folder.run("p", script).json()["badges"], json!(["done"]), "{done}");
    }
}

#[test]
fn only_a_fair_run_earns_badges_and_its_save_keeps_them() {
    let folder = campaign(r#"badges: {"a": (name: "A", description: "", for: damage(1))}"#, "@o>");
    folder.run("p --save s.ron", "move e").succeeds();
    assert_eq!(folder.run("--load s.ron", "").json()["badges"], json!(["a"]));
    for flags in ["--floor 2", "--edition draft"] {
        assert_eq!(folder.run(&format!("p {flags}"), "move e").json()["badges"], json!([]), "{flags}");
    }
}

#[test]
fn a_badge_or_a_hardship_that_names_nothing_is_an_error() {
    let unknown = campaign(r#"badges: {"a": (name: "A", description: "", for: kill("orcc"))}"#, "@>");
    assert!(unknown.faults("p")[0].starts_with("unknown-id campaign.ron"));
    assert!(campaign(r#"editions: [enemies([becomes("orcc")])]"#, "@>").faults("p")[0].starts_with("bad-edition"));
}
