//! Whether a generator can lead its floor through an encounter.

use std::sync::Arc;

use crate::{
    content::{Diagnostic, RoomTemplate},
    grid::Point,
    mapgen::{Piece, Stock, Stream},
};

/// Of each encounter, to see what varies in it.
const SEEDS: u64 = 24;

pub(super) fn dead_end(room: &Arc<RoomTemplate>, stock: Stock) -> Option<Diagnostic> {
    let is_blocked = |&seed: &u64| {
        Piece::of(room, stock, &mut Stream::Room { floor: 0, room: 0 }.of(seed))
            .is_none_or(|piece| piece.exits.is_empty())
    };
    let seed = (0..SEEDS).find(is_blocked)?;
    let cause = format!(
        "no safe way leads from this encounter's left gap to a gap in another border, so it is left out (seed {seed} shows it when this file is rendered alone)"
    );
    let fault = room.locate(Point::default()).warning("dead-end", cause);
    room.unless_allowed(
        fault.help("leave a floor cell in the left border and in another, with no trap, gulf or lock between"),
    )
}
