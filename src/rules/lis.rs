//! The moves and ends of Fox and Geese.

use super::batch::Steps;
use super::board::Board;
use super::direction::Direction;
use super::generator::{MoveSink, Rules};
use super::moves::Move;
use super::outcome::{Outcome, WinReason};
use super::side::Side;
use super::square::Square;
use super::square_set::SquareSet;

/// Fox and Geese, which has no options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Lis;

impl Lis {
    pub(crate) const POINTS: SquareSet = SquareSet(0x001c_1c7f_7f7f_1c1c);
    pub(crate) const CENTRE: Square = Square::from_index(27);
    /// Where the geese start.
    pub(crate) const FLOCK: SquareSet = SquareSet(0x007f_1c1c);
    /// Every block takes at least this many geese.
    pub(crate) const FEWEST_TO_BLOCK: usize = 4;
    /// With up to so many geese, the fox may claim a win that they cannot prevent.
    pub(crate) const MOST_TO_CLAIM: usize = 6;
    pub(crate) const QUIET_LIMIT: usize = 200;

    /// Whether the geese are few enough for the fox's claim, and the game is not yet won outright.
    pub(crate) fn allows_claim(board: &Board) -> bool {
        (Self::FEWEST_TO_BLOCK..=Self::MOST_TO_CLAIM).contains(&board.pieces(Side::GEESE).len())
    }

    fn can_move(board: &Board) -> bool {
        let free = Self::POINTS - board.occupied();
        Direction::STRAIGHT.into_iter().any(|direction| {
            board.own.shift(direction).intersects(free)
                || board.turn == Side::FOX
                    && !board.own.jump(direction, board.enemy, free).is_empty()
        })
    }
}

impl Rules for Lis {
    #[inline(always)]
    fn quiet_limit(self) -> usize {
        Self::QUIET_LIMIT
    }

    #[inline]
    fn generate(self, board: &Board, sink: &mut impl MoveSink) {
        let free = Self::POINTS - board.occupied();
        if let (Side::FOX, Some(fox)) = (board.turn, board.own.first()) {
            let moves = sink.list();
            let mut chains = Chains {
                fox,
                geese: board.enemy,
                free: free | board.own,
                first: moves.len(),
                moves,
            };
            chains.extend(board.own, SquareSet::EMPTY);
        }
        for direction in Direction::STRAIGHT {
            sink.add(Steps { direction, landings: board.own.shift(direction) & free });
        }
    }

    #[inline]
    fn play(self, board: &Board, mv: Move) -> Board {
        board.after(mv, SquareSet::EMPTY)
    }

    fn outcome(self, board: &Board) -> Option<Outcome> {
        if board.pieces(Side::GEESE).len() < Self::FEWEST_TO_BLOCK {
            Some(Outcome::Win(Side::FOX, WinReason::TooFewGeese))
        } else if Self::can_move(board) {
            None
        } else {
            Some(Outcome::Win(board.turn.opponent(), WinReason::Blocked))
        }
    }

    fn is_progress(self, _: &Board, mv: Move) -> bool {
        mv.is_capture()
    }
}

/// The fox's jumps. It may stop after any of them, so each one ends a move.
struct Chains<'a> {
    fox: Square,
    geese: SquareSet,
    free: SquareSet,
    /// Where this position's moves begin in `moves`.
    first: usize,
    moves: &'a mut Vec<Move>,
}

impl Chains<'_> {
    fn extend(&mut self, at: SquareSet, taken: SquareSet) {
        for direction in Direction::STRAIGHT {
            let landing = at.jump(direction, self.geese - taken, self.free);
            let Some(to) = landing.first() else { continue };
            let mv = Move::capture(self.fox, to, taken | at.shift(direction));
            // A ring run the other way round is the same move, and so is all that follows it.
            if !self.moves[self.first..].contains(&mv) {
                self.moves.push(mv);
                self.extend(landing, mv.captured());
            }
        }
    }
}
