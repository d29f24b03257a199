//! What hints say. A gain is a clause that follows its move: "c3-d4: wins a man".

use super::counts::Noun;
use super::{Lang, Phrase, Words};
use crate::engine::{Gain, Material};
use crate::rules::{Route, Square};

pub(crate) const DEAD_DRAW: Words = Words(
    "Nobody can force a win here. You could offer a draw (d).",
    "Nikt tu nie wymusi wygranej. Można zaproponować remis (d).",
);
pub(crate) const HINT_THE_MOVE: Words = Words("Hint: show the move", "Podpowiedź: pokaż ruch");
pub(crate) const HINT_THE_REASON: Words = Words("Hint: say why", "Podpowiedź: dlaczego");

pub(crate) fn hinted_piece(square: Square, lang: Lang) -> String {
    say!(
        lang,
        "Hint: look at {square}. Ask again (i) for the move.",
        "Podpowiedź: spójrz na {square}. Poproś jeszcze raz (i), by zobaczyć ruch."
    )
}

pub(crate) fn hinted_move(route: &Route, lang: Lang) -> String {
    say!(
        lang,
        "Hint: {route}. Ask again (i) to learn why.",
        "Podpowiedź: {route}. Poproś jeszcze raz (i), by poznać powód."
    )
}

pub(crate) fn hinted_reason(route: &Route, gain: Option<Gain>, lang: Lang) -> String {
    const BEST_POSITION: Words =
        Words("leads to the best position in sight", "prowadzi do najlepszej widocznej pozycji");
    let gain = gain.map_or_else(|| BEST_POSITION.say(lang), |gain| gain.say(lang));
    say!(lang, "Hint: {route} – {gain}.", "Podpowiedź: {route} – {gain}.")
}

impl Phrase for Gain {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Self::Wins(1) => say!(lang, "wins the game", "wygrywa partię"),
            Self::Wins(moves) => {
                say!(lang, "wins in {moves} moves", "wygrywa w {moves} ruchach")
            }
            Self::BlocksFox(1) => say!(lang, "blocks the fox", "blokuje lisa"),
            Self::BlocksFox(moves) => {
                say!(lang, "blocks the fox in {moves} moves", "blokuje lisa w {moves} ruchach")
            }
            Self::Captures { taken, given } => {
                say!(lang, "wins {}", "zdobywa {}", exchange(taken, given, lang))
            }
            Self::Simplifies => say!(
                lang,
                "thins the board out, which helps the side that is ahead",
                "upraszcza grę, co służy temu, kto ma więcej pionków"
            ),
            Self::TakesGeese(geese) => {
                say!(lang, "takes {}", "zbija {}", spelled(geese, Noun::Goose, lang))
            }
            Self::Crowns => say!(lang, "crowns a king", "daje damkę"),
            Self::Defends => say!(lang, "meets the threat of a capture", "broni przed biciem"),
            Self::OnlyMove => say!(lang, "the only move", "to jedyny ruch"),
            Self::Sheds { given, taken } => {
                let given = spelled(given, Noun::Piece, lang);
                match taken {
                    0 => say!(lang, "gets rid of {given}", "oddaje {given}"),
                    _ => say!(
                        lang,
                        "gets rid of {given} for {}",
                        "oddaje {given} za {}",
                        in_words(taken, Noun::Man, lang)
                    ),
                }
            }
            Self::HoldsDraw => say!(lang, "holds the draw", "utrzymuje remis"),
            Self::HoldsOut => say!(lang, "holds out longest", "pozwala bronić się najdłużej"),
            Self::Threatens => say!(lang, "threatens a capture", "grozi biciem"),
            Self::KeepsPieces => say!(
                lang,
                "gives nothing away, unlike some other moves",
                "niczego nie podstawia, w odróżnieniu od niektórych innych ruchów"
            ),
        }
    }
}

/// "a man", "two men for one".
pub(super) fn exchange(first: Material, second: Material, lang: Lang) -> String {
    if second == Material::default() {
        return pieces(first, lang);
    }
    say!(lang, "{} for {}", "{} za {}", pieces(first, lang), in_return(first, second, lang))
}

/// `second`, without its noun if `first` has just said it.
fn in_return(first: Material, second: Material, lang: Lang) -> String {
    match (first.kings, second.kings) {
        (0, 0) if first.men > 1 => in_words(second.men, Noun::Man, lang),
        _ => pieces(second, lang),
    }
}

fn pieces(material: Material, lang: Lang) -> String {
    let kinds = [(material.kings, Noun::King), (material.men, Noun::Man)];
    let present = kinds.into_iter().filter(|&(number, _)| number > 0);
    let names: Vec<_> = present.map(|(number, noun)| spelled(number, noun, lang)).collect();
    names.join(lang.pick(" and ", " i "))
}

/// "a man", "two men", "pionek", "dwa pionki".
pub(super) fn spelled(number: usize, noun: Noun, lang: Lang) -> String {
    let name = noun.form(number, lang);
    match number {
        1 => say!(lang, "a {name}", "{name}"),
        _ => format!("{} {name}", in_words(number, noun, lang)),
    }
}

/// A small number as a word that agrees with `noun`.
fn in_words(number: usize, noun: Noun, lang: Lang) -> String {
    let two = if matches!(noun, Noun::Man | Noun::Piece) { "dwa" } else { "dwie" };
    let words = lang
        .pick(["one", "two", "three", "four", "five"], ["jeden", two, "trzy", "cztery", "pięć"]);
    words.get(number.wrapping_sub(1)).map_or_else(|| number.to_string(), |&word| word.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn captures([men, kings]: [usize; 2], given: [usize; 2]) -> Gain {
        let given = Material { men: given[0], kings: given[1] };
        Gain::Captures { taken: Material { men, kings }, given }
    }

    #[test]
    fn gains_are_counted_in_both_languages() {
        for (gain, english, polish) in [
            (captures([1, 0], [0, 0]), "wins a man", "zdobywa pionek"),
            (captures([2, 0], [1, 0]), "wins two men for one", "zdobywa dwa pionki za jeden"),
            (captures([5, 0], [2, 0]), "wins five men for two", "zdobywa pięć pionków za dwa"),
            (
                captures([1, 1], [0, 1]),
                "wins a king and a man for a king",
                "zdobywa damkę i pionek za damkę",
            ),
            (captures([0, 2], [1, 0]), "wins two kings for a man", "zdobywa dwie damki za pionek"),
            (Gain::TakesGeese(1), "takes a goose", "zbija gęś"),
            (Gain::TakesGeese(2), "takes two geese", "zbija dwie gęsi"),
            (Gain::BlocksFox(4), "blocks the fox in 4 moves", "blokuje lisa w 4 ruchach"),
        ] {
            assert_eq!([gain.say(Lang::En), gain.say(Lang::Pl)], [english, polish]);
        }
    }
}
