use std::{
    cmp::Ordering,
    ops::{Add, Sub},
};

use serde::{Deserialize, Serialize};

/// A cell. `x` grows to the right and `y` downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "(i32, i32)", into = "(i32, i32)")]
pub(crate) struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Both points must lie in or beside a room, which keeps the squares small.
    pub fn distance_squared(self, other: Self) -> i32 {
        (self.x - other.x).pow(2) + (self.y - other.y).pow(2)
    }

    pub fn is_within(self, radius: i32, other: Self) -> bool {
        self.distance_squared(other) <= radius * radius
    }

    /// How many steps apart they are in the open.
    pub fn steps_to(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    /// The straight line through `other`, from the first cell after this one and without end. Each
    /// step has two cells, which differ only where the line runs exactly between them.
    pub fn ray(self, other: Self) -> impl Iterator<Item = [Self; 2]> {
        let (offset, steps) = (other - self, self.steps_to(other).max(1));
        (1..).map(move |step| {
            [1, 0].map(|short| {
                let rounded = |part: i32| part.signum() * ((2 * part.abs() * step + steps - short) / (2 * steps));
                self + Self::new(rounded(offset.x), rounded(offset.y))
            })
        })
    }

    /// The one of the eight ways that points most nearly at another cell.
    pub fn bearing(self, other: Self) -> Option<Direction> {
        self.direction_to(self.ray(other).next()?[0])
    }

    pub fn touches(self, other: Self) -> bool {
        matches!(self.distance_squared(other), 1 | 2)
    }

    /// The step that leads to an adjacent cell.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self + direction == other)
    }

    /// In the order of [`Direction::ALL`]. Written out, because every search spends its time here.
    pub fn neighbours(self) -> [Self; 8] {
        use Direction::*;
        let to = |direction: Direction| self + direction;
        [to(North), to(NorthEast), to(East), to(SouthEast), to(South), to(SouthWest), to(West), to(NorthWest)]
    }

    /// Those that one step leads to. With four ways, each comes twice.
    pub fn steps(self, has_four_ways: bool) -> [Self; 8] {
        if has_four_ways { std::array::from_fn(|place| self.sides()[place % 4]) } else { self.neighbours() }
    }

    pub fn is_diagonal_to(self, other: Self) -> bool {
        self.x != other.x && self.y != other.y
    }

    pub fn sides(self) -> [Self; 4] {
        [self + Direction::East, self + Direction::West, self + Direction::North, self + Direction::South]
    }
}

/// Reading order: top to bottom, then left to right.
impl Ord for Point {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Point {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl From<(i32, i32)> for Point {
    fn from((x, y): (i32, i32)) -> Self {
        Self { x, y }
    }
}

impl From<Point> for (i32, i32) {
    fn from(point: Point) -> Self {
        (point.x, point.y)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Add<Direction> for Point {
    type Output = Self;

    fn add(self, direction: Direction) -> Self {
        self + direction.offset()
    }
}

/// One of the eight ways to step. North is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Direction {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

impl Direction {
    pub(crate) const ALL: [Self; 8] = [
        Self::North,
        Self::NorthEast,
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
    ];

    /// Clockwise, in eighths of a circle.
    pub(crate) fn turned(self, eighths: usize) -> Self {
        Self::ALL[(self as usize + eighths) % Self::ALL.len()]
    }

    /// To the right and to the left of someone who goes this way.
    pub(crate) fn flanks(self) -> [Self; 2] {
        [self.turned(2), self.turned(6)]
    }

    pub(crate) const fn offset(self) -> Point {
        match self {
            Self::North => Point::new(0, -1),
            Self::NorthEast => Point::new(1, -1),
            Self::East => Point::new(1, 0),
            Self::SouthEast => Point::new(1, 1),
            Self::South => Point::new(0, 1),
            Self::SouthWest => Point::new(-1, 1),
            Self::West => Point::new(-1, 0),
            Self::NorthWest => Point::new(-1, -1),
        }
    }
}

/// A side of a rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Edge {
    Right,
    Left,
    Top,
    Bottom,
}

impl Edge {
    /// Right and left come first: they win when a diagonal step leaves by a corner.
    pub const ALL: [Self; 4] = [Self::Right, Self::Left, Self::Top, Self::Bottom];

    pub fn outward(self) -> Direction {
        match self {
            Self::Right => Direction::East,
            Self::Left => Direction::West,
            Self::Top => Direction::North,
            Self::Bottom => Direction::South,
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Right => Self::Left,
            Self::Left => Self::Right,
            Self::Top => Self::Bottom,
            Self::Bottom => Self::Top,
        }
    }

    /// How far along this edge a cell lies: its row on an upright edge, else its column.
    pub fn along(self, cell: Point) -> i32 {
        match self {
            Self::Right | Self::Left => cell.y,
            Self::Top | Self::Bottom => cell.x,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Left => "left",
            Self::Top => "top",
            Self::Bottom => "bottom",
        }
    }
}
