//! What the keys do, and what the highlights mean.

use super::Words;

/// A word for the key bar, and a line for the help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Meaning {
    pub(crate) brief: Words,
    pub(crate) full: Words,
}

pub(super) const fn meaning(english: [&'static str; 2], polish: [&'static str; 2]) -> Meaning {
    Meaning { brief: Words(english[0], polish[0]), full: Words(english[1], polish[1]) }
}

const fn word(english: &'static str, polish: &'static str) -> Meaning {
    meaning([english; 2], [polish; 2])
}

pub(crate) const CURSOR: Meaning =
    meaning(["cursor", "move the cursor (or hjkl)"], ["kursor", "przesuń kursor (też hjkl)"]);
pub(crate) const PICK: Meaning =
    meaning(["pick", "pick up, put down (or Space)"], ["weź", "podnieś, postaw (też spacja)"]);
pub(crate) const LAND: Meaning = word("put down", "postaw");
pub(crate) const NEXT: Meaning =
    meaning(["next", "next choice (Shift: back)"], ["dalej", "następny wybór (Shift: wstecz)"]);
pub(crate) const BACK: Meaning = meaning(["back", "go back a step"], ["wróć", "wróć o krok"]);
pub(crate) const LEAVE: Meaning =
    meaning(["back", "leave this screen"], ["wróć", "opuść ten ekran"]);
pub(crate) const STOP: Meaning =
    meaning(["stop here", "end the fox's jumps"], ["zostań", "zakończ skoki lisa"]);
pub(crate) const TYPE: Meaning =
    meaning(["type", "type a move by its squares"], ["wpisz", "wpisz ruch, podając pola"]);
pub(crate) const UNDO: Meaning = meaning(["undo", "undo a move"], ["cofnij", "cofnij ruch"]);
pub(crate) const REDO: Meaning = meaning(["redo", "redo a move"], ["ponów", "ponów ruch"]);
pub(crate) const HINT: Meaning =
    meaning(["hint", "a hint; again for more"], ["podpowiedź", "podpowiedź; znowu: więcej"]);
pub(crate) const FLIP: Meaning = meaning(["flip", "flip the board"], ["obróć", "obróć planszę"]);
pub(crate) const PAUSE: Meaning =
    meaning(["pause", "pause the clocks"], ["pauza", "zatrzymaj zegary"]);
pub(crate) const DRAW: Meaning = meaning(["draw", "offer a draw"], ["remis", "zaproponuj remis"]);
pub(crate) const RESIGN: Meaning = word("resign", "poddaj partię");
pub(crate) const REMATCH: Meaning =
    meaning(["rematch", "new game, or a rematch"], ["rewanż", "nowa partia lub rewanż"]);
pub(crate) const REVIEW: Meaning =
    meaning(["review", "review the game so far"], ["analiza", "analiza dotychczasowej gry"]);
pub(crate) const MENU: Meaning =
    meaning(["menu", "menu, with the rules"], ["menu", "menu, a w nim zasady gry"]);
pub(crate) const ESCAPE_MENU: Meaning =
    meaning(["menu", "menu, with the rules (or o)"], ["menu", "menu i zasady gry (też o)"]);
pub(crate) const NEXT_PAIR: Meaning = meaning(
    ["next pair", "a game for other players"],
    ["następna para", "partia dla innych graczy"],
);
pub(crate) const TO_TOURNAMENT: Meaning = word("back to the tournament", "wróć do turnieju");
pub(crate) const TICK: Meaning = word("tick", "zaznacz");
pub(crate) const UNTICK: Meaning = word("untick", "odznacz");
pub(crate) const JUMP_ON: Meaning = word("jump on", "skacz dalej");
pub(crate) const HELP: Meaning = meaning(["help", "this help"], ["pomoc", "ta pomoc"]);
pub(crate) const QUIT: Meaning = word("quit", "wyjdź");

pub(crate) const STEP: Meaning =
    meaning(["step", "a move back or on"], ["krok", "ruch wstecz lub naprzód"]);
pub(crate) const ENDS: Meaning =
    meaning(["first, last", "the start or the end"], ["początek, koniec", "początek lub koniec"]);
pub(crate) const MISTAKE: Meaning =
    meaning(["mistakes", "from mistake to mistake"], ["błędy", "od błędu do błędu"]);
pub(crate) const SHOW_WHY: Meaning =
    meaning(["show why", "show why on the board"], ["dlaczego", "pokaż na planszy, dlaczego"]);
pub(crate) const BETTER_LINE: Meaning =
    meaning(["better move", "show the better move"], ["lepszy ruch", "pokaż lepszy ruch"]);
pub(crate) const BACK_TO_GAME: Meaning = word("back to the game", "wróć do partii");
pub(crate) const FIND_MISTAKES: Meaning =
    meaning(["review", "find the mistakes"], ["analiza", "znajdź błędy"]);
pub(crate) const PLAY_ON: Meaning =
    meaning(["play on", "play on from here"], ["graj stąd", "graj dalej od tego miejsca"]);
pub(crate) const COMMENT: Meaning =
    meaning(["comment", "read the whole comment"], ["komentarz", "przeczytaj cały komentarz"]);

pub(crate) const SELECT: Meaning = word("select", "wskaż");
pub(crate) const CHANGE: Meaning = word("change", "zmień");
pub(crate) const OPEN: Meaning = word("choose", "wybierz");
pub(crate) const PAGE: Meaning = word("a page", "strona");
pub(crate) const SCROLL: Meaning = word("scroll", "przewiń");
pub(crate) const CLOSE: Meaning = word("close", "zamknij");
pub(crate) const CONFIRM: Meaning = word("confirm", "zatwierdź");
pub(crate) const CANCEL: Meaning = word("cancel", "anuluj");
pub(crate) const YES: Meaning = word("yes", "tak");
pub(crate) const NO: Meaning = word("no", "nie");
pub(crate) const YES_KEY: Words = Words("y", "t");

pub(crate) const HELP_TITLE: Words = Words("Help", "Pomoc");
pub(crate) const MOUSE: Words = Words(
    "With the mouse, click a piece and then its landing.",
    "Myszą: kliknij pionek, a potem pole.",
);
pub(crate) const MOUSE_IN_REPLAY: Words =
    Words("With the mouse, click a move or the graph.", "Myszą: kliknij ruch albo wykres.");
pub(crate) const THE_CURSOR: Words = Words("the cursor", "kursor");
pub(crate) const CAN_MOVE: Words = Words("can move", "ma ruch");
pub(crate) const MUST_CAPTURE: Words = Words("must capture", "musi bić");
pub(crate) const IN_HAND: Words = Words("in hand", "podniesiony");
pub(crate) const LANDING: Words = Words("can land here", "tu może stanąć");
pub(crate) const LATER_LANDING: Words = Words("a later landing", "dalszy skok");
pub(crate) const VICTIM: Words = Words("would be taken", "zostanie zbity");
pub(crate) const LAST_MOVE: Words = Words("the last move", "ostatni ruch");
pub(crate) const JUST_TAKEN: Words = Words("just taken", "właśnie zbity");
pub(crate) const CENTRE: Words =
    Words("the yellow point: where the fox starts", "żółte pole: tu lis zaczyna");
pub(crate) const HINTED: Words = Words("a hint", "podpowiedź");
