//! All that differs between a desktop and a browser. `desktop/` and `browser/` offer the same names,
//! and nothing else in the game knows which it has.

// Not `cfg_select!`, which would hide both folders from rustfmt.
#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;

#[cfg(target_family = "wasm")]
pub(crate) use browser::*;
#[cfg(not(target_family = "wasm"))]
pub(crate) use desktop::*;

/// What a [`Worker`] looks after: state that takes orders, and may put work off.
pub(crate) trait Chore: Send + 'static {
    /// When [`Chore::catch_up`] is next wanted.
    fn due(&self) -> Option<Instant>;

    fn catch_up(&mut self);
}

/// What the page round the game asks of it.
#[derive(Clone, Debug, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PageRequest {
    /// As if the files had been dropped on the window.
    Open(Vec<std::path::PathBuf>),
    /// The room in the text pane is to be played, has left the pane, or is to start again.
    Edit(std::path::PathBuf),
    Leave(serde::de::IgnoredAny),
    Restart(std::path::PathBuf),
    /// It is to be opened in the editor.
    Paint(std::path::PathBuf),
    /// All of the player's data.
    Export(serde::de::IgnoredAny),
    Seed(u64),
    /// The link that holds one.
    Challenge(String),
    /// A button beside the picture, by the name of its control.
    Down(String),
    Up(String),
}
