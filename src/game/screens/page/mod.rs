//! The page, as an open book: the words in hand on the left, and the lines on the right. This file has its keys.

use bevy::prelude::*;
use book::{Tries, describe};

use crate::{
    content::{Id, WordKind},
    game::core::{
        controls::{Control, HandleInput, Press},
        frame::Phase,
        menus::{
            action::UiAction,
            menu::{Dialog, MenuEntry},
        },
        play::last_fight::LastFight,
        states::Menu,
    },
    language::word_name,
    presentation::{line_text, try_page},
    rules::{Command, Knowledge, Line},
};

mod book;
mod line;

/// A click's number is that of a carried word, or this and that of a line.
const CLICKED_LINE: usize = 10;
/// Or this many for each line from 1, and the place of a word in it.
const CLICKED_WORD: usize = 100;
/// Or this, for the hand as a whole.
const CLICKED_HAND: usize = CLICKED_LINE - 1;

#[derive(Resource, Default)]
struct Bookmark {
    word: usize,
    line: usize,
    is_on_lines: bool,
    /// Of the chosen word in the chosen line. With none, the chosen word is a carried one.
    place: Option<usize>,
    /// Whether the last click fell on a word, so that it can be dragged.
    is_held: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bookmark>()
        .init_resource::<LastFight>()
        .init_resource::<Tries>()
        .add_systems(OnEnter(Menu::Page), open)
        .add_systems(HandleInput, (keep_in_bounds, answer).chain().run_if(in_state(Menu::Page)))
        .add_systems(Update, (keep_in_bounds, describe).chain().in_set(Phase::Describe).run_if(in_state(Menu::Page)));
}

/// At the word that was cut last, and of the lines with room for it, the one where it would have done most.
fn open(known: Res<Knowledge>, fight: Res<LastFight>, mut mark: ResMut<Bookmark>, mut tries: ResMut<Tries>) {
    let (page, kind) = (&known.player.page, |id: &Id| known.definitions().words[id].kind());
    let wanted = page.carried.last().map(kind);
    let has_room = |line: &Line| {
        line.words.iter().all(|id| Some(kind(id)) != wanted)
            && (wanted == Some(WordKind::Verb) || !line.words.is_empty())
    };
    // Nothing sets off the first line.
    let first = usize::from(page.carried.last().is_some_and(|id| known.definitions().words[id].is_link()));
    let has_room = |line: &usize| wanted.is_some_and(|kind| kind != WordKind::Quality) && has_room(&page.lines[*line]);
    let damage = |line: &usize| {
        let mut bound = page.clone();
        bound.bind(page.carried.len() - 1, *line, known.craft(), known.definitions());
        book::total(&try_page(fight.turns(&known), &bound, &mut tries.1))
    };
    let line = (first..page.lines.len()).rev().filter(has_room).max_by_key(damage).unwrap_or(first);
    *mark = Bookmark { word: page.carried.len(), line, ..default() };
    tries.0.clear();
}

fn keep_in_bounds(known: Res<Knowledge>, mut mark: ResMut<Bookmark>) {
    let page = &known.player.page;
    mark.word = mark.word.min(page.carried.len().saturating_sub(1));
    mark.line = mark.line.min(page.lines.len().saturating_sub(1));
    mark.is_on_lines |= page.carried.is_empty();
    mark.place = mark
        .place
        .filter(|&place| mark.is_on_lines && page.lines.get(mark.line).is_some_and(|line| place < line.words.len()));
}

fn chosen<'a>(known: &'a Knowledge, mark: &Bookmark) -> Option<&'a Id> {
    let page = &known.player.page;
    mark.place.map_or(page.carried.get(mark.word), |place| page.lines[mark.line].words.get(place))
}

fn bindable<'a>(known: &'a Knowledge, mark: &Bookmark) -> Option<&'a Id> {
    chosen(known, mark).filter(|id| known.definitions().words[*id].kind() != WordKind::Quality)
}

fn answer(known: Res<Knowledge>, press: Press, mut mark: ResMut<Bookmark>, mut commands: Commands) {
    let (page, can_bind) = (&known.player.page, bindable(&known, &mark).is_some());
    let step = |place: usize, count: usize, by: usize| (place + by) % count.max(1);
    let by_digit = press.letter().and_then(|letter| (letter.to_digit(10)? as usize).checked_sub(1));
    let was_held = std::mem::take(&mut mark.is_held);
    let by_click = press.choice.and_then(|choice| match choice {
        CLICKED_WORD.. => press.is_drop.then_some(choice / CLICKED_WORD - 1),
        _ => choice.checked_sub(CLICKED_LINE),
    });
    let by_confirming = (press.actions.just_pressed(&Control::Confirm) && mark.is_on_lines).then_some(mark.line);
    let mut play = |command| commands.queue(UiAction::Play(command));
    let (here, words_here) = (mark.line, page.lines.get(mark.line).map_or(0, |line| line.words.len()));
    match (by_digit.or(by_click).or(by_confirming), press.choice, press.control()) {
        (.., Some(control @ (Control::North | Control::South))) => {
            let count = if mark.is_on_lines { page.lines.len() } else { page.carried.len() };
            let place = if mark.is_on_lines { &mut mark.line } else { &mut mark.word };
            *place = step(*place, count, if control == Control::South { 1 } else { count.saturating_sub(1) });
            mark.place = None;
        }
        _ if press.is_repeat || (press.is_drop && !was_held) => {}
        (None, Some(choice), _) if press.is_drop || choice == CLICKED_HAND => {
            if let Some(place) = mark.place.take() {
                (mark.word, mark.is_on_lines) = (page.carried.len(), false);
                play(Command::Lift(here, place));
            }
        }
        _ if let Some(line) = press.turned_to => (mark.line, mark.is_on_lines, mark.place) = (line, true, None),
        (Some(line), ..) if let Some(place) = mark.place.filter(|_| line < page.lines.len()) => {
            (mark.line, mark.place) = (line, None);
            if line != here {
                play(Command::Shift(here, place, line));
            } else if by_confirming.is_some() {
                (mark.word, mark.is_on_lines) = (page.carried.len(), false);
                play(Command::Lift(here, place));
            }
        }
        (Some(line), Some(_), _) if press.is_first_tap => (mark.line, mark.is_on_lines) = (line, true),
        (Some(line), ..) if line < page.lines.len() => {
            (mark.line, mark.is_on_lines) = (line, !can_bind);
            if can_bind {
                play(Command::Bind(mark.word, line));
            }
        }
        (Some(_), ..) => {}
        (_, Some(choice @ CLICKED_WORD..), _) => {
            (mark.line, mark.is_on_lines, mark.place) = (choice / CLICKED_WORD - 1, true, Some(choice % CLICKED_WORD));
            mark.is_held = true;
        }
        (_, Some(word), _) => (mark.word, mark.is_on_lines, mark.place, mark.is_held) = (word, false, None, true),
        (.., Some(Control::NorthWest)) => (mark.line, mark.is_on_lines, mark.place) = (0, true, None),
        (.., Some(Control::Wait)) if mark.is_on_lines => play(Command::Mute(here)),
        (.., Some(Control::NextTarget)) if mark.is_on_lines && here > 0 => {
            mark.line -= 1;
            play(Command::SwapLines(here - 1, here));
        }
        (.., Some(control @ (Control::Confirm | Control::Write)))
            if (!can_bind || control == Control::Write) && mark.place.is_none() && is_writable(&known, mark.word) =>
        {
            commands.queue(UiAction::Write(mark.word))
        }
        (.., Some(Control::East)) if mark.is_on_lines => {
            mark.place = Some(mark.place.map_or(0, |place| place + 1).min(words_here.saturating_sub(1)));
        }
        (.., Some(Control::Confirm | Control::East)) => mark.is_on_lines = true,
        (.., Some(Control::West)) => match mark.place {
            Some(place) => mark.place = place.checked_sub(1),
            None => mark.is_on_lines = false,
        },
        (.., Some(Control::Drop)) if let Some(place) = mark.place => play(Command::Unbind(here, place)),
        (.., Some(Control::Drop)) if mark.is_on_lines => offer_erasing(&known, mark.line, &mut commands),
        (.., Some(Control::Drop)) => play(Command::Erase(mark.word)),
        (.., Some(Control::Back | Control::Page)) => commands.queue(UiAction::Resume),
        _ => {}
    }
}

fn is_writable(known: &Knowledge, slot: usize) -> bool {
    let word = known.player.page.carried.get(slot).map(|id| &known.definitions().words[id]);
    word.is_some_and(|word| !word.written(known.dungeon.pack.rules.grammar).is_empty())
}

fn offer_erasing(known: &Knowledge, line: usize, commands: &mut Commands) {
    let (page, definitions) = (&known.player.page, known.definitions());
    let Some(words) = page.lines.get(line).map(|line| &line.words).filter(|words| !words.is_empty()) else { return };
    let choices = words.iter().enumerate().zip('1'..='9').map(|((place, id), key)| {
        let mut without = page.clone();
        without.unbind(line, place);
        MenuEntry::new(
            key,
            t!("book-erase-word", word = word_name(id, definitions)),
            UiAction::Dare(Command::Unbind(line, place)),
        )
        .detail(line_text(&without.lines, line, known.craft(), &known.dungeon))
    });
    let choices = [MenuEntry::new('t', t!("ui-think-again"), UiAction::Nothing)].into_iter().chain(choices);
    commands.insert_resource(Dialog::question(
        &t!("book-erase-word-line", line = line + 1),
        t!("ui-lost-for-good"),
        choices,
    ));
}

/// With so few words, the small print would only be in the way.
fn is_beginning(known: &Knowledge) -> bool {
    known.player.page.words().count() <= 4 && known.dungeon.depth() == 1
}
