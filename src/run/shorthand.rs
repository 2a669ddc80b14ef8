//! Commands, written so that a whole win packs into a link.

use crate::{
    grid::{Direction, Point},
    rules::Command,
};

/// From here on, eight capitals are steps, as eighths of a turn from the step before.
const STRAIGHT_ON: u8 = b'A';
const WAIT: char = 'W';
const GET: char = 'T';

/// A capital for a step, a wait or a get. Any other command is as in a script, ended by `;`. Targets are near the
/// player, so counted from there they repeat.
#[derive(Clone, Debug, Default)]
pub(super) struct Shorthand(pub String);

impl Shorthand {
    /// Each comes with where the player stood.
    pub fn of(commands: impl Iterator<Item = (Command, Point)>) -> Self {
        let mut heading = 0;
        let spelled = commands.map(|(command, here)| match command {
            Command::Move(way) => {
                char::from(STRAIGHT_ON + (8 + way as u8 - std::mem::replace(&mut heading, way as u8)) % 8).into()
            }
            Command::Wait => WAIT.into(),
            Command::Get => GET.into(),
            _ => format!("{};", Self::placed(command, Point::default() - here)),
        });
        Self(spelled.collect::<String>())
    }

    /// Their cells have yet to be [placed](Self::placed). `None` stands for what is no command.
    pub fn read(&self) -> impl Iterator<Item = Option<Command>> {
        let mut heading = 0;
        self.0.split_inclusive(|letter: char| letter == ';' || letter.is_ascii_uppercase()).map(move |part| match part
            .parse::<char>(
        ) {
            Ok(turn @ 'A'..='H') => {
                heading = (heading + turn as u8 - STRAIGHT_ON) % 8;
                Some(Command::Move(Direction::ALL[usize::from(heading)]))
            }
            Ok(WAIT) => Some(Command::Wait),
            Ok(GET) => Some(Command::Get),
            _ => part.strip_suffix(';')?.parse().ok(),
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
