//! Whether a turn has earned a badge.

use crate::{
    content::{Doom, Feat, Side},
    rules::{Actor, Cause, Event, Harm, Knowledge, Reason},
};

pub(super) fn is_done(feat: &Feat, events: &[Event], known: &Knowledge) -> bool {
    let is_foe = |who: &Actor| who.side == Side::Enemy;
    let kills = || {
        events.iter().filter_map(|event| match event {
            Event::Died { who, cause } if is_foe(who) => Some((who, cause)),
            _ => None,
        })
    };
    let is_so = |doom: Doom, who: &Actor, cause: &Cause| match doom {
        Doom::Fall => cause.harm == Harm::Fall,
        Doom::Impact => cause.harm == Harm::Impact,
        Doom::Spikes => cause.harm == Harm::Spikes,
        Doom::Lava => cause.harm == Harm::Lava,
        Doom::Drowning => cause.harm == Harm::Drowning,
        Doom::Crossfire => cause.by.as_ref().is_some_and(|by| is_foe(by) && by.order != who.order),
    };
    let multiplies = |reason: &&Reason| {
        matches!(
            reason,
            Reason::Unaware(_) | Reason::Shattered | Reason::Lunge | Reason::WetConducts | Reason::Weakness
        )
    };
    let shows = |event: &Event| match (feat, event) {
        (Feat::Reach(depth), Event::EnteredFloor { .. }) => known.dungeon.depth() >= *depth,
        (Feat::WinAs(class), Event::Won) => known.player.kind.0 == *class,
        (Feat::WinEdition(edition), Event::Won) => known.dungeon.pack.edition() >= *edition,
        (Feat::WinWithin(turns), Event::Won) => known.progress.turn <= *turns,
        (Feat::Damage(least), Event::Hurt { who, damage, cause, .. }) => {
            is_foe(who) && damage >= least && cause.harm != Harm::Fall && cause.harm != Harm::Spent
        }
        (Feat::Multipliers(least), Event::Hurt { who, reasons, .. }) => {
            is_foe(who) && reasons.iter().filter(multiplies).count() >= *least
        }
        (Feat::Survive(most), Event::Hurt { who, damage: 1.., .. }) => {
            who.is_player() && (1..=*most).contains(&known.player.fighter.hp)
        }
        (Feat::Interrupt, Event::Interrupted { who }) => is_foe(who),
        (Feat::CutFrom(id), Event::Cut { who, .. }) => who.monster.as_ref() == Some(id),
        (Feat::WriteOnFoe(id), Event::Wrote { who, word }) => word == id && is_foe(who),
        (Feat::WriteOnSelf(id), Event::Wrote { who, word }) => word == id && who.is_player(),
        (Feat::LineOf(least), Event::LineFired { words, .. }) => words.len() >= *least,
        (Feat::LineOver(least), Event::LineFired { cells, .. }) => cells.len() >= *least,
        _ => false,
    };
    match feat {
        Feat::Kill(id) => kills().any(|(who, _)| who.monster.as_ref() == Some(id)),
        Feat::Death(doom) => kills().any(|(who, cause)| is_so(*doom, who, cause)),
        Feat::KillsInATurn(least) => kills().count() >= *least,
        Feat::LinesInATurn(least) => {
            events.iter().filter(|event| matches!(event, Event::LineFired { is_echo: false, .. })).count() >= *least
        }
        _ => events.iter().any(shows),
    }
}
