//! A pack as one zip, and a room as a link.

use std::{collections::BTreeMap, io::Write, path::Path, sync::Arc};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use flate2::{Compression, write::ZlibEncoder};

use super::{Submission, Win};
use crate::{
    content::{
        Diagnostic, Diagnostics, Library, Location, PICTURE_FILE, Pack, PackAddress, Place, Reading, Role,
        SOUND_FOLDERS, Severity, SourceFile, Tileset, is_zip, limits, to_zip,
    },
    language,
    platform::files,
    presentation,
    solver::{PROOF_FILE, Playthrough, Proving},
};

type Files = BTreeMap<String, Vec<u8>>;

/// All that the game reads of the pack, its notes and its picture. Nothing else in its folder goes in.
pub(crate) fn own_files(pack: &Pack, address: &PackAddress, library: &Library) -> Result<Files, Diagnostics> {
    let (root, folder) = (library.root(address), library.folder(address));
    let (tileset, mut faults) = Tileset::load(library, Some(address));
    let links = Reading::of(address, library).links_out_of(&root).into_iter();
    faults.extend(links.map(|fault| Diagnostic { severity: Severity::Error, ..fault }));
    if faults.has_errors() {
        return Err(faults);
    }
    let own = pack.sources.files.iter().filter(|(role, _)| !matches!(role, Role::ShippedData { .. }));
    let mut files = Files::from_iter(own.map(|(role, file)| (role.path(), file.text.as_bytes().to_vec())));
    // What lies beside a room that is alone is not its own.
    let is_lone = matches!(address, PackAddress::Path(path) if files::is_file(path) && !is_zip(path));
    let notes =
        [PICTURE_FILE, "README.md", "LICENSE"].into_iter().filter(|_| !is_lone).map(|name| (&folder, name.to_owned()));
    let tiles = Tileset::sheet_in(&root).into_iter().chain(["tileset.ron".into()]).map(|name| (&root, name));
    for (place, name) in tiles.chain(notes).filter(|(place, name): &(&Place, String)| place.has_file(name)) {
        refuse_links(&place.path_of(&name), &name)?;
        files.insert(name.clone(), place.bytes(&name)?);
    }
    for (name, place) in SOUND_FOLDERS.map(|name| (name, root.join(name))) {
        for file in place.sound_files() {
            refuse_links(&place.label(), name)?;
            refuse_links(&place.path_of(&file), &file)?;
            files.insert(format!("{name}/{file}"), place.sound(&file)?);
        }
    }
    let translations = root.join(language::FOLDER);
    for file in translations.files("ftl").unwrap_or_default() {
        refuse_links(&translations.label(), language::FOLDER)?;
        refuse_links(&translations.path_of(&file), &file)?;
        files.insert(format!("{}/{file}", language::FOLDER), translations.bytes(&file)?);
    }
    if !files.contains_key(PICTURE_FILE) {
        let picture = presentation::draw_cover(pack, &tileset).and_then(|picture| presentation::to_png(&picture).ok());
        files.extend(picture.map(|png| (PICTURE_FILE.into(), png)));
    }
    if files.values().map(|bytes| bytes.len() as u64).sum::<u64>() > limits::ZIP_BYTES {
        let cause = format!("its files are over a zip's limit of {} MiB", limits::ZIP_BYTES >> 20);
        return Err(Location::whole(&folder.label()).error("too-large", cause).into());
    }
    Ok(files)
}

fn refuse_links(path: &str, name: &str) -> Result<(), Diagnostic> {
    let fault =
        || Location::whole(path).error("outside-link", format!("{name} is a link")).help("copy the file into the pack");
    if Path::new(path).is_symlink() { Err(fault()) } else { Ok(()) }
}

/// With what its proof shows, if it has one: from the editor's win, or else from the pack's own solutions.
pub(crate) fn zip_of(
    submission: Submission,
    win: Option<&Win>,
    library: &Library,
) -> Result<(Vec<u8>, Option<String>), Diagnostics> {
    let (address, (pack, faults)) = (&submission.site.address, submission.reading.compile());
    let pack = Arc::new(pack.ok_or(faults)?);
    let mut files = own_files(&pack, address, library)?;
    let script = win.filter(|_| pack.depth() == 1).map(|win| {
        let mut run = Playthrough::of(&win.start.pack, win.start.state.clone());
        win.commands.iter().for_each(|&command| _ = run.play(command));
        SourceFile::decode(PROOF_FILE, run.script().as_bytes())
    });
    let script = script.or_else(|| library.folder(address).text(PROOF_FILE).ok());
    let mut proving = Proving::of(&pack, script.as_ref()).map(|proving| proving.finish(None));
    let claim = proving.as_mut().and_then(Proving::scope).map(|scope| scope.claim());
    files.extend(proving.filter(|_| claim.is_some()).map(|proving| (PROOF_FILE.into(), proving.run.script().into())));
    let unmade = |cause| Location::whole(&pack.name).error("unwritable", format!("the zip cannot be made: {cause}"));
    Ok((to_zip(&files).map_err(unmade)?, claim))
}

/// As `web/site/link.js` reads it.
pub(crate) fn link_to(site: &str, room: &[u8]) -> std::io::Result<String> {
    let mut packed = ZlibEncoder::new(Vec::new(), Compression::best());
    packed.write_all(room)?;
    Ok(format!("{site}#room={}", URL_SAFE_NO_PAD.encode(packed.finish()?)))
}
