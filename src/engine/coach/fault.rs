//! What is wrong with a move, as the line that follows it shows.

use super::exchange::{Exchange, Material, shortened};
use super::hint::Gain;
use crate::engine::fox;
use crate::engine::score::{Score, Value};
use crate::engine::search::Pv;
use crate::rules::{Move, Position, Side};

/// A line that shows nothing in particular is cut at about this length.
const USUAL_PLIES: usize = 8;
/// A forced end is shown whole if it is no farther off than this.
const MOST_PLIES: usize = 24;

/// The reason why a move is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// The opponent now wins within so many moves.
    LosesGame(u32),
    /// The geese now block the fox within so many moves.
    AllowsBlock(u32),
    LosesPieces {
        lost: Material,
        regained: Material,
    },
    LosesGeese(usize),
    /// The piece that should have captured is removed, and nothing more is lost.
    Huffed,
    /// The better move wins by force, and no win is found after this one.
    MissesWin,
    /// The better move wins more material.
    MissesCapture,
    AllowsKing,
    /// The geese can no longer force a block.
    FreesFox,
    /// The block is farther off than it need be.
    SlowsBlock,
    /// The block is nearer than it need be.
    HastensBlock,
    /// The worst of many small losses that together changed the game.
    TurningPoint,
    Weakens,
}

impl Fault {
    /// The fault of `played`, and as much of the play after it as shows that.
    pub(super) fn of(position: &Position, played: &Pv, better: &Pv) -> (Self, Vec<Move>) {
        let [line, better_line] = [played, better].map(|pv| pv.line().collect::<Vec<_>>());
        let loss = lost_material(position, &line, &better_line);
        let is_lis = position.variant().is_lis();
        let (fault, plies) = match (Score::of(played.value), Score::of(better.value), loss) {
            (Score::Loss(moves), ..) if is_lis && position.turn() == Side::FOX => {
                (Self::AllowsBlock(moves), MOST_PLIES)
            }
            (Score::Loss(moves), Score::Estimate(_) | Score::Win(_), _)
                if loss.is_none_or(|loss| loss.plies >= line.len()) =>
            {
                (Self::LosesGame(moves), MOST_PLIES)
            }
            (.., Some(loss)) if is_lis => (Self::LosesGeese(loss.given.men), loss.plies),
            (.., Some(loss)) if played.mv.huffed().is_some() && loss.plies == 1 => {
                (Self::Huffed, 2)
            }
            (.., Some(Exchange { given, taken, plies, .. })) => {
                (Self::LosesPieces { lost: given, regained: taken }, plies)
            }
            (Score::Loss(moves), ..) => (Self::LosesGame(moves), MOST_PLIES),
            _ if is_lis => (Self::in_lis(position, played.value, better.value), USUAL_PLIES),
            (Score::Estimate(_), Score::Win(_), _) => (Self::MissesWin, USUAL_PLIES),
            _ => Self::in_warcaby(position, &line, &better_line),
        };
        (fault, shortened(position, &line, plies).split_off(1))
    }

    fn in_lis(position: &Position, played: Value, better: Value) -> Self {
        let [after, before] = [played, better].map(|value| fox::is_safe(value, position.board()));
        match position.turn() {
            Side::FOX if after => Self::Weakens,
            Side::FOX => Self::HastensBlock,
            Side::GEESE if before => Self::Weakens,
            Side::GEESE if after => Self::FreesFox,
            Side::GEESE => Self::SlowsBlock,
        }
    }

    fn in_warcaby(position: &Position, line: &[Move], better: &[Move]) -> (Self, usize) {
        if position.variant().is_giveaway() {
            return (Self::Weakens, USUAL_PLIES);
        }
        if net(position, better) > net(position, line).max(0) {
            return (Self::MissesCapture, USUAL_PLIES);
        }
        match [line, better].map(|line| opponent_crowns(position, line)) {
            [Some(plies), None] => (Self::AllowsKing, plies),
            _ => (Self::Weakens, USUAL_PLIES),
        }
    }
}

/// What the better move achieves, unless the one played takes as much.
pub(super) fn missed_gain(position: &Position, played: &Pv, better: &Pv) -> Option<Gain> {
    let [played_net, better_net] =
        [played, better].map(|pv| net(position, &pv.line().collect::<Vec<_>>()));
    let takes_as_much = played_net > 0 && played_net >= better_net;
    Gain::of(position, better)
        .filter(|gain| !(takes_as_much && matches!(gain, Gain::Captures { .. })))
}

/// As much of the better move's line as shows what it achieves.
pub(super) fn better_line(position: &Position, better: &Pv) -> Vec<Move> {
    let line: Vec<_> = better.line().collect();
    let gain = Exchange::decisive(position, &line).filter(|total| total.net > 0);
    let plies = match Score::of(better.value) {
        Score::Win(_) => MOST_PLIES,
        _ => gain.map_or(USUAL_PLIES, |total| total.plies),
    };
    shortened(position, &line, plies)
}

/// The material that `line` loses, unless the better one loses as much.
fn lost_material(position: &Position, line: &[Move], better: &[Move]) -> Option<Exchange> {
    let loss = Exchange::decisive(position, line).filter(|_| !position.variant().is_giveaway())?;
    let totals = Exchange::along(position, better);
    let meanwhile = totals.iter().find(|total| total.plies >= loss.plies).or(totals.last());
    (loss.net < meanwhile.map_or(0, |total| total.net.min(0))).then_some(loss)
}

fn net(position: &Position, line: &[Move]) -> i32 {
    Exchange::decisive(position, line).map_or(0, |total| total.net)
}

/// After how many plies of `line` the opponent has one more king, and no capture is on.
fn opponent_crowns(start: &Position, line: &[Move]) -> Option<usize> {
    const SOON: usize = 12;
    let kings = |at: &Position| (at.pieces(start.turn().opponent()) & at.kings()).len();
    let mut quiet_points = Exchange::along(start, line).into_iter().map(|total| total.plies);
    quiet_points.find(|&plies| {
        let end = line[..plies].iter().fold(*start, |position, &mv| position.after(mv));
        plies <= SOON && kings(&end) > kings(start)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::read_move;
    use crate::rules::Variant;

    fn pv(start: &Position, line: &str) -> Pv {
        let mut position = *start;
        let mut moves = line.split(' ').map(|text| {
            let mv = read_move(text, &position).unwrap();
            position = position.after(mv);
            mv
        });
        Pv { mv: moves.next().unwrap(), continuation: moves.collect(), value: 0, depth: 1 }
    }

    #[test]
    fn the_better_move_wins_material_only_if_it_wins_more_than_the_one_played() {
        let start = Variant::BOX.read_fen("B:Wa1,e7,h4:Bf8,h8,f6,g5,g7").unwrap();
        let (recapture, better) = (pv(&start, "f8xd6 a1-b2"), pv(&start, "f6xd8 h4xf6 g7xe5"));
        assert!(matches!(Gain::of(&start, &better), Some(Gain::Captures { .. })));
        assert_eq!(missed_gain(&start, &recapture, &better), None);

        let start = Variant::BOX.read_fen("W:Wb2,c3,a1:Bc5,e5,h8").unwrap();
        let (quiet, shot) = (pv(&start, "b2-a3"), pv(&start, "c3-d4 e5xc3 b2xb6"));
        assert!(matches!(missed_gain(&start, &quiet, &shot), Some(Gain::Captures { .. })));
    }
}
