//! A scene as a picture, for the viewer and for GIFs.

use image::{Rgba, RgbaImage};

use super::{
    lettering::{self, ALARM, GREEN, INK, PAPER, RED},
    scene::{Likeness, Scene, Seen, Spot},
};
use crate::{
    content::{Gas, Thing, Tileset},
    grid::Point,
    presentation::{Pose, Scenery, Tint},
};

/// In pixels.
pub(crate) const CELL: i32 = 16;
/// The stage moves when the player is nearer than this to its edge.
const MARGIN: i32 = 3;
/// One tint for all that is in view keeps a GIF's colours few.
const LIT: Tint = Tint([1.15, 1.08, 0.98]);

/// The cells of a room that a picture shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stage {
    pub corner: Point,
    pub size: Point,
}

struct Painter<'a> {
    picture: RgbaImage,
    stage: Stage,
    tiles: &'a Tileset,
}

impl Stage {
    /// Round the player and whoever is in view.
    pub fn round(scene: &Scene, size: Point) -> Self {
        let start = |axis: fn(Point) -> i32| {
            let (hero, all) =
                (axis(scene.hero.at.0), || scene.others.values().chain([&scene.hero]).map(|each| axis(each.at.0)));
            let middle = (all().min().unwrap_or(hero) + all().max().unwrap_or(hero)) / 2;
            let slack = (axis(size) / 2 - MARGIN - 1).max(0);
            middle.clamp(hero - slack, hero + slack) - axis(size) / 2
        };
        Self { corner: Point::new(start(|cell| cell.x), start(|cell| cell.y)), size }
    }

    fn holds(self, cell: Point, margin: i32) -> bool {
        let at = cell - self.corner;
        (margin..self.size.x - margin).contains(&at.x) && (margin..self.size.y - margin).contains(&at.y)
    }

    pub fn shows(self, cell: Point) -> bool {
        self.holds(cell, 0)
    }

    /// It stays where it is for as long as it can, so that the eye can too.
    pub fn following(self, scene: &Scene) -> Self {
        let is_good = self.holds(scene.hero.at.0, MARGIN) && scene.others.values().all(|other| self.shows(other.at.0));
        if is_good { self } else { Self::round(scene, self.size) }
    }

    /// With `before`, creatures are halfway from where they stood then. With `shows_blows`, the turn's bursts and
    /// numbers are drawn too.
    pub fn paint(self, scene: &Scene, before: Option<&Scene>, shows_blows: bool, tiles: &Tileset) -> RgbaImage {
        let [red, green, blue] = tiles.paper(Scenery { style: &scene.style, has_goal: scene.has_goal });
        let (width, height) = ((self.size.x * CELL) as u32, (self.size.y * CELL) as u32);
        let picture = RgbaImage::from_pixel(width, height, Rgba([red, green, blue, 0xff]));
        let mut painter = Painter { picture, stage: self, tiles };
        painter.ground(scene);
        for (cell, tile) in before.map_or(&scene.warnings, |before| &before.warnings) {
            painter.stamp(tiles.index(tile), painter.pixel(*cell), Tint::FULL, false);
        }
        let before = before.filter(|before| before.place == scene.place);
        for (number, other) in &scene.others {
            painter.creature(
                other,
                before.and_then(|before| before.others.get(number)),
                &[],
                scene.hero.at.0.x < other.at.0.x,
            );
        }
        let nearest = scene.others.values().map(|other| other.at.0).min_by_key(|cell| cell.steps_to(scene.hero.at.0));
        painter.creature(
            &scene.hero,
            before.map(|before| &before.hero),
            &scene.outfit,
            nearest.is_some_and(|cell| cell.x < scene.hero.at.0.x),
        );
        if shows_blows {
            painter.blows(scene);
        }
        painter.picture
    }
}

impl Painter<'_> {
    fn pixel(&self, Spot(cell): Spot) -> (i32, i32) {
        ((cell.x - self.stage.corner.x) * CELL, (cell.y - self.stage.corner.y) * CELL)
    }

    fn stamp_faintly(
        &mut self,
        tile: Option<usize>,
        (left, top): (i32, i32),
        Tint(tint): Tint,
        is_flipped: bool,
        strength: f32,
    ) {
        let Some(tile) = tile.map(|tile| &self.tiles.tiles[tile]) else { return };
        let (is_flipped, sample) =
            (is_flipped && !self.tiles.manner.upright, |at: i32| at as u32 * tile.width() / CELL as u32);
        for (x, y) in (0..CELL).flat_map(|y| (0..CELL).map(move |x| (x, y))) {
            let Some(Rgba(under)) = self.picture.get_pixel_mut_checked((left + x) as u32, (top + y) as u32) else {
                continue;
            };
            let Rgba(own) = tile[(sample(if is_flipped { CELL - 1 - x } else { x }), sample(y))];
            let share = strength * f32::from(own[3]) / 255.0;
            for part in 0..3 {
                under[part] =
                    (f32::from(own[part]) * tint[part] * share + f32::from(under[part]) * (1.0 - share)) as u8;
            }
        }
    }

    fn stamp(&mut self, tile: Option<usize>, at: (i32, i32), tint: Tint, is_flipped: bool) {
        self.stamp_faintly(tile, at, tint, is_flipped, 1.0);
    }

    fn ground(&mut self, scene: &Scene) {
        let (scenery, tiles, Stage { corner, size }) =
            (Scenery { style: &scene.style, has_goal: scene.has_goal }, self.tiles, self.stage);
        let terrain = |cell| {
            scene.terrain.get(cell).copied().filter(|_| scene.seen.get(cell).is_some_and(|seen| *seen != Seen::Never))
        };
        let cells = (0..size.y).flat_map(|y| (0..size.x).map(move |x| corner + Point::new(x, y)));
        for cell in cells.filter(|&cell| terrain(cell).is_some()) {
            let (at, tint) =
                (self.pixel(Spot(cell)), if scene.seen[cell] == Seen::Now { LIT } else { Tint::REMEMBERED });
            self.stamp(Some(tiles.ground(scenery, cell, terrain)), at, tint, false);
            self.stamp(scene.coverings.get(&Spot(cell)).and_then(|tile| tiles.index(tile)), at, tint, false);
            for thing in scene.things.get(&Spot(cell)).into_iter().flatten() {
                let is_gas = [Gas::Poison, Gas::Firedamp].iter().any(|&gas| Thing::Gas(gas).id() == thing);
                self.stamp_faintly(
                    tiles.index(thing).or(tiles.index("unknown_item")),
                    at,
                    tint,
                    false,
                    if is_gas { 0.5 } else { 1.0 },
                );
            }
        }
    }

    fn creature(&mut self, creature: &Likeness, before: Option<&Likeness>, outfit: &[String], is_flipped: bool) {
        let (now, then) = (self.pixel(creature.at), self.pixel(before.unwrap_or(creature).at));
        let (left, top) = ((now.0 + then.0) / 2, (now.1 + then.1) / 2);
        let pose = match creature.hp {
            ..=0 => Pose::Dying,
            _ if now != then => Pose::Moving,
            _ => Pose::Idle(before.is_some()),
        };
        let layers = Vec::from_iter(self.tiles.layers(outfit, pose).into_iter().map(|tile| (tile, Point::default())));
        self.stamp((!outfit.is_empty()).then(|| self.tiles.named("you")), (left, top + 2), Tint::FULL, false);
        for (tile, halves) in if layers.is_empty() { self.tiles.creature(&creature.tile, pose) } else { layers } {
            let across = if is_flipped && !self.tiles.manner.upright { -halves.x } else { halves.x };
            self.stamp(Some(tile), (left + across * CELL / 2, top + halves.y * CELL / 2), Tint::FULL, is_flipped);
        }
        if outfit.is_empty() && creature.hp < creature.max_hp {
            let left_over = (14 * i64::from(creature.hp) / i64::from(creature.max_hp.max(1))).clamp(1, 14) as i32;
            lettering::fill(&mut self.picture, (left, top + CELL - 1), (CELL, 3), INK);
            lettering::fill(&mut self.picture, (left + 1, top + CELL), (left_over, 1), RED);
        }
    }

    fn blows(&mut self, scene: &Scene) {
        for (cell, names) in &scene.bursts {
            self.stamp(names.iter().find_map(|name| self.tiles.index(name)), self.pixel(*cell), Tint::FULL, false);
        }
        for (cell, amount) in scene.numbers.iter().filter(|(_, amount)| **amount != 0) {
            let ((left, top), text) = (self.pixel(*cell), format!("{amount:+}"));
            let colour = if *amount > 0 {
                GREEN
            } else if *cell == scene.hero.at {
                ALARM
            } else {
                PAPER
            };
            for (x, y, colour) in [(-1, 0, INK), (1, 0, INK), (0, -1, INK), (0, 1, INK), (0, 0, colour)] {
                lettering::write(&mut self.picture, (left + 1 + x, top - 10 + y), &text, colour);
            }
        }
    }
}
