//! From the remarks between a line's moves to its notes, variations and clocks.

use std::collections::BTreeMap;
use std::time::Duration;

use super::comment;
use super::lexer::{Lexeme, Lexer};
use super::line::Line;
use super::token::{Remark, Token};
use crate::record::error::Oddity;
use crate::record::game_record::{Note, Variation};

type Warnings = Vec<(usize, Oddity)>;

impl Line<'_> {
    /// What the mover's clock showed after each move.
    pub(super) fn clocks(&self) -> Vec<Option<Duration>> {
        let mut clocks = vec![None; self.steps.len()];
        for &(steps, remark) in &self.remarks {
            let Remark::Comment(text) = remark else { continue };
            let mover = self.position_after(steps).turn().opponent();
            for (side, time) in comment::commands(text).flat_map(comment::readings) {
                let back = if side.is_none_or(|side| side == mover) { 1 } else { 2 };
                if let Some(index) = steps.checked_sub(back) {
                    clocks[index].get_or_insert(time);
                }
            }
        }
        clocks
    }

    /// `source` is the whole file. A variation that cannot be played becomes a comment.
    pub(super) fn notes(&self, source: &str, warnings: &mut Warnings) -> BTreeMap<usize, Note> {
        let mut notes = BTreeMap::<usize, Note>::new();
        for &(steps, remark) in &self.remarks {
            let note = notes.entry(steps).or_default();
            match remark {
                Remark::Mark(mark) => note.mark = note.mark.or(Some(mark)).filter(|_| steps > 0),
                Remark::Comment(text) => {
                    note.add_comment(&comment::words(text));
                    let commands = comment::commands(text).map(comment::clean_command);
                    note.commands.extend(commands.filter(|command| !comment::is_clock(command)));
                }
                Remark::Variation(at, written) => {
                    let source = &source[..at + written.len() - 1];
                    match self.variation(source, at + 1, steps, warnings) {
                        Some((ply, it)) => notes.entry(ply).or_default().variations.push(it),
                        None => note.add_comment(&comment::words(written)),
                    }
                }
            }
        }
        notes.retain(|_, note| *note != Note::default());
        notes
    }

    /// The variation from an offset to the end of `source`, which is written after so many steps,
    /// with the ply that it replaces. That is the last one, but books also put a variation before
    /// its move, or after the reply to it.
    fn variation(
        &self,
        source: &str,
        at: usize,
        steps: usize,
        warnings: &mut Warnings,
    ) -> Option<(usize, Variation)> {
        let tokens = tokens_without_words(source, at)?;
        let moves = Vec::from_iter(tokens.iter().filter_map(|(_, token)| token.as_move()));
        let number = tokens.iter().find_map(|(_, token)| token.as_number()).map(|it| it.value);
        let play = |ply: usize| {
            let line = Line::new(self.position_after(ply - 1), self.numbering);
            (ply, line.played(&|it| tokens.iter().try_for_each(|(at, token)| it.take(*at, token))))
        };
        let last = self.steps[..steps].last();
        let is_earlier = last.is_some_and(|last| {
            last.after.turn() == self.start.variant().opener() && number == Some(last.number)
        });
        let (mut ply, mut line) = play(steps.max(1));
        if let Some(error) = line.error {
            (ply, line) = play(if is_earlier && steps > 1 { steps - 1 } else { steps + 1 });
            // "(2025)" and "(0:12)" were never meant as moves.
            let is_lettered = |it: &&str| it.len() > 3 && it.starts_with(char::is_alphabetic);
            if line.error.is_some() && (number.is_some() || moves.iter().any(is_lettered)) {
                warnings.push((error.at, Oddity::IllegalVariation(error.error)));
            }
        }
        if moves.is_empty() || !line.is_whole() {
            return None;
        }
        let mut variation = Variation::new(line.steps.iter().map(|step| step.mv).collect());
        variation.notes = line.notes(source, warnings);
        if ply <= self.steps.len() {
            return Some((ply, variation));
        }
        // It goes on from the end, so it replaces the last move by that same move.
        variation.moves.insert(0, last?.mv);
        variation.notes = variation.notes.into_iter().map(|(ply, note)| (ply + 1, note)).collect();
        Some((steps, variation))
    }
}

/// The tokens from an offset on, unless they are prose. A result among them is a comment.
fn tokens_without_words(source: &str, start: usize) -> Option<Vec<(usize, Token<'_>)>> {
    let mut lexer = Lexer::new(source, start).peekable();
    let mut tokens = Vec::new();
    while let Some(Lexeme { token, at, .. }) = lexer.next() {
        let written = source[at..lexer.peek().map_or(source.len(), |next| next.at)].trim_end();
        tokens.push(match token {
            Token::Word | Token::Tag(_) | Token::Digits(_) | Token::Error(_) => return None,
            Token::Result(_) | Token::Win => (at, Token::Remark(Remark::Comment(written))),
            token => (at, token),
        });
    }
    Some(tokens)
}
