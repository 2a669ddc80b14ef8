//! Files in the page's memory, which the page copies to the browser's storage. A folder is there
//! while a file is in it.

use std::{
    fs::TryLockError,
    io::{self, Cursor, Write},
    path::{Path, PathBuf},
};

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(js_namespace = store)]
    fn has(path: &str) -> bool;
    #[wasm_bindgen(js_namespace = store)]
    fn read(path: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_namespace = store)]
    fn write(path: &str, bytes: &[u8]);
    #[wasm_bindgen(js_namespace = store)]
    fn append(path: &str, bytes: &[u8]);
    #[wasm_bindgen(js_namespace = store)]
    fn remove(path: &str) -> bool;
    #[wasm_bindgen(js_namespace = store)]
    fn names(folder: &str) -> Vec<String>;
    #[wasm_bindgen(js_name = download)]
    fn give_to_browser(name: &str, bytes: &[u8]);
}

pub type File = Cursor<Vec<u8>>;

/// Only one tab has the files at all.
#[derive(Debug)]
pub struct Lock;

pub struct Appender(String);

impl Write for Appender {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        append(&self.0, bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// One spelling for each file.
fn key(path: &Path) -> String {
    PathBuf::from_iter(path.components()).to_string_lossy().into()
}

fn missing() -> io::Error {
    io::Error::new(io::ErrorKind::NotFound, "there is no such file")
}

pub fn usual_home() -> Option<PathBuf> {
    Some("/".into())
}

pub fn exists(path: &Path) -> bool {
    is_file(path) || is_dir(path)
}

pub use exists as is_listed;

pub fn is_file(path: &Path) -> bool {
    has(&key(path))
}

pub fn is_dir(path: &Path) -> bool {
    !names(&key(path)).is_empty()
}

pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    exists(path).then(|| key(path).into()).ok_or_else(missing)
}

pub fn list(folder: &Path, are_folders: bool) -> io::Result<Vec<PathBuf>> {
    Ok(names(&key(folder))
        .into_iter()
        .map(PathBuf::from)
        .filter(|name| is_file(&folder.join(name)) != are_folders)
        .collect())
}

pub fn open(path: &Path) -> io::Result<(File, u64)> {
    let bytes = read(&key(path)).ok_or_else(missing)?;
    let length = bytes.len() as u64;
    Ok((Cursor::new(bytes), length))
}

pub fn append_to(path: &Path) -> io::Result<Appender> {
    is_file(path).then(|| Appender(key(path))).ok_or_else(missing)
}

pub fn lock(_: &Path) -> Result<Lock, TryLockError> {
    Ok(Lock)
}

/// The page itself says when the browser keeps nothing.
pub fn probe(_: &Path) -> io::Result<()> {
    Ok(())
}

pub use probe as create_dir_all;

pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write(&key(path), bytes);
    Ok(())
}

fn copy(from: impl AsRef<Path>, to: impl AsRef<Path>) -> io::Result<u64> {
    let (file, length) = open(from.as_ref())?;
    write_atomically(to.as_ref(), file.get_ref()).map(|()| length)
}

pub fn remove_file(path: impl AsRef<Path>) -> io::Result<()> {
    remove(&key(path.as_ref())).then_some(()).ok_or_else(missing)
}

pub fn rename(from: impl AsRef<Path>, to: impl AsRef<Path>) -> io::Result<()> {
    copy(&from, to).and_then(|_| remove_file(from))
}

pub fn remove_temporaries(_: &Path, _: impl Fn(&str) -> bool) {}

/// Returns the name that it is downloaded under.
pub fn download(path: &Path, bytes: &[u8]) -> Option<PathBuf> {
    let name = path.file_name().unwrap_or_default();
    give_to_browser(&name.to_string_lossy(), bytes);
    Some(name.into())
}

pub fn downloads() -> Option<PathBuf> {
    None
}
