//! Bevy's own layout, held against the window: no text leaves its box, and no box hides a creature.

use bevy::{prelude::*, text::TextLayoutInfo};

use super::{couch::Couch, screens::playing};
use crate::{
    content::{Id, PackAddress},
    game::{
        core::{
            menus::menu::MenuList,
            settings::Settings,
            states::{self, Menu, Screen},
        },
        ui::{self, Layer},
        view::Viewport,
    },
    run::{self, Journal, Start},
};

/// The first two are the smallest that a screen is laid out in.
const SIZES: [(u32, u32); 5] = [(520, 740), (800, 580), (800, 600), (1280, 720), (1920, 1080)];

fn area_of(entity: EntityRef) -> Rect {
    Rect::from_center_size(
        entity.get::<UiGlobalTransform>().unwrap().translation,
        entity.get::<ComputedNode>().unwrap().size,
    )
}

impl Couch {
    fn in_font(&mut self, is_smooth: bool) -> &mut Self {
        let mut settings = self.app.world_mut().resource_mut::<Settings>();
        (settings.smooth_font, settings.animation) = (is_smooth, 0);
        self.app.update();
        self
    }

    /// Each text that is shown, with the room that its letters take.
    pub fn texts(&mut self) -> Vec<(Entity, String, Rect)> {
        let world = self.app.world_mut();
        let mut texts = world.query::<(EntityRef, &TextLayoutInfo, &Children)>();
        let text = |(entity, layout, spans): (EntityRef, &TextLayoutInfo, &Children)| {
            let words = String::from_iter(spans.iter().filter_map(|span| Some(world.get::<TextSpan>(span)?.as_str())));
            let inked = layout
                .glyphs
                .iter()
                .map(|glyph| glyph.position.x + glyph.atlas_info.rect.width() / 2.0)
                .fold(0.0, f32::max);
            let size = Vec2::new(inked, layout.size.y / entity.get::<ComputedNode>().unwrap().inverse_scale_factor);
            (entity.id(), words, Rect::from_corners(area_of(entity).min, area_of(entity).min + size))
        };
        texts.iter(world).map(text).filter(|(_, words, _)| !words.trim().is_empty()).collect()
    }

    pub fn spills(&mut self) -> Vec<String> {
        let (texts, world) = (self.texts(), self.app.world_mut());
        assert!(texts.iter().all(|(.., letters)| letters.width() > 0.0) && !texts.is_empty(), "{texts:?}");
        let window = Rect::from_corners(Vec2::ZERO, world.query::<&Window>().single(world).unwrap().size());
        let spill = |(entity, words, letters): (Entity, String, Rect)| {
            let boxes =
                std::iter::successors(Some(entity), |&inner| Some(world.get::<ChildOf>(inner)?.parent())).skip(1);
            let mut boxes = boxes.map(|outer| area_of(world.entity(outer))).chain([window]);
            let left = boxes.find(|outer| outer.inflate(2.5).union(letters) != outer.inflate(2.5))?;
            Some(format!("“{words}” takes {letters:?}, and leaves {left:?}"))
        };
        texts.into_iter().filter_map(spill).collect()
    }

    /// Presses keys, and looks after each.
    #[track_caller]
    fn tour(&mut self, keys: &str) {
        for key in keys.split(' ') {
            assert_eq!(self.keys(key).spills(), [""; 0], "after {key} of {keys}");
        }
    }

    pub fn centre_of_text(&mut self, wanted: &str) -> Vec2 {
        self.texts()
            .into_iter()
            .find(|(_, words, _)| words.contains(wanted))
            .unwrap_or_else(|| panic!("no {wanted}"))
            .2
            .center()
    }

    /// Of the topmost text that is just these words, on the page that is open.
    pub fn centre_on_page(&mut self, wanted: &str) -> Vec2 {
        let (texts, world) = (self.texts(), self.app.world());
        let is_on_page = |entity: Entity| {
            let root = std::iter::successors(Some(entity), |&inner| Some(world.get::<ChildOf>(inner)?.parent())).last();
            world.get::<GlobalZIndex>(root.unwrap()).unwrap().0 == Layer::Screen as i32
        };
        let found = texts.into_iter().filter(|(entity, words, _)| words == wanted && is_on_page(*entity));
        found.map(|(.., area)| area.center()).min_by_key(|at| (at.x > 300.0, at.y as i32)).unwrap()
    }

    pub fn click(&mut self, words: &str) -> &mut Self {
        let place = self.centre_of_text(words);
        self.click_at(place)
    }

    /// Each notice, and the tooltip.
    fn boxes_over_the_board(&mut self) -> Vec<Rect> {
        let world = self.app.world_mut();
        let boxes = |(root, layer, children): (EntityRef, &GlobalZIndex, &Children)| match layer.0 {
            layer if layer == Layer::Notices as i32 => {
                children.iter().map(|notice| area_of(world.entity(notice))).collect()
            }
            layer if layer == Layer::Tooltip as i32 => vec![area_of(root)],
            _ => Vec::new(),
        };
        world.try_query::<(EntityRef, &GlobalZIndex, &Children)>().unwrap().iter(world).flat_map(boxes).collect()
    }
}

#[test]
fn a_text_that_leaves_its_box_is_noticed() {
    let mut couch = playing("", "@>");
    let place = couch.resize(800, 600).texts().into_iter().find(|(_, words, _)| words.starts_with("Health")).unwrap().0;
    let font = couch.app.world().get::<TextFont>(place).unwrap().clone();
    couch.app.world_mut().spawn((TextSpan::new(" and far more than the panel has room for"), font, ChildOf(place)));
    assert_eq!(couch.resize(800, 600).spills().len(), 1);
}

#[test]
fn every_screen_fits_at_five_sizes_in_both_fonts() {
    let room = "words: beam, around, wet, shock, flying; lines: 6; kit: bow, dart, mace, frost_wand; health: 1; legend: 1 = troll; sign: Look out.";
    for ((width, height), is_smooth) in SIZES.into_iter().flat_map(|size| [(size, false), (size, true)]) {
        let mut couch = playing(room, "##### #@1># #S### #####");
        couch.resize(width, height).in_font(is_smooth);
        couch.tour("? Tab Tab Tab Escape m Escape v Escape @ Escape i Escape p Escape z Escape 1 Escape Tab Escape");
        couch.tour("Escape o Tab / a Escape Escape x Escape Escape . a i Escape w End i / Escape Escape m h Escape b Escape a Escape");
    }
}

#[test]
fn the_campaigns_own_screens_fit_the_smallest_window() {
    let mut couch = Couch::with_files(&[]);
    for (is_smooth, (width, height)) in
        [false, true].into_iter().flat_map(|is_smooth| [(is_smooth, SIZES[0]), (is_smooth, SIZES[1])])
    {
        couch
            .resize(width, height)
            .in_font(is_smooth)
            .tour("n l l l l l Escape b PageDown PageDown Escape t Escape l Escape");
    }
    couch.tour("n Enter m Tab");
    assert_eq!(couch.resize(520, 740).spills(), [""; 0]);
}

/// A pack with a room for each id. It lies beside the player, who has one too if it is an item.
fn museum(ids: &[Id], is_of_items: bool) -> Couch {
    let room = |id: &Id| match is_of_items {
        true => format!("words: none\nkit: {id}\nlegend: 1 = {id} on pedestal\n.....\n.@1..\n.....\n"),
        false => format!("words: none\nink: 3\nlegend: 1 = {id}\n.....\n.@1..\n.....\n"),
    };
    let rooms = Vec::from_iter(ids.iter().enumerate().map(|(index, id)| (format!("only/{index:03}.txt"), room(id))));
    let campaign = ("campaign.ron", r#"(rules: (words: true), floors: [(rooms: "only")])"#);
    let mut couch =
        Couch::with_files(&Vec::from_iter(rooms.iter().map(|(name, text)| (&**name, &**text)).chain([campaign])));
    couch.keys("n").resize(800, 600);
    couch
}

fn tour_the_museum(is_of_items: bool, keys: &str) {
    let shipped = playing("", "@>").knows().dungeon.pack.clone();
    let definitions = &shipped.definitions;
    let ids: Vec<Id> = if is_of_items {
        definitions.items.keys().cloned().collect()
    } else {
        definitions.monsters.keys().cloned().collect()
    };
    assert!(ids.len() > 80);
    let mut couch = museum(&ids, is_of_items);
    let pack = couch.knows().dungeon.pack.clone();
    for (is_smooth, room) in
        [false, true].into_iter().flat_map(|is_smooth| (0..ids.len()).map(move |room| (is_smooth, room)))
    {
        let start = Start { seed: Some(0), room: Some(room.to_string()), ..default() };
        run::begin(couch.app.world_mut(), start.run(pack.clone(), &PackAddress::Campaign).unwrap());
        states::go(couch.app.world_mut(), Screen::InGame);
        // Each room is seen at both of the smallest sizes, once in each font.
        let (width, height) = SIZES[(room + usize::from(is_smooth)) % 2];
        couch.resize(width, height).in_font(is_smooth).tour(keys);
    }
    couch.app.world_mut().resource_mut::<Journal>().met.extend(ids.iter().cloned());
    states::open(couch.app.world_mut(), Menu::Codex);
    for is_smooth in [false, true] {
        couch.in_font(is_smooth).app.world_mut().resource_mut::<MenuList>().selected = 0;
        couch.tour(&vec!["j"; ids.len()].join(" "));
    }
}

#[test]
fn no_text_about_any_monster_leaves_its_box() {
    tour_the_museum(false, "Tab Escape z");
}

#[test]
fn no_text_about_any_item_leaves_its_box() {
    tour_the_museum(true, "l i 1 a");
}

#[test]
fn no_notice_or_tooltip_hides_a_creature() {
    let rows =
        ["1...1...1......", &["..............."; 5].join(" "), "......S@.......", &["..............."; 6].join(" ")]
            .join(" ");
    let mut couch =
        playing("sign: Mind the sleepers, for they do not care to be woken.; legend: 1 = author asleep", &rows);
    for key in ["g", "Tab", "Tab"] {
        couch.resize(800, 600).keys(key);
        let (boxes, viewport) = (couch.boxes_over_the_board(), *couch.app.world().resource::<Viewport>());
        let cells =
            Vec::from_iter(couch.knows().monsters.iter().map(|monster| monster.at.0).chain([couch.knows().here()]));
        assert!(!boxes.is_empty() && cells.len() > 2);
        for body in
            cells.into_iter().map(|cell| Rect::from_center_size(viewport.centre_of(cell), Vec2::splat(viewport.cell)))
        {
            assert!(boxes.iter().all(|area| area.intersect(body).is_empty()), "after {key}: {body:?} under {boxes:?}");
        }
    }
}

#[test]
fn the_panel_lists_a_crowd_one_by_one_and_a_horde_by_kind() {
    let count =
        |couch: &mut Couch, words: &str| couch.texts().iter().filter(|(_, text, _)| text.contains(words)).count();
    let mut couch = playing("", "oooooo oooooo ..@... ...... TTTTTT");
    assert_eq!((count(couch.resize(800, 600), "10/10"), count(&mut couch, "Troll"), couch.spills().len()), (12, 6, 0));
    let mut couch = playing("", "ooooooooo ooooooooo ....@.... TTTTTTTTT TTTTTTTTT");
    assert!(count(couch.resize(800, 600), "×18") == 2 && count(&mut couch, "hits ") == 2);
}

#[test]
fn no_lasting_box_hides_the_hero_or_an_enemy_and_a_fight_is_large() {
    let rows = [vec![".".repeat(40); 12], vec![format!("{0}o......@{0}", ".".repeat(16))], vec![".".repeat(40); 5]];
    let rows =
        [rows.concat(), vec![format!("{}T{}", ".".repeat(26), ".".repeat(13))], vec![".".repeat(40); 12]].concat();
    for (width, height) in SIZES.into_iter().chain([(2560, 1440)]) {
        let mut couch = playing("words: beam, wet, shock; lines: 4", &rows.join(" "));
        couch.in_font(false).resize(width, height);
        for key in [".", "h", "j", "."] {
            let viewport = *couch.keys(key).app.world().resource::<Viewport>();
            let enemies = Vec::from_iter(couch.knows().visible_enemies().iter().map(|enemy| enemy.at.0));
            assert!(enemies.len() == 2 && (width != 1280 || viewport.cell >= 48.0), "{width}: {}", viewport.cell);
            for cell in enemies.into_iter().chain([couch.knows().here()]) {
                let body = Rect::from_center_size(viewport.centre_of(cell), Vec2::splat(viewport.cell - 2.0));
                assert_eq!(viewport.stage.union(body), viewport.stage, "{width} after {key}");
                let world = couch.app.world_mut();
                assert!(world.run_system_cached_with(ui::button_at, body.center()).unwrap().is_none());
            }
        }
    }
}

#[test]
fn the_camera_centres_what_is_known_of_a_large_room() {
    let mut couch = playing("", &format!("#####{0} #@..#{0} #####{0}", "#".repeat(60)));
    let viewport = *couch.resize(1280, 720).app.world().resource::<Viewport>();
    assert!(viewport.centre_of((2, 1).into()).distance(viewport.stage.center()) < viewport.cell);
}

#[test]
fn all_that_is_said_of_the_last_boss_fits_the_window() {
    let mut couch = playing("legend: 1 = author", "@---- ----- ---1-");
    let last_words = couch.knows().definitions().monsters["author"].description.to_string();
    assert!(couch.resize(1280, 720).keys("Tab").shows(&last_words) && couch.spills().is_empty());
}

#[test]
fn the_editor_and_its_forms_fit_at_five_sizes_in_both_fonts() {
    let room = "name:Hall legend:1=orc\twith\tquick,2=plate\tnamed\tlever when:lever\tis\tpressed:say\tHello 1S2 @|>";
    for ((width, height), is_smooth) in SIZES.into_iter().flat_map(|size| [(size, false), (size, true)]) {
        let mut couch = super::editor::editing(room);
        couch.resize(width, height).in_font(is_smooth).tour("q Control+f e Escape F2 Escape");
        for tab in 1..5 {
            couch.keys(&format!("Tab Tab {}Enter", "ArrowRight ".repeat(tab))).tour("Tab Enter Escape");
        }
    }
}
