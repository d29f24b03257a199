//! A menu's rows, and moving about among them.

use super::command::{Command, Direction, Way};
use super::keys::{self, Binding};
use crate::text::{Lang, Phrase, Words};

/// The rows, in groups that belong together.
pub(super) type Groups = Vec<Vec<Row>>;

#[derive(Clone, Debug)]
pub(crate) struct Row {
    /// What Enter does. No two rows of a menu have the same.
    pub(crate) command: Command,
    /// What ← does, in a row with a value that the arrows change.
    pub(crate) previous: Option<Command>,
    pub(crate) label: String,
    pub(crate) value: Option<String>,
    /// A line of explanation, which may be empty.
    pub(crate) about: String,
}

impl Row {
    pub(super) fn new(command: Command, label: impl Into<String>) -> Self {
        Self { command, previous: None, label: label.into(), value: None, about: String::new() }
    }

    pub(super) fn action(command: Command, label: Words, lang: Lang) -> Self {
        Self::new(command, label.say(lang))
    }

    /// A row whose value the arrows change, by the commands that `change` gives.
    pub(super) fn choice(change: impl Fn(Way) -> Command, label: impl Into<String>) -> Self {
        Self { previous: Some(change(Way::Back)), ..Self::new(change(Way::On), label) }
    }

    pub(super) fn value(self, value: impl Into<String>) -> Self {
        Self { value: Some(value.into()), ..self }
    }

    pub(super) fn about(self, about: impl Into<String>) -> Self {
        Self { about: about.into(), ..self }
    }

    pub(crate) const fn is_choice(&self) -> bool {
        self.previous.is_some()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct MenuView {
    pub(crate) groups: Groups,
    /// The command of the selected row.
    pub(crate) selected: Option<Command>,
}

impl MenuView {
    pub(crate) fn rows(&self) -> impl Iterator<Item = &Row> {
        self.groups.iter().flatten()
    }

    pub(crate) fn selected_row(&self) -> Option<&Row> {
        self.rows().find(|row| Some(row.command) == self.selected)
    }

    /// The selected row's line of explanation.
    pub(super) fn about(&self) -> String {
        self.selected_row().map(|row| row.about.clone()).unwrap_or_default()
    }

    /// The keys that move about in the menu.
    pub(super) fn bindings(&self) -> Vec<Binding> {
        use keys::{CHANGE, ENDS, NEXT, OPEN, PAGE, SELECT};
        let acts = if self.selected_row().is_some_and(Row::is_choice) {
            [CHANGE.shown(0), OPEN]
        } else {
            [CHANGE, OPEN.shown(0)]
        };
        [&[SELECT.shown(1)], &acts[..], &[NEXT, PAGE, ENDS]].concat()
    }
}

/// Which row is selected. It holds no index, since rows come and go.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Selection(Option<Command>);

impl Selection {
    /// The selection falls to the first row if its own is not there.
    pub(super) fn view(self, groups: Groups) -> MenuView {
        let mut menu = MenuView { groups, selected: self.0 };
        if menu.selected_row().is_none() {
            let first = menu.rows().next().map(|row| row.command);
            menu.selected = first;
        }
        menu
    }

    /// Moves the selection, or gives the command of the row that was chosen. A command that means
    /// nothing to a menu is given back as it is.
    pub(super) fn handle(&mut self, command: Command, groups: Groups) -> Option<Command> {
        let menu = self.view(groups);
        let Some(row) = menu.selected_row() else { return Some(command) };
        let commands: Vec<_> = menu.rows().map(|row| row.command).collect();
        let selected = match command {
            Command::Choose => return Some(row.command),
            Command::Go(Direction::Right) => return row.is_choice().then_some(row.command),
            Command::Go(Direction::Left) => return row.previous,
            Command::Go(direction) => direction.way().neighbour(&commands, row.command),
            Command::Cycle(way) | Command::Scroll(way) => way.neighbour(&commands, row.command),
            Command::Page(_) | Command::End(_) => {
                let place = commands.iter().position(|&it| it == row.command)?;
                commands[command.travel(place, commands.len() - 1)?]
            }
            _ => return Some(command),
        };
        self.select(selected);
        None
    }

    pub(super) const fn select(&mut self, row: Command) {
        self.0 = Some(row);
    }
}
