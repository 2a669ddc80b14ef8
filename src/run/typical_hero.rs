//! The character of someone who has come down to a floor, worked out from what the floors above hold.

use std::sync::Arc;

use crate::{
    content::{Access, Id, ItemKind, Mention, Pack, RoomSnapshot, Side, Terrain, Trait, WordKind, limits},
    mapgen::build_room,
    rules::{Craft, Dungeon, Growth, Hero, Inventory, Page},
};

/// So many floors' worth of what is spent is still in the pack.
const FLOORS_OF_SUPPLIES: usize = 1;

/// They have the experience, the upgrades and the gear of one way down, and the last of its supplies and words.
/// Their levels' perks are still to be chosen.
pub(super) fn hero(pack: &Arc<Pack>, class: &Id, seed: u64, floor: usize) -> Hero {
    let (definitions, mut hero) = (&pack.definitions, Hero::fresh(pack, class));
    let (mut gear, mut supplies, mut words) = (Vec::new(), Vec::new(), Vec::new());
    for depth in 1..pack.floors[floor].depth {
        let offered = pack.offered_at(depth, seed);
        let is_alike = |above: &&usize| pack.floors[**above].region == pack.floors[floor].region;
        let above = *offered.iter().find(is_alike).unwrap_or(&offered[seed as usize % offered.len()]);
        let dungeon = Dungeon::new(pack.clone(), seed, above, 0, Arc::default());
        for room in pack.floors[above].rooms(seed).map(|(room, _)| build_room(pack, seed, above, room).snapshot) {
            // Of the two ways round a loop, they took the one with the prize.
            let is_passed_by =
                |at| room.marks.labels().any(|(_, it)| (it.access == Access::Plain || it.is_perilous) && it.covers(at));
            for monster in room.monsters.iter().filter(|it| it.side == Side::Enemy && !is_passed_by(it.at)) {
                let heir = |id: &&Id| {
                    definitions.monsters[*id]
                        .traits
                        .iter()
                        .find_map(Trait::becomes)
                        .filter(|heir| !definitions.endless.contains(*heir))
                };
                let earned: u32 = std::iter::successors(Some(&monster.id), heir)
                    .map(|id| definitions.monsters[id].experience as u32)
                    .sum();
                hero.growth.experience =
                    hero.growth.experience.saturating_add(if pack.rules.levels.is_empty() { 0 } else { earned });
                words.extend(dungeon.words_of(&monster.id, &monster.mind).map(|cutting| cutting.word.clone()));
            }
            for id in spoils(&room) {
                let item = &definitions.items[id];
                match taught_by(item) {
                    Some(perk) => {
                        let rank = hero.growth.perks.entry(perk.clone()).or_default();
                        *rank = (*rank + 1).min(Growth::MOST_RANKS);
                    }
                    None if item.unlocks || item.page.is_some() => {}
                    None if item.hones || !item.stacks() => gear.push(id.clone()),
                    None if depth + FLOORS_OF_SUPPLIES >= pack.floors[floor].depth => supplies.push(id.clone()),
                    None => {}
                }
            }
        }
    }
    gear.reverse();
    let kit = [&definitions.classes[class].kit[..], &supplies, &gear].concat();
    hero.inventory = Inventory::of_kit(&kit, definitions.classes[class].slots as usize, pack);
    if pack.rules.words {
        fill_page(&mut hero, words, class, pack);
    }
    Hero { hp: hero.stats(class, definitions).hp, ..hero }
}

/// What lies about or is dropped, but for wares, and for all pedestals' offers but one.
fn spoils(room: &RoomSnapshot) -> impl Iterator<Item = &Id> {
    let free = || room.items.iter().filter(|item| room.marks.price(item).is_none());
    let offered = free().filter(|item| room.terrain[item.at] == Terrain::Pedestal).take(1);
    let lying = free().filter(|item| room.terrain[item.at] != Terrain::Pedestal).chain(offered).map(|item| &item.thing);
    lying.chain(room.monsters.iter().flat_map(|monster| &monster.mind.carries)).map(|item| &item.id)
}

fn taught_by(item: &ItemKind) -> Option<&Id> {
    item.effects().filter(|_| item.stacks()).find_map(|effect| match effect.facts().mentions {
        Some(Mention::Perk(perk)) => Some(perk),
        _ => None,
    })
}

/// Each free place for a verb gets one that hurts, a line that would fade gets a shape, and as many other words are
/// carried as fit. The latest go first.
fn fill_page(hero: &mut Hero, mut words: Vec<Id>, class: &Id, pack: &Pack) {
    let (definitions, traits) = (&pack.definitions, hero.traits(class, &pack.definitions));
    let (craft, page) = (Craft(&traits), &mut hero.page);
    page.open_lines(hero.growth.level(pack), craft, 0);
    let hurts = |id: &Id| definitions.words[id].effects().iter().any(|effect| effect.hurts());
    for line in 0..page.lines.len() {
        let verbs = page.lines[line].words.iter().filter(|id| definitions.words[*id].kind() == WordKind::Verb).count();
        let mut take_latest = |page: &mut Page, is_fit: &dyn Fn(&Id) -> bool| {
            if let Some(word) = words.iter().rfind(|id| is_fit(id)).cloned() {
                page.put(&word, line, craft, definitions);
                words.retain(|other| *other != word);
            }
        };
        let is_bare = page.lines[line].words.len() == verbs;
        (verbs..page.places(WordKind::Verb, line, craft)).for_each(|_| take_latest(page, &hurts));
        if is_bare && pack.rules.grammar.bare_floors.is_some() {
            take_latest(page, &|id| definitions.words[id].kind() == WordKind::Shape);
        }
    }
    let carried = Arc::make_mut(&mut page.carried);
    for word in words.into_iter().rev().filter(|id| definitions.words[id].kind() != WordKind::Verb) {
        if carried.len() < limits::CARRIED_WORDS && !carried.contains(&word) {
            carried.push(word);
        }
    }
}
