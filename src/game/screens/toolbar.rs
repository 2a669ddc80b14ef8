//! The strip along the bottom: the last turns, the quick slots, and buttons for what matters now.

use bevy::prelude::*;

use crate::{
    content::Item,
    game::{
        core::{
            aiming::cursor::Cursor,
            controls::Control,
            frame::Phase,
            menus::toast::Hint,
            play::{shortcuts, turns::LastShot},
            states::{InRun, Screen},
            tiles::Tiles,
        },
        ui::{Canvas, Labels, Layer, OnClick, Ui, UiElement, column, ornament, row, spans, text, theme, tile, widgets},
        view::{MARGIN, strip},
    },
    presentation::{Log, LogEntry, QUICK_SLOTS, held_label, item_text, stopped},
    rules::Knowledge,
    run::Journal,
};

/// The last turn may take more, for it is never cut short. The log has what a very long one leaves out.
const MESSAGE_LINES: usize = 3;
const MOST_LINES: usize = 5;
const GAP: f32 = 6.0;
/// Under this width, a button's key is named only on pointing.
const NARROW: f32 = 900.0;

/// Those that name a button beyond the first four.
const LESSONS: [(&str, Control); 3] =
    [("stairs", Control::ToStairs), ("flying", Control::Write), ("writing", Control::Write)];

pub(super) fn plugin(app: &mut App) {
    let has_no_prompt = in_state(InRun).and_then(not(resource_exists::<Cursor>)).and_then(not(in_state(Screen::End)));
    app.add_systems(Update, describe.in_set(Phase::Describe).run_if(has_no_prompt));
}

fn describe(
    (known, journal, last): (Res<Knowledge>, Res<Journal>, Option<Res<LastShot>>),
    (canvas, tiles, labels): (Res<Canvas>, Res<Tiles>, Labels),
    hint: Option<Res<Hint>>,
    mut ui: ResMut<Ui>,
) {
    let is_narrow = canvas.beside_panel().width() < NARROW;
    let slot = |number| {
        Some(quick_slot(number, journal.quick_slots.held(number, &known)?.1, is_narrow, &known, &tiles, &labels))
    };
    let can_shoot = shortcuts::next_shot(&known, last.as_deref()).is_some();
    let button = |(control, icon, name): (Control, &'static str, &str)| {
        let key = labels.name(control);
        let about = if key.is_empty() { name.into() } else { format!("{name} ({key})") };
        // One takes the other's place.
        let is_shared = matches!(control, Control::Fight | Control::Explore) && !is_narrow && !key.is_empty();
        let cap = widgets::key_cap(control, if is_narrow { "" } else { &key }, ornament(icon, 32.0));
        cap.style(|node| node.min_width = px(if is_shared { 98 } else { 0 })).centred().named(name).explained(about)
    };
    let slots = Vec::from_iter((0..QUICK_SLOTS).filter_map(slot));
    let mut left = canvas.beside_panel().width() - 2.0 * MARGIN - canvas.width_of(&row(GAP).children(slots.clone()));
    // What a lesson tells the player to press must not be the one that a narrow window leaves out.
    let taught = hint.and_then(|hint| LESSONS.iter().find(|(name, _)| *name == hint.name)).map(|(_, control)| *control);
    let mut wanted = Vec::from_iter(wanted_buttons(&known, can_shoot, !is_narrow));
    if let Some(place) = wanted.iter().position(|(control, ..)| Some(*control) == taught && is_narrow) {
        wanted[3..=place].rotate_right(1);
    }
    let buttons = wanted.into_iter().map(button).take_while(|button| {
        left -= canvas.width_of(button) + GAP;
        left >= GAP
    });
    let bar = row(GAP).children(buttons).child(row(0.0).fill()).children(slots);
    // The log begins with a welcome, which a floor's own story would only repeat.
    let has_news = journal.log.entries().len() > 1 || known.dungeon.current_floor().story.is_empty();
    ui.show(Layer::Messages, strip(&canvas).child(last_turns(&journal.log, &canvas).filter(|_| has_news)).child(bar));
}

/// The most needed first, for a narrow window has room for four. Those that come and go are last, so that none moves.
fn wanted_buttons(
    known: &Knowledge,
    can_shoot: bool,
    is_wide: bool,
) -> impl Iterator<Item = (Control, &'static str, &'static str)> {
    let (is_fight, page) = (!known.visible_enemies().is_empty(), &known.player.page);
    let can_write = page
        .carried
        .iter()
        .any(|id| !known.definitions().words[id].written(known.dungeon.pack.rules.grammar).is_empty());
    let buttons = [
        (true, Control::Back, "icon_menu", t!("toolbar-menu")),
        (true, Control::Use, "icon_pack", t!("toolbar-open-your-pack")),
        (is_fight, Control::Fight, "icon_fight", t!("toolbar-fight-nearest-enemy")),
        (!is_fight, Control::Explore, "icon_explore", t!("toolbar-explore")),
        (true, Control::Wait, "icon_wait", t!("toolbar-wait-turn")),
        (is_wide, Control::Look, "icon_look", t!("toolbar-look-at-something")),
        (is_wide, Control::Help, "icon_help", t!("ui-help")),
        (can_write, Control::Write, "icon_write", t!("toolbar-write-word-on")),
        (known.memory.has_stairs(), Control::ToStairs, "icon_stairs", t!("toolbar-go-stairs")),
        (can_shoot, Control::ShootAgain, "icon_shoot", t!("toolbar-shoot-again")),
        (!is_wide, Control::Look, "icon_look", t!("toolbar-look-at-something")),
        (!is_wide, Control::Help, "icon_help", t!("ui-help")),
    ];
    buttons.into_iter().filter(|(applies, ..)| *applies).map(|(_, control, icon, name)| (control, icon, name))
}

/// Each is one paragraph. Those before the last are dim, and are shown whole or not at all.
fn last_turns(log: &Log, canvas: &Canvas) -> Option<UiElement> {
    let (width, mut left, mut shown) = (canvas.strip_width(), MESSAGE_LINES, Vec::new());
    for (age, turn) in log.recent.iter().rev().enumerate() {
        let colour = |entry: &LogEntry| if age == 0 { theme::of(entry.tone) } else { theme::DIM };
        let paragraph = spans(turn.iter().map(|entry| (entry.counted() + " ", colour(entry))));
        let lines = (canvas.height_of(&paragraph, width) / theme::LINE_HEIGHT) as usize;
        if age > 0 && lines > left {
            break;
        }
        shown.insert(0, if age == 0 { paragraph.lines(MOST_LINES) } else { paragraph.lines(lines) });
        left = left.saturating_sub(lines);
    }
    let width = shown.iter().map(|paragraph| canvas.width_of(paragraph) + 2.0).reduce(f32::max)?.min(width);
    let words =
        column(0.0).width(width + 2.0 * widgets::BOX_PADDING.x).padding(widgets::BOX_PADDING.x, 3.0).children(shown);
    let words = words.style(|node| node.margin.left = px(canvas.left_width()));
    Some(words.background(theme::PANEL).outline(theme::INK).on_click(OnClick::Control(Control::Log)))
}

fn quick_slot(
    number: usize,
    held: &Item,
    is_narrow: bool,
    known: &Knowledge,
    tiles: &Tiles,
    labels: &Labels,
) -> UiElement {
    let (control, definitions, name) = (Control::QUICK[number], known.definitions(), held_label(known, held));
    let amount = known.charges(held).map(|(left, _)| left).or((held.count > 1).then_some(held.count.into()));
    let spent = (amount == Some(0))
        .then(|| row(0.0).pinned(px(0), px(0), px(0), px(0)).background(theme::PANEL.with_alpha(0.7)));
    let amount = amount.map(|amount| {
        text(amount.to_string(), Color::WHITE).one_line().background(theme::INK).pinned(auto(), auto(), px(0), px(0))
    });
    let rules = item_text(&definitions.items[&held.id], &known.player.powers.traits, definitions);
    let figure = tile(tiles.set.figure(&held.id, definitions), 32.0).named(&name);
    let key = labels.name(control).trim_start_matches('R').to_owned();
    let corner = is_narrow
        .then(|| text(&key, theme::GOLD).one_line().background(theme::INK).pinned(px(0), px(0), auto(), auto()));
    widgets::key_cap(control, if is_narrow { "" } else { &key }, figure)
        .child(corner)
        .child(spent)
        .child(amount)
        .explained(stopped(&name) + " " + &rules)
}
