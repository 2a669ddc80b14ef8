//! Commands, written so that zlib makes a whole win fit in a link.

use crate::{
    grid::{Direction, Point},
    rules::Command,
};

/// The symbols below these are steps, as eighths of a turn from the step before.
const WAIT: u8 = 8;
const GET: u8 = 9;
/// The next of the words. With none left, it only fills up a pair.
const WORDED: u8 = 10;
const SYMBOLS: u8 = 11;

#[derive(Clone, Debug, Default)]
pub(super) struct Shorthand {
    /// As in a script, each ended by `;`. Targets are near the player, so counted from there they repeat.
    pub words: String,
    /// One for each command, and two to an ASCII character.
    pub symbols: String,
}

impl Shorthand {
    /// Each comes with where the player stood.
    pub fn of(commands: impl Iterator<Item = (Command, Point)>) -> Self {
        let (mut words, mut heading) = (String::new(), 0);
        let symbols = Vec::from_iter(commands.map(|(command, here)| match command {
            Command::Move(way) => {
                let next = Direction::ALL.iter().position(|&each| each == way).unwrap_or_default() as u8;
                (8 + next - std::mem::replace(&mut heading, next)) % 8
            }
            Command::Wait => WAIT,
            Command::Get => GET,
            _ => {
                words += &format!("{};", Self::placed(command, Point::default() - here));
                WORDED
            }
        }));
        let pairs = symbols.chunks(2).map(|pair| char::from(pair[0] * SYMBOLS + pair.get(1).unwrap_or(&WORDED)));
        Self { symbols: pairs.collect(), words }
    }

    /// Their cells have yet to be [placed](Self::placed). `None` stands for what is no command.
    pub fn read(&self) -> impl Iterator<Item = Option<Command>> {
        let (mut words, mut heading) = (self.words.split_terminator(';'), 0);
        self.symbols.bytes().flat_map(|pair| [pair / SYMBOLS, pair % SYMBOLS]).filter_map(move |symbol| match symbol {
            ..WAIT => {
                heading = (heading + symbol) % 8;
                Some(Some(Command::Move(Direction::ALL[usize::from(heading)])))
            }
            WAIT => Some(Some(Command::Wait)),
            GET => Some(Some(Command::Get)),
            WORDED => words.next().map(|text| text.parse().ok()),
            _ => Some(None),
        })
    }

    pub fn placed(mut command: Command, origin: Point) -> Command {
        use Command::{Cut, Throw, UseAt, Write};
        if let UseAt(_, cell) | Throw(_, cell) | Cut(_, cell) | Write(_, cell) = &mut command {
            *cell = (cell.0.saturating_add(origin.x), cell.1.saturating_add(origin.y));
        }
        command
    }
}
