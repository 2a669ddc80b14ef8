//! Edits to the text of a `level.ron` that leave its comments and its other fields as they are.

use std::ops::Range;

use ron::value::RawValue;
use serde::Deserialize;

pub(super) const EMPTY: &str = "(\n    version: 1,\n)\n";
pub(super) const BROKEN: &str = "level.ron has an error, or is not UTF-8. Mend that first.";

#[derive(Deserialize)]
struct WithLayout<T> {
    layout: T,
}

#[derive(Deserialize)]
struct WithName<T> {
    name: T,
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Option<T> {
    ron::from_str(text.trim_start_matches('\u{feff}')).ok()
}

/// Of a value that was read from the text.
fn place(value: &RawValue, text: &str) -> Range<usize> {
    let value = value.trim().get_ron();
    let start = value.as_ptr() as usize - text.as_ptr() as usize;
    start..start + value.len()
}

fn line_end(text: &str) -> &'static str {
    if text.contains("\r\n") { "\r\n" } else { "\n" }
}

/// In place of the old value, or else as the first field.
fn with_field(text: &str, old: Option<&RawValue>, name: &str, value: &str) -> Option<String> {
    let mut new = text.to_owned();
    match old {
        Some(old) => new.replace_range(place(old, text), value),
        None => {
            let mut code =
                text.lines().filter(|line| !line.trim_start_matches(['\u{feff}', ' ', '\t']).starts_with(['/', '#']));
            let opening =
                code.find_map(|line| Some(line.as_ptr() as usize - text.as_ptr() as usize + line.find('(')?))?;
            new.insert_str(opening + 1, &format!("{}    {name}: {value},", line_end(text)));
        }
    }
    Some(new)
}

pub(super) fn with_name(text: &str, name: &str) -> Option<String> {
    with_field(text, parse::<WithName<_>>(text).map(|it| it.name), "name", &ron::to_string(name).ok()?)
}

/// Each row that is there keeps its line. One that is left over is emptied.
pub(super) fn with_layout(text: &str, rows: &[Vec<&str>]) -> Option<String> {
    let written = |row: &[&str]| {
        format!("[{}]", Vec::from_iter(row.iter().filter_map(|name| ron::to_string(name).ok())).join(", "))
    };
    let (old, end) =
        (parse::<WithLayout<Vec<&RawValue>>>(text).map(|it| it.layout).unwrap_or_default(), line_end(text));
    let Some(last) = old.last().map(|row| place(row, text)) else {
        let lines = String::from_iter(rows.iter().map(|row| format!("        {},{end}", written(row))));
        return with_field(
            text,
            parse::<WithLayout<_>>(text).map(|it| it.layout),
            "layout",
            &format!("[{end}{lines}    ]"),
        );
    };
    let (mut new, more) = (text.to_owned(), rows.iter().skip(old.len()).map(|row| written(row)));
    let indent = text[..last.start].rsplit('\n').next().filter(|before| before.trim().is_empty());
    let rest = text[last.end..].lines().next().unwrap_or_default();
    let ends_its_line =
        rest.strip_prefix(',').map(str::trim).is_some_and(|rest| rest.is_empty() || rest.starts_with("//"));
    match indent.filter(|_| ends_its_line) {
        Some(indent) => {
            new.insert_str(last.end + rest.len(), &String::from_iter(more.map(|row| format!("{end}{indent}{row},"))))
        }
        None => new.insert_str(last.end, &String::from_iter(more.map(|row| format!(", {row}")))),
    }
    for (index, old) in old.iter().enumerate().rev() {
        let row = rows.get(index).map_or(&[][..], Vec::as_slice);
        let mut names = old.into_rust::<Vec<String>>().ok()?;
        while names.pop_if(|last| last.is_empty()).is_some() {}
        if names != row {
            new.replace_range(place(old, text), &written(row));
        }
    }
    Some(new)
}
