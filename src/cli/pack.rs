use std::{path::PathBuf, sync::Arc, time::Duration};

use super::{
    failure::{Failure, print, tell},
    shared::{require_extension, write_file},
    solve::{USUAL_SECONDS, progress_lines},
};
use crate::{
    check::{self, Patience},
    content::{
        Diagnostic, Diagnostics, Library, PackAddress, Reading, Severity, SourceFile, is_packed, plural, to_zip,
    },
    editor::own_files,
    language::Review,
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
    let pack = pack.map(Arc::new).ok_or(Failure::Faults(faults))?;
    let mut files = own_files(&pack, &address, library).map_err(Failure::Faults)?;
    let (effort, on_progress) = (Effort::Time(Duration::from_secs(seconds)), &mut progress_lines());
    let mut without = Without::default();
    without.ending = Some(String::new());
    let mut solver = Solver { effort, without, stops_at_stairs: true, on_progress };
    let kept = library.folder(&address).text(PROOF_FILE).ok();
    let mut proving = Proving::of(&pack, kept.as_ref()).map(|it| it.finish(Some(&mut solver).filter(|_| seconds > 0)));
    let (scope, run) = (proving.as_mut().and_then(Proving::scope), proving.map(|proving| proving.run));
    let proof =
        run.as_ref().filter(|run| run.is_won()).map(|run| SourceFile::decode(PROOF_FILE, run.script().as_bytes()));
    let faults = check::examine_with(Reading::of(&address, library), proof, &address, library, Patience::Brief)
        .0
        .diagnostics
        .sorted();
    let faults = Diagnostics::from_iter(faults.into_iter().chain(Review::faults_in(&address, library)));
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
    write_file(&out, &to_zip(&files).map_err(|cause| Failure::Input(format!("the zip cannot be made: {cause}")))?)?;
    let proof = scope.map_or("with no proof".into(), |scope| scope.claim());
    print(format_args!("{}: {}, {proof}", out.display(), plural(files.len(), "file")))
}
