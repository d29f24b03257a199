//! Retrograde analysis for one number of pieces.
//!
//! A forward pass values the moves that leave the problem, such as captures, and counts the rest.
//! Then the decided positions tell their predecessors, the nearest to the goal first. A position
//! is won if one move wins, and lost once all lose. What is left is drawn.

use super::index::{Army, MOST_PIECES, Slice};
use crate::engine::score::{DRAW, Value, WIN, delayed, plies_to_end, value_of};
use crate::rules::{Board, Direction, Move, Rules, Side, SquareSet, WarcabyRules, warcaby};

/// A value in one byte: 0 for a draw, or else one more than the plies, negative for a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Distance(i8);

impl Distance {
    const DRAW: Self = Self(0);

    fn new(value: Value) -> Option<Self> {
        let size = plies_to_end(value).map_or(Ok(0), |plies| i8::try_from(plies + 1)).ok()?;
        Some(Self(if value > 0 { size } else { -size }))
    }

    #[inline]
    pub(super) fn value(self) -> Value {
        let size = Value::from(self.0);
        size.signum() * (WIN + 1) - size
    }

    /// 0 for a draw.
    pub(super) fn plies(self) -> usize {
        usize::from(self.0.unsigned_abs().saturating_sub(1))
    }

    fn takes(self, plies: usize) -> bool {
        self.0.unsigned_abs() == (plies as u8).wrapping_add(1)
    }
}

/// What the distances of a table lead to.
#[derive(Clone, Copy)]
pub(super) enum Goal<'a> {
    /// The end of the game.
    End,
    /// The next move that restarts the count towards a draw, given the distances to the end.
    Progress(&'a [Distance]),
}

/// The distances, or `None` if one of them is too long for a byte. `known` gives the value of a
/// board with fewer pieces, and for [`Goal::Progress`] also of one with as many.
pub(super) fn solve(
    rules: WarcabyRules,
    pieces: usize,
    goal: Goal<'_>,
    known: impl Fn(&Board) -> Value,
) -> Option<Vec<Distance>> {
    let size = Slice::all(pieces).last()?.end();
    let mut solver = Solver {
        rules,
        goal,
        armies: std::array::from_fn(|size| Army::all(size.min(pieces - 1))),
        distances: vec![Distance::DRAW; size],
        open_moves: vec![0; size],
        pending: Vec::new(),
        longest: 0,
    };
    for slice in Slice::all(pieces) {
        solver.enter_slice(slice, &known)?;
    }
    let mut plies = 0;
    while plies <= solver.longest.max(solver.pending.len()) {
        for (index, distance) in
            solver.pending.get_mut(plies).map(std::mem::take).unwrap_or_default()
        {
            solver.learn(index as usize, distance);
        }
        for slice in Slice::all(pieces) {
            solver.go_back(slice, plies)?;
        }
        plies += 1;
    }
    Some(solver.distances)
}

struct Solver<'a> {
    rules: WarcabyRules,
    goal: Goal<'a>,
    /// By size, and then by rank.
    armies: [Vec<Army>; MOST_PIECES],
    distances: Vec<Distance>,
    /// For a position still in doubt, how many of its moves are not yet known to lose.
    open_moves: Vec<u8>,
    /// By plies, the captures that compete with steps, and so must wait for their round.
    pending: Vec<Vec<(u32, Distance)>>,
    /// The most plies of any position decided so far.
    longest: usize,
}

impl Solver<'_> {
    fn enter_slice(&mut self, slice: Slice, known: &impl Fn(&Board) -> Value) -> Option<()> {
        let mut moves = Vec::new();
        for row in 0..self.armies[slice.enemy].len() {
            let enemy = self.armies[slice.enemy][row].turned();
            for (index, column) in (slice.row(row)..slice.row(row + 1)).zip(0..) {
                let own = self.armies[slice.own][column];
                let is_impossible = own.squares().intersects(enemy.squares())
                    || own.men.intersects(own.kings)
                    || enemy.men.intersects(enemy.kings);
                let is_drawn =
                    matches!(self.goal, Goal::Progress(to_end) if to_end[index] == Distance::DRAW);
                if !is_impossible && !is_drawn {
                    let kings = own.kings | enemy.kings;
                    let board = Board::new(own.squares(), enemy.squares(), kings, Side::White);
                    self.enter(index, &board, &mut moves, known)?;
                }
            }
        }
        Some(())
    }

    #[inline]
    fn enter(
        &mut self,
        index: usize,
        board: &Board,
        moves: &mut Vec<Move>,
        known: &impl Fn(&Board) -> Value,
    ) -> Option<()> {
        if let Some(outcome) = self.rules.outcome(board) {
            self.decide(index, Distance::new(value_of(outcome, board.turn))?);
            return Some(());
        }
        moves.clear();
        self.rules.generate(board, moves);
        let (mut steps, mut best_exit) = (0, None);
        for &mv in &*moves {
            match self.exit_value(index, board, mv, known) {
                None => steps += 1,
                exit => best_exit = best_exit.max(exit),
            }
            if best_exit == Some(WIN - 1) {
                break;
            }
        }

        self.open_moves[index] = steps;
        // No step loses sooner than in one ply, and none wins sooner.
        let Some(exit) = best_exit.filter(|&exit| steps == 0 || exit > 1 - WIN) else {
            return Some(());
        };
        if steps == 0 || exit == WIN - 1 {
            self.decide(index, Distance::new(exit)?);
        } else {
            self.open_moves[index] += 1;
            if let Some(plies) = plies_to_end(exit).map(|plies| plies as usize) {
                self.pending.resize(self.pending.len().max(plies), Vec::new());
                self.pending[plies - 1].push((index as u32, Distance::new(exit)?));
            }
        }
        Some(())
    }

    /// The value of a move that leaves the problem.
    #[inline]
    fn exit_value(
        &self,
        index: usize,
        board: &Board,
        mv: Move,
        known: &impl Fn(&Board) -> Value,
    ) -> Option<Value> {
        let value = || -known(&self.rules.play(board, mv));
        match self.goal {
            Goal::End => (mv.is_capture() || mv.huffed().is_some()).then(|| delayed(value(), 1)),
            Goal::Progress(to_end) => self.rules.is_progress(board, mv).then(|| {
                let wins = to_end[index].value() > DRAW && value() > DRAW;
                if wins { WIN - 1 } else { 1 - WIN }
            }),
        }
    }

    /// Tells the predecessors of the slice's positions that are so many plies from the goal.
    fn go_back(&mut self, slice: Slice, plies: usize) -> Option<()> {
        let earlier = Slice::new(slice.enemy, slice.own);
        let (mut columns, mut steps) = (Vec::new(), Vec::new());
        for row in 0..self.armies[slice.enemy].len() {
            let first = slice.row(row);
            find_round(&self.distances[first..slice.row(row + 1)], plies, &mut columns);
            if columns.is_empty() {
                continue;
            }
            let moved = self.armies[slice.enemy][row];
            self.list_last_steps(moved, &mut steps);
            for &column in &columns {
                let waiting = self.armies[slice.own][column].turned().squares();
                let distance = Distance::new(delayed(-self.distances[first + column].value(), 1))?;
                let earlier_row = earlier.row(column);
                for step in steps.iter().filter(|step| !step.path.intersects(waiting)) {
                    self.learn(earlier_row + step.earlier_rank, distance);
                }
            }
        }
        Some(())
    }

    /// The steps that can have led to `army`, on a board without the opponent.
    fn list_last_steps(&self, army: Army, steps: &mut Vec<LastStep>) {
        steps.clear();
        let free = warcaby::SQUARES - army.squares();
        for king in army.kings {
            for direction in Direction::DIAGONAL {
                let (mut square, mut path) = (SquareSet::of(king), SquareSet::EMPTY);
                while let Some(from) = (square.shift(direction) & free).first() {
                    square = SquareSet::of(from);
                    path |= square;
                    let earlier_rank = army.without(king).with_king(from).rank();
                    steps.push(LastStep { path, earlier_rank });
                    if !self.rules.kings_fly() {
                        break;
                    }
                }
            }
        }
        if let Goal::End = self.goal {
            for man in army.men | army.kings & warcaby::crowning_row(Side::White) {
                let [left, right] =
                    warcaby::forward(Side::Black).map(|back| SquareSet::of(man).shift(back));
                steps.extend(((left | right) & free).into_iter().map(|from| LastStep {
                    path: SquareSet::of(from),
                    earlier_rank: army.without(man).with_man(from).rank(),
                }));
            }
        }
    }

    /// Notes the value of one of the position's moves. A position in which a capture was due has
    /// no open moves, and so takes no notice of steps.
    #[inline]
    fn learn(&mut self, index: usize, distance: Distance) {
        let open = self.open_moves[index];
        self.open_moves[index] = open.saturating_sub(1);
        let deciding = if distance.0 > 0 { 1..=u8::MAX } else { 1..=1 };
        if deciding.contains(&open) {
            self.decide(index, distance);
        }
    }

    #[inline]
    fn decide(&mut self, index: usize, distance: Distance) {
        self.open_moves[index] = 0;
        self.distances[index] = distance;
        self.longest = self.longest.max(distance.plies());
    }
}

/// A step taken back.
struct LastStep {
    /// The squares that must be free for it.
    path: SquareSet,
    earlier_rank: usize,
}

/// Lists the places in `row` that are so many plies from the goal.
#[inline]
fn find_round(row: &[Distance], plies: usize, places: &mut Vec<usize>) {
    /// Few positions are in any one round, and a run of so many is passed over in one test.
    const RUN: usize = 32;
    places.clear();
    for (number, run) in row.chunks(RUN).enumerate() {
        if run.iter().fold(false, |any, distance| any | distance.takes(plies)) {
            let found = run.iter().enumerate().filter(|(_, distance)| distance.takes(plies));
            places.extend(found.map(|(offset, _)| number * RUN + offset));
        }
    }
}
