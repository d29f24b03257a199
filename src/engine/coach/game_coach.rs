//! What the coach needs to know of a game.

use super::forecast::Forecast;
use super::gain::Gain;
use super::reason::Reason;
use crate::engine::score::Value;
use crate::record::Mark;
use crate::rules::Position;

/// Every value is that of the player to move.
pub(super) trait GameCoach {
    /// Who stands better: from -1, won for Black or the geese, to 1, won for White or the fox.
    fn balance(&self, position: &Position, value: Value) -> f32;

    /// The mark for a move that is worth `played`, where another is worth `other`.
    fn mark(&self, position: &Position, other: Value, played: Value) -> Option<Mark>;

    /// Whether even the `best` move does not save the mover.
    fn is_lost(&self, best: &Forecast) -> bool;

    /// Whether the mover is so lost that marking a move would teach nothing.
    fn is_hopeless(&self, best: &Forecast) -> bool;

    /// What the move achieves, where that can be said.
    fn gain(&self, forecast: &Forecast) -> Option<Gain>;

    /// What is wrong with the move `played`, where its line or the `better` one shows that.
    fn reason(&self, played: &Forecast, better: &Forecast) -> Option<Reason>;

    /// The fall in a side's balance, over moves that are all unmarked, at which the costliest of
    /// them gets a mark. `None` if the balance drifts even under good play.
    fn slide(&self) -> Option<f32>;

    /// Whether a search that has plies to spare puts off a capture that it is sure of.
    fn postpones_captures(&self) -> bool;
}
