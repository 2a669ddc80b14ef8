//! Errors and warnings about a file, each with its place and a likely mend.

pub(super) mod locator;

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde::Serialize;

use super::{SourceFile, printable};

const SHOWN_AT_ONCE: usize = 20;
const EXCERPT_CHARS: usize = 100;
const MESSAGE_CHARS: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Location {
    pub file: SourceFile,
    pub line: usize,
    pub column: usize,
}

impl Location {
    /// A file or folder as a whole, with no line to show.
    pub fn whole(path: &str) -> Self {
        SourceFile { path: path.into(), text: "".into() }.at(1, 1)
    }

    pub fn error(self, code: &'static str, message: impl AsRef<str>) -> Diagnostic {
        Diagnostic {
            severity: Severity::Error,
            code,
            at: self,
            message: clipped(message.as_ref()).into(),
            help: None,
            is_advice: false,
            may_be_newer: false,
            seed: None,
        }
    }

    /// A warning about something that has always loaded. Only `check` and live reload give it.
    pub fn advice(self, code: &'static str, message: impl AsRef<str>) -> Diagnostic {
        Diagnostic { is_advice: true, ..self.warning(code, message) }
    }

    pub fn warning(self, code: &'static str, message: impl AsRef<str>) -> Diagnostic {
        Diagnostic { severity: Severity::Warning, ..self.error(code, message) }
    }

    pub fn line_text(&self) -> Option<&str> {
        self.file.text.lines().nth(self.line.saturating_sub(1))
    }

    /// The part of the line around the column, and how many characters of it precede the column.
    pub fn excerpt(&self) -> Option<(String, usize)> {
        let line = self.line_text()?;
        let before = self.column.saturating_sub(1);
        let skipped = before.saturating_sub(EXCERPT_CHARS * 2 / 3);
        let mut rest = line.chars().skip(skipped);
        let kept: String = rest.by_ref().take(EXCERPT_CHARS).collect();
        let lead = if skipped > 0 { "... " } else { "" };
        let tail = if rest.next().is_some() { " ..." } else { "" };
        Some((format!("{lead}{}{tail}", printable(&kept)), before - skipped + lead.len()))
    }
}

impl fmt::Display for Location {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", printable(&self.file.path))?;
        if self.file.text.is_empty() { Ok(()) } else { write!(out, ":{}:{}", self.line, self.column) }
    }
}

/// Under a name of its own, or serde would borrow it.
type Code = &'static str;

fn code<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Code, D::Error> {
    <String as serde::Deserialize>::deserialize(from).map(|code| super::interned(&code))
}

/// One fault in a file: where it is, its cause and a likely mend.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Diagnostic {
    pub severity: Severity,
    #[serde(deserialize_with = "code")]
    pub code: Code,
    pub at: Location,
    pub message: Box<str>,
    pub help: Option<Box<str>>,
    pub is_advice: bool,
    /// Whether a later release might understand what this one does not.
    pub may_be_newer: bool,
    /// A seed that shows it, if it is a fault of play.
    pub seed: Option<u64>,
}

impl Diagnostic {
    pub fn help(self, help: impl AsRef<str>) -> Self {
        Self { help: Some(clipped(help.as_ref()).into()), ..self }
    }

    pub fn shown_by(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let level = if self.is_error() { Level::ERROR } else { Level::WARNING };
        let path = printable(&self.at.file.path);
        let mut group = Group::with_title(level.primary_title(&*self.message).id(self.code));
        let before = self.at.column.saturating_sub(1);
        let line = self
            .at
            .line_text()
            .map(|line| printable(&line.chars().take(before + EXCERPT_CHARS * 2).collect::<String>()));
        group = match &line {
            None => group.element(Origin::path(&path)),
            Some(line) => {
                let offset = |chars: usize| line.char_indices().nth(chars).map_or(line.len(), |(at, _)| at);
                let mark = AnnotationKind::Primary.span(offset(before)..offset(before + 1));
                group.element(Snippet::source(line).path(&path).line_start(self.at.line).annotation(mark))
            }
        };
        if let Some(help) = &self.help {
            group = group.element(Level::HELP.message(&**help));
        }
        out.write_str(&Renderer::plain().term_width(EXCERPT_CHARS).render(&[group]))
    }
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Diagnostics(Vec<Diagnostic>);

impl Diagnostics {
    pub fn push(&mut self, diagnostic: Diagnostic) {
        self.0.push(diagnostic);
    }

    /// The value, or `None` once its fault is noted.
    pub fn note<T>(&mut self, result: Result<T, Diagnostic>) -> Option<T> {
        result.map_err(|fault| self.push(fault)).ok()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Diagnostic> {
        self.0.iter()
    }

    pub fn count(&self, severity: Severity) -> usize {
        self.iter().filter(|diagnostic| diagnostic.severity == severity).count()
    }

    pub fn has_errors(&self) -> bool {
        self.iter().any(Diagnostic::is_error)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Errors first, then by place. A folder that several floors use reports each fault once.
    pub fn sorted(mut self) -> Self {
        self.0.sort_by(|a, b| {
            (a.severity.cmp(&b.severity))
                .then_with(|| match (&*a.at.file.path, &*b.at.file.path) {
                    (one, other) if one == other => std::cmp::Ordering::Equal,
                    (one, other) => alphanumeric_sort::compare_str(one, other),
                })
                .then((a.at.line, a.at.column, a.code).cmp(&(b.at.line, b.at.column, b.code)))
                .then_with(|| a.message.cmp(&b.message))
        });
        self.0.dedup_by(|a, b| {
            (&a.at.file.path, a.at.line, a.at.column, &a.message)
                == (&b.at.file.path, b.at.line, b.at.column, &b.message)
        });
        self
    }
}

impl Extend<Diagnostic> for Diagnostics {
    fn extend<I: IntoIterator<Item = Diagnostic>>(&mut self, more: I) {
        self.0.extend(more);
    }
}

impl FromIterator<Diagnostic> for Diagnostics {
    fn from_iter<I: IntoIterator<Item = Diagnostic>>(all: I) -> Self {
        Self(all.into_iter().collect())
    }
}

impl IntoIterator for Diagnostics {
    type Item = Diagnostic;
    type IntoIter = std::vec::IntoIter<Diagnostic>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl From<Diagnostic> for Diagnostics {
    fn from(only: Diagnostic) -> Self {
        Self(vec![only])
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut parts: Vec<_> = self.iter().take(SHOWN_AT_ONCE).map(Diagnostic::to_string).collect();
        if self.0.len() > SHOWN_AT_ONCE {
            let more = self.0.len() - SHOWN_AT_ONCE;
            parts.push(format!("... and {more} more; `inkdelve check --format json` lists all {}", self.0.len()));
        }
        out.write_str(&parts.join("\n\n"))
    }
}

/// A mend for an unknown word: the nearest known one, or the known ones if none is near.
pub(crate) fn did_you_mean<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let word: String = word.chars().take(EXCERPT_CHARS).collect::<String>().to_lowercase();
    let mut met = std::collections::BTreeSet::new();
    let known = known.into_iter().filter(|name| met.insert(*name));
    let mut known: Vec<_> = known.map(|name| (strsim::jaro_winkler(&word, name), name)).collect();
    known.sort_by(|a, b| b.0.total_cmp(&a.0));
    match known.first() {
        None => "there is none to choose from".into(),
        Some((likeness, nearest)) if *likeness >= 0.75 => format!("did you mean `{nearest}`?"),
        Some(_) => {
            let names: Vec<_> = known.iter().take(12).map(|(_, name)| format!("`{name}`")).collect();
            format!("the nearest known ones are {}", names.join(", "))
        }
    }
}

/// `1 room`, `2 rooms`.
pub(crate) fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn clipped(text: &str) -> String {
    match text.char_indices().nth(MESSAGE_CHARS) {
        Some((end, _)) => printable(&text[..end]) + " ...",
        None => printable(text),
    }
}
