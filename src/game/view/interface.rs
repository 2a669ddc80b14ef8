//! Turns the nodes that `bevy_ui` has laid out into quads: backgrounds, images and text.

use bevy::{
    ecs::query::QueryData,
    prelude::*,
    text::{ComputedTextBlock, TextLayoutInfo},
    ui::{UiStack, UiSystems},
};

use super::quads::{Fill, Quad, Quads};

#[derive(QueryData)]
struct LaidOut {
    node: &'static ComputedNode,
    centre: &'static UiGlobalTransform,
    is_shown: &'static InheritedVisibility,
    clip: Option<&'static CalculatedClip>,
    background: &'static BackgroundColor,
    image: Option<&'static ImageNode>,
    text: Option<(&'static TextLayoutInfo, &'static ComputedTextBlock)>,
}

pub(super) fn plugin(app: &mut App) {
    let visibility = bevy::camera::visibility::VisibilitySystems::VisibilityPropagate;
    app.add_systems(PostUpdate, list.after(UiSystems::PostLayout).after(UiSystems::Stack).after(visibility));
}

fn list(
    stack: Res<UiStack>,
    nodes: Query<LaidOut>,
    spans: Query<&TextColor>,
    images: Res<Assets<Image>>,
    mut quads: ResMut<Quads>,
) {
    for part in nodes.iter_many(&stack.uinodes).filter(|part| part.is_shown.get() && !part.node.is_empty()) {
        let (centre, content) = (part.centre.translation, part.node.content_box());
        let background = (!part.background.0.is_fully_transparent())
            .then(|| Quad::new(Rect::from_center_size(centre, part.node.size), part.background.0, Fill::PLAIN));
        let picture = part.image.and_then(|node| {
            let whole = Rect::from_corners(Vec2::ZERO, images.get(&node.image)?.size_f32());
            let source = node.rect.unwrap_or(whole);
            let size = source.size() * (content.size() / source.size()).min_element();
            Some(Quad::new(
                Rect::from_center_size(centre + content.center(), size),
                node.color,
                Fill::of(node.image.id(), source),
            ))
        });
        let glyphs = part.text.into_iter().flat_map(|(layout, block)| {
            layout.glyphs.iter().filter_map(|glyph| {
                let colour = spans.get(block.entities().get(glyph.section_index)?.entity).ok()?.0;
                let (atlas, source) = (glyph.atlas_info.texture, glyph.atlas_info.rect);
                let area = Rect::from_center_size(centre + content.min + glyph.position, source.size());
                Some(Quad::new(area, colour, Fill::of(atlas, source)))
            })
        });
        let all = background.into_iter().chain(picture).chain(glyphs);
        quads.extend(all.filter_map(|quad| part.clip.map_or(Some(quad), |clip| quad.cut_to(clip.clip))));
    }
}
