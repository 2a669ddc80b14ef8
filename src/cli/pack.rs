use std::{collections::BTreeMap, path::PathBuf, sync::Arc, time::Duration};

use super::{
    failure::{Failure, print, tell},
    shared::{load_tileset, require_extension, write_file},
    solve::{USUAL_SECONDS, progress_lines},
};
use crate::{
    check::{self, Patience},
    content::{
        Diagnostic, Diagnostics, Library, PICTURE_FILE, Pack, PackAddress, Place, Reading, Role, Severity, SourceFile,
        Tileset, is_packed, limits, plural, to_zip,
    },
    presentation::{self},
    solver::{Effort, PROOF_FILE, Proving, Solver, Without},
};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A level folder or a campaign folder
    dir: PathBuf,
    /// The file to write [default: the folder's name and .zip, here]
    #[arg(long, value_name = "FILE.zip")]
    out: Option<PathBuf>,
    /// How long to search each floor that has no solution
    #[arg(long, value_name = "N", default_value_t = USUAL_SECONDS, value_parser = clap::value_parser!(u64).range(0..=1_000_000))]
    seconds: u64,
}

type Files = BTreeMap<String, Vec<u8>>;

pub(super) fn execute(Arguments { dir, out, seconds }: Arguments, library: &Library) -> Result<(), Failure> {
    if !dir.is_dir() {
        return Err(Failure::Input(format!("there is no folder {}", dir.display())));
    }
    let address = PackAddress::Path(dir);
    let out = out.unwrap_or_else(|| format!("{}.zip", address.name()).into());
    require_extension("--out", &out, "zip")?;
    if out.exists() && !std::fs::read(&out).is_ok_and(|bytes| is_packed(&bytes)) {
        let advice = "move it away, or name another file with --out";
        return Err(Failure::Input(format!(
            "{} was not made by `inkdelve pack`, so it is kept: {advice}",
            out.display()
        )));
    }
    let (pack, faults) = Reading::of(&address, library).compile();
    let (pack, tileset) = (pack.map(Arc::new).ok_or(Failure::Faults(faults))?, load_tileset(&address, library)?);
    let mut files = own_files(&pack, &address, library)?;
    if !files.contains_key(PICTURE_FILE) {
        let picture = presentation::draw_cover(&pack, &tileset).and_then(|picture| presentation::to_png(&picture).ok());
        files.extend(picture.map(|png| (PICTURE_FILE.into(), png)));
    }
    let (effort, on_progress) = (Effort::Time(Duration::from_secs(seconds)), &mut progress_lines());
    let mut solver = Solver { effort, without: Without::default(), stops_at_stairs: true, on_progress };
    let kept = library.folder(&address).text(PROOF_FILE).ok();
    let mut proving = Proving::of(&pack, kept.as_ref()).map(|it| it.finish(Some(&mut solver).filter(|_| seconds > 0)));
    let (scope, run) = (proving.as_mut().and_then(Proving::scope), proving.map(|proving| proving.run));
    let proof =
        run.as_ref().filter(|run| run.is_won()).map(|run| SourceFile::decode(PROOF_FILE, run.script().as_bytes()));
    let faults = check::examine_with(proof, &address, library, Patience::Brief).0.diagnostics.sorted();
    if !faults.is_empty() {
        tell(Diagnostics::from_iter(
            faults.into_iter().map(|fault| Diagnostic { severity: Severity::Warning, ..fault }),
        ));
    }
    match &run {
        Some(run) if run.is_won() => drop(files.insert(PROOF_FILE.into(), run.script().into())),
        _ => tell(format_args!(
            "warning: no win was found from floor {} on, so the zip has no proof; record one with F6",
            run.as_ref().map_or(1, |run| run.known().dungeon.depth())
        )),
    }
    if pack.author.is_empty() {
        tell("warning: the pack names no author; add `author: \"...\"` to its campaign.ron or level.ron");
    }
    if files.values().map(|bytes| bytes.len() as u64).sum::<u64>() > limits::ZIP_BYTES {
        return Err(Failure::Input(format!("its files are over a zip's limit of {} MiB", limits::ZIP_BYTES >> 20)));
    }
    write_file(&out, &to_zip(&files).map_err(|cause| Failure::Input(format!("the zip cannot be made: {cause}")))?)?;
    let proof = scope.map_or("with no proof".into(), |scope| scope.claim());
    print(format_args!("{}: {}, {proof}", out.display(), plural(files.len(), "file")))
}

/// All that the game reads of the pack, and its notes. Nothing else in its folder goes in.
fn own_files(pack: &Pack, address: &PackAddress, library: &Library) -> Result<Files, Failure> {
    let (root, folder) = (library.root(address), library.folder(address));
    let links = Reading::of(address, library).links_out_of(&root).into_iter();
    let links = Vec::from_iter(links.map(|fault| Diagnostic { severity: Severity::Error, ..fault }));
    if !links.is_empty() {
        return Err(Failure::Faults(links.into_iter().collect()));
    }
    let own = pack.sources.files.iter().filter(|(role, _)| !matches!(role, Role::ShippedData { .. }));
    let named = own.map(|(role, file)| (role.path(), file.text.as_bytes().to_vec()));
    let mut files = Files::from_iter(named);
    let sheet = Tileset::sheet_in(&root).into_iter();
    let extras: [(&Place, Vec<String>); 2] = [
        (&root, sheet.chain(["tileset.ron".into()]).collect()),
        (&folder, [PICTURE_FILE, "README.md", "LICENSE"].map(String::from).into()),
    ];
    for (place, name) in extras
        .iter()
        .flat_map(|(place, names)| names.iter().map(move |name| (place, name)))
        .filter(|(place, name)| place.has_file(name))
    {
        if std::path::Path::new(&place.path_of(name)).is_symlink() {
            return Err(Failure::Input(format!("{} is a link; copy the file into the pack", place.path_of(name))));
        }
        files.insert(name.clone(), place.bytes(name).map_err(|fault| Failure::Faults(fault.into()))?);
    }
    Ok(files)
}
