//! The mouse pointer is a nib, at the size of the art's pixels.

use bevy::{
    prelude::*,
    window::{CursorIcon, CustomCursor, CustomCursorImage},
};

use super::{canvas::Canvas, theme};
use crate::game::core::{
    frame::Phase,
    tiles::{Tiles, texture_of},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        draw.in_set(Phase::Show).run_if(resource_changed::<Canvas>.or_eager(resource_changed::<Tiles>)),
    );
}

fn draw(
    window: Single<Entity, With<Window>>,
    tiles: Res<Tiles>,
    canvas: Res<Canvas>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let side = 16 * (theme::PIXEL * canvas.density).round().clamp(1.0, 8.0) as u32;
    let nib = image::imageops::resize(
        &tiles.set.tiles[tiles.set.named("mouse_pointer")],
        side,
        side,
        image::imageops::Nearest,
    );
    let nib = CustomCursorImage { handle: images.add(texture_of(nib)), ..default() };
    commands.entity(*window).insert(CursorIcon::Custom(CustomCursor::Image(nib)));
}
