//! Where deaths, sides and triggers meet.

use crate::support::{Folder, Game};

const CAST: &str = r#"
    monsters: {
        "grub": (name: "grub", hp: 1, power: 0, traits: [rooted, becomes("moth")]),
        "moth": (name: "moth", hp: 9, power: 0, traits: [rooted]),
        "peg": (name: "peg", hp: 1, power: 0, traits: [rooted]),
        "spitter": (name: "spitter", hp: 9, power: 0, traits: [rooted], abilities: [(name: "spit", reach: around(1), effects: [flames(3)])]),
    },
    people: {"nan": (name: "Nan", traits: [rooted]), "gran": (name: "Gran", hp: 1, traits: [rooted])},
    items: {"venom": (name: "venom", use: (reach: creature(5), effects: [inflict(poisoned, 3)]))},
"#;

fn scene(headers: &str, rows: &str) -> Game {
    Game::story(CAST, &[(headers, rows)])
}

#[test]
fn a_name_is_killed_when_its_last_phase_dies() {
    let mut game = scene("legend: 1 = grub named chief, 2 = gate named way\nwhen: chief is killed: open way", "@1.2>");
    assert!(game.play("move e").reloaded().ground().contains('|'));
    assert!(!game.play("move e; move e").ground().contains('|'));
}

#[test]
fn what_rises_keeps_the_side_that_it_was_turned_to() {
    let mut game = scene("legend: 1 = grub\nkit: dart\nwhen: room is entered: grub follows", "@1.>");
    let risen = game.play("throw a 1 0").view().monsters.remove(0);
    assert_eq!((&*risen.id, risen.side.as_deref()), ("moth", Some("ally")));
}

#[test]
fn a_room_is_cleared_only_if_no_enemy_is_left_after_the_deeds() {
    let headers = "legend: 1 = peg, 2 = floor named den, 3 = gate named way\nwhen: peg is killed: spawn moth at den\nwhen: room is cleared: open way";
    let mut game = scene(headers, "@1.23>");
    assert!(game.play("move e").ground().contains('|'));
    assert!(!game.play("move e; move e; move e; move e").ground().contains('|'));
}

#[test]
fn a_spawn_with_no_room_beside_it_comes_further_off() {
    let headers = "legend: 1 = plate named lever, 2 = floor named den\nwhen: lever is pressed: spawn peg at den; spawn moth at den";
    assert_eq!(scene(headers, ">..@12").play("move e").picture(), ">--m@p");
}

#[test]
fn the_player_is_told_when_the_only_way_waits_on_the_dead() {
    let mut game =
        scene("legend: 1 = gran, 2 = gate named way\nkit: dart 2\nwhen: gran is spoken to: open way", "@.1.2>");
    assert!(!game.play("wait").logged("No way on"));
    assert!(game.play("throw a 2 0").logged("No way on"));
}

#[test]
fn fire_and_poison_are_the_doing_of_whoever_started_them() {
    let side = |headers: &str, rows, script: &str| {
        let mut game = scene(
            &format!(
                "legend: 1 = nan on grass, 2 = spitter, 3 = grass\nwhen: nan is hurt: nan turns hostile\n{headers}"
            ),
            rows,
        );
        script.split(';').for_each(|command| _ = game.play(command).reloaded());
        let nan = game.view().monsters.into_iter().find(|monster| monster.id == "nan").unwrap();
        assert!(nan.hp < 20);
        nan.side.unwrap_or("enemy".into())
    };
    assert_eq!(side("", ">@*1", "move e; wait"), "enemy");
    assert_eq!(side("", "@*33331", "move e; wait; wait; wait; wait"), "enemy");
    assert_eq!(side("kit: venom", "@.1>", "use a 2 0"), "enemy");
    assert_eq!(side("", ">@21", "wait; wait"), "bystander");
}

fn in_campaign(campaign: &str, room: &str) -> Game {
    let campaign = format!(r#"({campaign}, floors: [(rooms: "a")])"#);
    Game::of(Folder::with(&[("campaign.ron", &campaign), ("data/own.ron", &format!("({CAST})")), ("a/1.txt", room)]), 1)
}

#[test]
fn an_echo_spares_whoever_is_no_longer_an_enemy() {
    let mut game = in_campaign("rules: (words: true)", "words: echo, rend\nwhen: post is hurt: post follows\n@8.>");
    let hps = game.play("bind a 1; bind a 1; move e").monster_hps();
    assert_eq!(game.play("wait; wait; wait").monster_hps(), hps);
}

#[test]
fn a_kill_counts_by_the_side_that_the_creature_died_on() {
    let earns = |who: &str, turn: &str| {
        let badge = r#"badges: {"one": (name: "One", description: "Kill.", for: kills_in_a_turn(1))}"#;
        let room = format!("legend: 1 = {who}\nkit: dart\nwhen: room is entered: {who} turns {turn}\n@.1>");
        in_campaign(badge, &room).play("throw a 2 0").logged("Badge")
    };
    assert_eq!([earns("gran", "hostile"), earns("peg", "peaceful")], [true, false]);
}

#[test]
fn a_ware_that_is_moved_aside_keeps_its_price_and_its_name() {
    let headers = "legend: 1 = plate named lever, 2 = mace named ware for 3 health\nwhen: lever is pressed: lay wall at ware\nwhen: ware is taken: say Sold.";
    let mut game = scene(headers, ">@1.2");
    assert!(game.play("move e; move e").reloaded().play("get").logged("Sold."));
    assert_eq!(game.hp(), 27);
}

#[test]
fn paying_can_free_the_slot_for_what_is_bought() {
    let class = r#"classes: {"delver": (name: "Delver", hp: 30, power: 5, sight: 8, slots: 2)}"#;
    let mut game = Game::story(class, &[("kit: axe, dart\nlegend: 1 = mace for dart", "@1>")]);
    assert_eq!(game.play("move e; get").pack(), ["axe", "mace"]);
}

#[test]
fn a_missile_that_drops_at_your_feet_does_not_hit_you() {
    assert!(!scene("kit: dart", ">@*.").play("throw a 2 0").logged("yourself"));
}

#[test]
fn the_ground_is_still_there_when_a_boulder_has_passed_but_for_a_trap() {
    let mut game = scene("legend: 1 = boulder", "@1~^..>");
    assert_eq!(game.play("move e").reloaded().play("move e; move e; move e").picture()[..5], *"--~-@");
    let mut pressed = scene("", "@=..|>");
    let plate = pressed.play("move e").ground().remove(1);
    assert_eq!(scene("legend: 1 = boulder", "@1=..|>").play("move e; move e; move e").ground().remove(2), plate);
}

#[test]
fn plural_ground_takes_a_plural_verb() {
    assert!(scene("legend: 1 = brambles", "@1>").play("move e").logged("The brambles hurt you"));
}

#[test]
fn a_whetstone_that_does_not_hone_says_what_to_do() {
    scene("kit: whetstone, mace", "@.>").refuses("hone a b", "Use it instead");
}

#[test]
fn later_deeds_leave_a_moved_ware_alone() {
    let headers = "legend: 1 = plate named one, 2 = plate named two, 3 = mace named ware\nwhen: one is pressed: lay wall at ware\nwhen: two is pressed: lay ice at ware";
    let mut game = scene(headers, "@12..> ####3#");
    assert!(game.play("move e; move e").view().room.rows[0].ends_with("-->"));
}

#[test]
fn no_spawn_comes_behind_a_wall() {
    let headers = "legend: 1 = floor named den\nwhen: room is entered: spawn peg at den; spawn peg at den";
    assert_eq!(scene(headers, "@1#..>").picture(), "@pp-->");
}
