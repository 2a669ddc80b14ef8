//! Which tile shows what. A sheet may lack any variant: the plain tile stands in.

use crate::{
    content::{Definitions, Item, Mark, Pack, PlateLoad, Terrain, Tileset, Wear, hash_bytes},
    grid::{Direction, Point},
    rules::Knowledge,
};

/// One cell of bare paper in so many has a stain.
const STAIN_ODDS: u64 = 9;

/// The look of a floor.
#[derive(Clone, Copy)]
pub(crate) struct Scenery<'a> {
    /// The prefix of its tiles.
    pub style: &'a str,
    /// Whether the campaign's goal stands on a pedestal in place of the stairs.
    pub has_goal: bool,
}

impl<'a> Scenery<'a> {
    pub fn of(pack: &'a Pack, floor: usize) -> Self {
        Self { style: &pack.floors[floor].style, has_goal: pack.goal_on(floor).is_some() }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Pose {
    /// Whether it is the second frame.
    Idle(bool),
    Moving,
    Striking,
    Dying,
}

impl Tileset {
    /// Tiles that the game asks for by name are always there, from the embedded sheet.
    pub fn named(&self, name: &str) -> usize {
        self.index(name).unwrap_or_default()
    }

    pub fn portrait(&self, class: &str, definitions: &Definitions) -> usize {
        self.index(definitions.class_tile(class)).unwrap_or_else(|| self.named("unknown_monster"))
    }

    /// For a monster or an item.
    pub fn figure(&self, id: &str, definitions: &Definitions) -> usize {
        let stand_in = if definitions.items.contains_key(id) { "unknown_item" } else { "unknown_monster" };
        self.index(definitions.tile(id)).unwrap_or_else(|| self.named(stand_in))
    }

    /// The second frame, `name_2`, if that is wanted and there is one.
    pub fn frame(&self, name: &str, is_second: bool) -> Option<usize> {
        is_second.then(|| self.index(&format!("{name}_2"))).flatten().or_else(|| self.index(name))
    }

    /// `None` if the sheet has no frame of it at all.
    pub fn posed(&self, name: &str, pose: Pose) -> Option<usize> {
        let suffix = match pose {
            Pose::Idle(is_second) => return self.frame(name, is_second),
            Pose::Moving => "move",
            Pose::Striking => "strike",
            Pose::Dying => "die",
        };
        self.index(&format!("{name}_{suffix}")).or_else(|| self.index(name))
    }

    /// A creature on the map: its tiles, each with how many half cells it lies from the creature's own.
    pub fn creature(&self, name: &str, pose: Pose) -> Vec<(usize, Point)> {
        let form = |parts: &[(&str, i32, i32)]| -> Option<Vec<_>> {
            let part = |&(part, x, y): &(&str, i32, i32)| {
                Some((self.posed(&format!("{name}_{part}"), pose)?, Point::new(x, y)))
            };
            parts.iter().map(part).collect()
        };
        form(&[("large_sw", -1, 0), ("large_se", 1, 0), ("large_nw", -1, -2), ("large_ne", 1, -2)]).unwrap_or_else(
            || {
                let plain = || {
                    vec![(self.posed(name, pose).unwrap_or_else(|| self.named("unknown_monster")), Point::default())]
                };
                [form(&[("body", 0, 0)]).unwrap_or_else(plain), form(&[("head", 0, -2)]).unwrap_or_default()].concat()
            },
        )
    }

    /// A floor's own `name`, or else the plain one.
    pub fn styled(&self, scenery: Scenery, name: &str) -> usize {
        self.index(&format!("{}_{name}", scenery.style)).unwrap_or_else(|| self.named(name))
    }

    /// A piece of wall, to stand for a floor.
    pub fn wall_face(&self, scenery: Scenery) -> usize {
        self.ground(scenery, Point::default(), |cell| Some(if cell.y > 0 { Terrain::Floor } else { Terrain::Wall }))
    }

    /// The colour of all that is unexplored.
    pub fn paper(&self, scenery: Scenery) -> [u8; 3] {
        let [red, green, blue, _] = self.tiles[self.styled(scenery, "unexplored")][(0, 0)].0;
        [red, green, blue]
    }

    /// What lies on the paper in an unexplored cell, each with its quarter turns: ink that has bled out of a wall,
    /// the haze where open ground goes on, or now and then a stain.
    pub fn on_paper(
        &self,
        scenery: Scenery,
        at: Point,
        terrain: impl Fn(Point) -> Option<Terrain>,
    ) -> Vec<(usize, u8)> {
        let (lot, mut marks) = (lot_of(at), Vec::new());
        let numbered = |name: &str, number: u64| if number < 2 { name.to_owned() } else { format!("{name}_{number}") };
        let is_wall = |cell| terrain(cell).map(Terrain::outwardly) == Some(Terrain::Wall);
        for (turns, side) in (0..).zip([Direction::West, Direction::South, Direction::East, Direction::North]) {
            let name = match terrain(at + side) {
                Some(_) if is_wall(at + side) => numbered("unexplored_ink", 1 + (lot % 4 + u64::from(turns)) % 4),
                Some(_) => "unexplored_haze".into(),
                None if is_wall(at + side.turned(1)) && terrain(at + side.turned(2)).is_none() => {
                    "unexplored_ink_corner".into()
                }
                None => continue,
            };
            marks.push((self.named(&name), turns));
        }
        if marks.is_empty() && lot.is_multiple_of(STAIN_ODDS) {
            marks.push((self.styled(scenery, &numbered("unexplored_stain", 1 + lot / STAIN_ODDS % 6)), 0));
        }
        marks
    }

    /// The player, with their armour and then their weapon over them. Empty unless they and their weapon are drawn so.
    pub fn outfit(&self, known: &Knowledge, pose: Pose) -> Vec<usize> {
        self.layers(&outfit_names(known), pose)
    }

    /// The same from [`outfit_names`].
    pub fn layers(&self, names: &[String], pose: Pose) -> Vec<usize> {
        let layers = names.iter().map(|name| (name, self.posed(name, pose)));
        let needed = layers.filter(|(name, layer)| layer.is_some() || !name.starts_with("worn_"));
        Option::from_iter(needed.map(|(_, layer)| layer)).unwrap_or_default()
    }

    /// Walls and banks join up only with the `terrain` that is known, so that their outline gives nothing away.
    pub fn ground(&self, scenery: Scenery, at: Point, terrain: impl Fn(Point) -> Option<Terrain>) -> usize {
        use Direction::*;
        let terrain = |cell| terrain(cell).map(Terrain::outwardly);
        let (Scenery { style, has_goal }, Some(here)) = (scenery, terrain(at)) else { return 0 };
        let sides = |differs: &dyn Fn(Terrain) -> bool| -> String {
            let sides = [(North, 'n'), (East, 'e'), (South, 's'), (West, 'w')].into_iter();
            sides.filter(|&(side, _)| terrain(at + side).is_some_and(differs)).map(|side| side.1).collect()
        };
        let find = |name: &str| {
            let styled = (!style.is_empty()).then(|| self.variant(&format!("{style}_{name}"), at));
            styled.flatten().or_else(|| self.variant(name, at))
        };
        let special = match here {
            Terrain::Stairs if has_goal => find(Terrain::Pedestal.id()),
            Terrain::Floor if sides(&|other| other == Terrain::Wall).contains('n') => find("floor_shaded"),
            Terrain::Wall => {
                let open = sides(&|other| other != Terrain::Wall);
                find(&format!("wall_{open}")).or_else(|| find("wall_s").filter(|_| open.contains('s')))
            }
            _ if here.has_banks() => find(&format!(
                "{}_{}",
                here.id(),
                sides(&|other| other != here && !(other.is_water() && here.is_water()))
            )),
            _ => None,
        };
        special.or_else(|| find(here.id())).unwrap_or_default()
    }

    /// What is drawn over a cell's ground: the tile of a pack's own terrain, the sign of a plate that rises, a label, or the crack of a secret door.
    pub fn covering(&self, terrain: Terrain, mark: Option<&Mark>, definitions: &Definitions) -> Option<usize> {
        let own = mark.and_then(|mark| definitions.terrain.get_key_value(mark.ground.as_ref()?));
        let own = own.filter(|(_, own)| own.like == terrain).and_then(|(id, _)| self.index(definitions.tile(id)));
        own.or_else(|| match (terrain, mark.and_then(|mark| mark.load)) {
            (Terrain::SecretDoor, _) => Some(self.named(terrain.id())),
            _ if mark.is_some_and(|mark| mark.label.is_some()) => Some(self.named("door_label")),
            (Terrain::Boulder, Some(_)) => Some(self.named("boulder_set")),
            (Terrain::Plate, Some(PlateLoad::Anything)) => Some(self.named("spring_plate")),
            (Terrain::Plate, Some(PlateLoad::Boulder)) => Some(self.named("heavy_plate")),
            _ => None,
        })
    }

    /// Mostly the plain tile, and now and then one of `name_2` to `name_9`.
    fn variant(&self, name: &str, at: Point) -> Option<usize> {
        let number = lot_of(at) % 20;
        let variant = (2..=9).contains(&number).then(|| self.index(&format!("{name}_{number}")));
        variant.flatten().or_else(|| self.index(name))
    }
}

/// A number that looks random, and is always the same for a cell.
pub(crate) fn lot_of(at: Point) -> u64 {
    hash_bytes(&[&at.x.to_le_bytes(), &at.y.to_le_bytes()])
}

pub(crate) fn outfit_names(known: &Knowledge) -> Vec<String> {
    let definitions = known.definitions();
    let layer = |(wear, prefix): (Wear, &str)| {
        let is_it = |held: &&Item| held.worn && definitions.items[&held.id].worn == Some(wear);
        let gear = known.player.inventory.iter().map(|(_, held)| held).find(is_it)?;
        Some(format!("{prefix}_{}", definitions.tile(&gear.id)))
    };
    let bare = format!("bare_{}", definitions.class_tile(&known.player.kind.0));
    [bare].into_iter().chain([(Wear::Armour, "worn"), (Wear::Weapon, "held")].into_iter().filter_map(layer)).collect()
}
