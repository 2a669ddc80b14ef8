//! The search of one floor. Most of its time goes to likely commands, and the rest to all of them,
//! which is what can show that there is no way.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap, HashSet},
};

use bevy::ecs::world::World;

use super::{
    Without,
    boulders::{Pushed, Pushing},
    moves,
    ranking::Sizing,
    work_left::Headway,
};
use crate::{
    content::fingerprint,
    grid::Point,
    rules::{self, Command, Fork, Knowledge, Outset, RoomsKey, Status},
};

/// The likely commands get so many times the tries.
const LIKELY_SHARE: usize = 6;
/// And where someone waits for the answer, as many as this. Once they run out, the rest get all the time anyway.
const HASTY_SHARE: usize = 30;
/// So many positions of boulders cost about as much as one command, and get so many times its time.
const PUSHES_A_COMMAND: usize = 8;
const PUSHING_SHARE: usize = 12;
/// Slow and fleeing monsters go by the count of turns, and repeat after so many.
const TURN_CYCLE: u64 = 6;

pub(super) enum Advance {
    Onward,
    /// The commands from the very start, and the run after them.
    Left(Vec<Command>, Box<Fork>),
    Exhausted,
}

pub(super) struct FloorSearch {
    /// Those that led here.
    before: Vec<Command>,
    depth: usize,
    likely: Frontier,
    all: Frontier,
    likely_share: usize,
    pushing: Option<Pushing>,
    /// The likely commands from where a plan for the boulders ended, with that plan.
    pushed: Option<(Vec<Command>, Frontier)>,
}

struct Node {
    parent: usize,
    command: Command,
    length: i32,
    /// Kept once its commands have been tried. Until then it is one command away from its parent's.
    run: Option<Box<Fork>>,
}

struct Frontier {
    is_all: bool,
    nodes: Vec<Node>,
    seen: HashSet<u64>,
    /// Each holds every open node, in its own order. They take turns.
    queues: [BinaryHeap<Reverse<(u8, i32, usize)>>; 2],
    /// Only the open nodes that make headway, or lead somewhere new. It gets every other turn.
    gains: BinaryHeap<Reverse<(i64, usize)>>,
    headway: Option<Headway>,
    /// Ways off the floor that have yet to be followed.
    exits: Vec<usize>,
    sizing: Sizing,
    rooms: RoomsKey,
    start: Fork,
    tried: usize,
    opened: usize,
    /// What the runs that are kept take up.
    kept_bytes: usize,
    /// Each room and cell that the player has stood on.
    stood: HashSet<(usize, Point)>,
    /// Whether the wanted win is out of reach, by where the story stands.
    dooms: HashMap<u64, bool>,
}

impl FloorSearch {
    /// `None` if the floor waits for something that cannot happen any more.
    pub fn new(start: Fork, before: Vec<Command>, without: &Without) -> Option<Self> {
        let (dungeon, class) = (start.dungeon(), &start.known()?.player.kind.0);
        let followers = || start.monsters().iter().map(|monster| monster.kind.0.clone()).collect();
        let outset = || Outset::new(dungeon, class, start.hero()).remembering(start.first_lore()).bringing(followers());
        let may_end_in_a_loss =
            dungeon.current_floor().endings().any(|it| !it.is_win && without.seeks(it, &dungeon.pack));
        let has_shortcut = dungeon.room == 0;
        #[cfg(test)]
        let has_shortcut = has_shortcut && !without.takes_no_shortcut;
        if has_shortcut
            && ((!dungeon.current_floor().reactions.is_empty()
                && !may_end_in_a_loss
                && outset().is_hopeless(&|id| without.supply(id)))
                || without.is_doomed(&start, false))
        {
            return None;
        }
        Some(Self {
            before,
            depth: dungeon.depth(),
            pushing: Pushing::of(&start),
            pushed: None,
            likely_share: LIKELY_SHARE,
            likely: Frontier::new(start.clone(), false),
            all: Frontier::new(start, true),
        })
    }

    pub fn in_haste(self) -> Self {
        Self { likely_share: HASTY_SHARE, ..self }
    }

    pub fn depth(&self) -> usize {
        self.depth
    }

    pub fn has_stood_on(&self, room: usize, cell: Point) -> bool {
        self.all.stood.contains(&(room, cell))
    }

    pub fn bytes(&self) -> usize {
        let plans =
            self.pushing.as_ref().map_or(0, Pushing::bytes) + self.pushed.as_ref().map_or(0, |(_, it)| it.bytes());
        self.likely.bytes() + self.all.bytes() + plans
    }

    /// Once `is_late` says so, it stops at once, and is of no more use.
    pub fn advance(
        &mut self,
        world: &mut World,
        without: &Without,
        tried: &mut usize,
        is_late: &dyn Fn() -> bool,
    ) -> Advance {
        let share = PUSHING_SHARE * PUSHES_A_COMMAND * (self.likely.tried + self.all.tried);
        if let Some(pushing) = self.pushing.as_mut().filter(|pushing| pushing.opened <= share) {
            *tried += 1;
            return match (0..PUSHES_A_COMMAND).map(|_| pushing.advance()).find(|it| !matches!(it, Pushed::Onward)) {
                Some(end) => self.follow(end, world, without).unwrap_or(Advance::Onward),
                None => Advance::Onward,
            };
        }
        let is_due = |frontier: &Frontier, share: usize| {
            !frontier.is_exhausted() && (frontier.tried <= share || !frontier.exits.is_empty())
        };
        let (plan, frontier) = match &mut self.pushed {
            Some((plan, pushed)) if is_due(pushed, self.likely.tried + self.all.tried) => (&plan[..], pushed),
            _ if is_due(&self.likely, self.likely_share * self.all.tried) => (&[][..], &mut self.likely),
            _ => (&[][..], &mut self.all),
        };
        if let Some((exit, run)) = frontier.exits.pop().and_then(|exit| Some((exit, frontier.run_at(exit, world)?))) {
            return Advance::Left([&self.before, plan, &frontier.path_to(exit)].concat(), Box::new(run));
        }
        if frontier.is_all && frontier.is_exhausted() {
            return Advance::Exhausted;
        }
        *tried += frontier.open_next(world, without, is_late);
        Advance::Onward
    }

    /// Plays a plan for the boulders by the real rules, as far as they allow it.
    fn follow(&mut self, end: Pushed, world: &mut World, without: &Without) -> Option<Advance> {
        self.pushing = None;
        let Pushed::Planned(mut plan) = end else { return None };
        self.all.start.clone().load(world);
        for played in 0..plan.len() {
            let before = world.resource::<Knowledge>().clone();
            world.clear_trackers();
            let events = rules::step(world, plan[played]).ok()?;
            let known = world.resource::<Knowledge>();
            let is_late = without.most_turns.is_some_and(|most| known.progress.turn > most);
            (!is_late && !without.forbids(&before, plan[played], &events, known)).then_some(())?;
            if known.progress.status != Status::Playing || known.dungeon.floor != before.dungeon.floor {
                plan.truncate(played + 1);
                let run = Fork::of(world).filter(|run| {
                    run.progress().status == Status::Playing || without.is_the_end(run.dungeon(), run.progress().status)
                })?;
                return Some(Advance::Left([self.before.clone(), plan].concat(), Box::new(run)));
            }
        }
        self.pushed = Some((plan, Frontier::new(Fork::of(world)?, false)));
        None
    }
}

impl Frontier {
    fn new(start: Fork, is_all: bool) -> Self {
        let (seen, exits, sizing, rooms) = Default::default();
        let root = Node { parent: 0, command: Command::Wait, length: 0, run: None };
        let queues = [(); 2].map(|()| BinaryHeap::from([Reverse((0, 0, 0))]));
        let headway = (!is_all).then(|| Headway::on(start.dungeon()));
        Self {
            is_all,
            gains: BinaryHeap::new(),
            headway,
            nodes: vec![root],
            seen,
            queues,
            exits,
            sizing,
            rooms,
            start,
            tried: 0,
            opened: 0,
            kept_bytes: 0,
            stood: HashSet::new(),
            dooms: HashMap::new(),
        }
    }

    fn is_exhausted(&self) -> bool {
        self.exits.is_empty() && self.queues.iter().any(BinaryHeap::is_empty)
    }

    fn bytes(&self) -> usize {
        self.kept_bytes + self.nodes.len() * 200 + self.sizing.bytes() + self.headway.as_ref().map_or(0, Headway::bytes)
    }

    fn run_at(&self, node: usize, world: &mut World) -> Option<Fork> {
        let Node { parent, command, .. } = self.nodes[node];
        if node == 0 {
            return Some(self.start.clone());
        }
        self.nodes[parent].run.clone()?.load(world);
        rules::step(world, command).ok()?;
        Fork::of(world)
    }

    fn path_to(&self, node: usize) -> Vec<Command> {
        let back =
            std::iter::successors(Some(node), |&node| Some(self.nodes[node].parent)).take_while(|&node| node != 0);
        let mut commands = Vec::from_iter(back.map(|node| self.nodes[node].command));
        commands.reverse();
        commands
    }

    /// Tries the commands of the best open node. Returns how many there were.
    fn open_next(&mut self, world: &mut World, without: &Without, is_late: &dyn Fn() -> bool) -> usize {
        let (gains, queue) = (&mut self.gains, &mut self.queues[self.opened / 2 % 2]);
        let gains = std::iter::from_fn(|| (self.opened % 2 == 1).then(|| gains.pop())?).map(|Reverse((_, node))| node);
        let others = std::iter::from_fn(|| queue.pop()).map(|Reverse((.., node))| node);
        let next = gains.chain(others).find(|&node| self.nodes[node].run.is_none());
        let Some((parent, run)) = next.and_then(|node| Some((node, self.run_at(node, world)?))) else { return 0 };
        let commands = run.known().map(|known| moves::commands(known, self.is_all)).unwrap_or_default();
        let (length, mut is_loaded) = (self.nodes[parent].length + 1, false);
        for (tried, &command) in commands.iter().enumerate() {
            if is_late() {
                return tried;
            }
            if !std::mem::replace(&mut is_loaded, true) {
                // Bevy lists every removed component until a frame ends, and this world has no frames.
                world.clear_trackers();
                run.clone().load(world);
            }
            // A refusal changes nothing, so the world is still the parent's.
            let Ok(events) = rules::step(world, command) else { continue };
            is_loaded = false;
            let known = world.resource::<Knowledge>();
            let is_forbidden = || run.known().is_none_or(|before| without.forbids(before, command, &events, known));
            let status = known.progress.status;
            if (status != Status::Playing && !without.is_the_end(&known.dungeon, status)) || is_forbidden() {
                continue;
            }
            let (Some(child), known) = (Fork::of_truth(world), world.resource::<Knowledge>()) else { continue };
            let (plot, old_plot) = (&child.dungeon().plot, &run.dungeon().plot);
            let is_turning = plot.lore != old_plot.lore || matches!(command, Command::Answer(_));
            if is_turning && status == Status::Playing && child.dungeon().floor == run.dungeon().floor {
                let story = fingerprint(&(
                    &plot.lore,
                    &plot.spent,
                    &plot.questions,
                    &plot.holding,
                    Vec::from_iter(plot.clocks.keys()),
                    &child.dungeon().facts,
                ));
                if *self.dooms.entry(story).or_insert_with(|| without.is_doomed(&child, true)) {
                    continue;
                }
            }
            let keeps_time = self.is_all || !child.monsters().is_empty();
            let turn = child.progress().turn;
            // Against the clock, getting somewhere sooner is getting somewhere else.
            let cycle = if without.most_turns.is_some() {
                2 * TURN_CYCLE * turn
            } else if keeps_time {
                turn % TURN_CYCLE
            } else {
                0
            };
            let has_left = status != Status::Playing || child.dungeon().floor != self.start.dungeon().floor;
            let is_in_time = without.most_turns.is_none_or(|most| turn + u64::from(!has_left) <= most);
            if is_in_time
                && self.seen.insert(child.key(&mut self.rooms).wrapping_add(cycle + TURN_CYCLE * u64::from(has_left)))
            {
                self.stood.insert((known.dungeon.room, known.here()));
                let node = self.nodes.len();
                self.nodes.push(Node { parent, command, length, run: None });
                if has_left {
                    self.exits.insert(0, node);
                } else {
                    self.gains.extend(
                        self.headway
                            .as_mut()
                            .and_then(|headway| headway.cost(&child, known))
                            .map(|cost| Reverse((cost, node))),
                    );
                    let distance = self.sizing.distance(&child, known);
                    self.queues[0].push(Reverse((self.sizing.staleness(&child, known), distance + length / 2, node)));
                    self.queues[1].push(Reverse((0, distance + length, node)));
                }
            }
        }
        self.kept_bytes += run.bytes(self.nodes[self.nodes[parent].parent].run.as_deref());
        (self.nodes[parent].run, self.opened, self.tried) =
            (Some(Box::new(run)), self.opened + 1, self.tried + commands.len());
        commands.len()
    }
}
