//! Saves and the history: their formats, and writing them so that nothing is ever lost.

mod bundle;
mod earned;
mod error;
mod format;
mod history;
mod home;
pub(crate) mod keep;
mod saver;
mod schema;
mod slot;

pub(crate) use bundle::{BUNDLE_FILE, Bundle};
pub(crate) use earned::{Earned, Solved, find_mark, page_mark, word_mark};
pub(crate) use error::SaveError;
pub(crate) use format::{Contest, Marks, Save, TurnsApart, load_file, store_file};
pub(crate) use history::Record;
pub(crate) use home::Home;
pub(crate) use saver::{Job, Saver};
pub(crate) use slot::{Slot, backup_path};

#[cfg(test)]
mod tests;
