//! From the command line to the screen, and the parting words afterwards.

use anyhow::{Context, Result, bail};

use super::console::Console;
use crate::app::{App, Destination, Settings};
use crate::record::write_game;
use crate::shell::disk::{Disk, SaveSummary};
use crate::shell::workers::{Ending, Exit};
use crate::shell::{environment, event_loop, plain_loop, signals};
use crate::text::{storage, usage};
use crate::ui::Look;

pub(super) struct Launch {
    pub(super) console: Console,
    pub(super) medium: Medium,
    pub(super) settings: Settings,
    pub(super) disk: Disk,
    /// What the first frame should say has gone wrong so far.
    pub(super) warnings: Vec<String>,
    /// What else it should say.
    pub(super) notice: Option<String>,
}

/// How a game is shown and played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Medium {
    Screen,
    Lines,
}

impl Launch {
    pub(super) fn run(self, first_screen: Destination) -> Result<()> {
        let Self { console, medium, settings, disk, mut warnings, notice } = self;
        if medium == Medium::Screen && !environment::has_terminal() {
            bail!(usage::NEEDS_TERMINAL.of(console.lang));
        }
        let mut app = App::new(first_screen, settings);
        if !warnings.is_empty() {
            warnings.extend(notice);
            app.warn(warnings.join("\n"));
        } else if let Some(notice) = notice {
            app.tell(notice);
        }

        let look = Look { colours: environment::colours(), charset: console.charset };
        let failed = usage::TERMINAL_FAILED.of(console.lang);
        let ending = match medium {
            Medium::Screen => event_loop::run(&mut app, disk, look),
            Medium::Lines => plain_loop::run(&mut app, disk, |lines| console.print(lines)),
        };
        let Ending { disk, exit } = ending.context(failed)?;
        say_goodbye(disk.finish(), Console { lang: app.lang(), ..console });
        match exit.context(failed)? {
            Exit::Quit | Exit::TerminalClosed => {}
            Exit::Signal(number) => signals::die_of(number),
        }
        Ok(())
    }
}

/// Says how to resume. A game that even a last try cannot save is printed, so that it is not lost.
fn say_goodbye(SaveSummary { can_resume, unsaved }: SaveSummary, console: Console) {
    let lang = console.lang;
    if unsaved.is_empty() && can_resume {
        console.tell(storage::HOW_TO_RESUME.of(lang));
    }
    for (fault, record) in unsaved {
        console.tell(&storage::not_saved(&fault.say(lang), lang));
        let text = write_game(&record.respelled(|text| console.spelled(text).into_owned()));
        console.tell(&format!("{}\n\n{text}", storage::KEEP_THIS_RECORD.of(lang)));
    }
}
