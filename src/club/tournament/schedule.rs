//! Who plays whom, and in which order.

use crate::club::by_game::FairMatch;

/// One game of a tournament. The players are indices into its list of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pairing {
    /// From 1. Nobody has two games in one round.
    pub(crate) round: usize,
    /// Who moves first, and the other.
    pub(crate) players: [usize; 2],
}

/// Everyone against everyone, in the order of play. Player 0 opens against player 1.
pub(super) fn round_robin(count: usize, fair_match: FairMatch) -> Vec<Pairing> {
    let mut rounds = Vec::new();
    for round in circle_method(count) {
        let swapped = Vec::from_iter(round.iter().map(|&[first, other]| [other, first]));
        rounds.push(round);
        rounds.extend((fair_match == FairMatch::BothSides).then_some(swapped));
    }

    // Only three or four players need any allowance, and their search is small.
    let schedule = (0..).find_map(|allowance| arranged(Vec::new(), &rounds, allowance));
    numbered_by_first_game(schedule.unwrap_or_default())
}

/// Adds the rounds in some order, each from some game of it, so that no more than `allowance` games
/// are played without a rest.
fn arranged(
    schedule: Vec<Pairing>,
    rounds: &[Vec<[usize; 2]>],
    allowance: usize,
) -> Option<Vec<Pairing>> {
    if rounds.is_empty() {
        return Some(schedule);
    }
    let round = schedule.last().map_or(1, |last| last.round + 1);
    let mut openings =
        (0..rounds.len()).flat_map(|at| (0..rounds[at].len()).map(move |it| (at, it)));
    openings.find_map(|(at, opening)| {
        let left = allowance.checked_sub(games_running(rounds[at][opening], &schedule))?;
        let mut others = rounds.to_vec();
        let mut games = others.remove(at);
        games[..=opening].rotate_right(1);
        let games = games.into_iter().map(|players| Pairing { round, players });
        arranged(schedule.iter().copied().chain(games).collect(), &others, left)
    })
}

/// How many games the two would have played without a rest, if they came next after `earlier`.
pub(super) fn games_running(players: [usize; 2], earlier: &[Pairing]) -> usize {
    let run = |player| earlier.iter().rev().take_while(|it| it.players.contains(player)).count();
    players.iter().map(run).sum()
}

/// An odd number of players sit in a ring. In each round one sits out, or meets the player who did
/// not fit in the ring, and the others meet whoever is as far from that one on the other side.
fn circle_method(count: usize) -> impl Iterator<Item = Vec<[usize; 2]>> {
    let ring = if count.is_multiple_of(2) { count - 1 } else { count };
    let alternating = |turn: usize, [one, other]: [usize; 2]| {
        if turn.is_multiple_of(2) { [one, other] } else { [other, one] }
    };
    (0..ring).map(move |round| {
        let outer = (ring < count).then(|| alternating(round, [round, ring]));
        let inner = (1..=ring / 2).map(|distance| {
            alternating(distance, [(round + distance) % ring, (round + ring - distance) % ring])
        });
        outer.into_iter().chain(inner).collect()
    })
}

fn numbered_by_first_game(mut schedule: Vec<Pairing>) -> Vec<Pairing> {
    let mut seen = Vec::new();
    for player in schedule.iter_mut().flat_map(|pairing| &mut pairing.players) {
        *player = seen.iter().position(|it| it == player).unwrap_or_else(|| {
            seen.push(*player);
            seen.len() - 1
        });
    }
    schedule
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn every_schedule() -> impl Iterator<Item = (usize, usize, Vec<Pairing>)> {
        let kinds = [(1, FairMatch::OneGame), (2, FairMatch::BothSides)];
        (3..=16).flat_map(move |count| {
            kinds.map(|(meetings, kind)| (count, meetings, round_robin(count, kind)))
        })
    }

    #[test]
    fn everyone_plays_everyone_and_once_in_a_round() {
        for (count, meetings, schedule) in every_schedule() {
            let games: HashSet<_> = schedule.iter().map(|it| it.players).collect();
            assert_eq!([games.len(), schedule.len()], [meetings * count * (count - 1) / 2; 2]);
            for (one, other) in (0..count).flat_map(|one| (0..one).map(move |it| (one, it))) {
                let met = [[one, other], [other, one]].map(|it| usize::from(games.contains(&it)));
                assert_eq!(met[0] + met[1], meetings, "{count}");
            }
            let seats = schedule.iter().flat_map(|it| it.players.map(|player| (it.round, player)));
            assert_eq!(seats.collect::<HashSet<_>>().len(), 2 * schedule.len(), "{count}");
            assert!(schedule.is_sorted_by_key(|it| it.round));
            assert_eq!(schedule[0], Pairing { round: 1, players: [0, 1] });
        }
    }

    #[test]
    fn sides_are_shared_evenly() {
        for (count, meetings, schedule) in every_schedule() {
            for player in 0..count {
                let [first, second] = [0, 1]
                    .map(|seat| schedule.iter().filter(|it| it.players[seat] == player).count());
                assert_eq!(first.abs_diff(second), meetings * (count - 1) % 2, "{count}");
            }
        }
    }

    #[test]
    fn nobody_plays_twice_running_unless_they_must() {
        for (count, _, schedule) in every_schedule() {
            let runs =
                (0..schedule.len()).map(|at| games_running(schedule[at].players, &schedule[..at]));
            // Of three, one always stays. Four must change partners twice, and then one stays.
            let least = match count {
                3 => schedule.len() - 1,
                4 => 2,
                _ => 0,
            };
            assert_eq!(runs.sum::<usize>(), least, "{count}");
        }
    }
}
