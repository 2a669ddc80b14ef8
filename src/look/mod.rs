//! Which tile, light and words show a state or an event. No GPU is involved, so `render` and the
//! window agree.

mod descriptions;
mod light;
mod log;
mod sheet;
mod tiles;
mod words;

pub(crate) use descriptions::{
    aim_preview, cell_contents, effect_text, exchange_text, intent_text, place_name, room_title,
};
pub(crate) use light::Tint;
pub(crate) use log::{Entry, Log, Tone};
pub(crate) use sheet::{draw_floors, lane_starts};
pub(crate) use words::{capitalised, event_text, killer_text, refusal_text, stop_text, tallied};
