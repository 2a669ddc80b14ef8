//! Where a pack's files are, and how their text is read.

pub(super) mod archive;
pub(super) mod library;
pub(super) mod place;
pub(super) mod ron_file;
pub(super) mod sounds;
pub(super) mod source;
pub(super) mod stored;
pub(super) mod stray_files;
