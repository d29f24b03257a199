//! Under which rules a game may have been played, and how its squares and sides are then meant.

use super::ending::Stated;
use super::game_text::GameText;
use super::passage::{Passage, Run};
use crate::record::conventions::{Conventions, game_type, named_rules, rules_of_game_type};
use crate::record::error::{ErrorAt, GameFault, OtherGame};
use crate::record::notation::{Numbering, named_square, read_move_in};
use crate::record::printable::excerpt;
use crate::record::vocabulary::words;
use crate::rules::{GameResult, Position, Side, Variant, VariantError};

/// The order in which rules are tried on a record that names none.
const UNNAMED: [Variant; 4] = [Variant::CLASSIC, Variant::BOX, Variant::RUSSIAN, Variant::ENGLISH];

/// One way to read a game's text.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    /// Where the game starts if it has no FEN.
    pub(super) start: Position,
    pub(super) numbering: Numbering,
}

impl Reading {
    pub(super) const USUAL: Self = Self::new(Variant::BOX, Numbering::USUAL);

    pub(super) const fn new(rules: Variant, numbering: Numbering) -> Self {
        Self { start: rules.start(), numbering }
    }

    pub(super) const fn rules(self) -> Variant {
        self.start.variant()
    }

    pub(super) fn result(self, stated: Stated) -> GameResult {
        match stated {
            // Where White opens against custom, its score comes first too.
            Stated::Score(result) if self.start.turn() != self.rules().opener() => result,
            Stated::Score(result) => Conventions::of(self.rules()).in_score_order(result),
            Stated::Words(GameResult::Win(side)) => GameResult::Win(self.numbering.side(side)),
            Stated::Words(result) => result,
        }
    }
}

impl GameText<'_> {
    /// Whether neither a tag nor the caller names the rules, so that [`GameText::replay`] takes the
    /// first of `classic`, `box`, `russian` and `english` under which the moves are legal. For a
    /// position in numbered squares it tries `english` first, unless the file's other games are not.
    pub fn rules_are_assumed(&self) -> bool {
        self.given_rules.is_none() && self.tagged_rules().is_ok_and(|rules| rules.is_empty())
    }

    /// The rules that the tags allow, which are none if no tag names any.
    fn tagged_rules(&self) -> Result<Vec<Variant>, ErrorAt> {
        let mut typed = None;
        let tags = [self.only_value("GameType")?, self.only_value("Variant")?];
        for (at, value) in tags.into_iter().flatten() {
            let rules =
                typed_rules(value).map_err(|it| ErrorAt::new(at, GameFault::OtherGame(it)))?;
            // GameType 26 is written for the box's rules too, so any other named rules win.
            typed = typed.filter(|&it| it != Variant::CLASSIC).or(rules).or(typed);
        }
        match self.only_value("Rules")?.filter(|(_, name)| !is_neutral(name)) {
            Some((at, name)) => named_rules(name).map(|rules| vec![rules]).map_err(|error| {
                let is_conflict = error == VariantError::HuffingWithOptionalCapture;
                let unknown = GameFault::UnknownRules(excerpt(name));
                ErrorAt::new(at, if is_conflict { GameFault::Rules(error) } else { unknown })
            }),
            None if typed == Some(Variant::CLASSIC) => Ok(vec![Variant::CLASSIC, Variant::BOX]),
            None => Ok(Vec::from_iter(typed)),
        }
    }

    /// The ways to read the game, in the order in which to try them. There is at least one.
    pub(super) fn readings(&self) -> Result<Vec<Reading>, ErrorAt> {
        let (mut rules, numbering) = (self.tagged_rules()?, self.numbering());
        match (&rules[..], self.given_rules) {
            ([], Some(given)) => rules = vec![given],
            ([first, _], Some(given)) if game_type(given) == game_type(*first) => {
                rules = vec![given]
            }
            ([], None) => {
                let mut rules = UNNAMED;
                rules.sort_by_cached_key(|&it| Some(it) != self.likeliest_rules);
                return Ok(rules.map(|it| Reading::new(it, numbering)).into());
            }
            _ => {}
        }
        Ok(rules.into_iter().map(|it| self.as_exported(Reading::new(it, numbering))).collect())
    }

    /// Some programs let White open a game of English draughts, and PlayStrategy turns the board.
    fn as_exported(&self, usual: Reading) -> Reading {
        let Some(start) = Conventions::start_with_white(usual.rules()) else { return usual };
        let has_fen = self.value("FEN").is_some();
        let first = self
            .passages
            .iter()
            .filter_map(Passage::run)
            .find(|run| run.opener().is_some() || run.is_line_of_moves());
        let first = first.into_iter().flat_map(Run::moves).next();
        let white_opens = first.is_some_and(|it| read_move_in(usual.numbering, it, &start).is_ok());
        match self.value("Variant") {
            Some("American/English") if white_opens || has_fen => {
                Reading { numbering: Numbering::TURNED, ..usual }
            }
            _ if white_opens && !has_fen => Reading { start, ..usual },
            _ => usual,
        }
    }

    /// Whether the game starts from a position of its own, and names its squares by numbers.
    pub(super) fn is_numbered_problem(&self) -> bool {
        let has_letters = |text: &str| {
            words(text).any(|word| named_square(word.trim_start_matches(['W', 'B', 'K'])).is_some())
        };
        let is_own = |fen| Variant::BOX.read_fen(fen) != Ok(Variant::BOX.start());
        self.value("FEN").is_some_and(|fen| !has_letters(fen) && is_own(fen))
            && !self.moves().next().is_some_and(has_letters)
    }

    /// How the squares are numbered, by the fields of `GameType`: `26,W,8,8,N0,0`.
    fn numbering(&self) -> Numbering {
        let fields = self.value("GameType").unwrap_or_default().split(',').map(str::trim);
        if let [_, opener, _, _, notation, rest @ ..] = &Vec::from_iter(fields)[..]
            && let &[b'N', corner @ b'0'..=b'3'] = notation.as_bytes()
        {
            let opener = if *opener == "B" { Side::Black } else { Side::White };
            return Numbering::new(opener, corner - b'0', rest == ["1"]);
        }
        Numbering::USUAL
    }
}

/// Whether a name fits all our sets of warcaby rules alike.
fn is_neutral(name: &str) -> bool {
    ["standard", "normal", "from position", "warcaby", "draughts", "checkers", "8x8", "64"]
        .iter()
        .any(|neutral| neutral.eq_ignore_ascii_case(name))
}

/// The rules that the value of `GameType` or `Variant` names, or `None` if it fits all warcaby.
fn typed_rules(value: &str) -> Result<Option<Variant>, OtherGame> {
    if is_neutral(value) {
        return Ok(None);
    }
    let fields: Vec<&str> = value.split(',').map(str::trim).collect();
    let number = |index: usize| fields.get(index).and_then(|field| field.parse::<u8>().ok());
    let Some(game_type) = number(0) else {
        return named_rules(value).map(Some).map_err(|_| OtherGame::Named(excerpt(value)));
    };
    let rules = rules_of_game_type(game_type).ok_or(OtherGame::Numbered(game_type))?;
    match number(2).zip(number(3)) {
        _ if fields.get(1) == Some(&"B") && rules.opener() != Side::Black => {
            Err(OtherGame::BlackStarts)
        }
        None | Some((8, 8)) => Ok(Some(rules)),
        Some((files, ranks)) => Err(OtherGame::Board(files, ranks)),
    }
}
