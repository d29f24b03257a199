//! Texts in both languages, as the TOML files of lessons and themes have them.

use toml_edit::{DocumentMut, Item, Table};

pub(crate) struct Translation {
    pub(crate) english: String,
    pub(crate) polish: String,
}

impl Translation {
    pub(super) fn read(table: &Table, key: &str) -> Option<Self> {
        let text = |lang| Some(table.get(key)?.get(lang)?.as_str()?.to_owned());
        Some(Self { english: text("en")?, polish: text("pl")? })
    }
}

/// Each `[[key]]` of a file. A faulty one is left out, which the tests notice.
pub(super) fn read_all<T>(file: &str, key: &str, read: impl Fn(&Table) -> Option<T>) -> Vec<T> {
    tables(&file.parse::<DocumentMut>().unwrap_or_default(), key).filter_map(read).collect()
}

pub(super) fn tables<'a>(table: &'a Table, key: &str) -> impl Iterator<Item = &'a Table> + use<'a> {
    table.get(key).and_then(Item::as_array_of_tables).into_iter().flatten()
}
