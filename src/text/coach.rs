//! What hints and reviews say. A gain is a clause that follows its move: "c3-d4: wins a man".

use super::counts::Noun;
use super::{Lang, Phrase};
use crate::engine::{Gain, Material};

impl Phrase for Gain {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Self::Wins(1) => say!(lang, "wins the game", "wygrywa partię"),
            Self::Wins(moves) => {
                say!(lang, "wins in {moves} moves", "wygrywa w {moves} ruchach")
            }
            Self::BlocksFox(1) => say!(lang, "blocks the fox", "blokuje lisa"),
            Self::BlocksFox(moves) => {
                say!(lang, "blocks the fox in {moves}", "blokuje lisa w {moves} ruchach")
            }
            Self::Captures { taken, given } => captures(taken, given, lang),
            Self::TakesGeese(geese) => {
                say!(lang, "takes {}", "zbija {}", spelled(geese, Noun::Goose, lang))
            }
            Self::Crowns => say!(lang, "crowns a king", "daje damkę"),
            Self::Defends => say!(lang, "meets the threat of a capture", "broni przed biciem"),
            Self::OnlyMove => say!(lang, "the only move", "to jedyny ruch"),
        }
    }
}

fn captures(taken: Material, given: Material, lang: Lang) -> String {
    let won = pieces(taken, lang);
    if given == Material::default() {
        return say!(lang, "wins {won}", "zdobywa {won}");
    }
    let lost = match (taken.kings, given.kings, given.men) {
        (0, 0, men) => lang.pick(english_number(men), polish_number(men, Noun::Man)),
        _ => pieces(given, lang),
    };
    if taken == given {
        say!(lang, "trades {won} for {lost}", "wymienia {won} za {lost}")
    } else {
        say!(lang, "wins {won} for {lost}", "zdobywa {won} za {lost}")
    }
}

fn pieces(material: Material, lang: Lang) -> String {
    let kinds = [(material.kings, Noun::King), (material.men, Noun::Man)];
    let present = kinds.into_iter().filter(|&(number, _)| number > 0);
    let names: Vec<_> = present.map(|(number, noun)| spelled(number, noun, lang)).collect();
    names.join(lang.pick(" and ", " i "))
}

/// "a man", "two men", "pionka", "dwa pionki".
fn spelled(number: usize, noun: Noun, lang: Lang) -> String {
    let counted = noun.count(number, lang);
    let name = counted.split_once(' ').map_or("", |(_, name)| name);
    match (lang, number) {
        (Lang::En, 1) => format!("a {name}"),
        (Lang::En, _) => format!("{} {name}", english_number(number)),
        // Players decline a man as they would a living thing.
        (Lang::Pl, 1) if noun == Noun::Man => "pionka".into(),
        (Lang::Pl, 1) => name.into(),
        (Lang::Pl, _) => format!("{} {name}", polish_number(number, noun)),
    }
}

fn english_number(number: usize) -> String {
    in_words(number, ["one", "two", "three", "four", "five"])
}

fn polish_number(number: usize, noun: Noun) -> String {
    let two = if noun == Noun::Man { "dwa" } else { "dwie" };
    in_words(number, ["jednego", two, "trzy", "cztery", "pięć"])
}

fn in_words(number: usize, words: [&str; 5]) -> String {
    words.get(number.wrapping_sub(1)).map_or_else(|| number.to_string(), |&word| word.into())
}
