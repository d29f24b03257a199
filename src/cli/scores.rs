//! `plansza scores`: who has beaten whom.

use anyhow::{Result, anyhow};

use super::console::Console;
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
    let line = |names: &str, [wins, draws, losses]: [usize; 3]| {
        format!("{names}\t{wins}\t{draws}\t{losses}\n")
    };
    if args.people {
        let totals = scoreboard.totals(&known).into_iter();
        let lines = totals.map(|it| line(people::name(&it.name, Lang::En), it.tally));
        return Ok(console.print(&String::from_iter(lines))?);
    }
    scoreboard.sort_by_name();
    let lines = scoreboard.pairs.iter().map(|pair| {
        let [first, second] = pair.names().map(|name| people::name(name, Lang::En));
        line(&[pair.last.variant().kind().code(), first, second].join("\t"), pair.tally())
    });
    Ok(console.print(&String::from_iter(lines))?)
}
