//! A file's games as they are written, before the rules have been asked about them.

use super::ending::{self, Stated};
use super::error::{FileError, GameError, GameFault, Limit, Oddity};
use super::movetext::Movetext;
use super::split::Split;
use super::tag::{self, Tag};
use super::{rule_names, shapes, time, write};
use crate::game::{Level, TimeControl};
use crate::record::clocks::time_controls;
use crate::record::decode;
use crate::rules::{BySide, GameResult, Position, Side, Variant};

/// The text of a PDN file that holds at least one game.
///
/// Its games are found one at a time, and replayed only on demand. A bad one does not hide the
/// rest.
///
/// ```
/// use plansza::record::RecordFile;
///
/// let file = RecordFile::new("1. c3-d4 f6-e5 2. a3-b4 *\n1. C3:D4 2-0")?;
/// let games: Vec<_> = file.games().map(|game| game.replay()).collect();
///
/// let error = games[0].as_ref().unwrap_err();
/// assert_eq!(error.to_string(), "game 1, move 2: a3-b4: d4 must capture");
/// assert_eq!(games[1].as_ref().unwrap().game.result().to_string(), "1-0");
/// # Ok::<(), plansza::record::FileError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordFile {
    text: String,
}

impl RecordFile {
    /// Takes UTF-8, UTF-16 with a byte order mark, or an old encoding, which it detects.
    ///
    /// # Errors
    /// The file is too large, is not text, or holds no game.
    pub fn new(bytes: impl Into<Vec<u8>>) -> Result<Self, FileError> {
        let bytes = bytes.into();
        if bytes.len() > Limit::FileSize.most() {
            return Err(FileError::TooLarge);
        }
        let file = Self { text: decode(bytes).ok_or(FileError::NotText)? };
        if file.games().next().is_none() {
            return Err(FileError::NoGame);
        }
        Ok(file)
    }

    /// The games in their order, good and bad.
    pub fn games(&self) -> impl Iterator<Item = GameText<'_>> {
        Split::new(&self.text)
    }
}

/// One game of a [`RecordFile`], found but not yet replayed.
#[derive(Clone, Debug, Default)]
pub struct GameText<'a> {
    /// The whole file. Every place in it is a byte offset, until an error needs its line.
    pub(super) source: &'a str,
    pub(super) number: usize,
    pub(super) start: Place,
    /// Their values are printable.
    pub(super) tags: Vec<(usize, Tag<'a>)>,
    pub(super) movetext: Movetext<'a>,
    /// The results that follow the moves.
    pub(super) ends: Vec<(usize, Stated)>,
    pub(super) oddities: Vec<(usize, Oddity)>,
    /// The first fault in the text itself. Nothing after it is kept.
    pub(super) flaw: Option<Flaw>,
}

/// What a list shows of a game. It takes no replay.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(deprecated, reason = "`rules` stays for released programs")]
pub struct Summary {
    /// The date as it is written, which is empty if unknown.
    pub date: String,
    /// The rules, if a tag names them.
    pub variant: Option<Variant>,
    /// The [nearest](Variant::nearest_rule_set) common set to what the `Rules` tag names.
    #[deprecated(note = "use `variant`")]
    pub rules: Option<crate::rules::RuleSet>,
    /// The names, which are empty if unknown.
    pub players: BySide<String>,
    /// The result that the record states.
    pub result: GameResult,
    /// How many plies are written.
    pub plies: usize,
    pub(crate) start: Option<Position>,
    pub(crate) levels: BySide<Option<Level>>,
    pub(crate) clocks: Option<BySide<TimeControl>>,
}

/// A fault at an offset.
#[derive(Clone, Debug)]
pub(super) struct Flaw {
    pub(super) at: usize,
    pub(super) move_number: Option<usize>,
    pub(super) fault: GameFault,
}

impl Flaw {
    pub(super) const fn new(at: usize, fault: GameFault) -> Self {
        Self { at, move_number: None, fault }
    }

    pub(super) fn or_farther(self, other: Self) -> Self {
        if other.at > self.at { other } else { self }
    }
}

/// An offset whose line is known.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Place {
    pub(super) at: usize,
    lines_above: usize,
}

impl Place {
    /// Counts on to a later offset, whatever the line ends.
    pub(super) fn advanced(self, source: &str, at: usize) -> Self {
        let passed = source.get(self.at..at).unwrap_or_default();
        Self { at, lines_above: self.lines_above + shapes::line_breaks(passed) }
    }
}

impl<'a> GameText<'a> {
    pub(super) fn new(source: &'a str, number: usize, start: Place) -> Self {
        Self { source, number, start, ..Self::default() }
    }

    /// Whether there is more than a title, in which a date such as 24-12 looks like one move.
    pub(super) fn is_game(&self) -> bool {
        let has_moves = match self.movetext.plies[..] {
            [] => false,
            [only] if only.number.is_none() && self.ends.is_empty() => {
                only.text.is_some_and(|text| text.starts_with(char::is_alphabetic))
            }
            _ => true,
        };
        has_moves || !self.tags.is_empty() || self.flaw.is_some()
    }

    /// The game's place in the file, from 1.
    pub const fn number(&self) -> usize {
        self.number
    }

    /// The date, rules, players and stated result.
    pub fn summary(&self) -> Summary {
        let date = self.value("Date").or_else(|| self.value("UTCDate"));
        let named = self.value("Rules").and_then(|name| rule_names::named_rules(name).ok());
        let rules = self.likely_rules();
        let shared_clock = self.value("TimeControl").and_then(time::read_control);
        Summary {
            date: date.unwrap_or_default().to_owned(),
            variant: self.tagged_rules(),
            #[allow(deprecated)]
            rules: named.map(Variant::nearest_rule_set),
            players: BySide::from_fn(|side| self.name(side).to_owned()),
            result: self.stated_result(rules),
            plies: self.movetext.moves().count(),
            start: self.value("FEN").map_or(Some(rules.start()), |fen| rules.read_fen(fen).ok()),
            levels: BySide::from_fn(|side| self.level(side)),
            clocks: time_controls(shared_clock, |name| self.value(name)),
        }
    }

    /// Whether a result or `*` follows the moves, as it does unless the text was cut short.
    pub(crate) const fn is_terminated(&self) -> bool {
        !self.ends.is_empty()
    }

    /// The tags of this name that say something, with their offsets.
    pub(super) fn values(&self, name: &str) -> impl Iterator<Item = (usize, &str)> {
        let named = self.tags.iter().filter(move |(_, tag)| tag.name.eq_ignore_ascii_case(name));
        let known = named.filter(|(_, tag)| !tag::is_unknown(tag.name, &tag.value));
        known.map(|(at, tag)| (*at, tag.value.trim()))
    }

    pub(super) fn value(&self, name: &str) -> Option<&str> {
        self.values(name).next().map(|(_, value)| value)
    }

    /// The value of a tag that decides how the game is read, so that two of them are a fault.
    pub(super) fn only_value(&self, name: &'static str) -> Result<Option<(usize, &str)>, Flaw> {
        let mut values = self.values(name);
        let first = values.next();
        match values
            .find(|&(_, other)| first.is_some_and(|(_, it)| !it.eq_ignore_ascii_case(other)))
        {
            Some((at, _)) => Err(Flaw::new(at, GameFault::TagTwice(name))),
            None => Ok(first),
        }
    }

    pub(super) fn name(&self, side: Side) -> &str {
        self.value(tag::player(side)).unwrap_or_default()
    }

    pub(super) fn level(&self, side: Side) -> Option<Level> {
        self.value(write::level_tag(side))?.parse().ok()
    }

    pub(super) fn tagged_results(
        &self,
        rules: Variant,
    ) -> impl Iterator<Item = (usize, GameResult)> {
        self.values("Result")
            .filter_map(move |(at, it)| Some((at, ending::in_tag(it)?.under(rules))))
    }

    pub(super) fn closing_results(
        &self,
        rules: Variant,
    ) -> impl Iterator<Item = (usize, GameResult)> {
        self.ends.iter().map(move |&(at, stated)| (at, stated.under(rules)))
    }

    /// The result that the record states, if it is played by `rules`.
    pub(super) fn stated_result(&self, rules: Variant) -> GameResult {
        let stated = self.tagged_results(rules).chain(self.closing_results(rules));
        let mut stated = stated.map(|(_, result)| result);
        stated.find(|&result| result != GameResult::Unfinished).unwrap_or(GameResult::Unfinished)
    }

    pub(super) fn line_of(&self, at: usize) -> usize {
        self.start.advanced(self.source, at).lines_above + 1
    }

    pub(super) fn locate(&self, Flaw { at, move_number, fault }: Flaw) -> GameError {
        GameError { game: self.number, line: self.line_of(at), move_number, fault }
    }
}
