//! The cursor, and the move that it is entering.

use crate::app::command::{Heading, Way};
use crate::app::scene::{Highlight, Scene};
use crate::game::{Entry, Game, Progress};
use crate::rules::{Move, Position, Refusal, Route, RuleSet, Side, Square, SquareSet};

#[derive(Clone, Debug)]
pub(in crate::app) struct Hand {
    position: Position,
    pub(in crate::app) entry: Entry,
    pub(in crate::app) cursor: Square,
    /// The route along which the cursor goes by itself, if a hint has given one.
    favoured: Option<Route>,
}

impl Hand {
    /// An empty hand, over a piece that can move and near where the mover last was.
    pub(super) fn new(game: &Game) -> Self {
        let position = *game.position();
        let near = last_place(game);
        let mut hand =
            Self { position, entry: Entry::new(&position), cursor: near, favoured: None };
        let steps = |piece: &Square| {
            let (files, ranks) =
                (piece.file().abs_diff(near.file()), piece.rank().abs_diff(near.rank()));
            files * files + ranks * ranks
        };
        hand.cursor = hand.movable().into_iter().min_by_key(steps).unwrap_or(near);
        hand
    }

    pub(in crate::app) fn is_holding(&self) -> bool {
        !self.entry.path().is_empty()
    }

    /// The pieces shown as able to move. Under huffing, one that can only capture is not given away.
    fn movable(&self) -> SquareSet {
        let moves = || self.entry.all_routes().iter().map(Route::as_move);
        let steppers: SquareSet = moves().filter(|mv| !mv.is_capture()).map(Move::from).collect();
        if self.position.rules().has_huffing() && !steppers.is_empty() {
            steppers
        } else {
            moves().map(Move::from).collect()
        }
    }

    /// The pieces shown as having to capture.
    pub(super) fn obliged(&self) -> SquareSet {
        if self.position.rules().has_huffing() { SquareSet::EMPTY } else { self.entry.obliged() }
    }

    pub(in crate::app) fn go(&mut self, heading: Heading, flipped: bool) {
        let (files, ranks) = match heading {
            Heading::Up => (0, 1),
            Heading::Down => (0, -1),
            Heading::Left => (-1, 0),
            Heading::Right => (1, 0),
        };
        let turn = if flipped { -1 } else { 1 };
        let rules = self.position.rules();
        let on_board = |&square: &Square| rules != RuleSet::Lis || rules.squares().contains(square);
        self.cursor =
            self.cursor.offset(files * turn, ranks * turn).filter(on_board).unwrap_or(self.cursor);
    }

    /// Goes through the legal choices, from left to right as the board is seen.
    pub(in crate::app) fn cycle(&mut self, way: Way, flipped: bool) {
        let choices = if self.is_holding() { self.entry.choices() } else { self.movable() };
        let mut squares: Vec<_> = (choices | SquareSet::of(self.cursor)).into_iter().collect();
        squares.sort_by_key(|square| (square.file(), square.rank()));
        if flipped {
            squares.reverse();
        }
        self.cursor = way.neighbour(&squares, self.cursor);
    }

    /// Picks up or puts down on `square`, and gives the move once it is whole.
    pub(super) fn choose(&mut self, square: Square) -> Result<Option<Move>, Refusal> {
        self.cursor = square;
        match self.entry.choose(square)? {
            Progress::Complete(mv) => return Ok(Some(mv)),
            Progress::Holding => self.cursor = self.likeliest_landing().unwrap_or(square),
            Progress::Dropped => {}
        }
        Ok(None)
    }

    pub(in crate::app) fn back(&mut self) {
        self.cursor = self.entry.back().unwrap_or(self.cursor);
    }

    pub(super) fn follow(&mut self, route: Route) {
        self.entry = Entry::new(&self.position);
        self.cursor = route.as_move().from();
        self.favoured = Some(route);
    }

    /// The captures that the cursor is pointing along.
    pub(super) fn aimed_captures(&self) -> Vec<&Route> {
        self.entry.routes_through(self.cursor).filter(|it| it.as_move().is_capture()).collect()
    }

    fn likeliest_landing(&self) -> Option<Square> {
        let hop = self.entry.path().len();
        let options = self.entry.open_routes().filter_map(|route| {
            let landing = *route.squares().get(hop)?;
            let is_favoured = self.favoured.as_ref() == Some(route);
            let taken = route.as_move().captured().len();
            Some(((is_favoured, taken, 8 - landing.file(), 8 - landing.rank()), landing))
        });
        options.max().map(|(_, landing)| landing)
    }

    pub(super) fn show(&self, scene: &mut Scene) {
        scene.cursor = Some(self.cursor);
        if self.is_holding() {
            scene.show_entry(&self.entry, Some(self.cursor));
            return;
        }
        scene.mark(self.movable(), Highlight::Movable);
        scene.mark(self.obliged(), Highlight::Obliged);
        if let Some(route) = &self.favoured {
            scene.show_advice(route);
        }
    }
}

/// The start of the move that was just undone, or else the end of the mover's last one.
fn last_place(game: &Game) -> Square {
    let undone = game.all_turns().get(game.turns().len()).map(|turn| turn.as_move().from());
    let own_last = game.turns().iter().nth_back(1).map(|turn| turn.as_move().to());
    let middle = Square::from_index(match (game.rules(), game.position().turn()) {
        (RuleSet::Warcaby(_), Side::Black) => 35,
        _ => 27,
    });
    undone.or(own_last).unwrap_or(middle)
}
