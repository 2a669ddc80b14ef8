//! The page's two leaves.

use std::{collections::HashMap, sync::Arc};

use bevy::prelude::*;

use super::{Bookmark, CLICKED_HAND, CLICKED_LINE, bindable, chosen, is_beginning, line::line};
use crate::{
    content::limits,
    game::{
        core::{
            controls::{Control, Grip, Pointer},
            play::last_fight::LastFight,
            tiles::Tiles,
        },
        ui::{
            Canvas, Layer, OnClick, Ui, UiElement, column, row, text, theme, widgets,
            words::{self, Glow},
        },
    },
    presentation::{Showing, grammar_text, kind_name, kind_text, try_page, word_gist, word_text},
    rules::{Knowledge, Line, Page, Previewer},
};

const WORDS: Vec2 = Vec2::new(240.0, 270.0);

/// What each page that has been shown would have done in the last fight.
#[derive(Resource, Default)]
pub(super) struct Tries(pub HashMap<Arc<Vec<Line>>, Vec<Showing>>, pub Previewer);

pub(super) fn describe(
    (known, fight): (Res<Knowledge>, Res<LastFight>),
    (mark, canvas, tiles): (Res<Bookmark>, Res<Canvas>, Res<Tiles>),
    (grip, pointer): (Option<Res<Grip>>, Res<Pointer>),
    tries: ResMut<Tries>,
    mut ui: ResMut<Ui>,
) {
    let (page, space, heading) = (&known.player.page, widgets::page_space(&canvas), Vec2::Y * 26.0);
    let (Tries(tried, previewer), turns) = (tries.into_inner(), fight.turns(&known));
    let mut tried = |page: &Page| {
        let showings = || tried.entry(page.lines.clone()).or_insert_with(|| try_page(turns, page, previewer)).clone();
        (!turns.is_empty()).then(showings)
    };
    let panes = widgets::Panes::of(space, WORDS.max(space * Vec2::new(0.26, 0.36)), &canvas);
    let hand =
        column(6.0).child(widgets::topic(t!("book-in-hand", held = page.carried.len(), most = limits::CARRIED_WORDS)));
    let title = tried(page).map_or(t!("book-lines").into(), |all| t!("book-lines-tried-on", total = total(&all)));
    let mut listed = |is_crowded: bool| {
        let listed = |index: usize| {
            let is_chosen = index == mark.line && (mark.is_on_lines || bindable(&known, &mark).is_some());
            let line =
                line(&known, &mark, index, (&tiles, panes.about.x, is_crowded && index != mark.line), &mut tried);
            let line = entry(line, is_chosen, mark.is_on_lines).border(UiRect::all(px(theme::PIXEL)), theme::LINE);
            // A word in hand has the focus, and a digit would bind it here.
            let line = if is_chosen && !mark.is_on_lines { line.announced() } else { line };
            line.on_click(OnClick::Choice(CLICKED_LINE + index))
        };
        Vec::from_iter((0..page.lines.len()).map(listed))
    };
    let space = panes.about - heading;
    let all = Some(listed(false)).filter(|all| fit(all, space, &canvas)).unwrap_or_else(|| listed(true));
    let book = panes.join(
        hand.children(carried(&known, &mark, panes.list - heading, &canvas))
            .style(|node| node.min_height = px(panes.list.y)),
        column(6.0).child(widgets::topic(title).one_line()).children(leaf(all, &known, &mark, space, &canvas)),
    );
    let confirming = match (bindable(&known, &mark), mark.is_on_lines) {
        _ if mark.place.is_some() => Some(t!("book-take")),
        (Some(_), true) => Some(t!("book-bind-here")),
        (Some(_), false) => Some(t!("book-choose-line")),
        (None, false) => Some(t!("book-write")),
        (None, true) => None,
    };

    let digits = format!("1–{}", page.lines.len()).replace("1–1", "1");
    let line =
        page.lines.get(mark.line).filter(|line| mark.is_on_lines && mark.place.is_none() && !line.words.is_empty());
    let keys = [
        Some(widgets::button(Control::Back, t!("ui-close"))),
        Some(widgets::button(Control::Drop, t!("book-erase"))),
        confirming.map(|meaning| widgets::button(Control::Confirm, meaning)),
        line.map(|line| {
            widgets::button(Control::Wait, if line.is_muted { t!("book-unmute") } else { t!("book-mute") })
        }),
        line.filter(|_| mark.line > 0).map(|_| widgets::button(Control::NextTarget, t!("book-move-up"))),
        line.map(|_| widgets::button(Control::East, t!("book-pick-word"))),
        bindable(&known, &mark)
            .filter(|_| line.is_none())
            .map(|_| widgets::hint(&t!("book-click-or-drag", digits), t!("book-bind-into-line"))),
    ];
    let is_dragged = grip.zip(pointer.0).is_some_and(|(grip, at)| mark.is_held && grip.is_dragged_to(at));
    let dragged = chosen(&known, &mark).filter(|_| is_dragged).zip(pointer.0).map(|(id, at)| {
        words::tile(&known.definitions().words[id], Glow::Lit).pinned(px(at.x - 24.0), px(at.y - 16.0), auto(), auto())
    });
    let title = match known.visible_enemies().is_empty() {
        true => t!("book-title", ink = page.ink),
        false => t!("book-title-in-a-fight", ink = page.ink),
    };
    ui.show(Layer::Screen, widgets::page(&title, book, keys.into_iter().flatten()).child(dragged));
}

pub(super) fn total(showings: &[Showing]) -> i32 {
    showings.iter().map(|showing| showing.damage).fold(0, i32::saturating_add)
}

/// A nib marks what the keys move.
fn entry(element: UiElement, is_chosen: bool, has_focus: bool) -> UiElement {
    let element = element
        .style(|node| node.padding = UiRect::new(px(20), px(6), px(2), px(2)))
        .selected(is_chosen && has_focus)
        .background(if is_chosen { theme::PARCHMENT_SHADE } else { Color::NONE });
    element.child((is_chosen && has_focus).then(widgets::nib))
}

fn carried(known: &Knowledge, mark: &Bookmark, space: Vec2, canvas: &Canvas) -> [UiElement; 2] {
    let (page, definitions) = (&known.player.page, known.definitions());
    let held = page.carried.iter().enumerate().map(|(slot, id)| {
        let word = &definitions.words[id];
        let kind = text(kind_name(word.kind()), theme::DIM).one_line().explained(kind_text(word.kind()));
        let line = row(8.0).child(words::tile(word, Glow::Plain)).child(row(0.0).fill()).child(kind);
        entry(line, slot == mark.word && mark.place.is_none(), !mark.is_on_lines).on_click(OnClick::Choice(slot))
    });
    let free = (mark.place.is_some() && page.carried.len() < limits::CARRIED_WORDS).then(|| {
        let free = row(0.0).height(28.0).centred().child(text(t!("book-take-back-in"), theme::DIM).one_line());
        free.border(UiRect::all(px(theme::PIXEL)), theme::LINE).on_click(OnClick::Choice(CLICKED_HAND))
    });
    let about = chosen(known, mark).map_or_else(
        || t!("book-you-carry-none").into(),
        |id| if is_beginning(known) { word_gist } else { word_text }(id, known.craft(), &known.dungeon.pack),
    );
    let kind = chosen(known, mark).map(|id| text(kind_text(definitions.words[id].kind()), theme::DIM));
    let rules = grammar_text(&known.dungeon).into_iter().map(|rule| text(rule, theme::DIM));
    let grammar = [widgets::topic(t!("book-how-lines-work"))].into_iter().chain(rules).filter(|_| !is_beginning(known));
    let words = column(0.0).children(held).child(free);
    let left = space - Vec2::Y * (canvas.height_of(&words, space.x) + 6.0);
    let about = text(about, theme::TEXT).announced();
    let mut spare = left.y - canvas.height_of(&about, left.x);
    let small_print = kind.into_iter().chain(grammar).take_while(|paragraph| {
        spare -= canvas.height_of(paragraph, left.x) + 4.0;
        spare >= 0.0
    });
    [words, widgets::prose([about].into_iter().chain(small_print), left, canvas)]
}

fn fit(lines: &[UiElement], space: Vec2, canvas: &Canvas) -> bool {
    lines.iter().map(|line| canvas.height_of(line, space.x) + 6.0).sum::<f32>() <= space.y - widgets::BUTTON_HEIGHT
}

/// As many of the lines as fit, with the chosen one among them.
fn leaf(all: Vec<UiElement>, known: &Knowledge, mark: &Bookmark, space: Vec2, canvas: &Canvas) -> Vec<UiElement> {
    let (page, pack) = (&known.player.page, &known.dungeon.pack);
    let fit = |lines: &[UiElement]| fit(lines, space, canvas);
    let first = (0..mark.line).find(|&first| fit(&all[first..=mark.line])).unwrap_or(mark.line);
    let most = (1..=all.len() - first).rfind(|&count| fit(&all[first..first + count])).unwrap_or(1);
    let next = page.next_line_at(known.player.growth.level(pack), known.craft(), pack);
    let turn = |key, name, line| widgets::keyed_button(key, name, OnClick::TurnTo(line));
    let after = match most == all.len() {
        true => next.map(|level| {
            let words = text(t!("book-level-brings-another", level), theme::DIM).one_line();
            let left = space.y - all[first..].iter().map(|line| canvas.height_of(line, space.x) + 6.0).sum::<f32>();
            row(0.0)
                .height(left.clamp(widgets::BUTTON_HEIGHT, 96.0))
                .centred()
                .child(words)
                .border(UiRect::all(px(theme::PIXEL)), theme::RAISED)
        }),
        false => Some(
            row(8.0)
                .child((first > 0).then(|| turn("↑", t!("book-earlier-lines"), first - 1)))
                .child((first + most < all.len()).then(|| turn("↓", t!("book-more-lines"), first + most))),
        ),
    };
    all.into_iter().skip(first).take(most).chain(after).collect()
}
