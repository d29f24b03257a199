//! The stack of screens, the dialog over them, and the effects that they call for.

mod input;

use std::collections::VecDeque;
use std::mem;
use std::time::Duration;

use fastrand::Rng;

use super::action::{Action, OnReply};
use super::any_screen::AnyScreen;
use super::context::Context;
use super::destination::Destination;
use super::event::{Effect, Event};
use super::input::{Binding, Reply, Window, keys};
use super::screen::{Answer, Needs, Visibility};
use super::screens;
use super::settings::{Seat, Setting, Settings};
use super::tasks::{DiskReply, DiskTask, EngineAnswer, Job, Overwrite, Scan, Ticket};
use super::view::{Footer, Frame, KeyBar, MenuView, Message, Page, Popup, TextPopup, Tone, View};
use super::widgets::dialog::{Dialog, Prompt, Question, Subject};
use super::widgets::selection::Selection;
use crate::club::{People, PeopleChange, Stored as _};
use crate::record::write_fen;
use crate::text::{Lang, storage};

pub(crate) struct App {
    screen: Box<dyn AnyScreen>,
    /// The screens that Esc goes back to, the lowest first.
    below: Vec<Box<dyn AnyScreen>>,
    dialog: Option<Dialog>,
    /// It is shown until the next key or click, and does not use that key up.
    notice: Option<Message>,
    context: Context,
    window: Window,
    /// Until then, text that arrives is more of a paste that was ignored.
    pasting_until: Option<Duration>,
    /// Until then, text that arrives may be more of a paste that comes a letter at a time.
    suspect_until: Option<Duration>,
    is_quitting: bool,
    has_asked_for_progress: bool,
    effects: Vec<Effect>,
    /// What the engine and the disk are working on for the top screen.
    job: Option<Job>,
    scan: Option<(Ticket, Scan)>,
    last_ticket: Ticket,
    /// For each game that the disk has yet to open, whether the screen that asked is still on top.
    opening: VecDeque<bool>,
}

impl App {
    /// Its first effects come with its first update.
    pub(crate) fn new(first: Destination, settings: Settings, people: People) -> Self {
        let mut context = Context {
            rng: settings.game.seed.map_or_else(Rng::new, Rng::with_seed),
            settings,
            people,
            now: Duration::ZERO,
            inputs: 0,
            is_unsaved: false,
            can_go_back: false,
            has_pictures: false,
            progress: None,
        };
        Self {
            screen: screens::open(first, &mut context),
            below: Vec::new(),
            dialog: None,
            notice: None,
            context,
            window: Window::USUAL,
            pasting_until: None,
            suspect_until: None,
            is_quitting: false,
            has_asked_for_progress: false,
            effects: Vec::new(),
            job: None,
            scan: None,
            last_ticket: Ticket::default(),
            opening: VecDeque::new(),
        }
    }

    pub(crate) const fn settings(&self) -> &Settings {
        &self.context.settings
    }

    pub(crate) const fn lang(&self) -> Lang {
        self.context.lang()
    }

    /// The top screen, and the kind of dialog over it.
    #[cfg(test)]
    pub(crate) fn what_is_open(&self) -> (&'static str, Option<impl Eq + std::hash::Hash + use<>>) {
        (self.screen.name(), self.dialog.as_ref().map(mem::discriminant))
    }

    pub(crate) fn warn(&mut self, text: impl Into<String>) {
        self.apply(Action::warn(text));
    }

    pub(crate) fn tell(&mut self, text: impl Into<String>) {
        self.apply(Action::tell(text));
    }

    /// Remembers the players whom the command line has named.
    pub(crate) fn meet_players(&mut self) {
        let names = Seat::BOTH.map(|seat| self.context.settings.given_name(seat).to_owned());
        self.change_people(PeopleChange::Met(names.into()));
    }

    /// Pieces slide only where the board is shown in pixels.
    pub(crate) const fn set_has_pictures(&mut self, has_pictures: bool) {
        self.context.has_pictures = has_pictures;
    }

    /// Whether the engine or the disk is still working for the screen.
    pub(crate) fn is_waiting(&self) -> bool {
        self.job.is_some() || self.scan.is_some() || !self.opening.is_empty()
    }

    /// Whether a question is open that the players did not expect.
    pub(crate) const fn is_offering(&self) -> bool {
        matches!(
            &self.dialog,
            Some(Dialog::Question(Question { on_reply: OnReply::AnswerOffer, .. }))
        )
    }

    /// Whether the screen reads text that is pasted while no line is open.
    pub(crate) fn takes_pastes(&self) -> bool {
        self.dialog.is_none() && self.needs().pastes
    }

    /// For a listener, who hears a notice once and then needs the status that it hides.
    pub(crate) const fn take_notice(&mut self) -> Option<Message> {
        self.notice.take()
    }

    /// When the screen next changes by itself. An idle one never does.
    pub(crate) fn next_change(&self) -> Option<Duration> {
        self.needs().wake_at
    }

    /// `now` is the time since any fixed moment, without the time spent suspended.
    pub(crate) fn update(&mut self, event: Event, now: Duration) -> Vec<Effect> {
        self.context.now = now;
        // A clock that has run out comes before whatever the event would do.
        self.sync_effects();
        match event {
            Event::Key(key) => self.on_lone_key(key),
            Event::Burst(keys) => self.on_burst(&keys),
            Event::Click(target) => self.on_click(target),
            Event::Release(target) => self.on_release(target),
            Event::Wheel(way) => self.on_wheel(way),
            Event::Paste(text) => self.on_paste(&text),
            Event::Resize(window) => self.on_resize(window),
            Event::Engine(ticket, answer) => self.on_engine_answer(ticket, answer),
            Event::Disk(reply) => self.on_disk_reply(reply),
            Event::Scan(ticket, found) => {
                if self.scan.is_some_and(|(awaited, _)| awaited == ticket) {
                    self.answer(Answer::Found(found));
                }
            }
            Event::Quit => self.quit(),
            Event::Tick => {}
        }
        self.sync_effects();
        // Checking on every event, a clock's tick included, needs no timer in an idle window.
        self.effects.extend(self.needs().game.map(DiskTask::CheckOwner).map(Effect::Disk));
        mem::take(&mut self.effects)
    }

    pub(crate) fn frame(&self) -> Frame<'_> {
        let View { content, footer, focus } = self.screen.view(&self.context);
        let key_bar = KeyBar { bindings: self.bindings(), focus };
        let mut frame = Frame { content, popup: None, footer, key_bar };
        if let Some(notice) = &self.notice
            && matches!(frame.footer, Footer::Message(_))
        {
            frame.footer = Footer::Message(notice.clone());
        }
        let Some(dialog) = &self.dialog else { return frame };
        frame.key_bar.focus = None;
        // Only a failure is worth drawing over a popup.
        let warning = self.notice.clone().filter(|notice| notice.tone == Tone::Warning);
        frame.footer = Footer::Message(warning.unwrap_or_default());
        match dialog {
            Dialog::Menu(selection) => frame.popup = Some(Popup::Menu(self.popup_menu(*selection))),
            Dialog::Text(popup) => frame.popup = Some(Popup::Text(popup)),
            Dialog::Question(question) => {
                frame.footer = Footer::Message(Tone::Question.says(&question.text));
                frame.key_bar.focus = Some(question.focus());
            }
            Dialog::Prompt(prompt) => frame.footer = Footer::Typing(prompt.view(self.lang())),
        }
        frame
    }

    /// Every key that works at the moment.
    fn bindings(&self) -> Vec<Binding> {
        match &self.dialog {
            None => self.screen.keys(&self.context).0,
            Some(Dialog::Menu(selection)) => {
                let others = vec![keys::BACK.shown(1), keys::MENU, keys::HELP, keys::QUIT];
                [self.popup_menu(*selection).bindings(), others].concat()
            }
            Some(Dialog::Text(popup)) => popup.bindings(),
            Some(Dialog::Question(question)) => question.bindings(),
            Some(Dialog::Prompt(prompt)) => prompt.bindings(),
        }
    }

    fn popup_menu(&self, selection: Selection<usize>) -> MenuView {
        selection.view(self.screen.menu(&self.context), self.lang())
    }

    fn visibility(&self) -> Visibility {
        let is_in_sight = self.dialog.is_none() && self.window.is_usable() && !self.is_quitting;
        if is_in_sight { Visibility::InSight } else { Visibility::Covered }
    }

    fn needs(&self) -> Needs<'_> {
        self.screen.needs(self.visibility(), &self.context)
    }

    /// Gives the top screen an answer, and does what it then asks.
    fn answer(&mut self, answer: Answer) {
        let action = self.screen.on_answer(answer, &self.context);
        self.apply(action);
    }

    fn apply(&mut self, action: Action) {
        let lang = self.lang();
        match action {
            Action::Stay => {}
            Action::Say(tone, text) => self.notice = Some(tone.says(text.into_string(lang))),
            Action::Push(destination) => {
                let screen = screens::open(destination, &mut self.context);
                let covered = self.switch_to(screen);
                self.below.push(covered);
            }
            Action::Pop => {
                if let Some(screen) = self.below.pop() {
                    self.switch_to(screen);
                }
            }
            Action::Return(player) => {
                self.apply(Action::Pop);
                self.answer(Answer::Picked(player));
            }
            Action::Replace(destination) => {
                let screen = screens::open(destination, &mut self.context);
                self.switch_to(screen);
                self.below.clear();
            }
            Action::Quit => self.quit(),
            Action::Ask(text, on_reply) => {
                let question =
                    Question { on_reply, text: text.into_string(lang), selected: Reply::No };
                self.dialog = Some(Dialog::Question(question));
            }
            Action::Prompt(label, line) => {
                self.dialog = Some(Dialog::Prompt(Prompt::new(Subject::Screen, label, line)))
            }
            Action::SaveCopy(game) => {
                self.dialog = Some(Dialog::Prompt(Prompt::for_copy(game, lang)))
            }
            Action::Show(page) => {
                self.dialog = Some(Dialog::Text(TextPopup::new(page, self.window, lang)))
            }
            Action::Run(command) => self.run(command),
            Action::Remember(setting) => self.remember(setting),
            Action::Disk(task) => {
                self.opening.extend(matches!(task, DiskTask::Open(_)).then_some(true));
                self.effects.push(Effect::Disk(task));
            }
            Action::Progress(update) => {
                self.context.progress.iter_mut().for_each(|progress| progress.apply(&update));
                self.effects.push(Effect::Disk(DiskTask::UpdateProgress(update)));
            }
            Action::People(change) => self.change_people(change),
            Action::CopyFen(position) => {
                self.effects.push(Effect::Copy(write_fen(&position)));
                self.apply(Action::Show(Page::Fen(write_fen(&position))));
            }
            Action::Several(actions) => actions.into_iter().for_each(|it| self.apply(it)),
        }
        self.context.can_go_back = !self.below.is_empty();
    }

    /// Puts a screen on top, and gives the one that was there, saved and with its work stopped.
    fn switch_to(&mut self, screen: Box<dyn AnyScreen>) -> Box<dyn AnyScreen> {
        let mut old = mem::replace(&mut self.screen, screen);
        self.effects.extend(old.sync(Visibility::Covered, &self.context).map(Effect::Disk));
        self.effects.extend(self.job.take().map(|_| Effect::Engine(None)));
        self.effects.extend(self.scan.take().map(|_| Effect::Scan(None)));
        self.opening.iter_mut().for_each(|is_awaited| *is_awaited = false);
        self.dialog = None;
        old
    }

    fn remember(&mut self, setting: Setting) {
        if let Some(update) = self.context.first_naming(&setting) {
            self.apply(Action::Progress(update));
        }
        self.context.settings.set(setting.clone());
        self.effects.push(Effect::Disk(DiskTask::Remember(setting)));
    }

    /// Only what changes anything is saved, so that a screen may say whom it has met as often as it likes.
    fn change_people(&mut self, change: PeopleChange) {
        let before = self.context.people.clone();
        self.context.people.apply(&change);
        if self.context.people != before {
            self.effects.push(Effect::Disk(DiskTask::UpdatePeople(change)));
        }
    }

    fn quit(&mut self) {
        self.is_quitting = true;
        self.effects.push(Effect::Quit);
    }

    fn on_resize(&mut self, window: Window) {
        self.window = window;
        if let Some(Dialog::Text(popup)) = &mut self.dialog {
            popup.resize(window, self.context.lang());
        }
    }

    fn on_engine_answer(&mut self, ticket: Ticket, answer: EngineAnswer) {
        if self.job.as_ref().is_none_or(|job| job.ticket != ticket) {
            return;
        }
        if answer.is_final() {
            self.job = None;
            // A refusal such as "the computer is thinking" no longer holds.
            self.notice.take_if(|notice| notice.tone == Tone::Refusal);
        }
        self.answer(Answer::Engine(answer));
    }

    fn on_disk_reply(&mut self, reply: DiskReply) {
        let lang = self.lang();
        let action = match reply {
            DiskReply::Saved(saved) => {
                match (mem::replace(&mut self.context.is_unsaved, saved.is_err()), saved) {
                    (true, Ok(())) => Action::tell(storage::SAVED_AGAIN),
                    (false, Err(error)) => Action::warn(storage::not_saved(&error.say(lang), lang)),
                    _ => Action::Stay,
                }
            }
            DiskReply::Taken(game) if self.needs().game == Some(game) => {
                Action::Replace(Destination::Start).then(Action::warn(storage::TAKEN))
            }
            DiskReply::Taken(_) => Action::Stay,
            DiskReply::Opened(_) if self.opening.pop_front() != Some(true) => Action::Stay,
            DiskReply::Opened(Ok((game, warning))) => self
                .screen
                .on_answer(Answer::Opened(game), &self.context)
                .then(warning.map_or(Action::Stay, |warning| Action::warn(warning.say(lang)))),
            DiskReply::Browsed(Ok(browsed)) => {
                self.screen.on_answer(Answer::Browsed(browsed), &self.context)
            }
            DiskReply::Browsed(Err(error)) => Action::warn(error.say(lang)),
            DiskReply::Opened(Err(error)) => {
                Action::warn(storage::damaged(&error.say(lang), 1, lang))
            }
            DiskReply::Written(path) => Action::tell(storage::copy_saved(&path, lang)),
            DiskReply::FileExists(game, path) => {
                let question = storage::ask_overwrite(&path, lang);
                Action::Disk(DiskTask::Copy(game, path, Overwrite::Replace)).if_confirmed(question)
            }
            DiskReply::Progress(progress, warning) => {
                self.change_people(PeopleChange::Met(progress.names().map(String::from).collect()));
                self.context.progress = Some(progress);
                warning.map_or(Action::Stay, |warning| Action::warn(warning.say(lang)))
            }
            DiskReply::Warning(warning) => Action::warn(warning.say(lang)),
        };
        self.apply(action);
    }

    /// Runs or stops the clocks, saves, and starts or stops the engine and the scan, as the state
    /// now requires.
    fn sync_effects(&mut self) {
        let visibility = self.visibility();
        let covered = self.below.iter_mut().map(|screen| (screen, Visibility::Covered));
        for (screen, visibility) in covered.chain([(&mut self.screen, visibility)]) {
            self.effects.extend(screen.sync(visibility, &self.context).map(Effect::Disk));
        }

        let Needs { engine: wanted, scan, progress, .. } =
            self.screen.needs(visibility, &self.context);
        if progress && !mem::replace(&mut self.has_asked_for_progress, true) {
            self.effects.push(Effect::Disk(DiskTask::ReadProgress));
        }

        let is_current = match (&self.job, &wanted) {
            (Some(job), Some(wanted)) => job.fulfils(wanted),
            (job, wanted) => job.is_none() && wanted.is_none(),
        };
        if !is_current {
            self.last_ticket = self.last_ticket.next();
            let ticket = self.last_ticket;
            self.job = wanted.map(|it| Job { ticket, game: it.game.into_owned(), task: it.task });
            self.effects.push(Effect::Engine(self.job.clone()));
        }

        if self.scan.map(|(_, scan)| scan) != scan {
            self.last_ticket = self.last_ticket.next();
            self.scan = scan.map(|scan| (self.last_ticket, scan));
            self.effects.push(Effect::Scan(self.scan));
        }
    }
}
