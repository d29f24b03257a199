//! What the coach knows of Fox and Geese.

use super::forecast::Forecast;
use super::gain::Gain;
use super::game_coach::GameCoach;
use super::reason::{Reason, Trade};
use crate::engine::fox;
use crate::engine::score::{Score, Value};
use crate::record::Mark;
use crate::rules::{Position, Side};

pub(super) struct LisCoach;

impl GameCoach for LisCoach {
    fn balance(&self, position: &Position, value: Value) -> f32 {
        fox::balance(value, position.board())
    }

    fn mark(&self, position: &Position, other: Value, played: Value) -> Option<Mark> {
        fox::mark(other, played, position.board())
    }

    fn is_lost(&self, best: &Forecast) -> bool {
        matches!(best.score(), Score::Loss(_)) || self.is_hopeless(best)
    }

    /// A fox that can be blocked still has a game, since the geese must find the way.
    fn is_hopeless(&self, best: &Forecast) -> bool {
        best.start.turn() == Side::GEESE && is_fox_safe(best)
    }

    fn gain(&self, forecast: &Forecast) -> Option<Gain> {
        let geese = forecast.mv().captured().len();
        match (forecast.start.turn(), forecast.score()) {
            (Side::GEESE, Score::Win(moves)) => Some(Gain::BlocksFox(moves)),
            _ => Gain::of(forecast, (geese > 0).then_some(Gain::TakesGeese(geese))),
        }
    }

    fn reason(&self, played: &Forecast, better: &Forecast) -> Option<Reason> {
        match played.start.turn() {
            Side::FOX => reason_of_fox(played, better),
            Side::GEESE => reason_of_geese(played, better),
        }
    }

    /// The block comes nearer with every good move of the geese.
    fn slide(&self) -> Option<f32> {
        None
    }

    fn postpones_captures(&self) -> bool {
        true
    }
}

fn is_fox_safe(forecast: &Forecast) -> bool {
    fox::is_safe(forecast.value, forecast.start.board())
}

/// How far apart the blocks are estimated to be, if that is too much to be the estimate's error.
fn moves_apart(played: &Forecast, better: &Forecast) -> Option<u32> {
    const FEWEST: u32 = 9;
    fox::moves_apart([played.value, better.value], &played.start).filter(|&it| it >= FEWEST)
}

fn reason_of_fox(played: &Forecast, better: &Forecast) -> Option<Reason> {
    let gain = better.gain_against(played).map(|gain| Trade::of(better, gain));
    match (played.score(), better.score()) {
        (Score::Loss(moves), _) => Some(Reason::AllowsBlock(moves)),
        (Score::Estimate(_), Score::Win(_)) => Some(Reason::MissesWin),
        _ => {
            gain.map(Reason::MissesGeese).or(moves_apart(played, better).map(Reason::HastensBlock))
        }
    }
}

fn reason_of_geese(played: &Forecast, better: &Forecast) -> Option<Reason> {
    let loss = played.loss_against(better).map(|loss| Trade::of(played, loss));
    match (loss, played.score(), better.score()) {
        (Some(loss), ..) if loss.is_forced => Some(Reason::LosesGeese(loss)),
        (_, Score::Loss(moves), _) => Some(Reason::LosesGame(moves)),
        _ if is_fox_safe(played) => Some(Reason::FreesFox),
        (_, Score::Win(moves), Score::Win(fewest)) => Some(Reason::DelaysBlock { moves, fewest }),
        (None, _, Score::Win(_)) => Some(Reason::MissesWin),
        _ => loss.map(Reason::LosesGeese).or(moves_apart(played, better).map(Reason::SlowsBlock)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_threat_is_met_only_if_nothing_is_left_to_take() {
        let fen = "B:Wd4:Bc1,d1,e1,c2,e2,a3,d3,g3";
        let gain = |line| LisCoach.gain(&Forecast::example("lis", fen, line, 0));
        assert_eq!([gain("d1-d2"), gain("a3-a4")], [Some(Gain::Defends), None]);
    }
}
