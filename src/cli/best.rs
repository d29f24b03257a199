//! `plansza best`.

use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};

use super::board::{self, GameArgs};
use super::console::Console;
use crate::engine::{Engine, Request, Stop};
use crate::game::{Game, Level};
use crate::record::read_move;
use crate::rules::Variant;
use crate::text::{Lang, Phrase, line_too_long, usage};

/// Room for a FEN and the longest game that a record may have.
const LONGEST_LINE: usize = 1 << 20;
/// Enough to read a question and to answer it.
const LATER_MARGIN: Duration = Duration::from_millis(2);

#[derive(Debug, clap::Args)]
#[group(skip)]
pub(super) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// The position, or "-" to answer each line "FEN [MOVE ...]" of standard input
    #[arg(long)]
    fen: Option<String>,
    /// Answer within so many milliseconds
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    time: u64,
    /// How well to play, from 1 to 5
    #[arg(long, value_name = "N", default_value_t = Level::Master)]
    level: Level,
    /// Also print the moves that are expected, starting with the best
    #[arg(long)]
    line: bool,
}

pub(super) fn run(args: &Args, console: Console) -> Result<ExitCode> {
    let lang = console.lang;
    let rules = args.game.variant(lang)?;
    let margin = Duration::from_millis((args.time / 10).clamp(5, 20));
    let mut adviser = Adviser { engine: Engine::new(), args, margin, console };
    if args.fen.as_deref() == Some("-") {
        return adviser.serve(rules);
    }
    let game = Game::new(board::position(args.fen.as_deref(), rules, lang)?);
    writeln!(io::stdout(), "{}", adviser.answer(&game)?)?;
    Ok(ExitCode::SUCCESS)
}

struct Adviser<'a> {
    engine: Engine,
    args: &'a Args,
    /// The time kept back from thinking. The first answer needs more, for starting.
    margin: Duration,
    console: Console,
}

impl Adviser<'_> {
    /// Answers each line of standard input. A bad line gets a message, and the rest go on,
    /// unless it is too long: that one may never end.
    fn serve(&mut self, rules: Variant) -> Result<ExitCode> {
        let mut status = ExitCode::SUCCESS;
        for number in 1_u64.. {
            let mut line = Vec::new();
            match io::stdin().lock().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)? {
                0 => break,
                1..=LONGEST_LINE => {}
                _ => bail!("-:{number}: {}", line_too_long(LONGEST_LINE, self.console.lang)),
            }
            let line = String::from_utf8_lossy(&line);
            if line.trim().is_empty() {
                continue;
            }
            match read_game(&line, rules, self.console.lang).and_then(|game| self.answer(&game)) {
                Ok(answer) => {
                    let mut out = io::stdout().lock();
                    writeln!(out, "{answer}")?;
                    out.flush()?;
                }
                Err(error) => {
                    self.console.tell(&format!("-:{number}: {error}"));
                    status = ExitCode::FAILURE;
                }
            }
        }
        Ok(status)
    }

    fn answer(&mut self, game: &Game) -> Result<String> {
        let allowed = Duration::from_millis(self.args.time);
        let margin = std::mem::replace(&mut self.margin, LATER_MARGIN).min(allowed / 2);
        let request = Request::new(self.args.level).time(allowed - margin);
        let answer = self.engine.choose_with_line(game, &request, &Stop::new());
        let (choice, line) = answer.ok_or_else(|| {
            anyhow!("{}: {}", usage::GAME_OVER.of(self.console.lang), game.result())
        })?;
        let position = *game.position();
        let mut fields =
            format!("{}\t{}\t{}", position.route(choice.mv), choice.score, choice.depth);
        if self.args.line {
            let routes =
                Vec::from_iter(position.along(&line).map(|(it, mv)| it.route(mv).to_string()));
            fields = format!("{fields}\t{}", routes.join(" "));
        }
        Ok(fields)
    }
}

/// Reads `FEN [MOVE ...]`. As in a record, the moves may go on past a draw by rule.
fn read_game(line: &str, rules: Variant, lang: Lang) -> Result<Game> {
    let line = line.trim();
    let end = if line.starts_with('[') { line.find(']') } else { line.find(char::is_whitespace) };
    let (fen, moves) = line.split_at(end.unwrap_or(line.len()));
    let start = rules.read_fen(fen);
    let mut game = Game::new(start.map_err(|error| anyhow!(error.say(lang)))?);
    for word in moves.trim_start_matches(']').split_whitespace() {
        let mv = read_move(word, game.position())
            .map_err(|error| anyhow!("{}: {}", word.escape_debug(), error.say(lang)))?;
        game.append(mv, None);
    }
    Ok(game)
}
