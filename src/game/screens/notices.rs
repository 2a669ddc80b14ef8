//! News over the map that uses up no key: a failed save, faults in the files, and passing remarks.

use std::collections::BTreeSet;

use bevy::prelude::*;

use crate::{
    content::{Diagnostics, Id, Severity, Terrain, Trait},
    game::{
        core::{
            authoring::reload::FileFaults,
            controls::{Control, HandleInput, Press},
            frame::Phase,
            menus::{
                menu::Dialog,
                toast::{Hint, Toast},
            },
            play::{solution_recorder::Recording, turns::TurnPlayed},
            saves::saving::Session,
            states::{InRun, OnTop, Screen},
            tiles::Tiles,
        },
        ui::{Canvas, Face, Layer, Speech, Ui, UiElement, column, row, spans, text, theme, widgets},
        view::{NoticeAreas, Viewport},
    },
    language::{capitalised, commas, name_of, noun, told},
    presentation::{
        Asking, comparison_text, held_label, item_text, label_heading, label_text, price_text, shortened, stairs_text,
        stopped, twist_text,
    },
    rules::{Beyond, Event, Knowledge, Prospect, SpawnReason},
    run::Journal,
};

const MARGIN: f32 = 8.0;
const WIDEST: f32 = 720.0;
const HINT_WIDTH: f32 = 340.0;

#[derive(Resource, Default)]
struct Herald {
    /// The kinds of boss that have had their entrance.
    seen: BTreeSet<Id>,
    /// The one that came into view in the last turn, and whether it rose from an earlier form.
    new: Option<(Id, bool)>,
    /// The run's, as of the last turn, and those that it earned.
    badges: Option<BTreeSet<Id>>,
    new_badges: Vec<Id>,
    /// Of that, for it may be taken back.
    turn: u64,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Herald>()
        .add_observer(announce_bosses)
        .add_observer(announce_badges)
        .add_systems(Update, note_badges.in_set(Phase::Frame).run_if(in_state(InRun)))
        .add_systems(OnExit(InRun), |mut herald: ResMut<Herald>| *herald = default())
        .add_systems(OnExit(InRun), |mut commands: Commands| commands.remove_resource::<Toast>())
        .add_systems(HandleInput, toggle_faults.run_if(in_state(OnTop(Screen::InGame))))
        .add_systems(Update, (describe, describe_failure).in_set(Phase::Describe).run_if(in_state(InRun)));
}

fn toggle_faults(press: Press, mut faults: ResMut<FileFaults>) {
    faults.is_hidden ^= press.actions.just_pressed(&Control::HideFaults) && !press.is_repeat;
}

fn announce_bosses(turn: On<TurnPlayed>, known: Res<Knowledge>, mut herald: ResMut<Herald>) {
    let is_rising = |event: &Event| matches!(event, Event::Appeared { reason: SpawnReason::Risen, .. });
    let mut bosses = known.visible_monsters().into_iter().filter(|monster| monster.has(Trait::Boss));
    let new = bosses.find(|boss| herald.seen.insert(boss.kind.0.clone()));
    herald.new = new.map(|boss| (boss.kind.0.clone(), turn.events.iter().any(is_rising)));
}

fn note_badges(journal: Res<Journal>, mut herald: ResMut<Herald>) {
    if herald.badges.as_ref() != Some(&journal.badges) {
        herald.badges = Some(journal.badges.clone());
    }
}

fn announce_badges(_: On<TurnPlayed>, (known, journal): (Res<Knowledge>, Res<Journal>), mut herald: ResMut<Herald>) {
    herald.turn = known.progress.turn;
    let before = herald.badges.replace(journal.badges.clone());
    herald.new_badges = before.map(|before| journal.badges.difference(&before).cloned().collect()).unwrap_or_default();
}

fn badge(known: &Knowledge, herald: &Herald, tiles: &Tiles) -> Option<UiElement> {
    let earned = herald.new_badges.iter().filter_map(|id| known.dungeon.pack.badges.get(id)).take(3).map(|badge| {
        let words = spans([
            (t!("badge-earned", badge = told(&badge.name)) + " ", theme::GOLD),
            (told(&badge.description), theme::TEXT),
        ]);
        widgets::beside(Some(tiles.set.named("icon_badge")), words.lines(3))
    });
    (!herald.new_badges.is_empty() && herald.turn == known.progress.turn)
        .then(|| widgets::slip(theme::GOLD).children(earned))
}

fn describe_failure(session: Option<Res<Session>>, canvas: Res<Canvas>, mut ui: ResMut<Ui>) {
    if let Some(cause) = session.and_then(|session| session.failure()) {
        let title = text(t!("notices-not-saved-old"), theme::ALARM).bold();
        let banner = widgets::slip(theme::RED).child(title).child(text(cause, theme::TEXT).lines(3)).announced();
        ui.show(
            Layer::Alarm,
            banner.pinned(px(MARGIN), px(MARGIN), px(canvas.size.x - canvas.beside_panel().max.x + MARGIN), auto()),
        );
    }
}

fn describe(
    known: Res<Knowledge>,
    (herald, mut areas): (Res<Herald>, ResMut<NoticeAreas>),
    faults: Res<FileFaults>,
    (toast, mut hint, recording): (Option<Res<Toast>>, Option<ResMut<Hint>>, Option<Res<Recording>>),
    (top, dialog): (Option<Res<State<OnTop>>>, Option<Res<Dialog>>),
    (viewport, tiles, canvas): (Res<Viewport>, Res<Tiles>, Res<Canvas>),
    (mut ui, mut spoken): (ResMut<Ui>, ResMut<Speech>),
) {
    let screen = top.map(|top| top.0);
    let is_playing = screen == Some(Screen::InGame);

    let faults = (is_playing && !faults.is_hidden).then(|| fault_banner(&faults.faults)).flatten();
    // It is said each time that it is set, though the words be the same.
    let toast = toast.filter(|_| is_playing).inspect(|toast| spoken.say_anew(toast.0.clone(), toast.is_changed()));
    let toast = toast.map(|toast| widgets::slip(theme::LINE).child(text(&toast.0, theme::GREEN)));
    let signs =
        known.signs.iter().filter(|(cell, _)| cell.steps_to(known.here()) <= 1 && is_playing && dialog.is_none());
    let sign = signs.min_by_key(|(cell, _)| cell.distance_squared(known.here())).map(|(_, words)| {
        banner(theme::GOLD).child(widgets::beside(Some(tiles.set.named("sign")), text(told(words), theme::TEXT)))
    });
    let story = is_playing.then(|| entrance(&known, &herald, &tiles).or_else(|| arrival(&known))).flatten();
    let boss = matches!(screen, Some(Screen::InGame | Screen::Targeting)).then(|| boss_bar(&known)).flatten();
    let stranded = (is_playing && known.progress.prospect == Prospect::Stranded).then(|| {
        let words = text(t!("notices-no-way-on"), theme::ALARM).bold();
        banner(theme::RED).child(
            widgets::flow(10.0)
                .child(words)
                .child(widgets::button(
                    Control::Retry,
                    if known.dungeon.way_back.is_some() {
                        t!("notices-go-back")
                    } else {
                        t!("notices-begin-floor-again")
                    },
                ))
                .child(widgets::button(Control::Back, t!("notices-menu"))),
        )
    });
    let is_on_stairs = is_playing && dialog.is_none() && known.terrain(known.here()) == Some(Terrain::Stairs);
    let below = is_on_stairs.then(|| stairs_text(&known)).filter(|lines| !lines.is_empty());
    let below =
        below.map(|lines| banner(theme::VIOLET).children(lines.iter().map(|line| text(line, theme::TEXT).lines(7))));
    let (speech, wares) = if is_playing { (speech(&known, &tiles), wares(&known, &tiles)) } else { (None, None) };
    let recording = recording.filter(|_| is_playing).map(|_| {
        banner(theme::RED).child(
            widgets::flow(10.0)
                .child(text(t!("notices-recording-solution-until"), theme::TEXT))
                .child(widgets::button(Control::RecordSolution, t!("notices-stop-here"))),
        )
    });
    let asked = Asking::of(&known.dungeon).filter(|_| is_playing && dialog.is_none()).map(|asking| {
        banner(theme::GOLD)
            .child(text(asking.words, theme::TEXT).lines(5))
            .child(row(0.0).child(widgets::button(Control::Wait, t!("notices-answer"))))
    });
    let speech = is_playing.then(|| page_read(&known, &tiles)).flatten().or(speech);
    let labels = (is_playing && dialog.is_none()).then(|| labels(&known)).flatten();
    let said = asked.or(speech.filter(|_| dialog.is_none() || known.dungeon.question().is_none())).or(sign);
    let is_clear = [&stranded, &said, &wares, &below, &labels].iter().all(|notice| notice.is_none());
    hint.iter_mut().for_each(|hint| hint.is_shown = is_clear);
    let hint = hint.filter(|_| is_playing && is_clear);
    let badge = matches!(screen, Some(Screen::InGame | Screen::End)).then(|| badge(&known, &herald, &tiles)).flatten();
    areas.0.clear();
    let board = (&*known, &*viewport, &*canvas);
    let mut placed = Vec::from_iter(hint.and_then(|hint| place_hint(&hint, &mut areas.0, board)));
    let notices = [faults, recording, stranded, boss, story, wares, said, labels, below, badge, toast];
    for notice in notices.into_iter().flatten() {
        // One that finds no room is heard all the same.
        match place(notice.clone(), &mut areas.0, board) {
            Some(notice) => placed.push(notice),
            None => spoken.note(&notice, false),
        }
    }
    if !placed.is_empty() {
        ui.show(Layer::Notices, row(0.0).pinned(px(0), px(0), px(0), px(0)).children(placed));
    }
}

/// Above or below what it is about, with a stem that points there.
fn place_hint(
    hint: &Hint,
    taken: &mut Vec<Rect>,
    board @ (known, viewport, canvas): (&Knowledge, &Viewport, &Canvas),
) -> Option<UiElement> {
    let leaf = column(0.0).padding(10.0, 6.0).background(theme::PARCHMENT).outline(theme::INK).inked();
    let leaf = leaf.child(text(&hint.text, theme::TEXT));
    let stage = viewport.stage.inflate(-MARGIN);
    let width = (canvas.width_of(&leaf) + 2.0).min(HINT_WIDTH).min(stage.width());
    let (size, at) = (Vec2::new(width, canvas.height_of(&leaf, width)), viewport.centre_of(hint.at));
    let left = (at.x - width / 2.0).min(stage.max.x - width).max(stage.min.x).round();
    let tops = [1.25, 2.25, 3.25]
        .into_iter()
        .flat_map(|cells| [at.y - cells * viewport.cell - size.y, at.y + (cells - 0.15) * viewport.cell]);
    let areas = tops.map(|top| Rect::from_corners(Vec2::new(left, top.round()), Vec2::new(left, top.round()) + size));
    let Some(area) =
        areas.into_iter().find(|&area| stage.union(area) == stage && viewport.creatures_under(area, known) == 0)
    else {
        return place(leaf, taken, board);
    };
    taken.push(area);
    let tip = |steps: f32| {
        let (half, out) = (10.0 - 2.0 * steps, px(-theme::PIXEL * (steps + 1.0)));
        let (top, bottom) = if area.min.y < at.y { (auto(), out) } else { (out, auto()) };
        let left = px((at.x - left).clamp(12.0, (width - 12.0).max(12.0)) - half);
        row(0.0).width(2.0 * half).height(theme::PIXEL).background(theme::PARCHMENT).pinned(left, top, auto(), bottom)
    };
    Some(leaf.children([0.0, 1.0, 2.0, 3.0, 4.0].map(tip)).width(width).pinned(
        px(area.min.x),
        px(area.min.y),
        auto(),
        auto(),
    ))
}

/// Along the top or the bottom, or narrower at a side: wherever it hides fewest creatures, and no other notice.
fn place(
    notice: UiElement,
    taken: &mut Vec<Rect>,
    (known, viewport, canvas): (&Knowledge, &Viewport, &Canvas),
) -> Option<UiElement> {
    let board = viewport.stage.inflate(-MARGIN);
    let wide = (canvas.width_of(&notice) + 2.0).min(WIDEST).min(board.width());
    let narrow = if notice.has_a_width() { wide } else { wide.min(300.0) };
    let lanes = [(wide, 0.5), (wide, 0.0), (wide, 1.0), (narrow, 0.0), (narrow, 1.0)];
    let between = (1..16).map(|part| (board.min.y + board.height() * part as f32 / 16.0).round());
    let areas = lanes.into_iter().flat_map(|(width, share)| {
        let (left, height) =
            ((board.min.x + (board.width() - width) * share).round(), canvas.height_of(&notice, width));
        let under = [board.min.y].into_iter().chain(taken.iter().map(|other| other.max.y + MARGIN));
        let over = [board.max.y].into_iter().chain(taken.iter().map(|other| other.min.y - MARGIN));
        Vec::from_iter(
            under
                .chain(over.map(|bottom| bottom - height))
                .chain(between.clone())
                .map(|top| Rect::new(left, top, left + width, top + height)),
        )
    });
    let is_free = |area: &Rect| {
        area.min.y >= board.min.y
            && area.max.y <= board.max.y
            && taken.iter().all(|other| other.intersect(*area).is_empty())
    };
    let is_adrift = |area: Rect| between.clone().any(|top| top == area.min.y);
    let area = areas.filter(is_free).min_by_key(|&area| (viewport.creatures_under(area, known), is_adrift(area)))?;
    taken.push(area);
    Some(notice.width(area.width()).pinned(px(area.min.x), px(area.min.y), auto(), auto()))
}

/// Those of the doors near by, while no fight needs the board.
fn labels(known: &Knowledge) -> Option<UiElement> {
    let line = |beyond: &Beyond| {
        let heading = format!("{}  ", label_heading(known, beyond));
        spans([(heading, theme::GOLD), (label_text(known, beyond), theme::TEXT)]).lines(12)
    };
    let mut near = Vec::from_iter(&known.beyond);
    near.sort_by_key(|beyond| beyond.at.distance_squared(known.here()));
    near.truncate(3);
    // The rows keep their order as the player walks.
    near.sort_by_key(|beyond| (beyond.at.y, beyond.at.x));
    // It is not announced, for its bearings change with each step. `telling.rs` tells of each door once.
    (!near.is_empty() && known.visible_enemies().is_empty())
        .then(|| widgets::slip(theme::BRASS).children(near.into_iter().map(line)))
}

fn page_read(known: &Knowledge, tiles: &Tiles) -> Option<UiElement> {
    let id = known.read.as_ref()?;
    let page = known.definitions().items[id].page.as_ref()?;
    let title =
        widgets::beside(Some(tiles.set.figure(id, known.definitions())), text(told(&page.title), theme::GOLD).bold());
    Some(banner(theme::GOLD).child(title).child(text(told(&page.text), theme::TEXT).lines(14)))
}

/// What was said in the last turn. The log has it all.
fn speech(known: &Knowledge, tiles: &Tiles) -> Option<UiElement> {
    const MOST_LINES: usize = 3;
    let definitions = known.definitions();
    let lines = known.heard.iter().take(MOST_LINES).map(|(speaker, words)| match speaker {
        Some(id) => {
            let name = format!("{}  ", capitalised(&name_of(id, definitions)));
            widgets::beside(
                Some(tiles.set.figure(id, definitions)),
                spans([(name, theme::GOLD), (told(words), theme::TEXT)]),
            )
        }
        None => widgets::beside(None, text(told(words), theme::TEXT)),
    });
    (!known.heard.is_empty()).then(|| banner(theme::GOLD).children(lines))
}

/// Gear, or what is for sale or on a pedestal, where the player stands.
fn wares(known: &Knowledge, tiles: &Tiles) -> Option<UiElement> {
    let (price, definitions) = (known.price_at(known.here()), known.definitions());
    let item = known.item_to_take(known.here()).filter(|item| {
        price.is_some()
            || known.terrain(known.here()) == Some(Terrain::Pedestal)
            || comparison_text(item, known).is_some()
    })?;
    let name = held_label(known, item);
    let offer =
        price.map_or(stopped(&name), |price| t!("wares-offer", price = price_text(price, definitions), name)) + " ";
    let about = item_text(&definitions.items[&item.id], &known.player.powers.traits, definitions);
    let colour = if price.is_none_or(|price| known.can_pay(price)) { theme::GOLD } else { theme::ALARM };
    let change = comparison_text(item, known).map_or(String::new(), |change| format!(" {change}"));
    let is_one_of_several = price.is_none() && known.terrain(known.here()) == Some(Terrain::Pedestal);
    let warning = if is_one_of_several { " ".to_owned() + t!("notices-take-what-lies") } else { String::new() };
    let words =
        spans([(offer, colour), (about, theme::TEXT), (change, theme::BLUE), (warning, theme::ALARM)]).lines(12);
    Some(banner(colour).child(widgets::beside(Some(tiles.set.figure(&item.id, definitions)), words)))
}

/// The floor's story, until the first turn is taken on it. The first floor of a region has that region's name over it.
fn arrival(known: &Knowledge) -> Option<UiElement> {
    let floor = Some(known.dungeon.current_floor()).filter(|_| known.progress.turn == known.progress.arrived)?;
    let is_first =
        known.dungeon.pack.floors.iter().all(|other| other.region != floor.region || other.depth >= floor.depth);
    let region = (is_first && !floor.region.is_empty())
        .then(|| text(told(&floor.region), theme::GOLD).font(Face::Large).lines(2));
    let story = (!floor.story.is_empty()).then(|| text(told(&floor.story), theme::TEXT).lines(14));
    let twist = known.dungeon.twist().map(|it| text(twist_text(it, known.definitions()), theme::ALARM).lines(4));
    (region.is_some() || story.is_some() || twist.is_some()).then(|| {
        banner(theme::BRASS).child(region).child(widgets::heading(told(&floor.name)).lines(2)).child(story).child(twist)
    })
}

/// A boss that has just come into view, or has risen in a new form.
fn entrance(known: &Knowledge, herald: &Herald, tiles: &Tiles) -> Option<UiElement> {
    let ((id, has_risen), definitions) = (herald.new.as_ref()?, known.definitions());
    // A turn may have been taken back since.
    let boss = definitions.monsters.get(id).filter(|_| known.monsters.iter().any(|monster| monster.kind.0 == *id))?;
    let name = text(t!("boss-title", who = noun(id, definitions)), theme::ALARM).font(Face::Large).lines(3);
    let about = spans([
        (if *has_risen { t!("notices-not-over").to_owned() + " " } else { String::new() }, theme::GOLD),
        (told(&boss.description), theme::TEXT),
    ]);
    Some(banner(theme::RED).child(name).child(widgets::beside(Some(tiles.set.figure(id, definitions)), about.lines(8))))
}

fn boss_bar(known: &Knowledge) -> Option<UiElement> {
    let monsters = known.visible_monsters();
    let boss = monsters.iter().find(|monster| monster.has(Trait::Boss))?;
    let (name, fighter) = (t!("boss-title", who = noun(&boss.kind.0, known.definitions())), boss.fighter);
    let title = text(format!("{}   {} / {}", shortened(&name, 32), fighter.hp, fighter.max_hp), Color::WHITE);
    let bar = widgets::bar(fighter.hp, fighter.max_hp, 26.0, theme::DEEP_RED).border(UiRect::all(px(2)), theme::GOLD);
    Some(bar.width(440.0).child(title.font(Face::Title).one_line()))
}

fn banner(edge: Color) -> UiElement {
    widgets::slip(edge).announced()
}

/// The first fault in full, and a count of all.
fn fault_banner(faults: &Diagnostics) -> Option<UiElement> {
    let first = faults.iter().next()?;
    let (colour, kind) =
        if first.is_error() { (theme::ALARM, t!("notices-error")) } else { (theme::GOLD, t!("notices-warning")) };
    let excerpt =
        first.at.excerpt().map(|(line, before)| widgets::listing([line.as_str(), &format!("{:before$}^", "")]));
    let counts = commas([
        m!("count-error", n = faults.count(Severity::Error)),
        m!("count-warning", n = faults.count(Severity::Warning)),
    ])
    .text();
    let banner = banner(colour)
        .child(text(format!("{kind}: {}", first.message), colour).bold())
        .child(text(first.at.to_string(), theme::DIM).lines(4))
        .child(excerpt)
        .child(first.help.as_ref().map(|help| text(t!("notices-mend", help), theme::TEXT).lines(4)))
        .child(
            widgets::flow(10.0)
                .child(text(counts, theme::DIM).lines(4))
                .child(widgets::button(Control::HideFaults, t!("notices-hide"))),
        );
    Some(banner)
}
