use bevy::prelude::*;

use super::controls::Holding;
use crate::rules::{Knowledge, Status};

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    MainMenu,
    InGame,
    Targeting,
    Look,
    Log,
    End,
}

/// What lies over the screen, and takes its keys. One menu can open over several screens.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Menu {
    #[default]
    None,
    Packs,
    /// A list of files on a desktop.
    Open,
    History,
    Settings,
    Codex,
    Badges,
    Daily,
    Pause,
    Help,
    Map,
    Page,
    Story,
    Replay,
    Tactics,
    Classes,
    Character,
    Editor,
    /// The pack, and below it the same with another action in front.
    Using,
    Dropping,
    Throwing,
}

impl Menu {
    /// Whether it fills the window.
    pub fn is_a_page(self) -> bool {
        !matches!(self, Self::None | Self::Pause)
    }
}

/// The screen, while no menu lies over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OnTop(pub Screen);

impl ComputedStates for OnTop {
    type SourceStates = (Screen, Menu);

    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute((screen, menu): (Screen, Menu)) -> Option<Self> {
        (menu == Menu::None).then_some(Self(screen))
    }
}

/// Any screen with a run behind it. The board hangs on this, so that it outlives `InGame`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct InRun;

impl ComputedStates for InRun {
    type SourceStates = Screen;

    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(screen: Screen) -> Option<Self> {
        (screen != Screen::MainMenu).then_some(Self)
    }
}

/// There is a board, and no page hides it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoardShown;

impl ComputedStates for BoardShown {
    type SourceStates = (Screen, Menu);

    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute((screen, menu): (Screen, Menu)) -> Option<Self> {
        (!matches!(screen, Screen::MainMenu | Screen::Log) && !menu.is_a_page()).then_some(Self)
    }
}

/// Exists while the run is a trial from the editor, on this floor. It is never saved, and has no end screen.
#[derive(Resource)]
pub struct Rehearsal(pub usize);

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_state::<Menu>()
        .add_computed_state::<OnTop>()
        .add_computed_state::<InRun>()
        .add_computed_state::<BoardShown>();
}

pub fn is_on_top(world: &World, screen: Screen) -> bool {
    world.get_resource::<State<OnTop>>().is_some_and(|top| *top == OnTop(screen))
}

/// Closes any menu.
pub fn go(world: &mut World, screen: Screen) {
    change(world, screen, Menu::None);
}

pub fn open(world: &mut World, menu: Menu) {
    change(world, **world.resource::<State<Screen>>(), menu);
}

/// Back to the board, or to the end screen if the run is over.
pub fn resume(world: &mut World) {
    let is_over = world.resource::<Knowledge>().progress.status != Status::Playing;
    go(world, if is_over && !world.contains_resource::<Rehearsal>() { Screen::End } else { Screen::InGame });
}

/// At once, so that the next key of the same frame already reaches what this one opened.
fn change(world: &mut World, screen: Screen, menu: Menu) {
    if [request(world, screen), request(world, menu)].contains(&true) {
        world.resource_mut::<Holding>().pause();
        world.run_schedule(StateTransition);
    }
}

/// Setting the current state again would run its exit and entry.
fn request<S: bevy::state::state::FreelyMutableState>(world: &mut World, state: S) -> bool {
    let differs = *world.resource::<State<S>>() != state;
    if differs {
        world.resource_mut::<NextState<S>>().set(state);
    }
    differs
}
