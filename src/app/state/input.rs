//! Keys, clicks and pastes, handed to whatever is open.

use std::time::Duration;

use super::App;
use crate::app::action::{Action, OnReply};
use crate::app::command::{Command, SharedCommand};
use crate::app::destination::Destination;
use crate::app::input::{Input, Key, Reply, Target, Way, keys};
use crate::app::screen::Answer;
use crate::app::tasks::{DiskTask, Overwrite};
use crate::app::view::Page;
use crate::app::widgets::dialog::{Dialog, Prompt, Subject};
use crate::app::widgets::selection::Selection;
use crate::app::widgets::text_input::TextInput;
use crate::text::{export, play};

/// A long paste comes in pieces, none of them further apart than this.
const PASTE_GAP: Duration = Duration::from_millis(100);

/// What may have sent a key.
#[derive(Clone, Copy, PartialEq, Eq)]
enum KeyOrigin {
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
            self.on_key(key, if is_text { KeyOrigin::PerhapsPaste } else { KeyOrigin::Player });
            self.sync_effects();
            if self.is_quitting {
                return;
            }
        }
    }

    /// On a slow link a paste arrives as single keys. An unbound letter marks the keys that follow
    /// it within [`PASTE_GAP`] as a possible paste.
    pub(super) fn on_lone_key(&mut self, key: Key) {
        let now = self.context.now;
        let is_suspect =
            self.suspect_until.take().is_some_and(|until| now < until) && as_text(&[key]).is_some();
        if is_suspect || self.is_prose(&[key]) {
            self.suspect_until = Some(now + PASTE_GAP);
        }
        self.on_key(key, if is_suspect { KeyOrigin::PerhapsPaste } else { KeyOrigin::Player });
    }

    fn is_prose(&mut self, keys: &[Key]) -> bool {
        // An arrow need not wait for the bindings to be listed.
        let has_letter = keys.iter().any(|key| matches!(key, Key::Char(_)));
        has_letter && self.text_input().is_none() && keys::is_prose(keys, &self.bindings())
    }

    fn on_key(&mut self, key: Key, origin: KeyOrigin) {
        if !self.begin_input() {
            if keys::QUIT.has(key) {
                self.quit();
            }
            return;
        }
        match (self.text_input(), key) {
            (Some(_), Key::Enter) => self.dispatch(Input::Choose),
            (Some(_), Key::Esc) => self.dispatch(Input::Back),
            (Some(_), _) => self.edit(key),
            (None, _) => match self.bindings().iter().find(|binding| binding.has(key)) {
                Some(binding) if binding.is_decisive && origin == KeyOrigin::PerhapsPaste => {
                    self.apply(Action::tell(play::PASTE_IGNORED));
                }
                Some(_) => self.on_bound_key(key.normalised()),
                None => {}
            },
        }
    }

    /// The screen's own command for a key comes before what the key means everywhere.
    fn on_bound_key(&mut self, key: Key) {
        let own = self.dialog.is_none().then(|| self.screen.run_key(key, &self.context));
        if let Some(action) = own.flatten() {
            self.apply(action);
        } else if let Some(command) = SharedCommand::of(key) {
            // The key that opened the menu or the help also closes it.
            match (self.dialog.take(), command) {
                (Some(Dialog::Menu(_)), SharedCommand::Menu) => {}
                (Some(Dialog::Text(popup)), SharedCommand::Help) if popup.is_help() => {}
                _ => self.run(command),
            }
        } else if let Some(input) = Input::of(key) {
            self.dispatch(input);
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
        } else if self.takes_pastes() {
            self.answer(Answer::Text(text.to_owned()));
        } else if self.dialog.is_none() {
            self.apply(Action::tell(play::PASTE_IGNORED));
        }
    }

    pub(super) fn on_click(&mut self, target: Target) {
        if !self.begin_input() {
            return;
        }
        match target {
            Target::Key(key) => self.on_key(key, KeyOrigin::Player),
            Target::Row(index, way) => self.dispatch(Input::Row(index, way)),
            Target::Outside => self.dialog = None,
            Target::Inside => {}
            Target::Square(square) => self.point(Input::Press(square)),
            Target::Listed(index) | Target::Ply(index) => self.point(Input::Select(index)),
        }
    }

    pub(super) fn on_release(&mut self, target: Option<Target>) {
        if let Some(Target::Square(square)) = target {
            self.point(Input::Release(square));
        }
    }

    pub(super) fn on_wheel(&mut self, way: Way) {
        if self.window.is_usable() {
            self.dispatch(Input::Scroll(way));
        }
    }

    /// The mouse reaches a screen only where no dialog is open.
    fn point(&mut self, input: Input) {
        if self.dialog.is_none() && self.window.is_usable() {
            self.dispatch(input);
        }
    }

    /// Clears the notice and stops any animation. It tells whether the input counts: a window that
    /// is too small to show the screen takes none.
    fn begin_input(&mut self) -> bool {
        if self.window.is_usable() {
            self.notice = None;
            self.context.inputs += 1;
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

    /// Gives the input to the open dialog, or else to the screen.
    fn dispatch(&mut self, input: Input) {
        match (self.dialog.take(), input) {
            (None, _) => {
                let action = self.screen.handle(input, &self.context);
                self.apply(action);
            }
            (Some(Dialog::Text(_)), Input::Choose | Input::Back)
            | (Some(Dialog::Prompt(_)), Input::Back) => {}
            (Some(Dialog::Text(mut popup)), _) => {
                popup.scroll(input);
                self.dialog = Some(Dialog::Text(popup));
            }
            (Some(Dialog::Menu(selection)), _) => self.in_menu(selection, input),
            (Some(Dialog::Question(mut question)), _) => match question.handle(input) {
                Some(reply) => self.reply(question.on_reply, reply),
                None => self.dialog = Some(Dialog::Question(question)),
            },
            (Some(Dialog::Prompt(prompt)), Input::Choose) => {
                self.submit(prompt.subject, prompt.input.text().trim())
            }
            (prompt, _) => self.dialog = prompt,
        }
    }

    /// The popup menu stays open until a row is chosen that does more than change its value.
    fn in_menu(&mut self, mut selection: Selection<usize>, input: Input) {
        let chosen = selection.handle(input, self.screen.menu(&self.context));
        let menu = self.popup_menu(selection);
        if chosen == Some(Command::Shared(SharedCommand::Back)) {
            return;
        }
        if chosen.is_none() || menu.selected_row().is_some_and(|row| row.is_choice) {
            self.dialog = Some(Dialog::Menu(selection));
        }
        match chosen {
            Some(Command::Own(number)) => {
                let action = self.screen.run_numbered(number, &self.context);
                self.apply(action);
            }
            Some(Command::Shared(command)) => self.run(command),
            None => {}
        }
    }

    pub(super) fn run(&mut self, command: SharedCommand) {
        let context = &self.context;
        let action = match command {
            SharedCommand::Quit => match self.needs().question_before_quitting {
                Some(question) => Action::Quit.if_confirmed(question),
                None => Action::Quit,
            },
            SharedCommand::Help => {
                let (bindings, legend) = self.screen.keys(context);
                Action::Show(Page::Help(bindings, legend))
            }
            SharedCommand::HowToPlay(rules) => Action::Show(Page::Rules(rules)),
            SharedCommand::SavePicture => {
                let snapshot = self.screen.view(context).content.snapshot(&context.settings);
                self.dialog = snapshot.map(Prompt::for_picture).map(Dialog::Prompt);
                return;
            }
            SharedCommand::Menu if !self.screen.menu(context).is_empty() => {
                self.dialog = Some(Dialog::Menu(Selection::default()));
                return;
            }
            SharedCommand::Menu | SharedCommand::Submenu(_) => Action::Stay,
            SharedCommand::Back if context.can_go_back => Action::Pop,
            SharedCommand::Back => Action::Replace(Destination::Start),
            SharedCommand::Change(preference, way) => {
                Action::Remember(preference.stepped(way, &context.settings))
            }
        };
        self.apply(action);
    }

    fn reply(&mut self, on_reply: OnReply, reply: Reply) {
        match on_reply {
            OnReply::Answer | OnReply::AnswerOffer => self.answer(Answer::Reply(reply)),
            OnReply::IfYes(action) if reply == Reply::Yes => self.apply(*action),
            OnReply::IfYes(_) => {}
        }
    }

    fn submit(&mut self, subject: Subject, text: &str) {
        match subject {
            Subject::Screen => self.answer(Answer::Text(text.to_owned())),
            _ if text.is_empty() => {}
            Subject::Picture(snapshot) => {
                let save = Action::Disk(DiskTask::SavePicture(snapshot, text.into()));
                self.apply(save.then(Action::tell(export::DRAWING)));
            }
            Subject::Copy(game) => {
                self.apply(Action::Disk(DiskTask::Copy(game, text.into(), Overwrite::Refuse)))
            }
        }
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
