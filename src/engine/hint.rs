//! A good move, and what it achieves.

use std::time::Duration;

use super::evaluator::Knowledge;
use super::score::Score;
use super::search::{Limits, Pv, Root};
use super::state::Engine;
use super::stop::Stop;
use crate::game::Game;
use crate::rules::{Board, Move, Position, RuleSet, Side, SquareSet};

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
}

/// A number of warcaby pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Material {
    /// How many are men.
    pub men: usize,
    /// How many are kings.
    pub kings: usize,
}

impl Material {
    fn add(&mut self, pieces: SquareSet, kings: SquareSet) {
        self.men += (pieces - kings).len();
        self.kings += (pieces & kings).len();
    }

    /// In men, by the players' rule of thumb.
    pub(crate) const fn worth(self) -> usize {
        self.men + 3 * self.kings
    }
}

impl Engine {
    /// Suggests a move after about half a second, unless the game is over or the engine is stopped.
    pub fn hint(&mut self, game: &Game, stop: &Stop) -> Option<Hint> {
        if game.outcome().is_some() {
            return None;
        }
        let limits = Limits::NONE.time(THINKING_TIME);
        let best = self.search(&Root::of(game), Knowledge::Tables, limits, stop)?;
        Some(Hint { mv: best.mv, gain: Gain::of(game.position(), &best) })
    }
}

impl Gain {
    pub(super) fn of(position: &Position, best: &Pv) -> Option<Self> {
        match (Score::of(best.value), position.rules(), position.turn()) {
            (Score::Win(moves), RuleSet::Lis, Side::GEESE) => Some(Self::BlocksFox(moves)),
            (Score::Win(moves), ..) => Some(Self::Wins(moves)),
            _ => Self::on_the_board(position, best)
                .or_else(|| (position.legal_moves().len() == 1).then_some(Self::OnlyMove)),
        }
    }

    fn on_the_board(position: &Position, best: &Pv) -> Option<Self> {
        let mover = position.turn();
        let after = position.after(best.mv);
        let defends = can_capture(position, mover.opponent()) && !can_capture(&after, after.turn());
        if position.rules() == RuleSet::Lis {
            let geese = best.mv.captured().len();
            return (geese > 0)
                .then_some(Self::TakesGeese(geese))
                .or(defends.then_some(Self::Defends));
        }

        let (taken, given) = exchange(position, best.line())?;
        let crowns =
            !position.kings().contains(best.mv.from()) && after.kings().contains(best.mv.to());
        if taken.worth() > given.worth() {
            Some(Self::Captures { taken, given })
        } else if taken != given {
            None
        } else if crowns && given.kings == 0 {
            Some(Self::Crowns)
        } else if taken.worth() > 0 {
            Some(Self::Captures { taken, given })
        } else {
            defends.then_some(Self::Defends)
        }
    }
}

/// What the mover takes and gives along `line` until neither side has a capture, if it gets there.
fn exchange(start: &Position, line: impl Iterator<Item = Move>) -> Option<(Material, Material)> {
    let (mut taken, mut given) = (Material::default(), Material::default());
    let mut position = *start;
    for mv in line {
        let (victims, huffed) = if position.turn() == start.turn() {
            (&mut taken, &mut given)
        } else {
            (&mut given, &mut taken)
        };
        victims.add(mv.captured(), position.kings());
        let lost = mv.huffed().map(|square| if square == mv.to() { mv.from() } else { square });
        huffed.add(lost.into_iter().collect(), position.kings());

        position = position.after(mv);
        if !Side::BOTH.into_iter().any(|side| can_capture(&position, side)) {
            return Some((taken, given));
        }
    }
    None
}

/// Whether `side` would have a capture if it were to move.
fn can_capture(position: &Position, side: Side) -> bool {
    let [white, black] = Side::BOTH.map(|side| position.pieces(side));
    let board = Board::new(white, black, position.kings(), side);
    Position::from_board(position.variant(), board).legal_moves().iter().any(|mv| mv.is_capture())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::{read_fen, read_move};

    /// The gain of the first move of `line`, if the search expected that line.
    fn gain(rules: &str, fen: &str, line: &str) -> Option<Gain> {
        let start = read_fen(fen, rules.parse().unwrap()).unwrap();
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
        assert_eq!(gain("box", "W:Wc7,f4:BKh2,h6", "c7-d8 h2xe5"), None);
    }

    #[test]
    fn a_threat_is_met_only_if_nothing_is_left_to_take() {
        let fen = "B:Wd4:Bc1,d1,e1,c2,e2,a3,d3,g3";
        assert_eq!(gain("lis", fen, "d1-d2"), Some(Gain::Defends));
        assert_eq!(gain("lis", fen, "a3-a4"), None);
    }
}
