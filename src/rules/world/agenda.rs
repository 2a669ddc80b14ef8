//! How one system sets off others. What it queues runs in that order as soon as it returns, and each
//! of those is played out, with all that it queues in turn, before the next begins.

use std::{
    any::{Any, TypeId},
    cell::RefCell,
    collections::HashMap,
};

use bevy::ecs::{
    entity::EntityHash,
    system::{Deferred, IntoSystem, System, SystemBuffer, SystemInput, SystemMeta},
    world::DeferredWorld,
};

use super::*;

pub trait Sendable: Send + Sync + 'static {}
impl<T: Send + Sync + 'static> Sendable for T {}

/// What a system wants to happen next. List it last, so that the system's `Commands` are applied first.
#[derive(SystemParam)]
pub struct Next<'s>(Deferred<'s, Queued>);

impl Next<'_> {
    pub fn run<T: Sendable, M>(&mut self, system: impl IntoSystem<In<T>, (), M> + Sendable, input: T) {
        self.queue(|world, systems| systems.must_run(world, system, input));
    }

    /// Runs a system that takes no input.
    pub fn then<M>(&mut self, system: impl IntoSystem<(), (), M> + Sendable) {
        self.queue(|world, systems| systems.must_run(world, system, ()));
    }

    /// Runs its listeners, in the order that `turn.rs` gives them.
    pub fn announce(&mut self, happening: impl Happening) {
        self.0.0.push(announcement(happening, 0));
    }

    /// In a listener, keeps the happening from the listeners after it.
    pub fn stop(&mut self) {
        AGENDA.with_borrow_mut(|agenda| agenda.is_stopped = true);
    }

    /// Adds to the turn's record, which is all that the rest of the game learns of it.
    pub fn tell(&mut self, event: Event) {
        self.queue(|_, systems| systems.told.push(event));
    }

    /// Tells of a creature as it is by then, if it lives.
    pub fn tell_about(&mut self, entity: Entity, event: impl FnOnce(Actor) -> Event + Sendable) {
        fn actor(
            In(entity): In<Entity>,
            living: Query<(Identity, &Fighter), Without<Dead>>,
            map: Res<Map>,
        ) -> Option<Actor> {
            living.get(entity).ok().map(|(identity, fighter)| identity.actor(fighter.side, &map))
        }
        self.queue(move |world, systems| {
            let who: Option<Actor> = systems.run(world, actor, entity).unwrap_or(None);
            systems.told.extend(who.map(event));
        });
    }

    fn queue(&mut self, task: impl FnOnce(&mut World, &mut Systems) + Sendable) {
        self.0.0.push(Box::new(task));
    }
}

/// Runs a system from outside a turn, and all that it queues. `None` while the world holds no run.
pub fn run_now<I: SystemInput, O: 'static, M>(
    world: &mut World,
    system: impl IntoSystem<I, O, M> + 'static,
    input: I::Inner<'_>,
) -> Option<O> {
    work(world, |world, systems| systems.run(world, system, input))
}

/// Something that mechanics listen for.
pub trait Happening: Sendable + Sized {
    const LISTENERS: &[fn(&Self, &mut World, &mut Systems)];
}

/// A listener takes the happening as its input, or takes none.
pub trait Hears<H>: SystemInput {
    fn input(happening: &H) -> Self::Inner<'static>;
}

impl<H> Hears<H> for () {
    fn input(_: &H) {}
}

impl<H: Clone + 'static> Hears<H> for In<H> {
    fn input(happening: &H) -> H {
        happening.clone()
    }
}

/// To the listeners from `first` on. Those after one that queues anything wait beneath that.
fn announcement<H: Happening>(happening: H, first: usize) -> QueuedTask {
    Box::new(move |world, systems| {
        let depth = AGENDA.with_borrow(|agenda| agenda.tasks.len());
        for (index, listener) in H::LISTENERS.iter().enumerate().skip(first) {
            listener(&happening, world, systems);
            match AGENDA.with_borrow_mut(|agenda| (std::mem::take(&mut agenda.is_stopped), agenda.tasks.len())) {
                (false, height) if height == depth || index + 1 == H::LISTENERS.len() => {}
                (false, _) => {
                    return AGENDA
                        .with_borrow_mut(|agenda| agenda.tasks.insert(depth, announcement(happening, index + 1)));
                }
                (true, _) => return,
            }
        }
    })
}

type QueuedTask = Box<dyn FnOnce(&mut World, &mut Systems) + Send + Sync>;

#[derive(Default)]
struct Queued(Vec<QueuedTask>);

impl SystemBuffer for Queued {
    fn apply(&mut self, _: &SystemMeta, world: &mut World) {
        if !self.0.is_empty() {
            AGENDA.with_borrow_mut(|agenda| agenda.tasks.extend(self.0.drain(..).rev()));
            if !AGENDA.with_borrow(|agenda| agenda.is_open) {
                work(world, |_, _| ());
            }
        }
    }

    fn queue(&mut self, _: &SystemMeta, _: DeferredWorld) {
        unreachable!("only observers and Bevy's own one-shot systems ask for this, and no rule is either");
    }
}

thread_local! {
    /// It is empty except during `work`. As a resource, or behind a lock, it would slow every rule by a sixth.
    static AGENDA: RefCell<Agenda> = const { RefCell::new(Agenda { tasks: Vec::new(), is_open: false, is_stopped: false }) };
}

struct Agenda {
    /// A stack and not a recursion, so that a chain can be of any length.
    tasks: Vec<QueuedTask>,
    is_open: bool,
    is_stopped: bool,
}

/// Does one thing, and then all that is queued.
fn work<T>(world: &mut World, first: impl FnOnce(&mut World, &mut Systems) -> T) -> T {
    let mut systems = std::mem::take(&mut *world.resource_mut::<Systems>());
    AGENDA.with_borrow_mut(|agenda| agenda.is_open = true);
    let outcome = first(world, &mut systems);
    while let Some(task) = AGENDA.with_borrow_mut(|agenda| agenda.tasks.pop()) {
        task(world, &mut systems);
    }
    AGENDA.with_borrow_mut(|agenda| agenda.is_open = false);
    if !systems.told.is_empty() {
        world.resource_mut::<TurnEvents>().0.append(&mut systems.told);
    }
    *world.resource_mut::<Systems>() = systems;
    outcome
}

#[derive(Resource, Default)]
pub struct Systems {
    /// By their types, which hash as entities do. Each is set up on its first use.
    kept: HashMap<TypeId, Box<dyn Any + Send + Sync>, EntityHash>,
    /// What they have told since the work began.
    told: Vec<Event>,
}

impl Systems {
    pub fn hear<H, I: Hears<H>, M>(
        &mut self,
        world: &mut World,
        listener: impl IntoSystem<I, (), M> + 'static,
        of: &H,
    ) {
        self.must_run(world, listener, I::input(of));
    }

    fn must_run<I: SystemInput, M, S: IntoSystem<I, (), M> + 'static>(
        &mut self,
        world: &mut World,
        system: S,
        input: I::Inner<'_>,
    ) {
        assert!(self.run(world, system, input).is_some(), "{} lacks a parameter", std::any::type_name::<S>());
    }

    fn run<I: SystemInput, O, M, S: IntoSystem<I, O, M> + 'static>(
        &mut self,
        world: &mut World,
        system: S,
        input: I::Inner<'_>,
    ) -> Option<O> {
        const { assert!(size_of::<S>() == 0, "a system that is kept by its type can capture nothing") };
        let kept = self.kept.entry(TypeId::of::<S>()).or_insert_with(|| {
            let mut system = S::into_system(system);
            system.initialize(world);
            Box::new(system)
        });
        kept.downcast_mut::<S::System>()?.run(input, world).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Resource, Default)]
    struct Trace(String);

    #[derive(Clone)]
    struct Bell(bool);

    impl Happening for Bell {
        const LISTENERS: &[fn(&Self, &mut World, &mut Systems)] = &[
            |bell, world, systems| systems.hear(world, answer, bell),
            |bell, world, systems| systems.hear(world, |mut trace: ResMut<Trace>| trace.0.push('2'), bell),
        ];
    }

    fn answer(In(Bell(stops)): In<Bell>, mut next: Next) {
        next.run(spell, ('1', 2));
        if stops {
            next.stop();
        }
    }

    fn spell(In((letter, count)): In<(char, usize)>, mut trace: ResMut<Trace>, mut next: Next) {
        trace.0.push(letter);
        (count > 1).then(|| next.run(spell, (letter, count - 1)));
    }

    fn trace_of<M>(system: impl IntoSystem<(), (), M> + 'static) -> String {
        let mut world = crate::rules::tests::new_world();
        world.init_resource::<Trace>();
        run_now(&mut world, system, ()).unwrap();
        world.remove_resource::<Trace>().unwrap().0
    }

    #[test]
    fn each_task_and_listener_is_played_out_before_the_next() {
        let ring_twice = |mut next: Next| {
            next.announce(Bell(false));
            next.run(spell, ('a', 2));
            next.announce(Bell(true));
            next.run(spell, ('b', 1));
        };
        assert_eq!(trace_of(ring_twice), "112aa11b");
    }

    #[test]
    fn a_long_chain_needs_no_stack() {
        assert_eq!(trace_of(|mut next: Next| next.run(spell, ('a', 100_000))).len(), 100_000);
    }
}
