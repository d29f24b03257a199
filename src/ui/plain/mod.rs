//! Any screen as lines of text, for screen readers and pipes.
//!
//! A frame becomes a [`Reading`], of which the [`Narrator`] says what has changed. A typed line
//! becomes the keys and clicks that the frame offers.

mod board;
mod commands;
mod reading;
mod response;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use self::commands::Commands;
use self::reading::Reading;
pub(crate) use self::response::Response;
use crate::app::{App, Content, Footer, Key, Popup, Tone};
use crate::text::plain::Word;

/// Remembers what it has said, so that it says only what has changed.
#[derive(Default)]
pub(crate) struct Narrator {
    screen: Reading,
    dialog: Reading,
    /// Each is given only once.
    tips: HashSet<String>,
    /// Whether a line has been typed, and nothing said since.
    owes_answer: bool,
}

impl Narrator {
    /// Whether the screen is about to change by itself, so that the next line must wait.
    pub(crate) fn is_busy(app: &App) -> bool {
        let has_timer = app.next_change().is_some();
        app.is_waiting() || has_timer && matches!(app.frame().content, Content::Panel(_))
    }

    /// What has happened since it was last asked.
    pub(crate) fn news(&mut self, app: &mut App) -> Response {
        let is_busy = Self::is_busy(app);
        // Only over a game is the wait long enough to be worth a word.
        if is_busy && !matches!(app.frame().content, Content::Game(_) | Content::Study(_)) {
            return Response::default();
        }
        let (notice, frame, lang) = (app.take_notice(), app.frame(), app.lang());
        if let Some(Popup::Text(page)) = frame.popup {
            self.owes_answer = false;
            return Response { say: reading::page(page, lang), ..Response::pressing(Key::Esc) };
        }

        let dialog = Reading::of_dialog(&frame, lang);
        let mut screen = Reading::of_screen(&frame, is_busy, lang);
        if frame.popup.is_some() {
            screen = self.screen.clone();
        } else if dialog.is_some() && screen.is_same_place(&self.screen) {
            screen.status.clone_from(&self.screen.status);
        }
        // The moves that were taken back are told in full.
        let is_undone = screen.is_behind(&self.screen);
        let notice = notice.filter(|it| !is_undone || it.tone != Tone::News);
        let mut say = screen.since(&self.screen, notice.map(|it| reading::spoken(&it, lang)), lang);
        say.extend(dialog.iter().flat_map(|it| it.since(&self.dialog, None, lang)));
        if dialog.is_none() && !is_busy {
            let tips = Commands::of(&frame, lang).tips().into_iter();
            say.extend(tips.filter(|tip| self.tips.insert(tip.clone())));
        }
        say.retain(|line| !line.is_empty());
        if say.is_empty() && !is_busy && self.owes_answer {
            say = dialog.as_ref().unwrap_or(&screen).reminder(lang);
        }
        self.owes_answer &= say.is_empty() && is_busy;
        (self.screen, self.dialog) = (screen, dialog.unwrap_or_default());
        Response::saying(say)
    }

    /// What a typed line asks for.
    pub(crate) fn answer(&mut self, line: &str, app: &App) -> Response {
        let (frame, line) = (app.frame(), line.trim());
        if Word::read(line) == Some(Word::Where) && !matches!(frame.footer, Footer::Typing(_)) {
            (self.screen, self.dialog) = Default::default();
            return Response::default();
        }
        let response = Commands::of(&frame, app.lang()).run(line, app);
        self.owes_answer = response.say.is_empty();
        response
    }
}
