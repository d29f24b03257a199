//! What the engine and the disk report.

use crate::app::dialog::{Dialog, Question};
use crate::app::event::{DiskNews, Fault};
use crate::app::job::{Answer, Ticket};
use crate::app::message::Tone;
use crate::app::replay::{Coaching, Replay};
use crate::app::state::{App, Screen, Unfinished};
use crate::record::Record;
use crate::text::{Phrase, replay, sentence, storage};

impl App {
    pub(super) fn hear_engine(&mut self, ticket: Ticket, answer: Answer) {
        if ticket != self.ticket {
            return;
        }
        if !matches!(answer, Answer::Progress(_)) {
            self.thinking = None;
        }
        let lang = self.lang();
        match (&mut self.screen, answer) {
            (Screen::Replay(replay), Answer::Progress(percent)) => {
                replay.coaching = Coaching::Underway(percent);
            }
            (Screen::Replay(replay), Answer::Review(review)) => {
                let mistakes = review.mistakes().len();
                replay.coaching = Coaching::Done(review);
                self.tell(replay::mistakes_found(mistakes, lang));
            }
            (Screen::Table(table), answer) => {
                let heard = table.hear(&answer, self.now);
                // A refusal is of the position that has now gone.
                self.notice
                    .take_if(|it| it.tone == Tone::Refusal && matches!(answer, Answer::Move(_)));
                if let Err(refused) = heard {
                    self.tell(refused.say(lang));
                }
            }
            _ => {}
        }
    }

    pub(super) fn hear_disk(&mut self, news: DiskNews) {
        let lang = self.lang();
        match news {
            DiskNews::Saved(saved) => {
                let was_unsaved = std::mem::replace(&mut self.is_unsaved, saved.is_err());
                match saved {
                    Ok(()) if was_unsaved => self.tell(storage::SAVED_AGAIN.of(lang)),
                    Err(fault) if !was_unsaved => {
                        self.warn(storage::not_saved(&fault.say(lang), lang))
                    }
                    _ => {}
                }
            }
            DiskNews::Unfinished { game, damaged } => self.offer_unfinished(game, &damaged),
            DiskNews::Listed(listed) => {
                let listings = listed.unwrap_or_else(|fault| {
                    self.warn(sentence(&fault.say(lang)));
                    Vec::new()
                });
                if let Screen::Library(library) = &mut self.screen {
                    library.listings.get_or_insert(listings);
                }
            }
            DiskNews::Opened(Ok(record)) => {
                if matches!(self.screen, Screen::Library(_)) {
                    self.cover(Screen::Replay(Box::new(Replay::of_saved_game(*record))));
                }
            }
            DiskNews::Opened(Err(fault)) => self.warn(storage::damaged(&fault.say(lang), 1, lang)),
            DiskNews::Copied(Ok(path)) => self.tell(storage::copy_saved(&path, lang)),
            DiskNews::Copied(Err(fault)) => self.warn(storage::no_copy(&fault.say(lang), lang)),
            DiskNews::InTheWay(record, path) => {
                self.dialog = Some(Dialog::Question(Question::Overwrite(record, path)))
            }
            DiskNews::NotRemembered(fault) => {
                self.warn(storage::not_remembered(&fault.say(lang), lang))
            }
        }
    }

    fn offer_unfinished(&mut self, game: Option<Box<Record>>, damaged: &[Fault]) {
        let lang = self.lang();
        let start =
            self.below.iter_mut().chain([&mut self.screen]).find_map(|screen| match screen {
                Screen::Start(start) => Some(start),
                _ => None,
            });
        let Some(start) = start else { return };
        match (&start.unfinished, game) {
            (Unfinished::Awaited, Some(record)) => self.resume(*record),
            (Unfinished::Awaited, None) => {
                start.unfinished = Unfinished::None;
                self.tell(sentence(storage::NOTHING_TO_RESUME.of(lang)));
            }
            (Unfinished::OnTheTable, _) => {}
            (_, game) => start.unfinished = game.map_or(Unfinished::None, Unfinished::Found),
        }
        if let Some(first) = damaged.first() {
            self.warn(storage::damaged(&first.say(lang), damaged.len(), lang));
        }
    }
}
