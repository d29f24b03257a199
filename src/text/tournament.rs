//! What a tournament says. Polish keeps to the present tense, which has no gender.

use super::counts::{Noun, all_of};
use super::{
    Lang, Phrase, Words, odds, outcome, panel, paragraph, people, sentence, shortened, variants,
};
use crate::club::{
    Amendment, Crosstable, EntryError, Fixture, FixtureStatus, Lineup, Pairing, PlayerResult,
    Tournament, is_same_name,
};
use crate::game::Player;

pub(crate) const TOURNAMENT: Words = Words("Tournament", "Turniej");
pub(crate) const ABOUT: Words =
    Words("Everyone plays everyone, from 3 to 16 players.", "Każdy gra z każdym, od 3 do 16 osób.");
pub(crate) const GO_ON: Words = Words("Back to the tournament", "Wróć do turnieju");
pub(crate) const NEW: Words = Words("New tournament", "Nowy turniej");
pub(crate) const NONE_YET: Words = Words(
    "there is no tournament; start one with --players A,B,C",
    "nie ma turnieju; rozpocznij go opcją --players A,B,C",
);

pub(crate) const WHO_IS_HERE: Words =
    Words("Tick everyone who plays.", "Zaznacz wszystkich, którzy grają.");
pub(crate) const NOT_PLAYING: Words = Words("does not play", "nie gra");
pub(crate) const NEXT: Words = Words("Next: choose the game", "Dalej: wybierz grę");
pub(crate) const WHICH_GAME: Words = Words("What shall we play?", "W co gramy?");
pub(crate) const OWN_CLOCKS: Words = Words("as each pair has it", "jak ustaliła para");
pub(crate) const ABOUT_STARTING: Words =
    Words("Enter starts the tournament.", "Enter rozpoczyna turniej.");
pub(crate) const ASK_REPLACE: Words = Words(
    "The last tournament is not over. Drop it for this one?",
    "Poprzedni turniej jeszcze trwa. Porzucić go i zacząć ten?",
);

pub(crate) const PLAY: Words = Words("Play this game", "Zagraj tę partię");
pub(crate) const PLAY_ON: Words = Words("Go on with this game", "Dokończ tę partię");
pub(crate) const ENTER_RESULT: Words = Words("Enter its result", "Wpisz jej wynik");
pub(crate) const ABOUT_RESULT: Words =
    Words("For a game played on a wooden board.", "Gdy partia toczy się na drewnianej planszy.");
pub(crate) const PUT_OFF: Words = Words("Put it off", "Odłóż ją na później");
pub(crate) const ABOUT_PUT_OFF: Words = Words(
    "It will be played after all the others.",
    "Przyjdzie na nią kolej po wszystkich innych.",
);
pub(crate) const GAMES: Words = Words("All games and results", "Wszystkie partie i wyniki");
pub(crate) const ABOUT_GAMES: Words = Words(
    "Correct a result, or play a game out of turn.",
    "Popraw wynik albo zagraj partię poza kolejnością.",
);
pub(crate) const ABOUT_TIES: Words = Words(
    "Ties go to the games between the tied, then to wins over stronger players.",
    "Przy równej liczbie punktów decyduje wspólna partia, potem siła rywali.",
);
pub(crate) const PLAYERS: Words = Words("Someone leaves or returns", "Ktoś odchodzi albo wraca");
pub(crate) const ABOUT_PLAYERS: Words = Words(
    "If someone goes home, their unplayed games go to their opponents.",
    "Gdy ktoś idzie do domu, punkty za nierozegrane partie dostają przeciwnicy.",
);
pub(crate) const ABOUT_WITHDRAWING: Words = Words(
    "Enter withdraws this player, or brings them back.",
    "Enter wycofuje tę osobę albo przywraca ją do gry.",
);
const DRAW: Words = Words("Draw", "Remis");
pub(crate) const POINTS_AND_GAMES: [Words; 2] =
    [Words("points", "punkty"), Words("games", "partie")];
pub(crate) const HAS_LEFT: Words = Words("has left", "nie gra");

pub(crate) const HAS_CHANGED: Words = Words(
    "The tournament has changed meanwhile. Look, and choose again.",
    "W turnieju coś się tymczasem zmieniło. Sprawdź i wybierz jeszcze raz.",
);
pub(crate) const IS_UNSAVED: Words = Words(
    "The last game is still not saved, so the table lacks it. Is the disk full?",
    "Tabela nie ma ostatniej partii, bo ta się nie zapisała. Może dysk jest pełny?",
);
pub(crate) const ENDED_ON_BOARD: Words = Words(
    "That game was played to its end on the screen, so its result stands.",
    "Tę partię rozegrano do końca na ekranie, więc jej wynik zostaje.",
);
pub(crate) const IS_OVER: Words = Words("The tournament is over.", "Turniej jest zakończony.");
pub(crate) const NOT_A_CHOICE: Words = Words(
    "That is none of the choices, nor a result such as “result NAME” or “result draw”.",
    "To ani pozycja z menu, ani wynik, taki jak „wynik IMIĘ” czy „wynik remis”.",
);

impl Phrase for EntryError {
    fn say(&self, lang: Lang) -> String {
        let (least, most) = Tournament::SIZES.into_inner();
        match self {
            Self::Count(count) => say!(
                lang,
                "a tournament takes {least} to {most} players, not {count}",
                "w turnieju gra od {least} do {most} osób, a nie {count}"
            ),
            Self::EmptyName => say!(lang, "a name is empty", "jedno z imion jest puste"),
            Self::Twice(name) => {
                let name = shortened(people::name(name, lang), 20);
                say!(lang, "{name} is named twice", "{name} jest na liście dwa razy")
            }
        }
    }
}

pub(crate) fn ticked_so_far(count: usize, lang: Lang) -> String {
    say!(lang, "{} Ticked: {count}.", "{} Zaznaczono: {count}.", ABOUT.of(lang))
}

pub(crate) fn games(count: usize, lang: Lang) -> String {
    Noun::Game.count(count, lang)
}

/// "plays (2 pt)".
pub(crate) fn presence(is_here: bool, half_points: u32, lang: Lang) -> String {
    let state = if is_here { lang.pick("plays", "gra") } else { HAS_LEFT.of(lang) };
    format!("{state} ({})", panel::score(half_points, lang))
}

/// "Ola, Jan and Ewa".
pub(crate) fn names(players: &[Player], lang: Lang) -> String {
    all_of(players.iter().map(|player| people::short_name(player, lang)), lang)
}

/// "Ola – Jan".
pub(crate) fn pair(table: &Crosstable, pairing: Pairing, lang: Lang) -> String {
    let names = table.players_of(pairing).map(|it| people::short_name(it, lang));
    table.tournament.white_first(names).join(" – ")
}

/// "Game 3 of 6", which leaves out the walkovers.
pub(crate) fn progress(table: &Crosstable, lang: Lang) -> String {
    let played = table.standings.iter().map(|it| it.games).sum::<usize>() / 2;
    let (number, all) = (played + 1, played + table.upcoming.len());
    say!(lang, "Game {number} of {all}", "Partia {number} z {all}")
}

pub(crate) fn next(table: &Crosstable, lang: Lang) -> String {
    match table.upcoming.get(1) {
        Some(&next) => say!(lang, "Next: {}", "Potem: {}", pair(table, next, lang)),
        None => say!(lang, "This is the last game", "To już ostatnia partia"),
    }
}

pub(crate) fn cheer(table: &Crosstable, lang: Lang) -> String {
    let champions = table.placed(1);
    let who = names(&champions, lang);
    match champions.len() {
        1 => say!(lang, "{who} wins the tournament!", "{who} wygrywa turniej!"),
        _ => say!(lang, "{who} win the tournament!", "{who} wygrywają turniej!"),
    }
}

/// Who is up and who is next, or who has won.
pub(crate) fn state(table: &Crosstable, lang: Lang) -> Vec<String> {
    let Some(due) = table.due() else { return vec![cheer(table, lang)] };
    vec![format!("{}: {}", progress(table, lang), pair(table, due, lang)), next(table, lang)]
}

/// The table in sentences, once there is a result in it.
pub(crate) fn standings(table: &Crosstable, lang: Lang) -> Vec<String> {
    let lines = table.standings.iter().filter(|_| table.has_results()).map(|it| {
        let (place, name) = (it.place, people::short_name(table.player(it.player), lang));
        let (points, games) = (outcome::points(it.half_points, lang), it.games);
        say!(
            lang,
            "Place {place}: {name}. Points: {points}. Games: {games}.",
            "Miejsce {place}: {name}. Punkty: {points}. Partie: {games}."
        )
    });
    lines.collect()
}

/// The label of the main menu's row, and its line of explanation.
pub(crate) fn front_row(table: Option<&Crosstable>, lang: Lang) -> [String; 2] {
    let Some(table) = table else { return [TOURNAMENT.say(lang), ABOUT.say(lang)] };
    let champions = table.placed(1);
    let who = names(&champions, lang);
    let label = match champions.len() {
        _ if table.due().is_some() => GO_ON.say(lang),
        1 => say!(lang, "Tournament (champion: {who})", "Turniej (puchar ma {who})"),
        _ => say!(lang, "Tournament (champions: {who})", "Turniej (puchar mają {who})"),
    };
    [label, state(table, lang).swap_remove(0)]
}

/// The sides, and then the rules with any odds and clocks.
pub(crate) fn about_game(lineup: &Lineup, lang: Lang) -> String {
    let rules = variants::name(lineup.variant(), lang);
    let terms = [rules, odds::given_in(lineup, lang), odds::clocks_of(lineup, lang)];
    let terms = terms.into_iter().flatten().reduce(|all, next| format!("{all}; {next}"));
    paragraph([Some(odds::next_sides(lineup, lang)), terms.map(|it| sentence(&it))])
}

pub(crate) fn about_listed(Pairing { round, .. }: Pairing, lang: Lang) -> String {
    say!(lang, "Round {round}. {}", "Runda {round}. {}", ABOUT_GAMES.of(lang))
}

/// "1 – 0", or what stands in place of a result. It is empty for a game that waits.
pub(crate) fn result(table: &Crosstable, fixture: &Fixture, lang: Lang) -> String {
    let halves = table.tournament.white_first(fixture.half_points().unwrap_or_default());
    let score = halves.map(|it| outcome::points(it, lang)).join(" – ");
    match fixture.status {
        FixtureStatus::Waiting => String::new(),
        FixtureStatus::Begun => say!(lang, "begun", "w toku"),
        FixtureStatus::Played(_) => score,
        FixtureStatus::Walkover(_) => say!(lang, "walkover {score}", "walkower {score}"),
    }
}

/// "Ola wins", for a result of the one who moves first.
pub(crate) fn verdict(
    table: &Crosstable,
    pairing: Pairing,
    result: Option<PlayerResult>,
    lang: Lang,
) -> String {
    let [first, other] = table.players_of(pairing).map(|it| people::short_name(it, lang));
    match result {
        Some(PlayerResult::Win) => say!(lang, "{first} wins", "Wygrywa {first}"),
        Some(PlayerResult::Loss) => say!(lang, "{other} wins", "Wygrywa {other}"),
        Some(PlayerResult::Draw) => DRAW.say(lang),
        None => say!(lang, "No result yet", "Jeszcze bez wyniku"),
    }
}

/// It says "game", since it may stand under the name of the tournament's winner.
pub(crate) fn settled(
    table: &Crosstable,
    pairing: Pairing,
    result: Option<PlayerResult>,
    lang: Lang,
) -> String {
    let (pair, verdict) = (pair(table, pairing, lang), verdict(table, pairing, result, lang));
    say!(lang, "The game {pair}. {verdict}.", "Partia {pair}. {verdict}.")
}

pub(crate) fn amended(table: &Crosstable, amendment: Amendment, lang: Lang) -> String {
    let name = |player| people::short_name(table.player(player), lang);
    match amendment {
        Amendment::PutOff(it) => say!(
            lang,
            "Put off until the end: {}.",
            "Odłożona na koniec: {}.",
            pair(table, it, lang)
        ),
        Amendment::Withdraw(it) => {
            say!(
                lang,
                "{} leaves. Each unplayed game is a point for the opponent.",
                "{} odchodzi. Za każdą nierozegraną partię przeciwnik dostaje punkt.",
                name(it)
            )
        }
        Amendment::Return(it) => {
            say!(lang, "{} is back in the tournament.", "{} wraca do turnieju.", name(it))
        }
    }
}

/// What follows the word in `result Ola`, in either language.
pub(crate) fn typed_result(line: &str) -> Option<&str> {
    let (word, rest) = line.trim().split_once(char::is_whitespace)?;
    matches!(word.to_lowercase().as_str(), "result" | "wynik").then(|| rest.trim())
}

/// The result for the first of the two, if `word` names one of them or a draw in any language.
pub(crate) fn read_result(word: &str, players: [&Player; 2]) -> Option<PlayerResult> {
    let meanings = Lang::ALL.into_iter().flat_map(|lang| {
        let named = players.into_iter().zip([PlayerResult::Win, PlayerResult::Loss]);
        named.flat_map(move |(it, result)| {
            [(it.name.as_str(), result), (people::player_name(it, lang), result)]
        })
    });
    let mut meanings = meanings.chain(Lang::ALL.map(|lang| (DRAW.of(lang), PlayerResult::Draw)));
    meanings.find(|(name, _)| is_same_name(name, word)).map(|(_, result)| result)
}

pub(crate) fn not_in_game(pair: &str, lang: Lang) -> String {
    say!(
        lang,
        "The game that is due is {pair}. After result, name its winner or say draw.",
        "Teraz grają: {pair}. Po słowie wynik podaj imię zwycięzcy albo remis."
    )
}
