//! What is in a pack and is never used.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
    sync::Arc,
};

use crate::{
    content::{
        Diagnostic, Floor, Layout, Library, Location, PICTURE_FILE, Pack, PackAddress, Place, Reading, Role,
        RoomTemplate, SOUND_FOLDERS, Tileset, did_you_mean, folded,
    },
    grid::Point,
    language,
    solver::PROOF_FILE,
};

/// Names that begin so are for people or for other programs.
const BYSTANDERS: [&str; 9] =
    ["readme", "license", "licence", "copying", "credits", "changelog", "thumbs.db", "desktop.ini", "__macosx"];

/// Names that end so are what the subcommands write, and what editors leave.
const BY_PRODUCTS: [&str; 9] = [".md", ".zip", ".replay", ".gif", ".html", ".commands", "map.png", ".bak", "~"];

const SOUNDS: &str = "the game reads WAV and Ogg files from the folders `sounds` and `music`";

/// `None` for a lone room, whose folder may hold anything, and for the campaign, beside which people keep their own.
fn own_folder(address: &PackAddress, library: &Library) -> Option<Place> {
    let folder = library.folder(address);
    let is_whole = match address {
        PackAddress::Path(path) => folder.disk().is_none() || crate::platform::files::is_dir(path),
        PackAddress::Shipped(_) => true,
        PackAddress::Campaign | PackAddress::Elsewhere(_) => false,
    };
    is_whole.then_some(folder)
}

pub(super) fn files(address: &PackAddress, library: &Library, reading: &Reading) -> Vec<Diagnostic> {
    let Some(root) =
        own_folder(address, library).filter(|_| !reading.folders.is_empty() && !reading.faults.has_errors())
    else {
        return Vec::new();
    };
    let own = reading.sources.files.keys().filter(|role| !matches!(role, Role::ShippedData { .. })).map(Role::path);
    let pictures = Tileset::sheet_in(&root);
    let extras = [PICTURE_FILE, PROOF_FILE, "tileset.ron"].map(String::from);
    let sounds = SOUND_FOLDERS
        .into_iter()
        .flat_map(|it| root.join(it).sound_files().into_iter().map(move |file| format!("{it}/{file}")));
    let translations = root.join(language::FOLDER).files("ftl").unwrap_or_default();
    let translations = translations.into_iter().map(|file| format!("{}/{file}", language::FOLDER));
    let used = BTreeSet::from_iter(
        own.chain(sounds).chain(translations).chain(pictures).chain(extras).map(|path| folded(&path)),
    );
    let mut faults = Vec::from_iter(root.repeated_files().map(|name| {
        let fault = Location::whole(&name).advice("unused", "the zip has this file twice, and only the last is read");
        fault.help("make the zip anew with `inkdelve pack`")
    }));
    look_in(&root, "", &used, &mut faults);
    // Those that were read and skipped have been reported.
    faults.retain(|fault| reading.faults.iter().all(|other| other.at.file.path != fault.at.file.path));
    faults
}

/// `prefix` leads from the pack's folder to this one.
fn look_in(place: &Place, prefix: &str, used: &BTreeSet<String>, faults: &mut Vec<Diagnostic>) {
    let is_for_the_game = |name: &&String| {
        let name = name.to_lowercase();
        !(BYSTANDERS.iter().any(|start| name.starts_with(start))
            || BY_PRODUCTS.iter().any(|end| name.ends_with(end))
            || name.contains(".replaced"))
    };
    let mut advise = |name: &str, what: &str, help: &str| {
        faults.push(
            Location::whole(&place.path_of(name)).advice("unused", format!("this {what} is never read")).help(help),
        );
    };
    for name in place.entries(false).unwrap_or_default().iter().filter(is_for_the_game) {
        let help = match Path::new(&name.to_lowercase()).extension().and_then(|ending| ending.to_str()) {
            _ if used.contains(&folded(&format!("{prefix}{name}"))) => continue,
            Some("ron") if place.text(name).is_ok_and(|file| file.text.contains("\n  release: ")) => continue,
            Some("txt") => "a room is read from a folder that a floor of campaign.ron names",
            Some("ron") => "the game reads campaign.ron, level.ron, tileset.ron, and definitions in `data/`",
            Some("png") => "the game reads picture.png, and the sheet that tileset.ron names",
            Some("ogg" | "wav" | "mp3" | "flac" | "m4a" | "opus") => SOUNDS,
            _ => "a room's name ends in .txt; move any other file out of the pack",
        };
        advise(name, "file", help);
    }
    let folders = place.folders().unwrap_or_default();
    let (read, unread): (Vec<_>, Vec<_>) = folders.iter().filter(is_for_the_game).partition(|name| {
        let inside = folded(&format!("{prefix}{name}/"));
        used.range(inside.clone()..).next().is_some_and(|path| path.starts_with(&inside))
    });
    for name in unread {
        let help = match &*name.to_lowercase() {
            "music" | "sounds" | "sound" | "audio" => SOUNDS,
            "data" => "definitions are files whose names end in .ron",
            _ => "name it in a floor of campaign.ron, or move it out of the pack",
        };
        advise(name, "folder", help);
    }
    read.into_iter().for_each(|name| look_in(&place.join(name), &format!("{prefix}{name}/"), used, faults));
}

/// Encounters and vaults that no floor can draw, and tags that none asks for.
pub(super) fn rooms<'a>(pack: &Pack, floors: impl Iterator<Item = &'a Floor> + Clone) -> Vec<Diagnostic> {
    let key = |room: &RoomTemplate| (room.origin.source.path.clone(), room.origin.key.clone());
    let (mut offered, mut drawn) = (BTreeMap::<_, &Arc<RoomTemplate>>::new(), BTreeSet::new());
    let asked = BTreeSet::from_iter(floors.clone().flat_map(|floor| &floor.tags).map(String::as_str));
    let has_campaign = pack.sources.files.contains_key(&Role::Campaign);
    for floor in floors {
        match &floor.layout {
            Layout::Drawn(level) => {
                drawn.extend(level.rooms.iter().map(|room| key(room)));
                // Without a campaign, it may be a folder of vaults that is checked alone.
                let tagged = level.rooms.iter().filter(|room| has_campaign && !room.placement.tags.is_empty());
                offered.extend(tagged.map(|room| (key(room), room)));
            }
            Layout::Generated { encounters, vaults, .. } => {
                let all = encounters.all.iter().chain(&vaults.candidates).chain(&vaults.unsuited);
                offered.extend(all.map(|room| (key(room), room)));
                let vaults = vaults.candidates.iter().filter(|_| vaults.count > 0);
                drawn.extend(encounters.in_use().chain(vaults).map(|room| key(room)));
            }
        }
    }
    let fault = |(key, room): (&_, &&Arc<RoomTemplate>)| {
        let (placement, source) = (&room.placement, &room.origin.source);
        let idle_tag = placement.tags.iter().find(|tag| !asked.contains(tag.as_str()));
        let (cause, help) = match idle_tag {
            _ if placement.weight == 0 && !drawn.contains(key) => {
                ("its weight is 0".into(), "give it a weight above 0".into())
            }
            Some(tag) => (format!("no floor asks for the tag `{tag}`"), did_you_mean(tag, asked.iter().copied())),
            None => ("no floor at its depth asks for it".into(), "look at its `tags` and its `depth`".to_owned()),
        };
        let fault = match idle_tag {
            _ if !drawn.contains(key) => {
                room.locate(Point::default()).advice("unused", format!("this room is never drawn: {cause}"))
            }
            Some(tag) => source.find(&["tags", tag]).advice("unused", cause),
            None => return None,
        };
        room.unless_allowed(fault.help(format!("{help}; or write `allow: unused`").replace("?;", "?")))
    };
    offered.iter().filter_map(fault).collect()
}
