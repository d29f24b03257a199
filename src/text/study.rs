//! What is said on the study board.

use super::keys::{Meaning, meaning};
use super::{Lang, Party, Phrase, Words};
use crate::engine::{Line, Score};
use crate::record::Limit;

pub(crate) const TITLE: Words = Words("Study", "Opracowanie");
pub(crate) const STUDY: Words = Words("Study the moves", "Opracuj warianty");
pub(crate) const STUDIES: Words = Words("Saved studies", "Zapisane opracowania");
pub(crate) const NO_STUDIES: Words = Words(
    "No studies yet. Each one is kept from its first change.",
    "Nie ma jeszcze opracowań. Każde zapisuje się od pierwszej zmiany.",
);

pub(crate) const STUDY_KEY: Meaning =
    meaning(["study", "try other moves from here"], ["warianty", "wypróbuj stąd inne ruchy"]);
pub(crate) const ENGINE_KEY: Meaning = meaning(
    ["computer", "the computer's lines: +1 is ahead, #6 wins in 6 moves"],
    ["komputer", "warianty komputera: +1 to przewaga, #6 to wygrana w 6 ruchach"],
);
pub(crate) const COMMENT_KEY: Meaning = meaning(
    ["comment", "write a comment; * marks a move that has one"],
    ["komentarz", "napisz komentarz; * oznacza ruch z komentarzem"],
);
pub(crate) const MARK_KEY: Meaning = meaning(
    ["mark", "mark: ! good, !! brilliant,\n? a mistake, ?? a blunder,\n!? interesting, ?! dubious"],
    ["ocena", "oceń: ! dobry, !! świetny,\n? błąd, ?? poważny błąd,\n!? ciekawy, ?! wątpliwy"],
);
pub(crate) const PROMOTE_KEY: Meaning =
    meaning(["promote", "promote this side line"], ["wyżej", "przesuń wariant wyżej"]);
pub(crate) const DELETE_KEY: Meaning =
    meaning(["delete", "delete from this move on"], ["usuń", "usuń od tego ruchu"]);
pub(crate) const BACK_KEY: Meaning = meaning(["back", "a move back"], ["wstecz", "ruch wstecz"]);
pub(crate) const ON_KEY: Meaning = meaning(["on", "a move on"], ["naprzód", "ruch naprzód"]);
pub(crate) const MOUSE: Words = Words(
    "With the mouse, move a piece, or click a move.",
    "Myszą: przesuń pionek albo kliknij ruch.",
);

pub(crate) const MAKE_MOVE: Words = Words("Make a move", "Wykonaj ruch");
pub(crate) const OTHER_MOVE: Words = Words("Try another move", "Inny ruch");
pub(crate) const ASK_ENGINE: Words = Words("Ask the computer", "Zapytaj komputer");
pub(crate) const ENGINE_THINKS: Words = Words("Computer: thinking", "Komputer: liczy");
pub(crate) const ENGINE_LINES: Words = Words("Computer's lines", "Warianty komputera");
pub(crate) const ABOUT_MAKE_MOVE: Words =
    Words("Go on with this line on the board.", "Rozegraj ten wariant dalej na planszy.");
pub(crate) const ABOUT_OTHER_MOVE: Words =
    Words("A different move starts a side line.", "Inny ruch rozpoczyna boczny wariant.");
pub(crate) const ABOUT_ASK_ENGINE: Words =
    Words("It shows its three best lines.", "Pokaże swoje trzy najlepsze warianty.");
pub(crate) const ABOUT_STOP_ENGINE: Words =
    Words("Enter hides the computer's lines.", "Enter ukrywa warianty komputera.");
pub(crate) const ABOUT_MENU: Words = Words(
    "Comment, mark, promote or delete the move, or leave.",
    "Skomentuj, oceń, przesuń lub usuń ruch albo wyjdź.",
);

pub(crate) const BACK_TO_STUDY: Words = Words("Back to the lines", "Wróć do wariantów");
pub(crate) const WRITE_COMMENT: Words = Words("Write a comment", "Napisz komentarz");
pub(crate) const READ_COMMENT: Words = Words("Read the whole comment", "Przeczytaj cały komentarz");
pub(crate) const MARK: Words = Words("Mark", "Ocena ruchu");
pub(crate) const NO_MARK: Words = Words("none", "brak");
pub(crate) const PROMOTE: Words = Words("Promote this side line", "Przesuń wariant wyżej");
pub(crate) const DELETE: Words = Words("Delete from this move on", "Usuń od tego ruchu");
pub(crate) const FLIP: Words = Words("Flip the board", "Obróć planszę");
pub(crate) const LEAVE: Words = Words("Leave the study", "Zamknij opracowanie");
pub(crate) const RENAME: Words = Words("Name the study", "Nazwij opracowanie");
pub(crate) const NAME_PROMPT: Words = Words("Name:", "Nazwa:");
pub(crate) const COMMENT_PROMPT: Words = Words("Comment:", "Komentarz:");

pub(crate) const HAS_SIDE_LINES: Words = Words(
    "This move has side lines. Press s to study them.",
    "Ten ruch ma boczne warianty. Zobacz je: s.",
);
pub(crate) const NO_MOVES: Words = Words("No moves yet.", "Jeszcze bez ruchów.");
pub(crate) const WALK: Words = Words(
    "Step with ← and →, or press ↓ to try something else.",
    "Krok: ← i →. Aby spróbować czegoś innego, naciśnij ↓.",
);
pub(crate) const LINES_PART: Words = Words(
    "The lines part here. Choose one with ↑ and ↓.",
    "Tu warianty się rozchodzą. Wybierz jeden: ↑ i ↓.",
);
pub(crate) const END_OF_LINE: Words = Words(
    "The line ends here. Make a move, or step back with ←.",
    "Tu wariant się kończy. Wykonaj ruch albo cofnij się: ←.",
);
pub(crate) const MOVE_FOR_BOTH: Words = Words(
    "Move for both sides. Each new move is saved in the study.",
    "Graj za obie strony. Każdy nowy ruch trafia do opracowania.",
);
pub(crate) const LINE_IS_OVER: Words = Words(
    "The game is over here. Step back to try another move.",
    "Tu partia się kończy. Cofnij się, by zagrać inaczej.",
);
pub(crate) const NO_MOVE_YET: Words =
    Words("Step on to a move first.", "Najpierw przejdź do jakiegoś ruchu.");
pub(crate) const IS_MAIN_LINE: Words =
    Words("This is the main line already.", "To już jest główny wariant.");
pub(crate) const NOW_MAIN_LINE: Words =
    Words("This is now the main line.", "To jest teraz główny wariant.");
pub(crate) const PROMOTED: Words =
    Words("The side line has moved up one level.", "Wariant jest o jeden poziom wyżej.");
pub(crate) const COMMENT_TOO_LONG: Words = Words(
    "This comment is too long to change here.",
    "Ten komentarz jest za długi, by go tu zmieniać.",
);

pub(crate) fn to_move(mover: Party, lang: Lang) -> String {
    let words = match mover {
        Party::White => Words("White to move", "Ruch białych"),
        Party::Black => Words("Black to move", "Ruch czarnych"),
        Party::Fox => Words("The fox to move", "Ruch lisa"),
        Party::Geese => Words("The geese to move", "Ruch gęsi"),
    };
    words.say(lang)
}

pub(crate) fn ask_delete(first: &str, lang: Lang) -> String {
    say!(lang, "Delete {first} and all that follows it?", "Usunąć {first} i wszystko, co po nim?")
}

pub(crate) fn too_large(limit: Limit, lang: Lang) -> String {
    say!(
        lang,
        "The study cannot take that: {}.",
        "Opracowanie tego nie pomieści: {}.",
        limit.say(lang)
    )
}

/// The mover's prospects in a few columns: men ahead, or moves to the end.
pub(crate) fn score(score: Score, lang: Lang) -> String {
    match score {
        Score::Estimate(-4..=4) | Score::Never => "=".into(),
        Score::Estimate(hundredths) => {
            format!("{:+.1}", f64::from(hundredths) / 100.0).replace('.', lang.pick(".", ","))
        }
        Score::Win(_) | Score::Loss(_) => score.to_string(),
    }
}

pub(crate) fn engine_line(mover: Party, line: &Line, moves: &str, lang: Lang) -> String {
    let prospects = match line.score() {
        Score::Win(moves) => say!(lang, "a win in {moves}", "wygrana w {moves}. ruchu"),
        Score::Loss(moves) => say!(lang, "a loss in {moves}", "przegrana w {moves}. ruchu"),
        Score::Never => say!(lang, "no block can be forced", "blokady nie da się wymusić"),
        Score::Estimate(-4..=4) => say!(lang, "level", "równo"),
        estimate => score(estimate, lang),
    };
    let (mover, depth) = (mover.title(lang), line.depth());
    say!(
        lang,
        "{mover}: {prospects} (depth {depth}). {moves}",
        "{mover}: {prospects} (głębokość {depth}). {moves}"
    )
}
