use bevy::{camera::visibility::RenderLayers, prelude::*, render::camera::CameraRenderGraph};

use super::{
    drawing::Straight,
    figures::to_vec2,
    layout::{MESSAGES_HEIGHT, PANEL_WIDTH},
    motion::Motion,
};
use crate::{
    game::{
        core::{
            cursor::Cursor,
            frame::Phase,
            settings::Settings,
            states::{BoardShown, InRun},
            tiles::Tiles,
        },
        ui::{Canvas, theme},
    },
    grid::Point,
    rules::{Knowledge, Order},
};

/// Tiles are as large as they can be while a room of the usual size still fits.
const USUAL_ROOM: Vec2 = Vec2::new(25.0, 19.0);
const SMALLEST_CELL: f32 = 32.0;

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

    pub fn shows(&self, cell: Point) -> bool {
        Rect::from_corners(Vec2::ZERO, self.area).inflate(self.cell).contains(self.centre_of(cell))
    }

    /// Those that it shows, inside the room or not.
    pub fn cells(&self) -> impl Iterator<Item = Point> {
        let cell = self.cell.max(1.0);
        let (first, last) = ((-self.origin / cell).as_ivec2() - 1, ((self.area - self.origin) / cell).as_ivec2() + 1);
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Point::new(x, y)))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewport>().add_systems(Startup, spawn_camera).add_systems(
        Update,
        ((frame_room.run_if(in_state(InRun)), aim_camera).chain(), hide_map_under_pages).in_set(Phase::Frame),
    );
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, CameraRenderGraph::new(Straight), Msaa::Off, RenderLayers::default()));
}

/// Clearing to a page's colour costs far less than drawing the page over the map.
fn hide_map_under_pages(board: Option<Res<State<BoardShown>>>, camera: Single<(&mut Camera, &mut RenderLayers)>) {
    let (mut camera, mut layers) = camera.into_inner();
    let (colour, wanted) =
        if board.is_some() { (Color::BLACK, RenderLayers::default()) } else { (theme::INK, RenderLayers::none()) };
    camera.clear_color = ClearColorConfig::Custom(colour);
    layers.set_if_neq(wanted);
}

/// Centres a room that fits, follows the player in one that does not, and keeps the cursor in view.
fn frame_room(
    known: Res<Knowledge>,
    cursor: Option<Res<Cursor>>,
    tiles: Res<Tiles>,
    canvas: Res<Canvas>,
    (settings, motion): (Res<Settings>, Res<Motion>),
    mut viewport: ResMut<Viewport>,
) {
    let area = (canvas.size - Vec2::new(PANEL_WIDTH, MESSAGES_HEIGHT)).max(Vec2::ONE);
    let scale = canvas.density;
    // A whole number of screen pixels for each of the tile's keeps the art even.
    let wanted = (area / USUAL_ROOM).min_element().max(SMALLEST_CELL);
    let cell = ((wanted * scale / tiles.side() + 0.001).floor() + settings.zoom as f32).max(1.0) * tiles.side() / scale;

    let slack = area - to_vec2(known.size()) * cell;
    let following = |eye: Vec2| {
        let origin = match &cursor {
            Some(cursor) if (viewport.area, viewport.cell) == (area, cell) => {
                let corner = to_vec2(cursor.0) * cell;
                viewport.origin.max(-corner).min(area - corner - cell)
            }
            _ => area / 2.0 - (eye + 0.5) * cell,
        };
        Vec2::select(slack.cmpge(Vec2::ZERO), slack / 2.0, origin.max(slack).min(Vec2::ZERO))
    };
    let (here, whole) = (to_vec2(known.here()), |length: Vec2| (length * scale).round() / scale);
    let origin = whole(following(here));
    let sway =
        whole(following(here + motion.lag(Order::PLAYER, known.here())) - motion.camera_offset() * cell) - origin;
    viewport.set_if_neq(Viewport { area, origin, cell, sway });
}

/// The room's top left corner is the world's origin, and rows go down from there.
fn aim_camera(
    viewport: Res<Viewport>,
    tiles: Res<Tiles>,
    canvas: Res<Canvas>,
    scale: Res<UiScale>,
    camera: Single<(&mut Transform, &mut Projection)>,
) {
    let (mut transform, mut projection) = camera.into_inner();
    if let (Projection::Orthographic(projection), true) = (&mut *projection, viewport.cell > 0.0) {
        projection.scale = tiles.side() / viewport.cell / scale.0;
        let centre = (canvas.size / 2.0 - viewport.origin - viewport.sway) * tiles.side() / viewport.cell;
        transform.translation = Vec3::new(centre.x, -centre.y, 0.0);
    }
}
