//! Pieces on a board that need not make a position yet.

use std::collections::BTreeMap;

use crate::app::scene::{Highlight, Scene};
use crate::rules::{Piece, Position, Setup, SetupError, Side, Square, Variant};

/// In the order in which Enter goes through them on one square.
pub(super) const WARCABY_PIECES: [Piece; 4] = [
    Piece::Man(Side::White),
    Piece::Man(Side::Black),
    Piece::King(Side::White),
    Piece::King(Side::Black),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Draft {
    pub(super) variant: Variant,
    pub(super) turn: Side,
    pub(super) pieces: BTreeMap<Square, Piece>,
}

impl Draft {
    pub(super) fn of(position: &Position) -> Self {
        let variant = position.variant();
        let pieces =
            variant.squares().into_iter().filter_map(|it| Some((it, position.piece_at(it)?)));
        Self { variant, turn: position.turn(), pieces: pieces.collect() }
    }

    /// What Enter makes of a square. A free one of warcaby gets `last`, the piece placed last.
    pub(super) fn next_piece(&self, square: Square, last: Piece) -> Option<Piece> {
        let has_fox = self.pieces.values().any(|&piece| piece == Piece::Fox);
        match (self.pieces.get(&square), self.variant.is_lis()) {
            (Some(piece), _) => WARCABY_PIECES.into_iter().skip_while(|it| it != piece).nth(1),
            (None, false) => Some(last),
            (None, true) if has_fox => Some(Piece::Goose),
            (None, true) => Some(Piece::Fox),
        }
    }

    pub(super) fn position(&self) -> Result<Position, SetupError> {
        let mut setup = Setup::new(self.turn);
        for (&square, &piece) in &self.pieces {
            match piece {
                Piece::King(side) => setup.put_king(side, square)?,
                _ => setup.put(piece.side(), square)?,
            }
        }
        self.variant.set_up(&setup)
    }

    /// With the piece marked that makes it impossible, if one does.
    pub(super) fn scene(&self) -> Scene {
        let mut scene = Scene::empty(self.variant);
        self.pieces.iter().for_each(|(&square, &piece)| scene.put(square, piece));
        if let Err(SetupError::ManOnCrowningRow(square)) = self.position() {
            scene.mark([square], Highlight::Victim);
        }
        scene
    }
}
