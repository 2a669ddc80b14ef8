//! The editor's panel: the palette, the cell at the cursor, triggers, the room's headers, and the level.

use bevy::prelude::*;

use super::{
    Desk,
    buttons::{Buttons, HEIGHT},
};
use crate::{
    content::{
        Role, Terrain, Thing,
        room::{HEADERS, TRIGGERS},
    },
    editor::{Brush, LevelCell, Shelf, Workbench, swatch},
    game::{
        core::{
            authoring::studio::Studio,
            menus::editing::{EditorAction, EditorTab, FormField},
            tiles::Tiles,
        },
        ui::{Canvas, UiElement, column, row, spans, text, theme, widgets},
    },
    grid::{Edge, Point},
    language::capitalised,
    presentation::{meaning_name, meaning_text, shortened},
};

const GAP: f32 = 4.0;
const TABS: [(EditorTab, &str); 5] = [
    (EditorTab::Paint, "Paint"),
    (EditorTab::Cell, "Cell"),
    (EditorTab::Triggers, "Triggers"),
    (EditorTab::Room, "Room"),
    (EditorTab::Level, "Level"),
];
const SHELVES: [(Shelf, &str); 4] =
    [(Shelf::Ground, "Ground"), (Shelf::Creatures, "Creatures"), (Shelf::Items, "Items"), (Shelf::Own, "Legend")];
const EDGES: [(Edge, &str); 4] = [(Edge::Left, " ← "), (Edge::Top, " ↑ "), (Edge::Bottom, " ↓ "), (Edge::Right, " → ")];
const GROUPS: [(&str, &[&str]); 4] = [
    ("The room", &["name", "allow"]),
    ("What the player gets on entering", &["kit", "health", "lend", "words", "ink", "lines"]),
    ("What chance may do", &["mirror", "rotate", "pick", "swap"]),
    ("As part of a generated floor", &["tags", "depth", "weight", "needs"]),
];
/// These have tabs of their own.
const ELSEWHERE: [&str; 5] = ["legend", "sign", "when", "whenever", "answer"];

/// What every tab is described with.
struct TabBody<'a> {
    bench: &'a Workbench,
    desk: &'a Desk,
    cursor: LevelCell,
    canvas: &'a Canvas,
    tiles: &'a Tiles,
    space: Vec2,
    buttons: &'a mut Buttons,
}

pub(super) fn panel(
    studio: &Studio,
    desk: &Desk,
    (canvas, tiles, hovered): (&Canvas, &Tiles, Option<&EditorAction>),
    space: Vec2,
    buttons: &mut Buttons,
) -> UiElement {
    buttons.begin_group();
    let tabs =
        row(3.0).children(TABS.map(|(tab, name)| buttons.switch(name, desk.tab == tab, EditorAction::Show(tab))));
    buttons.begin_group();
    let (bench, space) = (&studio.bench, space - Vec2::Y * (HEIGHT + 2.0 * GAP + theme::PIXEL));
    let mut leaf = TabBody { bench, desk, cursor: bench.spot(studio.cursor), canvas, tiles, space, buttons };
    let body = match desk.tab {
        EditorTab::Paint => leaf.palette(desk.brush(studio).ok(), hovered),
        EditorTab::Cell => leaf.cell(),
        EditorTab::Triggers => leaf.triggers(),
        EditorTab::Room => leaf.room(),
        EditorTab::Level => leaf.level(),
    };
    column(GAP).width(space.x).child(tabs).child(widgets::rule()).child(body)
}

impl TabBody<'_> {
    /// The height that is left under something.
    fn under(&self, top: &UiElement) -> f32 {
        self.space.y - self.canvas.height_of(top, self.space.x) - GAP
    }

    fn about(&self, brush: &Brush, height: f32) -> UiElement {
        let known = &self.bench.known;
        let name = capitalised(&meaning_name(&brush.meaning, known)) + ". ";
        let words = spans([(name, theme::GOLD), (meaning_text(&brush.meaning, known), theme::TEXT)]);
        widgets::prose([words], self.space.with_y(height), self.canvas).height(height)
    }

    fn palette(&mut self, brush: Option<Brush>, hovered: Option<&EditorAction>) -> UiElement {
        const ROW: f32 = 42.0;
        let (bench, shelf) = (self.bench, self.desk.shelf.unwrap_or(Shelf::Ground));
        let shelves = SHELVES
            .map(|(own, name)| self.buttons.switch(name, own == shelf, EditorAction::Shelf(own)).padding(4.0, 0.0));
        let find = self
            .buttons
            .plain("Find", EditorAction::Ask(FormField::Brush))
            .padding(4.0, 0.0)
            .explained("Finds anything by its name, or by what it does. (Ctrl+F)");
        let top = widgets::flow(3.0).children(shelves).child(find);
        let told = if self.canvas.is_upright() { 2.0 } else { 6.0 } * theme::LINE_HEIGHT;
        let (all, across) = (bench.palette(shelf, ""), (self.space.x / 160.0).floor().max(1.0));
        let rows = ((self.under(&top) - told - HEIGHT - GAP) / (ROW + GAP)).floor().max(1.0);
        let (shown, turning) = self.buttons.leaves(all.len(), (rows * across) as usize, self.desk.leaf);
        let size = Vec2::new(((self.space.x + GAP) / across - GAP).floor(), ROW);
        let entry = |own: &Brush| {
            let glyph = bench.glyph_in(&bench.room, own).map(|glyph| {
                text(glyph.to_string(), theme::GOLD).one_line().background(theme::INK).pinned(
                    px(2),
                    auto(),
                    auto(),
                    px(2),
                )
            });
            let lever = if own.text == Terrain::Plate.id() { " (lever)" } else { "" };
            let name = text(meaning_name(&own.meaning, &bench.known) + lever, theme::TEXT).lines(2);
            let is_on = brush.as_ref().is_some_and(|brush| brush.meaning == own.meaning);
            self.buttons
                .entry(
                    &swatch(&own.meaning, &bench.known, &self.tiles.set),
                    name,
                    size,
                    is_on,
                    EditorAction::Take(own.clone()),
                )
                .child(glyph)
        };
        let none = all
            .is_empty()
            .then(|| text("What you paint from the other shelves is listed here, if it needs a glyph.", theme::DIM));
        let entries = widgets::flow(GAP)
            .children(Vec::from_iter(all[shown].iter().map(entry)))
            .child(none.map(|it| it.width(self.space.x)));
        let list = column(0.0)
            .child(column(0.0).height(rows * (ROW + GAP)).child(entries))
            .child(column(0.0).height(HEIGHT).child(turning));
        let pointed = if let Some(EditorAction::Take(pointed)) = hovered { Some(pointed) } else { brush.as_ref() };
        column(GAP).child(top).child(list).child(pointed.map(|brush| self.about(brush, told)))
    }

    fn cell(&mut self) -> UiElement {
        let (bench, at) = (self.bench, self.cursor.clone());
        let lead = text("Click a cell to choose it.", theme::DIM);
        let Some(brush) = bench.brush_at(&at) else { return lead };
        let clause = |keyword| EditorAction::Ask(FormField::Clause(at.clone(), keyword));
        let thing = brush.meaning.only();
        let (bare, ground) = (thing.map(Thing::bare), thing.map(Thing::ground));
        let (is_monster, is_item) = (matches!(bare, Some(Thing::Monster(_))), matches!(bare, Some(Thing::Item(_))));
        let all = [
            (thing.is_some_and(|it| *it != Thing::Start), "Name it", EditorAction::Ask(FormField::Name(at.clone()))),
            (bench.sign_at(at.cell).is_some(), "Write on it", EditorAction::Ask(FormField::Sign(at.cell))),
            (is_monster, "Asleep or awake", clause("asleep")),
            (is_monster, "Carrying", clause("carrying")),
            (is_item, "How many", clause("x")),
            (is_item, "Price", clause("for")),
            (is_monster || is_item, "Ground under it", clause("on")),
            (ground == Some(Terrain::Portal), "Where it leads", clause("to")),
            (thing != Some(&Thing::Start), "Or by chance", EditorAction::Ask(FormField::Chance(at.clone()))),
        ];
        let all =
            all.into_iter().filter(|(applies, ..)| *applies).map(|(_, name, action)| self.buttons.plain(name, action));
        let entry = text(format!("{} = {}", brush.glyph.unwrap_or(' '), brush.text), theme::BLUE).lines(2);
        let words = bench.sign_at(at.cell).map(|words| text(format!("“{words}”"), theme::GOLD).lines(3));
        let top =
            column(GAP).child(lead).child(entry).child(words).child(widgets::flow(GAP).children(Vec::from_iter(all)));
        let about = self.about(&brush, self.under(&top).max(0.0));
        top.child(about)
    }

    /// Headers by key and place, each a button to change it beside one to remove it.
    fn headers(&mut self, top: UiElement, all: &[(&'static str, usize, String)], lines: usize) -> UiElement {
        let size = Vec2::new(self.space.x - 34.0, HEIGHT.max(lines as f32 * theme::LINE_HEIGHT + 4.0));
        let a_leaf = ((self.under(&top) - HEIGHT) / (size.y + GAP)) as usize;
        let (shown, turning) = self.buttons.leaves(all.len(), a_leaf, self.desk.leaf);
        let line = |(key, place, value): &(&'static str, usize, String)| {
            let words = spans([(format!("{key}: "), theme::GOLD), (value.clone(), theme::TEXT)]).lines(lines);
            let size = size - Vec2::X * if *key == "answer" { 34.0 } else { 0.0 };
            let more = (*key == "answer").then(|| {
                self.buttons
                    .plain("+", EditorAction::AddAnswer(*place))
                    .named("Add an answer")
                    .explained("Adds an answer below.")
            });
            let change =
                self.buttons.entry(&[], words, size, false, EditorAction::Ask(FormField::Header(key, Some(*place))));
            let remove = self
                .buttons
                .plain("✗", EditorAction::RemoveHeader(key, *place))
                .named("Remove")
                .explained("Removes it.");
            row(GAP).child(change).child(more).child(remove)
        };
        top.children(Vec::from_iter(all[shown].iter().map(line))).child(turning)
    }

    fn triggers(&mut self) -> UiElement {
        let lead = "A trigger makes one thing set off another, as a lever opens a gate. Paint a plate and a gate first, in any rooms of the level.";
        let add = self.buttons.plain("+ Add a trigger", EditorAction::Ask(FormField::Event(Vec::new())));
        let top = column(GAP).child(text(lead, theme::DIM)).child(row(0.0).child(add));
        let mut all = Vec::<(&str, usize, String)>::new();
        for (key, value) in self.bench.own().lines(&TRIGGERS) {
            let place = all.iter().filter(|(other, ..)| *other == key).count();
            all.extend(TRIGGERS.into_iter().find(|own| *own == key).map(|key| (key, place, value.to_owned())));
        }
        self.headers(top, &all, 3)
    }

    fn room(&mut self) -> UiElement {
        let (size, document) = (self.bench.size(), self.bench.own());
        let mut resize = |name: &str, length: i32, by: Point| {
            let less =
                self.buttons.plain(" − ", EditorAction::Resize(Point::default() - by)).named(format!("Less {name}"));
            let more = self.buttons.plain(" + ", EditorAction::Resize(by)).named(format!("More {name}"));
            row(3.0).child(text(format!("{name} {length}"), theme::TEXT).one_line()).child(less).child(more)
        };
        let sizes = widgets::flow(10.0).child(resize("Width", size.x, Point::new(1, 0))).child(resize(
            "Height",
            size.y,
            Point::new(0, 1),
        ));
        let keys = HEADERS.iter().filter(|(key, ..)| !ELSEWHERE.contains(key));
        let mut group = |(topic, keys): (&str, &[&str])| {
            let own = HEADERS.iter().filter(|(key, ..)| keys.contains(key)).map(|(key, _, about)| {
                let place = document.values(key).next().filter(|_| *key != "pick").map(|_| 0);
                self.buttons
                    .plain(&capitalised(key), EditorAction::Ask(FormField::Header(key, place)))
                    .explained(*about)
            });
            let topic = (!self.canvas.is_upright()).then(|| text(topic, theme::DIM).one_line().width(self.space.x));
            Vec::from_iter(topic.into_iter().chain(own))
        };
        let groups = Vec::from_iter(GROUPS.into_iter().map(&mut group));
        let groups = match self.canvas.is_upright() {
            true => vec![widgets::flow(3.0).children(groups.concat())],
            false => groups
                .into_iter()
                .map(|mut all| column(0.0).child(all.remove(0)).child(widgets::flow(3.0).children(all)))
                .collect(),
        };
        let top = column(GAP).child(sizes).children(groups);
        let set = keys.flat_map(|&(key, ..)| {
            let values = document.values(key).enumerate().take(if key == "solution" { 1 } else { usize::MAX });
            values.map(move |(place, value)| (key, place, value.to_owned()))
        });
        self.headers(top, &Vec::from_iter(set), 1)
    }

    fn level(&mut self) -> UiElement {
        let (bench, mut top) = (self.bench, column(GAP));
        let rooms = bench.rooms();
        if bench.known.has_parts {
            top = top.child(text("A generator joins these rooms as it needs.", theme::DIM));
        } else {
            let mut arrows = |lead: &str, all: Vec<(Edge, &str)>, action: fn(Edge) -> EditorAction| {
                let all = all.into_iter().map(|(edge, arrow)| {
                    self.buttons.plain(arrow, action(edge)).named(format!("{lead}: {}", edge.name()))
                });
                row(3.0).child(text(lead, theme::TEXT).one_line().width(150.0)).children(Vec::from_iter(all))
            };
            top = top.child(arrows("Add a room", EDGES.into(), EditorAction::AddRoom));
            top = top.child((rooms.len() > 1).then(|| arrows("Move this room", EDGES.into(), EditorAction::MoveRoom)));
            top = top.child(text(
                "Rooms join where both edges are open. The player starts in the first, and wins at the stairs.",
                theme::DIM,
            ));
        }
        if bench.site.folder == Role::ONLY_FOLDER && !bench.site.is_lone {
            top = top
                .child(row(0.0).child(self.buttons.plain("Name the level", EditorAction::Ask(FormField::LevelName))));
        }
        let folder = bench.site.dir.display().to_string();
        let tail = String::from_iter(folder.chars().skip(folder.chars().count().saturating_sub(60)));
        top = top.child(text(format!("Saved as you paint, in {tail}"), theme::DIM).lines(3).explained(folder));
        let a_leaf = ((self.under(&top) - HEIGHT) / (HEIGHT + GAP)) as usize;
        let (shown, turning) = self.buttons.leaves(rooms.len(), a_leaf, self.desk.leaf);
        let entry = |(room, _): &(crate::editor::RoomId, String)| {
            let name = Some(bench.room_name(room)).filter(|name| *name != room.file).unwrap_or_default();
            let words = spans([(shortened(&room.file, 24) + "  ", theme::TEXT), (name, theme::DIM)]).one_line();
            let action = EditorAction::GoTo(LevelCell { room: room.clone(), cell: Point::default() });
            self.buttons.entry(&[], words, self.space.with_y(HEIGHT), *room == bench.room, action)
        };
        top.children(Vec::from_iter(rooms[shown].iter().map(entry))).child(turning)
    }
}
