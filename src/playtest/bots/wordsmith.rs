//! Which words the careful bot wants, and what it does with its page between fights.

use std::sync::Arc;

use super::{appraisal::carried, lines::Draft};
use crate::{
    content::{Build, Id, Wear, WordKind, hash_bytes, limits},
    rules::{Command, Honing, Knowledge, Line, Page},
};

/// What a point of damage a turn, for the rest of the run, is worth in hit points now.
const LASTING: f32 = 8.0;
/// What a word is worth for standing where the build has it.
const IN_PLACE: f32 = 5.0;
/// Less than this is no reason to change the page.
const TRIFLE: f32 = 0.15;
const MOST_QUALITIES: usize = 2;

/// What a bot does with words.
#[derive(Clone, Debug)]
pub(crate) enum Ambition {
    /// It never cuts, writes or binds.
    None,
    /// It takes what seems best, with likings that differ from run to run.
    Free,
    /// Other words fill in for those that it has not found.
    Build(Build),
}

pub(super) struct Wordsmith {
    ambition: Ambition,
    seed: u64,
    /// The lines and words with which it last found nothing to do.
    settled: Option<(Arc<Vec<Line>>, Arc<Vec<Id>>)>,
}

impl Wordsmith {
    pub fn new(ambition: Ambition, seed: u64) -> Self {
        Self { ambition, seed, settled: None }
    }

    pub fn is_idle(&self, known: &Knowledge) -> bool {
        matches!(self.ambition, Ambition::None) || !known.dungeon.pack.rules.words
    }

    fn build(&self) -> Option<&Build> {
        if let Ambition::Build(build) = &self.ambition { Some(build) } else { None }
    }

    fn liking(&self, word: &Id) -> f32 {
        match self.build() {
            Some(build) => {
                if build.page.iter().flatten().any(|wanted| wanted == word) {
                    1.0
                } else {
                    0.8
                }
            }
            None => 0.6 + (hash_bytes(&[b"liking", &self.seed.to_le_bytes(), word.as_bytes()]) % 64) as f32 / 80.0,
        }
    }

    fn worth(&self, lines: &[Line], known: &Knowledge) -> f32 {
        let draft = Draft::of(lines, known);
        let liked = |(index, line): (usize, &Line)| {
            draft.worth(index) * line.words.iter().map(|word| self.liking(word)).product::<f32>()
        };
        let mut worth: f32 = lines.iter().enumerate().map(liked).sum();
        let mut unmatched: Vec<_> =
            (0..lines.len()).filter(|&line| draft.has_verb(line) && draft.rate(line) > 0.06).collect();
        for wanted in self.build().into_iter().flat_map(|build| &build.page) {
            let shared = |line: usize| lines[line].words.iter().filter(|word| wanted.contains(word)).count();
            if let Some(best) =
                (0..unmatched.len()).filter(|&at| shared(unmatched[at]) > 0).max_by_key(|&at| shared(unmatched[at]))
            {
                worth += IN_PLACE * shared(unmatched.remove(best)) as f32;
            }
        }
        worth
    }

    /// The line in which a word would add most, and how much.
    fn best_line(&self, word: &Id, lines: &[Line], known: &Knowledge) -> Option<(usize, f32)> {
        let (definitions, now) = (known.definitions(), self.worth(lines, known));
        let gain = |line: usize| {
            let mut bound = lines.to_vec();
            bound[line].bind(word, known.craft().places(definitions.words[word].kind(), line), definitions);
            (line, self.worth(&bound, known) - now)
        };
        let open = (0..lines.len()).filter(|&line| !lines[line].words.contains(word));
        open.map(gain).filter(|(_, gain)| *gain > TRIFLE).max_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// In hit points, beside the other words that it has.
    fn desire_beside(&self, word: &Id, others: &[&Id], known: &Knowledge) -> f32 {
        let (definitions, lines) = (known.definitions(), &known.player.page.lines);
        let is_quality = |id: &Id| definitions.words[id].kind() == WordKind::Quality;
        let copies = others.iter().filter(|&&other| other == word).count();
        let wanted = self
            .build()
            .map_or(0, |build| build.page.iter().flatten().chain(&build.carries).filter(|id| *id == word).count());
        let planned = if copies < wanted { 2.0 * LASTING } else { 0.0 };
        if is_quality(word) {
            let has_room = copies == 0 && others.iter().filter(|id| is_quality(id)).count() < MOST_QUALITIES;
            return planned.max(if has_room { 12.0 * (self.liking(word) - 0.8) } else { 0.0 });
        }
        let gain = |lines: &[Line]| self.best_line(word, lines, known).map_or(0.0, |(_, gain)| gain);
        let level = known.player.growth.level(&known.dungeon.pack);
        let waiting = others.iter().filter(|id| known.player.page.carried.contains(id) && !is_quality(id)).count();
        let has_line_coming = Page::next_line_at(level, &known.dungeon.pack).is_some() && waiting == 0;
        let later = if has_line_coming { 0.3 * gain(&[&lines[..], &[Line::default()]].concat()) } else { 0.0 };
        planned.max(LASTING * gain(lines).max(later))
    }

    /// What cutting this word would be worth, apart from what the monster loses.
    pub fn desire(&self, word: &Id, known: &Knowledge) -> f32 {
        self.desire_beside(word, &Vec::from_iter(known.player.page.words()), known)
    }

    /// The harm that a drop must spare. What would overflow on the next floor is cheap.
    pub fn price_of_ink(&self, known: &Knowledge) -> f32 {
        let (craft, spends_freely) = (known.craft(), self.build().is_some_and(|build| !build.carries.is_empty()));
        let depth = 1.0 + 0.12 * (known.dungeon.depth() - 1).min(12) as f32;
        let is_spare = known.player.page.ink + craft.ink_a_floor() > craft.most_ink();
        depth
            * if is_spare {
                1.5
            } else if spends_freely {
                3.0
            } else {
                4.0
            }
    }

    /// With no enemy in view: binding, and erasing what does harm or takes up room.
    pub fn chore(&mut self, known: &Knowledge) -> Option<Command> {
        let page = &known.player.page;
        let state = Some((page.lines.clone(), page.carried.clone()));
        if self.is_idle(known) || self.settled == state {
            return None;
        }
        let chore = self.best_change(known).or_else(|| self.useless_word(known).map(Command::Erase));
        self.settled = state.filter(|_| chore.is_none());
        chore
    }

    /// Erasing takes no turn, so full hands need not stop a cut in a fight.
    pub fn making_room(&self, known: &Knowledge) -> Option<Command> {
        let page = &known.player.page;
        let is_hampered = !self.is_idle(known) && page.ink > 0 && page.carried.len() >= limits::CARRIED_WORDS;
        is_hampered.then(|| self.useless_word(known).map(Command::Erase))?
    }

    fn best_change(&self, known: &Knowledge) -> Option<Command> {
        let (page, now) = (&known.player.page, self.worth(&known.player.page.lines, known));
        let bindable = page
            .carried
            .iter()
            .enumerate()
            .filter(|(_, id)| known.definitions().words[*id].kind() != WordKind::Quality);
        let binds = bindable.filter_map(|(slot, word)| {
            self.best_line(word, &page.lines, known).map(|(line, gain)| (Command::Bind(slot, line), gain))
        });
        let places = page
            .lines
            .iter()
            .enumerate()
            .flat_map(|(line, each)| (0..each.words.len()).map(move |place| (line, place)));
        let unbinds = places.map(|(line, place)| {
            let mut without = page.clone();
            without.unbind(line, place);
            // It cannot be taken back, and the line may yet be set up.
            (Command::Unbind(line, place), self.worth(&without.lines, known) - now - 0.5)
        });
        binds
            .chain(unbinds)
            .filter(|(_, gain)| *gain > TRIFLE)
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(command, _)| command)
    }

    fn useless_word(&self, known: &Knowledge) -> Option<usize> {
        let page = &known.player.page;
        let bound = page.words().count() - page.carried.len();
        let desire = |slot: usize| {
            let others = page.words().enumerate().filter(|(index, _)| *index != bound + slot).map(|(_, id)| id);
            self.desire_beside(&page.carried[slot], &Vec::from_iter(others), known)
        };
        let (slot, least) =
            (0..page.carried.len()).map(|slot| (slot, desire(slot))).min_by(|a, b| a.1.total_cmp(&b.1))?;
        (least <= 0.0 || page.carried.len() >= limits::CARRIED_WORDS).then_some(slot)
    }

    /// A whetstone goes where it adds most. A weapon gains a point a blow.
    pub fn honing(&self, known: &Knowledge) -> Option<Command> {
        let (stone, ..) = carried(known).find(|(.., item)| item.hones)?;
        let gear = carried(known).filter(|(_, held, _)| held.worn);
        let gear =
            gear.map(|(slot, _, item)| (Honing::Gear(slot), if item.worn == Some(Wear::Weapon) { 1.0 } else { 0.5 }));
        let lines = &known.player.page.lines;
        let gain = |line: usize| {
            let mut honed = lines.to_vec();
            honed[line].honed = honed[line].honed.saturating_add(1);
            (Honing::Line(line), Draft::of(&honed, known).worth(line) - Draft::of(lines, known).worth(line))
        };
        let options = gear.chain((0..lines.len()).filter(|_| !self.is_idle(known)).map(gain));
        options.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(honing, _)| Command::Hone(stone, honing))
    }
}
