use std::path::PathBuf;

use super::{
    failure::{Failure, print},
    shared::{load_pack, load_tileset, require_extension, write_file},
};
use crate::{
    content::{Library, PackAddress},
    mapgen, presentation,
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
    /// Draw only this room: its name, or its number on the floor, from 0
    #[arg(long, value_name = "NAME|N")]
    room: Option<String>,
}

pub(super) fn execute(Arguments { path, out, seed, floor, room }: Arguments, library: &Library) -> Result<(), Failure> {
    require_extension("--out", &out, "png")?;
    let address = PackAddress::from_argument(path.as_deref());
    let pack = load_pack(&address, library)?;
    let tileset = load_tileset(&address, library)?;
    let floors = match floor {
        Some(number) => pack.floors_numbered(number).map_err(Failure::Input)?,
        None => 0..pack.floors.len(),
    };
    let seed = seed.unwrap_or_else(rand::random);
    let too_large =
        || Failure::Input("this is too large for one picture; draw a part of it with --floor or --room".into());
    let picture = match room {
        Some(room) => {
            let (floor, room) = pack.find_room(floor, Some(&room), seed).map_err(Failure::Input)?;
            presentation::draw_room(&pack, floor, mapgen::build_room(&pack, seed, floor, room), &tileset)
        }
        None => presentation::draw_floors(&pack, floors, seed, &tileset),
    };
    let picture = picture.ok_or_else(too_large)?;

    write_file(&out, &presentation::to_png(&picture).map_err(|cause| Failure::Input(cause.to_string()))?)?;
    print(format_args!("{}: {}×{} pixels, seed {seed}", out.display(), picture.width(), picture.height()))
}
