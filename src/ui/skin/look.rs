//! What the terminal can show.

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Size;
use unicode_width::UnicodeWidthStr;

use crate::text::ascii;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Look {
    pub(crate) colours: Colours,
    pub(crate) charset: Charset,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colours {
    None,
    Sixteen,
    Indexed,
    True,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Charset {
    Unicode,
    /// The characters of code page 437, which the Linux console's fonts have, sent as UTF-8.
    Cp437,
    Ascii,
}

/// How the board and the pieces are drawn. Unlike a `Look`, it may change from frame to frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rendering {
    /// In the characters of the `Look`, which every font has.
    Blocks,
    /// In Unicode's smooth mosaics. A `Look` without colour or without Unicode gets blocks instead.
    Mosaics,
    /// In pictures, given the size of a cell in pixels.
    Pixels(Size),
}

impl Look {
    pub(crate) fn has_colour(self) -> bool {
        self.colours != Colours::None
    }

    /// Whether the pieces are painted in coloured blocks.
    pub(in crate::ui) fn has_blocks(self) -> bool {
        self.has_colour() && self.charset != Charset::Ascii
    }

    /// Whether the pieces are drawn in lines. With neither blocks nor lines, they are in letters.
    pub(in crate::ui) fn has_lines(self) -> bool {
        !self.has_colour() && self.charset == Charset::Unicode
    }
}

impl Charset {
    /// Replaces each character that this set lacks with the nearest one that it has.
    pub(crate) fn fold(self, text: &str) -> String {
        match self {
            Self::Unicode => text.to_owned(),
            Self::Cp437 => ascii::fold_to_cp437(text),
            Self::Ascii => ascii::fold(text),
        }
    }

    /// Folds a whole frame. Each symbol keeps its width, so that nothing shifts.
    pub(in crate::ui) fn fold_frame(self, buffer: &mut Buffer) {
        if self == Self::Unicode {
            return;
        }
        for index in 0..buffer.content.len() {
            let symbol = buffer.content[index].symbol();
            if symbol.is_ascii() {
                continue;
            }
            let (columns, folded) = (symbol.width().max(1), self.fold(symbol));
            let style = buffer.content[index].style();
            let shown = folded.chars().filter(|it| !it.is_control() && !it.is_whitespace());
            let cells = buffer.content[index..].iter_mut().take(columns);
            for (cell, letter) in cells.zip(shown.chain(std::iter::repeat(' '))) {
                cell.set_char(letter).set_style(style);
            }
        }
    }
}
