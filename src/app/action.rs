//! What a screen asks `App` to do.

use super::command::SharedCommand;
use super::destination::Destination;
use super::settings::Setting;
use super::tasks::{DiskTask, SavedGame};
use super::view::{Message, Page, Tone};
use super::widgets::dialog::{Dialog, Subject};
use crate::club::{PeopleChange, ProgressUpdate};
use crate::game::Player;
use crate::record::write_fen;
use crate::rules::Position;
use crate::text::{Lang, Phrase, Words};

#[must_use]
pub(super) enum Action {
    Stay,
    /// A notice, which stands until the next key or click.
    Say(Message),
    Push(Destination),
    Pop,
    /// Goes back, and tells the screen below who was picked.
    Return(Player),
    /// Opens a screen in place of all that are open.
    Replace(Destination),
    /// Ends the program without asking.
    Quit,
    Open(Dialog),
    Show(Page),
    Run(SharedCommand),
    Remember(Setting),
    Disk(DiskTask),
    Progress(ProgressUpdate),
    People(PeopleChange),
    /// Offers the text to the terminal's clipboard.
    Copy(String),
    /// Each in turn.
    Several(Vec<Action>),
}

impl Action {
    pub(super) const MENU: Self = Self::Run(SharedCommand::Menu);

    pub(super) fn tell(text: impl Into<String>) -> Self {
        Self::Say(Tone::News.says(text))
    }

    pub(super) fn refuse(why: &impl Phrase, lang: Lang) -> Self {
        Self::Say(Tone::Refusal.says(why.say(lang)))
    }

    pub(super) fn warn(text: impl Into<String>) -> Self {
        Self::Say(Tone::Warning.says(text))
    }

    /// Asks yes or no. The screen gets the reply, and must remember what it has asked.
    pub(super) fn ask(text: impl Into<String>) -> Self {
        Self::Open(Dialog::question(Subject::Screen, text.into()))
    }

    /// Likewise asks what the players did not expect to be asked.
    pub(super) fn offer(text: String) -> Self {
        Self::Open(Dialog::question(Subject::Offer, text))
    }

    /// Likewise asks for a line, which starts as `text`.
    pub(super) fn prompt(label: Words, text: &str) -> Self {
        Self::Open(Dialog::prompt(label, text))
    }

    /// Likewise asks for a person's name.
    pub(super) fn ask_name(name: &str) -> Self {
        Self::Open(Dialog::name_prompt(name))
    }

    /// Asks for a file's name, and saves the game there.
    pub(super) fn save_copy(game: SavedGame, lang: Lang) -> Self {
        Self::Open(Dialog::file_prompt(game, lang))
    }

    /// Shows a position's FEN, and offers it to the clipboard.
    pub(super) fn copy_fen(position: &Position) -> Self {
        let fen = write_fen(position);
        Self::Several(vec![Self::Copy(fen.clone()), Self::Show(Page::Fen(fen))])
    }

    pub(super) fn remember_all(settings: Vec<Setting>) -> Self {
        Self::Several(settings.into_iter().map(Self::Remember).collect())
    }
}
