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
pub(crate) struct Log {
    pub all: Vec<LogEntry>,
    /// The last few turns and remarks, each in a line or two.
    pub recent: Vec<Vec<LogEntry>>,
}

const RECENT: usize = 5;

impl Log {
    /// A remark that stands alone.
    pub fn add(&mut self, tone: Tone, text: &str) {
        add_counted(&mut self.all, tone, text);
        match self.recent.last_mut().filter(|last| last.len() == 1 && &*last[0].raw == text) {
            Some(last) => add_counted(last, tone, text),
            None => self.sum_up(&[(tone, text.into())]),
        }
    }

    pub fn add_turn(&mut self, messages: &[(Tone, String)], gist: &[(Tone, String)]) {
        messages.iter().for_each(|(tone, text)| add_counted(&mut self.all, *tone, text));
        self.sum_up(gist);
    }

    fn sum_up(&mut self, gist: &[(Tone, String)]) {
        let mut entries = Vec::new();
        gist.iter().for_each(|(tone, text)| add_counted(&mut entries, *tone, text));
        self.recent.extend(Some(entries).filter(|entries| !entries.is_empty()));
        self.recent.drain(..self.recent.len().saturating_sub(RECENT));
    }

    pub fn entries(&self) -> &[LogEntry] {
        &self.all
    }

    /// Each message as often as it came. A very long streak stays one counted line, to bound the size.
    pub fn messages(&self) -> impl Iterator<Item = String> {
        self.all.iter().flat_map(|entry| match entry.count {
            0..=1000 => std::iter::repeat_n(entry.text(), entry.count.into()),
            _ => std::iter::repeat_n(entry.counted(), 1),
        })
    }
}

fn add_counted(entries: &mut Vec<LogEntry>, tone: Tone, text: &str) {
    match entries.last_mut() {
        Some(last) if &*last.raw == text && last.count < u16::MAX => last.count += 1,
        _ => entries.push(LogEntry { raw: text.into(), tone, count: 1 }),
    }
}
