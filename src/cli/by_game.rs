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
    /// House rules, with commas between them. In warcaby: forward-only, short-kings,
    /// optional-capture, giveaway. In lis: diagonals, forward-only, must-capture
    #[arg(long, value_name = "RULE", value_delimiter = ',', hide_possible_values = true)]
    #[arg(value_parser = by_name(HouseRule::OF_BOTH_GAMES, HouseRule::name))]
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
        let base = match (game, self.rules) {
            (GameKind::Warcaby, set) => Variant::warcaby(set.unwrap_or_default()),
            (GameKind::Lis, None | Some(BaseSet::Box)) => Variant::LIS,
            (GameKind::Lis, Some(_)) => return Err(UsageError(usage::no_sets(Variant::LIS, lang))),
        };
        let mut house =
            self.house.iter().copied().chain(self.huffing.then_some(HouseRule::Huffing));
        house.try_fold(base, Variant::with).map_err(|it| UsageError(it.say(lang)))
    }
}
