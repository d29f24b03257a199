//! What is said round the lessons and the puzzles. Their own words are in `assets`.

use std::path::Path;

use super::counts::Noun;
use super::keys::{Meaning, meaning};
use super::{
    Lang, Party, Phrase, Words, capitalised, menus, paragraph, sentence, shortened, storage,
    variants,
};
use crate::club::{Course, Grade, Learner, Lesson, OwnMistake, Puzzle, TeacherPuzzle};
use crate::engine::Score;
use crate::rules::{Position, Route, Variant};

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
    "Find the right move and earn a star. They get harder as you get better.",
    "Znajdź właściwy ruch i zdobądź gwiazdkę. Im lepiej ci idzie, tym trudniej.",
);
pub(crate) const ABOUT_WINNING: Words = Words(
    "Short lessons for those who know the rules.",
    "Krótkie lekcje dla tych, którzy znają zasady.",
);
pub(crate) const ABOUT_MORE: Words =
    Words("Set up a position, or study one.", "Ustawianie pozycji i opracowania.");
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
    "That is good too, but there is a stronger move.",
    "To też dobry ruch, ale jest mocniejszy.",
);
pub(crate) const NOT_THE_SOLUTION: Words = Words(
    "That looks no worse, but the solution has another move.",
    "Ten ruch nie wygląda gorzej, ale w rozwiązaniu jest inny.",
);
pub(crate) const SOLVED: Words = Words("Solved!", "Rozwiązane!");
pub(crate) const PACKS: Words = Words("One-move packs", "Zadania na jeden ruch");
pub(crate) const COST_OF_HINT: Words = Words(
    "Do it without a hint to earn a star.",
    "Rozwiąż bez podpowiedzi, a dostaniesz gwiazdkę.",
);
pub(crate) const NO_STAR: Words = Words("no star", "bez gwiazdki");
pub(crate) const STAR_EARNED: Words = Words("★ A star for you!", "★ Masz gwiazdkę!");
pub(crate) const STAR_LOST: Words =
    Words("No new star this time.", "Tym razem bez nowej gwiazdki.");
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

pub(crate) const fn course_over(course: Course) -> Words {
    match course {
        Course::Rules => Words(
            "Now you know how to play! Try a game, or the puzzles.",
            "Umiesz już grać! Spróbuj partii albo zadań.",
        ),
        Course::Winning => Words("Now try it in a game!", "Teraz wypróbuj to w partii!"),
    }
}

/// The family's rules that go against the lesson, or nothing.
pub(crate) fn house_note(lesson: &Lesson, house: Variant, lang: Lang) -> String {
    let differs = |name| lesson.differs.iter().any(|it| it == name);
    let set = house.set().filter(|it| differs(it.name())).map(variants::about_set);
    let rules = house.house_rules().filter(|it| differs(it.name()));
    let rules = rules.map(|it| variants::about_rule(it, house.kind()));
    let notes: Vec<_> = set.into_iter().chain(rules).map(|it| it.of(lang)).collect();
    match notes[..] {
        [] => String::new(),
        _ => say!(lang, "Your own rules differ. {}", "U was gra się inaczej. {}", notes.join(" ")),
    }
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
    format!("{} {why}", sentence(&format!("{takes} {}", opponent.captured().object(lost, lang))))
}

pub(crate) fn puzzle_number(number: u16, lang: Lang) -> String {
    say!(lang, "Puzzle {number}", "Zadanie {number}")
}

pub(crate) fn puzzle_of(number: usize, all: usize, lang: Lang) -> String {
    say!(lang, "Puzzle {number} of {all}", "Zadanie {number} z {all}")
}

pub(crate) fn pack_of(number: usize, all: usize, lang: Lang) -> String {
    say!(lang, "pack {number} of {all}", "zestaw {number} z {all}")
}

pub(crate) fn pack_title(number: usize, pack: &[Puzzle], lang: Lang) -> String {
    let (theme, mut earlier) = (pack[0].theme, Puzzle::packs(pack[0].game()).take(number - 1));
    let again = if earlier.any(|it| it[0].theme.id == theme.id) { " II" } else { "" };
    format!("{number}. {}{again}", capitalised(theme.name.of(lang)))
}

pub(crate) fn grade_value(grade: Grade, lang: Lang) -> String {
    match grade {
        Grade::PACKS => say!(lang, "one move", "jeden ruch"),
        _ => grade.number().to_string(),
    }
}

pub(crate) fn stars(pack: &[Puzzle], learner: Option<&Learner>, lang: Lang) -> String {
    let earned = pack.iter().filter(|puzzle| learner.is_some_and(|it| it.has_star(puzzle)));
    menus::so_many_of(earned.count(), pack.len(), lang)
}

pub(crate) fn pack_over(pack: &[Puzzle], learner: Option<&Learner>, lang: Lang) -> String {
    let stars = stars(pack, learner, lang);
    say!(lang, "The pack is done. Stars: {stars}.", "Koniec zestawu. Gwiazdki: {stars}.")
}

pub(crate) fn teacher_puzzles_over(stars: usize, all: usize, lang: Lang) -> String {
    say!(
        lang,
        "That was the last puzzle. Stars: {stars} of {all}.",
        "To było ostatnie zadanie. Gwiazdki: {stars} z {all}."
    )
}

pub(crate) fn promoted(grade: Grade, lang: Lang) -> String {
    say!(lang, "On to grade {}!", "Teraz trudność {}!", grade.number())
}

pub(crate) fn grade(grade: Grade, lang: Lang) -> String {
    let value = grade_value(grade, lang);
    if grade == Grade::PACKS { capitalised(&value) } else { format!("{} {value}", GRADE.of(lang)) }
}

fn solver(start: &Position) -> Party {
    Party::of(start.variant(), start.turn())
}

pub(crate) fn you_play(start: &Position, lang: Lang) -> &'static str {
    match solver(start) {
        Party::White => lang.pick("You play White.", "Grasz białymi."),
        Party::Black => lang.pick("You play Black.", "Grasz czarnymi."),
        Party::Fox => lang.pick("You are the fox.", "Jesteś lisem."),
        Party::Geese => lang.pick("You lead the geese.", "Prowadzisz gęsi."),
    }
}

pub(crate) fn aim(puzzle: &Puzzle, lang: Lang) -> String {
    format!("{} {}", you_play(&puzzle.start, lang), task(puzzle, lang))
}

pub(crate) fn task(puzzle: &Puzzle, lang: Lang) -> String {
    let numbers = lang.pick(
        ["two", "three", "four", "five", "six", "seven"],
        ["dwóch", "trzech", "czterech", "pięciu", "sześciu", "siedmiu"],
    );
    let moves = puzzle.solution.len().div_ceil(2);
    let number = numbers.get(moves.wrapping_sub(2)).map_or(moves.to_string(), |&it| it.into());
    let within = say!(lang, "in {number} moves", "w {number} ruchach");
    match (&puzzle.theme.task, puzzle.men_won()) {
        (Some(task), _) => task.of(lang).replace("{within}", &within),
        (_, Some(1)) => say!(lang, "Win a man {within}.", "Zdobądź pionek {within}."),
        (_, Some(men)) => {
            say!(lang, "Win {} {within}.", "Wygraj {} {within}.", Noun::Man.count(men, lang))
        }
        (_, None) => say!(lang, "Come out ahead {within}.", "Zdobądź przewagę {within}."),
    }
}

pub(crate) fn own_aim(OwnMistake { position, played, .. }: &OwnMistake, lang: Lang) -> String {
    let (solver, played) = (you_play(position, lang), position.route(*played));
    say!(
        lang,
        "{solver} In the game, {played} was a mistake.",
        "{solver} W partii ruch {played} był błędem."
    )
}

/// It names the rules, since a file may have any.
pub(crate) fn teacher_task(
    TeacherPuzzle { start, text, .. }: &TeacherPuzzle,
    lang: Lang,
) -> String {
    let rules = variants::name(start.variant(), lang).map(|it| sentence(&it));
    let text = Some(shortened(text, 300)).filter(|it| !it.is_empty());
    paragraph([Some(you_play(start, lang).into()), text, rules])
}

pub(crate) fn to_find(is_first: bool, lang: Lang) -> &'static str {
    match is_first {
        true => lang.pick("Find the best move.", "Znajdź najlepszy ruch."),
        false => lang.pick("Find the next move.", "Znajdź następny ruch."),
    }
}

pub(crate) fn mistakes_left(count: usize, lang: Lang) -> String {
    say!(lang, "Left to solve: {count}", "Do rozwiązania: {count}")
}

/// The first hint.
pub(crate) fn idea(puzzle: &Puzzle, lang: Lang) -> String {
    let idea = puzzle.theme.hint.of(lang).replace("{square}", &puzzle.focus.to_string());
    say!(lang, "Hint: {idea}", "Podpowiedź: {idea}")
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
        let [taken, given] = [self.taken, self.given].map(|it| solver.captured().object(it, lang));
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

/// `news` is what the solving has led to.
pub(crate) fn solved(puzzle: &Puzzle, trade: Trade, news: Option<String>, lang: Lang) -> String {
    let theme = say!(lang, "Theme: {}.", "Motyw: {}.", puzzle.theme.name.of(lang));
    let king = trade.has_crowned.then(|| say!(lang, "You have a king!", "Masz damkę!"));
    let gain = match &puzzle.theme.praise {
        Some(praise) => praise.of(lang).to_owned(),
        None => paragraph([trade.say(solver(&puzzle.start), lang), king]),
    };
    paragraph([Some(SOLVED.say(lang)), (!puzzle.is_in_pack()).then_some(theme), Some(gain), news])
}

/// Why a move does not solve a puzzle, once the board has shown the reply.
pub(crate) fn fails(puzzle: &Puzzle, trade: Trade, defender: Option<Score>, lang: Lang) -> String {
    let solver = solver(&puzzle.start);
    let result = match (defender, &puzzle.theme.wrong) {
        (Some(Score::Win(moves)), _) if solver == Party::Fox => say!(
            lang,
            "Now the geese can shut you in. It takes them {}.",
            "Teraz gęsi mogą cię zamknąć. Zajmie im to {}.",
            Noun::Move.count(moves as usize, lang)
        ),
        (Some(Score::Win(_)), _) if solver != Party::Geese => {
            say!(lang, "Now it is your opponent who wins.", "Teraz to przeciwnik wygrywa.")
        }
        (_, Some(wrong)) => wrong.of(lang).to_owned(),
        (Some(Score::Estimate(100..)), _) => {
            say!(lang, "Now your opponent stands better.", "Teraz to przeciwnik stoi lepiej.")
        }
        _ => say!(
            lang,
            "Your opponent is safe: the chance is gone.",
            "Przeciwnik się broni: okazja przepada."
        ),
    };
    paragraph([trade.say(solver, lang), Some(result)])
}

pub(crate) fn no_better(solver: Party, trade: Trade, lang: Lang) -> String {
    paragraph([
        trade.say(solver, lang),
        Some(say!(lang, "There is a better move.", "Jest lepszy ruch.")),
    ])
}

pub(crate) fn no_puzzles(path: &Path, lang: Lang) -> String {
    let path = storage::path(path);
    say!(lang, "{path}: the file has no such puzzles", "{path}: w pliku nie ma takich zadań")
}

pub(crate) fn no_solution(path: &Path, number: usize, lang: Lang) -> String {
    let path = storage::path(path);
    say!(
        lang,
        "{path}: task {number} has no moves; write its solution after the position",
        "{path}: zadanie {number} nie ma ruchów; wpisz jego rozwiązanie pod pozycją"
    )
}
