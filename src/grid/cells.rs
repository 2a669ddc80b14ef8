use std::{
    hash::{Hash, Hasher},
    ops::{Index, IndexMut},
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Edge, Point};

/// A dense rectangle of cells, in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid<T> {
    width: i32,
    height: i32,
    cells: Vec<T>,
}

/// Cell by cell, for a list of `usize` would give its raw bytes, which differ between machines.
impl<T: Hash> Hash for Grid<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.width, self.height, self.cells.len()).hash(state);
        self.cells.iter().for_each(|cell| cell.hash(state));
    }
}

impl<T> Grid<T> {
    pub fn from_fn(width: i32, height: i32, cell: impl FnMut(Point) -> T) -> Self {
        let cells = points(width, height).map(cell).collect();
        Self { width, height, cells }
    }

    /// `None` unless there is a cell and all rows are equally long.
    pub fn from_rows(rows: Vec<Vec<T>>) -> Option<Self> {
        let width = rows.first()?.len();
        if width == 0 || rows.iter().any(|row| row.len() != width) {
            return None;
        }
        Some(Self {
            width: width.try_into().ok()?,
            height: rows.len().try_into().ok()?,
            cells: rows.into_iter().flatten().collect(),
        })
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn size(&self) -> Point {
        Point::new(self.width, self.height)
    }

    pub fn contains(&self, at: Point) -> bool {
        (0..self.width).contains(&at.x) && (0..self.height).contains(&at.y)
    }

    pub fn get(&self, at: Point) -> Option<&T> {
        self.contains(at).then(|| &self[at])
    }

    pub fn get_mut(&mut self, at: Point) -> Option<&mut T> {
        self.contains(at).then(|| &mut self[at])
    }

    pub fn points(&self) -> impl Iterator<Item = Point> + use<T> {
        points(self.width, self.height)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Point, &T)> {
        self.points().zip(&self.cells)
    }

    pub fn values(&self) -> &[T] {
        &self.cells
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.width as usize)
    }

    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        let cells = self.cells.iter().map(convert).collect();
        Grid { width: self.width, height: self.height, cells }
    }

    /// The cells along one side, from the top or the left.
    pub fn edge(&self, edge: Edge) -> impl Iterator<Item = Point> + use<T> {
        let last = Point::new(self.width - 1, self.height - 1);
        let length = edge.along(self.size());
        (0..length).map(move |along| match edge {
            Edge::Right => Point::new(last.x, along),
            Edge::Left => Point::new(0, along),
            Edge::Top => Point::new(along, 0),
            Edge::Bottom => Point::new(along, last.y),
        })
    }

    pub fn is_beyond(&self, edge: Edge, at: Point) -> bool {
        match edge {
            Edge::Right => at.x >= self.width,
            Edge::Left => at.x < 0,
            Edge::Top => at.y < 0,
            Edge::Bottom => at.y >= self.height,
        }
    }

    pub fn is_on_border(&self, at: Point) -> bool {
        at.sides().into_iter().any(|side| !self.contains(side))
    }

    fn offset(&self, at: Point) -> usize {
        debug_assert!(self.contains(at), "{at:?} is outside the grid");
        (at.y * self.width + at.x) as usize
    }
}

impl<T: Clone> Grid<T> {
    pub fn filled(size: Point, value: T) -> Self {
        let cells = vec![value; (size.x * size.y) as usize];
        Self { width: size.x, height: size.y, cells }
    }
}

impl Grid<bool> {
    /// False outside the grid.
    pub fn is_set(&self, at: Point) -> bool {
        self.get(at) == Some(&true)
    }
}

fn points(width: i32, height: i32) -> impl Iterator<Item = Point> {
    (0..height).flat_map(move |y| (0..width).map(move |x| Point::new(x, y)))
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    fn index(&self, at: Point) -> &T {
        &self.cells[self.offset(at)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    fn index_mut(&mut self, at: Point) -> &mut T {
        let offset = self.offset(at);
        &mut self.cells[offset]
    }
}

/// A cell that is stored as one character, so that a stored grid is a picture of itself.
pub(crate) trait CellCode: Sized {
    fn code(&self) -> char;
    fn from_code(code: char) -> Option<Self>;
}

impl CellCode for bool {
    fn code(&self) -> char {
        if *self { '1' } else { '0' }
    }

    fn from_code(code: char) -> Option<Self> {
        code.to_digit(2).map(|digit| digit == 1)
    }
}

impl<T: CellCode> Grid<T> {
    pub fn text_rows(&self) -> Vec<String> {
        self.rows().map(|row| row.iter().map(T::code).collect()).collect()
    }
}

impl<T: CellCode> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.text_rows().serialize(serializer)
    }
}

impl<'de, T: CellCode> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let cell =
            |code: char| T::from_code(code).ok_or_else(|| D::Error::custom(format!("{code:?} is no cell of a map")));
        let rows = Vec::<String>::deserialize(deserializer)?
            .iter()
            .map(|row| row.chars().map(cell).collect())
            .collect::<Result<_, _>>()?;
        Self::from_rows(rows).ok_or_else(|| D::Error::custom("the rows of a map make no rectangle"))
    }
}
