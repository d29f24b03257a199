//! The words with which people say how a game ended.

use super::words::result;
use crate::rules::{GameResult, Side};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Meaning {
    Player(Side),
    Won,
    Lost,
    Draw,
    /// A word that belongs to an ending, but does not say which.
    Topic,
    Filler,
}

fn meaning(word: &str) -> Option<Meaning> {
    Some(match word.to_lowercase().as_str() {
        "white" | "białe" | "białych" | "белые" => Meaning::Player(Side::White),
        "black" | "czarne" | "czarnych" | "черные" => Meaning::Player(Side::Black),
        "wins" | "won" | "wygrał" | "wygrała" | "wygrały" | "wygrana" | "выиграли" => {
            Meaning::Won
        }
        "resigns" | "resigned" | "lost" | "poddał" | "poddała" | "poddały" | "przegrały"
        | "сдались" => Meaning::Lost,
        "draw" | "drawn" | "remis" | "ничья" => Meaning::Draw,
        "result" | "wynik" | "agreed" | "koniec" | "etc" | "itd" => Meaning::Topic,
        // Fox and Lis are surnames too.
        "fox" | "lis" | "geese" | "gęsi" => Meaning::Topic,
        "and" | "the" | "i" | "się" | "и" => Meaning::Filler,
        _ => return None,
    })
}

fn meanings(text: &str) -> impl Iterator<Item = Option<Meaning>> {
    text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty()).map(meaning)
}

/// Whether a text begins like "White resigns", which may follow the last move on its line.
pub(super) fn tells_the_end(text: &str) -> bool {
    meanings(text).take(3).find(|&it| it != Some(Meaning::Filler)).flatten().is_some()
}

/// A result as the value of a tag, where words and signs occur too.
pub(super) fn result_in_tag(value: &str) -> Option<GameResult> {
    let is_draw = matches!(value.trim(), "=" | "=-=" | "=:=");
    let score = result(value).map(|(result, _)| result);
    score.or(is_draw.then_some(GameResult::Draw)).or_else(|| result_in_words(value))
}

/// A text that is a result in words, and nothing else: "White wins a man" is none.
pub(super) fn result_in_words(text: &str) -> Option<GameResult> {
    let (mut player, mut verdict) = (None, None);
    for meaning in meanings(text) {
        match meaning? {
            Meaning::Player(side) => player = player.or(Some(side)),
            Meaning::Topic | Meaning::Filler => {}
            other => verdict = verdict.or(Some(other)),
        }
    }
    Some(match verdict? {
        Meaning::Won => GameResult::Win(player?),
        Meaning::Lost => GameResult::Win(player?.opponent()),
        _ => GameResult::Draw,
    })
}

/// The score that closes a sentence about the end, such as "Ola poddała się (0-2)".
pub(super) fn result_after_words(line: &str) -> Option<GameResult> {
    let score = &line[line.rfind(char::is_alphabetic)?..];
    let score = score.trim_matches(|symbol: char| !symbol.is_numeric());
    let (result, _) = result(score).filter(|(_, rest)| rest.is_empty())?;
    let is_telling = |it| !matches!(it, Meaning::Player(_) | Meaning::Filler);
    meanings(line).flatten().any(is_telling).then_some(result)
}
