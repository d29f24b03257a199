//! A good move, and what it achieves.

use std::time::Duration;

use super::exchange::{Exchange, Material, can_capture, gifts};
use crate::engine::Engine;
use crate::engine::evaluator::Knowledge;
use crate::engine::score::{DRAW, Score};
use crate::engine::search::{Limits, Pv, Root};
use crate::engine::stop::Stop;
use crate::game::Game;
use crate::rules::{Move, Position, Side};

const THINKING_TIME: Duration = Duration::from_millis(500);

/// A suggestion for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The move.
    pub mv: Move,
    /// What it achieves, where that can be said.
    pub gain: Option<Gain>,
}

/// What a move achieves against the best defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gain {
    /// It wins the game within so many moves, this one included.
    Wins(u32),
    /// It blocks the fox within so many moves, this one included.
    BlocksFox(u32),
    /// Once the captures are over, the mover is no worse off in pieces.
    Captures {
        /// What the opponent loses.
        taken: Material,
        /// What the mover loses.
        given: Material,
    },
    /// It takes so many geese.
    TakesGeese(usize),
    /// It makes a king that is not taken at once.
    Crowns,
    /// It leaves nothing to take, where the opponent was about to capture.
    Defends,
    /// There is no other move.
    OnlyMove,
    /// In giveaway, the mover gets rid of more pieces than the opponent.
    Sheds {
        /// How many the mover loses.
        given: usize,
        /// How many the opponent loses.
        taken: usize,
    },
    /// The position is a proven draw, and the move keeps it so.
    HoldsDraw,
    /// The game is lost against the best play, and the move makes it last longest.
    HoldsOut,
    /// It prepares a capture where there was none.
    Threatens,
    /// It gives nothing away, where some other move would.
    KeepsPieces,
}

impl Engine {
    /// Suggests a move after about half a second, unless the game is over or the engine is stopped.
    pub fn hint(&mut self, game: &Game, stop: &Stop) -> Option<Hint> {
        if game.outcome().is_some() {
            return None;
        }
        let root = Root::of(game);
        let best = self.search(&root, Knowledge::Tables, Limits::NONE.time(THINKING_TIME), stop)?;
        let gifts = gifts(&root, stop)?;
        let keeps_pieces = !gifts.is_empty() && !gifts.contains(&best.mv);
        let gain = Gain::of(game.position(), &best).or(keeps_pieces.then_some(Gain::KeepsPieces));
        Some(Hint { mv: best.mv, gain })
    }
}

impl Gain {
    pub(super) fn of(position: &Position, best: &Pv) -> Option<Self> {
        let is_flock = position.variant().is_lis() && position.turn() == Side::GEESE;
        let score = Score::of(best.value);
        match score {
            Score::Win(moves) if is_flock => Some(Self::BlocksFox(moves)),
            Score::Win(moves) => Some(Self::Wins(moves)),
            _ => Self::on_the_board(position, best).or_else(|| match score {
                _ if position.legal_moves().len() == 1 => Some(Self::OnlyMove),
                Score::Loss(_) => Some(Self::HoldsOut),
                Score::Estimate(DRAW) if Engine::is_in_tables(position) => Some(Self::HoldsDraw),
                _ => threatens(position, best.mv).then_some(Self::Threatens),
            }),
        }
    }

    fn on_the_board(position: &Position, best: &Pv) -> Option<Self> {
        let after = position.after(best.mv);
        let defends = can_capture(position, after.turn()) && !can_capture(&after, after.turn());
        if position.variant().is_lis() {
            let geese = best.mv.captured().len();
            return (geese > 0)
                .then_some(Self::TakesGeese(geese))
                .or(defends.then_some(Self::Defends));
        }

        let line: Vec<_> = best.line().collect();
        let first = *Exchange::along(position, &line).first()?;
        if position.variant().is_giveaway() {
            let (given, taken) = (first.given.pieces(), first.taken.pieces());
            return (given > taken).then_some(Self::Sheds { given, taken });
        }
        let decisive = Exchange::decisive(position, &line);
        let Exchange { taken, given, .. } = decisive.unwrap_or(first);
        let crowns =
            !position.kings().contains(best.mv.from()) && after.kings().contains(best.mv.to());
        if decisive.is_some_and(|total| total.net > 0) {
            Some(Self::Captures { taken, given })
        } else if taken != given {
            None
        } else if crowns && taken.pieces() == 0 {
            Some(Self::Crowns)
        } else if taken.pieces() > 0 {
            Some(Self::Captures { taken, given })
        } else {
            defends.then_some(Self::Defends)
        }
    }
}

fn threatens(position: &Position, mv: Move) -> bool {
    let (mover, after) = (position.turn(), position.after(mv));
    !position.variant().is_giveaway()
        && !can_capture(position, mover)
        && !can_capture(&after, after.turn())
        && can_capture(&after, mover)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::read_move;
    use crate::rules::Variant;

    /// The gain of the first move of `line`, if the search expected that line.
    fn gain(rules: &str, fen: &str, line: &str) -> Option<Gain> {
        let start = rules.parse::<Variant>().unwrap().read_fen(fen).unwrap();
        let mut position = start;
        let mut moves = line.split(' ').map(|text| {
            let mv = read_move(text, &position).unwrap();
            position = position.after(mv);
            mv
        });
        let best = Pv { mv: moves.next()?, continuation: moves.collect(), value: 0, depth: 1 };
        Gain::of(&start, &best)
    }

    fn men(taken: usize, given: usize) -> Option<Gain> {
        let [taken, given] = [taken, given].map(|men| Material { men, kings: 0 });
        Some(Gain::Captures { taken, given })
    }

    #[test]
    fn an_exchange_is_counted_to_its_end() {
        let fen = "W:Wa1,b2,c3:Be5,b8,h8";
        assert_eq!(gain("box", fen, "c3-d4 e5xc3 b2xd4"), men(1, 1));
        assert_eq!(gain("box", "W:Wb2,c3,a1:Bc5,e5,h8", "c3-d4 e5xc3 b2xb6"), men(2, 1));
        assert_eq!(gain("box", fen, "c3-d4 e5xc3"), None, "the line ends in mid-exchange");
    }

    #[test]
    fn a_crown_counts_unless_a_man_is_lost_meanwhile() {
        assert_eq!(gain("box", "W:Wc7,a1:Bh6", "c7-d8"), Some(Gain::Crowns));
        assert_eq!(gain("box", "W:Wc7,f4,a1:BKh2,h6", "c7-d8 h2xe5"), None);
    }

    #[test]
    fn a_threat_is_met_only_if_nothing_is_left_to_take() {
        let fen = "B:Wd4:Bc1,d1,e1,c2,e2,a3,d3,g3";
        assert_eq!(gain("lis", fen, "d1-d2"), Some(Gain::Defends));
        assert_eq!(gain("lis", fen, "a3-a4"), None);
    }
}
