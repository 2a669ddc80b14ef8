//! Which tile shows what. A sheet may lack any variant: the plain tile stands in.

use crate::{
    content::{Definitions, Id, Item, OwnTerrain, Pack, Terrain, Tileset, Wear, hash_bytes},
    grid::{Direction, Point},
    rules::Knowledge,
};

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

    /// A creature on the map: its tile, and for a tall one also the tile for the cell above.
    pub fn creature(&self, name: &str, pose: Pose) -> (usize, Option<usize>) {
        let part = |part: &str| self.posed(&format!("{name}_{part}"), pose);
        let plain = || self.posed(name, pose).unwrap_or_else(|| self.named("unknown_monster"));
        (part("body").unwrap_or_else(plain), part("head"))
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

    /// What is drawn over a cell's ground: the tile of a pack's own terrain, or the crack of a secret door.
    pub fn covering(
        &self,
        terrain: Terrain,
        own: Option<(&Id, &OwnTerrain)>,
        definitions: &Definitions,
    ) -> Option<usize> {
        let own = own.filter(|(_, own)| own.like == terrain).and_then(|(id, _)| self.index(definitions.tile(id)));
        own.or_else(|| (terrain == Terrain::SecretDoor).then(|| self.named(terrain.id())))
    }

    /// Mostly the plain tile, and now and then one of `name_2` to `name_9`.
    fn variant(&self, name: &str, at: Point) -> Option<usize> {
        let number = hash_bytes(&[&at.x.to_le_bytes(), &at.y.to_le_bytes()]) % 20;
        let variant = (2..=9).contains(&number).then(|| self.index(&format!("{name}_{number}")));
        variant.flatten().or_else(|| self.index(name))
    }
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
