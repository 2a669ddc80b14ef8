//! The order of everything: the systems of a turn, and who listens for what happens during one.

use bevy::ecs::{
    prelude::{IntoScheduleConfigs, IntoSystem, Schedule, not, resource_exists},
    schedule::{ScheduleLabel, SingleThreadedExecutor},
};

use super::{
    command::{Command, Refusal},
    creature, effect,
    floor::{self, Journey},
    item,
    knowledge::{self, Knowledge},
    monster,
    player::{self, Action, Judge},
    room, story, words,
    world::*,
};

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Turn;

/// Makes a world able to hold a run. All that a system queues is played out before the next begins.
pub(crate) fn install(world: &mut World) {
    let travel = (floor::depart, floor::travel).chain().run_if(resource_exists::<Journey>);
    let room_answers = (
        monster::take_turns,
        (room::drift_and_burn, story::spread_blame, creature::settle, room::take_toll, creature::settle)
            .chain()
            .run_if(not(story::is_closing)),
        (words::fire_lines, words::sound_echoes, words::wear_off, words::age_lines, words::read_page).chain(),
        story::unfold,
        (creature::end_flights, creature::end_loans).chain(),
        (room::open_arena, room::raise_flood).chain(),
        look,
    );
    let room_answers = room_answers.chain().run_if(|action: Res<Action>| action.is_answered());
    let turn_ends = (close_turn, monster::notice_player).chain();
    let player_learns =
        (floor::review_lack, floor::review_prospect, knowledge::observe).chain().run_if(resource_exists::<Knowledge>);

    let mut turn = Schedule::new(Turn);
    turn.set_executor(SingleThreadedExecutor::new());
    turn.add_systems(
        (
            story::watch_player.run_if(story::is_blame_asked),
            player::act,
            travel,
            room_answers,
            turn_ends,
            player_learns,
        )
            .chain(),
    );
    world.add_schedule(turn);
    world.init_resource::<Systems>();
    world.init_resource::<TurnEvents>();
    world.init_resource::<creature::Spoils>();
    world.init_resource::<creature::Expiring>();
    world.init_resource::<creature::Fallen>();
    world.init_resource::<creature::Newcomers>();
    world.init_resource::<effect::BurstCells>();
    world.init_resource::<story::AirBefore>();
    world.init_resource::<story::NewFacts>();
    world.init_resource::<words::Firing>();
    world.init_resource::<words::Occasions>();
}

/// Bevy's observers would run in no particular order, and a run must be the same to the bit.
macro_rules! listeners {
    ($($happening:ident => [$($listener:expr),* $(,)?],)*) => {$(
        impl Happening for $happening {
            const LISTENERS: &[fn(&Self, &mut World, &mut Systems)] =
                &[$(|happening, world, systems| systems.hear(world, $listener, happening)),*];
        }
    )*};
}

// Each listener is played out, with all that it queues, before the next one hears.
listeners! {
    MonsterActs => [monster::perceive.pipe(monster::decide).pipe(monster::act)],
    MonsterActed => [creature::settle, look, words::fire_lines, story::unfold],
    PlayerActed => [
        creature::settle,
        look,
        words::count_steps,
        words::fire_lines,
        story::blame_new_air,
        story::unfold,
        creature::expire,
        player::finish,
    ],
    Hurt => [
        story::note_hurt,
        words::note_harm,
        creature::jolt,
        creature::split,
        creature::drain_and_prick,
        effect::ride_on_blow,
    ],
    Died => [creature::reward_kill, item::drop_loot, effect::burst_or_rise, story::note_killed],
    EnemiesFell => [story::note_enemies_fell, creature::gain_experience],
    Moved => [room::take_down_labels, room::tread, effect::enter_own_terrain, story::note_entered, words::note_move, words::unearth, room::expose_mover],
    Leaving => [words::remove_fading_traps, words::leave_buried_lines, floor::bring_followers, knowledge::memorise_room],
    Arrived => [
        floor::room_loader,
        floor::mark_party,
        knowledge::recall_room,
        look,
        story::catch_up,
        floor::count_elsewhere,
        story::note_arrival,
        floor::set_foot,
        creature::settle,
        look,
        story::unfold,
        monster::notice_player,
    ],
    RoomsOwed => [floor::count_elsewhere],
    TookSide => [story::follow_or_part, story::note_truce],
    Afflicting => [words::steel, creature::take_hold, story::note_ailing],
    Forcing => [words::forbear, room::hold_fast, words::keep_footing, room::give_way],
    PickedUp => [story::note_taken, item::crumble_pedestals],
    PlatePressed => [story::note_pressed, room::open_plates_gate],
    GatesOpened => [knowledge::hear_gates],
    TrapLaid => [words::doom_trap],
    Looked => [knowledge::remember_view],
    Mapped => [knowledge::learn_the_plan],
}

/// Plays one turn and returns what the player saw of it, or refuses and changes nothing.
pub(crate) fn step(world: &mut World, command: Command) -> Result<Vec<Event>, Refusal> {
    let action = judge(world, command)?;
    if action.leaves_the_room() {
        let journey: Result<Journey, Refusal> =
            run_now(world, floor::plan_journey, action.clone()).ok_or(Refusal::RunOver)?;
        world.insert_resource(journey?);
    }
    let mut events = play(world, action);
    knowledge::keep_witnessed(&mut events, world.resource());
    Ok(events)
}

pub(super) fn judge(world: &mut World, command: Command) -> Result<Action, Refusal> {
    run_now(world, |In(command), judge: Judge| judge.judge(command), command).unwrap_or(Err(Refusal::RunOver))
}

pub(super) fn play(world: &mut World, action: Action) -> Vec<Event> {
    put(world, action);
    world.run_schedule(Turn);
    take_events(world)
}

pub(super) fn take_events(world: &mut World) -> Vec<Event> {
    world.resource_mut::<TurnEvents>().0.split_off(0)
}

/// Brings the player into the room of a run that has just been put into the world.
pub(super) fn resume(In(arrived): In<Arrived>, mut next: Next) {
    next.announce(arrived);
    next.then(close_story);
    next.then(forget);
    next.then(floor::review_lack);
    next.run(floor::judge_prospect, false);
}

fn close_turn(action: Res<Action>, dungeon: Res<Dungeon>, mut progress: ResMut<Progress>, mut next: Next) {
    // Monsters go by the count of turns, and have all acted by now.
    progress.turn = progress.turn.saturating_add(action.takes_a_turn().into());
    if dungeon.current_floor().is_scripted {
        next.then(story::ring_clocks);
        next.then(close_story);
    } else {
        next.then(creature::leave_remains);
    }
    next.then(forget);
}

/// A floor that a deed ends may lead to one that ends at once too, but floors run out.
fn close_story(mut facts: ResMut<story::NewFacts>, mut next: Next) {
    next.then(creature::leave_remains);
    next.then(story::conclude);
    if std::mem::take(&mut facts.descends) {
        next.then(floor::review_lack);
        next.then(floor::descend_as_told);
        next.then(close_story);
    } else {
        next.then(story::put_question);
    }
}

/// All that is noted for one turn only.
pub(super) fn forget(
    (mut fallen, mut expiring): (ResMut<creature::Fallen>, ResMut<creature::Expiring>),
    (mut newcomers, mut bursts): (ResMut<creature::Newcomers>, ResMut<effect::BurstCells>),
    (mut facts, mut occasions): (ResMut<story::NewFacts>, ResMut<words::Occasions>),
) {
    (*fallen, *expiring, *newcomers, *bursts, *facts, *occasions) = Default::default();
}
