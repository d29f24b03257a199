//! Which game a record is of.

use super::error::{GameFault, OtherGame};
use super::game_text::{Flaw, GameText};
use super::rule_names::named_rules;
use crate::record::conventions::rules_of_game_type;
use crate::record::notation::{Numbering, named_square};
use crate::record::printable::excerpt;
use crate::record::{MoveText, read_move};
use crate::rules::{HouseRule, Side, Variant, VariantError};

/// The order in which rules are tried on a record that names none.
const UNTAGGED: [Variant; 4] = [Variant::CLASSIC, Variant::BOX, Variant::RUSSIAN, Variant::ENGLISH];

impl GameText<'_> {
    /// Whether no tag names the rules, so that [`GameText::replay`] takes the first of `classic`,
    /// `box`, `russian` and `english` under which the moves are legal.
    pub fn rules_are_assumed(&self) -> bool {
        self.possible_rules().is_ok_and(|rules| rules == UNTAGGED)
    }

    /// The rules that the tags allow, in the order in which to try them. There is at least one.
    pub(super) fn possible_rules(&self) -> Result<Vec<Variant>, Flaw> {
        let mut typed = None;
        for (at, value) in
            [self.only_value("GameType")?, self.only_value("Variant")?].into_iter().flatten()
        {
            let rules = typed_rules(value).map_err(|it| Flaw::new(at, GameFault::OtherGame(it)))?;
            // Classic is the least telling, since its number stands in for other rules too.
            typed = typed.filter(|&it| it != Variant::CLASSIC).or(rules).or(typed);
        }
        let named = self.only_value("Rules")?.filter(|(_, name)| !is_neutral(name));
        match (named.map(|(at, name)| (at, name, named_rules(name))), typed) {
            (Some((.., Ok(rules))), _) => Ok(vec![rules]),
            (Some((at, _, Err(conflict @ VariantError::HuffingWithOptionalCapture))), _) => {
                Err(Flaw::new(at, GameFault::Rules(conflict)))
            }
            (Some((at, name, Err(_))), _) => {
                Err(Flaw::new(at, GameFault::UnknownRules(excerpt(name))))
            }
            (None, Some(Variant::CLASSIC)) => Ok(vec![Variant::CLASSIC, Variant::BOX]),
            (None, Some(rules)) => Ok(vec![rules]),
            (None, None) => Ok(UNTAGGED.to_vec()),
        }
    }

    /// The rules, if the tags leave no choice.
    pub(super) fn tagged_rules(&self) -> Option<Variant> {
        self.possible_rules().ok().filter(|rules| rules.len() == 1)?.pop()
    }

    /// The rules as far as the tags and the first move tell them, without a replay.
    pub(super) fn likely_rules(&self) -> Variant {
        let first_move = self.movetext.plies.first().and_then(|ply| ply.text);
        let opens = |rules: &Variant| {
            self.value("FEN").is_none()
                && first_move.is_some_and(|text| read_move(text, &rules.start()).is_ok())
        };
        let possible = self.possible_rules().unwrap_or_default();
        possible.iter().copied().find(opens).or(possible.first().copied()).unwrap_or_default()
    }

    /// How the squares are numbered, by the fields of `GameType`: `26,W,8,8,N0,0`.
    pub(super) fn numbering(&self) -> Numbering {
        let fields = self.value("GameType").unwrap_or_default().split(',').map(str::trim);
        match &fields.collect::<Vec<_>>()[..] {
            [_, opener, _, _, notation, rest @ ..] => match notation.as_bytes() {
                &[b'N', corner @ b'0'..=b'3'] => {
                    let opener = if *opener == "B" { Side::Black } else { Side::White };
                    Numbering::new(opener, corner - b'0', rest == ["1"])
                }
                _ => Numbering::USUAL,
            },
            _ => Numbering::USUAL,
        }
    }

    /// What a record is of, if it names no game and has this flaw as ours.
    pub(super) fn other_game(&self, flaw: &Flaw) -> Option<GameFault> {
        if !self.rules_are_assumed() {
            return None;
        }
        // One move that fits the cross may be a slip in warcaby.
        let enough = if self.value("FEN").is_some() { 1 } else { 2 };
        let fits_lis =
            || self.line(Variant::LIS, Numbering::USUAL).is_ok_and(|it| it.steps.len() >= enough);
        (self.other_board().map(GameFault::OtherGame))
            .or_else(|| fits_lis().then_some(GameFault::UntaggedLis))
            .or_else(|| self.likely_variant(flaw).map(GameFault::LikelyOtherGame))
    }

    /// The first of some other 8x8 variants whose moves the record keeps to well beyond the flaw.
    fn likely_variant(&self, flaw: &Flaw) -> Option<OtherGame> {
        use HouseRule::{ForwardOnly, OptionalCapture, ShortKings};
        const ENOUGH_PLIES: usize = 12;
        let plies = &self.movetext.plies;
        let plies_up_to = |at: usize| plies.iter().filter(|ply| ply.at < at).count();
        let is_numeric = self.movetext.moves().next()?.starts_with(char::is_numeric);
        if plies.len() > 3 && self.movetext.moves().take(ENOUGH_PLIES).all(is_orthogonal) {
            return Some(OtherGame::Numbered(30));
        }
        // Their numbers in the standard, the nearest rules that we have, and their numberings. In
        // pool checkers Black starts, so it is Russian draughts on a board turned round.
        let (italian, spanish, pool) = (
            Numbering::new(Side::White, 2, true),
            Numbering::new(Side::White, 1, true),
            Numbering::new(Side::White, 1, false),
        );
        let variants: [(u8, &[HouseRule], Numbering); 4] = [
            (22, &[ForwardOnly, ShortKings, OptionalCapture], italian),
            (24, &[ForwardOnly], spanish),
            (23, &[], pool),
            (29, &[ForwardOnly], Numbering::USUAL),
        ];
        let fits = |&(_, house_rules, numbering): &(u8, &[HouseRule], Numbering)| {
            [Variant::BOX, Variant::RUSSIAN].into_iter().any(|set| {
                let rules = house_rules.iter().try_fold(set, |rules, &rule| rules.with(rule));
                let goes_on = plies_up_to(flaw.at) + 1 < plies.len();
                rules.is_ok_and(|rules| match self.line(rules, numbering) {
                    Ok(_) => goes_on,
                    Err(later) => plies_up_to(later.at) >= plies_up_to(flaw.at) + ENOUGH_PLIES,
                })
            })
        };
        let mut possible = variants.iter().filter(|it| is_numeric || it.2 == Numbering::USUAL);
        possible.find(|it| fits(it)).map(|&(number, ..)| OtherGame::Numbered(number))
    }

    /// The board or the game that the shapes of the moves and squares point to.
    fn other_board(&self) -> Option<OtherGame> {
        let fen = self.value("FEN");
        let moves = || self.movetext.moves();
        let squares = || fen.into_iter().chain(moves()).flat_map(square_numbers);
        let first: Vec<u8> = moves().take(1).flat_map(square_numbers).collect();
        // One number beyond the board may be a slip.
        let beyond = |last: u8| squares().filter(|&square| square > last).count() > 1;
        let several = |is_sign: fn(&str) -> bool| moves().filter(|it| is_sign(it)).count() > 1;
        match (fen, &first[..]) {
            _ if several(is_chess_move) => Some(OtherGame::Numbered(0)),
            _ if several(is_on_ten_files) => Some(OtherGame::Board(10, 10)),
            _ if beyond(50) => Some(OtherGame::Board(12, 12)),
            _ if beyond(32) => Some(OtherGame::Board(10, 10)),
            (Some(fen), _) if square_numbers(fen).any(|square| square == 50) => {
                Some(OtherGame::Board(10, 10))
            }
            (None, [31..=35, 26..=30]) => Some(OtherGame::Board(10, 10)),
            _ => None,
        }
    }
}

fn is_chess_move(text: &str) -> bool {
    let piece_move = text.strip_prefix(['N', 'Q', 'R', 'K']).map(|it| it.trim_start_matches('x'));
    text.starts_with("O-O") || piece_move.and_then(named_square).is_some()
}

fn is_orthogonal(text: &str) -> bool {
    text.parse::<MoveText>().is_ok_and(|text| {
        matches!(text.squares(), [from, to, ..] if from.file() == to.file() || from.rank() == to.rank())
    })
}

/// Whether a move names file i or j.
fn is_on_ten_files(text: &str) -> bool {
    text.as_bytes().windows(2).any(|pair| matches!(pair, [b'i' | b'j', b'1'..=b'9']))
}

/// Whether a name fits all our sets of warcaby rules alike.
fn is_neutral(name: &str) -> bool {
    ["standard", "normal", "from position", "warcaby", "draughts", "checkers", "8x8", "64"]
        .iter()
        .any(|neutral| neutral.eq_ignore_ascii_case(name))
}

/// The numbers in a move or a FEN that could be squares of some board.
fn square_numbers(text: &str) -> impl Iterator<Item = u8> {
    let numbers = text.split(['-', 'x', ':', ',', '.', ' ', 'W', 'B', 'K']);
    numbers.filter_map(|number| number.parse().ok()).filter(|square| (1..=72).contains(square))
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
