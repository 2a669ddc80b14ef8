//! What the board leaves of the window: a panel at its side, and a strip below it.

use bevy::prelude::*;

use crate::game::ui::{UiElement, column, theme};

pub(in crate::game) const PANEL_WIDTH: f32 = 288.0;
pub(in crate::game) const MESSAGES_HEIGHT: f32 = 112.0;
pub(in crate::game) const STRIP_MARGIN: f32 = 8.0;

pub(in crate::game) fn strip() -> UiElement {
    let strip =
        column(2.0).pinned(px(0), auto(), px(PANEL_WIDTH), px(0)).padding(STRIP_MARGIN, 5.0).height(MESSAGES_HEIGHT);
    strip.background(theme::PANEL).border(UiRect::top(px(theme::PIXEL)), theme::LINE)
}

pub(in crate::game) fn side() -> UiElement {
    let side = column(6.0).pinned(auto(), px(0), px(0), px(0)).width(PANEL_WIDTH).padding(12.0, 8.0);
    side.background(theme::PANEL).border(UiRect::left(px(theme::PIXEL)), theme::LINE)
}

/// Where the notices lie, so that a tooltip can keep off them.
#[derive(Resource, Default)]
pub(in crate::game) struct NoticeAreas(pub Vec<Rect>);
