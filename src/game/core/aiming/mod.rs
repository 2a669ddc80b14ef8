//! The cursor on the board, and the previews of what is about to be done.

// Each module imports only from those above it. A test holds that.
pub mod cursor;

pub mod previews;
