use crate::{
    content::{Id, Item, Placed, RoomSnapshot, Terrain},
    grid::{Grid, Point},
};

/// One room as the player last saw each of its cells.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Memory {
    /// `None` where it is unexplored.
    pub terrain: Grid<Option<Terrain>>,
    /// In reading order, and in a pile, what would be picked up first.
    pub items: Vec<Placed<Item>>,
    pub remains: Vec<Placed<Id>>,
}

impl Memory {
    pub fn blank(size: Point) -> Self {
        Self { terrain: Grid::filled(size, None), items: Vec::new(), remains: Vec::new() }
    }

    /// Of someone who has just seen these cells, and no others.
    pub fn of(room: &RoomSnapshot, is_explored: impl Fn(Point) -> bool) -> Self {
        let (width, height) = room.terrain.size().into();
        let terrain = Grid::from_fn(width, height, |cell| is_explored(cell).then(|| room.terrain[cell]));
        let mut memory = Self { terrain, items: Vec::new(), remains: Vec::new() };
        refresh(&mut memory.items, room.items.iter(), &is_explored);
        refresh(&mut memory.remains, room.remains.iter(), &is_explored);
        memory
    }

    /// `None` where it is unexplored, and outside the room.
    pub fn at(&self, cell: Point) -> Option<Terrain> {
        self.terrain.get(cell).copied().flatten()
    }

    /// False outside the room.
    pub fn is_unexplored(&self, cell: Point) -> bool {
        self.terrain.get(cell) == Some(&None)
    }

    /// Standing on such a cell reveals all around it, which is why exploring always ends.
    pub fn borders_the_unknown(&self, cell: Point) -> bool {
        cell.neighbours().into_iter().any(|next| self.is_unexplored(next))
    }

    pub fn has_stairs(&self) -> bool {
        self.terrain.values().contains(&Some(Terrain::Stairs))
    }

    /// The item of each pile that would be picked up.
    pub fn top_items(&self) -> impl Iterator<Item = &Placed<Item>> {
        self.items.chunk_by(|a, b| a.at == b.at).map(|pile| &pile[0])
    }

    /// The topmost first.
    pub fn items_at(&self, cell: Point) -> impl Iterator<Item = &Item> {
        let from = self.items.partition_point(|item| item.at < cell);
        self.items[from..].iter().take_while(move |item| item.at == cell).map(|item| &item.thing)
    }
}

/// Replaces what is remembered of the seen cells with what lies there.
pub(super) fn refresh<'a, T: Clone + PartialEq + 'a>(
    remembered: &mut Vec<Placed<T>>,
    lying: impl Iterator<Item = &'a Placed<T>>,
    is_seen: impl Fn(Point) -> bool,
) {
    let mut seen: Vec<_> = lying.filter(|thing| is_seen(thing.at)).collect();
    seen.sort_by_key(|thing| thing.at);
    if !remembered.iter().filter(|thing| is_seen(thing.at)).eq(seen.iter().copied()) {
        remembered.retain(|thing| !is_seen(thing.at));
        remembered.extend(seen.into_iter().cloned());
        remembered.sort_by_key(|thing| thing.at);
    }
}
