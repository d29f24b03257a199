//! The commands and flags.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};

use super::{best, check, learn, perft, play, review};
use crate::app::{Graphics, Theme};
use crate::text::Lang;

/// Warcaby and Fox and Geese for two people at one keyboard
#[derive(Debug, Parser)]
#[command(name = "plansza", version)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    /// The language
    #[arg(long, global = true, ignore_case = true, display_order = 100)]
    #[arg(value_parser = one_of(Lang::ALL.map(Lang::code), Lang::from_code))]
    pub(super) lang: Option<Lang>,
    /// The colours
    #[arg(long, global = true, ignore_case = true, display_order = 100, value_name = "NAME")]
    #[arg(value_parser = one_of(Theme::ALL.map(Theme::code), Theme::from_code))]
    pub(super) theme: Option<Theme>,
    /// How to draw the board
    #[arg(long, global = true, ignore_case = true, display_order = 100, value_name = "HOW")]
    #[arg(value_parser = one_of(Graphics::ALL.map(Graphics::code), Graphics::from_code))]
    pub(super) graphics: Option<Graphics>,
    /// Write only ASCII
    #[arg(long, global = true, display_order = 100)]
    pub(super) ascii: bool,
}

#[derive(Debug, Subcommand)]
pub(super) enum Command {
    /// Play warcaby: draughts with flying kings
    #[command(visible_aliases = ["checkers", "draughts"])]
    Warcaby(play::WarcabyArgs),
    /// Play Fox and Geese
    #[command(visible_alias = "fox")]
    Lis(play::PlayArgs),
    /// Go on with the newest unfinished game
    Resume(play::MediumArgs),
    /// Step through a record, or play on from it
    Open(play::OpenArgs),
    /// Print who has beaten whom: game, two names, and the first one's wins, draws and losses
    Scores,
    /// Learn to play, in lessons of one small board each
    Learn(learn::LessonArgs),
    /// Solve puzzles, or list them
    Puzzles(learn::PuzzleArgs),
    /// Set up a position, to play or study it
    Edit(learn::EditArgs),
    /// Replay records without a screen, and print a line for each game
    Check(check::Args),
    /// Print a record with the computer's notes, as PDN
    Review(review::Args),
    /// Print the best move, its score and the depth searched
    Best(best::Args),
    /// Count the move sequences of a given length
    Perft(perft::Args),
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    Man,
}

fn one_of<T: Clone + Default + Send + Sync + 'static, const N: usize>(
    codes: [&'static str; N],
    from_code: fn(&str) -> Option<T>,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(codes).map(move |code| from_code(&code).unwrap_or_default())
}
