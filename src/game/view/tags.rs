//! Signs and numbers. Each goes beside its creature, where it covers no creature and no other tag.
//! A fight has one sign for each enemy and one number for the player. The rest come on pointing.

use bevy::prelude::*;

use super::{
    camera::{Pointed, Viewport},
    figures::{Figure, Figures, Height, PIXEL, to_vec2},
    motion::Motion,
};
use crate::{
    content::Terrain,
    game::{
        core::{
            aiming::{cursor::Cursor, previews::Previews},
            authoring::reveal::Displayed,
            tiles::Tiles,
        },
        ui::theme,
    },
    grid::Point,
    presentation::{Pose, sign_of, step_sign, wounds},
    rules::{Knowledge, Monster, Order, Preview},
};

/// In cells.
const ICON: f32 = 0.5;
const DIGIT: f32 = 0.25;
const SIGN: f32 = 10.0 * PIXEL;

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

/// A number, and a skull if it is fatal.
struct Loss {
    cell: Point,
    number: String,
    is_fatal: bool,
}

impl Loss {
    fn of(cell: Point, damage: i32, is_fatal: bool, preview: &Preview) -> Self {
        Self { cell, number: format!("-{damage}{}", if preview.by_chance { "?" } else { "" }), is_fatal }
    }

    fn width(&self) -> f32 {
        self.number.len() as f32 * DIGIT + 2.0 * PIXEL + if self.is_fatal { SIGN } else { 0.0 }
    }

    fn figures(&self, corner: Vec2, plate: Color, tiles: &Tiles) -> Vec<Figure> {
        let area = Rect::from_corners(corner, corner + Vec2::new(self.width(), ICON));
        let skull =
            self.is_fatal.then(|| sign(self.cell, "next_death", corner + Vec2::X * (self.width() - SIGN), tiles));
        let digits = Figure::digits(self.cell, &self.number, corner + PIXEL, 1.0, Color::WHITE, tiles);
        [Figure::bar(self.cell, Height::BarTrack, area, plate)].into_iter().chain(digits).chain(skull).collect()
    }

    /// In a crowd it lies partly under its neighbours.
    fn placed(&self, plate: Color, taken: &mut Taken, tiles: &Tiles) -> Vec<Figure> {
        let corner = taken.beside(self.cell, self.width()).unwrap_or(Vec2::new(0.5 - self.width() / 2.0, -0.3));
        self.figures(corner, plate, tiles)
    }
}

/// A sign is drawn in the middle of its tile's top half.
fn sign(cell: Point, name: &str, corner: Vec2, tiles: &Tiles) -> Figure {
    Figure::new(cell, Height::Badge, tiles.set.named(name), Color::WHITE).moved(corner - Vec2::X * 3.0 * PIXEL)
}

pub(super) fn list_tags(
    (known, previews): (Displayed, Res<Previews>),
    (pointed, cursor): (Pointed, Option<Res<Cursor>>),
    (tiles, viewport, motion): (Res<Tiles>, Res<Viewport>, Res<Motion>),
    mut figures: ResMut<Figures>,
) {
    let (here, Some(shown)) = (known.here(), previews.shown()) else { return };
    let monsters = Vec::from_iter(known.monsters.iter().filter(|monster| viewport.shows(monster.at.0)));
    let head = |monster: &Monster| {
        let parts = tiles.set.creature(known.definitions().tile(&monster.kind.0), Pose::Idle(false));
        monster.at.0 + Point::new(0, if parts.len() > 1 { -1 } else { 0 })
    };
    let body = |head: Point, feet: Point| Rect::from_corners(to_vec2(head), to_vec2(feet) + 1.0);
    let mut taken =
        Taken(monsters.iter().map(|monster| body(head(monster), monster.at.0)).chain([body(here, here)]).collect());
    let wants_detail = |cell: Point| cursor.is_some() || pointed.cell().is_some_and(|at| at == cell || at == here);

    if previews.aimed.is_none() {
        figures.extend(steps(&known, &previews, shown, wants_detail, &mut taken, &tiles));
    }
    let (own, others): (Vec<_>, Vec<_>) = wounds(&known, shown).into_iter().partition(|wound| wound.at == here);
    let own = own.iter().flat_map(|wound| {
        Loss::of(here, wound.damage, wound.is_fatal, shown).placed(theme::DEEP_THREAT, &mut taken, &tiles)
    });
    let mut own = Vec::from_iter(own);
    if !monsters.is_empty() && taken.claim(here, ICON, &[Vec2::new(0.25, -ICON)]).is_some() {
        own.push(Figure::new(here, Height::Badge, tiles.set.named("you_pointer"), Color::WHITE).moved(Vec2::NEG_Y));
    }
    figures.extend(own.into_iter().map(|figure| figure.moved(motion.lag(Order::PLAYER, here))));

    let signs = monsters.iter().filter_map(|monster| Some((monster, sign_of(monster, shown)?)));
    let stars = monsters
        .iter()
        .filter(|monster| monster.mind.extra.is_some() && !monster.mind.cut && wants_detail(monster.at.0));
    // Those who strike get the best places.
    let mut signs = Vec::from_iter(signs.chain(stars.map(|monster| (monster, "next_word"))));
    signs.sort_by_key(|(_, name)| *name != "next_hurt");
    for (monster, name) in signs {
        // Always over its own, or at that one's top right corner, so that it is plain whose it is.
        let corners = [Vec2::new(0.5 - SIGN / 2.0, -ICON), Vec2::new(0.5 + SIGN / 2.0, -ICON)];
        let corner = taken.claim(head(monster), SIGN, &corners).unwrap_or(Vec2::new(0.6, -0.25));
        let corner = corner + motion.lag(monster.order, monster.at.0);
        let plate = Rect::from_corners(corner, corner + Vec2::new(SIGN + PIXEL, ICON));
        figures.push(Figure::bar(head(monster), Height::BarTrack, plate, theme::INK.with_alpha(0.85)));
        figures.push(sign(head(monster), name, corner, &tiles));
    }
    for wound in others.iter().filter(|wound| wants_detail(wound.at)) {
        figures.extend(Loss::of(wound.at, wound.damage, wound.is_fatal, shown).placed(theme::INK, &mut taken, &tiles));
    }
}

/// How each step compares with waiting, or what it would cost.
fn steps(
    known: &Knowledge,
    previews: &Previews,
    waiting: &Preview,
    wants_detail: impl Fn(Point) -> bool,
    taken: &mut Taken,
    tiles: &Tiles,
) -> Vec<Figure> {
    let is_free = |cell: Point| {
        known.monster_at(cell).is_none() && known.terrain(cell).is_some_and(|terrain| terrain != Terrain::Chasm)
    };
    let mark = |(cell, step): &(Point, Preview)| match step.harm(None) {
        harm @ 1.. if wants_detail(*cell) && step.player().hp > 0 => {
            let loss = Loss::of(*cell, harm, false, step);
            let top = if cell.y < known.here().y { 0.0 } else { ICON };
            loss.figures(Vec2::new(0.5 - loss.width() / 2.0, top), theme::INK, tiles)
        }
        _ => Vec::from_iter(step_sign(step, waiting).map(|name| {
            // The sign of whoever stands below takes the lower half of the cell.
            let below = *cell + Point::new(0, 1);
            let lift =
                Vec2::NEG_Y * if known.monster_at(below).is_some() || below == known.here() { 0.25 } else { 0.0 };
            taken.0.push(Rect::from_center_size(to_vec2(*cell) + 0.5 + lift, Vec2::splat(0.4)));
            Figure::new(*cell, Height::Cursor, tiles.set.named(name), Color::WHITE).moved(lift)
        })),
    };
    previews.moves.steps.iter().filter(|(cell, _)| is_free(*cell)).flat_map(mark).collect()
}

#[test]
fn a_tag_takes_a_side_on_which_nobody_stands_and_no_other_tag_lies() {
    let cell = |x: f32, y: f32| Rect::new(x, y, x + 1.0, y + 1.0);
    let mut taken = Taken(vec![cell(5.0, 5.0), cell(5.0, 4.0), cell(6.0, 5.0), cell(5.0, 6.0)]);
    let places = [(); 3].map(|()| taken.beside(Point::new(5, 5), 1.0));
    assert_eq!(places, [Some(Vec2::new(-1.0, 0.0)), Some(Vec2::new(-1.0, ICON)), None]);
}
