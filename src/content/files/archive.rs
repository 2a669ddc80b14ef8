//! A pack as one zip file. It is read into memory, and nothing of it is ever written to disk.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, BufReader, Cursor, Read, Write},
    path::{Path, PathBuf},
};

use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use crate::{
    content::{Diagnostic, Location, limits},
    platform::files,
};

/// What the menu shows of a pack.
pub(crate) const PICTURE_FILE: &str = "picture.png";

#[derive(Debug, Default)]
pub(crate) struct ZipFiles {
    /// Each file's bytes, by its path inside the zip.
    pub all: BTreeMap<PathBuf, Vec<u8>>,
    /// Those that it holds more than once. The last counts.
    pub repeated: Vec<PathBuf>,
}

pub(crate) fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")) && files::is_file(path)
}

/// `most_bytes` is for all that it unpacks to.
pub(crate) fn unpack(path: &Path, most_bytes: u64) -> Result<ZipFiles, Diagnostic> {
    let at = || Location::whole(&path.to_string_lossy());
    let unreadable = |cause: &dyn std::error::Error| {
        at().error("bad-zip", format!("this zip cannot be read: {cause}"))
            .help("fetch it again, or make it anew with `inkdelve pack`")
    };
    let too_large = || {
        let cause = format!(
            "this zip is over the limit of {} entries or {} MiB unpacked",
            limits::ZIP_ENTRIES,
            most_bytes >> 20
        );
        at().error("too-large", cause).help("split it into several packs")
    };
    let (file, length) = files::open(path).map_err(|cause| unreadable(&cause))?;
    if length > 2 * most_bytes {
        return Err(too_large());
    }
    let mut zip = ZipArchive::new(BufReader::new(file)).map_err(|cause| unreadable(&cause))?;
    if zip.len() > limits::ZIP_ENTRIES || zip.decompressed_size().is_some_and(|size| size > most_bytes.into()) {
        return Err(too_large());
    }
    let (mut files, mut room_left) = (ZipFiles::default(), most_bytes);
    for index in 0..zip.len() {
        let mut entry = zip.by_index(index).map_err(|cause| unreadable(&cause))?;
        let name = entry.name().map_err(|cause| unreadable(&cause))?.replace('\\', "/");
        if entry.is_symlink()
            || name.starts_with('/')
            || name.split('/').any(|part| part == ".." || part.ends_with(':'))
        {
            let fault = at().error("bad-zip", format!("its entry `{name}` leads out of the pack"));
            return Err(fault.help("a pack holds only plain files inside itself; make it anew with `inkdelve pack`"));
        }
        // The stated sizes may be false.
        let mut bytes = Vec::new();
        (&mut entry).take(room_left + 1).read_to_end(&mut bytes).map_err(|cause| unreadable(&cause))?;
        room_left = room_left.checked_sub(bytes.len() as u64).ok_or_else(too_large)?;
        if !name.ends_with('/') {
            let earlier = files.all.insert(plain_path(&name), bytes);
            files.repeated.extend(earlier.map(|_| plain_path(&name)));
        }
    }
    // The library lists a name once, however often it is stored. The files follow each other from the start.
    if let Ok((file, _)) = files::open(path) {
        let (mut stream, mut met) = (BufReader::new(file), BTreeSet::new());
        let mut next = || {
            let entry = zip::read::read_zipfile_from_stream(&mut stream).ok()??;
            Some(entry.name().ok()?.into_owned())
        };
        let names = std::iter::from_fn(&mut next).take(limits::ZIP_ENTRIES);
        files.repeated.extend(names.filter(|name| !met.insert(name.clone())).map(|name| plain_path(&name)));
    }
    Ok(files)
}

fn plain_path(name: &str) -> PathBuf {
    name.split('/').filter(|part| !matches!(*part, "" | ".")).collect()
}

/// The same files always give the same bytes.
pub(crate) fn to_zip(files: &BTreeMap<String, Vec<u8>>) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Whether `pack` made this zip: it has a picture, and none of its files has a date.
pub(crate) fn is_packed(bytes: &[u8]) -> bool {
    let Ok(mut zip) = ZipArchive::new(Cursor::new(bytes)) else { return false };
    zip.index_for_name(crate::content::PICTURE_FILE).is_some()
        && (0..zip.len())
            .all(|index| zip.by_index_raw(index).is_ok_and(|file| file.last_modified() == Some(Default::default())))
}
