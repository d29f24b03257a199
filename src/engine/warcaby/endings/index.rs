//! A number for each position with so many pieces.
//!
//! Each side is seen from its own edge of the board, so one number serves both colours.

use crate::rules::{Board, Side, Square, SquareSet, warcaby};

pub(super) const MOST_PIECES: usize = 4;
/// A piece is a king on one of 32 squares, or a man on one of 28.
const CODES: usize = 60;
const FIRST_MAN: usize = 32;

/// `CHOOSE[k][n]` is the number of ways to pick `k` things out of `n`.
static CHOOSE: [[u32; CODES + 1]; MOST_PIECES] = {
    let mut choose = [[0; CODES + 1]; MOST_PIECES];
    choose[0] = [1; CODES + 1];
    let mut cell = 0;
    while cell < (MOST_PIECES - 1) * CODES {
        let (k, n) = (cell / CODES + 1, cell % CODES + 1);
        choose[k][n] = choose[k][n - 1] + choose[k - 1][n - 1];
        cell += 1;
    }
    choose
};

/// The pieces of one side, which plays up the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Army {
    pub(super) men: SquareSet,
    pub(super) kings: SquareSet,
}

impl Army {
    #[inline]
    fn of(board: &Board, side: Side) -> Self {
        let pieces = board.pieces(side);
        let army = Self { men: pieces - board.kings, kings: pieces & board.kings };
        if side == Side::White { army } else { army.turned() }
    }

    /// Every army of so many pieces, in the order of [`Self::rank`]. In some of them a man and a
    /// king share a square.
    pub(super) fn all(pieces: usize) -> Vec<Self> {
        let Some(fewer) = pieces.checked_sub(1) else { return vec![Self::default()] };
        let smaller = Self::all(fewer);
        let men = warcaby::SQUARES - warcaby::crowning_row(Side::White);
        let codes = (warcaby::SQUARES.into_iter().map(|square| Self::default().with_king(square)))
            .chain(men.into_iter().map(|square| Self::default().with_man(square)));
        let with_last = |(code, last): (usize, Self)| {
            let below = smaller[..CHOOSE[fewer][code] as usize].iter();
            below.map(move |rest| Self { men: rest.men | last.men, kings: rest.kings | last.kings })
        };
        codes.enumerate().flat_map(with_last).collect()
    }

    /// The army's place among those of its size, in the combinatorial number system.
    #[inline]
    pub(super) fn rank(self) -> usize {
        let (mut rank, mut count) = (0, 0);
        for (pieces, first_code) in [(self.kings, 0), (self.men, FIRST_MAN)] {
            for square in pieces {
                count += 1;
                rank += CHOOSE[count][first_code + square.index() / 2];
            }
        }
        rank as usize
    }

    pub(super) fn with_man(self, square: Square) -> Self {
        Self { men: self.men | SquareSet::of(square), ..self }
    }

    pub(super) fn with_king(self, square: Square) -> Self {
        Self { kings: self.kings | SquareSet::of(square), ..self }
    }

    pub(super) fn without(self, square: Square) -> Self {
        let square = SquareSet::of(square);
        Self { men: self.men - square, kings: self.kings - square }
    }

    pub(super) fn squares(self) -> SquareSet {
        self.men | self.kings
    }

    /// As the opponent sees it.
    #[inline]
    pub(super) fn turned(self) -> Self {
        let [men, kings] = [self.men, self.kings].map(|set| SquareSet(set.0.reverse_bits()));
        Self { men, kings }
    }
}

/// The positions of one table in which the mover has so many of the pieces: a row for each army of
/// the opponent, and a column for each of the mover's.
#[derive(Clone, Copy)]
pub(super) struct Slice {
    pub(super) own: usize,
    pub(super) enemy: usize,
    pub(super) start: usize,
}

impl Slice {
    /// The slices of the table for so many pieces, in order.
    pub(super) fn all(pieces: usize) -> impl Iterator<Item = Self> {
        (1..pieces).map(move |own| Self::new(own, pieces - own))
    }

    #[inline]
    pub(super) fn new(own: usize, enemy: usize) -> Self {
        let before = (1..own).map(|fewer| armies(fewer) * armies(own + enemy - fewer));
        Self { own, enemy, start: before.sum() }
    }

    pub(super) fn end(self) -> usize {
        self.row(armies(self.enemy))
    }

    /// Where the row for the opponent's army of this rank starts.
    #[inline]
    pub(super) fn row(self, enemy_rank: usize) -> usize {
        self.start + enemy_rank * armies(self.own)
    }
}

/// The board's place in its table. Each side must have a piece.
#[inline]
pub(super) fn index(board: &Board) -> usize {
    let [own, enemy] = [board.turn, board.turn.opponent()].map(|side| Army::of(board, side));
    Slice::new(board.own.len(), board.enemy.len()).row(enemy.rank()) + own.rank()
}

#[inline]
fn armies(pieces: usize) -> usize {
    CHOOSE[pieces][CODES] as usize
}
