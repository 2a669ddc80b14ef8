//! Sizes, before Bevy lays anything out: so that a screen can choose what fits, and text is cut where its place ends.

use bevy::prelude::*;

use super::{
    canvas::Canvas,
    element::{Content, UiElement},
    typeface::Face,
};

const ELLIPSIS: &str = "…";

fn length(value: Val) -> Option<f32> {
    if let Val::Px(length) = value { Some(length) } else { None }
}

fn sum(values: [Val; 2]) -> f32 {
    values.into_iter().filter_map(length).sum()
}

impl UiElement {
    fn is_pinned(&self) -> bool {
        self.node.position_type == PositionType::Absolute
    }

    fn is_row(&self) -> bool {
        self.node.flex_direction == FlexDirection::Row
    }

    fn in_flow(&self) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(|child| !child.is_pinned())
    }

    fn gaps(&self, gap: Val) -> f32 {
        self.in_flow().count().saturating_sub(1) as f32 * length(gap).unwrap_or(0.0)
    }

    fn side_padding(&self) -> f32 {
        sum([self.node.padding.left, self.node.padding.right])
    }
}

impl Canvas {
    pub fn wrap<'a>(&self, text: &'a str, width: f32) -> Vec<&'a str> {
        self.typeface(Face::Regular).wrap(text, width)
    }

    /// With nothing wrapped.
    pub fn width_of(&self, element: &UiElement) -> f32 {
        let content = || {
            let children = element.in_flow().map(|child| self.width_of(child));
            element.side_padding()
                + match &element.content {
                    Content::Text { spans, face, .. } => {
                        spans.iter().map(|(text, _)| self.typeface(*face).width(text)).sum::<f32>().ceil()
                    }
                    _ if element.is_row() => children.sum::<f32>() + element.gaps(element.node.column_gap),
                    _ => children.fold(0.0, f32::max),
                }
        };
        length(element.node.width).unwrap_or_else(content).max(length(element.node.min_width).unwrap_or(0.0))
    }

    /// The width that each child gets.
    fn shares(&self, element: &UiElement, width: f32) -> Vec<f32> {
        let (inner, grows) = (width - element.side_padding(), |child: &&UiElement| child.node.flex_grow > 0.0);
        let growing = element.in_flow().filter(grows).count();
        let rest = (element.is_row() && growing > 0).then(|| {
            let taken: f32 = element.in_flow().filter(|child| !grows(child)).map(|child| self.width_of(child)).sum();
            (inner - taken - element.gaps(element.node.column_gap)) / growing as f32
        });
        let share = |child: &UiElement| match rest {
            _ if child.is_pinned() => width - sum([child.node.left, child.node.right]),
            Some(rest) if grows(&child) => rest,
            _ => inner,
        };
        element.children.iter().map(|child| length(child.node.width).unwrap_or_else(|| share(child))).collect()
    }

    pub fn height_of(&self, element: &UiElement, width: f32) -> f32 {
        let (node, width) = (&element.node, length(element.node.width).unwrap_or(width));
        let content = || {
            let children =
                element.children.iter().zip(self.shares(element, width)).filter(|(child, _)| !child.is_pinned());
            let heights = children.map(|(child, width)| self.height_of(child, width));
            sum([node.padding.top, node.padding.bottom])
                + match &element.content {
                    Content::Text { face, most_lines, .. } => {
                        let typeface = self.typeface(*face);
                        typeface.wrap(&element.words(), width).len().min(*most_lines) as f32 * typeface.line
                    }
                    _ if node.flex_wrap == FlexWrap::Wrap => {
                        let gap = length(node.row_gap).unwrap_or(0.0);
                        self.rows_of(element, width) as f32 * (heights.fold(0.0, f32::max) + gap) - gap
                    }
                    _ if element.is_row() => heights.fold(0.0, f32::max),
                    _ => heights.sum::<f32>() + element.gaps(node.row_gap),
                }
        };
        length(node.height).unwrap_or_else(content).max(length(node.min_height).unwrap_or(0.0))
    }

    /// Of a row that wraps.
    fn rows_of(&self, element: &UiElement, width: f32) -> usize {
        let (inner, gap) = (width - element.side_padding(), length(element.node.column_gap).unwrap_or(0.0));
        let place = |(rows, used): (usize, f32), own: f32| {
            if used + own > inner { (rows + 1, own + gap) } else { (rows, used + own + gap) }
        };
        element.in_flow().map(|child| self.width_of(child)).fold((1, 0.0), place).0
    }

    /// Cuts each text that needs more lines than it may have. A number goes whole or not at all.
    pub(super) fn cut_to_fit(&self, element: &mut UiElement, width: f32) {
        let shares = self.shares(element, width);
        element.children.iter_mut().zip(shares).for_each(|(child, width)| self.cut_to_fit(child, width));
        let Content::Text { spans, face, most_lines: most_lines @ ..usize::MAX } = &mut element.content else { return };
        let (typeface, whole) = (self.typeface(*face), String::from_iter(spans.iter().map(|(text, _)| &**text)));
        let lines = typeface.wrap(&whole, width);
        if lines.len() <= *most_lines {
            return;
        }
        let start: usize = lines[..*most_lines - 1].iter().map(|line| line.len()).sum();
        let end = start + typeface.fitting(&whole[start..], width - typeface.width(ELLIPSIS));
        let in_a_number = |character: char| character.is_ascii_digit() || character == '/';
        let mut left =
            if whole[end..].starts_with(in_a_number) { whole[..end].trim_end_matches(in_a_number).len() } else { end };
        for (text, _) in spans.iter_mut() {
            text.truncate(left.min(text.len()));
            left -= text.len();
        }
        spans.iter_mut().rfind(|(text, _)| !text.is_empty()).into_iter().for_each(|(text, _)| *text += ELLIPSIS);
    }
}
