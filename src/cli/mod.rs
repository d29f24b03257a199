//! The command line.

mod args;
mod best;
mod board;
mod by_game;
mod check;
mod console;
mod help;
mod launch;
mod learn;
mod output;
mod perft;
mod picture;
mod play;
mod review;
mod scores;
mod tournament;
mod worksheet;

use std::env;
use std::io;
use std::process::{self, ExitCode};

use anyhow::Result;
use clap::FromArgMatches;

use self::args::{Cli, Command};
use self::by_game::UsageError;
use self::console::Console;
use self::launch::{AlreadyReported, Launch};
use crate::app::{Destination, Settings};
use crate::rules::GameKind;
use crate::shell::config::Config;
use crate::shell::disk::Disk;
use crate::shell::{environment, signals};
use crate::text::{Lang, Phrase, storage, usage_error};
use crate::ui::Charset;

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    signals::catch_file_size_limit();
    // The flags outrank the settings file, and that outranks the locale.
    let config = Config(environment::config_file());
    let (remembered, config_error) = config.read();
    let mut settings = Settings::default();
    settings.lang = environment::language();
    remembered.into_iter().for_each(|setting| settings.set(setting));

    let early = early_console(settings.lang);
    let parsed = help::parse_arguments(early).and_then(|matches| {
        args::preferences(&matches).for_each(|setting| settings.set(setting));
        Cli::from_arg_matches(&matches)
    });
    let cli = parsed.unwrap_or_else(|error| exit(&error, early));

    let lang = settings.lang;
    let console =
        Console { lang, charset: if cli.ascii { Charset::Ascii } else { environment::charset() } };
    let mut disk = Disk::new(environment::games_folder(), config);
    disk.carried_over = settings.people_changes();
    let warnings =
        Vec::from_iter(config_error.map(|it| storage::settings_ignored(&it.say(lang), lang)));
    let launch = Launch { console, is_plain: cli.plain, settings, disk, warnings, notice: None };
    dispatch(cli.command, launch).unwrap_or_else(|error| report(&error, console))
}

/// clap prints help and errors during parsing, so `--lang` and `--ascii` are looked for beforehand.
fn early_console(lang: Lang) -> Console {
    let words: Vec<_> = env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let words: Vec<_> = words.iter().flat_map(|word| word.splitn(2, '=')).collect();
    let asked =
        words.windows(2).find(|pair| pair[0] == "--lang").and_then(|it| Lang::from_code(it[1]));
    let charset = if words.contains(&"--ascii") { Charset::Ascii } else { environment::charset() };
    Console { lang: asked.unwrap_or(lang), charset }
}

/// Prints the error, or the help that clap returns as one, and ends the process.
fn exit(error: &clap::Error, console: Console) -> ! {
    let Some(message) = usage_error::translated(error, console.lang) else { error.exit() };
    console.tell(&message);
    process::exit(error.exit_code())
}

fn dispatch(command: Option<Command>, launch: Launch) -> Result<ExitCode> {
    let console = launch.console;
    match command {
        None => launch.run(Destination::Start)?,
        Some(Command::Warcaby(args)) => play::start(GameKind::Warcaby, &args, launch)?,
        Some(Command::Lis(args)) => play::start(GameKind::Lis, &args.game, launch)?,
        Some(Command::Resume) => play::resume(launch)?,
        Some(Command::Open(args)) => play::open(&args, launch)?,
        Some(Command::Scores(args)) => scores::run(&args, &launch.disk, console)?,
        Some(Command::Tournament(args)) => tournament::run(&args, launch)?,
        Some(Command::Learn(args)) => learn::lessons(&args, launch)?,
        Some(Command::Puzzles(args)) => learn::puzzles(&args, launch)?,
        Some(Command::Edit(args)) => learn::edit(&args, launch)?,
        Some(Command::Picture(args)) => picture::run(&args, &launch)?,
        Some(Command::Worksheet(args)) => worksheet::run(&args, console)?,
        Some(Command::Check(args)) => return check::run(&args, console),
        Some(Command::Review(args)) => review::run(&args, console)?,
        Some(Command::Best(args)) => return best::run(&args, console),
        Some(Command::Perft(args)) => perft::run(&args, console.lang)?,
        Some(Command::Completions { shell }) => help::completions(shell, console)?,
        Some(Command::Man) => help::manual(console)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn report(error: &anyhow::Error, console: Console) -> ExitCode {
    const USAGE_STATUS: u8 = 2;
    if error.downcast_ref::<io::Error>().is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    if !error.is::<AlreadyReported>() {
        console.tell(&format!("plansza: {error:#}"));
    }
    if error.is::<UsageError>() { ExitCode::from(USAGE_STATUS) } else { ExitCode::FAILURE }
}
