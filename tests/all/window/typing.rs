//! The keys that give a command. The windowless tests of the game use this file too.

use super::{Command, Direction, Honing, View};

pub fn keys_for(command: Command, view: &View, after: &View) -> String {
    let player = &view.player;
    // The page opens at its last word.
    let page_at = |slot: usize| format!("p {}", "Up ".repeat(player.words.len() - 1 - slot));
    let words = |view: &View| view.player.words.len() + view.player.page.concat().len();
    let letter = |slot: usize| char::from(b'a' + slot as u8);
    // Wherever the cursor starts, it stops in the top left corner.
    let aimed = |(x, y): (i32, i32)| {
        let moves = [("y ", view.room.width.max(view.room.height)), ("l ", x), ("j ", y)];
        moves.map(|(key, times)| key.repeat(times as usize)).concat() + "Return"
    };
    let line_at = |line: usize| format!("p Home {}", "Down ".repeat(line));
    let closing = if after.turn == view.turn { "Escape" } else { "" };
    match command {
        Command::Move(way) => {
            use Direction::*;
            let ways = [North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest];
            ways.into_iter().zip("kulnjbhy".chars()).find(|pair| pair.0 == way).unwrap().1.into()
        }
        Command::Wait => "period".into(),
        // A price is asked about first.
        Command::Get => "g a".into(),
        Command::Descend => "greater".into(),
        Command::DescendTo(choice) => format!("greater {}", choice + 1),
        Command::Learn(offer) => format!("c {}", offer + 1),
        Command::Drop(slot) => format!("d {}", letter(slot)),
        Command::Use(slot) => format!("i {}", letter(slot)),
        Command::UseAt(slot, cell) => format!("i {} {}", letter(slot), aimed(cell)),
        Command::Throw(slot, cell) => format!("f {} {}", letter(slot), aimed(cell)),
        Command::Cut(word, cell) => {
            let place = |(x, y): (i32, i32)| ((x - player.x).abs().max((y - player.y).abs()), y, x);
            let cuttable = view.monsters.iter().filter(|monster| monster.visible && !monster.words.is_empty());
            let earlier = cuttable.filter(|monster| place((monster.x, monster.y)) < place(cell)).count();
            format!("z {}{}", "Tab ".repeat(earlier), word + 1)
        }
        Command::Write(slot, cell) => format!("{}Return {}", page_at(slot), aimed(cell)),
        Command::Bind(slot, line) => {
            format!("{}{} {}{closing}", page_at(slot), line + 1, if words(after) < words(view) { "a " } else { "" })
        }
        Command::Erase(slot) => format!("{}d a Escape", page_at(slot)),
        Command::Unbind(line, place) => format!("{}d {} Escape", line_at(line), place + 1),
        Command::Lift(line, place) => format!("{}{}Return {closing}", line_at(line), "Right ".repeat(place + 1)),
        Command::Shift(line, place, to) => {
            format!("{}{}{} {closing}", line_at(line), "Right ".repeat(place + 1), to + 1)
        }
        Command::SwapLines(one, other) => {
            // The lower goes up past the upper, and those between then go up past that.
            let (upper, lower) = (one.min(other), one.max(other));
            let rest = String::from_iter((upper + 2..=lower).map(|line| format!("Home {}Tab ", "Down ".repeat(line))));
            format!("{}{}{rest}{closing}", line_at(lower), "Tab ".repeat(lower - upper))
        }
        Command::Hone(stone, honing) => {
            let lines_before = |end: usize| player.page[..end].iter().filter(|line| !line.is_empty()).count();
            let worn_before =
                |gear| player.slots.iter().filter(|slot| slot.equipped && slot.letter < letter(gear)).count();
            let earlier = match honing {
                Honing::Line(line) => lines_before(line),
                Honing::Gear(gear) => lines_before(player.page.len()) + worn_before(gear),
                other => panic!("no keys for {other:?}"),
            };
            format!("i {} {}", letter(stone), earlier + 1)
        }
        other => panic!("no keys for {other:?}"),
    }
}
