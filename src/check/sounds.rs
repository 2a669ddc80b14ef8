//! A pack's own sounds and music: files that cannot be played, and deeds that name none.

use crate::content::{Deed, Diagnostic, Library, Pack, Place, SOUND_FOLDERS, did_you_mean};

pub(super) fn faults(pack: &Pack, root: &Place, library: &Library) -> Vec<Diagnostic> {
    let mut faults = Vec::new();
    for folder in SOUND_FOLDERS.map(|name| root.join(name)) {
        faults.extend(folder.sound_files().iter().filter_map(|file| folder.sound(file).err()));
    }
    let [sounds, music] = SOUND_FOLDERS.map(|name| (name, [root.join(name), library.assets.join(name)]));
    for reaction in pack.floors.iter().flat_map(|floor| floor.reactions.iter()) {
        for deed in &reaction.deeds {
            let (name, (folder, places)) = match deed {
                Deed::Sound(name) => (name, &sounds),
                Deed::Music(name) => (name, &music),
                _ => continue,
            };
            if places.iter().all(|place| place.sound_called(name).is_none()) {
                let files = Vec::from_iter(places.iter().flat_map(Place::sound_files));
                let nearest = did_you_mean(name, files.iter().filter_map(|file| Some(file.rsplit_once('.')?.0)));
                let fault =
                    reaction.at.0.clone().warning("unknown-sound", format!("there is no `{}` in `{folder}/`", name.0));
                faults.push(fault.help(format!("put {0}.wav or {0}.ogg there; or {nearest}", name.0)));
            }
        }
    }
    faults
}
