//! What is wrong with one outcome of a whole level.

use super::{
    reach::Reachable,
    shape::{Drawn, Shape},
};
use crate::{
    content::{Level, Tool, Tools},
    grid::Edge,
};

/// Something wrong, told apart from others however the rooms come out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Flaw {
    CannotFinish,
    /// It can be finished only through deep water or lava. Whether anyone survives that is for `journey.rs` to say.
    NeedsWading,
    Unreachable {
        room: usize,
        cell: Drawn,
    },
    BlockedEdge {
        room: usize,
        edge: Edge,
    },
}

/// A fault as it shows in one outcome.
pub(super) struct Finding {
    pub fault: Flaw,
    pub room: usize,
    pub cell: Drawn,
    pub cause: &'static str,
}

/// `tools` are those that the player comes with.
pub(super) fn findings(level: &Level, shapes: &[&Shape], mut tools: Tools) -> Vec<Finding> {
    let start = shapes[0].start.map(|area| (0, area));
    let walk = |tools| Reachable::from(shapes, start, tools, |room, edge| level.neighbour(room, edge, 0));
    let mut reach = walk(tools);
    let mut found = Vec::from_iter(unfinishable(level, shapes, &reach.areas));
    if let Some(finding) = found.first_mut() {
        tools |= Tools::only(Tool::Wading);
        let wading = walk(tools);
        if unfinishable(level, shapes, &wading.areas).is_none() {
            (finding.fault, reach) = (Flaw::NeedsWading, wading);
        }
    }
    let reached = &reach.areas;
    for (room, shape) in shapes.iter().enumerate() {
        for occupant in reach.missed(room, shape) {
            let cause = match occupant.is_enemy {
                true => "the player can never reach this enemy",
                false => "the player can never reach this item",
            };
            found.push(Finding {
                fault: Flaw::Unreachable { room, cell: occupant.drawn },
                room,
                cell: occupant.drawn,
                cause,
            });
        }
        for edge in Edge::ALL {
            let side = shape.side(edge);
            let is_walled = |other: usize| shapes[other].side(edge.opposite()).openings.is_empty();
            if side.openings.iter().any(|&(_, area)| reached[room][area])
                && level.neighbour(room, edge, 0).is_some_and(is_walled)
            {
                let cause = "this open edge meets a wall in the room beyond";
                found.push(Finding { fault: Flaw::BlockedEdge { room, edge }, room, cell: side.landmark, cause });
            }
        }
    }
    found
}

/// Points as near to where the player gets stuck as can be told.
fn unfinishable(level: &Level, shapes: &[&Shape], reached: &[Vec<bool>]) -> Option<Finding> {
    let finding = |room, cell, cause| Some(Finding { fault: Flaw::CannotFinish, room, cell, cause });
    let last = shapes.len() - 1;
    let stairs =
        || (0..).zip(shapes).flat_map(|(room, shape)| shape.stairs.iter().map(move |&(cell, area)| (room, cell, area)));
    let has_stairs = stairs().next().is_some();
    let leaves_by_right =
        |room: usize| shapes[room].side(Edge::Right).exits.iter().any(|&(_, area)| reached[room][area]);
    let can_finish = match has_stairs {
        true => stairs().any(|(room, _, area): (usize, _, _)| reached[room][area]),
        false => leaves_by_right(last) && level.neighbour(last, Edge::Right, 0).is_none(),
    };
    if can_finish {
        return None;
    }

    let is_entered = |room: usize| reached[room].contains(&true);
    let Some(furthest) = (0..=last).rfind(|&room| is_entered(room)) else {
        return finding(0, (0, 0), "the first room has no free cell to start on");
    };
    if let Some((room, cell, _)) = stairs().find(|&(room, ..)| is_entered(room)) {
        return finding(room, cell, "no path leads to these stairs");
    }
    let mut borders =
        (0..=furthest).rev().filter(|&room| is_entered(room)).flat_map(|room| Edge::ALL.map(|edge| (room, edge)));
    match borders.find(|&(room, edge)| level.neighbour(room, edge, 0).is_some_and(|next| !is_entered(next))) {
        Some((room, edge)) => {
            finding(room, shapes[room].side(edge).landmark, "no path leads over this edge into the next room")
        }
        None if furthest == last && !has_stairs => finding(
            last,
            shapes[last].side(Edge::Right).landmark,
            "it has no stairs, and no path leads off its last room's right edge",
        ),
        None => {
            finding(furthest, (0, 0), "the layout joins no room that the player can reach to the one where it ends")
        }
    }
}
