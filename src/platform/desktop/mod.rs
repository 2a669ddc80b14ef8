//! Linux, Windows and macOS.

pub mod files;
mod folder_watch;
mod process;
pub mod sound;
mod threads;

pub use std::time::Instant;

pub use self::{
    folder_watch::FolderWatch,
    process::{leave_own_console, on_gamepad_event, on_interrupt, on_page_request, report_fault},
    threads::{Worker, after, in_background},
};

/// A page has no desktop to quit to, and no folders to put things in.
pub const IS_IN_A_PAGE: bool = false;

pub fn now() -> std::time::SystemTime {
    std::time::SystemTime::now()
}
