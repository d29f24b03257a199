//! Copies of the generator with the switches compiled in, which makes perft a tenth quicker.

use super::{BaseSet, WarcabyRules, count};
use crate::rules::batch::MoveSink;
use crate::rules::board::Board;
use crate::rules::generator::Rules;
use crate::rules::moves::Move;
use crate::rules::outcome::Outcome;
use crate::rules::perft::perft;

impl WarcabyRules {
    pub(in crate::rules) fn perft(self, board: &Board, depth: u8) -> u64 {
        const BOX: WarcabyRules = WarcabyRules::new(BaseSet::Box);
        const CLASSIC: WarcabyRules = WarcabyRules::new(BaseSet::Classic);
        match self {
            BOX => perft(Fixed(|| BOX), board, depth),
            CLASSIC => perft(Fixed(|| CLASSIC), board, depth),
            _ => perft(self, board, depth),
        }
    }
}

/// The rules that a closure without captures gives, which the compiler then knows.
#[derive(Clone, Copy)]
struct Fixed<F>(F);

impl<F: Fn() -> Self> From<Fixed<F>> for WarcabyRules {
    #[inline(always)]
    fn from(rules: Fixed<F>) -> Self {
        rules.0()
    }
}

impl<F: Fn() -> WarcabyRules + Copy> Rules for Fixed<F> {
    fn quiet_limit(self) -> usize {
        self.0().quiet_limit()
    }

    #[inline(always)]
    fn generate(self, board: &Board, sink: &mut impl MoveSink) {
        self.0().generate(board, sink);
    }

    #[inline(always)]
    fn count(self, board: &Board, scratch: &mut Vec<Move>) -> usize {
        count::count(self, board, scratch)
    }

    #[inline(always)]
    fn play(self, board: &Board, mv: Move) -> Board {
        self.0().play(board, mv)
    }

    fn outcome(self, board: &Board) -> Option<Outcome> {
        self.0().outcome(board)
    }

    fn is_progress(self, board: &Board, mv: Move) -> bool {
        self.0().is_progress(board, mv)
    }
}
