//! What `--plain` does next.

use crate::app::{Event, Key, Target};

/// Lines to say, and then events for the app.
#[derive(Default)]
pub(crate) struct Response {
    pub(crate) say: Vec<String>,
    pub(crate) send: Vec<Event>,
    /// A line to answer after those events.
    pub(crate) then: Option<String>,
}

impl Response {
    pub(super) fn saying(lines: impl IntoIterator<Item = String>) -> Self {
        Self { say: lines.into_iter().collect(), ..Self::default() }
    }

    pub(super) fn sending(events: impl IntoIterator<Item = Event>) -> Self {
        Self { send: events.into_iter().collect(), ..Self::default() }
    }

    pub(super) fn clicking(target: Target) -> Self {
        Self::sending([Event::Click(target)])
    }

    /// As a click on the key bar, which is never suspected of being a paste.
    pub(super) fn pressing(key: Key) -> Self {
        Self::clicking(Target::Key(key))
    }

    pub(super) fn then(self, line: &str) -> Self {
        Self { then: Some(line.to_owned()), ..self }
    }
}
