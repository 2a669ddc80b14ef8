//! Words for places, and for what is in a cell.

use super::{
    Outlook, capitalised, exchange_text, intent_text, item_text, monster_rules, outcome_text,
    terms::{condition_rule, gas_name, gas_rule, terrain_name, terrain_rule},
};
use crate::{
    content::{Condition, Durations, Floor, Pack, Terrain},
    grid::{Edge, Point},
    rules::{Board, Held, Way},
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

/// As in `dart ×3`, or `bow 1/2 (equipped)`.
pub(crate) fn held_label(board: &Board, held: &Held) -> String {
    let count = if held.count > 1 { format!(" ×{}", held.count) } else { String::new() };
    let charges = board.charges(held).map_or(String::new(), |(left, most)| format!(" {left}/{most}"));
    format!(
        "{}{count}{charges}{}",
        board.dungeon.definitions().name(&held.id),
        if held.worn { " (equipped)" } else { "" }
    )
}

/// One sentence about a cell. Flavour is set apart from rules.
pub(crate) struct Remark {
    pub text: String,
    pub is_flavour: bool,
}

/// All that the player knows to be in a cell, the topmost first.
pub(crate) fn cell_contents(board: &Board, cell: Point, outlook: &Outlook) -> Vec<Remark> {
    if !board.map.explored.is_set(cell) {
        return Vec::new();
    }
    let (definitions, is_visible) = (board.dungeon.definitions(), board.is_visible(cell));
    let (mut rules, mut flavour) = (Vec::new(), Vec::new());
    let conditions = |durations: Durations| {
        durations.iter().map(|each| format!("{}: {}.", condition_label(each), condition_rule(each.0)))
    };
    if cell == board.here() {
        rules.push(format!("You, the {}.", definitions.name(&board.player.kind.0)));
        rules.extend(
            (!board.player.traits.is_empty()).then(|| super::traits_text(board.player.traits, definitions) + "."),
        );
        rules.extend(conditions(board.player.conditions.0));
    }
    if let Some(monster) = board.monster_at(cell).filter(|_| is_visible) {
        let (definition, fighter) = (&definitions.monsters[&monster.kind.0], monster.fighter);
        let stats =
            format!("{}/{} hp, {} power, {} defense", fighter.hp, fighter.max_hp, fighter.power, fighter.defense);
        rules.push(format!("{}: {stats}.", &*definition.name));
        let intent = outlook.waiting.as_ref().map(|waiting| intent_text(board, &monster, waiting));
        rules.extend(
            intent.map(|intent| format!("It {intent}. {}.", capitalised(&exchange_text(board, &monster, outlook)))),
        );
        rules.extend(monster_rules(definition, definitions).into_iter().chain(conditions(monster.conditions.0)));
        rules.extend(monster.ai.mind.loot.iter().map(|loot| format!("It has your {}.", definitions.name(loot))));
        flavour.push(&definition.description);
    }
    for item in board.items().filter(|item| item.at.0 == cell) {
        let definition = &definitions.items[&item.kind.0];
        rules.push(format!("{}: {}.", &*definition.name, item_text(definition, definitions)));
        flavour.push(&definition.description);
    }
    let remains = board.remains().filter(|remains| remains.at.0 == cell);
    rules.extend(remains.map(|remains| format!("Remains of the {}.", definitions.name(&remains.kind.0))));
    let air = &board.map.air;
    rules.extend(
        air.fire
            .get(&cell)
            .filter(|_| is_visible)
            .map(|turns| format!("Fire, {turns} more: sets alight whoever is in it.")),
    );
    rules.extend(
        air.gas.get(&cell).filter(|_| is_visible).map(|&(gas, _)| format!("{}: {}.", gas_name(gas), gas_rule(gas))),
    );
    rules.extend(
        board.marked_cells().any(|marked| marked == cell).then(|| "Marked: an attack lands here next turn.".into()),
    );
    rules.extend(terrain_text(board, cell));
    let step = outlook.step_to(cell).filter(|step| step.harm(None) > 0 || board.monster_at(cell).is_some());
    rules.extend(step.map(|step| format!("This move: {}", outcome_text(board, step))));
    let flavour = flavour
        .into_iter()
        .filter(|text| !text.is_empty())
        .map(|text| Remark { text: text.to_string(), is_flavour: true });
    rules.iter().map(|text| Remark { text: capitalised(text), is_flavour: false }).chain(flavour).collect()
}

fn terrain_text(board: &Board, cell: Point) -> Option<String> {
    let (dungeon, terrain) = (&board.dungeon, &board.map.terrain);
    let end = if dungeon.is_last_floor() { "The way out: it wins the run." } else { "The way down to the next floor." };
    let mut edges = Edge::ALL.into_iter().filter(|&edge| !terrain.contains(cell + edge.outward()));
    match terrain[cell] {
        Terrain::Wall => None,
        Terrain::Stairs => {
            Some(dungeon.goal().map_or(format!("Stairs. {end}"), |goal| format!("{}: take it to win.", &*goal.name)))
        }
        Terrain::Floor => Some(match edges.find_map(|edge| dungeon.way(edge))? {
            Way::Room(_) => "An edge that leads to another room.".into(),
            Way::FloorEnd => end.into(),
        }),
        Terrain::Sign => {
            Some(board.map.signs.get(&cell).map_or("A blank sign.".into(), |words| format!("A sign: “{words}”")))
        }
        other => Some(terrain_name(other) + &terrain_rule(other).map_or(".".into(), |rule| format!(": {rule}."))),
    }
}
