//! What a key, a click or a menu entry asks for.

use super::settings::{Choice, Seat};
use crate::rules::{BaseSet, GameKind, HouseRule, Side, Square, Variant};

/// The screens share these words, and each answers to those that it binds or lists in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    // Moving about.
    Go(Direction),
    /// To the next legal choice, mistake or entry.
    Cycle(Way),
    /// The mouse wheel.
    Scroll(Way),
    Page(Way),
    End(Way),
    Choose,
    Back,
    /// A click on the line of a list, or on the position, with this index.
    Select(usize),
    Answer(Reply),

    // Entering a move.
    /// The mouse button has gone down on a square.
    Press(Square),
    Release(Square),
    TypeMove,
    StopJumping,

    // A game.
    Undo,
    Redo,
    Hint,
    Flip,
    Pause,
    OfferDraw,
    Resign,
    Claim,
    NewGame,
    /// Opens the rematch's terms.
    ShowRematch,
    Rematch(RematchCommand),
    /// What the safety net asks about.
    PlayAnyway,
    Rename(Side),
    Review,
    PlayOn,
    Comment,
    CopyFen,
    Study,
    Studies,
    /// The row that opens the rest of a menu.
    More,
    InStudy(StudyCommand),

    // The start menu.
    PlayWarcaby,
    PlayLis,
    Resume,
    Options,
    Handicaps,
    Scores,
    PastGames,
    StartMenu,
    Learn,

    // Lessons and puzzles, and the position editor.
    Learning(LearnCommand),
    Edit(EditCommand),

    // The choice of rules.
    ChooseRules,
    UseSet(BaseSet),
    Toggle(HouseRule),

    // These mean the same on every screen, so `App` carries them out.
    Change(Choice, Way),
    Name(Seat),
    HowToPlay(Variant),
    SaveCopy,
    Menu,
    CloseMenu,
    Help,
    Quit,
}

/// What only the study board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StudyCommand {
    /// Takes the arrows to the board.
    MovePiece,
    /// Plays the first move of the engine's line with this index.
    EngineLine(usize),
    EditComment,
    Mark(Way),
    Promote,
    Delete,
    Leave,
}

/// What the rows of a rematch's screen do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RematchCommand {
    Play,
    AcceptOdds,
    AcceptLevel,
    ChangeOdds(Way),
    ChangeLevel(Way),
}

/// What only the lessons, the puzzles and their menu do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LearnCommand {
    Lessons(GameKind),
    Puzzles(GameKind),
    OwnMistakes,
    Editor,
    Learner(Way),
    NewLearner,
    /// To the next lesson or puzzle.
    Next,
    Grade(Way),
    ShowSolution,
    Leave,
}

impl From<LearnCommand> for Command {
    fn from(command: LearnCommand) -> Self {
        Self::Learning(command)
    }
}

/// What only the position editor does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EditCommand {
    /// Stands for the board among the rows, so that the selection also tells where the keys go.
    Board,
    Remove,
    Turn(Way),
    Game(Way),
    Set(Way),
    Clear,
    Reset,
    Type,
    Play,
    Study,
    Leave,
}

impl From<EditCommand> for Command {
    fn from(command: EditCommand) -> Self {
        Self::Edit(command)
    }
}

/// A direction on the screen, whichever way the board is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The step on the screen: rightward and upward.
    pub(crate) const fn offset(self) -> (i8, i8) {
        match self {
            Self::Up => (0, 1),
            Self::Down => (0, -1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
        }
    }

    pub(crate) const fn way(self) -> Way {
        match self {
            Self::Up | Self::Left => Way::Back,
            Self::Down | Self::Right => Way::On,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Yes,
    No,
}

/// A direction along a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Back,
    On,
}

impl Way {
    /// The neighbour of `current`, going round. For what is not among `items`, it is an end.
    pub(crate) fn neighbour<T: Copy + PartialEq>(self, items: &[T], current: T) -> T {
        let index = match (self, items.iter().position(|&item| item == current)) {
            (Self::On, Some(index)) => (index + 1) % items.len(),
            (Self::On, None) => 0,
            (Self::Back, Some(index @ 1..)) => index - 1,
            (Self::Back, _) => items.len().saturating_sub(1),
        };
        items.get(index).copied().unwrap_or(current)
    }

    const fn advance(self, place: usize, steps: usize) -> usize {
        match self {
            Self::Back => place.saturating_sub(steps),
            Self::On => place.saturating_add(steps),
        }
    }
}

impl Command {
    /// Whether the command can end a game without another key.
    pub(crate) const fn is_decisive(self) -> bool {
        matches!(self, Self::Answer(Reply::Yes) | Self::Claim)
    }

    /// Where the command leads from `place` in something that runs from 0 to `last`, if it is one
    /// that travels.
    pub(crate) fn travel(self, place: usize, last: usize) -> Option<usize> {
        const PAGE: usize = 10;
        let (way, steps) = match self {
            Self::Go(direction) => (direction.way(), 1),
            Self::Cycle(way) | Self::Scroll(way) => (way, 1),
            Self::Page(way) => (way, PAGE),
            Self::End(way) => (way, usize::MAX),
            _ => return None,
        };
        Some(way.advance(place, steps).min(last))
    }
}
