//! The message, the line being typed, and the keys worth showing.

use crate::app::dialog::{Dialog, Purpose, Question, Sheet};
use crate::app::keys::{self, Binding};
use crate::app::menu::Row;
use crate::app::message::{Message, Tone};
use crate::app::replay::{Coaching, Replay};
use crate::app::state::{App, Screen};
use crate::app::table::{Table, candidates};
use crate::rules::Route;
use crate::text::{menus, play, storage};

pub(crate) struct Typing<'a> {
    pub(crate) label: &'static str,
    pub(crate) text: &'a str,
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
            (Question::Overwrite(path), _) => storage::ask_overwrite(path, lang),
            (&Question::Resign(side), Some(table)) => {
                play::ask_resign(table.party(side), &table.record.players[side], lang)
            }
            (&Question::Draw(side), Some(table)) => {
                play::ask_draw(table.party(side), &table.record.players[side], lang)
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
        let candidates = candidates.map(|(text, table)| self.moves_offered(text, table));
        Some(Typing {
            label: label.of(self.lang()),
            text: &prompt.text,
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

    /// Every key that works at the moment.
    pub(in crate::app) fn bindings(&self) -> &'static [Binding] {
        match (&self.dialog, &self.screen) {
            (Some(Dialog::Question(_)), _) => keys::AT_A_QUESTION,
            (Some(_), _) => keys::IN_A_DIALOG,
            (None, Screen::Start(_) | Screen::Library(_)) => keys::IN_A_LIST,
            (None, _) => self.help_bindings(),
        }
    }

    /// The keys that the help explains. Those of a list are all on its key bar.
    pub(in crate::app) fn help_bindings(&self) -> &'static [Binding] {
        if matches!(self.screen, Screen::Replay(_)) {
            keys::IN_A_REPLAY
        } else {
            keys::AT_THE_TABLE
        }
    }

    /// The keys for the key bar, each with its rank. A narrow bar drops the highest ranks first.
    pub(crate) fn key_bar(&self) -> Vec<(Binding, u8)> {
        use keys::{BACK, CANCEL, CLOSE, CONFIRM, HELP, NO, OPEN, PAGE, QUIT, SCROLL, SELECT, YES};
        let is_choice =
            self.menu().is_some_and(|menu| menu.selected_row().is_some_and(Row::is_choice));
        let act = if is_choice { keys::CHANGE } else { OPEN };
        let mut bar = match (&self.dialog, &self.screen) {
            (Some(Dialog::Question(_)), _) => return vec![(YES, 0), (NO, 0)],
            (Some(Dialog::Prompt(_)), _) => return vec![(CONFIRM, 0), (CANCEL, 0)],
            (Some(Dialog::Sheet { sheet: Sheet::Fen(_), .. }), _) => return vec![(CLOSE, 0)],
            (Some(Dialog::Sheet { .. }), _) => return vec![(SCROLL, 0), (CLOSE, 0)],
            (Some(Dialog::Menu { .. }), _) => return vec![(SELECT, 1), (act, 0), (CLOSE, 0)],
            (None, Screen::Table(table)) => return table_bar(table),
            (None, Screen::Replay(replay)) => replay_bar(replay),
            (None, Screen::Start(_)) => vec![(SELECT, 1), (act, 0)],
            (None, Screen::Library(_)) => vec![(SELECT, 2), (PAGE, 5), (OPEN, 0)],
        };
        bar.extend((!self.below.is_empty()).then_some((BACK, 1)));
        bar.extend([(HELP, 1), (QUIT, 3)]);
        bar
    }
}

fn table_bar(table: &Table) -> Vec<(Binding, u8)> {
    use keys::*;
    let mut bar = if table.is_over() {
        vec![(REMATCH, 0), (REVIEW, 1), (UNDO, 4)]
    } else if table.hand.entry.stop().is_some() {
        vec![(LAND, 1), (STOP, 0), (NEXT, 4), (BACK, 2)]
    } else if table.hand.is_holding() {
        vec![(CURSOR, 5), (LAND, 0), (NEXT, 2), (BACK, 1)]
    } else {
        let game = table.game();
        let mut bar = vec![(CURSOR, 2), (PICK, 0), (NEXT, 2), (TYPE, 8), (UNDO, 4)];
        bar.extend((game.turns().len() < game.all_turns().len()).then_some((REDO, 4)));
        bar.extend(table.timer.map(|_| (PAUSE, 7)));
        bar.extend(table.may_claim().then_some((CLAIM, 1)));
        bar.extend([(HINT, 6), (FLIP, 9)]);
        bar
    };
    bar.extend([(MENU, 3), (HELP, 0), (QUIT, 5)]);
    bar
}

fn replay_bar(replay: &Replay) -> Vec<(Binding, u8)> {
    use keys::*;
    let coach = if matches!(replay.coaching, Coaching::Unasked) { FIND_MISTAKES } else { MISTAKE };
    let mut bar = vec![(STEP, 0), (ENDS, 6), (coach, 1), (PLAY_ON, 2)];
    bar.extend(replay.comment().map(|_| (COMMENT, 1)));
    bar.push((MENU, 4));
    bar
}
