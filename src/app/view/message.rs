//! What a screen says under the board.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Message {
    /// The last move in brief, if it is to be said before the text.
    pub(crate) last_move: Option<String>,
    pub(crate) text: String,
    pub(crate) tone: Tone,
}

impl Message {
    pub(crate) fn whole(&self) -> String {
        self.last_move.iter().map(|it| format!("{it} ")).chain([self.text.clone()]).collect()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tone {
    /// What to do next.
    #[default]
    Plain,
    /// Something that the players might not expect.
    News,
    /// Why something cannot be done in this position, or is a mistake.
    Refusal,
    /// A failure.
    Warning,
    /// A question that awaits its answer.
    Question,
    /// A result, or a pause.
    Banner,
    /// A banner with no more than the result, which the card beside the board may show instead.
    Verdict,
    /// A record's own words, which may be too many to show.
    Comment,
}

impl Tone {
    pub(in crate::app) fn says(self, text: impl Into<String>) -> Message {
        Message { last_move: None, text: text.into(), tone: self }
    }
}
