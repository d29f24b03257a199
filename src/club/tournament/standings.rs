//! The table: points, tie-breaks and places.

use super::fixture::{Fixture, FixtureStatus};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    /// From 1. Two who share first place are followed by the third.
    pub(crate) place: usize,
    pub(crate) player: usize,
    pub(crate) half_points: u32,
    /// A walkover gives its point, but is no game played.
    pub(crate) games: usize,
}

/// In the final table, equal points go to the games between the tied, and then to Sonneborn-Berger.
pub(super) fn standings(count: usize, fixtures: &[Fixture]) -> Vec<Standing> {
    // What each player has scored against each other.
    let (mut scored, mut games) = (vec![vec![0; count]; count], vec![0; count]);
    for fixture in fixtures {
        let Some(halves) = fixture.half_points() else { continue };
        let [first, other] = fixture.pairing.players;
        for (player, opponent, halves) in [(first, other, halves[0]), (other, first, halves[1])] {
            scored[player][opponent] += halves;
            games[player] += usize::from(matches!(fixture.status, FixtureStatus::Played(_)));
        }
    }
    let points = Vec::from_iter(scored.iter().map(|row| row.iter().sum::<u32>()));
    let is_final = fixtures.iter().all(|fixture| fixture.half_points().is_some());
    let ranks = Vec::from_iter(scored.iter().zip(&points).map(|(row, own)| {
        let against = || row.iter().zip(&points);
        let among_tied: u32 = against().filter(|&(_, it)| it == own).map(|(won, _)| won).sum();
        let sonneborn_berger: u32 = against().map(|(won, theirs)| won * theirs).sum();
        (own, is_final.then_some((among_tied, sonneborn_berger)))
    }));

    let mut table = Vec::from_iter((0..count).map(|player| Standing {
        place: 1 + ranks.iter().filter(|&&rank| rank > ranks[player]).count(),
        player,
        half_points: points[player],
        games: games[player],
    }));
    table.sort_by_cached_key(|standing| standing.place);
    table
}
