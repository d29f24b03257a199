//! The words in which people give positions and results, in English, Polish, Russian and Portuguese.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::rules::Side;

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
    /// Makes a sentence negative or conditional.
    Doubt,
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
         vitoria",
    ),
    (
        Meaning::Lost,
        "lose loses lost przegraly przegrywaja przegrana проиграли проигрывают perdem perderam",
    ),
    (
        Meaning::Resigned,
        "resign resigns resigned poddal poddala poddaly poddaja poddaje сдались сдаются \
         abandonam abandonaram desistem desistiram",
    ),
    (
        Meaning::Draw,
        "draw drawn remis remisem remisuja ничья ничью вничью empate empatam empataram empatada",
    ),
    // Fox and Lis are surnames too, so they name no side.
    (
        Meaning::End,
        "result resignation agreed agreement time wynik koniec zgoda zgodzono zakonczyla czas etc itd fox lis \
         geese gesi результат итог согласились закончилась времени resultado fim tempo acordo",
    ),
    (Meaning::Doubt, "not never if would should could nie gdyby jesli не бы если nao se"),
    (
        Meaning::Filler,
        "and the to on at by game here soon easily players position i oraz sie na tu wkrotce latwo \
         ostatecznie gracze partia partie pozycja и на по здесь вскоре легко соперники партия \
         партию позиция e as das em por logo partida posicao",
    ),
];

static MEANINGS: LazyLock<HashMap<&str, Meaning>> = LazyLock::new(|| {
    let each =
        |(meaning, words): (_, &'static str)| words.split(' ').map(move |word| (word, meaning));
    WORDS.into_iter().flat_map(each).collect()
});

pub(super) fn meaning(word: &str) -> Option<Meaning> {
    let word: String = word.chars().take(20).flat_map(char::to_lowercase).map(plain).collect();
    MEANINGS.get(word.as_str()).copied()
}

/// A small letter without its accent.
pub(super) const fn plain(letter: char) -> char {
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
