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

/// Long work. A desktop gives it a thread, and a page a Web Worker, to which it is sent as RON.
pub(crate) trait Errand: serde::Serialize + serde::de::DeserializeOwned + Send + 'static {
    type Answer: serde::Serialize + serde::de::DeserializeOwned + Send + 'static;

    /// The files and folders that it reads. What it writes comes back by itself.
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "a thread has all the files"))]
    fn reads(&self) -> Vec<std::path::PathBuf> {
        Vec::new()
    }

    /// Its answer if a worker cannot be started, or stops.
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "a thread always starts"))]
    fn given_up() -> Self::Answer;

    /// It is over at the first answer. Between two steps it can be rested or called off.
    fn steps(self) -> impl Iterator<Item = Option<Self::Answer>>;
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
    /// Something that the game waits for has come.
    Wake(serde::de::IgnoredAny),
    Seed(u64),
    /// The link that holds one.
    Challenge(String),
    /// A button beside the picture, by the name of its control.
    Down(String),
    Up(String),
}
