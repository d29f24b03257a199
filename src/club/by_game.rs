//! What this layer knows of each game.

use crate::rules::{BySide, GameKind};

pub(super) struct GameFacts {
    /// For each side that gives odds, the squares that change, in order: a piece that stands there
    /// is removed, and a free one gets a goose. A saved game's odds are read from its start, so
    /// these lists must stay as they are.
    pub(super) odds: BySide<&'static [&'static str]>,
    /// How many games make a fair match. The fox and the geese are unequal, so each plays both.
    pub(super) fair_match: FairMatch,
    /// The texts of `assets/lessons` and `assets/puzzles`.
    pub(super) lessons: &'static str,
    pub(super) puzzles: &'static str,
    pub(super) themes: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FairMatch {
    OneGame,
    BothSides,
}

pub(super) const fn of(game: GameKind) -> &'static GameFacts {
    match game {
        GameKind::Warcaby => &GameFacts {
            odds: BySide {
                white: &["e1", "g1", "h2", "f2", "g3", "d2", "b2", "a1"],
                black: &["d8", "b8", "a7", "c7", "b6", "e7", "g7", "h8"],
            },
            fair_match: FairMatch::OneGame,
            lessons: include_str!("../../assets/lessons/warcaby.toml"),
            puzzles: include_str!("../../assets/puzzles/warcaby.tsv"),
            themes: include_str!("../../assets/puzzles/warcaby.toml"),
        },
        GameKind::Lis => &GameFacts {
            odds: BySide { white: &["a4", "g4", "a5", "g5"], black: &["d3", "c3", "e3", "d2"] },
            fair_match: FairMatch::BothSides,
            lessons: include_str!("../../assets/lessons/lis.toml"),
            puzzles: include_str!("../../assets/puzzles/lis.tsv"),
            themes: include_str!("../../assets/puzzles/lis.toml"),
        },
    }
}
