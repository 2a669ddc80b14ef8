//! What the player gains by kills: health, experience, levels and perks.

use super::{Refitter, heal};
use crate::{
    content::{Id, Side, knack_total, total},
    rules::{
        hero::{Craft, Growth, Page},
        world::*,
    },
};

/// The experience of the deaths that are being played out.
#[derive(Resource, Default)]
pub struct Spoils(i32);

pub fn reward_kill(
    In(Died { corpse, killer }): In<Died>,
    monsters: Query<(&Kind, &Fighter), Without<Minion>>,
    player: Players<(Entity, &Powers)>,
    (dungeon, mut earned): (Res<Dungeon>, ResMut<Spoils>),
    mut next: Next,
) {
    if let Some((kind, _)) = monsters.get(corpse).ok().filter(|(_, fighter)| fighter.side == Side::Enemy) {
        earned.0 += dungeon.definitions().monsters[&kind.0].experience;
        if killer == Some(Order::PLAYER) {
            next.run(heal, (player.0, total!(player.1.traits, Feeds), None));
        }
    }
}

/// Whoever dies of a kill gains nothing by it.
pub fn gain_experience(
    mut living: Query<&mut Growth, Without<Dead>>,
    (dungeon, mut earned): (Res<Dungeon>, ResMut<Spoils>),
    mut next: Next,
) {
    let (amount, pack) = (std::mem::take(&mut earned.0), &dungeon.pack);
    if let Some(mut growth) = living.single_mut().ok().filter(|_| amount > 0 && !pack.rules.levels.is_empty()) {
        let before = growth.level(pack);
        growth.experience = growth.experience.saturating_add(amount.unsigned_abs());
        (before..growth.level(pack)).for_each(|level| next.tell(Event::GainedLevel { level: level + 1 }));
        next.run(open_lines, None);
    }
}

/// `is_chosen` if it is for a level, and not taught by an item.
pub fn learn(In((perk, is_chosen)): In<(Id, bool)>, mut player: Single<(Entity, &mut Growth)>, mut next: Next) {
    player.1.choices += usize::from(is_chosen);
    let rank = player.1.perks.entry(perk.clone()).or_default();
    *rank = (*rank + 1).min(Growth::MOST_RANKS);
    next.run(grow, player.0);
    next.tell(Event::Learned { perk: perk.clone() });
    next.run(open_lines, Some(perk));
}

/// More health at most is also more health now.
fn grow(In(player): In<Entity>, mut refitter: Refitter) {
    let before = refitter.fighter(player).map_or(0, |fighter| fighter.max_hp);
    refitter.alter(player, |_| {});
    refitter.fighter(player).into_iter().for_each(|fighter| fighter.hp += (fighter.max_hp - before).max(0));
}

fn open_lines(
    In(perk): In<Option<Id>>,
    player: Single<(&mut Page, &Growth, &Powers)>,
    dungeon: Res<Dungeon>,
    mut next: Next,
) {
    let (mut page, growth, powers) = player.into_inner();
    let more = perk.map_or(0, |perk| knack_total!(dungeon.definitions().perks[&perk].traits, Lines) as usize);
    if dungeon.pack.rules.words && page.open_lines(growth.level(&dungeon.pack), Craft(&powers.traits), more) {
        next.tell(Event::GainedLine { lines: page.lines.len() });
    }
}
