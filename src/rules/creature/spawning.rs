//! Monsters that come during play. Each exists at once, and sits out the rest of the turn.

use crate::{
    content::{Id, MonsterSnapshot, Side, Terrain, Trait},
    grid::{Distances, Point},
    rules::world::*,
};

/// Summoning fails while a room has this many minions.
const MOST_MINIONS: usize = 5;
/// Splitting fails while it has this many.
const MOST_HALVES: usize = 32;
/// In a room with this many monsters, a death raises one at most.
const MOST_MONSTERS: usize = 256;
/// A newcomer can die and bring another at once, so without this a turn might never end.
const MOST_NEWCOMERS_A_TURN: usize = 256;

/// How many have come this turn.
#[derive(Resource, Default)]
pub struct Newcomers(usize);

#[derive(SystemParam)]
pub struct Minions<'w, 's>(Query<'w, 's, &'static Fighter, (With<Minion>, Without<Dead>)>);

impl Minions<'_, '_> {
    /// A monster counts those of its own side alone, so that the player's cannot crowd them out.
    pub fn have_room(&self, masters_side: Option<Side>) -> bool {
        self.0.iter().filter(|minion| masters_side.is_none_or(|side| side == minion.side)).count() < MOST_MINIONS
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Summons,
    Deed,
    /// It takes its health out of this one's.
    Split(Entity),
    /// It takes over this one's name.
    Corpse(Entity),
}

/// It is the same creature, so it keeps its name, and any side that it was turned to. What would rise again for ever
/// is a minion, so that there is nothing to farm.
pub fn rise(
    In((corpse, id, is_extra)): In<(Entity, Id, bool)>,
    (census, living): (Census, Query<(), (With<Fighter>, Without<Dead>)>),
    dungeon: Res<Dungeon>,
    mut next: Next,
) {
    let Some(dead) = census.monster(corpse).filter(|_| !is_extra || living.count() <= MOST_MONSTERS) else { return };
    let (definitions, side) = (dungeon.definitions(), dead.fighter.side);
    let (mut risen, is_endless) =
        (MonsterSnapshot::new(&id, dead.at.0, definitions), definitions.endless.contains(&id));
    if dead.mind.follows || side != definitions.monsters[&dead.kind.0].side {
        (risen.side, risen.mind.follows) = (side, dead.mind.follows);
    }
    risen.mind.minion = dead.mind.minion || is_endless;
    // Or a line could hold each phase of a boss in turn.
    risen.mind.gave_way = dead.mind.gave_way;
    // A `when` that waited for its last death would wait for ever.
    risen.mind.name = dead.mind.name.filter(|_| !is_endless);
    next.run(appear, (risen, Origin::Corpse(corpse)));
}

/// What a monster summons takes its side. What the player summons has the side that it is defined with.
pub fn summon(
    In((summoner, id, near)): In<(Entity, Id, Point)>,
    monsters: Query<&Fighter, With<Ai>>,
    (minions, dungeon): (Minions, Res<Dungeon>),
    mut next: Next,
) {
    let side = monsters.get(summoner).ok().map(|master| master.side);
    if minions.have_room(side) {
        let mut minion = MonsterSnapshot::new(&id, near, dungeon.definitions());
        (minion.side, minion.mind.minion) = (side.unwrap_or(minion.side), true);
        next.run(appear, (minion, Origin::Summons));
    }
}

/// A blow that leaves a splitter alive divides its health between two that are alike.
pub fn split(In(hit): In<Hurt>, monsters: Query<Body, With<Ai>>, minions: Minions, mut next: Next) {
    let Some(body) = (hit.harm == Harm::Blow && hit.damage > 0).then(|| monsters.get(hit.target).ok()).flatten() else {
        return;
    };
    if body.has(Trait::Splits) && body.fighter.hp > 1 && minions.0.count() < MOST_HALVES {
        let mut half = Monster { creature: body.to_creature(), mind: Default::default() }.into_snapshot();
        (half.hp, half.conditions, half.mind.minion) = (half.hp / 2, Default::default(), true);
        next.run(appear, (half, Origin::Split(hit.target)));
    }
}

/// On its cell or beside it, as near to the player as can be.
pub fn appear(
    In((mut newcomer, origin)): In<(MonsterSnapshot, Origin)>,
    (player, mut fighters): (Query<&Position, (With<IsPlayer>, Without<Dead>)>, Query<&mut Fighter>),
    (mut map, dungeon): (ResMut<Map>, Res<Dungeon>),
    (mut next_order, mut newcomers): (ResMut<NextOrder>, ResMut<Newcomers>),
    mut commands: Commands,
    mut next: Next,
) {
    let (near, goal) = (newcomer.at, player.single().ok().map(|at| at.0));
    let traits = newcomer.alterations.traits(&dungeon.definitions().monsters[&newcomer.id].traits);
    let (hardiness, is_aquatic) = (Hardiness::of(&traits, &newcomer.conditions), traits.contains(&Trait::Aquatic));
    let suits = |terrain: Terrain| !hardiness.fears(terrain) && (!is_aquatic || terrain.is_water());
    let fits = |&cell: &Point| map.is_free(cell) && suits(map.terrain[cell]);
    // A boss must not miss a phase for dying in the middle of a pool, nor a deed be dropped for want of room.
    let further = || {
        let is_open = |cell| map.terrain.is_open(cell);
        let nearest = |is_fit: &dyn Fn(Point) -> bool| {
            Distances::search(map.terrain.size(), near, Point::neighbours, is_open, is_fit).found()
        };
        match origin {
            Origin::Summons | Origin::Split(_) => None,
            Origin::Corpse(_) if map.is_free(near) => Some(near),
            Origin::Corpse(_) | Origin::Deed => {
                nearest(&|cell| fits(&cell)).or_else(|| nearest(&|cell| map.is_free(cell)))
            }
        }
    };
    let beside =
        || near.neighbours().into_iter().filter(fits).min_by_key(|cell| cell.distance_squared(goal.unwrap_or(near)));
    let spot = Some(near).filter(fits).or_else(beside).or_else(further);
    let Some(at) = spot.filter(|_| newcomers.0 < MOST_NEWCOMERS_A_TURN) else {
        if let Origin::Deed = origin {
            next.tell(Event::NoRoomFor { monster: newcomer.id });
        }
        return;
    };
    (newcomer.at, newcomer.mind.goal, newcomers.0) = (at, goal, newcomers.0 + 1);
    map.has_allies |= newcomer.side == Side::Ally;
    let reason = match origin {
        Origin::Summons | Origin::Deed => SpawnReason::Summoned,
        Origin::Split(whole) => {
            fighters.get_mut(whole).into_iter().for_each(|mut whole| whole.hp -= newcomer.hp);
            SpawnReason::Split
        }
        Origin::Corpse(corpse) => {
            newcomer.mind.name.iter().for_each(|_| _ = commands.entity(corpse).remove::<Named>());
            SpawnReason::Risen
        }
    };
    let (common, others) = Monster::new(newcomer, next_order.take(), dungeon.definitions()).into_parts(false, true);
    let entity = commands.spawn(common).id();
    others.into_iter().for_each(|others| _ = commands.entity(entity).queue(others));
    map.occupy(at, entity);
    next.tell_about(entity, move |who| Event::Appeared { who, reason });
}
