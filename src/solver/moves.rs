//! The commands that a search tries.

use crate::{
    content::{Reach, Terrain},
    grid::{Direction, Point},
    rules::{Command, Honing, Knowledge},
};

/// With `is_all`, every command that the rules might accept, but for escaping. Without, those that are likely to matter.
pub(super) fn commands(known: &Knowledge, is_all: bool) -> Vec<Command> {
    if let Some(question) = known.dungeon.question() {
        return (0..question.answers.len()).map(Command::Answer).collect();
    }
    let mut commands = Vec::from_iter((0..known.offers().len()).map(Command::Learn));
    if !commands.is_empty() && !is_all {
        return commands;
    }
    let (here, floors) = (known.here(), known.dungeon.floors_below().len());
    if known.terrain(here) == Some(Terrain::Stairs) {
        commands.push(Command::Descend);
    }
    if known.terrain(here) == Some(Terrain::Stairs) || known.ways_from(here).next().is_some() {
        commands.extend((1..floors).map(Command::DescendTo));
    }
    commands.extend(known.memory.items_at(here).next().map(|_| Command::Get));
    let is_open = |way: &Direction| {
        known.is(crate::content::Condition::Confused) || known.terrain(here + *way) != Some(Terrain::Wall)
    };
    commands.extend(
        Direction::ALL
            .into_iter()
            .step_by(1 + usize::from(known.dungeon.has_four_ways()))
            .filter(is_open)
            .map(Command::Move),
    );
    commands.push(Command::Wait);
    with_items(known, is_all, &mut commands);
    with_words(known, is_all, &mut commands);
    commands
}

fn with_items(known: &Knowledge, is_all: bool, commands: &mut Vec<Command>) {
    let (inventory, here, floor) = (&known.player.inventory, known.here(), known.dungeon.current_floor());
    let cells = |is_wanted: &dyn Fn(Point, Terrain) -> bool| {
        let mut cells = Vec::from_iter(known.sight.cells().iter().copied());
        cells.retain(|&cell| is_all || known.terrain(cell).is_some_and(|terrain| is_wanted(cell, terrain)));
        cells.sort_unstable();
        cells.into_iter().map(<(i32, i32)>::from)
    };
    let is_worked = |terrain| matches!(terrain, Terrain::Plate | Terrain::Lamp | Terrain::FireTrap | Terrain::GasTrap);
    let is_target = |cell: Point, terrain: Terrain| {
        let is_barrier = matches!(terrain, Terrain::Shelf | Terrain::DeepWater | Terrain::Lava) && cell.touches(here);
        known.monster_at(cell).is_some() || is_worked(terrain) || is_barrier
    };
    // Putting a thing down is of use only to make room, or to keep it from a thief or from a room's kit.
    let has_thief = known.monsters.iter().any(|monster| {
        monster.powers.traits.iter().any(|each| !each.on_hit().is_empty()) || !monster.powers.abilities.is_empty()
    });
    let takes_kit =
        floor.templates().iter().skip(1).any(|room| room.outfit.kit.is_some() || room.outfit.lent.is_some());
    let is_full = inventory.iter().count() >= known.player.limits.slots;
    let is_on_a_spring = known.marks.0.get(&here).is_some_and(|mark| mark.load.is_some());
    let may_put_down = is_full || is_on_a_spring || (is_all && (has_thief || takes_kit || floor.is_scripted));
    let has_sleeper_or_foe = is_all && (!known.monsters.is_empty() || may_put_down);
    for (slot, held) in inventory.iter() {
        if inventory.iter().take_while(|(earlier, _)| *earlier < slot).any(|(_, other)| other == held) {
            continue;
        }
        let item = &known.definitions().items[&held.id];
        match item.act_when(held.worn).map(|act| act.reach) {
            Some(Reach::FreeCell(_)) => {
                commands.extend(cells(&|_, terrain| terrain.is_firm()).map(|cell| Command::UseAt(slot, cell)))
            }
            Some(reach) if reach.needs_target() => {
                commands.extend(cells(&is_target).map(|cell| Command::UseAt(slot, cell)))
            }
            _ => commands.push(Command::Use(slot)),
        }
        let throws =
            cells(&|cell, terrain| if item.thrown.is_some() { is_target(cell, terrain) } else { is_worked(terrain) });
        let is_of_use = |&cell: &(i32, i32)| {
            !is_all || item.thrown.is_some() || has_sleeper_or_foe || known.terrain(cell.into()).is_some_and(is_worked)
        };
        commands.extend(throws.filter(is_of_use).map(|cell| Command::Throw(slot, cell)));
        commands.extend((held.worn && item.act.is_some()).then_some(Command::Remove(slot)));
        commands.extend(may_put_down.then_some(Command::Drop(slot)));
        let honings = (0..known.player.page.lines.len())
            .map(Honing::Line)
            .chain(inventory.iter().map(|(gear, _)| Honing::Gear(gear)));
        commands.extend(honings.filter(|_| item.hones).map(|honing| Command::Hone(slot, honing)));
    }
}

fn with_words(known: &Knowledge, is_all: bool, commands: &mut Vec<Command>) {
    let page = &known.player.page;
    for monster in known.cuttable().into_iter().filter(|_| page.ink > 0) {
        commands.extend((0..known.words_of(monster).len()).map(|word| Command::Cut(word, monster.at.0.into())));
    }
    for (slot, id) in page.carried.iter().enumerate() {
        let word = &known.definitions().words[id];
        if word.traits().is_empty() {
            commands.extend((0..page.lines.len()).map(|line| Command::Bind(slot, line)));
        }
        let is_written =
            if is_all { !word.written(known.dungeon.pack.rules.grammar).is_empty() } else { !word.traits().is_empty() };
        if is_written && page.ink > 0 {
            let near = known.visible_monsters().into_iter().map(|monster| monster.at.0).chain([known.here()]);
            commands.extend(
                near.filter(|at| at.steps_to(known.here()) <= known.craft().range())
                    .map(|at| Command::Write(slot, at.into())),
            );
        }
        commands.extend((page.carried.len() >= crate::content::limits::CARRIED_WORDS).then_some(Command::Erase(slot)));
    }
    for (line, each) in page.lines.iter().enumerate().filter(|(_, each)| is_all && !each.words.is_empty()) {
        let others = || (0..page.lines.len()).filter(|&other| other != line);
        for place in 0..each.words.len() {
            commands.extend([Command::Unbind(line, place), Command::Lift(line, place)]);
            commands.extend(others().map(|to| Command::Shift(line, place, to)));
        }
        commands.extend(others().map(|other| Command::SwapLines(line, other)).chain([Command::Mute(line)]));
    }
}
