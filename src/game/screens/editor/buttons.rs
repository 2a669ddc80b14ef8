//! The editor's buttons, numbered as they are described, so that a click, a finger and the keys all reach each one.

use bevy::prelude::*;

use crate::game::{
    core::menus::editing::EditorAction,
    ui::{OnClick, UiElement, column, row, text, theme, tile, widgets},
};

pub(super) const HEIGHT: f32 = 28.0;

#[derive(Default)]
pub(super) struct Buttons {
    actions: Vec<EditorAction>,
    /// Where each group begins. Tab goes from one to the next.
    groups: Vec<usize>,
    focus: Option<usize>,
    /// The number of the first, in a click.
    first: usize,
}

impl Buttons {
    pub fn focused_on(focus: Option<usize>) -> Self {
        Self { focus, ..default() }
    }

    /// Those of a form, which share no number with those under it.
    pub fn over(under: &Self, focus: Option<usize>) -> Self {
        Self { focus, first: under.count(), ..default() }
    }

    pub fn clicked(&self, number: usize) -> Option<&EditorAction> {
        self.action(number.checked_sub(self.first)?)
    }

    pub fn count(&self) -> usize {
        self.actions.len()
    }

    pub fn action(&self, index: usize) -> Option<&EditorAction> {
        self.actions.get(index)
    }

    pub fn begin_group(&mut self) {
        self.groups.push(self.actions.len());
    }

    /// `None` is the board, which comes after the last group and before the first.
    pub fn group_after(&self, focus: Option<usize>, is_backwards: bool) -> Option<usize> {
        let mut starts = self.groups.iter().copied().filter(|&start| start < self.count());
        match is_backwards {
            true => starts.rfind(|&start| focus.is_none_or(|focus| start < focus)),
            false => starts.find(|&start| focus.is_none_or(|focus| start > focus)),
        }
    }

    /// What turns the list that is shown.
    pub fn turning(&self, is_onward: bool) -> Option<EditorAction> {
        self.actions.iter().filter(|action| matches!(action, EditorAction::Leaf(_))).nth(is_onward.into()).cloned()
    }

    /// Makes anything a button. One that is on is the chosen one of its kind.
    pub fn around(&mut self, face: UiElement, is_on: bool, action: EditorAction) -> UiElement {
        let index = self.actions.len();
        self.actions.push(action);
        let button = widgets::raised(face, OnClick::Choice(self.first + index)).selected(self.focus == Some(index));
        let button = if is_on { button.border(UiRect::all(px(theme::PIXEL)), theme::GOLD) } else { button };
        if self.focus == Some(index) { button.outline(Color::WHITE) } else { button }
    }

    pub fn switch(&mut self, name: &str, is_on: bool, action: EditorAction) -> UiElement {
        let name = text(name, if is_on { theme::GOLD } else { theme::TEXT }).one_line();
        self.around(row(0.0).height(HEIGHT).padding(7.0, 0.0).centred().child(name), is_on, action)
    }

    pub fn plain(&mut self, name: &str, action: EditorAction) -> UiElement {
        self.switch(name, false, action)
    }

    /// Of a list, with the tiles of a cell before its name.
    pub fn entry(
        &mut self,
        tiles: &[usize],
        name: UiElement,
        size: Vec2,
        is_on: bool,
        action: EditorAction,
    ) -> UiElement {
        let layers = tiles.iter().map(|&layer| tile(layer, 32.0).pinned(px(0), px(0), auto(), auto()));
        let picture = (!tiles.is_empty()).then(|| row(0.0).width(32.0).height(32.0).children(layers));
        let face = row(5.0)
            .width(size.x)
            .height(size.y)
            .padding(4.0, 0.0)
            .child(picture)
            .child(column(0.0).fill().child(name));
        self.around(face, is_on, action)
    }

    /// The part of a list that is on a leaf, with buttons to turn it if there are others.
    pub fn leaves(&mut self, count: usize, a_leaf: usize, leaf: usize) -> (std::ops::Range<usize>, Option<UiElement>) {
        let (a_leaf, all) = (a_leaf.max(1), count.div_ceil(a_leaf.max(1)).max(1));
        let leaf = leaf.min(all - 1);
        let turning = (all > 1).then(|| {
            let back = self.plain(" ◀ ", EditorAction::Leaf((leaf + all - 1) % all));
            let place = text(format!("{} of {all}", leaf + 1), theme::DIM).one_line();
            row(10.0).centred().child(back).child(place).child(self.plain(" ▶ ", EditorAction::Leaf((leaf + 1) % all)))
        });
        (leaf * a_leaf..count.min((leaf + 1) * a_leaf), turning)
    }
}
