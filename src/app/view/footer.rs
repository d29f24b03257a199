//! The message, and the line being typed.

use crate::app::dialog::{Dialog, Question};
use crate::app::message::{Message, Tone};
use crate::app::prompt::Purpose;
use crate::app::state::{App, Screen};
use crate::app::table::{Table, candidates};
use crate::rules::Route;
use crate::text::{menus, play, storage};

pub(crate) struct Typing<'a> {
    pub(crate) label: &'static str,
    /// What stands before the caret, and the rest.
    pub(crate) text: (&'a str, &'a str),
    /// What the text could become.
    pub(crate) candidates: Vec<String>,
}

impl App {
    pub(crate) fn message(&self) -> Message {
        let lang = self.lang();
        match (&self.dialog, &self.notice, &self.screen) {
            (Some(Dialog::Question(question)), ..) => Tone::Banner.says(self.word(question)),
            (_, Some(notice), _) => notice.clone(),
            (_, _, Screen::Table(table)) => table.status(lang),
            (_, _, Screen::Replay(replay)) => replay.status(lang),
            (_, _, Screen::Library(_)) => Message::default(),
            (_, _, Screen::Start(_)) => {
                let about = self.menu().and_then(|menu| Some(menu.selected_row()?.about.clone()));
                Tone::Plain.says(about.unwrap_or_default())
            }
        }
    }

    fn word(&self, question: &Question) -> String {
        let lang = self.lang();
        match (question, self.table()) {
            (Question::Overwrite(_, path), _) => storage::ask_overwrite(path, lang),
            (&Question::Resign(side), Some(table)) => {
                play::ask_resign(table.party(side), &table.record.players[side], lang)
            }
            (&Question::Draw(side), Some(table)) => play::ask_draw(side, &table.record, lang),
            (Question::DrawToComputer, _) => play::ASK_DRAW_TO_COMPUTER.of(lang).to_owned(),
            _ if self.is_unsaved => play::ASK_NEW_GAME_UNSAVED.of(lang).to_owned(),
            (_, Some(table)) if table.game().can_redo() => {
                play::ASK_NEW_GAME_UNDONE.of(lang).to_owned()
            }
            _ => play::ASK_NEW_GAME.of(lang).to_owned(),
        }
    }

    pub(crate) fn typing(&self) -> Option<Typing<'_>> {
        let Some(Dialog::Prompt(prompt)) = &self.dialog else { return None };
        let label = match prompt.purpose {
            Purpose::Move => play::MOVE_PROMPT,
            Purpose::Name(_) | Purpose::Rename(_) => menus::NAME_PROMPT,
            Purpose::CopyName => storage::FILE_PROMPT,
        };
        let candidates = self.typed_move().zip(self.table());
        let candidates = candidates.map(|(text, table)| self.moves_offered(&text, table));
        Some(Typing {
            label: label.of(self.lang()),
            text: (&prompt.before, &prompt.after),
            candidates: candidates.unwrap_or_default(),
        })
    }

    fn moves_offered(&self, text: &str, table: &Table) -> Vec<String> {
        if table.is_over() || table.awaits_computer() {
            return Vec::new();
        }
        let routes = candidates(text, table.game().position());
        if routes.is_empty() && text.len() > 1 {
            return vec![play::NO_CANDIDATE.of(self.lang()).to_owned()];
        }
        routes.iter().map(Route::to_string).collect()
    }
}
