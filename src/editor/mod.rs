//! Editing a level's files, with no window: what the room editor and the language server stand on.

mod copyist;
mod level;
mod level_file;
mod lookup;
mod painting;
mod palette;
mod picture;
mod sharing;
mod site;
#[cfg(test)]
mod tests;
mod triggers;
mod verdict;
mod workbench;

pub(crate) use copyist::{Copyist, DiskNews};
pub(crate) use lookup::Lookup;
pub(crate) use palette::{Brush, Shelf};
pub(crate) use picture::{Markings, draw, swatch};
pub(crate) use sharing::{link_to, own_files, zip_of};
pub(crate) use site::Site;
pub(crate) use triggers::{Blank, Phrase};
pub(crate) use verdict::{Assessment, Assessor, Standing, Submission, Win};
pub(crate) use workbench::{LevelCell, Outcome, RoomId, Workbench};
