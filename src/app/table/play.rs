//! The game on the table, and all that changes it.

use std::time::Duration;

use super::hand::Hand;
use super::timer::Timer;
use crate::app::flight::Flight;
use crate::engine::Hint;
use crate::game::Game;
use crate::record::{MoveError, Record, read_move};
use crate::rules::{BySide, GameResult, Move, Outcome, Refusal, RuleSet, Side, Square, WinReason};
use crate::text::{Lang, Phrase, Words, play as says, sentence};

pub(crate) struct Table {
    pub(in crate::app) record: Record,
    pub(in crate::app) hand: Hand,
    pub(in crate::app) timer: Option<Timer>,
    pub(in crate::app) flight: Option<Flight>,
    pub(in crate::app) flipped: bool,
    /// How the sides were given out. It is shown until the first move.
    pub(in crate::app) greeting: Option<Greeting>,
    pub(super) asked: Asked,
    /// The half points of the earlier games between these players.
    earlier: BySide<u32>,
    /// A game gets its file with its first move.
    has_begun: bool,
    has_changed: bool,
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
    pub(super) may_claim: Option<bool>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Advice {
    #[default]
    Unasked,
    Awaited,
    Given(Hint),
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
            Self::Typed(text, fault) => says::typed_wrong(text, &fault.say(lang)),
            Self::NotNow(words) => words.say(lang),
        }
    }
}

impl Table {
    pub(in crate::app) fn new(record: Record, greeting: Option<Greeting>) -> Self {
        Self {
            hand: Hand::new(&record.game),
            timer: Timer::of(&record),
            flight: None,
            // Someone alone has their own men at the bottom.
            flipped: record.game.rules() != RuleSet::Lis && record.players.white.computer.is_some(),
            greeting,
            asked: Asked::default(),
            earlier: BySide::default(),
            has_begun: !record.game.turns().is_empty(),
            has_changed: true,
            record,
        }
    }

    /// The next game of the same players. After a finished one, they swap sides.
    pub(in crate::app) fn successor(&self) -> Self {
        let mut record = Record::new(Game::new(*self.game().start()));
        record.time_control = self.record.time_control;
        record.players = self.record.players.clone();
        if !self.is_over() {
            return Self { earlier: self.earlier, ..Self::new(record, None) };
        }
        record.players = record.players.swapped();
        Self { earlier: self.halves().swapped(), ..Self::new(record, Some(Greeting::Rematch)) }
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

    /// The running score in half points, this game included, from the first rematch on.
    pub(in crate::app) fn score(&self) -> Option<BySide<u32>> {
        (self.earlier != BySide::default()).then(|| self.halves())
    }

    fn halves(&self) -> BySide<u32> {
        BySide::from_fn(|side| {
            self.earlier[side]
                + match self.game().result() {
                    GameResult::Win(winner) if winner == side => 2,
                    GameResult::Draw => 1,
                    GameResult::Win(_) | GameResult::Unfinished => 0,
                }
        })
    }

    pub(in crate::app) fn ensure_in_play(&self) -> Result<(), Refused> {
        if self.is_over() { Err(Refused::NotNow(says::GAME_OVER)) } else { Ok(()) }
    }

    pub(super) fn ensure_persons_turn(&self) -> Result<(), Refused> {
        self.ensure_in_play()?;
        if self.awaits_computer() { Err(Refused::NotNow(says::THINKING)) } else { Ok(()) }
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
            self.unpause();
            self.begin_turn();
            self.flight = Flight::of_last_move(self.game(), now);
        }
    }

    /// Ends the game in a way that the board does not show.
    pub(in crate::app) fn end(&mut self, outcome: Outcome) {
        if self.record.game.declare(outcome).is_ok() {
            self.hand = Hand::new(self.game());
            self.has_changed = true;
        }
    }

    /// Against the computer, it goes back to the person's turn.
    pub(in crate::app) fn undo(&mut self) -> Result<(), Refused> {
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
        Err(Refused::NotNow(says::NOTHING_TO_UNDO))
    }

    pub(in crate::app) fn redo(&mut self, now: Duration) -> Result<(), Refused> {
        if !self.record.game.redo() {
            return Err(Refused::NotNow(says::NOTHING_TO_REDO));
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
        self.has_changed = true;
        if let Some(timer) = &mut self.timer {
            timer.clock.reset();
        }
    }

    pub(in crate::app) fn rename(&mut self, side: Side, name: String) {
        self.record.players[side].name = name;
        self.has_changed = true;
    }

    pub(in crate::app) fn is_paused(&self) -> bool {
        self.timer.is_some_and(|timer| timer.paused) && !self.is_over()
    }

    pub(in crate::app) fn toggle_pause(&mut self) -> Result<(), Refused> {
        self.ensure_in_play()?;
        self.timer.as_mut().ok_or(Refused::NotNow(says::NO_CLOCK))?.paused ^= true;
        self.has_changed = true;
        Ok(())
    }

    fn unpause(&mut self) {
        if let Some(timer) = &mut self.timer {
            timer.paused = false;
        }
    }

    /// Ends the game if the mover's time is gone, and runs the clock only while it is `in_sight`.
    pub(in crate::app) fn keep_time(&mut self, in_sight: bool, now: Duration) {
        if self.timer.is_some_and(|timer| timer.has_run_out(self.game(), now)) {
            self.end(Outcome::Win(self.turn().opponent(), WinReason::Time));
        }
        if let Some(timer) = &mut self.timer {
            let was_running = timer.clock.is_running();
            timer.keep(&self.record.game, in_sight, now);
            // The time used on this move is worth saving, since the players may be leaving.
            self.has_changed |= was_running && !timer.clock.is_running();
        }
    }

    pub(in crate::app) fn next_change(&self, now: Duration) -> Option<Duration> {
        let hop = self.flight.as_ref().and_then(|flight| flight.next_change(now));
        let tick = self.timer.and_then(|timer| timer.next_change(self.game(), now));
        hop.into_iter().chain(tick).min()
    }

    /// Whether anything that a record holds has changed since this was last asked.
    pub(in crate::app) fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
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
