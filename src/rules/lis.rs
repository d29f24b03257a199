//! The moves and ends of Fox and Geese.

use super::batch::{MoveSink, Steps};
use super::board::Board;
use super::direction::Direction;
use super::generator::Rules;
use super::house_rule::HouseRule;
use super::moves::Move;
use super::outcome::{Outcome, WinReason};
use super::side::Side;
use super::square::Square;
use super::square_set::SquareSet;

/// Fox and Geese with its house rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Lis {
    /// A bit for each house rule in force.
    house: u8,
}

impl Lis {
    /// The box's rules.
    pub(crate) const PLAIN: Self = Self { house: 0 };
    pub(crate) const POINTS: SquareSet = SquareSet(0x001c_1c7f_7f7f_1c1c);
    /// The points on diagonal lines, where there are any: those whose file and rank add up to an
    /// even number. Each diagonal step from one of them that stays on the cross follows a line.
    pub(super) const ON_DIAGONALS: SquareSet = SquareSet(Self::POINTS.0 & 0xaa55_aa55_aa55_aa55);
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

    pub(super) const fn with(self, rule: HouseRule) -> Self {
        Self { house: self.house | rule.bit() }
    }

    pub(super) const fn without(self, rule: HouseRule) -> Self {
        Self { house: self.house & !rule.bit() }
    }

    #[inline(always)]
    pub(crate) const fn has(self, rule: HouseRule) -> bool {
        self.house & rule.bit() != 0
    }

    /// Calls `visit` for each direction, with those of `points` that lie on lines going that way.
    #[inline(always)]
    pub(crate) fn for_each_line(
        self,
        points: SquareSet,
        mut visit: impl FnMut(Direction, SquareSet),
    ) {
        for direction in Direction::STRAIGHT {
            visit(direction, points);
        }
        if self.has(HouseRule::Diagonals) {
            for direction in Direction::DIAGONAL {
                visit(direction, points & Self::ON_DIAGONALS);
            }
        }
    }

    /// The directions of the lines through `point`, including those that leave the cross.
    pub(super) const fn directions_at(self, point: Square) -> &'static [Direction] {
        if self.has(HouseRule::Diagonals) && Self::ON_DIAGONALS.contains(point) {
            &Direction::ALL
        } else {
            &Direction::STRAIGHT
        }
    }

    /// The points that a line joins to one of `points`.
    #[inline(always)]
    pub(crate) fn neighbours(self, points: SquareSet) -> SquareSet {
        let mut found = SquareSet::EMPTY;
        self.for_each_line(points, |direction, starts| found |= starts.shift(direction));
        found & Self::POINTS
    }

    /// Where single jumps from `points` land. A jump can be reversed, so these are also the points
    /// from which there is a jump onto one of `points`.
    #[inline(always)]
    pub(crate) fn landings(
        self,
        points: SquareSet,
        geese: SquareSet,
        free: SquareSet,
    ) -> SquareSet {
        let mut found = SquareSet::EMPTY;
        self.for_each_line(points, |direction, starts| {
            found |= starts.jump(direction, geese, free)
        });
        found
    }

    /// Whether a goose may step in `direction`, where a line goes that way.
    #[inline(always)]
    pub(crate) const fn allows_goose(self, direction: Direction) -> bool {
        !self.has(HouseRule::ForwardOnly) || direction as i8 >= Direction::West as i8
    }

    /// The points on which the fox has won by getting behind all the `geese`.
    #[inline(always)]
    pub(crate) const fn behind(self, geese: SquareSet) -> SquareSet {
        match geese.first() {
            Some(last) if self.has(HouseRule::ForwardOnly) => {
                SquareSet(Self::POINTS.0 & ((1 << (8 * last.rank())) - 1))
            }
            _ => SquareSet::EMPTY,
        }
    }

    /// Whether the fox is to move and has a jump.
    #[inline(always)]
    pub(crate) fn can_jump(self, board: &Board) -> bool {
        board.turn == Side::FOX
            && !self.landings(board.own, board.enemy, Self::POINTS - board.enemy).is_empty()
    }

    #[inline(always)]
    fn for_each_step(self, board: &Board, mut visit: impl FnMut(Steps)) {
        let free = Self::POINTS - board.occupied();
        self.for_each_line(board.own, |direction, pieces| {
            if board.turn == Side::FOX || self.allows_goose(direction) {
                visit(Steps { direction, landings: pieces.shift(direction) & free });
            }
        });
    }

    fn can_move(self, board: &Board) -> bool {
        let mut landings = SquareSet::EMPTY;
        self.for_each_step(board, |steps| landings |= steps.landings);
        !landings.is_empty() || self.can_jump(board)
    }
}

impl Rules for Lis {
    #[inline(always)]
    fn quiet_limit(self) -> usize {
        Self::QUIET_LIMIT
    }

    #[inline]
    fn generate(self, board: &Board, sink: &mut impl MoveSink) {
        if let Some(fox) = board.own.first().filter(|_| self.can_jump(board)) {
            let (moves, free) = (sink.list(), Self::POINTS - board.enemy);
            let mut chains =
                Chains { rules: self, fox, geese: board.enemy, free, first: moves.len(), moves };
            chains.extend(board.own, SquareSet::EMPTY);
            if self.has(HouseRule::MustCapture) {
                return chains.keep_finished();
            }
        }
        self.for_each_step(board, |steps| sink.add(steps));
    }

    #[inline]
    fn play(self, board: &Board, mv: Move) -> Board {
        board.after(mv, SquareSet::EMPTY)
    }

    fn outcome(self, board: &Board) -> Option<Outcome> {
        let geese = board.pieces(Side::GEESE);
        if geese.len() < Self::FEWEST_TO_BLOCK {
            Some(Outcome::Win(Side::FOX, WinReason::TooFewGeese))
        } else if self.behind(geese).intersects(board.pieces(Side::FOX)) {
            Some(Outcome::Win(Side::FOX, WinReason::Breakthrough))
        } else if self.can_move(board) {
            None
        } else {
            Some(Outcome::Win(board.turn.opponent(), WinReason::Blocked))
        }
    }

    fn is_progress(self, _: &Board, mv: Move) -> bool {
        mv.is_capture()
    }
}

/// The fox's jumps. Each one ends a move, since the fox may stop after it.
struct Chains<'a> {
    rules: Lis,
    fox: Square,
    geese: SquareSet,
    free: SquareSet,
    /// Where this position's moves begin in `moves`.
    first: usize,
    moves: &'a mut Vec<Move>,
}

impl Chains<'_> {
    fn extend(&mut self, at: SquareSet, taken: SquareSet) {
        self.rules.for_each_line(at, |direction, at| {
            let landing = at.jump(direction, self.geese - taken, self.free);
            let Some(to) = landing.first() else { return };
            let mv = Move::capture(self.fox, to, taken | at.shift(direction));
            // A ring run the other way round is the same move, and so is all that follows it.
            if !self.moves[self.first..].contains(&mv) {
                self.moves.push(mv);
                self.extend(landing, mv.captured());
            }
        });
    }

    /// Drops the moves that stop with a jump still open.
    fn keep_finished(self) {
        let can_go_on = |mv: &mut Move| {
            let at = SquareSet::of(mv.to());
            !self.rules.landings(at, self.geese - mv.captured(), self.free).is_empty()
        };
        self.moves.extract_if(self.first.., can_go_on).for_each(drop);
    }
}
