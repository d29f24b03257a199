//! The moves and ends of warcaby.

mod batches;
mod captures;
mod huffing;

use self::batches::{Advances, Slides};
use super::batch::Steps;
use super::board::Board;
use super::direction::Direction;
use super::generator::{MoveSink, Rules};
use super::moves::Move;
use super::outcome::{DrawReason, Outcome, WinReason};
use super::side::Side;
use super::square_set::SquareSet;

/// The options of a game of warcaby.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Warcaby {
    /// Which captures are allowed, and which endings are drawn.
    pub edition: Edition,
    /// What happens to a player who does not capture.
    pub missed_capture: MissedCapture,
}

/// The two sets of warcaby rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Edition {
    /// The box's leaflet: any piece may capture, and only a king must take the most that it can.
    #[default]
    Box,
    /// Warcaby klasyczne, with Brazilian moves: the capture that takes the most must be made.
    Classic,
}

/// What happens to a quiet move while a capture is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum MissedCapture {
    /// The move is illegal.
    #[default]
    Refused,
    /// The move stands, and the piece that should have captured is lost.
    Huffed,
}

impl Warcaby {
    pub(crate) const SQUARES: SquareSet = SquareSet(0xaa55_aa55_aa55_aa55);
    pub(crate) const LONG_DIAGONAL: SquareSet = SquareSet(0x8040_2010_0804_0201);
    pub(crate) const START: Board = Board::new(
        SquareSet(0x0055_aa55),
        SquareSet(0xaa55_aa00_0000_0000),
        SquareSet::EMPTY,
        Side::White,
    );

    pub(crate) const fn crowning_row(side: Side) -> SquareSet {
        match side {
            Side::White => SquareSet(0xaa << 56),
            Side::Black => SquareSet(0x55),
        }
    }

    pub(crate) const fn forward(side: Side) -> [Direction; 2] {
        match side {
            Side::White => [Direction::NorthWest, Direction::NorthEast],
            Side::Black => [Direction::SouthWest, Direction::SouthEast],
        }
    }

    /// The mover's pieces that have a capture, be it a legal one or too short.
    #[inline]
    pub(crate) fn capturers(board: &Board) -> SquareSet {
        captures::capturers(board)
    }

    fn can_step(board: &Board) -> bool {
        let free = Self::SQUARES - board.occupied();
        let forward = Self::forward(board.turn);
        Direction::DIAGONAL.into_iter().any(|direction| {
            let movers =
                if forward.contains(&direction) { board.own } else { board.own & board.kings };
            movers.shift(direction).intersects(free)
        })
    }

    /// The leaflet's draws by bare kings, which wait while the player to move has a capture.
    fn drawn_ending(self, board: &Board) -> Option<DrawReason> {
        if self.edition != Edition::Box || board.kings != board.occupied() {
            return None;
        }
        let reason = match (board.own.len(), board.enemy.len()) {
            (1, 1) => DrawReason::KingAgainstKing,
            (1, 2) if board.own.intersects(Self::LONG_DIAGONAL) => DrawReason::LongDiagonal,
            (2, 1) if board.enemy.intersects(Self::LONG_DIAGONAL) => DrawReason::LongDiagonal,
            _ => return None,
        };
        Self::capturers(board).is_empty().then_some(reason)
    }
}

impl Rules for Warcaby {
    const QUIET_LIMIT: usize = 30;

    #[inline(always)]
    fn generate(self, board: &Board, sink: &mut impl MoveSink) {
        if !captures::generate(self.edition, board, sink) {
            generate_steps(board, sink);
        } else if self.missed_capture == MissedCapture::Huffed {
            huffing::generate(board, sink.list());
        }
    }

    #[inline(always)]
    fn play(self, board: &Board, mv: Move) -> Board {
        board.after(mv, Self::crowning_row(board.turn))
    }

    fn outcome(self, board: &Board) -> Option<Outcome> {
        let waiting = board.turn.opponent();
        if board.enemy.is_empty() {
            // Its last piece was huffed.
            Some(Outcome::Win(board.turn, WinReason::NoPieces))
        } else if board.own.is_empty() {
            Some(Outcome::Win(waiting, WinReason::NoPieces))
        } else if !Self::can_step(board) && Self::capturers(board).is_empty() {
            Some(Outcome::Win(waiting, WinReason::Blocked))
        } else {
            self.drawn_ending(board).map(Outcome::Draw)
        }
    }

    fn is_progress(self, board: &Board, mv: Move) -> bool {
        mv.is_capture() || mv.huffed().is_some() || !board.kings.contains(mv.from())
    }
}

#[inline(always)]
fn generate_steps(board: &Board, sink: &mut impl MoveSink) {
    let free = Warcaby::SQUARES - board.occupied();
    let men = board.own - board.kings;
    let steps = |direction| Steps { direction, landings: men.shift(direction) & free };
    // A branch for each side keeps the shifts constant.
    match board.turn {
        Side::White => sink.add(Advances(Warcaby::forward(Side::White).map(steps))),
        Side::Black => sink.add(Advances(Warcaby::forward(Side::Black).map(steps))),
    }
    for king in board.own & board.kings {
        let mut landings = SquareSet::EMPTY;
        for direction in Direction::DIAGONAL {
            landings |= SquareSet::of(king).slide(direction, free);
        }
        sink.add(Slides { from: king, landings });
    }
}
