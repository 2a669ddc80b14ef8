//! What a cell can be made of, and what follows from that.

use serde::{Deserialize, Serialize};

use crate::grid::{CellCode, Distances, Grid, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Terrain {
    Wall,
    Floor,
    Stairs,
    Door,
    OpenDoor,
    LockedDoor,
    Gate,
    OpenGate,
    Plate,
    PressedPlate,
    TallGrass,
    Grass,
    Shelf,
    Ash,
    ShallowWater,
    DeepWater,
    Ice,
    Chasm,
    Lava,
    Spikes,
    FireTrap,
    GasTrap,
    Lamp,
    Pedestal,
    Sign,
    Boulder,
    SecretDoor,
    Portal,
}

use Terrain::*;

/// In the order of the variants. Saves store the glyphs, so none may ever change.
const NAMES: [(Terrain, &str, char); 28] = [
    (Wall, "wall", 'p'),
    (Floor, "floor", '-'),
    (Stairs, "stairs", '>'),
    (Door, "door", '+'),
    (OpenDoor, "open_door", '('),
    (LockedDoor, "locked_door", 'L'),
    (Gate, "gate", '|'),
    (OpenGate, "open_gate", ')'),
    (Plate, "plate", '='),
    (PressedPlate, "pressed_plate", '≡'),
    (TallGrass, "tall_grass", ';'),
    (Grass, "grass", '_'),
    (Shelf, "shelf", 'H'),
    (Ash, "ash", '%'),
    (ShallowWater, "shallow_water", '~'),
    (DeepWater, "deep_water", 'W'),
    (Ice, "ice", 'I'),
    (Chasm, "chasm", 'V'),
    (Lava, "lava", '&'),
    (Spikes, "spikes", '^'),
    (FireTrap, "fire_trap", '{'),
    (GasTrap, "gas_trap", '}'),
    (Lamp, "lamp", '*'),
    (Pedestal, "pedestal", '$'),
    (Sign, "sign", 'S'),
    (Boulder, "boulder", '●'),
    (SecretDoor, "secret_door", '▒'),
    (Portal, "portal", '◎'),
];

impl Terrain {
    pub fn all() -> impl Iterator<Item = Self> {
        NAMES.iter().map(|(terrain, ..)| *terrain)
    }

    pub fn id(self) -> &'static str {
        NAMES[self as usize].1
    }

    /// Whether a creature can be in it, for better or worse.
    pub fn is_open(self) -> bool {
        !matches!(self, Wall | LockedDoor | Gate | Shelf | Lamp | Boulder | SecretDoor)
    }

    /// Whether sight passes.
    pub fn is_clear(self) -> bool {
        !matches!(self, Wall | Door | LockedDoor | TallGrass | Shelf | SecretDoor)
    }

    /// What it passes for.
    pub fn outwardly(self) -> Self {
        if self == SecretDoor { Wall } else { self }
    }

    /// Whether a boulder can be pushed onto it. One that falls into a gulf fills it.
    pub fn takes_a_boulder(self) -> bool {
        self.is_bare()
            || self.is_gulf()
            || self.is_trap()
            || matches!(self, TallGrass | ShallowWater | Ice | Plate | PressedPlate)
    }

    /// Whether missiles, blasts and gas pass.
    pub fn is_airy(self) -> bool {
        self.is_open() && self != Door
    }

    /// Open, but no way for someone on foot.
    pub fn is_gulf(self) -> bool {
        matches!(self, DeepWater | Chasm | Lava)
    }

    pub fn is_trap(self) -> bool {
        matches!(self, Spikes | FireTrap | GasTrap)
    }

    /// Whether a walker can stand here and an item can lie here.
    pub fn is_firm(self) -> bool {
        self.is_open() && !self.is_gulf()
    }

    /// Whether a walker crosses it unharmed.
    pub fn is_safe(self) -> bool {
        self.is_firm() && !self.is_trap()
    }

    pub fn is_water(self) -> bool {
        matches!(self, ShallowWater | DeepWater)
    }

    /// Whether it fills its cell and is drawn with edges, where others stand on the floor.
    pub fn has_banks(self) -> bool {
        self.is_gulf() || matches!(self, ShallowWater | Ice)
    }

    /// Ground with nothing to lose, which an effect may cover with other ground.
    pub fn is_bare(self) -> bool {
        matches!(self, Floor | Grass | Ash)
    }

    /// For how many turns it burns.
    pub fn fuel(self) -> Option<u8> {
        match self {
            TallGrass | Grass => Some(3),
            Door | OpenDoor | Shelf => Some(5),
            _ => None,
        }
    }

    /// With a creature in it. So nobody stands where sight is blocked, and sight stays symmetric.
    pub fn trodden(self) -> Self {
        match self {
            Door => OpenDoor,
            TallGrass => Grass,
            other => other,
        }
    }
}

impl CellCode for Terrain {
    fn code(&self) -> char {
        NAMES[*self as usize].2
    }

    fn from_code(code: char) -> Option<Self> {
        Self::all().find(|terrain| terrain.code() == code)
    }
}

/// Outside the room, each of these is false.
impl Grid<Terrain> {
    pub fn is(&self, at: Point, holds: impl Fn(Terrain) -> bool) -> bool {
        self.get(at).is_some_and(|&terrain| holds(terrain))
    }

    pub fn is_open(&self, at: Point) -> bool {
        self.is(at, Terrain::is_open)
    }

    /// Whether this is wall with nothing but wall around it.
    pub fn is_buried(&self, at: Point) -> bool {
        self.get(at) == Some(&Wall) && !at.neighbours().into_iter().any(|cell| self.is(cell, |other| other != Wall))
    }

    /// The gate that a plate works: the nearest one, open or not, and those joined to it. What has a name is left to its `when`.
    pub fn gate_of(&self, plate: Point, is_named: impl Fn(Point) -> bool) -> Vec<Point> {
        let is_gate = |cell: Point| {
            self.is(cell, |terrain| matches!(terrain, Gate | OpenGate)) && !is_named(cell) && !is_named(plate)
        };
        let nearest = self.points().filter(|&cell| is_gate(cell)).min_by_key(|cell| cell.distance_squared(plate));
        let joined =
            |gate| Distances::search(self.size(), gate, Point::neighbours, is_gate, |_| false).reached().to_vec();
        nearest.map(joined).unwrap_or_default()
    }
}
