//! A menu's rows, and moving about among them.

use crate::app::command::{Command, SharedCommand};
use crate::app::input::{Direction, Input, Way};
use crate::app::view::{MenuView, RowView};
use crate::rules::Variant;
use crate::text::keys::{self, Meaning};
use crate::text::{Lang, Text, Words, export, menus};

/// The rows, in groups that belong together.
pub(in crate::app) type Groups<Own> = Vec<Vec<Row<Own>>>;

pub(in crate::app) struct Row<Own> {
    /// What Enter does. No two rows of a menu have the same.
    command: Command<Own>,
    /// What ← does, in a row with a value that the arrows change.
    previous: Option<Command<Own>>,
    /// The rows that Enter opens in place of this menu's, if there are any.
    submenu: Groups<Own>,
    is_offered: bool,
    face: Face,
}

/// What becomes a [`RowView`], once the language is known.
struct Face {
    label: Text,
    value: Option<Text>,
    about: Option<Text>,
    is_ticked: Option<bool>,
    enter: Option<Meaning>,
}

impl<Own> Row<Own> {
    pub(in crate::app) fn new(command: Own, label: impl Into<Text>) -> Self {
        Self::running(Command::Own(command), label)
    }

    /// A row whose value the arrows change, by the commands that `change` gives.
    pub(in crate::app) fn choice(change: impl Fn(Way) -> Own, label: impl Into<Text>) -> Self {
        Self::stepping(|way| Command::Own(change(way)), label)
    }

    pub(in crate::app) fn shared(command: SharedCommand, label: Words) -> Self {
        Self::running(Command::Shared(command), label)
    }

    /// Closes the popup menu, or leaves a screen that is a menu.
    pub(in crate::app) fn back(label: Words) -> Self {
        Self::shared(SharedCommand::Back, label)
    }

    pub(in crate::app) fn quit() -> Self {
        Self::shared(SharedCommand::Quit, menus::QUIT)
    }

    pub(in crate::app) fn submenu(label: Words, rows: Groups<Own>) -> Self {
        Self::shared(SharedCommand::Submenu(label), label).opening(rows)
    }

    pub(in crate::app) fn how_to_play(rules: Variant) -> Self {
        Self::shared(SharedCommand::HowToPlay(rules), menus::HOW_TO_PLAY)
    }

    pub(in crate::app) fn save_picture() -> Self {
        Self::shared(SharedCommand::SavePicture, export::SAVE_PICTURE)
    }

    fn running(command: Command<Own>, label: impl Into<Text>) -> Self {
        let face =
            Face { label: label.into(), value: None, about: None, is_ticked: None, enter: None };
        Self { command, previous: None, submenu: Groups::new(), is_offered: true, face }
    }

    pub(in crate::app) fn stepping(
        change: impl Fn(Way) -> Command<Own>,
        label: impl Into<Text>,
    ) -> Self {
        Self { previous: Some(change(Way::Back)), ..Self::running(change(Way::On), label) }
    }

    pub(in crate::app) fn value(mut self, value: impl Into<Text>) -> Self {
        self.face.value = Some(value.into());
        self
    }

    pub(in crate::app) fn about(mut self, about: impl Into<Text>) -> Self {
        self.face.about = Some(about.into());
        self
    }

    /// What the key bar says of Enter on this row.
    pub(in crate::app) const fn enter(mut self, meaning: Meaning) -> Self {
        self.face.enter = Some(meaning);
        self
    }

    /// With a box before its label, which Enter ticks or unticks.
    pub(in crate::app) const fn ticked(mut self, is_ticked: bool) -> Self {
        self.face.is_ticked = Some(is_ticked);
        self.enter(if is_ticked { keys::UNTICK } else { keys::TICK })
    }

    pub(in crate::app) fn opening(self, submenu: Groups<Own>) -> Self {
        Self { submenu, ..self }
    }

    pub(in crate::app) fn only_if(self, is_offered: bool) -> Self {
        Self { is_offered, ..self }
    }

    fn into_view(self, index: usize, lang: Lang) -> RowView {
        let Face { label, value, about, is_ticked, enter } = self.face;
        let text = |text: Text| text.into_string(lang);
        let (label, value, about) =
            (text(label), value.map(text), about.map(text).unwrap_or_default());
        RowView { index, label, value, about, is_ticked, is_choice: self.previous.is_some(), enter }
    }

    pub(in crate::app) fn own_command(self) -> Option<Own> {
        if let Command::Own(command) = self.command { Some(command) } else { None }
    }
}

/// The same rows, with each of the screen's commands replaced by its index in `commands`.
pub(in crate::app) fn numbered<Own>(groups: Groups<Own>, commands: &mut Vec<Own>) -> Groups<usize> {
    let mut number_row = |row: Row<Own>| {
        let mut number = |command| {
            commands.push(command);
            commands.len() - 1
        };
        Row {
            command: row.command.map(&mut number),
            previous: row.previous.map(|it| it.map(&mut number)),
            submenu: numbered(row.submenu, commands),
            is_offered: row.is_offered,
            face: row.face,
        }
    };
    groups.into_iter().map(|rows| rows.into_iter().map(&mut number_row).collect()).collect()
}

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

    /// The rows that are in sight, and the index of the selected one.
    fn open_rows(self, mut groups: Groups<Own>) -> (Groups<Own>, usize) {
        if let Some(parent) = groups.iter_mut().flatten().find(|it| Some(it.command) == self.parent)
        {
            groups = std::mem::take(&mut parent.submenu);
        }
        groups.iter_mut().for_each(|rows| rows.retain(|row| row.is_offered));
        let rows = || groups.iter().flatten();
        let index = rows().position(|row| Some(row.command) == self.row);
        let index = index.or_else(|| rows().position(|row| row.previous.is_none()));
        (groups, index.unwrap_or(0))
    }

    /// The selected row's command, if it is one of the screen's own.
    pub(in crate::app) fn selected(self, groups: Groups<Own>) -> Option<Own> {
        let (groups, index) = self.open_rows(groups);
        groups.into_iter().flatten().nth(index)?.own_command()
    }

    pub(in crate::app) fn view(self, groups: Groups<Own>, lang: Lang) -> MenuView {
        let parent = groups.iter().flatten().find(|it| Some(it.command) == self.parent);
        let parent = parent.map(|row| row.face.label.clone().into_string(lang));
        let (groups, selected) = self.open_rows(groups);
        let mut indices = 0..;
        let view = |rows: Vec<Row<Own>>| {
            rows.into_iter().zip(&mut indices).map(|(row, at)| row.into_view(at, lang)).collect()
        };
        MenuView {
            parent,
            groups: groups.into_iter().map(view).collect(),
            selected: Some(selected),
        }
    }

    /// Selects the row with this index.
    pub(in crate::app) fn select(&mut self, index: usize, groups: Groups<Own>) {
        self.row = self.open_rows(groups).0.iter().flatten().nth(index).map(|row| row.command);
    }

    /// Moves the selection, or gives the command of the row that was chosen. Esc gives
    /// [`SharedCommand::Back`], and so does ← where it has no value to change.
    pub(in crate::app) fn handle(
        &mut self,
        input: Input,
        groups: Groups<Own>,
    ) -> Option<Command<Own>> {
        let (groups, index) = self.open_rows(groups);
        let rows: Vec<_> = groups.iter().flatten().collect();
        let index = match input {
            Input::Row(clicked, _) => clicked,
            Input::Go(direction @ (Direction::Up | Direction::Down)) => {
                direction.way().round(index, rows.len())
            }
            Input::Cycle(way) | Input::Scroll(way) => way.round(index, rows.len()),
            Input::Page(_) | Input::End(_) => input.travel(index, rows.len().saturating_sub(1))?,
            _ => index,
        };
        let row = rows.get(index)?;
        self.row = Some(row.command);
        match (input, row.previous) {
            (Input::Choose | Input::Row(_, Way::On), _) if !row.submenu.is_empty() => {
                *self = Self { row: None, parent: Some(row.command) };
                None
            }
            (Input::Choose | Input::Row(_, Way::On), _)
            | (Input::Go(Direction::Right), Some(_)) => Some(row.command),
            (Input::Go(Direction::Left) | Input::Row(_, Way::Back), Some(previous)) => {
                Some(previous)
            }
            (Input::Go(Direction::Left) | Input::Back, _) if self.parent.is_some() => {
                self.row = self.parent.take();
                None
            }
            (Input::Go(Direction::Left) | Input::Back, _) => {
                Some(Command::Shared(SharedCommand::Back))
            }
            _ => None,
        }
    }
}
