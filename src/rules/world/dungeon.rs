//! Where a run is, and how far it has come.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use bevy::ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use super::{Headcount, Lack, Lore, Plot, Question};
use crate::{
    content::{Counted, Cutting, Definitions, Durations, Fact, Facts, Floor, Goal, Id, Mind, Pack, Trait, Twist, Word},
    grid::{Direction, Edge},
    mapgen::{self, Chooser, Random},
};

/// Whether a run goes on, and if not, how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// The run takes commands.
    Playing,
    /// The player has died, or the story has ended in a loss.
    Dead,
    /// The player has left the last floor.
    Won,
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Progress {
    pub turn: u64,
    pub status: Status,
    /// The turn on which the player came to this floor.
    pub arrived: u64,
    pub prospect: Prospect,
}

/// The stream that play draws from. No floor depends on it.
#[derive(Resource, Clone)]
pub(crate) struct Dice {
    /// `None` in a preview, so that it gives nothing away. It then notes that it wanted them.
    pub random: Option<Random>,
    pub were_missed: bool,
}

impl Dice {
    /// The only chance in play.
    pub fn roll_direction(&mut self) -> Option<Direction> {
        self.were_missed |= self.random.is_none();
        self.random.as_mut().map(|random| Direction::ALL[random.below(Direction::ALL.len())])
    }
}

/// Whether the player can still get off this floor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Prospect {
    /// By walking, keys and plain blows.
    Sure,
    /// Perhaps, by spending health or items. Escaping is allowed, for this is only a guess.
    Doubtful,
    Stranded,
}

/// Where the player is in the pack. Floors and rooms count from 0.
#[derive(Resource, Clone, Debug)]
pub(crate) struct Dungeon {
    pub pack: Arc<Pack>,
    pub seed: u64,
    pub floor: usize,
    pub room: usize,
    /// What has happened on this floor that a `when` waits for, in its order.
    pub facts: Arc<Facts>,
    pub plot: Arc<Plot>,
    /// For each name that triggers count, what the floor's other rooms hold. They stand still, so it is not saved.
    pub elsewhere: Arc<BTreeMap<(Id, Counted), Headcount>>,
    /// It follows from the rest too.
    pub lack: Option<Arc<Lack>>,
    /// The depth of the floor that was left with a lack, to which an escape then leads.
    pub way_back: Option<usize>,
    /// The words that this seed leaves out, below the first floor.
    missing_words: Arc<BTreeSet<Id>>,
}

/// How far anyone sees on a dark floor.
pub const DARK_SIGHT: i32 = 3;

/// Where an edge of the current room leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Room(usize),
    FloorEnd,
}

impl Dungeon {
    pub fn new(pack: Arc<Pack>, seed: u64, floor: usize, room: usize, facts: Arc<Facts>) -> Self {
        let missing_words = pack.definitions.words_left_out(seed, pack.rules.missing_words).into();
        let (plot, elsewhere, lack, way_back) = Default::default();
        Self { pack, seed, floor, room, facts, plot, elsewhere, lack, way_back, missing_words }
    }

    /// Those that can be cut from a monster of this kind and mind.
    pub fn words_of<'a>(&'a self, monster: &Id, mind: &Mind) -> impl Iterator<Item = &'a Cutting> + use<'a> {
        let is_whole = !mind.cut;
        self.sentence_of(monster, mind).filter(move |_| is_whole)
    }

    /// Those that it had before any cut.
    pub fn sentence_of<'a>(&'a self, monster: &Id, mind: &Mind) -> impl Iterator<Item = &'a Cutting> + use<'a> {
        self.words_on(self.floor, monster, mind)
    }

    pub fn words_on<'a>(
        &'a self,
        floor: usize,
        monster: &Id,
        mind: &Mind,
    ) -> impl Iterator<Item = &'a Cutting> + use<'a> {
        let (has_any, is_first) = (self.pack.rules.words && !mind.minion, self.pack.teaches_on(floor));
        let offered =
            has_any.then(|| self.definitions().monsters[monster].words_offered(self.pack.word_lot(floor, self.seed)));
        let extra = mind.extra.as_ref().filter(|_| has_any).and_then(|word| self.definitions().extras.get(word));
        offered
            .into_iter()
            .flatten()
            .filter(move |cutting| is_first || !self.missing_words.contains(&cutting.word))
            .chain(extra)
    }

    pub fn twist(&self) -> Option<&Twist> {
        self.pack.twist(self.floor, self.seed)
    }

    /// On this floor, of someone who would see so far in the light.
    pub fn sight_of(&self, radius: i32) -> i32 {
        if self.twist() == Some(&Twist::Dark) { radius.min(DARK_SIGHT) } else { radius }
    }

    /// The word that writes a trait, for a loan that will end.
    pub fn word_lent(&self, (lent, turns): &(Trait, u16)) -> Option<&Word> {
        let mut words = self.definitions().words.values().filter(|_| *turns != Durations::ENDLESS);
        words.find(|word| word.written(self.pack.rules.grammar).contains(lent))
    }

    pub fn definitions(&self) -> &Definitions {
        &self.pack.definitions
    }

    pub fn current_floor(&self) -> &Floor {
        &self.pack.floors[self.floor]
    }

    /// The floor and the room.
    pub fn place(&self) -> (usize, usize) {
        (self.floor, self.room)
    }

    pub fn is_last_floor(&self) -> bool {
        self.pack.is_last(self.floor)
    }

    /// The number that people know this floor by.
    pub fn depth(&self) -> usize {
        self.current_floor().depth
    }

    /// Those that the stairs offer.
    pub fn floors_below(&self) -> Vec<usize> {
        self.pack.floors_after(self.floor, self.seed)
    }

    /// Whether a `when` of this floor is still waiting for it.
    pub fn awaits(&self, fact: &Fact) -> bool {
        !self.facts.contains(fact) && self.current_floor().reactions.mentions(fact)
    }

    /// Whether a trigger has gone off, and cannot again.
    pub fn is_spent(&self, trigger: usize) -> bool {
        self.plot.spent.contains(&trigger) || self.facts.set_off_at(&self.current_floor().reactions[trigger]).is_some()
    }

    /// The one that must be answered before anything else is done.
    pub fn question(&self) -> Option<&Question> {
        self.plot.questions.first()
    }

    /// Those of the deed that ended the run, or else what the pack says to any winner. They may be none.
    pub fn closing_words(&self) -> &str {
        self.plot.ending.as_ref().map_or(&self.pack.victory, |ending| ending.words_in(&self.pack.victory))
    }

    pub fn plot_mut(&mut self) -> &mut Plot {
        Arc::make_mut(&mut self.plot)
    }

    /// With nothing having happened on it yet.
    pub fn begin_floor(&mut self, floor: usize, lore: Lore) {
        (self.floor, self.plot) = (floor, Arc::new(Plot::of(lore)));
        (self.room, self.facts, self.elsewhere, self.lack) = Default::default();
    }

    pub fn has_four_ways(&self) -> bool {
        self.pack.rules.four_ways
    }

    /// What facts call this room, if the floor has any `when`.
    pub fn scripted_room(&self) -> Option<Id> {
        let floor = Some(self.current_floor()).filter(|floor| !floor.reactions.is_empty())?;
        Some(floor.level()?.rooms[self.room].origin.key.as_str().into())
    }

    /// What stands in place of this floor's stairs.
    pub fn goal(&self) -> Option<&Goal> {
        self.pack.goal_on(self.floor)
    }

    /// It may build the floor's rooms, so the map keeps the answer.
    pub(super) fn way(&self, edge: Edge) -> Option<Way> {
        let floor = self.current_floor();
        let is_far_end = edge == Edge::Right && self.room + 1 == floor.room_count();
        (floor.neighbour(self.room, edge, self.seed).map(Way::Room))
            .or_else(|| (is_far_end && !mapgen::has_stairs(&self.pack, self.seed, self.floor)).then_some(Way::FloorEnd))
    }
}
