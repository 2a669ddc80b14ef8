//! The program in a browser: its entry point, and what `web/` asks of it.

use std::{panic, path::Path, process::ExitCode};

use wasm_bindgen::prelude::*;

use crate::{
    check::{self, Patience},
    content::{Library, PackAddress, SourceFile, interned, limits},
    game::{self, Opening},
    language::{Argument, Languages, Wording, told},
    platform::{self, serve},
    presentation::pack_title,
    rules::Command,
    run::Run,
    save::{Home, Record, Save, keep, load_file},
};

/// Starts the game in the page's canvas, and returns while it runs.
pub fn main() -> ExitCode {
    panic::set_hook(Box::new(|panic| platform::report_fault(&format!("Inkdelve has crashed: {panic}"))));
    if platform::is_a_helper() {
        return ExitCode::SUCCESS;
    }
    let home = Home::prepare().map_err(|error| error.to_string());
    match home.and_then(|home| game::open(Opening::Menu, Library::embedded(), home)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(sentence) => {
            platform::report_fault(&sentence);
            ExitCode::FAILURE
        }
    }
}

/// In a Web Worker: a function that works on an errand for a moment, and at last gives its answer.
#[wasm_bindgen(js_name = takeErrand)]
pub fn take_errand(kind: &str, errand: &str, language: String) -> Option<JsValue> {
    Languages::of(&Library::embedded(), None).choose(&[language]);
    let kinds = [serve::<game::Seeking>, serve::<game::Autopsy>, serve::<game::Filming>, serve::<game::Checking>];
    kinds.into_iter().find_map(|serve| serve(kind, errand))
}

/// A message of the page's own. The arguments are a name and a value by turns.
#[wasm_bindgen]
pub fn message(key: &str, arguments: Vec<String>) -> String {
    let arguments = arguments.as_chunks().0.iter().map(|[name, value]| (interned(name), value.to_wording()));
    Wording::message(interned(key), arguments.collect()).text()
}

/// What `inkdelve check` says of a room.
#[wasm_bindgen(js_name = checkRoom)]
pub fn check_room(path: &str) -> String {
    let (report, verdicts) = check::examine(&PackAddress::Path(path.into()), &Library::embedded(), Patience::Brief);
    let faults = report.diagnostics.sorted();
    let verdicts = verdicts.iter().map(ToString::to_string);
    Vec::from_iter(faults.iter().map(ToString::to_string).chain(verdicts)).join("\n\n")
}

/// As the game reads it.
#[wasm_bindgen(js_name = roomText)]
pub fn room_text(path: &str) -> String {
    SourceFile::decode(path, &keep::read(Path::new(path)).unwrap_or_default()).text.to_string()
}

/// A save or a record, in words. Empty for any other file.
#[wasm_bindgen(js_name = describeFile)]
pub fn describe_file(path: &str) -> String {
    let record = |_| {
        load_file::<Record>(Path::new(path))
            .map(|it| format!("{}: {}", told(&it.pack), t!("story-title", cause = it.cause, depth = it.depth)))
    };
    let save = Save::load(Path::new(path)).map(|save| format!("{}: {}", pack_title(&save.pack), save.progress_text()));
    save.or_else(record).unwrap_or_default()
}

/// In bytes.
#[wasm_bindgen(js_name = roomLimit)]
pub fn room_limit() -> u32 {
    limits::FILE_BYTES as u32
}

/// The `hash` that `inkdelve run` prints after these commands in the campaign. A test holds that they agree.
#[wasm_bindgen(js_name = hashAfter)]
pub fn hash_after(seed: u64, commands: Vec<String>) -> Result<String, JsError> {
    let mut run = Run::start(None, seed)?;
    for command in commands {
        run.step(command.parse::<Command>()?)?;
    }
    Ok(run.view().hash)
}
