//! What both games provide, so that one search and one perft serve them without dynamic calls.

use super::board::Board;
use super::direction::Direction;
use super::moves::Move;
use super::outcome::Outcome;
use super::square::Square;
use super::square_set::SquareSet;

/// The rules of one game.
pub(crate) trait Rules: Copy {
    /// So many plies without progress draw the game.
    const QUIET_LIMIT: usize;

    /// Adds every legal move to `sink`, each once.
    fn generate(self, board: &Board, sink: &mut impl MoveSink);

    /// The board after a legal move.
    fn play(self, board: &Board, mv: Move) -> Board;

    /// The end that the board shows by itself, whatever came before.
    fn outcome(self, board: &Board) -> Option<Outcome>;

    /// Whether `mv` restarts the count towards [`Self::QUIET_LIMIT`]. No position repeats across
    /// such a move.
    fn is_progress(self, board: &Board, mv: Move) -> bool;
}

/// Where a generator puts its moves. Simple moves come a set at a time, so that they can be
/// counted without being listed.
pub(crate) trait MoveSink {
    /// The list for moves that come one by one.
    fn list(&mut self) -> &mut Vec<Move>;

    /// A step in `direction` onto each of `landings`.
    #[inline(always)]
    fn steps(&mut self, direction: Direction, landings: SquareSet) {
        for to in landings {
            self.list().push(Move::step(behind(to, direction), to));
        }
    }

    /// A single short jump in `direction` onto each of `landings`.
    #[inline(always)]
    fn jumps(&mut self, direction: Direction, landings: SquareSet) {
        for to in landings {
            let victim = behind(to, direction);
            self.list().push(Move::capture(behind(victim, direction), to, SquareSet::of(victim)));
        }
    }

    /// A step from `from` onto each of `landings`.
    #[inline(always)]
    fn slides(&mut self, from: Square, landings: SquareSet) {
        for to in landings {
            self.list().push(Move::step(from, to));
        }
    }
}

#[inline(always)]
fn behind(square: Square, direction: Direction) -> Square {
    Square::from_index((square.index() as u32).wrapping_add_signed(-i32::from(direction as i8)))
}

impl MoveSink for Vec<Move> {
    fn list(&mut self) -> &mut Vec<Move> {
        self
    }
}
