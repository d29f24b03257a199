//! Where an arrow takes the cursor. Squares are placed as the player sees them.

use std::cmp::Reverse;

use crate::app::by_game;
use crate::app::input::{Direction, Way};
use crate::record::Record;
use crate::rules::{Side, Square, SquareSet, Variant};

/// Which way up the board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) struct Orientation {
    /// Whether the last rank is at the bottom.
    pub(in crate::app) flipped: bool,
}

/// Rightward and upward on the screen, in squares.
type Offset = (i8, i8);

impl Orientation {
    /// Someone alone has their own men at the bottom. The fox's board is never turned unasked.
    pub(in crate::app) fn for_side(variant: Variant, side: Side) -> Self {
        Self {
            flipped: by_game::of(variant.kind()).turns_to_player && side != variant.bottom_side(),
        }
    }

    /// For the person who plays the computer, or else the usual way up.
    pub(in crate::app) fn against_computer(record: &Record) -> Self {
        let variant = record.game.variant();
        let bottom = variant.bottom_side();
        let is_computer = record.players[bottom].computer.is_some();
        Self::for_side(variant, if is_computer { bottom.opponent() } else { bottom })
    }

    const fn sign(self) -> i8 {
        if self.flipped { -1 } else { 1 }
    }

    fn offset(self, from: Square, to: Square) -> Offset {
        let apart = |from: u8, to: u8| (to as i8 - from as i8) * self.sign();
        (apart(from.file(), to.file()), apart(from.rank(), to.rank()))
    }

    pub(super) fn neighbour(self, from: Square, direction: Direction) -> Option<Square> {
        let (right, up) = direction.offset();
        from.offset(right * self.sign(), up * self.sign())
    }

    /// The neighbour of `from` in a direction, and the two diagonal ones on that side.
    pub(super) fn beside(self, from: Square, direction: Direction) -> impl Iterator<Item = Square> {
        let offsets = [0, 1, -1].map(|across| absolute((self.sign(), across), direction));
        offsets.into_iter().filter_map(move |(right, up)| from.offset(right, up))
    }

    /// The choices and `from`, from left to right.
    fn in_order(self, from: Square, choices: SquareSet) -> Vec<Square> {
        let mut squares: Vec<_> = (choices | SquareSet::of(from)).into_iter().collect();
        squares.sort_by_cached_key(|&square| self.offset(from, square));
        squares
    }

    /// The next choice from left to right, going round.
    pub(super) fn cycle(self, from: Square, way: Way, choices: SquareSet) -> Square {
        way.neighbour(&self.in_order(from, choices), from)
    }

    /// The piece that an arrow leads to, if it leads to any.
    pub(super) fn next_piece(
        self,
        from: Square,
        direction: Direction,
        pieces: SquareSet,
    ) -> Option<Square> {
        let is_sideways = matches!(direction, Direction::Left | Direction::Right);
        // In a rare cluster, some piece is never the nearest. Then ← and → visit each in turn.
        if is_sideways && !self.reaches_all(pieces) {
            return Some(self.cycle(from, direction.way(), pieces));
        }
        self.nearest(from, direction, pieces)
    }

    /// A piece that lies more ahead than aside comes before any that does not.
    fn nearest(self, from: Square, direction: Direction, pieces: SquareSet) -> Option<Square> {
        let ahead = pieces.into_iter().filter_map(|piece| {
            let (along, across) = relative(self.offset(from, piece), direction);
            let aside = across.abs();
            (along > 0).then_some(((aside > along, along + aside, aside, Reverse(across)), piece))
        });
        ahead.min_by_key(|&(distance, _)| distance).map(|(_, piece)| piece)
    }

    fn reaches_all(self, pieces: SquareSet) -> bool {
        pieces.into_iter().all(|start| {
            let (mut reached, mut open) = (SquareSet::of(start), vec![start]);
            while let Some(piece) = open.pop() {
                for next in Direction::ALL.iter().filter_map(|&it| self.nearest(piece, it, pieces))
                {
                    if !reached.contains(next) {
                        reached |= SquareSet::of(next);
                        open.push(next);
                    }
                }
            }
            reached == pieces
        })
    }
}

/// How far an offset goes in a direction, and how far to the left of it.
const fn relative((right, up): Offset, direction: Direction) -> (i8, i8) {
    let (x, y) = direction.offset();
    (right * x + up * y, up * x - right * y)
}

/// The inverse of [`relative`].
const fn absolute((along, across): (i8, i8), direction: Direction) -> Offset {
    let (x, y) = direction.offset();
    (along * x - across * y, along * y + across * x)
}

/// The arrows pressed since a piece was picked up or has landed, added up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Aim(Offset);

impl Aim {
    /// The landing that the arrows now point to from `piece`, if any lies in that direction.
    ///
    /// The newest arrow picks the side, and the one before it, or else the cursor, picks between
    /// the two diagonals there. Arrows along both axes walk to a square. One arrow repeated goes
    /// through the landings of a diagonal, and its opposite comes back.
    pub(super) fn point(
        &mut self,
        direction: Direction,
        piece: Square,
        cursor: Square,
        landings: SquareSet,
        orientation: Orientation,
    ) -> Option<Square> {
        let place = |square| relative(orientation.offset(piece, square), direction);
        let (mut along, mut across) = relative(self.0, direction);
        let (cursor_along, cursor_across) = place(cursor);
        // The landings on the ray through a place, nearest first.
        let ray = |along: i8, across: i8| {
            let is_on_ray = |&square: &Square| {
                let (a, b) = place(square);
                (a.signum(), b.signum()) == (along.signum(), across.signum())
            };
            let mut squares: Vec<_> = landings.into_iter().filter(is_on_ray).collect();
            squares.sort_by_cached_key(|&square| place(square).0.abs());
            squares
        };

        let behind = ray(cursor_along, cursor_across);
        let nearer = behind.iter().position(|&it| it == cursor).and_then(|it| it.checked_sub(1));
        let landing = if let Some(index) = nearer.filter(|_| along < 0) {
            (along, across) =
                if across == 0 { (-(index as i8) - 1, 0) } else { place(behind[index]) };
            behind[index]
        } else {
            if along < 0 {
                across = across.signum();
            }
            along = (along.max(0) + 1).min(7);
            let sides = [across, cursor_across, 0, 1, -1];
            let (side, squares) = sides
                .map(|side| (side, ray(1, side)))
                .into_iter()
                .find(|(_, it)| !it.is_empty())?;
            if side.signum() != across.signum() {
                across = 0;
            }
            let reach = along.max(across.abs());
            let found = match across {
                0 => squares.get(along as usize - 1),
                _ => squares.iter().find(|&&square| place(square).0 >= reach),
            };
            *found.or(squares.last())?
        };
        self.0 = absolute((along, across), direction);
        Some(landing)
    }

    /// As [`Aim::point`], for a piece with up to eight lines and one landing on each.
    ///
    /// An arrow turns the aim towards itself, as far as the next line that has a landing. So ↑ and
    /// then → is the diagonal between them, and a second → goes on to the right.
    pub(super) fn turn(
        &mut self,
        direction: Direction,
        piece: Square,
        cursor: Square,
        landings: SquareSet,
        orientation: Orientation,
    ) -> Option<Square> {
        let line = |square| {
            let (along, across) = relative(orientation.offset(piece, square), direction);
            (along.signum(), across.signum())
        };
        let landing = |wanted: Offset| landings.into_iter().find(|&square| line(square) == wanted);
        let (along, across) = relative(self.0, direction);
        let mut on_the_way = (along + 1..=1).map(|along| (along, across));
        let aim = on_the_way.find(|&it| landing(it).is_some()).unwrap_or((1, 0));
        self.0 = absolute(aim, direction);
        // With nothing straight ahead, a diagonal on that side will do.
        [aim, (1, line(cursor).1), (1, 1), (1, -1)].into_iter().find_map(landing)
    }
}
