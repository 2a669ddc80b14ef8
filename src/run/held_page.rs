//! A page that is written out by whoever starts a run, as in `soak; wet shock`.

use crate::{
    content::{Id, Pack, WordKind, limits, printable},
    rules::{Craft, Line, Page},
};

/// In place of the page's own words. `text` is lines, or the name of one of the pack's builds. Qualities are carried.
pub(super) fn write(page: &mut Page, text: &str, craft: Craft, pack: &Pack) -> Result<(), String> {
    let definitions = &pack.definitions;
    if !pack.rules.words {
        return Err("this pack has no words, so it has no page".into());
    }
    let mut lines = match pack.builds.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim())) {
        Some((_, build)) => [&build.page[..], std::slice::from_ref(&build.carries)].concat(),
        None => text.split([';', '\n']).map(|line| words_of(line, pack)).collect::<Result<_, _>>()?,
    };
    let kind = |id: &Id| definitions.words[id].kind();
    let carried = Vec::from_iter(lines.iter().flatten().filter(|id| kind(id) == WordKind::Quality).cloned());
    lines.iter_mut().for_each(|line| line.retain(|id| kind(id) != WordKind::Quality));
    lines.retain(|line| !line.is_empty());
    if lines.len() > limits::LINES || carried.len() > limits::CARRIED_WORDS {
        return Err(format!("a page has at most {} lines and {} qualities", limits::LINES, limits::CARRIED_WORDS));
    }
    let has_two_verbs = |line: &Vec<Id>| line.iter().filter(|id| kind(id) == WordKind::Verb).count() > 1;
    (page.carried, page.wide) = (carried.into(), lines.iter().position(has_two_verbs).unwrap_or(0));
    page.lines = vec![Line::default(); lines.len().max(1)].into();
    for (line, words) in lines.iter().enumerate() {
        for word in words {
            let twice = page.lines[line].words.contains(word).then(|| word.clone());
            if let Some(other) = twice.or_else(|| page.put(word, line, craft, definitions)) {
                let rule = "a line has one word of each kind, and one line has two verbs";
                return Err(format!("line {} has no room for both `{other}` and `{word}`: {rule}", line + 1));
            }
        }
    }
    Ok(())
}

/// A name may be two words long, as `wound up` is.
fn words_of(line: &str, pack: &Pack) -> Result<Vec<Id>, String> {
    let parts = Vec::from_iter(line.split([' ', '\t', '\r', ',']).filter(|part| !part.is_empty()));
    let (mut words, mut rest) = (Vec::new(), &parts[..]);
    while let [first, ..] = rest {
        let pair = rest.get(..2).and_then(|pair| pack.definitions.word_called(&pair.join(" ")).ok());
        rest = &rest[1 + usize::from(pair.is_some())..];
        let word = pair.map_or_else(|| pack.definitions.word_called(first), Ok);
        words.push(word.map_err(|mend| format!("there is no word `{}`: {mend}", printable(first)))?);
    }
    Ok(words)
}
