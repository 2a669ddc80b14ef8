use bevy::ecs::prelude::*;

use super::{Board, Event, MonsterRef, combat::Fighters, components::*, movement::step_towards, resources::*};
use crate::{
    grid::{Direction, Grid, Point},
    mapgen::Chooser,
};

/// What a monster does with its next turn, if nothing changes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Intent {
    Attack,
    /// Heads for the player, or for where it last saw them.
    Approach(Point),
    Stagger {
        turns_left: u32,
    },
    Recover,
    Wait,
}

impl Intent {
    fn of(at: Point, ai: &Ai, confused: Option<&Confused>, player: Point, map: &Map) -> Self {
        match (confused, ai.last_saw_player) {
            (Some(Confused { turns_left: 0 }), _) => Self::Recover,
            (Some(&Confused { turns_left }), _) => Self::Stagger { turns_left },
            (None, _) if map.visible[at] && at.touches(player) => Self::Attack,
            (None, Some(goal)) if goal != at => Self::Approach(goal),
            (None, _) => Self::Wait,
        }
    }
}

impl Board<'_, '_> {
    pub fn intent(&self, monster: &MonsterRef) -> Intent {
        Intent::of(monster.at.0, monster.ai, monster.confused, self.here(), &self.map)
    }
}

pub(super) fn act(
    mut commands: Commands,
    mut minds: Query<(Entity, &Order, &mut Ai, Option<&mut Confused>)>,
    player: Single<Entity, With<Player>>,
    mut fighters: Fighters,
    mut dice: ResMut<Dice>,
) {
    let Some(prey) = fighters.actor(*player) else { return };
    let mut standing = Grid::filled(fighters.map.terrain.size(), None);
    for entity in minds.iter().map(|(entity, ..)| entity).chain([*player]) {
        if let Some(actor) = fighters.actor(entity) {
            standing[actor.at] = Some(entity);
        }
    }

    for (entity, _, mut ai, mut confused) in minds.iter_mut().sort::<&Order>() {
        let Some(who) = fighters.actor(entity).filter(|_| fighters.progress.status == Status::Playing) else {
            continue;
        };
        let from = who.at;
        let bump = match Intent::of(from, &ai, confused.as_deref(), prey.at, &fighters.map) {
            Intent::Wait => None,
            Intent::Attack => Some(prey.at),
            Intent::Approach(goal) => {
                let next = step_towards(goal, from, &fighters.map.terrain, |cell| standing[cell].is_some());
                if next == Some(goal) {
                    ai.last_saw_player = None;
                }
                next
            }
            Intent::Stagger { turns_left } => {
                confused.iter_mut().for_each(|confused| confused.turns_left = turns_left - 1);
                Some(from + Direction::ALL[dice.0.below(Direction::ALL.len())])
            }
            Intent::Recover => {
                commands.entity(entity).remove::<Confused>();
                fighters.tell(Event::Recovered { who });
                None
            }
        };

        let Some(to) = bump.filter(|&to| fighters.map.terrain.is_open(to)) else { continue };
        if let Some(target) = standing[to] {
            fighters.strike(entity, target);
            standing[to] = fighters.actor(target).map(|_| target);
        } else {
            fighters.step(entity, to);
            (standing[from], standing[to]) = (None, Some(entity));
        }
    }
}
