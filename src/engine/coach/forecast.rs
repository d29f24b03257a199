//! A move with the play that the engine expects after it, and the pieces that change hands there.

use super::material::Material;
use super::safety_net::plain_gain;
use crate::engine::score::{DRAW, Score, Value};
use crate::engine::search::Root;
use crate::engine::state::Engine;
use crate::rules::{Move, Outcome, Position, Side, SquareSet};

/// What happens later in a line than this is not offered as a reason.
pub(super) const HORIZON: usize = 24;
/// A lead in pieces counts once it has stood for so many plies, or to the end of the line.
const MUST_LAST: usize = 4;

#[derive(Clone, Debug)]
pub(super) struct Forecast {
    pub(super) start: Position,
    /// The moves of both sides in turn. There is at least one.
    pub(super) moves: Vec<Move>,
    /// For the player of the first move.
    pub(super) value: Value,
    pub(super) basis: Basis,
}

/// How sure a value is that is not a forced end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Basis {
    /// An exact table has the position after the move as drawn.
    ProvenDraw,
    /// The line ends in a proven draw, but the search may have overlooked a better one.
    DrawnLine,
    Search,
}

impl Engine {
    /// Must follow a search from `root`, whose tables it asks.
    pub(super) fn forecast(&self, root: &Root, moves: Vec<Move>, value: Value) -> Forecast {
        let mut forecast = Forecast { start: root.position, moves, value, basis: Basis::Search };
        let is_drawn = |position: Position, quiet| match position.outcome() {
            Some(outcome) => matches!(outcome, Outcome::Draw(_)),
            None => value == DRAW && self.tables.ending_value(&position, quiet) == Some(DRAW),
        };
        let quiet = if root.position.is_progress(forecast.mv()) { 0 } else { root.quiet + 1 };
        if is_drawn(forecast.after(1), quiet) {
            forecast.basis = Basis::ProvenDraw;
        } else if is_drawn(forecast.after(forecast.moves.len()), 0) {
            forecast.basis = Basis::DrawnLine;
        }
        forecast
    }
}

/// What the first mover of a line has taken and given after so many plies. Geese count as men, and
/// so does a man that was crowned on the way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Exchange {
    pub(super) taken: Material,
    pub(super) given: Material,
    /// The worth of `taken` less that of `given`.
    pub(super) net: i32,
    pub(super) plies: usize,
    /// Whether the player to move has no capture.
    is_quiet: bool,
}

impl Forecast {
    pub(super) fn mv(&self) -> Move {
        self.moves[0]
    }

    pub(super) fn score(&self) -> Score {
        Score::of(self.value)
    }

    pub(super) fn after(&self, plies: usize) -> Position {
        self.moves[..plies].iter().fold(self.start, |position, &mv| position.after(mv))
    }

    /// The running totals at each point where the player to move has no capture.
    pub(super) fn exchanges(&self) -> Vec<Exchange> {
        self.totals().into_iter().filter(|total| total.is_quiet).collect()
    }

    /// The running totals after each ply.
    fn totals(&self) -> Vec<Exchange> {
        let (mut total, mut totals) = (Exchange::default(), Vec::new());
        let (mut position, mut kings) = (self.start, self.start.kings());
        for &mv in &self.moves {
            let (victims, huffed) = if position.turn() == self.start.turn() {
                (&mut total.taken, &mut total.given)
            } else {
                (&mut total.given, &mut total.taken)
            };
            victims.add(mv.captured(), kings);
            if kings.contains(mv.from()) {
                kings = (kings - SquareSet::of(mv.from())) | SquareSet::of(mv.to());
            }
            huffed.add(mv.huffed().into_iter().collect(), kings);
            position = position.after(mv);
            kings = kings & position.kings();

            let variant = position.variant();
            total.plies += 1;
            total.net = total.taken.worth(variant) - total.given.worth(variant);
            total.is_quiet = !can_capture(&position, position.turn());
            totals.push(total);
        }
        totals
    }

    /// The first total that leaves one side ahead by a margin that lasts. Giveaway has none, since
    /// its pieces are no gain.
    pub(super) fn decisive(&self) -> Option<Exchange> {
        let totals = self.exchanges();
        let lasts = |total: &&Exchange| {
            let soon = total.plies..=total.plies + MUST_LAST;
            let mut later = totals.iter().filter(|later| soon.contains(&later.plies));
            total.net != 0 && later.all(|later| later.net * total.net.signum() >= total.net.abs())
        };
        let total = totals.iter().take_while(|total| total.plies <= HORIZON).find(lasts);
        total.copied().filter(|_| !self.start.variant().is_giveaway())
    }

    /// The material that this line loses, unless the `better` one loses as much about as soon.
    pub(super) fn loss_against(&self, better: &Self) -> Option<Exchange> {
        self.decisive().filter(|loss| loss.net < better.lasting_net(loss.plies).min(0))
    }

    /// The material that this line wins, unless the `worse` one wins as much about as soon.
    pub(super) fn gain_against(&self, worse: &Self) -> Option<Exchange> {
        self.decisive().filter(|gain| gain.net > worse.lasting_net(gain.plies).max(0))
    }

    fn lasting_net(&self, plies: usize) -> i32 {
        self.decisive().filter(|total| total.plies <= plies + MUST_LAST).map_or(0, |it| it.net)
    }

    /// Whether the side that loses by `exchange` has no way out after the first move: at each of
    /// its turns, every other move plainly leaves it behind too. That test is shallow, so a free
    /// move counts only where the loss follows it at once.
    pub(super) fn is_forced(&self, exchange: Exchange) -> bool {
        let turns = self.start.along(&self.moves[..exchange.plies]).skip(1).zip(self.totals());
        turns.filter(|((at, _), _)| at.turn() == self.loser_by(exchange)).all(
            |((at, mv), total)| {
                let behind = total.net * exchange.net.signum();
                let loses_too = |other| plain_gain(other, &at).is_some_and(|gain| gain < behind);
                let is_soon = mv.is_capture() || exchange.plies <= total.plies + 2;
                is_soon && at.legal_moves().into_iter().all(|other| other == mv || loses_too(other))
            },
        )
    }

    /// The ply of the largest capture that the winner of `exchange` makes in it.
    pub(super) fn main_capture(&self, exchange: Exchange) -> usize {
        let first = usize::from(self.loser_by(exchange) == self.start.turn());
        let plies = (first..exchange.plies).step_by(2);
        plies.max_by_key(|&ply| self.moves[ply].captured().len()).unwrap_or(first)
    }

    fn loser_by(&self, exchange: Exchange) -> Side {
        if exchange.net < 0 { self.start.turn() } else { self.start.turn().opponent() }
    }

    /// The ply at which `side` crowns a king that it still has when no capture is on.
    pub(super) fn crowning(&self, side: Side) -> Option<usize> {
        let kings = |plies| {
            let position = self.after(plies);
            (position.pieces(side) & position.kings()).len()
        };
        let quiet = self.exchanges().into_iter().map(|total| total.plies);
        let end = quiet.take_while(|&plies| plies <= HORIZON).find(|&it| kings(it) > kings(0))?;
        (0..end).rfind(|&ply| kings(ply + 1) > kings(ply))
    }

    /// The start of the line: at least `plies` long if it can be, and not ending amid captures.
    pub(super) fn shortened(&self, plies: usize) -> &[Move] {
        let quiet = self.exchanges().into_iter().find(|total| total.plies >= plies);
        &self.moves[..quiet.map_or(self.moves.len(), |total| total.plies)]
    }

    /// A forecast of the given moves, as if the search had expected them.
    #[cfg(test)]
    pub(super) fn example(rules: &str, fen: &str, line: &str, value: Value) -> Self {
        let start = rules.parse::<crate::rules::Variant>().unwrap().read_fen(fen).unwrap();
        let mut forecast = Self { start, moves: Vec::new(), value, basis: Basis::Search };
        for text in line.split(' ') {
            let position = forecast.after(forecast.moves.len());
            forecast.moves.push(crate::record::read_move(text, &position).unwrap());
        }
        forecast
    }
}

/// Whether `side` would have a capture if it were to move.
pub(super) fn can_capture(position: &Position, side: Side) -> bool {
    position.with_turn(side).legal_moves().iter().any(|mv| mv.is_capture())
}
