//! What every screen offers to `App`, and what it may ask in return.

use std::time::Duration;

use fastrand::Rng;

use super::command::{Command, LearnCommand, Reply};
use super::dialog::{Dialog, Subject};
use super::disk::{Browsed, DiskTask, Found, SavedGame, Scan};
use super::engine::{Answer, EngineTask};
use super::keys::Binding;
use super::menu::{Groups, Row, Selection};
use super::page::{Legend, Page};
use super::practice::ProgressState;
use super::settings::{Choice, ChoiceText, NewGameOptions, Setting, Settings};
use super::text_input::TextInput;
use super::view::{Message, Tone, View};
use crate::club::{Rematch, Update};
use crate::record::{Record, write_fen};
use crate::rules::{GameKind, Position, Variant};
use crate::text::{Lang, Phrase, Words, menus, play};

/// Only the first three methods are required. Except for `sync`, only the top screen is called.
pub(super) trait Screen {
    /// Every key that works at the moment, in the order of the help and the key bar.
    fn bindings(&self, context: &Context) -> Vec<Binding>;

    fn handle(&mut self, command: Command, context: &Context) -> Action;

    fn view(&self, context: &Context) -> View<'_>;

    /// What the engine should work on now. `App` starts and stops jobs to match.
    fn engine_task(&self, _visibility: Visibility, _context: &Context) -> Option<EngineTask<'_>> {
        None
    }

    fn on_engine_answer(&mut self, _answer: Answer, _context: &Context) -> Action {
        Action::Stay
    }

    /// What to look for among the saved games now. `App` starts and stops scans to match.
    fn scan(&self) -> Option<Scan> {
        None
    }

    fn on_found(&mut self, _found: Found, _context: &Context) -> Action {
        Action::Stay
    }

    /// The game that [`DiskTask::Open`] has read.
    fn on_opened(&mut self, _game: SavedGame, _context: &Context) -> Action {
        Action::Stay
    }

    /// What [`DiskTask::Browse`] has read.
    fn on_browsed(&mut self, _browsed: Browsed, _context: &Context) -> Action {
        Action::Stay
    }

    /// The reply to [`Action::ask`].
    fn on_reply(&mut self, _about: Command, _reply: Reply, _context: &Context) -> Action {
        Action::Stay
    }

    /// The line that [`Action::prompt`] has asked for.
    fn on_text(&mut self, _about: Command, _text: &str, _context: &Context) -> Action {
        Action::Stay
    }

    /// Text that was pasted while no line was being typed.
    fn on_paste(&mut self, _text: &str, context: &Context) -> Action {
        Action::tell(play::PASTE_IGNORED.of(context.lang()))
    }

    /// Whether the screen shows anybody's progress, which is read only then.
    fn needs_progress(&self) -> bool {
        false
    }

    /// What to ask before the program ends, if the screen holds work that is kept nowhere.
    fn question_before_quitting(&self) -> Option<Words> {
        None
    }

    /// Comes before each key or click, to end whatever was only passing, such as an animation.
    fn before_input(&mut self) {}

    /// Comes before and after every event, for every screen of the stack. It gives what has
    /// changed and must be saved.
    fn sync(&mut self, _visibility: Visibility, _context: &Context) -> Option<DiskTask> {
        None
    }

    /// When the screen next changes by itself. An idle one never does.
    fn next_change(&self, _context: &Context) -> Option<Duration> {
        None
    }

    /// The rows of the popup that [`Command::Menu`] opens.
    fn menu(&self, _context: &Context) -> Groups {
        Groups::new()
    }

    /// The selection, if the screen is itself a menu. A click on a row moves it.
    fn selection(&mut self) -> Option<&mut Selection> {
        None
    }

    /// The line that takes the keys, if the screen has one open. Enter and Esc still come as
    /// [`Command::Choose`] and [`Command::Back`].
    fn text_input(&mut self) -> Option<&mut TextInput> {
        None
    }

    /// What the help explains beside the keys, if the screen has a board.
    fn legend(&self) -> Option<Legend> {
        None
    }

    /// What [`Command::SaveCopy`] saves.
    fn game(&self, _context: &Context) -> Option<SavedGame> {
        None
    }

    #[cfg(test)]
    fn name(&self) -> &'static str {
        std::any::type_name::<Self>()
    }
}

/// Whether the players can see the screen and act on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Visibility {
    InSight,
    /// By a dialog or another screen, or the window is too small, or the program is ending.
    Covered,
}

/// What all screens share. Only `App` changes it.
pub(super) struct Context {
    pub(super) settings: Settings,
    /// The time of the event that is being handled, or was handled last.
    pub(super) now: Duration,
    /// Whether the last save has failed.
    pub(super) is_unsaved: bool,
    /// Whether there is a screen below the top one.
    pub(super) can_go_back: bool,
    /// Whether the board is shown in pixels.
    pub(super) has_pictures: bool,
    pub(super) rng: Rng,
    pub(super) progress: ProgressState,
}

impl Context {
    pub(super) const fn lang(&self) -> Lang {
        self.settings.lang
    }

    pub(super) fn row(&self, command: Command, label: Words) -> Row {
        Row::action(command, label, self.lang())
    }

    pub(super) fn how_to_play(&self, rules: Variant) -> Row {
        self.row(Command::HowToPlay(rules), menus::how_to_play(rules))
    }

    pub(super) fn choice(&self, choice: Choice) -> Row {
        let ChoiceText { label, value, about } = choice.text(&self.settings);
        Row::choice(|way| Command::Change(choice, way), label).value(value).about(about)
    }
}

/// A screen to open, with what it needs. Screens name each other only through this.
pub(crate) enum Destination {
    Start,
    /// The start menu, over this game in progress.
    StartOverGame(Box<Record>),
    Options,
    Handicaps,
    Rules,
    /// A game from this position, under the options in force.
    NewGame(Position),
    /// The same, under the options of the command line.
    NewGameWith(Position, NewGameOptions),
    /// A rematch's score and terms, before it begins.
    Rematch(Box<Rematch>),
    PlayRematch {
        record: Box<Record>,
        /// The players have turned odds down, and are not asked again until they leave.
        wants_no_proposals: bool,
    },
    /// A game that goes on, in its own file if it has one.
    Play(SavedGame),
    Replay(Box<Record>),
    /// A replay of a saved game, which can be taken up at its end.
    ReplaySaved(SavedGame),
    /// A replay at the game's end, with the review under way.
    Review {
        game: SavedGame,
        flipped: bool,
    },
    Scores,
    /// The study board, where the game stands. It saves to the game's id, among the studies.
    Study(SavedGame),
    Studies,
    PastGames,
    /// The menu for learning, with this row selected.
    Learn(Option<LearnCommand>),
    Lessons(GameKind),
    Puzzles(GameKind),
    OwnMistakes,
    Editor(Position),
    /// The editor, with an empty board.
    NewPosition(Variant),
    /// The games of a file, or the files of a folder.
    Browse(Browsed),
}

/// What a screen wants done after a command.
#[must_use]
pub(super) enum Action {
    Stay,
    /// A notice, which stands until the next key or click.
    Say(Message),
    Push(Destination),
    Pop,
    /// Opens a screen in place of all that are open.
    Replace(Destination),
    Open(Dialog),
    Show(Page),
    /// As if the players had given this command.
    Run(Command),
    Remember(Setting),
    Disk(DiskTask),
    Progress(Update),
    /// Offers the text to the terminal's clipboard.
    Copy(String),
    /// Each in turn.
    Several(Vec<Action>),
}

impl Action {
    pub(super) fn tell(text: impl Into<String>) -> Self {
        Self::Say(Tone::News.says(text))
    }

    pub(super) fn refuse(why: &impl Phrase, lang: Lang) -> Self {
        Self::Say(Tone::Refusal.says(why.say(lang)))
    }

    pub(super) fn warn(text: impl Into<String>) -> Self {
        Self::Say(Tone::Warning.says(text))
    }

    /// Asks yes or no. The reply comes to [`Screen::on_reply`].
    pub(super) fn ask(about: Command, text: impl Into<String>) -> Self {
        Self::Open(Dialog::question(Subject::Command(about), text.into()))
    }

    /// Shows a position's FEN, and offers it to the clipboard.
    pub(super) fn copy_fen(position: &Position) -> Self {
        let fen = write_fen(position);
        Self::Several(vec![Self::Copy(fen.clone()), Self::Show(Page::Fen(fen))])
    }

    pub(super) fn remember_all(settings: Vec<Setting>) -> Self {
        Self::Several(settings.into_iter().map(Self::Remember).collect())
    }

    /// Asks for a person's name, and offers those that are known.
    pub(super) fn ask_name(about: Command, name: &str) -> Self {
        Self::Open(Dialog::name_prompt(about, name))
    }

    /// Asks for a line that starts as `text`. It comes to [`Screen::on_text`].
    pub(super) fn prompt(about: Command, label: Words, text: &str) -> Self {
        Self::Open(Dialog::prompt(about, label, text))
    }
}
