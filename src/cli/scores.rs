//! `plansza scores`: who has beaten whom.

use anyhow::{Result, anyhow};

use super::console::Console;
use crate::club::PersonScore;
use crate::shell::disk::Disk;
use crate::text::{Lang, Phrase, people, storage};

#[derive(Debug, clap::Args)]
pub(super) struct ScoresArgs {
    /// Print a line for each person: name, wins, draws and losses, over both games
    #[arg(long)]
    people: bool,
}

/// The lines are the same in every language.
pub(super) fn run(args: &ScoresArgs, disk: &Disk, console: Console) -> Result<()> {
    let lang = console.lang;
    let archive = disk.archive().map_err(|error| anyhow!(error.say(lang)))?;
    for error in archive.damaged.iter().chain(&archive.damaged_earlier) {
        console.tell(&storage::not_counted(&error.say(lang), lang));
    }
    let (mut scoreboard, (known, error)) = (archive.scoreboard, disk.people());
    error.iter().for_each(|error| console.tell(&error.say(lang)));
    if args.people {
        let line = |PersonScore { name, tally: [wins, draws, losses] }| {
            format!("{}\t{wins}\t{draws}\t{losses}\n", people::name(&name, Lang::En))
        };
        return Ok(
            console.print(&String::from_iter(scoreboard.totals(&known).into_iter().map(line)))?
        );
    }
    scoreboard.sort_by_name();
    let mut table = String::new();
    for pair in &scoreboard.pairs {
        let game = pair.last.variant().kind().code();
        let [first, second] = pair.names().map(|name| people::name(name, Lang::En));
        let [wins, draws, losses] = pair.tally();
        table += &format!("{game}\t{first}\t{second}\t{wins}\t{draws}\t{losses}\n");
    }
    Ok(console.print(&table)?)
}
