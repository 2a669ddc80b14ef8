use bevy::prelude::*;

use super::Tiles;
use crate::{
    game::{Phase, screens::Cursor, settings::Settings, ui::Canvas},
    grid::Point,
    rules::Board,
};

pub(in crate::game) const PANEL_WIDTH: f32 = 288.0;
pub(in crate::game) const MESSAGES_HEIGHT: f32 = 112.0;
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
}

pub(super) fn to_vec2(point: Point) -> Vec2 {
    Vec2::new(point.x as f32, point.y as f32)
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewport>()
        .insert_resource(ClearColor(Color::BLACK))
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, (frame_room, aim_camera).chain().in_set(Phase::Frame));
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off));
}

/// Centres a room that fits, follows the player in one that does not, and keeps the cursor in view.
fn frame_room(
    board: Board,
    cursor: Option<Res<Cursor>>,
    tiles: Res<Tiles>,
    canvas: Res<Canvas>,
    settings: Res<Settings>,
    mut viewport: ResMut<Viewport>,
) {
    let area = (canvas.size - Vec2::new(PANEL_WIDTH, MESSAGES_HEIGHT)).max(Vec2::ONE);
    let scale = canvas.density;
    // A whole number of screen pixels for each of the tile's keeps the art even.
    let wanted = (area / USUAL_ROOM).min_element().max(SMALLEST_CELL);
    let cell = ((wanted * scale / tiles.side() + 0.001).floor() + settings.zoom as f32).max(1.0) * tiles.side() / scale;

    let slack = area - to_vec2(board.map.terrain.size()) * cell;
    let origin = match cursor {
        Some(cursor) if (viewport.area, viewport.cell) == (area, cell) => {
            let corner = to_vec2(cursor.0) * cell;
            viewport.origin.max(-corner).min(area - corner - cell)
        }
        _ => area / 2.0 - (to_vec2(board.here()) + 0.5) * cell,
    };
    let origin = Vec2::select(slack.cmpge(Vec2::ZERO), slack / 2.0, origin.max(slack).min(Vec2::ZERO));
    viewport.set_if_neq(Viewport { area, origin: (origin * scale).round() / scale, cell });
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
        let centre = (canvas.size / 2.0 - viewport.origin) * tiles.side() / viewport.cell;
        transform.translation = Vec3::new(centre.x, -centre.y, 0.0);
    }
}
