//! What a key or a button means, whichever device it came from.

mod control;

mod binding;

mod bindings;

mod press;

mod holding;

use bevy::prelude::*;

pub use binding::Binding;
pub use bindings::{Bindings, ChangedBindings};
pub use control::Control;
pub use holding::{Holding, Source};
pub use press::{Capturing, Device, Grip, HandleInput, Modifiers, Pointer, Press, Pressed, Stroke};

use crate::game::core::pacing;

pub fn plugin(app: &mut App) {
    app.init_schedule(HandleInput)
        .init_resource::<Stroke>()
        .init_resource::<Pointer>()
        .init_resource::<Device>()
        .init_resource::<Holding>()
        .add_systems(PostUpdate, pacing::stay_awake.run_if(|holding: Res<Holding>| holding.is_active()));
}
