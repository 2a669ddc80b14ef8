//! Everything that a key or a button of the room editor can set off, as data.

use bevy::prelude::*;

use crate::{
    editor::{Brush, LevelCell, Phrase, Shelf},
    grid::{Edge, Point},
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Implement {
    #[default]
    Pencil,
    Rectangle,
    Fill,
    Pick,
    Select,
    /// It drags the view.
    Hand,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum EditorTab {
    #[default]
    Paint,
    Cell,
    Triggers,
    Room,
    Level,
}

/// What a form asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum FormField {
    Brush,
    /// One of the headers with this key, or a new one.
    Header(&'static str, Option<usize>),
    LevelName,
    Sign(Point),
    Name(LevelCell),
    /// By its keyword, as in `on`.
    Clause(LevelCell, &'static str),
    Chance(LevelCell),
    /// Each has the events so far. The last has a phrase with a blank, and whether that is the deed.
    Event(Vec<Phrase>),
    Deed(Vec<Phrase>),
    Blank(Vec<Phrase>, Phrase, bool),
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum EditorAction {
    /// If there is anything to undo.
    AskToClose,
    Close,
    CloseUnwritten,
    Undo,
    Redo,
    Use(Implement),
    Take(Brush),
    Show(EditorTab),
    Shelf(Shelf),
    /// Of a long list.
    Leaf(usize),
    Zoom(i32),
    Copy,
    Paste,
    Erase,
    /// It erases the selection, or else takes floor as the brush.
    Eraser,
    Resize(Point),
    GoTo(LevelCell),
    AddRoom(Edge),
    /// The same for a room that is alone, in a copy that is a level.
    AddRoomToCopy(Edge),
    MoveRoom(Edge),
    /// After the answer at this place.
    AddAnswer(usize),
    RemoveHeader(&'static str, usize),
    Vary,
    /// Whether from the cursor.
    Play(bool),
    WatchWin,
    KeepWin,
    Share,
    ShareZip,
    ShareLink,
    ShareText,
    CopyPath(String),
    Ask(FormField),
    Answer(FormField, String),
    /// An event or a deed, after the events so far.
    Say(Vec<Phrase>, Phrase, bool),
    /// The keys of a form. `None` rubs out.
    Type(Option<char>),
    Capitals,
    Keyboard,
    Accept,
    Cancel,
}
