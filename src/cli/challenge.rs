use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::{
    failure::{Failure, print, print_json, tell},
    run::read_script,
    shared::{Format, RunChoice, load_pack, require_extension, write_file},
};
use crate::{
    content::{Library, PackAddress},
    platform,
    rules::Status,
    run::{Challenge, ChallengeFault, Run},
};

#[derive(clap::Subcommand)]
pub(super) enum ChallengeTask {
    /// Print a challenge of the run that some commands make, or of a saved one
    #[command(mut_arg("save", |save| save.hide(true).conflicts_with_all(["load", "commands"])))]
    Make {
        #[command(flatten)]
        choice: Box<RunChoice>,
        /// A file of commands, or - for stdin
        #[arg(long, value_name = "FILE", required_unless_present = "load")]
        commands: Option<PathBuf>,
        /// Who it is from
        #[arg(long, default_value = "")]
        name: String,
        /// Write it to this .challenge file
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
    /// Play a challenge's commands by the rules, and print what they come to
    Check {
        #[arg(value_name = "FILE|LINK")]
        challenge: String,
        #[arg(long, value_enum, default_value_t)]
        format: Format,
    },
}

#[derive(Serialize)]
struct CheckedChallenge<'a> {
    result: &'static str,
    seed: u64,
    class: &'a str,
    edition: &'a str,
    no_lessons: bool,
    name: Option<&'a str>,
    status: Option<Status>,
    floor: Option<usize>,
    turn: Option<u64>,
    score: Option<u64>,
    commands: Option<Vec<String>>,
}

pub(super) fn execute(task: ChallengeTask, library: &Library) -> Result<(), Failure> {
    match task {
        ChallengeTask::Make { choice, commands, name, out } => make(&choice, commands.as_deref(), &name, out, library),
        ChallengeTask::Check { challenge, format } => check(&challenge, format, library),
    }
}

fn make(
    choice: &RunChoice,
    script: Option<&Path>,
    name: &str,
    out: Option<PathBuf>,
    library: &Library,
) -> Result<(), Failure> {
    out.iter().try_for_each(|file| require_extension("--out", file, Challenge::EXTENSION))?;
    let mut save = match &choice.load {
        Some(file) => choice.resume(file, None)?.0,
        None if choice.starting.start().seed.is_none() => {
            return Err(Failure::Usage("give the --seed that the commands are for".into()));
        }
        None => choice.new_run(library)?,
    };
    let (mut commands, more) = (std::mem::take(&mut save.since), script.map(read_script).transpose()?);
    let mut run = Run::from_save(save);
    for command in more.into_iter().flat_map(|(more, _)| more) {
        match run.step(command) {
            Ok(()) => commands.push(command),
            Err(cause) => tell(format_args!("warning: `{command}` is refused, and left out: {cause}")),
        }
    }
    let text = Challenge::of(&run.snapshot(), &commands, name).map_err(Failure::Input)?.text();
    match out {
        Some(file) => write_file(&file, (text + "\n").as_bytes()),
        None => print(platform::site().map_or(String::new(), |site| site + "#") + &text),
    }
}

fn check(given: &str, format: Format, library: &Library) -> Result<(), Failure> {
    let mut bytes = Vec::new();
    if Challenge::is_in(given) && !Path::new(given).is_file() {
        bytes.extend(given.as_bytes());
    } else {
        let read =
            File::open(given).and_then(|file| file.take(Challenge::MOST_BYTES as u64 + 1).read_to_end(&mut bytes));
        read.map_err(|cause| Failure::Input(format!("{given} cannot be read: {cause}")))?;
    }
    let refuse = |cause| Failure::Input(format!("the challenge is refused: {cause}"));
    let challenge = Challenge::read(&bytes).map_err(refuse)?;
    let checked = match challenge.check(load_pack(&PackAddress::Campaign, library)?) {
        Err(ChallengeFault::Refused(cause)) => return Err(refuse(cause)),
        checked => checked,
    };
    let (Challenge { seed, class, edition, skips_lessons, .. }, rival) = (&challenge, checked.as_ref().ok());
    if format == Format::Json {
        return print_json(&CheckedChallenge {
            result: if rival.is_some() { "checked" } else { "other_rules" },
            seed: *seed,
            class,
            edition,
            no_lessons: *skips_lessons,
            name: rival.map(|it| it.name()),
            status: rival.map(|it| it.status),
            floor: rival.map(|it| it.end().depth),
            turn: rival.map(|it| it.end().turn),
            score: rival.map(|it| it.score),
            commands: rival.map(|it| it.commands.iter().map(ToString::to_string).collect()),
        });
    }
    let verdict = checked.map_or_else(|fault| format!("unchecked: {fault}"), |it| format!("checked: {}", it.result()));
    let lessons = if *skips_lessons { " --no-lessons" } else { "" };
    print(format_args!("{verdict}\nits game: --seed {seed} --class {class} --edition {edition}{lessons}"))
}
