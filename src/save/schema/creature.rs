use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::is_default;
use crate::{
    content::{
        Ability, Alterations, Condition, Durations, Echo, Id, Item, Lying, Mind, MonsterSnapshot, Side, Trait, WindUp,
    },
    grid::Point,
    rules::{Growth, Hero, Inventory, Line, Loaned, Page, Stash},
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedHero {
    hp: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    conditions: BTreeMap<Condition, u16>,
    #[serde(default, skip_serializing_if = "is_default")]
    alterations: SavedAlterations,
    inventory: Vec<Option<SavedSlot>>,
    #[serde(default, skip_serializing_if = "is_default")]
    growth: SavedGrowth,
    #[serde(default, skip_serializing_if = "is_default")]
    page: SavedPage,
    /// In a room that lends a kit: the player's own pack and, in version 2, the ids that are lent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stash: Option<(Vec<Option<SavedSlot>>, Vec<Id>)>,
    #[serde(default, skip_serializing_if = "is_default")]
    stashed_hp: i32,
}

impl SavedHero {
    /// Version 2 knew what was lent only by its id. Returns those ids.
    pub fn mark_what_is_lent(&mut self) -> Vec<Id> {
        let lent = self.stash.as_mut().map(|(_, lent)| std::mem::take(lent)).unwrap_or_default();
        self.inventory.iter_mut().flatten().for_each(|held| held.lent = lent.contains(&held.id));
        lent
    }
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedPage {
    ink: u16,
    carried: Vec<Id>,
    lines: Vec<SavedLine>,
    #[serde(default, skip_serializing_if = "is_default")]
    wide: usize,
    rest: u8,
    steps: u8,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedLine {
    words: Vec<Id>,
    honed: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    muted: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    stored: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    learnt: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    buried: Vec<(Point, u8)>,
}

impl From<Page> for SavedPage {
    fn from(Page { ink, carried, lines, wide, rest, steps }: Page) -> Self {
        let lines = lines
            .iter()
            .cloned()
            .map(|Line { words, honed, is_muted, stored, learnt, buried }| SavedLine {
                words,
                honed,
                muted: is_muted,
                stored,
                learnt,
                buried,
            })
            .collect();
        Self { ink, carried: carried.to_vec(), lines, wide, rest, steps }
    }
}

impl From<SavedPage> for Page {
    fn from(SavedPage { ink, carried, lines, wide, rest, steps }: SavedPage) -> Self {
        let lines =
            Vec::from_iter(lines.into_iter().map(|SavedLine { words, honed, muted, stored, learnt, buried }| Line {
                words,
                honed,
                is_muted: muted,
                stored,
                learnt,
                buried,
            }));
        Self { ink, carried: carried.into(), lines: lines.into(), wide, rest, steps }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedSlot {
    id: Id,
    count: u16,
    #[serde(default, skip_serializing_if = "is_default")]
    spent: u16,
    #[serde(default, skip_serializing_if = "is_default")]
    honed: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    worn: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    lent: bool,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedGrowth {
    experience: u32,
    choices: usize,
    perks: BTreeMap<Id, u16>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    won_on: Option<u64>,
}

impl From<Hero> for SavedHero {
    fn from(Hero { hp, conditions, alterations, inventory, growth, page, stash }: Hero) -> Self {
        let slot = |Item { id, count, spent, honed, worn, is_lent, lying: _ }| SavedSlot {
            id,
            count,
            spent,
            honed,
            worn,
            lent: is_lent,
        };
        let slots = |all: Inventory| all.0.into_iter().map(|held| held.map(slot)).collect();
        let Growth { experience, choices, perks, won_on } = growth;
        Self {
            hp,
            conditions: conditions.iter().collect(),
            alterations: alterations.into(),
            inventory: slots(inventory),
            stashed_hp: stash.0.as_ref().map_or(0, |loaned| loaned.hp),
            stash: stash.0.map(|loaned| (slots(loaned.own), Vec::new())),
            growth: SavedGrowth { experience, choices, perks, won_on },
            page: page.into(),
        }
    }
}

impl From<SavedHero> for Hero {
    fn from(SavedHero { hp, conditions, alterations, inventory, growth, page, stash, stashed_hp }: SavedHero) -> Self {
        let item = |SavedSlot { id, count, spent, honed, worn, lent }| Item {
            id,
            count,
            spent,
            honed,
            worn,
            is_lent: lent,
            lying: Lying::default(),
        };
        let items = |all: Vec<Option<SavedSlot>>| Inventory(all.into_iter().map(|slot| slot.map(item)).collect());
        let SavedGrowth { experience, choices, perks, won_on } = growth;
        Self {
            hp,
            conditions: durations(conditions),
            alterations: alterations.into(),
            inventory: items(inventory),
            stash: Stash(stash.map(|(own, _)| Loaned { own: items(own), hp: stashed_hp })),
            growth: Growth { experience, choices, perks, won_on },
            page: page.into(),
        }
    }
}

fn durations(listed: BTreeMap<Condition, u16>) -> Durations {
    let mut durations = Durations::default();
    listed.into_iter().for_each(|(condition, turns)| durations.set(condition, turns));
    durations
}

/// Traits and abilities are written as in a definition.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct SavedAlterations {
    lost_traits: Vec<Trait>,
    lent_traits: Vec<(Trait, u16)>,
    lost_abilities: Vec<usize>,
    lent_abilities: Vec<(Ability, u16)>,
}

impl From<Alterations> for SavedAlterations {
    fn from(Alterations { lost_traits, lent_traits, lost_abilities, lent_abilities }: Alterations) -> Self {
        Self { lost_traits, lent_traits, lost_abilities, lent_abilities }
    }
}

impl From<SavedAlterations> for Alterations {
    fn from(SavedAlterations { lost_traits, lent_traits, lost_abilities, lent_abilities }: SavedAlterations) -> Self {
        Self { lost_traits, lent_traits, lost_abilities, lent_abilities }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedMonster {
    id: Id,
    at: Point,
    hp: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    side: Side,
    #[serde(default, skip_serializing_if = "is_default")]
    conditions: BTreeMap<Condition, u16>,
    #[serde(default, skip_serializing_if = "is_default")]
    alterations: SavedAlterations,
    #[serde(default, skip_serializing_if = "is_default")]
    mind: SavedMind,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct SavedMind {
    #[serde(skip_serializing_if = "is_default")]
    goal: Option<Point>,
    #[serde(skip_serializing_if = "is_default")]
    dazed: bool,
    #[serde(skip_serializing_if = "is_default")]
    wind_up: Option<SavedWindUp>,
    #[serde(skip_serializing_if = "is_default")]
    cooldowns: BTreeMap<usize, u16>,
    /// A thief takes one of what stacks, so the id says it all.
    #[serde(skip_serializing_if = "is_default")]
    loot: Option<Id>,
    #[serde(skip_serializing_if = "is_default")]
    minion: bool,
    #[serde(skip_serializing_if = "is_default")]
    drugged: bool,
    #[serde(skip_serializing_if = "is_default")]
    cut: bool,
    #[serde(skip_serializing_if = "is_default")]
    footing: u8,
    #[serde(skip_serializing_if = "is_default")]
    steeled: u8,
    #[serde(skip_serializing_if = "is_default")]
    gave_way: bool,
    /// The line, and its turns left.
    #[serde(skip_serializing_if = "is_default")]
    echo: Option<(usize, u8)>,
    #[serde(skip_serializing_if = "is_default")]
    name: Option<Id>,
    /// An item, and how many.
    #[serde(skip_serializing_if = "is_default")]
    carries: Option<(Id, u16)>,
    #[serde(skip_serializing_if = "is_default")]
    said: u8,
    #[serde(skip_serializing_if = "is_default")]
    follows: bool,
    #[serde(skip_serializing_if = "is_default")]
    extra: Option<Id>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedWindUp {
    ability: usize,
    target: Point,
    cells: Vec<Point>,
}

impl From<MonsterSnapshot> for SavedMonster {
    fn from(MonsterSnapshot { id, at, hp, side, conditions, alterations, mind }: MonsterSnapshot) -> Self {
        let Mind {
            goal,
            dazed,
            wind_up,
            cooldowns,
            loot,
            minion,
            drugged,
            cut,
            footing,
            steeled,
            gave_way,
            echo,
            name,
            carries,
            said,
            follows,
            extra,
        } = mind;
        let wind_up = wind_up.map(|WindUp { ability, target, cells }| SavedWindUp { ability, target, cells });
        let echo = echo.map(|Echo { line, turns }| (line, turns));
        let carries = carries.map(|item| (item.id, item.count));
        let mind = SavedMind {
            goal,
            dazed,
            wind_up,
            cooldowns,
            loot: loot.map(|item| item.id),
            minion,
            drugged,
            cut,
            footing,
            steeled,
            gave_way,
            echo,
            name,
            carries,
            said,
            follows,
            extra,
        };
        Self { id, at, hp, side, conditions: conditions.iter().collect(), alterations: alterations.into(), mind }
    }
}

impl From<SavedMonster> for MonsterSnapshot {
    fn from(SavedMonster { id, at, hp, side, conditions, alterations, mind }: SavedMonster) -> Self {
        let SavedMind {
            goal,
            dazed,
            wind_up,
            cooldowns,
            loot,
            minion,
            drugged,
            cut,
            footing,
            steeled,
            gave_way,
            echo,
            name,
            carries,
            said,
            follows,
            extra,
        } = mind;
        let wind_up = wind_up.map(|SavedWindUp { ability, target, cells }| WindUp { ability, target, cells });
        let echo = echo.map(|(line, turns)| Echo { line, turns });
        let carries = carries.map(|(id, count)| Item { count, ..Item::new(&id) });
        let mind = Mind {
            goal,
            dazed,
            wind_up,
            cooldowns,
            loot: loot.as_ref().map(Item::new),
            minion,
            drugged,
            cut,
            footing,
            steeled,
            gave_way,
            echo,
            name,
            carries,
            said,
            follows,
            extra,
        };
        Self { id, at, hp, side, conditions: durations(conditions), alterations: alterations.into(), mind }
    }
}
