//! The pairs of words that a turn has shown to work together, which the codex keeps.

use crate::{
    content::{Id, WordKind},
    rules::{Event, Factor, Knowledge, Sentence},
};

/// Each is a verb, and the IF that it made true or the WHEN that it brought about.
pub(super) fn in_turn<'a>(events: &'a [Event], known: &'a Knowledge) -> Vec<(&'a Id, &'a Id)> {
    let (lines, kind) = (&known.player.page.lines, |id: &Id| known.definitions().words[id].kind());
    let mut finds = Vec::new();
    for event in events {
        let Event::LineFired { line, words, factors, .. } = event else { continue };
        for (factor, _) in factors {
            let (lead, answer) = match factor {
                Factor::SetUp(lead) => (lead, WordKind::If),
                Factor::SetOff(lead) => (lead, WordKind::When),
                _ => continue,
            };
            let led = Sentence::of(lines, *line, known.craft(), &known.dungeon);
            // Of two verbs, the one that did it.
            let fits = |verb: &&Id| {
                let alone =
                    Sentence { verbs: known.definitions().words[*verb].effects().to_vec(), ..Sentence::default() };
                if answer == WordKind::If { alone.sets_up(&led) } else { alone.moves() }
            };
            let verbs = || lines[*lead].words.iter().filter(|id| kind(id) == WordKind::Verb);
            finds.extend(verbs().find(fits).or(verbs().next()).zip(words.iter().find(|id| kind(id) == answer)));
        }
    }
    finds
}
