//! All of a player's data as one zip, to carry between desktops and browsers, and the taking in of such files.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use super::{
    Home, Record, Save, Slot, Solved,
    earned::Trophies,
    error::SaveFault,
    format::parse,
    keep::{self, with_suffix},
};
use crate::content::{Library, PackAddress, Place, Reading, limits, printable, to_zip, unpack};

pub(crate) const BUNDLE_FILE: &str = "inkdelve-data.zip";
/// An empty file, which tells the zip from a pack's.
const MARK: &str = "inkdelve-data";
const MOST_BYTES: u64 = 512 << 20;
const SINGLE_FILES: [&str; 3] = ["settings.ron", "puzzles.ron", "earned.ron"];
const FOLDERS: [&str; 3] = ["saves", "history", "levels"];
/// Of a pack's folders. A link can make a ring of them.
const DEEPEST: usize = 8;

/// Files, by their paths in a home.
#[derive(Clone, Default)]
pub(crate) struct Bundle(BTreeMap<String, Vec<u8>>);

fn text_of(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode_with_bom_removal(bytes).0.into_owned()
}

impl Bundle {
    pub fn export(home: &Home) -> Result<Vec<u8>, String> {
        let root = Place::on_disk(home.root());
        let mut names = Vec::from_iter(SINGLE_FILES.into_iter().filter(|name| root.has_file(name)).map(String::from));
        let mut folders = Vec::from(FOLDERS.map(String::from));
        while let Some(folder) = folders.pop().filter(|_| names.len() < limits::ZIP_ENTRIES) {
            let list = |are_folders| root.join(&folder).entries(are_folders).map_err(|fault| fault.message);
            let inside = |name| format!("{folder}/{name}");
            names.extend(list(false)?.into_iter().map(inside));
            folders.extend(list(true)?.into_iter().filter(|_| folder.split('/').count() < DEEPEST).map(inside));
        }
        let (mut files, mut total) = (BTreeMap::from([(MARK.to_owned(), Vec::new())]), 0);
        for name in &names {
            let bytes =
                keep::read(&home.root().join(name)).map_err(|cause| format!("{name} cannot be read: {cause}"))?;
            total += bytes.len() as u64;
            if total > MOST_BYTES || names.len() >= limits::ZIP_ENTRIES {
                return Err(format!(
                    "it is over the limit of {} files or {} MiB",
                    limits::ZIP_ENTRIES,
                    MOST_BYTES >> 20
                ));
            }
            files.insert(name.clone(), bytes);
        }
        to_zip(&files).map_err(|cause| cause.to_string())
    }

    /// `None` if it is no such zip.
    pub fn of_zip(path: &Path) -> Option<Self> {
        let files = unpack(path, MOST_BYTES).ok().filter(|files| files.all.contains_key(Path::new(MARK)))?;
        let named = files.all.into_iter().map(|(path, bytes)| (path.to_string_lossy().replace('\\', "/"), bytes));
        let has_a_place = |name: &str| {
            let is_plain = !name.contains(':') && !name.split('/').any(|part| part.starts_with('.'));
            SINGLE_FILES.contains(&name)
                || name.split_once('/').is_some_and(|(top, _)| FOLDERS.contains(&top) && is_plain)
        };
        Some(Self(named.filter(|(name, _)| has_a_place(name)).collect()))
    }

    /// Sorts files that come loose. Also returns what is wrong with each that is left out.
    pub fn of_files(paths: &[PathBuf], library: &Library) -> (Self, Vec<String>) {
        let (mut bundle, mut faults) = (Self::default(), Vec::new());
        for path in paths {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            match Self::of_zip(path).map_or_else(|| Self::of_file(path, &name, library), Ok) {
                Ok(more) => bundle.0.extend(more.0),
                Err(cause) => faults.push(printable(&format!("{name} is left out: {cause}."))),
            }
        }
        (bundle, faults)
    }

    fn of_file(path: &Path, name: &str, library: &Library) -> Result<Self, String> {
        let length = crate::platform::files::open(path).map_err(|cause| cause.to_string())?.1;
        let bytes = (length <= MOST_BYTES).then(|| keep::read(path)).ok_or("it is too large")?;
        let bytes = bytes.map_err(|cause| cause.to_string())?;
        let plain = name.split_once(".replaced").map_or(name, |(plain, _)| plain);
        let place = match plain.rsplit('.').next().unwrap_or_default().to_lowercase().as_str() {
            _ if SINGLE_FILES.contains(&plain) => plain.into(),
            _ if name.ends_with(".replay") && name.contains(".ron") => format!("saves/{name}"),
            "replay" | "retry" => format!("history/{plain}"),
            "zip" if let (None, faults) = Reading::of(&PackAddress::Path(path.into()), library).compile() => {
                return Err(faults.iter().next().map(|fault| fault.message.clone()).unwrap_or_default());
            }
            "zip" | "txt" => format!("levels/{plain}"),
            _ if let Ok(record) = parse::<Record>(&text_of(&bytes)) => format!("history/{}.ron", record.stem()),
            _ => {
                Save::from_text(&text_of(&bytes)).map(|_| format!("saves/{name}")).map_err(|cause| cause.to_string())?
            }
        };
        Ok(Self(BTreeMap::from([(place, bytes)])))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// What differs from the player's own is kept beside it. Returns why each file that failed did.
    pub fn take_in(&self, home: &Home, library: &Library) -> Vec<String> {
        let (saves, others): (Vec<_>, Vec<_>) = self.0.iter().partition(|(name, _)| name.starts_with("saves/"));
        let mut outcomes = Vec::from_iter(others.into_iter().map(|(name, bytes)| (name, take_file(name, bytes, home))));
        // Packs come first, so that each save finds its own. A save sorts before the files that go with it.
        let mut last = None::<(&String, PathBuf)>;
        for (name, bytes) in saves {
            let beside = last.as_ref().and_then(|(save, path)| Some(with_suffix(path, name.strip_prefix(*save)?)));
            let outcome = match (beside, Save::from_text(&text_of(bytes))) {
                (Some(path), _) => take_companion(&path, bytes),
                (None, Ok(save)) => take_save(name, save, home, library).map(|path| last = Some((name, path))),
                (None, Err(_)) => take_companion(&home.root().join(name), bytes),
            };
            outcomes.push((name, outcome));
        }
        outcomes
            .into_iter()
            .filter_map(|(name, outcome)| Some(printable(&format!("{name}: {}.", outcome.err()?))))
            .collect()
    }
}

fn take_file(name: &str, bytes: &[u8], home: &Home) -> Result<(), String> {
    let (path, unsound) = (home.root().join(name), |cause: SaveFault| cause.to_string());
    let written = match name {
        "earned.ron" => {
            return parse::<Trophies>(&text_of(bytes)).map_err(unsound)?.merge_into(home).map_err(|it| it.to_string());
        }
        "puzzles.ron" => {
            let solved = parse::<Solved>(&text_of(bytes)).map_err(unsound)?;
            return Solved::note(home, solved.turns).map_err(|error| error.to_string());
        }
        // A second room or pack of one name can stand beside the first. A file within a pack cannot.
        _ if name.starts_with("levels/") && name.split('/').count() == 2 => keep::add(&path, bytes).map(drop),
        _ if crate::platform::files::exists(&path) => keep::replace(&path, bytes).map(drop),
        _ => keep::add(&path, bytes).map(drop),
    };
    written.map_err(|cause| cause.to_string())
}

/// Returns where it went, for the name of a pack's save differs from home to home.
fn take_save(name: &str, save: Save, home: &Home, library: &Library) -> Result<PathBuf, String> {
    let save = home.with_its_pack(save, Path::new(""), library);
    let path = if name == "saves/puzzle.ron" { home.puzzle_save() } else { home.save_for(&save.address) };
    let mut slot = Slot::claim(&path).map_err(|error| error.cause.to_string())?;
    if !save.to_text().is_ok_and(|text| keep::holds(&path, text.as_bytes())) {
        slot.keep_replaced().and_then(|()| slot.write(&save)).map_err(|error| error.cause.to_string())?;
    }
    Ok(path)
}

fn take_companion(path: &Path, bytes: &[u8]) -> Result<(), String> {
    let written = match path.extension().and_then(|ending| ending.to_str()) {
        Some("bak") => keep::update(path, bytes),
        Some("replay") if path.with_extension("").extension().is_some_and(|it| it == "ron") => {
            keep::replace(path, bytes).map(drop)
        }
        _ => keep::add(path, bytes).map(drop),
    };
    written.map_err(|cause| cause.to_string())
}
