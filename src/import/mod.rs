//! Turns a Sokoban collection into the files of an ordinary pack.

mod board;
mod collection;
mod writer;

pub(crate) use self::{collection::Collection, writer::pack_files};
