//! A piece in the course of a capture, followed hop by hop.

use super::direction::Direction;
use super::jump::{Jump, Reach};
use super::position::Position;
use super::square::Square;
use super::square_set::SquareSet;
use super::variant::GameRules;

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
