//! Badges and numbers. Each goes beside its creature, where it covers no creature and no other tag.

use bevy::prelude::*;

use super::{
    camera::Viewport,
    figures::{Figure, Figures, Height, to_vec2},
    motion::Motion,
};
use crate::{
    content::Terrain,
    game::{
        core::{aiming::previews::Previews, authoring::reveal::Displayed, tiles::Tiles},
        ui::theme,
    },
    grid::Point,
    presentation::{Pose, Wounder, intent_of, wounds},
    rules::{Intent, Knowledge, Monster, Order, Preview},
};

/// In cells.
const ICON: f32 = 0.5;
const DIGIT: f32 = 0.25;
/// The panel lists them all.
const MOST_CONDITIONS: usize = 2;
const MOST_SOURCES: usize = 3;

/// What is used up of the board, in cells.
struct Taken(Vec<Rect>);

impl Taken {
    /// The first of these corners at which a tag is clear.
    fn claim(&mut self, cell: Point, width: f32, corners: &[Vec2]) -> Option<Vec2> {
        let area =
            |corner: Vec2| Rect::from_corners(to_vec2(cell) + corner, to_vec2(cell) + corner + Vec2::new(width, ICON));
        let corner =
            *corners.iter().find(|&&corner| self.0.iter().all(|other| other.intersect(area(corner)).is_empty()))?;
        self.0.push(area(corner));
        Some(corner)
    }

    fn beside(&mut self, cell: Point, width: f32) -> Option<Vec2> {
        let (middle, right) = (0.5 - width / 2.0, 1.0 - width);
        let corners = [
            (middle, -ICON),
            (1.0, 0.0),
            (-width, 0.0),
            (middle, 1.0),
            (1.0, ICON),
            (-width, ICON),
            (0.0, -ICON),
            (right, -ICON),
            (0.0, 1.0),
            (right, 1.0),
        ];
        self.claim(cell, width, &corners.map(Vec2::from))
    }
}

/// A number, and then icons.
struct Tag {
    cell: Point,
    number: String,
    icons: Vec<usize>,
}

impl Tag {
    fn number_width(&self) -> f32 {
        if self.number.is_empty() { 0.0 } else { self.number.len() as f32 * DIGIT + 0.125 }
    }

    fn width(&self) -> f32 {
        self.number_width() + self.icons.len() as f32 * ICON
    }

    fn figures(&self, corner: Vec2, (plate, ink): (Color, Color), tiles: &Tiles) -> Vec<Figure> {
        let part =
            |left: f32, width: f32| Rect::new(corner.x + left, corner.y, corner.x + left + width, corner.y + ICON);
        let icon = |(place, &tile): (usize, &usize)| {
            Figure::new(self.cell, Height::Badge, tile, Color::WHITE)
                .within(part(self.number_width() + place as f32 * ICON, ICON))
        };
        let plate =
            (plate != Color::NONE).then(|| Figure::bar(self.cell, Height::BarTrack, part(0.0, self.width()), plate));
        let digits = Figure::digits(self.cell, &self.number, corner + 0.0625, 1.0, ink, tiles);
        plate.into_iter().chain(digits).chain(self.icons.iter().enumerate().map(icon)).collect()
    }

    /// In a crowd it gives up icons, and at last lies under its creature.
    fn placed(mut self, plate: Color, taken: &mut Taken, tiles: &Tiles) -> Vec<Figure> {
        loop {
            match taken.beside(self.cell, self.width()) {
                Some(corner) => return self.figures(corner, (plate, Color::WHITE), tiles),
                None if self.icons.len() > usize::from(self.number.is_empty()) => _ = self.icons.pop(),
                None => return self.figures(Vec2::new(1.25 - self.width(), -0.25), (plate, Color::WHITE), tiles),
            }
        }
    }
}

fn loss(damage: i32, preview: &Preview) -> String {
    format!("-{damage}{}", if preview.by_chance { "?" } else { "" })
}

pub(super) fn list_tags(
    known: Displayed,
    previews: Res<Previews>,
    (tiles, viewport, motion): (Res<Tiles>, Res<Viewport>, Res<Motion>),
    mut figures: ResMut<Figures>,
) {
    let (here, definitions, named) = (known.here(), known.definitions(), |name: &str| tiles.set.named(name));
    let monsters = Vec::from_iter(known.monsters.iter().filter(|monster| viewport.shows(monster.at.0)));
    let body = |cell: Point, is_tall: bool| {
        Rect::from_corners(to_vec2(cell) - Vec2::Y * f32::from(is_tall), to_vec2(cell) + 1.0)
    };
    let is_tall =
        |monster: &Monster| tiles.set.creature(definitions.tile(&monster.kind.0), Pose::Idle(false)).1.is_some();
    let mut taken =
        Taken(monsters.iter().map(|monster| body(monster.at.0, is_tall(monster))).chain([body(here, false)]).collect());
    figures.extend(step_costs(&known, &previews, &mut taken, &tiles));
    let shown = previews.shown();
    let wounds = shown.map_or(Vec::new(), |shown| wounds(&known, shown));
    for (wound, shown) in wounds.iter().filter_map(|wound| Some((wound, shown?))) {
        let source = |source: &Wounder| match source {
            Wounder::Monster(id) => tiles.set.figure(id, definitions),
            Wounder::Player => tiles.set.portrait(&known.player.kind.0, definitions),
            Wounder::Hazard(name) => named(name),
        };
        let icons = wound
            .is_fatal
            .then(|| named("skull"))
            .into_iter()
            .chain(wound.sources.iter().take(MOST_SOURCES).map(source));
        let tag = Tag { cell: wound.at, number: loss(wound.damage, shown), icons: icons.collect() };
        figures.extend(tag.placed(theme::DEEP_RED, &mut taken, &tiles));
    }
    for monster in &monsters {
        let intent = match shown.and_then(|shown| intent_of(monster, shown)) {
            Some(Intent::Attack(_)) => Some("intent_attack"),
            Some(Intent::Release(_)) => Some("intent_wind_up"),
            Some(Intent::Use(_) | Intent::WindUp(_)) => Some("intent_cast"),
            Some(Intent::Retreat(_)) => Some("intent_flee"),
            _ => None,
        };
        let conditions = monster.conditions.0.iter().take(MOST_CONDITIONS).map(|(condition, _)| condition.id());
        let is_told = |name: &'static str| {
            wounds.iter().any(|wound| wound.at == monster.at.0 && wound.sources.contains(&Wounder::Hazard(name)))
        };
        let icons = Vec::from_iter(intent.into_iter().chain(conditions.filter(|name| !is_told(name))).map(named));
        if !icons.is_empty() {
            let tag = Tag { cell: monster.at.0, number: String::new(), icons };
            let lag = motion.lag(monster.order, monster.at.0);
            figures.extend(tag.placed(Color::NONE, &mut taken, &tiles).into_iter().map(|figure| figure.moved(lag)));
        }
    }
    // In a crowd the player has to be found at once.
    if !monsters.is_empty() && taken.claim(here, ICON, &[Vec2::new(0.25, -ICON)]).is_some() {
        let pointer = Figure::new(here, Height::Badge, named("you_pointer"), Color::WHITE);
        figures.push(pointer.moved(Vec2::new(0.0, -15.0 / 16.0) + motion.lag(Order::PLAYER, here)));
    }
}

/// What each step would cost, in that half of the cell that it leads to which is further from the player's own tag.
fn step_costs(known: &Knowledge, previews: &Previews, taken: &mut Taken, tiles: &Tiles) -> Vec<Figure> {
    let is_free = |cell: Point| {
        known.monster_at(cell).is_none() && known.terrain(cell).is_some_and(|terrain| terrain != Terrain::Chasm)
    };
    let steps = previews
        .moves
        .steps
        .iter()
        .filter(|(cell, step)| previews.aimed.is_none() && is_free(*cell) && step.harm(None) > 0);
    let cost = |(cell, step): &(Point, Preview)| {
        let tag = match step.player().hp {
            0 => Tag { cell: *cell, number: String::new(), icons: vec![tiles.set.named("skull")] },
            _ => Tag { cell: *cell, number: loss(step.harm(None), step), icons: Vec::new() },
        };
        let corner = Vec2::new(0.5 - tag.width() / 2.0, if cell.y < known.here().y { 0.0 } else { ICON });
        taken.claim(*cell, tag.width(), &[corner]);
        tag.figures(corner, (Color::NONE, theme::ALARM), tiles)
    };
    steps.flat_map(cost).collect()
}

#[test]
fn a_tag_takes_a_side_on_which_nobody_stands_and_no_other_tag_lies() {
    let cell = |x: f32, y: f32| Rect::new(x, y, x + 1.0, y + 1.0);
    let mut taken = Taken(vec![cell(5.0, 5.0), cell(5.0, 4.0), cell(6.0, 5.0), cell(5.0, 6.0)]);
    let places = [(); 3].map(|()| taken.beside(Point::new(5, 5), 1.0));
    assert_eq!(places, [Some(Vec2::new(-1.0, 0.0)), Some(Vec2::new(-1.0, ICON)), None]);
}
