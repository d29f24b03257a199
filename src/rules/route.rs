//! The ways in which a move can be carried out, which matter only for entry and notation.

use std::fmt;

use super::direction::Direction;
use super::moves::Move;
use super::position::Position;
use super::rule_set::RuleSet;
use super::square::Square;
use super::square_set::SquareSet;

/// One way to carry a move out: every square on which the piece stands, from start to end.
///
/// It displays as `c3-d4` or `c3xe5xc7`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    mv: Move,
    squares: Vec<Square>,
}

impl Route {
    /// The move that the route carries out.
    pub const fn as_move(&self) -> Move {
        self.mv
    }

    /// The start, each landing and the end: two squares or more.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// The pieces jumped in the first `hops` hops.
    pub(crate) fn victims(&self, hops: usize) -> SquareSet {
        let hops = self.squares.windows(2).take(hops);
        hops.fold(SquareSet::EMPTY, |passed, hop| passed | SquareSet::between(hop[0], hop[1]))
            & self.mv.captured()
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = if self.mv.is_capture() { 'x' } else { '-' };
        write!(f, "{}", self.mv.from())?;
        self.squares.iter().skip(1).try_for_each(|square| write!(f, "{separator}{square}"))
    }
}

impl Position {
    /// Every route of a legal move. Where a king has the choice, nearer landings come first.
    pub fn routes(&self, mv: Move) -> Vec<Route> {
        if !mv.is_capture() {
            return vec![Route { mv, squares: vec![mv.from(), mv.to()] }];
        }
        let mut routes = Vec::new();
        self.trace(mv, &mut vec![mv.from()], mv.captured(), &mut routes);
        routes
    }

    /// The route by which a legal move is written: the first of [`Position::routes`].
    pub fn route(&self, mv: Move) -> Route {
        self.routes(mv)
            .into_iter()
            .next()
            .unwrap_or_else(|| Route { mv, squares: vec![mv.from(), mv.to()] })
    }

    /// Every route of every legal move.
    pub(crate) fn all_routes(&self) -> Vec<Route> {
        self.legal_moves().into_iter().flat_map(|mv| self.routes(mv)).collect()
    }

    fn trace(&self, mv: Move, path: &mut Vec<Square>, prey: SquareSet, routes: &mut Vec<Route>) {
        let Some(&at) = path.last() else { return };
        if prey.is_empty() && at == mv.to() {
            routes.push(Route { mv, squares: path.clone() });
        }
        for (victim, landing) in self.hops(mv.from(), at, prey) {
            path.push(landing);
            self.trace(mv, path, prey - victim, routes);
            path.pop();
        }
    }

    /// The jumps over `prey` open to the piece that left `origin` and now stands on `at`, each as
    /// its victim and its landing.
    pub(super) fn hops(
        &self,
        origin: Square,
        at: Square,
        prey: SquareSet,
    ) -> Vec<(SquareSet, Square)> {
        let free = (self.rules().squares() - self.board().occupied()) | SquareSet::of(origin);
        let flies = self.kings().contains(origin);
        let directions = match self.rules() {
            RuleSet::Warcaby(_) => Direction::DIAGONAL,
            RuleSet::Lis => Direction::STRAIGHT,
        };
        let start = SquareSet::of(at);
        let mut hops = Vec::new();
        for direction in directions {
            let approach = if flies { start | start.slide(direction, free) } else { start };
            let victim = approach.shift(direction) & prey;
            let mut landing = victim.shift(direction) & free;
            while let Some(square) = landing.first() {
                hops.push((victim, square));
                landing = if flies { landing.shift(direction) & free } else { SquareSet::EMPTY };
            }
        }
        hops
    }
}
