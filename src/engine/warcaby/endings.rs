//! Up to three kings against one, solved by retrograde analysis.
//!
//! Most won games come down to this, and the win can take nearly all of the fifteen moves that the
//! rules allow, so a search would often miss it.

use crate::engine::score::{DRAW, Value, WIN, delayed, plies_to_end};
use crate::rules::{Board, Direction, Outcome, Position, Rules, Side, Square, SquareSet, Warcaby};

const MOST_HUNTERS: usize = 3;
/// How many ways there are to place fewer than 1, 2, 3 and 4 hunters.
const PLACEMENTS_BELOW: [usize; 4] = [0, 32, 32 + 496, 32 + 496 + 4960];
const ENTRIES: usize = PLACEMENTS_BELOW[MOST_HUNTERS] * 32 * 2;

pub(in crate::engine) struct Endings {
    rules: Warcaby,
    values: Vec<i16>,
}

impl Endings {
    /// Whether a search from `position` is likely to reach these endings.
    pub(super) fn are_near(position: &Position) -> bool {
        position.board().occupied().len() <= 9
    }

    /// Takes a few hundredths of a second.
    pub(super) fn solve(rules: Warcaby) -> Self {
        let mut solver = Solver {
            endings: Self { rules, values: vec![0; ENTRIES] },
            escapes: vec![0; ENTRIES],
            decided: Vec::new(),
        };
        let mut placements = vec![SquareSet::EMPTY];
        for _ in 1..=MOST_HUNTERS {
            placements = placements.into_iter().flat_map(with_one_more).collect();
            solver.enter(&placements);
            solver.work_backwards();
        }
        solver.endings
    }

    /// The value for the mover, if the board is one of these, and any win comes soon enough to be
    /// sure of beating the draw for lack of progress.
    #[inline]
    pub(super) fn probe(&self, board: &Board, quiet: usize) -> Option<Value> {
        if board.kings != board.occupied() {
            return None;
        }
        let (own, enemy) = (board.own.len(), board.enemy.len());
        if own.min(enemy) != 1 || own.max(enemy) > MOST_HUNTERS {
            return None;
        }
        let value = self.value(Kings::of(board));
        let is_in_time = |plies| quiet + plies as usize <= Warcaby::QUIET_LIMIT;
        plies_to_end(value).is_none_or(is_in_time).then_some(value)
    }

    fn value(&self, kings: Kings) -> Value {
        Value::from(self.values[kings.index()])
    }

    fn value_by_rule(&self, board: &Board) -> Option<Value> {
        Some(match self.rules.outcome(board)? {
            Outcome::Win(winner, _) if winner == board.turn => WIN,
            Outcome::Win(..) => -WIN,
            Outcome::Draw(_) => DRAW,
        })
    }
}

struct Solver {
    endings: Endings,
    /// For a position still in doubt, how many of its moves are not yet known to lose.
    escapes: Vec<u8>,
    /// The won and lost positions whose predecessors are still to be told, by plies to the end.
    decided: Vec<Vec<Kings>>,
}

impl Solver {
    /// Values the positions that are over or have a capture on, which lead to smaller endings, and
    /// counts the moves of the rest.
    fn enter(&mut self, placements: &[SquareSet]) {
        let rules = self.endings.rules;
        let mut moves = Vec::new();
        for &hunters in placements {
            for prey in (Warcaby::SQUARES - hunters).into_iter().map(SquareSet::of) {
                let both =
                    [Kings { own: hunters, enemy: prey }, Kings { own: prey, enemy: hunters }];
                // One against one comes round again with the roles swapped.
                for &kings in &both[..hunters.len().min(2)] {
                    let board = kings.board();
                    if let Some(value) = self.endings.value_by_rule(&board) {
                        self.decide(kings, value);
                    } else if Warcaby::capturers(&board).is_empty() {
                        let slides = kings.own.into_iter().map(|king| kings.reach(king).len());
                        self.escapes[kings.index()] = slides.sum::<usize>() as u8;
                    } else {
                        rules.generate(&board, &mut moves);
                        let values = moves.drain(..).map(|mv| {
                            let next = rules.play(&board, mv);
                            let by_rule = self.endings.value_by_rule(&next);
                            -by_rule.unwrap_or_else(|| self.endings.value(Kings::of(&next)))
                        });
                        self.decide(kings, delayed(values.max().unwrap_or(-WIN), 1));
                    }
                }
            }
        }
    }

    /// A position is won if one move wins, and lost once all lose. What is left is drawn.
    fn work_backwards(&mut self) {
        let mut plies = 0;
        while let Some(layer) = self.decided.get_mut(plies).map(std::mem::take) {
            for kings in layer {
                let value = delayed(-self.endings.value(kings), 1);
                for king in kings.enemy {
                    for from in kings.reach(king) {
                        let own = (kings.enemy - SquareSet::of(king)) | SquareSet::of(from);
                        self.learn(Kings { own, enemy: kings.own }, value);
                    }
                }
            }
            plies += 1;
        }
    }

    /// Notes that one move of `kings` is worth `value`.
    fn learn(&mut self, kings: Kings, value: Value) {
        let escapes = &mut self.escapes[kings.index()];
        if *escapes > 0 {
            *escapes = if value > 0 { 0 } else { *escapes - 1 };
            if *escapes == 0 {
                self.decide(kings, value);
            }
        }
    }

    fn decide(&mut self, kings: Kings, value: Value) {
        self.endings.values[kings.index()] = value as i16;
        if let Some(plies) = plies_to_end(value).map(|plies| plies as usize) {
            self.decided.resize(self.decided.len().max(plies + 1), Vec::new());
            self.decided[plies].push(kings);
        }
    }
}

/// A board of kings alone, on which colour does not matter.
#[derive(Clone, Copy)]
struct Kings {
    own: SquareSet,
    enemy: SquareSet,
}

impl Kings {
    fn of(board: &Board) -> Self {
        Self { own: board.own, enemy: board.enemy }
    }

    fn board(self) -> Board {
        Board::new(self.own, self.enemy, self.own | self.enemy, Side::White)
    }

    /// Where a king can slide to, and so also where it can have come from.
    fn reach(self, king: Square) -> SquareSet {
        let free = Warcaby::SQUARES - self.own - self.enemy;
        let slides = Direction::DIAGONAL.map(|way| SquareSet::of(king).slide(way, free));
        slides.into_iter().fold(SquareSet::EMPTY, |all, slide| all | slide)
    }

    /// The hunters' rank among all placements, then the lone king's square and whose turn it is.
    #[inline]
    fn index(self) -> usize {
        let hunters_move = self.enemy.into_iter().nth(1).is_none();
        let (hunters, prey) =
            if hunters_move { (self.own, self.enemy) } else { (self.enemy, self.own) };
        let number = |square: Square| square.index() / 2;
        let pairs = |n: usize| n * n.saturating_sub(1) / 2;
        let triples = |n: usize| pairs(n) * n.saturating_sub(2) / 3;
        let mut hunters = hunters.into_iter().map(number);
        let placement = match (hunters.next().unwrap_or(0), hunters.next(), hunters.next()) {
            (a, None, _) => a,
            (a, Some(b), None) => PLACEMENTS_BELOW[1] + a + pairs(b),
            (a, Some(b), Some(c)) => PLACEMENTS_BELOW[2] + a + pairs(b) + triples(c),
        };
        (placement * 32 + prey.first().map_or(0, number)) * 2 + usize::from(hunters_move)
    }
}

/// The placement with a king added below its lowest, so that each set is made only once.
fn with_one_more(placement: SquareSet) -> impl Iterator<Item = SquareSet> {
    let below = Warcaby::SQUARES.into_iter().take_while(move |&square| !placement.contains(square));
    below.map(move |square| placement | SquareSet::of(square))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::RuleSet;

    #[test]
    fn each_value_follows_from_those_one_move_later() {
        let mut rng = fastrand::Rng::with_seed(1);
        for &rule_set in RuleSet::ALL {
            let RuleSet::Warcaby(rules) = rule_set else { continue };
            let endings = Endings::solve(rules);
            let value = |board: &Board| {
                endings.value_by_rule(board).unwrap_or_else(|| endings.value(Kings::of(board)))
            };
            for _ in 0..20_000 {
                let mut squares: Vec<_> = Warcaby::SQUARES.into_iter().collect();
                rng.shuffle(&mut squares);
                let prey = SquareSet::of(squares[0]);
                let hunters = squares[1..=rng.usize(1..=MOST_HUNTERS)].iter().copied().collect();
                let turn = Side::BOTH[rng.usize(..2)];
                let position =
                    Position::from_board(rule_set, Board::new(hunters, prey, hunters | prey, turn));
                if position.outcome().is_none() {
                    let moves = position.legal_moves().into_iter();
                    let best = moves.map(|mv| -value(position.after(mv).board())).max().unwrap();
                    assert_eq!(value(position.board()), delayed(best, 1), "{position:?}");
                }
            }
        }
    }
}
