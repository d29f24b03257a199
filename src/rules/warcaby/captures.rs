//! Captures in warcaby.

use super::batches::Jumps;
use super::{Edition, Warcaby};
use crate::rules::board::Board;
use crate::rules::direction::Direction;
use crate::rules::generator::MoveSink;
use crate::rules::moves::Move;
use crate::rules::square::Square;
use crate::rules::square_set::SquareSet;

/// Adds the legal captures to `sink`, and tells whether there were any.
#[inline(always)]
pub(super) fn generate(edition: Edition, board: &Board, sink: &mut impl MoveSink) -> bool {
    let free = Warcaby::SQUARES - board.occupied();
    let kings = board.own & board.kings;
    if !kings.is_empty() && !capturing_kings(board).is_empty() {
        list_captures(edition, board, capturers(board), sink.list());
        return true;
    }

    let landings =
        Direction::DIAGONAL.map(|direction| board.own.jump(direction, board.enemy, free));
    let all_landings = landings[0] | landings[1] | landings[2] | landings[3];
    if all_landings.is_empty() {
        return false;
    }

    // Most captures are single jumps by men, and those need no search. A first jump's own start
    // is still occupied here, so the way back over its victim does not count as a second jump.
    let stopovers = short_jumpers(all_landings, board.enemy, free);
    if stopovers.is_empty() {
        sink.add(Jumps(landings));
    } else {
        // Where the longest capture is due, a man with a single jump need not be tried.
        let first_landings = if edition == Edition::Classic { stopovers } else { free };
        let men = short_jumpers(board.own, board.enemy, first_landings);
        list_captures(edition, board, men, sink.list());
    }
    true
}

#[inline]
pub(super) fn capturers(board: &Board) -> SquareSet {
    short_jumpers(board.own, board.enemy, Warcaby::SQUARES - board.occupied())
        | capturing_kings(board)
}

/// The most pieces that the piece on `from` can take.
pub(super) fn longest_capture(board: &Board, from: Square) -> u8 {
    let mut moves = Vec::new();
    let mut hunt = Hunt::new(board, &mut moves);
    hunt.search(from, Keep::Longest);
    hunt.longest
}

/// Those of `pieces` that have one of `victims` beside them, with a free square behind it.
#[inline(always)]
fn short_jumpers(pieces: SquareSet, victims: SquareSet, free: SquareSet) -> SquareSet {
    let mut starts = SquareSet::EMPTY;
    for direction in Direction::DIAGONAL {
        starts |= free.jump(direction, victims, pieces);
    }
    starts
}

fn capturing_kings(board: &Board) -> SquareSet {
    let kings = board.own & board.kings;
    if kings.is_empty() {
        return kings;
    }
    let free = Warcaby::SQUARES - board.occupied();
    let mut found = SquareSet::EMPTY;
    for direction in Direction::DIAGONAL {
        // Look back from each piece that has a free square behind it.
        let exposed = free.shift(direction) & board.enemy;
        found |= (exposed | exposed.slide(direction, free)).shift(direction) & kings;
    }
    found
}

#[inline(never)]
fn list_captures(edition: Edition, board: &Board, capturers: SquareSet, moves: &mut Vec<Move>) {
    let mut hunt = Hunt::new(board, moves);
    for from in capturers {
        let keep = match edition {
            Edition::Classic => Keep::Longest,
            Edition::Box => {
                hunt.forget_rivals();
                if board.kings.contains(from) { Keep::Longest } else { Keep::All }
            }
        };
        hunt.search(from, keep);
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Keep {
    All,
    Longest,
}

/// A search through the captures of one piece after another.
struct Hunt<'a> {
    board: &'a Board,
    moves: &'a mut Vec<Move>,
    /// Where the moves begin that a new capture competes with.
    rivals: usize,
    /// How many pieces each of those takes.
    longest: u8,
}

/// What holds for all the captures of one piece.
#[derive(Clone, Copy)]
struct Hunter {
    from: Square,
    /// Taken pieces block until the move ends, so this never changes. It includes `from`.
    free: SquareSet,
    keep: Keep,
}

impl<'a> Hunt<'a> {
    fn new(board: &'a Board, moves: &'a mut Vec<Move>) -> Self {
        Self { board, rivals: moves.len(), moves, longest: 0 }
    }

    fn forget_rivals(&mut self) {
        self.rivals = self.moves.len();
        self.longest = 0;
    }

    #[inline(always)]
    fn search(&mut self, from: Square, keep: Keep) {
        let start = SquareSet::of(from);
        let hunter =
            Hunter { from, free: (Warcaby::SQUARES - self.board.occupied()) | start, keep };
        if self.board.kings.contains(from) {
            self.king_jumps(&hunter, from, self.board.enemy, 0);
        } else {
            self.man_jumps(&hunter, from, self.board.enemy, 0);
        }
    }

    fn man_jumps(&mut self, hunter: &Hunter, at: Square, prey: SquareSet, taken: u8) {
        let mut landings = SquareSet::EMPTY;
        for direction in Direction::DIAGONAL {
            landings |= SquareSet::of(at).jump(direction, prey, hunter.free);
        }
        if landings.is_empty() {
            self.finish(hunter, at, prey, taken);
        }
        for landing in landings {
            let victim = Square::from_index((at.index() + landing.index()) as u32 / 2);
            self.man_jumps(hunter, landing, prey - SquareSet::of(victim), taken + 1);
        }
    }

    fn king_jumps(&mut self, hunter: &Hunter, at: Square, prey: SquareSet, taken: u8) {
        let start = SquareSet::of(at);
        let mut goes_on = false;
        for direction in Direction::DIAGONAL {
            let victim = (start | start.slide(direction, hunter.free)).shift(direction) & prey;
            for landing in victim.slide(direction, hunter.free) {
                goes_on = true;
                self.king_jumps(hunter, landing, prey - victim, taken + 1);
            }
        }
        if !goes_on {
            self.finish(hunter, at, prey, taken);
        }
    }

    #[inline(always)]
    fn finish(&mut self, hunter: &Hunter, to: Square, survivors: SquareSet, taken: u8) {
        if hunter.keep == Keep::Longest {
            if taken < self.longest {
                return;
            }
            if taken > self.longest {
                self.longest = taken;
                self.moves.truncate(self.rivals);
            }
        }
        let mv = Move::capture(hunter.from, to, self.board.enemy - survivors);
        if !self.moves[self.rivals..].contains(&mv) {
            self.moves.push(mv);
        }
    }
}
