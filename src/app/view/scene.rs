//! What the board shows: pieces, highlights, arrows and the cursor.

use crate::game::{Entry, Game};
use crate::rules::{Move, Piece, Position, Route, Square, SquareSet, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Highlight {
    Movable,
    Obliged,
    InHand,
    Landing,
    /// Where the hop with this number would end.
    LaterLanding(usize),
    Victim,
    LastMove,
    JustTaken,
    Hint,
}

/// One step or jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arrow {
    pub(crate) from: Square,
    pub(crate) to: Square,
    pub(crate) kind: ArrowKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ArrowKind {
    LastMove,
    /// The way that the piece in hand would go.
    Route,
    Hint,
}

/// The piece that the scene has on `to` is still on its way there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Slide {
    pub(crate) from: Square,
    pub(crate) to: Square,
    /// From 0 to 1.
    pub(crate) progress: f32,
    pub(crate) is_jump: bool,
}

/// A square has one highlight: the last that it was given.
#[derive(Clone, Debug)]
pub(crate) struct Scene {
    pub(crate) rules: Variant,
    pub(crate) cursor: Option<Square>,
    /// Whether the last rank is at the bottom.
    pub(crate) flipped: bool,
    pub(crate) slide: Option<Slide>,
    pieces: [Option<Piece>; 64],
    /// The pieces that the last move took.
    taken: [Option<Piece>; 64],
    arrows: Vec<Arrow>,
    highlights: [Option<Highlight>; 64],
}

impl Scene {
    pub(crate) fn of(position: &Position) -> Self {
        let mut scene = Self::empty(position.variant());
        for square in position.variant().squares() {
            scene.pieces[square.index()] = position.piece_at(square);
        }
        scene
    }

    pub(in crate::app) const fn empty(variant: Variant) -> Self {
        Self {
            rules: variant,
            cursor: None,
            flipped: false,
            slide: None,
            pieces: [None; 64],
            taken: [None; 64],
            arrows: Vec::new(),
            highlights: [None; 64],
        }
    }

    /// The position with a piece picked up, and all that it could do.
    pub(crate) fn holding(position: &Position, piece: Square) -> Self {
        let mut scene = Self::of(position);
        let mut entry = Entry::new(position);
        if entry.choose(piece).is_ok() {
            scene.show_entry(&entry, None);
        }
        scene
    }

    pub(crate) fn after_last_move(game: &Game) -> Self {
        let mut scene = Self::of(game.position());
        if let Some(mv) = game.turns().last().map(|turn| turn.as_move()) {
            scene.show_last_move(game.position_at(game.turns().len() - 1), mv);
        }
        scene
    }

    /// A piece so far through the hop with this index, from 0 to 1.
    pub(crate) fn sliding(before: &Position, route: &Route, hop: usize, progress: f32) -> Self {
        let (mut scene, squares) = (Self::of(before), route.squares());
        let (from, to) = (squares[hop], squares[hop + 1]);
        scene.carry(&squares[..=hop + 1], route.victims(hop + usize::from(progress > 0.5)));
        scene.mark([to], Highlight::LastMove);
        scene.slide = Some(Slide { from, to, progress, is_jump: route.as_move().is_capture() });
        scene
    }

    /// Without the cursor, or any mark that serves the next move.
    pub(super) fn with_only_last_move(mut self) -> Self {
        let is_kept = |it: &Highlight| matches!(it, Highlight::LastMove | Highlight::JustTaken);
        self.arrows.retain(|arrow| arrow.kind == ArrowKind::LastMove);
        Self { cursor: None, highlights: self.highlights.map(|it| it.filter(is_kept)), ..self }
    }

    /// Shows the move that led here from `before`.
    pub(crate) fn show_last_move(&mut self, before: &Position, mv: Move) {
        let route = before.route(mv);
        self.mark(route.squares().iter().copied(), Highlight::LastMove);
        self.point(route.squares(), ArrowKind::LastMove);
        for square in mv.captured().into_iter().chain(mv.huffed()) {
            // A piece that is huffed after moving is lost where it has landed.
            let origin = if square == mv.to() { mv.from() } else { square };
            self.taken[square.index()] = before.piece_at(origin);
            self.mark([square], Highlight::JustTaken);
        }
    }

    pub(crate) fn piece(&self, square: Square) -> Option<Piece> {
        self.pieces[square.index()]
    }

    pub(crate) fn highlight(&self, square: Square) -> Option<Highlight> {
        self.highlights[square.index()]
    }

    /// The piece that has just been taken from this square.
    pub(crate) fn taken(&self, square: Square) -> Option<Piece> {
        self.taken[square.index()]
    }

    /// Later ones lie on top.
    pub(crate) fn arrows(&self) -> &[Arrow] {
        &self.arrows
    }

    /// Adds an arrow for each hop of `path`. Arrows of another kind give way.
    pub(crate) fn point(&mut self, path: &[Square], kind: ArrowKind) {
        self.arrows.retain(|arrow| arrow.kind == kind);
        for (&from, &to) in path.iter().zip(path.iter().skip(1)) {
            let arrow = Arrow { from, to, kind };
            if !self.arrows.contains(&arrow) {
                self.arrows.push(arrow);
            }
        }
    }

    pub(in crate::app) const fn put(&mut self, square: Square, piece: Piece) {
        self.pieces[square.index()] = Some(piece);
    }

    pub(in crate::app) fn mark(
        &mut self,
        squares: impl IntoIterator<Item = Square>,
        highlight: Highlight,
    ) {
        for square in squares {
            self.highlights[square.index()] = Some(highlight);
        }
    }

    /// Shows a piece part of the way along `path`, with the pieces that it has jumped.
    pub(in crate::app) fn carry(&mut self, path: &[Square], jumped: SquareSet) {
        let (Some(&from), Some(&at)) = (path.first(), path.last()) else { return };
        self.pieces.swap(from.index(), at.index());
        self.mark(path.iter().copied(), Highlight::LastMove);
        self.mark(jumped, Highlight::Victim);
        self.mark([at], Highlight::InHand);
    }

    /// Shows a move in the making. The captures through `aim` are previewed, or else all of them.
    pub(in crate::app) fn show_entry(&mut self, entry: &Entry, aim: Option<Square>) {
        let aimed = || aim.into_iter().flat_map(|aim| entry.routes_through(aim));
        self.point(entry.path(), ArrowKind::Route);
        for route in aimed() {
            self.point(route.squares(), ArrowKind::Route);
        }
        let mut previewed: Vec<_> = aimed().filter(|route| route.as_move().is_capture()).collect();
        if previewed.is_empty() {
            previewed.extend(entry.open_routes());
        }
        self.carry(entry.path(), entry.jumped());
        for route in previewed {
            self.preview(route, entry.path().len());
        }
        self.mark(entry.next_squares(), Highlight::Landing);
        self.mark(entry.path().last().copied(), Highlight::InHand);
    }

    pub(in crate::app) fn show_advice(&mut self, route: &Route) {
        self.preview(route, 1);
        self.mark(route.squares().iter().copied().take(2), Highlight::Hint);
        self.point(route.squares(), ArrowKind::Hint);
    }

    /// Marks the victims of a route, and numbers its landings beyond the one after `behind`.
    pub(in crate::app) fn preview(&mut self, route: &Route, behind: usize) {
        self.mark(route.as_move().captured(), Highlight::Victim);
        for (hop, &landing) in route.squares().iter().enumerate().skip(behind + 1).rev() {
            self.mark([landing], Highlight::LaterLanding(hop));
        }
    }
}
