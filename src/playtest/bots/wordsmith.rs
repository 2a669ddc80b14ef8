//! Which words the careful bot wants, and what it does with its page between fights.

use std::{cell::RefCell, collections::BTreeMap};

use super::{appraisal::carried, lines::Draft};
use crate::{
    content::{Build, Id, Wear, WordKind, fingerprint, hash_bytes, limits},
    rules::{Command, Honing, Knowledge, Line, Page},
};

/// What a point of damage a turn, for the rest of the run, is worth in hit points now.
const LASTING: f32 = 8.0;
/// What a word is worth for standing where the build has it.
const IN_PLACE: f32 = 5.0;
/// Less than this is no reason to change the page.
const TRIFLE: f32 = 0.15;
/// In hit points, of a word that has no use yet.
const PROMISE: f32 = 2.0;
/// No word is worth more harm than this.
const MOST_DESIRE: f32 = 24.0;
const MOST_QUALITIES: usize = 2;

/// What a bot does with words.
#[derive(Clone, Debug)]
pub(crate) enum Ambition {
    /// It never cuts, writes or binds.
    None,
    /// It keeps the page that it has. It may write and hone.
    Held,
    /// It takes what seems best, with likings that differ from run to run.
    Free,
    /// Other words fill in for those that it has not found.
    Build(Build),
}

pub(super) struct Wordsmith {
    ambition: Ambition,
    seed: u64,
    /// The page and the floor with which it last found nothing to do.
    settled: Option<Standing>,
    /// What it has worked out for one page.
    desires: RefCell<(Standing, BTreeMap<Id, f32>)>,
    /// The hash of all beside its words that the worth of a page rests on.
    circumstances: u64,
    kit: (bool, bool),
    /// The worth of each page that it has come upon in those.
    weighed: RefCell<BTreeMap<u64, f32>>,
}

/// The words of each line, those that are carried, and the floor.
type Standing = (Vec<Vec<Id>>, Vec<Id>, usize);

fn standing(known: &Knowledge) -> Standing {
    let page = &known.player.page;
    (page.lines.iter().map(|line| line.words.clone()).collect(), page.carried.to_vec(), known.dungeon.floor)
}

/// Every change that costs nothing between fights, with the page that it leaves.
fn changes(page: &Page, known: &Knowledge) -> Vec<(Command, Page)> {
    let (craft, definitions, mut all) = (known.craft(), known.definitions(), Vec::new());
    let mut add = |command, change: &dyn Fn(&mut Page) -> bool| {
        let mut changed = page.clone();
        all.extend(change(&mut changed).then_some((command, changed)));
    };
    for (line, each) in page.lines.iter().enumerate() {
        for (place, word) in each.words.iter().enumerate() {
            add(Command::Lift(line, place), &|page| {
                let word = page.unbind(line, place);
                page.carry(word);
                page.carried.len() <= limits::CARRIED_WORDS
            });
            for to in (0..page.lines.len()).filter(|&to| !page.lines[to].words.contains(word)) {
                add(Command::Shift(line, place, to), &|page| {
                    page.shift((line, place), to, craft, definitions).is_none_or(|back| !each.words.contains(&back))
                });
            }
        }
        for above in 0..line {
            add(Command::SwapLines(above, line), &|page| {
                page.swap(above, line);
                true
            });
        }
    }
    all.extend((0..page.carried.len()).flat_map(|slot| binds(page, slot, known)));
    all
}

/// The lines that a word can go into.
fn lines_for<'a>(word: &'a Id, page: &'a Page, known: &Knowledge) -> impl Iterator<Item = usize> + use<'a> {
    let is_bindable = known.definitions().words[word].kind() != WordKind::Quality;
    (0..page.lines.len()).filter(move |&line| is_bindable && !page.lines[line].words.contains(word))
}

fn binds<'a>(page: &'a Page, slot: usize, known: &'a Knowledge) -> impl Iterator<Item = (Command, Page)> + 'a {
    lines_for(&page.carried[slot], page, known).map(move |line| {
        let mut bound = page.clone();
        bound
            .bind(slot, line, known.craft(), known.definitions())
            .into_iter()
            .for_each(|displaced| bound.carry(displaced));
        (Command::Bind(slot, line), bound)
    })
}

/// In hit points, whatever anyone's likings.
pub(super) fn worth_of_page(known: &Knowledge) -> f32 {
    let lines = &known.player.page.lines;
    let draft = Draft::of(lines, known);
    LASTING * (0..lines.len()).map(|line| draft.worth(line)).sum::<f32>()
}

impl Wordsmith {
    pub fn new(ambition: Ambition, seed: u64) -> Self {
        Self {
            ambition,
            seed,
            settled: None,
            desires: RefCell::default(),
            circumstances: 0,
            kit: (false, false),
            weighed: RefCell::default(),
        }
    }

    /// Before each decision, for gear and depth change what a page is worth.
    pub fn take_stock(&mut self, known: &Knowledge) {
        self.kit = Draft::kit(known);

        let now = fingerprint(&(known.dungeon.floor, self.kit, &known.player.powers.traits));
        if std::mem::replace(&mut self.circumstances, now) != now {
            self.weighed.get_mut().clear();
        }
    }

    pub fn changes_its_page(&self, known: &Knowledge) -> bool {
        !self.is_idle(known) && !matches!(self.ambition, Ambition::Held)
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
        // What a line has stored or buried counts for nothing here.
        let key = fingerprint(&Vec::from_iter(lines.iter().map(|line| (&line.words, line.honed, line.is_muted))));
        let weighed = self.weighed.borrow().get(&key).copied();
        weighed.unwrap_or_else(|| *self.weighed.borrow_mut().entry(key).or_insert(self.weigh(lines, known)))
    }

    fn weigh(&self, lines: &[Line], known: &Knowledge) -> f32 {
        let draft = Draft::with_kit(lines, self.kit, known);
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

    /// The most that a page is worth once one carried word is bound, and perhaps another after it.
    fn best_with(&self, page: &Page, slot: usize, known: &Knowledge) -> Option<(Command, f32)> {
        let best = |(command, bound): (Command, Page)| {
            // There are hundreds of pairs, so one page is written on and put back.
            let (mut both, mut two) = (bound.clone(), 0.0_f32);
            for word in bound.carried.iter() {
                for line in lines_for(word, &bound, known) {
                    both.put(word, line, known.craft(), known.definitions());
                    two = two.max(self.worth(&both.lines, known) - TRIFLE);
                    both.line_mut(line).words.clone_from(&bound.lines[line].words);
                }
            }
            (command, two.max(self.worth(&bound.lines, known)))
        };
        binds(page, slot, known).map(best).max_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// Of a carried word, in hit points, beside the other words on a page.
    fn desire_for(&self, page: &Page, slot: usize, known: &Knowledge) -> f32 {
        let (word, kind) = (&page.carried[slot], |id: &Id| known.definitions().words[id].kind());
        let copies = page.words().filter(|&other| other == word).count() - 1;
        let wanted = self
            .build()
            .map_or(0, |build| build.page.iter().flatten().chain(&build.carries).filter(|id| *id == word).count());
        let planned = if copies < wanted { 2.0 * LASTING } else { 0.0 };
        if kind(word) == WordKind::Quality {
            let has_room =
                copies == 0 && page.words().filter(|id| kind(id) == WordKind::Quality).count() <= MOST_QUALITIES;
            return planned.max(if has_room { 12.0 * (self.liking(word) - 0.8) } else { 0.0 });
        }
        let gain = |page: &Page| {
            self.best_with(page, slot, known).map_or(0.0, |(_, worth)| worth - self.worth(&page.lines, known))
        };
        let has_line_coming = page
            .next_line_at(known.player.growth.level(&known.dungeon.pack), known.craft(), &known.dungeon.pack)
            .is_some();
        let longer = || Page { lines: [&page.lines[..], &[Line::default()]].concat().into(), ..page.clone() };
        let later = if has_line_coming { 0.3 * gain(&longer()) } else { 0.0 };
        // A new word may yet find its match.
        let promise = if copies == 0 { PROMISE * self.liking(word) } else { 0.0 };
        planned.max(LASTING * gain(page).max(later)).max(promise)
    }

    /// What cutting this word would be worth, apart from what the monster loses.
    pub fn desire(&self, word: &Id, known: &Knowledge) -> f32 {
        let (mut desires, now) = (self.desires.borrow_mut(), standing(known));
        if desires.0 != now {
            *desires = (now, BTreeMap::new());
        }
        *desires.1.entry(word.clone()).or_insert_with(|| {
            let mut page = known.player.page.clone();
            page.carry(word.clone());
            self.desire_for(&page, page.carried.len() - 1, known).min(MOST_DESIRE)
        })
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

    /// With no enemy in view: arranging the page, and erasing what takes up room.
    pub fn chore(&mut self, known: &Knowledge) -> Option<Command> {
        let state =
            self.changes_its_page(known).then(|| standing(known)).filter(|now| self.settled.as_ref() != Some(now))?;
        let chore = self.best_change(known).or_else(|| self.making_room(known));
        self.settled = chore.is_none().then_some(state);
        chore
    }

    /// Erasing takes no turn, so full hands need not stop a cut in a fight.
    pub fn making_room(&self, known: &Knowledge) -> Option<Command> {
        let page = &known.player.page;
        let is_hampered = self.changes_its_page(known) && page.ink > 0 && page.carried.len() >= limits::CARRIED_WORDS;
        let desires =
            (0..page.carried.len()).filter(|_| is_hampered).map(|slot| (slot, self.desire_for(page, slot, known)));
        desires.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(slot, _)| Command::Erase(slot))
    }

    /// The first of one or two changes. Two are for a word that does harm until its match is bound.
    fn best_change(&self, known: &Knowledge) -> Option<Command> {
        let (page, now) = (&known.player.page, self.worth(&known.player.page.lines, known));
        let singles =
            changes(page, known).into_iter().map(|(command, changed)| (command, self.worth(&changed.lines, known)));
        let pairs = (0..page.carried.len()).filter_map(|slot| self.best_with(page, slot, known));
        singles
            .chain(pairs)
            .filter(|(_, worth)| worth - now > TRIFLE / 2.0)
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(command, _)| command)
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
