//! Who is learning, and their progress.

use std::sync::LazyLock;

use super::Context;
use crate::app::action::Action;
use crate::app::settings::{Seat, Setting};
use crate::club::{Learner, OwnMistake, ProgressChange, ProgressUpdate};
use crate::engine::Review;
use crate::game::Player;
use crate::record::{Mark, Record, printable};
use crate::rules::Side;
use crate::text::{Lang, people};

impl Context {
    /// The name under which progress is kept. A stock name stands for whoever has that seat now.
    pub(in crate::app) fn learner_name(&self) -> String {
        let chosen = self.settings.learner.as_str();
        let is_chosen = |seat: &Seat| {
            chosen.is_empty() || people::stock_name(chosen) == Some(seat.stock_name())
        };
        let name =
            Seat::BOTH.into_iter().find(is_chosen).map_or(chosen, |it| self.settings.name(it));
        stored(self.people.current_name(name))
    }

    /// Someone who had no name takes their progress along to the one that `setting` gives.
    pub(in crate::app) fn first_naming(&self, setting: &Setting) -> Option<ProgressUpdate> {
        let Setting::Name(seat, name) = setting else { return None };
        (self.settings.given_name(*seat).is_empty() && !name.is_empty()).then(|| ProgressUpdate {
            name: stored(self.settings.name(*seat)),
            change: ProgressChange::Named(stored(name)),
        })
    }

    pub(in crate::app) fn learner(&self) -> Option<&Learner> {
        self.progress_of(&self.learner_name())
    }

    /// It is `None` until the file has been read.
    pub(in crate::app) fn progress_of(&self, name: &str) -> Option<&Learner> {
        static NEWCOMER: LazyLock<Learner> = LazyLock::new(Learner::default);
        Some(self.progress.as_ref()?.learner(name).unwrap_or(&NEWCOMER))
    }

    pub(in crate::app) fn mistakes_left(&self) -> usize {
        self.learner().map_or(0, |learner| learner.unsolved_mistakes().count())
    }

    pub(in crate::app) fn note(&self, change: ProgressChange) -> Action {
        Action::Progress(ProgressUpdate { name: self.learner_name(), change })
    }
}

/// A stock name is one person in both languages.
fn stored(name: &str) -> String {
    printable(people::name(name, Lang::default()))
}

/// Makes puzzles of the mistakes that a review has found. In a game that was played here, they go to
/// its people. In an opened record, only to those whose given name is known here.
pub(in crate::app) fn keep_mistakes(
    record: &Record,
    is_saved_game: bool,
    review: &Review,
    context: &Context,
) -> Action {
    let is_ours = |player: &Player| {
        let is_known =
            people::stock_name(&player.name).is_none() && context.people.knows(&player.name);
        player.computer.is_none() && !player.name.is_empty() && (is_saved_game || is_known)
    };
    let mut game = record.game.clone();
    game.seek(usize::MAX);
    // A lost position has no move worth finding.
    let grave = review.mistakes().iter().filter(|it| {
        matches!(it.mark, Mark::Mistake | Mark::Blunder) && !review.was_lost_before(it)
    });
    let mistakes: Vec<_> = grave
        .filter_map(|mistake| {
            let played = game.turns().get(mistake.ply)?.as_move();
            let position = *game.position_at(mistake.ply);
            Some(OwnMistake { position, played, better: mistake.better, is_solved: false })
        })
        .collect();

    let updates = Side::BOTH.into_iter().filter_map(|side| {
        let name = stored(context.people.current_name(&record.players[side].name));
        let own = Vec::from_iter(mistakes.iter().filter(|it| it.position.turn() == side).copied());
        let is_kept = is_ours(&record.players[side]) && !own.is_empty();
        is_kept.then_some(ProgressUpdate { name, change: ProgressChange::MistakesFound(own) })
    });
    Action::Several(updates.map(Action::Progress).collect())
}
