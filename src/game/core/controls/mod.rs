//! What a key or a button means, whichever device it came from.

mod control;

mod bindings;

mod press;

mod holding;

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};

pub use bindings::{Binding, Bindings};
pub use control::Control;
pub use holding::{Holding, Source};
pub use press::{Capturing, Device, HandleInput, Modifiers, Pointer, Press, Pressed};

use crate::game::core::pacing;

pub fn plugin(app: &mut App) {
    let mut handle_input = Schedule::new(HandleInput);
    handle_input.set_executor(SingleThreadedExecutor::new());
    app.add_schedule(handle_input)
        .init_resource::<Pointer>()
        .init_resource::<Device>()
        .init_resource::<Holding>()
        .add_systems(PostUpdate, pacing::stay_awake.run_if(|holding: Res<Holding>| holding.is_active()));
}
