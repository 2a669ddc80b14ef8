use bevy::{
    camera::{ScalingMode, visibility::RenderLayers},
    ecs::system::SystemParam,
    prelude::*,
};

use super::{
    figures::to_vec2,
    framing::{Clearing, Framing, Subject},
    motion::Motion,
};
use crate::{
    content::{Terrain, Trait},
    game::{
        core::{
            aiming::cursor::Cursor,
            authoring::reveal::Displayed,
            controls::{Device, Pointer},
            frame::Phase,
            pacing::Settling,
            settings::Settings,
            states::{BoardShown, InRun, Menu, OnTop, Screen},
            tiles::Tiles,
        },
        ui::{Canvas, Hovered, OnClick, theme},
    },
    grid::Point,
    platform::Instant,
    presentation::Scenery,
    rules::{Knowledge, Monster},
};

/// In milliseconds, at the usual speed of animation. The frame that answers a key already shows some of it.
const GLIDE: f32 = 240.0;
const HEAD_START: f32 = 20.0;
/// The camera draws closer to a fight no sooner than this many turns after its scale has changed.
const PATIENCE: u64 = 4;
/// How many cells round a fight are worth seeing.
const SURROUNDINGS: f32 = 2.0;
/// In screen pixels. At odd scales the middle of a pixel lies just where the tilemap's shader steps
/// back from a tile's edge, and rounding would then choose between two pixels of the art.
const NUDGE: f32 = 0.125;

/// Where the map lies in the window, in the canvas's units from its top left corner.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(in crate::game) struct Viewport {
    /// The part of the window that no lasting box covers.
    pub stage: Rect,
    /// The window's size.
    size: Vec2,
    /// The top left corner of the room, once the camera has come to rest.
    origin: Vec2,
    pub cell: f32,
    /// What this frame shows.
    shown: Framing,
    /// Screen pixels to a unit.
    density: f32,
    /// The floor and the room.
    place: (usize, usize),
}

/// The cell under the mouse, or of the row in the panel that is.
#[derive(SystemParam)]
pub(in crate::game) struct Pointed<'w> {
    pointer: Res<'w, Pointer>,
    hovered: Res<'w, Hovered>,
    viewport: Res<'w, Viewport>,
}

impl Pointed<'_> {
    pub fn row(&self) -> Option<Point> {
        if let Some(OnClick::Cell(cell)) = self.hovered.0 { Some(cell) } else { None }
    }

    pub fn cell(&self) -> Option<Point> {
        self.row().or_else(|| self.on_board())
    }

    pub fn on_board(&self) -> Option<Point> {
        self.viewport.cell_at(self.pointer.0.filter(|_| self.hovered.0.is_none())?)
    }

    /// The same, in a frame in which the mouse has moved.
    pub fn new_cell(&self) -> Option<Point> {
        self.cell().filter(|_| self.pointer.is_changed())
    }
}

impl Viewport {
    /// `None` outside the window.
    pub fn cell_at(&self, position: Vec2) -> Option<Point> {
        let cell = ((position - self.origin) / self.cell).floor();
        Rect::from_corners(Vec2::ZERO, self.size).contains(position).then(|| Point::new(cell.x as i32, cell.y as i32))
    }

    pub fn centre_of(&self, cell: Point) -> Vec2 {
        self.origin + (to_vec2(cell) + 0.5) * self.cell
    }

    /// How many creatures a box over the board would hide, with their tags. A door whose label is shown counts as one.
    pub fn creatures_under(&self, area: Rect, known: &Knowledge) -> usize {
        let monsters = known.monsters.iter().map(|monster| (monster.at.0, monster.has(Trait::Boss)));
        let body = |(cell, is_large): (Point, bool)| {
            let (centre, extra) = (self.centre_of(cell), f32::from(is_large));
            Rect::from_center_size(
                centre - Vec2::Y * extra * self.cell / 2.0,
                (Vec2::new(1.5, 2.0) + extra) * self.cell,
            )
        };
        let others = known.beyond.iter().map(|door| door.at).chain([known.here()]).map(|cell| (cell, false));
        monsters.chain(others).filter(|&each| !body(each).intersect(area).is_empty()).count()
    }

    pub fn shows(&self, cell: Point) -> bool {
        let Framing { origin, cell: side } = self.shown;
        Rect::from_corners(Vec2::ZERO, self.size).inflate(2.0 * side).contains(origin + (to_vec2(cell) + 0.5) * side)
    }

    /// A length in cells, as near as whole pixels of the screen come to it.
    pub(super) fn snapped(&self, length: Vec2) -> Vec2 {
        let pixels = self.cell * self.density;
        (length * pixels).round() / pixels
    }

    /// Those that it shows, inside the room or not.
    pub fn cells(&self) -> impl Iterator<Item = Point> {
        let (cell, origin) = (self.shown.cell.max(1.0), self.shown.origin);
        let (first, last) = ((-origin / cell).as_ivec2() - 1, ((self.size - origin) / cell).as_ivec2() + 1);
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Point::new(x, y)))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewport>().add_systems(Startup, spawn_camera).add_systems(
        Update,
        ((frame_room, aim_camera).chain().run_if(in_state(InRun)), choose_backdrop).in_set(Phase::Frame),
    );
}

/// Pixel art has no edges to smooth.
fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off, UiAntiAlias::Off, RenderLayers::default()));
}

/// Clearing to a page's colour costs far less than drawing the page over the map.
fn choose_backdrop(
    board: Option<Res<State<BoardShown>>>,
    (title, menu): (Option<Res<State<OnTop>>>, Res<State<Menu>>),
    (known, tiles): (Option<Res<Knowledge>>, Res<Tiles>),
    camera: Single<(&mut Camera, &mut RenderLayers)>,
) {
    let (mut camera, mut layers) = camera.into_inner();
    let (colour, seen) = match board.and(known) {
        Some(known) => (paper(&known, &tiles), RenderLayers::default()),
        None if title.is_some_and(|top| top.0 == Screen::MainMenu) => (theme::INK, RenderLayers::none()),
        None if *menu == Menu::Editor => (theme::PANEL, RenderLayers::none()),
        None => (theme::PARCHMENT, RenderLayers::none()),
    };
    camera.clear_color = ClearColorConfig::Custom(colour);
    layers.set_if_neq(seen);
}

pub(super) fn paper(known: &Knowledge, tiles: &Tiles) -> Color {
    let [red, green, blue] = tiles.set.paper(Scenery::of(&known.dungeon.pack, known.dungeon.floor));
    Color::srgb_u8(red, green, blue)
}

fn area_of(cell: Point) -> Rect {
    Rect::from_corners(to_vec2(cell), to_vec2(cell) + 1.0)
}

fn subject_of(known: &Displayed) -> Subject {
    // A sign floats over each.
    let body = |cell: Point, height: f32| area_of(cell).union_point(to_vec2(cell) - Vec2::Y * height);
    let (focus, enemies) = (body(known.here(), 0.5), known.visible_enemies());
    let is_in_a_doorway = known.ways_from(known.here()).next().is_some();
    let focus = focus.inflate(if is_in_a_doorway { 0.5 } else { 0.0 });
    let bodies = enemies.iter().map(|enemy| body(enemy.at.0, if enemy.has(Trait::Boss) { 1.5 } else { 0.5 }));
    let needed = bodies.fold(focus, |all, body| all.union(body));
    let open = known.sight.cells().iter().filter(|&&cell| known.terrain(cell) != Some(Terrain::Wall));
    let wanted = match enemies.is_empty() {
        true => open.fold(needed, |all, &cell| all.union(area_of(cell))),
        false => needed.inflate(SURROUNDINGS),
    };
    let room = Rect::from_corners(Vec2::ONE, (to_vec2(known.size()) - 1.0).max(Vec2::ONE));
    let room = Rect::from_center_size(to_vec2(known.size()) / 2.0, room.size());
    let needed = if known.is_revealed() || known.dungeon.pack.rules.full_sight { needed.union(room) } else { needed };
    Subject { focus, needed, wanted, room, is_fight: !enemies.is_empty() }
}

/// What the camera keeps from frame to frame.
#[derive(Default)]
struct Dolly {
    /// In steps, before the player's zoom, with the turn at which it was chosen.
    scale: (f32, u64),
    /// Where a glide began, and when.
    glide: Option<(Framing, Instant)>,
}

fn frame_room(
    (known, displayed): (Res<Knowledge>, Displayed),
    (cursor, pointer, device): (Option<Res<Cursor>>, Res<Pointer>, Res<Device>),
    (tiles, canvas): (Res<Tiles>, Res<Canvas>),
    (settings, motion): (Res<Settings>, Res<Motion>),
    (mut viewport, mut settling): (ResMut<Viewport>, ResMut<Settling>),
    mut dolly: Local<Dolly>,
) {
    let (density, place, turn) = (canvas.density, known.dungeon.place(), known.progress.turn);
    let (stage, subject) = (Clearing { area: canvas.stage(), step: tiles.side() / density }, subject_of(&displayed));
    let is_same_scene =
        (viewport.stage, viewport.place) == (stage.area, place) && !known.is_added() && !tiles.is_changed();
    // One click after another must fall on the same enemy.
    let is_near = |enemy: &&Monster| enemy.at.0.touches(known.here());
    let is_clicking = matches!(*device, Device::Mouse | Device::Touch) && known.visible_enemies().iter().any(is_near);
    let may_grow = subject.is_fight && !is_clicking && turn.abs_diff(dolly.scale.1) >= PATIENCE;
    let scale = stage.scale(subject, is_same_scene.then_some(dolly.scale.0), may_grow);
    if scale != dolly.scale.0 || !is_same_scene {
        dolly.scale = (scale, turn);
    }
    let cell = (scale + settings.zoom as f32).max(1.0) * stage.step;
    let before = (is_same_scene && cell == viewport.cell).then_some(viewport.origin);
    let origin = match (cursor, before) {
        // The board must not slide from under the mouse.
        (Some(_), Some(before)) if pointer.0.is_some() => before,
        (Some(cursor), Some(before)) => stage.showing(area_of(cursor.0), cell, before),
        (None, Some(before)) if is_clicking => {
            stage.showing(subject.focus, cell, stage.showing(subject.needed, cell, before))
        }
        _ => stage.place(subject, cell, before),
    };
    let whole = |length: Vec2| (length * density).round() / density;
    let goal = Framing { origin: whole(origin), cell };
    if (goal.origin, cell) != (viewport.origin, viewport.cell) || !is_same_scene {
        dolly.glide = (is_same_scene && settings.animation > 0).then(|| (viewport.shown, Instant::now()));
    }
    let progress =
        |began: Instant| (HEAD_START + began.elapsed().as_secs_f32() * 10.0 * settings.animation as f32) / GLIDE;
    dolly.glide = dolly.glide.filter(|(_, began)| progress(*began) < 1.0 && settings.animation > 0);
    let mut shown = dolly.glide.map_or(goal, |(from, began)| {
        settling.one_more_frame();
        from.towards(goal, EaseFunction::CubicOut.sample_clamped(progress(began)))
    });
    shown.origin = whole(shown.origin - motion.camera_offset() * cell);
    viewport.set_if_neq(Viewport {
        stage: stage.area,
        size: canvas.size,
        origin: goal.origin,
        cell,
        shown,
        density,
        place,
    });
}

fn aim_camera(viewport: Res<Viewport>, canvas: Res<Canvas>, camera: Single<(&mut Transform, &mut Projection)>) {
    if !viewport.is_changed() && !canvas.is_changed() {
        return;
    }
    let (mut transform, mut projection) = camera.into_inner();
    let size = canvas.size / viewport.shown.cell;
    let corner = (NUDGE / viewport.density - viewport.shown.origin) / viewport.shown.cell;
    transform.translation = Vec3::new(corner.x, -corner.y, 0.0);
    *projection = Projection::Orthographic(OrthographicProjection {
        viewport_origin: Vec2::Y,
        scaling_mode: ScalingMode::Fixed { width: size.x, height: size.y },
        ..OrthographicProjection::default_2d()
    });
}
