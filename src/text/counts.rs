//! Numbers with their nouns, and lists.

use super::Lang;

/// A noun that is counted. Polish has it in the accusative, as in "bije 2 damki".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Noun {
    Man,
    King,
    Piece,
    Goose,
    Move,
    Win,
    Draw,
    Loss,
    Game,
    Change,
    Blunder,
    Mistake,
    Slip,
}

impl Noun {
    /// The number with the right form of the noun: 1 pionek, 2 pionki, 5 pionków, 22 pionki.
    pub(crate) fn count(self, number: usize, lang: Lang) -> String {
        format!("{number} {}", self.form(number, lang))
    }

    /// As the object of a verb, where Polish drops the 1: "bije damkę".
    pub(crate) fn object(self, number: usize, lang: Lang) -> String {
        match (number, lang) {
            (1, Lang::Pl) => self.form(number, lang).to_owned(),
            _ => self.count(number, lang),
        }
    }

    pub(super) fn form(self, number: usize, lang: Lang) -> &'static str {
        let (english, polish) = match self {
            Self::Man => (["man", "men"], ["pionek", "pionki", "pionków"]),
            Self::King => (["king", "kings"], ["damkę", "damki", "damek"]),
            Self::Piece => (["piece", "pieces"], ["pionek", "pionki", "pionków"]),
            Self::Goose => (["goose", "geese"], ["gęś", "gęsi", "gęsi"]),
            Self::Win => (["win", "wins"], ["wygrana", "wygrane", "wygranych"]),
            Self::Draw => (["draw", "draws"], ["remis", "remisy", "remisów"]),
            Self::Loss => (["loss", "losses"], ["przegrana", "przegrane", "przegranych"]),
            Self::Move => (["move", "moves"], ["ruch", "ruchy", "ruchów"]),
            Self::Game => (["game", "games"], ["partia", "partie", "partii"]),
            Self::Change => (["change", "changes"], ["zmiana", "zmiany", "zmian"]),
            Self::Blunder => {
                (["blunder", "blunders"], ["poważny błąd", "poważne błędy", "poważnych błędów"])
            }
            Self::Mistake => (["mistake", "mistakes"], ["błąd", "błędy", "błędów"]),
            Self::Slip => {
                (["slip", "slips"], ["niedokładność", "niedokładności", "niedokładności"])
            }
        };
        lang.pick(english[usize::from(number != 1)], polish_form(number, polish))
    }
}

/// The form for one, for a few, or for many.
fn polish_form(number: usize, [one, few, many]: [&str; 3]) -> &str {
    match (number % 10, number % 100) {
        _ if number == 1 => one,
        (_, 12..=14) => many,
        (2..=4, _) => few,
        _ => many,
    }
}

/// "a3, c3 or e3".
pub(super) fn one_of(items: impl IntoIterator<Item = impl ToString>, lang: Lang) -> String {
    joined(items, lang.pick("or", "lub"))
}

/// "a3, c3 and e3".
pub(super) fn all_of(items: impl IntoIterator<Item = impl ToString>, lang: Lang) -> String {
    joined(items, lang.pick("and", "i"))
}

fn joined(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => {
            format!("{} {conjunction} {last}", others.join(", "))
        }
        _ => items.concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn polish_counts_decline() {
        let counts = [0, 1, 2, 5, 12, 21, 22, 112].map(|number| Noun::Man.count(number, Lang::Pl));
        let expected = [
            "0 pionków",
            "1 pionek",
            "2 pionki",
            "5 pionków",
            "12 pionków",
            "21 pionków",
            "22 pionki",
            "112 pionków",
        ];
        assert_eq!(counts, expected);
    }
}
