//! The page, always in view: each line as a row of tiles that light as it fires, and the words in hand.

use bevy::prelude::*;

use crate::{
    game::{
        core::controls::Control,
        ui::{
            Canvas, OnClick, UiElement, column, row, text, theme, widgets,
            words::{self, Glow},
        },
        view::Motion,
    },
    presentation::{can_fire, line_brief, line_text, word_text},
    rules::Knowledge,
};

const GAP: f32 = 2.0;

/// As many lines as fit say what they do, and then come the hand and the title. In a small space each
/// line is its last word, and in a very small one there is only the page's key.
pub(super) fn card(known: &Knowledge, motion: &Motion, canvas: &Canvas, space: Vec2) -> UiElement {
    let (page, definitions) = (&known.player.page, known.definitions());
    let width = space.x - 2.0 * widgets::BOX_PADDING.x;
    let carried = page.carried.iter().map(|id| {
        words::tile(&definitions.words[id], Glow::Plain).explained(word_text(id, known.craft(), &known.dungeon.pack))
    });
    let hand = (!page.carried.is_empty())
        .then(|| widgets::flow(2.0).child(text(t!("lines-in-hand"), theme::DIM).one_line()).children(carried));
    let mut left = space.y - 2.0 * widgets::BOX_PADDING.y;
    let mut take = |element: &UiElement| {
        let height = canvas.height_of(element, width) + GAP;
        let fits = height <= left + GAP;
        left -= if fits { height } else { 0.0 };
        fits
    };
    let rows = Vec::from_iter((0..page.lines.len()).map(|index| line(known, motion, index, false)));
    if !rows.iter().all(&mut take) {
        let short =
            widgets::flow(4.0).width(width).children((0..rows.len()).map(|index| line(known, motion, index, true)));
        return match canvas.height_of(&short, width) <= space.y - 2.0 * widgets::BOX_PADDING.y {
            true => widgets::floating().child(short).on_click(OnClick::Control(Control::Page)),
            false => row(0.0).child(widgets::button(Control::Page, t!("lines-your-page"))),
        };
    }
    let brief = |index: usize| {
        let colour = if motion.fired.contains(&index) { theme::GOLD } else { theme::TEXT };
        (!page.lines[index].words.is_empty()).then(|| text(line_brief(known, index), colour))
    };
    let briefs = Vec::from_iter((0..rows.len()).map(|index| brief(index).filter(&mut take)));
    let (hand, title) = (hand.filter(&mut take), Some(widgets::topic(t!("lines-your-page-2"))).filter(&mut take));
    let lines = rows.into_iter().zip(briefs).flat_map(|(tiles, brief)| [tiles].into_iter().chain(brief));
    let all = column(GAP).width(width).child(title).children(lines).child(hand);
    widgets::floating().child(all).on_click(OnClick::Control(Control::Page))
}

fn line(known: &Knowledge, motion: &Motion, index: usize, is_short: bool) -> UiElement {
    let (page, craft, dungeon) = (&known.player.page, known.craft(), &known.dungeon);
    let (line, is_live) = (&page.lines[index], can_fire(known, index));
    let tile = |(place, id)| {
        let glow = match motion.lights(index, place as f32 / line.words.len() as f32) {
            true => Glow::Lit,
            false if is_live => Glow::Plain,
            false => Glow::Dim,
        };
        words::tile(&known.definitions().words[id], glow)
    };
    let has_fired = motion.fired.contains(&index);
    let number = text(
        if has_fired { "▶".into() } else { (index + 1).to_string() },
        if has_fired { theme::GOLD } else { theme::DIM },
    );
    let blank = line.words.is_empty().then(|| text(t!("lines-blank"), theme::DIM).one_line());
    let shown = line.words.iter().enumerate().skip(if is_short { line.words.len().saturating_sub(1) } else { 0 });
    let tiles = if is_short { row(0.0) } else { widgets::flow(2.0).fill() }.children(shown.map(tile)).child(blank);
    let about = line_text(&page.lines, index, craft, dungeon);
    let about = if has_fired { about + " " + t!("lines-has-just-fired") } else { about };
    let tiles = tiles.style(|node| node.overflow = Overflow::visible());
    widgets::columns(2.0)
        .child(row(0.0).width(14.0).height(words::HEIGHT).child(number.one_line()))
        .child(tiles)
        .explained(about)
}
