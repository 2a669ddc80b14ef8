//! The page, as an open book: carried words on the left, and lines on the right with what each would become.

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
            states::Menu,
        },
        ui::{Canvas, Layer, OnClick, Ui, UiElement, column, row, spans, text, theme, widgets},
    },
    presentation::{line_text, shortened, word_text},
    rules::{Command, Knowledge, Page},
};

/// A click's number is that of a carried word, or one of these and that of a line.
const CLICKED_LINE: usize = 10;
const CLICKED_ERASER: usize = 20;
const WORDS: Vec2 = Vec2::new(260.0, 270.0);

#[derive(Resource, Default)]
struct Bookmark {
    word: usize,
    line: usize,
    is_on_lines: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bookmark>()
        .add_systems(OnEnter(Menu::Page), open)
        .add_systems(HandleInput, (keep_in_bounds, answer).chain().run_if(in_state(Menu::Page)))
        .add_systems(Update, (keep_in_bounds, describe).chain().in_set(Phase::Describe).run_if(in_state(Menu::Page)));
}

/// At the word that was cut last.
fn open(known: Res<Knowledge>, mut mark: ResMut<Bookmark>) {
    *mark = Bookmark { word: known.player.page.carried.len(), ..default() };
}

fn keep_in_bounds(known: Res<Knowledge>, mut mark: ResMut<Bookmark>) {
    let page = &known.player.page;
    mark.word = mark.word.min(page.carried.len().saturating_sub(1));
    mark.line = mark.line.min(page.lines.len().saturating_sub(1));
    mark.is_on_lines |= page.carried.is_empty();
}

fn bindable<'a>(known: &'a Knowledge, mark: &Bookmark) -> Option<&'a Id> {
    known.player.page.carried.get(mark.word).filter(|id| known.definitions().words[*id].kind() != WordKind::Quality)
}

fn answer(known: Res<Knowledge>, press: Press, mut mark: ResMut<Bookmark>, mut commands: Commands) {
    let (page, can_bind) = (&known.player.page, bindable(&known, &mark).is_some());
    let step = |place: usize, count: usize, by: usize| (place + by) % count.max(1);
    let by_digit = press.letter().and_then(|letter| (letter.to_digit(10)? as usize).checked_sub(1));
    let by_click =
        press.choice.filter(|&choice| choice < CLICKED_ERASER).and_then(|choice| choice.checked_sub(CLICKED_LINE));
    let by_confirming = (press.actions.just_pressed(&Control::Confirm) && mark.is_on_lines).then_some(mark.line);
    match (by_digit.or(by_click).or(by_confirming), press.choice, press.control()) {
        (.., Some(control @ (Control::North | Control::South))) => {
            let count = if mark.is_on_lines { page.lines.len() } else { page.carried.len() };
            let place = if mark.is_on_lines { &mut mark.line } else { &mut mark.word };
            *place = step(*place, count, if control == Control::South { 1 } else { count.saturating_sub(1) });
        }
        _ if press.is_repeat => {}
        _ if let Some(line) = press.turned_to => (mark.line, mark.is_on_lines) = (line, true),
        (Some(line), Some(_), _) if press.is_first_tap => (mark.line, mark.is_on_lines) = (line, true),
        (Some(line), ..) if line < page.lines.len() => {
            (mark.line, mark.is_on_lines) = (line, !can_bind);
            if can_bind {
                commands.queue(UiAction::Play(Command::Bind(mark.word, line)));
            }
        }
        (Some(_), ..) => {}
        (_, Some(choice), _) if choice >= CLICKED_ERASER => {
            offer_erasing(&known, choice - CLICKED_ERASER, &mut commands)
        }
        (_, Some(word), _) => (mark.word, mark.is_on_lines) = (word, false),
        (.., Some(Control::Confirm | Control::Write)) if !can_bind && !page.carried.is_empty() => {
            commands.queue(UiAction::Write(mark.word))
        }
        (.., Some(Control::Confirm | Control::East)) => mark.is_on_lines = true,
        (.., Some(Control::West)) => mark.is_on_lines = false,
        (.., Some(Control::Drop)) if mark.is_on_lines => offer_erasing(&known, mark.line, &mut commands),
        (.., Some(Control::Drop)) => commands.queue(UiAction::Play(Command::Erase(mark.word))),
        (.., Some(Control::Back | Control::Page)) => commands.queue(UiAction::Resume),
        _ => {}
    }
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
        .detail(line_text(&without.lines[line], known.craft(), definitions))
    });
    let choices = [MenuEntry::new('t', "Think again", UiAction::Nothing)].into_iter().chain(choices);
    commands.insert_resource(Dialog::question(
        &format!("Erase a word of line {}?", line + 1),
        "It is lost for good.",
        choices,
    ));
}

fn describe(known: Res<Knowledge>, mark: Res<Bookmark>, canvas: Res<Canvas>, mut ui: ResMut<Ui>) {
    let (page, space, heading) = (&known.player.page, widgets::page_space(&canvas), Vec2::Y * 26.0);
    let panes = widgets::Panes::of(space, WORDS.max(Vec2::X * space.x * 0.3), &canvas);
    let words = column(6.0).child(widgets::topic(format!("Words  {} / {}", page.carried.len(), limits::CARRIED_WORDS)));
    let book = panes.join(
        words.children(carried(&known, &mark, panes.list - heading, &canvas)),
        column(6.0).child(widgets::topic("Lines")).children(lines(&known, &mark, panes.about - heading, &canvas)),
    );
    let confirming = match (bindable(&known, &mark), mark.is_on_lines) {
        (Some(_), true) => Some("bind it here"),
        (Some(_), false) => Some("choose a line"),
        (None, false) => Some("write it"),
        (None, true) => None,
    };
    let cost = if known.visible_enemies().is_empty() { "" } else { ". Binding takes a turn now" };
    let keys = [
        Some(widgets::button(Control::Back, "close")),
        Some(widgets::button(Control::Drop, "erase")),
        confirming.map(|meaning| widgets::button(Control::Confirm, meaning)),
        bindable(&known, &mark).map(|_| {
            widgets::hint(&format!("1–{} or a click", page.lines.len()).replace("1–1", "1"), "bind it into a line")
        }),
    ];
    ui.show(
        Layer::Screen,
        widgets::page(&format!("Your page, with {} ink{cost}", page.ink), book, keys.into_iter().flatten()),
    );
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
        entry(line, slot == mark.word, !mark.is_on_lines).on_click(OnClick::Choice(slot))
    });
    let about = page.carried.get(mark.word).map_or_else(
        || "You carry none. Get within reach of a monster, and cut a word out of it.".into(),
        |id| word_text(id, known.craft(), definitions),
    );
    let grammar = "A line reads WHEN, IF, SHAPE, VERB. Lines fire from the top down, each once a turn.";
    let words = column(0.0).children(words);
    let left = space - Vec2::Y * (canvas.height_of(&words, space.x) + 6.0);
    [words, widgets::prose([text(about, theme::TEXT), text(grammar, theme::DIM)], left, canvas)]
}

fn lines(known: &Knowledge, mark: &Bookmark, space: Vec2, canvas: &Canvas) -> Vec<UiElement> {
    let (page, pack) = (&known.player.page, &known.dungeon.pack);
    let all = Vec::from_iter((0..page.lines.len()).map(|index| {
        entry(line(known, mark, index), index == mark.line && mark.is_on_lines, true)
            .on_click(OnClick::Choice(CLICKED_LINE + index))
    }));
    let fit = |lines: &[UiElement]| {
        lines.iter().map(|line| canvas.height_of(line, space.x) + 6.0).sum::<f32>() <= space.y - widgets::BUTTON_HEIGHT
    };
    let first = (0..mark.line).find(|&first| fit(&all[first..=mark.line])).unwrap_or(mark.line);
    let most = (1..=all.len() - first).rfind(|&count| fit(&all[first..first + count])).unwrap_or(1);
    let next = Page::next_line_at(known.player.growth.level(pack), pack).filter(|_| page.lines.len() < limits::LINES);
    let after = match page.lines.len().saturating_sub(first + most) {
        0 => next.map(|level| text(format!("Level {level} brings another line."), theme::DIM)),
        _ => Some(row(0.0).child(widgets::keyed_button("↓", "more lines", OnClick::TurnTo(first + most)))),
    };
    all.into_iter().skip(first).take(most).chain(after).collect()
}

fn line(known: &Knowledge, mark: &Bookmark, index: usize) -> UiElement {
    let (page, craft, definitions) = (&known.player.page, known.craft(), known.definitions());
    let (line, name) = (&page.lines[index], |id: &Id| shortened(&definitions.words[id].name, 16));
    let honed = (line.honed > 0).then(|| (format!("+{}", line.honed), theme::DIM));
    let words = line.words.iter().map(|id| (name(id) + "  ", theme::VIOLET)).chain(honed);
    let title = spans([(format!("{}.  ", index + 1), theme::GOLD)].into_iter().chain(words)).bold();
    let eraser =
        (!line.words.is_empty()).then(|| widgets::keyed_button("", "erase ", OnClick::Choice(CLICKED_ERASER + index)));
    let becomes = bindable(known, mark).filter(|id| !line.words.contains(id)).map(|id| {
        let mut bound = page.clone();
        let displaced = bound.bind(mark.word, index, craft, definitions);
        let fate = if craft.has(Knack::KeepsWords) { "in place of" } else { "losing" };
        let lead = displaced
            .map_or(format!("With {}: ", name(id)), |old| format!("With {}, {fate} {}: ", name(id), name(&old)));
        spans([(lead, theme::DIM), (line_text(&bound.lines[index], craft, definitions), theme::BLUE)]).lines(6)
    });
    column(1.0)
        .child(row(0.0).child(row(0.0).fill().child(title.one_line())).child(eraser))
        .child(
            text(line_text(line, craft, definitions), if line.words.is_empty() { theme::DIM } else { theme::TEXT })
                .lines(6),
        )
        .child(becomes)
}
