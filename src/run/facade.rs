use std::{
    fmt,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::ecs::world::World;

use super::{Start, View};
use crate::{
    content::{Library, PackAddress, Reading},
    rules::{self, Command},
    save::{Save, Slot},
};

/// A game in progress, with no window.
///
/// ```
/// use inkdelve::{Command, Direction, Run};
///
/// let mut run = Run::start(None, 7)?;
/// run.step(Command::Move(Direction::East))?;
/// assert_eq!(run.view().turn, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Run {
    pub(crate) world: World,
    /// The file that it was loaded from or last saved to.
    file: Option<PathBuf>,
    /// Whether a win leads on into the Appendix.
    is_endless: bool,
}

/// Why a run could not be started, loaded or saved, in words for the player.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

/// Why a command was refused, in words for the player. A refused command costs nothing.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Refused(pub(super) String);

impl Run {
    /// Starts a run in a room file, a level folder or a campaign folder. `None` is the campaign
    /// that is built into the library.
    pub fn start(pack: Option<&Path>, seed: u64) -> Result<Self, Error> {
        let address = PackAddress::from_argument(pack);
        let (pack, faults) = Reading::of(&address, &Library::embedded()).compile();
        let pack = pack.ok_or_else(|| Error(faults.to_string()))?;
        Start { seed: Some(seed), ..Start::default() }.run(Arc::new(pack), &address).map(Self::from_save).map_err(Error)
    }

    /// Continues a saved run. The save holds its own copy of the levels.
    pub fn load(path: &Path) -> Result<Self, Error> {
        let save = Save::load(path).map_err(|error| Error(error.to_string()))?;
        Ok(Self { file: Some(path.into()), ..Self::from_save(save) })
    }

    /// Plays one turn.
    pub fn step(&mut self, command: Command) -> Result<(), Refused> {
        self.perform(command).map(drop)
    }

    /// The run as it stands, including what the player cannot see.
    pub fn view(&mut self) -> View {
        let save = self.snapshot();
        View::of(&save, self.world.resource())
    }

    /// Writes the run atomically. The save that was there is kept beside it: as `.bak`, and if it is another run's,
    /// as `.replaced` too.
    pub fn save(&mut self, path: &Path) -> Result<(), Error> {
        let (is_own, save) = (self.file.as_deref() == Some(path), self.snapshot());
        let write =
            |mut slot: Slot| if is_own { Ok(()) } else { slot.keep_replaced() }.and_then(|()| slot.write(&save));
        Slot::claim(path).and_then(write).map_err(|error| Error(error.to_string()))?;
        self.file = Some(path.into());
        Ok(())
    }

    pub(crate) fn from_save(save: Save) -> Self {
        let mut world = World::new();
        rules::install(&mut world);
        super::begin(&mut world, save);
        Self { world, file: None, is_endless: false }
    }

    pub(crate) fn perform(&mut self, command: Command) -> Result<Vec<rules::Event>, Refused> {
        self.world.clear_trackers();
        let events = super::perform(&mut self.world, command)?;
        if self.is_endless && events.contains(&rules::Event::Won) {
            self.go_on_for_ever();
        }
        Ok(events)
    }

    /// From now on, or at once if the run is won already.
    pub(crate) fn go_on_for_ever(&mut self) {
        self.is_endless = true;
        if let Some(save) = super::go_on(&self.snapshot()) {
            super::begin(&mut self.world, save);
        }
    }

    pub(crate) fn snapshot(&mut self) -> Save {
        super::snapshot(&mut self.world).expect("a `Run` holds a run from the start")
    }
}

impl fmt::Debug for Run {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Run").finish_non_exhaustive()
    }
}
