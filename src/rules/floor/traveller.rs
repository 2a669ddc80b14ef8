//! What the player has to get off a floor with.

use crate::{
    content::{
        Condition, Definitions, Element, Id, Item, MonsterSnapshot, Pack, Purpose, Reach, Terrain, Tool, Tools, Trait,
        total,
    },
    rules::{
        creature::blow_damage,
        hero::Hero,
        room::{BURN_DAMAGE, DROWNING_DAMAGE, LAVA_DAMAGE, SPIKE_DAMAGE},
    },
};

/// Of someone who can be healed again and again.
pub(super) const ENDLESS_HEALTH: i32 = 1 << 24;

#[derive(Clone, Copy, PartialEq, Hash)]
pub(crate) struct Traveller {
    pub tools: Tools,
    /// Those that are never used up: keys and traits.
    pub(super) lasting: Tools,
    /// With all the healing that is carried.
    pub health: i32,
    pub has_missile: bool,
    /// Whether it has more than its blows to harm or move a monster with.
    pub is_armed: bool,
    pub(super) has_ink: bool,
    /// Whether it can change places with someone whom it sees through a gate.
    pub(super) can_swap: bool,
    pub(super) power: i32,
    pub(super) is_fireproof: bool,
    /// Then it never presses a plate by foot.
    pub(super) always_flies: bool,
}

impl Traveller {
    pub fn of(hero: &Hero, class: &Id, pack: &Pack) -> Self {
        let definitions = &pack.definitions;
        let (mut traits, power) = (hero.traits(class, definitions).to_vec(), hero.stats(class, definitions).power);
        let mut tools = Tools::of_traits(&traits);
        if hero.conditions.has(Condition::Flying) {
            tools |= Tools::only(Tool::Flight);
        }
        traits.truncate(traits.len() - hero.alterations.lent_traits.len());
        let mut who = Self {
            tools,
            lasting: Tools::of_traits(&traits),
            health: if total!(traits, Regenerates) > 0 { ENDLESS_HEALTH } else { hero.hp },
            has_missile: false,
            is_armed: traits.iter().any(|each| !each.on_hit().is_empty())
                || total!(traits, Thorns) > 0
                || hero.page.is_in_use(),
            has_ink: hero.page.ink > 0,
            can_swap: false,
            power,
            is_fireproof: traits.contains(&Trait::Resists(Element::Fire)),
            always_flies: definitions.classes[class].traits.contains(&Trait::Flies),
        };
        for word in hero
            .page
            .words()
            .map(|id| &definitions.words[id])
            .filter(|word| hero.page.ink > 0 || word.traits().is_empty())
        {
            who.tools |= word.tools();
            who.can_swap |= word.effects().iter().any(|effect| effect.swaps());
        }
        hero.inventory.iter().for_each(|(_, held)| who.pick_up(held, definitions, false));
        who
    }

    pub(super) fn with_nothing_to_spend(self) -> Self {
        Self {
            tools: self.lasting,
            health: 1,
            has_missile: false,
            is_armed: false,
            has_ink: false,
            can_swap: false,
            ..self
        }
    }

    /// Whatever it might cut out of a monster.
    pub(super) fn meet(&mut self, monster: &MonsterSnapshot, definitions: &Definitions) {
        if self.has_ink && !monster.mind.cut && !monster.mind.minion {
            definitions.monsters[&monster.id]
                .words
                .iter()
                .for_each(|cutting| self.tools |= definitions.words[&cutting.word].tools());
        }
    }

    pub(super) fn pick_up(&mut self, item: &Item, definitions: &Definitions, only_keys: bool) {
        let kind = &definitions.items[&item.id];
        if kind.unlocks {
            self.lasting |= Tools::only(Tool::Key);
            self.tools |= self.lasting;
        }
        if only_keys {
            return;
        }
        self.has_missile |= !kind.unlocks;
        if kind.charges > 0 && !kind.reloads && i32::from(item.spent) >= kind.charges {
            return;
        }
        self.tools |= Tools::of_items([&item.id], definitions);
        self.can_swap |= kind.effects().any(|effect| effect.swaps());
        if total!(kind.traits, Regenerates) > 0 {
            self.health = ENDLESS_HEALTH;
        }
        self.health = self.health.saturating_add(kind.healing().saturating_mul(item.count.into())).min(ENDLESS_HEALTH);
        let is_for_self = kind.thrown.is_none() && kind.act.as_ref().is_some_and(|act| act.reach == Reach::User);
        let helps = |purpose| match purpose {
            Purpose::Healing(_) | Purpose::Mapping | Purpose::Recharging => false,
            Purpose::Blow(_) | Purpose::Damage(_) => !is_for_self,
            Purpose::Trick(_) | Purpose::Summons(_) | Purpose::Upgrade => true,
        };
        self.is_armed |= kind.hones
            || kind.effects().any(|effect| helps(effect.facts().purpose))
            || (!item.worn
                && (total!(kind.traits, Power) > 0 || kind.traits.iter().any(|each| !each.on_hit().is_empty())));
    }

    pub(super) fn add(&mut self, other: Self) {
        self.tools |= other.tools;
        (self.has_ink, self.can_swap) = (self.has_ink || other.has_ink, self.can_swap || other.can_swap);
        (self.has_missile, self.is_armed) = (self.has_missile || other.has_missile, self.is_armed || other.is_armed);
    }

    /// The damage of a step onto this ground, if it can be taken at all.
    pub(super) fn toll(&self, ground: Terrain) -> Option<i32> {
        match ground {
            Terrain::Wall => None,
            _ if ground.is_trap() && self.tools.has(Tool::Flight) => Some(0),
            Terrain::Spikes => Some(SPIKE_DAMAGE),
            Terrain::FireTrap | Terrain::GasTrap => Some(BURN_DAMAGE),
            _ if self.tools.get_past(ground) => Some(0),
            // On entering, and at the end of that turn.
            Terrain::DeepWater => Some(2 * DROWNING_DAMAGE),
            Terrain::Lava => Some(if self.is_fireproof { 0 } else { 2 * LAVA_DAMAGE + BURN_DAMAGE }),
            _ => None,
        }
    }

    pub(super) fn can_kill(&self, monster: &MonsterSnapshot, definitions: &Definitions) -> bool {
        let traits = monster.alterations.traits(&definitions.monsters[&monster.id].traits);
        let is_hurt = blow_damage(self.power, monster.stats(definitions).defense) > total!(traits, Regenerates);
        !definitions.endless.contains(&monster.id) && (is_hurt || self.is_armed)
    }
}
