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
    #[error("{}", t!("save-cannot-be-read-2", cause = _0))]
    Unreadable(io::Error),
    #[error("{}", t!("save-cannot-be-written", cause = _0))]
    Unwritable(io::Error),
    #[error("{}", t!("save-damaged", cause = _0))]
    Damaged(String),
    #[error("{}", t!("save-left-as-update", cause = _0))]
    Newer(String),
    #[error("{}", t!("save-another-copy-inkdelve"))]
    InUse,
}

impl SaveFault {
    pub(super) fn newer(sign: &str) -> Self {
        Self::Newer(t!("save-comes-from-newer", sign))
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
                let cause = t!("save-line-column", line = syntax.span.end.line, col = syntax.span.end.col, cause);
                if is_unknown_word(&syntax.code) { Self::newer(&cause) } else { Self::Damaged(cause) }
            }
        }
    }
}
