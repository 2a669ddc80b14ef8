use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::content::printable;

/// What kind of news a message is. The view picks a colour for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Tone {
    Plain,
    Story,
    Attack,
    Harm,
    Good,
    Refusal,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LogEntry {
    /// As it may have come from a file. Show [`Self::text`].
    pub raw: Arc<str>,
    pub tone: Tone,
    pub count: u16,
}

impl LogEntry {
    pub fn text(&self) -> String {
        printable(&self.raw)
    }

    /// The text, with its repeats counted.
    pub fn counted(&self) -> String {
        if self.count > 1 { format!("{} ×{}", self.text(), self.count) } else { self.text() }
    }
}

/// Every message of a run, oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Log(pub Vec<LogEntry>);

impl Log {
    pub fn add(&mut self, tone: Tone, text: &str) {
        match self.0.last_mut() {
            Some(last) if &*last.raw == text && last.count < u16::MAX => last.count += 1,
            _ => self.0.push(LogEntry { raw: text.into(), tone, count: 1 }),
        }
    }

    pub fn entries(&self) -> &[LogEntry] {
        &self.0
    }

    /// Each message as often as it came. A very long streak stays one counted line, to bound the size.
    pub fn messages(&self) -> impl Iterator<Item = String> {
        self.0.iter().flat_map(|entry| match entry.count {
            0..=1000 => std::iter::repeat_n(entry.text(), entry.count.into()),
            _ => std::iter::repeat_n(entry.counted(), 1),
        })
    }
}
