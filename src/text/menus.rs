//! The entries of the menus and lists.

use super::counts::Noun;
use super::people::{computer, short_name};
use super::{Lang, Words, panel};
use crate::game::Level;
use crate::record::Record;
use crate::rules::{Side, Variant};

pub(crate) const TAGLINE: Words = Words("two games, one keyboard", "dwie gry, jedna klawiatura");
pub(crate) const MENU: Words = Words("Menu", "Menu");

pub(crate) const RESUME: Words = Words("Resume the game", "Wznów partię");
pub(crate) const BACK_TO_GAME: Words = Words("Back to the game", "Wróć do partii");
pub(crate) const PAST_GAMES: Words = Words("Past games", "Zapisane partie");
pub(crate) const NEW_GAME: Words = Words("New game", "Nowa partia");
pub(crate) const REMATCH: Words = Words("Rematch", "Rewanż");
pub(crate) const PLAY_REMATCH: Words = Words("Play a rematch", "Zagraj rewanż");
pub(crate) const NEXT_PAIR: Words = Words("The next pair", "Następna para");
pub(crate) const OFFER_DRAW: Words = Words("Offer a draw", "Zaproponuj remis");
pub(crate) const RESIGN: Words = Words("Resign", "Poddaj partię");
pub(crate) const REVIEW: Words = Words("Review the game", "Przeanalizuj partię");
pub(crate) const PLAY_ON: Words = Words("Play on from here", "Graj dalej od tego miejsca");
pub(crate) const SAVE_COPY: Words = Words("Save a copy", "Zapisz kopię");
pub(crate) const COPY_FEN: Words = Words("Copy the FEN", "Skopiuj FEN");
pub(crate) const FEN_COPIED: Words = Words(
    "It is on the clipboard, if the terminal allows that. If not, hold Shift and select it with the mouse.",
    "Zapis jest w schowku, jeśli terminal na to pozwala. Jeśli nie, zaznacz go myszą, trzymając Shift.",
);
pub(crate) const START_MENU: Words = Words("Main menu", "Menu główne");
pub(crate) const MORE_ROWS: Words = Words("More", "Więcej");
pub(crate) const HOW_TO_PLAY: Words = Words("How to play", "Jak grać");
pub(crate) const OPTIONS: Words = Words("Settings", "Ustawienia");
pub(crate) const UNDO: Words = Words("Undo a move", "Cofnij ruch");
pub(crate) const REDO: Words = Words("Redo a move", "Ponów ruch");
pub(crate) const HINT: Words = Words("Hint", "Podpowiedź");
pub(crate) const PAUSE: Words = Words("Pause the clocks", "Zatrzymaj zegary");
pub(crate) const UNPAUSE: Words = Words("Start the clocks", "Uruchom zegary");
pub(crate) const BACK: Words = Words("Back", "Wróć");
pub(crate) const QUIT: Words = Words("Quit", "Wyjdź");

pub(crate) const LEVEL: Words = Words("Level", "Poziom");
pub(crate) const CLOCK: Words = Words("Clock", "Zegar");
pub(crate) const LANGUAGE: Words = Words("Language", "Język");
pub(crate) const ENGLISH: Words = Words("English", "English");
pub(crate) const POLISH: Words = Words("polski", "polski");
pub(crate) const THEME: Words = Words("Colours", "Kolory");
pub(crate) const FLIP_EACH_TURN: Words = Words("Flip on each turn", "Obracaj co ruch");
pub(crate) const CURSOR: Words = Words("Cursor", "Kursor");
pub(crate) const CURSOR_BY_PIECES: Words = Words("piece by piece", "po pionkach");
pub(crate) const CURSOR_BY_SQUARES: Words = Words("square by square", "pole po polu");
pub(crate) const GRAPHICS: Words = Words("Graphics", "Grafika");
pub(crate) const GRAPHICS_AUTO: Words = Words("automatic", "automatycznie");
pub(crate) const GRAPHICS_MOSAICS: Words = Words("mosaic", "mozaika");
pub(crate) const ANIMATION: Words = Words("Animation", "Animacja");
pub(crate) const YES: Words = Words("yes", "tak");
pub(crate) const NO: Words = Words("no", "nie");
pub(crate) const NO_CLOCK: Words = Words("none", "brak");
pub(crate) const NAME_PROMPT: Words = Words("Name:", "Imię:");
pub(crate) const NAME_TAKEN: Words =
    Words("That name is taken. Add to it:", "To imię jest zajęte. Dopisz coś:");

pub(crate) const THEME_BOX: Words = Words("the box", "z pudełka");
pub(crate) const THEME_WOOD: Words = Words("wood", "drewno");
pub(crate) const THEME_NIGHT: Words = Words("night", "noc");
pub(crate) const THEME_CONTRAST: Words = Words("high contrast", "wysoki kontrast");

pub(crate) const ABOUT_PAST_GAMES: Words = Words(
    "Step through a game, review it, or play on.",
    "Obejrzyj partię, przeanalizuj ją albo graj dalej.",
);
pub(crate) const ABOUT_COMPUTER: Words = Words(
    "Nobody to play with? Play against the computer.",
    "Nie masz z kim grać? Zagraj z komputerem.",
);
pub(crate) const ABOUT_CLOCK: Words = Words(
    "Minutes for each player, plus seconds for each move.",
    "Minuty dla każdego gracza plus sekundy za każdy ruch.",
);
pub(crate) const ABOUT_OPTIONS: Words =
    Words("The language, the colours and the cursor.", "Język, kolory i kursor.");
pub(crate) const ABOUT_CURSOR: Words = Words(
    "An arrow goes to the nearest piece that can move, or to the next square.",
    "Strzałka prowadzi do najbliższego pionka, który ma ruch, albo na sąsiednie pole.",
);
pub(crate) const ABOUT_GRAPHICS: Words = Words(
    "A smooth board, if the terminal can show one. If not, try the mosaic.",
    "Gładka plansza, jeśli terminal ją pokaże. Jeśli nie, wypróbuj mozaikę.",
);
pub(crate) const ABOUT_NAME: Words =
    Words("Press Enter and type a name.", "Naciśnij Enter i wpisz imię.");

pub(crate) const LOADING: Words = Words("Loading…", "Wczytywanie…");
pub(crate) const NO_GAMES: Words = Words(
    "No games yet. Each one is kept from its first move.",
    "Nie ma jeszcze partii. Każda zapisuje się od pierwszego ruchu.",
);
pub(crate) const DAMAGED: Words = Words("damaged", "uszkodzony");
pub(crate) const MORE: Words = Words("more", "dalej");

pub(crate) fn on_or_off(is_on: bool, lang: Lang) -> &'static str {
    if is_on { YES.of(lang) } else { NO.of(lang) }
}

/// "Cat =^.^=".
pub(crate) fn level(level: Level, lang: Lang) -> String {
    let (name, face) = computer(level);
    format!("{} {face}", name.of(lang))
}

/// Which game waits to be resumed.
pub(crate) fn waiting_game(record: &Record, lang: Lang) -> String {
    let names = Side::BOTH.map(|side| short_name(&record.players[side], lang));
    let names = names.map(|name| if name.is_empty() { "?".to_owned() } else { name });
    say!(
        lang,
        "{}: {}, move {}.",
        "{}: {}, ruch {}.",
        panel::game_name(record.game.variant(), lang),
        names.join(" – "),
        record.game.turns().len() / 2 + 1
    )
}

/// The game in a list. A record that does not name its rules is of warcaby.
pub(crate) fn listed_game(rules: Option<Variant>, lang: Lang) -> &'static str {
    panel::game_name(rules.unwrap_or(Variant::BOX), lang)
}

pub(crate) fn length(plies: usize, lang: Lang) -> String {
    Noun::Move.count(plies.div_ceil(2), lang)
}

pub(crate) fn so_many_of(number: usize, count: usize, lang: Lang) -> String {
    say!(lang, "{number} of {count}", "{number} z {count}")
}
