//! What hints and reviews say. A gain is a clause that follows its move: "c3-d4: wins a man".

use super::counts::Noun;
use super::replay::whose_chances;
use super::{Lang, Phrase};
use crate::engine::{Gain, Material, Mistake, Review};
use crate::game::Game;
use crate::record::write_move;
use crate::rules::Side;

/// The comment that opens a reviewed record: the graph of who stood better, in figures.
pub(crate) fn course_of_game(review: &Review, game: &Game, lang: Lang) -> String {
    let after_each_move = review.balance().iter().step_by(2);
    let figures: Vec<_> = after_each_move.map(|&balance| percent(balance).to_string()).collect();
    let whose = whose_chances(game.rules()).of(lang);
    say!(
        lang,
        "{whose} in percent, move by move: {}.",
        "{whose} w procentach, ruch po ruchu: {}.",
        figures.join(" ")
    )
}

/// The comment on a mistake in a reviewed record.
pub(crate) fn remark(mistake: &Mistake, review: &Review, game: &Game, lang: Lang) -> String {
    const VISIBLE_FALL: u8 = 5;
    let position = game.position_at(mistake.ply);
    let sign = if position.turn() == Side::White { 1.0 } else { -1.0 };
    let [before, after] = [0, 1].map(|later| percent(sign * review.balance()[mistake.ply + later]));
    let better = write_move(mistake.better, position);
    let gain = mistake.gain.map(|gain| format!(": {}", gain.say(lang))).unwrap_or_default();
    let advice = say!(lang, "Better was {better}{gain}.", "Lepiej było zagrać {better}{gain}.");
    // A slower block is a mistake that hardly shows in the chances.
    if before < after + VISIBLE_FALL {
        return advice;
    }
    say!(
        lang,
        "Chances fall from {before}% to {after}%. {advice}",
        "Szanse spadają z {before}% do {after}%. {advice}"
    )
}

fn percent(balance: f32) -> u8 {
    (50.0 + 50.0 * balance).round() as u8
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
        (0, 0, men) if taken.men > 1 => {
            lang.pick(english_number(men), polish_number(men, Noun::Man))
        }
        _ => pieces(given, lang),
    };
    if taken == given {
        say!(lang, "trades {won} for {lost}", "wymienia {won} na {lost}")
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

/// "a man", "two men", "pionek", "dwa pionki".
fn spelled(number: usize, noun: Noun, lang: Lang) -> String {
    let name = noun.form(number, lang);
    match (lang, number) {
        (Lang::En, 1) => format!("a {name}"),
        (Lang::En, _) => format!("{} {name}", english_number(number)),
        (Lang::Pl, 1) => name.into(),
        (Lang::Pl, _) => format!("{} {name}", polish_number(number, noun)),
    }
}

fn english_number(number: usize) -> String {
    in_words(number, ["one", "two", "three", "four", "five"])
}

fn polish_number(number: usize, noun: Noun) -> String {
    let two = if noun == Noun::Man { "dwa" } else { "dwie" };
    in_words(number, ["jeden", two, "trzy", "cztery", "pięć"])
}

fn in_words(number: usize, words: [&str; 5]) -> String {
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
            (captures([1, 0], [1, 0]), "trades a man for a man", "wymienia pionek na pionek"),
            (captures([2, 0], [2, 0]), "trades two men for two", "wymienia dwa pionki na dwa"),
            (Gain::TakesGeese(1), "takes a goose", "zbija gęś"),
            (Gain::TakesGeese(2), "takes two geese", "zbija dwie gęsi"),
            (Gain::BlocksFox(4), "blocks the fox in 4", "blokuje lisa w 4 ruchach"),
        ] {
            assert_eq!([gain.say(Lang::En), gain.say(Lang::Pl)], [english, polish]);
        }
    }
}
