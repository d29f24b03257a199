//! A game that is stepped through, with the computer's review of it.

use std::time::Duration;

use super::command::Way;
use super::effect::SaveFile;
use super::flight::Flight;
use super::message::{Message, Tone};
use super::scene::Scene;
use crate::engine::{Mistake, Review};
use crate::game::Game;
use crate::record::{Record, printable};
use crate::rules::GameResult;
use crate::text::{Lang, Words, outcome, replay};

pub(crate) struct Replay {
    /// The moves after the one on the board count as undone.
    pub(super) record: Record,
    pub(super) result: GameResult,
    pub(super) coaching: Coaching,
    pub(super) flipped: bool,
    pub(super) flight: Option<Flight>,
    is_saved: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Coaching {
    Unasked,
    /// So many percent are done.
    Underway(usize),
    Done(Review),
}

impl Replay {
    pub(super) fn new(mut record: Record) -> Self {
        let result = record.game.result();
        record.game.forget_undone();
        record.game.seek(0);
        Self {
            record,
            result,
            coaching: Coaching::Unasked,
            flipped: false,
            flight: None,
            is_saved: false,
        }
    }

    pub(super) fn of_saved_game(record: Record) -> Self {
        Self { is_saved: true, ..Self::new(record) }
    }

    pub(super) fn ply(&self) -> usize {
        self.record.game.turns().len()
    }

    pub(super) fn plies(&self) -> usize {
        self.record.game.all_turns().len()
    }

    pub(super) fn seek(&mut self, ply: usize, now: Duration) {
        let is_one_on = ply.checked_sub(1) == Some(self.ply());
        self.record.game.seek(ply);
        self.flight = Flight::of_last_move(&self.record.game, now).filter(|_| is_one_on);
    }

    pub(super) fn whole_game(&self) -> Game {
        let mut game = self.record.game.clone();
        game.seek(self.plies());
        game
    }

    /// The game to go on with from here, unless it would be over already. Only a saved game that
    /// is taken up at its end stays the same game.
    pub(super) fn play_on(&self) -> Option<(Record, SaveFile)> {
        if self.is_saved && self.ply() == self.plies() && self.result == GameResult::Unfinished {
            return Some((self.record.clone(), SaveFile::Of(Box::new(self.record.clone()))));
        }
        let mut game = Game::new(*self.record.game.start());
        for turn in self.record.game.turns() {
            game.append(turn.as_move(), turn.time_left());
        }
        let mut record = Record::new(game);
        record.players = self.record.players.clone();
        record.time_control = self.record.time_control;
        record.game.outcome().is_none().then_some((record, SaveFile::New))
    }

    /// Goes to the position before the next mistake, or says why it cannot.
    pub(super) fn seek_mistake(&mut self, way: Way) -> Result<(), Words> {
        let mistakes = match &self.coaching {
            Coaching::Unasked => return Err(replay::REVIEW_FIRST),
            Coaching::Underway(_) => return Ok(()),
            Coaching::Done(review) if review.mistakes().is_empty() => {
                return Err(replay::NO_MISTAKES);
            }
            Coaching::Done(review) => review.mistakes(),
        };
        let plies: Vec<_> = mistakes.iter().map(|mistake| mistake.ply).collect();
        let nearest = match way {
            Way::On => plies.iter().find(|&&ply| ply > self.ply()).or(plies.first()),
            Way::Back => plies.iter().rfind(|&&ply| ply < self.ply()).or(plies.last()),
        };
        self.record.game.seek(nearest.copied().unwrap_or_default());
        Ok(())
    }

    pub(super) fn comment(&self) -> Option<String> {
        let note = self.record.notes.get(&self.ply())?;
        Some(printable(&note.comment)).filter(|comment| !comment.is_empty())
    }

    /// The mistake that was made from the position on the board.
    fn mistake(&self) -> Option<&Mistake> {
        let Coaching::Done(review) = &self.coaching else { return None };
        review.mistakes().iter().find(|mistake| mistake.ply == self.ply())
    }

    pub(super) fn scene(&self, now: Duration) -> Scene {
        let game = &self.record.game;
        let mut scene =
            self.flight.as_ref().and_then(|flight| flight.scene(now)).unwrap_or_else(|| {
                let mut scene = Scene::after_last_move(game);
                if let Some(mistake) = self.mistake() {
                    scene.show_advice(&game.position().route(mistake.better));
                }
                scene
            });
        scene.flipped = self.flipped;
        scene
    }

    pub(super) fn status(&self, lang: Lang) -> Message {
        let game = &self.record.game;
        if let (Some(mistake), Some(next)) = (self.mistake(), game.all_turns().get(self.ply())) {
            let [played, better] =
                [next.as_move(), mistake.better].map(|mv| game.position().route(mv));
            Tone::News.says(replay::mistake(mistake, &played, &better, lang))
        } else if let Some(comment) = self.comment() {
            Tone::Comment.says(comment)
        } else if let Some(end) = game.outcome().filter(|_| self.ply() == self.plies()) {
            Tone::Banner.says(outcome::verdict(end, &self.record, lang))
        } else {
            Tone::Plain.says(replay::place(self.ply(), self.plies(), lang))
        }
    }
}
