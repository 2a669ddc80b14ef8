//! What is wrong with a line that the rules allow, so that the page can say so before it is bound.

use crate::{
    content::{Manner, Need, Proviso::*, Spread, Trigger::*},
    rules::{Craft, Sentence, numbers::NEAREST_STEPS},
};

/// Whether a line of a page can fire as the page stands.
pub(super) fn is_live(page: &[Sentence], index: usize, craft: Craft) -> bool {
    page[index].has_verb() && !page[index].is_muted && why_dead(page, index, craft).is_none()
}

/// As it follows "it never fires".
pub(super) fn why_dead(page: &[Sentence], index: usize, craft: Craft) -> Option<&'static str> {
    let line = &page[index];
    let (is_inverted, is_buried) = (line.manner == Some(Manner::Not), line.manner == Some(Manner::Buried));
    // An IF is asked once the lines above have acted.
    let is_moved_first = || {
        page[..index]
            .iter()
            .any(|above| above.moves() && !above.is_muted && [line.trigger, LineAbove].contains(&above.trigger))
    };
    let needs_a_foe = line.proviso.is_some()
        || (line.boons.is_empty() && line.verbs.iter().all(|effect| effect.facts().need != Need::Cell));
    Some(match (line.trigger, line.proviso, is_inverted) {
        (LineAbove, ..) if index == 0 || !is_live(page, index - 1, craft) => t!("flaws-no-line-just"),
        (_, Some(WoundUp), false) if is_buried => t!("flaws-foe-has-just"),
        _ if is_buried => return None,
        (Step, ..) if needs_a_foe && !reaches_out(line) => {
            t!("flaws-nobody-stands-in")
        }
        (Step, Some(Far(steps)), false) if matches!(line.spread, Some(Spread::Around(radius)) if radius + 1 < steps) => {
            t!("flaws-its-where-word")
        }
        (Wait, Some(Far(steps)), false) if steps > NEAREST_STEPS => t!("flaws-does-not-look"),
        (Approach | Moved, Some(WoundUp), false) => t!("flaws-foe-has-just"),
        (Dodge, Some(WoundUp), false) => t!("flaws-foe-has-just-attacked"),
        (Cut, Some(Written), true) => t!("flaws-foe-has-been"),
        _ if is_moved_first() => return None,
        (Approach, Some(Far(2..)), false) => t!("flaws-foe-has-come"),
        (Cut, Some(Far(steps)), false) if steps > craft.range() => t!("flaws-you-cannot-cut"),
        (WindUp, Some(WoundUp), true) => t!("flaws-foe-winds-up"),
        _ => return None,
    })
}

/// Whether it strikes only the empty cell that the player has left.
pub(super) fn is_aimless(line: &Sentence) -> bool {
    line.trigger == Step && line.manner != Some(Manner::Buried) && !reaches_out(line)
}

/// Whether it covers more than the cell of its target, when nobody stands there.
fn reaches_out(line: &Sentence) -> bool {
    line.manner == Some(Manner::Shared)
        || line.spread.is_some_and(|spread| match spread {
            Spread::Echo(_) | Spread::Kin => false,
            Spread::Every => line.proviso.is_some(),
            _ => true,
        })
}

/// For a line with a word that does nothing there.
pub(super) fn idle_word(line: &Sentence) -> Option<&'static str> {
    match (line.manner, line.proviso, line.trigger) {
        (Some(Manner::Not), None, _) => Some(t!("flaws-has-no-if")),
        (Some(Manner::Again(_)), _, Wait | Step | Throw | Cut) => Some(t!("flaws-its-occasion-comes")),
        (Some(Manner::Wild), ..) if line.verbs.is_empty() => Some(t!("flaws-does-nothing-foe")),
        (None, _, Step) if !reaches_out(line) && line.verbs.iter().any(|effect| effect.hurts()) => {
            Some(t!("flaws-with-no-where"))
        }
        (None, None, _) if line.spread == Some(Spread::Every) => Some(t!("flaws-with-no-if")),
        _ => None,
    }
}
