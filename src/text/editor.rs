//! What the position editor says.

use super::keys::{Meaning, meaning};
use super::{Lang, Words};

pub(crate) const TITLE: Words = Words("Set up a position", "Ustaw pozycję");
pub(crate) const ABOUT: Words = Words(
    "Place the pieces or paste a position, then play or study it.",
    "Rozstaw pionki albo wklej pozycję, a potem ją rozegraj lub opracuj.",
);
pub(crate) const HEADING: Words = Words("Position", "Pozycja");
pub(crate) const ROWS_TO_THE_RIGHT: Words = Words("Commands: Tab or →", "Menu: Tab lub →");

pub(crate) const CLEAR: Words = Words("Clear the board", "Wyczyść planszę");
pub(crate) const RESET: Words = Words("Starting position", "Pozycja początkowa");
pub(crate) const TYPE: Words = Words("Type or paste", "Wpisz lub wklej");
pub(crate) const UNDO: Words = Words("Undo a change", "Cofnij zmianę");
pub(crate) const TURN: Words = Words("To move", "Ruch");
pub(crate) const RULES: Words = Words("Game and rules", "Gra i zasady");
pub(crate) const GAME: Words = Words("Game", "Gra");
pub(crate) const SET: Words = Words("Rules", "Odmiana");
pub(crate) const PLAY: Words = Words("Play from here", "Graj stąd");
pub(crate) const STUDY: Words = Words("Study it", "Opracuj");
pub(crate) const PROMPT: Words = Words("Position:", "Pozycja:");

pub(crate) const ABOUT_TYPE: Words = Words(
    "A FEN such as W:Wa1,Kc3:Bh8, or lists such as White: a1, Kc3 Black: h8.",
    "FEN, np. W:Wa1,Kc3:Bh8, albo listy, np. Białe: a1, Dc3 Czarne: h8.",
);
pub(crate) const ABOUT_RULES: Words =
    Words("Which game, and by which rules.", "Która gra i według jakich zasad.");
pub(crate) const EMPTY: Words = Words(
    "The board is empty. Enter puts a piece down.",
    "Plansza jest pusta. Enter stawia pionek.",
);
pub(crate) const ALREADY_OVER: Words = Words(
    "There is nothing to play: in this position the game is already over.",
    "Nie ma czego rozgrywać: w tej pozycji partia jest już skończona.",
);
pub(crate) const NOTHING_TO_UNDO: Words =
    Words("There is no change to undo.", "Nie ma zmiany do cofnięcia.");
pub(crate) const ASK_LEAVE: Words =
    Words("Leave? The position is not kept.", "Wyjść? Pozycja nie zostanie zachowana.");

pub(crate) const PLACE_KEY: Meaning =
    meaning(["place", "place or change a piece"], ["postaw", "postaw lub zmień pionek"]);
pub(crate) const REMOVE_KEY: Meaning =
    meaning(["remove", "remove a piece (or Delete)"], ["zdejmij", "zdejmij pionek (też Delete)"]);
pub(crate) const ROWS_KEY: Meaning = meaning(
    ["commands", "to the commands (or past the right edge)"],
    ["polecenia", "do poleceń (też za prawy brzeg)"],
);
pub(crate) const BOARD_KEY: Meaning =
    meaning(["board", "back to the board (or ←)"], ["plansza", "wróć na planszę (też ←)"]);
pub(crate) const UNDO_KEY: Meaning =
    meaning(["undo", "undo a change"], ["cofnij", "cofnij zmianę"]);
pub(crate) const TYPE_KEY: Meaning =
    meaning(["type", "type a position"], ["wpisz", "wpisz pozycję"]);
pub(crate) const RULES_KEY: Meaning =
    meaning(["rules", "the game and its rules"], ["zasady", "gra i jej zasady"]);

pub(crate) fn impossible(why: &str, lang: Lang) -> String {
    say!(lang, "This position cannot be: {why}.", "Taka pozycja jest niemożliwa: {why}.")
}

pub(crate) fn not_read(why: &str, lang: Lang) -> String {
    say!(lang, "The board is unchanged: {why}.", "Plansza bez zmian: {why}.")
}
