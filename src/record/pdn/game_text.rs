//! One game as it is written, before the rules have been asked about it.

use super::error::{GameError, GameFault};
use super::tag::{self, Tag};
use super::{closing, rule_names, words};
use crate::record::Mark;
use crate::rules::{BySide, GameResult, RuleSet, Variant};

/// One game of a [`RecordFile`](super::RecordFile), found but not yet replayed.
#[derive(Clone, Debug, Default)]
pub struct GameText<'a> {
    /// The whole file. Every place in it is a byte offset, until an error needs its line.
    pub(super) source: &'a str,
    pub(super) number: usize,
    pub(super) start: Place,
    /// Their values are printable.
    pub(super) tags: Vec<(usize, Tag<'a>)>,
    pub(super) plies: Vec<Ply<'a>>,
    /// Each with the number of plies that it follows.
    pub(super) remarks: Vec<(usize, Remark<'a>)>,
    /// The result that follows the moves.
    pub(super) end: Option<(usize, GameResult)>,
    /// The first fault in the text itself. Nothing after it is kept.
    pub(super) flaw: Option<Flaw>,
}

/// What a list shows of a game. It takes no replay.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The date as it is written, which is empty if unknown.
    pub date: String,
    /// The rules, if a tag names them.
    pub variant: Option<Variant>,
    /// The [nearest](Variant::nearest_rule_set) common set to what the `Rules` tag names.
    pub rules: Option<RuleSet>,
    /// The names, which are empty if unknown.
    pub players: BySide<String>,
    /// The result that the record states.
    pub result: GameResult,
    /// How many plies are written.
    pub plies: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Ply<'a> {
    pub(super) at: usize,
    /// The move number written before it.
    pub(super) number: Option<usize>,
    /// A dash in place of an unknown move is `None`.
    pub(super) text: Option<&'a str>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Remark<'a> {
    Mark(Mark),
    Comment(&'a str),
    Variation(&'a str),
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
        Self { at, lines_above: self.lines_above + words::line_breaks(passed) }
    }
}

impl GameText<'_> {
    /// The game's place in the file, from 1.
    pub const fn number(&self) -> usize {
        self.number
    }

    /// The date, rules, players and stated result.
    pub fn summary(&self) -> Summary {
        let date = self.value("Date").or_else(|| self.value("UTCDate"));
        let named = self.value("Rules").and_then(|name| rule_names::named_rules(name).ok());
        Summary {
            date: date.unwrap_or_default().to_owned(),
            variant: self.tagged_rules(),
            rules: named.map(Variant::nearest_rule_set),
            players: BySide::from_fn(|side| {
                self.value(tag::player(side)).unwrap_or_default().to_owned()
            }),
            result: self.stated_result(self.likely_rules()),
            plies: self.plies.iter().filter(|ply| ply.text.is_some()).count(),
        }
    }

    /// Whether a result or `*` follows the moves, as it does unless the text was cut short.
    pub(crate) const fn is_terminated(&self) -> bool {
        self.end.is_some()
    }

    /// The tags of this name that say something, with their offsets.
    pub(super) fn values(&self, name: &str) -> impl Iterator<Item = (usize, &str)> {
        let named = self.tags.iter().filter(move |(_, tag)| tag.name.eq_ignore_ascii_case(name));
        named.map(|(at, tag)| (*at, tag.value.trim())).filter(|(_, value)| !tag::is_unknown(value))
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

    pub(super) fn tagged_results(
        &self,
        rules: Variant,
    ) -> impl Iterator<Item = (usize, GameResult)> {
        self.values("Result").filter_map(move |(at, value)| {
            Some((at, oriented(closing::result_in_tag(value)?, value, rules)))
        })
    }

    /// The result that follows the moves.
    pub(super) fn closing_result(&self, rules: Variant) -> Option<(usize, GameResult)> {
        let (at, result) = self.end?;
        Some((at, oriented(result, words::first_line(self.source.get(at..)?), rules)))
    }

    /// The result that the record states, if it is played by `rules`.
    pub(crate) fn stated_result(&self, rules: Variant) -> GameResult {
        let stated = self.tagged_results(rules).chain(self.closing_result(rules));
        let mut stated = stated.map(|(_, result)| result);
        stated.find(|&result| result != GameResult::Unfinished).unwrap_or(GameResult::Unfinished)
    }

    pub(super) fn locate(&self, Flaw { at, move_number, fault }: Flaw) -> GameError {
        let line = self.start.advanced(self.source, at).lines_above + 1;
        GameError { game: self.number, line, move_number, fault }
    }
}

/// What `result`, read from `text` with White's score first, means under `rules`. Words name the
/// winner, so only a score can be the other way round.
fn oriented(result: GameResult, text: &str, rules: Variant) -> GameResult {
    let swapped = rule_names::in_score_order(result, rules);
    if swapped == result || closing::result_in_words(text).is_some() { result } else { swapped }
}
