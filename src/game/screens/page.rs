//! The page, as an open book: carried words on the left, and lines on the right with what each would become.

use std::{collections::HashMap, sync::Arc};

use bevy::prelude::*;

use crate::{
    content::{Id, Knack, WordKind, limits},
    game::{
        core::{
            controls::{Control, HandleInput, Press},
            frame::Phase,
            menus::{
                action::UiAction,
                menu::{Dialog, MenuEntry},
            },
            play::last_fight::LastFight,
            states::Menu,
        },
        ui::{Canvas, Layer, OnClick, Ui, UiElement, column, row, spans, text, theme, widgets},
    },
    presentation::{Showing, grammar_text, line_text, shortened, strength_sum, try_page, word_text},
    rules::{Command, Knowledge, Line, Page, Previewer},
};

/// A click's number is that of a carried word, or this and that of a line.
const CLICKED_LINE: usize = 10;
/// Or this many for each line from 1, and the place of a word in it.
const CLICKED_WORD: usize = 100;
const WORDS: Vec2 = Vec2::new(260.0, 270.0);

#[derive(Resource, Default)]
struct Bookmark {
    word: usize,
    line: usize,
    is_on_lines: bool,
    /// Of the chosen word in the chosen line. With none, the chosen word is a carried one.
    place: Option<usize>,
}

/// What each page that has been shown would have done in the last fight.
#[derive(Resource, Default)]
struct Tries(HashMap<Arc<Vec<Line>>, Vec<Showing>>, Previewer);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bookmark>()
        .init_resource::<LastFight>()
        .init_resource::<Tries>()
        .add_systems(OnEnter(Menu::Page), open)
        .add_systems(HandleInput, (keep_in_bounds, answer).chain().run_if(in_state(Menu::Page)))
        .add_systems(Update, (keep_in_bounds, describe).chain().in_set(Phase::Describe).run_if(in_state(Menu::Page)));
}

/// At the word that was cut last.
fn open(known: Res<Knowledge>, mut mark: ResMut<Bookmark>, mut tries: ResMut<Tries>) {
    *mark = Bookmark { word: known.player.page.carried.len(), ..default() };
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
    let by_click =
        press.choice.filter(|&choice| choice < CLICKED_WORD).and_then(|choice| choice.checked_sub(CLICKED_LINE));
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
        _ if press.is_repeat => {}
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
        }
        (_, Some(word), _) => (mark.word, mark.is_on_lines, mark.place) = (word, false, None),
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
            format!("Erase “{}”", &*definitions.words[id].name),
            UiAction::Dare(Command::Unbind(line, place)),
        )
        .detail(line_text(&without.lines, line, known.craft(), &known.dungeon))
    });
    let choices = [MenuEntry::new('t', "Think again", UiAction::Nothing)].into_iter().chain(choices);
    commands.insert_resource(Dialog::question(
        &format!("Erase a word of line {}?", line + 1),
        "It is lost for good.",
        choices,
    ));
}

fn describe(
    (known, fight): (Res<Knowledge>, Res<LastFight>),
    (mark, canvas): (Res<Bookmark>, Res<Canvas>),
    tries: ResMut<Tries>,
    mut ui: ResMut<Ui>,
) {
    let (page, space, heading) = (&known.player.page, widgets::page_space(&canvas), Vec2::Y * 26.0);
    let (Tries(tried, previewer), turns) = (tries.into_inner(), fight.turns(&known));
    let mut tried = |page: &Page| {
        let showings = || tried.entry(page.lines.clone()).or_insert_with(|| try_page(turns, page, previewer)).clone();
        (!turns.is_empty()).then(showings)
    };
    let panes = widgets::Panes::of(space, WORDS.max(Vec2::X * space.x * 0.3), &canvas);
    let words = column(6.0).child(widgets::topic(format!("Words  {} / {}", page.carried.len(), limits::CARRIED_WORDS)));
    let title =
        tried(page).map_or("Lines".into(), |all| format!("Lines, tried on your last fight: {} damage", total(&all)));
    let all = (0..page.lines.len()).map(|index| {
        entry(line(&known, &mark, index, &mut tried), index == mark.line && mark.is_on_lines, true)
            .on_click(OnClick::Choice(CLICKED_LINE + index))
    });
    let book = panes.join(
        words.children(carried(&known, &mark, panes.list - heading, &canvas)),
        column(6.0).child(widgets::topic(title).one_line()).children(leaf(
            all.collect(),
            &known,
            &mark,
            panes.about - heading,
            &canvas,
        )),
    );
    let confirming = match (bindable(&known, &mark), mark.is_on_lines) {
        _ if mark.place.is_some() => Some("take it"),
        (Some(_), true) => Some("bind it here"),
        (Some(_), false) => Some("choose a line"),
        (None, false) => Some("write it"),
        (None, true) => None,
    };
    let cost = if known.visible_enemies().is_empty() { "" } else { ". Moving a word or a line takes a turn now" };
    let digits = format!("1–{}", page.lines.len()).replace("1–1", "1");
    let line =
        page.lines.get(mark.line).filter(|line| mark.is_on_lines && mark.place.is_none() && !line.words.is_empty());
    let keys = [
        Some(widgets::button(Control::Back, "close")),
        Some(widgets::button(Control::Drop, "erase")),
        confirming.map(|meaning| widgets::button(Control::Confirm, meaning)),
        line.map(|line| widgets::button(Control::Wait, if line.is_muted { "unmute" } else { "mute" })),
        line.filter(|_| mark.line > 0).map(|_| widgets::button(Control::NextTarget, "move up")),
        line.map(|_| widgets::button(Control::East, "pick a word")),
        bindable(&known, &mark)
            .filter(|_| line.is_none())
            .map(|_| widgets::hint(&format!("{digits} or a click"), "bind it into a line")),
    ];
    ui.show(
        Layer::Screen,
        widgets::page(&format!("Your page, with {} ink{cost}", page.ink), book, keys.into_iter().flatten()),
    );
}

fn total(showings: &[Showing]) -> i32 {
    showings.iter().map(|showing| showing.damage).fold(0, i32::saturating_add)
}

/// A nib marks what the keys move.
fn entry(element: UiElement, is_chosen: bool, has_focus: bool) -> UiElement {
    let element = element
        .style(|node| node.padding = UiRect::new(px(20), px(6), px(2), px(2)))
        .selected(is_chosen && has_focus)
        .background(if is_chosen { theme::PARCHMENT_SHADE } else { Color::NONE });
    element.child((is_chosen && has_focus).then(widgets::nib))
}

fn carried(known: &Knowledge, mark: &Bookmark, space: Vec2, canvas: &Canvas) -> [UiElement; 2] {
    let (page, definitions) = (&known.player.page, known.definitions());
    let words = page.carried.iter().enumerate().map(|(slot, id)| {
        let word = &definitions.words[id];
        let name = text(&*word.name, theme::VIOLET).bold().one_line().fill();
        let line = row(8.0).child(name).child(text(word.kind().id().to_uppercase(), theme::DIM).one_line());
        entry(line, slot == mark.word && mark.place.is_none(), !mark.is_on_lines).on_click(OnClick::Choice(slot))
    });
    let about = chosen(known, mark).map_or_else(
        || "You carry none. Get within reach of a monster, and cut a word out of it.".into(),
        |id| word_text(id, known.craft(), &known.dungeon.pack),
    );
    let grammar = grammar_text(known.dungeon.pack.rules.grammar).into_iter().map(|rule| text(rule, theme::DIM));
    let words = column(0.0).children(words);
    let left = space - Vec2::Y * (canvas.height_of(&words, space.x) + 6.0);
    [
        words,
        widgets::prose(
            [text(about, theme::TEXT), text("How lines work", theme::GOLD)].into_iter().chain(grammar),
            left,
            canvas,
        ),
    ]
}

/// As many of the lines as fit, with the chosen one among them.
fn leaf(all: Vec<UiElement>, known: &Knowledge, mark: &Bookmark, space: Vec2, canvas: &Canvas) -> Vec<UiElement> {
    let (page, pack) = (&known.player.page, &known.dungeon.pack);
    let fit = |lines: &[UiElement]| {
        lines.iter().map(|line| canvas.height_of(line, space.x) + 6.0).sum::<f32>() <= space.y - widgets::BUTTON_HEIGHT
    };
    let first = (0..mark.line).find(|&first| fit(&all[first..=mark.line])).unwrap_or(mark.line);
    let most = (1..=all.len() - first).rfind(|&count| fit(&all[first..first + count])).unwrap_or(1);
    let next = page.next_line_at(known.player.growth.level(pack), known.craft(), pack);
    let after = match page.lines.len().saturating_sub(first + most) {
        0 => next.map(|level| text(format!("Level {level} brings another line."), theme::DIM)),
        _ => Some(row(0.0).child(widgets::keyed_button("↓", "more lines", OnClick::TurnTo(first + most)))),
    };
    all.into_iter().skip(first).take(most).chain(after).collect()
}

fn line(
    known: &Knowledge,
    mark: &Bookmark,
    index: usize,
    tried: &mut impl FnMut(&Page) -> Option<Vec<Showing>>,
) -> UiElement {
    let (page, craft, definitions) = (&known.player.page, known.craft(), known.definitions());
    let (line, name) = (&page.lines[index], |id: &Id| shortened(&definitions.words[id].name, 16));
    let words = line.words.iter().enumerate().map(|(place, id)| {
        let word = row(0.0)
            .padding(4.0, 0.0)
            .child(text(name(id), if line.is_muted { theme::DIM } else { theme::VIOLET }).bold().one_line());
        let word = if (index, Some(place)) == (mark.line, mark.place) {
            word.outline(theme::BRASS).selected(true)
        } else {
            word
        };
        word.on_click(OnClick::Choice(CLICKED_WORD * (index + 1) + place))
    });
    let now = tried(page);
    let showing =
        now.as_ref().map(|all| all[index]).filter(|_| !line.words.is_empty()).map(|Showing { firings, damage }| {
            match firings {
                0 => "did not fire".into(),
                _ => {
                    let times = if firings == 1 { "once".into() } else { format!("{firings} times") };
                    if damage == 0 { format!("fired {times}") } else { format!("fired {times}, for {damage}") }
                }
            }
        });
    let notes = [
        (line.honed > 0).then(|| format!("+{}", line.honed)),
        (index == page.wide && page.lines.len() > 1).then(|| "room for two verbs".into()),
        showing,
    ];
    let title = row(4.0).child(text(format!("{}.", index + 1), theme::GOLD).bold()).children(words);
    let title = title.child(
        text(String::from_iter(notes.into_iter().flatten().map(|note| format!(" · {note}"))), theme::DIM)
            .one_line()
            .fill(),
    );
    let becomes = bindable(known, mark).filter(|id| !line.words.contains(id)).map(|id| {
        let mut bound = page.clone();
        let displaced = match mark.place {
            Some(place) => bound.shift((mark.line, place), index, craft, definitions),
            None => bound.bind(mark.word, index, craft, definitions),
        };
        let is_kept = mark.place.is_some() || craft.has(Knack::KeepsWords) || known.visible_enemies().is_empty();
        let (fate, how) = if is_kept { ("in place of", "") } else { ("losing", " for good") };
        let lead = displaced
            .map_or(format!("With {}: ", name(id)), |old| format!("With {}, {fate} {}{how}: ", name(id), name(&old)));
        let change = tried(&bound).zip(now.as_ref()).map(|(then, now)| total(&then) - total(now));
        let change =
            change.filter(|&more| more != 0).map_or(String::new(), |more| format!(" Last fight: {more:+} damage."));
        spans([
            (lead, theme::DIM),
            (line_text(&bound.lines, index, craft, &known.dungeon), theme::BLUE),
            (change, theme::DIM),
        ])
        .lines(6)
    });
    let sum = Some(strength_sum(&page.lines, index, craft, &known.dungeon)).filter(|sum| !sum.is_empty());
    let colour = if line.words.is_empty() || line.is_muted { theme::DIM } else { theme::TEXT };
    column(1.0)
        .child(title)
        .child(text(line_text(&page.lines, index, craft, &known.dungeon), colour).lines(6))
        .child(sum.map(|sum| text(sum, theme::DIM).lines(3)))
        .child(becomes)
}
