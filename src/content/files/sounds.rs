//! Sounds and music: WAV or Ogg files, in two folders of a pack or of the shipped assets.

use crate::content::{Diagnostic, Location, Place, folded, limits};

pub(crate) const SOUND_FOLDERS: [&str; 2] = ["sounds", "music"];

impl Place {
    /// Of this folder.
    pub fn sound_files(&self) -> Vec<String> {
        ["wav", "ogg"].into_iter().flat_map(|ending| self.files(ending).unwrap_or_default()).collect()
    }

    /// The file with this name and either ending. The name may come from a pack, and never becomes a path.
    pub fn sound_called(&self, name: &str) -> Option<String> {
        let has_name = |file: &String| file.rsplit_once('.').is_some_and(|(stem, _)| folded(stem) == folded(name));
        self.sound_files().into_iter().find(has_name)
    }

    /// Browsers play more kinds than the desktop does, and a pack must sound the same in both.
    pub fn sound(&self, file: &str) -> Result<Vec<u8>, Diagnostic> {
        let bytes = self.bytes_up_to(file, limits::SOUND_BYTES)?;
        let has = |at: usize, mark: &[u8]| bytes.get(at..).is_some_and(|rest| rest.starts_with(mark));
        let first_packet = 27 + usize::from(bytes.get(26).copied().unwrap_or_default());
        if (has(0, b"RIFF") && has(8, b"WAVE")) || (has(0, b"OggS") && has(first_packet, b"\x01vorbis")) {
            return Ok(bytes);
        }
        let fault =
            Location::whole(&self.path_of(file)).error("bad-sound", "this is neither a WAV nor an Ogg Vorbis file");
        Err(fault.help("export it as one of those; renaming a file does not convert it"))
    }
}
