//! Why a move is not allowed.

use super::game_kind::GameKind;
use super::house_rule::HouseRule;
use super::jumper::Jumper;
use super::lis::Lis;
use super::position::{Piece, Position};
use super::route::Route;
use super::side::Side;
use super::square::Square;
use super::square_set::SquareSet;
use super::warcaby::CaptureChoice;

/// The rule that an attempted move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// Warcaby is played on the blue squares only.
    #[error("{0} is a light square; play is on the dark ones")]
    LightSquare(Square),
    /// The square is not a point of the cross.
    #[error("{0} is not a point of the cross")]
    OffTheCross(Square),
    /// Nothing stands on the square.
    #[error("there is no piece on {0}")]
    NoPiece(Square),
    /// The piece on the square is the opponent's.
    #[error("the piece on {0} is your opponent's")]
    NotYours(Square),
    /// The piece on the square has nowhere to go.
    #[error("the piece on {0} has nowhere to go")]
    Stuck(Square),
    /// One of these pieces must capture.
    #[error("{} must capture", any_of(*.0))]
    MustCapture(SquareSet),
    /// The longest capture must be made.
    #[error("{} can take {count}, and you must take the most", any_of(*.pieces))]
    MustTakeMost {
        /// The pieces that can make it.
        pieces: SquareSet,
        /// How many it takes.
        count: usize,
    },
    /// A king must take the most that it can.
    #[error("the king on {king} can take {count}, and a king must take the most")]
    KingMustTakeMost {
        /// Where the king stands.
        king: Square,
        /// How many it can take.
        count: usize,
    },
    /// The capture must go on from this square.
    #[error("the capture must go on from {0}")]
    MustGoOn(Square),
    /// After a jump, the fox can only jump again or stop.
    #[error("after a jump the fox may only jump again or stop")]
    JumpOrStop,
    /// A piece stands on the landing square.
    #[error("{0} is not free")]
    Occupied(Square),
    /// Warcaby pieces move along diagonals.
    #[error("pieces move diagonally")]
    NotDiagonal,
    /// The fox and the geese move along the lines.
    #[error("pieces move along the lines, never diagonally")]
    NotAlongALine,
    /// Men do not step back.
    #[error("men do not step back; they only capture backward")]
    Backward,
    /// Only a king goes farther than one step without a jump.
    #[error("that is too far: a move is one step, or a jump over a piece")]
    TooFar,
    /// A piece cannot jump one of its own side.
    #[error("you cannot jump your own piece")]
    JumpsOwnPiece,
    /// A jump takes one piece, and needs a free square behind it.
    #[error("a jump goes over one piece, not two")]
    JumpsTwo,
    /// Geese neither jump nor capture.
    #[error("geese do not jump")]
    GeeseDoNotJump,
    /// Under these rules men neither step nor capture backward.
    #[error("by these rules men move and capture only forward")]
    ForwardOnly,
    /// Under these rules a king steps one square, and jumps only a neighbour.
    #[error("by these rules a king steps one square, and jumps only a neighbour")]
    ShortKing,
    /// The king must land on one of these squares, from which it can go on capturing.
    #[error("the king must land on {}, where it can capture again", any_of(*.0))]
    MustLandOn(SquareSet),
    /// Under these rules there are diagonal lines, but none joins the two points.
    #[error("no line goes there; the diagonals join only some points")]
    NoLine,
    /// Under these rules a goose does not step back.
    #[error("by these rules geese go forward only, or sideways")]
    GooseGoesBack,
    /// Under these rules the fox must jump if it can.
    #[error("by these rules the fox must capture when it can")]
    FoxMustCapture,
    /// Under these rules the fox must jump on from this point.
    #[error("by these rules the fox must capture again from {0}")]
    FoxMustGoOn(Square),
}

impl Position {
    /// Why the piece on the first square of `path` cannot go through the others and stop there.
    ///
    /// It is `None` if the path is a legal route, or a lone square whose piece can move.
    ///
    /// ```
    /// use plansza::rules::{Refusal, Variant};
    ///
    /// let path = ["c3".parse()?, "e5".parse()?];
    /// assert_eq!(Variant::BOX.start().refusal(&path), Some(Refusal::TooFar));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn refusal(&self, path: &[Square]) -> Option<Refusal> {
        let &origin = path.first()?;
        let Some(piece) = self.piece_at(origin) else {
            return self.out_of_play(origin).or(Some(Refusal::NoPiece(origin)));
        };
        if piece.side() != self.turn() {
            return Some(Refusal::NotYours(origin));
        }
        let routes = self.all_routes();
        let shared =
            |route: &Route| route.squares().iter().zip(path).take_while(|(a, b)| a == b).count();
        let Some(nearest) =
            routes.iter().filter(|route| shared(route) > 0).max_by_key(|route| shared(route))
        else {
            return Some(self.why_immobile(origin, &routes));
        };
        if path.len() == 1 || routes.iter().any(|route| route.squares() == path) {
            return None;
        }

        let legal = shared(nearest);
        let at = path[legal - 1];
        let must_go_on =
            if piece == Piece::Fox { Refusal::FoxMustGoOn(at) } else { Refusal::MustGoOn(at) };
        let Some(&to) = path.get(legal) else {
            return Some(must_go_on);
        };
        let under_way = legal > 1 && nearest.as_move().is_capture();
        let jumper = path[1..legal].iter().fold(Jumper::new(self, origin), |it, &to| it.after(to));
        let jump = jumper.jumps().find(|jump| jump.landings.contains(to));
        if let (Piece::Man(_) | Piece::King(_), Some(jump)) = (piece, jump)
            && (legal == 1 || under_way)
        {
            let free_choice = self.variant().capture_choice() == CaptureChoice::Free;
            return Some(if free_choice {
                Refusal::MustLandOn(jumper.allowed_landings(jump))
            } else {
                self.too_short(origin, &routes)
            });
        }
        if let Some(refusal) = self.beyond_reach(jumper, to).filter(|_| legal == 1 || under_way) {
            return Some(refusal);
        }
        let is_mandatory = self.variant().capture_is_mandatory();
        let has_only_captures = routes.iter().all(|route| route.as_move().is_capture());
        Some(match piece {
            Piece::Fox if under_way && !is_mandatory => Refusal::JumpOrStop,
            _ if under_way && nearest.squares().len() > legal => must_go_on,
            _ if legal > 1 => Refusal::TooFar,
            Piece::Fox if has_only_captures && is_mandatory => Refusal::FoxMustCapture,
            Piece::Man(_) | Piece::King(_) if has_only_captures => {
                Refusal::MustCapture(SquareSet::of(origin))
            }
            _ => self.why_unreachable(piece, origin, to),
        })
    }

    fn out_of_play(&self, square: Square) -> Option<Refusal> {
        let variant = self.variant();
        let refusal = match variant.kind() {
            GameKind::Warcaby => Refusal::LightSquare,
            GameKind::Lis => Refusal::OffTheCross,
        };
        (!variant.squares().contains(square)).then_some(refusal(square))
    }

    fn why_immobile(&self, origin: Square, routes: &[Route]) -> Refusal {
        let capturers = capturing_pieces(routes);
        match self.variant().warcaby_rules() {
            Some(rules) if rules.capturers(self.board()).contains(origin) => {
                self.too_short(origin, routes)
            }
            Some(rules) if rules.capture_is_mandatory() && !capturers.is_empty() => {
                Refusal::MustCapture(capturers)
            }
            _ if self.can_only_step_back(origin) => Refusal::GooseGoesBack,
            _ => Refusal::Stuck(origin),
        }
    }

    /// Whether a piece that has no move is a goose with a free point behind it.
    fn can_only_step_back(&self, origin: Square) -> bool {
        let neighbours =
            |rules: Lis| rules.neighbours(SquareSet::of(origin)) - self.board().occupied();
        self.variant().lis_rules().is_some_and(|rules| !neighbours(rules).is_empty())
    }

    /// The house rule that forbids going along a diagonal to the free square `to`, if one does.
    fn beyond_reach(&self, piece: Jumper, to: Square) -> Option<Refusal> {
        let rules = self.variant().warcaby_rules()?;
        let ranks = piece.at.rank().abs_diff(to.rank());
        if ranks != piece.at.file().abs_diff(to.file()) || self.piece_at(to).is_some() {
            return None;
        }
        if piece.is_king {
            let passed = SquareSet::between(piece.at, to) & self.board().occupied();
            let is_far = ranks > 2 || ranks == 2 && passed.is_empty();
            (is_far && !rules.kings_fly()).then_some(Refusal::ShortKing)
        } else {
            let is_backward = is_backward(self.turn(), piece.at, to);
            (is_backward && !rules.men_capture_backward()).then_some(Refusal::ForwardOnly)
        }
    }

    /// The refusal of a capture by the piece on `origin` that takes fewer than it must.
    fn too_short(&self, origin: Square, routes: &[Route]) -> Refusal {
        let pieces = capturing_pieces(routes);
        let most = |from: SquareSet| {
            let moves = routes.iter().map(Route::as_move).filter(|mv| from.contains(mv.from()));
            moves.map(|mv| mv.captured().len()).max().unwrap_or(0)
        };
        match self.variant().capture_choice() {
            CaptureChoice::KingTakesMost => {
                Refusal::KingMustTakeMost { king: origin, count: most(SquareSet::of(origin)) }
            }
            _ => Refusal::MustTakeMost { pieces, count: most(pieces) },
        }
    }

    /// Why `piece` cannot reach `to`, whatever the rules on captures.
    fn why_unreachable(&self, piece: Piece, from: Square, to: Square) -> Refusal {
        if let Some(refusal) = self.out_of_play(to) {
            return refusal;
        }
        if self.piece_at(to).is_some() {
            return Refusal::Occupied(to);
        }
        let (files, ranks) = (from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank()));
        let passed = SquareSet::between(from, to) & self.board().occupied();
        let (variant, is_slanted) = (self.variant(), files != 0 && ranks != 0);
        let is_on_diagonal = files == ranks && Lis::ON_DIAGONALS.contains(from);
        match piece {
            Piece::Fox | Piece::Goose if is_slanted && !variant.has(HouseRule::Diagonals) => {
                Refusal::NotAlongALine
            }
            Piece::Fox | Piece::Goose if is_slanted && !is_on_diagonal => Refusal::NoLine,
            Piece::Goose if variant.has(HouseRule::ForwardOnly) && to.rank() < from.rank() => {
                Refusal::GooseGoesBack
            }
            Piece::Man(_) | Piece::King(_) if files != ranks => Refusal::NotDiagonal,
            Piece::Goose if !passed.is_empty() => Refusal::GeeseDoNotJump,
            Piece::Man(side) if passed.is_empty() && is_backward(side, from, to) => {
                Refusal::Backward
            }
            _ if passed.intersects(self.board().own) => Refusal::JumpsOwnPiece,
            _ if passed.len() > 1 => Refusal::JumpsTwo,
            _ => Refusal::TooFar,
        }
    }
}

fn is_backward(side: Side, from: Square, to: Square) -> bool {
    match side {
        Side::White => to.rank() < from.rank(),
        Side::Black => to.rank() > from.rank(),
    }
}

fn capturing_pieces(routes: &[Route]) -> SquareSet {
    routes.iter().map(Route::as_move).filter(|mv| mv.is_capture()).map(|mv| mv.from()).collect()
}

fn any_of(squares: SquareSet) -> String {
    Vec::from_iter(squares.into_iter().map(|square| square.to_string())).join(" or ")
}
