//! Moving about among a menu's rows.

use super::menu::{Groups, Row, numbered};
use crate::app::command::{Command, SharedCommand};
use crate::app::input::{Direction, Input, Way};
use crate::app::view::MenuView;
use crate::text::{Lang, Text};

/// Which row is selected. It holds a command and no index, since rows come and go.
#[derive(Clone, Copy, Debug)]
pub(in crate::app) struct Selection<Own> {
    /// The first row without a value stands in for one that is not there, so that a stray arrow
    /// changes nothing in a menu that has just opened.
    row: Option<Command<Own>>,
    /// The row whose submenu is open.
    parent: Option<Command<Own>>,
}

impl<Own> Default for Selection<Own> {
    fn default() -> Self {
        Self { row: None, parent: None }
    }
}

impl<Own: Copy + Eq> Selection<Own> {
    pub(in crate::app) const fn of(command: Own) -> Self {
        Self::at(Some(Command::Own(command)))
    }

    pub(in crate::app) const fn at(row: Option<Command<Own>>) -> Self {
        Self { row, parent: None }
    }

    /// The rows in sight, and the commands that their numbers stand for.
    fn open(self, groups: Groups<Own>) -> (OpenMenu, Vec<Own>) {
        let mut commands = Vec::new();
        let row = self.row.map(|it| it.numbered(&mut commands));
        let parent = self.parent.map(|it| it.numbered(&mut commands));
        (OpenMenu::new(Selection { row, parent }, numbered(groups, &mut commands)), commands)
    }

    /// The selected row's command, if it is one of the screen's own.
    pub(in crate::app) fn selected(self, groups: Groups<Own>) -> Option<Own> {
        let (menu, commands) = self.open(groups);
        menu.row(menu.index)?.own_command().map(|number| commands[number])
    }

    pub(in crate::app) fn view(self, groups: Groups<Own>, lang: Lang) -> MenuView {
        self.open(groups).0.view(lang)
    }

    /// Selects the row with this index.
    pub(in crate::app) fn select(&mut self, index: usize, groups: Groups<Own>) {
        let (menu, commands) = self.open(groups);
        self.row = menu.row(index).map(|row| row.command.unnumbered(&commands));
    }

    /// Moves the selection, or gives the command of the row that was chosen. Esc gives
    /// [`SharedCommand::Back`], and so does ← where it has no value to change.
    pub(in crate::app) fn handle(
        &mut self,
        input: Input,
        groups: Groups<Own>,
    ) -> Option<Command<Own>> {
        let (mut menu, commands) = self.open(groups);
        let (chosen, unnumbered) =
            (menu.handle(input), |it: Command<usize>| it.unnumbered(&commands));
        *self = Self {
            row: menu.selection.row.map(unnumbered),
            parent: menu.selection.parent.map(unnumbered),
        };
        chosen.map(unnumbered)
    }
}

/// The rows in sight. Their commands are numbers, so that this is compiled once for all screens.
struct OpenMenu {
    selection: Selection<usize>,
    /// The label of the row that opened it, if it is a submenu.
    title: Option<Text>,
    groups: Groups<usize>,
    /// Of the selected row.
    index: usize,
}

impl OpenMenu {
    fn new(selection: Selection<usize>, mut groups: Groups<usize>) -> Self {
        let parent = groups.iter_mut().flatten().find(|it| Some(it.command) == selection.parent);
        let (title, submenu) =
            parent.map(|it| (it.label(), std::mem::take(&mut it.submenu))).unzip();
        let mut groups = submenu.unwrap_or(groups);
        groups.iter_mut().for_each(|rows| rows.retain(|row| row.is_offered));
        let rows = || groups.iter().flatten();
        let index = rows().position(|row| Some(row.command) == selection.row);
        let index = index.or_else(|| rows().position(|row| row.previous.is_none()));
        Self { selection, title, groups, index: index.unwrap_or(0) }
    }

    fn row(&self, index: usize) -> Option<&Row<usize>> {
        self.groups.iter().flatten().nth(index)
    }

    fn view(self, lang: Lang) -> MenuView {
        let mut indices = 0..;
        let view = |rows: Vec<Row<usize>>| {
            rows.into_iter().zip(&mut indices).map(|(row, at)| row.into_view(at, lang)).collect()
        };
        MenuView {
            parent: self.title.map(|it| it.into_string(lang)),
            groups: self.groups.into_iter().map(view).collect(),
            selected: Some(self.index),
        }
    }

    fn handle(&mut self, input: Input) -> Option<Command<usize>> {
        let Self { selection, groups, index, .. } = self;
        let rows: Vec<_> = groups.iter().flatten().collect();
        let index = match input {
            Input::Row(clicked, _) => clicked,
            Input::Go(direction @ (Direction::Up | Direction::Down)) => {
                direction.way().round(*index, rows.len())
            }
            Input::Cycle(way) | Input::Scroll(way) => way.round(*index, rows.len()),
            Input::Page(_) | Input::End(_) => input.travel(*index, rows.len().saturating_sub(1))?,
            _ => *index,
        };
        let row = rows.get(index)?;
        selection.row = Some(row.command);
        match (input, row.previous) {
            (Input::Choose | Input::Row(_, Way::On), _) if !row.submenu.is_empty() => {
                selection.parent = selection.row.take();
                None
            }
            (Input::Choose | Input::Row(_, Way::On), _)
            | (Input::Go(Direction::Right), Some(_)) => Some(row.command),
            (Input::Go(Direction::Left) | Input::Row(_, Way::Back), Some(previous)) => {
                Some(previous)
            }
            (Input::Go(Direction::Left) | Input::Back, _) if selection.parent.is_some() => {
                selection.row = selection.parent.take();
                None
            }
            (Input::Go(Direction::Left) | Input::Back, _) => {
                Some(Command::Shared(SharedCommand::Back))
            }
            _ => None,
        }
    }
}
