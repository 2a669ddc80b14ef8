//! News over the map that uses up no key: a failed save, faults in the files, and passing remarks.

use bevy::prelude::*;

use crate::{
    content::{Diagnostics, Severity, Terrain, Trait, plural},
    game::{
        core::{
            controls::{Control, HandleInput, Press},
            frame::Phase,
            notices::{Hint, Toast},
            reload::FileFaults,
            saving::Session,
            states::{InRun, OnTop, Screen},
            tiles::Tiles,
        },
        ui::{Face, Layer, Ui, UiElement, column, row, text, theme, tile, widgets},
        view::{MESSAGES_HEIGHT, PANEL_WIDTH, Viewport},
    },
    presentation::{Noun, capitalised, shortened},
    rules::{Knowledge, Prospect},
};
use crate::{
    game::core::recording::Recording,
    presentation::{price_text, stairs_text},
};
use crate::{
    game::ui::spans,
    presentation::{held_label, item_text},
};

const MARGIN: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(HandleInput, toggle_faults.run_if(in_state(OnTop(Screen::InGame))))
        .add_systems(Update, describe.in_set(Phase::Describe).run_if(in_state(InRun)));
}

fn toggle_faults(press: Res<Press>, mut faults: ResMut<FileFaults>) {
    faults.is_hidden ^= press.control == Some(Control::HideFaults) && !press.is_repeat;
}

fn describe(
    known: Res<Knowledge>,
    session: Res<Session>,
    faults: Res<FileFaults>,
    (toast, hint, recording): (Option<Res<Toast>>, Option<Res<Hint>>, Option<Res<Recording>>),
    top: Option<Res<State<OnTop>>>,
    (viewport, tiles): (Res<Viewport>, Res<Tiles>),
    mut ui: ResMut<Ui>,
) {
    let screen = top.map(|top| top.0);
    let is_playing = screen == Some(Screen::InGame);
    let failure = session.failure().map(|cause| {
        let title = text("Not saved. The old save is kept, and the game keeps trying.", theme::ALARM)
            .font(Face::Bold, theme::BODY);
        banner(theme::RED).child(title).child(text(cause, theme::TEXT).small())
    });
    let faults = (is_playing && !faults.is_hidden).then(|| fault_banner(&faults.faults)).flatten();
    let toast = toast.filter(|_| is_playing).map(|toast| {
        banner(theme::LINE).style(|node| node.align_self = AlignSelf::Center).child(text(&toast.0, theme::GREEN))
    });
    let hint = hint.filter(|_| is_playing).map(|hint| banner(theme::BLUE).child(text(&hint.text, theme::TEXT)));
    let signs = known.signs.iter().filter(|(cell, _)| cell.steps_to(known.here()) <= 1 && is_playing);
    let sign = signs
        .min_by_key(|(cell, _)| cell.distance_squared(known.here()))
        .map(|(_, words)| banner(theme::GOLD).child(beside(Some(tiles.set.named("sign")), text(words, theme::TEXT))));
    let story = is_playing.then(|| arrival(&known)).flatten();
    let boss = matches!(screen, Some(Screen::InGame | Screen::Targeting)).then(|| boss_bar(&known)).flatten();
    let stranded = (is_playing && known.progress.prospect == Prospect::Stranded).then(|| {
        let words = text("No way on is left.", theme::ALARM).font(Face::Bold, theme::BODY);
        banner(theme::RED).child(
            row(20.0)
                .child(words)
                .child(widgets::button(Control::Retry, "begin this floor again"))
                .child(widgets::button(Control::Back, "or from the pause menu")),
        )
    });
    let is_on_stairs = is_playing && known.terrain(known.here()) == Some(Terrain::Stairs);
    let below = is_on_stairs.then(|| stairs_text(&known)).filter(|lines| !lines.is_empty());
    let below = below
        .map(|lines| banner(theme::VIOLET).children(lines.iter().map(|line| text(shortened(line, 400), theme::TEXT))));
    let (speech, wares) = if is_playing { (speech(&known, &tiles), wares(&known, &tiles)) } else { (None, None) };
    let recording = recording.filter(|_| is_playing).map(|_| {
        banner(theme::RED).child(
            row(20.0)
                .child(text("Recording a solution, until you leave this floor.", theme::TEXT))
                .child(widgets::button(Control::RecordSolution, "stop here")),
        )
    });
    let hint = hint.filter(|_| sign.is_none() && speech.is_none() && stranded.is_none());
    let notices: Vec<_> = [failure, faults, recording, stranded, story, boss, speech, wares, sign, below, hint, toast]
        .into_iter()
        .flatten()
        .collect();
    if !notices.is_empty() {
        let is_player_high = viewport.centre_of(known.here()).y < viewport.area.y * 0.4;
        let (top, bottom) = if is_player_high { (auto(), px(MESSAGES_HEIGHT + MARGIN)) } else { (px(MARGIN), auto()) };
        ui.show(
            Layer::Notices,
            column(6.0).pinned(px(MARGIN), top, px(PANEL_WIDTH + MARGIN), bottom).children(notices),
        );
    }
}

fn beside(picture: Option<usize>, words: UiElement) -> UiElement {
    row(10.0).child(picture.map(|picture| tile(picture, 32.0))).child(column(0.0).fill().child(words))
}

/// What was said in the last turn. The log has it all.
fn speech(known: &Knowledge, tiles: &Tiles) -> Option<UiElement> {
    const MOST_LINES: usize = 3;
    let definitions = known.definitions();
    let lines = known.heard.iter().take(MOST_LINES).map(|(speaker, words)| match speaker {
        Some(id) => {
            let name = format!("{}  ", capitalised(definitions.name(id)));
            beside(Some(tiles.set.figure(id, definitions)), spans([(&*name, theme::GOLD), (words, theme::TEXT)]))
        }
        None => beside(None, text(words, theme::TEXT)),
    });
    (!known.heard.is_empty()).then(|| banner(theme::GOLD).children(lines))
}

/// What is for sale or on a pedestal where the player stands.
fn wares(known: &Knowledge, tiles: &Tiles) -> Option<UiElement> {
    let (price, definitions) = (known.price_at(known.here()), known.definitions());
    let item = known
        .item_to_take(known.here())
        .filter(|_| price.is_some() || known.terrain(known.here()) == Some(Terrain::Pedestal))?;
    let cost = price.map_or(String::new(), |price| format!(", for {}", price_text(price, definitions)));
    let offer = format!("{}{cost}. ", capitalised(&held_label(known, item)));
    let about = item_text(&definitions.items[&item.id], &known.player.powers.traits, definitions);
    let colour = if price.is_none_or(|price| known.can_pay(price)) { theme::GOLD } else { theme::ALARM };
    let words = spans([(offer, colour), (shortened(&about, 200), theme::TEXT)]);
    Some(banner(colour).child(beside(Some(tiles.set.figure(&item.id, definitions)), words)))
}

/// The floor's story, until the first turn is taken on it.
fn arrival(known: &Knowledge) -> Option<UiElement> {
    let floor = known.dungeon.current_floor();
    (known.progress.turn == known.progress.arrived && !floor.story.is_empty())
        .then(|| widgets::card().child(widgets::heading(&floor.name)).child(text(&floor.story, theme::TEXT)))
}

fn boss_bar(known: &Knowledge) -> Option<UiElement> {
    let monsters = known.visible_monsters();
    let boss = monsters.iter().find(|monster| monster.has(Trait::Boss))?;
    let (name, fighter) = (capitalised(&Noun::of(&boss.kind.0, known.definitions()).the()), boss.fighter);
    let title = text(format!("{}   {} / {}", shortened(&name, 32), fighter.hp, fighter.max_hp), Color::WHITE);
    let bar = widgets::bar(fighter.hp, fighter.max_hp, 26.0, theme::DEEP_RED).border(UiRect::all(px(2)), theme::GOLD);
    Some(
        bar.width(440.0)
            .style(|node| node.align_self = AlignSelf::Center)
            .child(title.font(Face::Title, theme::BODY).one_line()),
    )
}

fn banner(edge: Color) -> UiElement {
    widgets::plain_card().padding(14.0, 8.0).style(|node| node.row_gap = px(2)).border(UiRect::all(px(2)), edge)
}

/// The first fault in full, and a count of all.
fn fault_banner(faults: &Diagnostics) -> Option<UiElement> {
    let first = faults.iter().next()?;
    let (colour, kind) = if first.is_error() { (theme::ALARM, "Error") } else { (theme::GOLD, "Warning") };
    let excerpt = first
        .at
        .excerpt()
        .map(|(line, before)| widgets::listing([line.as_str(), &format!("{:before$}^", "")], theme::SMALL));
    let counts = format!(
        "{}, {}",
        plural(faults.count(Severity::Error), "error"),
        plural(faults.count(Severity::Warning), "warning")
    );
    let banner = banner(colour)
        .child(text(format!("{kind}: {}", first.message), colour).font(Face::Bold, theme::BODY))
        .child(text(first.at.to_string(), theme::DIM).small())
        .child(excerpt)
        .child(first.help.as_ref().map(|help| text(format!("To mend it: {help}"), theme::TEXT).small()))
        .child(row(20.0).child(text(counts, theme::DIM).small()).child(widgets::button(Control::HideFaults, "hide")));
    Some(banner)
}
