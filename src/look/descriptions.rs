//! Words for how things stand, and for what would happen. Each asks the rule that will apply.

use super::{capitalised, refusal_text, tallied};
use crate::{
    content::{Effect, Floor, Id, Pack, Terrain, plural},
    grid::{Edge, Point},
    rules::{Board, Intent, MonsterRef, Refusal, Way, melee_damage},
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

pub(crate) fn effect_text(effect: Effect) -> String {
    match effect {
        Effect::Heal { amount } => format!("heals {amount}"),
        Effect::Lightning { damage, range } => format!("{damage} damage to the nearest enemy within {range}"),
        Effect::Confuse { turns } => format!("confuses one enemy for {turns} turns"),
        Effect::Fireball { damage, radius } => format!("{damage} damage to all within {radius} of a cell"),
    }
}

pub(crate) fn intent_text(board: &Board, monster: &MonsterRef) -> String {
    match board.intent(monster) {
        Intent::Attack => format!("will hit you for {}", melee_damage(monster.fighter, board.player.fighter)),
        Intent::Approach(_) => "is coming for you".into(),
        Intent::Stagger { turns_left } => format!("staggers, {} left", plural(turns_left as usize, "turn")),
        Intent::Recover => "will recover next turn".into(),
        Intent::Wait => "is waiting".into(),
    }
}

/// What trading blows with a monster comes to.
pub(crate) fn exchange_text(board: &Board, monster: &MonsterRef) -> String {
    let dealt = melee_damage(board.player.fighter, monster.fighter).unsigned_abs();
    let taken = melee_damage(monster.fighter, board.player.fighter);
    match dealt {
        0 => format!("hits for {taken}, immune to blows"),
        _ => format!(
            "hits for {taken}, dies in {}",
            plural(monster.fighter.hp.unsigned_abs().div_ceil(dealt) as usize, "blow")
        ),
    }
}

/// A sentence for each thing that the player knows to be in a cell, the topmost first.
pub(crate) fn cell_contents(board: &Board, cell: Point) -> Vec<String> {
    if !board.map.explored.is_set(cell) {
        return Vec::new();
    }
    let definitions = board.dungeon.definitions();
    let mut lines = Vec::new();
    if cell == board.here() {
        lines.push(format!("You, the {}.", definitions.name(&board.player.kind.0)));
    }
    if let Some(monster) = board.monster_at(cell).filter(|_| board.is_visible(cell)) {
        let (definition, fighter) = (&definitions.monsters[&monster.kind.0], monster.fighter);
        let stats =
            format!("{}/{} hp, {} power, {} defense", fighter.hp, fighter.max_hp, fighter.power, fighter.defense);
        lines.push(format!(
            "{}: {stats}. It {}, and {}.",
            &*definition.name,
            exchange_text(board, &monster),
            intent_text(board, &monster)
        ));
        lines.extend(Some(definition.description.to_string()).filter(|text| !text.is_empty()));
    }
    for item in board.items().filter(|item| item.at.0 == cell) {
        let definition = &definitions.items[&item.kind.0];
        lines.push(format!("{}: {}.", &*definition.name, effect_text(definition.effect)));
        lines.extend(Some(definition.description.to_string()).filter(|text| !text.is_empty()));
    }
    let remains = board.remains().filter(|remains| remains.at.0 == cell);
    lines.extend(remains.map(|remains| format!("Remains of the {}.", definitions.name(&remains.kind.0))));
    lines.extend(terrain_text(board, cell));
    lines.iter().map(|line| capitalised(line)).collect()
}

fn terrain_text(board: &Board, cell: Point) -> Option<String> {
    let (dungeon, terrain) = (&board.dungeon, &board.map.terrain);
    let end = if dungeon.is_last_floor() { "The way out: it wins the run." } else { "The way down to the next floor." };
    let mut edges = Edge::ALL.into_iter().filter(|&edge| !terrain.contains(cell + edge.outward()));
    match terrain[cell] {
        Terrain::Wall => None,
        Terrain::Stairs => Some(format!("Stairs. {end}")),
        Terrain::Floor => Some(match edges.find_map(|edge| dungeon.way(edge))? {
            Way::Room(_) => "An edge that leads to another room.".into(),
            Way::FloorEnd => end.into(),
        }),
    }
}

/// What using an item on a cell would do, as far as the player can know.
pub(crate) struct AimPreview {
    pub cells: Vec<Point>,
    pub text: String,
    /// Whether it reaches anyone in sight.
    pub is_useful: bool,
    pub harms_player: bool,
}

pub(crate) fn aim_preview(board: &Board, item: &Id, cell: Point) -> AimPreview {
    let definitions = board.dungeon.definitions();
    let effect = definitions.items[item].effect;
    // A refusal for hitting nobody would give away where unseen monsters are not.
    let aim = match (board.aim(item, Some(cell)), effect) {
        (Err(Refusal::HitsNobody), Effect::Fireball { radius, .. }) => board.blast(cell, radius),
        (aim, _) => aim,
    };
    let aim = match aim {
        Ok(aim) => aim,
        Err(refusal) => {
            return AimPreview {
                cells: Vec::new(),
                text: refusal_text(&refusal, definitions),
                is_useful: false,
                harms_player: false,
            };
        }
    };
    let victim = |&(_, at): &(_, Point)| {
        let monster = board.monster_at(at);
        let (name, hp) =
            monster.map_or(("YOU", board.player.fighter.hp), |m| (definitions.name(&m.kind.0), m.fighter.hp));
        match effect {
            Effect::Fireball { damage, .. } if damage >= hp => format!("kills {name}"),
            Effect::Fireball { damage, .. } => format!("burns {name} to {} hp", hp - damage),
            _ => format!("confuses {name}"),
        }
    };
    // The player comes last in the aim, and must not be the one cut off a long list.
    let victims: Vec<_> = aim.fighters.iter().rev().filter(|(_, at)| board.is_visible(*at)).map(victim).collect();
    AimPreview {
        text: if victims.is_empty() {
            "Hits nobody that you can see.".into()
        } else {
            capitalised(&tallied(&victims)) + "."
        },
        is_useful: !victims.is_empty(),
        harms_player: aim.cells.contains(&board.here()),
        cells: aim.cells,
    }
}
