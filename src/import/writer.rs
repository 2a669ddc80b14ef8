//! Writes a collection as rooms and a campaign, in what any author could write.

use super::{Collection, board::Warehouse};
use crate::content::limits;

const DESCRIPTION_CHARS: usize = 400;

/// Each with its path in the pack.
pub(crate) fn pack_files(collection: &Collection) -> Result<Vec<(String, String)>, ron::Error> {
    let quoted = |text: &str, most: usize| ron::to_string(&String::from_iter(text.chars().take(most)));
    let (mut files, mut floors, mut credits) = (Vec::new(), String::new(), Vec::new());
    for (number, puzzle) in (1..).zip(&collection.puzzles) {
        let (folder, title) = (format!("{number:04}"), puzzle.title.clone().unwrap_or(format!("Puzzle {number}")));
        let author = puzzle.author.as_ref().filter(|_| puzzle.author != collection.author);
        let story = author.map(|author| quoted(&format!("By {author}"), DESCRIPTION_CHARS)).transpose()?;
        let story = story.map_or(String::new(), |story| format!(", story: {story}"));
        floors += &format!("        (name: {}, rooms: \"{folder}\"{story}),\n", quoted(&title, limits::NAME_CHARS)?);
        credits.extend(author.map(|author| format!("{title}: {author}")));
        files.push((format!("{folder}/puzzle.txt"), room(&title, &puzzle.board)));
    }
    let notes =
        Vec::from_iter(collection.notes.iter().map(|line| &**line).filter(|line| line.contains(char::is_alphanumeric)));
    let copyright = collection.copyright.iter().map(|owner| format!("Copyright: {owner}"));
    let others =
        notes.iter().filter(|line| !line.to_lowercase().starts_with("copyright:")).map(|line| line.to_string());
    let campaign = format!(
        "(\n    version: 1,\n    name: {},\n    author: {},\n    description: {},\n    victory: \"Every puzzle is solved.\",\n    \
        rules: (four_ways: true, full_sight: true, undo: true, retries: true),\n    floors: [\n{floors}    ],\n)\n",
        quoted(&collection.name, limits::NAME_CHARS)?,
        quoted(collection.author.as_deref().unwrap_or_default(), limits::NAME_CHARS)?,
        quoted(&Vec::from_iter(copyright.chain(others)).join(" "), DESCRIPTION_CHARS)?,
    );
    // Indented, so that nothing in it is taken for markup.
    let verbatim = |lines: &[String]| {
        String::from_iter(lines.iter().map(|line| format!("    {line}").trim_end().to_owned() + "\n"))
    };
    let by = collection.author.iter().map(|author| format!("By {author}"));
    let head = Vec::from_iter([collection.name.clone()].into_iter().chain(by).chain([String::new()]));
    let readme = format!(
        "An imported Sokoban collection. Its puzzles belong to their authors.\n\n{}",
        verbatim(&[head, collection.notes.clone(), credits].concat())
    );
    files.extend([("campaign.ron".into(), campaign), ("README.md".into(), readme)]);
    Ok(files)
}

fn room(title: &str, board: &Warehouse) -> String {
    let (boxes, goals) = (board.count("$*"), board.count(".*+"));
    let done =
        if boxes == goals { "all goals are pressed".into() } else { format!("at least {boxes} goals are pressed") };
    let ending = match board.count("$") {
        0 => format!("when: not {done}: set disturbed\nwhen: disturbed is set and {done}: clear disturbed; descend"),
        _ => format!("when: {done}: descend"),
    };
    let meanings = [
        (".", "heavy_plate named goal"),
        ("$", "boulder"),
        ("*", "boulder on heavy_plate named goal"),
        ("+", "start on heavy_plate named goal"),
    ];
    let legend = meanings
        .into_iter()
        .filter(|(glyph, _)| board.count(glyph) > 0)
        .map(|(glyph, meaning)| format!("legend: {glyph} = {meaning}\n"));
    // Two slashes would begin a comment.
    let name = String::from_iter(title.replace('/', "∕").chars().take(limits::NAME_CHARS));
    let rows = board.cells.rows().map(|row| String::from_iter(row) + "\n");
    format!(
        "name: {name}\nkit: none\n{}when: room is entered: goal Push every boulder onto a plate.\n{ending}\n{}",
        String::from_iter(legend),
        String::from_iter(rows)
    )
}
