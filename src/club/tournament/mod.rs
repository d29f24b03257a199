//! A tournament in which everyone plays everyone. It holds no results: those are in its games.

mod crosstable;
mod file;
mod fixture;
mod schedule;
mod standings;
#[cfg(test)]
pub(crate) mod tests;

use std::collections::HashSet;
use std::ops::RangeInclusive;

pub(crate) use self::crosstable::Crosstable;
pub(crate) use self::fixture::{Fixture, FixtureStatus};
pub(crate) use self::schedule::Pairing;
use super::by_game::{self, FairMatch};
use super::name::name_key;
use super::{Lineup, People, PlayerResult};
use crate::game::{Game, PlayError, Player, TimeControl};
use crate::record::Record;
use crate::rules::{BySide, DrawReason, GameKind, Outcome, Position, Side, Variant, WinReason};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tournament {
    /// The `Event` tag of its games.
    event: String,
    start: Position,
    /// It replaces each pair's own clocks.
    clock: Option<TimeControl>,
    players: Vec<Player>,
    schedule: Vec<Pairing>,
    /// In the order in which they will be played, after all the others.
    put_off: Vec<Pairing>,
    /// In the order in which they left.
    withdrawn: Vec<usize>,
}

/// Why these players cannot make a tournament.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum EntryError {
    Count(usize),
    EmptyName,
    Twice(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TournamentChange {
    /// It replaces the last tournament.
    Start(Box<Tournament>),
    /// It holds only for the tournament of this event, since another window may have begun a new one.
    Amend(String, Amendment),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Amendment {
    PutOff(Pairing),
    Withdraw(usize),
    Return(usize),
}

impl Tournament {
    pub(crate) const SIZES: RangeInclusive<usize> = 3..=16;
    /// The `Event` tag of its games begins so.
    pub(crate) const EVENT_PREFIX: &str = "plansza tournament ";

    /// The first player opens against the second.
    pub(crate) fn new(
        players: Vec<Player>,
        start: Position,
        clock: Option<TimeControl>,
    ) -> Result<Self, EntryError> {
        if !Self::SIZES.contains(&players.len()) {
            return Err(EntryError::Count(players.len()));
        }
        let mut keys = HashSet::new();
        for Player { name, .. } in &players {
            if name.is_empty() {
                return Err(EntryError::EmptyName);
            } else if !keys.insert(name_key(name)) {
                return Err(EntryError::Twice(name.clone()));
            }
        }
        let fair_match = by_game::of(start.variant().kind()).fair_match;
        let schedule = schedule::round_robin(players.len(), fair_match);
        // The games of all tournaments lie in one folder, and only this tells them apart.
        let event = format!("{}{:08x}", Self::EVENT_PREFIX, fastrand::u32(..));
        Ok(Self { clock, players, schedule, ..Self::empty(event, start) })
    }

    fn empty(event: String, start: Position) -> Self {
        let (players, schedule) = (Vec::new(), Vec::new());
        let (put_off, withdrawn) = (Vec::new(), Vec::new());
        Self { event, start, clock: None, players, schedule, put_off, withdrawn }
    }

    pub(crate) fn game_count(players: usize, game: GameKind) -> usize {
        let meetings = 1 + usize::from(by_game::of(game).fair_match == FairMatch::BothSides);
        meetings * players * players.saturating_sub(1) / 2
    }

    pub(crate) fn event(&self) -> &str {
        &self.event
    }

    pub(crate) const fn rules(&self) -> Variant {
        self.start.variant()
    }

    pub(crate) fn players(&self) -> &[Player] {
        &self.players
    }

    pub(crate) fn is_withdrawn(&self, player: usize) -> bool {
        self.withdrawn.contains(&player)
    }

    /// The sides of a pairing's two players.
    pub(crate) const fn sides(&self) -> [Side; 2] {
        [self.start.turn(), self.start.turn().opponent()]
    }

    /// What belongs to a pairing's two players, in the order in which games are shown and recorded.
    pub(crate) fn white_first<T>(&self, [first, other]: [T; 2]) -> [T; 2] {
        if self.start.turn() == Side::White { [first, other] } else { [other, first] }
    }

    /// With the pair's own odds, unless every game starts from a set-up position.
    pub(crate) fn lineup(&self, pairing: Pairing, people: &People) -> Lineup {
        let player = |side| pairing.players[usize::from(side != self.start.turn())];
        let players = BySide::from_fn(|side| self.players[player(side)].clone());
        let terms = people.terms(&players.white.name, &players.black.name);
        let clocks = self.clock.map(|it| [it; 2]).or(terms.clocks.map(|pair| pair.0));
        let clocks = clocks.map(|[white, black]| BySide { white, black });
        let (mut lineup, rules) =
            (Lineup { start: self.start, players, clocks }, self.start.variant());
        if self.start == rules.start() {
            lineup.set_odds(terms.odds[rules.kind() as usize]);
        }
        lineup
    }

    /// A pairing's game before its first move.
    pub(crate) fn record(&self, pairing: Pairing, people: &People) -> Record {
        let mut record = self.lineup(pairing, people).into_record();
        record.tags.push(("Event".into(), self.event.clone()));
        record.tags.push(("Round".into(), pairing.round.to_string()));
        record
    }

    /// Gives a game this result for who moves first, or none, in place of any that it had. It fails
    /// if the board shows the game's end.
    pub(crate) fn settle(
        &self,
        game: &mut Game,
        result: Option<PlayerResult>,
    ) -> Result<(), PlayError> {
        if game.declared().is_some() {
            game.undo();
        }
        let [first, other] = self.sides();
        match result {
            Some(PlayerResult::Win) => game.declare(Outcome::Win(first, WinReason::Unstated)),
            Some(PlayerResult::Loss) => game.declare(Outcome::Win(other, WinReason::Unstated)),
            Some(PlayerResult::Draw) => game.declare(Outcome::Draw(DrawReason::Unstated)),
            None => game.outcome().map_or(Ok(()), |_| Err(PlayError::GameOver)),
        }
    }

    pub(crate) fn amendment(&self, amendment: Amendment) -> TournamentChange {
        TournamentChange::Amend(self.event.clone(), amendment)
    }

    fn amend(&mut self, amendment: Amendment) {
        match amendment {
            Amendment::PutOff(pairing) if self.schedule.contains(&pairing) => {
                self.put_off.retain(|&it| it != pairing);
                self.put_off.push(pairing);
            }
            Amendment::Withdraw(player) if player < self.players.len() => {
                self.withdrawn.extend((!self.is_withdrawn(player)).then_some(player));
            }
            Amendment::Return(player) => self.withdrawn.retain(|&it| it != player),
            Amendment::PutOff(_) | Amendment::Withdraw(_) => {}
        }
    }
}

pub(crate) fn is_tournament_game(record: &Record) -> bool {
    record.tag("Event").is_some_and(|event| event.starts_with(Tournament::EVENT_PREFIX))
}
