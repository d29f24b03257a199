//! The `Termination` tag, which says how a game ended.

use crate::rules::{DrawReason, GameResult, Outcome, RuleSet, Side, WinReason};

/// The tag's value, if the reason is known.
pub(super) const fn describe(outcome: Outcome) -> Option<&'static str> {
    Some(match outcome {
        Outcome::Win(_, WinReason::NoPieces) => "no pieces",
        Outcome::Win(_, WinReason::Blocked) => "blocked",
        Outcome::Win(_, WinReason::TooFewGeese) => "too few geese",
        Outcome::Win(_, WinReason::Claim) => "claim",
        Outcome::Win(_, WinReason::Resignation) => "resignation",
        Outcome::Win(_, WinReason::Time) => "time forfeit",
        Outcome::Draw(DrawReason::Repetition) => "repetition",
        Outcome::Draw(DrawReason::NoProgress) => "no progress",
        Outcome::Draw(DrawReason::KingAgainstKing) => "king against king",
        Outcome::Draw(DrawReason::LongDiagonal) => "long diagonal",
        Outcome::Draw(DrawReason::Agreement) => "agreement",
        Outcome::Win(_, WinReason::Unstated) | Outcome::Draw(DrawReason::Unstated) => return None,
    })
}

/// The end of a game whose result the board does not show, with the reason that the tag gives.
pub(super) fn declared(result: GameResult, value: &str, rules: RuleSet) -> Option<Outcome> {
    let value = value.to_lowercase();
    let says = |stems: &[&str]| stems.iter().any(|stem| value.contains(stem));
    Some(match result {
        GameResult::Unfinished => return None,
        GameResult::Draw if says(&["agree", "zgod"]) => Outcome::Draw(DrawReason::Agreement),
        GameResult::Draw => Outcome::Draw(DrawReason::Unstated),
        GameResult::Win(side) if says(&["resign", "podda"]) => {
            Outcome::Win(side, WinReason::Resignation)
        }
        GameResult::Win(side) if says(&["time", "czas"]) => Outcome::Win(side, WinReason::Time),
        GameResult::Win(Side::FOX) if rules == RuleSet::Lis && says(&["claim"]) => {
            Outcome::Win(Side::FOX, WinReason::Claim)
        }
        GameResult::Win(side) => Outcome::Win(side, WinReason::Unstated),
    })
}
