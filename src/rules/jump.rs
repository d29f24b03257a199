//! The geometry of a jump, on which move generation, routes and refusals all rest.

use super::direction::Direction;
use super::position::Position;
use super::side::Side;
use super::square::Square;
use super::square_set::SquareSet;
use super::variant::GameRules;

/// How a piece jumps. The fox's jumps are short ones, along its lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reach {
    /// Over a diagonal neighbour, towards the side's crowning row only.
    Forward(Side),
    /// Over any diagonal neighbour.
    Short,
    /// Along a diagonal, with any number of free squares before and after the victim.
    Flying,
}

/// The jumps over one piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Jump {
    /// One square, or none.
    pub(super) victim: SquareSet,
    /// Empty if there is no jump.
    pub(super) landings: SquareSet,
}

impl Reach {
    #[inline(always)]
    const fn allows(self, direction: Direction) -> bool {
        match self {
            Self::Forward(Side::White) => direction as i8 > 0,
            Self::Forward(Side::Black) => (direction as i8) < 0,
            _ => true,
        }
    }

    /// The jump from `at` in one direction, over one of `prey`.
    #[inline(always)]
    pub(super) fn jump(
        self,
        at: Square,
        direction: Direction,
        prey: SquareSet,
        free: SquareSet,
    ) -> Jump {
        let start = SquareSet::of(at);
        if self == Self::Flying {
            let victim = (start | start.slide(direction, free)).shift(direction) & prey;
            Jump { victim, landings: victim.slide(direction, free) }
        } else {
            let landings = self.short_landings(start, direction, prey, free);
            Jump { victim: landings.shift(direction.reversed()), landings }
        }
    }

    /// Where any of `pieces` lands by jumping a neighbour in one direction.
    #[inline(always)]
    pub(super) fn short_landings(
        self,
        pieces: SquareSet,
        direction: Direction,
        prey: SquareSet,
        free: SquareSet,
    ) -> SquareSet {
        if self.allows(direction) { pieces.jump(direction, prey, free) } else { SquareSet::EMPTY }
    }

    /// Those of `starts` from which there is a jump over one of `prey`.
    #[inline(always)]
    pub(super) fn jumpers(self, starts: SquareSet, prey: SquareSet, free: SquareSet) -> SquareSet {
        let mut found = SquareSet::EMPTY;
        for back in Direction::DIAGONAL {
            if self.allows(back.reversed()) {
                // Look back from each piece that has a free square behind it.
                let mut line = free.shift(back) & prey;
                if self == Self::Flying {
                    line |= line.slide(back, free);
                }
                found |= line.shift(back);
            }
        }
        found & starts
    }
}

/// A piece in the course of a capture, followed hop by hop.
#[derive(Clone, Copy, Debug)]
pub(super) struct Jumper {
    pub(super) at: Square,
    /// The enemy pieces not yet jumped.
    pub(super) prey: SquareSet,
    pub(super) is_king: bool,
    /// Taken pieces block until the move ends, so this never changes.
    free: SquareSet,
    /// A jump goes two points, so the fox has the same lines wherever it lands.
    directions: &'static [Direction],
    man_reach: Reach,
    king_reach: Reach,
    /// Where a man goes on as a king.
    crowning: SquareSet,
}

impl Jumper {
    /// The mover's piece on `from`, before its first jump.
    pub(super) fn new(position: &Position, from: Square) -> Self {
        let (variant, board) = (position.variant(), position.board());
        let (directions, man_reach, king_reach, crowning) = match variant.rules() {
            GameRules::Warcaby(it) => (
                &Direction::DIAGONAL[..],
                it.man_reach(board.turn),
                it.king_reach(),
                it.crowning_in_passing(board.turn),
            ),
            GameRules::Lis(it) => {
                (it.directions_at(from), Reach::Short, Reach::Short, SquareSet::EMPTY)
            }
        };
        Self {
            at: from,
            prey: board.enemy,
            is_king: board.kings.contains(from),
            free: (variant.squares() - board.occupied()) | SquareSet::of(from),
            directions,
            man_reach,
            king_reach,
            crowning,
        }
    }

    /// Its possible jumps, whether or not the rules let it choose them.
    pub(super) fn jumps(self) -> impl Iterator<Item = Jump> {
        let reach = self.reach();
        let jump = move |direction| reach.jump(self.at, direction, self.prey, self.free);
        self.directions.iter().copied().map(jump).filter(|jump| !jump.landings.is_empty())
    }

    /// The landings of `jump` that the piece may use: those from which it can go on, if any.
    pub(super) fn allowed_landings(self, jump: Jump) -> SquareSet {
        let stopovers = self.reach().jumpers(jump.landings, self.prey - jump.victim, self.free);
        if stopovers.is_empty() { jump.landings } else { stopovers }
    }

    /// The piece once it has jumped onto `landing`.
    pub(super) fn after(self, landing: Square) -> Self {
        let prey = self.prey - SquareSet::between(self.at, landing);
        Self { at: landing, prey, is_king: self.is_king || self.crowning.contains(landing), ..self }
    }

    const fn reach(self) -> Reach {
        if self.is_king { self.king_reach } else { self.man_reach }
    }
}
