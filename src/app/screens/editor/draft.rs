//! Pieces on a board that need not make a position yet.

use std::collections::BTreeMap;

use crate::app::view::{Highlight, Scene};
use crate::rules::{GameKind, Piece, Position, Setup, SetupError, Side, Square, Variant};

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

    /// What Enter makes of a square. `last` is the piece that was placed last.
    pub(super) fn next_piece(&self, square: Square, last: Option<Piece>) -> Option<Piece> {
        // A free square gets the last piece again, and Enter then goes through the others.
        const OF_WARCABY: [Piece; 4] = [
            Piece::Man(Side::White),
            Piece::Man(Side::Black),
            Piece::King(Side::White),
            Piece::King(Side::Black),
        ];
        let has_fox = self.pieces.values().any(|&piece| piece == Piece::Fox);
        match (self.pieces.get(&square), self.variant.kind()) {
            (Some(piece), _) => OF_WARCABY.into_iter().skip_while(|it| it != piece).nth(1),
            (None, GameKind::Warcaby) => {
                last.filter(|it| OF_WARCABY.contains(it)).or(Some(OF_WARCABY[0]))
            }
            (None, GameKind::Lis) if has_fox => Some(Piece::Goose),
            (None, GameKind::Lis) => Some(Piece::Fox),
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
