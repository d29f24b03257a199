//! The flags that choose a game, its rules and a position.

use anyhow::{Result, anyhow};
use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::rules::{BaseSet, HouseRule, Position, Variant};
use crate::text::{Lang, Phrase, usage};

/// Flags that do not go together. It ends the program with status 2, as clap's own errors do.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct WrongCall(pub(super) String);

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(super) enum GameName {
    #[value(alias = "checkers", alias = "draughts")]
    Warcaby,
    #[value(alias = "fox")]
    Lis,
}

#[derive(Debug, clap::Args)]
pub(super) struct RulesArgs {
    /// The set of rules; the default is the box's leaflet
    #[arg(long, value_parser = by_name(BaseSet::ALL, BaseSet::name))]
    rules: Option<BaseSet>,
    /// House rules, with commas between them
    #[arg(long, value_name = "RULE", value_delimiter = ',')]
    #[arg(value_parser = by_name(HouseRule::ALL, HouseRule::name))]
    house: Vec<HouseRule>,
    /// Allow a missed capture, at the cost of the piece that should have made it
    #[arg(long)]
    huffing: bool,
}

fn by_name<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().copied().map(name))
        .try_map(move |text| all.iter().copied().find(|&it| name(it) == text).ok_or(text))
}

impl RulesArgs {
    /// Whether any of the flags is given.
    pub(super) fn is_given(&self) -> bool {
        self.rules.is_some() || self.huffing || !self.house.is_empty()
    }

    pub(super) fn variant(&self, lang: Lang) -> Result<Variant> {
        let huffing = self.huffing.then_some(HouseRule::Huffing);
        let mut house = self.house.iter().copied().chain(huffing);
        let variant =
            house.try_fold(Variant::warcaby(self.rules.unwrap_or_default()), Variant::with);
        Ok(variant.map_err(|conflict| WrongCall(conflict.say(lang)))?)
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
    pub(super) fn variant(&self, lang: Lang) -> Result<Variant> {
        match self.game {
            GameName::Warcaby => self.options.variant(lang),
            GameName::Lis if self.options.is_given() => {
                Err(WrongCall(usage::WARCABY_ONLY.of(lang).into()).into())
            }
            GameName::Lis => Ok(Variant::LIS),
        }
    }
}

/// The position of `--fen`, or else the usual start.
pub(super) fn position(fen: Option<&str>, variant: Variant, lang: Lang) -> Result<Position> {
    let Some(fen) = fen else {
        return Ok(variant.start());
    };
    variant.read_fen(fen).map_err(|fault| anyhow!("--fen: {}", fault.say(lang)))
}
