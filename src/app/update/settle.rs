//! What follows from the state, whichever event led to it: clocks, saving and the engine's work.

use std::mem::discriminant;

use crate::app::dialog::Dialog;
use crate::app::effect::{DiskTask, Effect};
use crate::app::event::Window;
use crate::app::job::{Job, Task};
use crate::app::prompt::{Prompt, Purpose};
use crate::app::replay::Coaching;
use crate::app::state::{App, Screen};
use crate::app::table::Change;

impl App {
    pub(super) fn settle(&mut self) {
        let (in_sight, now) = (self.is_table_in_sight(), self.now);
        let change = self.table_mut().map_or(Change::None, |table| {
            table.keep_time(in_sight, now);
            table.take_change()
        });
        if change != Change::None
            && let Some(record) = self.kept_game()
        {
            self.ask_disk(DiskTask::Save(Box::new(record)));
        }
        self.employ_engine(change == Change::Position);
    }

    /// Nobody loses on time behind a menu, a question or another screen.
    fn is_table_in_sight(&self) -> bool {
        self.below.is_empty()
            && matches!(
                self.dialog,
                None | Some(Dialog::Prompt(Prompt { purpose: Purpose::Move, .. }))
            )
            && self.window == Window::Usable
            && !self.effects.iter().any(|effect| matches!(effect, Effect::Quit))
    }

    /// Keeps the engine on what the screen now needs, and on nothing else.
    fn employ_engine(&mut self, is_new_position: bool) {
        let task = match &self.screen {
            // The game must not move on under a question about it.
            Screen::Table(_) if matches!(self.dialog, Some(Dialog::Question(_))) => None,
            Screen::Table(table) => table.task(self.plan.seed, self.now),
            Screen::Replay(replay) => {
                matches!(replay.coaching, Coaching::Underway(_)).then_some(Task::Review)
            }
            Screen::Start(_) | Screen::Library(_) => None,
        };
        let kind = task.as_ref().map(discriminant);
        if kind == self.thinking && (kind.is_none() || !is_new_position) {
            return;
        }
        (self.ticket, self.thinking) = (self.ticket.next(), kind);
        let job = task.and_then(|task| {
            let game = match &self.screen {
                Screen::Replay(replay) => replay.whole_game(),
                _ => self.table()?.game().clone(),
            };
            Some(Job { ticket: self.ticket, game, task })
        });
        self.effects.push(job.map_or(Effect::StopThinking, Effect::Think));
    }
}
