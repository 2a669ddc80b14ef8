//! What may set off a line is only noted as it happens, so that no line fires in the middle of another rule.

use crate::{
    content::{Element, Side, Trigger},
    grid::Point,
    rules::{hero::*, world::*},
};

#[derive(Clone, Copy)]
pub struct Occasion {
    pub trigger: Trigger,
    pub foe: Option<Entity>,
    pub at: Point,
    /// The line that brought it about.
    pub link: Option<Link>,
    /// The line that lay buried where the foe has come. No other answers it.
    pub unearths: Option<usize>,
}

/// A line that has fired.
#[derive(Clone, Copy)]
pub struct Link {
    pub line: usize,
    /// Its place in a chain of lines that set each other off, from 1.
    pub count: i32,
}

#[derive(Resource, Default)]
pub struct Occasions {
    /// Those that the lines have yet to answer.
    pub waiting: Vec<Occasion>,
    /// The lines that have fired this turn.
    pub fired: Vec<usize>,
    /// Whom they have fired on.
    pub touched: Vec<(usize, Entity)>,
    /// Whom they have moved.
    pub moved: Vec<(usize, Entity)>,
    /// The line whose effects are being played out.
    pub link: Option<Link>,
}

impl Occasions {
    pub fn add(&mut self, trigger: Trigger, foe: Option<Entity>, at: Point) -> &mut Occasion {
        self.waiting.push_mut(Occasion { trigger, foe, at, link: self.link, unearths: None })
    }

    /// What has befallen an enemy in view, living or just dead.
    pub fn note(&mut self, trigger: Trigger, foe: Entity, room: &Room) -> Option<&mut Occasion> {
        let at = room.living_or_dead(foe).filter(|body| body.side() == Side::Enemy).map(|body| body.at.0);
        at.filter(|&at| room.map.sight.has(at)).map(|at| self.add(trigger, Some(foe), at))
    }
}

pub fn note_occasion(In((trigger, foe)): In<(Trigger, Entity)>, room: Room, mut occasions: ResMut<Occasions>) {
    occasions.note(trigger, foe, &room);
}

pub fn note_harm(In(hit): In<Hurt>, room: Room, mut occasions: ResMut<Occasions>) {
    let is_ailment =
        matches!(hit.harm, Harm::Burning | Harm::Element(Element::Poison) | Harm::Spikes | Harm::Lava | Harm::Drowning);
    let is_brawl = hit.by.is_some_and(|by| by != Order::PLAYER) && !is_ailment;
    let befallen = [
        (Trigger::Strike, (hit.harm == Harm::Blow && hit.by == Some(Order::PLAYER)).then_some(hit.target)),
        (Trigger::Collision, (hit.harm == Harm::Impact).then_some(hit.target)),
        (Trigger::Struck, room.map.occupant(hit.from).filter(|_| hit.is_player && hit.by.is_some())),
        (Trigger::Brawl, is_brawl.then_some(hit.target)),
        (Trigger::Suffer, (is_ailment && hit.damage > 0).then_some(hit.target)),
        (Trigger::Kill, hit.is_fatal.then_some(hit.target)),
    ];
    for (trigger, foe) in befallen {
        foe.into_iter().for_each(|foe| _ = occasions.note(trigger, foe, &room));
    }
}

/// A push of several cells is one occasion.
pub fn note_move(
    In(Moved { mover, to, gait, is_player, .. }): In<Moved>,
    (room, page): (Room, Single<&Page>),
    mut occasions: ResMut<Occasions>,
) {
    let is_running = i32::from(page.steps) > Craft(&room.player().powers.traits).stride();
    let trigger = match gait {
        _ if is_player => return,
        Gait::Pushed | Gait::Pulled | Gait::Swap => Trigger::Moved,
        Gait::Step | Gait::Charge | Gait::Blink if to.touches(room.player().at.0) && !is_running => Trigger::Approach,
        Gait::Step | Gait::Charge | Gait::Blink => return,
    };
    let by_line = occasions.link.filter(|_| trigger == Trigger::Moved).map(|link| (link.line, mover));
    occasions.moved.extend(by_line);
    let is_the_same = |last: &Occasion| (last.trigger, last.foe, last.unearths) == (trigger, Some(mover), None);
    if !occasions.waiting.iter().any(is_the_same) {
        occasions.note(trigger, mover, &room);
    }
}

pub fn note_wait(here: Players<&Position>, mut occasions: ResMut<Occasions>) {
    occasions.add(Trigger::Wait, None, here.0);
}

pub fn note_landing(In(at): In<Point>, mut occasions: ResMut<Occasions>) {
    occasions.add(Trigger::Throw, None, at);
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
        at.into_iter().for_each(|at| _ = occasions.add(Trigger::Step, None, at));
    }
}
