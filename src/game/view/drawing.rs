//! Draws the board and the interface straight into the window.
//!
//! Bevy's 2D schedule draws into a texture and then copies all of it, for post-processing that we
//! do not use. Without a GPU, that copy costs more than the picture.

use bevy::{
    core_pipeline::core_2d::Transparent2d,
    ecs::schedule::ScheduleLabel,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        camera::ExtractedCamera,
        render_phase::ViewSortedRenderPhases,
        render_resource::{RenderPassDescriptor, StoreOp},
        renderer::{RenderContext, ViewQuery},
        view::{ExtractedView, ViewDepthTexture, ViewTarget, prepare_view_targets},
    },
    ui_render::{TransparentUi, UiCameraView},
};

/// The camera's render schedule.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Straight;

pub(super) fn plugin(app: &mut App) {
    let Some(render) = app.get_sub_app_mut(RenderApp) else { return };
    render
        .add_systems(Render, adopt_window_format.in_set(RenderSystems::PrepareViews).after(prepare_view_targets))
        .add_systems(Straight, (draw_board, draw_interface).chain());
}

/// Pipelines are built for a view's format, which is otherwise that of the texture in between.
fn adopt_window_format(target: Single<&ViewTarget>, mut views: Query<&mut ExtractedView>) {
    if let Some(format) = target.out_texture_view_format() {
        views.iter_mut().for_each(|mut view| view.target_format = format);
    }
}

fn draw_board(
    world: &World,
    view: ViewQuery<(&ExtractedCamera, &ExtractedView, &ViewTarget, &ViewDepthTexture)>,
    phases: Res<ViewSortedRenderPhases<Transparent2d>>,
    mut context: RenderContext,
) {
    let (entity, (camera, view, target, depth)) = (view.entity(), view.into_inner());
    let ClearColorConfig::Custom(colour) = camera.clear_color else { return };
    let Some(phase) = phases.get(&view.retained_view_entity) else { return };
    let Some(window) = target.out_texture_color_attachment(Some(colour.into())) else { return };
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        color_attachments: &[Some(window)],
        // Nothing uses depth, but the pipelines of sprites and tiles declare it.
        depth_stencil_attachment: (!phase.items.is_empty()).then(|| depth.get_attachment(StoreOp::Discard)),
        ..default()
    });
    if let Err(cause) = phase.render(&mut pass, world, entity) {
        error!("the board was not drawn: {cause:?}");
    }
}

fn draw_interface(
    world: &World,
    view: ViewQuery<(&UiCameraView, &ViewTarget)>,
    views: Query<&ExtractedView>,
    phases: Res<ViewSortedRenderPhases<TransparentUi>>,
    mut context: RenderContext,
) {
    let (&UiCameraView(entity), target) = view.into_inner();
    let Some(phase) = views.get(entity).ok().and_then(|view| phases.get(&view.retained_view_entity)) else { return };
    let Some(window) = target.out_texture_color_attachment(None) else { return };
    let mut pass =
        context.begin_tracked_render_pass(RenderPassDescriptor { color_attachments: &[Some(window)], ..default() });
    if let Err(cause) = phase.render(&mut pass, world, entity) {
        error!("the interface was not drawn: {cause:?}");
    }
}
