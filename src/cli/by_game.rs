//! What the command line knows of each game: its names, its sides and the flags of its rules.

use clap::ValueEnum;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::rules::{BaseSet, GameKind, HouseRule, Side, Variant};
use crate::text::{Lang, Phrase, usage};

/// Flags that do not go together. It ends the program with status 2, as clap's own errors do.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct UsageError(pub(super) String);

pub(super) const fn aliases(game: GameKind) -> &'static [&'static str] {
    match game {
        GameKind::Warcaby => &["checkers", "draughts"],
        GameKind::Lis => &["fox"],
    }
}

impl ValueEnum for GameKind {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::BOTH
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.code()).aliases(aliases(*self)))
    }
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(super) enum SideName {
    #[value(aliases = ["białe", "BIAŁE", "biale"])]
    White,
    #[value(alias = "czarne")]
    Black,
    #[value(alias = "lis")]
    Fox,
    #[value(aliases = ["gęsi", "GĘSI", "gesi"])]
    Geese,
}

impl SideName {
    pub(super) fn side(self, game: GameKind, lang: Lang) -> Result<Side, UsageError> {
        match (self, game) {
            (Self::White, _) | (Self::Fox, GameKind::Lis) => Ok(Side::White),
            (Self::Black, _) | (Self::Geese, GameKind::Lis) => Ok(Side::Black),
            (Self::Fox | Self::Geese, GameKind::Warcaby) => {
                Err(UsageError(usage::NO_SUCH_SIDE.of(lang).into()))
            }
        }
    }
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

    pub(super) fn variant(&self, game: GameKind, lang: Lang) -> Result<Variant, UsageError> {
        match game {
            GameKind::Warcaby => {
                let huffing = self.huffing.then_some(HouseRule::Huffing);
                let mut house = self.house.iter().copied().chain(huffing);
                let base = Variant::warcaby(self.rules.unwrap_or_default());
                house.try_fold(base, Variant::with).map_err(|it| UsageError(it.say(lang)))
            }
            GameKind::Lis if self.is_given() => {
                Err(UsageError(usage::WARCABY_ONLY.of(lang).into()))
            }
            GameKind::Lis => Ok(Variant::LIS),
        }
    }
}
