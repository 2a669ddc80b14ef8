use std::{path::PathBuf, sync::Arc};

use serde::Serialize;

use super::{
    failure::{Failure, print, print_json, tell},
    shared::Format,
};
use crate::{
    check::{self, CheckReport, Coverage, FloorVerdict, Patience, Verdict},
    content::{Diagnostics, Library, PackAddress, Reading, Role, Severity, Tileset, plural, printable},
    solver::PROOF_FILE,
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
    for (report, verdicts) in addresses.iter().map(|address| examine(address, library)) {
        floors.extend(verdicts);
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
        coverage.iter().map(describe).chain(floors.iter().map(pronounce)).chain([summary]).try_for_each(print)
    };
    // The verdict stands even if nobody read it to the end.
    if errors > 0 { Err(Failure::Reported) } else { printed }
}

fn examine(address: &PackAddress, library: &Library) -> (CheckReport, Vec<FloorVerdict>) {
    let reading = Reading::of(address, library);
    let room_files = reading.sources.files.keys().filter(|role| matches!(role, Role::Room { .. })).count();
    let links = if library.is_embedded(address) { Vec::new() } else { reading.links_out_of(&library.root(address)) };
    let (pack, faults) = reading.compile();
    let (pack, proof) = (pack.map(Arc::new), library.folder(address).text(PROOF_FILE).ok());
    let (tileset, tileset_faults) = Tileset::load(library, Some(address));
    let mut report = pack.as_ref().map_or(CheckReport { rooms: room_files, ..CheckReport::default() }, |pack| {
        check::check(pack, Patience::Thorough)
    });
    let verdicts =
        pack.as_ref().map(|pack| check::judge(pack, proof.as_ref(), &report.walked, &mut report.diagnostics));
    if let Some(pack) = pack.filter(|_| tileset_faults.is_empty()) {
        report.diagnostics.extend(tileset.missing_from(&pack));
    }
    report.diagnostics.extend(faults.into_iter().chain(tileset_faults).chain(links));
    (report, verdicts.unwrap_or_default())
}

fn pronounce(FloorVerdict { floor, name, verdict }: &FloorVerdict) -> String {
    let verdict = match verdict {
        Verdict::Proven => "a win is proven",
        Verdict::Reachable => "the way out is reachable, but a win is not proven",
        Verdict::Unknown => "whether it can be won is unknown; try `inkdelve solve`, or record a solution",
        Verdict::Impossible => "it cannot be won",
    };
    format!("floor {floor}, {name}: {verdict}")
}

fn describe(Coverage { name, outcomes, exhaustive, .. }: &Coverage) -> String {
    match exhaustive {
        true => format!("{name}: tried every outcome ({outcomes})"),
        false => format!("{name}: sampled {}, as there are too many to try them all", plural(*outcomes, "outcome")),
    }
}
