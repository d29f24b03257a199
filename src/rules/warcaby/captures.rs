//! Captures in warcaby.

use super::batches::Jumps;
use super::geometry::SQUARES;
use super::{CaptureChoice, WarcabyRules};
use crate::rules::batch::MoveSink;
use crate::rules::board::Board;
use crate::rules::direction::Direction;
use crate::rules::jump::{Jump, Reach};
use crate::rules::moves::Move;
use crate::rules::square::Square;
use crate::rules::square_set::SquareSet;

/// Adds the legal captures to `sink`, and tells whether there were any.
#[inline(always)]
pub(super) fn generate(rules: WarcabyRules, board: &Board, sink: &mut impl MoveSink) -> bool {
    let (reach, free) = (rules.man_reach(board.turn), SQUARES - board.occupied());
    let kings = capturing_kings(rules, board);
    if !kings.is_empty() {
        let men = reach.jumpers(board.own, board.enemy, free);
        list_captures(rules, board, men | kings, sink.list());
        return true;
    }
    let jumps = Jumps::new(reach, board.own, board.enemy, free);
    if jumps.landings().is_empty() {
        return false;
    }

    // Most captures are single jumps by men, and those need no search.
    let stopovers = jumps.stopovers(reach, board.enemy, free)
        | jumps.landings() & rules.crowning_in_passing(board.turn);
    if stopovers.is_empty() {
        sink.add(jumps);
    } else {
        // Where the longest capture is due, a man with a single jump need not be tried.
        let is_longest_due = rules.capture_choice() == CaptureChoice::Longest;
        let first_landings = if is_longest_due { stopovers } else { free };
        let men = reach.jumpers(board.own, board.enemy, first_landings);
        list_captures(rules, board, men, sink.list());
    }
    true
}

#[inline]
pub(super) fn capturers(rules: WarcabyRules, board: &Board) -> SquareSet {
    let free = SQUARES - board.occupied();
    rules.man_reach(board.turn).jumpers(board.own, board.enemy, free)
        | capturing_kings(rules, board)
}

/// The most pieces that the piece on `from` can take.
pub(super) fn longest_capture(rules: WarcabyRules, board: &Board, from: Square) -> u8 {
    let mut moves = Vec::new();
    let mut search = CaptureSearch::new(rules, board, &mut moves);
    search.run(from, Keep::Longest);
    search.longest
}

#[inline(always)]
fn capturing_kings(rules: WarcabyRules, board: &Board) -> SquareSet {
    #[inline(never)]
    fn flying(kings: SquareSet, prey: SquareSet, free: SquareSet) -> SquareSet {
        Reach::Flying.jumpers(kings, prey, free)
    }

    let (kings, free) = (board.own & board.kings, SQUARES - board.occupied());
    if kings.is_empty() {
        kings
    } else if rules.kings_fly() {
        flying(kings, board.enemy, free)
    } else {
        Reach::Short.jumpers(kings, board.enemy, free)
    }
}

#[inline(never)]
fn list_captures(rules: WarcabyRules, board: &Board, capturers: SquareSet, moves: &mut Vec<Move>) {
    let mut search = CaptureSearch::new(rules, board, moves);
    for from in capturers {
        let keep = match rules.capture_choice() {
            CaptureChoice::Longest => Keep::Longest,
            CaptureChoice::KingTakesMost if board.kings.contains(from) => {
                search.forget_rivals();
                Keep::Longest
            }
            CaptureChoice::KingTakesMost | CaptureChoice::Free => {
                search.forget_rivals();
                Keep::All
            }
        };
        search.run(from, keep);
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Keep {
    All,
    Longest,
}

/// A depth-first search through the captures of one piece after another. The board is too small
/// for a piece to have more than some dozens of routes, so nothing is cached.
struct CaptureSearch<'a> {
    rules: WarcabyRules,
    board: &'a Board,
    moves: &'a mut Vec<Move>,
    /// Where the moves begin that a new capture competes with.
    rivals: usize,
    /// How many pieces each of those takes.
    longest: u8,
}

/// What holds for all the captures of one piece.
#[derive(Clone, Copy)]
struct Capturer {
    from: Square,
    /// Taken pieces block until the move ends, so this never changes. It includes `from`.
    free: SquareSet,
    keep: Keep,
    reach: Reach,
    /// Where it goes on as a king.
    crowning: SquareSet,
}

impl<'a> CaptureSearch<'a> {
    fn new(rules: WarcabyRules, board: &'a Board, moves: &'a mut Vec<Move>) -> Self {
        Self { rules, board, rivals: moves.len(), moves, longest: 0 }
    }

    fn forget_rivals(&mut self) {
        self.rivals = self.moves.len();
        self.longest = 0;
    }

    #[inline(always)]
    fn run(&mut self, from: Square, keep: Keep) {
        let Board { enemy, kings, turn, .. } = *self.board;
        let man = Capturer {
            from,
            free: (SQUARES - self.board.occupied()) | SquareSet::of(from),
            keep,
            reach: self.rules.man_reach(turn),
            crowning: self.rules.crowning_in_passing(turn),
        };
        if kings.contains(from) {
            self.king_jumps(&man, from, enemy, 0);
        } else {
            self.short_jumps(&man, from, enemy, 0);
        }
    }

    #[inline(never)]
    fn king_jumps(&mut self, piece: &Capturer, at: Square, prey: SquareSet, taken: u8) {
        let king =
            Capturer { reach: self.rules.king_reach(), crowning: SquareSet::EMPTY, ..*piece };
        if king.reach != Reach::Flying {
            self.short_jumps(&king, at, prey, taken);
        } else if taken > 0 && Reach::Flying.jumpers(SquareSet::of(at), prey, king.free).is_empty()
        {
            // It has just been crowned, and has nothing more to take.
            self.finish(&king, at, prey, taken);
        } else {
            self.flying_jumps(&king, at, prey, taken);
        }
    }

    fn short_jumps(&mut self, piece: &Capturer, at: Square, prey: SquareSet, taken: u8) {
        let landings = |reach| Jumps::new(reach, SquareSet::of(at), prey, piece.free).landings();
        // A constant reach spares the usual rules a test for each direction.
        let landings = match piece.reach {
            Reach::Short => landings(Reach::Short),
            reach => landings(reach),
        };
        if landings.is_empty() {
            self.finish(piece, at, prey, taken);
        }
        for landing in landings {
            let victim = Square::from_index((at.index() + landing.index()) as u32 / 2);
            let prey = prey - SquareSet::of(victim);
            if piece.crowning.contains(landing) {
                self.king_jumps(piece, landing, prey, taken + 1);
            } else {
                self.short_jumps(piece, landing, prey, taken + 1);
            }
        }
    }

    /// The king on `at` must have a jump.
    fn flying_jumps(&mut self, king: &Capturer, at: Square, prey: SquareSet, taken: u8) {
        for direction in Direction::DIAGONAL {
            let Jump { victim, landings } = Reach::Flying.jump(at, direction, prey, king.free);
            if landings.is_empty() {
                continue;
            }
            let prey = prey - victim;
            // A king lands where it can go on, if it can.
            let stopovers = Reach::Flying.jumpers(landings, prey, king.free);
            if stopovers.is_empty() {
                for landing in landings {
                    self.finish(king, landing, prey, taken + 1);
                }
            } else {
                for landing in stopovers {
                    self.flying_jumps(king, landing, prey, taken + 1);
                }
            }
        }
    }

    #[inline(always)]
    fn finish(&mut self, piece: &Capturer, to: Square, survivors: SquareSet, taken: u8) {
        if piece.keep == Keep::Longest {
            if taken < self.longest {
                return;
            }
            if taken > self.longest {
                self.longest = taken;
                self.moves.truncate(self.rivals);
            }
        }
        let mv = Move::capture(piece.from, to, self.board.enemy - survivors);
        if !self.moves[self.rivals..].contains(&mv) {
            self.moves.push(mv);
        }
    }
}
