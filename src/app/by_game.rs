//! What the screens know of each game, beyond what its rules tell.

use crate::rules::{BySide, GameKind, Piece, Side, Square};

pub(super) struct GameFacts {
    /// Whether someone who plays alone has the board turned to their side.
    pub(super) turns_to_player: bool,
    /// Near which square the cursor starts, for each side to move.
    pub(super) first_cursor: BySide<Square>,
    /// Whether only every other square is played on.
    pub(super) is_chequered: bool,
    /// Whether a capture may be stopped part of the way.
    pub(super) can_stop_jumping: bool,
    /// Whether the sides are counted out by a rhyme.
    pub(super) has_rhyme: bool,
    /// The player's piece and the opponent's, in the help's legend.
    pub(super) legend_pieces: [Piece; 2],
    /// Whether the board has a yellow centre point.
    pub(super) has_centre: bool,
    /// The columns and rows of a square in the diagrams of the rules.
    pub(super) diagram_square: (u16, u16),
    /// The diagram for the one house rule that both games have.
    pub(super) forward_only_diagram: &'static str,
}

const B3: Square = Square::from_index(17);
const D4: Square = Square::from_index(27);
const D5: Square = Square::from_index(35);

pub(super) const fn of(game: GameKind) -> &'static GameFacts {
    match game {
        GameKind::Warcaby => &GameFacts {
            turns_to_player: true,
            first_cursor: BySide { white: D4, black: D5 },
            is_chequered: true,
            can_stop_jumping: false,
            has_rhyme: false,
            legend_pieces: [Piece::Man(Side::White), Piece::Man(Side::Black)],
            has_centre: false,
            diagram_square: (5, 2),
            forward_only_diagram: "a1-f6 W:Wc3:Bb2,d4 c3",
        },
        GameKind::Lis => &GameFacts {
            turns_to_player: false,
            // From b3, the geese's first two Enters give no goose away.
            first_cursor: BySide { white: D4, black: B3 },
            is_chequered: false,
            can_stop_jumping: true,
            has_rhyme: true,
            legend_pieces: [Piece::Fox, Piece::Goose],
            has_centre: true,
            diagram_square: (7, 3),
            forward_only_diagram: "c3-e5 B:Wd7:Bd4,a3,b3,c1 d4",
        },
    }
}
