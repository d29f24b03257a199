//! A menu as it is shown.

use super::message::{Message, Tone};
use crate::app::input::{Binding, keys};
use crate::text::keys::Meaning;

#[derive(Clone, Debug, Default)]
pub(crate) struct RowView {
    /// Its place among all the rows of its menu.
    pub(crate) index: usize,
    pub(crate) label: String,
    pub(crate) value: Option<String>,
    /// A line of explanation, which may be empty.
    pub(crate) about: String,
    /// Set if it has a box to tick.
    pub(crate) is_ticked: Option<bool>,
    /// Whether the arrows change its value.
    pub(crate) is_choice: bool,
    /// What the key bar says of Enter, if not that it opens the row.
    pub(in crate::app) enter: Option<Meaning>,
}

#[derive(Clone, Debug)]
pub(crate) struct MenuView {
    /// The label of the row that opened it, if it is a submenu.
    pub(crate) parent: Option<String>,
    pub(crate) groups: Vec<Vec<RowView>>,
    /// The index of the selected row.
    pub(crate) selected: Option<usize>,
}

impl MenuView {
    pub(crate) fn rows(&self) -> impl Iterator<Item = &RowView> {
        self.groups.iter().flatten()
    }

    pub(crate) fn selected_row(&self) -> Option<&RowView> {
        self.rows().find(|row| Some(row.index) == self.selected)
    }

    /// The selected row's line of explanation.
    pub(in crate::app) fn about(&self) -> Message {
        Tone::Plain.says(self.selected_row().map_or("", |row| &row.about))
    }

    /// The keys that move about in the menu.
    pub(in crate::app) fn bindings(&self) -> Vec<Binding> {
        use keys::{CHANGE, ENDS, NEXT, OPEN, PAGE, SELECT};
        // Any row may ask for a name.
        let meaning = self.selected_row().and_then(|row| row.enter);
        let enter = OPEN.meaning(meaning.unwrap_or(OPEN.meaning)).opening_line();
        let is_on_choice = self.selected_row().is_some_and(|row| row.is_choice);
        let acts = if is_on_choice { [CHANGE.shown(0), enter] } else { [CHANGE, enter.shown(0)] };
        [&[SELECT.shown(2)], &acts[..], &[NEXT, PAGE, ENDS]].concat()
    }
}
