//! A page. It has one thread and no disk, and `web/host.js` stands in for both.

mod errands;
pub mod files;
mod page;
pub mod sound;
mod timers;

use std::time::{Duration, SystemTime};

pub use web_time::Instant;

pub use self::{
    errands::{Running, serve},
    page::{
        FolderWatch, is_a_helper, now_playing, now_speaking, on_gamepad_event, on_interrupt, on_page_request,
        packed_wide_font, report_fault, site, speak,
    },
    timers::{Worker, after},
};

pub const IS_IN_A_PAGE: bool = true;

pub const MAY_BE_A_MAC: bool = true;

pub fn now() -> SystemTime {
    SystemTime::UNIX_EPOCH + web_time::UNIX_EPOCH.elapsed().unwrap_or(Duration::ZERO)
}
