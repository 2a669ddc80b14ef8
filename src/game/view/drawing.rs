//! Draws the frame's quads straight into the window, in one pass.
//!
//! Bevy's renderers for sprites and interfaces do far more than a board of tiles needs, and then
//! copy the whole picture for post-processing. That costs build time, memory and, without a GPU, most of a frame.

use std::{collections::HashMap, ops::Range};

use bevy::{
    mesh::VertexBufferLayout,
    prelude::*,
    render::{
        Extract, Render, RenderApp, RenderSystems,
        camera::ExtractedCamera,
        render_asset::RenderAssets,
        render_resource::{binding_types, *},
        renderer::{RenderDevice, RenderGraph, RenderGraphSystems, RenderQueue},
        texture::GpuImage,
        view::ViewTarget,
    },
    shader::Shader,
};

use super::quads::{Fill, Quad, Quads};

/// A quad's two triangles. Instances would be less to send, but a software renderer draws each of those apart.
const CORNERS: [Vec2; 6] = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::Y, Vec2::X, Vec2::ONE];

/// From the cheapest up. Each is a fragment function in `quad.wgsl`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Paint {
    Plain,
    Solid,
    Blended,
}

impl Paint {
    fn of(quad: &Quad) -> Self {
        match (quad.is_solid, quad.fill.image == Fill::PLAIN.image) {
            (true, true) => Self::Plain,
            (true, false) => Self::Solid,
            (false, _) => Self::Blended,
        }
    }
}

#[derive(Resource)]
struct QuadPipeline {
    shader: Handle<Shader>,
    layout: BindGroupLayoutDescriptor,
}

impl SpecializedRenderPipeline for QuadPipeline {
    type Key = (Paint, TextureFormat);

    fn specialize(&self, (paint, format): Self::Key) -> RenderPipelineDescriptor {
        use VertexFormat::{Float32x2, Float32x4};
        let (function, blend) = match paint {
            Paint::Plain => ("plain", None),
            Paint::Solid => ("solid", None),
            Paint::Blended => ("blended", Some(BlendState::ALPHA_BLENDING)),
        };
        let fields = [Float32x2, Float32x2, Float32x4];
        RenderPipelineDescriptor {
            layout: vec![self.layout.clone()],
            vertex: VertexState {
                shader: self.shader.clone(),
                entry_point: Some("place".into()),
                buffers: vec![VertexBufferLayout::from_vertex_formats(VertexStepMode::Vertex, fields)],
                ..default()
            },
            fragment: Some(FragmentState {
                shader: self.shader.clone(),
                entry_point: Some(function.into()),
                targets: vec![Some(ColorTargetState { format, blend, write_mask: ColorWrites::ALL })],
                ..default()
            }),
            ..default()
        }
    }
}

/// The frame in the render world.
#[derive(Resource)]
struct Drawing {
    quads: Vec<Quad>,
    /// Where each lies in the window and in its image, and its colour.
    corners: RawBufferVec<[[f32; 4]; 2]>,
    batches: Vec<Batch>,
}

/// Quads in a row that share their paint and their image.
struct Batch {
    pipeline: CachedRenderPipelineId,
    image: BindGroup,
    corners: Range<u32>,
}

pub(super) fn plugin(app: &mut App) {
    let Some(mut shaders) = app.world_mut().get_resource_mut::<Assets<Shader>>() else { return };
    let shader = shaders.add(Shader::from_wgsl(include_str!("quad.wgsl"), "quad.wgsl"));
    let bindings = (
        binding_types::texture_2d(TextureSampleType::Float { filterable: true }),
        binding_types::sampler(SamplerBindingType::Filtering),
    );
    let layout =
        BindGroupLayoutDescriptor::new("image", &BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, bindings));
    app.sub_app_mut(RenderApp)
        .insert_resource(QuadPipeline { shader, layout })
        .init_resource::<SpecializedRenderPipelines<QuadPipeline>>()
        .insert_resource(Drawing {
            quads: Vec::new(),
            corners: RawBufferVec::new(BufferUsages::VERTEX),
            batches: Vec::new(),
        })
        .add_systems(ExtractSchedule, extract)
        .add_systems(Render, batch.in_set(RenderSystems::PrepareBindGroups))
        .add_systems(RenderGraph, draw.in_set(RenderGraphSystems::Render));
}

fn extract(quads: Extract<Res<Quads>>, mut drawing: ResMut<Drawing>) {
    drawing.quads.clone_from(&quads);
}

fn batch(
    view: Single<(&ExtractedCamera, &ViewTarget)>,
    (device, queue): (Res<RenderDevice>, Res<RenderQueue>),
    (cache, pipeline): (Res<PipelineCache>, Res<QuadPipeline>),
    mut pipelines: ResMut<SpecializedRenderPipelines<QuadPipeline>>,
    images: Res<RenderAssets<GpuImage>>,
    drawing: ResMut<Drawing>,
) {
    let Drawing { quads, corners, batches } = drawing.into_inner();
    corners.clear();
    batches.clear();
    let (Some(window), Some(format)) = (view.0.physical_target_size, view.1.out_texture_view_format()) else { return };
    let (window, layout) = (window.as_vec2(), cache.get_bind_group_layout(&pipeline.layout));
    let mut bound = HashMap::new();
    for alike in quads.chunk_by(|one, next| (one.is_solid, one.fill.image) == (next.is_solid, next.fill.image)) {
        let Some(image) = images.get(alike[0].fill.image) else { continue };
        let (size, first) = (image.size_2d().as_vec2(), corners.len() as u32);
        for &Quad { area, colour, fill, .. } in alike {
            for corner in CORNERS {
                let at = (area.min + area.size() * corner) / window;
                let in_image = (fill.corner + fill.across * corner.x + fill.down * corner.y) / size;
                corners.push([[at.x, at.y, in_image.x, in_image.y], colour.to_f32_array()]);
            }
        }
        let bind = || {
            device.create_bind_group(
                None,
                &layout,
                &BindGroupEntries::sequential((&image.texture_view, &image.sampler)),
            )
        };
        batches.push(Batch {
            pipeline: pipelines.specialize(&cache, &pipeline, (Paint::of(&alike[0]), format)),
            image: bound.entry(alike[0].fill.image).or_insert_with(bind).clone(),
            corners: first..corners.len() as u32,
        });
    }
    corners.write_buffer(&device, &queue);
}

fn draw(
    view: Single<(&ExtractedCamera, &ViewTarget)>,
    (device, queue): (Res<RenderDevice>, Res<RenderQueue>),
    cache: Res<PipelineCache>,
    drawing: Res<Drawing>,
) {
    let ClearColorConfig::Custom(colour) = view.0.clear_color else { return };
    let Some(window) = view.1.out_texture_color_attachment(Some(colour.into())) else { return };
    let mut encoder = device.create_command_encoder(&default());
    let mut pass = encoder.begin_render_pass(&RenderPassDescriptor { color_attachments: &[Some(window)], ..default() });
    if let Some(corners) = drawing.corners.buffer() {
        pass.set_vertex_buffer(0, *corners.slice(..));
    }
    for batch in &drawing.batches {
        let Some(pipeline) = cache.get_render_pipeline(batch.pipeline) else { continue };
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, &*batch.image, &[]);
        pass.draw(batch.corners.clone(), 0..1);
    }
    drop(pass);
    queue.submit([encoder.finish()]);
}
