use crate::support::{Folder, Game};

const NAN: &str = r#"people: {"nan": (name: "Nan Teague", says: ["Good day.", "Mind the step."])}"#;

fn with_nan(headers: &str, rows: &str) -> Game {
    Game::story(NAN, &[(&format!("legend: 1 = nan\n{headers}"), rows), ("", "...>")])
}

#[test]
fn a_person_says_each_line_once_and_then_makes_way() {
    let mut game = with_nan("", "@1.");
    assert!(game.play("move e").logged("Nan Teague: “Good day.”") && !game.logged("step"));
    assert!(game.reloaded().play("move e").logged("Mind the step."));
    assert_eq!(game.play("move e").picture(), "n@-");
    assert_eq!((game.hp(), game.monster_hps()), (30, vec![20]));
}

#[test]
fn a_person_takes_what_they_ask_for_only_if_it_is_all_there() {
    let quest = "when: nan is given dart x2: give mace; say Thank you.";
    let mut game = with_nan(&format!("kit: dart 3\n{quest}"), "@1.");
    assert_eq!(game.play("move e; move e").pack().len(), 3);
    let mut pack = game.play("move e").pack();
    pack.sort();
    assert_eq!(pack, ["dart", "mace"]);
    assert!(game.logged("Nan Teague: “Thank you.”"));
    assert_eq!(with_nan(&format!("kit: dart\n{quest}"), "@1.").play("move e; move e; move e").pack(), ["dart"]);
}

#[test]
fn a_follower_comes_into_the_next_room() {
    let mut game = with_nan("when: nan is spoken to: nan follows", "1@");
    game.play("move w").reloaded().play("move e");
    assert_eq!((game.at().0, game.picture().as_str()), (1, "@n->"));
}

#[test]
fn a_person_who_turns_hostile_gives_a_turn_of_warning() {
    let mut game = with_nan("when: nan is spoken to: nan turns hostile", "@1.");
    assert_eq!(game.play("move e").hp(), 30);
    assert_eq!(game.play("wait").hp(), 28);
}

#[test]
fn bots_leave_people_alone() {
    let data = format!("({NAN})");
    let room = "legend: 1 = nan\nwhen: nan is hurt: spawn troll at nest; lay chasm at nest\nlegend: 2 = floor named nest\n#######\n#@21.>#\n#######";
    let folder = Folder::with(&[("a/data/p.ron", &data), ("a/1.txt", room)]);
    for bot in ["careful", "reckless"] {
        let report =
            folder.inkdelve(&format!("playtest a --runs 1 --bot {bot} --script s.commands --format json")).json();
        let state = folder.run(&format!("a --seed {}", report["seed"]), &folder.read("s.commands")).json();
        assert!(state["status"] == "won" && state["monsters"][0]["hp"] == 20, "{bot}");
    }
}
