use std::path::PathBuf;

use serde::Serialize;
use serde_json::Value;

use super::{
    failure::{Failure, print, print_json, tell},
    shared::{Format, require_extension, write_file},
};
use crate::{
    content::{Library, Tileset, printable},
    replay::{self, Replay},
    rules::Status,
    save::Home,
};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A .replay file
    file: PathBuf,
    /// The turn to print [default: the last]
    #[arg(long, value_name = "N", conflicts_with = "gif")]
    turn: Option<u64>,
    #[arg(long, value_enum, default_value_t, conflicts_with = "gif")]
    format: Format,
    /// Write an animated GIF: of the last fight, unless --from or --to is given
    #[arg(long, value_name = "FILE.gif")]
    gif: Option<PathBuf>,
    /// The GIF's first turn
    #[arg(long, value_name = "N", requires = "gif")]
    from: Option<u64>,
    /// The GIF's last turn
    #[arg(long, value_name = "N", requires = "gif")]
    to: Option<u64>,
}

#[derive(Serialize)]
struct Output {
    turn: u64,
    floor: usize,
    status: Status,
    player: Value,
    monsters: Value,
}

pub(super) fn execute(
    Arguments { file, turn, format, gif, from, to }: Arguments,
    library: &Library,
) -> Result<(), Failure> {
    gif.iter().try_for_each(|file| require_extension("--gif", file, "gif"))?;
    if from.zip(to).is_some_and(|(from, to)| from > to) {
        return Err(Failure::Usage("--from must not be later than --to".into()));
    }
    let replay = Replay::open(&file).map_err(Failure::Input)?;
    replay.warning.iter().for_each(|warning| tell(format_args!("warning: {warning}")));
    let place_of = |turn: Option<u64>, otherwise: usize| {
        turn.map_or(Ok(otherwise), |turn| replay.place_of(turn)).map_err(Failure::Input)
    };
    if let Some(out) = gif {
        let places =
            if from.or(to).is_some() { place_of(from, 0)?..=place_of(to, replay.last())? } else { replay.last_fight() };
        let (first, last) = (replay.pulses[*places.start()].turn, replay.pulses[*places.end()].turn);
        // The pack may be gone, and its tiles with it.
        let address = Home::find().map_or(replay.cover.address(), |home| home.locate(&replay.cover.address(), &file));
        let (tiles, _) = Tileset::load(library, Some(&address));
        write_file(&out, &replay::to_gif(&replay, places, &tiles).map_err(Failure::Input)?)?;
        return print(format_args!("{}: turns {first} to {last}", out.display()));
    }
    let place = place_of(turn, replay.last())?;
    let (pulse, scene) = (&replay.pulses[place], replay.scene(place).map_err(Failure::Input)?);
    if format == Format::Json {
        return print_json(&Output {
            turn: pulse.turn,
            floor: pulse.floor.0,
            status: pulse.status,
            player: scene.player,
            monsters: scene.monsters,
        });
    }
    let heading = format!(
        "Turn {} on floor {}, {}: {} of {} health.",
        pulse.turn, pulse.floor.0, scene.place, pulse.hp, pulse.max_hp
    );
    let others = scene
        .others
        .values()
        .map(|other| format!("{}, {} of {} health, {}", other.name, other.hp, other.max_hp, other.intent));
    let lines = [heading].into_iter().chain(scene.messages.into_iter().map(|(_, message)| message)).chain(others);
    print(Vec::from_iter(lines.map(|line| printable(line.trim_end_matches([',', ' '])))).join("\n"))
}
