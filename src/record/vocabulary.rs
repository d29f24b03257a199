//! The words in which people give positions and results, in English, Polish, Russian and Portuguese.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::rules::{BySide, GameResult, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Player(Side),
    King,
    Man,
    /// Says whose move it is.
    Turn,
    Won,
    Lost,
    Resigned,
    Draw,
    /// Belongs to an ending, but does not say which.
    End,
    /// Belongs to an ending after a preposition: "on time", but not "wins a tempo".
    Time,
    Filler,
}

/// In lower case and without accents.
const WORDS: [(Meaning, &str); 12] = [
    (Meaning::Player(Side::White), "white whites biale bialy bialych белые белых brancas"),
    (
        Meaning::Player(Side::Black),
        "black blacks czarne czarny czarnych черные черных pretas negras",
    ),
    (Meaning::King, "k d д дам king kings damka damki damke дамка дамки dama damas"),
    (
        Meaning::Man,
        "man men pieces pion piony pionek pionki kamien kamienie простая простые пр шашка шашки \
         pedra pedras peca pecas peao peoes",
    ),
    (
        Meaning::Turn,
        "move moves play plays turn start starts ruch ruchu posunieciu zaczyna zaczynaja \
         rozpoczynaja graja ход ходят начинают joga jogam lance vez comecam",
    ),
    (
        Meaning::Won,
        "win wins won wygral wygrala wygraly wygrana wygrywa wygrywaja zwyciestwo zwyciezyly \
         zwyciezaja выиграли выигрывают выигрыш победа победили ganham ganharam vencem venceram \
         vitoria winner zwyciezca zwyciezyl zwyciezyla выиграл выиграла победил победила победу \
         победитель ganhou venceu vencedor vencedora",
    ),
    (
        Meaning::Lost,
        "lose loses lost przegraly przegrywaja przegrana проиграли проигрывают perdem perderam \
         przegral przegrala проиграл проиграла perdeu",
    ),
    (
        Meaning::Resigned,
        "resign resigns resigned poddal poddala poddaly poddaja poddaje сдались сдаются \
         abandonam abandonaram desistem desistiram сдался сдалась abandonou desistiu",
    ),
    (
        Meaning::Draw,
        "draw drawn remis remisem remisuja ничья ничью вничью empate empatam empataram empatada",
    ),
    // Fox and Lis are surnames too, so they name no side.
    (
        Meaning::End,
        "result resignation agreed agreement wynik koniec zgoda zgodzono zakonczyla etc itd fox lis \
         geese gesi результат итог согласились закончилась resultado fim acordo \
         repetition powtorzenie poddanie повторением повторению repeticao abandono",
    ),
    (Meaning::Time, "time czas времени tempo"),
    (
        Meaning::Filler,
        "and the to on at by game here soon easily players position i oraz sie na tu wkrotce latwo \
         ostatecznie gracze partia partie pozycja и на по здесь вскоре легко соперники партия \
         партию позиция e as das em por logo partida posicao przez pozycji одержали \
         одержал одержала позиции",
    ),
];

static MEANINGS: LazyLock<HashMap<&str, Meaning>> = LazyLock::new(|| {
    let each =
        |(meaning, words): (_, &'static str)| words.split(' ').map(move |word| (word, meaning));
    WORDS.into_iter().flat_map(each).collect()
});

pub(super) fn meaning(word: &str) -> Option<Meaning> {
    MEANINGS.get(folded(word).as_str()).copied()
}

/// In lower case and without accents.
pub(super) fn folded(word: &str) -> String {
    word.chars().take(20).flat_map(char::to_lowercase).map(plain).collect()
}

/// The result that a text gives, if it is wholly a phrase such as "White resigns" or "Wygrała Ola".
pub(super) fn result_phrase(text: &str, names: BySide<&str>) -> Option<GameResult> {
    let (mut player, mut verdict, mut last) = (None, None, None);
    for word in words(text) {
        let known = meaning(word);
        let named =
            known.is_none_or(|it| it == Meaning::End).then(|| bearer(word, names)).flatten();
        let sense = named.or(known)?;
        match sense {
            Meaning::Player(side) if player.is_none_or(|it| it == side) => player = Some(side),
            Meaning::Won | Meaning::Lost | Meaning::Resigned | Meaning::Draw
                if verdict.is_none() =>
            {
                verdict = Some(sense);
            }
            Meaning::Time if last == Some(Meaning::Filler) => {}
            Meaning::End | Meaning::Filler => {}
            _ => return None,
        }
        last = Some(sense);
    }
    Some(match verdict.filter(|_| !text.contains('?'))? {
        Meaning::Won => GameResult::Win(player?),
        Meaning::Draw => GameResult::Draw,
        _ => GameResult::Win(player?.opponent()),
    })
}

/// Whether a text has a word for the end of a game.
pub(super) fn speaks_of_end(text: &str) -> bool {
    use Meaning::{Draw, End, Lost, Resigned, Time, Won};
    words(text)
        .filter_map(meaning)
        .any(|it| matches!(it, Won | Lost | Resigned | Draw | End | Time))
}

/// What a word of a player's name means: their side, or nothing if both players bear it.
fn bearer(word: &str, names: BySide<&str>) -> Option<Meaning> {
    const MOST_PARTS: usize = 5;
    const LONGEST_NAME: usize = 100;
    let bears = |side: &Side| {
        let name = names[*side];
        name.len() <= LONGEST_NAME && words(name).take(MOST_PARTS).any(|part| part == word)
    };
    let mut bearers = Side::BOTH.into_iter().filter(bears);
    let is_name = word.starts_with(char::is_uppercase) && word.chars().nth(1).is_some();
    let side = bearers.next().filter(|_| is_name)?;
    Some(bearers.next().map_or(Meaning::Player(side), |_| Meaning::Filler))
}

/// The words of a text, without the signs between them.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty())
}

const fn plain(letter: char) -> char {
    match letter {
        'ą' | 'á' | 'ã' => 'a',
        'ć' | 'ç' => 'c',
        'ę' | 'é' | 'ê' => 'e',
        'ł' => 'l',
        'ń' => 'n',
        'ó' | 'õ' => 'o',
        'ś' => 's',
        'ź' | 'ż' => 'z',
        'ё' => 'е',
        _ => letter,
    }
}
