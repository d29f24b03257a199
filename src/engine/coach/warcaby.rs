//! What the coach knows of warcaby.

use super::forecast::{Basis, Exchange, Forecast};
use super::gain::Gain;
use super::game_coach::GameCoach;
use super::material::{MAN, lead};
use super::reason::{Reason, Trade};
use crate::engine::score::{Score, Value};
use crate::record::Mark;
use crate::rules::{Position, Side};

/// A side with this value or less is expected to lose.
const LOST: Value = -150;
/// A lost game is hopeless once the loser is so far behind in material.
const HOPELESS: i32 = -3 * MAN;

pub(super) struct WarcabyCoach;

impl GameCoach for WarcabyCoach {
    fn balance(&self, position: &Position, value: Value) -> f32 {
        chances(if position.turn() == Side::White { value } else { -value })
    }

    fn mark(&self, _: &Position, other: Value, played: Value) -> Option<Mark> {
        match chances(other) - chances(played) {
            0.6.. => Some(Mark::Blunder),
            0.35.. => Some(Mark::Mistake),
            0.2.. => Some(Mark::Dubious),
            _ => None,
        }
    }

    fn is_lost(&self, best: &Forecast) -> bool {
        best.value <= LOST
    }

    fn is_hopeless(&self, best: &Forecast) -> bool {
        let is_far_behind = lead(&best.start, best.start.turn()) <= HOPELESS;
        matches!(best.score(), Score::Loss(_)) || self.is_lost(best) && is_far_behind
    }

    fn gain(&self, forecast: &Forecast) -> Option<Gain> {
        Gain::of(forecast, gain_on_the_board(forecast))
    }

    fn reason(&self, played: &Forecast, better: &Forecast) -> Option<Reason> {
        let loss = played.loss_against(better).map(|loss| Trade::of(played, loss));
        let gain = better.gain_against(played).map(|gain| Trade::of(better, gain));
        let ends_game = |loss: Trade| played.after(loss.plies).outcome().is_some();
        let (mover, was_won) = (played.start.turn(), matches!(better.score(), Score::Win(_)));
        let only_in = |line: &Forecast, other: &Forecast, side| {
            let is_gain = !line.start.variant().is_giveaway();
            line.crowning(side).filter(|_| is_gain && other.crowning(side).is_none())
        };
        // What is certain comes first, and of that what a beginner can see.
        Some(match (loss, played.score(), gain) {
            (Some(Trade { plies: 1, .. }), ..) => Reason::Huffed,
            (Some(loss), ..) if loss.is_forced && !ends_game(loss) => Reason::LosesPieces(loss),
            (_, Score::Loss(moves), _) if better.basis == Basis::ProvenDraw => {
                Reason::LosesDraw(moves)
            }
            (_, Score::Loss(moves), _) => Reason::LosesGame(moves),
            _ if was_won && played.basis == Basis::ProvenDraw => Reason::DrawsWonGame,
            _ if played.basis != Basis::Search => Reason::LeadsToDraw { was_won },
            (.., Some(gain)) if gain.is_forced => Reason::MissesPieces(gain),
            _ if was_won => Reason::MissesWin,
            (Some(loss), ..) => Reason::LosesPieces(loss),
            (.., Some(gain)) => Reason::MissesPieces(gain),
            _ => only_in(played, better, mover.opponent())
                .map(Reason::AllowsKing)
                .or_else(|| only_in(better, played, mover).map(Reason::MissesKing))?,
        })
    }

    fn slide(&self) -> Option<f32> {
        Some(0.55)
    }

    fn postpones_captures(&self) -> bool {
        false
    }
}

/// The expected result, from -1 to 1. A further man matters little to a side that is far ahead.
fn chances(value: Value) -> f32 {
    // Platforms differ in the last digit of `tanh`, which the narrowing removes.
    (f64::from(value) / 150.0).tanh() as f32
}

fn gain_on_the_board(forecast: &Forecast) -> Option<Gain> {
    let (start, mover) = (&forecast.start, forecast.start.turn());
    let Exchange { taken, given, .. } = *forecast.exchanges().first()?;
    if start.variant().is_giveaway() {
        let (given, taken) = (given.pieces(), taken.pieces());
        return (given > taken).then_some(Gain::Sheds { given, taken });
    }
    match forecast.decisive().filter(|&total| forecast.is_forced(total)) {
        Some(Exchange { taken, given, net: 1.., .. }) => Some(Gain::Captures { taken, given }),
        Some(_) => None,
        None if taken != given => None,
        None if forecast.crowning(mover) == Some(0) => Some(Gain::Crowns),
        None => (taken.pieces() > 0 && lead(start, mover) > 0).then_some(Gain::Simplifies),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::coach::material::Material;
    use crate::engine::score::win_in;

    const SHOT: &str = "W:Wg1,f2,c3,e3:Bc5,e5,b8";

    fn gain(fen: &str, line: &str) -> Option<Gain> {
        WarcabyCoach.gain(&Forecast::example("box", fen, line, 0))
    }

    #[test]
    fn an_exchange_is_counted_to_its_end() {
        let [taken, given] = [2, 1].map(|men| Material { men, kings: 0 });
        let shot = gain(SHOT, "e3-d4 c5xe3 f2xf6");
        assert_eq!(shot, Some(Gain::Captures { taken, given }));
        assert_eq!(gain("W:Wa1,b2,c3:Be5,b8,h8", "c3-d4 e5xc3"), None, "it ends in mid-exchange");
    }

    #[test]
    fn an_even_trade_is_a_gain_only_for_the_side_that_is_ahead() {
        assert_eq!(gain("W:Wa1,b2,c3:Be5,b8,h8", "c3-d4 e5xc3 b2xd4"), None);
        assert_eq!(gain("W:Wa1,b2,c3:Be5,h8", "c3-d4 e5xc3 b2xd4"), Some(Gain::Simplifies));
    }

    #[test]
    fn a_piece_that_the_opponent_chooses_to_give_is_no_gain() {
        assert_eq!(gain("W:Wa1,c3:Be5,h8", "a1-b2 e5-d4 c3xe5 h8-g7"), None);
        assert_eq!(gain("W:Wb2,c3,a1:Bc5,e5,h8", "c3-d4 e5xc3 b2xb6"), None, "c5xe3 is safe");
        let lost = Forecast::example("box", "W:Wa1,c3:Bd4,h8", "c3xe5", -win_in(10));
        assert_eq!(WarcabyCoach.gain(&lost), Some(Gain::OnlyMove));
    }

    #[test]
    fn a_crown_counts_unless_a_man_is_lost_meanwhile() {
        assert_eq!(gain("W:Wc7,a1:Bh6", "c7-d8"), Some(Gain::Crowns));
        assert_eq!(gain("W:Wc7,f4,a1:BKh2,h6", "c7-d8 h2xe5"), None);
    }

    #[test]
    fn material_is_missed_only_if_the_better_move_wins_more_than_the_one_played() {
        let reason = |fen, lines: [&str; 2]| {
            let [played, better] = lines.map(|line| Forecast::example("box", fen, line, 0));
            WarcabyCoach.reason(&played, &better)
        };
        let fen = "B:Wa1,e7,h4:Bf8,h8,f6,g5,g7";
        assert_eq!(reason(fen, ["f8xd6 a1-b2", "f6xd8 h4xf6 g7xe5"]), None);
        let missed = reason(SHOT, ["g1-h2", "e3-d4 c5xe3 f2xf6"]);
        assert!(matches!(missed, Some(Reason::MissesPieces(Trade { is_forced: true, .. }))));
    }
}
