//! What a bot does with its pack outside of tactics.

use super::{Senses, Taste, appraisal::healing};
use crate::{
    content::{Effect, Reach},
    rules::Command,
};

/// With no enemy in view: better gear, upgrades, and healing of which none is wasted.
pub(super) fn chore(senses: &Senses, taste: Taste) -> Option<Command> {
    let missing = senses.fighter().max_hp - senses.fighter().hp;
    let is_worth_it = |effect: &Effect| match *effect {
        Effect::Teach(_) | Effect::Reveal => true,
        Effect::Heal(amount) => amount <= missing || senses.fighter().hp * 3 < missing,
        Effect::Recharge => {
            senses.carried().map(|(_, held, item)| held.spent * u16::from(!item.reloads)).max() > Some(2)
        }
        _ => false,
    };
    let mut chores = senses.carried().filter_map(|(slot, held, item)| match (item.worn, &item.act) {
        (Some(_), _) if held.worn => (taste.worth(&held.id, senses) < 0.0).then_some(Command::Drop(slot)),
        (Some(_), _) => Some(if taste.gain(&held.id, senses) > 0.0 { Command::Use(slot) } else { Command::Drop(slot) }),
        (None, Some(act)) if act.reach == Reach::User => {
            act.effects.iter().any(is_worth_it).then_some(Command::Use(slot))
        }
        _ => None,
    });
    chores.find(|&chore| senses.accepts(chore))
}

/// The strongest healing, when health is down to a third.
pub(super) fn first_aid(senses: &Senses) -> Option<Command> {
    let is_low = senses.fighter().hp * 3 <= senses.fighter().max_hp;
    let remedies =
        senses.carried().filter(|(slot, _, item)| is_low && healing(item) > 0 && senses.accepts(Command::Use(*slot)));
    remedies.max_by_key(|(_, _, item)| healing(item)).map(|(slot, ..)| Command::Use(slot))
}
