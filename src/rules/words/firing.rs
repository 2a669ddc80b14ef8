//! Lines fire from the top down, on what has just happened, and each once a turn.

use std::sync::Arc;

use bevy::ecs::prelude::*;

use super::{Craft, Line, Page, Sentence};
use crate::{
    content::{
        Condition, Echo, Effect, Knack, Mind, Need, Pack, Proviso, Reach, Side, Spread, Terrain, Trait, Trigger,
    },
    grid::Point,
    rules::{
        creature::Doer,
        room::Aim,
        world::{BodyRef, Event, Occasion, Simulation},
    },
};

/// How far a line looks for the nearest enemy.
pub(crate) const NEAREST_STEPS: i32 = 4;
/// The longest leap of a chain.
pub(crate) const CHAIN_STEPS: i32 = 2;

/// After a line has hindered a monster, none can for so long.
pub(crate) const STEELED_TURNS: u8 = 6;
/// This turn and the next.
const FOOTING_TURNS: u8 = 2;

/// The page as it was last read, for every blow of every preview asks. While the lists are held here, a change copies them.
#[derive(Resource)]
struct ReadPage {
    lines: Arc<Vec<Line>>,
    traits: Arc<[Trait]>,
    pack: Arc<Pack>,
    sentences: Arc<[Sentence]>,
}

impl Simulation<'_> {
    /// Notes what has befallen an enemy in view, living or just dead.
    pub fn occasion(&mut self, trigger: Trigger, foe: Entity) {
        if self.dungeon.pack.rules.words
            && let Some(at) = self.body_or_corpse(foe).filter(|body| body.side() == Side::Enemy).map(|body| body.at.0)
            && self.map.sight.has(at)
        {
            self.tally.occasions.push(Occasion { trigger, foe: Some(foe), at });
        }
    }

    /// Notes a turn of the player's: a step from a cell, or anything else.
    pub fn count_steps(&mut self, left: Option<Point>) {
        if !self.dungeon.pack.rules.words {
            return;
        }
        let left = left.filter(|_| self.sees_an_enemy());
        let (stride, page) = (Craft(&self.player_body().powers.traits).stride(), self.players_mut::<Page>());
        page.steps = if left.is_some() { page.steps.saturating_add(1) } else { 0 };
        if let Some(at) = left.filter(|_| i32::from(page.steps) <= stride) {
            self.tally.occasions.push(Occasion { trigger: Trigger::Step, foe: None, at });
        }
    }

    pub fn sees_an_enemy(&self) -> bool {
        self.foes_in_view().next().is_some()
    }

    fn foes_in_view(&self) -> impl Iterator<Item = BodyRef<'_>> {
        self.bodies()
            .filter(|body| body.side() == Side::Enemy && body.fighter.is_alive() && self.map.sight.has(body.at.0))
    }

    fn nearest_foe(&self, from: Point, steps: i32, besides: &[Point]) -> Option<Point> {
        let near = self.foes_in_view().filter(|foe| foe.at.0.steps_to(from) <= steps && !besides.contains(&foe.at.0));
        near.min_by_key(|foe| (foe.at.0.distance_squared(from), *foe.order)).map(|foe| foe.at.0)
    }

    fn sentences(&mut self) -> Arc<[Sentence]> {
        let (lines, traits) = (&self.players::<Page>().lines, &self.player_body().powers.traits);
        let pack = &self.dungeon.pack;
        if let Some(read) = self.world.get_resource::<ReadPage>()
            && Arc::ptr_eq(&read.lines, lines)
            && Arc::ptr_eq(&read.traits, traits)
            && Arc::ptr_eq(&read.pack, pack)
        {
            return read.sentences.clone();
        }
        let sentences = Arc::from_iter(lines.iter().map(|line| Sentence::of(line, Craft(traits), &pack.definitions)));
        let read =
            ReadPage { lines: lines.clone(), traits: traits.clone(), pack: pack.clone(), sentences: sentences.clone() };
        self.world.insert_resource(read);
        sentences
    }

    /// Answers the occasions so far. What a line brings about is an occasion for those yet to fire.
    pub fn fire_lines(&mut self) {
        if self.tally.occasions.is_empty() {
            return;
        }
        let (sentences, traits) = (self.sentences(), self.player_body().powers.traits.clone());
        let craft = Craft(&traits);
        // Each line hears of each occasion once, so a line sets up only those below it.
        let mut heard = vec![0; sentences.len()];
        while let Some(line) = heard.iter().position(|&count| count < self.tally.occasions.len()) {
            let (sentence, occasion) = (&sentences[line], &self.tally.occasions[heard[line]]);
            heard[line] += 1;
            let allowed = 1 + usize::from(line == 0 && craft.has(Knack::Refrain));
            if self.tally.fired.iter().filter(|&&other| other == line).count() < allowed
                && self.body(self.player()).is_some()
                && sentence.answers(occasion.trigger, craft)
                && let Some(cells) = self.cells_of(sentence, occasion)
            {
                self.tally.fired.push(line);
                self.fire(line, sentence, cells);
            }
        }
        self.tally.occasions.clear();
    }

    /// All that a line would cover, its target first. `None` if it has nothing to do.
    fn cells_of(&self, sentence: &Sentence, occasion: &Occasion) -> Option<Vec<Point>> {
        let here = self.player_body().at.0;
        let target = match occasion.trigger {
            Trigger::Kill | Trigger::Wait => self.nearest_foe(occasion.at, NEAREST_STEPS, &[])?,
            _ => occasion.foe.and_then(|foe| self.at(foe)).unwrap_or(occasion.at),
        };
        let mut cells = vec![target];
        let mut widen =
            |reach, from| cells.extend(self.map.cover(reach, from, target).into_iter().filter(|&cell| cell != target));
        match sentence.spread {
            None | Some(Spread::Echo(_)) => {}
            Some(Spread::Beam(steps)) => widen(Reach::Beam(steps), here),
            Some(Spread::Cone(steps)) => widen(Reach::Cone(steps), here),
            Some(Spread::Around(steps)) => widen(Reach::Around(steps), target),
            Some(Spread::Cross(steps)) => widen(Reach::Cross(steps), target),
            Some(Spread::Bolt(steps)) => cells.extend(self.nearest_foe(here, steps, &[target])),
            Some(Spread::Chain(leaps)) => {
                for _ in 0..leaps {
                    cells.extend(self.nearest_foe(cells[cells.len() - 1], CHAIN_STEPS, &cells));
                }
            }
        }
        // A line spares the player's side, and keeps to what is seen, so that its preview is exact.
        cells.retain(|&cell| {
            self.map.sight.has(cell) && self.body_at(cell).is_none_or(|body| body.side() == Side::Enemy)
        });
        let first = cells.iter().find_map(|&cell| self.body_at(cell));
        let marks_ground =
            occasion.foe.is_none() && sentence.on_foes.iter().any(|effect| effect.facts().need == Need::Cell);
        let helps = !sentence.on_player.is_empty() && self.players::<Page>().rest == 0;
        let has_work = helps || marks_ground || (first.is_some() && !sentence.on_foes.is_empty());
        let holds = sentence.proviso.is_none_or(|proviso| first.is_some_and(|foe| self.holds(proviso, &foe)));
        (has_work && holds && self.sees_an_enemy()).then_some(cells)
    }

    fn holds(&self, proviso: Proviso, foe: &BodyRef) -> bool {
        let (at, here) = (foe.at.0, self.player_body().at.0);
        let mut others = self.foes_in_view().map(|other| other.at.0).filter(|&other| other != at);
        match proviso {
            Proviso::Is(condition) => foe.is(condition),
            Proviso::Alone(steps) => others.all(|other| other.steps_to(at) > steps),
            Proviso::Crowded(least) => {
                others.filter(|other| other.touches(at) || other.touches(here)).count() >= least as usize
            }
            Proviso::Far(steps) => at.steps_to(here) >= steps,
            Proviso::Wounded(percent) => 100 * foe.fighter.hp <= percent * foe.fighter.max_hp,
            Proviso::WoundUp => foe.ai.is_some_and(|ai| ai.mind.wind_up.is_some()),
        }
    }

    fn fire(&mut self, line: usize, sentence: &Sentence, cells: Vec<Point>) {
        let here = self.player_body().at.0;
        if let (Some(Spread::Echo(turns)), Some(foe)) =
            (sentence.spread, cells.first().and_then(|&cell| self.map.occupant(cell)))
        {
            self.ai(foe).into_iter().for_each(|mut ai| ai.mind.echo = Some(Echo { line, turns: turns as u8 }));
        }
        let shown = if sentence.on_foes.is_empty() { vec![here] } else { cells.clone() };
        self.tell_of_line(line, sentence, shown, false);
        if !sentence.on_player.is_empty() && self.players::<Page>().rest == 0 {
            self.players_mut::<Page>().rest = Craft(&self.player_body().powers.traits).rest();
            self.apply_line(&sentence.on_player, vec![here]);
        }
        self.apply_line(&sentence.on_foes, cells);
    }

    fn tell_of_line(&mut self, line: usize, sentence: &Sentence, cells: Vec<Point>, is_echo: bool) {
        let words = self.players::<Page>().lines[line].words.clone();
        let element = sentence.on_foes.iter().find_map(|effect| effect.facts().element);
        self.tell(Event::LineFired { line, words, cells, element, is_echo });
    }

    fn apply_line(&mut self, effects: &[Effect], cells: Vec<Point>) {
        let aim = Aim { source: self.player_body().at.0, cells };
        self.tally.is_line = true;
        self.apply(&Doer { entity: self.player(), item: None }, effects, &aim);
        (self.tally.is_line, self.tally.moved, self.tally.hindered) = (false, Vec::new(), Vec::new());
        self.settle();
        self.look();
    }

    /// At the end of a turn: its last occasions, then echoes, and then all that wears off.
    pub fn finish_lines(&mut self) {
        if !self.dungeon.pack.rules.words {
            return;
        }
        self.fire_lines();
        let is_marked = |body: &BodyRef| {
            body.ai.is_some_and(|ai| ai.mind.echo.is_some() || ai.mind.footing > 0 || ai.mind.steeled > 0)
        };
        for monster in self.living(is_marked) {
            self.echo(monster);
            if let Some(mind) = self.ai(monster).map(|ai| &mut ai.into_inner().mind) {
                (mind.footing, mind.steeled) = (mind.footing.saturating_sub(1), mind.steeled.saturating_sub(1));
            }
        }
        // An echo sets off nothing.
        self.tally.occasions.clear();
        let page = self.players_mut::<Page>();
        page.rest = page.rest.saturating_sub(1);
        self.fade_traps(1);
    }

    fn echo(&mut self, monster: Entity) {
        let Some(mut ai) = self.ai(monster) else { return };
        let Some(Echo { line, turns }) = ai.mind.echo else { return };
        ai.mind.echo = (turns > 1).then(|| Echo { line, turns: turns - 1 });
        let seen = self.at(monster).filter(|&at| self.map.sight.has(at) && self.body(self.player()).is_some());
        if let Some((at, sentence)) =
            seen.zip(self.sentences().get(line).filter(|sentence| !sentence.on_foes.is_empty()))
        {
            self.tell_of_line(line, sentence, vec![at], true);
            self.apply_line(&sentence.on_foes, vec![at]);
        }
    }

    pub fn fade_traps(&mut self, turns: u8) {
        let faded =
            self.map.air.fading.extract_if(.., |_, left| std::mem::replace(left, left.saturating_sub(turns)) <= turns);
        for (cell, _) in Vec::from_iter(faded) {
            if self.map.terrain[cell].is_trap() {
                self.map.set(cell, Terrain::Floor);
            }
        }
    }

    /// Whether a line may not move it just now. If one may, none can again next turn.
    pub fn keeps_footing(&mut self, monster: Entity) -> bool {
        let is_line = self.tally.is_line && !self.tally.moved.contains(&monster);
        let keeps = is_line && self.withstands(monster, |mind| &mut mind.footing, FOOTING_TURNS);
        self.tally.moved.extend((is_line && !keeps).then_some(monster));
        keeps
    }

    /// The same for a condition that would cost it actions.
    pub fn is_steeled(&mut self, monster: Entity, condition: Condition, turns: i32) -> bool {
        let applies = self.tally.is_line && condition.hinders() && !self.tally.hindered.contains(&monster);
        let is_steeled =
            applies && self.withstands(monster, |mind| &mut mind.steeled, STEELED_TURNS + turns.min(99) as u8);
        self.tally.hindered.extend((applies && !is_steeled).then_some(monster));
        is_steeled
    }

    /// Whether this wait is still running. If not, it starts anew.
    ///
    /// A boss also waits until it has attacked. No count of turns would do: it may be slow, or have far to walk,
    /// and moves and hindrances could take turns at breaking its wind-ups.
    fn withstands(&mut self, monster: Entity, wait: fn(&mut Mind) -> &mut u8, turns: u8) -> bool {
        let is_boss = self.body(monster).is_some_and(|body| body.has(Trait::Boss));
        let is_same_line = self.tally.moved.contains(&monster) || self.tally.hindered.contains(&monster);
        let Some(mind) = self.ai(monster).map(|ai| &mut ai.into_inner().mind) else { return false };
        let withstands = *wait(mind) > 0 || (mind.gave_way && !is_same_line);
        if !withstands {
            *wait(mind) = turns;
            mind.gave_way = is_boss;
        }
        withstands
    }
}
