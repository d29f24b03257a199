//! What the screen says under the board.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Message {
    pub(crate) text: String,
    pub(crate) tone: Tone,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tone {
    /// What to do next.
    #[default]
    Plain,
    /// Something that the players might not expect.
    News,
    /// Why something cannot be done in this position.
    Refusal,
    /// A failure.
    Warning,
    /// A result, or a question that awaits its answer.
    Banner,
    /// A record's own words, which may be too many to show.
    Comment,
}

impl Tone {
    pub(super) fn says(self, text: impl Into<String>) -> Message {
        Message { text: text.into(), tone: self }
    }
}
