//! The flags that choose a game, its rules and a position.

use anyhow::{Result, anyhow};
use clap::ValueEnum;

use crate::record::read_fen;
use crate::rules::{Edition, MissedCapture, Position, RuleSet, Warcaby};
use crate::text::{Lang, Phrase, usage};

/// Flags that do not go together. It ends the program with status 2, as clap's own errors do.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct WrongCall(pub(super) &'static str);

#[derive(Clone, Copy, Debug, ValueEnum)]
enum GameName {
    #[value(alias = "checkers", alias = "draughts")]
    Warcaby,
    #[value(alias = "fox")]
    Lis,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum EditionName {
    Box,
    Classic,
}

#[derive(Debug, clap::Args)]
pub(super) struct RulesArgs {
    /// The box's leaflet (default), or classic: the longest capture is mandatory
    #[arg(long)]
    rules: Option<EditionName>,
    /// Allow a missed capture, at the cost of the piece that should have made it
    #[arg(long)]
    huffing: bool,
}

impl RulesArgs {
    pub(super) fn warcaby(&self) -> Warcaby {
        let edition = match self.rules {
            None | Some(EditionName::Box) => Edition::Box,
            Some(EditionName::Classic) => Edition::Classic,
        };
        let missed_capture =
            if self.huffing { MissedCapture::Huffed } else { MissedCapture::Refused };
        Warcaby { edition, missed_capture }
    }
}

/// A game named as an argument, for the commands that serve both.
#[derive(Debug, clap::Args)]
pub(super) struct GameArgs {
    /// The game
    game: GameName,
    #[command(flatten)]
    options: RulesArgs,
}

impl GameArgs {
    pub(super) fn rule_set(&self, lang: Lang) -> Result<RuleSet> {
        match self.game {
            GameName::Warcaby => Ok(RuleSet::Warcaby(self.options.warcaby())),
            GameName::Lis if self.options.rules.is_none() && !self.options.huffing => {
                Ok(RuleSet::Lis)
            }
            GameName::Lis => Err(WrongCall(usage::WARCABY_ONLY.of(lang)).into()),
        }
    }
}

/// The position of `--fen`, or else the usual start.
pub(super) fn position(fen: Option<&str>, rules: RuleSet, lang: Lang) -> Result<Position> {
    let Some(fen) = fen else {
        return Ok(Position::start(rules));
    };
    read_fen(fen, rules).map_err(|fault| anyhow!("--fen: {}", fault.say(lang)))
}
