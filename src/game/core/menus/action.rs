//! Everything that a key or a click can set off, as data. A screen queues one as a Bevy command,
//! and `dispatch.rs` carries it out.

use std::path::PathBuf;

use crate::{
    autopilot::TripGoal,
    content::{Id, PackAddress},
    game::core::{
        controls::{Binding, Control},
        states::{Menu, Screen},
    },
    rules::Command,
    run::{AuthorTool, Edition, Start},
    save::{Bundle, Record, Save},
};

#[derive(Clone)]
pub enum UiAction {
    Nothing,
    Go(Screen),
    Open(Menu),
    /// Back to the board, or to the end screen if the run is over.
    Resume,
    /// Back to the pause menu in a run, and else to the main menu.
    BackToMenu,
    /// Asks first if the command is certain death.
    Play(Command),
    Dare(Command),
    ChoosePerk,
    /// Starts the floor again, in a pack that invites it.
    Retry,
    Travel(TripGoal),
    Set(SettingChange),
    ForgetSeed,
    Daily(chrono::NaiveDate),
    Copy(String),
    /// Asks for a name, and how to send it.
    MakeChallenge,
    SendChallenge {
        as_file: bool,
    },
    PasteChallenge,
    /// Leaves any run for this one, and asks if that replaces a save.
    Race(Box<Save>),
    /// Starts the campaign as that class.
    ChooseClass(usize),
    /// Asks which edition and which first floor the next game has.
    ChooseEdition,
    SetEdition(Edition),
    /// Asks which hardships to mix, after changing this one.
    MixEdition(Option<usize>),
    ToggleLessons,
    /// Asks which.
    ChooseAct,
    /// Goes on to the choice of a class, for the whole campaign or for one act.
    SetAct(Option<usize>),
    /// Asks for the next line of a run's page, or starts the run once it has them all.
    Draft(Box<Start>),
    /// Lists the words on the floors below.
    ExamineWords(Command),
    TurnBack,
    /// Uses the item in a slot, by way of targeting if it needs that.
    Use(usize),
    Throw(usize),
    /// Uses or throws what is in a quick slot.
    Quick(usize),
    /// Asks which quick slot an item is to have, unless that is given.
    AssignQuick(Id, Option<usize>),
    ShootAgain,
    Fight,
    Hint,
    /// Of a run in the history, or else of the one that has just ended.
    TellStory(Option<Box<Record>>),
    /// A file, or else the replay of the run that has just ended.
    Watch(Option<PathBuf>),
    WatchWayOut,
    /// The one that was found for this seed.
    WatchWin,
    /// Starts a floor of Tactics.
    Puzzle(usize),
    Cut,
    /// Asks which, if several qualities are carried.
    ChooseQuality,
    Write(usize),
    Save,
    /// Asks first, unless the run is an author's.
    AuthorKey(Box<UiAction>),
    Author(AuthorTool),
    ToggleReveal,
    /// Begins a recording, or ends one.
    RecordSolution,
    /// Asks what to edit, unless that is given.
    OpenEditor(Option<PathBuf>),
    /// From a run to the room that the player stands in, or from a trial back to the editor.
    EditHere,
    Edit(Box<super::editing::EditorAction>),
    /// Asks first.
    Escape,
    /// Asks for a class if the pack offers several, and the main menu has not chosen one.
    NewGame(PackAddress),
    NewGameAs(PackAddress, String),
    /// Starts this run in its pack's slot, whatever is there.
    Replace(Box<Save>),
    /// The same for a save from elsewhere, with its replay.
    Adopt(Box<Incoming>),
    /// And that after asking.
    Import(Box<Incoming>),
    /// As if they had been dropped on the window.
    OpenFiles(Vec<PathBuf>),
    KeepPack(PathBuf),
    TakeIn(Bundle),
    Export,
    ContinueFile(PathBuf),
    Continue(PackAddress),
    ContinueFromBackup(PackAddress),
    /// Offers to continue a pack if it has a save, and else starts it.
    OpenPack(PackAddress),
    /// The same, after saving and leaving the run.
    SwitchToPack(PackAddress),
    /// Saves and leaves the run. If saving fails, asks first.
    Leave(Destination),
    LeaveUnsaved(Destination),
}

/// A save from another machine, or from the history.
#[derive(Clone)]
pub struct Incoming {
    pub save: Save,
    /// Where its replay would be.
    pub replay: Option<PathBuf>,
}

#[derive(Clone, Copy)]
pub enum Destination {
    MainMenu,
    Tactics,
    Desktop,
    NewGame,
    SameSeed,
    /// After a win.
    Appendix,
    FloorStart,
    /// Where the post-mortem's way out begins.
    TurningPoint,
    /// The latest floor from which a win was found.
    LastChance,
    /// In a Draft or a puzzle.
    TurnBefore,
}

#[derive(Clone)]
pub enum SettingChange {
    /// One step, which stops at the ends. A step of 0 is one up that goes round, for Enter and for a click.
    Zoom(i32),
    Language(i32),
    TextSize(i32),
    Tileset(i32),
    Volume(i32),
    Ambience(i32),
    Music(i32),
    Font,
    Animation(i32),
    Shake,
    Flashes,
    Fullscreen,
    ArrowPairs,
    Hints,
    AskForKey(Control),
    Bind(Control, Binding),
    AskToResetKeys,
    ResetKeys,
}

impl SettingChange {
    /// The same change by another step, if it has steps.
    pub fn by(&self, step: i32) -> Option<Self> {
        Some(match *self {
            Self::Zoom(_) => Self::Zoom(step),
            Self::Language(_) => Self::Language(step),
            Self::TextSize(_) => Self::TextSize(step),
            Self::Tileset(_) => Self::Tileset(step),
            Self::Volume(_) => Self::Volume(step),
            Self::Ambience(_) => Self::Ambience(step),
            Self::Music(_) => Self::Music(step),
            Self::Animation(_) => Self::Animation(step),
            _ => return None,
        })
    }
}
