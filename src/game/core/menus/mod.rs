//! Lists of choices, dialogs and remarks, and the actions that a choice sets off.

// Each module imports only from those above it. A test holds that.
pub mod toast;

pub mod editing;

pub mod action;

pub mod menu;

pub mod browsing;
