//! A menu as it is shown.

use super::item::Item;

#[derive(Clone, Debug)]
pub(crate) struct MenuView {
    /// The rows, in groups that belong together.
    pub(crate) groups: Vec<Vec<Row>>,
    pub(crate) selected: Item,
}

#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub(crate) item: Item,
    pub(crate) label: String,
    pub(crate) value: Option<String>,
    /// A line of explanation, which may be empty.
    pub(crate) about: String,
}

impl Row {
    /// Whether the arrows change its value.
    pub(crate) const fn is_choice(&self) -> bool {
        matches!(self.item, Item::Change(_))
    }
}

impl MenuView {
    /// The selection falls to the first row if `wanted` is not among them.
    pub(in crate::app) fn new(groups: Vec<Vec<Row>>, wanted: Item) -> Self {
        let mut menu = Self { groups, selected: wanted };
        let items = menu.items();
        if !items.contains(&wanted) {
            menu.selected = items.first().copied().unwrap_or(wanted);
        }
        menu
    }

    pub(in crate::app) fn items(&self) -> Vec<Item> {
        self.groups.iter().flatten().map(|row| row.item).collect()
    }

    pub(in crate::app) fn selected_row(&self) -> Option<&Row> {
        self.groups.iter().flatten().find(|row| row.item == self.selected)
    }
}
