//! The words that `--plain` takes. Either language's will do, in any case and without its accents.

use crate::rules::{Side, Square, Variant};
use crate::text::keys::{self, Meaning};
use crate::text::{Lang, Party, Words, ascii, claims};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Word {
    Ask(Query),
    /// The screen's key with this meaning.
    Key(Meaning),
    Next,
    Previous,
    Start,
    End,
    Menu,
    Back,
    Where,
    Help,
}

/// A question about the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Query {
    Board,
    Side(Side),
    Square(Square),
    Rank(u8),
    File(u8),
    Moves,
    Threats,
    Last,
    History,
    Score,
    Rules,
}

/// Each word with its names, of which the first is shown, and after the colon what it does.
#[rustfmt::skip]
const WORDS: [(Word, Words); 25] = {
    use {Query::*, Word::*};
    [
        (Ask(Board), Words("board: where the pieces stand", "plansza, pozycja: gdzie stoją pionki")),
        (Ask(Moves), Words("moves, legal: the legal moves", "ruchy: możliwe ruchy")),
        (Ask(Threats), Words("threats: what the other side could take", "groźby, zagrożenia: co może zbić przeciwnik")),
        (Ask(Last), Words("last, last move: the last move", "ostatni, ostatni ruch: ostatni ruch")),
        (Ask(History), Words("history, moves so far: the moves so far", "historia, zapis: dotychczasowe ruchy")),
        (Ask(Score), Words("score, time, table: the score and the clocks", "wynik, czas, tabela: wynik i zegary")),
        (Next, Words("next: the next move or page", "dalej: następny ruch lub strona")),
        (Previous, Words("previous: the move or page before", "wstecz: poprzedni ruch lub strona")),
        (Start, Words("start: to the start", "początek, na początek: na początek")),
        (End, Words("end: to the end", "na koniec: na sam koniec")),
        (Key(keys::MISTAKE), Words("mistake, mistakes: to the next mistake", "błąd, błędy: do następnego błędu")),
        (Key(keys::UNDO), Words("undo: take a move back", "cofnij: cofnij ruch")),
        (Key(keys::REDO), Words("redo: play it again", "ponów: ponów cofnięty ruch")),
        (Key(keys::HINT), Words("hint: a hint; ask again for more", "podpowiedź: wskazówka; powtórz, by dowiedzieć się więcej")),
        (Key(keys::PAUSE), Words("pause: stop or start the clocks", "pauza: zatrzymaj lub uruchom zegary")),
        (Key(keys::DRAW), Words("draw: offer a draw", "remis: zaproponuj remis")),
        (Key(keys::RESIGN), Words("resign: give the game up", "poddaj, poddaję, poddanie: poddaj partię")),
        (Key(claims::FOX_WIN.key), Words("claim: claim the fox's win", "wygrana, ogłoś: ogłoś wygraną lisa")),
        (Key(keys::REMATCH), Words("new, rematch: a new game, or a rematch", "nowa, rewanż: nowa partia lub rewanż")),
        (Ask(Rules), Words("rules: how to play", "zasady: jak grać")),
        (Menu, Words("menu, o: all other commands", "menu: pozostałe polecenia")),
        (Back, Words("back: leave this screen", "wróć: opuść ten ekran")),
        (Where, Words("where, repeat: read everything again", "gdzie, powtórz: przeczytaj wszystko jeszcze raz")),
        (Help, Words("help, ?: this list", "pomoc: ta lista")),
        (Key(keys::QUIT), Words("quit, exit: leave, with any game saved", "wyjdź, koniec, wyjście: wyjdź, a partia zostanie zapisana")),
    ]
};

impl Word {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        WORDS.iter().map(|&(word, _)| word)
    }

    pub(crate) fn read(line: &str) -> Option<Self> {
        let typed = folded(line);
        let has_name = |entry: &str| split(entry).0.split(", ").any(|name| folded(name) == typed);
        let found =
            WORDS.iter().find(|(_, it)| Lang::ALL.iter().any(|&lang| has_name(it.of(lang))));
        found.map(|&(word, _)| word).or_else(|| Query::read(&typed).map(Self::Ask))
    }

    /// The word that stands for a screen's key, if the key's own name is not used.
    pub(crate) fn of_key(meaning: Meaning) -> Option<Self> {
        let word = if meaning == keys::MENU { Self::Menu } else { Self::Key(meaning) };
        Self::all().find(|&it| it == word)
    }

    pub(crate) fn help(self, lang: Lang) -> String {
        let entry = WORDS.iter().find(|it| it.0 == self).map_or("", |it| it.1.of(lang));
        let (names, does) = split(entry);
        format!("{}: {does}.", names.split(',').next().unwrap_or_default())
    }
}

fn split(entry: &str) -> (&str, &str) {
    entry.split_once(": ").unwrap_or_default()
}

impl Query {
    /// A square, `rank 3`, `file c`, or the name of a side.
    fn read(typed: &str) -> Option<Self> {
        match typed.split_once(' ').map(|(word, name)| (word, name.as_bytes())) {
            Some(("rank" | "row" | "rzad", &[rank @ b'1'..=b'8'])) => Some(Self::Rank(rank - b'1')),
            Some(("file" | "column" | "kolumna", &[file @ b'a'..=b'h'])) => {
                Some(Self::File(file - b'a'))
            }
            _ => typed.parse().ok().map(Self::Square).or_else(|| side(typed).map(Self::Side)),
        }
    }
}

fn side(typed: &str) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| {
        let parties = [Variant::BOX, Variant::LIS].map(|rules| Party::of(rules, side));
        parties.iter().any(|it| Lang::ALL.iter().any(|&lang| folded(&it.title(lang)) == typed))
    })
}

fn folded(text: &str) -> String {
    Vec::from_iter(ascii::fold(&text.to_lowercase()).split_whitespace()).join(" ")
}

pub(crate) fn is_called(name: Words, typed: &str) -> bool {
    Lang::ALL.iter().any(|&lang| folded(name.of(lang)) == folded(typed))
}

/// The first choice with the typed name, or else the only one whose name has the typed words.
pub(crate) fn named<'a, T: Copy + Eq>(
    typed: &str,
    choices: impl Iterator<Item = (&'a str, T)>,
) -> Option<T> {
    let spaced =
        |text| format!(" {} ", folded(&str::replace(text, ['(', ')', ':', ',', '?'], " ")));
    let typed = Some(spaced(typed)).filter(|it| !it.trim().is_empty())?;
    let mut found = Vec::from_iter(choices.map(|(name, choice)| (spaced(name), choice)));
    found.retain(|(name, _)| name.contains(&typed));
    let only = found.first().filter(|first| found.iter().all(|it| it.1 == first.1));
    found.iter().find(|(name, _)| *name == typed).or(only).map(|it| it.1)
}

/// Whether the line says yes, if it says yes or no.
pub(crate) fn is_yes(line: &str) -> Option<bool> {
    match line.to_lowercase().as_str() {
        "yes" | "y" | "tak" | "t" => Some(true),
        "no" | "n" | "nie" => Some(false),
        _ => None,
    }
}

/// "c3 to d4" and "z c3 na d4" without their words.
pub(crate) fn bare_move(text: &str) -> String {
    let sign = |word| match folded(word).as_str() {
        "from" | "to" | "then" | "z" | "na" | "do" | "potem" => " ",
        "takes" | "bije" => "x",
        _ => word,
    };
    Vec::from_iter(text.split(' ').map(sign)).join(" ")
}
