//! The rows that many menus have.

use super::Context;
use crate::app::command::{Command, SharedCommand};
use crate::app::settings::{Choice, ChoiceText};
use crate::app::widgets::menu::{Groups, Row};
use crate::rules::Variant;
use crate::text::{Words, by_game, export, menus};

impl Context {
    pub(in crate::app) fn row<Own>(&self, command: Own, label: Words) -> Row<Own> {
        Row::new(command, label.of(self.lang()))
    }

    pub(in crate::app) fn shared_row<Own>(&self, command: SharedCommand, label: Words) -> Row<Own> {
        Row::running(Command::Shared(command), label.of(self.lang()))
    }

    /// Closes the popup menu, or leaves a screen that is a menu.
    pub(in crate::app) fn back<Own>(&self, label: Words) -> Row<Own> {
        self.shared_row(SharedCommand::Back, label)
    }

    pub(in crate::app) fn quit<Own>(&self) -> Row<Own> {
        self.shared_row(SharedCommand::Quit, menus::QUIT)
    }

    pub(in crate::app) fn submenu<Own>(&self, label: Words, rows: Groups<Own>) -> Row<Own> {
        self.shared_row(SharedCommand::Submenu(label), label).opening(rows)
    }

    pub(in crate::app) fn how_to_play<Own>(&self, rules: Variant) -> Row<Own> {
        self.shared_row(SharedCommand::HowToPlay(rules), by_game::of(rules.kind()).how_to_play)
    }

    pub(in crate::app) fn save_picture<Own>(&self) -> Row<Own> {
        self.shared_row(SharedCommand::SavePicture, export::SAVE_PICTURE)
    }

    pub(in crate::app) fn choice<Own>(&self, choice: Choice) -> Row<Own> {
        let change = |way| Command::Shared(SharedCommand::Change(choice, way));
        let ChoiceText { label, value, about } = choice.text(&self.settings);
        Row::stepping(change, label).value(value).about(about)
    }
}
