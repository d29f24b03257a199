//! What a screen asks `App` to do.

use super::command::SharedCommand;
use super::destination::Destination;
use super::settings::Setting;
use super::tasks::{DiskTask, SavedGame};
use super::view::{Page, Tone};
use super::widgets::text_input::TextInput;
use crate::club::{PeopleChange, ProgressUpdate};
use crate::game::Player;
use crate::rules::Position;
use crate::text::{Text, Words, menus};

#[must_use]
pub(super) enum Action {
    Stay,
    /// A notice, which stands until the next key or click.
    Say(Tone, Text),
    Push(Destination),
    Pop,
    /// Goes back, and tells the screen below who was picked.
    Return(Player),
    /// Opens a screen in place of all that are open.
    Replace(Destination),
    /// Ends the program without asking.
    Quit,
    /// Asks yes or no.
    Ask(Text, OnReply),
    /// Asks for a line, and gives it to the screen.
    Prompt(Words, TextInput),
    /// Asks for a file's name, and saves the game there.
    SaveCopy(SavedGame),
    Show(Page),
    Run(SharedCommand),
    Remember(Setting),
    Disk(DiskTask),
    Progress(ProgressUpdate),
    People(PeopleChange),
    /// Shows a position's FEN, and offers it to the clipboard.
    CopyFen(Position),
    /// Each in turn.
    Several(Vec<Action>),
}

pub(super) enum OnReply {
    /// The screen gets the reply, and must remember what it has asked.
    Answer,
    /// Likewise, where the program raised the question itself. In `--plain`, any other line is no.
    AnswerOffer,
    IfYes(Box<Action>),
}

impl Action {
    pub(super) const MENU: Self = Self::Run(SharedCommand::Menu);

    pub(super) fn tell(text: impl Into<Text>) -> Self {
        Self::Say(Tone::News, text.into())
    }

    pub(super) fn refuse(why: impl Into<Text>) -> Self {
        Self::Say(Tone::Refusal, why.into())
    }

    pub(super) fn warn(text: impl Into<Text>) -> Self {
        Self::Say(Tone::Warning, text.into())
    }

    pub(super) fn ask(text: impl Into<Text>) -> Self {
        Self::Ask(text.into(), OnReply::Answer)
    }

    pub(super) fn prompt(label: Words, text: &str) -> Self {
        Self::Prompt(label, TextInput::new(text.to_owned()))
    }

    /// The old name gives way to whatever is typed, unless it is edited first.
    pub(super) fn ask_name(name: &str) -> Self {
        Self::Prompt(menus::NAME_PROMPT, TextInput::suggesting(name.to_owned()))
    }

    pub(super) fn remember_all(settings: Vec<Setting>) -> Self {
        Self::Several(settings.into_iter().map(Self::Remember).collect())
    }

    pub(super) fn then(self, next: Self) -> Self {
        Self::Several(vec![self, next])
    }

    pub(super) fn if_confirmed(self, question: impl Into<Text>) -> Self {
        Self::Ask(question.into(), OnReply::IfYes(Box::new(self)))
    }
}
