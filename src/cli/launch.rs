//! Runs the app on a screen or in plain lines, and says afterwards what was saved.

use anyhow::{Context, Result, bail};

use super::console::Console;
use crate::app::{App, Destination, Seat, Setting, Settings};
use crate::record::write_game;
use crate::shell::disk::{Disk, LastGame, SaveSummary};
use crate::shell::workers::{Ending, Exit};
use crate::shell::{environment, event_loop, plain_loop, signals};
use crate::text::{Phrase, storage, usage};
use crate::ui::Look;

/// A failure that needs only its exit status, since it has been explained.
#[derive(Debug, thiserror::Error)]
#[error("already reported")]
pub(super) struct AlreadyReported;

pub(super) struct Launch {
    pub(super) console: Console,
    /// Whether to play in lines of text, and not on a screen.
    pub(super) is_plain: bool,
    pub(super) settings: Settings,
    pub(super) disk: Disk,
    /// Problems met while starting, for the first frame to show.
    pub(super) warnings: Vec<String>,
    /// A message for the first frame that is not a problem.
    pub(super) notice: Option<String>,
}

impl Launch {
    pub(super) fn run(self, first_screen: Destination) -> Result<()> {
        let Self { console, is_plain, mut settings, disk, mut warnings, notice } = self;
        if !is_plain && !environment::has_terminal() {
            bail!(usage::NEEDS_TERMINAL.of(console.lang));
        }
        let (people, error) = disk.people();
        warnings.extend(error.map(|error| error.say(console.lang)));
        for seat in Seat::BOTH {
            let name = people.current_name(settings.given_name(seat)).to_owned();
            settings.set(Setting::Name(seat, name));
        }
        let mut app = App::new(first_screen, settings, people);
        app.meet_players();
        if !warnings.is_empty() {
            warnings.extend(notice);
            app.warn(warnings.join("\n"));
        } else if let Some(notice) = notice {
            app.tell(notice);
        }

        let look = Look { colours: environment::colours(), charset: console.charset };
        let failed = usage::TERMINAL_FAILED.of(console.lang);
        let ending = if is_plain {
            plain_loop::run(&mut app, disk, |lines| console.print(lines))
        } else {
            event_loop::run(&mut app, disk, look)
        };
        let Ending { disk, exit } = ending.context(failed)?;
        let saved = say_goodbye(disk.finish(), is_plain, Console { lang: app.lang(), ..console });
        if let Exit::Signal(number) = exit.context(failed)? {
            signals::die_of(number);
        }
        saved
    }
}

/// Says how to resume. A game that could not be saved is printed, so that it is not lost.
fn say_goodbye(
    SaveSummary { last_game, unsaved }: SaveSummary,
    is_plain: bool,
    console: Console,
) -> Result<()> {
    let lang = console.lang;
    for (error, record) in &unsaved {
        console.tell(&storage::not_saved(&error.say(lang), lang));
        let text = write_game(&record.respelled(|text| console.spelled(text)));
        console.tell(&format!("{}\n\n{text}", storage::KEEP_THIS_RECORD.of(lang)));
    }
    match last_game {
        _ if !unsaved.is_empty() => return Err(AlreadyReported.into()),
        Some(LastGame::Resumable) => {
            let flag = if is_plain { " --plain" } else { "" };
            console.tell(&format!("{}{flag}", storage::HOW_TO_RESUME.of(lang)));
        }
        Some(LastGame::Taken) => console.tell(storage::TAKEN.of(lang)),
        None => {}
    }
    Ok(())
}
