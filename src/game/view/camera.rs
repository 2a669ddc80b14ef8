use bevy::{
    camera::{ScalingMode, visibility::RenderLayers},
    ecs::system::SystemParam,
    prelude::*,
};

use super::{figures::to_vec2, motion::Motion};
use crate::{
    game::{
        core::{
            aiming::cursor::Cursor,
            controls::Pointer,
            frame::Phase,
            settings::Settings,
            states::{BoardShown, InRun, OnTop, Screen},
            tiles::Tiles,
        },
        ui::{Canvas, Hovered, OnClick, theme},
    },
    grid::Point,
    rules::{Knowledge, Order},
};

/// Tiles are as large as they can be while a room of the usual size still fits.
const USUAL_ROOM: Vec2 = Vec2::new(25.0, 19.0);
const SMALLEST_CELL: f32 = 32.0;
/// How many cells off centre the known part may lie, so that the view does not move with each cell that is seen.
const PLAY: f32 = 2.0;
/// In screen pixels. At odd scales the middle of a pixel lies just where the tilemap's shader steps
/// back from a tile's edge, and rounding would then choose between two pixels of the art.
const NUDGE: f32 = 0.125;

/// Where the map lies in the window, in the canvas's units from its top left corner.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(in crate::game) struct Viewport {
    /// The size of the part of the window that shows the map.
    pub area: Vec2,
    /// The top left corner of the room.
    origin: Vec2,
    pub cell: f32,
    /// How far the picture lags behind that while something moves.
    sway: Vec2,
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
        self.row().or_else(|| self.viewport.cell_at(self.pointer.0?))
    }

    /// The same, in a frame in which the mouse has moved.
    pub fn new_cell(&self) -> Option<Point> {
        self.cell().filter(|_| self.pointer.is_changed())
    }
}

impl Viewport {
    /// `None` over the panels.
    pub fn cell_at(&self, position: Vec2) -> Option<Point> {
        let cell = ((position - self.origin) / self.cell).floor();
        Rect::from_corners(Vec2::ZERO, self.area).contains(position).then(|| Point::new(cell.x as i32, cell.y as i32))
    }

    pub fn centre_of(&self, cell: Point) -> Vec2 {
        self.origin + (to_vec2(cell) + 0.5) * self.cell
    }

    /// How many creatures a box over the board would hide, with their tags.
    pub fn creatures_under(&self, area: Rect, known: &Knowledge) -> usize {
        let cells = known.monsters.iter().map(|monster| monster.at.0).chain([known.here()]);
        let body = |cell| Rect::from_center_size(self.centre_of(cell), Vec2::new(1.5, 2.0) * self.cell);
        cells.filter(|&cell| !body(cell).intersect(area).is_empty()).count()
    }

    pub fn shows(&self, cell: Point) -> bool {
        Rect::from_corners(Vec2::ZERO, self.area).inflate(self.cell).contains(self.centre_of(cell))
    }

    /// A length in cells, as near as whole pixels of the screen come to it.
    pub(super) fn snapped(&self, length: Vec2) -> Vec2 {
        let pixels = self.cell * self.density;
        (length * pixels).round() / pixels
    }

    /// Those that it shows, inside the room or not.
    pub fn cells(&self) -> impl Iterator<Item = Point> {
        let (cell, origin) = (self.cell.max(1.0), self.origin + self.sway);
        let (first, last) = ((-origin / cell).as_ivec2() - 1, ((self.area - origin) / cell).as_ivec2() + 1);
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
    title: Option<Res<State<OnTop>>>,
    camera: Single<(&mut Camera, &mut RenderLayers)>,
) {
    let (mut camera, mut layers) = camera.into_inner();
    let (colour, seen) = match board {
        Some(_) => (Color::BLACK, RenderLayers::default()),
        None if title.is_some_and(|top| top.0 == Screen::MainMenu) => (theme::INK, RenderLayers::none()),
        None => (theme::PARCHMENT, RenderLayers::none()),
    };
    camera.clear_color = ClearColorConfig::Custom(colour);
    layers.set_if_neq(seen);
}

/// The cells that are known, and one more all round, as far as the room goes.
fn known_part(known: &Knowledge) -> Rect {
    let cells = known.memory.terrain.iter().filter(|(_, terrain)| terrain.is_some()).map(|(cell, _)| to_vec2(cell));
    let part =
        cells.fold(Rect::from_center_size(to_vec2(known.here()), Vec2::ZERO), |part, cell| part.union_point(cell));
    Rect::from_corners((part.min - 1.0).max(Vec2::ZERO), (part.max + 2.0).min(to_vec2(known.size())))
}

/// Centres a room that fits. Of a larger one it centres what is known while that fits,
/// and then follows the player as far as the edge of the known. The cursor stays in view.
fn frame_room(
    known: Res<Knowledge>,
    cursor: Option<Res<Cursor>>,
    tiles: Res<Tiles>,
    canvas: Res<Canvas>,
    (settings, motion): (Res<Settings>, Res<Motion>),
    mut viewport: ResMut<Viewport>,
    mut seen: Local<Rect>,
) {
    if known.is_changed() || viewport.cell == 0.0 {
        *seen = known_part(&known);
    }
    let area = canvas.board_size();
    let scale = canvas.density;
    // A whole number of screen pixels for each of the tile's keeps the art even.
    let wanted = (area / USUAL_ROOM).min_element().max(SMALLEST_CELL);
    let cell = ((wanted * scale / tiles.side() + 0.001).floor() + settings.zoom as f32).max(1.0) * tiles.side() / scale;

    let slack = area - to_vec2(known.size()) * cell;
    let place = known.dungeon.place();
    let is_as_before = (viewport.area, viewport.cell, viewport.place) == (area, cell, place);
    // The origins at which the known part touches the near edges of the area, and the far ones.
    let (near, far) = (-seen.min * cell, area - seen.max * cell);
    let following = |eye: Vec2| {
        let (centred, play) = ((near + far) / 2.0, if is_as_before { PLAY * cell } else { 0.0 });
        let at_rest = viewport.origin.clamp(centred - play, centred + play).max(near).min(far);
        let origin = match &cursor {
            Some(cursor) if is_as_before => {
                let corner = to_vec2(cursor.0) * cell;
                viewport.origin.max(-corner).min(area - corner - cell)
            }
            _ => Vec2::select(far.cmpge(near), at_rest, (area / 2.0 - (eye + 0.5) * cell).max(far).min(near)),
        };
        if slack.cmpge(Vec2::ZERO).all() { slack / 2.0 } else { origin }
    };
    let (here, whole) = (to_vec2(known.here()), |length: Vec2| (length * scale).round() / scale);
    let origin = whole(following(here));
    let sway =
        whole(following(here + motion.lag(Order::PLAYER, known.here())) - motion.camera_offset() * cell) - origin;
    viewport.set_if_neq(Viewport { area, origin, cell, sway, density: scale, place });
}

fn aim_camera(viewport: Res<Viewport>, canvas: Res<Canvas>, camera: Single<(&mut Transform, &mut Projection)>) {
    if !viewport.is_changed() && !canvas.is_changed() {
        return;
    }
    let (mut transform, mut projection) = camera.into_inner();
    let size = canvas.size / viewport.cell;
    let corner = (NUDGE / viewport.density - viewport.origin - viewport.sway) / viewport.cell;
    transform.translation = Vec3::new(corner.x, -corner.y, 0.0);
    *projection = Projection::Orthographic(OrthographicProjection {
        viewport_origin: Vec2::Y,
        scaling_mode: ScalingMode::Fixed { width: size.x, height: size.y },
        ..OrthographicProjection::default_2d()
    });
}
