//! Counting the pieces that a line of play wins and loses.

use crate::engine::Engine;
use crate::engine::evaluator::Knowledge;
use crate::engine::material::{MAN, king_worth};
use crate::engine::score::Value;
use crate::engine::search::{Limits, Root};
use crate::engine::stop::Stop;
use crate::rules::{Board, Move, Position, Side, SquareSet, Variant};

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

    pub(crate) const fn pieces(self) -> usize {
        self.men + self.kings
    }

    fn worth(self, variant: Variant) -> i32 {
        MAN * self.men as i32 + king_worth(variant) * self.kings as i32
    }
}

/// What the first mover of a line has taken and given, at a point where no capture is on. Geese
/// count as men, and so does a man that was crowned on the way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Exchange {
    pub(super) taken: Material,
    pub(super) given: Material,
    /// The worth of `taken` less that of `given`.
    pub(super) net: i32,
    pub(super) plies: usize,
}

impl Exchange {
    /// The running totals at each point of `line` where the player to move has no capture.
    pub(super) fn along(start: &Position, line: &[Move]) -> Vec<Self> {
        let (mut total, mut totals) = (Self::default(), Vec::new());
        let (mut position, mut kings) = (*start, start.kings());
        for &mv in line {
            let (victims, huffed) = if position.turn() == start.turn() {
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

            total.plies += 1;
            total.net = total.taken.worth(start.variant()) - total.given.worth(start.variant());
            if !can_capture(&position, position.turn()) {
                totals.push(total);
            }
        }
        totals
    }

    /// The first total that leaves one side ahead, if it comes soon and is not soon undone.
    pub(super) fn decisive(start: &Position, line: &[Move]) -> Option<Self> {
        const SOON: usize = 12;
        const MUST_LAST: usize = 4;
        let totals = Self::along(start, line);
        let lasts = |total: &&Self| {
            let mut later = totals
                .iter()
                .filter(|later| (total.plies..=total.plies + MUST_LAST).contains(&later.plies));
            total.net != 0 && later.all(|later| later.net.signum() == total.net.signum())
        };
        totals.iter().take_while(|total| total.plies <= SOON).find(lasts).copied()
    }
}

/// The start of `line`: at least `plies` long if it can be, and not ending amid captures.
pub(super) fn shortened(start: &Position, line: &[Move], plies: usize) -> Vec<Move> {
    let quiet = Exchange::along(start, line).into_iter().find(|total| total.plies >= plies);
    line[..quiet.map_or(line.len(), |total| total.plies)].to_vec()
}

/// Whether `side` would have a capture if it were to move.
pub(super) fn can_capture(position: &Position, side: Side) -> bool {
    let [white, black] = Side::BOTH.map(|side| position.pieces(side));
    let board = Board::new(white, black, position.kings(), side);
    Position::from_board(position.variant(), board).legal_moves().iter().any(|mv| mv.is_capture())
}

/// The root's moves that give a piece away for a beginner to see: the opponent captures at once,
/// and when the captures are over the mover has less than another move would have kept.
pub(super) fn gifts(root: &Root, stop: &Stop) -> Option<Vec<Move>> {
    const ALMOST_A_PIECE: Value = 75;
    const TIME: std::time::Duration = std::time::Duration::from_millis(10);
    let position = &root.position;
    if position.variant().is_giveaway() {
        return Some(Vec::new());
    }
    let limits = Limits { depth: 1, lines: usize::MAX, ..Limits::NONE }.time(TIME);
    // An engine of its own spares the caller's transposition table.
    let lines = Engine::new().search_lines(root, Knowledge::Material, limits, stop, &mut |_| ())?;
    let most = lines.first()?.value;
    let gifts = lines.iter().filter(|pv| {
        let line: Vec<_> = pv.line().collect();
        let loses = Exchange::along(position, &line).last().is_some_and(|total| total.net < 0);
        loses && pv.value <= most - ALMOST_A_PIECE
    });
    Some(gifts.map(|pv| pv.mv).collect())
}
