use std::{io::Cursor, path::PathBuf};

use super::{
    failure::{Failure, print},
    shared::load_pack,
};
use crate::{
    content::{Library, PackAddress, Tileset},
    look,
};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A room file, a level folder or a campaign folder [default: the shipped campaign]
    path: Option<PathBuf>,
    /// The picture to write
    #[arg(long, value_name = "FILE.png")]
    out: PathBuf,
    /// What the rooms are made from [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Draw only this floor, from 1
    #[arg(long, value_name = "N")]
    floor: Option<usize>,
}

pub(super) fn execute(Arguments { path, out, seed, floor }: Arguments, library: &Library) -> Result<(), Failure> {
    // Swapped arguments must not put a picture where a room was.
    if !out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) {
        return Err(Failure::Usage(format!("--out must name a .png file, not {}", out.display())));
    }
    let address = PackAddress::from_argument(path.as_deref());
    let pack = load_pack(&address, library)?;
    let (tileset, faults) = Tileset::load(library, Some(&address));
    if faults.has_errors() {
        return Err(Failure::Faults(faults));
    }
    let floors = match floor {
        Some(number) => pack.floor_index(number).map(|index| index..index + 1).map_err(Failure::Input)?,
        None => 0..pack.floors.len(),
    };
    let seed = seed.unwrap_or_else(rand::random);
    let too_large =
        || Failure::Input("this is too large for one picture; draw one floor with --floor, or one room".into());
    let picture = look::draw_floors(&pack, floors, seed, &tileset).ok_or_else(too_large)?;

    let mut png = Cursor::new(Vec::new());
    (picture.write_to(&mut png, image::ImageFormat::Png).map_err(std::io::Error::other))
        .and_then(|()| std::fs::write(&out, png.get_ref()))
        .map_err(|cause| Failure::Input(format!("{} cannot be written: {cause}", out.display())))?;
    print(format_args!("{}: {}×{} pixels, seed {seed}", out.display(), picture.width(), picture.height()))
}
