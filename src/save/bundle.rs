//! All of a player's data as one zip, to carry between desktops and browsers, and the taking in of such files.

use std::{
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
};

use super::{
    Home, Record, Save, Slot, Solved,
    earned::Trophies,
    error::SaveFault,
    format::parse,
    keep::{self, with_suffix},
};
use crate::{
    content::{Library, PackAddress, Place, Reading, limits, printable, to_zip, unpack},
    platform::files,
};

pub(crate) const BUNDLE_FILE: &str = "inkdelve-data.zip";
/// An empty file, which tells the zip from a pack's.
const MARK: &str = "inkdelve-data";
const MOST_BYTES: u64 = 512 << 20;
const SINGLE_FILES: [&str; 3] = ["settings.ron", "puzzles.ron", "earned.ron"];
const FOLDERS: [&str; 4] = ["saves", "history", "levels", crate::language::FOLDER];
/// Of a pack's folders. A link can make a ring of them.
const DEEPEST: usize = 8;

/// Files, by their paths in a home.
#[derive(Clone, Default)]
pub(crate) struct Bundle(BTreeMap<String, Vec<u8>>);

fn text_of(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode_with_bom_removal(bytes).0.into_owned()
}

impl Bundle {
    /// `plain_replay` gives a replay without the path that 0.2.0 wrote into it, if it has one.
    pub fn export(home: &Home, plain_replay: fn(&Path) -> Option<Vec<u8>>) -> Result<Vec<u8>, String> {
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
            let bytes = keep::read(&home.root().join(name)).map_err(|cause| t!("save-cannot-be-read", name, cause))?;
            let plain = match name.ends_with(".replay") {
                true => plain_replay(&home.root().join(name)),
                false => name
                    .starts_with("saves/")
                    .then(|| Save::from_text(&text_of(&bytes)).ok()?.to_text().ok())
                    .flatten()
                    .map(Vec::from),
            };
            let bytes = plain.unwrap_or(bytes);
            total += bytes.len() as u64;
            if total > MOST_BYTES || names.len() >= limits::ZIP_ENTRIES {
                return Err(t!(
                    "save-over-limit-files",
                    zip_entries = limits::ZIP_ENTRIES,
                    most_bytes = MOST_BYTES >> 20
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
                Err(cause) => faults.push(printable(&t!("save-left-out", name, cause))),
            }
        }
        (bundle, faults)
    }

    fn of_file(path: &Path, name: &str, library: &Library) -> Result<Self, String> {
        let length = files::open(path).map_err(|cause| cause.to_string())?.1;
        let bytes = (length <= MOST_BYTES).then(|| keep::read(path)).ok_or(t!("save-too-large"))?;
        let bytes = bytes.map_err(|cause| cause.to_string())?;
        let plain = name.split_once(".replaced").map_or(name, |(plain, _)| plain);
        let place = match plain.rsplit('.').next().unwrap_or_default().to_lowercase().as_str() {
            _ if SINGLE_FILES.contains(&plain) => plain.into(),
            _ if name.ends_with(".replay") && name.contains(".ron") => format!("saves/{name}"),
            "replay" | "retry" => format!("history/{plain}"),
            "zip" if let (None, faults) = Reading::of(&PackAddress::Path(path.into()), library).compile() => {
                return Err(faults.iter().next().map(|fault| fault.message.to_string()).unwrap_or_default());
            }
            "zip" | "txt" => format!("levels/{plain}"),
            _ if let Ok(record) = parse::<Record>(&text_of(&bytes)) => format!("history/{}.ron", record.stem()),
            _ => Save::from_text(&text_of(&bytes))
                .map(|_| format!("saves/{name}{}", if name.contains(".ron") { "" } else { ".ron" }))
                .map_err(|cause| cause.to_string())?,
        };
        Ok(Self(BTreeMap::from([(place, bytes)])))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// What differs from the player's own is kept beside it. Returns why each that failed did.
    pub fn take_in(&self, home: &Home, library: &Library) -> Vec<String> {
        // A pack's folder goes in as one, and so does a save with its copies. Packs sort first, and saves find them.
        let mut groups = BTreeMap::<&str, Vec<(&str, &[u8])>>::new();
        for (name, bytes) in &self.0 {
            let end = match name.split('/').next() {
                Some("saves") => name.find(".ron").map(|at| at + ".ron".len()),
                Some("levels") => name.match_indices('/').nth(1).map(|(at, _)| at),
                _ => None,
            };
            let (group, rest) = name.split_at(end.unwrap_or(name.len()));
            groups.entry(group).or_default().push((rest, bytes));
        }
        let take = |(name, files): (&str, Vec<(&str, &[u8])>)| {
            let outcome = match files[..] {
                _ if name.starts_with("saves/") => take_run(name, &files, home, library),
                [("", bytes)] => take_file(name, bytes, home),
                _ => take_folder(&home.root().join(name), &files).map_err(|cause| cause.to_string()),
            };
            Some(printable(&format!("{name}: {}.", outcome.err()?)))
        };
        groups.into_iter().filter_map(take).collect()
    }
}

fn take_file(name: &str, bytes: &[u8], home: &Home) -> Result<(), String> {
    let (path, unsound) = (home.root().join(name), |cause: SaveFault| cause.to_string());
    match name {
        "earned.ron" => {
            parse::<Trophies>(&text_of(bytes)).map_err(unsound)?.merge_into(home).map_err(|it| it.to_string())
        }
        "puzzles.ron" => {
            let solved = parse::<Solved>(&text_of(bytes)).map_err(unsound)?;
            Solved::note(home, solved.turns).map_err(|error| error.to_string())
        }
        "settings.ron" => keep::replace(&path, bytes).map(drop).map_err(|cause| cause.to_string()),
        _ => keep::add(&path, bytes).map(drop).map_err(|cause| cause.to_string()),
    }
}

/// Beside any other pack of its name. Each file's path begins with a slash.
fn take_folder(folder: &Path, inside: &[(&str, &[u8])]) -> io::Result<()> {
    let is_fit = |folder: &PathBuf| {
        !files::exists(folder) || inside.iter().all(|(name, bytes)| keep::holds(&with_suffix(folder, name), bytes))
    };
    let mut names =
        [folder.to_owned()].into_iter().chain((2..).map(|number: u32| with_suffix(folder, &format!("-{number}"))));
    let folder = names.find(is_fit).unwrap_or_default();
    inside.iter().try_for_each(|(name, bytes)| keep::add(&with_suffix(&folder, name), bytes).map(drop))
}

/// A save and what lay beside it, each by its suffix. The name of a pack's save differs from home to home.
fn take_run(name: &str, parts: &[(&str, &[u8])], home: &Home, library: &Library) -> Result<(), String> {
    let part = |suffix: &str| parts.iter().find(|(own, _)| *own == suffix).map(|(_, bytes)| *bytes);
    let open = |bytes: &[u8]| Some(home.with_its_pack(Save::from_text(&text_of(bytes)).ok()?, Path::new(""), library));
    let text = |save: &Save| save.to_text().unwrap_or_default().into_bytes();
    let current = part("").and_then(open);
    let path = current.as_ref().map_or_else(|| home.root().join(name), |save| home.slot_of(save));
    if let Some(save) = current.as_ref().filter(|save| !keep::holds(&path, &text(save))) {
        let mut slot = Slot::claim(&path).map_err(|error| error.cause.to_string())?;
        slot.keep_replaced().and_then(|()| slot.write(save)).map_err(|error| error.cause.to_string())?;
        let replay = part(".replay").map(|bytes| keep::replace(&keep::replay_beside(&path), bytes));
        replay.transpose().map_err(|cause| cause.to_string())?;
    }
    // Earlier runs never become the current one, and push none of the player's own out.
    let is_earlier =
        |suffix: &str| !suffix.ends_with(".replay") && (current.is_none() || !["", ".bak"].contains(&suffix));
    let own = Vec::from_iter(keep::copies_of(&path).filter_map(|copy| Some(text(&open(&keep::read(&copy).ok()?)?))));
    for (suffix, bytes) in parts
        .iter()
        .filter(|(suffix, bytes)| is_earlier(suffix) && open(bytes).is_none_or(|save| !own.contains(&text(&save))))
    {
        let mut names = (1..).map(|number: u32| with_suffix(&path, &format!(".replaced-elsewhere-{number}")));
        let copy = names.find(|name| !files::exists(name) || keep::holds(name, bytes)).unwrap_or_default();
        let replay = part(&format!("{suffix}.replay")).map(|replay| (keep::replay_beside(&copy), replay));
        let mut both = [(copy, *bytes)].into_iter().chain(replay);
        both.try_for_each(|(file, bytes)| keep::add(&file, bytes).map(drop)).map_err(|cause| cause.to_string())?;
    }
    Ok(())
}
