//! A move entered hop by hop.

use crate::rules::{Move, Position, Refusal, Route, Square, SquareSet};

/// The part of a move chosen so far. The position itself changes only when the move is whole.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    position: Position,
    routes: Vec<Route>,
    /// The piece in hand, then its landings so far.
    path: Vec<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    /// A piece is in hand, and needs a landing.
    Holding,
    /// The piece was put back.
    Dropped,
    Complete(Move),
}

impl Entry {
    pub(crate) fn new(position: &Position) -> Self {
        Self { position: *position, routes: position.all_routes(), path: Vec::new() }
    }

    pub(crate) fn path(&self) -> &[Square] {
        &self.path
    }

    pub(crate) fn all_routes(&self) -> &[Route] {
        &self.routes
    }

    /// The routes that begin with the path so far.
    pub(crate) fn open_routes(&self) -> impl Iterator<Item = &Route> {
        self.routes.iter().filter(|route| route.squares().starts_with(&self.path))
    }

    /// The open routes that go to `square` next.
    pub(crate) fn routes_through(&self, square: Square) -> impl Iterator<Item = &Route> {
        self.open_routes()
            .filter(move |route| route.squares().get(self.path.len()) == Some(&square))
    }

    /// The pieces that can move or, with one in hand, its next landings.
    pub(crate) fn next_squares(&self) -> SquareSet {
        self.open_routes()
            .filter_map(|route| route.squares().get(self.path.len()).copied())
            .collect()
    }

    /// Every square that [`Entry::choose`] takes as a step forward.
    pub(crate) fn choices(&self) -> SquareSet {
        self.next_squares() | self.stop().map(Move::to).into_iter().collect()
    }

    /// The move made by stopping here, which only the fox may do with jumps left.
    pub(crate) fn stop(&self) -> Option<Move> {
        self.open_routes().find(|route| route.squares() == self.path).map(Route::as_move)
    }

    /// The pieces that may not decline to capture: empty unless every legal move is a capture.
    pub(crate) fn obliged(&self) -> SquareSet {
        let moves = || self.routes.iter().map(Route::as_move);
        if moves().all(Move::is_capture) {
            moves().map(Move::from).collect()
        } else {
            SquareSet::EMPTY
        }
    }

    /// The pieces jumped so far.
    pub(crate) fn jumped(&self) -> SquareSet {
        let hops = self.path.len().saturating_sub(1);
        self.open_routes().next().map_or(SquareSet::EMPTY, |route| route.victims(hops))
    }

    /// Picks a piece up, lands it, puts it back or changes it for another.
    pub(crate) fn choose(&mut self, square: Square) -> Result<Progress, Refusal> {
        if self.next_squares().contains(square) {
            self.path.push(square);
            let whole = self.stop().filter(|_| self.next_squares().is_empty());
            return Ok(whole.map_or(Progress::Holding, Progress::Complete));
        }
        if let Some(mv) = self.stop().filter(|mv| mv.to() == square) {
            return Ok(Progress::Complete(mv));
        }
        if self.path == [square] {
            self.path.clear();
            return Ok(Progress::Dropped);
        }
        if self.path.len() == 1 && self.position.pieces(self.position.turn()).contains(square) {
            return match self.position.refusal(&[square]) {
                Some(refusal) => Err(refusal),
                None => {
                    self.path = vec![square];
                    Ok(Progress::Holding)
                }
            };
        }
        if let Some(mv) = self.only_move_ending_on(square) {
            return Ok(Progress::Complete(mv));
        }
        let attempt = [&self.path[..], &[square]].concat();
        let is_an_end = self.ends_on(square).next().is_some();
        let under_way = self.path.last().filter(|_| self.path.len() > 1 || is_an_end);
        let unclear = under_way.map_or(Refusal::NoPiece(square), |&at| Refusal::MustGoOn(at));
        Err(self.position.refusal(&attempt).filter(|_| !is_an_end).unwrap_or(unclear))
    }

    /// Takes the last choice back, and returns its square.
    pub(crate) fn back(&mut self) -> Option<Square> {
        self.path.pop()
    }

    fn ends_on(&self, square: Square) -> impl Iterator<Item = Move> {
        self.open_routes()
            .map(Route::as_move)
            .filter(move |mv| !self.path.is_empty() && mv.to() == square)
    }

    /// Lets a player point straight at the end of a multi-jump.
    fn only_move_ending_on(&self, square: Square) -> Option<Move> {
        let first = self.ends_on(square).next()?;
        self.ends_on(square).all(|mv| mv == first).then_some(first)
    }
}
