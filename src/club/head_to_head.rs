//! The finished games of two players: their score, and what to change for the next game.

use super::Odds;
use super::by_game::{self, FairMatch};
use crate::game::Level;
use crate::rules::{GameResult, Side, Variant};

/// A lead of so many warcaby games at the same odds moves the odds by a piece.
const LEAD_FOR_ODDS: i32 = 2;
/// The lead is counted over so many games at most.
const RECENT_GAMES: usize = 8;
/// So many wins or losses in a row move the computer's level, and the warcaby odds once more.
const LONG_RUN: usize = 3;

/// How a game ended for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlayerResult {
    Win = 1,
    Draw = 0,
    Loss = -1,
}

impl PlayerResult {
    pub(crate) fn of(result: GameResult, side: Side) -> Option<Self> {
        match result {
            GameResult::Win(winner) if winner == side => Some(Self::Win),
            GameResult::Win(_) => Some(Self::Loss),
            GameResult::Draw => Some(Self::Draw),
            GameResult::Unfinished => None,
        }
    }

    pub(crate) const fn half_points(self) -> u32 {
        (self as i32 + 1) as u32
    }
}

/// One game, from the first player's point of view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PastGame {
    pub(crate) side: Side,
    pub(crate) result: PlayerResult,
    /// It is `None` for a game from a set-up position.
    pub(crate) odds: Option<Odds>,
    /// The computer's level, if it played.
    pub(crate) level: Option<Level>,
}

/// Games of warcaby, or of lis, oldest first. Against the computer, the person is the first player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct HeadToHead(Vec<PastGame>);

impl HeadToHead {
    pub(crate) fn push(&mut self, game: PastGame) {
        self.0.push(game);
    }

    pub(crate) fn count(&self, result: PlayerResult) -> usize {
        self.0.iter().filter(|game| game.result == result).count()
    }

    /// The first player's wins less their losses, after each game.
    pub(crate) fn leads(&self) -> impl Iterator<Item = i32> {
        self.0.iter().scan(0, |lead, game| {
            *lead += game.result as i32;
            Some(*lead)
        })
    }

    /// The odds that the first player should give next, if they differ from the last game's.
    pub(crate) fn proposed_odds(&self, variant: Variant) -> Option<Odds> {
        let last = self.0.last()?;
        let alike = self.latest(|game| (game.odds, game.level) == (last.odds, last.level));
        let step = match by_game::of(variant.kind()).fair_match {
            FairMatch::BothSides => last_pair(alike).map_or(0, |pair| lead(pair).signum()),
            FairMatch::OneGame => {
                let step = last.result as i32;
                let has_lead = step * lead(&alike[alike.len().saturating_sub(RECENT_GAMES)..])
                    >= LEAD_FOR_ODDS;
                // A winning streak that goes on after the odds have changed moves them again.
                if has_lead || self.run_at_level() >= LONG_RUN { step } else { 0 }
            }
        };
        // In giveaway it is the side with fewer men that is better off.
        let step = if variant.is_giveaway() { -step } else { step };
        last.odds?.stepped(step as i8, variant).filter(|_| step != 0)
    }

    /// The computer's next level, after a run of wins or losses against its last one.
    pub(crate) fn proposed_level(&self) -> Option<Level> {
        let last = self.0.last()?;
        let wanted = last.level? as i32 + last.result as i32;
        let is_due = self.run_at_level() >= LONG_RUN && last.result != PlayerResult::Draw;
        Level::ALL.into_iter().find(|&level| is_due && level as i32 == wanted)
    }

    /// The length of the current run, since the computer's level last changed.
    fn run_at_level(&self) -> usize {
        let key = |game: &PastGame| (game.result, game.level);
        self.latest(|game| Some(key(game)) == self.0.last().map(key)).len()
    }

    /// The games since the last one that `is_alike` rejects.
    fn latest(&self, is_alike: impl Fn(&PastGame) -> bool) -> &[PastGame] {
        self.0.rsplit(|game| !is_alike(game)).next().unwrap_or_default()
    }
}

fn lead(games: &[PastGame]) -> i32 {
    games.iter().map(|game| game.result as i32).sum()
}

/// The last two games, if they complete a pair in which each player had both sides.
fn last_pair(mut games: &[PastGame]) -> Option<&[PastGame]> {
    loop {
        games = match games {
            [first, second] if first.side != second.side => return Some(games),
            [first, second, later @ ..] if first.side != second.side => later,
            [_, later @ ..] => later,
            [] => return None,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A word for each game: the result, the odds given, and then any level. Sides alternate,
    /// except after a `=`.
    fn history(games: &str) -> HeadToHead {
        let (mut history, mut side) = (HeadToHead::default(), Side::White);
        for word in games.split_whitespace() {
            side = side.opponent();
            let (letter, rest) = word.split_at(1);
            let result = match letter {
                "W" => PlayerResult::Win,
                "D" => PlayerResult::Draw,
                "L" => PlayerResult::Loss,
                _ => continue,
            };
            let (odds, level) = rest.split_once('@').unwrap_or((rest, ""));
            let odds = odds.parse().ok().and_then(|pieces| Odds::new(pieces, Variant::BOX));
            history.push(PastGame { side, result, odds, level: level.parse().ok() });
        }
        history
    }

    fn assert_proposals(variant: Variant, cases: &[(&str, Option<i8>)]) {
        for &(games, odds) in cases {
            assert_eq!(history(games).proposed_odds(variant).map(Odds::signed), odds, "{games}");
        }
    }

    #[test]
    fn in_warcaby_a_lead_of_two_moves_the_odds() {
        assert_proposals(
            Variant::BOX,
            &[
                ("", None),
                ("W0", None),
                ("W0 W0", Some(1)),
                ("L0 D0 L0", Some(-1)),
                ("W0 L0 W0", None),
                ("W0 W0 W1", Some(2)),
                ("W0 W0 L1", None),
                ("W0 W0 L1 L1", Some(0)),
                ("W0 W0 W0 W0 L0", None),
                ("D0 D0 D0", None),
                ("W8 W8", None),
                ("W? W?", None),
                ("W0 W0 W0@2", None),
            ],
        );
    }

    #[test]
    fn in_giveaway_it_is_the_loser_who_gets_fewer_men() {
        assert_proposals(
            "box giveaway".parse().unwrap(),
            &[("W0 W0", Some(-1)), ("L-1 L-1", Some(0))],
        );
    }

    #[test]
    fn lis_is_judged_over_pairs_of_games() {
        assert_proposals(
            Variant::LIS,
            &[
                ("W0", None),
                ("W0 W0", Some(1)),
                ("L0 D0", Some(-1)),
                ("W0 L0", None),
                ("L0 W0 W0", None),
                ("W0 W0 W1", None),
                ("W0 = W0", None),
                ("W0 = W0 W0", Some(1)),
                ("W4 W4", None),
            ],
        );
    }

    #[test]
    fn a_run_of_three_moves_the_level() {
        for (games, level) in [
            ("W0@2 W0@2 W1@2", Some(Level::Club)),
            ("L0@2 L0@2 L0@2", Some(Level::Beginner)),
            ("W0@1 W0@2 W0@2", None),
            ("D0@2 D0@2 D0@2", None),
            ("W0@5 W0@5 W0@5", None),
            ("W0 W0 W0", None),
        ] {
            assert_eq!(history(games).proposed_level(), level, "{games}");
        }
    }

    #[test]
    fn the_score_and_the_lead_are_counted() {
        let history = history("W0 D0 W0 L1 L1");
        assert_eq!((history.count(PlayerResult::Win), history.count(PlayerResult::Draw)), (2, 1));
        assert_eq!(Vec::from_iter(history.leads()), [1, 1, 2, 1, 0]);
    }
}
