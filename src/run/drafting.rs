//! The page for a run of one act, which is chosen a line at a time from the pack's builds.

use super::held_page;
use crate::{
    content::{Id, Pack, hash_bytes, plural},
    rules::{Craft, Hero},
};

const OFFERS: usize = 3;

/// One line on offer.
pub(crate) struct DraftLine {
    pub words: Vec<Id>,
    /// The build that it is from.
    pub build: Id,
}

fn as_text<'a>(lines: impl IntoIterator<Item = &'a DraftLine>) -> String {
    Vec::from_iter(lines.into_iter().map(|line| line.words.join(" "))).join(";")
}

/// The next line of three builds. The first goes on from the line that was last chosen, so that a page can hold together.
fn offers_after(chosen: &[DraftLine], craft: Craft, pack: &Pack, seed: u64) -> Vec<DraftLine> {
    let mut builds = Vec::from_iter(&pack.builds);
    builds.sort_by_cached_key(|(name, _)| {
        let is_new = chosen.last().is_none_or(|last| last.build != **name);
        (is_new, hash_bytes(&[b"draft", &seed.to_le_bytes(), &[chosen.len() as u8], name.as_bytes()]))
    });
    let mut offers: Vec<DraftLine> = Vec::new();
    for (name, build) in builds {
        let Some(words) = build.page.get(chosen.len()).filter(|words| !words.is_empty()) else { continue };
        let line = DraftLine { words: words.clone(), build: name.clone() };
        let fits =
            held_page::write(&mut Default::default(), &as_text(chosen.iter().chain([&line])), craft, pack).is_ok();
        if fits && offers.len() < OFFERS && offers.iter().chain(chosen).all(|other| other.words != line.words) {
            offers.push(line);
        }
    }
    offers
}

/// What these picks choose, and what is on offer next. Nothing is, once the page has as many lines as the hero's.
pub(crate) fn draft(
    hero: &Hero,
    class: &Id,
    picks: &[usize],
    pack: &Pack,
    seed: u64,
) -> Result<(Vec<DraftLine>, Vec<DraftLine>), String> {
    let (traits, mut chosen) = (hero.traits(class, &pack.definitions), Vec::new());
    let offers = |chosen: &[DraftLine]| match chosen.len() < hero.page.lines.len() {
        true => offers_after(chosen, Craft(&traits), pack, seed),
        false => Vec::new(),
    };
    for &pick in picks {
        let all = offers(&chosen);
        let fault = format!("line {} of the draft has {} on offer", chosen.len() + 1, plural(all.len(), "choice"));
        chosen.push(all.into_iter().nth(pick).ok_or(fault)?);
    }
    let next = offers(&chosen);
    Ok((chosen, next))
}

/// In place of the hero's own lines. With no builds to draft from, those stay.
pub(super) fn write(hero: &mut Hero, class: &Id, picks: &[usize], pack: &Pack, seed: u64) -> Result<(), String> {
    match draft(hero, class, picks, pack, seed)? {
        (_, next) if !next.is_empty() => write(hero, class, &[picks, &[0]].concat(), pack, seed),
        (chosen, _) if chosen.is_empty() => Ok(()),
        (chosen, _) => {
            let (traits, lines) = (hero.traits(class, &pack.definitions), hero.page.lines.len());
            held_page::write(&mut hero.page, &as_text(&chosen), Craft(&traits), pack)?;
            std::sync::Arc::make_mut(&mut hero.page.lines).resize(lines, Default::default());
            Ok(())
        }
    }
}
