//! From a game's text to its record, by the rules.

use super::error::{GameError, GameFault, GameWarning, Oddity};
use super::game_text::{Flaw, GameText};
use super::line::Line;
use super::movetext::Ply;
use super::{date, ending, tag, time, write};
use crate::game::{Game, Player};
use crate::record::Record;
use crate::record::fen::read_position;
use crate::record::notation::Numbering;
use crate::rules::{BySide, GameResult, Side, Variant};

/// More warnings than these tell nothing new about a game.
const MOST_WARNINGS: usize = 20;

impl GameText<'_> {
    /// Plays the moves through, up to the first unknown one.
    ///
    /// Where no tag names the rules, they are [assumed](GameText::rules_are_assumed).
    ///
    /// # Errors
    /// The game cannot be read, or breaks the rules.
    pub fn replay(&self) -> Result<Record, GameError> {
        self.record(&mut Vec::new()).map_err(|flaw| self.locate(flaw))
    }

    /// [`GameText::replay`], and what is odd about the text but does not keep it from being read.
    pub fn replay_with_warnings(&self) -> (Result<Record, GameError>, Vec<GameWarning>) {
        let mut oddities = self.oddities.clone();
        oddities.extend(self.movetext.odd_numbers());
        let record = self.record(&mut oddities).map_err(|flaw| self.locate(flaw));
        oddities.sort_by_key(|&(at, _)| at);
        let warning =
            |(at, oddity)| GameWarning { game: self.number, line: self.line_of(at), oddity };
        (record, oddities.into_iter().take(MOST_WARNINGS).map(warning).collect())
    }

    fn record(&self, oddities: &mut Vec<(usize, Oddity)>) -> Result<Record, Flaw> {
        let line = self.line_by_any_rules()?;
        if let Some(flaw) = &self.flaw {
            return Err(flaw.clone());
        }
        let mut game = Game::new(line.start);
        for (step, time_left) in line.steps.iter().zip(line.clocks()) {
            game.append(step.mv, time_left);
        }
        self.check_results_agree(game.variant())?;
        let result = self.result_of(&game);
        let reason = self.value("Termination").unwrap_or_default();
        if result != game.result()
            && let Some(outcome) = ending::declared(result, reason, game.variant())
        {
            game.append_end(outcome);
        }

        let mut record = Record::new(game);
        record.players = self.players();
        record.time_control = self.value("TimeControl").and_then(time::read_control);
        record.time_spent = self.value("TimeSpent").and_then(time::read_time).unwrap_or_default();
        record.notes = line.notes(self.source, oddities);
        let others =
            self.tags.iter().filter_map(|(_, tag)| tag::standardised(tag.name, &tag.value));
        record.tags = others.filter(|(name, value)| write::is_free(name, value, &record)).collect();
        date::restore(&mut record.tags);
        Ok(record)
    }

    /// The result that the text states for `game`, which is its replay.
    pub(crate) fn result_of(&self, game: &Game) -> GameResult {
        match self.stated_result(game.variant()) {
            GameResult::Unfinished if self.movetext.ends_in_win && !game.turns().is_empty() => {
                let last_mover = game.position().turn().opponent();
                game.outcome_on_board().map_or(GameResult::Win(last_mover), |it| Some(it).into())
            }
            stated => stated,
        }
    }

    /// Where all the possible rules fail, those that got farthest have found the real fault.
    fn line_by_any_rules(&self) -> Result<Line<'_>, Flaw> {
        let mut flaws = Vec::new();
        for rules in self.possible_rules()? {
            match self.line(rules, self.numbering()) {
                Ok(line) => return Ok(line),
                Err(flaw) => flaws.push(flaw),
            }
        }
        let first = flaws.remove(0);
        let farthest = flaws.into_iter().fold(first, Flaw::or_farther);
        Err(self.other_game(&farthest).map_or(farthest.clone(), |it| Flaw::new(farthest.at, it)))
    }

    pub(super) fn line(&self, rules: Variant, numbering: Numbering) -> Result<Line<'_>, Flaw> {
        let Some((at, fen)) = self.only_value("FEN")? else {
            return match self.movetext.plies.first() {
                Some(&Ply { at, number: Some(number @ 2..), .. }) => {
                    Err(Flaw::new(at, GameFault::StartsLate(number)))
                }
                _ => Line::play(&self.movetext, rules.start(), numbering),
            };
        };
        // Where the position does not say whose turn it is, the first move does.
        let starting = |side: Side| {
            let start = read_position(fen, rules, numbering, side);
            Line::play(
                &self.movetext,
                start.map_err(|it| Flaw::new(at, GameFault::Fen(it)))?,
                numbering,
            )
        };
        let opener = rules.opener();
        starting(opener)
            .or_else(|flaw| starting(opener.opponent()).map_err(|it| flaw.or_farther(it)))
    }

    fn check_results_agree(&self, rules: Variant) -> Result<(), Flaw> {
        let stated = self.stated_result(rules);
        let contradicts =
            |&(_, it): &(usize, GameResult)| it != stated && it != GameResult::Unfinished;
        if let Some((at, _)) = self.tagged_results(rules).find(contradicts) {
            return Err(Flaw::new(at, GameFault::TagTwice("Result")));
        }
        let Some((at, end)) = self.closing_results(rules).find(contradicts) else { return Ok(()) };
        Err(match self.tagged_results(rules).any(|(_, result)| result == stated) {
            true => Flaw::new(at, GameFault::TwoResults { tag: stated, end }),
            false => Flaw::new(at, GameFault::TwoEnds(stated, end)),
        })
    }

    fn players(&self) -> BySide<Player> {
        BySide::from_fn(|side| Player {
            name: self.name(side).to_owned(),
            computer: self.level(side),
        })
    }
}
