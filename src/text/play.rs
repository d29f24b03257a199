//! What is said to the players during a game.

use super::by_game;
use super::counts::{Noun, one_of};
use super::lang::capitalised;
use super::people::{short_name, subject_and_verb};
use super::{Lang, Party, Phrase, Words, sentence, shortened};
use crate::game::{DrawAhead, Player};
use crate::record::Record;
use crate::rules::{
    Move, Piece, Position, Refusal, Route, Side, Square, SquareSet, Variant, warcaby,
};

pub(crate) const PAUSED: Words = Words(
    "The clocks are paused. Press p, or just move.",
    "Zegary stoją. Naciśnij p albo po prostu zagraj.",
);
pub(crate) const PAUSE: Words = Words("Paused.", "Pauza.");
pub(crate) const THINKING: Words = Words("The computer is thinking…", "Komputer myśli…");
pub(crate) const SEEKING_HINT: Words = Words("Looking for a good move…", "Szukam dobrego ruchu…");
pub(crate) const DRAW_DECLINED: Words =
    Words("The draw is declined. Play on.", "Propozycja remisu odrzucona. Gramy dalej.");
pub(crate) const NOTHING_TO_UNDO: Words =
    Words("There is no move to undo.", "Nie ma ruchu do cofnięcia.");
pub(crate) const RESULT_UNDONE: Words = Words(
    "The result is taken back, and the game goes on. Redo restores it.",
    "Wynik cofnięty, partia toczy się dalej. Ponowienie go przywróci.",
);
pub(crate) const NOTHING_TO_REDO: Words =
    Words("There is no move to redo.", "Nie ma ruchu do ponowienia.");
pub(crate) const GAME_OVER: Words = Words(
    "The game is over. Press n for a rematch, or u to undo.",
    "Partia skończona. Naciśnij n, by zagrać rewanż, lub u, by cofnąć.",
);
pub(crate) const AIM_DIAGONALLY: Words = Words(
    "For a diagonal, press two arrows: ↑ and then →.",
    "Na skos celuj dwiema strzałkami: ↑, a potem →.",
);
pub(crate) const NOTHING_TO_REVIEW: Words =
    Words("There is no move to review yet.", "Nie ma jeszcze ruchów do analizy.");
pub(crate) const DOWN_FOR_MENU: Words =
    Words("Press ↓ again for the menu.", "Naciśnij ↓ jeszcze raz, by przejść do menu.");
pub(crate) const ON_MENU: Words = Words(
    "Enter opens the menu. ↑ goes back to the board.",
    "Enter otwiera menu. ↑ wraca na planszę.",
);
pub(crate) const CAPTURES_BACKWARD: Words =
    Words("A man captures backward too.", "Pionek bije też do tyłu.");
pub(crate) const PASTE_IGNORED: Words = Words(
    "Pasted text goes only into a line that you are typing.",
    "Tekst można wkleić tylko podczas wpisywania.",
);
pub(crate) const MOVE_PROMPT: Words = Words("Move:", "Ruch:");
pub(crate) const NO_CANDIDATE: Words =
    Words("no move starts that way", "żaden ruch tak się nie zaczyna");
pub(crate) const ASK_NEW_GAME: Words = Words(
    "Start a new game? This one stays among the past games.",
    "Zacząć nową partię? Ta zostanie w zapisanych partiach.",
);

pub(crate) const ASK_NEW_GAME_UNSAVED: Words = Words(
    "Start a new game? This one is not saved; it will be printed when you quit.",
    "Zacząć nową partię? Ta nie jest zapisana; zostanie wypisana przy wyjściu.",
);

pub(crate) const ASK_NEW_GAME_UNDONE: Words = Words(
    "Start a new game? This one is kept without what you have undone.",
    "Zacząć nową partię? Ta zostanie zapisana bez cofniętych ruchów.",
);
pub(crate) const ASK_UNDO_RESULT: Words =
    Words("Take the result back and play on?", "Cofnąć wynik i grać dalej?");
pub(crate) const ASK_DRAW_TO_COMPUTER: Words =
    Words("Offer the computer a draw?", "Zaproponować komputerowi remis?");

pub(crate) fn to_move(record: &Record, side: Side, lang: Lang) -> String {
    let (who, has) = subject_and_verb(record, side, lang, ["to move"; 2], ["ma", "mają"]);
    sentence(&say!(lang, "{who} {has}", "ruch {has} {who}"))
}

pub(crate) fn thinking(computer: &Player, lang: Lang) -> String {
    let name = short_name(computer, lang);
    say!(lang, "{name} is thinking…", "{name} myśli…")
}

pub(crate) fn undone(routes: &[Route], lang: Lang) -> String {
    let moves = Vec::from_iter(routes.iter().map(Route::to_string)).join(lang.pick(" and ", " i "));
    say!(lang, "Taken back: {moves}.", "Cofnięto: {moves}.")
}

/// The fox's two choices between jumps, with the one that the cursor is on marked.
pub(crate) fn jump_or_stop(
    at: Square,
    cursor: Square,
    offered: Option<Square>,
    lang: Lang,
) -> String {
    let landing = if cursor == at { offered.unwrap_or(at) } else { cursor };
    let [jump, stop] = if cursor == at { [' ', '►'] } else { ['►', ' '] };
    say!(
        lang,
        "{jump} Jump on to {landing}    {stop} Stay on {at}\nChoose with the arrows, and press Enter.",
        "{jump} Skacz dalej na {landing}    {stop} Zostań na {at}\nWybierz strzałkami i naciśnij Enter."
    )
}

pub(crate) fn must_capture(pieces: SquareSet, record: &Record, side: Side, lang: Lang) -> String {
    let from = one_of(pieces, lang);
    let must = does(record, side, lang, ["must capture"; 2], ["musi bić", "muszą bić"]);
    say!(lang, "{must} with {from}.", "{must} z pola {from}.")
}

/// Who made a move and what it did, in the present tense: a name does not tell a verb's gender.
pub(crate) fn last_move(record: &Record, before: &Position, mv: Move, lang: Lang) -> String {
    let side = before.turn();
    if !mv.is_capture() {
        let plays = does(record, side, lang, ["plays", "play"], ["gra", "grają"]);
        return format!("{plays} {}.", before.route(mv));
    }
    let are_kings = (mv.captured() - before.kings()).is_empty();
    let noun = if are_kings { Noun::King } else { by_game::of(before.variant().kind()).captured };
    let takes = does(record, side, lang, ["takes", "take"], ["bije", "biją"]);
    format!("{takes} {}.", noun.object(mv.captured().len(), lang))
}

/// The start of a sentence: the player's name, or else the side, and a verb that agrees with it.
pub(super) fn does(
    record: &Record,
    side: Side,
    lang: Lang,
    english: [&str; 2],
    polish: [&str; 2],
) -> String {
    match short_name(&record.players[side], lang).as_str() {
        "" => capitalised(&Party::of(record.game.variant(), side).does(lang, english, polish)),
        name => format!("{name} {}", lang.pick(english[0], polish[0])),
    }
}

pub(crate) fn no_move_that_way(from: Square, rule: Option<Refusal>, lang: Lang) -> String {
    match rule {
        Some(rule) => sentence(&rule.say(lang)),
        None => say!(
            lang,
            "There is no move that way. Enter stays on {from}.",
            "W tę stronę nie ma ruchu. Enter: zostań na {from}."
        ),
    }
}

pub(crate) fn choose_landing(from: Square, lang: Lang) -> String {
    say!(lang, "Where to from {from}?", "Dokąd z pola {from}?")
}

pub(crate) fn capture_goes_on(at: Square, lang: Lang) -> String {
    say!(lang, "The capture goes on from {at}.", "Z pola {at} trzeba bić dalej.")
}

pub(crate) fn would_take(route: &Route, rules: Variant, lang: Lang) -> String {
    let noun = by_game::of(rules.kind()).captured;
    let count = noun.object(route.as_move().captured().len(), lang);
    say!(lang, "{route} takes {count}.", "Ruch {route} zbija {count}.")
}

pub(crate) fn may_end_on(ends: SquareSet, lang: Lang) -> String {
    say!(
        lang,
        "This way, the capture can end on {}.",
        "To bicie może się skończyć na {}.",
        one_of(ends, lang)
    )
}

/// What needs explaining about the move that made the game so many plies long.
pub(crate) fn move_explanation(record: &Record, plies: usize, lang: Lang) -> Option<String> {
    let game = &record.game;
    let turn = game.turns().get(plies.checked_sub(1)?)?;
    let (before, mv) = (game.position_at(plies - 1), turn.as_move());
    let side = before.turn();
    if let Some(square) = mv.huffed() {
        return Some(huffed(record, side, square, lang));
    }
    if before.piece_at(mv.from()) != Some(Piece::Man(side)) {
        None
    } else if turn.position().kings().contains(mv.to()) {
        Some(crowned(record, side, mv.to(), lang))
    } else {
        touches_last_row(before, mv, side).then(|| passed_uncrowned(mv.to(), lang))
    }
}

fn touches_last_row(position: &Position, mv: Move, side: Side) -> bool {
    position.route(mv).squares().iter().any(|&square| warcaby::crowning_row(side).contains(square))
}

fn huffed(record: &Record, side: Side, square: Square, lang: Lang) -> String {
    let polish = ["nie bije, więc traci", "nie biją, więc tracą"];
    let (who, loses) =
        subject_and_verb(record, side, lang, ["missed a capture and loses"; 2], polish);
    let who = lang.pick(Party::of(record.game.variant(), side).subject(lang), &who);
    sentence(&say!(
        lang,
        "{who} {loses} the piece on {square}",
        "{who} {loses} pionek z pola {square}"
    ))
}

fn passed_uncrowned(square: Square, lang: Lang) -> String {
    say!(
        lang,
        "The man on {square} only passed through the last row, so it is not crowned.",
        "Pionek na {square} tylko przeszedł przez ostatni rząd, więc nie jest damką."
    )
}

fn crowned(record: &Record, side: Side, square: Square, lang: Lang) -> String {
    let has = does(record, side, lang, ["has"; 2], ["ma", "mają"]);
    say!(lang, "{has} a king on {square}!", "{has} damkę na {square}!")
}

impl Phrase for DrawAhead {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Self::Repetition => say!(
                lang,
                "This position has occurred twice; a third time is a draw.",
                "Ta pozycja wystąpiła już dwa razy; trzeci raz oznacza remis."
            ),
            Self::NoProgress { moves } => say!(
                lang,
                "A draw in {} unless there is progress.",
                "Jeszcze {} bez postępu i będzie remis.",
                Noun::Move.count(moves, lang)
            ),
        }
    }
}

pub(crate) fn ask_resign(record: &Record, side: Side, lang: Lang) -> String {
    let (who, verb) = subject_and_verb(record, side, lang, ["Does", "Do"], ["poddaje", "poddają"]);
    say!(lang, "{verb} {who} resign?", "Czy {who} {verb} partię?")
}

pub(crate) fn ask_draw(offerer: Side, record: &Record, lang: Lang) -> String {
    let offers = does(record, offerer, lang, ["offers", "offer"], ["proponuje", "proponują"]);
    let offer = sentence(&say!(lang, "{offers} a draw", "{offers} remis"));
    match short_name(&record.players[offerer.opponent()], lang).as_str() {
        "" => say!(lang, "{offer} Do you accept?", "{offer} Przyjmujesz?"),
        name => say!(lang, "{offer} {name}, do you accept?", "{offer} Czy {name} się zgadza?"),
    }
}

/// The line is closed by now, so the message repeats what was typed.
pub(crate) fn typed_wrong(text: &str, error: &str) -> String {
    format!("{}: {error}.", shortened(text, 24))
}
