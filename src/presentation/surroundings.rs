//! The board in words, for a player who cannot see it. Each report has the most pressing thing first.

use super::{
    cell_name, condition_label, depth_text, goal_text, intent_text, label_text, line_text,
    monster_sentence::cutting_text,
    outcome_text,
    phrases::{explained, indefinite, stopped},
    place_name,
    terms::{element_name, gas_name, terrain_name, way_name},
    word_gist,
};
use crate::{
    content::{Cutting, Terrain},
    grid::{Direction, Point},
    language::{Argument, Wording, commas, listed, name_of, noun, word_name},
    rules::{Beyond, Command, Event, Knowledge, Monster, MovePreviews, Previewer},
};

const MOST_OF_A_KIND: usize = 8;
/// Of those that the report of a turn names.
const MOST_ENEMIES: usize = 3;
/// So many cells of one kind of ground are each placed. Of more, the nearest is.
const MOST_PLACED: usize = 4;

/// As in `2 north 3 east`.
fn offset_text(from: Point, to: Point) -> String {
    let Point { x, y } = to - from;
    let parts = [(-y, Direction::North), (y, Direction::South), (x, Direction::East), (-x, Direction::West)];
    let parts = parts.into_iter().filter(|(steps, _)| *steps > 0);
    let parts = parts.map(|(steps, way)| t!("told-offset", way = way_name(way), steps));
    Some(Vec::from_iter(parts).join(" ")).filter(|text| !text.is_empty()).unwrap_or(t!("way-here").to_owned())
}

fn placed(what: impl Argument, cell: Point, known: &Knowledge) -> String {
    stopped(commas([what.to_wording().text(), offset_text(known.here(), cell)]))
}

/// Where a cursor is, and on what.
pub(crate) fn cell_report(known: &Knowledge, cell: Point) -> String {
    cursor_report(known.here(), cell, &cell_name(known, cell).unwrap_or(t!("ui-unexplored").into()))
}

pub(crate) fn cursor_report(player: Point, cursor: Point, name: &str) -> String {
    [&offset_text(player, cursor), name].map(stopped).join(" ")
}

fn health_text(known: &Knowledge) -> String {
    let fighter = known.player.fighter;
    let health = t!("told-health", hp = fighter.hp, most = fighter.max_hp);
    stopped(commas([health].into_iter().chain(known.player.conditions.0.iter().map(condition_label))))
}

fn danger_text(known: &Knowledge, moves: &MovePreviews) -> Vec<String> {
    let toll =
        moves.waiting.as_ref().filter(|waiting| waiting.harm(None) > 0).map(|waiting| match waiting.player().hp {
            0 => t!("told-deadly").to_owned(),
            _ => t!("told-danger", harm = waiting.harm(None)),
        });
    let is_marked = known.marked_cells().any(|cell| cell == known.here());
    let mut all = Vec::from_iter(toll.into_iter().chain(is_marked.then(|| t!("told-attack-about-land").into())));
    let is_safe = |way: &Direction| {
        let to = known.here() + *way;
        let is_free = known.monster_at(to).is_none() && known.marked_cells().all(|cell| cell != to);
        is_free && moves.step_to(to).is_some_and(|step| step.harm(None) == 0)
    };
    let safe = Vec::from_iter(Direction::ALL.into_iter().filter(is_safe).map(way_name));
    all.extend((!all.is_empty() && !safe.is_empty()).then(|| t!("told-safe-steps", ways = commas(safe))));
    all
}

fn monster_text(known: &Knowledge, monster: &Monster, moves: &MovePreviews) -> String {
    let name = name_of(&monster.kind.0, known.definitions());
    let parts = [name, offset_text(known.here(), monster.at.0), t!("price-health", amount = monster.fighter.hp)];
    let intent = moves.waiting.as_ref().map(|waiting| intent_text(known, monster, waiting));
    stopped(commas(parts.into_iter().chain(intent)))
}

/// What the player stands on or in.
fn underfoot_text(known: &Knowledge) -> Option<String> {
    let (here, definitions) = (known.here(), known.definitions());
    let item = known.memory.items_at(here).next().map(|item| indefinite(noun(&item.id, definitions)));
    let ground = known.terrain(here).filter(|ground| *ground != Terrain::Floor).map(terrain_name);
    let ground = known.own_terrain(here).map(|(id, _)| noun(id, definitions)).or(ground);
    let things = Vec::from_iter(item.into_iter().chain(air_at(known, here)).chain(ground));
    (!things.is_empty()).then(|| t!("told-underfoot", things = listed(&things)))
}

/// After a command. `news` is what the log says of it.
pub(crate) fn turn_report(known: &Knowledge, moves: &MovePreviews, news: Vec<String>, is_hurt: bool) -> String {
    let mut enemies = known.visible_enemies();
    enemies.sort_by_key(|enemy| moves.waiting.as_ref().map(|waiting| -waiting.harm(Some(enemy.order))));
    let rest =
        enemies.len().checked_sub(MOST_ENEMIES).filter(|&count| count > 0).map(|count| t!("told-more-enemies", count));
    let nearest = enemies.iter().take(MOST_ENEMIES).map(|enemy| monster_text(known, enemy, moves));
    let all = danger_text(known, moves).into_iter().chain(news).chain(is_hurt.then(|| health_text(known)));
    let all = Vec::from_iter(all.chain(nearest).chain(rest).chain(underfoot_text(known)));
    if all.is_empty() { t!("told-nothing-new").to_owned() } else { all.join(" ") }
}

pub(crate) fn self_report(known: &Knowledge, moves: &MovePreviews) -> String {
    let (dungeon, fighter) = (&known.dungeon, known.player.fighter);
    let numbers = t!("told-numbers", power = fighter.power, defense = fighter.defense, ink = known.player.page.ink);
    let place = stopped(commas([place_name(&dungeon.pack, dungeon.floor, dungeon.room), depth_text(dungeon)]));
    let perk = (!known.offers().is_empty()).then(|| t!("told-perk-waits-be").into());
    let all = danger_text(known, moves).into_iter().chain([health_text(known), numbers, place]);
    Vec::from_iter(all.chain(goal_text(dungeon)).chain(perk)).join(" ")
}

/// Creatures, things, the ways on, and ground that matters.
pub(crate) fn near_report(known: &Knowledge, moves: &MovePreviews) -> String {
    let (here, definitions) = (known.here(), known.definitions());
    let nearest_first = |mut cells: Vec<Point>| {
        cells.sort_by_key(|cell| cell.distance_squared(here));
        cells
    };
    let monsters = known.visible_monsters().into_iter().take(MOST_OF_A_KIND).map(|it| monster_text(known, it, moves));
    let mut items = Vec::from_iter(known.memory.top_items().filter(|item| known.is_visible(item.at)));
    items.sort_by_key(|item| item.at.distance_squared(here));
    let items = items
        .into_iter()
        .take(MOST_OF_A_KIND)
        .map(|item| placed(indefinite(noun(&item.thing.id, definitions)), item.at, known));

    let mut grounds = Vec::<(String, Vec<Point>)>::new();
    let mut note = |what: String, cell: Point| match grounds.iter_mut().find(|(other, _)| *other == what) {
        Some((_, cells)) => cells.push(cell),
        None => grounds.push((what, vec![cell])),
    };
    nearest_first(known.marked_cells().collect()).into_iter().for_each(|cell| note(t!("told-marked").to_owned(), cell));
    for cell in nearest_first(known.memory.terrain.points().collect()) {
        let Some(ground) = known.terrain(cell).filter(|ground| known.is_visible(cell) || *ground == Terrain::Stairs)
        else {
            continue;
        };
        air_at(known, cell).into_iter().for_each(|air| note(air.text(), cell));
        match ground.outwardly() {
            _ if let Some((id, _)) = known.own_terrain(cell) => note(name_of(id, definitions), cell),
            Terrain::Floor if known.ways_from(cell).next().is_some() => note(t!("told-exit").to_owned(), cell),
            _ if ground == Terrain::SecretDoor => note(t!("told-crack").to_owned(), cell),
            Terrain::Floor | Terrain::Wall | Terrain::Ash => {}
            other => note(terrain_name(other).text(), cell),
        }
    }
    let grounds = grounds.into_iter().map(|(what, cells)| match cells.len() {
        ..=MOST_PLACED => {
            stopped(commas([what, Vec::from_iter(cells.iter().map(|&cell| offset_text(here, cell))).join("; ")]))
        }
        count => t!("told-many-cells", place = offset_text(here, cells[0]), what, count),
    });
    let labels = known.beyond.iter().map(|beyond| door_report(known, beyond));
    let all =
        Vec::from_iter(danger_text(known, moves).into_iter().chain(monsters).chain(items).chain(grounds).chain(labels));
    if all.is_empty() { t!("told-nothing-near").to_owned() } else { all.join(" ") }
}

pub(crate) fn door_report(known: &Knowledge, door: &Beyond) -> String {
    explained(offset_text(known.here(), door.at), label_text(known, door).trim_end_matches(['.', '。']))
}

fn air_at(known: &Knowledge, cell: Point) -> Option<Wording> {
    let gas = known.air.gas.get(&cell).map(|&(gas, _)| gas_name(gas));
    known.air.fire.contains_key(&cell).then(|| element_name(crate::content::Element::Fire)).or(gas)
}

/// What each step would come to, and how far plain ground goes on that way.
pub(crate) fn steps_report(known: &Knowledge, previewer: &mut Previewer) -> String {
    let here = known.here();
    let mut outcome = |command| {
        let preview = previewer.preview(known, command).ok()?;
        let is_eventful = preview
            .events
            .iter()
            .any(|event| matches!(event, Event::Hurt { .. } | Event::Died { .. } | Event::Gained { .. }));
        let harm = match (preview.player().hp, preview.harm(None)) {
            (0, _) => t!("told-step-deadly").to_owned(),
            (_, 0) => t!("told-step-safe").to_owned(),
            (_, harm) => t!("told-step-costs", harm),
        };
        Some((harm, is_eventful.then(|| outcome_text(known, &preview))))
    };
    let (mut steps, mut shut) = (Vec::new(), Vec::new());
    for way in Direction::ALL {
        let name = |cell| {
            let monster = known.monster_at(cell).map(|monster| noun(&monster.kind.0, known.definitions()));
            monster
                .or_else(|| air_at(known, cell))
                .filter(|_| known.is_visible(cell))
                .map(|it| it.text())
                .or_else(|| cell_name(known, cell))
        };
        let Some((harm, news)) = outcome(Command::Move(way)) else {
            shut.push(way_name(way));
            continue;
        };
        let (first, ray) = (name(here + way), std::iter::successors(Some(here + way), |&cell| Some(cell + way)));
        let alike = ray.take_while(|&cell| first.is_some() && name(cell) == first).count();
        let beyond = name(here + Point::new(way.offset().x * (alike as i32 + 1), way.offset().y * (alike as i32 + 1)));
        let ground = match (first.map(|first| first.to_lowercase()), beyond.map(|beyond| beyond.to_lowercase())) {
            (None, _) => t!("told-step-out").to_owned(),
            (Some(who), _) if known.monster_at(here + way).is_some() => who,
            (Some(what), Some(next)) => t!("told-step-ground", what, alike, next),
            (Some(what), None) => t!("told-step-open", what, alike),
        };
        steps.push(
            explained(way_name(way), commas([harm, ground])) + &news.map_or(String::new(), |news| format!(" {news}")),
        );
    }
    let waiting = outcome(Command::Wait).map(|(harm, _)| explained(t!("told-waiting"), harm));
    let shut = (!shut.is_empty()).then(|| t!("told-shut", ways = commas(shut)));
    Vec::from_iter(waiting.into_iter().chain(steps).chain(shut)).join(" ")
}

/// What each cut within reach would do, and then each line.
pub(crate) fn words_report(known: &Knowledge) -> String {
    let (page, definitions) = (&known.player.page, known.definitions());
    let cuts = known.cuttable().into_iter().take(MOST_ENEMIES).flat_map(|monster| {
        let cut = move |cutting: &Cutting| {
            cutting_text(cutting, definitions) + " " + &word_gist(&cutting.word, known.craft(), &known.dungeon.pack)
        };
        [placed(noun(&monster.kind.0, definitions), monster.at.0, known)]
            .into_iter()
            .chain(known.words_of(monster).into_iter().map(cut))
    });
    let line = |index: usize| {
        t!("told-line", line = index + 1, rule = line_text(&page.lines, index, known.craft(), &known.dungeon))
    };
    let hand = (!page.carried.is_empty())
        .then(|| t!("told-hand", words = commas(page.carried.iter().map(|id| word_name(id, definitions)))));
    match page.is_in_use() {
        true => Vec::from_iter(cuts.chain((0..page.lines.len()).map(line)).chain(hand)).join(" "),
        false => t!("told-no-words").to_owned(),
    }
}
