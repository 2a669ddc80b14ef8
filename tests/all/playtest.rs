use serde_json::{Value, json};

use crate::support::Folder;

fn report(folder: &Folder, arguments: &str) -> Value {
    folder.inkdelve(&format!("playtest --format json --seed 1 {arguments}")).json()
}

fn outcomes(report: &Value) -> [u64; 3] {
    ["won", "died", "stuck"].map(|field| report[field].as_u64().unwrap())
}

fn room(text: &str) -> Folder {
    Folder::with(&[("1.txt", &text.replace(' ', "\n").replace('~', " "))])
}

#[test]
fn the_report_is_the_same_for_any_number_of_jobs() {
    let [one, three] = [1, 3].map(|jobs| {
        let mut report = report(&Folder::with(&[]), &format!("--runs 3 --max-turns 400 --jobs {jobs}"));
        report["seconds"].take();
        report
    });
    assert_eq!(one, three);
    assert_eq!(Vec::from_iter(one["classes"].as_object().unwrap().keys()), ["prowler", "scribe", "warden"]);
}

#[test]
fn careful_dodges_what_kills_reckless() {
    let folder = room("health:~8 legend:~1~=~ogre ppppppppp p-------p p@---1-|> p-------p ppppppppp");
    assert_eq!(outcomes(&report(&folder, ". --runs 1")), [1, 0, 0]);
    let reckless = report(&folder, ". --runs 2 --bot reckless");
    assert_eq!(outcomes(&reckless), [0, 2, 0]);
    assert_eq!(reckless["deaths_by_cause"], json!([{"cause": "an ogre", "died": 2}]));
}

#[test]
fn careful_pushes_into_a_chasm_what_it_cannot_beat() {
    let folder = room("health:~5 kit:~force_wand,~bell legend:~1~=~drowned_reader ppppppp p@-1VVp p|ppppp p>ppppp");
    let report = report(&folder, ". --runs 1");
    assert_eq!((outcomes(&report), &report["items_never_used"]), ([1, 0, 0], &json!(["bell"])));
}

#[test]
fn bots_fetch_a_key_from_another_room_and_throw_at_a_plate() {
    let folder = room("kit:~dart pppppppp p>L-@--- pppppppp");
    folder.write("2.txt", "ppppppp\n---|-Kp\npVppppp\np=ppppp");
    for bot in ["careful", "reckless"] {
        assert_eq!(outcomes(&report(&folder, &format!(". --runs 1 --bot {bot}"))), [1, 0, 0], "{bot}");
    }
}

#[test]
fn what_a_bot_cannot_see_does_not_change_what_it_does() {
    let scripts = ["-", "T", "!"].map(|hidden| {
        let folder = room(&format!("ppppppppp p---p{hidden}p-p p-@-ppp-p p--o---|> ppppppppp").replace('|', "-"));
        folder.inkdelve("playtest . --runs 1 --seed 1 --script out.commands").succeeds();
        folder.read("out.commands")
    });
    assert!(scripts[0].contains("descend") && scripts.iter().all(|script| *script == scripts[0]));
}

#[test]
fn a_stuck_run_is_named_by_its_seed() {
    let report = report(&room("ppppp p@p>p ppppp"), ". --runs 1");
    assert_eq!(
        report["stuck_runs"],
        json!([{"seed": 1, "class": "delver", "floor": 1, "room": 0, "why": "nothing left to try"}])
    );
}

#[test]
fn a_script_replays_to_the_same_end() {
    let folder = Folder::with(&[]);
    let report = report(&folder, "--runs 1 --bot random --floor 9 --script lost.commands");
    let state = folder.inkdelve("run --seed 1 --class warden --floor 9 --commands lost.commands").json();
    assert_eq!((&state["status"], &state["turn"]), (&json!("dead"), &report["turns"]));
}

#[test]
fn the_page_maps_deaths_and_shows_names_as_text() {
    let folder = room("name:~<script>&co health:~1 mirror:~both pppppp p@T|>p pppppp");
    folder.inkdelve("playtest . --runs 9 --seed 1 --bot reckless --html out.html").succeeds();
    let page = folder.read("out.html");
    assert!(page.contains("&lt;script&gt;&amp;co") && !page.contains("<script>"));
    assert!(page.contains("data:image/png;base64,") && page.contains("<text>9</text>"));
}

#[test]
fn an_output_cannot_take_the_place_of_a_room() {
    let folder = room("@>");
    assert!(folder.inkdelve("playtest . --script 1.txt").stderr.contains("must name a .commands file"));
    assert_eq!(folder.read("1.txt"), "@>");
}

#[test]
fn the_careful_bot_builds_the_page_that_it_is_aimed_at() {
    let campaign = r#"(rules: (words: true), builds: {"wet": (page: [["soak"]])}, floors: [(rooms: "a")])"#;
    let room = "legend: 1 = ink_blot\nppppppppp\np@---1-|>\nppppppppp";
    let folder = Folder::with(&[("campaign.ron", campaign), ("a/1.txt", room)]);
    let aimed = report(&folder, ". --runs 2 --build wet --html out.html");
    assert_eq!(
        (&aimed["builds"], &aimed["words"]),
        (&json!({"wet": {"runs": 2, "won": 2}}), &json!({"soak": {"runs": 2, "won": 2}}))
    );
    assert!(folder.read("out.html").contains("Wins by word"));
    let none = report(&folder, ". --runs 1 --build none");
    assert_eq!((&none["builds"]["none"]["runs"], &none["words"]), (&json!(1), &json!({})));
    folder.inkdelve("playtest . --build wett").fails_with("did you mean `wet`");
    folder.inkdelve("playtest . --build wet --bot reckless").fails_with("only the careful bot");
}

#[test]
fn the_report_gives_the_pace_and_bots_take_every_route() {
    let campaign =
        r#"(floors: [(rooms: "a"), (one_of: [(region: "East", rooms: "b"), (region: "West", rooms: "c")])])"#;
    let data = r#"(monsters: {"king": (name: "king", hp: 5, power: 1, traits: [boss, rooted])})"#;
    let lair = "kit: mending_draught 2\nlegend: 1 = king\n@1>";
    let files = [
        ("p/campaign.ron", campaign),
        ("p/data/a.ron", data),
        ("p/a/1.txt", "@..>"),
        ("p/b/1.txt", lair),
        ("p/c/1.txt", lair),
    ];
    let report = report(&Folder::with(&files), "p --runs 12 --bot reckless");
    let runs = |region: &str| report["regions"][region]["won"].as_u64().unwrap();
    assert!(runs("East") + runs("West") == 12 && runs("East").min(runs("West")) > 0);
    // Four turns lead down, and four more out. The king is in view after one of them.
    let pace = json!({
        "enemy_in_view": 12.5, "several_in_view": 0.0, "early_deaths": null, "worst_floor_deaths": null,
        "kinds_in_a_win": 100.0, "rooms_shared": report["pace"]["rooms_shared"], "healing_at_last_boss": 2,
    });
    assert_eq!(report["pace"], pace);
    assert!((50.0..100.0).contains(&pace["rooms_shared"].as_f64().unwrap()));
}
