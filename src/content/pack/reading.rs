//! Gathers a pack's files.

use std::{collections::BTreeSet, path::Path};

use rayon::prelude::*;

use super::manifest::CampaignFile;
use crate::{
    content::{
        Diagnostic, Diagnostics, Library, Location, Pack, PackAddress, Place, Role, SourceFile, Sources, did_you_mean,
        files::{archive::is_zip, ron_file, stray_files},
        limits,
    },
    platform::files,
};

/// Few enough that a pack over its limit is still refused at once.
const FILES_AT_ONCE: usize = 32;

/// What could be read of a pack, and what could not.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Reading {
    pub sources: Sources,
    pub faults: Diagnostics,
    /// The level folders that were looked for.
    pub folders: BTreeSet<String>,
    bytes: usize,
    rooms: usize,
}

impl Reading {
    pub fn of(address: &PackAddress, library: &Library) -> Self {
        let mut reading = Self::default();
        reading.sources.name = address.name();
        if let Err(fatal) = reading.gather(address, library) {
            reading.faults.push(fatal);
            reading.sources.files.clear();
            reading.folders.clear();
        }
        reading
    }

    /// For a room that has no file yet.
    pub fn of_shipped_data(library: &Library) -> Self {
        let mut reading = Self::default();
        let fault = reading.gather_shipped(library).err();
        reading.faults.extend(fault);
        reading
    }

    /// The pack, unless there is an error, and all that there is to say about its files.
    pub fn compile(self) -> (Option<Pack>, Diagnostics) {
        let mut faults = self.faults;
        if self.sources.files.is_empty() {
            return (None, faults);
        }
        let was_read_whole = !faults.has_errors();
        let (pack, found) = Pack::compile(self.sources);
        // A folder that could not be read is empty too, which would be the same news twice.
        faults.extend(found.into_iter().filter(|fault| was_read_whole || fault.code != "no-rooms"));
        (pack.filter(|_| was_read_whole), faults.sorted())
    }

    fn gather(&mut self, address: &PackAddress, library: &Library) -> Result<(), Diagnostic> {
        let lone_file = match address {
            PackAddress::Path(path) if !files::exists(path) => {
                let fault =
                    Location::whole(&path.to_string_lossy()).error("unreadable", "there is no such file or folder");
                return Err(fault.help("name a room file, a folder of rooms, or a folder with a campaign.ron"));
            }
            PackAddress::Path(path) if is_zip(path) => Place::in_zip(path).map(|_| None)?,
            PackAddress::Path(path) if !files::is_dir(path) => path.file_name().map(|name| name.to_string_lossy()),
            _ => None,
        };
        self.gather_shipped(library)?;
        let own = library.root(address).data();
        for file in self.content_in(&own, "ron")? {
            self.add(&own, &file.clone(), Role::Data { file })?;
        }

        let place = library.folder(address);
        match lone_file.as_deref() {
            None | Some("campaign.ron") if place.has_file("campaign.ron") => self.gather_campaign(&place),
            None | Some("level.ron") => self.gather_folder(&place, Role::ONLY_FOLDER),
            Some(file) => {
                self.folders.insert(Role::ONLY_FOLDER.into());
                self.add(&place, file, Role::Room { folder: Role::ONLY_FOLDER.into(), file: file.into() })
            }
        }
    }

    fn gather_shipped(&mut self, library: &Library) -> Result<(), Diagnostic> {
        let shipped = library.assets.join("data");
        let files = self.content_in(&shipped, "ron")?;
        files.into_iter().try_for_each(|file| self.add(&shipped, &file.clone(), Role::ShippedData { file }))
    }

    fn gather_campaign(&mut self, root: &Place) -> Result<(), Diagnostic> {
        self.sources.files.insert(Role::Campaign, root.text("campaign.ron")?);
        let file = self.sources.files[&Role::Campaign].clone();
        // Compiling reports a campaign that does not parse.
        let Ok(campaign) = ron_file::parse::<CampaignFile>(&file) else { return Ok(()) };
        let floors = campaign.entries().chain(campaign.kinds.0.values());
        let folders: BTreeSet<_> = floors.flat_map(|floor| floor.folders()).collect();
        for folder in folders {
            let place = root.join(folder).undivided();
            if place.exists() {
                self.gather_folder(&place, folder)?;
            } else {
                let at = file
                    .find(&[if campaign.kinds.0.is_empty() { "floors" } else { "kinds" }, &format!("\"{folder}\"")]);
                let fault = at.error("missing-folder", format!("there is no folder `{folder}` in this pack"));
                self.faults.push(fault.help(did_you_mean(folder, root.folders()?.iter().map(String::as_str))));
            }
        }
        Ok(())
    }

    fn gather_folder(&mut self, place: &Place, folder: &str) -> Result<(), Diagnostic> {
        self.folders.insert(folder.into());
        if place.has_file("level.ron") {
            self.add(place, "level.ron", Role::Level { folder: folder.into() })?;
        }
        let files = self.content_in(place, "txt")?;
        self.rooms += files.len();
        if self.rooms > limits::PACK_ROOMS {
            return Err(Pack::too_many_rooms(Location::whole(&place.label())));
        }
        if files.is_empty() {
            let fault = Location::whole(&place.label()).error("no-rooms", "this folder has no rooms");
            self.faults
                .push(fault.help("a room is a file whose name ends in .txt; a folder of levels needs a campaign.ron"));
        }
        for some in files.chunks(FILES_AT_ONCE) {
            let texts: Vec<_> = some.par_iter().map(|file| place.text(file)).collect();
            for (file, text) in some.iter().zip(texts) {
                self.keep(place, text, Role::Room { folder: folder.into(), file: file.clone() })?;
            }
        }
        Ok(())
    }

    /// The files with an extension, less the strays. One that a `level.ron` names is meant.
    fn content_in(&mut self, place: &Place, extension: &str) -> Result<Vec<String>, Diagnostic> {
        let (all, layout) = (place.files(extension)?, place.text("level.ron").ok());
        let is_laid_out = |name: &str| {
            let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
            layout.iter().any(|file| [name, stem].iter().any(|word| file.text.contains(&format!("\"{word}\""))))
        };
        let mut content = Vec::new();
        for name in &all {
            match stray_files::what_it_is(name, &all, place).filter(|_| !is_laid_out(name)) {
                Some(what) => {
                    let advice = Location::whole(&place.path_of(name))
                        .advice("skipped", format!("this file is taken as {what}, and is skipped"));
                    self.faults.push(advice.help("move it out of the pack, or rename it if it is meant"));
                }
                None => content.push(name.clone()),
            }
        }
        for name in place.folders()?.iter().filter(|name| name.to_lowercase().ends_with(&format!(".{extension}"))) {
            let advice =
                Location::whole(&place.path_of(name)).advice("skipped", "this is a folder and no file, and is skipped");
            self.faults.push(advice.help("move the files in it up beside it"));
        }
        Ok(content)
    }

    /// Advises of each file that a link leads to outside the pack.
    pub fn links_out_of(&self, root: &Place) -> Vec<Diagnostic> {
        let Some(root) = root.disk().and_then(|root| files::real_path(root).ok()) else { return Vec::new() };
        let own = self.sources.files.iter().filter(|(role, _)| !matches!(role, Role::ShippedData { .. }));
        let is_outside = |path: &str| files::real_path(Path::new(path)).is_ok_and(|real| !real.starts_with(&root));
        let advise = |path: &str| {
            (Location::whole(path)
                .advice("outside-link", "a link leads to this file outside the pack, and its text goes into saves"))
            .help("copy the file into the pack, so that the pack is whole when it is shared")
        };
        own.filter(|(_, file)| is_outside(&file.path)).map(|(_, file)| advise(&file.path)).collect()
    }

    fn add(&mut self, place: &Place, name: &str, role: Role) -> Result<(), Diagnostic> {
        self.keep(place, place.text(name), role)
    }

    /// Fails only when the whole pack is over its limit.
    fn keep(&mut self, place: &Place, text: Result<SourceFile, Diagnostic>, role: Role) -> Result<(), Diagnostic> {
        let Some(file) = self.faults.note(text) else { return Ok(()) };
        if !matches!(role, Role::ShippedData { .. }) {
            self.bytes += file.text.len();
        }
        if self.bytes > limits::PACK_BYTES {
            let message = format!("this pack is over the limit of {} MiB", limits::PACK_BYTES >> 20);
            return Err(Location::whole(&place.label())
                .error("too-large", message)
                .help("split it into several packs"));
        }
        self.sources.files.insert(role, file);
        Ok(())
    }
}
