//! The words in which people give positions and results, in English, Polish, Russian and Portuguese.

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
        "result agreed agreement time wynik koniec zgoda zgodzono zakonczyla czas etc itd fox lis \
         geese gesi результат итог согласились закончилась времени resultado fim tempo acordo",
    ),
    (Meaning::Doubt, "not never if would should could nie gdyby jesli не бы если nao se"),
    (
        Meaning::Filler,
        "and the to on at by game here position i oraz sie na tu partia partie pozycja и на по \
         партия позиция здесь e as das em por partida posicao",
    ),
];

pub(super) fn meaning(word: &str) -> Option<Meaning> {
    let word: String = word.chars().take(20).flat_map(char::to_lowercase).map(plain).collect();
    let lists = |&(_, words): &(Meaning, &str)| words.split(' ').any(|known| known == word);
    WORDS.into_iter().find(lists).map(|(meaning, _)| meaning)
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
