//! The commands and flags.

use clap::{Arg, ArgMatches, Parser, Subcommand};

use super::{
    best, by_game, check, learn, perft, picture, play, review, scores, tournament, worksheet,
};
use crate::app::{Preference, Setting};
use crate::rules::GameKind;
use crate::text::{Lang, usage};

/// Warcaby and Fox and Geese for two people at one keyboard
#[derive(Debug, Parser)]
#[command(name = "plansza", version)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    /// Use lines of text in place of the screen, for screen readers and pipes
    #[arg(long, global = true, display_order = 100)]
    pub(super) plain: bool,
    /// Write only ASCII
    #[arg(long, global = true, display_order = 100)]
    pub(super) ascii: bool,
}

// Deferred, so that a start builds the flags of only one command.
#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub(super) enum Command {
    /// Play warcaby: draughts with flying kings
    #[command(visible_aliases = by_game::aliases(GameKind::Warcaby))]
    Warcaby(play::NewGameArgs),
    /// Play Fox and Geese
    #[command(visible_aliases = by_game::aliases(GameKind::Lis))]
    Lis(play::LisArgs),
    /// Go on with the newest unfinished game
    Resume,
    /// Step through a record, or play on from it
    Open(play::OpenArgs),
    /// Print who has beaten whom: game, two names, and the first one's wins, draws and losses
    Scores(scores::ScoresArgs),
    /// Hold a tournament in which everyone plays everyone, or print its games or its table
    Tournament(tournament::Args),
    /// Learn to play, in lessons of one small board each
    Learn(learn::LessonArgs),
    /// Solve puzzles, or list them
    Puzzles(learn::PuzzleArgs),
    /// Set up a position, to play or study it
    Edit(learn::EditArgs),
    /// Save a position as PNG or SVG, or a whole game as an animated GIF
    Picture(picture::Args),
    /// Save puzzles to print, six to a page, as HTML
    Worksheet(worksheet::Args),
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

/// The flags of the preferences that declare one.
pub(super) fn preference_flags(lang: Lang) -> impl Iterator<Item = Arg> {
    Preference::ALL.iter().filter_map(move |&preference| {
        let (flag, codes) = (preference.declaration().flag?, preference.codes());
        let argument = Arg::new(flag.name).long(flag.name).value_name(flag.value_name);
        let argument = argument.help(usage::flag_help(flag.help, &codes, lang));
        Some(argument.value_parser(codes).global(true).ignore_case(true).display_order(100))
    })
}

/// The settings that those flags give.
pub(super) fn preferences(matches: &ArgMatches) -> impl Iterator<Item = Setting> {
    Preference::ALL.iter().filter_map(|preference| {
        preference.parse(matches.get_one::<String>(preference.declaration().flag?.name)?)
    })
}
