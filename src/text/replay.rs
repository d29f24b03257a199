//! What is said while a game is stepped through.

use super::lang::capitalised;
use super::{Lang, Words, coach};
use crate::engine::{Mistake, Review};
use crate::game::Game;
use crate::record::write_move;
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
pub(crate) const COMMENT: Words = Words("Comment", "Komentarz");

pub(crate) fn place(ply: usize, plies: usize, lang: Lang) -> String {
    match ply {
        0 => say!(lang, "The start. Step on with →.", "Początek partii. Dalej: →."),
        _ => say!(lang, "Step {ply} of {plies}.", "Krok {ply} z {plies}."),
    }
}

pub(crate) fn place_in_line(step: usize, steps: usize, lang: Lang) -> String {
    match step {
        0 => say!(lang, "Watch it with →.", "Zobacz to klawiszem →."),
        _ => place(step, steps, lang),
    }
}

/// The note on a marked move.
pub(crate) fn mistake(mistake: &Mistake, review: &Review, game: &Game, lang: Lang) -> String {
    let verdict = capitalised(coach::verdict(mistake.mark, 1, lang));
    format!(
        "{verdict}: {} {}",
        refuted(mistake, review, game, lang),
        coach::advice(mistake, game, lang)
    )
}

/// "c3-d4 loses a man to e5xc3."
pub(crate) fn refuted(mistake: &Mistake, review: &Review, game: &Game, lang: Lang) -> String {
    let played = write_move(game.turns()[mistake.ply].as_move(), game.position_at(mistake.ply));
    format!("{played} {}.", coach::fault(mistake, review, game, lang))
}

pub(crate) fn whose_chances(rules: impl Into<Variant>) -> Words {
    if rules.into().is_lis() {
        Words("The fox's chances", "Szanse lisa")
    } else {
        Words("White's chances", "Szanse białych")
    }
}
