//! Naming the game of a record that has no tag for it and fits none of our rules.

use super::game_text::GameText;
use super::line::Line;
use super::rules::Reading;
use crate::record::error::{GameFault, OtherGame};
use crate::record::notation::{MoveText, Numbering, named_square};
use crate::rules::HouseRule::{self, ForwardOnly, OptionalCapture, ShortKings};
use crate::rules::{Side, Variant};

/// Other 8x8 variants: their numbers in the standard, the nearest rules that we have, and their
/// numberings. In pool checkers Black starts, so it is Russian draughts on a board turned round.
const VARIANTS: [(u8, &[HouseRule], Numbering); 4] = [
    (22, &[ForwardOnly, ShortKings, OptionalCapture], Numbering::new(Side::White, 2, true)),
    (24, &[ForwardOnly], Numbering::new(Side::White, 1, true)),
    (23, &[], Numbering::new(Side::White, 1, false)),
    (29, &[ForwardOnly], Numbering::USUAL),
];
const TURKISH: OtherGame = OtherGame::Numbered(30);
const CHESS: OtherGame = OtherGame::Numbered(0);
/// So many more legal plies than under our rules are no accident.
const ENOUGH_PLIES: usize = 12;

impl GameText<'_> {
    /// What the record is of, if our rules get it only so many plies far.
    pub(super) fn other_game(&self, legal_plies: usize) -> Option<GameFault> {
        // One move that fits the cross may be a slip in warcaby.
        let enough = if self.value("FEN").is_some() { 1 } else { 2 };
        let fits = |line: Line<'_>| line.error.is_none() && line.steps.len() >= enough;
        let fits_cross = || fits(self.line(Reading::new(Variant::LIS, Numbering::USUAL)));
        (self.other_board().map(GameFault::OtherGame))
            .or_else(|| fits_cross().then_some(GameFault::UntaggedLis))
            .or_else(|| self.likely_variant(legal_plies).map(GameFault::LikelyOtherGame))
    }

    fn likely_variant(&self, legal_plies: usize) -> Option<OtherGame> {
        let is_numeric = self.moves().next()?.starts_with(char::is_numeric);
        if self.moves().count() > 3 && self.moves().take(ENOUGH_PLIES).all(is_orthogonal) {
            return Some(TURKISH);
        }
        let fits = |&(_, house_rules, numbering): &(u8, &[HouseRule], Numbering)| {
            let changed =
                |set| house_rules.iter().try_fold(set, |it: Variant, &rule| it.with(rule));
            [Variant::BOX, Variant::RUSSIAN].into_iter().flat_map(changed).any(|rules| {
                let line = self.line(Reading::new(rules, numbering));
                line.steps.len()
                    >= legal_plies + if line.error.is_none() { 2 } else { ENOUGH_PLIES }
            })
        };
        let possible = VARIANTS.into_iter().filter(|it| is_numeric || it.2 == Numbering::USUAL);
        possible.filter(fits).map(|(number, ..)| OtherGame::Numbered(number)).next()
    }

    /// The board or the game that the shapes of the moves and squares point to.
    fn other_board(&self) -> Option<OtherGame> {
        let fen = self.value("FEN");
        let squares = || fen.into_iter().chain(self.moves()).flat_map(square_numbers);
        let first = Vec::from_iter(self.moves().take(1).flat_map(square_numbers));
        // One number beyond the board may be a slip.
        let beyond = |last: u8| squares().filter(|&square| square > last).count() > 1;
        let several = |is_sign: fn(&str) -> bool| self.moves().filter(|it| is_sign(it)).count() > 1;
        let has_square_50 = fen.into_iter().flat_map(square_numbers).any(|square| square == 50);
        let opens_on_ten = fen.is_none() && matches!(first[..], [31..=35, 26..=30]);
        if several(is_chess_move) {
            Some(CHESS)
        } else if beyond(50) {
            Some(OtherGame::Board(12, 12))
        } else {
            let is_ten = several(is_on_ten_files) || beyond(32) || has_square_50 || opens_on_ten;
            is_ten.then_some(OtherGame::Board(10, 10))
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

/// The numbers in a move or a FEN that could be squares of some board.
fn square_numbers(text: &str) -> impl Iterator<Item = u8> {
    let numbers = text.split(['-', 'x', ':', ',', '.', ' ', 'W', 'B', 'K']);
    numbers.filter_map(|number| number.parse().ok()).filter(|square| (1..=72).contains(square))
}
