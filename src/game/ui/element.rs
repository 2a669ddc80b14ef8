use bevy::prelude::*;

use super::{labels::Label, theme, typeface::Face};
use crate::{content::printable, game::core::controls::Control, grid::Point, presentation::closed};

/// A click stands for the press that would do the same.
#[derive(Component, Clone, Copy, PartialEq)]
pub(in crate::game) enum OnClick {
    Choice(usize),
    /// Selects a choice, and does not take it.
    TurnTo(usize),
    Tab(usize),
    Control(Control),
    /// The same as the cell on the board.
    Cell(Point),
    /// It only keeps the click from the board.
    Nothing,
}

/// What pointing at an element says.
#[derive(Component, Clone, PartialEq)]
pub(super) struct Explanation(pub String);

/// What an element is to a screen reader, beside its words.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::game) enum Part {
    Selected,
    /// It is read out whenever it changes.
    News,
}

#[derive(Clone, PartialEq)]
pub(super) enum Content {
    Empty,
    Text {
        spans: Vec<(String, Color)>,
        face: Face,
        most_lines: usize,
    },
    Tile(usize),
    /// A tile that belongs to the interface, by its name.
    Ornament(&'static str),
    Picture(Handle<Image>),
}

/// One box of the interface, as plain data.
#[derive(Clone, PartialEq)]
pub(in crate::game) struct UiElement {
    pub(super) node: Node,
    pub(super) background: Color,
    pub(super) content: Content,
    pub(super) on_click: Option<OnClick>,
    pub(super) explanation: Option<Explanation>,
    pub(super) label: Option<Label>,
    pub(super) part: Option<Part>,
    /// What a screen reader calls a picture.
    name: String,
    /// Whether all in it is written in ink.
    pub(super) is_parchment: bool,
    pub(super) children: Vec<UiElement>,
}

fn element(node: Node, content: Content) -> UiElement {
    let node = Node { flex_shrink: 0.0, ..node };
    let (on_click, explanation, label, part, name, is_parchment, children) = default();
    UiElement {
        node,
        background: Color::NONE,
        content,
        on_click,
        explanation,
        label,
        part,
        name,
        is_parchment,
        children,
    }
}

pub(in crate::game) fn column(gap: f32) -> UiElement {
    element(Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..default() }, Content::Empty)
}

pub(in crate::game) fn row(gap: f32) -> UiElement {
    element(Node { align_items: AlignItems::Center, column_gap: px(gap), ..default() }, Content::Empty)
}

pub(in crate::game) fn text(text: impl AsRef<str>, colour: Color) -> UiElement {
    spans([(text, colour)])
}

/// One paragraph in several colours. All text passes here, so none can carry control characters.
pub(in crate::game) fn spans(spans: impl IntoIterator<Item = (impl AsRef<str>, Color)>) -> UiElement {
    let spans = spans.into_iter().map(|(text, colour)| (closed_up(&printable(text.as_ref())), colour)).collect();
    element(Node::default(), Content::Text { spans, face: Face::Regular, most_lines: usize::MAX })
}

/// A wide stop has its own space, so the one between two sentences goes.
fn closed_up(text: &str) -> String {
    let mut before = ' ';
    text.chars()
        .filter(|&letter| !"。！？，；：".contains(std::mem::replace(&mut before, letter)) || letter != ' ')
        .collect()
}

pub(in crate::game) fn tile(index: usize, side: f32) -> UiElement {
    element(Node { width: px(side), height: px(side), ..default() }, Content::Tile(index))
}

pub(in crate::game) fn ornament(name: &'static str, side: f32) -> UiElement {
    element(Node { width: px(side), height: px(side), ..default() }, Content::Ornament(name))
}

pub(in crate::game) fn picture(image: Handle<Image>, size: Vec2) -> UiElement {
    element(Node { width: px(size.x), height: px(size.y), ..default() }, Content::Picture(image))
}

impl UiElement {
    pub fn label(self, label: Label) -> Self {
        Self { label: Some(label), ..self }
    }

    pub fn child(self, child: impl Into<Option<Self>>) -> Self {
        self.children(child.into())
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn style(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.node);
        self
    }

    pub fn has_a_width(&self) -> bool {
        self.node.width != Val::Auto
    }

    pub fn height(self, height: f32) -> Self {
        self.style(|node| node.height = px(height))
    }

    pub fn align(self, children: AlignItems) -> Self {
        self.style(|node| node.align_items = children)
    }

    /// Along its own direction.
    pub fn centred(self) -> Self {
        self.style(|node| node.justify_content = JustifyContent::Center)
    }

    pub fn selected(self, is_selected: bool) -> Self {
        Self { part: is_selected.then_some(Part::Selected), ..self }
    }

    pub fn announced(self) -> Self {
        Self { part: Some(Part::News), ..self }
    }

    pub fn named(self, name: impl AsRef<str>) -> Self {
        Self { name: printable(name.as_ref()), ..self }
    }

    pub fn explained(self, words: impl Into<String>) -> Self {
        Self { explanation: Some(Explanation(words.into())), ..self }
    }

    pub fn inked(self) -> Self {
        Self { is_parchment: true, ..self }
    }

    /// All the text in it.
    pub(super) fn words(&self) -> String {
        match &self.content {
            _ if !self.name.is_empty() => self.name.clone(),
            Content::Text { spans, .. } => spans.iter().map(|(text, _)| &**text).collect(),
            _ => {
                let mut parts = Vec::from_iter(self.children.iter().map(Self::words).filter(|words| !words.is_empty()));
                // What stands on a line of its own is heard as a sentence of its own.
                let above =
                    if self.node.flex_direction == FlexDirection::Column { parts.len().saturating_sub(1) } else { 0 };
                parts[..above].iter_mut().for_each(|part| *part = closed(part));
                parts.join(" ")
            }
        }
    }

    pub fn padding(self, sides: f32, ends: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(sides), px(ends)))
    }

    pub fn width(self, width: f32) -> Self {
        self.style(|node| node.width = px(width))
    }

    /// Takes the space that is left, and cuts off what does not fit in it.
    pub fn fill(self) -> Self {
        self.style(|node| {
            (node.flex_grow, node.flex_basis, node.overflow) = (1.0, px(0), Overflow::clip());
            (node.min_width, node.min_height) = (px(0), px(0));
        })
    }

    /// Pins it to the window's edges. `auto()` leaves a side free.
    pub fn pinned(self, left: Val, top: Val, right: Val, bottom: Val) -> Self {
        self.style(|node| {
            node.position_type = PositionType::Absolute;
            (node.left, node.top, node.right, node.bottom) = (left, top, right, bottom);
        })
    }

    pub fn background(self, background: Color) -> Self {
        Self { background, ..self }
    }

    /// Lines just inside it.
    pub fn border(self, widths: UiRect, colour: Color) -> Self {
        let (flush, line) = (px(0), || row(0.0).background(colour));
        let lines = [
            (widths.left, line().pinned(flush, flush, auto(), flush).style(|node| node.width = widths.left)),
            (widths.top, line().pinned(flush, flush, flush, auto()).style(|node| node.height = widths.top)),
            (widths.right, line().pinned(auto(), flush, flush, flush).style(|node| node.width = widths.right)),
            (widths.bottom, line().pinned(flush, auto(), flush, flush).style(|node| node.height = widths.bottom)),
        ];
        self.children(lines.into_iter().filter(|(width, _)| *width != flush).map(|(_, line)| line))
    }

    /// A line of one pixel just outside it, which leaves the corners out.
    pub fn outline(self, colour: Color) -> Self {
        let (flush, outside, line) = (px(0), px(-theme::PIXEL), || row(0.0).background(colour));
        self.children([
            line().pinned(outside, flush, auto(), flush).width(theme::PIXEL),
            line().pinned(auto(), flush, outside, flush).width(theme::PIXEL),
            line().pinned(flush, outside, flush, auto()).height(theme::PIXEL),
            line().pinned(flush, auto(), flush, outside).height(theme::PIXEL),
        ])
    }

    pub fn on_click(self, on_click: OnClick) -> Self {
        Self { on_click: Some(on_click), ..self }
    }

    pub fn font(mut self, new_face: Face) -> Self {
        if let Content::Text { face, .. } = &mut self.content {
            *face = new_face;
        }
        self
    }

    pub fn bold(self) -> Self {
        self.font(Face::Bold)
    }

    /// What would need more is cut.
    pub fn lines(mut self, most: usize) -> Self {
        if let Content::Text { most_lines, .. } = &mut self.content {
            *most_lines = most.clamp(1, *most_lines);
        }
        self
    }

    pub fn one_line(self) -> Self {
        self.lines(1)
    }
}
