//! Exact values of every position with up to four pieces, solved for the rules in play.

mod index;
mod solver;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use crate::engine::cache::Cache;
use crate::engine::score::{DRAW, Value, plies_to_end, value_of};
use crate::engine::stop::Stop;
use crate::rules::{Board, HouseRule, Rules, WarcabyRules};
use index::{MOST_PIECES, index};
use solver::{Distance, Goal, solve};

const FEWEST_PIECES: usize = 2;
/// With up to so many pieces, a search often reaches the tables, and the game soon may.
const NEAR_PIECES: usize = 10;

static CACHE: Cache<WarcabyRules, Endings> = Cache::new();

/// The tables of one set of rules. All engines share them.
pub(in crate::engine) struct Endings {
    rules: WarcabyRules,
    /// By number of pieces. `None` stands for a table that would not be exact under these rules.
    tables: [OnceLock<Option<Table>>; MOST_PIECES - FEWEST_PIECES + 1],
    /// The most pieces that a thread has been started for.
    ordered: AtomicUsize,
}

struct Table {
    /// Leaves the draws by repetition and by lack of progress aside.
    to_end: Vec<Distance>,
    /// Tells whether a win comes before the draw by lack of progress.
    to_progress: Vec<Distance>,
}

impl Endings {
    /// Whether `board` has few enough pieces to be in the tables.
    #[inline]
    pub(in crate::engine) fn cover(board: &Board) -> bool {
        // Clearing bits is quicker than counting them without a special instruction.
        (0..MOST_PIECES).fold(board.occupied().0, |rest, _| rest & rest.wrapping_sub(1)) == 0
    }

    /// The tables, if a search from `board` may reach them. Those that it needs are solved in the
    /// background from now on.
    pub(in crate::engine) fn near(rules: WarcabyRules, board: &Board) -> Option<Arc<Self>> {
        if board.occupied().len() > NEAR_PIECES {
            return None;
        }
        let (endings, pieces) = (CACHE.get(rules, Self::unsolved), pieces_to_solve(board));
        if endings.ordered.fetch_max(pieces, Ordering::Relaxed) < pieces {
            if pieces == MOST_PIECES {
                CACHE.drop_unused();
            }
            let worker = Arc::clone(&endings);
            let thread = thread::Builder::new().name("warcaby endings".into());
            if thread.spawn(move || worker.solve_up_to(pieces)).is_err() {
                endings.solve_up_to(pieces);
            }
        }
        Some(endings)
    }

    pub(in crate::engine) fn are_for(&self, rules: WarcabyRules) -> bool {
        self.rules == rules
    }

    /// Waits until the tables ordered for `board` are solved, or the time is out, or it is stopped.
    pub(in crate::engine) fn wait(&self, board: &Board, timeout: Duration, stop: &Stop) {
        stop.wait_for(timeout, || self.tables[pieces_to_solve(board) - FEWEST_PIECES].get());
    }

    /// The mover's value after `quiet` plies without progress, if a solved table has it.
    #[inline]
    pub(in crate::engine) fn probe(&self, board: &Board, quiet: usize) -> Option<Value> {
        if !Self::cover(board) || board.own.is_empty() || board.enemy.is_empty() {
            return None;
        }
        let (table, index) = (self.table(board.occupied().len())?, index(board));
        let value = table.to_end[index].value();
        let is_late = |value| {
            plies_to_end(value)
                .is_some_and(|plies| quiet + plies as usize > self.rules.quiet_limit())
        };
        Some(if is_late(value) && is_late(table.to_progress[index].value()) { DRAW } else { value })
    }

    fn unsolved(rules: WarcabyRules) -> Self {
        Self { rules, tables: Default::default(), ordered: AtomicUsize::new(0) }
    }

    fn solve_up_to(&self, pieces: usize) {
        for (table, pieces) in self.tables.iter().zip(FEWEST_PIECES..=pieces) {
            table.get_or_init(|| self.solve_table(pieces));
        }
    }

    fn solve_table(&self, pieces: usize) -> Option<Table> {
        // There a player can win by losing a piece on their own move, and the solver's distances
        // come out wrong.
        if self.rules.has(HouseRule::Huffing) && self.rules.has(HouseRule::Giveaway) {
            return None;
        }
        let smaller: Vec<_> =
            (FEWEST_PIECES..pieces).map(|fewer| self.table(fewer)).collect::<Option<_>>()?;
        let known = |board: &Board, same_size: &[Distance]| {
            if board.own.is_empty() || board.enemy.is_empty() {
                return self.rules.outcome(board).map_or(DRAW, |end| value_of(end, board.turn));
            }
            let table = smaller.get(board.occupied().len() - FEWEST_PIECES);
            table.map_or(same_size, |table| &table.to_end)[index(board)].value()
        };
        let to_end = solve(self.rules, pieces, Goal::End, |board| known(board, &[]))?;
        let to_progress =
            solve(self.rules, pieces, Goal::Progress(&to_end), |board| known(board, &to_end))?;

        // Both distances assume that a win from a fresh count is never too late.
        let longest = to_progress.iter().map(|distance| distance.plies()).max()?;
        (longest <= self.rules.quiet_limit()).then_some(Table { to_end, to_progress })
    }

    #[inline]
    fn table(&self, pieces: usize) -> Option<&Table> {
        self.tables[pieces - FEWEST_PIECES].get()?.as_ref()
    }
}

fn pieces_to_solve(board: &Board) -> usize {
    board.occupied().len().clamp(FEWEST_PIECES, MOST_PIECES)
}

#[cfg(test)]
mod tests;
