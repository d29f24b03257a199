//! The screens that can be opened.

use std::sync::Arc;

use super::settings::{NewGameOptions, Seat, Settings};
use super::tasks::{Browsed, SavedGame};
use crate::club::{Crosstable, Rematch, TeacherPuzzle};
use crate::game::Player;
use crate::record::Record;
use crate::rules::{GameKind, Position, Variant};
use crate::text::{Words, people};

/// A screen to open, with what it needs. Screens name each other only through this.
pub(crate) enum Destination {
    Start,
    /// The start menu, over this game in progress.
    StartOverGame(Box<Record>),
    Options,
    /// Who is to play this game, and on what terms.
    WhoPlays(GameKind),
    /// The same, for a game from a set-up position.
    WhoPlaysFrom(Position),
    PickPlayer(PlayerPick),
    Rules(GameKind),
    /// A game from this position, for the pair that is seated.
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
    /// The last tournament, with the table to show until the saved games have been read.
    Tournament(Option<Arc<Crosstable>>),
    TournamentGames(Arc<Crosstable>),
    /// With the last one, if there was any.
    NewTournament(Option<Arc<Crosstable>>),
    Scores,
    Person(String),
    /// The study board, where the game stands. It saves to the game's id, among the studies.
    Study(SavedGame),
    Studies,
    PastGames,
    /// The past games of the person with this name.
    GamesOf(String),
    Learn,
    /// The menu for learning, with the puzzles selected.
    PuzzleMenu,
    Lessons(GameKind),
    HowToWin(GameKind),
    Puzzles(GameKind),
    TeacherPuzzles(Vec<TeacherPuzzle>),
    OwnMistakes,
    Editor(Position),
    /// The editor, with an empty board.
    NewPosition(Variant),
    /// The games of a file, or the files of a folder.
    Browse(Browsed),
}

/// A list of people to pick one from.
pub(crate) struct PlayerPick {
    pub(super) title: Words,
    /// Who is selected at first.
    pub(super) current: Player,
    /// Whose name may not be picked.
    pub(super) opponent: Option<String>,
    /// What somebody who gives no name is called.
    pub(super) nameless: Words,
    pub(super) offers_computer: bool,
}

impl PlayerPick {
    /// The first seat may go to anybody, since the second is picked after it.
    pub(super) fn for_seat(seat: Seat, settings: &Settings) -> Self {
        let (title, opponent) = match seat {
            Seat::First => (people::PICK_FIRST, None),
            Seat::Second => (people::PICK_SECOND, Some(settings.name(Seat::First).to_owned())),
        };
        let current = settings.game.player(seat, settings);
        Self { title, current, opponent, nameless: seat.stock_name(), offers_computer: true }
    }
}
