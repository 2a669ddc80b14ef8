//! Lines fire from the top down, on what has just happened, and each once a turn.

use std::sync::Arc;

use super::{Firing, Occasion, Occasions};
use crate::{
    content::{Echo, Effect, Knack, Need, Pack, Proviso, Reach, Side, Spread, Trait, Trigger},
    grid::Point,
    rules::{creature::settle, effect::*, hero::*, world::*},
};

/// How far a line looks for the nearest enemy.
pub const NEAREST_STEPS: i32 = 4;
/// The longest leap of a chain.
pub const CHAIN_STEPS: i32 = 2;

/// The page as it was last read, for every blow of every preview asks. While the lists are held here, a change copies them.
pub struct ReadPage {
    lines: Arc<Vec<Line>>,
    traits: Arc<[Trait]>,
    pack: Arc<Pack>,
    sentences: Vec<Sentence>,
}

impl ReadPage {
    fn again(last: &mut Option<Arc<Self>>, page: &Page, powers: &Powers, pack: &Arc<Pack>) -> Arc<Self> {
        let (lines, traits) = (&page.lines, &powers.traits);
        last.take_if(|read| {
            !(Arc::ptr_eq(&read.lines, lines) && Arc::ptr_eq(&read.traits, traits) && Arc::ptr_eq(&read.pack, pack))
        });
        let read = last.get_or_insert_with(|| {
            let sentences = lines.iter().map(|line| Sentence::of(line, Craft(traits), &pack.definitions)).collect();
            Arc::new(Self { lines: lines.clone(), traits: traits.clone(), pack: pack.clone(), sentences })
        });
        read.clone()
    }
}

/// Answers the occasions so far. What a line brings about is an occasion for those yet to fire.
pub fn fire_lines(occasions: Res<Occasions>, mut next: Next) {
    fn read(
        player: Single<(&Page, &Powers)>,
        dungeon: Res<Dungeon>,
        mut last: Local<Option<Arc<ReadPage>>>,
        mut next: Next,
    ) {
        next.run(
            fire_next,
            (ReadPage::again(&mut last, player.0, player.1, &dungeon.pack), vec![0; player.0.lines.len()]),
        );
    }
    if !occasions.waiting.is_empty() {
        next.then(read);
    }
}

/// `heard` counts for each line the occasions that it has had. It has each once, so it sets up only those below it.
fn fire_next(
    In((read, mut heard)): In<(Arc<ReadPage>, Vec<usize>)>,
    (room, mut occasions): (Room, ResMut<Occasions>),
    wound_up: Query<(), With<WoundUp>>,
    mut page: Single<&mut Page>,
    mut commands: Commands,
    mut next: Next,
) {
    let (craft, player) = (Craft(&read.traits), room.player());
    while let Some(line) = heard.iter().position(|&count| count < occasions.waiting.len()) {
        let (sentence, occasion) = (&read.sentences[line], &occasions.waiting[heard[line]]);
        heard[line] += 1;
        let allowed = || 1 + usize::from(line == 0 && craft.has(Knack::Refrain));
        let helps = !sentence.on_player.is_empty() && page.rest == 0;
        if sentence.answers(occasion.trigger, craft)
            && occasions.fired.iter().filter(|&&other| other == line).count() < allowed()
            && player.fighter.is_alive()
            && let Some(cells) = cells_of(sentence, occasion, &room)
            && has_work(sentence, occasion, helps, &cells, &room, &wound_up)
        {
            occasions.fired.push(line);
            if let (Some(Spread::Echo(turns)), Some(foe)) =
                (sentence.spread, cells.first().and_then(|&cell| room.body_at(cell)))
            {
                commands.entity(foe.entity).insert(Echoing(Echo { line, turns: turns as u8 }));
            }
            let shown = if sentence.on_foes.is_empty() { vec![player.at.0] } else { cells.clone() };
            next.tell(line_fired(line, &read, shown, false));
            if helps {
                page.rest = Craft(&player.powers.traits).rest();
                next.run(apply_line, (sentence.on_player.clone(), vec![player.at.0]));
            }
            next.run(apply_line, (sentence.on_foes.clone(), cells));
            return next.run(fire_next, (read.clone(), heard));
        }
    }
    occasions.waiting.clear();
}

/// All that a line would cover, its target first. `None` if it finds no target.
fn cells_of(sentence: &Sentence, occasion: &Occasion, room: &Room) -> Option<Vec<Point>> {
    let nearest = |from: Point, steps: i32, besides: &[Point]| {
        room.nearest_enemy(from, |at| at.steps_to(from) <= steps && !besides.contains(&at))
    };
    let target = match occasion.trigger {
        Trigger::Kill | Trigger::Wait => nearest(occasion.at, NEAREST_STEPS, &[])?,
        _ => occasion.foe.and_then(|foe| room.place_of(foe)).unwrap_or(occasion.at),
    };
    let (here, mut cells) = (room.player().at.0, vec![target]);
    let mut widen =
        |reach, from| cells.extend(room.map.cover(reach, from, target).into_iter().filter(|&cell| cell != target));
    match sentence.spread {
        None | Some(Spread::Echo(_)) => {}
        Some(Spread::Beam(steps)) => widen(Reach::Beam(steps), here),
        Some(Spread::Cone(steps)) => widen(Reach::Cone(steps), here),
        Some(Spread::Around(steps)) => widen(Reach::Around(steps), target),
        Some(Spread::Cross(steps)) => widen(Reach::Cross(steps), target),
        Some(Spread::Bolt(steps)) => cells.extend(nearest(here, steps, &[target])),
        Some(Spread::Chain(leaps)) => {
            (0..leaps).for_each(|_| cells.extend(nearest(cells[cells.len() - 1], CHAIN_STEPS, &cells)));
        }
    }
    // A line spares the player's side, and keeps to what is seen, so that its preview is exact.
    cells.retain(|&cell| room.map.sight.has(cell) && room.body_at(cell).is_none_or(|body| body.side() == Side::Enemy));
    Some(cells)
}

/// Whether it would do anything there, and its proviso holds.
fn has_work(
    sentence: &Sentence,
    occasion: &Occasion,
    helps: bool,
    cells: &[Point],
    room: &Room,
    wound_up: &Query<(), With<WoundUp>>,
) -> bool {
    let first = cells.iter().find_map(|&cell| room.body_at(cell));
    let marks_ground =
        occasion.foe.is_none() && sentence.on_foes.iter().any(|effect| effect.facts().need == Need::Cell);
    let holds = |proviso, foe: &BodyRef| {
        let (at, here) = (foe.at.0, room.player().at.0);
        let mut others = room.enemies_in_view().map(|other| other.at.0).filter(|&other| other != at);
        match proviso {
            Proviso::Is(condition) => foe.is(condition),
            Proviso::Alone(steps) => others.all(|other| other.steps_to(at) > steps),
            Proviso::Crowded(least) => {
                others.filter(|other| other.touches(at) || other.touches(here)).count() >= least as usize
            }
            Proviso::Far(steps) => at.steps_to(here) >= steps,
            Proviso::Wounded(percent) => 100 * foe.fighter.hp <= percent * foe.fighter.max_hp,
            Proviso::WoundUp => wound_up.contains(foe.entity),
        }
    };
    (helps || marks_ground || (first.is_some() && !sentence.on_foes.is_empty()))
        && sentence.proviso.is_none_or(|proviso| first.is_some_and(|foe| holds(proviso, &foe)))
        && room.sees_an_enemy()
}

fn line_fired(line: usize, read: &ReadPage, cells: Vec<Point>, is_echo: bool) -> Event {
    let element = read.sentences[line].on_foes.iter().find_map(|effect| effect.facts().element);
    Event::LineFired { line, words: read.lines[line].words.clone(), cells, element, is_echo }
}

fn apply_line(
    In((effects, cells)): In<(Vec<Effect>, Vec<Point>)>,
    player: Players<(Entity, &Position)>,
    mut firing: ResMut<Firing>,
    mut next: Next,
) {
    firing.is_on = true;
    next.run(apply, Doing::new(player.0, effects, Aim { source: player.1.0, cells }).by_line());
    next.then(|mut firing: ResMut<Firing>| *firing = Firing::default());
    next.then(settle);
    next.then(look);
}

/// Echoes come after the last occasions of a turn, so they set off no line.
pub fn sound_echoes(echoing: Query<(Entity, &Order), (With<Echoing>, Without<Dead>)>, mut next: Next) {
    in_order(echoing.iter().map(|(entity, &order)| (order, entity))).into_iter().for_each(|foe| next.run(echo, foe));
}

fn echo(
    In(monster): In<Entity>,
    mut echoing: Query<(&Position, &Fighter, &mut Echoing), Without<Dead>>,
    player: Query<(&Page, &Powers), Without<Dead>>,
    (map, dungeon): (Res<Map>, Res<Dungeon>),
    mut last: Local<Option<Arc<ReadPage>>>,
    mut commands: Commands,
    mut next: Next,
) {
    let Ok((&Position(at), fighter, mut echoing)) = echoing.get_mut(monster) else { return };
    let Echo { line, turns } = echoing.0;
    match turns {
        0 | 1 => _ = commands.entity(monster).remove::<Echoing>(),
        _ => echoing.0.turns -= 1,
    }
    let Some((page, powers)) = player.single().ok().filter(|_| map.sight.has(at) && fighter.side == Side::Enemy) else {
        return;
    };
    let read = ReadPage::again(&mut last, page, powers, &dungeon.pack);
    if let Some(sentence) = read.sentences.get(line).filter(|sentence| !sentence.on_foes.is_empty()) {
        next.tell(line_fired(line, &read, vec![at], true));
        next.run(apply_line, (sentence.on_foes.clone(), vec![at]));
    }
}
