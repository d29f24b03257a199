//! The keys that are worth showing at the moment.

use crate::app::dialog::{Dialog, Sheet};
use crate::app::keys::*;
use crate::app::menu::Row;
use crate::app::replay::{Coaching, Replay};
use crate::app::state::{App, Screen};
use crate::app::table::Table;

#[derive(Clone, Copy, Debug)]
pub(crate) struct KeyHint {
    pub(crate) binding: Binding,
    /// A narrow bar drops the highest ranks first.
    pub(crate) rank: u8,
}

impl Binding {
    const fn rank(self, rank: u8) -> KeyHint {
        KeyHint { binding: self, rank }
    }
}

impl App {
    pub(crate) fn key_bar(&self) -> Vec<KeyHint> {
        let is_choice = self.menu().is_some_and(|it| it.selected_row().is_some_and(Row::is_choice));
        let act = if is_choice { CHANGE } else { OPEN }.rank(0);
        let mut bar = match (&self.dialog, &self.screen) {
            (Some(Dialog::Question(_)), _) => return vec![YES.rank(0), NO.rank(0)],
            (Some(Dialog::Prompt(_)), _) => return vec![CONFIRM.rank(0), CANCEL.rank(0)],
            (Some(Dialog::Sheet { sheet: Sheet::Fen(_), .. }), _) => return vec![CLOSE.rank(0)],
            (Some(Dialog::Sheet { .. }), _) => return vec![SCROLL.rank(0), CLOSE.rank(0)],
            (Some(Dialog::Menu { .. }), _) => return vec![SELECT.rank(1), act, CLOSE.rank(0)],
            (None, Screen::Table(table)) => at_the_table(table),
            (None, Screen::Replay(replay)) => in_a_replay(replay),
            (None, Screen::Start(_)) => vec![SELECT.rank(1), act],
            (None, Screen::Library(_)) => vec![SELECT.rank(2), PAGE.rank(6), act],
        };
        bar.extend((!self.below.is_empty()).then_some(BACK.rank(1)));
        bar.extend([HELP.rank(0), QUIT.rank(5)]);
        bar
    }
}

fn at_the_table(table: &Table) -> Vec<KeyHint> {
    let game = table.game();
    let mut bar = if table.is_over() {
        vec![REMATCH.rank(0), REVIEW.rank(1), UNDO.rank(4)]
    } else if table.hand.entry.stop().is_some() {
        vec![LAND.rank(1), STOP.rank(0), NEXT.rank(4), BACK.rank(2)]
    } else if table.hand.is_holding() {
        vec![CURSOR.rank(5), LAND.rank(0), NEXT.rank(2), BACK.rank(1)]
    } else {
        let mut bar = vec![CURSOR.rank(2), PICK.rank(0), NEXT.rank(2), TYPE.rank(8)];
        bar.extend((!game.turns().is_empty()).then_some(UNDO.rank(4)));
        bar.extend(game.can_redo().then_some(REDO.rank(4)));
        bar.extend(table.timer.map(|_| PAUSE.rank(7)));
        bar.extend(table.may_claim().then_some(CLAIM.rank(1)));
        bar.extend([HINT.rank(6), FLIP.rank(9)]);
        bar
    };
    bar.push(MENU.rank(3));
    bar
}

fn in_a_replay(replay: &Replay) -> Vec<KeyHint> {
    let mut bar = vec![STEP.rank(0), ENDS.rank(6)];
    bar.extend(match &replay.coaching {
        Coaching::Unasked => Some(FIND_MISTAKES.rank(1)),
        Coaching::Done(review) if !review.mistakes().is_empty() => Some(MISTAKE.rank(1)),
        Coaching::Done(_) | Coaching::Underway(_) => None,
    });
    bar.extend(replay.comment().map(|_| COMMENT.rank(1)));
    bar.extend([PLAY_ON.rank(2), MENU.rank(4)]);
    bar
}
