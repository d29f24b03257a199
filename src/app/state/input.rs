//! Keys, clicks and pastes, handed to whatever is open.

use std::time::Duration;

use super::App;
use crate::app::command::{Command, Direction, Reply, Way};
use crate::app::dialog::{Dialog, Subject};
use crate::app::disk::{DiskTask, Overwrite};
use crate::app::event::{Key, Target};
use crate::app::keys;
use crate::app::menu::Selection;
use crate::app::page::Page;
use crate::app::screen::Action;
use crate::app::text_input::TextInput;
use crate::text::{menus, play};

/// A long paste comes in pieces, none of them further apart than this.
const PASTE_GAP: Duration = Duration::from_millis(100);

/// Where a command may have come from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    Player,
    /// It came in a burst of text, so it must not end a game.
    PerhapsPaste,
}

impl App {
    /// Each key is obeyed, until they prove to be a paste.
    pub(super) fn on_burst(&mut self, keys: &[Key]) {
        let now = self.context.now;
        let is_text = as_text(keys).is_some();
        let is_more_of_paste = self.pasting_until.take().is_some_and(|until| now < until);
        for (index, &key) in keys.iter().enumerate() {
            if is_text && (is_more_of_paste || self.is_prose(&keys[index..])) {
                self.pasting_until = Some(now + PASTE_GAP);
                return self.on_paste(&as_text(&keys[index..]).unwrap_or_default());
            }
            self.on_key(key, if is_text { Source::PerhapsPaste } else { Source::Player });
            self.sync_effects();
            if self.is_quitting {
                return;
            }
        }
    }

    /// On a slow link a paste comes a letter at a time, and only a letter that means nothing
    /// gives it away.
    pub(super) fn on_lone_key(&mut self, key: Key) {
        let now = self.context.now;
        let is_suspect =
            self.suspect_until.take().is_some_and(|until| now < until) && as_text(&[key]).is_some();
        if is_suspect || self.is_prose(&[key]) {
            self.suspect_until = Some(now + PASTE_GAP);
        }
        self.on_key(key, if is_suspect { Source::PerhapsPaste } else { Source::Player });
    }

    fn is_prose(&mut self, keys: &[Key]) -> bool {
        let mut bindings = self.bindings();
        // Any row of a menu may ask for a name.
        bindings.extend(self.selection().map(|_| keys::OPEN.opening_line()));
        self.text_input().is_none() && keys::is_prose(keys, &bindings)
    }

    /// As if a key that is bound to the command had been pressed.
    pub(super) fn on_command(&mut self, command: Command) {
        if self.begin_input() {
            self.dispatch(command, Source::Player);
        }
    }

    fn on_key(&mut self, key: Key, source: Source) {
        if !self.begin_input() {
            if keys::command(&[keys::QUIT], key).is_some() {
                self.quit();
            }
            return;
        }
        match (self.text_input(), key) {
            (Some(_), Key::Enter) => self.dispatch(Command::Choose, source),
            (Some(_), Key::Esc) => self.dispatch(Command::Back, source),
            (Some(_), _) => self.edit(key),
            (None, _) => {
                if let Some(command) = keys::command(&self.bindings(), key) {
                    self.dispatch(command, source);
                }
            }
        }
    }

    fn edit(&mut self, key: Key) {
        if let Some(Dialog::Prompt(prompt)) = &mut self.dialog {
            prompt.on_key(key);
        } else if let Some(input) = self.text_input() {
            input.edit(key);
        }
    }

    pub(super) fn on_paste(&mut self, text: &str) {
        if !self.begin_input() {
            return;
        }
        if let Some(input) = self.text_input() {
            input.paste(text);
        } else if self.dialog.is_none() {
            self.call(|screen, context| screen.on_paste(text, context));
        }
    }

    pub(super) fn on_click(&mut self, target: Target) {
        if !self.begin_input() {
            return;
        }
        match target {
            Target::Key(key) => self.on_key(key, Source::Player),
            Target::Row(row, way) => {
                let Some(selection) = self.selection() else { return };
                selection.select(row);
                let left = Command::Go(Direction::Left);
                self.dispatch(if way == Way::On { Command::Choose } else { left }, Source::Player);
            }
            Target::Outside => self.dialog = None,
            Target::Inside => {}
            Target::Square(square) => self.point(Command::Press(square)),
            Target::Listed(index) | Target::Ply(index) => self.point(Command::Select(index)),
        }
    }

    pub(super) fn on_release(&mut self, target: Option<Target>) {
        if let Some(Target::Square(square)) = target {
            self.point(Command::Release(square));
        }
    }

    pub(super) fn on_wheel(&mut self, way: Way) {
        if self.window.is_usable() {
            self.dispatch(Command::Scroll(way), Source::Player);
        }
    }

    /// The mouse reaches a screen only where no dialog is open.
    fn point(&mut self, command: Command) {
        if self.dialog.is_none() && self.window.is_usable() {
            self.run(command);
        }
    }

    /// Ends whatever was only passing, unless the window is too small: what cannot be seen takes
    /// no input.
    fn begin_input(&mut self) -> bool {
        if self.window.is_usable() {
            self.notice = None;
            self.screen.before_input();
        }
        self.window.is_usable()
    }

    fn text_input(&mut self) -> Option<&mut TextInput> {
        match &mut self.dialog {
            None => self.screen.text_input(),
            Some(Dialog::Prompt(prompt)) => Some(&mut prompt.input),
            Some(Dialog::Menu(_) | Dialog::Text(_) | Dialog::Question(_)) => None,
        }
    }

    fn selection(&mut self) -> Option<&mut Selection> {
        match &mut self.dialog {
            None => self.screen.selection(),
            Some(Dialog::Menu(selection)) => Some(selection),
            Some(Dialog::Text(_) | Dialog::Question(_) | Dialog::Prompt(_)) => None,
        }
    }

    /// Gives a command to the open dialog, or else to the screen.
    fn dispatch(&mut self, command: Command, source: Source) {
        let is_decisive = match &self.dialog {
            Some(Dialog::Question(question)) if command == Command::Choose => {
                question.selected == Reply::Yes
            }
            _ => command.is_decisive(),
        };
        if is_decisive && source == Source::PerhapsPaste {
            return self.apply(Action::tell(play::PASTE_IGNORED.of(self.lang())));
        }
        let Some(mut dialog) = self.dialog.take() else { return self.run(command) };
        match (&mut dialog, command) {
            (Dialog::Menu(selection), Command::Back) if selection.is_in_submenu() => {
                selection.leave_submenu();
            }
            (Dialog::Menu(_), Command::Menu | Command::Back)
            | (Dialog::Text(_), Command::Choose | Command::Back)
            | (Dialog::Prompt(_), Command::Back) => return,
            (Dialog::Text(popup), Command::Help) if popup.is_help() => return,
            (_, Command::Help | Command::Menu | Command::Quit) => return self.run(command),
            (Dialog::Text(popup), _) => popup.scroll(command),
            (Dialog::Menu(selection), _) => {
                let groups = self.screen.menu(&self.context);
                let changes_value = selection
                    .view(groups.clone())
                    .selected_row()
                    .is_some_and(|row| row.is_choice());
                if let Some(chosen) = selection.handle(command, groups) {
                    self.dialog = changes_value.then_some(dialog);
                    return self.run(chosen);
                }
            }
            (Dialog::Question(question), _) => {
                if let Some(reply) = question.handle(command) {
                    return self.reply(&question.subject, reply);
                }
            }
            (Dialog::Prompt(prompt), Command::Choose) => {
                return self.submit(prompt.command, prompt.input.text().trim());
            }
            (Dialog::Prompt(_), _) => {}
        }
        self.dialog = Some(dialog);
    }

    /// Carries out what means the same everywhere, and leaves the rest to the screen.
    pub(super) fn run(&mut self, command: Command) {
        let context = &self.context;
        let action = match command {
            Command::Quit => match self.screen.question_before_quitting() {
                Some(question) => Action::ask(command, question.of(context.lang())),
                None => return self.quit(),
            },
            Command::Help => {
                Action::Show(Page::Help(self.screen.bindings(context), self.screen.legend()))
            }
            Command::HowToPlay(rules) => Action::Show(Page::Rules(rules)),
            Command::Menu if !self.screen.menu(context).is_empty() => {
                Action::Open(Dialog::Menu(Selection::default()))
            }
            Command::Menu | Command::CloseMenu => Action::Stay,
            Command::Change(choice, way) => Action::Remember(choice.change(way, &context.settings)),
            Command::Name(seat) => Action::ask_name(command, context.settings.given_name(seat)),
            Command::SaveCopy => self.screen.game(context).map_or(Action::Stay, |game| {
                Action::Open(Dialog::file_prompt(&game.record, context.lang()))
            }),
            _ => self.screen.handle(command, context),
        };
        self.apply(action);
    }

    fn reply(&mut self, subject: &Subject, reply: Reply) {
        match (subject, reply) {
            (Subject::Command(Command::Quit), Reply::Yes) => self.quit(),
            (&Subject::Command(about), _) => {
                self.call(|screen, context| screen.on_reply(about, reply, context));
            }
            (Subject::Overwrite(game, path), Reply::Yes) => {
                let copy = DiskTask::Copy(game.clone(), path.clone(), Overwrite::Replace);
                self.apply(Action::Disk(copy));
            }
            (Subject::Overwrite(..), Reply::No) => {}
        }
    }

    fn submit(&mut self, about: Command, text: &str) {
        self.call(|screen, context| match about {
            Command::Name(seat) if context.settings.is_opponents_name(seat, text) => {
                Action::refuse(&menus::NAME_TAKEN, context.lang())
            }
            Command::Name(seat) => Action::remember_all(context.settings.naming(seat, text)),
            Command::SaveCopy => match screen.game(context).filter(|_| !text.is_empty()) {
                Some(game) => Action::Disk(DiskTask::Copy(game, text.into(), Overwrite::Refuse)),
                None => Action::Stay,
            },
            _ => screen.on_text(about, text, context),
        });
    }
}

/// The keys as text, if a paste could have made them all.
fn as_text(keys: &[Key]) -> Option<String> {
    let letter = |key: &Key| match *key {
        Key::Char(letter) => Some(letter),
        Key::Enter => Some('\n'),
        Key::Tab => Some('\t'),
        _ => None,
    };
    keys.iter().map(letter).collect()
}
