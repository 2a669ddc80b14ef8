//! Brings `bevy_ui` entities in line with the elements that the screens have described.

use std::{collections::BTreeMap, mem::discriminant};

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    text::{FontSmoothing, LineHeight},
};

use super::{
    canvas::Canvas,
    element::{Content, Explanation, OnClick, UiElement, column},
    labels::{Hovered, Labels},
    speech::{Speech, unspoken},
    typeface::{Typeface, font_files},
};
use crate::{
    game::core::{controls::Device, frame::Phase, pacing::Settling, states::BoardShown, tiles::Tiles},
    language::{is_wide, wide_font},
};

/// From the bottom up. Each holds one tree at most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::game) enum Layer {
    Hero,
    Panel,
    Messages,
    Prompt,
    Notices,
    Captions,
    Tooltip,
    Screen,
    /// What must be seen on every screen.
    Alarm,
    Dialog,
    Explanation,
}

/// What is to be on screen this frame. What is not described again disappears.
#[derive(Resource, Default)]
pub(in crate::game) struct Ui(BTreeMap<Layer, UiElement>);

impl Ui {
    /// The element must be a row or a column.
    pub fn show(&mut self, layer: Layer, element: UiElement) {
        self.0.insert(layer, element);
    }
}

/// An entity, and the element that it shows, less its children.
struct Mounted {
    entity: Entity,
    element: UiElement,
    children: Vec<Mounted>,
}

#[derive(Resource, Default)]
pub(super) struct Mounts(BTreeMap<Layer, Mounted>);

#[derive(Resource)]
struct Fonts {
    own: [Handle<Font>; 6],
    /// `None` until a text needs it.
    wide: Option<Handle<Font>>,
    needs_wide: bool,
}

pub(super) fn plugin(app: &mut App) {
    let mut assets = app.world_mut().resource_mut::<Assets<Font>>();
    let own = font_files().map(|bytes| assets.add(Font::from_bytes(bytes.to_vec())));
    let fonts = Fonts { own, wide: None, needs_wide: false };
    app.insert_resource(fonts)
        .init_resource::<Ui>()
        .init_resource::<Hovered>()
        .init_resource::<Mounts>()
        .add_systems(Update, (mount, add_wide_font).chain().in_set(Phase::Show));
}

/// Until then our own font stands in, for Bevy shows none of a text that lacks a font. Offline, it may never come.
fn add_wide_font(
    (mut fonts, mut assets): (ResMut<Fonts>, ResMut<Assets<Font>>),
    mut spans: Query<(&TextSpan, &mut TextFont)>,
    mut settling: ResMut<Settling>,
) {
    if fonts.needs_wide
        && fonts.wide.is_none()
        && let Some(bytes) = wide_font()
    {
        let wide = fonts.wide.insert(assets.add(Font::from_bytes(bytes.to_vec())));
        for (_, mut font) in spans.iter_mut().filter(|(span, _)| span.starts_with(is_wide)) {
            font.font = wide.clone().into();
        }
        settling.restart();
    }
}

pub(super) fn mount(
    mut mounter: Mounter,
    mut speech: ResMut<Speech>,
    mut ui: ResMut<Ui>,
    mut mounts: ResMut<Mounts>,
    labels: Labels,
    board: Option<Res<State<BoardShown>>>,
    mut visibilities: Query<&mut Visibility>,
) {
    let mut old = std::mem::take(&mut mounts.0);
    for (layer, element) in std::mem::take(&mut ui.0) {
        let Some(mut element) = labels.resolve(element, false) else { continue };
        // What lies under a page is not drawn, so the page needs no background.
        let is_covered = layer < Layer::Screen && board.is_none();
        if !is_covered {
            speech.note(&element, false);
        }
        let mut window = column(0.0).child(element);
        mounter.canvas.cut_to_fit(&mut window, mounter.canvas.size.x);
        element = window.children.remove(0);
        let root =
            mounter.update(old.remove(&layer), element, |commands| commands.spawn(GlobalZIndex(layer as i32)).id());
        if let Ok(mut visibility) = visibilities.get_mut(root.entity) {
            visibility.set_if_neq(if is_covered { Visibility::Hidden } else { Visibility::Inherited });
        }
        mounts.0.insert(layer, root);
    }
    old.values().for_each(|gone| mounter.commands.entity(gone.entity).despawn());
}

#[derive(SystemParam)]
pub(super) struct Mounter<'w, 's> {
    commands: Commands<'w, 's>,
    fonts: ResMut<'w, Fonts>,
    tiles: Res<'w, Tiles>,
    canvas: Res<'w, Canvas>,
}

impl Mounter<'_, '_> {
    fn update(
        &mut self,
        old: Option<Mounted>,
        mut element: UiElement,
        spawn: impl FnOnce(&mut Commands) -> Entity,
    ) -> Mounted {
        let wanted = std::mem::take(&mut element.children);
        let (entity, old_element, mut old_children) = match old {
            Some(Mounted { entity, element, children }) => (entity, Some(element), children),
            None => (spawn(&mut self.commands), None, Vec::new()),
        };
        if old_element.as_ref() != Some(&element) || self.tiles.is_changed() || self.canvas.is_changed() {
            self.write(entity, &element);
        }
        // An entity cannot change its kind, and new ones can only be added at the end.
        let is_same_kind =
            |(old, new): &(&Mounted, &UiElement)| discriminant(&old.element.content) == discriminant(&new.content);
        let reusable = old_children.iter().zip(&wanted).take_while(is_same_kind).count();
        old_children.drain(reusable..).for_each(|gone| self.commands.entity(gone.entity).despawn());
        let mut old_children = old_children.into_iter();
        let children = wanted.into_iter().map(|child| self.update_child(old_children.next(), child, entity)).collect();
        Mounted { entity, element, children }
    }

    fn update_child(&mut self, old: Option<Mounted>, element: UiElement, parent: Entity) -> Mounted {
        self.update(old, element, move |commands| commands.spawn(ChildOf(parent)).id())
    }

    fn write(&mut self, entity: Entity, element: &UiElement) {
        let mut entity = self.commands.entity(entity);
        entity.insert((element.node.clone(), BackgroundColor(element.background)));
        match element.on_click {
            Some(on_click) => entity.insert(on_click),
            None => entity.remove::<OnClick>(),
        };
        match &element.explanation {
            Some(explanation) => entity.insert(explanation.clone()),
            None => entity.remove::<Explanation>(),
        };
        if !matches!(element.content, Content::Empty | Content::Text { .. }) {
            entity.insert_if_new(unspoken());
        }
        match &element.content {
            Content::Empty => {}
            Content::Tile(tile) => drop(entity.insert(self.tiles.image_node(*tile))),
            Content::Ornament(name) => drop(entity.insert(self.tiles.image_node(self.tiles.set.named(name)))),
            Content::Picture(image) => {
                entity.insert(ImageNode::new(image.clone()));
            }
            Content::Text { spans, face, most_lines } => {
                let typeface @ Typeface { file, size, line, is_pixel } = self.canvas.typeface(*face);
                let font_smoothing = if is_pixel { FontSmoothing::None } else { FontSmoothing::AntiAliased };
                let font = TextFont {
                    font: self.fonts.own[file].clone().into(),
                    font_size: FontSize::Px(size),
                    font_smoothing,
                    ..default()
                };
                let wide = TextFont {
                    font: self.fonts.wide.as_ref().unwrap_or(&self.fonts.own[file]).clone().into(),
                    font_size: FontSize::Px(typeface.wide_size()),
                    ..font.clone()
                };
                let [font, wide] = [font, wide].map(|font| (font, LineHeight::Px(line)));
                let linebreak = if *most_lines > 1 { LineBreak::WordOrCharacter } else { LineBreak::NoWrap };
                // A text has no child elements, so its children are all spans.
                entity.despawn_children();
                entity.insert((Text::default(), font.clone(), TextLayout { linebreak, ..default() }));
                for (text, colour) in
                    spans.iter().flat_map(|(text, colour)| by_font(text).map(move |part| (part, colour)))
                {
                    self.fonts.needs_wide |= text.starts_with(is_wide);
                    let font = if text.starts_with(is_wide) { &wide } else { &font };
                    let span = (TextSpan::new(text), font.clone(), TextColor(*colour));
                    match *colour == super::theme::STRUCK {
                        true => entity.with_child((span, Strikethrough, StrikethroughColor(super::theme::ALARM))),
                        false => entity.with_child(span),
                    };
                }
            }
        }
    }
}

/// Stretches that are all wide, or all not.
fn by_font(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let is_first_wide = is_wide(text.chars().next()?);
        let (part, rest) = text.split_at(text.find(|letter| is_wide(letter) != is_first_wide).unwrap_or(text.len()));
        text = rest;
        Some(part)
    })
}

/// Finds what is under a point. A screen or dialog shields the layers beneath it.
#[derive(SystemParam)]
pub(in crate::game) struct Under<'w, 's, T: Component> {
    roots: Query<'w, 's, (Entity, &'static GlobalZIndex)>,
    children: Query<'w, 's, &'static Children>,
    nodes: Query<'w, 's, (&'static T, &'static ComputedNode, &'static UiGlobalTransform)>,
}

impl<T: Component> Under<'_, '_, T> {
    /// Of one within another, the inner one.
    pub(super) fn at(&self, at: Vec2) -> Option<&T> {
        let is_modal = |layer: i32| layer == Layer::Screen as i32 || layer == Layer::Dialog as i32;
        let lowest = self.roots.iter().map(|(_, layer)| layer.0).filter(|&layer| is_modal(layer)).max().unwrap_or(0);
        let mut roots = Vec::from_iter(self.roots.iter().filter(|(_, layer)| layer.0 >= lowest));
        roots.sort_by_key(|(_, layer)| layer.0);
        let reachable = roots.into_iter().flat_map(|(root, _)| self.children.iter_descendants(root));
        let hit = (self.nodes.iter_many(reachable))
            .filter(|(_, node, transform)| node.contains_point(**transform, at / node.inverse_scale_factor));
        hit.last().map(|(found, ..)| found)
    }
}

/// A finger that just misses a button presses it, so that a row of 24 units is as easy to hit as one of 44.
pub(in crate::game) fn button_at(In(at): In<Vec2>, under: Under<OnClick>, device: Res<Device>) -> Option<OnClick> {
    const NEAR: [f32; 4] = [-5.0, 5.0, -10.0, 10.0];
    let hit = under.at(at).copied();
    let is_miss = *device == Device::Touch && matches!(hit, None | Some(OnClick::Nothing));
    let near = NEAR.into_iter().filter(|_| is_miss).filter_map(|by| under.at(at + Vec2::Y * by).copied());
    near.into_iter().find(|near| !matches!(near, OnClick::Nothing | OnClick::Cell(_))).or(hit)
}

pub(in crate::game) fn has_tooltip(
    In(at): In<Vec2>,
    roots: Query<(Entity, &GlobalZIndex)>,
    children: Query<&Children>,
    nodes: Query<(&BackgroundColor, &ComputedNode, &UiGlobalTransform)>,
) -> bool {
    let tooltips = roots.iter().filter(|(_, layer)| layer.0 == Layer::Tooltip as i32);
    let parts = tooltips.flat_map(|(root, _)| children.iter_descendants(root).chain([root]));
    let mut opaque = nodes.iter_many(parts).filter(|(colour, ..)| colour.0.alpha() > 0.0);
    opaque.any(|(_, node, transform)| node.contains_point(*transform, at / node.inverse_scale_factor))
}
