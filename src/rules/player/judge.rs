//! Decides what a command would do. Nothing here changes the run, so a refusal costs nothing.

use crate::{
    content::{Condition, Cutting, Id, Item, Placed, Price, Side, Terrain, Trait},
    grid::{Direction, Edge, Point},
    rules::{command::*, hero::*, knowledge::Knowledge, story::*, world::*},
};

/// An accepted command, worked out far enough that carrying it out cannot fail.
#[derive(Resource, Clone, Debug)]
pub(crate) enum Action {
    Wait,
    Walk {
        to: Point,
        lunges_at: Option<Entity>,
    },
    Stagger,
    Attack(Entity),
    /// With someone who is no enemy.
    ChangePlaces(Entity),
    /// Such a one steps aside to this cell, for the player's would harm it.
    Shoulder(Entity, Point),
    Topple(Direction),
    /// A locked or secret door.
    Open(Point, CellChange),
    Roll(Direction),
    Talk(Entity, Business),
    /// By its place among the floor's triggers.
    Answer(usize),
    /// Through the portal on a cell, to the cell of this name.
    Portal(Point, Id),
    PickUp(Entity),
    Drop {
        slot: usize,
    },
    Wear {
        slot: usize,
    },
    Use {
        slot: usize,
        aim: Aim,
    },
    Throw {
        slot: usize,
        flight: Vec<Point>,
        aim: Aim,
    },
    Learn(Id),
    /// What `is_free` takes no turn.
    Cut {
        monster: Entity,
        cuttings: Vec<Cutting>,
        word: usize,
        is_free: bool,
    },
    Write {
        slot: usize,
        target: Entity,
        is_free: bool,
    },
    Bind {
        slot: usize,
        line: usize,
        is_free: bool,
    },
    Lift {
        line: usize,
        place: usize,
        is_free: bool,
    },
    Shift {
        line: usize,
        place: usize,
        to: usize,
        is_free: bool,
    },
    SwapLines {
        lines: [usize; 2],
        is_free: bool,
    },
    Mute(usize),
    Erase {
        slot: usize,
    },
    Unbind {
        line: usize,
        place: usize,
    },
    Hone {
        slot: usize,
        honing: Honing,
    },
    /// Over an edge, into another room of the floor.
    Cross {
        edge: Edge,
        room: usize,
    },
    /// For one of the floors on offer.
    LeaveFloor(usize),
    Escape,
}

impl Action {
    pub fn leaves_the_room(&self) -> bool {
        matches!(self, Self::Cross { .. } | Self::Portal(..) | Self::LeaveFloor(_) | Self::Escape)
    }

    /// Whether the room gets its turn after this.
    pub fn is_answered(&self) -> bool {
        !self.leaves_the_room() && self.takes_a_turn()
    }

    pub fn takes_a_turn(&self) -> bool {
        match self {
            Self::Cut { is_free, .. }
            | Self::Write { is_free, .. }
            | Self::Bind { is_free, .. }
            | Self::Lift { is_free, .. }
            | Self::Shift { is_free, .. }
            | Self::SwapLines { is_free, .. } => !is_free,
            _ => !matches!(
                self,
                Self::Learn(_)
                    | Self::Answer(_)
                    | Self::Mute(_)
                    | Self::Erase { .. }
                    | Self::Unbind { .. }
                    | Self::Escape
            ),
        }
    }
}

#[derive(SystemParam)]
pub struct Judge<'w, 's> {
    pub(super) player: Single<'w, 's, WholePlayer>,
    pub(super) room: Room<'w, 's>,
    pub(super) census: Census<'w, 's>,
    people: People<'w, 's>,
    pub(super) dungeon: Res<'w, Dungeon>,
    progress: Res<'w, Progress>,
    pub(super) known: Option<Res<'w, Knowledge>>,
}

impl Judge<'_, '_> {
    pub fn judge(&self, command: Command) -> Result<Action, Refusal> {
        if self.progress.status != Status::Playing {
            return Err(Refusal::RunOver);
        }
        let player = &self.room.player();
        match (command, player.conditions.0.helplessness()) {
            (Command::Learn(choice), _) => {
                let offers = self.player.to_player().offers(&self.dungeon, Status::Playing);
                offers.get(choice).map(|&perk| Action::Learn(perk.clone())).ok_or(Refusal::NothingToLearn)
            }
            (Command::Escape, _) => Ok(Action::Escape),
            (Command::Answer(choice), _) => {
                let answers = self.dungeon.question().map_or(&[][..], |question| &question.answers);
                answers.get(choice).map(|&answer| Action::Answer(answer)).ok_or(Refusal::NoSuchAnswer(answers.len()))
            }
            _ if self.dungeon.question().is_some() => Err(Refusal::Unanswered),
            (Command::Wait, _) => Ok(Action::Wait),
            (Command::Move(way), _)
                if self.dungeon.has_four_ways() && way.offset().is_diagonal_to(Point::default()) =>
            {
                Err(Refusal::Diagonal)
            }
            (_, Some(condition)) => Err(Refusal::Helpless(condition)),
            (Command::Move(_), _) if player.is(Condition::Confused) => Ok(Action::Stagger),
            (Command::Move(direction), _) => self.judge_step(player, direction),
            (Command::Get, _) => self.judge_get(player.at.0),
            (Command::Drop(slot), _) => self.held(slot).map(|_| Action::Drop { slot }),
            (Command::Remove(slot), _) => match self.held(slot)? {
                Item { worn: true, .. } => Ok(Action::Wear { slot }),
                Item { id, .. } => Err(Refusal::NotWorn(id.clone())),
            },
            (Command::Use(slot), _) => self.judge_use(slot, None),
            (Command::UseAt(slot, cell), _) => self.judge_use(slot, Some(cell.into())),
            (Command::Throw(slot, cell), _) => self.judge_throw(slot, cell.into()),
            (Command::Cut(word, cell), _) => self.judge_cut(word, cell.into()),
            (Command::Write(slot, cell), _) => self.judge_write(slot, cell.into()),
            (Command::Bind(slot, line), _) => self.judge_bind(slot, line),
            (Command::Lift(line, place), _) => self.judge_lift(line, place),
            (Command::Shift(line, place, to), _) => self.judge_shift(line, place, to),
            (Command::SwapLines(one, other), _) => self.judge_swap([one, other]),
            (Command::Mute(line), _) => self.line(line).map(|_| Action::Mute(line)),
            (Command::Erase(slot), _) => self.judge_erase(slot),
            (Command::Unbind(line, place), _) => self.judge_unbind(line, place),
            (Command::Hone(slot, honing), _) => self.judge_hone(slot, honing),
            (Command::Descend, _) if self.room.map.terrain[player.at.0] == Terrain::Stairs => Ok(Action::LeaveFloor(0)),
            (Command::DescendTo(choice), _) => self.judge_descent(player.at.0, choice),
            (Command::Descend, _) => Err(Refusal::NoStairs),
        }
    }

    fn judge_step(&self, player: &BodyRef, way: Direction) -> Result<Action, Refusal> {
        let (to, is_afraid) = (player.at.0 + way, player.is(Condition::Afraid));
        let lunges_at = || {
            let may_lunge = player.has(Trait::Lunges) && !is_afraid && self.room.map.sight.has(to + way);
            self.room
                .body_at(to + way)
                .filter(|other| may_lunge && other.side() == Side::Enemy)
                .map(|other| other.entity)
        };
        let has_key = || self.player.inventory.has_key(self.dungeon.definitions());
        match (self.room.map.terrain.get(to), self.room.body_at(to)) {
            (None, _) => self.judge_crossing(to),
            (_, Some(other))
                if other.side() != Side::Enemy
                    && let Some(business) = self.people.business_with(other.entity) =>
            {
                Ok(Action::Talk(other.entity, business))
            }
            (_, Some(other)) if other.side() != Side::Enemy => self.judge_changing_places(player.at.0, &other),
            (_, Some(_)) if is_afraid => Err(Refusal::Afraid),
            (_, Some(enemy)) => Ok(Action::Attack(enemy.entity)),
            (Some(Terrain::SecretDoor), _) => Ok(Action::Open(to, CellChange::DoorOpened)),
            (Some(Terrain::Boulder), _) => {
                self.takes_a_boulder(to + way).then_some(Action::Roll(way)).ok_or(Refusal::BoulderStuck)
            }
            (Some(&terrain), _) if let Some(name) = self.room.map.marks.portal(to, terrain) => {
                Ok(Action::Portal(to, name.clone()))
            }
            (Some(Terrain::Lamp), _) => Ok(Action::Topple(way)),
            (Some(Terrain::LockedDoor), _) if has_key() => Ok(Action::Open(to, CellChange::Unlocked)),
            (Some(&terrain), _) if !terrain.is_open() => Err(Refusal::Blocked(terrain)),
            (Some(_), _) => Ok(Action::Walk { to, lunges_at: lunges_at() }),
        }
    }

    /// A plain step never puts a friend in a gulf, in fire or in gas.
    fn judge_changing_places(&self, here: Point, other: &BodyRef) -> Result<Action, Refusal> {
        let (map, hardiness) = (&self.room.map, other.hardiness());
        let is_harmed = (map.terrain[here].is_gulf() && hardiness.fears(map.terrain[here]))
            || (hardiness.fears_air(&map.air, here) && !hardiness.fears_air(&map.air, other.at.0));
        match () {
            _ if !makes_way(other.side(), &other.powers.traits) => Err(Refusal::InTheWay(other.kind.0.clone())),
            _ if is_harmed => {
                let is_safe = |&cell: &Point| map.sight.has(cell) && map.is_free(cell) && !map.harms(cell, hardiness);
                let aside = other.at.0.neighbours().into_iter().find(is_safe);
                aside.map(|to| Action::Shoulder(other.entity, to)).ok_or(Refusal::WouldBeHurt(other.kind.0.clone()))
            }
            _ => Ok(Action::ChangePlaces(other.entity)),
        }
    }

    fn takes_a_boulder(&self, cell: Point) -> bool {
        self.room.map.terrain.is(cell, Terrain::takes_a_boulder)
            && self.room.map.is_free(cell)
            && self.census.items.those(|item| item.at == cell).is_empty()
    }

    fn judge_descent(&self, here: Point, choice: usize) -> Result<Action, Refusal> {
        let is_at_the_end =
            || here.sides().into_iter().any(|side| matches!(self.judge_crossing(side), Ok(Action::LeaveFloor(_))));
        match self.dungeon.floors_below().len().max(1) {
            _ if self.room.map.terrain[here] != Terrain::Stairs && !is_at_the_end() => Err(Refusal::NoStairs),
            offered if choice >= offered => Err(Refusal::NoSuchFloor(offered)),
            _ => Ok(Action::LeaveFloor(choice)),
        }
    }

    fn judge_crossing(&self, outside: Point) -> Result<Action, Refusal> {
        let mut crossed = Edge::ALL.into_iter().filter(|&edge| self.room.map.terrain.is_beyond(edge, outside));
        match crossed.find_map(|edge| Some((edge, self.room.map.ways[edge as usize]?))).ok_or(Refusal::LeadsNowhere)? {
            (_, Way::FloorEnd) => Ok(Action::LeaveFloor(0)),
            (edge, Way::Room(room)) => Ok(Action::Cross { edge, room }),
        }
    }

    /// Of all that fits, what has lain longest is taken first.
    fn judge_get(&self, here: Point) -> Result<Action, Refusal> {
        let take = |(item, _, lying): (Entity, _, &Placed<Item>)| {
            let (mut inventory, pack) = (self.player.inventory.clone(), &self.dungeon.pack);
            match self.room.map.marks.price(lying) {
                Some(price) if !self.player.can_pay(price) => return Err(Refusal::TooDear(price.clone())),
                Some(Price::Items(id, count)) => _ = inventory.pay(id, *count, pack),
                _ => {}
            }
            let fits = inventory.has_room_for(&lying.thing, self.player.limits.slots, pack);
            fits.then_some(Action::PickUp(item)).ok_or(Refusal::PackFull)
        };
        (self.census.items.those(|item| item.at == here).into_iter().map(take))
            .reduce(|first, next| first.or_else(|refusal| next.or(Err(refusal))))
            .unwrap_or(Err(Refusal::NothingHere))
    }

    pub fn held(&self, slot: usize) -> Result<&Item, Refusal> {
        self.player.inventory.get(slot).ok_or(Refusal::EmptySlot(slot))
    }
}
