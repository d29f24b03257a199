//! Playing written moves by the rules, and putting the remarks between them into notes.

use std::collections::BTreeMap;
use std::time::Duration;

use super::comment;
use super::error::{GameFault, Oddity};
use super::game_text::Flaw;
use super::lexer::Remark;
use super::movetext::{Movetext, Ply};
use crate::record::notation::{Numbering, read_move_in, unreadable_character};
use crate::record::printable::excerpt;
use crate::record::{MoveError, MoveText, Note, Variation};
use crate::rules::{Move, Position};

/// The moves of a game or of a variation, as far as they are known.
pub(super) struct Line<'a> {
    text: &'a Movetext<'a>,
    numbering: Numbering,
    pub(super) start: Position,
    pub(super) steps: Vec<Step>,
}

pub(super) struct Step {
    /// Its place among the written plies, which may count dashes too.
    index: usize,
    number: usize,
    pub(super) mv: Move,
    after: Position,
}

impl<'a> Line<'a> {
    pub(super) fn play(
        text: &'a Movetext<'a>,
        start: Position,
        numbering: Numbering,
    ) -> Result<Self, Flaw> {
        let mut steps = Vec::with_capacity(text.plies.len());
        let (mut position, mut number) = (start, 1);
        for (index, ply) in text.plies.iter().enumerate() {
            number = ply.number.unwrap_or(number);
            let Some(written) = ply.text else {
                if is_idle_dash(&text.plies[index..], &position) {
                    continue;
                }
                break;
            };
            let mv = read_move_in(numbering, written, &position).map_err(|reason| Flaw {
                at: ply.at,
                move_number: Some(number),
                fault: move_fault(written, reason),
            })?;
            position = position.after(mv);
            steps.push(Step { index, number, mv, after: position });
            number += usize::from(position.turn() == start.variant().opener());
        }
        Ok(Self { text, numbering, start, steps })
    }

    fn position_after(&self, moves: usize) -> Position {
        self.steps[..moves].last().map_or(self.start, |step| step.after)
    }

    /// Each remark with the number of known moves that it follows.
    fn remarks(&self) -> impl Iterator<Item = (usize, Remark<'a>)> {
        let moves_before = |plies: usize| self.steps.partition_point(|step| step.index < plies);
        self.text.remarks.iter().map(move |&(plies, remark)| (moves_before(plies), remark))
    }

    /// What the mover's clock showed after each move.
    pub(super) fn clocks(&self) -> Vec<Option<Duration>> {
        let mut clocks = vec![None; self.steps.len()];
        for (moves, remark) in self.remarks() {
            let Remark::Comment(text) = remark else { continue };
            let mover = self.position_after(moves).turn().opponent();
            for (side, time) in comment::commands(text).flat_map(comment::readings) {
                let back = if side.is_none_or(|side| side == mover) { 1 } else { 2 };
                if let Some(index) = moves.checked_sub(back) {
                    clocks[index].get_or_insert(time);
                }
            }
        }
        clocks
    }

    /// `source` is the whole file. A variation that cannot be played becomes a comment.
    pub(super) fn notes(
        &self,
        source: &str,
        oddities: &mut Vec<(usize, Oddity)>,
    ) -> BTreeMap<usize, Note> {
        let mut notes = BTreeMap::<usize, Note>::new();
        for (moves, remark) in self.remarks() {
            match remark {
                Remark::Mark(_) if moves == 0 => {}
                Remark::Mark(mark) => {
                    notes.entry(moves).or_default().mark.get_or_insert(mark);
                }
                Remark::Comment(text) => {
                    let note = notes.entry(moves).or_default();
                    note.add_comment(&comment::words(text));
                    let commands = comment::commands(text).map(comment::clean_command);
                    note.commands.extend(commands.filter(|command| !comment::is_clock(command)));
                }
                Remark::Variation(at, written) => {
                    let text = Movetext::of_variation(source, at, written);
                    match text.and_then(|text| self.variation(&text, moves, source, oddities)) {
                        Some((ply, it)) => notes.entry(ply).or_default().variations.push(it),
                        None => {
                            notes.entry(moves).or_default().add_comment(&comment::words(written))
                        }
                    }
                }
            }
        }
        notes.retain(|_, note| *note != Note::default());
        notes
    }

    /// A variation that is written after so many moves, with the ply that it replaces. That is the
    /// last one, but books also put a variation before its move, or after the reply to it.
    fn variation(
        &self,
        text: &Movetext<'_>,
        moves: usize,
        source: &str,
        oddities: &mut Vec<(usize, Oddity)>,
    ) -> Option<(usize, Variation)> {
        let play = |ply: usize| {
            let line = Line::play(text, self.position_after(ply - 1), self.numbering)?;
            Ok::<_, Flaw>((ply, line))
        };
        let number = text.plies.first().and_then(|ply| ply.number);
        let last = self.steps[..moves].last();
        let is_earlier = last.is_some_and(|last| {
            last.after.turn() == self.start.variant().opener() && number == Some(last.number)
        });
        let other = if is_earlier && moves > 1 { moves - 1 } else { moves + 1 };
        let (ply, line) = match play(moves.max(1)).or_else(|flaw| play(other).map_err(|_| flaw)) {
            Ok(played) => played,
            Err(flaw) => {
                // "(2025)" and "(0:12)" were never meant as moves.
                let is_lettered =
                    text.moves().any(|it| it.len() > 3 && it.starts_with(char::is_alphabetic));
                if number.is_some() || is_lettered {
                    oddities.push((flaw.at, Oddity::IllegalVariation(flaw.fault)));
                }
                return None;
            }
        };
        if line.steps.len() < text.moves().count() {
            return None;
        }
        let mut variation = Variation::new(line.steps.iter().map(|step| step.mv).collect());
        variation.notes = line.notes(source, oddities);
        if ply <= self.steps.len() {
            return Some((ply, variation));
        }
        // It goes on from the end, so it replaces the last move by that same move.
        variation.moves.insert(0, last?.mv);
        variation.notes =
            variation.notes.into_iter().map(|(plies, note)| (plies + 1, note)).collect();
        Some((moves, variation))
    }
}

fn move_fault(written: &str, reason: MoveError) -> GameFault {
    match unreadable_character(written).filter(|_| reason == MoveError::Unreadable) {
        Some(character) => GameFault::Character { text: excerpt(written), character },
        None => GameFault::Move { text: excerpt(written), reason },
    }
}

/// The dash that `plies` begin with stood for no move if the same player moves next, and no move
/// number is used up.
fn is_idle_dash(plies: &[Ply<'_>], position: &Position) -> bool {
    let &[dash, Ply { number, text: Some(text), .. }, ..] = plies else { return false };
    let from = text.parse::<MoveText>().ok().and_then(|text| text.squares().first().copied());
    let is_movers = from.map_or_else(
        || read_move_in(Numbering::USUAL, text, position).is_ok(),
        |from| position.pieces(position.turn()).contains(from),
    );
    is_movers && dash.number.zip(number).is_none_or(|(dash, next)| next <= dash)
}
