use bevy::ecs::prelude::*;

use super::{Action, Cause, Event, combat::Fighters, components::*, events::Events, resources::*};
use crate::content::Effect;

pub(super) fn pick_up(
    action: Res<Action>,
    mut commands: Commands,
    mut inventory: Single<&mut Inventory>,
    kinds: Query<&Kind>,
    mut events: ResMut<Events>,
) -> Result {
    if let Action::PickUp(item) = *action {
        events.0.push(Event::PickedUp { item: kinds.get(item)?.0.clone(), slot: inventory.items.len() });
        inventory.items.push(item);
        commands.entity(item).remove::<(Position, Order)>();
    }
    Ok(())
}

pub(super) fn drop_item(
    action: Res<Action>,
    mut commands: Commands,
    player: Single<(&mut Inventory, &Position)>,
    kinds: Query<&Kind>,
    mut next_order: ResMut<NextOrder>,
    mut events: ResMut<Events>,
) -> Result {
    if let Action::Drop { slot } = *action {
        let (mut inventory, &position) = player.into_inner();
        let item = inventory.items.remove(slot);
        commands.entity(item).insert((position, next_order.take()));
        events.0.push(Event::Dropped { item: kinds.get(item)?.0.clone() });
    }
    Ok(())
}

pub(super) fn use_item(
    action: Res<Action>,
    mut commands: Commands,
    mut inventory: Single<&mut Inventory>,
    dungeon: Res<Dungeon>,
    mut fighters: Fighters,
) {
    let Action::Use { slot, item, aim } = &*action else { return };
    commands.entity(inventory.items.remove(*slot)).despawn();
    let effect = dungeon.definitions().items[item].effect;
    if let Effect::Fireball { .. } = effect {
        fighters.tell(Event::Exploded { item: item.clone(), cells: aim.cells.clone() });
    }
    for &(target, _) in &aim.fighters {
        match effect {
            Effect::Heal { amount } => {
                let amount = fighters.heal(target, amount);
                fighters.tell(Event::Healed { item: item.clone(), amount });
            }
            Effect::Lightning { damage, .. } => fighters.hurt(target, damage, Cause::Lightning(item.clone())),
            Effect::Fireball { damage, .. } => fighters.hurt(target, damage, Cause::Fire(item.clone())),
            Effect::Confuse { turns } => {
                commands.entity(target).insert(Confused { turns_left: turns.unsigned_abs() });
                if let Some(who) = fighters.actor(target) {
                    fighters.tell(Event::BecameConfused { who, turns });
                }
            }
        }
    }
}
