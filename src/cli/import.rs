use std::path::{Path, PathBuf};

use super::{
    failure::{Failure, print},
    new::write_new,
};
use crate::{
    content::{Place, plural, printable},
    import::{Collection, pack_files},
};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A Sokoban collection: .xsb, .sok or .txt
    file: PathBuf,
    /// The folder to write. No file in it is ever overwritten
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub(super) fn execute(Arguments { file, out }: Arguments) -> Result<(), Failure> {
    let (folder, name) = (file.parent().unwrap_or(Path::new("")), file.file_name().unwrap_or_default());
    let text = Place::on_disk(folder).text(&name.to_string_lossy());
    let collection =
        text.and_then(|text| Collection::read(&text, &file.file_stem().unwrap_or_default().to_string_lossy()));
    let collection = collection.map_err(|fault| Failure::Faults(fault.into()))?;
    let files = pack_files(&collection).map_err(|cause| Failure::Input(format!("the pack cannot be made: {cause}")))?;
    write_new(&Vec::from_iter(files.into_iter().map(|(path, text)| (out.join(path), text.into_bytes()))))?;
    let out = printable(&out.display().to_string());
    print(format_args!("Wrote {} to {out}. Play with: inkdelve play {out}", plural(collection.count(), "puzzle")))
}
