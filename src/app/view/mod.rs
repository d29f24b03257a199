//! What there is to draw, as plain data that is already in words.

mod listing;
mod menu;
mod message;
mod page;
mod scene;
mod snapshot;

use std::sync::Arc;
use std::time::Duration;

use super::input::{Binding, Key};
use super::settings::Settings;
use crate::club::{Crosstable, PairScore};
use crate::engine::Review;
use crate::game::{Game, Turn};
use crate::record::Record;
use crate::rules::{BySide, GameResult, Outcome, Square};
use crate::text::Words;
use crate::text::game_list::Listed;

pub(crate) use listing::{Listing, Origin};
pub(crate) use menu::{MenuView, RowView};
pub(crate) use message::{Message, Tone};
pub(crate) use page::{Lead, Page, Paragraph, Sample, TextPopup};
pub(crate) use scene::{Arrow, ArrowKind, Highlight, Scene, Slide};
pub(crate) use snapshot::{PictureFormat, Snapshot};

/// A whole frame: the top screen, and whatever is open over it.
pub(crate) struct Frame<'a> {
    pub(crate) content: Content<'a>,
    pub(crate) popup: Option<Popup<'a>>,
    pub(crate) footer: Footer<'a>,
    pub(crate) key_bar: KeyBar,
}

/// What a screen shows.
pub(super) struct View<'a> {
    pub(super) content: Content<'a>,
    pub(super) footer: Footer<'a>,
    /// The key whose entry in the key bar the arrows have reached.
    pub(super) focus: Option<Key>,
}

impl<'a> View<'a> {
    pub(super) const fn new(content: Content<'a>, message: Message) -> Self {
        Self { content, footer: Footer::Message(message), focus: None }
    }
}

/// Each kind has its drawing in `ui/screens`.
pub(crate) enum Content<'a> {
    Start(MenuView),
    Menu(MenuPage),
    Rules(Box<RulesView>),
    Game(Box<BoardView<'a>>),
    Panel(Box<PanelView>),
    GameList(GameListView<'a>),
    Study(Box<StudyView<'a>>),
}

impl Content<'_> {
    pub(super) fn menu(title: &'static str, heading: Vec<String>, menu: MenuView) -> Self {
        Self::Menu(MenuPage::new(title, heading, menu))
    }

    /// What a picture of it would show, if it has a board.
    pub(super) fn snapshot(self, settings: &Settings) -> Option<Snapshot> {
        Some(match self {
            Self::Game(view) => {
                Snapshot::of_game(view.record.clone(), view.scene.flipped, settings)
            }
            Self::Panel(view) => Snapshot::of_board(view.scene, settings),
            Self::Study(view) => Snapshot::of_board(view.scene, settings),
            _ => return None,
        })
    }
}

/// A menu that is a screen of its own.
pub(crate) struct MenuPage {
    pub(crate) title: &'static str,
    /// Lines to read above the rows.
    pub(crate) heading: Vec<String>,
    pub(crate) menu: MenuView,
    /// The pair whose lead is charted below the rows, if there is room.
    pub(crate) chart: Option<Box<PairScore>>,
    /// The tournament that is drawn in place of the heading, if there is room.
    pub(crate) crosstable: Option<Arc<Crosstable>>,
}

impl MenuPage {
    pub(super) const fn new(title: &'static str, heading: Vec<String>, menu: MenuView) -> Self {
        Self { title, heading, menu, chart: None, crosstable: None }
    }
}

pub(crate) enum Popup<'a> {
    Menu(MenuView),
    Text(&'a TextPopup),
}

pub(crate) enum Footer<'a> {
    Message(Message),
    Typing(Typing<'a>),
}

pub(crate) struct KeyBar {
    pub(crate) bindings: Vec<Binding>,
    /// The entry that Enter would run.
    pub(crate) focus: Option<Key>,
}

pub(crate) struct Typing<'a> {
    pub(crate) label: &'static str,
    /// What stands before the caret, and the rest.
    pub(crate) text: (&'a str, &'a str),
    /// What the text could become.
    pub(crate) candidates: Vec<String>,
}

/// A game on the screen, whether it is played or replayed.
pub(crate) struct BoardView<'a> {
    pub(crate) scene: Scene,
    /// Its game stands at the position on the board.
    pub(crate) record: &'a Record,
    /// The moves to list, which in a replay go on past that position.
    pub(crate) listed: &'a [Turn],
    /// What the list ends with.
    pub(crate) result: GameResult,
    pub(crate) clocks: Option<BySide<Duration>>,
    /// In half points.
    pub(crate) score: Option<BySide<u32>>,
    /// Only a replay has one.
    pub(crate) review: Option<&'a ReviewState>,
    /// Set if the listed moves end in a line that was not played.
    pub(crate) side_line: Option<SideLine>,
    /// The outcome to announce beside the board.
    pub(crate) ending: Option<Outcome>,
    pub(crate) shows_rhyme: bool,
    pub(crate) is_unsaved: bool,
}

/// Moves that the review shows in place of the game's.
#[derive(Clone, Copy)]
pub(crate) struct SideLine {
    pub(crate) title: Words,
    /// The ply at which it leaves the game.
    pub(crate) first: usize,
}

/// A board that is no game, with one panel beside it.
pub(crate) struct PanelView {
    pub(crate) scene: Scene,
    /// The moves that have led to the scene. The editor has none.
    pub(crate) game: Option<Game>,
    pub(crate) heading: String,
    pub(crate) panel: PanelContent,
}

pub(crate) enum PanelContent {
    Blank,
    Task {
        text: String,
        /// What to do now.
        task: String,
        /// How far the person has come, in words and as a row of marks that are lit or not.
        progress: String,
        marks: Vec<bool>,
    },
    Menu(MenuView),
}

#[derive(Clone, Debug)]
pub(crate) enum ReviewState {
    Unasked,
    /// So many percent are done.
    Underway(usize),
    Done(Review),
}

pub(crate) struct RulesView {
    pub(crate) title: Words,
    pub(crate) menu: MenuView,
    /// What the selected row does: a scene, and the corners of the part to show.
    pub(crate) diagram: Option<(Scene, (Square, Square))>,
}

pub(crate) struct GameListView<'a> {
    pub(crate) title: String,
    pub(crate) listings: &'a [Listing],
    /// The indices of those that are shown. `selected` counts among these.
    pub(crate) shown: &'a [usize],
    pub(crate) listed: Listed,
    /// What to say if there are none, or none yet.
    pub(crate) when_empty: &'static str,
    pub(crate) selected: usize,
}

pub(crate) struct StudyView<'a> {
    pub(crate) title: &'a str,
    pub(crate) scene: Scene,
    /// The line that leads to the scene.
    pub(crate) game: &'a Game,
    pub(crate) outline: &'a [OutlineMove],
    /// The index there of the move on the board.
    pub(crate) current: Option<usize>,
    pub(crate) choices_title: String,
    /// The ways on from the position. None is selected while the arrows are on the board.
    pub(crate) choices: MenuView,
    pub(crate) is_unsaved: bool,
}

/// A move of a study, as it is listed.
pub(crate) struct OutlineMove {
    /// What a click on it selects.
    pub(crate) id: usize,
    pub(crate) text: String,
    /// How many side lines it lies within.
    pub(crate) depth: usize,
    pub(crate) starts_line: bool,
    /// Its line starts here, or goes on after a side line.
    pub(crate) starts_row: bool,
    pub(crate) has_comment: bool,
}
