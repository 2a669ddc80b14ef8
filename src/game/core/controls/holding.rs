//! Held keys and pairs of arrows. The system's own key repeat is not used for moving, because it
//! queues up behind a slow frame and walks on after the key is let go.

use std::time::Duration;

use bevy::prelude::*;

use super::{control::Control, press::Press};
use crate::{grid::Point, platform::Instant};

/// How long an arrow waits for a second one to make a diagonal.
const PAIRING: Duration = Duration::from_millis(30);
const FIRST_REPEAT: Duration = Duration::from_millis(280);
const REPEAT: Duration = Duration::from_millis(90);

/// What is physically down.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Key(KeyCode),
    Button(Control),
    /// On one of the page's buttons.
    Finger(Control),
    Stick,
}

struct Held {
    sources: Vec<Source>,
    press: Press,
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

    /// The presses to act on now, in order.
    pub fn down(&mut self, source: Source, press: Press, can_pair: bool, now: Instant) -> Vec<Press> {
        let partner = self.0.as_ref().filter(|held| can_pair && held.sources.len() == 1);
        let pair = partner.and_then(|held| {
            let sum = held.press.control?.direction()?.offset() + press.control?.direction()?.offset();
            let diagonal = Point::default().direction_to(sum).filter(|_| sum.x != 0 && sum.y != 0)?;
            Some((
                held.sources[0],
                held.awaits_partner,
                Press { control: Some(Control::moving(diagonal)), ..press.clone() },
            ))
        });
        if let Some((first, came_together, diagonal)) = pair {
            self.0 = Some(Held {
                sources: vec![first, source],
                press: diagonal.clone(),
                due: now + FIRST_REPEAT,
                awaits_partner: false,
            });
            return vec![if came_together { diagonal } else { press }];
        }
        let earlier = self.let_go();
        if press.can_be_held() {
            let due = now + if can_pair { PAIRING } else { FIRST_REPEAT };
            self.0 = Some(Held { sources: vec![source], press: press.clone(), due, awaits_partner: can_pair });
        }
        earlier.into_iter().chain((!can_pair).then_some(press)).collect()
    }

    pub fn up(&mut self, source: Source) -> Option<Press> {
        self.0.as_ref().filter(|held| held.sources.contains(&source))?;
        self.let_go()
    }

    /// Returns a step that was still waiting for its partner.
    pub fn let_go(&mut self) -> Option<Press> {
        self.0.take().filter(|held| held.awaits_partner).map(|held| held.press)
    }

    /// A stick that swings round changes the repeats, without a step for each direction it passes.
    pub fn steer(&mut self, control: Control) {
        if let Some(held) = self.0.as_mut().filter(|held| held.sources == [Source::Stick]) {
            held.press.control = Some(control);
        }
    }

    /// One press at most, however late the frame is.
    pub fn tick(&mut self, now: Instant) -> Option<Press> {
        let held = self.0.as_mut().filter(|held| held.due <= now)?;
        let is_repeat = !std::mem::take(&mut held.awaits_partner);
        let pause = if is_repeat { REPEAT } else { FIRST_REPEAT };
        held.due = (held.due + pause).max(now + pause / 2);
        Some(Press { is_repeat, ..held.press.clone() })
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
                let (source, press) = (Source::Button(control), Press { control: Some(control), ..default() });
                presses.extend(if is_down {
                    holding.down(source, press, can_pair, now)
                } else {
                    Vec::from_iter(holding.up(source))
                });
            }
            steps.extend(presses.into_iter().chain(holding.tick(now)).map(|press| (time, press.control.unwrap())));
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
