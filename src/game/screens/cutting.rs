//! Aiming a cut: a monster's words in place of the panel, each with what it loses and what the player gains.

use bevy::prelude::*;

use crate::{
    content::WordKind,
    game::{
        core::{
            aiming::{
                cursor::{Cursor, is_cutting},
                previews::Previews,
            },
            controls::{Control, Device, HandleInput, Press},
            frame::Phase,
            menus::{action::UiAction, toast::Toast},
            tiles::Tiles,
        },
        ui::{
            Canvas, Labels, Layer, OnClick, Speech, Ui, UiElement, column, row, spans, text, theme, widgets,
            words::{self, Glow},
        },
        view::{Figure, Figures, Height, MARGIN, Pointed, prompt_box, side},
    },
    language::word_name,
    presentation::{AimPreview, cell_report, kind_name, kind_text, loss_text, monster_sentence, word_gist},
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
fn follow_mouse(known: Res<Knowledge>, pointed: Pointed, mut cursor: ResMut<Cursor>) {
    if let Some(cell) = pointed.new_cell().filter(|&cell| known.cuttable().iter().any(|monster| monster.at.0 == cell)) {
        cursor.0 = cell;
    }
}

fn answer(known: Res<Knowledge>, press: Press, mut cursor: ResMut<Cursor>, mut commands: Commands) {
    let by_digit = press.letter().and_then(|letter| ['1', '2', '3'].iter().position(|&digit| digit == letter));
    let by_key = KEYS.iter().position(|&key| press.actions.just_pressed(&key));
    match (press.choice.or(by_digit).or(by_key), press.control()) {
        _ if press.is_repeat => {}
        (Some(word), _) if press.is_first_tap && press.choice.is_some() => {
            let words = known.monster_at(cursor.0).map(|monster| known.words_of(monster)).unwrap_or_default();
            let name = words.get(word).map_or(String::new(), |cutting| word_name(&cutting.word, known.definitions()));
            commands.insert_resource(Toast(t!("cutting-tap-again-cut", name)));
        }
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
    (tiles, labels, canvas): (Res<Tiles>, Labels, Res<Canvas>),
    mut figures: ResMut<Figures>,
    (mut ui, mut speech): (ResMut<Ui>, ResMut<Speech>),
) {
    let cuttable = known.cuttable();
    figures.extend(
        cuttable.iter().map(|monster| Figure::new(monster.at.0, Height::Area, tiles.set.named("area"), Color::WHITE)),
    );
    figures.push(Figure::new(cursor.0, Height::Cursor, tiles.set.named("cursor"), Color::WHITE));
    let Some(monster) = known.monster_at(cursor.0) else { return };
    let outcomes = previews.aimed.iter().map(|(_, first)| first).chain(&previews.other_cuts);
    let count = known.words_of(monster).len();
    let shares =
        if canvas.is_upright() { Vec2::ONE.with_x(count.max(1) as f32) } else { Vec2::ONE.with_y(count.max(1) as f32) };
    let space = (canvas.panel_space() + MARGIN) / shares - MARGIN - Vec2::new(12.0, 10.0);
    let choices = outcomes.take(count).enumerate().map(|(word, outcome)| {
        let key = if *labels.device == Device::Gamepad { labels.name(KEYS[word]) } else { (word + 1).to_string() };
        let words = widgets::prose(choice(&known, monster, word, &key, outcome), space, &canvas);
        widgets::raised(column(0.0).width(space.x + 12.0).padding(6.0, 5.0).child(words), OnClick::Choice(word))
            .outline(theme::INK)
            .announced()
    });
    let keys = row(8.0)
        .child(widgets::button(Control::Back, t!("ui-cancel")))
        .child((cuttable.len() > 1).then(|| widgets::button(Control::NextTarget, t!("cutting-next-monster"))));
    let cost = t!("cutting-cut-which-word", ink = known.player.page.ink);
    speech.say(cost.clone());
    speech.say(cell_report(&known, cursor.0));
    let sentence = widgets::sentence(monster_sentence(&known, monster)).lines(5).announced();
    ui.show(Layer::Prompt, prompt_box(&canvas, [sentence, text(cost, theme::DIM).lines(2), keys]));
    ui.show(Layer::Panel, side(&canvas).children(choices));
}

fn choice(
    known: &Knowledge,
    monster: &Monster,
    word: usize,
    key: &str,
    outcome: &AimPreview,
) -> impl Iterator<Item = UiElement> {
    let (id, definitions) = (&known.words_of(monster)[word].word, known.definitions());
    let (kind, key) = (definitions.words[id].kind(), text(key, theme::GOLD).bold().one_line());
    let title = row(8.0).child(key).child(words::tile(&definitions.words[id], Glow::Plain));
    let title = title
        .child(text(t!("cutting-word", kind = kind_name(kind)), theme::DIM).one_line().fill())
        .explained(kind_text(kind));
    let part = |lead: &str, words: &str, colour| spans([(lead, theme::DIM), (words, colour)]);
    let is_quiet = outcome
        .preview
        .as_ref()
        .is_some_and(|preview| !preview.events.iter().any(|event| matches!(event, Event::Hurt { .. })));
    let turn = (!is_quiet).then(|| {
        part(t!("cutting-turn"), &outcome.text, if outcome.harms_player { theme::ALARM } else { theme::TEXT })
    });
    // With three words, the turn must not be crowded out altogether.
    let most_gain = if turn.is_some() && known.words_of(monster).len() > 2 { 5 } else { usize::MAX };
    let gain = part(
        if kind == WordKind::Quality { t!("cutting-yours-use") } else { t!("cutting-on-your-page") },
        &word_gist(id, known.craft(), &known.dungeon.pack),
        theme::GREEN,
    );
    [title, part("", &loss_text(known, monster, word), theme::TEXT)]
        .into_iter()
        .chain([gain.lines(most_gain)])
        .chain(turn)
}
