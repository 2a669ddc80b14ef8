use crate::support::{Folder, Game};

const LEVER: &str = "legend: 1 = plate named lever\nwhen: lever is pressed: open vault; say Something grinds.";

#[test]
fn a_plate_opens_a_gate_in_a_room_that_is_new_or_left_behind() {
    let gate = ("legend: 1 = gate named vault", "..1>");
    let mut game = Game::story("", &[(LEVER, "1@."), gate]);
    game.play("move e; move e; move e").refuses("move e", "gate");
    game.play("move w; move w; move w; move w").reloaded().play("move e; move e; move e");
    assert_eq!(game.ground(), "--)>");
    assert!(game.logged("Something grinds."));
    assert_eq!(Game::story("", &[(LEVER, "@1"), gate]).play("move e; move e").ground(), "--)>");
}

#[test]
fn each_event_sets_its_when_off() {
    let cases = [
        ("floor named it", "it is entered", "move e"),
        ("dart named it", "it is taken", "move e; get"),
        ("dart", "the dart is taken", "move e; get"),
        ("post named it", "it is hurt", "move e"),
        ("rat named it", "it is killed", "move e"),
        ("rat", "room is cleared", "move e"),
    ];
    for (thing, event, script) in cases {
        let mut game = Game::story("", &[(&format!("legend: 1 = {thing}\nwhen: {event}: give key"), "@1..>")]);
        assert!(game.pack().is_empty(), "{event}");
        assert!(game.play(script).pack().contains(&"key".into()), "{event}");
    }
    let mut game = Game::story("", &[("", "@"), ("when: room is entered: give key", "..>")]);
    assert_eq!(game.play("move e; move w; move e").pack(), ["key"]);
}

#[test]
fn each_deed_is_done_to_all_cells_of_the_name() {
    let cases = [
        ("open_gate", "shut far", "-@-||"),
        ("door", "shut far", "-@-LL"),
        ("locked_door", "open far", "-@-++"),
        ("chasm", "lay ice at far", "-@-II"),
        ("floor", "spawn post at far", "-@-pp"),
    ];
    for (ground, deed, picture) in cases {
        let headers = format!("legend: 1 = floor named here, 2 = {ground} named far\nwhen: here is entered: {deed}");
        assert_eq!(Game::story("", &[(&headers, "@1.22")]).play("move e").picture(), picture, "{deed}");
    }
}

#[test]
fn events_joined_by_and_count_in_any_order() {
    let headers =
        "legend: 1 = plate named a, 2 = plate named b, 3 = gate named g\nwhen: a is pressed and b is pressed: open g";
    for (first, second) in [("move w", "move e; move e"), ("move e", "move w; move w")] {
        let mut game = Game::story("", &[(headers, "1@23>")]);
        assert!(game.play(first).ground().contains('|'));
        assert!(game.play(second).ground().contains(')'));
    }
}

#[test]
fn a_chain_that_feeds_itself_ends() {
    let headers = "legend: 1 = floor named nest, 2 = rat\nwhen: rat is killed: spawn rat at nest";
    let mut game = Game::story("", &[(headers, "1@2.>")]);
    assert_eq!(game.play("move e").monster_hps().len(), 1);
    assert!(game.play("move w").monster_hps().is_empty());
}

#[test]
fn nothing_closes_on_a_creature_or_buries_an_item() {
    let headers = "legend: 1 = floor named here, 2 = key named here\nwhen: here is entered: lay wall at here";
    let mut game = Game::story("", &[(headers, "@1.2 ...>")]);
    assert_eq!(game.play("move e").ground(), "---p --->");
    let items = game.view().items;
    assert!(items.len() == 1 && (items[0].x, items[0].y) != (3, 0));
}

#[test]
fn a_slip_in_a_when_is_located_and_gets_the_likely_mend() {
    let cases = [
        ("lever is presed: open vault", "bad-when", "NAME is pressed"),
        ("leaver is pressed: open vault", "unknown-name", "lever"),
        ("lever is pressed: open lever", "unknown-name", "vault"),
        ("lever is pressed: spawn orcc at vault", "unknown-id", "orc"),
        ("lever is pressed", "bad-when", "open vault"),
    ];
    for (when, code, help) in cases {
        let room = format!("legend: 1 = plate named lever, 2 = gate named vault\nwhen: {when}\n@12.");
        let report = Folder::with(&[("a/1.txt", &room), ("a/2.txt", ".>")]).check("a");
        let fault = report["diagnostics"].as_array().unwrap().iter().find(|fault| fault["code"] == code).expect(when);
        assert!(fault["line"] == 2 && fault["help"].as_str().unwrap().contains(help), "{fault}");
    }
}

#[test]
fn a_when_can_be_written_as_it_is_said() {
    let legend = "legend: 1 = plate called a, 2 = plate named b, 3 = floor named c";
    let deeds = "say Well; well; give key; lay shallow water at c; spawn dart x2 at c; orc says Mine!";
    let mut game = Game::story("", &[(&format!("{legend}\nwhen: a and b are pressed: {deeds}"), "@123")]);
    assert!(game.play("move e").pack().is_empty());
    assert_eq!(game.play("move e; move e; get; get").pack(), ["key", "dart", "dart"]);
    assert!(
        game.view().log.contains(&"Well; well".into())
            && game.logged("The orc: “Mine!”")
            && game.ground().ends_with('~')
    );
}

#[test]
fn spending_what_a_quest_needs_strands_the_player_and_offers_the_way_out() {
    let nan = r#"people: {"nan": (name: "Nan")}"#;
    let quest = "kit: dart\nlegend: 1 = nan, 2 = gate named way, 3 = mace for dart\nwhen: nan is given dart: open way";
    let mut game = Game::story(nan, &[(quest, "1@3."), ("legend: 2 = gate named way", ".2>")]);
    assert!(game.play("move e; get; move e; move e").logged("No way on is left."));
    assert_eq!(game.play("escape").pack(), ["dart"]);
}

#[test]
fn a_wall_laid_where_something_has_just_died_leaves_a_sound_save() {
    let headers = "legend: 1 = floor named den, 2 = orc\nwhen: orc is killed: lay wall at den";
    assert_eq!(Game::story("", &[(headers, "@12>")]).play("wait; move e; move e").reloaded().ground(), "-p->");
}
