//! The ways in which a move can be carried out, which matter only for entry and notation.

use std::fmt;

use super::jumper::Jumper;
use super::moves::Move;
use super::position::Position;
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
    fn direct(mv: Move) -> Self {
        Self { mv, squares: vec![mv.from(), mv.to()] }
    }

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
            return vec![Route::direct(mv)];
        }
        let mut search = RouteSearch { mv, path: vec![mv.from()], routes: Vec::new() };
        search.extend(Jumper::new(self, mv.from()));
        search.routes
    }

    /// The route by which a legal move is written: the first of [`Position::routes`].
    pub fn route(&self, mv: Move) -> Route {
        self.routes(mv).into_iter().next().unwrap_or_else(|| Route::direct(mv))
    }

    /// Every route of every legal move.
    pub(crate) fn all_routes(&self) -> Vec<Route> {
        self.legal_moves().into_iter().flat_map(|mv| self.routes(mv)).collect()
    }
}

/// A depth-first search for the routes of one capture.
struct RouteSearch {
    mv: Move,
    path: Vec<Square>,
    routes: Vec<Route>,
}

impl RouteSearch {
    fn extend(&mut self, piece: Jumper) {
        let to_take = piece.prey & self.mv.captured();
        if to_take.is_empty() {
            if piece.at == self.mv.to() {
                self.routes.push(Route { mv: self.mv, squares: self.path.clone() });
            }
            return;
        }
        for jump in piece.jumps().filter(|jump| jump.victim.intersects(to_take)) {
            let mut landings: Vec<_> = piece.allowed_landings(jump).into_iter().collect();
            landings.sort_by_cached_key(|landing| landing.distance(piece.at));
            for landing in landings {
                self.path.push(landing);
                self.extend(piece.after(landing));
                self.path.pop();
            }
        }
    }
}
