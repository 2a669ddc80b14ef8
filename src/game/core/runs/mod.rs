//! Starting, continuing and ending a run, and opening a replay.

// Each module imports only from those above it. A test holds that.
pub mod proofs;
pub mod race;
pub mod tries;
pub mod winning;

pub mod setup;

pub mod editions;

pub mod open_replay;

pub mod aftermath;

pub mod session;

pub mod editing;

pub mod new_game;

pub mod challenges;
pub mod daily;
pub mod one_act;

pub mod opening;

pub mod outside_requests;
