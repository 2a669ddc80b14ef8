//! What the board leaves of the window: a panel at its side, and a strip below it.

use bevy::prelude::*;

use crate::game::ui::{UiElement, column, theme};

pub(in crate::game) const PANEL_WIDTH: f32 = 288.0;
pub(in crate::game) const MESSAGES_HEIGHT: f32 = 112.0;
pub(in crate::game) const STRIP_MARGIN: f32 = 14.0;

pub(in crate::game) fn strip() -> UiElement {
    column(0.0)
        .pinned(px(0), auto(), px(PANEL_WIDTH), px(0))
        .padding(STRIP_MARGIN, 7.0)
        .style(|node| (node.height, node.overflow) = (px(MESSAGES_HEIGHT), Overflow::clip()))
        .background(theme::INK)
        .border(UiRect::top(px(2)), theme::LINE)
}
