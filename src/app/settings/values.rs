//! The types that settings have, and the names of their values.

use crate::text::{Lang, Words, menus, people};

/// A type with a few values, of which a setting holds one.
pub(super) trait Listed: Copy + 'static {
    /// Each value, its code in the file and in a flag, and its title if the menu offers it.
    const VALUES: &[(Self, &str, Option<Words>)];
}

impl Listed for bool {
    const VALUES: &[(Self, &str, Option<Words>)] =
        &[(true, "true", Some(menus::YES)), (false, "false", Some(menus::NO))];
}

impl Listed for Lang {
    const VALUES: &[(Self, &str, Option<Words>)] =
        &[(Self::En, "en", Some(menus::ENGLISH)), (Self::Pl, "pl", Some(menus::POLISH))];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Theme {
    Box,
    Wood,
    Night,
    Contrast,
}

impl Listed for Theme {
    const VALUES: &[(Self, &str, Option<Words>)] = &[
        (Self::Box, "box", Some(menus::THEME_BOX)),
        (Self::Wood, "wood", Some(menus::THEME_WOOD)),
        (Self::Night, "night", Some(menus::THEME_NIGHT)),
        (Self::Contrast, "contrast", Some(menus::THEME_CONTRAST)),
    ];
}

/// Whether the board is drawn in pixels or in character cells, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Graphics {
    /// The best that the terminal is known to show.
    Auto,
    Sixel,
    Kitty,
    Off,
    /// Cells with Unicode's smooth mosaics, even if the terminal is not known to have them.
    Mosaics,
}

impl Listed for Graphics {
    const VALUES: &[(Self, &str, Option<Words>)] = &[
        (Self::Auto, "auto", Some(menus::GRAPHICS_AUTO)),
        // Forcing a protocol can garble the whole screen, so the menu offers neither.
        (Self::Sixel, "sixel", None),
        (Self::Kitty, "kitty", None),
        (Self::Off, "off", Some(menus::NO)),
        (Self::Mosaics, "mosaics", Some(menus::GRAPHICS_MOSAICS)),
    ];
}

/// How the arrows move the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CursorStyle {
    /// To the next piece that can move, or the next square that it can reach.
    Pieces,
    /// A square at a time.
    Squares,
}

impl Listed for CursorStyle {
    const VALUES: &[(Self, &str, Option<Words>)] = &[
        (Self::Pieces, "pieces", Some(menus::CURSOR_BY_PIECES)),
        (Self::Squares, "squares", Some(menus::CURSOR_BY_SQUARES)),
    ];
}

/// One of the two people, whichever side they play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seat {
    First,
    Second,
}

impl Seat {
    pub(crate) const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub(super) const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    pub(crate) const fn stock_name(self) -> Words {
        match self {
            Self::First => people::FIRST_PLAYER,
            Self::Second => people::SECOND_PLAYER,
        }
    }
}

#[cfg(test)]
impl Theme {
    pub(crate) const ALL: [Self; 4] = [Self::Box, Self::Wood, Self::Night, Self::Contrast];
}
