//! What the command line says. The English help is the documentation of the flags themselves.

use super::counts::one_of;
use super::{Lang, Words};
use crate::rules::{HouseRule, Variant};

pub(crate) const NEEDS_TERMINAL: Words = Words(
    "playing needs a terminal for input and output, or else --plain",
    "do gry potrzebny jest terminal na wejściu i wyjściu albo opcja --plain",
);
pub(crate) const TERMINAL_FAILED: Words = Words("the terminal failed", "błąd terminala");
pub(crate) const GAME_OVER: Words = Words("the game is over", "partia jest skończona");
pub(crate) const REVIEW_CUT_SHORT: Words =
    Words("the review was cut short", "analiza została przerwana");
pub(crate) const NO_SUCH_SIDE: Words = Words(
    "in warcaby the computer plays white or black",
    "w warcabach --computer przyjmuje białe albo czarne (white, black)",
);

pub(crate) fn no_sets(rules: Variant, lang: Lang) -> String {
    let house = HouseRule::list(rules.possible_house_rules());
    say!(
        lang,
        "the other sets of --rules are for warcaby only; lis takes --house with {house}",
        "inne odmiany --rules dotyczą tylko warcabów; lis ma --house, a w nim {house}"
    )
}

pub(crate) const TWO_NAMES: Words = Words(
    "--players takes two names with one comma between them",
    "--players przyjmuje dwa imiona rozdzielone jednym przecinkiem",
);

pub(crate) const LANG_FLAG: Words = Words("The language", "Język");
pub(crate) const THEME_FLAG: Words = Words("The colours", "Kolory");
pub(crate) const GRAPHICS_FLAG: Words = Words("How to draw the board", "Jak rysować planszę");

/// The help for a flag with its values. In English, clap lists them itself.
pub(crate) fn flag_help(help: Words, values: &[&str], lang: Lang) -> String {
    let help = help.of(lang);
    lang.pick(help.to_owned(), format!("{help}: {}", one_of(values, lang)))
}

pub(crate) const EXAMPLES: Words = Words(
    "Examples:
  plansza                                        the main menu
  plansza --plain                                the same by ear, with a screen reader
  plansza warcaby --players Ola,Jan --clock 5+3  a game with names and clocks
  plansza lis --computer fox --level 1           lead the geese against the computer
  plansza resume                                 go on with the last game
  plansza open game.pdn                          step through a record",
    "Przykłady:
  plansza                                        menu główne
  plansza --plain                                to samo ze słuchu, z czytnikiem ekranu
  plansza warcaby --players Ola,Jan --clock 5+3  partia z imionami i zegarami
  plansza lis --computer fox --level 1           graj gęsiami z komputerem
  plansza resume                                 wróć do ostatniej partii
  plansza open partia.pdn                        obejrzyj zapis partii",
);

// The headings of the Polish help.
pub(crate) const USAGE: &str = "Użycie";
pub(crate) const COMMANDS: &str = "Polecenia";
pub(crate) const ARGUMENTS: &str = "Argumenty";
pub(crate) const OPTIONS: &str = "Opcje";

/// The Polish help for a command.
pub(crate) fn polish_command(command: &str) -> Option<&'static str> {
    Some(match command {
        "plansza" => "Warcaby oraz lis i gęsi dla dwóch osób przy jednej klawiaturze",
        "warcaby" => "Zagraj w warcaby",
        "lis" => "Zagraj w lisa i gęsi",
        "resume" => "Wróć do ostatniej niedokończonej partii",
        "open" => "Obejrzyj zapis partii albo graj dalej od wybranego ruchu",
        "scores" => "Wypisz, kto z kim wygrywa: gra, dwa imiona, wygrane, remisy i przegrane",
        "tournament" => "Rozegraj turniej każdy z każdym albo wypisz jego partie lub tabelę",
        "learn" => "Naucz się grać: lekcje, każda na jednej planszy",
        "puzzles" => "Rozwiązuj zadania albo wypisz ich listę",
        "edit" => "Ustaw pozycję, by ją rozegrać lub przeanalizować",
        "picture" => "Zapisz pozycję jako PNG lub SVG albo całą partię jako ruchomy GIF",
        "worksheet" => "Zapisz zadania do druku, po sześć na stronie, jako HTML",
        "check" => "Sprawdź zapisy bez ekranu i wypisz wiersz dla każdej partii",
        "review" => "Wypisz partię z uwagami komputera, jako PDN",
        "best" => "Wypisz najlepszy ruch, jego ocenę i głębokość analizy",
        "perft" => "Policz ciągi ruchów o danej długości",
        "completions" => "Wypisz skrypt uzupełniania dla powłoki",
        "man" => "Wypisz stronę podręcznika",
        "help" => "Wypisz pomoc do polecenia",
        _ => return None,
    })
}

/// The Polish help for an argument of a command.
pub(crate) fn polish_argument(command: &str, argument: &str) -> Option<&'static str> {
    Some(match (command, argument) {
        ("best", "fen") => {
            "Pozycja albo \"-\", by odpowiadać na wiersze \"FEN [RUCH ...]\" z wejścia"
        }
        ("best", "level") => "Poziom gry, od 1 do 5 (domyślnie 5)",
        ("best" | "perft" | "edit", "game") => "Gra: warcaby albo lis",
        ("learn" | "puzzles", "game") => "Gra: warcaby albo lis; bez niej otwiera się menu",
        ("picture", "file") => {
            "Plik PDN; domyślnie ostatnia zapisana partia. Z --fen: warcaby albo lis"
        }
        ("picture", "fen") => "Narysuj tę pozycję, np. W:Wa1,Kc3:Bh8",
        ("tournament", "players") => "Zacznij turniej dla 3 do 16 graczy; jednym może być Komputer",
        ("tournament", "clock") => "Minuty dla każdego gracza plus sekundy za ruch, np. 5+3",
        ("tournament", "level") => "Dodaj komputer o tym poziomie, od 1 do 5",
        (_, "pairings") => "Wypisz partie: runda, kto zaczyna, przeciwnik i punkty pierwszego",
        (_, "table") => "Wypisz tabelę: miejsce, imię, punkty i rozegrane partie",
        ("worksheet" | "tournament", "game") => "Gra: warcaby (domyślnie) albo lis",
        ("worksheet", "seed") => "Wybierz te same zadania co poprzednio",
        ("worksheet", "grade") => {
            "Tylko zadania o tej trudności: od 1 do 5, a 0 to zadania na jeden ruch"
        }
        ("worksheet", "count") => "Liczba zadań, do 120; domyślnie 6 albo cały plik",
        ("worksheet" | "puzzles", "from") => "Weź zadania z tego pliku PDN, po kolei",
        (_, "last_move") => "Skończ po tym ruchu obu stron; 11.5 to pierwsza połowa ruchu 12",
        (_, "output") => "Plik do zapisania",
        (_, "force") => "Zastąp plik, jeśli istnieje",
        (_, "people") => {
            "Wypisz wiersz dla każdej osoby: imię, wygrane, remisy i przegrane w obu grach"
        }
        (_, "list") => {
            "Wypisz wiersz dla każdego zadania: numer, stopień, zasady, FEN i rozwiązanie"
        }
        (_, "game") => "Która partia z pliku, licząc od 1",
        (_, "fen") => "Zacznij od tej pozycji, np. W:Wa1,Kc3:Bh8",
        (_, "level") => "Poziom komputera, od 1 do 5 (domyślnie 3)",
        ("open" | "check" | "review", "rules") => {
            "Zasady partii, które ich nie podają, np. english albo \"box huffing\""
        }
        (_, "rules") => "Odmiana: box (z pudełka, domyślna), classic, russian albo english",
        (_, "house") => {
            "Zasady domowe, po przecinku. W warcabach: forward-only, short-kings, optional-capture, giveaway. W lisie: diagonals, forward-only, must-capture"
        }
        (_, "huffing") => "Pozwól pominąć bicie, ale za cenę pionka, który powinien bić",
        (_, "players") => "Imiona graczy",
        (_, "clock") => {
            "Minuty dla każdego gracza plus sekundy za ruch, np. 5+3, albo osobno: 1+0,5+3"
        }
        (_, "odds") => {
            "Fory: pierwszy gracz daje N pionków (do 8) lub gęsi (do 4); przy -N daje drugi"
        }
        (_, "computer") => "Strona, którą gra komputer: białe, czarne, lis albo gęsi",
        (_, "plain") => "Wiersze tekstu zamiast ekranu, dla czytników ekranu i potoków",
        (_, "seed") => "Powtórz losowanie i wybory komputera",
        (_, "no_lots") => "Bez losowania: zaczyna gracz podany jako pierwszy",
        ("open", "file") => "Plik PDN albo folder z takimi plikami",
        (_, "file") => "Plik PDN",
        (_, "files") => "Pliki PDN; \"-\" to standardowe wejście",
        ("best", "line") => "Wypisz też spodziewane ruchy, zaczynając od najlepszego",
        (_, "time") => "Czas na odpowiedź w milisekundach (domyślnie 1000)",
        (_, "depth") => "Liczba półruchów",
        (_, "divide") => "Podaj też liczbę po każdym pierwszym ruchu",
        (_, "shell") => "Powłoka: bash, elvish, fish, powershell albo zsh",
        (_, "ascii") => "Pisz tylko znakami ASCII",
        (_, "help") => "Wypisz pomoc",
        (_, "version") => "Wypisz wersję",
        _ => return None,
    })
}
