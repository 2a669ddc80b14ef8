use bevy::prelude::*;

use crate::{
    autopilot::TripGoal,
    game::{
        core::{
            controls::{Control, HandleInput, Pointer, Press},
            frame::Phase,
            menus::{action::UiAction, browsing::Browsing, menu::MenuList},
            states::Menu,
            tiles::Tiles,
        },
        ui::{Canvas, Layer, Ui, UiElement, column, lists, ornament, row, text, theme, tile, widgets},
        view::{Chart, chart_colours},
    },
    grid::Point,
    language::told,
    presentation::{Scenery, cell_name, cursor_report, room_title, stopped},
    rules::Knowledge,
};

const WAY_DOWN_WIDTH: f32 = 960.0;
const MOST_DEPTHS: usize = 12;
fn tab_names() -> Vec<&'static str> {
    vec![t!("map-floor"), t!("map-way-down")]
}

const LEGEND_WIDTH: f32 = 190.0;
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
        &tab_names()[..if known.dungeon.is_last_floor() { 1 } else { 2 }],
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
            None => t!("ui-unexplored").into(),
        };
        keys.extend([
            widgets::button(Control::Confirm, t!("ui-travel")),
            text(&name, theme::TEXT)
                .named(cursor_report(chart.here(&known), cursor.0, &name))
                .one_line()
                .fill()
                .announced(),
        ]);
        let ground = ground.child(drawn).child(ornament("cursor", 32.0).pinned(px(at.x), px(at.y), auto(), auto()));
        let (both, entries) = match canvas.is_upright() {
            true => (column(16.0), widgets::flow(12.0)),
            false => (widgets::columns(16.0), column(4.0).width(LEGEND_WIDTH)),
        };
        both.child(ground).child(legend(entries, &known, &tiles))
    } else {
        way_down(&known, &tiles, &canvas).announced()
    };
    ui.show(
        Layer::Screen,
        widgets::page(
            &told(&known.dungeon.current_floor().name),
            column(8.0).child(lists::tabs(&browsing, &canvas)).child(body),
            keys,
        ),
    );
}

fn legend(entries: UiElement, known: &Knowledge, tiles: &Tiles) -> UiElement {
    let line = |sample: UiElement, name: &str| row(8.0).child(sample).child(text(name, theme::TEXT).one_line());
    let marks = [
        (tiles.set.portrait(&known.player.kind.0, known.definitions()), t!("map-you")),
        (tiles.set.named("stairs"), t!("map-stairs")),
    ];
    let colours = chart_colours().map(|(name, colour, _)| {
        let [red, green, blue, _] = colour.to_be_bytes();
        line(row(0.0).width(16.0).height(16.0).background(Color::srgb_u8(red, green, blue)), name)
    });
    let note = text(t!("map-click-place-travel"), theme::DIM);
    entries.children(marks.map(|(index, name)| line(tile(index, 16.0), name))).children(colours).child(note)
}

/// What the stairs will offer at each depth. Each region is a shaft, with its floors strung along it.
fn way_down(known: &Knowledge, tiles: &Tiles, canvas: &Canvas) -> UiElement {
    let (dungeon, pack, space) = (&known.dungeon, &known.dungeon.pack, widgets::page_space(canvas));
    let whole_width = WAY_DOWN_WIDTH.min(space.x);
    let depths = Vec::from_iter(pack.ways_down(dungeon.floor, dungeon.seed).take(MOST_DEPTHS));
    let regions = |floors: &[usize]| {
        Vec::from_iter(floors.chunk_by(|&a, &b| pack.floors[a].region == pack.floors[b].region).map(Vec::from))
    };
    let names = |floors: &[usize]| Vec::from_iter(regions(floors).iter().map(|floors| &pack.floors[floors[0]].region));
    let is_junction = |index: usize| index == 0 || names(&depths[index]) != names(&depths[index - 1]);
    let junctions = (0..depths.len()).filter(|&index| is_junction(index)).count() as f32;
    let pitch = ((space.y - lists::TABS_HEIGHT - 32.0 - junctions * 32.0) / depths.len().max(1) as f32)
        .floor()
        .clamp(26.0, 48.0);
    let ink = |line: UiElement| line.background(theme::LEATHER);
    let line = |number: String, height: f32| {
        row(0.0).height(height).child(text(number, theme::GOLD).bold().one_line().width(28.0))
    };
    let shaft = |width: f32, height: f32| {
        let wire = ink(row(0.0).width(4.0)).pinned(px((width / 2.0).floor() - 2.0), px(0), auto(), px(0));
        row(0.0).width(width).height(height).centred().child(wire)
    };
    let node = |index: usize, most: f32| {
        let (name, holds) = (told(&pack.floors[index].name), told(&pack.floors[index].holds));
        // Up to its colon, what a floor holds is a heading.
        let gist = text(holds.split_once([':', '：']).map_or(&*name, |(heading, _)| heading), theme::TEXT).one_line();
        let wall = tile(tiles.set.wall_face(Scenery::of(pack, index)), if pitch >= 36.0 { 32.0 } else { 16.0 });
        let wall = Some(wall).filter(|wall| canvas.width_of(&gist) + canvas.width_of(wall) + 16.0 <= most);
        let width = (canvas.width_of(&gist) + wall.as_ref().map_or(6.0, |wall| canvas.width_of(wall) + 16.0)).min(most);
        let node = row(6.0).width(width).padding(2.0, 0.0).child(wall).child(gist.fill());
        node.background(theme::PARCHMENT_SHADE).outline(theme::LEATHER).explained(stopped(&name) + " " + &holds)
    };
    let you = tile(tiles.set.portrait(&known.player.kind.0, known.definitions()), 32.0).named(t!("map-you-here"));
    let mut rows =
        vec![line(dungeon.depth().to_string(), 32.0).child(row(0.0).width(whole_width - 28.0).centred().child(you))];
    for (index, floors) in depths.iter().enumerate() {
        let regions = regions(floors);
        let width = ((whole_width - 28.0) / regions.len() as f32).floor();
        if is_junction(index) {
            let inset = px((width / 2.0).floor() - 2.0);
            let beam = ink(row(0.0).height(4.0)).pinned(inset, px(0), inset, auto());
            let name = |name: &String| {
                let name = text(told(name), theme::BLUE).bold().one_line();
                let plate = row(0.0).width((canvas.width_of(&name) + 2.0).min(width)).background(theme::PARCHMENT);
                shaft(width, 32.0).child(plate.child(name.fill()))
            };
            rows.push(
                line(String::new(), 32.0).child(row(0.0).children(names(floors).into_iter().map(name)).child(beam)),
            );
        }
        let choices = |floors: &Vec<usize>| {
            let nodes = floors.iter().map(|&floor| node(floor, (width - 8.0) / floors.len() as f32 - 8.0));
            let rung = ink(row(0.0).height(4.0)).pinned(px(8), percent(45), px(8), auto());
            shaft(width, pitch).child(row(12.0).child(rung).children(nodes))
        };
        rows.push(line(pack.floors[floors[0]].depth.to_string(), pitch).children(regions.iter().map(choices)));
    }
    let fits = |left: &mut f32, line: UiElement| {
        *left -= canvas.height_of(&line, whole_width);
        (*left >= 0.0).then_some(line)
    };
    column(0.0).align(AlignItems::Center).children(rows.into_iter().scan(space.y - lists::TABS_HEIGHT, fits))
}
