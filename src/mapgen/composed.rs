//! A floor that is a chain of encounters from the start to the stairs, with vaults to its sides.

use std::{rc::Rc, sync::Arc};

use super::{
    Chooser, NewRoom, Random, Stock,
    chain::{Chain, needs_of},
    joins::Joinery,
    piece::Piece,
    vaults::would_meddle,
};
use crate::content::{Choice, Encounters, RoomTemplate, Terrain, Vaults, hash_bytes};

/// A chain can run into itself. After so many tries, the longest stands.
const ATTEMPTS: usize = 12;
/// A room that suits several floors is kept for one in so many, by the seed, so that a run seldom meets it twice.
const SPREAD: u32 = 3;

pub(super) struct Commission<'a> {
    pub joinery: Joinery,
    pub encounters: &'a Encounters,
    pub vaults: &'a Vaults,
    pub sure: &'a [Choice],
    pub stock: Stock<'a>,
    pub seed: u64,
    pub depth: usize,
}

pub(super) fn generate(job: &Commission, random: &mut Random) -> NewRoom {
    let mut way = Vec::new();
    for rooms in &job.encounters.way {
        way.extend(draw(rooms, job, &way, |piece| !piece.exits.is_empty(), random));
    }
    let mut chain = through(&way, job, random);
    for _ in 1..ATTEMPTS {
        if chain.pieces.len() < way.len() + 2 {
            chain = std::cmp::max_by_key(chain, through(&way, job, random), |chain| chain.pieces.len());
        }
    }
    let last = chain.last();
    add_vaults(&mut chain, &Vec::from_iter(0..=last), way, |_| true, job, random);
    let stairs = (chain.pieces[last].middle(), |_| true);
    chain.build().stock((job.sure, &needs_of(&chain.pieces)), stairs, job.stock, random)
}

/// Each goes on the last of the hosts that has room for it, so that nobody has to walk back for one.
pub(super) fn add_vaults(
    chain: &mut Chain,
    hosts: &[usize],
    mut taken: Vec<Rc<Piece>>,
    is_allowed: impl Fn(&Piece) -> bool,
    job: &Commission,
    random: &mut Random,
) {
    for _ in 0..job.vaults.count {
        let fits =
            |vault: &Piece| is_allowed(vault) && taken.iter().all(|other| !would_meddle(&vault.room, &other.room));
        let Some(vault) = draw(&job.vaults.candidates, job, &taken, fits, random) else { break };
        if hosts.iter().rev().any(|&host| chain.dock(host, &vault, random).is_some()) {
            taken.push(vault);
        }
    }
}

/// By weight, among those that the floor does not have yet.
pub(super) fn draw(
    rooms: &[Arc<RoomTemplate>],
    job: &Commission,
    taken: &[Rc<Piece>],
    fits: impl Fn(&Piece) -> bool,
    random: &mut Random,
) -> Option<Rc<Piece>> {
    let is_free = |room: &Arc<RoomTemplate>| {
        !taken.iter().flat_map(|piece| &piece.template).any(|other| Arc::ptr_eq(room, other))
    };
    let is_due = |room: &RoomTemplate| {
        let floors = (room.placement.depth.end() - room.placement.depth.start()).min(SPREAD - 1) + 1;
        let lot = hash_bytes(&[b"due", &job.seed.to_le_bytes(), room.origin.key.as_bytes()]);
        lot % u64::from(floors) == job.depth as u64 % u64::from(floors)
    };
    for wanted in [true, false] {
        let weight = |room| if is_free(room) && is_due(room) == wanted { room.placement.weight } else { 0 };
        let mut weights = Vec::from_iter(rooms.iter().map(weight));
        while weights.iter().any(|&weight| weight > 0) {
            let chosen = random.weighted(&weights);
            weights[chosen] = 0;
            if let Some(piece) = Piece::of(&rooms[chosen], job.stock, random).filter(&fits) {
                return Some(Rc::new(piece));
            }
        }
    }
    None
}

/// It always ends in the stairs, and leaves out as many of the last rooms as that takes.
fn through<'a>(way: &[Rc<Piece>], job: &'a Commission<'a>, random: &mut Random) -> Chain<'a> {
    let mut chain = Chain::from(Rc::new(Piece::chamber(Terrain::Floor, job.stock)), &job.joinery);
    for piece in way {
        chain.dock(chain.last(), piece, random);
    }
    let stairs = Rc::new(Piece::chamber(Terrain::Stairs, job.stock));
    // The start alone always has room beside it.
    while chain.dock(chain.last(), &stairs, random).is_none() {
        chain.shorten();
    }
    chain
}
