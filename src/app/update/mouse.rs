//! Clicks, drags and the wheel.

use crate::app::command::{Command, Heading, Way};
use crate::app::dialog::Dialog;
use crate::app::event::Target;
use crate::app::prompt::{Prompt, Purpose};
use crate::app::state::{App, Grip, Screen};
use crate::rules::Square;

impl App {
    pub(super) fn wheel(&mut self, way: Way) {
        let scrolls = match &self.dialog {
            Some(dialog) => matches!(dialog, Dialog::Menu { .. } | Dialog::Sheet { .. }),
            None => !matches!(self.screen, Screen::Table(_)),
        };
        if scrolls {
            self.obey(Command::Go(if way == Way::On { Heading::Down } else { Heading::Up }));
        }
    }

    pub(super) fn click(&mut self, target: Target) {
        match (target, &self.dialog, &mut self.screen) {
            (Target::Key(key), ..) => self.press(key),
            (Target::Item(item, way), None | Some(Dialog::Menu { .. }), _) => {
                self.select(item);
                self.activate(item, way);
            }
            (Target::Outside, ..) => self.dialog = None,
            (
                Target::Square(square),
                None | Some(Dialog::Prompt(Prompt { purpose: Purpose::Move, .. })),
                _,
            ) => {
                self.dialog = None;
                self.grasp(square);
            }
            (Target::Listed(index), None, Screen::Library(library)) => {
                library.selected = index.min(library.last());
                self.perform(Command::Choose);
            }
            (Target::Ply(ply), None, Screen::Replay(replay)) => replay.seek(ply, self.now),
            _ => {}
        }
    }

    /// A piece that was dragged is put down. One that was already in hand, and only clicked, is
    /// chosen again.
    pub(super) fn release(&mut self, target: Option<Target>) {
        let (Some(grip), Some(Target::Square(square))) = (self.grip.take(), target) else { return };
        let has_moved = self.piece_in_hand().is_some_and(|held| held != square);
        if self.dialog.is_none() && (has_moved || grip == Grip::Held(square)) {
            self.choose(square);
        }
    }

    fn grasp(&mut self, square: Square) {
        if self.piece_in_hand() == Some(square) {
            self.grip = Some(Grip::Held(square));
        } else {
            self.choose(square);
            self.grip = (self.piece_in_hand() == Some(square)).then_some(Grip::Fresh);
        }
    }

    fn choose(&mut self, square: Square) {
        let now = self.now;
        self.at_the_table(|table| table.choose(square, now));
    }

    fn piece_in_hand(&self) -> Option<Square> {
        self.table()?.hand.entry.path().last().copied()
    }
}
