//! Plays the last turn's cues. The turn is over by then, so motion can explain it and never delay it.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    time::Duration,
};

use bevy::prelude::*;

use super::{
    Viewport,
    figures::{Figure, Figures, Height, to_vec2},
};
use crate::{
    content::{Id, Terrain, Trait},
    game::{
        core::{
            controls::Pressed,
            frame::Phase,
            pacing::{Settling, Waker},
            play::turns::TurnPlayed,
            settings::Settings,
            states::{BoardShown, InRun},
            tiles::Tiles,
        },
        ui::{
            Canvas, Layer, Ui, column, row, theme,
            words::{self, Glow},
        },
    },
    grid::{Direction, Grid, Point},
    platform::Instant,
    presentation::{Animation, Cue, Drift, Pose, cues},
    rules::{self, Event, Knowledge, Order},
};

/// Idle frames alternate at this pace, and stop this long after the last key, so that the window sleeps.
const BEAT: Duration = Duration::from_millis(450);
const RESTLESS: Duration = Duration::from_millis(4500);
/// In milliseconds. The frame that answers a key already shows some of the motion.
const HEAD_START: f32 = 25.0;
const SLIDE: f32 = 180.0;
/// A new cell is drawn in this long, and this much later for each step that it lies from the player.
const DRAWING: (f32, f32) = (110.0, 14.0);
const ENTRANCE: u32 = 600;
/// In cells.
const SLIDE_DISTANCE: f32 = 7.0;
/// A number leaves its creature in the first of these ways in which nobody stands.
const DRIFTS: [Direction; 6] =
    [Direction::North, Direction::NorthEast, Direction::NorthWest, Direction::East, Direction::West, Direction::South];

#[derive(Resource, Default)]
pub(in crate::game) struct Motion {
    cues: Vec<Cue>,
    /// The way that the player came into this room.
    slide: Option<Direction>,
    began: Option<Instant>,
    /// Milliseconds into the cues, as of this frame.
    time: f32,
    faces_left: BTreeMap<Order, bool>,
    last_key: Option<Instant>,
    next_beat: Option<Instant>,
    pub(super) is_offbeat: bool,
    /// How many there have been, for what drifts.
    pub(super) beats: u32,
    /// Whether motion is wanted at all.
    pub(super) has_life: bool,
    /// The room as it was known before the last turn, with the floor and the room that it is.
    explored: Option<((usize, usize), Grid<Option<Terrain>>)>,
    /// The cells that the last turn has shown for the first time, each with when it begins to be drawn.
    fresh: HashMap<Point, f32>,
    bosses_seen: BTreeSet<Id>,
    /// The lines that fired in the last turn.
    pub fired: BTreeSet<usize>,
    /// As of that, for it may be taken back.
    turn: u64,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Motion>()
        .add_observer(begin)
        .add_observer(|_: On<Pressed>, mut motion: ResMut<Motion>| motion.finish())
        .add_systems(Update, (advance, beat).after(Phase::Input).before(Phase::Frame).run_if(in_state(InRun)))
        .add_systems(OnExit(InRun), |mut motion: ResMut<Motion>| *motion = default());
}

fn begin(turn: On<TurnPlayed>, (known, settings): (Res<Knowledge>, Res<Settings>), mut motion: ResMut<Motion>) {
    motion.finish();
    let line = |event: &Event| if let Event::LineFired { line, .. } = event { Some(*line) } else { None };
    motion.turn = known.progress.turn;
    motion.fired = turn.events.iter().filter_map(line).collect();
    for event in &turn.events {
        let (who, towards) = match event {
            Event::Moved { who, to, gait: rules::Gait::Step | rules::Gait::Charge } => (who, *to),
            Event::Hurt { who, cause: rules::Cause { by: Some(by), .. }, .. } => (by, who.at),
            _ => continue,
        };
        if towards.x != who.at.x {
            motion.faces_left.insert(who.order, towards.x < who.at.x);
        }
    }
    let has_left =
        turn.events.iter().any(|event| matches!(event, Event::EnteredRoom { .. } | Event::EnteredFloor { .. }));
    if has_left {
        motion.faces_left.retain(|&who, _| who == Order::PLAYER);
    }
    let bosses = known.visible_monsters().into_iter().filter(|monster| monster.has(Trait::Boss));
    let newcomers = Vec::from_iter(bosses.filter(|boss| motion.bosses_seen.insert(boss.kind.0.clone())));
    let entrances = newcomers.iter().flat_map(|boss| [Animation::Entrance { who: boss.order }, Animation::Shake]);
    let entrances = entrances.map(|animation| Cue { start: 0, length: ENTRANCE, animation });
    if settings.animation > 0 {
        let before = motion.explored.take().filter(|(place, _)| *place == known.dungeon.place());
        let is_fresh = |cell: &&Point| before.as_ref().is_none_or(|(_, cells)| cells.get(**cell) == Some(&None));
        let start = |&cell: &Point| (cell, DRAWING.1 * cell.steps_to(known.here()) as f32);
        motion.fresh = known.sight.cells().iter().filter(is_fresh).map(start).collect();
        let is_wanted = |cue: &Cue| match cue.animation {
            Animation::Shake => settings.shake,
            Animation::Flash { .. } => settings.flashes,
            _ => true,
        };
        motion.cues = cues(&turn.events).into_iter().chain(entrances).filter(is_wanted).collect();
        motion.slide = if let (rules::Command::Move(way), true) = (turn.command, has_left) { Some(way) } else { None };
        motion.began = Some(Instant::now());
    }
}

fn advance(
    (known, settings): (Res<Knowledge>, Res<Settings>),
    mut motion: ResMut<Motion>,
    mut settling: ResMut<Settling>,
) {
    if motion.turn != known.progress.turn {
        motion.fired.clear();
    }
    if known.is_changed() || motion.explored.is_none() {
        motion.explored = Some((known.dungeon.place(), known.memory.terrain.clone()));
    }
    let Some(began) = motion.began else { return };
    motion.time = HEAD_START + began.elapsed().as_secs_f32() * 10.0 * settings.animation as f32;
    let end = motion.cues.iter().map(|cue| (cue.start + cue.length) as f32).chain(motion.slide.map(|_| SLIDE));
    let end = end.chain(motion.fresh.values().map(|start| start + DRAWING.0));
    if motion.time < end.fold(0.0, f32::max) { settling.one_more_frame() } else { motion.stop() }
}

fn beat(settings: Res<Settings>, board: Option<Res<State<BoardShown>>>, waker: Res<Waker>, mut motion: ResMut<Motion>) {
    let now = Instant::now();
    let last_key = *motion.last_key.get_or_insert(now);
    let is_restless = settings.animation > 0 && now < last_key + RESTLESS && board.is_some();
    motion.has_life = settings.animation > 0;
    if !is_restless {
        (motion.is_offbeat, motion.next_beat) = (false, None);
    } else if motion.next_beat.is_none_or(|due| due <= now) {
        motion.is_offbeat ^= motion.next_beat.is_some();
        (motion.beats, motion.next_beat) = ((motion.beats + 1) % 4096, Some(now + BEAT));
        waker.wake_after(BEAT);
    }
}

fn eased(progress: f32) -> f32 {
    EaseFunction::QuadraticOut.sample_clamped(progress)
}

impl Motion {
    fn stop(&mut self) {
        (self.cues, self.slide, self.began, self.fresh) = default();
    }

    fn finish(&mut self) {
        self.stop();
        self.last_key = Some(Instant::now());
    }

    /// Each cue that is not over, and how far along it is. That is below zero until it begins.
    fn pending(&self) -> impl Iterator<Item = (&Animation, f32)> {
        let all = self.cues.iter().map(|cue| (&cue.animation, (self.time - cue.start as f32) / cue.length as f32));
        all.filter(|(_, progress)| *progress < 1.0)
    }

    /// How much of a cell is still blank paper.
    pub(super) fn undrawn(&self, cell: Point) -> f32 {
        self.fresh.get(&cell).map_or(0.0, |start| (1.0 - (self.time - start) / DRAWING.0).clamp(0.0, 1.0))
    }

    /// A firing line's tiles light from left to right. `share` is how far along the line a tile is.
    pub fn lights(&self, wanted: usize, share: f32) -> bool {
        let is_lit = |progress: f32| (0.35 * share..0.65 + 0.35 * share).contains(&progress);
        self.pending().any(|(animation, progress)| *animation == Animation::Line(wanted) && is_lit(progress))
    }

    /// How far behind its cell a creature is drawn.
    pub(super) fn lag(&self, wanted: Order, at: Point) -> Vec2 {
        let glide = |(animation, progress): (&Animation, f32)| match *animation {
            Animation::Glide { who, from } if who == wanted => Some(to_vec2(from - at) * (1.0 - eased(progress))),
            _ => None,
        };
        self.pending().find_map(glide).unwrap_or_default()
    }

    /// Which of its frames a creature shows.
    pub(super) fn pose_of(&self, wanted: Order, is_still: bool) -> Pose {
        let pose = |(animation, progress): (&Animation, f32)| match *animation {
            Animation::Lunge { who, .. } if who == wanted && progress >= 0.0 => Some(Pose::Striking),
            Animation::Glide { who, .. } if who == wanted && progress >= 0.0 => Some(Pose::Moving),
            _ => None,
        };
        self.pending().filter_map(pose).last().unwrap_or(Pose::Idle(self.is_offbeat && !is_still))
    }

    /// A creature's figure, moved, turned and lit for this moment. Until it has moved, it faces `interest`.
    pub(super) fn pose(&self, figure: Figure, wanted: Order, at: Point, interest: Point) -> Figure {
        let mut figure = figure.moved(self.lag(wanted, at));
        figure.is_flipped = self.faces_left.get(&wanted).copied().unwrap_or(interest.x < at.x);
        for (animation, progress) in self.pending().filter(|(_, progress)| *progress >= 0.0) {
            match *animation {
                Animation::Lunge { who, towards } if who == wanted => {
                    let reach = 0.4 * (progress * std::f32::consts::PI).sin();
                    figure = figure.moved(to_vec2(towards - at).normalize_or_zero() * reach);
                }
                Animation::Recoil { who, from } if who == wanted => {
                    figure = figure.moved(to_vec2(at - from).normalize_or_zero() * 0.2 * (1.0 - eased(progress)));
                }
                Animation::Entrance { who } if who == wanted => {
                    let landed = EaseFunction::BounceOut.sample_clamped(progress);
                    figure.colour = Color::srgb(progress, progress, progress);
                    figure = figure.moved(Vec2::NEG_Y * 1.5 * (1.0 - landed));
                }
                Animation::Flash { who } if who == wanted => figure.colour = Color::linear_rgb(9.0, 6.0, 6.0),
                _ => {}
            }
        }
        figure
    }

    /// In cells: a slide into a new room, and a shake.
    pub(super) fn camera_offset(&self) -> Vec2 {
        let slide = self.slide.map(|way| -to_vec2(way.offset()) * SLIDE_DISTANCE * (1.0 - eased(self.time / SLIDE)));
        let shake = self.pending().find(|(animation, progress)| **animation == Animation::Shake && *progress >= 0.0);
        let shake = shake.map(|(_, progress)| Vec2::from_angle(progress * 17.0) * 0.14 * (1.0 - progress));
        slide.unwrap_or_default() + shake.unwrap_or_default()
    }
}

pub(super) fn list_effects(
    known: Res<Knowledge>,
    motion: Res<Motion>,
    tiles: Res<Tiles>,
    mut figures: ResMut<Figures>,
) {
    let mut numbers = HashMap::<Point, f32>::new();
    let definitions = known.definitions();
    for (animation, progress) in motion.pending() {
        let fading = |colour: Color| colour.with_alpha((2.5 * (1.0 - progress)).min(1.0));
        let spread = Rect::from_center_size(Vec2::splat(0.5), Vec2::splat(0.7 + 0.5 * eased(progress)));
        let burst = |at, tile| Figure::new(at, Height::Effect, tile, fading(Color::WHITE)).within(spread);
        match animation {
            Animation::Fall { at, monster } => {
                let pose = if progress < 0.0 { Pose::Idle(false) } else { Pose::Dying };
                let parts = tiles.set.creature(definitions.tile(monster), pose);
                figures.extend(Figure::creature(parts, *at, &tiles, |mut figure| {
                    figure.colour = fading(Color::WHITE);
                    figure
                }));
            }
            _ if progress < 0.0 => {}
            Animation::Burst { at, tile } if known.is_visible(*at) => figures.push(burst(*at, tiles.set.named(tile))),
            Animation::Verbs { at, words, otherwise } if known.is_visible(*at) => {
                let verb = words.iter().find_map(|word| tiles.set.index(&format!("verb_{word}")));
                figures.push(burst(*at, verb.unwrap_or_else(|| tiles.set.named(otherwise))));
            }
            Animation::Missile { from, to, item } => {
                let tile = item.as_ref().map_or(tiles.set.named("missile"), |item| tiles.set.figure(item, definitions));
                figures.push(
                    Figure::new(*from, Height::Effect, tile, Color::WHITE).moved(to_vec2(*to - *from) * progress),
                );
            }
            Animation::Number { at, amount, is_players } => {
                let (text, colour) = match (*amount > 0, is_players) {
                    (true, _) => (format!("+{amount}"), theme::GREEN),
                    (_, true) => (amount.to_string(), theme::ALARM),
                    _ => (amount.abs().to_string(), Color::WHITE),
                };
                let earlier = numbers.entry(*at).and_modify(|count| *count += 1.0).or_default();
                let is_free = |way: &Direction| known.monster_at(*at + *way).is_none() && *at + *way != known.here();
                let way = DRIFTS.into_iter().find(is_free).unwrap_or(Direction::North).offset();
                let drift = to_vec2(way) * (0.8 + 0.4 * eased(progress) + 0.7 * *earlier);
                let corner = Vec2::new(0.45 - text.len() as f32 / 4.0, 0.05) + drift;
                figures.extend(Figure::digits(*at, &text, corner, 2.0, fading(colour), &tiles));
            }
            _ => {}
        }
    }
}

/// A word lifts out of its monster and flies to the hand, and a line's words rise from where it fires.
pub(super) fn list_captions(
    known: Res<Knowledge>,
    motion: Res<Motion>,
    viewport: Res<Viewport>,
    canvas: Res<Canvas>,
    mut ui: ResMut<Ui>,
) {
    let (mut captions, mut taken, player) = (Vec::new(), Vec::<Rect>::new(), viewport.centre_of(known.here()));
    for (animation, progress) in motion.pending().filter(|(_, progress)| *progress >= 0.0) {
        let Animation::Caption { at, words, drift } = animation else { continue };
        // A live reload can take a word away while it is shown.
        let words = words.iter().filter_map(|id| known.definitions().words.get(id));
        let label = row(2.0).children(words.map(|word| words::tile(word, Glow::Plain)));
        let (size, cell) = (Vec2::new(canvas.width_of(&label), words::HEIGHT), viewport.centre_of(*at));
        let lift = Vec2::Y * (viewport.cell + (size.y + 2.0) * captions.len() as f32);
        let place = match drift {
            Drift::Up => cell - lift - Vec2::Y * (0.4 + 0.4 * eased(progress)) * viewport.cell,
            // It hangs over its monster for long enough to be read.
            Drift::ToHand => (cell - lift * eased(3.0 * progress)).lerp(canvas.hand(), eased(2.5 * progress - 1.5)),
            Drift::FromPlayer => player.lerp(cell, eased(progress)) - lift,
        };
        let sidesteps: &[f32] = if *drift == Drift::Up { &[0.0, -1.0, -2.0, 3.0] } else { &[0.0] };
        let corners = sidesteps.iter().map(|cells| place + Vec2::Y * cells * viewport.cell - size / 2.0);
        let areas = corners.map(|corner| corner.min(canvas.size - size).max(Vec2::ZERO).round());
        let areas = areas.map(|corner| Rect::from_corners(corner, corner + size));
        let overlaps = |area: Rect| taken.iter().any(|other| !other.intersect(area).is_empty());
        let area =
            areas.min_by_key(|&area| (overlaps(area), viewport.creatures_under(area, &known))).unwrap_or_default();
        let corner = area.min;
        taken.push(area);
        captions.push(label.pinned(px(corner.x), px(corner.y), auto(), auto()));
    }
    if !captions.is_empty() {
        ui.show(Layer::Captions, column(0.0).pinned(px(0), px(0), px(0), px(0)).children(captions));
    }
}
