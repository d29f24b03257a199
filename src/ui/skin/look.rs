//! What the terminal can show.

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
    Ascii,
}

impl Look {
    pub(in crate::ui) const LINES: Self =
        Self { colours: Colours::None, charset: Charset::Unicode };

    pub(in crate::ui) fn has_colour(self) -> bool {
        self.colours != Colours::None
    }

    /// Whether the pieces are painted in coloured blocks, and not drawn in lines or letters.
    pub(in crate::ui) fn has_blocks(self) -> bool {
        self.has_colour() && self.charset == Charset::Unicode
    }
}
