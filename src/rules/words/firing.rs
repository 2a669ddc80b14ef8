//! Lines fire from the top down, on what has just happened, and each once a turn.

use std::sync::Arc;

use super::{Firing, Link, Occasion, Occasions, Targets, answers, manners};
use crate::{
    content::{Echo, Effect, Knack, Manner, Need, Pack, Proviso, Side, Spread, Trait, Trigger},
    grid::Point,
    rules::{creature::settle, effect::*, hero::*, world::*},
};

/// A crowd past this adds no strength.
const MOST_FOES: usize = 5;

/// The page as it was last read, for every blow of every preview asks. While the lists are held here, a change copies them.
pub struct ReadPage {
    lines: Arc<Vec<Line>>,
    traits: Arc<[Trait]>,
    pack: Arc<Pack>,
    floor: usize,
    sentences: Vec<Sentence>,
}

impl ReadPage {
    fn again(last: &mut Option<Arc<Self>>, page: &Page, powers: &Powers, dungeon: &Dungeon) -> Arc<Self> {
        let (lines, traits, pack, floor) = (&page.lines, &powers.traits, &dungeon.pack, dungeon.floor);
        last.take_if(|read| {
            !(Arc::ptr_eq(&read.lines, lines)
                && Arc::ptr_eq(&read.traits, traits)
                && Arc::ptr_eq(&read.pack, pack)
                && read.floor == floor)
        });
        let read = last.get_or_insert_with(|| {
            let sentences = Sentence::all(lines, Craft(traits), dungeon);
            Arc::new(Self { lines: lines.clone(), traits: traits.clone(), pack: pack.clone(), floor, sentences })
        });
        read.clone()
    }

    /// Whether a line may answer an occasion, wherever that leads.
    fn heeds(&self, line: usize, occasion: &Occasion, fired: &[usize]) -> bool {
        let (sentence, craft) = (&self.sentences[line], Craft(&self.traits));
        let again = if let Some(Manner::Again(times)) = sentence.manner { times as usize } else { 0 };
        let allowed = || 1 + again + usize::from(line == 0 && craft.has(Knack::Refrain));
        let is_its_turn =
            occasion.trigger != Trigger::LineAbove || occasion.link.is_some_and(|above| above.line + 1 == line);
        let is_due = || {
            sentence.answers(occasion.trigger, craft)
                && is_its_turn
                && fired.iter().filter(|&&other| other == line).count() < allowed()
        };
        !sentence.is_muted && occasion.unearths.map_or_else(is_due, |buried| buried == line)
    }

    fn fired(&self, line: usize, cells: Vec<Point>, factors: Vec<(Factor, i32)>, is_echo: bool) -> Event {
        let element = self.sentences[line].verbs.iter().find_map(|effect| effect.facts().element);
        Event::LineFired { line, words: self.lines[line].words.clone(), cells, element, is_echo, factors }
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
        next.run(fire_next, (ReadPage::again(&mut last, player.0, player.1, &dungeon), vec![0; player.0.lines.len()]));
    }
    if !occasions.waiting.is_empty() {
        next.then(read);
    }
}

/// `heard` counts for each line the occasions that it has had. It has each once, so it sets up only those below it.
fn fire_next(
    In((read, mut heard)): In<(Arc<ReadPage>, Vec<usize>)>,
    (targets, mut occasions): (Targets, ResMut<Occasions>),
    mut page: Single<&mut Page>,
    mut commands: Commands,
    mut next: Next,
) {
    let (room, player) = (&targets.room, targets.room.player());
    occasions.link = None;
    while let Some(line) = heard.iter().position(|&count| count < occasions.waiting.len()) {
        let (sentence, occasion) = (&read.sentences[line], occasions.waiting[heard[line]]);
        heard[line] += 1;
        let may_fire = read.heeds(line, &occasion, &occasions.fired)
            && player.fighter.is_alive()
            && manners::can_afford(sentence, &page, player.fighter);
        let Some(target) = may_fire.then(|| targets.target(&occasion)).flatten().filter(|_| room.sees_an_enemy())
        else {
            continue;
        };
        if sentence.manner == Some(Manner::Buried) && occasion.unearths.is_none() {
            if sentence.has_verb()
                && let Some(at) = manners::bury(page.line_mut(line), target, &targets)
            {
                occasions.fired.push(line);
                next.tell(Event::BuriedLine { line, at });
            }
            continue;
        }
        let (cells, helps) = (targets.cells(sentence, target), !sentence.boons.is_empty() && page.rest == 0);
        if !has_work(sentence, &occasion, helps, &cells, &targets) {
            continue;
        }
        let foes = Vec::from_iter(cells.iter().filter_map(|&cell| room.body_at(cell)));
        let factors = weigh(&read, line, &occasion, &occasions, &foes, &page.lines[line]);
        let strength = sentence.strength(&factors);
        occasions.fired.extend(occasion.unearths.is_none().then_some(line));
        occasions.touched.extend(foes.iter().map(|foe| (line, foe.entity)));
        occasions.link = Some(Link { line, count: occasion.link.map_or(1, |link| link.count + 1) });
        occasions.add(Trigger::LineAbove, foes.first().map(|foe| foe.entity), target);
        if let (Some(Spread::Echo(turns)), Some(foe)) =
            (sentence.spread, cells.first().and_then(|&cell| room.body_at(cell)))
        {
            commands.entity(foe.entity).insert(Echoing(Echo { line, turns: turns as u8 }));
        }
        answers::teach(&mut page, line, &foes);
        next.tell(read.fired(
            line,
            if sentence.verbs.is_empty() { vec![player.at.0] } else { cells.clone() },
            factors,
            false,
        ));
        manners::pay(sentence, line, &mut page, &player, &mut next);
        if helps {
            page.rest = Craft(&player.powers.traits).rest();
            let allies = if sentence.manner == Some(Manner::Shared) { targets.allies() } else { Vec::new() };
            next.run(apply_line, (sentence.on_player(strength), [vec![player.at.0], allies].concat(), None));
        }
        let spreads_from = foes.first().filter(|_| sentence.manner == Some(Manner::Catching)).map(|foe| foe.entity);
        next.run(apply_line, (sentence.on_foes(strength), cells, spreads_from));
        return next.run(fire_next, (read.clone(), heard));
    }
    occasions.waiting.clear();
}

/// Whether it would do anything there, and its proviso holds.
fn has_work(sentence: &Sentence, occasion: &Occasion, helps: bool, cells: &[Point], targets: &Targets) -> bool {
    let first = cells.iter().find_map(|&cell| targets.room.body_at(cell));
    let marks_ground = occasion.foe.is_none() && sentence.verbs.iter().any(|effect| effect.facts().need == Need::Cell);
    let has_price = matches!(sentence.manner, Some(Manner::Bloody(_) | Manner::Wild | Manner::Inked));
    let is_wasted =
        || !helps && cells.iter().all(|&cell| sentence.verbs.iter().all(|effect| targets.withstands(cell, effect)));
    !(has_price && is_wasted())
        && (helps || marks_ground || (first.is_some() && !sentence.verbs.is_empty()))
        && first.map_or(sentence.proviso.is_none(), |foe| targets.suits(sentence, &foe))
}

/// What this firing has beside the line's own strength.
fn weigh(
    read: &ReadPage,
    line: usize,
    occasion: &Occasion,
    occasions: &Occasions,
    foes: &[BodyRef],
    state: &Line,
) -> Vec<(Factor, i32)> {
    let (sentence, grammar) = (&read.sentences[line], read.pack.rules.grammar);
    let reached = if let Some(Proviso::Is(_)) = sentence.proviso { &occasions.touched } else { &occasions.moved };
    let set_up = reached.iter().find(|(other, foe)| {
        *other != line
            && foes.first().is_some_and(|first| first.entity == *foe)
            && read.sentences[*other].sets_up(sentence)
    });
    let (set_off, crowd) = (occasion.link.filter(|link| link.line != line), foes.len().clamp(1, MOST_FOES));
    let gains = [
        set_up.map(|&(other, _)| (Factor::SetUp(other), 100 + grammar.set_up)),
        set_off.map(|link| (Factor::SetOff(link.line), 100 + grammar.set_off * link.count.min(MOST_FOES as i32))),
        Some((Factor::Foes(crowd), 100 + grammar.each_foe * (crowd as i32 - 1))),
        Some((Factor::Stored, 100 + 100 * i32::from(state.stored))),
    ];
    let losses = answers::losses(sentence, state, set_up.is_some() || set_off.is_some(), foes);
    gains.into_iter().flatten().chain(losses).filter(|(_, percent)| *percent != 100).collect()
}

/// `spreads_from` is a foe whose ailments then spread.
pub(super) fn apply_line(
    In((effects, cells, spreads_from)): In<(Vec<Effect>, Vec<Point>, Option<Entity>)>,
    player: Players<(Entity, &Position)>,
    mut firing: ResMut<Firing>,
    mut next: Next,
) {
    next.run(apply, Doing::new(player.0, effects, Aim { source: player.1.0, cells }).by_line());
    spreads_from.into_iter().for_each(|foe| next.run(manners::spread_ailments, foe));
    firing.is_on = true;
    next.then(|mut firing: ResMut<Firing>| *firing = Firing::default());
    next.then(settle);
    next.then(look);
}

/// Echoes come after the last occasions of a turn, so they set off no line.
pub fn sound_echoes(echoing: Query<(Entity, &Order), (With<Echoing>, Without<Dead>)>, mut next: Next) {
    in_order(echoing.iter().map(|(entity, &order)| (order, entity))).into_iter().for_each(|foe| next.run(echo, foe));
}

/// It has the line's own strength, and no price.
fn echo(
    In(monster): In<Entity>,
    (mut echoing, creatures): (Query<&mut Echoing>, Creatures),
    player: Query<(&Page, &Powers), Without<Dead>>,
    (map, dungeon): (Res<Map>, Res<Dungeon>),
    mut last: Local<Option<Arc<ReadPage>>>,
    mut commands: Commands,
    mut next: Next,
) {
    let (Some(foe), Ok(mut echoing)) = (creatures.get(monster), echoing.get_mut(monster)) else { return };
    let (Echo { line, turns }, at) = (echoing.0, foe.at.0);
    match turns {
        0 | 1 => _ = commands.entity(monster).remove::<Echoing>(),
        _ => echoing.0.turns -= 1,
    }
    let Some((page, powers)) = player.single().ok().filter(|_| map.sight.has(at) && foe.side() == Side::Enemy) else {
        return;
    };
    let read = ReadPage::again(&mut last, page, powers, &dungeon);
    if let Some(sentence) = read.sentences.get(line).filter(|sentence| !sentence.verbs.is_empty() && !sentence.is_muted)
    {
        let factors = Vec::from_iter(answers::losses(sentence, &page.lines[line], false, &[foe]));
        let effects = sentence.on_foes(sentence.strength(&factors));
        next.tell(read.fired(line, vec![at], factors, true));
        next.run(apply_line, (effects, vec![at], None));
    }
}
