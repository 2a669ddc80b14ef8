use std::{
    io,
    path::{Path, PathBuf},
};

use crate::content::{StoredError, describe_ron_error, is_unknown_word, printable};

#[derive(Debug, thiserror::Error)]
#[error("{}: {}", printable(&.path.to_string_lossy()), printable(&.cause.to_string()))]
pub(crate) struct SaveError {
    pub path: PathBuf,
    pub cause: SaveFault,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum SaveFault {
    #[error("it cannot be read: {0}")]
    Unreadable(io::Error),
    #[error("it cannot be written: {0}")]
    Unwritable(io::Error),
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("{0}. It is left as it is: update the game to open it")]
    Newer(String),
    #[error("another copy of Inkdelve is using it; close that copy first")]
    InUse,
}

impl SaveFault {
    pub(super) fn newer(sign: &str) -> Self {
        Self::Newer(format!("it comes from a newer version of Inkdelve: {sign}"))
    }

    pub(super) fn at(self, path: &Path) -> SaveError {
        SaveError { path: path.into(), cause: self }
    }
}

impl SaveError {
    pub fn is_damage(&self) -> bool {
        matches!(self.cause, SaveFault::Damaged(_))
    }
}

impl From<StoredError> for SaveFault {
    fn from(error: StoredError) -> Self {
        match &error {
            StoredError::Newer { .. } => Self::Newer(error.to_string()),
            StoredError::NeverExisted(_) => Self::Damaged(error.to_string()),
            StoredError::Syntax(syntax) => {
                let cause: String = describe_ron_error(&syntax.code).0.chars().take(200).collect();
                let cause = format!("{cause} (line {}, column {})", syntax.span.end.line, syntax.span.end.col);
                if is_unknown_word(&syntax.code) { Self::newer(&cause) } else { Self::Damaged(cause) }
            }
        }
    }
}
