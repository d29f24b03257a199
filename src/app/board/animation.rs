//! A move shown on its way. The game has the whole move already; only the picture lags.

use std::time::Duration;

use crate::app::context::Context;
use crate::app::view::Scene;
use crate::game::Game;
use crate::rules::{Move, Position, Route};

const HOP: Duration = Duration::from_millis(170);
/// The time between the pictures of a sliding piece.
const FRAME: Duration = Duration::from_millis(21);

/// By default nothing moves.
#[derive(Clone, Debug, Default)]
pub(in crate::app) struct MoveAnimation(Option<MovingPiece>);

#[derive(Clone, Debug)]
struct MovingPiece {
    before: Position,
    route: Route,
    /// In cells, a piece is shown at each of its landings. In pixels, it slides between them too.
    slides: bool,
    /// The hops that the players have seen already.
    skipped: usize,
    started: Duration,
    /// The count of keys and clicks at its start. The next one ends it, so that no key waits for it.
    inputs: u64,
}

impl MoveAnimation {
    /// The animation of the last move, or of only its last hop if that move has been `hopped`.
    pub(super) fn of_last_move(game: &Game, hopped: Option<Move>, context: &Context) -> Self {
        let Some(turn) = game.turns().last().filter(|_| context.settings.animation) else {
            return Self::default();
        };
        let before = *game.position_at(game.turns().len() - 1);
        let route = before.route(turn.as_move());
        let skipped = if hopped == Some(turn.as_move()) { route.squares().len() - 2 } else { 0 };
        let (slides, started, inputs) = (context.has_pictures, context.now, context.inputs);
        let piece = MovingPiece { before, route, slides, skipped, started, inputs };
        Self((slides || piece.hops() > 1).then_some(piece))
    }

    /// Only a step of one move forward is animated.
    pub(in crate::app) fn after_seeking(is_one_on: bool, game: &Game, context: &Context) -> Self {
        if is_one_on { Self::of_last_move(game, None, context) } else { Self::default() }
    }

    fn moving(&self, context: &Context) -> Option<&MovingPiece> {
        let piece = self.0.as_ref().filter(|piece| piece.inputs == context.inputs);
        piece.filter(|piece| !piece.time_to_land(context.now).is_zero())
    }

    /// The position that the picture still shows, until the piece has landed.
    pub(in crate::app) fn before(&self, context: &Context) -> Option<&Position> {
        self.moving(context).map(|piece| &piece.before)
    }

    /// The moving picture until the piece has landed, and then the `still` one.
    pub(in crate::app) fn scene_or(
        &self,
        context: &Context,
        flipped: bool,
        still: impl FnOnce() -> Scene,
    ) -> Scene {
        let moving = self.moving(context).map(|piece| piece.scene(context.now));
        let mut scene = moving.unwrap_or_else(still);
        scene.flipped = flipped;
        scene
    }

    pub(in crate::app) fn next_change(&self, context: &Context) -> Option<Duration> {
        self.moving(context).map(|piece| piece.next_change(context.now))
    }

    pub(in crate::app) fn time_to_land(&self, context: &Context) -> Duration {
        self.moving(context).map_or(Duration::ZERO, |piece| piece.time_to_land(context.now))
    }
}

impl MovingPiece {
    fn scene(&self, now: Duration) -> Scene {
        let hops = now.saturating_sub(self.started).div_duration_f32(HOP);
        let done = self.skipped + (hops as usize).min(self.hops() - 1);
        if self.slides {
            return Scene::sliding(&self.before, &self.route, done, hops.fract());
        }
        let mut scene = Scene::of(&self.before);
        scene.carry(&self.route.squares()[..=done], self.route.victims(done));
        scene
    }

    fn next_change(&self, now: Duration) -> Duration {
        let step = if self.slides { FRAME } else { HOP };
        let steps = (now.saturating_sub(self.started).as_nanos() / step.as_nanos()) as u32;
        (self.started + step * (steps + 1)).min(now + self.time_to_land(now))
    }

    fn time_to_land(&self, now: Duration) -> Duration {
        (self.started + HOP * self.hops() as u32).saturating_sub(now)
    }

    /// Those that are to be shown.
    fn hops(&self) -> usize {
        self.route.squares().len() - 1 - self.skipped
    }
}
