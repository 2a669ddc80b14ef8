//! The whole history of messages.

use bevy::{input::keyboard::Key, prelude::*};

use crate::{
    game::{
        core::{
            controls::{Control, HandleInput, Press},
            frame::Phase,
            menus::action::UiAction,
            states::Screen,
        },
        ui::{Canvas, Layer, OnClick, Speech, Ui, column, text, theme, widgets},
    },
    presentation::LogEntry,
    run::Journal,
};

const LINES_A_NOTCH: isize = 3;

#[derive(Resource, Default)]
struct LogView {
    lines: Vec<(String, Color)>,
    /// The first line shown.
    top: usize,
    page: usize,
    /// The message that a screen reader is at. The keys that scroll move it too.
    read: usize,
}

impl LogView {
    fn last_top(&self) -> usize {
        self.lines.len().saturating_sub(self.page)
    }

    /// Stops at an end, and from there goes round to the other.
    fn step(&mut self, lines: isize) {
        self.read = self.read.saturating_add_signed(lines);
        self.top = match self.top {
            0 if lines < 0 => self.last_top(),
            top if lines > 0 && top == self.last_top() => 0,
            top => top.saturating_add_signed(lines).min(self.last_top()),
        };
    }
}

pub(super) fn plugin(app: &mut App) {
    let is_resized = resource_changed::<Canvas>;
    app.add_systems(OnEnter(Screen::Log), wrap_log)
        .add_systems(OnExit(Screen::Log), |mut commands: Commands| commands.remove_resource::<LogView>())
        .add_systems(HandleInput, scroll.run_if(in_state(Screen::Log)))
        .add_systems(
            Update,
            (wrap_log.run_if(is_resized), describe).chain().in_set(Phase::Describe).run_if(in_state(Screen::Log)),
        );
}

fn wrap_log(journal: Res<Journal>, canvas: Res<Canvas>, mut commands: Commands) {
    let space = widgets::page_space(&canvas);
    let wrapped = |entry: &LogEntry| {
        Vec::from_iter(
            canvas
                .wrap(&entry.counted(), space.x)
                .into_iter()
                .map(|line| (line.trim_end().into(), theme::of(entry.tone))),
        )
    };
    let lines = journal.log.entries().iter().flat_map(wrapped).collect();
    let page = (space.y / theme::LINE_HEIGHT).max(1.0) as usize;
    let view = LogView { lines, top: 0, page, read: journal.log.entries().len().saturating_sub(1) };
    commands.insert_resource(LogView { top: view.last_top(), ..view });
}

fn scroll(press: Press, journal: Res<Journal>, mut view: ResMut<LogView>, mut commands: Commands) {
    let page = view.page as isize;
    // Letters close the log even if they move on the map.
    let is_letter = press.letter().is_some_and(char::is_alphabetic);
    match (&press.key, press.control().filter(|_| !is_letter)) {
        _ if press.scrolled() != 0 => {
            view.top = view.top.saturating_add_signed(-press.scrolled() * LINES_A_NOTCH).min(view.last_top());
        }
        (_, Some(Control::North)) => view.step(-1),
        (_, Some(Control::South)) => view.step(1),
        _ if let Some(way) = press.tab => view.step(if way == 0 { -page } else { page }),
        (Some(Key::PageUp), _) => view.step(-page),
        (Some(Key::PageDown), _) => view.step(page),
        (Some(Key::Home), _) => (view.top, view.read) = (0, 0),
        (Some(Key::End), _) => (view.top, view.read) = (view.last_top(), usize::MAX),
        _ if press.is_repeat => {}
        _ => commands.queue(UiAction::Resume),
    }
    view.read = view.read.min(journal.log.entries().len().saturating_sub(1));
}

fn describe(view: Res<LogView>, journal: Res<Journal>, mut ui: ResMut<Ui>, mut speech: ResMut<Speech>) {
    let shown = view.lines.iter().skip(view.top).take(view.page);
    let position = t!("log-position", first = view.top + 1, last = view.top + shown.len(), all = view.lines.len());
    let keys = [
        widgets::button(Control::Back, t!("ui-close")),
        widgets::keyed_button("PgUp", t!("log-earlier"), OnClick::Tab(0)),
        widgets::keyed_button("PgDn", t!("log-later"), OnClick::Tab(1)),
        text(position, theme::DIM).one_line(),
    ];
    speech.say(t!("log-log").into());
    speech.say_anew(journal.log.entries().get(view.read).map(LogEntry::counted).unwrap_or_default(), view.is_changed());
    let lines = shown.map(|(line, colour)| text(line, *colour).one_line());
    ui.show(Layer::Screen, widgets::page(t!("log-log"), column(0.0).children(lines), keys));
}
