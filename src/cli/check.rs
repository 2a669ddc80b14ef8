use std::path::PathBuf;

use serde::Serialize;

use super::{
    failure::{Failure, print, print_json, tell},
    shared::Format,
};
use crate::{
    check::{self, CheckReport, Coverage, Patience},
    content::{Diagnostics, Library, PackAddress, Reading, Role, Severity, Tileset, plural, printable},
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
    let (mut rooms, mut faults, mut coverage) = (0, Diagnostics::default(), Vec::new());
    for report in addresses.iter().map(|address| examine(address, library)) {
        rooms += report.rooms;
        faults.extend(report.diagnostics);
        coverage.extend(report.coverage);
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
        print_json(&Output { rooms, errors, warnings, diagnostics: entries.collect(), coverage: &coverage })
    } else {
        if !faults.is_empty() {
            tell(format_args!("{faults}\n"));
        }
        let summary =
            format!("{}: {}, {}", plural(rooms, "room"), plural(errors, "error"), plural(warnings, "warning"));
        coverage.iter().map(describe).chain([summary]).try_for_each(print)
    };
    // The verdict stands even if nobody read it to the end.
    if errors > 0 { Err(Failure::Reported) } else { printed }
}

fn examine(address: &PackAddress, library: &Library) -> CheckReport {
    let reading = Reading::of(address, library);
    let room_files = reading.sources.files.keys().filter(|role| matches!(role, Role::Room { .. })).count();
    let links = if library.is_embedded(address) { Vec::new() } else { reading.links_out_of(&library.root(address)) };
    let (pack, faults) = reading.compile();
    let (tileset, tileset_faults) = Tileset::load(library, Some(address));
    let mut report = pack.as_ref().map_or(CheckReport { rooms: room_files, ..CheckReport::default() }, |pack| {
        check::check(pack, Patience::Thorough)
    });
    if let Some(pack) = pack.filter(|_| tileset_faults.is_empty()) {
        report.diagnostics.extend(tileset.missing_from(&pack));
    }
    report.diagnostics.extend(faults.into_iter().chain(tileset_faults).chain(links));
    report
}

fn describe(Coverage { name, outcomes, exhaustive, .. }: &Coverage) -> String {
    match exhaustive {
        true => format!("{name}: tried every outcome ({outcomes})"),
        false => format!("{name}: sampled {}, as there are too many to try them all", plural(*outcomes, "outcome")),
    }
}
