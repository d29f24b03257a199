//! The choices after a game has ended, which the arrows go through in the key bar.

use std::time::Duration;

use crate::app::command::Command;

const CHOICES: [Command; 4] = [Command::NewGame, Command::Review, Command::Undo, Command::Menu];
/// An Enter that follows the last move so soon was meant for the board.
const STRAY_WITHIN: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug)]
pub(super) struct Ending {
    pub(super) selected: Command,
    stray_until: Duration,
}

impl Ending {
    pub(super) fn new(now: Duration) -> Self {
        Self { selected: CHOICES[0], stray_until: now + STRAY_WITHIN }
    }

    /// Moves the selection, or gives the command to run. Any other is given back as it is.
    pub(super) fn handle(&mut self, command: Command, now: Duration) -> Option<Command> {
        let way = match command {
            Command::Go(direction) => direction.way(),
            Command::Cycle(way) => way,
            Command::Choose if now < self.stray_until => return None,
            Command::Choose => return Some(self.selected),
            // The result stays on the screen, whatever is clicked on the board.
            Command::Press(_) | Command::Release(_) => return None,
            _ => return Some(command),
        };
        (self.selected, self.stray_until) = (way.neighbour(&CHOICES, self.selected), now);
        None
    }
}
