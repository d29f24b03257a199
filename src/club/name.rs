//! Which spellings are the name of one person.

use unicode_normalization::UnicodeNormalization;

use crate::record::printable;

/// What the program calls a player who has given no name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StockName {
    FirstPlayer,
    SecondPlayer,
    Computer,
}

impl StockName {
    /// In English and in Polish. Saved games hold either, so both must stay as they are.
    pub(crate) const fn spellings(self) -> [&'static str; 2] {
        match self {
            Self::FirstPlayer => ["Player 1", "Gracz 1"],
            Self::SecondPlayer => ["Player 2", "Gracz 2"],
            Self::Computer => ["Computer", "Komputer"],
        }
    }

    pub(crate) fn of(name: &str) -> Option<Self> {
        let all = [Self::FirstPlayer, Self::SecondPlayer, Self::Computer];
        all.into_iter().find(|stock| stock.spellings().contains(&name))
    }
}

/// Whether a name stands for a person who has given none.
pub(crate) fn is_nameless(name: &str) -> bool {
    name.is_empty() || StockName::of(name).is_some_and(|it| it != StockName::Computer)
}

/// A name as it is kept: with composed letters, single plain spaces, and nothing invisible.
pub(crate) fn clean_name(typed: &str) -> String {
    // The soft hyphen, and the spaces and joiners of no width.
    let is_invisible = |it: &char| matches!(it, '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}');
    let visible: String = printable(typed).chars().filter(|it| !is_invisible(it)).nfc().collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What is the same for every spelling of one person's name, in any letter case and language.
pub(crate) fn name_key(name: &str) -> String {
    let name = clean_name(name);
    let name = StockName::of(&name).map_or(name.as_str(), |stock| stock.spellings()[0]);
    // Upper case first, for letters with two small forms such as σ and ς.
    name.to_uppercase().chars().flat_map(char::to_lowercase).collect()
}

pub(crate) fn is_same_name(one: &str, other: &str) -> bool {
    name_key(one) == name_key(other)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unicode_forms_and_odd_spaces_make_no_new_person() {
        let typed = ["Jo\u{301}zef Ł", "Józef  Ł", "Józef\u{a0}Ł ", "Jó\u{200b}zef Ł\u{feff}"];
        for name in typed {
            assert_eq!(clean_name(name), "Józef Ł");
            assert!(is_same_name(name, "JÓZEF ł"));
        }
        assert!(!is_same_name("Jozef Ł", "Józef Ł"));
    }
}
