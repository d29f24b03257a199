//! All that drawing knows of each game.

use ratatui_core::layout::Size;

use crate::rules::{BySide, GameKind, Piece, Side, Variant};

pub(super) struct GameStyle {
    pub(super) surface: Surface,
    /// The sizes of a square in cells, largest first. An odd width has a middle for its label.
    pub(super) square_sizes: &'static [Size],
    /// The size of a square beside the choice of rules.
    pub(super) diagram_square: Size,
    /// The piece that represents each side away from the board.
    pub(super) pieces: BySide<Piece>,
    /// The size of a piece in pixels, in percent of its square.
    pub(super) piece_percent: i32,
    pub(super) illustration: Illustration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Surface {
    /// Light and dark squares.
    Chequered,
    /// Points joined by lines.
    Cross,
}

/// The part of a position that the main menu shows.
pub(super) struct Illustration {
    pub(super) fen: &'static str,
    /// The bottom left square and the top right one.
    pub(super) corners: [&'static str; 2],
    /// A capture, which is shown by an arrow.
    pub(super) route: [&'static str; 2],
}

const WARCABY: GameStyle = GameStyle {
    surface: Surface::Chequered,
    square_sizes: &[
        Size::new(13, 6),
        Size::new(11, 5),
        Size::new(9, 4),
        Size::new(7, 3),
        Size::new(5, 2),
        Size::new(3, 1),
    ],
    diagram_square: Size::new(5, 2),
    pieces: BySide { white: Piece::Man(Side::White), black: Piece::Man(Side::Black) },
    piece_percent: 100,
    illustration: Illustration {
        fen: "W:Wc3,e3,Kg3:Bd4,c5,g5",
        corners: ["c3", "g5"],
        route: ["c3", "e5"],
    },
};

const LIS: GameStyle = GameStyle {
    surface: Surface::Cross,
    square_sizes: &[
        Size::new(15, 7),
        Size::new(11, 5),
        Size::new(7, 3),
        Size::new(7, 2),
        Size::new(3, 1),
    ],
    diagram_square: Size::new(7, 3),
    pieces: BySide { white: Piece::Fox, black: Piece::Goose },
    // Pieces stand on neighbouring points, so they need space between them.
    piece_percent: 84,
    illustration: Illustration {
        fen: "W:Wd4:Bb3,c3,d3,e3,f3,b4,e4,c5",
        corners: ["b3", "f5"],
        route: ["d4", "f4"],
    },
};

impl GameStyle {
    pub(super) const fn of(rules: Variant) -> &'static Self {
        match rules.kind() {
            GameKind::Warcaby => &WARCABY,
            GameKind::Lis => &LIS,
        }
    }
}
