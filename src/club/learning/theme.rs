//! The ideas that puzzles rest on, as `assets/puzzles` has them.

use std::sync::LazyLock;

use toml_edit::Table;

use super::translation::{Translation, read_all};
use crate::club::by_game;
use crate::rules::GameKind;

pub(crate) struct PuzzleTheme {
    /// What the list of puzzles calls it.
    pub(crate) id: String,
    pub(crate) name: Translation,
    /// `{within}` stands for the number of moves. A shot has none, since its gain is the task.
    pub(crate) task: Option<Translation>,
    /// `{square}` stands for the puzzle's focus.
    pub(crate) hint: Translation,
    /// What the solution has achieved, if that is not just its captures.
    pub(crate) praise: Option<Translation>,
    /// What is said of a wrong move of which the engine proves nothing.
    pub(crate) wrong: Option<Translation>,
}

impl PuzzleTheme {
    pub(super) fn all(game: GameKind) -> &'static [Self] {
        static ALL: LazyLock<[Vec<PuzzleTheme>; 2]> = LazyLock::new(|| {
            GameKind::BOTH
                .map(|game| read_all(by_game::of(game).themes, "theme", PuzzleTheme::read))
        });
        &ALL[game as usize]
    }

    fn read(table: &Table) -> Option<Self> {
        Some(Self {
            id: table.get("id")?.as_str()?.to_owned(),
            name: Translation::read(table, "name")?,
            task: Translation::read(table, "task"),
            hint: Translation::read(table, "hint")?,
            praise: Translation::read(table, "praise"),
            wrong: Translation::read(table, "wrong"),
        })
    }
}
