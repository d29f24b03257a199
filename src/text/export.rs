//! What stands in saved pictures and on worksheets, and what is said about making them.

use std::io;
use std::path::{Path, PathBuf};

use super::counts::one_of;
use super::{
    Lang, Party, Phrase, Words, learning, outcome, panel, people, play, shortened, storage,
    variants,
};
use crate::club::Puzzle;
use crate::record::{Record, write_move};
use crate::rules::{Position, Side, Variant};

pub(crate) const SAVE_PICTURE: Words = Words("Save a picture", "Zapisz obrazek");
pub(crate) const PICTURE_PROMPT: Words = Words("Picture of the position:", "Obrazek pozycji:");
pub(crate) const ANIMATION_PROMPT: Words = Words("Animation of the game:", "Animacja partii:");
pub(crate) const DRAWING: Words = Words("Drawing…", "Rysuję…");
pub(crate) const NOTHING_SAVED: Words = Words(
    "there is no saved game yet; give a file or --fen",
    "nie ma jeszcze zapisanej partii; podaj plik albo --fen",
);
pub(crate) const FILE_OR_FEN: Words = Words(
    "give either a file or --fen; with --fen, only warcaby or lis may be named",
    "podaj albo plik, albo --fen; przy --fen można dopisać tylko warcaby lub lis",
);
pub(crate) const WORKSHEET: Words = Words("Puzzles", "Zadania");
pub(crate) const PUPIL: Words = Words("Name:", "Imię:");
pub(crate) const ANSWER: Words = Words("Answer:", "Odpowiedź:");
pub(crate) const SOLUTIONS: Words = Words("Solutions", "Rozwiązania");
const NO_SOLUTION: Words = Words("The file gives no moves.", "W pliku nie ma ruchów.");

/// Why a picture could not be drawn.
#[derive(Debug)]
pub(crate) enum PictureError {
    /// With the endings that would do.
    UnknownEnding(PathBuf, Vec<&'static str>),
    TooLong {
        plies: usize,
        most: usize,
    },
    Encoding(io::Error),
}

impl Phrase for PictureError {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::UnknownEnding(place, endings) => {
                let endings = one_of(endings.iter().map(|ending| format!(".{ending}")), lang);
                let rule = lang.pick("the name must end in", "nazwa musi kończyć się na");
                format!("{}: {rule} {endings}", storage::path(place))
            }
            Self::TooLong { plies, most } => say!(
                lang,
                "a GIF holds at most {most} plies, and this game has {plies}",
                "GIF mieści najwyżej {most} półruchów, a ta partia ma ich {plies}"
            ),
            Self::Encoding(error) => error.say(lang),
        }
    }
}

pub(crate) fn exists(place: &Path, lang: Lang) -> String {
    let place = storage::path(place);
    say!(
        lang,
        "{place} exists; --force replaces it",
        "plik {place} już istnieje; --force go zastąpi"
    )
}

pub(crate) fn no_picture(cause: &str, lang: Lang) -> String {
    say!(lang, "No picture was saved: {cause}.", "Nie zapisano obrazka: {cause}.")
}

pub(crate) fn no_such_move(last: usize, lang: Lang) -> String {
    say!(lang, "--move: the last move is {last}", "--move: ostatni ruch ma numer {last}")
}

pub(crate) fn too_few_puzzles(found: usize, lang: Lang) -> String {
    say!(lang, "too few such puzzles: there are {found}", "za mało takich zadań: jest ich {found}")
}

pub(crate) fn too_many_puzzles(most: u16, lang: Lang) -> String {
    say!(
        lang,
        "a worksheet holds at most {most} puzzles; choose how many with --count",
        "arkusz mieści najwyżej {most} zadań; wybierz ich liczbę opcją --count"
    )
}

/// A file's name without its ending.
pub(crate) fn suggested_stem(record: Option<&Record>, lang: Lang) -> String {
    let of_game = |record| storage::suggested_name(record, lang).replace(".pdn", "");
    record.map_or_else(|| say!(lang, "position", "pozycja"), of_game)
}

/// The player's name, or else the side's.
pub(crate) fn player(record: &Record, side: Side, lang: Lang) -> String {
    match people::name(&record.players[side].name, lang) {
        "" => Party::of(record.game.variant(), side).title(lang),
        name => shortened(name, 40),
    }
}

/// The result, or else the last move, or else whose turn it is.
pub(crate) fn caption(record: &Record, lang: Lang) -> String {
    let (game, turn) = (&record.game, record.game.position().turn());
    match (game.outcome(), game.turns().split_last()) {
        (Some(outcome), _) => outcome::announcement(outcome, record, lang).0,
        (None, Some((last, earlier))) => {
            let half_move = game.skipped_half_moves() + earlier.len();
            let (number, dots) = (half_move / 2 + 1, [".", "…"][half_move % 2]);
            format!(
                "{number}{dots} {}",
                write_move(last.as_move(), game.position_at(earlier.len()))
            )
        }
        (None, None) => play::to_move(record, turn, lang),
    }
}

/// The rules where a game has several sets, and otherwise the game.
pub(crate) fn rules(variant: Variant, lang: Lang) -> String {
    variants::name(variant, lang).unwrap_or_else(|| panel::game_name(variant, lang).into())
}

/// A diagram of a worksheet, with its texts.
pub(crate) struct Exercise {
    pub(crate) position: Position,
    pub(crate) title: String,
    pub(crate) task: String,
    pub(crate) solution: String,
}

impl Exercise {
    pub(crate) fn of_puzzle(puzzle: &Puzzle, lang: Lang) -> Self {
        let Puzzle { start, solution, .. } = puzzle;
        let routes = start.along(solution).map(|(position, mv)| position.route(mv).to_string());
        Self {
            position: *start,
            title: learning::grade(puzzle.grade, lang),
            task: learning::aim(puzzle, lang),
            solution: routes.collect::<Vec<_>>().join(", "),
        }
    }

    /// The event is its title, a comment before the moves its task, and the rest its solution.
    pub(crate) fn of_record(record: &Record, lang: Lang) -> Self {
        let (game, start) = (&record.game, *record.game.start());
        let comment = |ply| {
            record.notes.get(&ply).map(|note| note.comment.as_str()).filter(|it| !it.is_empty())
        };
        let moves = game.turns().iter().enumerate().map(|(ply, turn)| {
            let route = game.position_at(ply).route(turn.as_move());
            comment(ply + 1).map_or(route.to_string(), |comment| format!("{route} ({comment})"))
        });
        let solution = moves.reduce(|line, next| line + ", " + &next);
        let solver = learning::you_play(&start, lang);
        Self {
            position: start,
            title: shortened(record.tag("Event").filter(|&it| it != "?").unwrap_or_default(), 60),
            task: format!(
                "{solver} {}",
                shortened(comment(0).unwrap_or(learning::to_find(true, lang)), 300)
            ),
            solution: solution.unwrap_or_else(|| NO_SOLUTION.say(lang)),
        }
    }
}
