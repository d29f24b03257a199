//! What is said while a game is stepped through.

use super::{Lang, Phrase, Words};
use crate::engine::Mistake;
use crate::record::Mark;
use crate::rules::{Route, RuleSet};

pub(crate) const NO_MISTAKES: Words =
    Words("The review found no mistakes.", "Analiza nie znalazła błędów.");
pub(crate) const REVIEW_FIRST: Words =
    Words("Press v to find the mistakes.", "Naciśnij v, by znaleźć błędy.");
pub(crate) const ENDED_HERE: Words = Words(
    "The game is over here. Step back to play on.",
    "Tu partia się kończy. Cofnij się, by grać dalej.",
);
pub(crate) const NO_COMMENT: Words =
    Words("This move has no comment.", "Ten ruch nie ma komentarza.");
pub(crate) const REVIEWING: Words = Words("Reviewing", "Analiza");
pub(crate) const COMMENT: Words = Words("Comment", "Komentarz");

pub(crate) fn place(ply: usize, plies: usize, lang: Lang) -> String {
    match ply {
        0 => say!(lang, "The start. Step on with →.", "Początek partii. Dalej: →."),
        _ => say!(lang, "Step {ply} of {plies}.", "Krok {ply} z {plies}."),
    }
}

pub(crate) fn mistakes_found(count: usize, lang: Lang) -> String {
    if count == 0 {
        return NO_MISTAKES.say(lang);
    }
    say!(
        lang,
        "Mistakes found: {count}. Tab jumps to the next.",
        "Znalezione błędy: {count}. Tab przechodzi do następnego."
    )
}

/// Said at the position before the mistake, with the better move on the board.
pub(crate) fn mistake(mistake: &Mistake, played: &Route, better: &Route, lang: Lang) -> String {
    let verdict = match mistake.mark {
        Mark::Blunder => lang.pick("a blunder", "poważny błąd"),
        Mark::Mistake => lang.pick("a mistake", "błąd"),
        _ => lang.pick("a slip", "niedokładność"),
    };
    let gain = mistake.gain.map(|gain| format!(" – {}", gain.say(lang))).unwrap_or_default();
    say!(
        lang,
        "Next came {played}, {verdict}. Better: {better}{gain}.",
        "Zagrano tu {played}, to {verdict}. Lepiej: {better}{gain}."
    )
}

pub(crate) const fn whose_chances(rules: RuleSet) -> Words {
    match rules {
        RuleSet::Warcaby(_) => Words("White's chances", "Szanse białych"),
        RuleSet::Lis => Words("The fox's chances", "Szanse lisa"),
    }
}
