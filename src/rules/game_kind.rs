//! Which of the two games.

/// One of the two games, whatever its rules. Match it without a wildcard, so that the compiler
/// lists the places that a change must touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum GameKind {
    Warcaby,
    Lis,
}

impl GameKind {
    pub(crate) const BOTH: [Self; 2] = [Self::Warcaby, Self::Lis];

    /// The name in files and on the command line.
    pub(crate) const fn code(self) -> &'static str {
        match self {
            Self::Warcaby => "warcaby",
            Self::Lis => "lis",
        }
    }
}
