use bevy::prelude::*;

use crate::{
    autopilot::TripGoal,
    content::Floor,
    game::{
        core::{
            controls::{Control, HandleInput, Pointer, Press},
            frame::Phase,
            menus::{action::UiAction, browsing::Browsing, menu::MenuList},
            states::Menu,
            tiles::Tiles,
        },
        ui::{Canvas, Layer, Ui, UiElement, column, lists, ornament, row, text, theme, tile, widgets},
        view::{CHART_COLOURS, Chart},
    },
    grid::Point,
    presentation::{cell_name, room_title},
    rules::Knowledge,
};

const WAY_DOWN_WIDTH: f32 = 736.0;
const MOST_DEPTHS: usize = 12;
const TABS: &[&str] = &["This floor", "The way down"];
const LEGEND_WIDTH: f32 = 150.0;
/// In an upright window, where it lies under the map.
const LEGEND_HEIGHT: f32 = 96.0;
/// Where a page's body begins under its tabs.
const CHART_CORNER: Vec2 = Vec2::new(widgets::PAGE_CORNER.x, widgets::PAGE_CORNER.y + lists::TABS_HEIGHT);
const LARGEST_CELL: f32 = 16.0;

/// A cell of the chart.
#[derive(Resource, Default)]
struct ChartCursor(Point);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ChartCursor>()
        .add_systems(OnEnter(Menu::Map), open)
        .add_systems(HandleInput, answer.run_if(in_state(Menu::Map)))
        .add_systems(Update, (follow_mouse, describe).chain().in_set(Phase::Describe).run_if(in_state(Menu::Map)));
}

fn open(known: Res<Knowledge>, chart: Res<Chart>, mut cursor: ResMut<ChartCursor>, mut commands: Commands) {
    cursor.0 = chart.here(&known);
    commands.insert_resource(Browsing::new(
        &TABS[..if known.dungeon.is_last_floor() { 1 } else { 2 }],
        &[],
        Vec::new(),
    ));
}

/// The chart's dark ground, the chart's own corner in it, and the side of a cell.
fn placing(chart: &Chart, canvas: &Canvas) -> (Vec2, Vec2, f32) {
    let legend = if canvas.is_upright() { Vec2::Y * (LEGEND_HEIGHT + 16.0) } else { Vec2::X * (LEGEND_WIDTH + 16.0) };
    let space = widgets::page_space(canvas) - legend - Vec2::Y * lists::TABS_HEIGHT;
    let cell = canvas.whole_scale(chart.size(), space - LARGEST_CELL).min(LARGEST_CELL);
    (space, ((space - chart.size() * cell) / 2.0).round(), cell)
}

fn cell_at(at: Vec2, chart: &Chart, canvas: &Canvas) -> Option<Point> {
    let (_, corner, side) = placing(chart, canvas);
    let cell = ((at - CHART_CORNER - corner) / side).floor();
    (cell.cmpge(Vec2::ZERO) & cell.cmplt(chart.size())).all().then(|| Point::new(cell.x as i32, cell.y as i32))
}

fn follow_mouse(pointer: Res<Pointer>, chart: Res<Chart>, canvas: Res<Canvas>, mut cursor: ResMut<ChartCursor>) {
    cursor.0 =
        pointer.0.filter(|_| pointer.is_changed()).and_then(|at| cell_at(at, &chart, &canvas)).unwrap_or(cursor.0);
}

fn answer(
    (known, press): (Res<Knowledge>, Press),
    (chart, canvas): (Res<Chart>, Res<Canvas>),
    (mut browsing, mut menu): (ResMut<Browsing>, ResMut<MenuList>),
    mut cursor: ResMut<ChartCursor>,
    mut commands: Commands,
) {
    let clicked = press.click.and_then(|at| cell_at(at, &chart, &canvas));
    let chosen =
        clicked.or((press.actions.just_pressed(&Control::Confirm)).then_some(cursor.0)).filter(|_| browsing.tab == 0);
    match (press.control().and_then(Control::direction), chosen) {
        (Some(direction), _) => {
            let (step, last) = (direction.offset(), chart.size().as_ivec2().max(IVec2::ONE) - 1);
            let stride = if press.modifiers.shift { 5 } else { 1 };
            cursor.0 = Point::new(
                (cursor.0.x + step.x * stride).clamp(0, last.x),
                (cursor.0.y + step.y * stride).clamp(0, last.y),
            );
        }
        _ if press.is_repeat || press.scrolled() != 0 || browsing.respond(&press, &mut menu) => {}
        (_, Some(at)) => {
            let place = chart.place_of(at, &known);
            place.into_iter().for_each(|(room, cell, _)| commands.queue(UiAction::Travel(TripGoal::Place(room, cell))));
        }
        _ if press.click.is_some() => {}
        _ => commands.queue(UiAction::Resume),
    }
}

fn describe(
    known: Res<Knowledge>,
    (chart, cursor): (Res<Chart>, Res<ChartCursor>),
    (browsing, tiles): (Res<Browsing>, Res<Tiles>),
    canvas: Res<Canvas>,
    mut ui: ResMut<Ui>,
) {
    let mut keys = lists::keys(&browsing);
    let body = if browsing.tab == 0 {
        let (space, corner, cell) = placing(&chart, &canvas);
        let at = corner + (Vec2::new(cursor.0.x as f32, cursor.0.y as f32) + 0.5) * cell - 16.0;
        let ground = row(0.0).width(space.x).height(space.y).background(theme::INK);
        let drawn = chart.drawn(cell, LARGEST_CELL).pinned(px(corner.x), px(corner.y), auto(), auto());
        let name = match chart.place_of(cursor.0, &known) {
            Some((room, cell, _)) if room == known.dungeon.room => cell_name(&known, cell).unwrap_or_default(),
            Some((room, ..)) => room_title(known.dungeon.current_floor(), room),
            None => "Unexplored".into(),
        };
        keys.extend([
            widgets::button(Control::Confirm, "travel"),
            text(name, theme::TEXT).one_line().fill().announced(),
        ]);
        let ground = ground.child(drawn).child(ornament("cursor", 32.0).pinned(px(at.x), px(at.y), auto(), auto()));
        let (both, entries) = match canvas.is_upright() {
            true => (column(16.0), widgets::flow(12.0)),
            false => (widgets::columns(16.0), column(4.0).width(LEGEND_WIDTH)),
        };
        both.child(ground).child(legend(entries, &known, &tiles))
    } else {
        way_down(&known, &canvas)
    };
    ui.show(
        Layer::Screen,
        widgets::page(&known.dungeon.current_floor().name, column(8.0).child(lists::tabs(&browsing)).child(body), keys),
    );
}

fn legend(entries: UiElement, known: &Knowledge, tiles: &Tiles) -> UiElement {
    let line = |sample: UiElement, name: &str| row(8.0).child(sample).child(text(name, theme::TEXT).one_line());
    let marks =
        [(tiles.set.portrait(&known.player.kind.0, known.definitions()), "you"), (tiles.set.named("stairs"), "stairs")];
    let colours = CHART_COLOURS.map(|(name, colour, _)| {
        let [red, green, blue, _] = colour.to_be_bytes();
        line(row(0.0).width(16.0).height(16.0).background(Color::srgb_u8(red, green, blue)), name)
    });
    let note = text("Click a place to travel there.", theme::DIM);
    entries.children(marks.map(|(index, name)| line(tile(index, 16.0), name))).children(colours).child(note)
}

/// What the stairs will offer at each depth, with a column for each region that can be reached there.
fn way_down(known: &Knowledge, canvas: &Canvas) -> UiElement {
    let (dungeon, pack) = (&known.dungeon, &known.dungeon.pack);
    let whole_width = WAY_DOWN_WIDTH.min(widgets::page_space(canvas).x);
    let (mut rows, mut above) = (Vec::new(), Vec::new());
    let line = |number: String| row(4.0).child(text(number, theme::GOLD).one_line().width(24.0));
    for floors in pack.ways_down(dungeon.floor, dungeon.seed).take(MOST_DEPTHS) {
        let floors = Vec::from_iter(floors.into_iter().map(|floor| &pack.floors[floor]));
        let regions = Vec::from_iter(floors.chunk_by(|a, b| a.region == b.region));
        let width = (whole_width - 28.0) / regions.len() as f32 - 4.0;
        let cell = |words: &str, colour| text(words, colour).one_line().width(width);
        let names = Vec::from_iter(regions.iter().map(|floors| &floors[0].region));
        if names != above && names.iter().any(|name| !name.is_empty()) {
            rows.push(line(String::new()).children(names.iter().map(|name| cell(name, theme::BLUE))));
        }
        above = names;
        // Up to its colon, what a floor holds is a heading.
        let gist = |floor: &&Floor| floor.holds.split_once(':').map_or(&*floor.name, |(heading, _)| heading).to_owned();
        let choice = |floors: &&[&Floor]| match regions.len() {
            1 => column(0.0).children(floors.iter().map(|floor| {
                cell(format!("{}. {}", floor.name, floor.holds).trim_end_matches(['.', ' ']), theme::TEXT)
            })),
            _ => cell(&Vec::from_iter(floors.iter().map(gist)).join(", or "), theme::TEXT),
        };
        rows.push(line(floors[0].depth.to_string()).children(regions.iter().map(choice)));
    }
    let fits = |left: &mut f32, line: UiElement| {
        *left -= canvas.height_of(&line, whole_width) + 4.0;
        (*left >= 0.0).then_some(line)
    };
    let key = text("What the stairs will offer on each floor. Each column is a region.", theme::DIM).lines(2);
    column(4.0).children([key].into_iter().chain(rows).scan(widgets::page_space(canvas).y - lists::TABS_HEIGHT, fits))
}
