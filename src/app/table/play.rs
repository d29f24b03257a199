//! The game on the table, and all that changes it.

use std::time::Duration;

use super::hand::Hand;
use super::timer::Timer;
use crate::app::flight::Flight;
use crate::app::series;
use crate::engine::Hint;
use crate::game::Game;
use crate::record::{MoveError, Record, read_move};
use crate::rules::{Move, Outcome, Refusal, RuleSet, Side, Square};
use crate::text::{Lang, Phrase, Words, play, sentence};

pub(crate) struct Table {
    pub(in crate::app) record: Record,
    pub(in crate::app) hand: Hand,
    pub(in crate::app) timer: Option<Timer>,
    pub(in crate::app) flight: Option<Flight>,
    pub(in crate::app) flipped: bool,
    /// How the sides were given out. It is shown until the first move.
    pub(in crate::app) greeting: Option<Greeting>,
    pub(super) asked: Asked,
    /// A game gets its file with its first move.
    has_begun: bool,
    change: Change,
}

/// The most that has changed since the table was last asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::app) enum Change {
    None,
    /// Something that must be saved, but leaves the engine's work valid.
    Record,
    Position,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Greeting {
    Lots,
    Rematch,
}

/// What the engine has been asked about the position on the board, and has said.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Asked {
    pub(super) hint: Advice,
    pub(super) draw_offered: bool,
    pub(super) claim: Claim,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Advice {
    #[default]
    Unasked,
    Awaited,
    Given(Hint),
}

/// Whether the fox may claim the win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Claim {
    #[default]
    Unjudged,
    /// It was made before the engine had judged it.
    Made,
    Allowed,
    Denied,
}

/// Why the table did not do as it was told.
#[derive(Debug)]
pub(in crate::app) enum Refused {
    Rule(Refusal),
    Typed(String, MoveError),
    NotNow(Words),
}

impl Phrase for Refused {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Rule(refusal) => sentence(&refusal.say(lang)),
            Self::Typed(text, fault) => play::typed_wrong(text, &fault.say(lang)),
            Self::NotNow(words) => words.say(lang),
        }
    }
}

impl Table {
    pub(in crate::app) fn new(mut record: Record, greeting: Option<Greeting>) -> Self {
        // A record may be of the computer against itself, but someone must sit at the table.
        if record.players.black.computer.is_some() {
            record.players.white.computer = None;
        }
        Self {
            hand: Hand::new(&record.game),
            timer: Timer::of(&record),
            flight: None,
            // Someone alone has their own men at the bottom.
            flipped: record.game.rules() != RuleSet::Lis && record.players.white.computer.is_some(),
            greeting,
            asked: Asked::default(),
            has_begun: !record.game.turns().is_empty(),
            change: Change::Position,
            record,
        }
    }

    /// The next game of the same players. After a finished one, they swap sides.
    pub(in crate::app) fn successor(&self) -> Self {
        let mut record = Record::new(Game::new(*self.game().start()));
        record.time_control = self.record.time_control;
        record.players = self.record.players.clone();
        let mut halves = series::halves(&self.record);
        if self.is_over() {
            (record.players, halves) = (record.players.swapped(), halves.swapped());
        }
        series::carry_over(halves, &mut record);
        Self::new(record, self.is_over().then_some(Greeting::Rematch))
    }

    pub(in crate::app) const fn game(&self) -> &Game {
        &self.record.game
    }

    pub(in crate::app) fn is_over(&self) -> bool {
        self.game().outcome().is_some()
    }

    pub(super) fn turn(&self) -> Side {
        self.game().position().turn()
    }

    pub(in crate::app) fn computer(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.record.players[side].computer.is_some())
    }

    pub(in crate::app) fn awaits_computer(&self) -> bool {
        self.record.players[self.turn()].computer.is_some() && !self.is_over()
    }

    /// Who is at the keys: the mover, or the one person who plays the computer.
    pub(in crate::app) fn person(&self) -> Side {
        self.computer().map_or(self.turn(), Side::opponent)
    }

    pub(in crate::app) fn ensure_in_play(&self) -> Result<(), Refused> {
        if self.is_over() { Err(Refused::NotNow(play::GAME_OVER)) } else { Ok(()) }
    }

    pub(super) fn ensure_persons_turn(&self) -> Result<(), Refused> {
        self.ensure_in_play()?;
        if self.awaits_computer() { Err(Refused::NotNow(play::THINKING)) } else { Ok(()) }
    }

    pub(in crate::app) fn choose(&mut self, square: Square, now: Duration) -> Result<(), Refused> {
        // The result stays on the screen, whatever is pressed or clicked on the board.
        if self.is_over() {
            return Ok(());
        }
        self.ensure_persons_turn()?;
        let whole = self.hand.choose(square).map_err(Refused::Rule)?;
        self.unpause();
        if let Some(mv) = whole {
            let hop_by_hop = self.hand.entry.path().last() == Some(&mv.to());
            self.play(mv, now);
            self.flight.take_if(|_| hop_by_hop);
        }
        Ok(())
    }

    pub(in crate::app) fn stop_jumping(&mut self, now: Duration) -> Result<(), Refused> {
        self.hand.entry.stop().map_or(Ok(()), |mv| self.choose(mv.to(), now))
    }

    pub(in crate::app) fn play_typed(&mut self, text: &str, now: Duration) -> Result<(), Refused> {
        self.ensure_persons_turn()?;
        let mv = read_move(text, self.game().position())
            .map_err(|fault| Refused::Typed(text.to_owned(), fault))?;
        self.play(mv, now);
        Ok(())
    }

    pub(super) fn play(&mut self, mv: Move, now: Duration) {
        let time_left = self.timer.map(|timer| timer.clock.left_after_move(self.game(), now));
        if self.record.game.play_timed(mv, time_left).is_ok() {
            (self.has_begun, self.greeting) = (true, None);
            let plies = self.game().turns().len();
            self.record.notes.retain(|&ply, _| ply < plies);
            self.timer.iter_mut().for_each(Timer::press);
            self.begin_turn();
            self.flight = Flight::of_last_move(self.game(), now);
        }
    }

    /// Ends the game in a way that the board does not show.
    pub(in crate::app) fn end(&mut self, outcome: Outcome) {
        if self.record.game.declare(outcome).is_ok() {
            self.hand = Hand::new(self.game());
            self.note(Change::Position);
        }
    }

    /// Against the computer, it goes back to the person's turn.
    pub(in crate::app) fn undo(&mut self, now: Duration) -> Result<(), Refused> {
        if let Some(timer) = &mut self.timer {
            timer.bookmark(&self.record.game, now);
        }
        let mut steps = 0;
        while self.record.game.undo() {
            steps += 1;
            if !self.awaits_computer() {
                self.begin_turn();
                return Ok(());
            }
        }
        // Only the computer's first move was there, and it would just be played again.
        for _ in 0..steps {
            self.record.game.redo();
        }
        Err(Refused::NotNow(play::NOTHING_TO_UNDO))
    }

    pub(in crate::app) fn redo(&mut self, now: Duration) -> Result<(), Refused> {
        if !self.record.game.redo() {
            return Err(Refused::NotNow(play::NOTHING_TO_REDO));
        }
        while self.awaits_computer() && self.record.game.redo() {}
        self.begin_turn();
        if self.game().declared().is_none() {
            self.flight = Flight::of_last_move(self.game(), now);
        }
        Ok(())
    }

    fn begin_turn(&mut self) {
        self.hand = Hand::new(self.game());
        self.asked = Asked::default();
        self.note(Change::Position);
        if let Some(timer) = &mut self.timer {
            timer.begin_turn(&self.record.game);
        }
    }

    pub(in crate::app) fn rename(&mut self, side: Side, name: String) {
        self.record.players[side].name = name;
        self.note(Change::Record);
    }

    pub(super) fn note(&mut self, change: Change) {
        self.change = self.change.max(change);
    }

    pub(in crate::app) fn take_change(&mut self) -> Change {
        std::mem::replace(&mut self.change, Change::None)
    }

    pub(in crate::app) const fn has_begun(&self) -> bool {
        self.has_begun
    }

    /// The record as it stands now.
    pub(in crate::app) fn snapshot(&self, now: Duration) -> Record {
        let mut record = self.record.clone();
        let spent = self.timer.map_or(Duration::ZERO, |timer| timer.clock.spent(now));
        record.time_spent = Duration::from_millis(spent.as_millis() as u64);
        record
    }
}
