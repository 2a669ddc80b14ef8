use bevy::prelude::*;

use super::input::Holding;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Screen {
    #[default]
    MainMenu,
    Packs,
    History,
    Options,
    Codex,
    InGame,
    Targeting,
    Look,
    Log,
    Using,
    Dropping,
    Throwing,
    Help,
    Map,
    OptionsInRun,
    CodexInRun,
    Pause,
    End,
}

impl Screen {
    pub fn shows_the_map(self) -> bool {
        use Screen::*;
        matches!(self, InGame | Targeting | Look | Using | Dropping | Throwing | Pause | End)
    }
}

/// Any screen with a run behind it. The board hangs on this, so that it outlives `InGame`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct InRun;

impl ComputedStates for InRun {
    type SourceStates = Screen;

    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(screen: Screen) -> Option<Self> {
        (!matches!(screen, Screen::MainMenu | Screen::Packs | Screen::History | Screen::Options | Screen::Codex))
            .then_some(Self)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_computed_state::<InRun>();
}

/// Changes screen at once, so that the next key of the same frame already reaches the new one.
pub(super) fn go(world: &mut World, screen: Screen) {
    if *world.resource::<State<Screen>>() != screen {
        world.resource_mut::<Holding>().pause();
        world.resource_mut::<NextState<Screen>>().set(screen);
        world.run_schedule(StateTransition);
    }
}
