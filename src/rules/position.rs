//! A valid position under one set of rules.

use super::board::Board;
use super::game_kind::GameKind;
use super::generator::Rules;
use super::lis::Lis;
use super::moves::Move;
use super::outcome::Outcome;
use super::perft::perft;
use super::side::Side;
use super::square::Square;
use super::square_set::SquareSet;
use super::variant::{GameRules, Variant};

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

impl Variant {
    /// The usual starting position.
    pub const fn start(self) -> Position {
        let start = self.kind().layout().start;
        Position::from_board(
            self,
            Board::new(start.white, start.black, SquareSet::EMPTY, self.opener()),
        )
    }
}

impl Position {
    pub(crate) const fn from_board(variant: Variant, board: Board) -> Self {
        Self { variant, board }
    }

    /// The same pieces, as if it were this side's turn.
    pub(crate) fn with_turn(&self, side: Side) -> Self {
        let [white, black] = Side::BOTH.map(|side| self.pieces(side));
        Self::from_board(self.variant(), Board::new(white, black, self.kings(), side))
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
        Some(match (self.variant.kind(), side) {
            (GameKind::Lis, Side::FOX) => Piece::Fox,
            (GameKind::Lis, Side::GEESE) => Piece::Goose,
            (GameKind::Warcaby, _) if self.kings().contains(square) => Piece::King(side),
            (GameKind::Warcaby, _) => Piece::Man(side),
        })
    }

    /// Every legal move, each once. A position that is won or drawn by rule may still have moves.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(16);
        match self.variant.rules() {
            GameRules::Warcaby(rules) => rules.generate(&self.board, &mut moves),
            GameRules::Lis(rules) => rules.generate(&self.board, &mut moves),
        }
        moves
    }

    /// The position after `mv`, or `None` if the move is not legal here.
    pub fn play(&self, mv: Move) -> Option<Self> {
        self.legal_moves().contains(&mv).then(|| self.after(mv))
    }

    /// The position after a move that is known to be legal.
    pub(crate) fn after(&self, mv: Move) -> Self {
        let board = match self.variant.rules() {
            GameRules::Warcaby(rules) => rules.play(&self.board, mv),
            GameRules::Lis(rules) => rules.play(&self.board, mv),
        };
        Self { board, ..*self }
    }

    /// Each move of a legal line, with the position before it.
    pub(crate) fn along(self, moves: &[Move]) -> impl Iterator<Item = (Self, Move)> {
        moves
            .iter()
            .scan(self, |position, &mv| Some((std::mem::replace(position, position.after(mv)), mv)))
    }

    /// The end that the position shows by itself. Draws that depend on earlier moves are judged
    /// by [`Game`](crate::game::Game).
    pub fn outcome(&self) -> Option<Outcome> {
        match self.variant.rules() {
            GameRules::Warcaby(rules) => rules.outcome(&self.board),
            GameRules::Lis(rules) => rules.outcome(&self.board),
        }
    }

    /// Whether `mv` restarts the count towards a draw by lack of progress.
    pub(crate) fn is_progress(&self, mv: Move) -> bool {
        match self.variant.rules() {
            GameRules::Warcaby(rules) => rules.is_progress(&self.board, mv),
            GameRules::Lis(rules) => rules.is_progress(&self.board, mv),
        }
    }

    /// Whether the geese are few enough for the fox to claim the win, if they cannot force a block.
    pub(crate) fn allows_fox_claim(&self) -> bool {
        self.variant.lis_rules().is_some() && Lis::allows_claim(&self.board)
    }

    /// How many sequences of `depth` moves start here. Wins and draws by rule do not cut the tree.
    ///
    /// ```
    /// use plansza::rules::Variant;
    ///
    /// assert_eq!(Variant::CLASSIC.start().perft(3), 302);
    /// ```
    pub fn perft(&self, depth: u8) -> u64 {
        match self.variant.rules() {
            GameRules::Warcaby(rules) => rules.perft(&self.board, depth),
            GameRules::Lis(rules) => perft(rules, &self.board, depth),
        }
    }
}
