//! Which part of a room the camera shows, and how large. It changes as seldom as it can, so that the eye can rest.

use bevy::prelude::*;

/// The smallest cell that the camera chooses freely, and the largest in a fight and outside one, as cells to the stage's short side.
const MOST_CELLS: f32 = 12.5;
const FEWEST_IN_A_FIGHT: f32 = 9.0;
const FEWEST_CELLS: f32 = 7.5;
/// How many cells off centre the subject may lie before the view follows it.
const PLAY: f32 = 2.0;
const ELBOW_ROOM: f32 = 1.0;

/// Where a room lies in the window, in the canvas's units.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Framing {
    /// The top left corner of the room.
    pub origin: Vec2,
    pub cell: f32,
}

/// What the camera is to show. All are in cells.
#[derive(Clone, Copy)]
pub(super) struct Subject {
    /// Never under a box.
    pub focus: Rect,
    /// The hero and every enemy in view.
    pub needed: Rect,
    /// The fight with its surroundings, or else what is in sight.
    pub wanted: Rect,
    /// Less its outer walls.
    pub room: Rect,
    pub is_fight: bool,
}

/// The part of the window that no box covers.
#[derive(Clone, Copy)]
pub(super) struct Clearing {
    pub area: Rect,
    /// The side of a cell with one screen pixel to each of the art's. Every cell is a multiple of it.
    pub step: f32,
}

impl Framing {
    pub fn towards(self, other: Self, share: f32) -> Self {
        Self { origin: self.origin.lerp(other.origin, share), cell: self.cell + (other.cell - self.cell) * share }
    }
}

impl Clearing {
    fn steps_for(self, cells: Vec2) -> f32 {
        ((self.area.size() / cells.max(Vec2::ONE)).min_element() / self.step + 0.001).floor().max(1.0)
    }

    /// In steps. It grows from `before` only if `may_grow`.
    pub fn scale(self, subject: Subject, before: Option<f32>, may_grow: bool) -> f32 {
        let least = (self.area.size().min_element() / MOST_CELLS / self.step).round().max(1.0);
        let most =
            self.steps_for(Vec2::splat(if subject.is_fight { FEWEST_IN_A_FIGHT } else { FEWEST_CELLS })).max(least);
        let (whole, part) = (self.steps_for(subject.room.size()), self.steps_for(subject.wanted.size()));
        let best = match whole >= least {
            true => whole.min(self.steps_for(Vec2::splat(FEWEST_CELLS))).max(least),
            false => part.clamp(least, most),
        };
        let kept = before.filter(|_| !may_grow && whole < least).map_or(best, |before| best.min(before.max(least)));
        kept.min(self.steps_for(subject.needed.size()))
    }

    /// The least shift of an origin that brings some cells onto the stage.
    pub fn showing(self, cells: Rect, cell: f32, origin: Vec2) -> Vec2 {
        origin.max(self.area.min - cells.min * cell).min(self.area.max - cells.max * cell)
    }

    /// `before` is the last origin, if the room and the scale are the same.
    pub fn place(self, subject: Subject, cell: f32, before: Option<Vec2>) -> Vec2 {
        let centred = |cells: Rect| self.area.center() - cells.center() * cell;
        let fits = (subject.room.size() * cell).cmple(self.area.size() + 0.01);
        let (best, play) = (centred(subject.wanted), Vec2::splat(PLAY * cell));
        let following = before.map_or(best, |before| before.clamp(best - play, best + play));
        let origin = Vec2::select(fits, centred(subject.room), following);
        // A fight keeps off the window's edge, where there is room for that. Sideways, a room that fits stays still.
        let roomy = subject.needed.inflate(if subject.is_fight { ELBOW_ROOM } else { 0.0 });
        let origin = Vec2::select(
            BVec2::new(!fits.x, true) & (roomy.size() * cell).cmple(self.area.size()),
            self.showing(roomy, cell, origin),
            origin,
        );
        self.showing(subject.focus, cell, self.showing(subject.needed, cell, origin))
    }
}
