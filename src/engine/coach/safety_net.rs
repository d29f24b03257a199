//! Whether a move plainly loses something: a small search of captures, quick enough to run
//! between a key and its frame.

use super::material::{MAN, king_worth};
use crate::rules::{Move, Outcome, Position, Side};

/// How many steps of their own the mover may use to follow up a sacrifice.
const FOLLOW_UP_STEPS: u8 = 1;
/// In giveaway, how many plies of forced play are followed.
const GIVEAWAY_PLIES: u8 = 7;
/// A position that takes more nodes gets no warning.
const MOST_NODES: u32 = 20_000;

const GAME: i32 = 1000 * MAN;

/// What a move throws away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlainLoss {
    /// The opponent wins by force.
    Game,
    /// A piece is removed for not capturing.
    Huffed,
    /// The opponent's best reply takes so many pieces, which are not won back.
    Pieces(usize),
}

impl PlainLoss {
    /// What the legal move `mv` loses, if some other move loses less.
    pub(crate) fn of(mv: Move, position: &Position) -> Option<Self> {
        let mut search = Search { mover: position.turn(), nodes_left: MOST_NODES };
        let value = search.after_move(position, mv, FOLLOW_UP_STEPS, 0)?;
        if value >= 0 {
            return None;
        }
        let mut has_better = false;
        for other in position.legal_moves() {
            // A better move must be so without any follow-up that the player might not see.
            has_better = has_better || search.after_move(position, other, 0, 0)? > value;
        }
        has_better.then_some(())?;
        if value <= -GAME / 2 {
            return Some(Self::Game);
        }
        if mv.huffed().is_some() {
            return Some(Self::Huffed);
        }
        let (_, reply) = search.best_reply(&position.after(mv), FOLLOW_UP_STEPS, 1)?;
        Some(Self::Pieces(reply?.captured().len())).filter(|loss| *loss != Self::Pieces(0))
    }
}

/// What `mv` wins or loses once the captures that follow it are over, unless they are too many.
pub(super) fn plain_gain(mv: Move, position: &Position) -> Option<i32> {
    Search { mover: position.turn(), nodes_left: MOST_NODES }.after_move(position, mv, 0, 0)
}

/// Every value is what `mover` gains from there on. Each gives `None` once the nodes run out.
struct Search {
    mover: Side,
    nodes_left: u32,
}

impl Search {
    /// The value of playing `mv`, by either side.
    fn after_move(&mut self, position: &Position, mv: Move, steps: u8, ply: u8) -> Option<i32> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let next = position.after(mv);
        match next.outcome() {
            Some(Outcome::Win(side, _)) => {
                return Some(if side == self.mover { GAME } else { -GAME });
            }
            Some(Outcome::Draw(_)) => return Some(self.gain(position, mv).max(0)),
            None => {}
        }
        let rest = if position.variant().is_giveaway() && ply >= GIVEAWAY_PLIES {
            0
        } else if next.turn() == self.mover {
            self.best_follow_up(&next, steps, ply + 1)?
        } else {
            self.best_reply(&next, steps, ply + 1)?.0
        };
        Some(if rest.abs() == GAME { rest } else { self.gain(position, mv) + rest })
    }

    /// The opponent captures, wins at once, or lets the exchange end.
    fn best_reply(
        &mut self,
        position: &Position,
        steps: u8,
        ply: u8,
    ) -> Option<(i32, Option<Move>)> {
        let moves = position.legal_moves();
        let mut best = (if must_capture(&moves) { GAME } else { 0 }, None);
        for mv in moves {
            let wins = || matches!(position.after(mv).outcome(), Some(Outcome::Win(..)));
            let gives_away = position.variant().is_giveaway();
            if mv.is_capture() || ply == 1 && (gives_away || wins()) {
                let value = self.after_move(position, mv, steps, ply)?;
                best = if value < best.0 { (value, Some(mv)) } else { best };
            }
        }
        Some(best)
    }

    /// The mover captures, offers another piece, or lets the exchange end.
    fn best_follow_up(&mut self, position: &Position, steps: u8, ply: u8) -> Option<i32> {
        let moves = position.legal_moves();
        let mut best = if must_capture(&moves) { -GAME } else { 0 };
        for mv in moves {
            if mv.is_capture() {
                best = best.max(self.after_move(position, mv, steps, ply)?);
            } else if steps > 0 {
                best = best.max(self.after_move(position, mv, steps - 1, ply)?);
            }
        }
        Some(best)
    }

    /// Pieces count for nothing in giveaway, where only losing the game gets a warning.
    fn gain(&self, position: &Position, mv: Move) -> i32 {
        if position.variant().is_giveaway() {
            return 0;
        }
        let next = position.after(mv);
        let lost = |side: Side, king: i32| {
            let count = |at: &Position| at.pieces(side).len() as i32;
            let kings = (position.pieces(side) & position.kings() & mv.captured()).len() as i32;
            MAN * (count(position) - count(&next)) + (king - MAN) * kings
        };
        // The mover's own king counts for less, so that a doubtful trade is taken as fair.
        let king = king_worth(position.variant());
        lost(self.mover.opponent(), king) - lost(self.mover, king.midpoint(MAN))
    }
}

fn must_capture(moves: &[Move]) -> bool {
    moves.iter().all(|mv| mv.is_capture())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::read_move;
    use crate::rules::Variant;

    fn loss(rules: &str, fen: &str, mv: &str) -> Option<PlainLoss> {
        let position = rules.parse::<Variant>().unwrap().read_fen(fen).unwrap();
        PlainLoss::of(read_move(mv, &position).unwrap(), &position)
    }

    #[test]
    fn a_piece_given_for_nothing_or_too_little_is_a_loss() {
        let one = Some(PlainLoss::Pieces(1));
        assert_eq!(loss("box", "W:Wa1,c3,h2:Be5,b8,h8", "c3-d4"), one);
        assert_eq!(loss("box", "W:Wc3,b2,h2:Be5,b8,h8", "c3-d4"), Some(PlainLoss::Pieces(2)));
        assert_eq!(loss("box", "W:Wa1,b2,Kg1:Be5,b8,h8", "g1-d4"), one, "a king for a man");
        assert_eq!(loss("box", "W:Wa1,d4,h2:Be5,f6,b8", "h2-g3"), one, "a threat is ignored");
    }

    #[test]
    fn a_fair_trade_a_combination_and_a_loss_that_cannot_be_helped_are_not() {
        assert_eq!(loss("box", "W:Wa1,b2,c3:Be5,b8,h8", "c3-d4"), None);
        assert_eq!(loss("box", "W:Wa1,b2,c3,e3,f2:Bc5,e5,h8", "c3-d4"), None, "one for two");
        assert_eq!(loss("box", "W:Wc3:Ba5,c5,e5,b6,d6,f6", "c3-d4"), None);
    }

    #[test]
    fn a_missed_capture_is_a_loss_only_where_it_is_huffed() {
        let fen = "W:Wa1,c3,h2:Bd4,b8,h8";
        assert_eq!(loss("box huffing", fen, "h2-g3"), Some(PlainLoss::Huffed));
        assert_eq!(loss("box optional-capture", fen, "c3-b4"), None);
    }

    #[test]
    fn in_giveaway_only_the_game_can_be_lost() {
        assert_eq!(loss("box giveaway", "W:Wa1,c3,h2:Be5,b8,h8", "c3-d4"), None);
        assert_eq!(loss("box giveaway", "W:Wa1,e1,a3,g3:Bh6", "g3-h4"), Some(PlainLoss::Game));
    }

    #[test]
    fn geese_are_warned_of_a_jump_and_the_fox_of_a_block() {
        let start = "B:Wd4:Bc1,d1,e1,c2,d2,e2,a3,b3,c3,d3,e3,f3,g3";
        assert_eq!(loss("lis", start, "c3-c4"), Some(PlainLoss::Pieces(1)));
        assert_eq!(loss("lis", start, "a3-a4"), None);
        assert_eq!(loss("lis", "W:Wd7:Bc6,c5,d6,e7,a3", "d7-c7"), Some(PlainLoss::Game));
        assert_eq!(loss("lis", "W:Wd7:Bc6,c5,d6,e7,d5", "d7-c7"), None, "the only move");
    }
}
