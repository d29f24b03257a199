//! A menu's rows.

use crate::app::command::{Command, SharedCommand};
use crate::app::input::Way;
use crate::app::view::RowView;
use crate::rules::Variant;
use crate::text::keys::{self, Meaning};
use crate::text::{Lang, Text, Words, export, menus};

/// The rows, in groups that belong together.
pub(in crate::app) type Groups<Own> = Vec<Vec<Row<Own>>>;

pub(in crate::app) struct Row<Own> {
    /// What Enter does. No two rows of a menu have the same.
    pub(super) command: Command<Own>,
    /// What ← does, in a row with a value that the arrows change.
    pub(super) previous: Option<Command<Own>>,
    /// The rows that Enter opens in place of this menu's, if there are any.
    pub(super) submenu: Groups<Own>,
    pub(super) is_offered: bool,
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

    pub(super) fn label(&self) -> Text {
        self.face.label.clone()
    }

    pub(super) fn into_view(self, index: usize, lang: Lang) -> RowView {
        let Face { label, value, about, is_ticked, enter } = self.face;
        let text = |text: Text| text.into_string(lang);
        let (label, value, about) =
            (text(label), value.map(text), about.map(text).unwrap_or_default());
        RowView { index, label, value, about, is_ticked, is_choice: self.previous.is_some(), enter }
    }

    pub(in crate::app) fn own_command(&self) -> Option<Own>
    where
        Own: Copy,
    {
        if let Command::Own(command) = self.command { Some(command) } else { None }
    }
}

/// The same rows, with each of the screen's commands replaced by its index in `commands`.
pub(in crate::app) fn numbered<Own: Eq>(
    groups: Groups<Own>,
    commands: &mut Vec<Own>,
) -> Groups<usize> {
    let mut numbered_groups = Groups::new();
    for rows in groups {
        let mut group = Vec::new();
        for Row { command, previous, submenu, is_offered, face } in rows {
            let command = command.numbered(commands);
            let previous = previous.map(|it| it.numbered(commands));
            let submenu = numbered(submenu, commands);
            group.push(Row { command, previous, submenu, is_offered, face });
        }
        numbered_groups.push(group);
    }
    numbered_groups
}
