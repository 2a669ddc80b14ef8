use std::path::PathBuf;

use super::{
    failure::{Failure, print},
    shared::load_pack,
};
use crate::{
    content::{Library, PackAddress, room},
    mapgen,
};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A room file, a level folder or a campaign folder [default: the shipped campaign]
    path: Option<PathBuf>,
    /// The floor, from 1 [default: the first generated one]
    #[arg(long, value_name = "N")]
    floor: Option<usize>,
    /// Print only this room: its name, or its number on the floor, from 0
    #[arg(long, value_name = "NAME|N")]
    room: Option<String>,
    /// The first seed [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many seeds, counting up from the first
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
}

pub(super) fn execute(arguments: Arguments, library: &Library) -> Result<(), Failure> {
    let pack = load_pack(&PackAddress::from_argument(arguments.path.as_deref()), library)?;
    let first_seed = arguments.seed.unwrap_or_else(rand::random);
    let place = |seed| match (arguments.floor, arguments.room.as_deref()) {
        (None, None) => Ok((pack.floors.iter().position(|floor| floor.level().is_none()).unwrap_or(0), 0)),
        (floor, room) => pack.find_room(floor, room, seed).map_err(Failure::Input),
    };
    place(first_seed)?;
    for seed in (0..arguments.count).map(|step| first_seed.wrapping_add(step)) {
        let (floor, room) = place(seed)?;
        let rooms = if arguments.room.is_some() {
            vec![room]
        } else {
            pack.floors[floor].rooms(seed).map(|(room, _)| room).collect()
        };
        print(format_args!("// seed {seed}"))?;
        for index in rooms {
            if pack.floors[floor].level().is_some() {
                print(format_args!("// room {index}: {}", pack.floors[floor].room_name(index)))?;
            }
            let built = mapgen::build_room(&pack, seed, floor, index);
            print(room::to_text(&built.snapshot, built.marked_start.filter(|_| index == 0), &pack.definitions))?;
        }
    }
    Ok(())
}
