use std::{
    io::{self, Read},
    path::{Path, PathBuf},
    sync::Arc,
};

use include_dir::Dir;
use unicode_normalization::UnicodeNormalization;

use super::{
    archive::{self, ZipFiles},
    stray_files,
};
use crate::{
    content::{Diagnostic, Location, SourceFile, limits},
    platform::files,
};

const CHECK_ACCESS: &str = "see that its name is right, and that you are allowed to open it";

/// A folder in a zip, or else on disk, in the binary, or both. What is on disk wins.
#[derive(Clone, Debug)]
pub(crate) struct Place {
    disk: Option<PathBuf>,
    embedded: Option<&'static Dir<'static>>,
    /// What messages call the embedded copy.
    label: PathBuf,
    /// A zip's files, and the folder among them.
    zipped: Option<(Arc<ZipFiles>, PathBuf)>,
}

impl Place {
    pub fn on_disk(path: &Path) -> Self {
        Self { disk: Some(path.into()), embedded: None, label: path.into(), zipped: None }
    }

    /// It holds nothing.
    pub(in crate::content) fn nowhere(label: &str) -> Self {
        Self { disk: None, ..Self::on_disk(Path::new(label)) }
    }

    pub(in crate::content) fn in_zip(path: &Path) -> Result<Self, Diagnostic> {
        Ok(Self {
            disk: None,
            zipped: Some((archive::unpack(path, limits::ZIP_BYTES)?.into(), PathBuf::new())),
            ..Self::on_disk(path)
        })
    }

    /// Those of a zip that lie in this folder or below it, by their paths from it.
    fn zipped_files(&self) -> impl Iterator<Item = &Path> {
        self.zipped.iter().flat_map(|(files, folder)| {
            files.all.range(folder.clone()..).map_while(move |(path, _)| path.strip_prefix(folder).ok())
        })
    }

    pub(in crate::content) fn shipped(label: &str, embedded: &'static Dir<'static>, disk: Option<PathBuf>) -> Self {
        Self { disk, embedded: Some(embedded), label: label.into(), zipped: None }
    }

    pub fn join(&self, folder: &str) -> Self {
        if folder == "." {
            return self.clone();
        }
        folder.split('/').fold(self.clone(), |place, name| {
            let inside = place.inside(name);
            if inside.exists() { inside } else { place.inside(&place.spelling_of(name, true)) }
        })
    }

    /// As it is listed here. Systems differ in whether letter case counts, and in how they store an accent.
    fn spelling_of(&self, name: &str, is_folder: bool) -> String {
        let (all, wanted) = (self.entries(is_folder).unwrap_or_default(), folded(name));
        all.into_iter().find(|other| folded(other) == wanted).unwrap_or_else(|| name.into())
    }

    fn file_called(&self, name: &str) -> String {
        let is_there = self.file_on_disk(name).is_some() || self.embedded_file(name).is_some();
        if is_there { name.into() } else { self.spelling_of(name, false) }
    }

    /// The paths of those that a zip holds more than once.
    pub fn repeated_files(&self) -> impl Iterator<Item = String> {
        let repeated = self.zipped.iter().flat_map(|(files, _)| &files.repeated);
        repeated.map(|path| self.label.join(path.file_name().unwrap_or_default()).display().to_string())
    }

    fn inside(&self, folder: &str) -> Self {
        Self {
            disk: self.disk.as_ref().map(|path| path.join(folder)),
            embedded: self.embedded.and_then(|dir| dir.get_dir(dir.path().join(folder))),
            label: self.label.join(folder),
            zipped: self.zipped.as_ref().map(|(files, inside)| (files.clone(), inside.join(folder))),
        }
    }

    /// The folder on disk, if it is there.
    pub fn disk(&self) -> Option<&Path> {
        // The folder of a bare file name is the empty path, which the system does not know.
        let path = self.disk.as_deref()?;
        Some(if path.as_os_str().is_empty() { Path::new(".") } else { path }).filter(|path| files::is_dir(path))
    }

    /// Hides the embedded copy behind a folder on disk, so that a room deleted there stays deleted.
    pub(in crate::content) fn undivided(&self) -> Self {
        Self { embedded: self.embedded.filter(|_| self.disk().is_none()), ..self.clone() }
    }

    /// A campaign's `data/`. The built-in one is made for the built-in campaign.ron, and stays out of any other.
    pub(in crate::content) fn data(&self) -> Self {
        let data = self.join("data");
        Self { embedded: data.embedded.filter(|_| self.file_on_disk("campaign.ron").is_none()), ..data }
    }

    /// The folder inside, as long as this one holds nothing of a pack but one folder. Unzipping often adds one.
    pub(in crate::content) fn unwrapped(self) -> Self {
        const MOST_WRAPPERS: usize = 3;
        let inner = |place: &Self| {
            let mut folders = place.folders().ok()?;
            folders.retain(|name| name != "__MACOSX");
            let [only] = &folders[..] else { return None };
            let rooms = place.files("txt").ok()?;
            let has_rooms = rooms.iter().any(|name| stray_files::what_it_is(name, &rooms, place).is_none());
            (!has_rooms && place.files("ron").ok()?.is_empty() && only != "data").then(|| place.join(only))
        };
        std::iter::successors(Some(self.clone()), inner).take(1 + MOST_WRAPPERS).last().unwrap_or(self)
    }

    pub fn exists(&self) -> bool {
        self.embedded.is_some() || self.disk().is_some() || self.zipped_files().next().is_some()
    }

    pub fn label(&self) -> String {
        self.disk().unwrap_or(&self.label).display().to_string()
    }

    fn file_on_disk(&self, name: &str) -> Option<PathBuf> {
        // A dangling link counts, so that it is reported instead of skipped.
        self.disk.as_ref().map(|path| path.join(name)).filter(|path| files::is_listed(path))
    }

    /// In the binary or in a zip.
    fn embedded_file(&self, name: &str) -> Option<&[u8]> {
        let zipped =
            || self.zipped.as_ref().and_then(|(files, folder)| files.all.get(&folder.join(name))).map(Vec::as_slice);
        self.embedded.and_then(|dir| dir.get_file(dir.path().join(name))).map(|file| file.contents()).or_else(zipped)
    }

    pub fn has_file(&self, name: &str) -> bool {
        let name = &self.file_called(name);
        self.file_on_disk(name).is_some() || self.embedded_file(name).is_some()
    }

    pub fn path_of(&self, name: &str) -> String {
        self.file_on_disk(name).unwrap_or_else(|| self.label.join(name)).display().to_string()
    }

    pub fn bytes(&self, name: &str) -> Result<Vec<u8>, Diagnostic> {
        self.bytes_up_to(name, limits::FILE_BYTES)
    }

    pub(super) fn bytes_up_to(&self, name: &str, most: u64) -> Result<Vec<u8>, Diagnostic> {
        let name = &self.file_called(name);
        let at = || Location::whole(&self.path_of(name));
        let bytes = match (self.file_on_disk(name), self.embedded_file(name)) {
            (Some(path), _) => read_to_limit(&path, most),
            (None, Some(bytes)) => Ok(bytes.to_vec()),
            (None, None) => Err(io::Error::other("there is no such file")),
        };
        match bytes {
            Ok(bytes) if bytes.len() as u64 > most => {
                let message = format!("this file is over the limit of {} MiB", most >> 20);
                Err(at().error("too-large", message).help("split it, or move it out of the pack"))
            }
            Ok(bytes) => Ok(bytes),
            Err(cause) => {
                Err(at().error("unreadable", format!("this file cannot be read: {cause}")).help(CHECK_ACCESS))
            }
        }
    }

    pub fn text(&self, name: &str) -> Result<SourceFile, Diagnostic> {
        Ok(SourceFile::decode(&self.path_of(&self.file_called(name)), &self.bytes(name)?))
    }

    /// The names of the files with this extension, in any case.
    pub fn files(&self, extension: &str) -> Result<Vec<String>, Diagnostic> {
        let has_extension =
            |name: &String| Path::new(name).extension().is_some_and(|e| e.eq_ignore_ascii_case(extension));
        Ok(self.entries(false)?.into_iter().filter(has_extension).collect())
    }

    pub fn folders(&self) -> Result<Vec<String>, Diagnostic> {
        self.entries(true)
    }

    /// Names in natural order, without hidden files and the lock files of word processors.
    pub fn entries(&self, are_folders: bool) -> Result<Vec<String>, Diagnostic> {
        let embedded = self.embedded.into_iter().flat_map(Dir::entries);
        let mut paths: Vec<PathBuf> =
            embedded.filter(|entry| entry.as_dir().is_some() == are_folders).map(|entry| entry.path().into()).collect();
        let zipped = self.zipped_files().filter(|path| (path.iter().count() > 1) == are_folders);
        paths.extend(zipped.filter_map(|path| Some(path.iter().next()?.into())));
        if let Some(folder) = self.disk() {
            let listed = files::list(folder, are_folders).map_err(|cause| {
                Location::whole(&self.label())
                    .error("unreadable", format!("this folder cannot be read: {cause}"))
                    .help(CHECK_ACCESS)
            })?;
            paths.extend(listed);
        }
        let mut names: Vec<String> = (paths.iter().filter_map(|path| path.file_name()))
            .map(|name| name.to_string_lossy().into_owned())
            .filter(|name| !name.starts_with('.') && !name.starts_with("~$"))
            .collect();
        sort_naturally(&mut names, String::as_str);
        names.dedup();
        Ok(names)
    }
}

/// The same for names that some systems take as one.
pub(crate) fn folded(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}

/// As a file manager sorts: `2` before `10`, `a` before `B`, and `cave.txt` before `cave-2.txt`.
pub(crate) fn sort_naturally<T>(things: &mut Vec<T>, name: impl Fn(&T) -> &str) {
    let stem = |name: &str| name.rsplit_once('.').map_or(name, |(stem, _)| stem).to_lowercase();
    let mut keyed = Vec::from_iter(things.drain(..).map(|thing| (stem(name(&thing)), thing)));
    keyed.sort_by(|a, b| alphanumeric_sort::compare_str(&a.0, &b.0).then_with(|| name(&a.1).cmp(name(&b.1))));
    things.extend(keyed.into_iter().map(|(_, thing)| thing));
}

/// Reads one byte past the limit at most.
fn read_to_limit(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let (file, length) = files::open(path)?;
    let mut bytes = Vec::with_capacity(length.min(most) as usize + 1);
    file.take(most + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
