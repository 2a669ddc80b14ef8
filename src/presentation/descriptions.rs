//! Words for places, and for what is in a cell.

use std::collections::BTreeMap;

use super::{
    event_text, exchange_text, intent_text, item_text, label_text, lands_next_turn, monster_rules,
    monster_sentence::{cutting_text, monster_sentence_text},
    outcome_text,
    phrases::{Voice, explained, shortened, stopped, unseen},
    stairs_text,
    story::{own_terrain_text, portal_text, price_text, stack_text, workings_text},
    terms::{condition_rule, condition_title, gas_name, gas_rule, terrain_name, terrain_rule},
    traits::trait_phrase,
};
use crate::{
    content::{Condition, Durations, Floor, Item, Pack, Terrain, Trait},
    grid::Point,
    language::{Wording, capitalised, commas, name_of, noun, proper_noun, told, word_title},
    rules::{Creature, Dungeon, Event, Knowledge, Monster, MovePreviews, Way, numbers::ESCAPE_SHARE},
};

/// A floor's name, and the room's where that says more.
pub(crate) fn place_name(pack: &Pack, floor: usize, room: usize) -> String {
    let floor = &pack.floors[floor];
    if floor.room_name(room) == floor.name {
        room_title(floor, room)
    } else {
        commas([room_title(floor, room), told(&floor.name)]).text()
    }
}

/// A room's name. One that is only a number, as from `2.txt`, would not read as a name.
pub(crate) fn room_title(floor: &Floor, room: usize) -> String {
    let name = floor.room_name(room);
    if name.chars().all(|c| c.is_ascii_digit()) { t!("look-room", name) } else { told(name) }
}

/// As in `poisoned 3`.
pub(crate) fn condition_label((condition, turns): (Condition, u16)) -> String {
    if turns == Durations::ENDLESS {
        condition_title(condition)
    } else {
        format!("{} {turns}", condition_title(condition))
    }
}

/// Each trait that is lent to a creature, by the word that lends it if any does, with its turns left.
pub(crate) fn loan_labels(creature: &Creature, dungeon: &Dungeon) -> Vec<(String, u16)> {
    let name = |loan: &(Trait, u16)| {
        let (lent, word, definitions) = (&loan.0, dungeon.word_lent(loan), dungeon.definitions());
        // A rule that would not fit goes by its keyword. The character sheet spells it out.
        let keyword = || {
            Wording::of_id("loan", ron::to_string(lent).unwrap_or_default().split('(').next().unwrap_or_default())
                .text()
        };
        let phrase = Some(trait_phrase(lent, &Voice::It.who(), &[], definitions).text());
        let phrase = phrase.filter(|phrase| textwrap::core::display_width(phrase) <= 20);
        word.map(word_title).or(phrase).unwrap_or_else(keyword)
    };
    let passing = creature.powers.alterations.lent_traits.iter().filter(|(_, turns)| *turns != Durations::ENDLESS);
    let mut labels = Vec::from_iter(passing.map(|loan| (name(loan), loan.1)));
    labels.dedup();
    labels
}

/// As in `dart ×3`, or `bow 1/2`.
pub(crate) fn item_label(known: &Knowledge, held: &Item) -> String {
    let count = if held.count > 1 { format!(" ×{}", held.count) } else { String::new() };
    let charges = known.charges(held).map_or(String::new(), |(left, most)| format!(" {left}/{most}"));
    let honed = if held.honed > 0 { format!(" +{}", held.honed) } else { String::new() };
    format!("{}{honed}{count}{charges}", shortened(&name_of(&held.id, known.definitions()), 28))
}

/// The same, and whether it is equipped.
pub(crate) fn held_label(known: &Knowledge, held: &Item) -> String {
    let item = item_label(known, held);
    if held.worn { t!("look-equipped", item) } else { item }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Topic {
    /// Who or what it is.
    Name,
    /// What happens next.
    Next,
    Rule,
    /// A word that can be cut.
    Word,
    Flavour,
}

/// One sentence about a cell.
#[derive(Debug)]
pub(crate) struct Remark {
    pub text: String,
    pub topic: Topic,
}

/// All that the player knows to be in a cell, the topmost first.
pub(crate) fn cell_contents(known: &Knowledge, cell: Point, moves: &MovePreviews) -> Vec<Remark> {
    let Some(terrain) = known.terrain(cell) else { return Vec::new() };
    let (definitions, is_visible) = (known.definitions(), known.is_visible(cell));
    let (mut rules, mut flavour) = (Vec::new(), Vec::new());
    // Of those that are not plain rules, by their places.
    let mut topics = BTreeMap::new();
    let conditions =
        |durations: Durations| durations.iter().map(|each| explained(condition_label(each), condition_rule(each.0)));
    let loans = |creature: &Creature| {
        let labels = loan_labels(creature, &known.dungeon).into_iter();
        labels.map(|(name, turns)| t!("look-holds-for-more", name, turns))
    };
    if cell == known.here() {
        topics.insert(rules.len(), Topic::Name);
        rules.push(t!("you-the-class", class = proper_noun(&definitions.classes[&known.player.kind.0].name)));
        let traits = &known.player.powers.traits;
        rules.extend((!traits.is_empty()).then(|| super::traits_text(traits, Voice::You, traits, definitions)));
        rules.extend(conditions(known.player.conditions.0));
        rules.extend(loans(&known.player));
    }
    if let Some(monster) = known.monster_at(cell).filter(|_| is_visible) {
        let (definition, fighter) = (&definitions.monsters[&monster.kind.0], monster.fighter);
        let stats = t!(
            "look-health-power-defense",
            hp = fighter.hp,
            most = fighter.max_hp,
            power = fighter.power,
            defense = fighter.defense
        );
        topics.insert(rules.len(), Topic::Name);
        rules.push(explained(noun(&monster.kind.0, definitions), stats));
        let intent = moves.waiting.as_ref().map(|waiting| {
            t!("it-intends", intent = intent_text(known, monster, waiting), who = noun(&monster.kind.0, definitions))
        });
        let exchange = monster.is_enemy().then(|| format!(" {}", exchange_text(known, monster, moves)));
        topics.extend(intent.as_ref().map(|_| (rules.len(), Topic::Next)));
        rules.extend(intent.map(|intent| intent + &exchange.unwrap_or_default()));
        let sentence = known.player.page.is_in_use().then(|| monster_sentence_text(known, monster));
        rules.extend(sentence.filter(|sentence| !sentence.is_empty()));
        rules.extend(monster_rules(fighter.side, &monster.powers.traits, &monster.powers.abilities, definitions));
        rules.extend(conditions(monster.conditions.0));
        rules.extend(loans(monster));
        for cutting in known.words_of(monster).into_iter().filter(|_| known.player.page.is_in_use()) {
            topics.insert(rules.len(), Topic::Word);
            rules.push(cutting_text(cutting, definitions));
        }
        let mind = &monster.mind;
        rules.extend(mind.gave_way.then(|| t!("look-no-line-can").into()));
        rules.extend(
            (mind.footing > 0).then(|| t!("look-no-line-can-move", turns = m!("count-turn", n = mind.footing))),
        );
        rules.extend(
            (mind.steeled > 0).then(|| t!("look-no-line-can-hinder", turns = m!("count-turn", n = mind.steeled))),
        );
        let carried = monster.mind.carries.iter().map(|item| stack_text(&item.id, item.count, definitions));
        rules.extend(carried.map(|item| t!("look-carries", item)));
        rules.extend((!monster.is_enemy() && !definition.says.is_empty()).then(|| t!("look-walk-into-talk").into()));
        rules.extend(monster.mind.loot.iter().map(|loot| t!("look-has-your", name = noun(&loot.id, definitions))));
        flavour.push(&definition.description);
    }
    for item in known.memory.items_at(cell) {
        let definition = &definitions.items[&item.id];
        rules.push(
            stopped(noun(&item.id, definitions))
                + " "
                + &item_text(definition, &known.player.powers.traits, definitions),
        );
        rules.extend(super::comparison_text(item, known));
        flavour.push(&definition.description);
    }
    rules.extend(known.price_at(cell).map(|price| t!("look-costs", price = price_text(price, definitions))));
    let remains = known.memory.remains.iter().filter(|remains| remains.at == cell);
    rules.extend(remains.map(|remains| t!("look-remains", name = noun(&remains.thing, definitions))));
    rules.extend(known.air.fire.get(&cell).map(|turns| t!("look-fire-more-sets", turns)));
    rules.extend(known.air.gas.get(&cell).map(|&(gas, _)| explained(gas_name(gas), gas_rule(gas))));
    let marks_it = |monster: &&Monster| monster.mind.wind_up.as_ref().is_some_and(|plan| plan.cells.contains(&cell));
    let is_soon = |monster| moves.waiting.as_ref().is_some_and(|waiting| lands_next_turn(monster, waiting));
    rules.extend(known.monsters.iter().filter(marks_it).map(|monster| {
        let who = if known.is_visible(monster.at.0) { noun(&monster.kind.0, definitions) } else { unseen() };
        match is_soon(monster) {
            true => t!("marked-for-next-turn", who),
            false => t!("marked-for-later", who),
        }
    }));
    for (line, number) in known.player.page.lines.iter().zip(1..) {
        let here = line.buried.iter().filter(|(at, _)| *at == cell);
        rules.extend(here.map(|(_, turns)| t!("look-line-lies-buried", number, turns)));
    }
    let label = known.beyond.iter().find(|beyond| beyond.at == cell).map(|beyond| label_text(known, beyond));
    let is_labelled = terrain != Terrain::SecretDoor && known.marks.labels().any(|(at, _)| at == cell);
    rules.extend(label.or_else(|| is_labelled.then(|| t!("look-has-label-come").into())));
    rules.extend(terrain_text(known, cell, terrain));
    rules.extend(known.air.fading.get(&cell).map(|&turns| t!("look-fades-in", turns = m!("count-turn", n = turns))));
    rules.extend((terrain == Terrain::Stairs).then(|| stairs_text(known)).into_iter().flatten());
    flavour.extend(known.own_terrain(cell).map(|(_, own)| &own.description));
    let step = moves.step_to(cell).filter(|step| step.harm(None) > 0 || known.monster_at(cell).is_some());
    topics.extend(step.map(|_| (rules.len(), Topic::Next)));
    rules.extend(step.map(|step| t!("look-move", outcome = outcome_text(known, step))));
    let firings =
        step.into_iter().flat_map(|step| step.own_events()).filter(|event| matches!(event, Event::LineFired { .. }));
    rules.extend(firings.filter_map(|event| event_text(event, &known.dungeon)).map(|(_, text)| text));
    let flavour = flavour
        .into_iter()
        .filter(|text| !text.is_empty())
        .map(|text| Remark { text: told(text), topic: Topic::Flavour });
    let remark = |(place, text): (usize, &String)| Remark {
        text: capitalised(text),
        topic: topics.get(&place).copied().unwrap_or(Topic::Rule),
    };
    rules.iter().enumerate().map(remark).chain(flavour).collect()
}

/// What is topmost in a cell, and the ground under it. `None` if it is unexplored.
pub(crate) fn cell_name(known: &Knowledge, cell: Point) -> Option<String> {
    let (terrain, name) = (known.terrain(cell)?, |id: &str| shortened(&name_of(id, known.definitions()), 40));
    let ground = known
        .own_terrain(cell)
        .map_or_else(|| terrain_name(terrain.outwardly()), |(_, own)| proper_noun(&shortened(&own.name, 40)));
    let topmost = ((cell == known.here()).then(|| Voice::You.who().text()))
        .or_else(|| known.monster_at(cell).map(|monster| name(&monster.kind.0)))
        .or_else(|| known.memory.items_at(cell).next().map(|item| name(&item.id)));
    Some(capitalised(&topmost.map_or(ground.text(), |topmost| t!("look-on", topmost, ground))))
}

/// What escaping costs.
pub(crate) fn escape_text(known: &Knowledge) -> String {
    let again = match known.dungeon.way_back {
        Some(depth) => &t!("look-what-you-need", depth),
        None => t!("look-floor-begins-again"),
    };
    match known.dungeon.pack.rules.retries {
        true => again.into(),
        false => t!("look-your-wounds-stay", escape_share = ESCAPE_SHARE, again),
    }
}

fn terrain_text(known: &Knowledge, cell: Point, terrain: Terrain) -> Option<String> {
    let dungeon = &known.dungeon;
    let end = if dungeon.is_last_floor() { t!("look-way-out-wins") } else { t!("look-way-down-next") };
    let is_held = known.marks.0.get(&cell).is_some_and(|mark| mark.load.is_some());
    match terrain {
        Terrain::Plate if known.marks.name(cell).is_some() => Some(workings_text(known, cell)),
        Terrain::Plate | Terrain::PressedPlate if is_held => Some(workings_text(known, cell)),
        Terrain::Boulder if is_held => Some(t!("look-boulder-holds-plate").into()),
        _ if let Some(name) = known.marks.portal(cell, terrain) => Some(portal_text(known, name)),
        Terrain::Gate if known.marks.name(cell).is_some() => Some(t!("look-gate-something-on").into()),
        Terrain::Pedestal if known.marks.0.get(&cell).is_some_and(|mark| mark.price.is_some()) => {
            Some(t!("look-shops-pedestal").into())
        }
        _ if let Some((_, own)) = known.own_terrain(cell) => Some(own_terrain_text(own, known.definitions())),
        Terrain::SecretDoor => Some(t!("look-crack-runs-round").into()),
        Terrain::Wall => None,
        Terrain::Stairs => {
            Some(dungeon.goal().map_or(t!("look-stairs", end), |goal| t!("look-take-win", goal = told(&goal.name))))
        }
        Terrain::Floor => Some(match known.ways_from(cell).next()?.1 {
            Way::Room(_) => t!("look-edge-leads-another").into(),
            Way::FloorEnd => end.into(),
        }),
        Terrain::Sign => {
            let sign = known.signs.iter().find(|(at, _)| *at == cell);
            Some(sign.map_or(t!("look-blank-sign").into(), |(_, words)| t!("look-sign", words = told(words))))
        }
        other => {
            Some(terrain_rule(other).map_or(stopped(terrain_name(other)), |rule| explained(terrain_name(other), rule)))
        }
    }
}
