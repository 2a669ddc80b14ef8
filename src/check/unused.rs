//! What is in a pack and is never used.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
    sync::Arc,
};

use crate::{
    content::{
        Diagnostic, Layout, Library, Location, Locator, PICTURE_FILE, Pack, PackAddress, Place, Reading, Role,
        RoomTemplate, Thing, did_you_mean, folded,
    },
    grid::Point,
    solver::PROOF_FILE,
};

/// Names that begin so are for people or for other programs.
const BYSTANDERS: [&str; 9] =
    ["readme", "license", "licence", "copying", "credits", "changelog", "thumbs.db", "desktop.ini", "__macosx"];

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
    let sheet = root.text("tileset.ron").map(|file| file.text).unwrap_or_default();
    let pictures = root.files("png").unwrap_or_default().into_iter().filter(|name| sheet.contains(name));
    let extras = [PICTURE_FILE, PROOF_FILE, "tileset.ron"].map(String::from);
    let used = BTreeSet::from_iter(own.chain(pictures).chain(extras).map(|path| folded(&path)));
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
        !(BYSTANDERS.iter().any(|start| name.starts_with(start)) || name.ends_with(".md") || name.contains(".replaced"))
    };
    let mut advise = |name: &str, what: &str, help: &str| {
        faults.push(
            Location::whole(&place.path_of(name)).advice("unused", format!("this {what} is never read")).help(help),
        );
    };
    for name in place.entries(false).unwrap_or_default().iter().filter(is_for_the_game) {
        let help = match Path::new(&name.to_lowercase()).extension().and_then(|ending| ending.to_str()) {
            _ if used.contains(&folded(&format!("{prefix}{name}"))) => continue,
            Some("txt") => "a room is read from a folder that a floor of campaign.ron names",
            Some("ron") => "the game reads campaign.ron, level.ron, tileset.ron, and definitions in `data/`",
            Some("png") => "the game reads picture.png, and the sheet that tileset.ron names",
            Some("ogg" | "wav" | "mp3") => "a pack cannot bring music or sounds",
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
            "music" | "sounds" => "a pack cannot bring music or sounds",
            "data" => "definitions are files whose names end in .ron",
            _ => "name it in a floor of campaign.ron, or move it out of the pack",
        };
        advise(name, "folder", help);
    }
    read.into_iter().for_each(|name| look_in(&place.join(name), &format!("{prefix}{name}/"), used, faults));
}

/// Rooms, tags and definitions.
pub(super) fn content(pack: &Pack, address: &PackAddress, library: &Library) -> Vec<Diagnostic> {
    // A room or a level that is checked alone may be used by the rest of its campaign.
    let is_whole = *address == PackAddress::Campaign
        || own_folder(address, library).is_some_and(|folder| folder.label() == library.root(address).label());
    [parts(pack), if is_whole { definitions(pack) } else { Vec::new() }].concat()
}

/// Encounters and vaults that no floor can draw, and their tags that none asks for.
fn parts(pack: &Pack) -> Vec<Diagnostic> {
    let key = |room: &RoomTemplate| (room.origin.source.path.clone(), room.origin.key.clone());
    let (mut offered, mut drawn) = (BTreeMap::<_, &Arc<RoomTemplate>>::new(), BTreeSet::new());
    let asked = BTreeSet::from_iter(pack.floors.iter().flat_map(|floor| &floor.tags).map(String::as_str));
    for floor in &pack.floors {
        match &floor.layout {
            Layout::Drawn(level) => drawn.extend(level.rooms.iter().map(|room| key(room))),
            Layout::Generated { encounters, vaults, .. } => {
                let all = encounters.all.iter().chain(&vaults.candidates).chain(&vaults.unsuited);
                offered.extend(all.map(|room| (key(room), room)));
                let vaults = vaults.candidates.iter().filter(|_| vaults.count > 0);
                drawn.extend(encounters.way.iter().flatten().chain(vaults).map(|room| key(room)));
            }
        }
    }
    let fault = |(key, room): (&_, &&Arc<RoomTemplate>)| {
        let (placement, source) = (&room.placement, &room.origin.source);
        let idle_tag = placement.tags.iter().find(|tag| !asked.contains(tag.as_str()));
        let (cause, help) = match idle_tag {
            _ if placement.weight == 0 => ("its weight is 0".into(), "give it a weight above 0".into()),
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

/// The pack's own monsters, items and terrain that no room holds and no other line names.
fn definitions(pack: &Pack) -> Vec<Diagnostic> {
    let (definitions, mut mentions) = (&pack.definitions, BTreeMap::<String, usize>::new());
    for (_, line) in pack.sources.files.values().flat_map(|file| file.uncommented_lines()) {
        let words = line.split(|c: char| !c.is_alphanumeric() && c != '_');
        words.for_each(|word| *mentions.entry(word.to_lowercase()).or_default() += 1);
    }
    let things = pack.floors.iter().flat_map(|floor| floor.templates()).flat_map(|room| &room.variation.meanings);
    let placed = BTreeSet::from_iter(things.flat_map(|choice| choice.things()).map(Thing::id));
    let mut locator = Locator::default();
    let own = definitions.monsters.keys().chain(definitions.items.keys()).chain(definitions.terrain.keys());
    own.filter(|id| definitions.own.contains(*id) && !placed.contains(&***id))
        .filter(|id| {
            // Its own entry has its id, and often has that as its name or its tile too.
            let text = &definitions.origins[*id].text;
            let own = ["name", "tile"].iter().filter(|field| text.contains(&format!("{field}: \"{id}\""))).count();
            mentions.get(&***id).is_some_and(|&count| count <= 1 + own)
        })
        .map(|id| {
            let fault = locator
                .find(&definitions.origins[id], &[id])
                .advice("unused", format!("no room, table or deed has `{id}`"));
            fault.help("put it in a room with a `legend`, or delete it")
        })
        .collect()
}
