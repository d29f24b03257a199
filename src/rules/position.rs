//! A valid position under one set of rules.

use super::board::Board;
use super::generator::Rules;
use super::lis::Lis;
use super::moves::Move;
use super::outcome::Outcome;
use super::perft::perft;
use super::side::Side;
use super::square::Square;
use super::square_set::SquareSet;
use super::variant::Variant;

/// What stands on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    /// A man in warcaby.
    Man(Side),
    /// A king in warcaby.
    King(Side),
    /// The fox.
    Fox,
    /// A goose.
    Goose,
}

impl Piece {
    /// Whose piece it is.
    pub const fn side(self) -> Side {
        match self {
            Self::Man(side) | Self::King(side) => side,
            Self::Fox => Side::FOX,
            Self::Goose => Side::GEESE,
        }
    }
}

/// The pieces, the player to move, and the rules that they play by.
///
/// A position is always valid: it comes from [`Variant::start`], from a [`Setup`](super::Setup)
/// or from a legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    variant: Variant,
    board: Board,
}

impl Position {
    pub(crate) const fn from_board(variant: Variant, board: Board) -> Self {
        Self { variant, board }
    }

    pub(crate) const fn board(&self) -> &Board {
        &self.board
    }

    /// The rules in force.
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// The player to move.
    pub const fn turn(&self) -> Side {
        self.board.turn
    }

    /// Where a side's pieces stand, kings included.
    pub fn pieces(&self, side: Side) -> SquareSet {
        self.board.pieces(side)
    }

    /// Where the kings of both sides stand.
    pub const fn kings(&self) -> SquareSet {
        self.board.kings
    }

    /// The piece on `square`, if there is one.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let side = Side::BOTH.into_iter().find(|&side| self.pieces(side).contains(square))?;
        Some(match (self.variant.is_lis(), side) {
            (true, Side::FOX) => Piece::Fox,
            (true, Side::GEESE) => Piece::Goose,
            (false, _) if self.kings().contains(square) => Piece::King(side),
            (false, _) => Piece::Man(side),
        })
    }

    /// Every legal move, each once. A position that is won or drawn by rule may still have moves.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(16);
        match self.variant.warcaby_rules() {
            Some(rules) => rules.generate(&self.board, &mut moves),
            None => Lis.generate(&self.board, &mut moves),
        }
        moves
    }

    /// The position after `mv`, or `None` if the move is not legal here.
    pub fn play(&self, mv: Move) -> Option<Self> {
        self.legal_moves().contains(&mv).then(|| self.after(mv))
    }

    /// The position after a move that is known to be legal.
    pub(crate) fn after(&self, mv: Move) -> Self {
        let board = match self.variant.warcaby_rules() {
            Some(rules) => rules.play(&self.board, mv),
            None => Lis.play(&self.board, mv),
        };
        Self { board, ..*self }
    }

    /// Each of some moves that are known to be legal in turn, with the position before it.
    pub(crate) fn along(self, moves: &[Move]) -> impl Iterator<Item = (Self, Move)> {
        moves
            .iter()
            .scan(self, |position, &mv| Some((std::mem::replace(position, position.after(mv)), mv)))
    }

    /// The end that the position shows by itself. Draws that depend on earlier moves are judged
    /// by [`Game`](crate::game::Game).
    pub fn outcome(&self) -> Option<Outcome> {
        match self.variant.warcaby_rules() {
            Some(rules) => rules.outcome(&self.board),
            None => Lis.outcome(&self.board),
        }
    }

    /// Whether `mv` restarts the count towards a draw by lack of progress.
    pub(crate) fn is_progress(&self, mv: Move) -> bool {
        match self.variant.warcaby_rules() {
            Some(rules) => rules.is_progress(&self.board, mv),
            None => Lis.is_progress(&self.board, mv),
        }
    }

    /// How many sequences of `depth` moves start here. Wins and draws by rule do not cut the tree.
    ///
    /// ```
    /// use plansza::rules::Variant;
    ///
    /// assert_eq!(Variant::CLASSIC.start().perft(3), 302);
    /// ```
    pub fn perft(&self, depth: u8) -> u64 {
        match self.variant.warcaby_rules() {
            Some(rules) => rules.perft(&self.board, depth),
            None => perft(Lis, &self.board, depth),
        }
    }
}
