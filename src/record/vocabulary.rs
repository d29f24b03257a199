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
    /// Denies what its sentence says.
    Denial,
    /// Makes its sentence speak of what might be played.
    Supposition,
    Filler,
}

/// In lower case and without accents.
const WORDS: [(Meaning, &str); 13] = [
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
        "result resignation agreed agreement time wynik koniec zgoda zgodzono zakonczyla czas etc itd fox lis \
         geese gesi результат итог согласились закончилась времени resultado fim tempo acordo \
         repetition powtorzenie poddanie повторением повторению repeticao abandono",
    ),
    (
        Meaning::Denial,
        "not never didn doesn refused refuses almost nearly nie prawie omal niemal odmowily не \
         почти едва отказались nao quase recusaram",
    ),
    (
        Meaning::Supposition,
        "if would should could better instead threat threatens threatened threatening gdyby jesli \
         lepiej lepsze grozi grozilo grozba nalezalo бы если лучше грозит грозило угроза следовало \
         se melhor ameaca ameacando",
    ),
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

fn folded(word: &str) -> String {
    word.chars().take(20).flat_map(char::to_lowercase).map(plain).collect()
}

/// Whether the words after a move make it the subject of a supposition: "would be best", "was
/// expected". After "better was", the move that is supposed is the next one.
pub(super) fn supposes_subject(text: &str) -> bool {
    const CONDITIONAL: &str = "would could should might byloby wygraloby seria";
    const COPULA: &str = "was is bylo jest было был era";
    const ALTERNATIVE: &str =
        "better stronger expected lepsze lepiej silniejsze бы лучше сильнее melhor";
    let mut words = words(text).map(folded);
    let is_in = |list: &str, word: &str| list.split(' ').any(|it| it == word);
    words.next().is_some_and(|verb| {
        is_in(CONDITIONAL, &verb)
            || is_in(COPULA, &verb) && words.take(2).any(|word| is_in(ALTERNATIVE, &word))
    })
}

/// The words of a text, without the signs between them.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty())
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
