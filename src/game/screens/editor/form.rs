//! A question over the editor: a line of text, a list that typing narrows, or both. It has keys of its own for a mouse
//! or a finger.

use bevy::prelude::*;

use super::{
    buttons::{Buttons, HEIGHT},
    fields::{self, Offer},
};
use crate::{
    editor::swatch,
    game::{
        core::{
            authoring::studio::Studio,
            menus::editing::{EditorAction, FormField},
            tiles::Tiles,
        },
        ui::{Canvas, UiElement, column, row, text, theme, widgets},
    },
};

const KEYS: [(&str, &str); 4] = [
    ("1234567890-", "!?\"'():;|=_"),
    ("qwertyuiop", "QWERTYUIOP"),
    ("asdfghjkl'", "ASDFGHJKL@"),
    ("zxcvbnm,.?", "ZXCVBNM#>!"),
];
const MOST_LETTERS: usize = 1000;
const GAP: f32 = 4.0;
const ROW: f32 = 42.0;

pub(super) struct Form {
    field: FormField,
    text: String,
    /// Whether the text is the answer, and no search.
    is_typed: bool,
    has_keys: bool,
    has_capitals: bool,
    pub leaf: usize,
    /// Why the last answer was not taken.
    pub fault: String,
}

impl Form {
    pub fn of(field: FormField, studio: &Studio) -> Self {
        let text = fields::text(&field, &studio.bench);
        let (is_typed, has_keys) = (text.is_some(), text.is_some() || field == FormField::Brush);
        Self {
            field,
            text: text.unwrap_or_default(),
            is_typed,
            has_keys,
            has_capitals: false,
            leaf: 0,
            fault: String::new(),
        }
    }

    pub fn respond(&mut self, action: &EditorAction) {
        match *action {
            EditorAction::Type(None) => _ = self.text.pop(),
            EditorAction::Type(letter) => {
                self.text.extend(letter.filter(|_| self.text.chars().count() < MOST_LETTERS));
                self.has_capitals = false;
            }
            EditorAction::Capitals => self.has_capitals ^= true,
            EditorAction::Keyboard => self.has_keys ^= true,
            _ => {}
        }
        (self.leaf, self.fault) = default();
    }

    fn offers(&self, studio: &Studio) -> Vec<Offer> {
        fields::offers(&self.field, studio, if self.is_typed { "" } else { &self.text })
    }

    /// What Enter does: it gives the text, or takes the first of the list.
    pub fn accepted(&self, studio: &Studio) -> Option<EditorAction> {
        let first = || self.offers(studio).into_iter().next().map(|offer| offer.action);
        if self.is_typed { Some(EditorAction::Answer(self.field.clone(), self.text.clone())) } else { first() }
    }

    fn keys(&self, width: f32, buttons: &mut Buttons) -> UiElement {
        let side = ((width + GAP) / 11.0 - GAP).floor().min(44.0);
        let mut line = |(small, capital): (&str, &str)| {
            let key = |letter: char| {
                buttons.plain(&letter.to_string(), EditorAction::Type(Some(letter))).width(side).padding(0.0, 0.0)
            };
            row(GAP)
                .centred()
                .children(Vec::from_iter(if self.has_capitals { capital } else { small }.chars().map(key)))
        };
        let lines = KEYS.map(&mut line);
        let last = [
            buttons.switch("Shift", self.has_capitals, EditorAction::Capitals),
            buttons.plain("Space", EditorAction::Type(Some(' '))).width(4.0 * side),
            buttons.plain("Rub out", EditorAction::Type(None)),
        ];
        column(GAP).children(lines).child(row(GAP).centred().children(last))
    }

    pub fn card(&self, studio: &Studio, canvas: &Canvas, tiles: &Tiles, buttons: &mut Buttons) -> UiElement {
        let (width, (title, more), all) =
            ((canvas.size.x - 48.0).min(720.0), fields::question(&self.field), self.offers(studio));
        let end = String::from_iter(
            self.text.chars().skip(self.text.chars().count().saturating_sub(2 * width as usize / 13)),
        );
        let typed = column(0.0)
            .padding(6.0, 4.0)
            .background(theme::INK)
            .child(text(end + "_", theme::GOLD).lines(3).announced());
        let top = column(GAP)
            .child(widgets::heading(title).lines(2).announced())
            .child((!more.is_empty()).then(|| text(more, theme::DIM).lines(3)))
            .child((self.has_keys || !self.text.is_empty()).then_some(typed))
            .child((!self.fault.is_empty()).then(|| text(&self.fault, theme::ALARM).lines(4).announced()));
        let is_a_sentence = matches!(self.field, FormField::Event(_) | FormField::Deed(_));
        let across = if is_a_sentence { 1.0 } else { (width / 170.0).floor() };
        let taken = canvas.height_of(&top, width) + (HEIGHT + GAP) * if self.has_keys { 7.0 } else { 2.0 };
        let rows = ((canvas.size.y - 60.0 - taken) / (ROW + GAP)).floor().clamp(1.0, 9.0);
        let (first, size) =
            (self.leaf * (rows * across) as usize, Vec2::new(((width + GAP) / across - GAP).floor(), ROW));
        buttons.begin_group();
        let entry = |offer: &Offer| {
            let picture = offer.picture.iter().flat_map(|it| swatch(it, &studio.bench.known, &tiles.set));
            buttons.entry(
                &Vec::from_iter(picture),
                text(&offer.label, theme::TEXT).lines(2),
                size,
                false,
                offer.action.clone(),
            )
        };
        let list = widgets::flow(GAP)
            .children(Vec::from_iter(all.iter().skip(first).take((rows * across) as usize).map(entry)));
        let none = (all.is_empty() && !self.is_typed).then(|| text("There is nothing like that.", theme::DIM));
        // The keys must not move as the list narrows.
        let list =
            column(GAP).child(list).child(none).child(buttons.leaves(all.len(), (rows * across) as usize, self.leaf).1);
        let list = if self.has_keys && !self.is_typed { list.height(rows * (ROW + GAP) + HEIGHT) } else { list };
        buttons.begin_group();
        let keys = self.has_keys.then(|| self.keys(width, buttons));
        buttons.begin_group();
        let last = row(8.0)
            .child(self.is_typed.then(|| buttons.switch("OK", true, EditorAction::Accept)))
            .child((!self.has_keys).then(|| buttons.plain("Search", EditorAction::Keyboard)))
            .child(buttons.plain("Cancel", EditorAction::Cancel));
        let card = widgets::slip(theme::BRASS)
            .padding(12.0, 10.0)
            .child(column(GAP).width(width).child(top).child(list).child(keys).child(last));
        widgets::backdrop(theme::SHADE.with_alpha(0.55)).child(card.on_click(crate::game::ui::OnClick::Nothing))
    }
}
