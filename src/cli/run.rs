use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::Serialize;

use super::{
    failure::{Failure, print_json},
    shared::{RunChoice, claim, is_same_file, remember},
};
use crate::{
    content::{Diagnostics, Library, SourceFile},
    language,
    playtest::TYPICAL,
    replay::{self, Replay},
    rules::{Command, ParseCommandError},
    run::{self, Run, View},
    save::{Save, Slot},
};

const MOST_SCRIPT_BYTES: u64 = 64 << 20;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    choice: RunChoice,
    /// A file of commands, or - for stdin: one a line, or several split by ;
    #[arg(long, value_name = "FILE")]
    commands: Option<PathBuf>,
    /// Write a replay to this file. With --load, one of the same run is continued
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// After a win, go on into the Appendix
    #[arg(long)]
    endless: bool,
}

#[derive(Serialize)]
struct Output {
    refused: usize,
    #[serde(flatten)]
    view: View,
}

pub(super) fn execute(
    Arguments { mut choice, commands, record, endless }: Arguments,
    library: &Library,
) -> Result<(), Failure> {
    record.iter().try_for_each(|file| refuse_to_replace(file))?;
    let (commands, is_typical) = commands.as_deref().map_or(Ok(Default::default()), read_script)?;
    choice.starting.typical |= is_typical;
    let (save, slot) = match &choice.load {
        Some(file) => choice.resume(file, choice.save.as_deref())?,
        None => (choice.new_run(library)?, choice.save.as_deref().map(claim).transpose()?),
    };
    if endless && !save.pack.variant().has_appendix {
        run::with_appendix(&save.pack).map_err(Failure::Input)?;
    }
    let is_continued = |slot: &&Slot| choice.load.as_ref().is_some_and(|loaded| is_same_file(loaded, slot.path()));
    slot.iter().filter(|slot| !is_continued(slot)).try_for_each(Slot::keep_replaced)?;
    if slot.is_some() || record.is_some() {
        remember(&save.address);
    }
    language::use_pack(Some(&library.root(&save.address)));
    let (earlier, since) = longer_trail(&save, &commands);
    let mut run = Run::from_save(save);
    if endless {
        run.go_on_for_ever();
    }
    let (refused, recorded) = match &record {
        Some(file) => replay::record(&mut run, &commands, file, choice.load.is_some()),
        None => (commands.into_iter().filter(|&command| run.step(command).is_err()).count(), Ok(())),
    };
    if let Some(mut slot) = slot {
        slot.write(&Save { earlier, since, ..run.snapshot() })?;
    }
    // A replay that cannot be written never costs the run.
    print_json(&Output { refused, view: run.view() })?;
    recorded.map_err(Failure::Input)
}

/// A save from the window has every command of its run, for a challenge and a post-mortem.
fn longer_trail(save: &Save, commands: &[Command]) -> (Vec<Arc<Save>>, Vec<Command>) {
    let Some(first) = save.earlier.first().filter(|_| !save.since.is_empty()) else { return Default::default() };
    let mut twin = Run::from_save(save.clone());
    let accepted = commands.iter().filter(|&&command| twin.step(command).is_ok());
    (vec![first.clone()], save.since.iter().chain(accepted).copied().collect())
}

/// Swapped arguments must not put a replay where a room or a save was.
fn refuse_to_replace(file: &Path) -> Result<(), Failure> {
    let is_something_else = file.metadata().is_ok_and(|found| found.len() > 0)
        && file.extension().is_none_or(|extension| extension != replay::EXTENSION);
    match is_something_else && Replay::open(file).is_err() {
        true => Err(Failure::Usage(format!("--record would replace {}, which is no replay", file.display()))),
        false => Ok(()),
    }
}

/// Also returns whether it begins by asking for a typical character.
pub(super) fn read_script(path: &Path) -> Result<(Vec<Command>, bool), Failure> {
    let is_stdin = path == Path::new("-");
    let name = if is_stdin { "stdin".into() } else { path.to_string_lossy() };
    let mut bytes = Vec::new();
    let mut read = |input: &mut dyn Read| input.take(MOST_SCRIPT_BYTES + 1).read_to_end(&mut bytes);
    let length = if is_stdin { read(&mut io::stdin()) } else { File::open(path).and_then(|mut file| read(&mut file)) };
    if length.map_err(|cause| Failure::Input(format!("{name} cannot be read: {cause}")))? as u64 > MOST_SCRIPT_BYTES {
        return Err(Failure::Input(format!(
            "{name} is over the limit of {} MiB for commands",
            MOST_SCRIPT_BYTES >> 20
        )));
    }

    let script = SourceFile::decode(&name, &bytes);
    let (mut commands, mut is_typical) = (Vec::new(), false);
    let mut faults = Diagnostics::default();
    for (line, text) in script.uncommented_lines() {
        let mut column = 1;
        for part in text.split(';') {
            if commands.is_empty() && part.trim().eq_ignore_ascii_case(TYPICAL) {
                is_typical = true;
            } else if !part.trim().is_empty() {
                let at = || script.at(line, column + part.chars().take_while(|c| c.is_whitespace()).count());
                let fault = |error: ParseCommandError| {
                    at().error("bad-command", error.to_string()).help(format!("the commands are {}", Command::GRAMMAR))
                };
                commands.extend(faults.note(part.parse::<Command>().map_err(fault)));
            }
            column += part.chars().count() + 1;
        }
    }
    if faults.is_empty() { Ok((commands, is_typical)) } else { Err(Failure::Faults(faults)) }
}

#[test]
fn a_trail_grows_by_the_commands_that_the_rules_accept() {
    let (address, library) = (crate::content::PackAddress::Campaign, Library::embedded());
    let pack = Arc::new(crate::content::Reading::of(&address, &library).compile().0.unwrap());
    let first = Arc::new(run::Start::default().run(pack, &address).unwrap());
    let mut run = Run::from_save((*first).clone());
    run.step(Command::Wait).unwrap();
    let save = Save { earlier: vec![first.clone()], since: vec![Command::Wait], ..run.snapshot() };
    let (earlier, since) = longer_trail(&save, &[Command::Descend, Command::Wait]);
    assert!(Arc::ptr_eq(&earlier[0], &first));
    assert_eq!(since, [Command::Wait; 2]);
}
