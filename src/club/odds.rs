//! Odds: a start in which the stronger player has less.

use std::ops::{Neg, RangeInclusive};

use super::by_game;
use crate::rules::{Board, Position, Side, SquareSet, Variant};

/// How many pieces one player gives to the other, or takes if it is negative. Where no player is
/// named, it is White or the fox. The fox gives odds by facing more geese.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Odds(i8);

impl Odds {
    pub(crate) const NONE: Self = Self(0);

    /// The most pieces that can be given.
    pub(crate) fn most(variant: Variant) -> i8 {
        by_game::of(variant.kind()).odds.white.len() as i8
    }

    pub(crate) fn range(variant: Variant) -> RangeInclusive<i8> {
        -Self::most(variant)..=Self::most(variant)
    }

    pub(crate) fn new(pieces: i64, variant: Variant) -> Option<Self> {
        i8::try_from(pieces).ok().filter(|pieces| Self::range(variant).contains(pieces)).map(Self)
    }

    /// The odds that make `start`, unless it is some other position.
    pub(crate) fn of(start: &Position) -> Option<Self> {
        let variant = start.variant();
        let usual = variant.start();
        let missing = |side| usual.pieces(side).len() as i64 - start.pieces(side).len() as i64;
        let odds = Self::new(missing(Side::White) - missing(Side::Black), variant)?;
        (odds.start(variant) == *start).then_some(odds)
    }

    pub(crate) const fn signed(self) -> i8 {
        self.0
    }

    pub(crate) const fn pieces(self) -> usize {
        self.0.unsigned_abs() as usize
    }

    /// The side that gives pieces, if one does.
    pub(crate) const fn giver(self) -> Option<Side> {
        match self.0 {
            0 => None,
            1.. => Some(Side::White),
            _ => Some(Side::Black),
        }
    }

    /// Turns White's odds into those of the player of `side`, or back.
    pub(crate) fn for_side(self, side: Side) -> Self {
        if side == Side::White { self } else { -self }
    }

    /// So many pieces more, unless that is out of range.
    pub(crate) fn stepped(self, pieces: i8, variant: Variant) -> Option<Self> {
        Self::new(i64::from(self.0) + i64::from(pieces), variant)
    }

    /// The starting position in which White gives these odds.
    pub(crate) fn start(self, variant: Variant) -> Position {
        let usual = variant.start();
        let Some(giver) = self.giver() else { return usual };
        let facts = by_game::of(variant.kind());
        let squares = facts.odds[giver].iter().take(self.pieces());
        let changed: SquareSet = squares.filter_map(|name| name.parse().ok()).collect();
        let added = changed - usual.pieces(Side::White) - usual.pieces(Side::Black);
        let white = usual.pieces(Side::White) - changed;
        let black = (usual.pieces(Side::Black) - changed) | added;
        Position::from_board(variant, Board::new(white, black, SquareSet::EMPTY, usual.turn()))
    }
}

impl Neg for Odds {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::write_fen;

    fn all(variant: Variant) -> impl Iterator<Item = Odds> {
        Odds::range(variant).map(Odds)
    }

    #[test]
    fn every_start_is_valid_and_tells_its_odds() {
        for name in ["box", "classic huffing", "russian", "english", "box giveaway", "lis"] {
            let variant: Variant = name.parse().unwrap();
            for odds in all(variant) {
                let start = odds.start(variant);
                assert_eq!(variant.read_fen(&write_fen(&start)).unwrap(), start, "{name}");
                assert_eq!(Odds::of(&start), Some(odds), "{name}");
                assert_eq!((start.turn(), start.outcome()), (variant.opener(), None), "{name}");
            }
        }
    }

    #[test]
    fn each_step_is_one_piece() {
        let counts = |variant, side| {
            Vec::from_iter(all(variant).map(|odds| odds.start(variant).pieces(side).len()))
        };
        assert_eq!(counts(Variant::LIS, Side::GEESE), Vec::from_iter(9..=17));
        assert_eq!(counts(Variant::BOX, Side::Black)[..=8], Vec::from_iter(4..=12));
        assert_eq!(counts(Variant::BOX, Side::White)[8..], Vec::from_iter((4..=12).rev()));
    }

    #[test]
    fn other_positions_and_numbers_are_not_odds() {
        let start = Variant::BOX.start();
        assert_eq!(Odds::of(&start.after(start.legal_moves()[0])), None);
        assert_eq!(Odds::of(&Variant::BOX.read_fen("W:Wa1,c1:Bh8").unwrap()), None);
        for (pieces, variant) in [(9, Variant::BOX), (-5, Variant::LIS), (256, Variant::BOX)] {
            assert_eq!(Odds::new(pieces, variant), None);
        }
    }
}
