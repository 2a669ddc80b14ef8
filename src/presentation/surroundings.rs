//! The board in words, for a player who cannot see it.

use super::{Noun, capitalised, cell_name, condition_label, intent_text, place_name};
use crate::{
    content::Terrain,
    grid::{Direction, Point},
    rules::{Knowledge, MovePreviews},
};

pub(super) const WAYS: [&str; 8] =
    ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];
const MOST_OF_A_KIND: usize = 8;

/// As in `2 north 3 east`.
fn offset_text(from: Point, to: Point) -> String {
    let Point { x, y } = to - from;
    let parts = [(-y, "north"), (y, "south"), (x, "east"), (-x, "west")].into_iter().filter(|(steps, _)| *steps > 0);
    Some(Vec::from_iter(parts.map(|(steps, way)| format!("{steps} {way}"))).join(" "))
        .filter(|text| !text.is_empty())
        .unwrap_or("here".into())
}

/// The most pressing first.
pub(crate) fn surroundings(known: &Knowledge, moves: &MovePreviews) -> Vec<String> {
    let (here, player, definitions) = (known.here(), &known.player, known.definitions());
    let conditions = String::from_iter(player.conditions.0.iter().map(|each| format!(", {}", condition_label(each))));
    let mut lines = vec![format!("Health {} of {}{conditions}.", player.fighter.hp, player.fighter.max_hp)];
    lines.extend(
        known.marked_cells().any(|cell| cell == here).then(|| "An attack is about to land on your cell.".into()),
    );
    for monster in known.visible_monsters().into_iter().take(MOST_OF_A_KIND) {
        let intent = moves
            .waiting
            .as_ref()
            .map_or(String::new(), |waiting| format!(", {}", intent_text(known, monster, waiting)));
        let name = capitalised(definitions.name(&monster.kind.0));
        lines.push(format!("{name}, {}, {} health{intent}.", offset_text(here, monster.at.0), monster.fighter.hp));
    }
    let step = |way: Direction| {
        let harm = moves.step_to(here + way).map(|step| step.harm(None)).filter(|&harm| harm > 0);
        let name = cell_name(known, here + way).unwrap_or("the edge".into()).to_lowercase();
        format!("{} {name}{}", WAYS[way as usize], harm.map_or(String::new(), |harm| format!(", costs {harm}")))
    };
    lines.push(format!("Around you: {}.", Direction::ALL.map(step).join("; ")));
    let items = known.memory.top_items().filter(|item| known.is_visible(item.at)).take(MOST_OF_A_KIND);
    lines.extend(items.map(|item| {
        format!("{}, {}.", capitalised(&Noun::of(&item.thing.id, definitions).a()), offset_text(here, item.at))
    }));
    let stairs = known.memory.terrain.points().find(|&cell| known.terrain(cell) == Some(Terrain::Stairs));
    lines.extend(stairs.map(|cell| format!("Stairs, {}.", offset_text(here, cell))));
    lines.push(format!("{}.", place_name(&known.dungeon.pack, known.dungeon.floor, known.dungeon.room)));
    lines
}
