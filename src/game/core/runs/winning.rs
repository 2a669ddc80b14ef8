//! Looks for a win of the player's own game, in the pauses between their keys.

use std::{ops::DerefMut, sync::Arc, time::Duration};

use bevy::{ecs::component::Mutable, prelude::*};
use serde::{Deserialize, Serialize};

use crate::{
    content::PackAddress,
    game::core::{controls::HandleInput, frame::Phase, pacing::SentErrand, saves::earlier_turns::EarlierTurns},
    platform::Errand,
    playtest::{Prover, Victory},
    rules::Knowledge,
    run::{self, Journal, Start},
    save::Save,
};

/// After a key, until its turn has been shown.
const REST: Duration = Duration::from_millis(500);
/// In commands: for a whole run, and from each floor of a lost one.
const WORK_FOR_A_SEED: usize = 300_000;
const WORK_FOR_A_FLOOR: usize = 12_000;

/// The place of the start from which it won, and how.
type Found = Option<(usize, Victory)>;

/// Tries each start in turn, the last first. The work stops when this is dropped.
pub struct WinSearch {
    starts: Vec<Save>,
    awaited: SentErrand<Option<Found>>,
    found: Option<Found>,
}

/// The last start, with the others as its earlier turns, so that they share a pack.
#[derive(Serialize, Deserialize)]
pub(crate) struct Seeking {
    starts: Save,
    most_work: usize,
}

impl Errand for Seeking {
    /// `None` if the search itself has failed, which says nothing of the game.
    type Answer = Option<Found>;

    fn given_up() -> Option<Found> {
        None
    }

    fn steps(self) -> impl Iterator<Item = Option<Self::Answer>> {
        let Self { starts: Save { pack, state, earlier, .. }, most_work } = self;
        let mut waiting = Vec::from_iter(earlier.iter().map(|save| save.state.clone()).chain([state]));
        let mut prover: Option<Prover> = None;
        std::iter::repeat_with(move || {
            prover.take_if(|prover| prover.work > most_work);
            prover = prover.take().or_else(|| waiting.pop().map(|state| Prover::new(pack.clone(), state)));
            let Some(prover) = &mut prover else { return Some(Some(None)) };
            prover.step();
            prover.victory.take().map(|victory| Some(Some((waiting.len(), victory))))
        })
    }
}

impl WinSearch {
    /// There is at least one start.
    fn start(starts: Vec<Save>, most_work: usize, world: &World) -> Self {
        let mut earlier = Vec::from_iter(starts.iter().cloned().map(Arc::new));
        let last = Arc::unwrap_or_clone(earlier.pop().expect("there is a start"));
        let awaited =
            SentErrand::start(Seeking { starts: Save { earlier, since: Vec::new(), ..last }, most_work }, world);
        awaited.running.rest(REST);
        Self { starts, awaited, found: None }
    }

    pub fn is_over(&self) -> bool {
        self.found.is_some()
    }

    pub fn win(&self) -> Option<(&Save, &Victory)> {
        self.found.as_ref()?.as_ref().map(|(start, victory)| (&self.starts[*start], victory))
    }

    pub fn rest(&self, time: Duration) {
        if !self.is_over() {
            self.awaited.running.rest(time);
        }
    }
}

/// For the game that is being played, or was last.
#[derive(Resource, Deref, DerefMut)]
pub struct SeedProof(WinSearch);

/// After a death, from the floors that the run came to.
#[derive(Resource, Deref, DerefMut)]
pub struct LastChance(WinSearch);

impl SeedProof {
    /// Unless that is under way or done already.
    pub fn seek(world: &mut World, first: Save) {
        let hash = |save: &Save| save.state.hash(&save.pack);
        if world.get_resource::<Self>().is_none_or(|proof| hash(&proof.starts[0]) != hash(&first)) {
            world.insert_resource(Self(WinSearch::start(vec![first], WORK_FOR_A_SEED, world)));
        }
    }

    /// For the world's run, if that is of the campaign as it is shipped.
    pub fn follow(world: &mut World) {
        let now = run::snapshot(world).filter(|now| now.address == PackAddress::Campaign && !now.marks.edited);
        let first = now.filter(|now| !now.pack.variant().has_appendix).and_then(|now| match now.pack.variant().act {
            None => Start { seed: Some(now.state.seed), ..Start::like(&now) }.run(now.pack, &now.address).ok(),
            // Its page was drafted, so the seed alone does not give its start.
            Some(_) if now.marks.practice => None,
            Some(_) => Some(world.resource::<EarlierTurns>().trail.as_ref().map_or(now, |it| (*it.first).clone())),
        });
        match first {
            Some(first) => Self::seek(world, first),
            None if world.get_resource::<Self>().is_some_and(|proof| proof.is_for(world.resource())) => {}
            None => _ = world.remove_resource::<Self>(),
        }
    }

    pub fn is_for(&self, known: &Knowledge) -> bool {
        let Save { pack, state, .. } = &self.starts[0];
        (state.seed, &state.class, pack.fingerprint())
            == (known.dungeon.seed, &known.player.kind.0, known.dungeon.pack.fingerprint())
    }

    pub fn par(&self) -> Option<u64> {
        self.win().map(|(_, victory)| victory.score)
    }
}

impl LastChance {
    pub fn seek(world: &mut World, arrivals: Vec<Save>) {
        world.insert_resource(Self(WinSearch::start(arrivals, WORK_FOR_A_FLOOR, world)));
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(HandleInput, give_way).add_systems(
        Update,
        (forget_once_edited, take_news::<SeedProof>, take_news::<LastChance>).chain().in_set(Phase::News),
    );
}

fn give_way(seed: Option<Res<SeedProof>>, floors: Option<Res<LastChance>>) {
    seed.iter().for_each(|search| search.rest(REST));
    floors.iter().for_each(|search| search.rest(REST));
}

fn forget_once_edited(journal: Option<Res<Journal>>, mut commands: Commands) {
    if journal.is_some_and(|journal| journal.marks.edited || journal.address != PackAddress::Campaign) {
        commands.remove_resource::<SeedProof>();
    }
}

/// One that has failed is forgotten, and so is begun again when it is next sought.
pub fn take_news<Search>(search: Option<ResMut<Search>>, mut commands: Commands)
where
    Search: Resource<Mutability = Mutable> + DerefMut<Target = WinSearch>,
{
    let Some(mut search) = search else { return };
    match search.awaited.take() {
        Some(None) => commands.remove_resource::<Search>(),
        Some(found) => search.found = found,
        None => {}
    }
}
