//! What follows from the state, whichever event led to it: clocks, saving and the engine's work.

use std::mem::discriminant;

use crate::app::dialog::{Dialog, Question};
use crate::app::effect::{DiskTask, Effect};
use crate::app::job::{Job, Task};
use crate::app::replay::Coaching;
use crate::app::state::{App, Screen};
use crate::app::table::Table;

impl App {
    pub(super) fn settle(&mut self) {
        let is_leaving = self.effects.iter().any(|effect| matches!(effect, Effect::Quit));
        let (in_sight, now) = (self.below.is_empty() && !is_leaving, self.now);
        let has_changed = self.table_mut().is_some_and(|table| {
            table.keep_time(in_sight, now);
            table.take_change()
        });
        if has_changed && let Some(record) = self.kept_game() {
            self.ask_disk(DiskTask::Save(Box::new(record)));
        }
        if self.table().is_some_and(Table::is_over) {
            self.dialog.take_if(|dialog| {
                matches!(
                    dialog,
                    Dialog::Question(Question::Resign(_) | Question::Draw(_) | Question::NewGame)
                )
            });
        }
        self.employ_engine(has_changed);
    }

    /// Keeps the engine on what the screen now needs, and on nothing else.
    fn employ_engine(&mut self, game_has_changed: bool) {
        let task = match &self.screen {
            Screen::Table(table) => table.task(self.plan.seed, self.now),
            Screen::Replay(replay) => {
                matches!(replay.coaching, Coaching::Underway(_)).then_some(Task::Review)
            }
            Screen::Start(_) | Screen::Library(_) => None,
        };
        let kind = task.as_ref().map(discriminant);
        if kind == self.thinking && (kind.is_none() || !game_has_changed) {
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
