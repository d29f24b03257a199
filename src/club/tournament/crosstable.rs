//! A tournament together with its saved games: what has been played, and what comes next.

use std::collections::HashMap;

use super::fixture::{Fixture, FixtureStatus};
use super::schedule::games_running;
use super::standings::{Standing, standings};
use super::{Pairing, Tournament};
use crate::club::name::name_key;
use crate::club::{People, PlayerResult, StoredGame};
use crate::game::Player;
use crate::rules::GameResult;

#[derive(Clone, Debug)]
pub(crate) struct Crosstable {
    /// With its players' names as they are now spelled.
    pub(crate) tournament: Tournament,
    /// In the order of the schedule.
    pub(crate) fixtures: Vec<Fixture>,
    /// The games still to be played. The first is due.
    pub(crate) upcoming: Vec<Pairing>,
    /// The best first.
    pub(crate) standings: Vec<Standing>,
}

impl Crosstable {
    /// `games` are the saved games, the last saved first. There is no table without a schedule,
    /// which a damaged file may have lost.
    pub(crate) fn new(
        tournament: Tournament,
        games: &[StoredGame],
        people: &People,
    ) -> Option<Self> {
        let mut tournament = Some(tournament).filter(|it| !it.schedule.is_empty())?;
        for player in &mut tournament.players {
            player.name = people.current_name(&player.name).to_owned();
        }
        let key = |name: &str| name_key(people.current_name(name));

        // Where two windows have each saved one pairing, a finished game counts, and then the newer.
        let mut own =
            Vec::from_iter(games.iter().rev().filter(|it| it.summary.event == tournament.event));
        own.sort_by_cached_key(|game| game.summary.result != GameResult::Unfinished);
        let saved: HashMap<_, _> = HashMap::from_iter(own.into_iter().map(|game| {
            let names = tournament.sides().map(|side| key(&game.summary.players[side]));
            ((game.round.clone(), names), game)
        }));

        let fixtures = Vec::from_iter(tournament.schedule.iter().map(|&pairing| {
            let names = pairing.players.map(|player| key(&tournament.players[player].name));
            let game = saved.get(&(pairing.round.to_string(), names)).copied();
            let status = status(&tournament, pairing, game);
            Fixture { pairing, status, path: game.map(|game| game.path.clone()) }
        }));
        Some(Self {
            upcoming: upcoming(&tournament, &fixtures),
            standings: standings(tournament.players.len(), &fixtures),
            tournament,
            fixtures,
        })
    }

    pub(crate) fn fixture(&self, pairing: Pairing) -> Option<&Fixture> {
        self.fixtures.iter().find(|fixture| fixture.pairing == pairing)
    }

    pub(crate) fn has_results(&self) -> bool {
        self.fixtures.iter().any(|fixture| fixture.half_points().is_some())
    }

    pub(crate) fn due(&self) -> Option<Pairing> {
        self.upcoming.first().copied()
    }

    pub(crate) fn player(&self, index: usize) -> &Player {
        &self.tournament.players[index]
    }

    pub(crate) fn players_of(&self, pairing: Pairing) -> [&Player; 2] {
        pairing.players.map(|player| self.player(player))
    }

    /// Those who hold this place.
    pub(crate) fn placed(&self, place: usize) -> Vec<Player> {
        let standings = self.standings.iter().filter(|it| it.place == place);
        standings.map(|standing| self.player(standing.player).clone()).collect()
    }
}

fn status(tournament: &Tournament, pairing: Pairing, game: Option<&StoredGame>) -> FixtureStatus {
    let result = game.and_then(|it| PlayerResult::of(it.summary.result, tournament.start.turn()));
    let first_to_leave = tournament.withdrawn.iter().find(|it| pairing.players.contains(it));
    match (result, first_to_leave) {
        (Some(result), _) => FixtureStatus::Played(result),
        (None, Some(&it)) if it == pairing.players[0] => {
            FixtureStatus::Walkover(PlayerResult::Loss)
        }
        (None, Some(_)) => FixtureStatus::Walkover(PlayerResult::Win),
        (None, None) if game.is_some_and(|it| it.summary.plies > 0) => FixtureStatus::Begun,
        (None, None) => FixtureStatus::Waiting,
    }
}

/// A game that has begun comes first, and those that were put off last. The others keep to the
/// schedule, except where a gap in it would make somebody play twice running.
fn upcoming(tournament: &Tournament, fixtures: &[Fixture]) -> Vec<Pairing> {
    let delay = |fixture: &Fixture| tournament.put_off.iter().position(|&it| it == fixture.pairing);
    let held = fixtures.iter().filter(|it| !matches!(it.status, FixtureStatus::Walkover(_)));
    let (mut put_off, mut left): (Vec<_>, Vec<_>) = held.partition(|it| delay(it).is_some());

    let (mut order, mut open) = (Vec::new(), Vec::new());
    while let Some(next) =
        (0..left.len()).min_by_key(|&at| games_running(left[at].pairing.players, &order))
    {
        order.push(left[next].pairing);
        open.push(left.remove(next));
    }
    open.sort_by_cached_key(|fixture| fixture.status != FixtureStatus::Begun);
    put_off.sort_by_cached_key(|fixture| delay(fixture));
    let undecided = open.into_iter().chain(put_off).filter(|it| it.half_points().is_none());
    undecided.map(|fixture| fixture.pairing).collect()
}
