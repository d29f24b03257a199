//! What is said round the lessons and the puzzles. A lesson's own words are in `assets/lessons`.

use std::path::Path;

use super::counts::Noun;
use super::keys::{Meaning, meaning};
use super::{Lang, Party, Phrase, Words, people, sentence, shortened, storage};
use crate::club::TaskError;
use crate::engine::Score;
use crate::rules::{Move, Route};

pub(crate) const LEARN: Words = Words("Learn", "Nauka");
pub(crate) const ABOUT: Words = Words(
    "Lessons, puzzles, the rules, and a board to try things out on.",
    "Lekcje, zadania, zasady i plansza do własnych prób.",
);
pub(crate) const OWN_MISTAKES: Words = Words("Puzzles from my games", "Zadania z moich partii");
pub(crate) const STUDY_BOARD: Words = Words("Study board", "Nowe opracowanie");
pub(crate) const ABOUT_STUDY: Words = Words(
    "Try moves for both sides from the start of warcaby. For any other position, set it up.",
    "Próbuj ruchów obu stron od początku partii warcabów. Inną pozycję najpierw ustaw.",
);
pub(crate) const STUDY_PUZZLE: Words = Words("Study this position", "Opracuj tę pozycję");
pub(crate) const LEARNER: Words = Words("Who is learning", "Kto się uczy");
pub(crate) const ABOUT_LESSONS: Words =
    Words("Learn to play in five minutes.", "Naucz się grać w pięć minut.");
pub(crate) const ABOUT_PUZZLES: Words = Words(
    "Find the one move that wins. They get harder as you get better.",
    "Znajdź jedyny ruch, który wygrywa. Im lepiej ci idzie, tym są trudniejsze.",
);
pub(crate) const ABOUT_OWN_MISTAKES: Words = Words(
    "The mistakes that reviews have found in your games, until you put them right.",
    "Błędy, które analiza znalazła w twoich partiach. Wracają, aż je poprawisz.",
);
pub(crate) const ABOUT_LEARNER: Words =
    Words("Progress is kept for each name.", "Każde imię ma własne postępy.");
pub(crate) const NO_MISTAKES: Words = Words(
    "There are none now. Review a game when it is over, and your mistakes will be here.",
    "Na razie ich nie ma. Przeanalizuj skończoną partię, a twoje błędy trafią tutaj.",
);

pub(crate) const TRY_AGAIN: Meaning = meaning(
    ["try again", "take the move back, and try again"],
    ["jeszcze raz", "cofnij ruch i spróbuj jeszcze raz"],
);
pub(crate) const GO_ON: Meaning =
    meaning(["go on", "show the next move"], ["dalej", "pokaż następny ruch"]);
pub(crate) const NEXT_LESSON: Meaning = meaning(["next lesson"; 2], ["następna lekcja"; 2]);
pub(crate) const FINISH: Meaning =
    meaning(["finish", "finish the lessons"], ["zakończ", "zakończ lekcje"]);
pub(crate) const NEXT_PUZZLE: Meaning = meaning(["next puzzle"; 2], ["następne zadanie"; 2]);

pub(crate) const ENTER_TRIES_AGAIN: Words =
    Words("Press Enter to try again.", "Naciśnij Enter i spróbuj jeszcze raz.");
pub(crate) const ENTER_GOES_ON: Words =
    Words("Press Enter to go on.", "Naciśnij Enter, by iść dalej.");
pub(crate) const ENTER_FINISHES: Words =
    Words("That was the last lesson. Press Enter.", "To była ostatnia lekcja. Naciśnij Enter.");
pub(crate) const COURSE_OVER: Words = Words(
    "Now you know how to play! Try a game, or the puzzles.",
    "Umiesz już grać! Spróbuj partii albo zadań.",
);
pub(crate) const DONE: Words = Words("done", "ukończona");
pub(crate) const BACK_TO_BOARD: Words = Words("Back to the board", "Wróć do planszy");
pub(crate) const LESSON: Words = Words("Lesson", "Lekcja");
pub(crate) const READ_LESSON: Words = Words("Read the whole lesson", "Przeczytaj całą lekcję");
pub(crate) const LEAVE_LESSONS: Words = Words("Leave the lessons", "Wyjdź z lekcji");

pub(crate) const SHOW_SOLUTION: Words = Words("Show the solution", "Pokaż rozwiązanie");
pub(crate) const ANOTHER_PUZZLE: Words = Words("Next puzzle", "Następne zadanie");
pub(crate) const GRADE: Words = Words("Grade", "Trudność");
pub(crate) const LEAVE_PUZZLES: Words = Words("Leave the puzzles", "Wyjdź z zadań");
pub(crate) const OWN_MISTAKE: Words = Words("From your game", "Z twojej partii");
pub(crate) const RIGHT_SO_FAR: Words = Words("Right!", "Dobrze!");
pub(crate) const CHECKING: Words = Words("Checking that move…", "Sprawdzam ten ruch…");
pub(crate) const WATCH: Words =
    Words("Not that one. See what follows…", "Nie ten ruch. Zobacz, co dalej…");
pub(crate) const WEAKER: Words = Words(
    "That wins too, but there is a stronger move.",
    "To też wygrywa, ale jest mocniejszy ruch.",
);
pub(crate) const ONLY_A_DRAW: Words = Words("That is only a draw.", "To daje tylko remis.");
pub(crate) const LOSES_THE_GAME: Words = Words("That loses the game.", "To przegrywa partię.");
pub(crate) const BETTER: Words =
    Words("Solved! That is better than in the game.", "Rozwiązane! To lepszy ruch niż w partii.");
pub(crate) const NO_MISTAKES_LEFT: Words =
    Words("You have put every mistake right.", "Wszystkie błędy są poprawione.");
pub(crate) const OWN_IDEA: Words = Words(
    "Hint: look at what each side could take, now and a move later.",
    "Podpowiedź: zobacz, co każda strona może zbić teraz i ruch później.",
);

pub(crate) fn so_many_of(done: usize, all: usize, lang: Lang) -> String {
    say!(lang, "{done} of {all}", "{done} z {all}")
}

pub(crate) fn lesson_of(number: usize, all: usize, lang: Lang) -> String {
    say!(lang, "Lesson {number} of {all}", "Lekcja {number} z {all}")
}

/// What the opponent does about a wrong move, if it costs pieces, and the lesson's own words.
pub(crate) fn wrong_in_lesson(opponent: Party, lost: usize, why: &str, lang: Lang) -> String {
    if lost == 0 {
        return why.to_owned();
    }
    let takes = opponent.does(lang, ["takes", "take"], ["bije", "biją"]);
    let noun = if opponent == Party::Fox { Noun::Goose } else { Noun::Man };
    format!("{} {why}", sentence(&format!("{takes} {}", noun.count(lost, lang))))
}

pub(crate) fn puzzle_number(number: u16, lang: Lang) -> String {
    say!(lang, "Puzzle {number}", "Zadanie {number}")
}

pub(crate) fn grade(number: u8, lang: Lang) -> String {
    say!(lang, "Grade {number}", "Trudność {number}")
}

pub(super) fn you_play(solver: Party, lang: Lang) -> &'static str {
    match solver {
        Party::White => lang.pick("You play White.", "Grasz białymi."),
        Party::Black => lang.pick("You play Black.", "Grasz czarnymi."),
        Party::Fox => lang.pick("You are the fox.", "Jesteś lisem."),
        Party::Geese => lang.pick("You lead the geese.", "Prowadzisz gęsi."),
    }
}

/// Every puzzle takes at least two moves. `men` is the gain, if a shot wins just so many men.
pub(crate) fn aim(solver: Party, moves: usize, men: Option<usize>, lang: Lang) -> String {
    let numbers = lang.pick(
        ["two", "three", "four", "five", "six", "seven"],
        ["dwóch", "trzech", "czterech", "pięciu", "sześciu", "siedmiu"],
    );
    let number = numbers.get(moves.wrapping_sub(2)).map_or(moves.to_string(), |&it| it.into());
    let within = say!(lang, "in {number} moves", "w {number} ruchach");
    let aim = match (solver, men) {
        (Party::Fox, _) => say!(
            lang,
            "Win a goose {within}, and stay free.",
            "Złap gęś {within} i nie daj się zamknąć."
        ),
        (Party::Geese, _) => say!(lang, "Shut the fox in, {within}.", "Zamknij lisa {within}."),
        (_, Some(1)) => say!(lang, "Win a man {within}.", "Wygraj pionka {within}."),
        (_, Some(men)) => {
            say!(lang, "Win {} {within}.", "Wygraj {} {within}.", Noun::Man.count(men, lang))
        }
        (_, None) => say!(lang, "Come out ahead {within}.", "Zdobądź przewagę {within}."),
    };
    format!("{} {aim}", you_play(solver, lang))
}

pub(crate) fn own_aim(solver: Party, played: &Route, lang: Lang) -> String {
    say!(
        lang,
        "{} In the game, {played} was a mistake.",
        "{} W partii ruch {played} był błędem.",
        you_play(solver, lang)
    )
}

pub(crate) fn to_find(is_first: bool, lang: Lang) -> &'static str {
    match is_first {
        true => lang.pick("Find the best move.", "Znajdź najlepszy ruch."),
        false => lang.pick("Find the next move.", "Znajdź następny ruch."),
    }
}

pub(crate) fn solved_by(name: &str, solved: usize, all: usize, lang: Lang) -> String {
    let name = shortened(people::name(name, lang), 20);
    say!(lang, "{name}: {solved} of {all}", "{name}: {solved} z {all}")
}

pub(crate) fn mistakes_left(count: usize, lang: Lang) -> String {
    say!(lang, "Left to solve: {count}", "Do rozwiązania: {count}")
}

/// The first hint, for a puzzle in which `sought` is the move to find.
pub(crate) fn idea(solver: Party, sought: Move, lang: Lang) -> &'static str {
    match (solver, sought.is_capture()) {
        (_, true) => lang.pick("Hint: it is time to capture.", "Podpowiedź: pora na bicie."),
        (Party::White | Party::Black, false) => lang.pick(
            "Hint: your opponent must capture. Which capture would help you?",
            "Podpowiedź: przeciwnik musi bić. Które bicie by ci pomogło?",
        ),
        (Party::Fox, false) => lang.pick(
            "Hint: head for a place where the geese cannot guard everyone.",
            "Podpowiedź: idź tam, gdzie gęsi nie zdążą obronić wszystkich.",
        ),
        (Party::Geese, false) => lang.pick(
            "Hint: where could the fox step or jump? Take that way from it.",
            "Podpowiedź: dokąd lis może pójść albo skoczyć? Odetnij mu tę drogę.",
        ),
    }
}

pub(crate) fn move_to_make(route: &Route, lang: Lang) -> String {
    say!(lang, "Hint: {route}.", "Podpowiedź: {route}.")
}

pub(crate) fn solution(routes: impl Iterator<Item = Route>, lang: Lang) -> String {
    let moves: Vec<_> = routes.map(|route| route.to_string()).collect();
    say!(lang, "The solution: {}", "Rozwiązanie: {}", moves.join(" "))
}

/// How many pieces the solver has taken, and how many given.
#[derive(Clone, Copy)]
pub(crate) struct Trade {
    pub(crate) taken: usize,
    pub(crate) given: usize,
    pub(crate) has_crowned: bool,
}

impl Trade {
    fn say(self, solver: Party, lang: Lang) -> Option<String> {
        let noun =
            if matches!(solver, Party::Fox | Party::Geese) { Noun::Goose } else { Noun::Piece };
        let [taken, given] = [self.taken, self.given].map(|count| noun.count(count, lang));
        Some(match (self.taken, self.given) {
            (0, 0) => return None,
            (0, _) => say!(lang, "You lose {given}.", "Tracisz {given}."),
            (_, 0) => say!(lang, "You take {taken}.", "Zbijasz {taken}."),
            (count, _) => {
                say!(
                    lang,
                    "You give {given} and take {count}.",
                    "Oddajesz {given}, a zbijasz {count}."
                )
            }
        })
    }
}

fn joined<const N: usize>(sentences: [Option<String>; N]) -> String {
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

pub(crate) fn solved(solver: Party, trade: Trade, new_grade: Option<u8>, lang: Lang) -> String {
    let gain = match solver {
        Party::White | Party::Black => {
            let king =
                trade.has_crowned.then(|| say!(lang, "And you have a king!", "I masz damkę!"));
            Some(joined([trade.say(solver, lang), king]))
        }
        Party::Fox => Some(say!(
            lang,
            "The geese are now too few to shut you in.",
            "Gęsi jest już za mało, by cię zamknąć."
        )),
        Party::Geese => Some(say!(lang, "The fox cannot move.", "Lis nie ma ruchu.")),
    };
    let promotion = new_grade.map(|it| say!(lang, "On to grade {it}!", "Teraz trudność {it}!"));
    joined([Some(say!(lang, "Solved!", "Rozwiązane!")), gain, promotion])
}

/// Why a move does not solve a puzzle, once the board has shown the reply.
pub(crate) fn fails(solver: Party, trade: Trade, defender: Option<Score>, lang: Lang) -> String {
    let result = match (solver, defender) {
        (Party::Geese, _) => {
            say!(lang, "Now the fox can stay free for good.", "Teraz lis może już zawsze uciekać.")
        }
        (Party::Fox, Some(Score::Win(moves))) => say!(
            lang,
            "Now the geese can shut you in. It takes them {}.",
            "Teraz gęsi mogą cię zamknąć. Zajmie im to {}.",
            Noun::Move.count(moves as usize, lang)
        ),
        (_, Some(Score::Win(_) | Score::Estimate(100..))) => {
            say!(lang, "Now it is your opponent who wins.", "Teraz to przeciwnik wygrywa.")
        }
        _ => say!(
            lang,
            "Your opponent is safe: the chance is gone.",
            "Przeciwnik się broni: okazja przepada."
        ),
    };
    joined([trade.say(solver, lang), Some(result)])
}

pub(crate) fn no_better(solver: Party, trade: Trade, lang: Lang) -> String {
    joined([
        trade.say(solver, lang),
        Some(say!(lang, "There is a better move.", "Jest lepszy ruch.")),
    ])
}

/// Why a file gives no tasks. It reads `FILE: …`, or `FILE:LINE: …`.
pub(crate) fn no_tasks(error: &TaskError, path: &Path, lang: Lang) -> String {
    let path = storage::path(path);
    match error {
        TaskError::Game(error) => format!("{path}:{}: {}", error.line, error.say(lang)),
        TaskError::NoSolution(number) => say!(
            lang,
            "{path}: task {number} has no moves; write its solution after the position",
            "{path}: zadanie {number} nie ma ruchów; wpisz jego rozwiązanie pod pozycją"
        ),
    }
}
