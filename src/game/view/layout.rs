//! What the board leaves of the window: a strip below it, and a panel at its side or, if the window
//! is upright, below that.

use bevy::prelude::*;

use crate::game::ui::{Canvas, UiElement, column, row, theme};

const PANEL_WIDTH: f32 = 288.0;
const UPRIGHT_PANEL_HEIGHT: f32 = 256.0;
const PANEL_PADDING: Vec2 = Vec2::new(12.0, 8.0);
const MESSAGES_HEIGHT: f32 = 112.0;
pub(in crate::game) const STRIP_MARGIN: f32 = 8.0;

impl Canvas {
    pub fn panel_size(&self) -> Vec2 {
        if self.is_upright() { self.size.with_y(UPRIGHT_PANEL_HEIGHT) } else { self.size.with_x(PANEL_WIDTH) }
    }

    /// Inside its padding.
    pub fn panel_space(&self) -> Vec2 {
        self.panel_size() - 2.0 * PANEL_PADDING
    }

    /// Of the board and the strip together.
    pub fn beside_panel(&self) -> Vec2 {
        self.size - if self.is_upright() { Vec2::Y * UPRIGHT_PANEL_HEIGHT } else { Vec2::X * PANEL_WIDTH }
    }

    pub fn board_size(&self) -> Vec2 {
        (self.beside_panel() - Vec2::Y * MESSAGES_HEIGHT).max(Vec2::ONE)
    }

    pub fn in_panels_place(&self, element: UiElement) -> UiElement {
        match self.is_upright() {
            true => element.pinned(px(0), auto(), px(0), px(0)).height(UPRIGHT_PANEL_HEIGHT),
            false => element.pinned(auto(), px(0), px(0), px(0)).width(PANEL_WIDTH),
        }
    }
}

pub(in crate::game) fn strip(canvas: &Canvas) -> UiElement {
    let taken = canvas.size - canvas.beside_panel();
    let strip =
        column(2.0).pinned(px(0), auto(), px(taken.x), px(taken.y)).padding(STRIP_MARGIN, 5.0).height(MESSAGES_HEIGHT);
    strip.background(theme::PANEL).border(UiRect::top(px(theme::PIXEL)), theme::LINE)
}

/// Its children go the long way.
pub(in crate::game) fn side(canvas: &Canvas) -> UiElement {
    let (side, edge) = match canvas.is_upright() {
        true => (row(PANEL_PADDING.x).align(AlignItems::Stretch), UiRect::top(px(theme::PIXEL))),
        false => (column(6.0), UiRect::left(px(theme::PIXEL))),
    };
    canvas
        .in_panels_place(side)
        .padding(PANEL_PADDING.x, PANEL_PADDING.y)
        .background(theme::PANEL)
        .border(edge, theme::LINE)
}

/// Where the notices lie, so that a tooltip can keep off them.
#[derive(Resource, Default)]
pub(in crate::game) struct NoticeAreas(pub Vec<Rect>);
