//! Counting legal moves without making them, which is nearly all of perft's work.

use super::batches::{Jumps, count_both};
use super::geometry::{SQUARES, forward};
use super::{CaptureChoice, WarcabyRules};
use crate::rules::board::Board;
use crate::rules::direction::Direction;
use crate::rules::generator::{Rules, count_generated};
use crate::rules::jump::Reach;
use crate::rules::moves::Move;
use crate::rules::side::Side;
use crate::rules::square::Square;
use crate::rules::square_set::SquareSet;

/// The commonest case needs no list: men alone, which jump in all directions and take at most two.
#[inline(always)]
pub(super) fn count(
    generator: impl Rules + Into<WarcabyRules>,
    board: &Board,
    scratch: &mut Vec<Move>,
) -> usize {
    let rules = generator.into();
    let is_plain = rules.men_capture_backward() && !rules.crowns_in_passing();
    let quick =
        if is_plain && !board.own.intersects(board.kings) { men(rules, board) } else { None };
    quick.unwrap_or_else(|| any(generator, *board, scratch))
}

/// Out of line, so that the common case keeps its board in registers.
#[inline(never)]
fn any(rules: impl Rules, board: Board, scratch: &mut Vec<Move>) -> usize {
    count_generated(rules, &board, scratch)
}

#[inline(always)]
fn men(rules: WarcabyRules, board: &Board) -> Option<usize> {
    let Board { own, enemy, .. } = *board;
    let free = SQUARES - own - enemy;
    let steps = |side| forward(side).map(|way| own.shift(way) & free);
    let steps = if board.turn == Side::White { steps(Side::White) } else { steps(Side::Black) };
    let jumps = Jumps::new(Reach::Short, own, enemy, free);
    let has_double = !jumps.stopovers(Reach::Short, enemy, free).is_empty();
    if rules.capture_is_mandatory() && !has_double {
        // Whether there is a jump is hard for a processor to guess, so this takes no branch.
        let if_no_jump = SquareSet(u64::from(jumps.landings().is_empty()).wrapping_neg());
        let [left, right] = jumps.by_diagonal();
        return Some(count_both(left | steps[0] & if_no_jump, right | steps[1] & if_no_jump));
    }
    let captures = if has_double {
        up_to_two_jumps(rules.capture_choice(), own, enemy)?
    } else {
        let [left, right] = jumps.by_diagonal();
        count_both(left, right)
    };
    Some(captures + if rules.capture_is_mandatory() { 0 } else { count_both(steps[0], steps[1]) })
}

/// How many captures there are where some take two pieces, or `None` if one takes three.
#[inline(never)]
fn up_to_two_jumps(choice: CaptureChoice, own: SquareSet, enemy: SquareSet) -> Option<usize> {
    let free = SQUARES - own - enemy;
    let first = Jumps::new(Reach::Short, own, enemy, free);
    // The free squares from which a jump is open, in each direction.
    let starts = Direction::DIAGONAL.map(|way| free.jump(way.reversed(), enemy, free));
    let [nw, ne, sw, se] = starts;
    let stopovers = first.landings() & (nw | ne | sw | se);

    // A third jump cannot go back over the second victim, and the first is out of its reach.
    let onward = [nw | ne | sw, ne | nw | se, sw | nw | se, se | ne | sw];
    let mut third = SquareSet::EMPTY;
    for (way, onward) in Direction::DIAGONAL.into_iter().zip(onward) {
        third |= stopovers.jump(way, enemy, onward);
    }
    if !third.is_empty() {
        return None;
    }

    let mut count = 0;
    for stopover in stopovers {
        count += how_many_hold(first.0, stopover) * how_many_hold(starts, stopover);
    }
    if choice != CaptureChoice::Longest {
        let [left, right] = Jumps(first.0.map(|landings| landings - stopovers)).by_diagonal();
        count += count_both(left, right);
    }
    Some(count)
}

#[inline(always)]
fn how_many_hold(sets: [SquareSet; 4], square: Square) -> usize {
    sets.into_iter().map(|set| usize::from(set.contains(square))).sum()
}
