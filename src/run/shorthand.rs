//! Commands, written so that a whole win packs into a link. Each is spelled by what the player knew as they gave it,
//! so that the same few letters come again and again.

use crate::{
    content::Terrain,
    grid::{Direction, Point},
    rules::{Command, Knowledge},
};

const LIKELIEST: u8 = b'A';
/// In eighths of a circle, the slightest first.
const TURNS: [usize; 8] = [0, 1, 7, 2, 6, 3, 5, 4];

/// A step, a wait or a get is a capital, from `A` for the likeliest. Any other command is as in a script, ended by `;`,
/// with its cell counted from the nearest enemy.
#[derive(Clone, Copy)]
pub(super) struct Shorthand {
    heading: Direction,
}

impl Shorthand {
    pub fn new() -> Self {
        Self { heading: Direction::East }
    }

    /// One for each command.
    pub fn parts(text: &str) -> impl Iterator<Item = &str> {
        text.split_inclusive(|letter: char| letter == ';' || letter.is_ascii_uppercase())
    }

    pub fn write(&mut self, command: Command, known: &Knowledge) -> String {
        let rank = self.usual_commands(known).into_iter().position(|usual| usual == command);
        self.follow(command);
        match rank {
            Some(rank) => char::from(LIKELIEST + rank as u8).into(),
            None => format!("{};", shifted(command, Point::default() - origin(known))),
        }
    }

    pub fn read(&mut self, part: &str, known: &Knowledge) -> Option<Command> {
        let command = match part.as_bytes() {
            [capital @ LIKELIEST..=u8::MAX] => *self.usual_commands(known).get(usize::from(capital - LIKELIEST))?,
            _ => shifted(part.strip_suffix(';')?.parse().ok()?, origin(known)),
        };
        self.follow(command);
        Some(command)
    }

    fn follow(&mut self, command: Command) {
        if let Command::Move(way) = command {
            self.heading = way;
        }
    }

    /// The likeliest first.
    fn usual_commands(&self, known: &Knowledge) -> Vec<Command> {
        let here = known.here();
        let aim = here.bearing(origin(known)).unwrap_or(self.heading);
        let is_open = |way: &Direction| known.terrain(here + *way).is_none_or(Terrain::is_open);
        let (open, shut): (Vec<_>, Vec<_>) = TURNS.map(|turn| aim.turned(turn)).into_iter().partition(is_open);
        let mut usual = Vec::from_iter(open.into_iter().chain(shut).map(Command::Move).chain([Command::Wait]));
        usual.insert(if known.item_to_take(here).is_some() { 0 } else { usual.len() }, Command::Get);
        usual
    }
}

fn origin(known: &Knowledge) -> Point {
    known.visible_enemies().first().map_or(known.here(), |enemy| enemy.at.0)
}

fn shifted(mut command: Command, by: Point) -> Command {
    use Command::{Cut, Throw, UseAt, Write};
    if let UseAt(_, cell) | Throw(_, cell) | Cut(_, cell) | Write(_, cell) = &mut command {
        *cell = (cell.0.saturating_add(by.x), cell.1.saturating_add(by.y));
    }
    command
}
