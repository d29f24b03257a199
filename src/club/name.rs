//! Which spellings are the name of one person.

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

/// What is the same for every spelling of one person's name, in any letter case and language.
pub(crate) fn name_key(name: &str) -> String {
    let name = StockName::of(name.trim()).map_or(name.trim(), |stock| stock.spellings()[0]);
    // Upper case first, for letters with two small forms such as σ and ς.
    name.to_uppercase().chars().flat_map(char::to_lowercase).collect()
}

pub(crate) fn is_same_name(one: &str, other: &str) -> bool {
    name_key(one) == name_key(other)
}
