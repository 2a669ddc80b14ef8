//! Death and victory. The card stands where the side panel was, so the last room stays in view.

use bevy::{ecs::system::SystemParam, prelude::*};
use leafwing_input_manager::prelude::InputMap;

use crate::{
    content::PackAddress,
    game::{
        core::{
            controls::{Control, Device, HandleInput, Press},
            folders::Folders,
            frame::Phase,
            menus::{
                action::{Destination, UiAction},
                menu::{MenuEntry, MenuList, answer_list},
            },
            runs::{
                aftermath::Aftermath,
                daily::result_text,
                race::Race,
                winning::{LastChance, SeedProof},
            },
            saves::earlier_turns::EarlierTurns,
            states::{OnTop, Screen},
            tiles::{Artwork, Tiles},
        },
        ui::{
            Canvas, Face, Labels, Layer, OnClick, Ui, UiElement, column, lists, picture, row, text, theme, tile,
            widgets,
        },
        view::{Figure, Figures, Height, prompt_box},
    },
    language::{commas, proper_noun, told},
    presentation::{depth_text, hindsight_text, pack_title, place_name, target_of},
    rules::{Knowledge, Status},
    run::{self, Journal},
};

/// The picture for a win of the campaign.
#[derive(Resource)]
struct EndingArt(Artwork);

pub(super) fn plugin(app: &mut App) {
    let art = EndingArt(Artwork::of(include_bytes!("../../../art/ending.png"), app.world_mut()));
    app.insert_resource(art)
        .add_systems(
            OnEnter(OnTop(Screen::End)),
            (|mut menu: ResMut<MenuList>| *menu = default(), list_choices).chain(),
        )
        .add_systems(Update, list_choices.before(describe).in_set(Phase::Describe).run_if(in_state(OnTop(Screen::End))))
        .add_systems(HandleInput, (answer_list, answer_way_out).run_if(in_state(OnTop(Screen::End))))
        .add_systems(Update, (describe, mark_way_out).in_set(Phase::Describe).run_if(in_state(OnTop(Screen::End))));
}

/// What has been found of other ways that the run could have gone.
#[derive(SystemParam)]
struct Wins<'w> {
    of_seed: Option<Res<'w, SeedProof>>,
    from_a_floor: Option<Res<'w, LastChance>>,
}

impl Wins<'_> {
    fn is_proven(&self, known: &Knowledge) -> bool {
        self.of_seed.as_ref().is_some_and(|proof| proof.is_for(known) && proof.win().is_some())
    }

    fn last_floor(&self) -> Option<usize> {
        self.from_a_floor.as_ref()?.win().map(|(save, _)| save.pack.floors[save.state.floor].depth)
    }

    fn choices(&self, known: &Knowledge) -> impl Iterator<Item = MenuEntry> {
        let watch = self.is_proven(known).then(|| MenuEntry::new('d', t!("end-watch-win-seed"), UiAction::WatchWin));
        let play_on = self
            .last_floor()
            .map(|depth| MenuEntry::new('f', t!("end-play-on-from", depth), UiAction::Leave(Destination::LastChance)));
        watch.into_iter().chain(play_on)
    }

    fn verdict(&self, known: &Knowledge) -> Option<String> {
        let seed = if self.is_proven(known) { t!("end-seed-proven-winnable").to_owned() + " " } else { String::new() };
        let floors = match (self.last_floor(), &self.from_a_floor) {
            (Some(depth), _) => t!("end-win-was-still", depth),
            (None, Some(search)) if search.is_over() => t!("end-no-win-was").into(),
            (None, Some(_)) => t!("end-looking-for-last").into(),
            (None, None) => String::new(),
        };
        Some(seed + &floors).filter(|text| !text.is_empty() && known.progress.status == Status::Dead)
    }
}

/// No hotkey here is a key that moves, for the player may still be pressing those.
fn list_choices(
    known: Res<Knowledge>,
    (folders, journal): (Res<Folders>, Res<Journal>),
    (earlier, aftermath): (Res<EarlierTurns>, Option<Res<Aftermath>>),
    wins: Wins,
    map: Single<&InputMap<Control>>,
    mut menu: ResMut<MenuList>,
) {
    let to_menu = UiAction::Leave(Destination::MainMenu);
    let mut choices = [
        MenuEntry::new('e', t!("end-another-run"), UiAction::Leave(Destination::NewGame)),
        MenuEntry::new('r', t!("end-same-seed-again"), UiAction::Leave(Destination::SameSeed)),
        MenuEntry::new('p', t!("end-retry-floor"), UiAction::Leave(Destination::FloorStart))
            .detail(t!("end-marked-as-practice")),
        MenuEntry::new('m', t!("end-main-menu"), to_menu.clone()),
        MenuEntry::new('i', t!("end-story-run"), UiAction::TellStory(None)),
        MenuEntry::new('w', t!("end-watch-replay"), UiAction::Watch(None)),
        MenuEntry::new('v', t!("ui-read-log"), UiAction::Go(Screen::Log)),
    ];
    let quit =
        (!folders.is_in_a_page).then(|| MenuEntry::new('q', t!("ui-quit"), UiAction::Leave(Destination::Desktop)));
    if known.dungeon.pack.rules.retries && known.progress.status == Status::Dead {
        choices[1] = MenuEntry::new('s', t!("end-start-from-first"), UiAction::Leave(Destination::SameSeed));
        choices[2] = MenuEntry::new('r', t!("ui-try-floor-again"), UiAction::Leave(Destination::FloorStart));
        choices.swap(0, 2);
    }
    let can_turn_back = earlier.can_take_back() && known.progress.status == Status::Dead;
    let turn_back =
        can_turn_back.then(|| MenuEntry::new('a', t!("ui-turn-back"), UiAction::Leave(Destination::TurnBefore)));
    let onward = run::can_go_on(&known.dungeon.pack, known.progress.status).then(|| {
        MenuEntry::new('g', t!("end-go-on-into"), UiAction::Leave(Destination::Appendix))
            .detail(t!("end-win-stays-win"))
    });
    let is_fair = journal.address == PackAddress::Campaign && journal.marks.is_fair();
    let has_all_commands = earlier.trail.as_ref().is_some_and(|trail| trail.first.state.turn == 0);
    let challenge = (is_fair && has_all_commands && known.dungeon.pack.variant().is_whole())
        .then(|| MenuEntry::new('x', t!("ui-challenge-friend"), UiAction::MakeChallenge));
    let daily = aftermath.as_ref().map(|it| &it.record).filter(|record| record.daily.is_some());
    let result =
        daily.map(|record| MenuEntry::new('o', t!("ui-copy-your-result"), UiAction::Copy(result_text(record))));
    let shared = challenge.into_iter().chain(result).chain(quit);
    // What is found later comes last, so that no choice moves from under the player's hand.
    menu.relist(turn_back.into_iter().chain(onward).chain(choices).chain(shared).chain(wins.choices(&known)), to_menu);
    menu.shun_keys(&map, Control::can_be_held, &way_out_keys().map(|(key, ..)| key));
}

/// The way out's two buttons, with their keys and their gamepad's buttons.
fn way_out_keys() -> [(char, Control, &'static str); 2] {
    [('c', Control::Use, t!("ui-show-way-out")), ('t', Control::Explore, t!("ui-try-from-there"))]
}

fn answer_way_out(press: Press, aftermath: Res<Aftermath>, mut commands: Commands) {
    let is_pressed = |(key, button, _): &(char, Control, &str)| {
        (press.letter() == Some(*key) && !press.control().is_some_and(Control::can_be_held))
            || (press.key.is_none() && press.actions.just_pressed(button))
    };
    match way_out_keys().iter().position(is_pressed).filter(|_| aftermath.way_out().is_some() && !press.is_repeat) {
        Some(0) => commands.queue(UiAction::WatchWayOut),
        Some(_) => commands.queue(UiAction::Leave(Destination::TurningPoint)),
        None => {}
    }
}

/// Where the player stood then, and where they should have turned.
fn mark_way_out(known: Res<Knowledge>, aftermath: Res<Aftermath>, tiles: Res<Tiles>, mut figures: ResMut<Figures>) {
    let Some(way) = aftermath.way_out().filter(|way| way.known.dungeon.place() == known.dungeon.place()) else {
        return;
    };
    let (from, to) = (way.known.here(), target_of(&way.known, way.commands[0]));
    let ghost = tiles.set.portrait(&known.player.kind.0, known.definitions());
    figures.push(Figure::new(from, Height::Badge, ghost, Color::WHITE.with_alpha(0.6)));
    let steps = std::iter::once(&from).chain(&way.steps).zip(&way.steps).filter(|(from, to)| from != to);
    let arrows = steps.map(|(from, to)| (*from, *to)).chain([(from, to)]);
    figures.extend(arrows.flat_map(|(from, to)| Figure::trail(from, to, theme::GREEN)));
    figures.push(Figure::new(to, Height::Cursor, tiles.set.named("cursor"), theme::GREEN));
}

/// It takes the toolbar's place.
fn post_mortem(aftermath: &Aftermath, more: Option<String>, labels: &Labels, canvas: &Canvas) -> Option<UiElement> {
    let words = match &aftermath.hindsight {
        Some(hindsight) => {
            text(hindsight_text(hindsight), if hindsight.way.is_some() { theme::GREEN } else { theme::TEXT })
        }
        None if aftermath.is_searching() => text(t!("end-looking-for-turn"), theme::DIM),
        None => return None,
    };
    let button = |(key, button, meaning): (char, Control, &str)| {
        let key = if *labels.device == Device::Gamepad { labels.name(button) } else { key.into() };
        widgets::keyed_button(&key, meaning, OnClick::Control(button))
    };
    let more = more.map(|more| text(more, theme::TEXT).lines(4).announced());
    let buttons = aftermath.way_out().map(|_| row(8.0).children(way_out_keys().map(button)));
    Some(prompt_box(canvas, [words.lines(8).announced()].into_iter().chain(buttons).chain(more)))
}

fn describe(
    known: Res<Knowledge>,
    journal: Res<Journal>,
    (aftermath, labels): (Res<Aftermath>, Labels),
    (menu, wins, race): (Res<MenuList>, Wins, Option<Res<Race>>),
    (tiles, canvas, art): (Res<Tiles>, Res<Canvas>, Res<EndingArt>),
    mut ui: ResMut<Ui>,
) {
    let dungeon = &known.dungeon;
    let place = place_name(&dungeon.pack, dungeon.floor, dungeon.room);
    let (emblem, title, colour, story) = match (known.progress.status, &journal.killed_by) {
        (Status::Won, _) => {
            let pack = &dungeon.pack;
            let story = if dungeon.closing_words().is_empty() {
                t!("end-you-came-through", pack = pack_title(pack))
            } else {
                told(dungeon.closing_words())
            };
            (pack.goal.as_ref().map_or("first_page", |goal| &goal.tile), t!("end-you-win"), theme::GOLD, story)
        }
        (_, killer) if known.player.growth.won_on.is_some() => {
            let killer = killer.as_deref().unwrap_or(t!("killer-unknown"));
            ("remains", t!("end-end"), theme::GOLD, t!("end-killed-by-in", killer, place))
        }
        _ if dungeon.plot.ending.is_some() => ("sign", t!("end-you-lose"), theme::ALARM, told(dungeon.closing_words())),
        (_, killer) => (
            "remains",
            t!("end-you-died"),
            theme::ALARM,
            t!("end-killed", killer = killer.as_deref().unwrap_or(t!("killer-unknown")), place),
        ),
    };
    let progress = t!("place-and-turn", place = depth_text(dungeon), turn = known.progress.turn);
    let edition = (dungeon.pack.variant().hardships != 0)
        .then(|| t!("record-edition", edition = dungeon.pack.variant().edition_name()));
    let facts: Vec<_> = [progress].into_iter().chain(edition).chain(journal.marks.names().map(String::from)).collect();
    let has_ending =
        known.progress.status == Status::Won && journal.address == PackAddress::Campaign && dungeon.pack.goal.is_some();
    // What an author has written stands beside the card, where there is room for all of it.
    let is_long = !has_ending && known.player.fighter.is_alive() && !dungeon.closing_words().is_empty();
    let is_fair_win = known.progress.status == Status::Won
        && journal.address == PackAddress::Campaign
        && journal.marks.is_fair()
        && aftermath.opens_an_edition;
    let opened = Some(dungeon.pack.edition() + 1).filter(|_| is_fair_win);
    let inside = canvas.panel_size() - 32.0;
    let width = if canvas.is_upright() { inside.x / 2.0 - 4.0 } else { inside.x };
    let class = &known.definitions().classes[&known.player.kind.0].name;
    let (score, par) = (known.score(), aftermath.record.par.filter(|_| aftermath.record.daily.is_some()));
    let score = match (par, aftermath.rank) {
        (Some(par), _) => t!("daily-result-par", score, par),
        (_, Some((rank, runs))) => t!("end-score-rank", score, rank, runs),
        _ => t!("end-score-not-ranked", score),
    };
    let large = text(title, colour).font(Face::Large).one_line();
    let title = if canvas.width_of(&large) + 42.0 <= width + 2.0 { large } else { large.font(Face::Title) };
    let verdict = column(8.0)
        .width(width)
        .child(row(10.0).centred().child(tile(tiles.set.named(emblem), 32.0)).child(title))
        .child(
            (!has_ending && !is_long).then(|| text(&story, theme::TEXT).lines(if canvas.is_upright() { 3 } else { 5 })),
        )
        .child(
            text(
                t!("end-level", class = proper_noun(class), level = known.player.growth.level(&dungeon.pack)),
                theme::TEXT,
            )
            .lines(2),
        )
        .child(text(score, theme::GOLD).lines(if canvas.is_upright() { 1 } else { 2 }))
        .child(opened.map(|number| text(t!("end-edition-now-open", number), theme::GREEN).bold().lines(2).announced()))
        .child(text(t!("end-facts", facts = commas(&facts), seed = dungeon.seed), theme::DIM).lines(3));
    let (both, above) = match canvas.is_upright() {
        true => (widgets::columns(8.0), 0.0),
        false => (column(8.0), canvas.height_of(&verdict, width) + 8.0),
    };
    let choices = lists::choices(&menu, Vec2::new(width, inside.y - above), &canvas).width(width);
    let card = canvas
        .in_panels_place(widgets::card())
        .padding(16.0, 16.0)
        .centred()
        .child(both.child(verdict.announced()).child(choices));
    let comparison = race.map(|race| race.comparison(&known, journal.marks));
    let closing = comparison.or_else(|| is_long.then(|| story.clone())).map(|words| {
        let rest = canvas.beside_panel().inflate(-12.0);
        let width = rest.width().min(620.0);
        let leaf = widgets::card().width(width).child(text(words, theme::TEXT).lines(14).announced());
        leaf.pinned(px((rest.center().x - width / 2.0).round()), px(rest.min.y), auto(), auto())
    });
    let ending = has_ending.then(|| {
        let rest = canvas.beside_panel();
        let space = rest.size() - Vec2::new(32.0, 220.0);
        let size = art.0.size * canvas.whole_scale(art.0.size, space);
        let scene = widgets::backdrop(theme::INK)
            .style(|node| (node.right, node.top) = (px(canvas.size.x - rest.max.x), px(rest.min.y)));
        scene
            .child(picture(art.0.texture.clone(), size).outline(theme::BRASS))
            .child(text(story, theme::TEXT).lines(9).width(size.x).announced())
    });
    let whole = row(0.0)
        .pinned(px(0), px(0), px(0), px(0))
        .child(post_mortem(&aftermath, wins.verdict(&known), &labels, &canvas))
        .child(ending)
        .child(closing);
    ui.show(Layer::Screen, whole.child(card));
}
