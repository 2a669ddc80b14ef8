//! Held keys and pairs of arrows. The system's own key repeat is not used for moving, because it
//! queues up behind a slow frame and walks on after the key is let go.

use std::time::Duration;

use bevy::prelude::*;

use super::{control::Control, press::Stroke};
use crate::{grid::Point, platform::Instant};

/// How long an arrow waits for a second one to make a diagonal.
const PAIRING: Duration = Duration::from_millis(30);
const FIRST_REPEAT: Duration = Duration::from_millis(280);
const REPEAT: Duration = Duration::from_millis(90);

/// What is physically down.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Key(KeyCode),
    Mouse(MouseButton),
    Button(GamepadButton),
    /// On one of the page's buttons.
    Finger(Control),
    Stick,
}

struct Held {
    sources: Vec<Source>,
    stroke: Stroke,
    control: Control,
    due: Instant,
    /// Whether its first step is still to come.
    awaits_partner: bool,
}

#[derive(Resource, Default)]
pub struct Holding(Option<Held>);

impl Holding {
    /// Ends the repeats until the key is pressed anew.
    pub fn pause(&mut self) {
        self.0.take_if(|held| !held.awaits_partner);
    }

    pub fn is_active(&self) -> bool {
        self.0.is_some()
    }

    /// The strokes to act on now, in order. `control` is what this one means.
    pub fn down(
        &mut self,
        source: Source,
        stroke: Stroke,
        control: Option<Control>,
        can_pair: bool,
        now: Instant,
    ) -> Vec<Stroke> {
        let partner = self.0.as_ref().filter(|held| can_pair && held.sources.len() == 1);
        let pair = partner.and_then(|held| {
            let sum = held.control.direction()?.offset() + control?.direction()?.offset();
            let diagonal = Point::default().direction_to(sum).filter(|_| sum.x != 0 && sum.y != 0)?;
            Some((held.sources[0], held.awaits_partner, Control::moving(diagonal)))
        });
        if let Some((first, came_together, control)) = pair {
            let diagonal = Stroke { stands_for: Some(control), ..stroke.clone() };
            let (sources, due) = (vec![first, source], now + FIRST_REPEAT);
            self.0 = Some(Held { sources, stroke: diagonal.clone(), control, due, awaits_partner: false });
            return vec![if came_together { diagonal } else { stroke }];
        }
        let earlier = self.let_go();
        if let Some(control) = control.filter(|control| control.can_be_held()) {
            let due = now + if can_pair { PAIRING } else { FIRST_REPEAT };
            self.0 =
                Some(Held { sources: vec![source], stroke: stroke.clone(), control, due, awaits_partner: can_pair });
        }
        earlier.into_iter().chain((!can_pair).then_some(stroke)).collect()
    }

    pub fn up(&mut self, source: Source) -> Option<Stroke> {
        self.0.as_ref().filter(|held| held.sources.contains(&source))?;
        self.let_go()
    }

    /// Returns a step that was still waiting for its partner.
    pub fn let_go(&mut self) -> Option<Stroke> {
        self.0.take().filter(|held| held.awaits_partner).map(|held| held.stroke)
    }

    /// A stick that swings round changes the repeats, without a step for each direction it passes.
    pub fn steer(&mut self, control: Control) {
        if let Some(held) = self.0.as_mut().filter(|held| held.sources == [Source::Stick]) {
            (held.control, held.stroke.stands_for) = (control, Some(control));
        }
    }

    /// One press at most, however late the frame is.
    pub fn tick(&mut self, now: Instant) -> Option<Stroke> {
        let held = self.0.as_mut().filter(|held| held.due <= now)?;
        let is_repeat = !std::mem::take(&mut held.awaits_partner);
        let pause = if is_repeat { REPEAT } else { FIRST_REPEAT };
        held.due = (held.due + pause).max(now + pause / 2);
        Some(Stroke { is_repeat, ..held.stroke.clone() })
    }
}

#[cfg(test)]
mod tests {
    use Control::*;

    use super::*;

    /// Plays `(milliseconds, arrow, is down)` with a frame every 10 ms, and lists the steps with their times.
    fn steps(events: &[(u64, Control, bool)], can_pair: bool) -> Vec<(u64, Control)> {
        let (mut holding, start, mut steps) = (Holding::default(), Instant::now(), Vec::new());
        for time in (0..1000).step_by(10) {
            let now = start + Duration::from_millis(time);
            let mut presses = Vec::new();
            for &(_, control, is_down) in events.iter().filter(|event| event.0 == time) {
                let (source, stroke) = (Source::Finger(control), Stroke::standing_for(control));
                presses.extend(if is_down {
                    holding.down(source, stroke, Some(control), can_pair, now)
                } else {
                    Vec::from_iter(holding.up(source))
                });
            }
            steps.extend(presses.into_iter().chain(holding.tick(now)).map(|stroke| (time, stroke.stands_for.unwrap())));
        }
        steps
    }

    #[test]
    fn a_held_key_repeats_steadily_until_it_is_released() {
        assert_eq!(
            steps(&[(0, East, true), (500, East, false)], false),
            [(0, East), (280, East), (370, East), (460, East)]
        );
    }

    #[test]
    fn taps_within_one_frame_are_a_step_each() {
        assert_eq!(
            steps(&[(0, North, true), (0, North, false), (0, East, true), (0, East, false)], true),
            [(0, North), (0, East)]
        );
    }

    #[test]
    fn two_arrows_together_are_one_diagonal_step() {
        assert_eq!(
            steps(&[(0, North, true), (20, East, true), (90, North, false), (600, East, false)], true),
            [(20, NorthEast)]
        );
        assert_eq!(steps(&[(0, West, true), (10, East, true), (20, East, false)], true), [(10, West), (20, East)]);
    }

    #[test]
    fn an_arrow_added_later_steps_alone_and_then_repeats_as_a_diagonal() {
        assert_eq!(
            steps(&[(0, North, true), (100, East, true), (400, East, false)], true),
            [(30, North), (100, East), (380, NorthEast)]
        );
    }
}
