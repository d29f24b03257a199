//! How a game ended, in people's words and in the `Termination` tag.

use super::shapes;
use crate::record::conventions::Conventions;
use crate::record::vocabulary::{Meaning, meaning, words};
use crate::rules::{BySide, DrawReason, GameResult, Outcome, Side, Variant, WinReason};

/// The players' names, by which words may tell who won.
pub(super) type Names<'a> = BySide<&'a str>;

const NO_NAMES: Names<'_> = BySide { white: "", black: "" };

/// A result as a record states it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stated {
    /// Points, with White taken as the side whose score comes first.
    Score(GameResult),
    Words(GameResult),
}

impl Stated {
    pub(super) fn under(self, rules: Variant) -> GameResult {
        match self {
            Self::Score(result) => Conventions::of(rules).in_score_order(result),
            Self::Words(result) => result,
        }
    }
}

/// A result as the value of a tag, where words and signs occur too.
pub(super) fn in_tag(value: &str) -> Option<Stated> {
    let is_draw = matches!(value.trim(), "=" | "=-=" | "=:=");
    let score = shapes::result(value).map(|(result, _)| result);
    let score = score.or(is_draw.then_some(GameResult::Draw));
    score.map(Stated::Score).or_else(|| in_sentence(value, NO_NAMES).map(Stated::Words))
}

/// The result that the words after a game's last move give. A score among them counts if the text
/// `follows_move` on its line or speaks of the end, and so is not the standing of a match.
pub(super) fn in_prose(text: &str, follows_move: bool, names: Names<'_>) -> Option<Stated> {
    let is_telling = |it| {
        !matches!(it, Meaning::Player(_) | Meaning::Filler | Meaning::Denial | Meaning::Supposition)
    };
    let score = last_score(text)
        .filter(|_| follows_move || words(text).filter_map(meaning).any(is_telling));
    // A dot after a digit or an initial ends no sentence.
    let mut word = 0;
    let mut sentences = text.split(|symbol: char| {
        let ends = matches!(symbol, '.' | '!' | '…') && word > 1;
        word = if symbol.is_alphabetic() { word + 1 } else { 0 };
        ends
    });
    score
        .map(Stated::Score)
        .or_else(|| sentences.find_map(|it| in_sentence(it, names)).map(Stated::Words))
}

/// Whether a short text says who won, and names no move.
pub(super) fn is_result_in_words(text: &str) -> bool {
    text.len() < 80 && !text.contains(char::is_numeric) && in_sentence(text, NO_NAMES).is_some()
}

fn last_score(text: &str) -> Option<GameResult> {
    let tail = text.rsplit(char::is_alphabetic).next()?;
    let score = tail.trim_matches(|symbol: char| !symbol.is_numeric() && symbol != '*');
    shapes::result(score).filter(|(_, rest)| rest.is_empty()).map(|(result, _)| result)
}

/// A resignation may stand among any words. Other results must stand alone, since "White wins a
/// man" and "after 9. c3-d4 White wins" are none.
fn in_sentence(text: &str, names: Names<'_>) -> Option<GameResult> {
    let (mut player, mut verdict, mut is_alone) = (None, None, true);
    for word in words(text) {
        let known = meaning(word);
        let named = || known.is_none_or(|it| it == Meaning::End).then(|| bearer(word, names))?;
        match named().map(Meaning::Player).or(known) {
            Some(Meaning::Denial | Meaning::Supposition) => return None,
            Some(Meaning::Player(side)) if verdict.is_none() || player.is_none() => {
                player = Some(side);
            }
            Some(it @ (Meaning::Won | Meaning::Lost | Meaning::Resigned | Meaning::Draw)) => {
                verdict = verdict.or(Some(it));
            }
            Some(Meaning::Player(_) | Meaning::End | Meaning::Filler) => {}
            Some(Meaning::King | Meaning::Man | Meaning::Turn) | None => is_alone = false,
        }
    }
    Some(match verdict? {
        Meaning::Resigned => GameResult::Win(player?.opponent()),
        _ if !is_alone => return None,
        Meaning::Won => GameResult::Win(player?),
        Meaning::Lost => GameResult::Win(player?.opponent()),
        _ => GameResult::Draw,
    })
}

/// The side whose player alone has this word in their name.
fn bearer(word: &str, names: Names<'_>) -> Option<Side> {
    const MOST_PARTS: usize = 5;
    const LONGEST_NAME: usize = 100;
    let bears = |side: &Side| {
        let name = names[*side];
        name.len() <= LONGEST_NAME && words(name).take(MOST_PARTS).any(|part| part == word)
    };
    let mut bearers = Side::BOTH.into_iter().filter(bears);
    let is_name = word.starts_with(char::is_uppercase) && word.chars().nth(1).is_some();
    bearers.next().filter(|_| is_name && bearers.next().is_none())
}

/// The value of the `Termination` tag, if the reason is known.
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
pub(super) fn declared(result: GameResult, value: &str, rules: Variant) -> Option<Outcome> {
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
        GameResult::Win(side)
            if Conventions::of(rules).claimant == Some(side) && says(&["claim"]) =>
        {
            Outcome::Win(side, WinReason::Claim)
        }
        GameResult::Win(side) => Outcome::Win(side, WinReason::Unstated),
    })
}
