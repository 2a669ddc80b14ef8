//! Which pack a file belongs to, and where in it.

use std::path::{Path, PathBuf};

use crate::{
    content::{Library, PackAddress, Place, Reading, Role, is_zip, room::has_rows, sort_naturally},
    platform::files,
    save::keep,
};

pub(super) const LEVEL_FILE: &str = "level.ron";
const NEW_ROOM: &str = "\
ppppppppppppp
p-----------p
p-----------p
p-@------->-p
p-----------p
p-----------p
ppppppppppppp
";

/// One folder of rooms.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Site {
    pub address: PackAddress,
    /// As its pack calls it.
    pub folder: String,
    pub dir: PathBuf,
    /// Whether the pack is one room, whatever lies beside it.
    pub is_lone: bool,
}

impl Site {
    /// A file is part of the campaign that names its folder. Else its folder may be its level, or it is a room alone.
    pub fn of_file(path: &Path, library: &Library) -> Self {
        let (name, dir) = (file_name(path), Path::new(".").join(path.parent().unwrap_or(path)));
        let dir = files::real_path(&dir).unwrap_or(dir);
        let is_data = name.ends_with(".ron") && dir.ends_with("data");
        let dir = dir.parent().filter(|_| is_data).map_or(dir.clone(), Into::into);
        let alone = PackAddress::Path(dir.join(&name));
        let campaign = |address: PackAddress| {
            let root = library.folder(&address);
            let inside =
                dir.strip_prefix(files::real_path(root.disk()?).ok()?).ok()?.to_string_lossy().replace('\\', "/");
            let folder = if inside.is_empty() { Role::ONLY_FOLDER.into() } else { inside };
            let is_its_own = || name.ends_with(".ron") || Reading::of(&address, library).folders.contains(&folder);
            (root.has_file("campaign.ron") && is_its_own()).then(|| Self {
                address,
                folder,
                dir: dir.clone(),
                is_lone: false,
            })
        };
        let own_root = library.root(&alone).disk().map(|root| PackAddress::Path(root.into()));
        campaign(PackAddress::Campaign).or_else(|| campaign(own_root?)).unwrap_or_else(|| {
            let is_lone = !name.ends_with(".ron") && !is_a_level(&dir, &name);
            let address = if is_lone { alone } else { PackAddress::Path(dir.clone()) };
            Self { address, folder: Role::ONLY_FOLDER.into(), dir, is_lone }
        })
    }

    /// With the room to begin at. What does not exist is made: a room if the path has an extension, and else a level.
    pub fn open(path: &Path, library: &Library) -> Result<(Self, String), String> {
        let unwritten = |cause| format!("{} cannot be made: {cause}", path.display());
        if is_zip(path) {
            return Err("a zip cannot be edited; unpack it, and edit its folder".into());
        } else if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron")) {
            let is_a_manifest =
                files::is_file(path) && [LEVEL_FILE, "campaign.ron"].iter().any(|name| path.ends_with(name));
            let folder =
                path.parent().filter(|_| is_a_manifest).ok_or("a .ron file is no room; name a room or a folder")?;
            return Self::open(&Path::new(".").join(folder), library);
        } else if !files::is_listed(path) {
            let is_room = path.extension().is_some();
            keep::add(&if is_room { path.into() } else { path.join("1.txt") }, NEW_ROOM.as_bytes())
                .map_err(unwritten)?;
        } else if files::open(path).is_ok_and(|(_, length)| length == 0) {
            keep::update(path, NEW_ROOM.as_bytes()).map_err(unwritten)?;
        }
        if files::is_file(path) {
            return Ok((Self::of_file(path, library), file_name(path)));
        }
        let address = PackAddress::Path(path.into()).absolute();
        let (reading, root) = (Reading::of(&address, library), library.folder(&address));
        let first = reading
            .clone()
            .compile()
            .0
            .and_then(|pack| pack.floors.iter().find_map(|floor| floor.folders.first().cloned()));
        let folder =
            first.or(reading.folders.first().cloned()).ok_or(format!("{} has no folder of rooms", path.display()))?;
        let dir = root.join(&folder).disk().ok_or(format!("{} is no folder", path.display()))?.to_owned();
        let site = Self { address, folder, dir, is_lone: false };
        match site.rooms_in(&reading).into_iter().next() {
            Some(file) => Ok((site, file)),
            None => keep::add(&site.dir.join("1.txt"), NEW_ROOM.as_bytes())
                .map(|new| (site, file_name(&new)))
                .map_err(unwritten),
        }
    }

    pub(super) fn rooms_in(&self, reading: &Reading) -> Vec<String> {
        let own = |role: &Role| match role {
            Role::Room { folder, file } if *folder == self.folder => Some(file.clone()),
            _ => None,
        };
        let mut names = Vec::from_iter(reading.sources.files.keys().filter_map(own));
        sort_naturally(&mut names, String::as_str);
        names
    }

    pub(super) fn role_of(&self, file: &str) -> Role {
        let folder = self.folder.clone();
        if file == LEVEL_FILE { Role::Level { folder } } else { Role::Room { folder, file: file.into() } }
    }

    /// A path in this folder that nothing has yet: the name, or the name and a number.
    pub fn free_path(folder: &Path, name: &str) -> PathBuf {
        let numbered = (2..).map(|number| folder.join(format!("{name}-{number}")));
        [folder.join(name)].into_iter().chain(numbered).find(|path| !files::is_listed(path)).unwrap_or_default()
    }
}

/// A folder called `levels` holds separate packs. Any other is a level if it has a `level.ron`, if the room is numbered,
/// or if all its text files are rooms and only the first has a start.
fn is_a_level(dir: &Path, room: &str) -> bool {
    let place = Place::on_disk(dir);
    let are_joined = || {
        let all = place.files("txt").unwrap_or_default();
        let fits = |(index, name): (usize, &String)| {
            let is_start = |(_, line): (usize, &str)| line.contains('@') && !line.contains(':');
            place
                .text(name)
                .is_ok_and(|file| has_rows(&file) && (index == 0 || !file.uncommented_lines().any(is_start)))
        };
        all.len() > 1 && all.iter().enumerate().all(fits)
    };
    let may_be = room.to_lowercase().ends_with(".txt") && !place.has_file("campaign.ron");
    may_be
        && (place.has_file(LEVEL_FILE)
            || (!dir.ends_with("levels") && (room.starts_with(|c: char| c.is_ascii_digit()) || are_joined())))
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}
