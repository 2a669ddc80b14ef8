use bevy::ecs::prelude::*;

use super::{components::*, resources::Map};
use crate::grid::cells_in_sight;

pub(super) fn look_around(mut map: ResMut<Map>, player: Single<(&Position, &Player)>) {
    let (position, player) = *player;
    let seen = cells_in_sight(position.0, player.sight, |cell| map.terrain.is_open(cell));
    map.visible.fill(false);
    for cell in seen {
        if map.terrain.contains(cell) {
            map.visible[cell] = true;
            map.explored[cell] = true;
        }
    }
}

/// Sight is symmetric, so a monster sees the player exactly when the player sees it.
pub(super) fn notice_player(
    map: Res<Map>,
    player: Single<&Position, With<Player>>,
    mut monsters: Query<(&Position, &mut Ai)>,
) {
    for (_, mut ai) in monsters.iter_mut().filter(|(position, _)| map.visible[position.0]) {
        ai.last_saw_player = Some(player.0);
    }
}
