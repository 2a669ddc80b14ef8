//! A guess at the harm that the rest of a fight will do, from how a turn would end.

use super::{
    appraisal::{carried, force},
    lines::Draft,
};
use crate::{
    content::{
        Ability, Condition, Condition::*, Definitions, Durations, Effect, Element, Gas, Purpose, Reach, Side, Trait,
        total,
    },
    grid::Point,
    rules::{
        Event, Fate, Knowledge, Monster, Order, Preview, SpawnReason, blow_damage,
        numbers::{BURN_DAMAGE, EXPLOSION_DAMAGE, POISON_DAMAGE, RAGE_POWER},
    },
};

/// What each blow still to be struck counts for, so that getting on with it beats standing off.
const TOIL: f32 = 0.7;
/// The share of a wind-up's harm that dodging costs.
const DODGING: f32 = 0.25;
/// The share of a fight's harm that summoned allies can spare at most.
const HELP: f32 = 0.5;
const MOST_PHASES: usize = 3;

/// What examining a monster tells.
#[derive(Clone, Copy)]
struct Menace {
    defense: i32,
    /// Harm a turn, when adjacent and from afar.
    near: f32,
    far: f32,
    comes: bool,
    is_slow: bool,
    /// The health of its later phases.
    reserve: i32,
    thorns: f32,
    /// What its death does to whoever is beside it.
    burst: f32,
}

impl Menace {
    fn of((power, defense): (i32, i32), traits: &[Trait], abilities: &[Ability], known: &Knowledge) -> Self {
        let (armour, has) = (known.player.fighter.defense, |wanted: Trait| wanted.is_among(traits));
        let blow =
            blow_damage(power, armour) as f32 + 0.5 * traits.iter().flat_map(Trait::on_hit).map(force).sum::<f32>();
        let far = abilities.iter().map(|ability| {
            let harm = |effect: &Effect| match effect.facts().purpose {
                Purpose::Blow(bonus) => blow_damage(power + bonus, armour) as f32,
                Purpose::Summons(count) => 6.0 * count as f32 / if ability.wind_up { DODGING } else { 1.0 },
                _ => force(effect) * if let Reach::Allies(_) = ability.reach { 0.6 } else { 1.0 },
            };
            let (share, turns) = if ability.wind_up { (DODGING, 2) } else { (1.0, 1) };
            share * ability.effects.iter().map(harm).sum::<f32>() / (ability.cooldown + turns) as f32
        });
        let far = far.sum::<f32>();
        Self {
            defense,
            near: (blow * if has(Trait::Fast) { 2.0 } else { 1.0 }).max(far).max(0.4),
            far,
            comes: ![Trait::KeepsAway, Trait::Rooted, Trait::Aquatic].into_iter().any(has),
            is_slow: has(Trait::Slow),
            reserve: later_phases(traits, known.definitions()),
            thorns: total!(traits, Thorns) as f32,
            burst: traits.iter().filter_map(Trait::on_death).flat_map(|act| &act.effects).map(force).sum(),
        }
    }
}

fn later_phases(traits: &[Trait], definitions: &Definitions) -> i32 {
    let next = |traits: &[Trait]| {
        traits.iter().find_map(|each| if let Trait::Becomes(id) = each { definitions.monsters.get(id) } else { None })
    };
    std::iter::successors(next(traits), |phase| next(&phase.traits))
        .take(MOST_PHASES)
        .map(|phase| phase.stats().hp)
        .sum()
}

/// One enemy's part in the fight ahead.
struct Bout {
    blows: f32,
    steps: f32,
    /// Turns until it can act.
    idle: f32,
    near: f32,
    far: f32,
    comes: bool,
    thorns: f32,
}

pub(super) struct Danger<'a> {
    known: &'a Knowledge,
    foes: Vec<(Order, Menace)>,
    has_fire: bool,
    /// What a weapon that shoots adds to a turn's damage.
    shot: i32,
    /// And the page.
    lines: f32,
    pub needs_planning: bool,
}

fn festering(conditions: &Durations) -> i32 {
    i32::from(conditions.turns(Burning)) * BURN_DAMAGE + i32::from(conditions.turns(Poisoned)) * POISON_DAMAGE
}

fn longest(conditions: &Durations, among: &[Condition]) -> f32 {
    among.iter().map(|&condition| conditions.turns(condition)).max().unwrap_or(0).into()
}

impl<'a> Danger<'a> {
    pub fn of(known: &'a Knowledge, foes: &[&Monster]) -> Self {
        let menace = |foe: &&Monster| {
            let (fighter, powers) = (foe.fighter, &foe.powers);
            (foe.order, Menace::of((fighter.power, fighter.defense), &powers.traits, &powers.abilities, known))
        };
        let (mut has_fire, mut shot) = (false, 0);
        for (_, held, item) in carried(known) {
            for facts in item.effects().map(Effect::facts) {
                match facts.purpose {
                    Purpose::Damage(_) if facts.element == Some(Element::Fire) => has_fire = true,
                    Purpose::Blow(bonus) if held.worn => shot = bonus / 2,
                    _ => {}
                }
            }
        }
        let draft = Draft::of(&known.player.page.lines, known);
        Self {
            known,
            foes: foes.iter().map(menace).collect(),
            has_fire,
            shot,
            lines: draft.damage_a_blow(),
            needs_planning: draft.needs_planning(),
        }
    }

    pub fn after(&self, preview: &Preview) -> f32 {
        let (hero, definitions) = (preview.player(), self.known.definitions());
        let risen = |event: &Event| {
            if let Event::Appeared { who, reason: SpawnReason::Risen } = event { Some(who.at) } else { None }
        };
        let (mut bouts, mut harm, mut help) = (Vec::new(), festering(&hero.conditions) as f32, 0.0);
        for (fate, menace) in self.foes.iter().filter_map(|(order, menace)| Some((preview.fate(*order)?, menace))) {
            if fate.hp > 0 {
                bouts.push(self.bout(fate, menace, preview));
                harm += DODGING * menace.burst;
            } else if let Some(at) = preview.events.iter().find_map(risen).filter(|_| menace.reserve > 0) {
                // Its next phase is reckoned like this one, or no phase would ever be worth ending.
                bouts.push(self.bout(&Fate { at, ..fate.clone() }, menace, preview));
            }
        }
        for event in &preview.events {
            match event {
                Event::Stole { .. } => harm += 4.0,
                Event::Appeared { who, reason } if *reason != SpawnReason::Risen => {
                    let Some(monster) = who.monster.as_ref().map(|id| &definitions.monsters[id]) else { continue };
                    let stats = monster.stats();
                    if monster.side == Side::Ally && preview.own_events().any(|own| std::ptr::eq(own, event)) {
                        help += (stats.hp + 2 * stats.power) as f32 / 2.0;
                        continue;
                    }
                    let hp = stats.hp / if *reason == SpawnReason::Split { 4 } else { 1 };
                    let fate = Fate {
                        order: who.order,
                        at: who.at,
                        hp,
                        conditions: Durations::default(),
                        intents: Vec::new(),
                    };
                    let menace =
                        Menace::of((stats.power, stats.defense), &monster.traits, &monster.abilities, self.known);
                    bouts.push(self.bout(&fate, &menace, preview));
                }
                _ => {}
            }
        }
        // Whoever does most harm for the time that they take goes first.
        let urgency = |bout: &Bout| bout.near / (bout.blows + bout.steps + 0.5 * bout.idle);
        bouts.sort_by(|a, b| urgency(b).total_cmp(&urgency(a)));
        let is_open = |cell: Point| self.known.terrain(cell).is_some_and(|terrain| terrain.is_firm());
        let flanks = hero.at.neighbours().into_iter().filter(|&cell| is_open(cell)).count() as f32;
        let mut turns = longest(&hero.conditions, &[Frozen, Asleep, Confused, Afraid]);
        for (rank, bout) in bouts.iter().enumerate() {
            turns = bout.blows + if bout.comes { turns.max(bout.steps) } else { turns + bout.steps };
            let contact = if bout.comes { bout.steps } else { turns - bout.blows };
            let crowding = if rank > 0 && bout.steps > 0.0 { (0.4 + 0.1 * flanks).min(1.0) } else { 1.0 };
            harm += bout.near * crowding * (turns - 1.0 - contact.max(bout.idle)).max(0.0)
                + bout.far * (contact - bout.idle).max(0.0)
                + bout.blows * (TOIL + bout.thorns);
        }
        harm -= help.min(HELP * harm);
        let shield = bouts.iter().map(|bout| bout.near).fold(0.0, f32::max).min(harm);
        let is_exposed = self
            .known
            .terrain(hero.at)
            .is_some_and(|terrain| terrain.is_gulf() && self.known.lasting_hardiness().fears(terrain));
        let is_by_fire = hero.at.sides().iter().any(|side| preview.air.fire.contains_key(side));
        harm - if hero.conditions.has(Shielded) { shield } else { 0.0 }
            + if is_exposed && hero.conditions.turns(Flying) < 15 { 4.0 } else { 0.0 }
            + if is_by_fire { 0.2 } else { 0.0 }
    }

    fn bout(&self, foe: &Fate, menace: &Menace, preview: &Preview) -> Bout {
        let (hero, has) = (preview.player(), |wanted| self.known.player.has(wanted));
        let rage = |fate: &Fate| RAGE_POWER * i32::from(fate.conditions.has(Enraged));
        let hit = (blow_damage(self.known.player.fighter.power + self.shot + rage(hero), menace.defense) as f32
            + self.lines)
            .max(0.7);
        let offset = foe.at - hero.at;
        let is_in_lunge = has(Trait::Lunges) && foe.at.steps_to(hero.at) == 2 && offset.x % 2 == 0 && offset.y % 2 == 0;
        let opening = is_in_lunge || foe.conditions.has(Asleep) || foe.conditions.has(Frozen);
        let is_in_damp = |at| matches!(preview.air.gas.get(&at), Some((Gas::Firedamp, _)));
        let blast = if self.has_fire && is_in_damp(foe.at) && !is_in_damp(hero.at) { EXPLOSION_DAMAGE / 2 } else { 0 };
        let left = (foe.hp - festering(&foe.conditions) * 2 / 3 - blast).max(1) + menace.reserve;
        let exact = (left as f32 / hit - f32::from(u8::from(opening))).max(0.3);
        let pace = |fate: &Fate| i32::from(fate.conditions.has(Hasted)) - i32::from(fate.conditions.has(Slowed));
        let speed = match pace(foe) - i32::from(menace.is_slow) - pace(hero) - i32::from(has(Trait::Fast)) {
            ..0 => 0.6,
            0 => 1.0,
            _ => 1.6,
        };
        Bout {
            blows: (exact + exact.ceil()) / 2.0,
            steps: (foe.at.steps_to(hero.at) - 1) as f32,
            idle: longest(&foe.conditions, &[Frozen, Asleep, Confused, Afraid]).min(12.0),
            near: (menace.near + rage(foe) as f32) * speed,
            far: menace.far * speed,
            comes: menace.comes && !foe.conditions.has(Asleep),
            thorns: menace.thorns,
        }
    }
}
