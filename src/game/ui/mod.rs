//! The interface toolkit. Each frame, screens describe what they want as a tree of [`UiElement`]s,
//! and only what differs from the frame before is written to entities. So no screen holds state
//! that could fall behind the game's.

mod canvas;
mod element;
mod explaining;
mod labels;
pub(super) mod lists;
mod measuring;
mod mount;
mod pointer;
mod speech;
pub(super) mod theme;
mod typeface;
pub(super) mod widgets;
pub(super) mod words;

use bevy::prelude::*;

pub(super) use canvas::Canvas;
pub(super) use element::{OnClick, UiElement, column, ornament, picture, row, spans, text, tile};
pub(super) use labels::{Hovered, Labels};
pub(super) use mount::{Layer, Ui, button_at, has_tooltip};
pub(super) use speech::{Speech, is_listened_to};
pub(super) use typeface::Face;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((canvas::plugin, explaining::plugin, mount::plugin, pointer::plugin, speech::plugin));
}
