//! What a screen implements.

use std::time::Duration;

use super::action::Action;
use super::command::Command;
use super::context::Context;
use super::input::{Input, Keymap, Reply};
use super::tasks::{Browsed, DiskTask, EngineAnswer, EngineTask, Found, GameId, SavedGame, Scan};
use super::view::View;
use super::widgets::menu::Groups;
use super::widgets::text_input::TextInput;
use crate::game::Player;
use crate::text::Words;

/// A screen's keys and rows, and what they do.
pub(super) trait Commands {
    type Command: Copy + Eq;

    fn keys(&self, context: &Context) -> Keymap<Self::Command>;

    /// The rows of the popup menu, if the screen has one.
    fn menu(&self, _context: &Context) -> Groups<Self::Command> {
        Groups::new()
    }

    fn run(&mut self, command: Self::Command, context: &Context) -> Action;

    /// Runs a row's command, whether it is the screen's own or a shared one.
    fn run_row(&mut self, row: Option<Command<Self::Command>>, context: &Context) -> Action {
        match row {
            Some(Command::Own(command)) => self.run(command, context),
            Some(Command::Shared(command)) => Action::Run(command),
            None => Action::Stay,
        }
    }
}

/// Except for `sync`, only the top screen is called.
pub(super) trait Screen {
    /// Takes the arrows, Enter, Esc and the mouse.
    fn handle(&mut self, input: Input, context: &Context) -> Action;

    fn view(&self, context: &Context) -> View<'_>;

    /// What the screen is waiting for now. `App` starts and stops work to match.
    fn needs(&self, _visibility: Visibility, _context: &Context) -> Needs<'_> {
        Needs::default()
    }

    /// Takes the answer to something that the screen needs, or has asked by an [`Action`].
    fn on_answer(&mut self, _answer: Answer, _context: &Context) -> Action {
        Action::Stay
    }

    /// Brings the screen up to date with the time, and gives what it must have saved. It is called
    /// before and after every event, for every screen of the stack.
    fn sync(&mut self, _visibility: Visibility, _context: &Context) -> Option<DiskTask> {
        None
    }

    /// The line that takes the keys, if the screen has one open. Enter and Esc still come as input.
    fn text_input(&mut self) -> Option<&mut TextInput> {
        None
    }
}

#[derive(Default)]
pub(super) struct Needs<'a> {
    pub(super) engine: Option<EngineTask<'a>>,
    /// What to look for among the saved games.
    pub(super) scan: Option<Scan>,
    /// The game in play. The screen is closed if another window takes it up.
    pub(super) game: Option<GameId>,
    /// Whether the screen shows anybody's progress, which is read only then.
    pub(super) progress: bool,
    /// When the screen next changes by itself. An idle one never does.
    pub(super) wake_at: Option<Duration>,
    /// Whether a paste is taken as [`Answer::Text`] while no line is open.
    pub(super) pastes: bool,
    /// What to ask before the program ends, if the screen holds work that is saved nowhere.
    pub(super) question_before_quitting: Option<Words>,
}

pub(super) enum Answer {
    Engine(EngineAnswer),
    Found(Found),
    /// The game that [`DiskTask::Open`] has read.
    Opened(SavedGame),
    /// What [`DiskTask::Browse`] has read.
    Browsed(Browsed),
    /// To [`Action::ask`].
    Reply(Reply),
    /// To [`Action::Prompt`].
    Text(String),
    /// To [`super::destination::Destination::PickPlayer`].
    Picked(Player),
}

/// Whether the players can see the screen and act on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Visibility {
    InSight,
    /// By a dialog or another screen, or the window is too small, or the program is ending.
    Covered,
}
