//! The arguments that choose a game and a position.

use anyhow::{Result, anyhow};

use super::by_game::RulesArgs;
use crate::rules::{GameKind, Position, Variant};
use crate::text::{Lang, Phrase};

// For the commands that serve both games. clap would show a doc comment as their description.
#[derive(Debug, clap::Args)]
pub(super) struct GameArgs {
    /// The game
    game: GameKind,
    #[command(flatten)]
    rules: RulesArgs,
}

impl GameArgs {
    pub(super) fn variant(&self, lang: Lang) -> Result<Variant> {
        Ok(self.rules.variant(self.game, lang)?)
    }
}

/// The position of `--fen`, or else the usual start.
pub(super) fn position(fen: Option<&str>, variant: Variant, lang: Lang) -> Result<Position> {
    let Some(fen) = fen else {
        return Ok(variant.start());
    };
    variant.read_fen(fen).map_err(|error| anyhow!("--fen: {}", error.say(lang)))
}
