//! How a game ended, in people's words and in the `Termination` tag.

use super::shapes;
use crate::record::conventions::Conventions;
use crate::record::vocabulary::{result_phrase, speaks_of_end};
use crate::rules::{BySide, DrawReason, GameResult, Outcome, Variant, WinReason};

/// A result as a record states it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stated {
    /// Points, with White taken as the side whose score comes first.
    Score(GameResult),
    Words(GameResult),
}

/// A result as the value of a tag, where words and signs occur too.
pub(super) fn in_tag(value: &str) -> Option<Stated> {
    let is_draw = matches!(value.trim(), "=" | "=-=" | "=:=");
    let score = shapes::result(value).map(|(result, _)| result);
    let score = score.or(is_draw.then_some(GameResult::Draw));
    score.map(Stated::Score).or_else(|| result_phrase(value, BySide::default()).map(Stated::Words))
}

/// The score that ends a line of prose. It may be the standing of a match, unless the line
/// `follows_move` or speaks of the end.
pub(super) fn closing_score(text: &str, follows_move: bool) -> Option<Stated> {
    let tail = text.rsplit(char::is_alphabetic).next()?;
    let score = tail.trim_matches(|symbol: char| !symbol.is_numeric() && symbol != '*');
    let (result, rest) = shapes::result(score)?;
    (rest.is_empty() && (follows_move || speaks_of_end(text))).then_some(Stated::Score(result))
}

/// The value of the `Termination` tag, if the reason is known.
pub(super) const fn describe(outcome: Outcome) -> Option<&'static str> {
    Some(match outcome {
        Outcome::Win(_, WinReason::NoPieces) => "no pieces",
        Outcome::Win(_, WinReason::Blocked) => "blocked",
        Outcome::Win(_, WinReason::TooFewGeese) => "too few geese",
        Outcome::Win(_, WinReason::Breakthrough) => "breakthrough",
        Outcome::Win(_, WinReason::Claim) => "claim",
        Outcome::Win(_, WinReason::Resignation) => "resignation",
        Outcome::Win(_, WinReason::Time) => "time forfeit",
        Outcome::Draw(DrawReason::Repetition) => "repetition",
        Outcome::Draw(DrawReason::NoProgress) => "no progress",
        Outcome::Draw(DrawReason::KingAgainstKing) => "king against king",
        Outcome::Draw(DrawReason::LongDiagonal) => "long diagonal",
        Outcome::Draw(DrawReason::Agreement) => "agreement",
        Outcome::Draw(DrawReason::Claim) => "limit claimed",
        Outcome::Win(_, WinReason::Unstated) | Outcome::Draw(DrawReason::Unstated) => return None,
    })
}

/// The end of a game whose result the board does not show, with the reason that the tag gives.
pub(super) fn declared(result: GameResult, value: &str, rules: Variant) -> Option<Outcome> {
    let value = value.to_lowercase();
    let says = |stems: &[&str]| stems.iter().any(|stem| value.contains(stem));
    Some(match result {
        GameResult::Unfinished => return None,
        GameResult::Draw if says(&["agree", "zgod"]) => Outcome::Draw(DrawReason::Agreement),
        GameResult::Draw if says(&["limit claimed"]) => Outcome::Draw(DrawReason::Claim),
        GameResult::Draw => Outcome::Draw(DrawReason::Unstated),
        GameResult::Win(side) if says(&["resign", "podda"]) => {
            Outcome::Win(side, WinReason::Resignation)
        }
        GameResult::Win(side) if says(&["time", "czas"]) => Outcome::Win(side, WinReason::Time),
        GameResult::Win(side)
            if Conventions::of(rules).claimant == Some(side) && says(&["claim"]) =>
        {
            Outcome::Win(side, WinReason::Claim)
        }
        GameResult::Win(side) => Outcome::Win(side, WinReason::Unstated),
    })
}
