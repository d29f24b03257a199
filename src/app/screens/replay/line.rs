//! A line that explains a mistake, stepped through in place of the game.

use crate::app::board::MoveAnimation;
use crate::app::context::Context;
use crate::app::view::{Scene, SideLine};
use crate::engine::{Mistake, Review};
use crate::game::Game;
use crate::record::Record;
use crate::text::{Commentary, Lang, replay};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LineKind {
    Refutation,
    Better,
}

pub(super) struct ShownLine {
    pub(super) kind: LineKind,
    mistake: Mistake,
    /// The game up to the mistake, and then the line. What is still to come counts as undone.
    pub(super) record: Record,
    /// The ply at which the line leaves the game.
    first: usize,
}

impl ShownLine {
    /// The refutation, or the better line if the mistake ended the game.
    pub(super) fn first_of(mistake: Mistake, review: &Review, record: &Record) -> Self {
        let has_refutation = !review.refutation(&mistake).is_empty();
        let kind = if has_refutation { LineKind::Refutation } else { LineKind::Better };
        Self::new(kind, mistake, review, record)
    }

    /// The line that is shown after this one.
    pub(super) fn next(&self, review: &Review, record: &Record) -> Option<Self> {
        (self.kind == LineKind::Refutation)
            .then(|| Self::new(LineKind::Better, self.mistake, review, record))
    }

    fn new(kind: LineKind, mistake: Mistake, review: &Review, reviewed: &Record) -> Self {
        let (first, moves) = match kind {
            LineKind::Refutation => (mistake.ply + 1, review.refutation(&mistake)),
            LineKind::Better => (mistake.ply, review.better_line(&mistake)),
        };
        let mut game = Game::new(*reviewed.game.start());
        let played = reviewed.game.all_turns().iter().take(first).map(|turn| turn.as_move());
        for mv in played.chain(moves.iter().copied()) {
            game.append(mv, None);
        }
        game.seek(first);
        let mut record = Record::new(game);
        record.players = reviewed.players.clone();
        if kind == LineKind::Refutation {
            record.notes.entry(first).or_default().mark = Some(mistake.mark);
        }
        Self { kind, mistake, record, first }
    }

    pub(super) const fn view(&self) -> SideLine {
        let title = match self.kind {
            LineKind::Refutation => replay::REFUTATION,
            LineKind::Better => replay::BETTER_LINE,
        };
        SideLine { title, first: self.first }
    }

    /// How many of the line's moves are on the board, and how many it has.
    pub(super) fn place(&self) -> (usize, usize) {
        let game = &self.record.game;
        (game.turns().len() - self.first, game.all_turns().len() - self.first)
    }

    /// The step at which the game is so many plies long, if that is within the line.
    pub(super) const fn step_at(&self, ply: usize) -> Option<usize> {
        ply.checked_sub(self.first)
    }

    pub(super) fn seek(&mut self, step: usize, context: &Context) -> MoveAnimation {
        let is_one_on = step == self.place().0 + 1;
        self.record.game.seek(self.first.saturating_add(step));
        MoveAnimation::after_seeking(is_one_on, &self.record.game, context)
    }

    /// Before the first step, the board points at it.
    pub(super) fn scene(&self) -> Scene {
        let game = &self.record.game;
        match game.all_turns().get(self.first).filter(|_| self.place().0 == 0) {
            Some(next) => {
                let mut scene = Scene::of(game.position());
                scene.show_advice(&game.position().route(next.as_move()));
                scene
            }
            None => Scene::after_last_move(game),
        }
    }

    pub(super) fn status(&self, commentary: Commentary<'_>, lang: Lang) -> String {
        let point = match self.kind {
            LineKind::Refutation => commentary.reason(&self.mistake),
            LineKind::Better => commentary.advice(&self.mistake),
        };
        let (step, steps) = self.place();
        format!("{point} {}", replay::place_in_line(step, steps, lang))
    }
}
