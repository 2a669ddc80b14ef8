use std::path::PathBuf;

use serde::Serialize;

use super::{
    failure::{Failure, print, print_json, tell},
    shared::Format,
};
use crate::{
    check::{self, Coverage, FloorVerdict, Patience},
    content::{Diagnostics, Library, PackAddress, Severity, plural, printable},
    language::{self, Review},
};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Room files, level folders or campaign folders, each checked as a pack [default: the shipped campaign]
    paths: Vec<PathBuf>,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Serialize)]
struct Output<'a> {
    rooms: usize,
    errors: usize,
    warnings: usize,
    diagnostics: Vec<Entry<'a>>,
    coverage: &'a [Coverage],
    floors: &'a [FloorVerdict],
}

#[derive(Serialize)]
struct Entry<'a> {
    severity: Severity,
    code: &'a str,
    file: String,
    line: usize,
    column: usize,
    message: &'a str,
    help: Option<&'a str>,
}

pub(super) fn execute(arguments: Arguments, library: &Library) -> Result<(), Failure> {
    let mut addresses: Vec<_> = arguments.paths.into_iter().map(PackAddress::Path).collect();
    if addresses.is_empty() {
        addresses.push(PackAddress::Campaign);
    }
    let (mut rooms, mut faults, mut coverage, mut floors) = (0, Diagnostics::default(), Vec::new(), Vec::new());
    for (report, verdicts) in addresses.iter().map(|address| check::examine(address, library, Patience::Thorough)) {
        floors.extend(verdicts);
        rooms += report.rooms;
        faults.extend(report.diagnostics);
        coverage.extend(report.coverage);
    }
    for address in &addresses {
        faults.extend(Review::faults_in(address, library));
        let whole = language::chosen_tag().filter(|_| *address == PackAddress::Campaign);
        let whole = whole.map(|tag| Review::of_language(&tag, &super::shared::languages(library), library));
        faults.extend(whole.into_iter().flat_map(|review| review.faults));
    }
    let faults = faults.sorted();
    let (errors, warnings) = (faults.count(Severity::Error), faults.count(Severity::Warning));

    let printed = if arguments.format == Format::Json {
        let entries = faults.iter().map(|fault| Entry {
            severity: fault.severity,
            code: fault.code,
            file: printable(&fault.at.file.path),
            line: fault.at.line,
            column: fault.at.column,
            message: &fault.message,
            help: fault.help.as_deref(),
        });
        print_json(&Output {
            rooms,
            errors,
            warnings,
            diagnostics: entries.collect(),
            coverage: &coverage,
            floors: &floors,
        })
    } else {
        if !faults.is_empty() {
            tell(format_args!("{faults}\n"));
        }
        let summary =
            format!("{}: {}, {}", plural(rooms, "room"), plural(errors, "error"), plural(warnings, "warning"));
        coverage.iter().map(describe).chain(floors.iter().map(ToString::to_string)).chain([summary]).try_for_each(print)
    };
    // The verdict stands even if nobody read it to the end.
    if errors > 0 { Err(Failure::Reported) } else { printed }
}

fn describe(Coverage { name, outcomes, exhaustive, .. }: &Coverage) -> String {
    match exhaustive {
        true => format!("{name}: tried every outcome ({outcomes})"),
        false => format!("{name}: sampled {}, as there are too many to try them all", plural(*outcomes, "outcome")),
    }
}
