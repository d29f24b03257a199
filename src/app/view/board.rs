//! A game on the screen, whether it is played or replayed.

use std::time::Duration;

use crate::app::dialog::Dialog;
use crate::app::prompt::Purpose;
use crate::app::replay::Coaching;
use crate::app::scene::Scene;
use crate::app::series;
use crate::app::state::{App, Screen};
use crate::app::table::Greeting;
use crate::game::{Clock, Turn};
use crate::record::Record;
use crate::rules::{BySide, GameResult, RuleSet};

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
    pub(crate) coaching: Option<&'a Coaching>,
    pub(crate) shows_rhyme: bool,
    pub(crate) is_unsaved: bool,
}

impl App {
    pub(in crate::app) fn record_on_screen(&self) -> Option<&Record> {
        match &self.screen {
            Screen::Table(table) => Some(&table.record),
            Screen::Replay(replay) => Some(&replay.record),
            Screen::Start(_) | Screen::Library(_) => None,
        }
    }

    pub(super) fn typed_move(&self) -> Option<String> {
        match &self.dialog {
            Some(Dialog::Prompt(prompt)) if prompt.purpose == Purpose::Move => Some(prompt.text()),
            _ => None,
        }
    }

    pub(crate) fn board(&self) -> Option<BoardView<'_>> {
        let (record, now) = (self.record_on_screen()?, self.now);
        let game = &record.game;
        match &self.screen {
            Screen::Table(table) => {
                let mut scene = table.scene(self.typed_move().as_deref(), now);
                scene.flipped = table.is_flipped(self.settings.flip_each_turn, now);
                Some(BoardView {
                    scene,
                    record,
                    listed: game.turns(),
                    result: game.result(),
                    clocks: table
                        .timer
                        .map(|it| BySide::from_fn(|side| it.clock.left(game, side, now))),
                    score: series::score(record),
                    coaching: None,
                    shows_rhyme: table.greeting == Some(Greeting::Lots)
                        && game.rules() == RuleSet::Lis
                        && !table.is_over(),
                    is_unsaved: self.is_unsaved,
                })
            }
            Screen::Replay(replay) => {
                let is_timed = game.all_turns().iter().any(|turn| turn.time_left().is_some());
                let control = record.time_control.filter(|_| is_timed);
                let clock = control.map(|control| Clock::new(control, Duration::ZERO));
                Some(BoardView {
                    scene: replay.scene(now),
                    record,
                    listed: game.all_turns(),
                    result: replay.result,
                    clocks: clock.map(|it| BySide::from_fn(|side| it.left(game, side, now))),
                    score: None,
                    coaching: Some(&replay.coaching),
                    shows_rhyme: false,
                    is_unsaved: false,
                })
            }
            Screen::Start(_) | Screen::Library(_) => None,
        }
    }
}
