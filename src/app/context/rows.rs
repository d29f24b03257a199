//! The rows that many menus have.

use super::Context;
use crate::app::command::{Command, SharedCommand};
use crate::app::settings::Preference;
use crate::app::widgets::menu::{Groups, Row};
use crate::rules::Variant;
use crate::text::{Words, export, menus};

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
        self.shared_row(SharedCommand::HowToPlay(rules), menus::HOW_TO_PLAY)
    }

    pub(in crate::app) fn save_picture<Own>(&self) -> Row<Own> {
        self.shared_row(SharedCommand::SavePicture, export::SAVE_PICTURE)
    }

    pub(in crate::app) fn preference<Own>(&self, preference: Preference) -> Row<Own> {
        let (declared, lang) = (preference.declaration(), self.lang());
        let current = preference.get(&self.settings);
        let value = preference.values().into_iter().find(|it| it.setting == current);
        let change = |way| Command::Shared(SharedCommand::Change(preference, way));
        Row::stepping(change, declared.label.of(lang))
            .value(value.map_or("", |it| it.title.map_or(it.code, |title| title.of(lang))))
            .about(declared.about.map_or("", |about| about.of(lang)))
    }

    /// A row that goes back, and one for each preference.
    pub(in crate::app) fn preferences<Own>(&self, back: Words) -> Groups<Own> {
        vec![vec![self.back(back)], Preference::ALL.iter().map(|&it| self.preference(it)).collect()]
    }
}
