//! The command line, one file a subcommand.

mod challenge;
mod check;
#[cfg(feature = "window")]
mod edit;
mod failure;
mod generate;
mod import;
mod lsp;
mod new;
mod pack;
#[cfg(feature = "window")]
mod play;
mod playtest;
mod prove;
mod render;
mod replay;
mod run;
mod shared;
mod solve;
mod translate;
#[cfg(feature = "window")]
mod watch;

use std::{path::PathBuf, process::ExitCode};

use clap::{Parser, Subcommand};

use self::failure::Failure;
use crate::content::Library;

/// A turn-based roguelike in which every room is a text file. With no command, opens the main menu.
#[derive(Parser)]
#[command(name = "inkdelve", version)]
struct Arguments {
    #[command(subcommand)]
    task: Option<Task>,
    /// A folder whose files win over the shipped assets
    #[arg(long, global = true, value_name = "DIR")]
    assets: Option<PathBuf>,
    /// The language of what a player reads, such as zh-CN, ru or es [default: in a window the setting, and else English]
    #[arg(long, global = true, value_name = "TAG")]
    language: Option<String>,
}

#[derive(Subcommand)]
enum Task {
    #[cfg(feature = "window")]
    /// Go straight into a run, in a window
    Play(play::Arguments),
    #[cfg(feature = "window")]
    /// Paint a room in a window, and see as you paint whether it can be won
    Edit(edit::Arguments),
    /// Serve a text editor on stdin and stdout, as a language server for rooms and packs
    Lsp {
        /// Some editors pass this. It changes nothing
        #[arg(long, hide = true)]
        stdio: bool,
    },
    /// Apply commands without a window, then print the state as JSON
    Run(run::Arguments),
    /// Print generated floors as room text
    Generate(generate::Arguments),
    /// Report every error in packs, and what cannot be reached in them
    Check(check::Arguments),
    /// Draw a room, a level or a campaign as a PNG picture
    Render(render::Arguments),
    /// Write a starter pack, or an editable copy of all shipped assets
    New(new::Arguments),
    /// Turn a Sokoban collection into a pack, with one floor for each puzzle
    Import(import::Arguments),
    /// Print what a language has yet to translate, as Fluent
    Translate(translate::Arguments),
    /// Have a bot play a pack many times, and report how it went
    Playtest(playtest::Arguments),
    /// Search for a win by the real rules, or show that there is none
    Solve(solve::Arguments),
    /// Make a challenge of a run, or check one
    #[command(subcommand)]
    Challenge(challenge::ChallengeTask),
    /// Write a pack as one zip file, with its picture and a proof that it can be won
    Pack(pack::Arguments),
    #[cfg(feature = "window")]
    /// Watch a replay, in a window
    Watch(watch::Arguments),
    /// Print a turn of a replay, or write part of it as an animated GIF
    Replay(replay::Arguments),
    #[cfg(not(feature = "window"))]
    #[command(aliases = ["watch", "edit"], hide = true)]
    Play {
        #[arg(allow_hyphen_values = true)]
        ignored: Vec<String>,
    },
}

/// Runs the `inkdelve` program with this process's arguments.
pub fn main() -> ExitCode {
    dispatch(Arguments::parse()).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn dispatch(arguments: Arguments) -> Result<(), Failure> {
    if let Some(folder) = arguments.assets.as_ref().filter(|folder| !folder.is_dir()) {
        return Err(Failure::Input(format!("--assets: there is no folder {}", folder.display())));
    }
    let library = Library::find(arguments.assets.as_deref());
    if let Some(wanted) = &arguments.language {
        let languages = shared::languages(&library);
        let tag = languages.find(wanted).map_err(|cause| Failure::Usage(format!("--language: {cause}")))?;
        languages.choose(&[tag]);
    }
    match arguments.task {
        #[cfg(not(feature = "window"))]
        None | Some(Task::Play { .. }) => Err(Failure::Input(
            "this build has no window; build it with the feature `window`, or see `inkdelve --help` for what it can do"
                .into(),
        )),
        #[cfg(feature = "window")]
        None => play::open_menu(library),
        #[cfg(feature = "window")]
        Some(Task::Play(arguments)) => play::execute(arguments, library),
        #[cfg(feature = "window")]
        Some(Task::Edit(arguments)) => edit::execute(arguments, library),
        Some(Task::Lsp { .. }) => lsp::execute(&library),
        Some(Task::Run(arguments)) => run::execute(arguments, &library),
        Some(Task::Generate(arguments)) => generate::execute(arguments, &library),
        Some(Task::Check(arguments)) => check::execute(arguments, &library),
        Some(Task::Render(arguments)) => render::execute(arguments, &library),
        Some(Task::Solve(arguments)) => solve::execute(arguments, &library),
        Some(Task::Challenge(task)) => challenge::execute(task, &library),
        Some(Task::Pack(arguments)) => pack::execute(arguments, &library),
        #[cfg(feature = "window")]
        Some(Task::Watch(arguments)) => watch::execute(arguments, library),
        Some(Task::Replay(arguments)) => replay::execute(arguments, &library),
        Some(Task::Translate(arguments)) => translate::execute(arguments, &library),
        Some(Task::Import(arguments)) => import::execute(arguments),
        Some(Task::New(arguments)) => new::execute(arguments),
        Some(Task::Playtest(arguments)) => playtest::execute(arguments, &library),
    }
}
