//! The ends that a player offers or claims, as the computer judges them.

use std::time::Duration;

use super::by_game::Tables;
use super::evaluator::Knowledge;
use super::fox;
use super::score::{DRAW, Value};
use super::search::{Limits, Root};
use super::state::Engine;
use super::stop::Stop;
use crate::game::Game;
use crate::rules::{Position, Side, SquareSet};

/// The least value at which a side stands better.
const CLEAR_EDGE: Value = 30;

impl Engine {
    /// Whether the fox may claim the win: four to six geese are left, and cannot force a block.
    ///
    /// It solves only the tables for so few geese, which takes up to a tenth of a second, and all
    /// engines share them. Gives `None` if it needs them and is stopped.
    pub fn fox_may_claim(position: &Position, stop: &Stop) -> Option<bool> {
        let rules = position.variant().lis_rules().filter(|_| position.allows_fox_claim());
        rules.map_or(Some(false), |rules| fox::is_unblockable(rules, position.board(), stop))
    }

    /// Whether the computer, playing `side`, takes a draw: when it stands worse, or when the game
    /// is level and has little play left in it. Gives `None` if the game is over or the engine is
    /// stopped.
    pub fn accepts_draw(&mut self, game: &Game, side: Side, stop: &Stop) -> Option<bool> {
        const FEW_PIECES: usize = 10;
        const MANY_QUIET_PLIES: usize = 10;

        if game.outcome().is_some() {
            return None;
        }
        let (position, edge) = (game.position(), self.edge(game, side, stop)?);
        let played_out = position.board().occupied().len() <= FEW_PIECES
            || game.quiet_plies() >= MANY_QUIET_PLIES;
        Some(edge <= -CLEAR_EDGE || played_out && edge < CLEAR_EDGE)
    }

    /// Whether the computer, playing `side`, claims a draw that the federation's limits allow: when
    /// it stands worse, or has less material and no clear edge. Gives `None` if it is stopped.
    pub(crate) fn claims_draw(&mut self, game: &Game, side: Side, stop: &Stop) -> Option<bool> {
        if game.outcome().is_some() || game.draw_limit().is_none() {
            return Some(false);
        }
        let (position, edge) = (game.position(), self.edge(game, side, stop)?);
        let [own, other] = [side, side.opponent()].map(|side| position.pieces(side));
        let worth = |pieces: SquareSet| pieces.len() + 2 * (pieces & position.kings()).len();
        Some(edge <= -CLEAR_EDGE || worth(own) < worth(other) && edge < CLEAR_EDGE)
    }

    /// The value for `side`, by a short search.
    fn edge(&mut self, game: &Game, side: Side, stop: &Stop) -> Option<Value> {
        let limits = Limits::NONE.nodes(750_000).time(Duration::from_millis(500));
        let for_mover = self.search(&Root::of(game), Knowledge::Tables, limits, stop)?.value;
        Some(if game.position().turn() == side { for_mover } else { -for_mover })
    }

    /// Whether the last `plies` moves were all made in a dead draw: an ending of warcaby with up
    /// to four pieces that neither side could win by force. With 0 it judges the position alone.
    ///
    /// It solves the exact tables only if the pieces have been that few for so long, which takes a
    /// second or two. Gives `None` if it needs them and is stopped.
    pub(crate) fn is_dead_draw(&mut self, game: &Game, plies: usize, stop: &Stop) -> Option<bool> {
        if !Self::may_be_dead_draw(game, plies) {
            return Some(false);
        }
        let last = game.turns().len();
        self.await_tables(game.position_at(last - plies), stop)?;
        let mut replay = game.clone();
        Some((last - plies..=last).all(|ply| {
            replay.seek(ply);
            self.tables.ending_value(replay.position(), replay.quiet_plies()) == Some(DRAW)
        }))
    }

    /// The part of [`Self::is_dead_draw`] that costs nothing.
    pub(crate) fn may_be_dead_draw(game: &Game, plies: usize) -> bool {
        let first = game.turns().len().checked_sub(plies).map(|ply| game.position_at(ply));
        first.is_some_and(Tables::cover_ending)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::read_move;
    use crate::rules::Variant;

    #[test]
    fn only_the_side_that_stands_worse_claims_the_draw_and_not_before_the_limit() {
        let mut game = Game::new(Variant::CLASSIC.read_fen("W:WKc1,Kg1:BKb8").unwrap());
        let claims = |game: &Game| {
            Side::BOTH.map(|side| Engine::new().claims_draw(game, side, &Stop::new()).unwrap())
        };
        for text in "c1a3 b8c7 a3b4 c7d8 b4e1 d8c7 e1d2 c7b8 d2c1 b8c7".split(' ') {
            assert_eq!(claims(&game), [false; 2]);
            game.play(read_move(text, game.position()).unwrap()).unwrap();
        }
        assert_eq!(claims(&game), [false, true]);
    }
}
