//! Keys and pastes, as whatever is open takes them.

use std::path::PathBuf;

use crate::app::command::{Command, Reply};
use crate::app::dialog::{Dialog, Question, Sheet};
use crate::app::effect::{DiskTask, Effect, Overwrite};
use crate::app::event::Key;
use crate::app::keys;
use crate::app::prompt::Purpose;
use crate::app::settings::{Seat, Setting};
use crate::app::state::{App, Screen};
use crate::app::table::Table;
use crate::rules::{DrawReason, Outcome, Side, WinReason};
use crate::text::play;

impl App {
    pub(super) fn press(&mut self, key: Key) {
        match (&mut self.dialog, key) {
            (Some(Dialog::Prompt(_)), Key::Esc) => self.dialog = None,
            (Some(Dialog::Prompt(prompt)), Key::Enter) => {
                let (purpose, text) = (prompt.purpose, prompt.text());
                self.dialog = None;
                self.submit(purpose, text.trim());
            }
            (Some(Dialog::Prompt(prompt)), _) => prompt.edit(key),
            _ => {
                if let Some(command) = keys::command(self.bindings(), key) {
                    self.obey(command);
                }
            }
        }
    }

    pub(super) fn paste(&mut self, text: &str) {
        match &mut self.dialog {
            Some(Dialog::Prompt(prompt)) => prompt.paste(text),
            _ => self.tell(play::PASTE_IGNORED.of(self.lang())),
        }
    }

    pub(super) fn obey(&mut self, command: Command) {
        let has_menu = self.menu().is_some();
        match (&mut self.dialog, command) {
            (_, Command::Quit) => self.effects.push(Effect::Quit),
            (Some(Dialog::Question(question)), _) => {
                let question = question.clone();
                self.dialog = None;
                self.answer(question, command == Command::Answer(Reply::Yes));
            }
            (Some(Dialog::Sheet { sheet: Sheet::Help(_), .. }), Command::Help)
            | (Some(Dialog::Sheet { .. }), Command::Choose)
            | (Some(Dialog::Menu { .. }), Command::Menu)
            | (Some(_), Command::Back) => self.dialog = None,
            (_, Command::Help | Command::Menu) => self.perform(command),
            (Some(Dialog::Sheet { scroll, .. }), _) => {
                *scroll = command.travel(*scroll, usize::MAX).unwrap_or(*scroll);
            }
            _ if has_menu && command != Command::Back => self.steer_menu(command),
            _ => self.perform(command),
        }
    }

    fn answer(&mut self, question: Question, is_yes: bool) {
        let end = match (question, is_yes) {
            (Question::Resign(side), true) => Outcome::Win(side.opponent(), WinReason::Resignation),
            (Question::DrawToComputer, true) => {
                return self.table_mut().map_or((), Table::offer_draw_to_computer);
            }
            (Question::Draw(_), true) => Outcome::Draw(DrawReason::Agreement),
            (Question::Draw(_), false) => return self.tell(play::DRAW_DECLINED.of(self.lang())),
            (Question::NewGame, true) => return self.play_again(),
            (Question::Overwrite(record, path), true) => {
                return self.ask_disk(DiskTask::Copy(record, path, Overwrite::Replace));
            }
            (_, false) => return,
        };
        if let Some(table) = self.table_mut() {
            table.end(end);
        }
    }

    fn submit(&mut self, purpose: Purpose, text: &str) {
        let now = self.now;
        match purpose {
            Purpose::Name(seat) => self.change_setting(Setting::Name(seat, text.to_owned())),
            _ if text.is_empty() => {}
            Purpose::Move => self.at_the_table(|table| table.play_typed(text, now)),
            Purpose::Rename(side) => self.rename(side, text),
            Purpose::CopyName => self.save_copy(text.into()),
        }
    }

    /// The new name is remembered too, if the old one was.
    fn rename(&mut self, side: Side, name: &str) {
        let Screen::Table(table) = &mut self.screen else { return };
        let old = &table.record.players[side].name;
        let seat = Seat::BOTH.into_iter().find(|&seat| self.settings.is_called(seat, old));
        table.rename(side, name.to_owned());
        if let Some(seat) = seat {
            self.change_setting(Setting::Name(seat, name.to_owned()));
        }
    }

    fn save_copy(&mut self, path: PathBuf) {
        let record = match &self.screen {
            Screen::Table(table) => table.snapshot(self.now),
            Screen::Replay(replay) => {
                let mut record = replay.record.clone();
                record.game = replay.whole_game();
                record
            }
            Screen::Start(_) | Screen::Library(_) => return,
        };
        self.ask_disk(DiskTask::Copy(Box::new(record), path, Overwrite::Refuse));
    }
}
