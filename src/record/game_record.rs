//! A game with all that is written about it.

use std::collections::BTreeMap;
use std::time::Duration;

use super::printable::preview;
use crate::game::{Game, Player, TimeControl};
use crate::rules::{BySide, Move};

/// A game with its players, clocks and notes: what one PDN game holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The moves and the end. Moves that are undone are not written.
    pub game: Game,
    /// Who plays each side.
    pub players: BySide<Player>,
    /// The time limits, if the game has clocks.
    pub time_control: Option<TimeControl>,
    /// The time already used on the move in progress.
    pub time_spent: Duration,
    /// The tags that no other field holds, such as `Event` and `Date`, in their order.
    pub tags: Vec<(String, String)>,
    /// The notes, by the number of plies that they follow: 0 is before the first move.
    pub notes: BTreeMap<usize, Note>,
}

/// What is said about one move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// The verdict written straight after the move.
    pub mark: Option<Mark>,
    /// The comment, which is empty if there is none.
    pub comment: String,
    /// The lines that could have been played instead of the move.
    pub variations: Vec<Variation>,
    /// The comment's commands, such as `emt 0:00:12`, but for the clock readings that a game holds.
    pub(crate) commands: Vec<String>,
}

/// A side line.
///
/// ```
/// use plansza::record::{RecordFile, Variation, read_move, write_game};
///
/// let mut record = RecordFile::new("1. c3-d4 f6-e5")?.games().next().unwrap().replay()?;
/// let other = read_move("g3-h4", record.game.start())?;
/// record.notes.entry(1).or_default().variations.push(Variation::new(vec![other]));
/// assert!(write_game(&record).ends_with("1. c3-d4 (1. g3-h4) 1... f6-e5 *\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Variation {
    /// Its moves, from the position before the move that it replaces. They are written as far as
    /// they are legal.
    pub moves: Vec<Move>,
    /// The notes, by the number of its own plies that they follow.
    pub notes: BTreeMap<usize, Note>,
}

impl Variation {
    /// A line without notes.
    pub const fn new(moves: Vec<Move>) -> Self {
        Self { moves, notes: BTreeMap::new() }
    }
}

impl Note {
    /// The start of the comment, safe to show.
    pub(crate) fn preview(&self) -> String {
        preview(&self.comment)
    }

    fn respell(&mut self, spell: &impl Fn(&str) -> String) {
        self.comment = spell(&self.comment);
        let inner = self.variations.iter_mut().flat_map(|variation| variation.notes.values_mut());
        inner.for_each(|note| note.respell(spell));
    }

    /// Adds words after those that the comment has.
    pub(crate) fn add_comment(&mut self, words: &str) {
        if !self.comment.is_empty() && !words.is_empty() {
            self.comment.push(' ');
        }
        self.comment.push_str(words);
    }
}

/// An annotator's verdict on a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// `!!`
    Brilliant,
    /// `!`
    Good,
    /// `!?`
    Interesting,
    /// `?!`
    Dubious,
    /// `?`
    Mistake,
    /// `??`
    Blunder,
}

impl Mark {
    /// In the order of their numeric glyphs, `$1` to `$6`.
    pub(super) const ALL: [Self; 6] = [
        Self::Good,
        Self::Mistake,
        Self::Brilliant,
        Self::Blunder,
        Self::Interesting,
        Self::Dubious,
    ];

    /// The mark as it is written.
    pub const fn symbol(self) -> &'static str {
        match self {
            Self::Brilliant => "!!",
            Self::Good => "!",
            Self::Interesting => "!?",
            Self::Dubious => "?!",
            Self::Mistake => "?",
            Self::Blunder => "??",
        }
    }
}

impl Record {
    /// A record of `game` that says nothing else.
    pub fn new(game: Game) -> Self {
        Self {
            game,
            players: BySide::default(),
            time_control: None,
            time_spent: Duration::ZERO,
            tags: Vec::new(),
            notes: BTreeMap::new(),
        }
    }

    /// A new game of the same players that goes on from the moves of `game`, unless they end it. It
    /// has no clocks, notes or tags, and only the start of a name that is far too long.
    pub(crate) fn played_on_from(&self, game: &Game) -> Option<Self> {
        let mut record = Self::new(Game::new(*game.start()));
        game.turns().iter().for_each(|turn| record.game.append(turn.as_move(), None));
        record.players = BySide::from_fn(|side| Player {
            name: preview(&self.players[side].name),
            computer: self.players[side].computer,
        });
        record.game.outcome().is_none().then_some(record)
    }

    /// The record with its names, tags and comments in other characters. To change a written record
    /// instead could make quotes and braces that are not escaped.
    pub(crate) fn respelled(&self, spell: impl Fn(&str) -> String) -> Self {
        let mut record = self.clone();
        let names = [&mut record.players.white.name, &mut record.players.black.name];
        for text in names.into_iter().chain(record.tags.iter_mut().map(|(_, value)| value)) {
            *text = spell(text);
        }
        record.notes.values_mut().for_each(|note| note.respell(&spell));
        record
    }

    /// The value of one of [`Record::tags`], whatever the letter case of its name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags
            .iter()
            .find(|(tag, _)| tag.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.as_str())
    }
}
