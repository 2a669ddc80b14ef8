//! What may set off a line is only noted as it happens, so that no line fires in the middle of another rule.

use crate::{
    content::{Side, Trigger},
    grid::Point,
    rules::{hero::*, world::*},
};

pub struct Occasion {
    pub trigger: Trigger,
    pub foe: Option<Entity>,
    pub at: Point,
}

#[derive(Resource, Default)]
pub struct Occasions {
    /// Those that the lines have yet to answer.
    pub waiting: Vec<Occasion>,
    /// The lines that have fired this turn.
    pub fired: Vec<usize>,
}

impl Occasions {
    /// What has befallen an enemy in view, living or just dead.
    fn note(&mut self, trigger: Trigger, foe: Entity, room: &Room) {
        let at = room.living_or_dead(foe).filter(|body| body.side() == Side::Enemy).map(|body| body.at.0);
        self.waiting.extend(at.filter(|&at| room.map.sight.has(at)).map(|at| Occasion { trigger, foe: Some(foe), at }));
    }
}

pub fn note_occasion(In((trigger, foe)): In<(Trigger, Entity)>, room: Room, mut occasions: ResMut<Occasions>) {
    occasions.note(trigger, foe, &room);
}

pub fn note_harm(In(hit): In<Hurt>, room: Room, mut occasions: ResMut<Occasions>) {
    let befallen = [
        (Trigger::Strike, (hit.harm == Harm::Blow && hit.by == Some(Order::PLAYER)).then_some(hit.target)),
        (Trigger::Collision, (hit.harm == Harm::Impact).then_some(hit.target)),
        (Trigger::Struck, room.map.occupant(hit.from).filter(|_| hit.is_player && hit.by.is_some())),
        (Trigger::Kill, hit.is_fatal.then_some(hit.target)),
    ];
    for (trigger, foe) in befallen {
        foe.into_iter().for_each(|foe| occasions.note(trigger, foe, &room));
    }
}

pub fn note_wait(here: Players<&Position>, mut occasions: ResMut<Occasions>) {
    occasions.waiting.push(Occasion { trigger: Trigger::Wait, foe: None, at: here.0 });
}

/// Any other turn of the player's ends the row of steps.
pub fn count_steps(
    In(PlayerActed { took_a_turn, left }): In<PlayerActed>,
    mut page: Single<&mut Page>,
    (room, dungeon, mut occasions): (Room, Res<Dungeon>, ResMut<Occasions>),
) {
    if took_a_turn && dungeon.pack.rules.words {
        let left = left.filter(|_| room.sees_an_enemy());
        page.steps = if left.is_some() { page.steps.saturating_add(1) } else { 0 };
        let at = left.filter(|_| i32::from(page.steps) <= Craft(&room.player().powers.traits).stride());
        occasions.waiting.extend(at.map(|at| Occasion { trigger: Trigger::Step, foe: None, at }));
    }
}
