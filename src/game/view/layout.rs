//! Where the interface floats over the board: a strip along the bottom, and a panel down the right side or, if the
//! window is upright, along the top. A wide window has a second column on the left. Each takes only the room that it needs.

use bevy::prelude::*;

use crate::game::ui::{Canvas, UiElement, column, row, widgets};

const PANEL_WIDTH: f32 = 288.0;
const UPRIGHT_PANEL_HEIGHT: f32 = 256.0;
const LEFT_WIDTH: f32 = 288.0;
/// From this width on, the hero and the page have a column of their own.
const WIDE: f32 = 1200.0;
const STRIP_HEIGHT: f32 = 120.0;
/// Of the buttons at the foot of the strip.
const BAR_HEIGHT: f32 = 46.0;
/// Between boxes, and from the window's edge.
pub(in crate::game) const MARGIN: f32 = 6.0;

impl Canvas {
    pub fn panel_size(&self) -> Vec2 {
        if self.is_upright() { self.size.with_y(UPRIGHT_PANEL_HEIGHT) } else { self.size.with_x(PANEL_WIDTH) }
    }

    /// Inside its margin.
    pub fn panel_space(&self) -> Vec2 {
        self.panel_size() - 2.0 * MARGIN
    }

    /// Inside its margin. `None` if the window has no room for it.
    pub fn left_space(&self) -> Option<Vec2> {
        (self.size.x >= WIDE).then(|| Vec2::new(LEFT_WIDTH, self.size.y - BAR_HEIGHT) - 2.0 * MARGIN)
    }

    /// The left column reaches down to the buttons, so the rest of the strip begins beside it.
    pub fn left_width(&self) -> f32 {
        self.left_space().map_or(0.0, |_| LEFT_WIDTH)
    }

    /// All but the panel.
    pub fn beside_panel(&self) -> Rect {
        match self.is_upright() {
            true => Rect::from_corners(Vec2::Y * UPRIGHT_PANEL_HEIGHT, self.size),
            false => Rect::from_corners(Vec2::ZERO, self.size - Vec2::X * PANEL_WIDTH),
        }
    }

    /// What the boxes always leave clear.
    pub fn stage(&self) -> Rect {
        let Rect { min, max } = self.beside_panel();
        let min = min + Vec2::X * self.left_width();
        Rect { min, max: (max - Vec2::Y * STRIP_HEIGHT).max(min + 1.0) }
    }

    /// Of the words in a box on the strip.
    pub fn strip_width(&self) -> f32 {
        self.beside_panel().width() - self.left_width() - 2.0 * MARGIN - widgets::BOX_PADDING.x * 2.0
    }

    pub fn in_panels_place(&self, element: UiElement) -> UiElement {
        match self.is_upright() {
            true => element.pinned(px(0), px(0), px(0), auto()).height(UPRIGHT_PANEL_HEIGHT),
            false => element.pinned(auto(), px(0), px(0), px(0)).width(PANEL_WIDTH),
        }
    }

    /// About where the words that the player carries are shown.
    pub(super) fn hand(&self) -> Vec2 {
        let is_on_the_left = self.is_upright() || self.left_space().is_some();
        Vec2::new(if is_on_the_left { 0.0 } else { self.size.x - PANEL_WIDTH }, 0.0) + Vec2::new(60.0, 170.0)
    }
}

/// It has no ground of its own. Its children stand on the window's bottom edge.
pub(in crate::game) fn strip(canvas: &Canvas) -> UiElement {
    let right = canvas.size.x - canvas.beside_panel().max.x;
    column(4.0).pinned(px(MARGIN), auto(), px(right + MARGIN), px(MARGIN))
}

/// A box across the strip, for a question.
pub(in crate::game) fn prompt_box(canvas: &Canvas, contents: impl IntoIterator<Item = UiElement>) -> UiElement {
    strip(canvas).child(widgets::floating().children(contents).style(|node| node.margin.left = px(canvas.left_width())))
}

/// It has no ground of its own. Its children go the long way.
pub(in crate::game) fn side(canvas: &Canvas) -> UiElement {
    let side = if canvas.is_upright() { row(MARGIN).align(AlignItems::Start) } else { column(MARGIN) };
    canvas.in_panels_place(side).padding(MARGIN, MARGIN)
}

/// Where the notices lie, so that a tooltip can keep off them.
#[derive(Resource, Default)]
pub(in crate::game) struct NoticeAreas(pub Vec<Rect>);
