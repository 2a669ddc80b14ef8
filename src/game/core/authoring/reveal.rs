//! An author's switch: the board shows the whole room, lit, with everything in it.

use std::ops::Deref;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::core::{frame::Phase, saves::saving, states::InRun},
    rules::{self, Knowledge},
    run::Journal,
};

/// `None` while it is off.
#[derive(Resource, Default)]
pub struct Revealed(Option<Knowledge>);

/// What the board draws: the player's knowledge, unless the room is revealed.
#[derive(SystemParam)]
pub(crate) struct Displayed<'w> {
    known: Res<'w, Knowledge>,
    revealed: Res<'w, Revealed>,
}

impl Displayed<'_> {
    pub fn is_revealed(&self) -> bool {
        self.revealed.0.is_some()
    }
}

impl Deref for Displayed<'_> {
    type Target = Knowledge;

    fn deref(&self) -> &Knowledge {
        self.revealed.0.as_ref().unwrap_or(&self.known)
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Revealed>()
        .add_systems(Update, refresh.in_set(Phase::Frame).run_if(resource_exists_and_changed::<Knowledge>))
        .add_systems(OnExit(InRun), |mut revealed: ResMut<Revealed>| revealed.0 = None);
}

pub fn toggle(world: &mut World) {
    let revealed = if world.resource::<Revealed>().0.is_some() { None } else { rules::reveal(world) };
    world.insert_resource(Revealed(revealed));
    world.resource_mut::<Journal>().marks.edited = true;
    saving::record(world);
}

pub fn refresh(world: &mut World) {
    if world.resource::<Revealed>().0.is_some() {
        let revealed = rules::reveal(world);
        world.insert_resource(Revealed(revealed));
    }
}
