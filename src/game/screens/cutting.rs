//! Aiming a cut: a monster's words side by side, each with what it loses and what the player gains.

use bevy::prelude::*;

use crate::{
    game::{
        core::{
            action::UiAction,
            controls::{Control, Device, HandleInput, Pointer, Press},
            cursor::{Cursor, is_cutting},
            frame::Phase,
            previews::Previews,
            tiles::Tiles,
        },
        ui::{Face, Labels, Layer, OnClick, Ui, UiElement, column, row, spans, text, theme, widgets},
        view::{Figure, Figures, Height, MESSAGES_HEIGHT, Viewport, strip},
    },
    presentation::{AimPreview, Noun, loss_text, shortened, word_text},
    rules::{Command, Event, Knowledge, Monster},
};

/// What cuts each word on a gamepad. A keyboard has the digits too.
const KEYS: [Control; 3] = [Control::Confirm, Control::Use, Control::Wait];

pub(super) fn plugin(app: &mut App) {
    let is_open = || resource_exists::<Cursor>.and_then(is_cutting);
    app.add_systems(HandleInput, (follow_mouse, answer).chain().run_if(is_open()))
        .add_systems(Update, follow_mouse.after(Phase::Input).before(Phase::Frame).run_if(is_open()))
        .add_systems(Update, describe.in_set(Phase::Describe).run_if(is_open()));
}

/// Only onto a monster, so that the mouse can go on to the words.
fn follow_mouse(known: Res<Knowledge>, pointer: Res<Pointer>, viewport: Res<Viewport>, mut cursor: ResMut<Cursor>) {
    let hovered = pointer.0.filter(|_| pointer.is_changed()).and_then(|at| viewport.cell_at(at));
    if let Some(cell) = hovered.filter(|&cell| known.cuttable().iter().any(|monster| monster.at.0 == cell)) {
        cursor.0 = cell;
    }
}

fn answer(known: Res<Knowledge>, press: Res<Press>, mut cursor: ResMut<Cursor>, mut commands: Commands) {
    let by_digit = press.letter().and_then(|letter| ['1', '2', '3'].iter().position(|&digit| digit == letter));
    let by_key = KEYS.iter().position(|&key| press.control == Some(key));
    match (press.choice.or(by_digit).or(by_key), press.control) {
        _ if press.is_repeat => {}
        (Some(word), _) => commands.queue(UiAction::Play(Command::Cut(word, cursor.0.into()))),
        (_, Some(Control::Back)) => commands.queue(UiAction::Resume),
        (_, Some(control))
            if control.direction().is_some() || matches!(control, Control::NextTarget | Control::Cut) =>
        {
            let mut cells: Vec<_> = known.cuttable().iter().map(|monster| monster.at.0).collect();
            if matches!(control, Control::West | Control::North) {
                cells.reverse();
            }
            cursor.0 = cells
                .iter()
                .skip_while(|&&cell| cell != cursor.0)
                .nth(1)
                .or(cells.first())
                .copied()
                .unwrap_or(cursor.0);
        }
        _ => {}
    }
}

fn describe(
    known: Res<Knowledge>,
    previews: Res<Previews>,
    cursor: Res<Cursor>,
    (tiles, labels): (Res<Tiles>, Labels),
    mut figures: ResMut<Figures>,
    mut ui: ResMut<Ui>,
) {
    let (cuttable, definitions) = (known.cuttable(), known.definitions());
    figures.extend(
        cuttable.iter().map(|monster| Figure::new(monster.at.0, Height::Area, tiles.set.named("area"), Color::WHITE)),
    );
    figures.push(Figure::new(cursor.0, Height::Cursor, tiles.set.named("cursor"), Color::WHITE));
    let Some(monster) = known.monster_at(cursor.0) else { return };
    let outcomes = previews.aimed.iter().map(|(_, first)| first).chain(&previews.other_cuts);
    let choices = outcomes.take(known.words_of(monster).len()).enumerate().map(|(word, outcome)| {
        let key = if *labels.device == Device::Gamepad { labels.name(KEYS[word]) } else { (word + 1).to_string() };
        choice(&known, monster, word, &key, outcome)
    });
    let title = format!("Cut which word out of {}?", shortened(&Noun::of(&monster.kind.0, definitions).the(), 32));
    let keys = row(22.0)
        .child((cuttable.len() > 1).then(|| widgets::button(Control::NextTarget, "next monster")))
        .child(widgets::button(Control::Back, "cancel"))
        .child(text(format!("It takes 1 of your {} ink.", known.player.page.ink), theme::DIM).small().one_line());
    let prompt =
        strip().style(|node| (node.height, node.min_height, node.row_gap) = (auto(), px(MESSAGES_HEIGHT), px(4)));
    let choices = row(10.0).style(|node| node.align_items = AlignItems::Stretch).children(choices);
    ui.show(
        Layer::Prompt,
        prompt.child(text(title, theme::GOLD).font(Face::Bold, theme::BODY).one_line()).child(choices).child(keys),
    );
}

fn choice(known: &Knowledge, monster: &Monster, word: usize, key: &str, outcome: &AimPreview) -> UiElement {
    let (id, definitions) = (&known.words_of(monster)[word].word, known.definitions());
    let (name, kind) = (shortened(&definitions.words[id].name, 24), definitions.words[id].kind().id().to_uppercase());
    let title = spans([(format!("{key}  "), theme::GOLD), (name, theme::VIOLET), (format!("  {kind}"), theme::DIM)]);
    let part = |lead: &str, words: &str, colour| {
        spans([(lead.to_owned(), theme::DIM), (shortened(words, 260), colour)]).small()
    };
    let is_quiet = outcome
        .preview
        .as_ref()
        .is_some_and(|preview| !preview.events.iter().any(|event| matches!(event, Event::Hurt { .. })));
    column(1.0)
        .fill()
        .padding(8.0, 4.0)
        .background(theme::RAISED)
        .on_click(OnClick::Choice(word))
        .child(title.font(Face::Bold, theme::BODY))
        .child(part("", &loss_text(known, monster, word), theme::TEXT))
        .child(part("You gain the word. ", &word_text(id, known.craft(), definitions), theme::GREEN))
        .child(
            (!is_quiet).then(|| {
                part("This turn: ", &outcome.text, if outcome.harms_player { theme::ALARM } else { theme::TEXT })
            }),
        )
}
