//! A language server on stdin and stdout. `editor/lookup.rs` has its answers.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use lsp_server::{Connection, ErrorCode, Message, Notification, Request, Response};
use serde_json::{Value, json};
use url::Url;

use super::failure::Failure;
use crate::{
    content::{Diagnostics, Library, Location, PackAddress},
    editor::Lookup,
};

/// The slower checks wait for a pause in the typing.
const PAUSE: Duration = Duration::from_millis(150);

type OpenFiles = BTreeMap<PathBuf, String>;

pub(super) fn execute(library: &Library) -> Result<(), Failure> {
    let ((connection, threads), broken) =
        (Connection::stdio(), |cause: String| Failure::Input(format!("the editor's messages cannot be read: {cause}")));
    let capabilities = json!({
        "textDocumentSync": {"openClose": true, "change": 1, "save": true},
        "hoverProvider": true,
        "definitionProvider": true,
        "completionProvider": {"triggerCharacters": [":", "=", ","]},
    });
    connection.initialize(capabilities).map_err(|cause| broken(cause.to_string()))?;
    let ((edits, inbox), sender, own_library) = (mpsc::channel(), connection.sender.clone(), library.clone());
    let checker = thread::spawn(move || check_as_typed(&inbox, &own_library, &|message| _ = sender.send(message)));
    let mut open = OpenFiles::new();
    for message in &connection.receiver {
        match message {
            Message::Request(request) if connection.handle_shutdown(&request).unwrap_or(true) => break,
            Message::Request(request) => _ = connection.sender.send(answer(request, &open, library).into()),
            Message::Notification(Notification { method, params }) => {
                let Some(path) = path_of(&params) else { continue };
                let text = params["textDocument"]["text"].as_str().or(params["contentChanges"][0]["text"].as_str());
                match (&*method, text) {
                    ("textDocument/didClose", _) => open.remove(&path),
                    (_, text) => text.and_then(|text| open.insert(path, text.into())),
                };
                _ = edits.send(open.clone());
            }
            Message::Response(_) => {}
        }
    }
    drop((edits, connection));
    _ = checker.join();
    threads.join().map_err(|cause| broken(cause.to_string()))
}

fn path_of(params: &Value) -> Option<PathBuf> {
    Url::parse(params["textDocument"]["uri"].as_str()?).ok()?.to_file_path().ok()
}

/// `None` for a file that is built in.
fn uri_of(at: &Location) -> Option<String> {
    let path = Path::new(&*at.file.path);
    let whole = if path.is_absolute() { path.into() } else { dunce::canonicalize(path).ok()? };
    Url::from_file_path(whole).ok().map(String::from)
}

/// The protocol counts from 0, and in UTF-16. The range is that of one character.
fn range_of(at: &Location) -> Value {
    let units =
        |count: usize| at.line_text().unwrap_or_default().chars().take(count).map(char::len_utf16).sum::<usize>();
    let place = |count: usize| json!({"line": at.line.saturating_sub(1), "character": units(count)});
    json!({"start": place(at.column.saturating_sub(1)), "end": place(at.column)})
}

fn answer(Request { id, method, params }: Request, open: &OpenFiles, library: &Library) -> Response {
    let asked = || {
        let (path, number) =
            (path_of(&params)?, |name: &str| Some(params["position"][name].as_u64()?.min(u32::MAX.into()) as usize));
        let (line, wanted, mut units) = (number("line")?, number("character")?, 0);
        let before =
            open.get(&path)?.lines().nth(line).unwrap_or_default().trim_start_matches('\u{feff}').chars().take_while(
                |c| {
                    units += c.len_utf16();
                    units <= wanted
                },
            );
        Some((Lookup::of(&path, open, library)?, line + 1, before.count() + 1))
    };
    let result = match &*method {
        "textDocument/hover" => asked()
            .and_then(|(lookup, line, column)| lookup.hover(line, column))
            .map(|text| json!({"contents": {"kind": "plaintext", "value": text}})),
        "textDocument/completion" => asked().map(|(lookup, line, column)| {
            let item =
                |(rank, (label, detail))| json!({"label": label, "detail": detail, "sortText": format!("{rank:05}")});
            lookup.completions(line, column).into_iter().enumerate().map(item).collect()
        }),
        "textDocument/definition" => asked()
            .and_then(|(lookup, line, column)| lookup.definition(line, column))
            .and_then(|at| Some(json!({"uri": uri_of(&at)?, "range": range_of(&at)}))),
        _ => return Response::new_err(id, ErrorCode::MethodNotFound as i32, format!("there is no method {method}")),
    };
    Response::new_ok(id, result)
}

/// Errors in the text are told at once. If there are none, all the checks follow at the next pause.
fn check_as_typed(inbox: &Receiver<OpenFiles>, library: &Library, send: &dyn Fn(Message)) {
    let (mut told, mut next) = (BTreeMap::new(), None);
    while let Some(open) = next.take().or_else(|| inbox.recv().ok()) {
        let open = inbox.try_iter().last().unwrap_or(open);
        let mut packs = Vec::<(PackAddress, Lookup)>::new();
        for lookup in open.keys().filter_map(|path| Lookup::of(path, &open, library)).filter(|it| !it.is_unbegun) {
            if packs.iter().all(|(address, _)| *address != lookup.site.address) {
                packs.push((lookup.site.address.clone(), lookup));
            }
        }
        let first = Diagnostics::from_iter(packs.iter().flat_map(|(_, lookup)| lookup.first_faults()));
        if first.has_errors() {
            publish(first, &mut told, send);
        }
        next = inbox.recv_timeout(PAUSE).ok();
        if next.is_none() {
            let all = packs.iter().flat_map(|(_, lookup)| lookup.all_faults(library)).collect();
            open.keys()
                .filter_map(|path| Url::from_file_path(path).ok())
                .for_each(|uri| _ = told.entry(uri.into()).or_insert(None));
            publish(all, &mut told, send);
        }
    }
}

/// Tells of each file whose faults differ from those that were last told.
fn publish(faults: Diagnostics, told: &mut BTreeMap<String, Option<Vec<Value>>>, send: &dyn Fn(Message)) {
    let mut by_file = BTreeMap::from_iter(told.keys().map(|uri| (uri.clone(), Vec::new())));
    for (uri, fault) in faults.iter().filter_map(|fault| Some((uri_of(&fault.at)?, fault))) {
        let message = fault.help.iter().fold(fault.message.to_string(), |text, help| format!("{text}\n{help}"));
        let severity = if fault.is_error() { 1 } else { 2 };
        let entry = json!({"range": range_of(&fault.at), "severity": severity, "code": fault.code, "source": "inkdelve", "message": message});
        by_file.entry(uri).or_default().push(entry);
    }
    for (uri, all) in by_file {
        if told.insert(uri.clone(), Some(all.clone())).flatten().as_ref() != Some(&all) {
            send(
                Notification::new("textDocument/publishDiagnostics".into(), json!({"uri": uri, "diagnostics": all}))
                    .into(),
            );
        }
    }
}
