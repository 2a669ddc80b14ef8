//! Marks, questions, clocks, plates that rise, endings, and the rules of a puzzle.

use inkdelve::Status;

use crate::support::{Folder, Game};

const NAN: &str = r#"people: {"nan": (name: "Nan", tile: "elder")}, items: {"coin": (name: "coin")}"#;

fn room(headers: &str, rows: &str) -> Game {
    Game::story(NAN, &[(headers, rows)])
}

/// A room to each floor.
fn floors(rules: &str, rooms: &[(&str, &str)]) -> Game {
    let list = String::from_iter((0..rooms.len()).map(|floor| format!(r#"(rooms: "{floor}"),"#)));
    let folder = Folder::with(&[
        ("campaign.ron", &format!("(rules: ({rules}), floors: [{list}])")),
        ("data/own.ron", &format!("({NAN})")),
    ]);
    for (floor, (headers, rows)) in rooms.iter().enumerate() {
        folder.write(&format!("{floor}/room.txt"), format!("{headers}\n{}", rows.replace(' ', "\n")));
    }
    Game::of(folder, 1)
}

impl Game {
    fn mark(&mut self, name: &str) -> u32 {
        self.view().marks.get(name).copied().unwrap_or(0)
    }

    fn answers(&mut self) -> Vec<String> {
        self.view().question.map(|question| question.answers).unwrap_or_default()
    }
}

#[test]
fn a_mark_lasts_past_the_stairs_and_a_save_and_is_as_it_was_after_an_escape() {
    let first = ("legend: 1 = floor named spot\nwhenever: spot is entered: count steps", "@1>");
    let second = "legend: 1 = gate named way, 2 = floor named spot\nwhen: steps is at least 2: open way\nwhen: spot is entered: clear steps";
    let mut game = floors("", &[first, (second, "2@1V>")]);
    assert_eq!(game.play("move e; move e; move w; move e; descend").reloaded().mark("steps"), 2);
    assert_eq!((&*game.ground(), game.play("move w").mark("steps")), ("--)V>", 0));
    assert_eq!(game.play("escape").mark("steps"), 2);
}

#[test]
fn loading_a_save_is_not_entering_again() {
    let mut game = room(
        "legend: 1 = floor named spot\nwhenever: room is entered: count rooms\nwhenever: spot is entered: count spots",
        "@1>",
    );
    game.play("move e").reloaded().reloaded();
    assert_eq!((game.mark("rooms"), game.mark("spots")), (1, 1));
}

#[test]
fn coming_in_on_a_named_cell_enters_it_once() {
    let mut game =
        Game::story("", &[("", "@"), ("legend: 1 = floor named spot\nwhenever: spot is entered: count spots", "1>")]);
    assert_eq!(game.play("move e").mark("spots"), 1);
}

#[test]
fn all_waits_for_the_last_in_any_room_and_at_least_counts() {
    let triggers =
        "when: all rats are killed: set every\nwhen: at least 2 rats are killed: set two\nwhen: rat is killed: set one";
    let mut game = Game::story(
        "",
        &[(&format!("kit: mace\nlegend: r = rat asleep\n{triggers}"), "r@r"), ("legend: r = rat asleep", ".r>")],
    );
    let mut marks = |script: &str| Vec::from_iter(game.play(script).reloaded().view().marks.into_keys()).join(" ");
    assert_eq!([marks("move w"), marks("move e")], ["one", "one two"]);
    assert_eq!(marks("move e; move e; move e"), "every one two");
}

#[test]
fn what_must_be_so_is_asked_at_the_moment_of_speaking() {
    let mut game = room("legend: 1 = nan, 2 = coin\nwhen: nan is spoken to and you carry coin: say Rich!", "2@1>");
    assert!(!game.play("move e; move w; get").logged("Rich!"));
    assert!(game.play("move e; move e").logged("Nan: “Rich!”"));
    assert_eq!(game.play("move e").at(), (0, 2, 0));
}

#[test]
fn two_triggers_can_be_each_others_else() {
    let triggers = "whenever: nan is spoken to and met is not set: set met; say Hello.\nwhenever: nan is spoken to and met is set: say You again.";
    let mut game = room(&format!("legend: 1 = nan\n{triggers}"), "@1 .>");
    assert!(game.play("move e").logged("Hello.") && !game.logged("You again."));
    assert!(game.play("move e").logged("You again."));
}

#[test]
fn a_gift_can_be_given_again_and_again() {
    let mut game = room("kit: coin 2\nlegend: 1 = nan\nwhenever: nan is given coin: give dart", "@1>");
    assert_eq!(game.play("move e; move e; move e").pack(), ["dart", "dart"]);
}

const QUESTION: &str = "legend: 1 = nan, 2 = coin\nwhenever: nan is spoken to: ask Who, then?\nanswer: Nobody.\n\
    answer: \"You: the cook\" (if you carry coin): win Quite right.\nanswer: The cat, surely: lose It was not the cat.";

#[test]
fn a_question_waits_for_its_answer_even_across_a_save_and_answering_takes_no_turn() {
    let mut game = room(QUESTION, "2@1>");
    game.refuses("answer 1", "Nobody has asked");
    assert_eq!(game.play("move e").reloaded().answers(), ["Nobody.", "The cat, surely"]);
    game.refuses("move w", "Answer the question")
        .refuses("wait", "Answer the question")
        .refuses("answer 3", "only 2 answers");
    assert_eq!((game.play("answer 1").view().turn, game.answers().len()), (1, 0));
    assert_eq!(game.play("move w; get; move e; move e").answers()[1], "You: the cook");
}

#[test]
fn a_deed_wins_or_loses_the_run_with_its_own_words() {
    let end = |script: &str| {
        let view = room(QUESTION, "2@1>").play(script).reloaded().view();
        (view.status, view.ending.unwrap(), view.player.hp)
    };
    assert_eq!(end("move e; answer b"), (Status::Dead, "It was not the cat.".into(), 30));
    assert_eq!(end("move w; get; move e; move e; answer 2"), (Status::Won, "Quite right.".into(), 30));
}

#[test]
fn nobody_strikes_after_the_deed_that_ends_a_floor() {
    let mut game =
        floors("", &[("legend: 1 = floor named spot\nwhen: spot is entered: descend", "#### @1k# ####"), ("", "@>")]);
    let view = game.play("move e").view();
    assert_eq!((view.floor, view.turn, view.player.hp), (2, 1, 30));
}

#[test]
fn floors_that_end_at_once_are_passed_in_one_turn() {
    let at_once = ("when: room is entered: descend", "@#");
    assert_eq!(floors("", &[("", "@>"), at_once, at_once]).play("move e; descend").view().status, Status::Won);
}

#[test]
fn a_clock_counts_turns_in_any_room_and_across_a_save() {
    let triggers = "legend: 1 = plate named lever\nwhen: 3 turns after lever is pressed: set late\nwhen: after 2 turns: set two\n\
        whenever: every 2 turns and late is not set: count ticks";
    let mut game = Game::story("", &[(triggers, "@1"), ("", "..>")]);
    let mut marks = |script: &str| {
        game.play(script).reloaded();
        ["two", "late", "ticks"].map(|name| game.mark(name))
    };
    assert_eq!([marks("move e"), marks("move e"), marks("wait")], [[0, 0, 0], [1, 0, 1], [1, 0, 1]]);
    assert_eq!([marks("wait"), marks("wait; wait; wait")], [[1, 1, 2], [1, 1, 2]]);
}

#[test]
fn triggers_that_set_each_other_off_stop_when_the_chain_comes_round() {
    let mut game = room("whenever: a is not set: set a; count rounds\nwhenever: a is set: clear a", "@>");
    assert_eq!(game.play("wait; wait").reloaded().mark("rounds"), 1);
}

#[test]
fn a_spring_plate_holds_its_gate_only_while_something_lies_on_it() {
    let mut game = room("kit: coin\nlegend: 1 = spring_plate", "@1.|>");
    assert_eq!([game.play("move e").ground(), game.play("move e").ground()], ["-≡-)>", "-=-|>"]);
    assert_eq!(game.play("move w; drop a; move e").reloaded().ground(), "-≡-)>");
    assert_eq!(game.play("move w; get; move w").ground(), "-=-|>");
}

#[test]
fn held_plates_must_be_down_together_and_a_far_room_has_the_last_word() {
    let triggers = "kit: coin\nlegend: 1 = spring_plate named left, 2 = heavy_plate named right, 3 = boulder\n\
        whenever: left and right are pressed: open way\nwhenever: left is not pressed: shut way";
    let start = || Game::story(NAN, &[(triggers, "1@32# ....."), ("legend: 1 = gate named way", "### .1>")]);
    let beyond =
        |script: &str| start().play(script).reloaded().play("move se; move e; move e; move e; move e").ground();
    assert_eq!(beyond("move e; move w; move w"), "ppp -|>");
    assert_eq!(beyond("move e; move w; move w; drop a"), "ppp -)>");
    assert_eq!(beyond("move w; drop a"), "ppp -|>");
}

#[test]
fn a_goal_shows_its_marks() {
    let mut game = room(
        "when: room is entered: goal Count to 3: {n}. {no mark}\nwhenever: every turn: count n\nwhen: n is 3: clear goal",
        "@>",
    );
    assert_eq!(game.play("wait; wait").reloaded().view().goal.as_deref(), Some("Count to 3: 2. {no mark}"));
    assert_eq!(game.play("wait").view().goal, None);
}

#[test]
fn a_goal_and_an_ending_are_logged_as_sentences() {
    let mut game = room("when: room is entered: goal Wait\nwhen: every turn: lose Too late", "@>");
    assert!(game.logged("Your goal: Wait."));
    assert!(game.play("wait").logged("Too late. You have lost."));
}

#[test]
fn words_in_an_old_file_are_said_whole() {
    let mut game = room("when: room is entered: say Hurry; set sail; win some; ask the clerk", "@>");
    assert!(game.logged("Hurry; set sail; win some; ask the clerk") && game.view().status == Status::Playing);
    assert!(game.folder.faults(".").contains(&"spoken-deed 0.txt:1:7".into()));
    assert_eq!(room("when: room is entered: say \"Hurry\"; set sail", "@>").mark("sail"), 1);
}

#[test]
fn with_four_ways_nobody_steps_or_strikes_diagonally_and_full_sight_passes_walls() {
    let mut game = floors("four_ways: true, full_sight: true", &[("", "@.#.o .o#.. ..#.>")]);
    assert!(game.view().monsters.iter().all(|monster| monster.visible));
    game.refuses("move se", "diagonally");
    assert_eq!((game.play("wait").hp(), game.play("wait").hp()), (30, 29));
}

const NEEDS_A_COIN: (&str, &str) = ("legend: 1 = nan, 2 = gate named way\nwhen: nan is given coin: open way", "1@2>");

#[test]
fn the_stairs_warn_of_what_a_later_floor_needs_and_one_who_goes_on_can_come_back() {
    let mut game = floors("", &[("legend: 1 = coin", "1@>"), ("", "@>"), NEEDS_A_COIN]);
    assert!(game.play("move e").logged("There is no way on below without the coin."));
    assert!(game.play("descend").logged("without what was on floor 1"));
    assert_eq!(game.play("move e; descend").reloaded().play("escape").view().floor, 1);
    let said = game.view().log.len();
    game.play("move w; get; move e; move e; descend; move e; descend; move w; move e; move e; descend");
    assert!(game.view().status == Status::Won && game.view().log[said..].iter().all(|line| !line.contains("way on")));
}

#[test]
fn losing_what_a_later_floor_needs_is_told_at_once() {
    let giver = "kit: fire_flask 9\nlegend: 1 = nan\nwhenever: nan is spoken to: ask Well?\nanswer: Please.: give coin\nanswer: Die.: nan turns hostile";
    let mut game = floors("", &[(giver, "1@>"), NEEDS_A_COIN]);
    assert!(!game.play("move w; answer 2").logged("No way on"));
    assert!(game.play("move w; move w; move w; move w").logged("No way on is left"));
    let choice = "when: room is entered: ask Well?\nanswer: Yes: set kind\nanswer: No";
    let below = ("legend: 2 = gate named way\nwhen: kind is set: open way", "@2>");
    assert!(floors("", &[(choice, "@>"), below]).play("answer 2").logged("No way on is left"));
    assert!(!floors("", &[(choice, "@>"), below]).play("answer 1; move e; descend").logged("way on"));
}

#[test]
fn a_choice_that_leads_to_a_written_loss_is_played_out() {
    let choice = ("when: room is entered: ask Well?\nanswer: Yes: set kind\nanswer: No", "@>");
    let below = "legend: 1 = floor named spot, 2 = gate named way\nwhen: kind is set: open way\nwhen: spot is entered and kind is not set: lose Alas.";
    let mut game = floors("", &[choice, (below, "@12>")]);
    assert!(game.play("answer 2; move e; descend; move e").logged("Alas.") && !game.logged("way on"));
}

#[test]
fn what_is_put_down_on_a_plain_floor_is_not_lost() {
    let mut game = floors("", &[("kit: coin", "@>"), ("", "@.>"), NEEDS_A_COIN]);
    assert!(!game.play("move e; descend; drop a; move e").logged("No way on"));
}

#[test]
fn a_loss_that_can_be_avoided_does_not_silence_the_stairs_and_one_that_is_an_answer_does() {
    let warns = |more: &str| {
        let below = format!("legend: 3 = floor named wire\n{}\n{more}", NEEDS_A_COIN.0);
        floors("", &[("legend: 1 = coin", "1@>"), (&below, "31@2>")]).play("move e").logged("no way on below")
    };
    assert!(warns("when: wire is entered: set alarm\nwhen: alarm is set: lose Caught."));
    assert!(!warns("when: nan is spoken to: ask Well?\nanswer: Sorry. (if you do not carry coin): lose Alas."));
}

#[test]
fn a_thing_that_is_named_as_its_id_counts_once() {
    let mut game = room("legend: 1 = coin named coin\nwhenever: coin is picked up: add 1 to coins", "@1>");
    assert_eq!(game.play("move e; get").mark("coins"), 1);
}

#[test]
fn a_deed_removes_a_person_and_an_item_here_or_in_another_room() {
    let triggers = "legend: 1 = nan\nwhen: after 1 turn: remove nan; remove coin";
    let mut game = Game::story(NAN, &[(triggers, "1@"), ("legend: 1 = nan, 2 = coin", ".12>")]);
    assert!(game.play("wait").view().monsters.is_empty());
    let beyond = game.reloaded().play("move e").view();
    assert_eq!((beyond.monsters.len(), beyond.items.len()), (0, 0));
}

#[test]
fn conditions_read_as_people_write_them() {
    let holds = |condition: &str| {
        room(
            &format!(
                "kit: coin, dart\nwhen: room is entered: count n; count n\nwhen: after 1 turn and {condition}: say So."
            ),
            "@>",
        )
        .play("wait")
        .logged("So.")
    };
    assert_eq!(["n is more than 1", "n is at most 2", "you carry coin and dart"].map(holds), [true; 3]);
    assert_eq!(["n is more than 2", "n is set and n is less than 1", "you carry coin and mace"].map(holds), [false; 3]);
}
