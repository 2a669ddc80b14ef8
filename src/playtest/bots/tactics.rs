//! The careful bot's turn in a fight: it previews what it could do, and takes what ends best.

use super::{
    appraisal::{carried, potency},
    danger::Danger,
    wayfinder::{is_foul, sees_fire_or_gas},
    wordsmith::Wordsmith,
};
use crate::{
    content::{Condition, Effect, Item, ItemKind, Purpose, Reach, Terrain},
    grid::{Direction, Point},
    mapgen::{Chooser, Random},
    rules::{Command, Event, Knowledge, Monster, Preview, Previewer},
};

const MOST_TARGETS: usize = 2;
const HARM_TO_A_FRIEND: f32 = 30.0;
/// So many choices, within so many hit points of the best, get a second turn played. It counts for this share.
const MOST_PLANS: usize = 3;
const NEAR_ENOUGH: f32 = 6.0;
const FORESIGHT: f32 = 0.7;
const DEATH: f32 = -1e6;

/// What sets one careful bot's fights apart from another's.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// Harm to come counts a little more than harm now, or there would always be time for it later.
    dread: f32,
    /// How dear its items are to it.
    thrift: f32,
}

impl Style {
    pub const USUAL: Self = Self { dread: 1.15, thrift: 1.0 };

    pub fn by_lot(random: &mut Random) -> Self {
        Self { dread: 1.0 + 0.05 * random.below(9) as f32, thrift: 0.5 + 0.125 * random.below(9) as f32 }
    }
}

/// `plan` is what it would do with no thought of danger. The longer it has `stalled`, the more that counts.
pub(super) fn choose(
    known: &Knowledge,
    foes: &[&Monster],
    plan: Command,
    (style, stalled): (Style, u32),
    wordsmith: &Wordsmith,
    previewer: &mut Previewer,
) -> Command {
    let here = known.here();
    let next = if let Command::Move(way) = plan { here + way } else { here };
    let is_marked = |cell: Point| known.marked_cells().any(|marked| marked == cell);
    let is_near = |foe: &Monster| {
        let is_armed = !foe.powers.abilities.is_empty();
        foe.at.0.steps_to(here)
            <= if foe.conditions.0.has(Condition::Asleep) {
                2
            } else if is_armed {
                8
            } else {
                5
            }
    };
    let is_ailing = known.is(Condition::Burning) || known.is(Condition::Poisoned);
    if !known.visible_enemies().into_iter().any(is_near) && !is_ailing && !sees_fire_or_gas(known) && !is_marked(next) {
        return plan;
    }

    let (danger, fighter) = (Danger::of(known, foes), known.player.fighter);
    // The last hit points are worth the most.
    let comfort = |hp: f32| {
        let (low, short) = (0.4 * fighter.max_hp as f32, (0.4 * fighter.max_hp as f32 - hp).max(0.0));
        hp - if short < low { short * short / low } else { 2.0 * short - low }
    };
    let worth_of = |preview: &Preview| {
        let hp = preview.player().hp as f32;
        let ahead = || {
            if preview.altered.is_empty() { danger.after(preview) } else { danger_once_altered(known, foes, preview) }
        };
        let wrongs = preview.own_events().filter(|event| matches!(event, Event::Hurt { who, .. } if known.monsters.iter().any(|other| other.order == who.order && !other.is_enemy() && !other.mind.minion)));
        if hp > 0.0 {
            comfort(hp - style.dread * ahead()) - HARM_TO_A_FRIEND * wrongs.count() as f32 + 0.1 * comfort(hp)
        } else {
            DEATH
        }
    };
    let mut score = |command: Command| previewer.preview(known, command).ok().map(|preview| worth_of(&preview));
    let resolve = 0.25 + 0.02 * (stalled as f32).powi(2);
    let mut best = Weighed { worth: score(plan).unwrap_or(DEATH) + resolve, command: plan, price: -resolve };
    let mut choices = vec![best];
    let mut weigh = |command: Command, price: f32, healing: i32| {
        // Nothing can end better than with no enemy left, and that spares most previews.
        let could_win = 1.1 * comfort((fighter.hp + healing) as f32) - price > best.worth;
        if let Some(worth) = (command != plan && could_win).then(|| score(command)).flatten() {
            let choice = *choices.push_mut(Weighed { worth: worth - price, command, price });
            best = if choice.worth > best.worth { choice } else { best };
        }
    };
    let is_unloaded = carried(known).any(|(_, held, item)| item.reloads && held.worn && held.spent > 0);
    weigh(Command::Wait, if is_unloaded && !foes.is_empty() { -0.6 } else { 0.0 }, 0);
    let is_pressed = is_marked(here)
        || is_marked(next)
        || is_foul(known, here)
        || foes.iter().any(|foe| foe.at.0.steps_to(here) <= 3 || !foe.powers.abilities.is_empty());
    for way in Direction::ALL.into_iter().filter(|_| (is_pressed || foes.is_empty()) && !known.is(Condition::Confused))
    {
        let is_sane = |terrain: Terrain| terrain != Terrain::Chasm && (terrain.is_open() || terrain == Terrain::Lamp);
        if known.terrain(here + way).is_some_and(is_sane) || foes.iter().any(|foe| foe.at.0 == here + way) {
            weigh(Command::Move(way), 0.0, 0);
        }
    }
    let stock = carried(known).filter(|(_, _, item)| item.stacks()).map(|(_, held, _)| f32::from(held.count)).sum();
    for (slot, held, item) in carried(known).filter(|(_, held, item)| is_for_fighting(held, item)) {
        let thrift = if item.healing() > 0 { 1.0 } else { style.thrift };
        let price = thrift * price(item, stock, known.dungeon.depth() - 1);
        if !item.needs_target(held.worn) {
            weigh(Command::Use(slot), price, item.healing());
            continue;
        }
        for target in targets(known, foes, item) {
            weigh(Command::UseAt(slot, target.into()), price, 0);
        }
    }
    for (command, price) in uses_of_ink(known, foes, wordsmith) {
        weigh(command, price, 0);
    }
    if !danger.needs_planning || foes.is_empty() || known.is(Condition::Confused) {
        return best.command;
    }
    // A step, a wait or a push may pay only on the turn after, so the likeliest are played out for one more.
    choices.retain(|choice| choice.worth > best.worth - NEAR_ENOUGH && is_plain(known, choice.command));
    choices.sort_by(|a, b| b.worth.total_cmp(&a.worth));
    choices.truncate(MOST_PLANS);
    if choices.len() < 2 || choices[0].command != best.command {
        return best.command;
    }
    let planned = |choice: &Weighed| {
        let sequels = previewer.sequels(known, choice.command, |first| plain_commands(known, foes, first));
        let later = sequels.iter().map(&worth_of).max_by(f32::total_cmp);
        (
            later.map_or(choice.worth, |later| FORESIGHT * (later - choice.price) + (1.0 - FORESIGHT) * choice.worth),
            choice.command,
        )
    };
    choices.iter().rev().map(planned).max_by(|a, b| a.0.total_cmp(&b.0)).map_or(best.command, |(_, command)| command)
}

#[derive(Clone, Copy)]
struct Weighed {
    worth: f32,
    command: Command,
    price: f32,
}

/// Whether it spends nothing.
fn is_plain(known: &Knowledge, command: Command) -> bool {
    match command {
        Command::Move(_) | Command::Wait => !known.leaves_the_floor(command),
        Command::UseAt(used, _) => carried(known).any(|(slot, _, item)| slot == used && item.reloads),
        _ => false,
    }
}

/// Those that spend nothing, from where a turn ends.
fn plain_commands(known: &Knowledge, foes: &[&Monster], first: &Preview) -> Vec<Command> {
    let is_sane = |way: &Direction| {
        known.terrain(first.player().at + *way).is_some_and(|terrain| terrain != Terrain::Chasm && terrain.is_open())
    };
    let living = foes.iter().filter_map(|foe| first.fate(foe.order)).filter(|fate| fate.hp > 0).take(MOST_TARGETS);
    let bows = carried(known).filter(|(_, held, item)| held.worn && item.reloads);
    let shots = bows.flat_map(|(slot, ..)| living.clone().map(move |foe| Command::UseAt(slot, foe.at.into())));
    Direction::ALL.into_iter().filter(is_sane).map(Command::Move).chain([Command::Wait]).chain(shots).collect()
}

/// A cut or a written word changes what a creature can do, so the fight is sized up anew.
fn danger_once_altered(known: &Knowledge, foes: &[&Monster], preview: &Preview) -> f32 {
    let mut after = known.clone();
    let creatures = after.monsters.iter_mut().map(|monster| &mut monster.creature).chain([&mut after.player.creature]);
    for creature in creatures {
        if let Some(altered) = preview.altered.iter().find(|altered| altered.order == creature.order) {
            *creature = altered.clone();
        }
    }
    let foes: Vec<_> =
        after.monsters.iter().filter(|monster| foes.iter().any(|foe| foe.order == monster.order)).collect();
    Danger::of(&after, &foes).after(preview)
}

/// Each with its price. A word that is wanted pays for its own cut.
fn uses_of_ink(known: &Knowledge, foes: &[&Monster], wordsmith: &Wordsmith) -> Vec<(Command, f32)> {
    let (page, mut uses) = (&known.player.page, Vec::new());
    if wordsmith.is_idle(known) || page.ink == 0 || foes.is_empty() {
        return uses;
    }
    let price = wordsmith.price_of_ink(known);
    for monster in known.cuttable().into_iter().filter(|_| wordsmith.changes_its_page(known)).take(MOST_TARGETS) {
        for (index, cutting) in known.words_of(monster).into_iter().enumerate() {
            uses.push((Command::Cut(index, monster.at.0.into()), price - wordsmith.desire(&cutting.word, known)));
        }
    }
    let near = foes.iter().map(|foe| foe.at.0).filter(|at| at.steps_to(known.here()) <= known.craft().range());
    let targets: Vec<_> = near.take(MOST_TARGETS).collect();
    for (slot, word) in page.carried.iter().enumerate().filter(|_| !targets.is_empty()) {
        if !known.definitions().words[word].traits().is_empty() {
            uses.extend(targets.iter().chain([&known.here()]).map(|&at| (Command::Write(slot, at.into()), price)));
        }
    }
    uses
}

fn is_for_fighting(held: &Item, item: &ItemKind) -> bool {
    let is_for_later = |effect: &Effect| matches!(effect.facts().purpose, Purpose::Mapping | Purpose::Recharging);
    held.worn == item.worn.is_some() && item.effects().any(|effect| !is_for_later(effect))
}

/// The harm that a use must spare to be worth it. A full pack makes things cheap, and depth dear.
fn price(item: &ItemKind, stock: f32, floor: usize) -> f32 {
    let depth = 1.0 + 0.12 * floor.min(12) as f32;
    match item.thrown.as_ref() {
        _ if item.reloads => 0.0,
        _ if item.charges > 0 => 1.5 * depth,
        Some(thrown) if thrown.survives => 0.6,
        _ if item.healing() > 0 => 1.3 * item.healing() as f32,
        _ => depth * (0.5 + 0.7 * potency(item)) * 10.0 / (6.0 + stock),
    }
}

fn targets(known: &Knowledge, foes: &[&Monster], item: &ItemKind) -> Vec<Point> {
    let here = known.here();
    if let Some(Reach::FreeCell(range)) = item.act.as_ref().map(|act| act.reach) {
        let safety = |cell: &Point| foes.iter().map(|foe| foe.at.0.steps_to(*cell)).min();
        let on_foot = |way: Direction| {
            let is_firm = |cell: &Point| known.is_visible(*cell) && known.terrain(*cell).is_some_and(Terrain::is_firm);
            let line = std::iter::successors(Some(here + way), move |&cell| Some(cell + way));
            line.take_while(|cell| is_firm(cell) && cell.is_within(range, here)).last()
        };
        return Direction::ALL.into_iter().filter_map(on_foot).max_by_key(safety).into_iter().collect();
    }
    let radius = match item.act.as_ref().map(|act| act.reach) {
        Some(Reach::Blast { radius, .. }) => radius,
        _ => 0,
    };
    // A blast is aimed behind its victim, to spare the user.
    let behind = |foe: Point| {
        let line = here
            .bearing(foe)
            .into_iter()
            .flat_map(|way| std::iter::successors(Some(foe), move |&cell| Some(cell + way)));
        line.take(radius as usize + 1)
            .take_while(|&cell| known.is_visible(cell))
            .find(|cell| !cell.is_within(radius, here))
            .unwrap_or(foe)
    };
    foes.iter().take(MOST_TARGETS).map(|foe| behind(foe.at.0)).collect()
}
