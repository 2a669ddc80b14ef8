//! What several subcommands have in common.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::failure::{Failure, tell};
use crate::{
    check::{self, Patience},
    content::{Diagnostic, Diagnostics, Library, Pack, PackAddress, Reading, Severity, Tileset},
    language::{self, Languages},
    run::{Edition, Start},
    save::{Home, Save, SaveError, Slot, backup_path, keep},
};

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub(super) enum Format {
    #[default]
    Human,
    Json,
}

/// How a new run begins.
#[derive(clap::Args)]
pub(super) struct Starting {
    /// A room file, a level folder or a campaign folder [default: the shipped campaign]
    pub path: Option<PathBuf>,
    /// What the floors are made from [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The class to play
    #[arg(long, value_name = "ID")]
    class: Option<String>,
    /// The edition to play, from 1; `draft`; or the editions whose hardships to mix, as in 3+7
    #[arg(long, value_name = "N|draft")]
    edition: Option<Edition>,
    /// Begin with the short first floor for those who know the game
    #[arg(long)]
    no_lessons: bool,
    /// Play this act alone, from 1, with a typical character and a drafted page
    #[arg(long, value_name = "N")]
    act: Option<usize>,
    /// With --act, the choice for each line of the page, from 1, as in 2,1,3 [default: each the first]
    #[arg(long, value_name = "N,N", value_delimiter = ',', requires = "act", value_parser = clap::value_parser!(u8).range(1..))]
    picks: Vec<u8>,
    /// Start on this floor, from 1, as practice
    #[arg(long, value_name = "N")]
    floor: Option<usize>,
    /// Start in this room, as practice: its name, or its number on the floor, from 0
    #[arg(long, value_name = "NAME|N")]
    room: Option<String>,
    /// With --floor or --room, start with a character typical of that depth, as `playtest` always does
    #[arg(long)]
    pub typical: bool,
    /// Start with this page, as practice: lines as in "soak; wet shock", or the name of one of the pack's builds
    #[arg(long, value_name = "LINES|NAME")]
    page: Option<String>,
}

impl Starting {
    pub fn start(&self) -> Start {
        Start {
            seed: self.seed,
            class: self.class.clone(),
            edition: self.edition,
            floor: self.floor,
            room: self.room.clone(),
            is_typical: self.typical,
            page: self.page.clone(),
            skips_lessons: self.no_lessons,
            act: self.act,
            picks: self.picks.iter().map(|&pick| usize::from(pick) - 1).collect(),
        }
    }
}

/// Which run to play, for `play` and `run`.
#[derive(clap::Args)]
pub(super) struct RunChoice {
    #[command(flatten)]
    pub starting: Starting,
    /// Continue this save
    #[arg(long, value_name = "FILE")]
    pub load: Option<PathBuf>,
    /// Save to this file
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
}

impl RunChoice {
    pub fn new_run(&self, library: &Library) -> Result<Save, Failure> {
        let address = PackAddress::from_argument(self.starting.path.as_deref());
        self.starting.start().run(load_pack(&address, library)?, &address).map_err(Failure::Input)
    }

    /// Loads a save, and claims the slot that the run is to save to, if there is one.
    pub fn resume(&self, file: &Path, target: Option<&Path>) -> Result<(Save, Option<Slot>), Failure> {
        let Starting { path, seed, class, edition, floor, room, typical, page, no_lessons, act, .. } = &self.starting;
        let are_given =
            [edition.is_some(), class.is_some(), floor.is_some(), room.is_some(), page.is_some(), act.is_some()];
        if *typical || *no_lessons || are_given.contains(&true) {
            let flags = "--act, --class, --edition, --floor, --no-lessons, --page, --room and --typical";
            return Err(Failure::Usage(format!("{flags} start a new run, and cannot go with --load")));
        }
        if path.is_some() || seed.is_some() {
            tell("warning: a save has its own levels and seed, so PATH and --seed do nothing with --load");
        }
        let with_advice = |error: SaveError| match backup_path(file) {
            backup if error.is_damage() && Save::load(&backup).is_ok() => {
                Failure::Input(format!("{error}. Its backup, {}, is sound", backup.display()))
            }
            _ => error.into(),
        };
        if target.is_some_and(|target| is_same_file(target, file)) {
            let (slot, save) = Slot::resume(file).map_err(with_advice)?;
            return Ok((save, Some(slot)));
        }
        let save = Save::load(file).map_err(with_advice)?;
        Ok((save, target.map(claim).transpose()?))
    }
}

/// False unless both exist.
pub(super) fn is_same_file(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

pub(super) fn claim(path: &Path) -> Result<Slot, Failure> {
    let slot = Slot::claim(path)?;
    if let Some(aside) = &slot.set_aside {
        tell(format_args!("warning: {} held no sound save, and is now {}", path.display(), aside.display()));
    }
    Ok(slot)
}

/// Fails on errors in the files. What cannot be reached is only warned of.
pub(super) fn load_pack(address: &PackAddress, library: &Library) -> Result<Arc<Pack>, Failure> {
    language::use_pack(Some(&library.root(address)));
    let (pack, mut faults) = Reading::of(address, library).compile();
    let Some(pack) = pack.map(Arc::new) else { return Err(Failure::Faults(faults)) };
    // The tests have checked what is built in, and that takes a quarter of a second.
    if !library.is_embedded(address) {
        let reach = check::check(&pack, Patience::Brief).diagnostics.into_iter();
        faults.extend(reach.map(|fault| Diagnostic { severity: Severity::Warning, ..fault }));
    }
    let faults = Diagnostics::from_iter(faults.into_iter().filter(|fault| !fault.is_advice));
    if !faults.is_empty() {
        tell(faults);
    }
    Ok(pack)
}

pub(super) fn load_tileset(address: &PackAddress, library: &Library) -> Result<Tileset, Failure> {
    let (tileset, faults) = Tileset::load(library, Some(address));
    if faults.has_errors() { Err(Failure::Faults(faults)) } else { Ok(tileset) }
}

/// Swapped arguments must not put an output where a room was.
pub(super) fn require_extension(flag: &str, file: &Path, wanted: &str) -> Result<(), Failure> {
    match file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted)) {
        true => Ok(()),
        false => Err(Failure::Usage(format!("{flag} must name a .{wanted} file, not {}", file.display()))),
    }
}

pub(super) fn write_file(file: &Path, bytes: &[u8]) -> Result<(), Failure> {
    let aside = keep::replace(file, bytes);
    let aside = aside.map_err(|cause| Failure::Input(format!("{} cannot be written: {cause}", file.display())))?;
    aside.iter().for_each(|aside| tell(format_args!("the old {} is now {}", file.display(), aside.display())));
    Ok(())
}

/// So that a save or a replay of it can find it again.
pub(super) fn remember(address: &PackAddress) {
    Home::find().iter().for_each(|home| home.remember(address));
}

pub(super) fn languages(library: &Library) -> Languages {
    Languages::of(library, crate::save::Home::find().ok().as_ref().map(crate::save::Home::root))
}
