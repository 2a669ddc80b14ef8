//! What a bot does with its pack outside of tactics.

use super::{
    appraisal::{Taste, carried},
    wordsmith::Wordsmith,
};
use crate::{
    content::{Effect, Purpose, Reach},
    rules::{Command, Knowledge, Previewer},
};

/// With no enemy in view: better gear, upgrades, and healing of which none is wasted.
pub(super) fn chore(
    known: &Knowledge,
    taste: Taste,
    wordsmith: &Wordsmith,
    previewer: &mut Previewer,
) -> Option<Command> {
    let missing = known.player.fighter.max_hp - known.player.fighter.hp;
    let is_worth_it = |effect: &Effect| match effect.facts().purpose {
        Purpose::Upgrade | Purpose::Mapping => true,
        Purpose::Healing(amount) => amount <= missing || known.player.fighter.hp * 3 < missing,
        Purpose::Recharging => {
            carried(known).map(|(_, held, item)| held.spent * u16::from(!item.reloads)).max() > Some(2)
        }
        Purpose::Blow(_) | Purpose::Damage(_) | Purpose::Trick(_) | Purpose::Summons(_) => false,
    };
    let chores = carried(known).filter_map(|(slot, held, item)| match (item.worn, &item.act) {
        (Some(_), _) if held.worn => (taste.worth(&held.id, known) < 0.0).then_some(Command::Drop(slot)),
        (Some(_), _) => Some(if taste.gain(&held.id, known) > 0.0 { Command::Use(slot) } else { Command::Drop(slot) }),
        (None, Some(act)) if act.reach == Reach::User => {
            act.effects.iter().any(is_worth_it).then_some(Command::Use(slot))
        }
        _ => None,
    });
    chores.chain(wordsmith.honing(known)).find(|&chore| previewer.judge(known, chore).is_ok())
}

/// The strongest healing, when health is down to a third.
pub(super) fn first_aid(known: &Knowledge, previewer: &mut Previewer) -> Option<Command> {
    let is_low = known.player.fighter.hp * 3 <= known.player.fighter.max_hp;
    let remedies = carried(known)
        .filter(|(slot, _, item)| is_low && item.healing() > 0 && previewer.judge(known, Command::Use(*slot)).is_ok());
    remedies.max_by_key(|(_, _, item)| item.healing()).map(|(slot, ..)| Command::Use(slot))
}
