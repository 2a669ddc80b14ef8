use std::{
    env,
    path::{Path, PathBuf},
};

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

use super::archive::is_zip;
use crate::{
    content::{Place, hash_bytes, printable},
    platform::files,
};

static ASSETS: Dir = include_dir!("$ASSETS_FOLDER");
static PACKS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// Where a pack's files are.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) enum PackAddress {
    Campaign,
    /// A pack in the shipped `levels/`, by its folder's name.
    Shipped(String),
    Path(PathBuf),
    /// A pack that a save or a replay tells of, and that has not been found here.
    Elsewhere(Alias),
}

/// What files say in place of a pack's path, which would tell of its owner.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Alias {
    /// Of its folder or file.
    pub file: String,
    /// A hash of its path.
    pub key: u64,
}

impl Alias {
    pub fn of(path: &Path) -> Self {
        let path = files::real_path(path).unwrap_or_else(|_| path.into());
        let file = path.file_name().unwrap_or_default().to_string_lossy().into();
        Self { file, key: hash_bytes(&[path.as_os_str().as_encoded_bytes()]) }
    }

    /// Without the ending of a zip or a room.
    pub fn stem(&self) -> &str {
        let is_ending = |ending: &str| ["zip", "txt", "ron"].contains(&&*ending.to_lowercase());
        self.file.rsplit_once('.').filter(|(_, ending)| is_ending(ending)).map_or(&self.file, |(stem, _)| stem)
    }
}

impl PackAddress {
    pub fn from_argument(path: Option<&Path>) -> Self {
        path.map_or(Self::Campaign, |path| Self::Path(path.into()))
    }

    /// The same address from any working folder.
    pub fn absolute(&self) -> Self {
        match self {
            Self::Path(path) => Self::Path(files::real_path(path).unwrap_or_else(|_| path.clone())),
            other => other.clone(),
        }
    }

    /// `None` for a pack that comes with the game.
    pub fn alias(&self) -> Option<Alias> {
        match self {
            Self::Campaign | Self::Shipped(_) => None,
            Self::Path(path) => Some(Alias::of(path)),
            Self::Elsewhere(alias) => Some(alias.clone()),
        }
    }

    fn comes_with_the_game(&self) -> bool {
        matches!(self, Self::Campaign | Self::Shipped(_))
    }

    pub fn name(&self) -> String {
        match self.absolute() {
            Self::Campaign => "Inkdelve".into(),
            Self::Shipped(name) => printable(&name),
            Self::Elsewhere(alias) => printable(alias.stem()),
            Self::Path(path) => {
                let name = if files::is_dir(&path) { path.file_name() } else { path.file_stem() };
                printable(&name.unwrap_or_default().to_string_lossy())
            }
        }
    }
}

/// The shipped files: embedded in the binary, and overridden by an `assets/` folder on disk.
#[derive(Clone, Debug)]
pub(crate) struct Library {
    pub assets: Place,
    pub packs: Place,
    /// Whether the folder on disk came with the binary, and was not chosen by an author.
    is_installed: bool,
}

impl Library {
    /// The stand-alone packs lie in `levels/` beside `assets/`, or in this folder of an editable copy.
    pub const PACKS_IN_A_COPY: &str = "packs";

    /// Looks in the chosen folder, else in the checkout under `cargo run`, else beside the executable.
    pub fn find(chosen: Option<&Path>) -> Self {
        // Cargo sets these for whichever package it runs, and that may be one that embeds this crate.
        let is_this_checkout = env::var("CARGO_PKG_NAME").is_ok_and(|name| name == env!("CARGO_PKG_NAME"));
        let checkout = env::var_os("CARGO_MANIFEST_DIR").filter(|_| is_this_checkout).map(PathBuf::from);
        let beside_executable = || Some(env::current_exe().ok()?.parent()?.to_owned());
        let is_installed = chosen.is_none() && checkout.is_none();
        let assets = chosen.map(PathBuf::from).or_else(|| Some(checkout.or_else(beside_executable)?.join("assets")));
        Self { is_installed, ..Self::over(assets) }
    }

    pub fn embedded() -> Self {
        Self::over(None)
    }

    fn over(assets: Option<PathBuf>) -> Self {
        let packs = assets.as_ref().map(|assets| match assets.join(Self::PACKS_IN_A_COPY) {
            inside if files::is_dir(&inside) || !assets.ends_with("assets") => inside,
            _ => assets.with_file_name("levels"),
        });
        Self {
            assets: Place::shipped("assets", &ASSETS, assets),
            packs: Place::shipped("levels", &PACKS, packs),
            is_installed: false,
        }
    }

    /// Whether the pack is only in the binary, where nobody can have edited it.
    pub fn is_embedded(&self, address: &PackAddress) -> bool {
        address.comes_with_the_game() && self.folder(address).disk().is_none()
    }

    /// Whether the pack is the release's own, so that an upgrade may have changed its files.
    pub fn is_shipped(&self, address: &PackAddress) -> bool {
        self.is_embedded(address) || (self.is_installed && address.comes_with_the_game())
    }

    /// The folder that the address names, or the one that holds the room file that it names.
    pub fn folder(&self, address: &PackAddress) -> Place {
        match address {
            PackAddress::Campaign => self.assets.join("levels"),
            PackAddress::Shipped(name) => self.packs.join(name).undivided(),
            PackAddress::Elsewhere(alias) => Place::nowhere(&alias.file),
            PackAddress::Path(path) if files::is_dir(path) => Place::on_disk(path).unwrapped(),
            // Reading the pack says why a zip cannot be opened.
            PackAddress::Path(path) if is_zip(path) => {
                Place::in_zip(path).map_or_else(|_| Place::on_disk(path), Place::unwrapped)
            }
            PackAddress::Path(path) => Place::on_disk(path.parent().unwrap_or(path)),
        }
    }

    /// The folder whose `data/` and tileset apply. A room or level inside a campaign uses the
    /// campaign's, so that it can be played and checked alone.
    pub fn root(&self, address: &PackAddress) -> Place {
        let folder = self.folder(address);
        let is_campaign = |place: &Place| place.has_file("campaign.ron");
        if is_campaign(&folder) || !matches!(address, PackAddress::Path(_)) {
            return folder;
        }
        let Some(path) = folder.disk().and_then(|path| files::real_path(path).ok()) else { return folder };
        // Further up than the parent, a campaign counts only if it names this folder.
        let owns_it = |ancestor: &&Path| {
            let relative = path.strip_prefix(ancestor).unwrap_or(&path).to_string_lossy().replace('\\', "/");
            Place::on_disk(ancestor)
                .text("campaign.ron")
                .is_ok_and(|file| !relative.contains('/') || file.text.contains(&relative))
        };
        path.ancestors().skip(1).find(owns_it).map_or(folder, Place::on_disk)
    }
}
