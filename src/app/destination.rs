//! The screens that can be opened.

use super::settings::NewGameOptions;
use super::tasks::{Browsed, SavedGame};
use crate::club::Rematch;
use crate::record::Record;
use crate::rules::{GameKind, Position, Variant};

/// A screen to open, with what it needs. Screens name each other only through this.
pub(crate) enum Destination {
    Start,
    /// The start menu, over this game in progress.
    StartOverGame(Box<Record>),
    Options,
    Handicaps,
    Rules,
    /// A game from this position, under the options in force.
    NewGame(Position),
    /// The same, under the options of the command line.
    NewGameWith(Position, NewGameOptions),
    /// A rematch's score and terms, before it begins.
    Rematch(Box<Rematch>),
    PlayRematch {
        record: Box<Record>,
        /// The players have turned odds down, and are not asked again until they leave.
        wants_no_proposals: bool,
    },
    /// A game that goes on, in its own file if it has one.
    Play(SavedGame),
    Replay(Box<Record>),
    /// A replay of a saved game, which can be taken up at its end.
    ReplaySaved(SavedGame),
    /// A replay at the game's end, with the review under way.
    Review {
        game: SavedGame,
        flipped: bool,
    },
    Scores,
    /// The study board, where the game stands. It saves to the game's id, among the studies.
    Study(SavedGame),
    Studies,
    PastGames,
    Learn,
    /// The menu for learning, with the puzzles selected.
    PuzzleMenu,
    Lessons(GameKind),
    Puzzles(GameKind),
    OwnMistakes,
    Editor(Position),
    /// The editor, with an empty board.
    NewPosition(Variant),
    /// The games of a file, or the files of a folder.
    Browse(Browsed),
}
