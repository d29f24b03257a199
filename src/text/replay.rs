//! What is said while a game is stepped through.

use super::by_game;
use super::{Lang, Words};
use crate::rules::Variant;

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
pub(crate) const REFUTATION: Words = Words("Why it is bad", "Dlaczego to błąd");
pub(crate) const BETTER_LINE: Words = Words("Better line", "Lepszy wariant");
pub(crate) const LEAVE: Words = Words("Leave the replay", "Zakończ oglądanie");
pub(crate) const COMMENT: Words = Words("Comment", "Komentarz");

pub(crate) fn place(ply: usize, plies: usize, lang: Lang) -> String {
    match ply {
        0 => say!(lang, "The start. Step on with →.", "Początek partii. Dalej: →."),
        _ => say!(lang, "Step {ply} of {plies}.", "Krok {ply} z {plies}."),
    }
}

pub(crate) fn place_in_line(step: usize, steps: usize, lang: Lang) -> String {
    match step {
        0 => say!(lang, "Press → to watch.", "Naciśnij →, by to zobaczyć."),
        _ => place(step, steps, lang),
    }
}

pub(crate) fn whose_chances(variant: Variant) -> Words {
    by_game::of(variant.kind()).whose_chances
}
