//! From a game's text to its record, by the rules.

use std::collections::BTreeMap;
use std::time::Duration;

use super::error::{GameError, GameFault};
use super::game_text::{Flaw, GameText, Ply, Remark};
use super::{comment, rule_names, tag, termination, time, write};
use crate::game::{Game, Player};
use crate::record::printable::excerpt;
use crate::record::{MoveText, Note, Record, read_move};
use crate::rules::{BySide, GameResult, Move, Position, Variant};

/// The moves of a game, as far as they are known.
struct Line {
    start: Position,
    /// Each with its index among the written plies, which may count dashes too.
    moves: Vec<(usize, Move)>,
}

impl GameText<'_> {
    /// Plays the moves through, up to the first unknown one.
    ///
    /// Where no tag names the rules, they are [assumed](GameText::rules_are_assumed).
    pub fn replay(&self) -> Result<Record, GameError> {
        self.record().map_err(|flaw| self.locate(flaw))
    }

    fn record(&self) -> Result<Record, Flaw> {
        let line = self.line_by_any_rules()?;
        if let Some(flaw) = &self.flaw {
            return Err(flaw.clone());
        }
        let mut game = Game::new(line.start);
        for (&(_, mv), time_left) in line.moves.iter().zip(self.clocks(&line)) {
            game.append(mv, time_left);
        }
        let result = self.only_result(game.variant())?;
        let reason = self.value("Termination").unwrap_or_default();
        if result != game.result()
            && let Some(outcome) = termination::declared(result, reason, game.rules())
        {
            game.append_end(outcome);
        }

        let mut record = Record::new(game);
        record.players = self.players();
        record.time_control = self.value("TimeControl").and_then(time::read_control);
        record.time_spent = self.value("TimeSpent").and_then(time::read_time).unwrap_or_default();
        record.notes = self.notes(&line);
        let others =
            self.tags.iter().filter_map(|(_, tag)| tag::standardised(tag.name, &tag.value));
        record.tags = others.filter(|(name, value)| write::is_free(name, value, &record)).collect();
        Ok(record)
    }

    /// Where all the possible rules fail, those that got farthest have found the real fault.
    fn line_by_any_rules(&self) -> Result<Line, Flaw> {
        let mut flaws = Vec::new();
        for rules in self.possible_rules()? {
            match self.line(rules) {
                Ok(line) => return Ok(line),
                Err(flaw) => flaws.push(flaw),
            }
        }
        // One move that fits the cross may be a slip in warcaby.
        let is_lis = || {
            let enough = if self.value("FEN").is_some() { 1 } else { 2 };
            self.line(Variant::LIS).is_ok_and(|line| line.moves.len() >= enough)
        };
        let first = flaws.remove(0);
        Err(match self.guess_other_game() {
            _ if flaws.is_empty() => first,
            Some(other) => Flaw::new(first.at, GameFault::OtherGame(other)),
            None if is_lis() => Flaw::new(first.at, GameFault::UntaggedLis),
            None => {
                flaws.into_iter().fold(first, |best, it| if it.at > best.at { it } else { best })
            }
        })
    }

    fn line(&self, rules: Variant) -> Result<Line, Flaw> {
        let start = match self.only_value("FEN")? {
            Some((at, fen)) => {
                rules.read_fen(fen).map_err(|it| Flaw::new(at, GameFault::Fen(it)))?
            }
            None => match self.plies.first() {
                Some(&Ply { at, number: Some(number @ 2..), .. }) => {
                    return Err(Flaw::new(at, GameFault::StartsLate(number)));
                }
                _ => rules.start(),
            },
        };
        let opener = rules.opener();
        let mut moves = Vec::with_capacity(self.plies.len());
        let (mut position, mut number) = (start, 1);
        for (index, ply) in self.plies.iter().enumerate() {
            number = ply.number.unwrap_or(number);
            let Some(text) = ply.text else {
                if self.is_idle_dash(index, &position) {
                    continue;
                }
                break;
            };
            let mv = read_move(text, &position).map_err(|reason| Flaw {
                at: ply.at,
                move_number: Some(number),
                fault: GameFault::Move { text: excerpt(text), reason },
            })?;
            moves.push((index, mv));
            position = position.after(mv);
            number += usize::from(position.turn() == opener);
        }
        Ok(Line { start, moves })
    }

    /// A dash stood for no move if the same player moves next, and no move number is used up.
    fn is_idle_dash(&self, index: usize, position: &Position) -> bool {
        let [dash, Ply { number, text: Some(text), .. }, ..] = self.plies[index..] else {
            return false;
        };
        let from = text.parse::<MoveText>().ok().and_then(|text| text.squares().first().copied());
        let is_movers = from.map_or_else(
            || read_move(text, position).is_ok(),
            |from| position.pieces(position.turn()).contains(from),
        );
        is_movers && dash.number.zip(number).is_none_or(|(dash, next)| next <= dash)
    }

    fn only_result(&self, rules: Variant) -> Result<GameResult, Flaw> {
        let tag = self.stated_result(rules);
        let contradicts = |&result: &GameResult| result != tag && result != GameResult::Unfinished;
        if let Some((at, _)) = self.tagged_results(rules).find(|(_, result)| contradicts(result)) {
            return Err(Flaw::new(at, GameFault::TagTwice("Result")));
        }
        match self.closing_result(rules).filter(|(_, result)| contradicts(result)) {
            Some((at, end)) => {
                let [tag, end] = [tag, end].map(|it| rule_names::in_score_order(it, rules));
                Err(Flaw::new(at, GameFault::TwoResults { tag, end }))
            }
            None => Ok(tag),
        }
    }

    fn players(&self) -> BySide<Player> {
        let mut names = self.summary().players;
        BySide::from_fn(|side| Player {
            name: std::mem::take(&mut names[side]),
            computer: self.value(write::level_tag(side)).and_then(|level| level.parse().ok()),
        })
    }

    /// Each remark with the number of known moves that it follows.
    fn remarks_on(&self, line: &Line) -> impl Iterator<Item = (usize, Remark<'_>)> {
        let moves_before = |plies: usize| line.moves.partition_point(|&(index, _)| index < plies);
        self.remarks.iter().map(move |&(plies, remark)| (moves_before(plies), remark))
    }

    /// What the mover's clock showed after each move.
    fn clocks(&self, line: &Line) -> Vec<Option<Duration>> {
        let mut clocks = vec![None; line.moves.len()];
        for (moves, remark) in self.remarks_on(line) {
            let Remark::Comment(text) = remark else { continue };
            let first = line.start.turn();
            let mover = if moves % 2 == 1 { first } else { first.opponent() };
            for (side, time) in comment::commands(text).flat_map(time::readings) {
                let back = if side.is_none_or(|side| side == mover) { 1 } else { 2 };
                if let Some(index) = moves.checked_sub(back) {
                    clocks[index].get_or_insert(time);
                }
            }
        }
        clocks
    }

    /// Variations are kept as the text of comments.
    fn notes(&self, line: &Line) -> BTreeMap<usize, Note> {
        let mut notes = BTreeMap::<usize, Note>::new();
        for (moves, remark) in self.remarks_on(line) {
            match remark {
                Remark::Mark(_) if moves == 0 => {}
                Remark::Mark(mark) => {
                    notes.entry(moves).or_default().mark.get_or_insert(mark);
                }
                Remark::Comment(text) | Remark::Variation(text) => {
                    let words = comment::words(text);
                    if !words.is_empty() {
                        let comment = &mut notes.entry(moves).or_default().comment;
                        comment.push_str(if comment.is_empty() { "" } else { " " });
                        comment.push_str(&words);
                    }
                }
            }
        }
        notes
    }
}
