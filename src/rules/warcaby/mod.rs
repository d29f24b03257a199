//! The moves and ends of warcaby.

mod batches;
mod captures;
mod count;
mod fixed;
mod geometry;
mod missed_captures;
mod options;

pub(crate) use self::geometry::{LONG_DIAGONAL, SQUARES, crowning_row, forward};
pub(crate) use self::options::WarcabyRules;
pub use self::options::{BaseSet, CaptureChoice};

use self::batches::{Advances, Slides};
use super::batch::{MoveSink, Steps};
use super::board::Board;
use super::direction::Direction;
use super::generator::Rules;
use super::moves::Move;
use super::outcome::{DrawReason, Outcome, WinReason};
use super::side::Side;
use super::square_set::SquareSet;

impl WarcabyRules {
    /// The mover's pieces that have a capture, be it a legal one or too short.
    #[inline]
    pub(crate) fn capturers(self, board: &Board) -> SquareSet {
        captures::capturers(self, board)
    }

    /// The squares from which a man of `side` goes on capturing as a king.
    #[inline(always)]
    pub(super) const fn crowning_in_passing(self, side: Side) -> SquareSet {
        if self.crowns_in_passing() { crowning_row(side) } else { SquareSet::EMPTY }
    }

    fn can_step(board: &Board) -> bool {
        let free = SQUARES - board.occupied();
        let ([left, right], kings) = (forward(board.turn), board.own & board.kings);
        let back = kings.shift(left.reversed()) | kings.shift(right.reversed());
        (board.own.shift(left) | board.own.shift(right) | back).intersects(free)
    }

    /// The leaflet's draws by bare kings, which wait while the player to move has a capture.
    fn drawn_ending(self, board: &Board) -> Option<DrawReason> {
        if board.kings != board.occupied() || !self.draws_bare_kings() {
            return None;
        }
        let reason = match (board.own.len(), board.enemy.len()) {
            (1, 1) => DrawReason::KingAgainstKing,
            (1, 2) if board.own.intersects(LONG_DIAGONAL) => DrawReason::LongDiagonal,
            (2, 1) if board.enemy.intersects(LONG_DIAGONAL) => DrawReason::LongDiagonal,
            _ => return None,
        };
        self.capturers(board).is_empty().then_some(reason)
    }
}

impl Rules for WarcabyRules {
    #[inline(always)]
    fn quiet_limit(self) -> usize {
        if self.kings_fly() { 30 } else { 80 }
    }

    #[inline(always)]
    fn generate(self, board: &Board, sink: &mut impl MoveSink) {
        if !captures::generate(self, board, sink) {
            generate_steps(self, board, sink);
        } else if !self.capture_is_mandatory() {
            missed_captures::generate(self, board, sink.list());
        }
    }

    #[inline(always)]
    fn count(self, board: &Board, scratch: &mut Vec<Move>) -> usize {
        count::count(self, board, scratch)
    }

    #[inline(always)]
    fn play(self, board: &Board, mv: Move) -> Board {
        // A capture touches the last row exactly if it takes a piece on the row before. So the
        // victims tell whether it crowns, whichever route it takes.
        let row = self.crowning_in_passing(board.turn);
        let row_before = row.shift(Direction::NorthEast) | row.shift(Direction::SouthWest);
        let is_crowned = mv.captured().intersects(row_before);
        board.after(mv, if is_crowned { SQUARES } else { crowning_row(board.turn) })
    }

    fn outcome(self, board: &Board) -> Option<Outcome> {
        let stopped = |side: Side, reason| {
            Some(Outcome::Win(if self.is_giveaway() { side } else { side.opponent() }, reason))
        };
        if board.enemy.is_empty() {
            // Its last piece was huffed.
            stopped(board.turn.opponent(), WinReason::NoPieces)
        } else if board.own.is_empty() {
            stopped(board.turn, WinReason::NoPieces)
        } else if !Self::can_step(board) && self.capturers(board).is_empty() {
            stopped(board.turn, WinReason::Blocked)
        } else {
            self.drawn_ending(board).map(Outcome::Draw)
        }
    }

    fn is_progress(self, board: &Board, mv: Move) -> bool {
        mv.is_capture() || mv.huffed().is_some() || !board.kings.contains(mv.from())
    }
}

#[inline(always)]
fn generate_steps(rules: WarcabyRules, board: &Board, sink: &mut impl MoveSink) {
    let free = SQUARES - board.occupied();
    let men = board.own - board.kings;
    let steps = |direction| Steps { direction, landings: men.shift(direction) & free };
    // A build without LTO does not inline an array's `map`.
    let advances = |[left, right]: [Direction; 2]| Advances([steps(left), steps(right)]);
    // A branch for each side keeps the shifts constant.
    match board.turn {
        Side::White => sink.add(advances(forward(Side::White))),
        Side::Black => sink.add(advances(forward(Side::Black))),
    }
    for king in board.own & board.kings {
        let mut landings = SquareSet::EMPTY;
        for direction in Direction::DIAGONAL {
            let start = SquareSet::of(king);
            landings |= if rules.kings_fly() {
                start.slide(direction, free)
            } else {
                start.shift(direction) & free
            };
        }
        sink.add(Slides { from: king, landings });
    }
}
