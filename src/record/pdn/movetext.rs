//! The written moves of a game or of a variation, with their numbers and remarks.

use super::error::Oddity;
use super::lexer::{Lexer, Remark, Token};

#[derive(Clone, Debug, Default)]
pub(super) struct Movetext<'a> {
    pub(super) plies: Vec<Ply<'a>>,
    /// Each with the number of plies that it follows.
    pub(super) remarks: Vec<(usize, Remark<'a>)>,
    /// Whether the last move has the mark of a win.
    pub(super) ends_in_win: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Ply<'a> {
    pub(super) at: usize,
    /// The move number written before it.
    pub(super) number: Option<usize>,
    /// A dash in place of an unknown move is `None`.
    pub(super) text: Option<&'a str>,
}

impl<'a> Movetext<'a> {
    pub(super) fn new(tokens: Vec<(usize, Token<'a>)>) -> Self {
        let mut text = Self { plies: Vec::with_capacity(tokens.len()), ..Self::default() };
        // The number that waits for its move.
        let mut number = None;
        for (at, token) in tokens {
            match token {
                Token::Number(next) => {
                    // Whatever stood after the earlier number, as in "3. ? ? 4.", is an unknown move.
                    let earlier = number.replace(next.value).filter(|&it| it < next.value);
                    text.plies.extend(earlier.map(|_| Ply { at, number: earlier, text: None }));
                }
                Token::Move(written) | Token::Garbled(written) => {
                    text.plies.push(Ply { at, number: number.take(), text: Some(written) });
                    text.ends_in_win = false;
                }
                Token::Dash if number.is_some() || !text.plies.is_empty() => {
                    text.plies.push(Ply { at, number: number.take(), text: None });
                }
                Token::Remark(remark) => text.remarks.push((text.plies.len(), remark)),
                Token::Win => text.ends_in_win = true,
                _ => {}
            }
        }
        text
    }

    /// What stands in the parentheses at an offset of `source`, unless it is prose.
    pub(super) fn of_variation(source: &'a str, at: usize, variation: &str) -> Option<Self> {
        let mut lexer = Lexer::inside(source, at, variation);
        let mut tokens = Vec::new();
        while let (at, Some(token)) = (lexer.at(), lexer.next()) {
            let written = source[at..lexer.at()].trim_end();
            tokens.push(match token {
                Token::Word | Token::Tag(_) | Token::Count(_) => return None,
                Token::Result(_) | Token::Win => (at, Token::Remark(Remark::Comment(written))),
                Token::Setup(_) | Token::Fault(_) => (at, Token::Garbled(written)),
                token => (at, token),
            });
        }
        Some(Self::new(tokens)).filter(|text| text.moves().next().is_some())
    }

    /// The plies that are not unknown.
    pub(super) fn moves(&self) -> impl Iterator<Item = &'a str> + Clone {
        self.plies.iter().filter_map(|ply| ply.text)
    }

    /// The move numbers that repeat or skip, with their offsets.
    pub(super) fn odd_numbers(&self) -> impl Iterator<Item = (usize, Oddity)> {
        // The last number, what it should have been, and the index of its ply.
        let mut last: Option<(usize, usize, usize)> = None;
        self.plies.iter().enumerate().filter_map(move |(index, ply)| {
            let number = ply.number?;
            let (written, right, since) = last.replace((number, number, index))?;
            let moves = (index - since) / 2;
            // A record may number each ply, or only some moves.
            let follows = |earlier: usize| number == earlier + 1 || number == earlier + moves;
            if follows(written) || follows(right) {
                return None;
            }
            last = Some((number, written + moves.max(1), index));
            let oddity = match number > written {
                true => Oddity::MoveMissing(written + moves.clamp(1, number - written - 1)),
                false => Oddity::NumberAgain(number),
            };
            Some((ply.at, oddity))
        })
    }
}
