//! One line on the page: a place for each kind of word, what the line does, and what the chosen word would make of it.

use bevy::prelude::*;

use super::{Bookmark, CLICKED_WORD, bindable, book::total, is_beginning};
use crate::{
    content::{Id, Knack, WordKind},
    game::{
        core::tiles::Tiles,
        ui::{
            OnClick, UiElement, column, row, spans, text, theme, tile, widgets,
            words::{self, Glow},
        },
    },
    language::{capitalised, word_name},
    presentation::{
        Covered, EXAMPLE_SIZE, Showing, can_fire, coverage, line_text, shortened, stopped, strength_sum, word_names,
    },
    rules::{Knowledge, Page, Sentence},
};

const KINDS: [WordKind; 5] = [WordKind::When, WordKind::If, WordKind::How, WordKind::Shape, WordKind::Verb];
/// From this width on, the places line up in columns and the picture has room.
const WIDE: f32 = 800.0;

/// Its words in their places. A free place that the chosen word would take shows that word, dimly.
fn places(known: &Knowledge, mark: &Bookmark, index: usize, is_wide: bool) -> UiElement {
    let (page, definitions) = (&known.player.page, known.definitions());
    let (line, kind_of) = (&page.lines[index], |id: &Id| definitions.words[id].kind());
    let glow = if can_fire(known, index) { Glow::Plain } else { Glow::Dim };
    let mut coming =
        bindable(known, mark).filter(|id| !line.words.contains(id) && mark.place.is_none() && index == mark.line);
    let mut all = Vec::new();
    for kind in KINDS {
        let mut own = line.words.iter().enumerate().filter(|(_, id)| kind_of(id) == kind);
        for _ in 0..page.places(kind, index, known.craft()).max(own.clone().count()) {
            all.push(match own.next() {
                Some((place, id)) => {
                    let is_chosen = (index, Some(place)) == (mark.line, mark.place);
                    let word = words::tile(&definitions.words[id], if is_chosen { Glow::Lit } else { glow });
                    word.selected(is_chosen).on_click(OnClick::Choice(CLICKED_WORD * (index + 1) + place))
                }
                None => match coming.take_if(|id| kind_of(id) == kind) {
                    Some(id) => words::tile(&definitions.words[id], Glow::Dim).outline(theme::BRASS),
                    None => words::slot(kind),
                },
            });
        }
    }
    let sized = |place: UiElement| place.style(|node| node.min_width = px(if is_wide { 88 } else { 40 }));
    widgets::flow(4.0)
        .child(text((index + 1).to_string(), theme::GOLD).bold().one_line().width(16.0))
        .children(all.into_iter().map(sized))
}

/// The cells that it covers in a small example.
fn picture(known: &Knowledge, index: usize, side: f32, tiles: &Tiles) -> UiElement {
    let sentence = Sentence::of(&known.player.page.lines, index, known.craft(), &known.dungeon);
    let cell = |Covered { at, has_hero, has_foe, is_covered }| {
        let hero = has_hero.then(|| tiles.set.portrait(&known.player.kind.0, known.definitions()));
        let figure = hero.or(has_foe.then(|| tiles.set.named("orc"))).map(|figure| tile(figure, side));
        let ground = if is_covered { Color::srgb_u8(0xe8, 0xa0, 0x38) } else { Color::srgb_u8(0x4a, 0x48, 0x54) };
        let ground = if (at.x + at.y) % 2 == 0 { ground } else { ground.darker(0.015) };
        let place = row(0.0).width(side).height(side).background(ground).child(figure);
        place.pinned(px(at.x as f32 * side), px(at.y as f32 * side), auto(), auto())
    };
    let board = row(0.0).width(EXAMPLE_SIZE.x as f32 * side).height(EXAMPLE_SIZE.y as f32 * side);
    board
        .children(coverage(&sentence, &known.dungeon).into_iter().map(cell))
        .child(
            (side > 16.0).then(|| {
                text(t!("line-what-covers"), theme::PARCHMENT).one_line().pinned(px(6), auto(), auto(), px(2))
            }),
        )
        .outline(theme::INK)
        .named(" ")
        .explained(t!("line-gold-cells-what"))
}

/// A brief one has only its words and its sentence.
pub(super) fn line(
    known: &Knowledge,
    mark: &Bookmark,
    index: usize,
    (tiles, width, is_brief): (&Tiles, f32, bool),
    tried: &mut impl FnMut(&Page) -> Option<Vec<Showing>>,
) -> UiElement {
    let (page, craft, definitions) = (&known.player.page, known.craft(), known.definitions());
    let (line, name) = (&page.lines[index], |id: &Id| shortened(&word_name(id, definitions), 16));
    let now = tried(page);
    let showing = now.as_ref().map(|all| all[index]).filter(|_| !line.words.is_empty()).map(
        |Showing { firings, damage }| match (firings, damage) {
            (0, _) => t!("line-did-not-fire").to_owned(),
            (_, 0) => t!("line-fired", firings),
            _ => t!("line-fired-for", firings, damage),
        },
    );
    let notes = [(line.honed > 0).then(|| t!("line-honed", times = line.honed)), showing];
    let notes =
        Some(capitalised(&Vec::from_iter(notes.into_iter().flatten()).join("; "))).filter(|notes| !notes.is_empty());
    let becomes = bindable(known, mark).filter(|id| !line.words.contains(id)).map(|id| {
        let mut bound = page.clone();
        let displaced = match mark.place {
            Some(place) => bound.shift((mark.line, place), index, craft, definitions),
            None => bound.bind(mark.word, index, craft, definitions),
        };
        let is_kept = mark.place.is_some() || craft.has(Knack::KeepsWords) || known.visible_enemies().is_empty();
        let word = name(id);
        let lead = match displaced.as_ref().map(name) {
            None => t!("line-with", word),
            Some(old) if is_kept => t!("line-with-in-place", word, old),
            Some(old) => t!("line-with-losing", word, old),
        };
        let then = tried(&bound).filter(|then| then[index].firings > 0);
        let change = then.zip(now.as_ref()).map(|(then, now)| total(&then) - total(now));
        let change = change
            .filter(|&more| more != 0)
            .map_or(String::new(), |more| " ".to_owned() + &t!("line-last-fight-damage", change = format!("{more:+}")));
        spans([
            (lead, theme::DIM),
            (line_text(&bound.lines, index, craft, &known.dungeon), theme::BLUE),
            (change, theme::DIM),
        ])
        .lines(6)
    });
    let sum = Some(strength_sum(&page.lines, index, craft, &known.dungeon))
        .filter(|sum| !sum.is_empty() && !is_beginning(known));
    let colour = if line.is_muted { theme::DIM } else { theme::TEXT };
    let about = [sum, notes.map(stopped)].into_iter().flatten().collect::<Vec<_>>().join(" ");
    let is_deep = known.dungeon.pack.rules.grammar.bare_floors.is_some_and(|last| known.dungeon.depth() > last);
    let needs = if is_deep { t!("line-blank-deep") } else { t!("line-blank") };
    let spoken = t!("ui-line", line = index + 1) + " " + &word_names(&line.words, " ", definitions);
    let words = column(2.0)
        .fill()
        .style(|node| node.overflow = Overflow::visible())
        .child(places(known, mark, index, width >= WIDE).named(spoken))
        .child(
            (!line.words.is_empty())
                .then(|| text(line_text(&page.lines, index, craft, &known.dungeon), colour).lines(7)),
        )
        .child((line.words.is_empty() && becomes.is_none()).then(|| text(needs, theme::DIM).lines(3)))
        .child((!about.is_empty() && !is_brief).then(|| text(about, theme::DIM).lines(5)))
        .child(becomes.filter(|_| !is_brief));
    let has_picture = width >= WIDE || (!line.words.is_empty() && mark.is_on_lines && index == mark.line);
    let side = if width >= WIDE && page.lines.len() <= 2 { 32.0 } else { 16.0 };
    widgets::columns(8.0).padding(0.0, 4.0).child(words).child(has_picture.then(|| picture(known, index, side, tiles)))
}
