//! The flags that choose a game, its rules and a position.

use anyhow::{Result, anyhow};
use clap::ValueEnum;
use clap::error::ErrorKind;

use crate::record::read_fen;
use crate::rules::{Edition, MissedCapture, Position, RuleSet};
use crate::text::{Lang, Phrase};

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
pub(super) struct WarcabyArgs {
    /// The box's leaflet (default), or classic: the longest capture is mandatory
    #[arg(long)]
    rules: Option<EditionName>,
    /// Allow a missed capture, at the cost of the piece that should have made it
    #[arg(long)]
    huffing: bool,
}

impl WarcabyArgs {
    pub(super) fn rule_set(&self) -> RuleSet {
        let edition = match self.rules {
            None | Some(EditionName::Box) => Edition::Box,
            Some(EditionName::Classic) => Edition::Classic,
        };
        RuleSet::warcaby(
            edition,
            if self.huffing { MissedCapture::Huffed } else { MissedCapture::Refused },
        )
    }
}

/// A game named as an argument, for the commands that serve both.
#[derive(Debug, clap::Args)]
pub(super) struct GameArgs {
    /// The game
    game: GameName,
    #[command(flatten)]
    warcaby: WarcabyArgs,
}

impl GameArgs {
    /// Fails with a [`clap::Error`], since warcaby's options with the other game are a wrong call.
    pub(super) fn rule_set(&self, lang: Lang) -> Result<RuleSet> {
        match self.game {
            GameName::Warcaby => Ok(self.warcaby.rule_set()),
            GameName::Lis if self.warcaby.rules.is_none() && !self.warcaby.huffing => {
                Ok(RuleSet::Lis)
            }
            GameName::Lis => {
                let message = say!(
                    lang,
                    "--rules and --huffing are for warcaby only\n",
                    "--rules i --huffing dotyczą tylko warcabów\n"
                );
                Err(clap::Error::raw(ErrorKind::ArgumentConflict, message).into())
            }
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
