//! The monsters that cannot hurt the player where they appear.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Trial, report::percent};
use crate::{
    content::{Effect, Id, Purpose, Trait},
    rules::{Knowledge, Monster, blow_damage},
};

/// One that is harmless in this percentage of the runs that meet it on a floor is named.
const NOTABLE_PERCENT: f64 = 25.0;
/// Fewer meetings tell too little.
const FEWEST_MEETINGS: usize = 5;

/// For each kind of enemy and depth, whether it was harmless when one run first saw it there.
#[derive(Default)]
pub(super) struct Meetings(BTreeMap<(Id, usize), bool>);

/// It may also do its harm in other ways than by blows: by helping its side, by hindering, or by dying.
fn is_harmless(monster: &Monster, defense: i32) -> bool {
    let is_felt = |bonus: i32| blow_damage(monster.fighter.power + bonus, defense) > 0;
    let tells = |effect: &Effect| if let Purpose::Blow(bonus) = effect.facts().purpose { is_felt(bonus) } else { true };
    let mut acts = monster.powers.abilities.iter().flat_map(|ability| &ability.effects);
    let bursts = |each: &Trait| each.on_death().is_some() || matches!(each, Trait::Thorns(_) | Trait::Becomes(_));
    !(is_felt(0) || acts.any(tells) || monster.powers.traits.iter().any(bursts))
}

impl Meetings {
    pub fn take(&mut self, known: &Knowledge) {
        let is_whole = |monster: &&Monster| monster.is_enemy() && !monster.mind.cut && known.is_visible(monster.at.0);
        for enemy in known.monsters.iter().filter(is_whole) {
            let key = (enemy.kind.0.clone(), known.dungeon.depth());
            self.0.entry(key).or_insert_with(|| is_harmless(enemy, known.player.fighter.defense));
        }
    }
}

#[derive(Serialize)]
pub(crate) struct HarmlessMonster {
    pub id: Id,
    pub floor: usize,
    pub met: usize,
    /// In how many of those runs.
    pub harmless: usize,
}

pub(super) fn figures(trials: &[Trial]) -> Vec<HarmlessMonster> {
    let mut all = BTreeMap::<_, (usize, usize)>::new();
    for (key, &is_harmless) in trials.iter().flat_map(|trial| &trial.meetings.0) {
        let (met, harmless) = all.entry(key.clone()).or_default();
        (*met, *harmless) = (*met + 1, *harmless + usize::from(is_harmless));
    }
    let all = all.into_iter().map(|((id, floor), (met, harmless))| HarmlessMonster { id, floor, met, harmless });
    all.filter(|it| it.met >= FEWEST_MEETINGS && percent(it.harmless, it.met) >= NOTABLE_PERCENT).collect()
}
