//! Which game a record is of.

use super::error::GameFault;
use super::game_text::{Flaw, GameText};
use super::other_game::OtherGame;
use super::rule_names::{GAME_TYPE, named_rules};
use crate::record::notation::named_square;
use crate::record::printable::excerpt;
use crate::rules::RuleSet;

impl GameText<'_> {
    /// The rules that the tags demand. Without any, the moves must tell.
    pub(super) fn tagged_rules(&self) -> Result<Option<RuleSet>, Flaw> {
        let mut rules = None;
        for (at, value) in
            [self.only_value("GameType")?, self.only_value("Variant")?].into_iter().flatten()
        {
            if let Some(other) = other_game(value) {
                return Err(Flaw::new(at, GameFault::OtherGame(other)));
            }
            // Records of the box's rules go by the name of classic too, for want of their own.
            rules = rules.or(named_rules(value).filter(|&rules| rules != RuleSet::CLASSIC));
        }
        let named = self.only_value("Rules")?.filter(|(_, name)| !is_neutral(name));
        let Some((at, name)) = named else { return Ok(rules) };
        named_rules(name)
            .map(Some)
            .ok_or_else(|| Flaw::new(at, GameFault::UnknownRules(excerpt(name))))
    }

    /// The game that the moves and squares point to, in a record that does not name its own and does
    /// not replay as ours.
    pub(super) fn guess_other_game(&self) -> Option<OtherGame> {
        if self.value("GameType").or_else(|| self.value("Rules")).is_some() {
            return None;
        }
        let fen = self.value("FEN");
        let moves = || self.plies.iter().filter_map(|ply| ply.text);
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
            (None, [9..=12, 13..=16]) => Some(OtherGame::BlackStarts),
            _ => None,
        }
    }
}

fn is_chess_move(text: &str) -> bool {
    let piece_move = text.strip_prefix(['N', 'Q', 'R', 'K']).map(|it| it.trim_start_matches('x'));
    text.starts_with("O-O") || piece_move.and_then(named_square).is_some()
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

/// What the value of `GameType` or `Variant` names, unless it may be one of our games.
fn other_game(value: &str) -> Option<OtherGame> {
    let fields: Vec<&str> = value.split(',').map(str::trim).collect();
    let number = |index: usize| fields.get(index).and_then(|field| field.parse::<u8>().ok());
    match (number(0), number(2).zip(number(3))) {
        (Some(GAME_TYPE), _) if fields.get(1) == Some(&"B") => Some(OtherGame::BlackStarts),
        (Some(GAME_TYPE), None | Some((8, 8))) => None,
        (Some(GAME_TYPE), Some((files, ranks))) => Some(OtherGame::Board(files, ranks)),
        _ if is_neutral(value) => None,
        (Some(other), _) => Some(OtherGame::Numbered(other)),
        (None, _) => named_rules(value).is_none().then(|| OtherGame::Named(excerpt(value))),
    }
}
