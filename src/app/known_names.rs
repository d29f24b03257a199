//! The names from the saved games, offered while a name is being typed.

use super::command::Way;
use crate::text::people::name_key;

#[derive(Default)]
pub(super) struct KnownNames {
    /// It is `None` until the saved games have been read.
    all: Option<Vec<String>>,
    /// The key of what was last typed. Picking a name does not change it.
    prefix: String,
}

impl KnownNames {
    pub(super) const fn are_awaited(&self) -> bool {
        self.all.is_none()
    }

    pub(super) fn set(&mut self, names: Vec<String>) {
        self.all = Some(names);
    }

    pub(super) fn narrow_to(&mut self, typed: &str) {
        self.prefix = name_key(typed);
    }

    pub(super) fn offered(&self) -> Vec<&str> {
        const MOST: usize = 50;
        let names = self.all.iter().flatten().map(String::as_str);
        names.filter(|name| name_key(name).starts_with(&self.prefix)).take(MOST).collect()
    }

    /// The offered name beside `current`, or `current` if none is offered.
    pub(super) fn neighbour<'a>(&'a self, way: Way, current: &'a str) -> &'a str {
        way.neighbour(&self.offered(), current)
    }
}
