//! Leaving a room for another, and what the player takes along.

use std::sync::Arc;

use super::{Arrival, Bound, Checkpoint, FloorState, Journey, place_follower};
use crate::{
    content::{Id, Item, MonsterSnapshot, Pack},
    rules::{hero::*, item::lay_down, world::*},
};

/// An escape costs one part in so many of the player's most health.
pub(crate) const ESCAPE_SHARE: i32 = 4;

pub fn depart(journey: Res<Journey>, mut progress: ResMut<Progress>, mut next: Next) {
    if let Some((bound, _)) = journey.0 {
        return next.announce(Leaving { keeps_the_floor: matches!(bound, Bound::Room(_)) });
    }
    progress.status = Status::Won;
    next.tell(Event::Won);
}

/// Puts the room away, and fits the player out for the next.
pub fn travel(
    (player, census, map): (Single<WholePlayer>, Census, Res<Map>),
    (mut journey, mut floor): (ResMut<Journey>, ResMut<FloorState>),
    (mut dungeon, mut progress, mut dice): (ResMut<Dungeon>, ResMut<Progress>, ResMut<Dice>),
    mut commands: Commands,
    mut next: Next,
) {
    commands.remove_resource::<Journey>();
    let Some((bound, Arrival { mut room, at, pushed_aside, mut followers })) = journey.0.take() else { return };
    let party = |followers: &[MonsterSnapshot]| followers.iter().map(|follower| follower.at).chain([at]).collect();
    if bound == Bound::Room(dungeon.room) {
        return next.announce(Arrived { room, at, party: party(&followers) });
    }
    let (class, pack, mut hero) = (&player.body.kind.0, dungeon.pack.clone(), player.to_player().into_hero());
    let mut left_over = Vec::new();
    if bound != Bound::Again && hero.stash.0.is_some() {
        left_over = hero.give_back(class, &pack);
        next.tell(Event::Lent { is_back: true });
    }
    let mut last_word = pushed_aside.map(|monster| Event::PushedAside { monster });
    match bound {
        Bound::Room(to) => {
            let (left_behind, outfit) = (Arc::make_mut(&mut floor.left_behind), dungeon.current_floor().outfit(to));
            left_behind.insert(dungeon.room, Arc::new(census.occupants().into_snapshot(&map)));
            match left_behind.remove(&to) {
                None => hero.outfit(&outfit, class, &pack),
                Some(_) => hero.borrow_again(&outfit, class, &pack),
            }
            dungeon.room = to;
            next.tell(Event::EnteredRoom { room: to });
        }
        Bound::Floor(to) => {
            let left_too_soon = dungeon.lack.as_ref().map(|_| (dungeon.floor, floor.checkpoint.clone()));
            let (lore, before) = (dungeon.plot.lore.clone(), floor.checkpoint.before.clone().or(left_too_soon));
            dungeon.begin_floor(to, lore.clone());
            dungeon.way_back = before.as_ref().map(|(above, _)| pack.floors[*above].depth);
            next.tell(Event::EnteredFloor { floor: to });
            take_the_stairs(&mut hero, &mut left_over, class, &pack, &mut next);
            hero.outfit(&dungeon.current_floor().outfit(0), class, &pack);
            progress.arrived = progress.turn.saturating_add(u64::from(!journey.1));
            if let Some(random) = dice.random.clone() {
                let checkpoint = Arc::new(Checkpoint {
                    turn: progress.arrived,
                    hero: hero.clone(),
                    random,
                    followers: followers.clone(),
                    lore,
                    before,
                });
                *floor = FloorState { left_behind: Arc::default(), checkpoint };
            }
        }
        // The player is as they came to the floor, so nothing is gained or skipped. A pack with retries asks no price.
        Bound::Again => {
            let (again, checkpoint) =
                floor.checkpoint.before.clone().unwrap_or((dungeon.floor, floor.checkpoint.clone()));
            let (now, Checkpoint { turn, hero: then, random, followers: came, lore, .. }) =
                (player.body.fighter, (*checkpoint).clone());
            *floor = FloorState { left_behind: Arc::default(), checkpoint };
            dungeon.begin_floor(again, lore);
            (dungeon.way_back, progress.arrived) = (None, turn);
            let (ground, first) = (room.terrain.clone(), Arc::make_mut(&mut room));
            (hero, followers) =
                (then, came.into_iter().filter_map(|each| place_follower(each, first, &ground, at)).collect());
            hero.outfit(&dungeon.current_floor().outfit(0), class, &pack);
            match pack.rules.retries {
                true => (progress.turn, dice.random) = (turn, Some(random)),
                false => hero.hp = (now.hp.min(hero.hp) - (now.max_hp + ESCAPE_SHARE - 1) / ESCAPE_SHARE).max(1),
            }
            last_word = Some(Event::Escaped { hp: hero.hp });
        }
    }
    if bound != Bound::Again && hero.stash.0.is_some() {
        next.tell(Event::Lent { is_back: false });
    }
    commands.entity(player.body.entity).insert(Player::new(hero, class, at, &pack.definitions));
    next.announce(Arrived { room, at, party: party(&followers) });
    for item in left_over {
        next.tell(Event::Spilled { item: item.id.clone() });
        next.run(lay_down, (item, at));
    }
    last_word.into_iter().for_each(|event| next.tell(event));
}

/// Ink and charges are made up, and keys stay behind.
fn take_the_stairs(hero: &mut Hero, left_over: &mut Vec<Item>, class: &Id, pack: &Pack, next: &mut Next) {
    if pack.rules.words {
        let before = hero.page.ink;
        hero.page.refill(Craft(&hero.traits(class, &pack.definitions)));
        if hero.page.ink > before {
            next.tell(Event::Inked { gained: hero.page.ink - before });
        }
    }
    let is_key = |held: &Item| pack.definitions.items[&held.id].unlocks;
    let keys = hero.inventory.iter().map(|(_, held)| held).chain(&*left_over).filter(|held| is_key(held));
    keys.for_each(|key| next.tell(Event::LeftBehind { item: key.id.clone() }));
    left_over.retain(|held| !is_key(held));
    hero.inventory.retain(|held| !is_key(held), pack);
    if hero.inventory.iter_mut().map(|held| std::mem::take(&mut held.spent)).max() > Some(0) {
        next.tell(Event::Recharged);
    }
}
