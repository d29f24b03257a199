//! From a game's text to its record, or to its summary.

use super::game_text::GameText;
use super::line::Line;
use super::rules::Reading;
use super::{date, ending, prose, tag, write};
use crate::game::{Game, Level, Player, TimeControl};
use crate::record::clocks::{read_control, read_time, time_controls};
use crate::record::conventions::named_rules;
use crate::record::error::{ErrorAt, GameError, GameFault, GameWarning, Oddity};
use crate::record::fen::read_position;
use crate::record::game_record::Record;
use crate::rules::{BySide, GameResult, Position, Side, Variant};

/// More warnings than these tell nothing new about a game.
const MOST_WARNINGS: usize = 20;

/// What a list shows of a game. Its moves need not be legal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(deprecated, reason = "`rules` stays for released programs")]
pub struct Summary {
    /// The `Event` tag, which is empty if unknown.
    pub event: String,
    /// The date as it is written, which is empty if unknown.
    pub date: String,
    /// The rules, if they are named.
    pub variant: Option<Variant>,
    /// The [nearest](Variant::nearest_rule_set) common set to what the `Rules` tag names.
    #[deprecated(note = "use `variant`")]
    pub rules: Option<crate::rules::RuleSet>,
    /// The names, which are empty if unknown.
    pub players: BySide<String>,
    /// The result that the record states.
    pub result: GameResult,
    /// How many plies are written.
    pub plies: usize,
    /// The values of its tags but for the position, to search in.
    pub(crate) tag_values: String,
    pub(crate) start: Option<Position>,
    pub(crate) levels: BySide<Option<Level>>,
    pub(crate) clocks: Option<BySide<TimeControl>>,
}

impl<'a> GameText<'a> {
    /// Plays the moves through, up to the first unknown one.
    ///
    /// Where no tag names the rules, they are [assumed](GameText::rules_are_assumed).
    ///
    /// # Errors
    /// The game cannot be read, or breaks the rules.
    pub fn replay(&self) -> Result<Record, GameError> {
        self.replay_with_warnings().0
    }

    /// [`GameText::replay`], and what is odd about the text but does not keep it from being read.
    pub fn replay_with_warnings(&self) -> (Result<Record, GameError>, Vec<GameWarning>) {
        let (game, mut warnings) = (self.number, Vec::new());
        let record = self.record(&mut warnings).map_err(|ErrorAt { at, move_number, error }| {
            GameError { game, line: self.line_of(at), move_number, fault: error }
        });
        warnings.sort_by_cached_key(|&(at, _)| at);
        let located = |(at, oddity)| GameWarning { game, line: self.line_of(at), oddity };
        (record, warnings.into_iter().take(MOST_WARNINGS).map(located).collect())
    }

    /// The date, rules, players and stated result. It replays only a game that leaves them in doubt.
    pub fn summary(&self) -> Summary {
        let readings = self.readings().unwrap_or_default();
        let is_in_doubt = self.has_moves_among_words() || self.rules_are_assumed();
        let best = is_in_doubt.then(|| self.best_line(&readings)).flatten();
        let reading = best.as_ref().map(|(reading, _)| reading).or(readings.first());
        let reading = reading.copied().unwrap_or(Reading::USUAL);
        let players = self.players(reading);
        let searched = self.tags.iter().filter(|(_, tag)| tag.name != "FEN");
        let shared_clock = self.value("TimeControl").and_then(read_control);
        Summary {
            event: self.value("Event").unwrap_or_default().to_owned(),
            date: self.value("Date").or(self.value("UTCDate")).unwrap_or_default().to_owned(),
            variant: (readings.len() == 1).then_some(reading.rules()),
            #[allow(deprecated)]
            rules: self
                .value("Rules")
                .and_then(|it| Some(named_rules(it).ok()?.nearest_rule_set())),
            result: self.stated_result(reading),
            plies: self.moves().count().max(best.map_or(0, |(_, line)| line.steps.len())),
            tag_values: Vec::from_iter(searched.map(|(_, tag)| &*tag.value)).join(" "),
            start: self.start(reading, reading.rules().opener()).ok(),
            levels: BySide::from_fn(|side| players[side].computer),
            players: BySide { white: players.white.name, black: players.black.name },
            clocks: time_controls(shared_clock, |name| self.value(name)),
        }
    }

    fn record(&self, warnings: &mut Vec<(usize, Oddity)>) -> Result<Record, ErrorAt> {
        let no_reading = || ErrorAt::new(self.start.0, GameFault::UnknownRules(String::new()));
        let (reading, mut line) = self.best_line(&self.readings()?).ok_or_else(no_reading)?;
        warnings.append(&mut line.warnings);
        if let Some(error) = line.error {
            let other = self.rules_are_assumed().then(|| self.other_game(line.steps.len()));
            return Err(other.flatten().map_or(error.clone(), |it| ErrorAt::new(error.at, it)));
        }
        let mut game = Game::new(line.start);
        for (step, time_left) in line.steps.iter().zip(line.clocks()) {
            game.append(step.mv, time_left);
        }
        self.check_results_agree(reading)?;
        let mut result = self.stated_result(reading);
        if result == GameResult::Unfinished && game.outcome().is_none() && self.ends_in_win() {
            result = GameResult::Win(game.position().turn().opponent());
        }
        let reason = self.value("Termination").unwrap_or_default();
        if result != game.result()
            && let Some(outcome) = ending::declared(result, reason, game.variant())
        {
            game.append_end(outcome);
        }

        let mut record = Record::new(game);
        record.players = self.players(reading);
        record.time_control = self.value("TimeControl").and_then(read_control);
        record.time_spent = self.value("TimeSpent").and_then(read_time).unwrap_or_default();
        record.notes = line.notes(self.source, warnings);
        let tags = self.tags.iter().filter_map(|(_, tag)| tag::standardised(tag.name, &tag.value));
        record.tags = tags.filter(|(name, value)| write::is_free(name, value, &record)).collect();
        date::restore(&mut record.tags);
        Ok(record)
    }

    /// The first reading under which all is legal. Failing that, or if an illegal move may pass for
    /// prose, the one that gets farthest.
    fn best_line(&self, readings: &[Reading]) -> Option<(Reading, Line<'a>)> {
        let mut best: Option<(Reading, Line<'a>)> = None;
        for &reading in readings {
            let line = self.line(reading);
            if line.error.is_none() && !self.has_moves_among_words() {
                return Some((reading, line));
            }
            best = best.filter(|(_, best)| best.reach() >= line.reach()).or(Some((reading, line)));
        }
        best
    }

    pub(super) fn line(&self, reading: Reading) -> Line<'a> {
        let starting = |side: Side| {
            let start = self.start(reading, side);
            let line = Line::new(start.clone().unwrap_or(reading.start), reading.numbering);
            line.played(&|line| start.clone().and_then(|_| prose::play(self, line)))
        };
        // Where the position does not say whose turn it is, the first move does.
        let (opener, has_fen) = (reading.rules().opener(), self.value("FEN").is_some());
        let line = starting(opener);
        let other = (has_fen && line.error.is_some()).then(|| starting(opener.opponent()));
        other.filter(|other| other.reach() > line.reach()).unwrap_or(line)
    }

    /// `turn` holds if the FEN does not say whose it is.
    fn start(&self, reading: Reading, turn: Side) -> Result<Position, ErrorAt> {
        let Some((at, fen)) = self.only_value("FEN")? else { return Ok(reading.start) };
        let start = read_position(fen, reading.rules(), reading.numbering, turn);
        start.map_err(|error| ErrorAt::new(at, GameFault::Fen(error)))
    }

    fn players(&self, reading: Reading) -> BySide<Player> {
        BySide::from_fn(|side| {
            let by_order = if side == reading.start.turn() { "P1" } else { "P2" };
            let by_side = tag::player(reading.numbering.side(side));
            // Even a `?` outranks the order, which may differ once the game has been saved.
            let has_own = self.tags.iter().any(|(_, it)| it.name.eq_ignore_ascii_case(by_side));
            let name = self.value(if has_own { by_side } else { by_order });
            Player {
                name: name.unwrap_or_default().to_owned(),
                computer: self.value(write::LEVEL_TAGS[side]).and_then(|it| it.parse().ok()),
            }
        })
    }

    /// The results in the tags and then those after the moves, but for `*`, with their offsets.
    fn results(&self, reading: Reading) -> impl Iterator<Item = (usize, GameResult)> {
        let tagged = self.values("Result").filter_map(|(at, it)| Some((at, ending::in_tag(it)?)));
        let stated = tagged.chain(self.ends.iter().copied());
        let results = stated.map(move |(at, stated)| (at, reading.result(stated)));
        results.filter(|&(_, result)| result != GameResult::Unfinished)
    }

    fn stated_result(&self, reading: Reading) -> GameResult {
        self.results(reading).next().map_or(GameResult::Unfinished, |(_, result)| result)
    }

    /// The result that the text states for `game`, which is its replay.
    pub(crate) fn result_of(&self, game: &Game) -> GameResult {
        let is_stated = self.results(Reading::USUAL).next().is_some() || self.ends_in_win();
        if is_stated { game.result() } else { GameResult::Unfinished }
    }

    fn check_results_agree(&self, reading: Reading) -> Result<(), ErrorAt> {
        let mut results = self.results(reading);
        let Some((first_at, first)) = results.next() else { return Ok(()) };
        let Some((at, end)) = results.find(|&(_, it)| it != first) else { return Ok(()) };
        let is_tag = |at: usize| self.values("Result").any(|(tag_at, _)| tag_at == at);
        let error = match (is_tag(first_at), is_tag(at)) {
            (_, true) => GameFault::TagTwice("Result"),
            (true, false) => GameFault::TwoResults { tag: first, end },
            (false, false) => GameFault::TwoEnds(first, end),
        };
        Err(ErrorAt::new(at, error))
    }
}
