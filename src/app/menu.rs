//! A menu's rows, and moving about among them.

use super::command::{Command, Direction, Way};
use super::keys::{self, Binding};
use super::view::{Content, MenuPage, Tone, View};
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
    /// The rows that Enter opens in place of this menu's, if there are any.
    submenu: Groups,
}

impl Row {
    pub(super) fn new(command: Command, label: impl Into<String>) -> Self {
        let (label, about, submenu) = (label.into(), String::new(), Groups::new());
        Self { command, previous: None, label, value: None, about, submenu }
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

    pub(super) fn submenu(self, submenu: Groups) -> Self {
        Self { submenu, ..self }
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

    fn is_on_choice(&self) -> bool {
        self.selected_row().is_some_and(Row::is_choice)
    }

    /// The keys that move about in the menu.
    pub(super) fn bindings(&self) -> Vec<Binding> {
        use keys::{CHANGE, ENDS, NEXT, OPEN, PAGE, SELECT};
        let acts =
            if self.is_on_choice() { [CHANGE.shown(0), OPEN] } else { [CHANGE, OPEN.shown(0)] };
        [&[SELECT.shown(1)], &acts[..], &[NEXT, PAGE, ENDS]].concat()
    }

    /// The same with the ways out: `escape`, and ← wherever it has no value to change.
    pub(super) fn bindings_with_exit(&self, escape: Binding) -> Vec<Binding> {
        let mut bindings = self.bindings();
        if self.is_on_choice() {
            bindings.push(escape.shown(1));
        } else {
            bindings.retain(|&binding| binding != keys::CHANGE);
            bindings.extend([keys::LEAVE.shown(1), escape]);
        }
        bindings
    }

    /// All the keys of a screen that is this menu.
    pub(super) fn screen_bindings(&self) -> Vec<Binding> {
        let mut bindings = self.bindings_with_exit(keys::BACK);
        bindings.extend([keys::HELP.shown(0), keys::QUIT.shown(5)]);
        bindings
    }
}

impl View<'_> {
    /// A screen that is a menu under a title, with the selected row explained below.
    pub(super) fn menu(title: &'static str, heading: Vec<String>, menu: MenuView) -> Self {
        let about = Tone::Plain.says(menu.about());
        Self::new(Content::Menu(MenuPage { title, heading, menu }), about)
    }
}

/// Which row is selected. It holds no index, since rows come and go.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Selection {
    row: Option<Command>,
    /// The row whose submenu is open.
    parent: Option<Command>,
}

impl Selection {
    /// The selection falls to the first row if its own is not there.
    pub(super) fn view(self, groups: Groups) -> MenuView {
        let parent = groups.iter().flatten().find(|row| Some(row.command) == self.parent);
        let groups = parent.map(|row| row.submenu.clone()).unwrap_or(groups);
        let mut menu = MenuView { groups, selected: self.row };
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
            Command::Choose if row.submenu.is_empty() => return Some(row.command),
            Command::Choose => {
                *self = Self { row: None, parent: Some(row.command) };
                return None;
            }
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
        self.row = Some(row);
    }

    pub(super) const fn is_in_submenu(self) -> bool {
        self.parent.is_some()
    }

    pub(super) const fn leave_submenu(&mut self) {
        self.row = self.parent.take();
    }
}
