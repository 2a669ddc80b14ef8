//! Linux, Windows and macOS.

pub mod files;
#[cfg(feature = "window")]
mod folder_watch;
#[cfg(feature = "window")]
mod process;
#[cfg(feature = "window")]
pub mod sound;
mod threads;

pub use std::time::Instant;

#[cfg(test)]
pub use self::threads::own_name;
pub use self::threads::{Running, Worker, after};
#[cfg(feature = "window")]
pub use self::{
    folder_watch::FolderWatch,
    process::{leave_own_console, now_playing, on_gamepad_event, on_interrupt, on_page_request, report_fault},
};

pub const IS_IN_A_PAGE: bool = false;

pub const MAY_BE_A_MAC: bool = cfg!(target_os = "macos");

/// Where a link to a room opens. A desktop knows only if it is told.
pub fn site() -> Option<String> {
    std::env::var("INKDELVE_SITE").ok().filter(|site| !site.is_empty())
}

pub fn now() -> std::time::SystemTime {
    std::time::SystemTime::now()
}

pub fn packed_wide_font() -> Option<Vec<u8>> {
    Some(include_bytes!("../../../art/fusion-pixel.ttf.gz").into())
}

/// Only a page has words of its own.
#[cfg(feature = "window")]
pub fn now_speaking(_tag: &str) {}

/// A desktop's screen reader is served through AccessKit.
#[cfg(feature = "window")]
pub fn speak(_news: &str, _screen: Vec<String>) {}
