//! Keys, clicks and pastes, as whatever is open takes them.

use std::path::PathBuf;

use crate::app::command::{Command, Heading, Reply, Way};
use crate::app::dialog::{Dialog, Question, Sheet};
use crate::app::effect::{DiskTask, Effect, Overwrite};
use crate::app::event::{Key, Target};
use crate::app::keys;
use crate::app::prompt::{Prompt, Purpose};
use crate::app::settings::{Seat, Setting};
use crate::app::state::{App, Screen};
use crate::rules::{DrawReason, Outcome, Side, Square, WinReason};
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

    pub(super) fn wheel(&mut self, way: Way) {
        let scrolls = match &self.dialog {
            Some(dialog) => matches!(dialog, Dialog::Menu { .. } | Dialog::Sheet { .. }),
            None => !matches!(self.screen, Screen::Table(_)),
        };
        if scrolls {
            self.obey(Command::Go(if way == Way::On { Heading::Down } else { Heading::Up }));
        }
    }

    pub(super) fn click(&mut self, target: Target) {
        let now = self.now;
        match (target, &self.dialog, &mut self.screen) {
            (Target::Key(key), ..) => self.press(key),
            (Target::Item(item, way), None | Some(Dialog::Menu { .. }), _) => {
                self.select(item);
                self.activate(item, way);
            }
            (Target::Outside, ..) => self.dialog = None,
            (
                Target::Square(square),
                None | Some(Dialog::Prompt(Prompt { purpose: Purpose::Move, .. })),
                _,
            ) => {
                self.dialog = None;
                self.at_the_table(|table| table.choose(square, now));
            }
            (Target::Listed(index), None, Screen::Library(library)) => {
                library.selected = index.min(library.last());
                self.perform(Command::Choose);
            }
            (Target::Ply(ply), None, Screen::Replay(replay)) => replay.seek(ply, now),
            _ => {}
        }
    }

    /// The click that began the drag has picked the piece up, if it could be.
    pub(super) fn drop_piece(&mut self, from: Square, to: Square) {
        if self.table().is_some_and(|table| table.hand.entry.path().last() == Some(&from)) {
            self.click(Target::Square(to));
        }
    }

    fn obey(&mut self, command: Command) {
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
