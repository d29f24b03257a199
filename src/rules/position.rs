//! A valid position under one set of rules.

use super::board::Board;
use super::generator::Rules;
use super::lis::Lis;
use super::moves::Move;
use super::outcome::Outcome;
use super::perft::perft;
use super::rule_set::RuleSet;
use super::side::Side;
use super::square::Square;
use super::square_set::SquareSet;
use super::warcaby::Warcaby;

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
/// A position is always valid: it comes from [`Position::start`], from a [`Setup`](super::Setup)
/// or from a legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: RuleSet,
    board: Board,
}

impl Position {
    /// The usual starting position.
    pub const fn start(rules: RuleSet) -> Self {
        Self::from_board(rules, rules.start())
    }

    pub(crate) const fn from_board(rules: RuleSet, board: Board) -> Self {
        Self { rules, board }
    }

    pub(crate) const fn board(&self) -> &Board {
        &self.board
    }

    /// The rules in force.
    pub const fn rules(&self) -> RuleSet {
        self.rules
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
        Some(match (self.rules, side) {
            (RuleSet::Lis, Side::FOX) => Piece::Fox,
            (RuleSet::Lis, Side::GEESE) => Piece::Goose,
            (RuleSet::Warcaby(_), _) if self.kings().contains(square) => Piece::King(side),
            (RuleSet::Warcaby(_), _) => Piece::Man(side),
        })
    }

    /// Every legal move, each once. A position that is won or drawn by rule may still have moves.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(16);
        match self.rules {
            RuleSet::Warcaby(rules) => rules.generate(&self.board, &mut moves),
            RuleSet::Lis => Lis.generate(&self.board, &mut moves),
        }
        moves
    }

    /// The position after `mv`, or `None` if the move is not legal here.
    pub fn play(&self, mv: Move) -> Option<Self> {
        self.legal_moves().contains(&mv).then(|| self.after(mv))
    }

    /// The position after a move that is known to be legal.
    pub(crate) fn after(&self, mv: Move) -> Self {
        let board = match self.rules {
            RuleSet::Warcaby(rules) => rules.play(&self.board, mv),
            RuleSet::Lis => Lis.play(&self.board, mv),
        };
        Self { board, ..*self }
    }

    /// The end that the position shows by itself. Draws that depend on earlier moves are judged
    /// by [`Game`](crate::game::Game).
    pub fn outcome(&self) -> Option<Outcome> {
        match self.rules {
            RuleSet::Warcaby(rules) => rules.outcome(&self.board),
            RuleSet::Lis => Lis.outcome(&self.board),
        }
    }

    /// Whether `mv` restarts the count towards a draw by lack of progress.
    pub(crate) fn is_progress(&self, mv: Move) -> bool {
        match self.rules {
            RuleSet::Warcaby(rules) => rules.is_progress(&self.board, mv),
            RuleSet::Lis => Lis.is_progress(&self.board, mv),
        }
    }

    /// So many plies without progress draw the game.
    pub(crate) const fn quiet_limit(&self) -> usize {
        match self.rules {
            RuleSet::Warcaby(_) => Warcaby::QUIET_LIMIT,
            RuleSet::Lis => Lis::QUIET_LIMIT,
        }
    }

    /// How many sequences of `depth` moves start here. Wins and draws by rule do not cut the tree.
    ///
    /// ```
    /// use plansza::rules::{Position, RuleSet};
    ///
    /// assert_eq!(Position::start(RuleSet::CLASSIC).perft(3), 302);
    /// ```
    pub fn perft(&self, depth: u8) -> u64 {
        match self.rules {
            RuleSet::Warcaby(rules) => perft(rules, &self.board, depth),
            RuleSet::Lis => perft(Lis, &self.board, depth),
        }
    }
}
