//! The pieces that every screen is made of. Lists are in `lists.rs`.

use bevy::prelude::*;

use super::{
    canvas::Canvas,
    element::{OnClick, UiElement, column, ornament, row, spans, text, tile},
    labels::Label,
    theme,
    typeface::Face,
};
use crate::{game::core::controls::Control, presentation::Stretch};

/// What a page's frame, title and keys take of the window.
const PAGE_FRAME: Vec2 = Vec2::new(64.0, 116.0);
/// Where a page's body begins.
pub const PAGE_CORNER: Vec2 = Vec2::new(32.0, 56.0);
pub const BUTTON_HEIGHT: f32 = 24.0;
/// Of a [`floating`] box.
pub const BOX_PADDING: Vec2 = Vec2::new(8.0, 5.0);

pub fn heading(words: impl AsRef<str>) -> UiElement {
    text(words, theme::GOLD).font(Face::Title)
}

/// Between the parts of a page.
pub fn topic(words: impl AsRef<str>) -> UiElement {
    row(8.0).child(text(words, theme::BLUE).bold().one_line()).child(rule().fill())
}

pub fn rule() -> UiElement {
    row(0.0).height(theme::PIXEL).background(theme::LINE)
}

/// Brass corners, as on a book, this far inside whatever they are put in.
fn corners(inset: f32) -> [UiElement; 4] {
    let (near, corner) = (px(inset), |name| ornament(name, 32.0));
    [
        corner("frame_nw").pinned(near, near, auto(), auto()),
        corner("frame_ne").pinned(auto(), near, near, auto()),
        corner("frame_sw").pinned(near, auto(), auto(), near),
        corner("frame_se").pinned(auto(), auto(), near, near),
    ]
}

/// Parchment, bound in leather. It is thin, because without a GPU a wide band round the window slows each frame.
fn bound(leaf: UiElement) -> UiElement {
    leaf.inked().border(UiRect::all(px(2.0 * theme::PIXEL)), theme::LEATHER).children(corners(0.0))
}

/// A loose leaf.
pub fn card() -> UiElement {
    bound(column(8.0).padding(22.0, 18.0).background(theme::PARCHMENT).outline(theme::INK))
}

/// A dark slip over the board.
pub fn slip(edge: Color) -> UiElement {
    column(2.0).padding(10.0, 6.0).background(theme::PANEL).outline(edge)
}

/// A box that stays over the board.
pub fn floating() -> UiElement {
    let ground = column(2.0).padding(BOX_PADDING.x, BOX_PADDING.y).background(theme::PANEL);
    ground.outline(theme::INK).on_click(OnClick::Nothing)
}

/// Fills the window, with its children in the middle.
pub fn backdrop(colour: Color) -> UiElement {
    column(14.0).pinned(px(0), px(0), px(0), px(0)).background(colour).align(AlignItems::Center).centred()
}

/// A full screen with a title above and a line of keys below. The camera clears the window to its parchment.
pub fn page(title: &str, body: UiElement, keys: impl IntoIterator<Item = UiElement>) -> UiElement {
    let page = bound(column(8.0).pinned(px(0), px(0), px(0), px(0)).padding(32.0, 20.0));
    let title = column(6.0).child(heading(title).one_line().announced()).child(rule());
    page.child(title)
        .child(body.fill())
        .child(flow(12.0).style(|node| node.min_height = px(BUTTON_HEIGHT)).children(keys))
}

/// What a page has for its body. Upright, its keys may take two lines.
pub fn page_space(canvas: &Canvas) -> Vec2 {
    canvas.size - PAGE_FRAME - if canvas.is_upright() { Vec2::Y * (BUTTON_HEIGHT + 4.0) } else { Vec2::ZERO }
}

/// The room for a list, and for what is said of its choice: beside it, or in an upright window below it.
pub struct Panes {
    pub list: Vec2,
    pub about: Vec2,
    is_upright: bool,
}

impl Panes {
    const GAP: f32 = 24.0;

    /// Side by side, the list has the width of `wanted`. Upright it has that height, or half the space.
    pub fn of(space: Vec2, wanted: Vec2, canvas: &Canvas) -> Self {
        let is_upright = canvas.is_upright();
        let (list, axis) = match is_upright {
            true => (space.with_y(wanted.y.min(space.y / 2.0).floor()), Vec2::Y),
            false => (space.with_x(wanted.x), Vec2::X),
        };
        Self { list, about: space - (list + Self::GAP) * axis, is_upright }
    }

    pub fn join(&self, list: UiElement, about: impl Into<Option<UiElement>>) -> UiElement {
        match self.is_upright {
            true => column((Self::GAP - theme::PIXEL) / 2.0).child(list.height(self.list.y)).child(rule()).child(about),
            false => columns(Self::GAP).child(list.width(self.list.x)).child(column(0.0).fill().child(about)),
        }
    }
}

/// Side by side, from the top.
pub fn columns(gap: f32) -> UiElement {
    row(gap).align(AlignItems::Start)
}

/// A row that goes on below when it is full.
pub fn flow(gap: f32) -> UiElement {
    row(gap).style(|node| (node.flex_wrap, node.row_gap) = (FlexWrap::Wrap, px(4)))
}

pub fn hint(key: &str, meaning: &str) -> UiElement {
    spans([(key, theme::GOLD), ("  ", theme::DIM), (meaning, theme::DIM)]).one_line()
}

pub fn keyboard_hint(key: &str, meaning: &str) -> UiElement {
    hint(key, meaning).label(Label::KeyboardOnly)
}

/// Makes a box look as if it can be pressed, and be so.
pub fn raised(face: UiElement, on_click: OnClick) -> UiElement {
    face.background(theme::RAISED).border(UiRect::bottom(px(theme::PIXEL)), theme::LINE).on_click(on_click)
}

/// With a key that is already named.
pub fn keyed_button(key: &str, meaning: &str, on_click: OnClick) -> UiElement {
    let words = spans([(key, theme::GOLD), (" ", theme::TEXT), (meaning, theme::TEXT)]).one_line();
    raised(row(0.0).height(BUTTON_HEIGHT).padding(6.0, 0.0).child(words), on_click)
}

/// It can be clicked in place of its key.
pub fn button(control: Control, meaning: &str) -> UiElement {
    keyed_button("", meaning, OnClick::Control(control)).label(Label::Key(control))
}

/// A picture for the bar under the board, with its key beside it.
pub fn key_cap(control: Control, key: &str, face: UiElement) -> UiElement {
    let key = (!key.is_empty()).then(|| text(key, theme::GOLD).one_line());
    raised(row(3.0).height(40.0).padding(4.0, 0.0).child(key).child(face), OnClick::Control(control))
        .outline(theme::INK)
}

/// One of several things side by side, of which one is open.
pub fn tab(index: usize, name: &str, is_open: bool) -> UiElement {
    let name = if is_open { text(name, theme::PARCHMENT) } else { text(name, theme::TEXT) };
    let tab = raised(row(0.0).height(BUTTON_HEIGHT).padding(8.0, 0.0).child(name.one_line()), OnClick::Tab(index));
    if is_open { tab.background(theme::LEATHER) } else { tab }
}

pub fn bar(part: i32, whole: i32, height: f32, colour: Color) -> UiElement {
    let filled =
        row(0.0).background(colour).pinned(px(0), px(0), percent(100.0 - 100.0 * part as f32 / whole as f32), px(0));
    // To some eyes a red fill is as dark as its track.
    let filled = filled.border(UiRect::top(px(theme::PIXEL)), colour.lighter(0.3));
    row(0.0).background(theme::INK).height(height).centred().child(filled)
}

/// Points at its parent from inside its left edge.
pub fn nib() -> UiElement {
    ornament("focus", 32.0).pinned(px(-8), percent(50), auto(), auto()).style(|node| node.margin.top = px(-14))
}

/// A picture with words beside it.
pub fn beside(picture: Option<usize>, words: UiElement) -> UiElement {
    row(10.0).child(picture.map(|picture| tile(picture, 32.0))).child(column(0.0).fill().child(words))
}

/// A portrait on dark ground, which the art is drawn for.
pub fn plate(picture: usize) -> UiElement {
    plate_of(picture, 64.0)
}

pub fn plate_of(picture: usize, side: f32) -> UiElement {
    row(0.0).padding(8.0, 8.0).background(theme::PANEL).child(tile(picture, side)).outline(theme::BRASS)
}

/// Fixed-width lines, cut off at the side.
pub fn listing<'a>(lines: impl IntoIterator<Item = &'a str>) -> UiElement {
    let line = |line: &str| text(if line.is_empty() { " " } else { line }, theme::TEXT).font(Face::Mono).one_line();
    column(0.0).children(lines.into_iter().map(line))
}

/// As many of these paragraphs as fit in a space, the last of them cut.
pub fn prose(paragraphs: impl IntoIterator<Item = UiElement>, space: Vec2, canvas: &Canvas) -> UiElement {
    const GAP: f32 = 4.0;
    let fit = |left: &mut f32, paragraph: UiElement| {
        let paragraph =
            (*left >= theme::LINE_HEIGHT).then(|| paragraph.lines((*left / theme::LINE_HEIGHT) as usize))?;
        *left -= canvas.height_of(&paragraph, space.x) + GAP;
        (*left >= -GAP).then_some(paragraph)
    };
    column(GAP).children(paragraphs.into_iter().scan(space.y, fit))
}

/// A monster's.
pub fn sentence(stretches: Vec<(String, Stretch)>) -> UiElement {
    spans(stretches.into_iter().map(|(text, how)| match how {
        Stretch::Plain => (text, theme::TEXT),
        Stretch::Word => (text, theme::VIOLET),
        Stretch::Struck => (text, theme::STRUCK),
    }))
}
