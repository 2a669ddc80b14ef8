use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

use crate::{
    content::{Diagnostics, printable},
    save::SaveError,
};

pub(super) enum Failure {
    /// The input has errors, or a file could not be read or written.
    Input(String),
    Faults(Diagnostics),
    /// The reason has been printed already.
    Reported,
    Usage(String),
    Output(io::Error),
}

impl Failure {
    pub fn report(self) -> ExitCode {
        match &self {
            // Whoever closed the pipe has read all they want.
            Self::Output(cause) if cause.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Self::Output(cause) => tell(format_args!("error: the output cannot be written: {cause}")),
            Self::Input(message) | Self::Usage(message) => tell(format_args!("error: {}", printable(message))),
            Self::Faults(faults) => tell(faults),
            Self::Reported => {}
        }
        ExitCode::from(if matches!(self, Self::Usage(_)) { 2 } else { 1 })
    }
}

impl From<SaveError> for Failure {
    fn from(error: SaveError) -> Self {
        Self::Input(error.to_string())
    }
}

/// A line on stderr. Unlike `eprintln!`, it does not panic when nobody is listening.
pub(super) fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// A line on stdout.
pub(super) fn print(result: impl Display) -> Result<(), Failure> {
    writeln!(io::stdout(), "{result}").map_err(Failure::Output)
}

pub(super) fn print_json(result: &impl serde::Serialize) -> Result<(), Failure> {
    print(serde_json::to_string_pretty(result).map_err(|cause| Failure::Output(cause.into()))?)
}
