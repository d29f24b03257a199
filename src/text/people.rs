//! What the sides and the players are called.

use super::lang::capitalised;
use super::{Lang, Words, shortened};
use crate::club::StockName;
use crate::game::Player;
use crate::rules::{BySide, GameKind, Side, Variant};

pub(crate) const FIRST_PLAYER: Words = stock(StockName::FirstPlayer);
pub(crate) const SECOND_PLAYER: Words = stock(StockName::SecondPlayer);
pub(crate) const COMPUTER: Words = stock(StockName::Computer);

const fn stock(name: StockName) -> Words {
    let [english, polish] = name.spellings();
    Words(english, polish)
}

/// A side, as its game names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Party {
    White,
    Black,
    Fox,
    Geese,
}

impl Party {
    pub(crate) fn of(rules: Variant, side: Side) -> Self {
        match (rules.kind(), side) {
            (GameKind::Warcaby, Side::White) => Self::White,
            (GameKind::Warcaby, Side::Black) => Self::Black,
            (GameKind::Lis, Side::FOX) => Self::Fox,
            (GameKind::Lis, Side::GEESE) => Self::Geese,
        }
    }

    /// As a heading: "Fox".
    pub(crate) fn title(self, lang: Lang) -> String {
        capitalised(self.subject(lang).trim_start_matches("the "))
    }

    /// Inside a sentence: "the fox".
    pub(super) fn subject(self, lang: Lang) -> &'static str {
        match self {
            Self::White => lang.pick("White", "białe"),
            Self::Black => lang.pick("Black", "czarne"),
            Self::Fox => lang.pick("the fox", "lis"),
            Self::Geese => lang.pick("the geese", "gęsi"),
        }
    }

    /// The subject with a verb that agrees with it. Each language gives a singular and a plural.
    pub(super) fn does(self, lang: Lang, english: [&str; 2], polish: [&str; 2]) -> String {
        format!("{} {}", self.subject(lang), self.verb(lang, english, polish))
    }

    pub(super) fn verb<'a>(
        self,
        lang: Lang,
        english: [&'a str; 2],
        polish: [&'a str; 2],
    ) -> &'a str {
        lang.pick(english[usize::from(self == Self::Geese)], polish[usize::from(self != Self::Fox)])
    }
}

/// A name as it is shown. The stock names follow the language.
pub(crate) fn name(stored: &str, lang: Lang) -> &str {
    stock_name(stored).map_or(stored, |stock| stock.of(lang))
}

pub(crate) fn stock_name(stored: &str) -> Option<Words> {
    StockName::of(stored).map(stock)
}

pub(crate) fn names(players: &BySide<Player>, lang: Lang) -> BySide<&str> {
    BySide::from_fn(|side| name(&players[side].name, lang))
}

/// A name short enough to stand in a sentence.
pub(crate) fn short_name(player: &Player, lang: Lang) -> String {
    shortened(name(&player.name, lang), 20)
}

/// "the fox (Ola)", or the side alone if its player has no name.
pub(super) fn party_and_name(party: Party, player: &Player, lang: Lang) -> String {
    match short_name(player, lang).as_str() {
        "" => party.subject(lang).to_owned(),
        name => format!("{} ({name})", party.subject(lang)),
    }
}
