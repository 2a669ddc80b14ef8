//! Words for places, and for what is in a cell.

use std::collections::BTreeMap;

use super::{
    Noun, Voice, capitalised, counted, cutting_phrase, event_text, exchange_text, intent_text, item_text, label_text,
    lands_next_turn, monster_rules,
    monster_sentence::monster_sentence_text,
    outcome_text, shortened, stairs_text,
    story::{own_terrain_text, portal_text, price_text, stack_text, workings_text},
    terms::{condition_rule, gas_name, gas_rule, terrain_name, terrain_rule},
    traits::trait_phrase,
};
use crate::{
    content::{Condition, Durations, Floor, Item, Pack, Terrain, Trait},
    grid::Point,
    rules::{Creature, Dungeon, Event, Knowledge, Monster, MovePreviews, Way, numbers::ESCAPE_SHARE},
};

/// A floor's name, and the room's where that says more.
pub(crate) fn place_name(pack: &Pack, floor: usize, room: usize) -> String {
    let floor = &pack.floors[floor];
    if floor.room_name(room) == floor.name {
        room_title(floor, room)
    } else {
        format!("{}, {}", room_title(floor, room), floor.name)
    }
}

/// A room's name. One that is only a number, as from `2.txt`, would not read as a name.
pub(crate) fn room_title(floor: &Floor, room: usize) -> String {
    let name = floor.room_name(room);
    if name.chars().all(|c| c.is_ascii_digit()) { format!("Room {name}") } else { name.into() }
}

/// As in `poisoned 3`.
pub(crate) fn condition_label((condition, turns): (Condition, u16)) -> String {
    if turns == Durations::ENDLESS { condition.id().into() } else { format!("{} {turns}", condition.id()) }
}

/// Each trait that is lent to a creature, by the word that lends it if any does, with its turns left.
pub(crate) fn loan_labels(creature: &Creature, dungeon: &Dungeon) -> Vec<(String, u16)> {
    let name = |loan: &(Trait, u16)| {
        let (lent, word, definitions) = (&loan.0, dungeon.word_lent(loan), dungeon.definitions());
        // A rule that would not fit goes by its keyword. The character sheet spells it out.
        let keyword =
            || ron::to_string(lent).unwrap_or_default().split('(').next().unwrap_or_default().replace('_', " ");
        let phrase =
            Some(trait_phrase(lent, Voice::It, &[], definitions)).filter(|phrase| phrase.chars().count() <= 24);
        word.map(|word| word.name.to_string()).or(phrase).unwrap_or_else(keyword)
    };
    let passing = creature.powers.alterations.lent_traits.iter().filter(|(_, turns)| *turns != Durations::ENDLESS);
    let mut labels = Vec::from_iter(passing.map(|loan| (name(loan), loan.1)));
    labels.dedup();
    labels
}

/// As in `dart ×3`, or `bow 1/2 (equipped)`.
pub(crate) fn held_label(known: &Knowledge, held: &Item) -> String {
    let count = if held.count > 1 { format!(" ×{}", held.count) } else { String::new() };
    let charges = known.charges(held).map_or(String::new(), |(left, most)| format!(" {left}/{most}"));
    let honed = if held.honed > 0 { format!(" +{}", held.honed) } else { String::new() };
    format!(
        "{}{honed}{count}{charges}{}",
        shortened(known.definitions().name(&held.id), 24),
        if held.worn { " (equipped)" } else { "" }
    )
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
    let conditions = |durations: Durations| {
        durations.iter().map(|each| format!("{}: {}.", condition_label(each), condition_rule(each.0)))
    };
    let loans = |creature: &Creature| {
        let labels = loan_labels(creature, &known.dungeon).into_iter();
        labels.map(|(name, turns)| format!("“{name}” holds for {}.", counted(turns, "more turn")))
    };
    if cell == known.here() {
        topics.insert(rules.len(), Topic::Name);
        rules.push(format!("You, {}.", Noun::spelled(&definitions.classes[&known.player.kind.0].name).the()));
        let traits = &known.player.powers.traits;
        rules.extend((!traits.is_empty()).then(|| super::traits_text(traits, Voice::You, traits, definitions)));
        rules.extend(conditions(known.player.conditions.0));
        rules.extend(loans(&known.player));
    }
    if let Some(monster) = known.monster_at(cell).filter(|_| is_visible) {
        let (definition, fighter) = (&definitions.monsters[&monster.kind.0], monster.fighter);
        let stats = format!(
            "{} of {} health, {} power, {} defense",
            fighter.hp, fighter.max_hp, fighter.power, fighter.defense
        );
        topics.insert(rules.len(), Topic::Name);
        rules.push(format!("{}: {stats}.", &*definition.name));
        let intent = moves.waiting.as_ref().map(|waiting| format!("It {}.", intent_text(known, monster, waiting)));
        let exchange = monster.is_enemy().then(|| format!(" It {}.", exchange_text(known, monster, moves)));
        topics.extend(intent.as_ref().map(|_| (rules.len(), Topic::Next)));
        rules.extend(intent.map(|intent| intent + &exchange.unwrap_or_default()));
        let sentence = known.player.page.is_in_use().then(|| monster_sentence_text(known, monster));
        rules.extend(sentence.filter(|sentence| !sentence.is_empty()));
        rules.extend(monster_rules(fighter.side, &monster.powers.traits, &monster.powers.abilities, definitions));
        rules.extend(conditions(monster.conditions.0));
        rules.extend(loans(monster));
        for cutting in known.words_of(monster).into_iter().filter(|_| known.player.page.is_in_use()) {
            let word = &*definitions.words[&cutting.word].name;
            topics.insert(rules.len(), Topic::Word);
            rules.push(format!("Cut “{word}”, and it {}.", cutting_phrase(cutting, definitions)));
        }
        let mind = &monster.mind;
        rules.extend(mind.gave_way.then(|| "No line can move or hinder it until it attacks.".into()));
        let waits = [(mind.footing, "move"), (mind.steeled, "hinder")].into_iter().filter(|(turns, _)| *turns > 0);
        rules.extend(waits.map(|(turns, verb)| format!("No line can {verb} it for {}.", counted(turns, "turn"))));
        let carried = monster.mind.carries.iter().map(|item| stack_text(&item.id, item.count, definitions));
        rules.extend(carried.map(|item| format!("It carries {item}.")));
        rules.extend((!monster.is_enemy() && !definition.says.is_empty()).then(|| "Walk into it to talk.".into()));
        rules.extend(
            monster.mind.loot.iter().map(|loot| format!("It has your {}.", Noun::of(&loot.id, definitions).bare())),
        );
        flavour.push(&definition.description);
    }
    for item in known.memory.items_at(cell) {
        let definition = &definitions.items[&item.id];
        rules.push(format!(
            "{}. {}",
            &*definition.name,
            item_text(definition, &known.player.powers.traits, definitions)
        ));
        rules.extend(super::comparison_text(item, known));
        flavour.push(&definition.description);
    }
    rules.extend(known.price_at(cell).map(|price| format!("It costs {}.", price_text(price, definitions))));
    let remains = known.memory.remains.iter().filter(|remains| remains.at == cell);
    rules.extend(remains.map(|remains| format!("Remains of {}.", Noun::of(&remains.thing, definitions).the())));
    rules.extend(known.air.fire.get(&cell).map(|turns| format!("Fire, {turns} more: sets alight whoever is in it.")));
    rules.extend(known.air.gas.get(&cell).map(|&(gas, _)| format!("{}: {}.", gas_name(gas), gas_rule(gas))));
    let marks_it = |monster: &&Monster| monster.mind.wind_up.as_ref().is_some_and(|plan| plan.cells.contains(&cell));
    let is_soon = |monster| moves.waiting.as_ref().is_some_and(|waiting| lands_next_turn(monster, waiting));
    rules.extend(known.monsters.iter().filter(marks_it).map(|monster| {
        let name = if known.is_visible(monster.at.0) {
            Noun::of(&monster.kind.0, definitions).the()
        } else {
            "something unseen".into()
        };
        format!(
            "Marked by {name}: its attack lands here {}.",
            if is_soon(monster) { "next turn" } else { "after next turn" }
        )
    }));
    for (line, number) in known.player.page.lines.iter().zip(1..) {
        let here = line.buried.iter().filter(|(at, _)| *at == cell);
        rules.extend(
            here.map(|(_, turns)| format!("Line {number} lies buried here for {}.", counted(*turns, "more turn"))),
        );
    }
    let label = known.beyond.iter().find(|beyond| beyond.at == cell).map(|beyond| label_text(known, beyond));
    let is_labelled = terrain != Terrain::SecretDoor && known.marks.labels().any(|(at, _)| at == cell);
    rules.extend(label.or_else(|| is_labelled.then(|| "It has a label. Come nearer to read it.".into())));
    rules.extend(terrain_text(known, cell, terrain));
    rules.extend(known.air.fading.get(&cell).map(|&turns| format!("It fades in {}.", counted(turns, "turn"))));
    rules.extend((terrain == Terrain::Stairs).then(|| stairs_text(known)).into_iter().flatten());
    flavour.extend(known.own_terrain(cell).map(|(_, own)| &own.description));
    let step = moves.step_to(cell).filter(|step| step.harm(None) > 0 || known.monster_at(cell).is_some());
    topics.extend(step.map(|_| (rules.len(), Topic::Next)));
    rules.extend(step.map(|step| format!("This move: {}", outcome_text(known, step))));
    let firings =
        step.into_iter().flat_map(|step| step.own_events()).filter(|event| matches!(event, Event::LineFired { .. }));
    rules.extend(firings.filter_map(|event| event_text(event, &known.dungeon)).map(|(_, text)| text));
    let flavour = flavour
        .into_iter()
        .filter(|text| !text.is_empty())
        .map(|text| Remark { text: text.to_string(), topic: Topic::Flavour });
    let remark = |(place, text): (usize, &String)| Remark {
        text: capitalised(text),
        topic: topics.get(&place).copied().unwrap_or(Topic::Rule),
    };
    rules.iter().enumerate().map(remark).chain(flavour).collect()
}

/// What is topmost in a cell, and the ground under it. `None` if it is unexplored.
pub(crate) fn cell_name(known: &Knowledge, cell: Point) -> Option<String> {
    let (terrain, name) = (known.terrain(cell)?, |id: &str| shortened(known.definitions().name(id), 40));
    let ground =
        known.own_terrain(cell).map_or_else(|| terrain_name(terrain.outwardly()), |(_, own)| shortened(&own.name, 40));
    let topmost = ((cell == known.here()).then(|| "you".to_owned()))
        .or_else(|| known.monster_at(cell).map(|monster| name(&monster.kind.0)))
        .or_else(|| known.memory.items_at(cell).next().map(|item| name(&item.id)));
    Some(capitalised(&topmost.map_or(ground.clone(), |topmost| format!("{topmost}, on {ground}"))))
}

/// What escaping costs.
pub(crate) fn escape_text(known: &Knowledge) -> String {
    let again = match known.dungeon.way_back {
        Some(depth) => &format!(
            "What you need was left on floor {depth}. That floor begins again, and you lose all that you gained since."
        ),
        None => "This floor begins again, and you lose all that you gained on it.",
    };
    match known.dungeon.pack.rules.retries {
        true => again.into(),
        false => format!(
            "{again} Your wounds stay, and it costs 1/{ESCAPE_SHARE} of your full health, though never the last of it."
        ),
    }
}

fn terrain_text(known: &Knowledge, cell: Point, terrain: Terrain) -> Option<String> {
    let dungeon = &known.dungeon;
    let end = if dungeon.is_last_floor() { "The way out: it wins the run." } else { "The way down to the next floor." };
    let is_held = known.marks.0.get(&cell).is_some_and(|mark| mark.load.is_some());
    match terrain {
        Terrain::Plate if known.marks.name(cell).is_some() => Some(workings_text(known, cell)),
        Terrain::Plate | Terrain::PressedPlate if is_held => Some(workings_text(known, cell)),
        Terrain::Boulder if is_held => Some("Boulder: it holds a plate down. Walk into it to push it.".into()),
        _ if let Some(name) = known.marks.portal(cell, terrain) => Some(portal_text(known, name)),
        Terrain::Gate if known.marks.name(cell).is_some() => Some("Gate: something on this floor opens it.".into()),
        Terrain::Pedestal if known.marks.0.get(&cell).is_some_and(|mark| mark.price.is_some()) => {
            Some("A shop's pedestal.".into())
        }
        _ if let Some((_, own)) = known.own_terrain(cell) => Some(own_terrain_text(own, known.definitions())),
        Terrain::SecretDoor => Some("A crack runs round these stones. Walk into it.".into()),
        Terrain::Wall => None,
        Terrain::Stairs => {
            Some(dungeon.goal().map_or(format!("Stairs. {end}"), |goal| format!("{}: take it to win.", &*goal.name)))
        }
        Terrain::Floor => Some(match known.ways_from(cell).next()?.1 {
            Way::Room(_) => "An edge that leads to another room.".into(),
            Way::FloorEnd => end.into(),
        }),
        Terrain::Sign => {
            let sign = known.signs.iter().find(|(at, _)| *at == cell);
            Some(sign.map_or("A blank sign.".into(), |(_, words)| format!("A sign: “{words}”")))
        }
        other => Some(terrain_name(other) + &terrain_rule(other).map_or(".".into(), |rule| format!(": {rule}."))),
    }
}
