//! The strip under the board: the last turns, the quick slots, and buttons for what matters now.

use bevy::prelude::*;

use crate::{
    content::Item,
    game::{
        core::{
            aiming::{cursor::Cursor, previews::Previews},
            controls::Control,
            frame::Phase,
            play::{shortcuts, turns::LastShot},
            states::{InRun, OnTop, Screen},
            tiles::Tiles,
        },
        ui::{
            Canvas, Hovered, Labels, Layer, OnClick, Speech, Ui, UiElement, column, is_listened_to, row, spans, text,
            theme, tile, widgets,
        },
        view::{STRIP_MARGIN, Viewport, strip},
    },
    presentation::{Log, LogEntry, QUICK_SLOTS, capitalised, held_label, item_text, surroundings},
    rules::Knowledge,
    run::Journal,
};

const MESSAGE_LINES: usize = 3;
const GAP: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    let has_no_prompt = in_state(InRun).and_then(not(resource_exists::<Cursor>)).and_then(not(in_state(Screen::End)));
    app.add_systems(Update, describe.in_set(Phase::Describe).run_if(has_no_prompt)).add_systems(
        Update,
        describe_surroundings.in_set(Phase::Describe).run_if(in_state(OnTop(Screen::InGame))).run_if(is_listened_to),
    );
}

fn describe_surroundings(known: Res<Knowledge>, previews: Res<Previews>, mut speech: ResMut<Speech>) {
    speech.describe(surroundings(&known, &previews.moves).join(" "));
}

fn describe(
    (known, journal, last): (Res<Knowledge>, Res<Journal>, Option<Res<LastShot>>),
    (viewport, canvas, tiles): (Res<Viewport>, Res<Canvas>, Res<Tiles>),
    (labels, hovered): (Labels, Res<Hovered>),
    mut ui: ResMut<Ui>,
) {
    let (width, definitions) = (viewport.area.x - 2.0 * STRIP_MARGIN, known.definitions());
    let pointed = if let Some(OnClick::Control(control)) = hovered.0 { control.quick_slot() } else { None };
    let words = match pointed.and_then(|number| journal.quick_slots.held(number, &known)) {
        Some((_, held)) => {
            let rules = item_text(&definitions.items[&held.id], &known.player.powers.traits, definitions);
            column(0.0).child(
                spans([(capitalised(&held_label(&known, held)) + ". ", theme::GOLD), (rules, theme::TEXT)])
                    .lines(MESSAGE_LINES),
            )
        }
        None => last_turns(&journal.log, width, &canvas),
    };
    let slots = (0..QUICK_SLOTS).map(|number| {
        quick_slot(number, journal.quick_slots.held(number, &known).map(|(_, held)| held), &known, &tiles, &labels)
    });
    let mut bar = row(GAP).children(slots);
    let mut left = width - canvas.width_of(&bar);
    let can_shoot = shortcuts::next_shot(&known, last.as_deref()).is_some();
    let mut buttons = Vec::new();
    for (control, name) in wanted_buttons(&known, can_shoot) {
        // These two share a place.
        let width = if matches!(control, Control::Fight | Control::Explore) { 72.0 } else { 40.0 };
        let button = widgets::tall_button(control, name).style(|node| node.min_width = px(width));
        left -= canvas.width_of(&button).max(canvas.width_of(&text(labels.name(control), theme::GOLD)) + 10.0) + GAP;
        buttons.extend((left >= 0.0).then_some(button));
    }
    bar = bar.children(buttons);
    ui.show(Layer::Messages, strip(&canvas).child(words.fill().on_click(OnClick::Control(Control::Log))).child(bar));
}

/// The most needed first, for a narrow window has room for four. None moves when a fight begins.
fn wanted_buttons(known: &Knowledge, can_shoot: bool) -> impl Iterator<Item = (Control, &'static str)> {
    let is_fight = !known.visible_enemies().is_empty();
    let buttons = [
        (true, Control::Back, "menu"),
        (true, Control::Use, "pack"),
        (is_fight, Control::Fight, "fight"),
        (!is_fight, Control::Explore, "explore"),
        (true, Control::Wait, "wait"),
        (true, Control::ToStairs, "stairs"),
        (true, Control::Map, "map"),
        (true, Control::Character, "you"),
        (true, Control::Look, "look"),
        (true, Control::Log, "log"),
        (true, Control::Help, "help"),
        (can_shoot, Control::ShootAgain, "shoot again"),
    ];
    buttons.into_iter().filter(|(applies, ..)| *applies).map(|(_, control, name)| (control, name))
}

/// Each is one paragraph. Those before the last are dim, and are shown whole or not at all.
fn last_turns(log: &Log, width: f32, canvas: &Canvas) -> UiElement {
    let (mut left, mut shown) = (MESSAGE_LINES, Vec::new());
    for (age, turn) in log.recent.iter().rev().enumerate() {
        let colour = |entry: &LogEntry| if age == 0 { theme::of(entry.tone) } else { theme::DIM };
        let paragraph = spans(turn.iter().map(|entry| (entry.counted() + " ", colour(entry))));
        let lines = (canvas.height_of(&paragraph, width) / theme::LINE_HEIGHT) as usize;
        if age > 0 && lines > left {
            break;
        }
        shown.insert(0, if age == 0 { paragraph.lines(left).announced() } else { paragraph.lines(lines) });
        left = left.saturating_sub(lines);
    }
    column(0.0).children(shown)
}

fn quick_slot(number: usize, held: Option<&Item>, known: &Knowledge, tiles: &Tiles, labels: &Labels) -> UiElement {
    let control = Control::QUICK[number];
    let key = labels.name(control).trim_start_matches('R').to_owned();
    let amount = held
        .and_then(|held| known.charges(held).map(|(left, _)| left).or((held.count > 1).then_some(held.count.into())));
    let figure =
        held.map(|held| tile(tiles.set.figure(&held.id, known.definitions()), 32.0).named(held_label(known, held)));
    let spent = (amount == Some(0))
        .then(|| row(0.0).pinned(px(0), px(0), px(0), px(0)).background(theme::PANEL.with_alpha(0.7)));
    let corner = |words: String, colour| text(words, colour).one_line();
    let amount = amount.map(|amount| {
        corner(amount.to_string(), Color::WHITE).background(theme::INK).pinned(auto(), auto(), px(0), px(0))
    });
    let face = row(0.0).width(40.0).height(40.0).centred().child(figure).child(spent);
    widgets::raised(face, OnClick::Control(control))
        .child(corner(key, theme::GOLD).background(theme::RAISED).pinned(px(0), px(0), auto(), auto()))
        .child(amount)
}
