//! The room editor, by mouse, finger and key.

use std::{fs, path::PathBuf};

use bevy::{
    input::{ButtonState, mouse::MouseButtonInput, touch::TouchPhase},
    prelude::*,
    window::WindowEvent,
};

use super::couch::Couch;
use crate::{
    content::Terrain,
    game::core::{
        authoring::studio::Studio,
        folders::Folders,
        menus::action::UiAction,
        states::{Menu, Screen},
    },
    grid::Point,
    mapgen,
};

const CAMPAIGN: (&str, &str) = ("campaign.ron", r#"(floors: [(rooms: "only")])"#);

/// Rows are split by spaces.
pub(super) fn editing(rows: &str) -> Couch {
    let mut couch = Couch::with_files(&[CAMPAIGN, ("only/1.txt", "@>")]);
    let file = couch.own_room();
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(&file, rows.replace(' ', "\n")).unwrap();
    UiAction::OpenEditor(Some(file)).apply(couch.app.world_mut());
    couch.resize(1280, 720).app.update();
    couch
}

impl Couch {
    fn own_room(&self) -> PathBuf {
        self.app.world().resource::<Folders>().home.packs().join("mine/1.txt")
    }

    fn written(&mut self) -> String {
        self.app.world_mut().resource_mut::<Studio>().flush().unwrap();
        fs::read_to_string(self.own_room()).unwrap().trim_end().replace('\n', " ")
    }

    /// The middle of a cell, of a small room at 1280×720.
    fn place_of(&mut self, x: i32, y: i32) -> Vec2 {
        let world = self.app.world_mut();
        let mut pictures = world.query_filtered::<(&ComputedNode, &UiGlobalTransform), With<ImageNode>>();
        let (node, place) = pictures.iter(world).max_by_key(|(node, _)| node.size.x as i32).unwrap();
        let (cells, corner) = ((node.size / 64.0).as_ivec2(), place.translation - node.size / 2.0);
        let size = world.resource::<Studio>().bench.size();
        corner + ((cells - IVec2::new(size.x, size.y)) / 2 + IVec2::new(x, y)).as_vec2() * 64.0 + 32.0
    }

    fn stroke(&mut self, from: (i32, i32), to: (i32, i32)) -> &mut Self {
        for ((x, y), state) in [(from, ButtonState::Pressed), (to, ButtonState::Released)] {
            let (place, button) = (
                self.place_of(x, y),
                MouseButtonInput { button: MouseButton::Left, state, window: Entity::PLACEHOLDER },
            );
            self.point_at(place).app.world_mut().write_message(WindowEvent::from(button));
            self.app.update();
        }
        self
    }

    fn push(&mut self, names: &[&str]) -> &mut Self {
        for name in names {
            let place = self
                .texts()
                .into_iter()
                .find(|(_, words, _)| words.ends_with(name) && words.len() < 40)
                .unwrap_or_else(|| panic!("no {name}"))
                .2;
            self.click_at(place.center()).app.update();
        }
        self
    }
}

#[test]
fn arrows_move_a_cursor_from_the_top_left_and_a_glyph_paints_itself() {
    let mut couch = editing("---- ----");
    assert_eq!(couch.keys("p ArrowRight T ArrowDown @ ArrowRight > q").written(), "pT-- -@>-");
    assert!(couch.shows("is in no legend"));
    assert_eq!(couch.keys("Control+z Control+z Control+y").written(), "pT-- -@--");
    assert_eq!(couch.keys("Control+f b a t Enter Enter").written(), "legend: 1 = bat pT-- -@1-");
}

#[test]
fn keys_alone_select_move_fill_and_reach_every_button() {
    let mut couch = editing("oT-- ----");
    assert_eq!(couch.keys("Shift+ArrowRight Control+ArrowDown Control+ArrowRight").written(), "---- -oT-");
    assert_eq!(couch.keys("Escape ArrowUp ~ Control+3 ArrowLeft Enter").written(), "~~~- ~oT-");
    couch.keys("Tab Tab ArrowRight ArrowRight ArrowRight Enter Tab ArrowRight Enter");
    assert_eq!(couch.written(), "~~~-- ~oT--");
}

#[test]
fn a_drag_is_one_stroke_by_mouse_or_by_finger() {
    let mut couch = editing("---- ---- ---o");
    assert_eq!(couch.stroke((0, 0), (3, 0)).written(), "pppp ---- ---o");
    assert_eq!(couch.push(&["Undo", "Box"]).stroke((0, 0), (1, 1)).written(), "pp-- pp-- ---o");
    assert_eq!(couch.push(&["Select"]).stroke((3, 2), (3, 2)).stroke((3, 2), (2, 0)).written(), "ppo- pp-- ----");
    couch.push(&["Pencil"]);
    for (x, phase) in [(0, TouchPhase::Started), (2, TouchPhase::Moved), (2, TouchPhase::Ended)] {
        let touch =
            TouchInput { phase, position: couch.place_of(x, 2), window: Entity::PLACEHOLDER, force: None, id: 1 };
        couch.app.world_mut().write_message(WindowEvent::from(touch));
        couch.app.update();
    }
    let elsewhere = couch.place_of(3, 1);
    assert_eq!(couch.point_at(elsewhere).written(), "ppo- pp-- ppp-");
}

#[test]
fn a_mouse_alone_joins_a_lever_to_a_gate_proves_it_and_shares_it() {
    let mut couch = editing("ppppp p@-|> ppppp");
    couch.push(&["plate (lever)"]).stroke((2, 1), (2, 1));
    couch.push(&["Triggers", "Add a trigger", "is pressed", "Open the gate at 3, 1"]).awaits("Proven");
    assert!(couch.written().contains("when: lever is pressed: open gate"));
    assert_eq!(couch.push(&["Watch"]).menu(), Menu::Replay);
    assert!(couch.keys("Escape").awaits("Proven").push(&["Keep"]).written().contains("solution: move e"));
    assert!(couch.awaits("Proven").push(&["Share", "A zip"]).shows("It is proven winnable."));
}

#[test]
fn one_key_plays_from_the_cursor_and_comes_back_and_a_trial_leaves_no_trace() {
    let mut couch = editing("@--->");
    assert_eq!(couch.keys("ArrowRight ArrowRight F3").knows().here(), Point::new(2, 0));
    assert_eq!(couch.keys("s F5 F3").menu(), Menu::Editor);
    assert_eq!(couch.keys("F3 l l >").awaits("You got through").menu(), Menu::Editor);
    let home = &couch.app.world().resource::<Folders>().home;
    assert!(
        [home.saves(), home.history()].iter().all(|folder| fs::read_dir(folder).into_iter().flatten().count() == 0)
    );
    assert_eq!((couch.keys("Escape").menu(), couch.screen()), (Menu::None, Screen::MainMenu));
}

#[test]
fn an_edit_from_outside_shows_and_can_be_undone() {
    let mut couch = editing("@->");
    fs::write(couch.own_room(), "@o>").unwrap();
    assert_eq!(couch.awaits("changed from outside").keys("Control+z").written(), "@->");
}

#[test]
fn the_pause_menu_edits_the_room_and_the_run_goes_on_in_it() {
    let mut couch = Couch::with_files(&[CAMPAIGN, ("only/1.txt", "@--->")]);
    assert_eq!(couch.keys("n l Escape d a").menu(), Menu::Editor);
    let known = couch.keys("ArrowRight ~ F3 F3 Escape c").knows();
    assert_eq!(
        (known.here(), known.progress.turn, known.terrain(Point::new(2, 0))),
        (Point::new(1, 0), 1, Some(Terrain::ShallowWater))
    );
}

#[test]
fn editing_an_encounter_changes_only_its_own_cells_of_the_floor() {
    let campaign = r#"(floors: [(generator: warren, encounters: "e", way: ["x", "x"])])"#;
    let room = "tags: x\nmirror: vertical\npppppp\np----p\n------\np--;-p\npppppp";
    for _ in 0..4 {
        let mut couch = Couch::with_files(&[("campaign.ron", campaign), ("e/1.txt", room), ("e/2.txt", room)]);
        let dungeon = couch.keys("n").knows().dungeon.clone();
        let (rect, template, turned) = mapgen::build_room(&dungeon.pack, dungeon.seed, 0, 0).parts.remove(0);
        let placed = |x, y| rect.corner + turned.placed_cell(Point::new(x, y), template.cells.size());
        let mut save = crate::run::snapshot(couch.app.world_mut()).unwrap();
        let mut ground = save.state.current_room().terrain.clone();
        assert_eq!(ground[placed(3, 3)], Terrain::TallGrass);
        (save.state.at, save.marks.edited) = (placed(1, 1), true);
        crate::run::begin(couch.app.world_mut(), save);
        crate::game::core::saves::saving::record(couch.app.world_mut());
        couch.keys("F3 ArrowRight ~ ArrowRight ArrowRight o Escape c F3 ArrowDown ^ Escape c");
        (ground[placed(2, 1)], ground[placed(1, 2)]) = (Terrain::ShallowWater, Terrain::Spikes);
        let state = crate::run::snapshot(couch.app.world_mut()).unwrap().state;
        assert_eq!((&state.current_room().terrain, state.at), (&ground, placed(1, 1)));
        assert_eq!(Vec::from_iter(state.current_room().monsters.iter().map(|it| it.at)), [placed(4, 1)]);
    }
}

#[test]
fn a_selection_gives_back_what_it_has_passed_over() {
    let mut couch = editing("!-oT--");
    assert_eq!(couch.keys(&format!("Shift+ArrowRight {}", ["Control+ArrowRight"; 5].join(" "))).written(), "--oT!-");
    assert_eq!(couch.keys("Control+z").written(), "!-oT--");
}

#[test]
fn a_room_that_is_built_in_is_edited_in_a_whole_copy_of_its_pack() {
    let mut couch = Couch::with_files(&[]);
    assert_eq!(couch.keys("n 1 F3 a").menu(), Menu::Editor);
    assert!(couch.shows("a copy of its pack") && couch.keys("F3").knows().dungeon.pack.depth() == 12);
    assert!(couch.keys("F3 Escape").app.world().resource::<crate::run::Journal>().marks.edited);
}
