//! A move shown on its way. The game has the whole move already; only the picture lags.

use std::time::Duration;

use crate::app::context::Context;
use crate::app::view::Scene;
use crate::game::Game;
use crate::rules::{Position, Route};

const HOP: Duration = Duration::from_millis(170);
/// The time between the pictures of a sliding piece.
const FRAME: Duration = Duration::from_millis(21);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Motion {
    /// In cells, a piece is shown at each of its landings.
    Hopping,
    /// In pixels, it is shown between them too.
    Sliding,
}

/// By default nothing moves.
#[derive(Clone, Debug, Default)]
pub(in crate::app) struct MoveAnimation(Option<MovingPiece>);

#[derive(Clone, Debug)]
struct MovingPiece {
    before: Position,
    route: Route,
    motion: Motion,
    /// The hops that the players have seen already.
    skipped: usize,
    started: Duration,
    /// The count of keys and clicks at its start. The next one ends it, so that no key waits for it.
    inputs: u64,
}

impl MoveAnimation {
    /// The animation of the last move, if there is anything to show.
    pub(in crate::app) fn of_last_move(game: &Game, context: &Context) -> Self {
        Self(MovingPiece::of_last_move(game, context).filter(MovingPiece::is_visible))
    }

    /// Only a step of one move forward is animated.
    pub(in crate::app) fn after_seeking(is_one_on: bool, game: &Game, context: &Context) -> Self {
        if is_one_on { Self::of_last_move(game, context) } else { Self::default() }
    }

    /// For a move whose other hops were entered one by one.
    pub(in crate::app) fn skip_to_last_hop(&mut self) {
        self.0.iter_mut().for_each(|piece| piece.skipped = piece.route.squares().len() - 2);
        self.0.take_if(|piece| !piece.is_visible());
    }

    fn moving(&self, context: &Context) -> Option<&MovingPiece> {
        self.0
            .as_ref()
            .filter(|piece| piece.inputs == context.inputs && piece.elapsed(context.now).is_some())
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
        let moving = self.moving(context).and_then(|piece| piece.scene(context.now));
        let mut scene = moving.unwrap_or_else(still);
        scene.flipped = flipped;
        scene
    }

    pub(in crate::app) fn next_change(&self, context: &Context) -> Option<Duration> {
        self.moving(context)?.next_change(context.now)
    }

    pub(in crate::app) fn time_to_land(&self, context: &Context) -> Duration {
        self.moving(context).map_or(Duration::ZERO, |piece| piece.time_to_land(context.now))
    }
}

impl MovingPiece {
    fn of_last_move(game: &Game, context: &Context) -> Option<Self> {
        let mv = game.turns().last().filter(|_| context.settings.animation)?.as_move();
        let before = *game.position_at(game.turns().len() - 1);
        let motion = if context.has_pictures { Motion::Sliding } else { Motion::Hopping };
        let (started, inputs) = (context.now, context.inputs);
        Some(Self { route: before.route(mv), before, motion, skipped: 0, started, inputs })
    }

    fn is_visible(&self) -> bool {
        self.motion == Motion::Sliding || self.hops() > 1
    }

    fn scene(&self, now: Duration) -> Option<Scene> {
        let hops = self.elapsed(now)?.div_duration_f32(HOP);
        let done = self.skipped + (hops as usize).min(self.hops() - 1);
        if self.motion == Motion::Sliding {
            return Some(Scene::sliding(&self.before, &self.route, done, hops.fract()));
        }
        let mut scene = Scene::of(&self.before);
        scene.carry(&self.route.squares()[..=done], self.route.victims(done));
        Some(scene)
    }

    fn next_change(&self, now: Duration) -> Option<Duration> {
        let step = if self.motion == Motion::Sliding { FRAME } else { HOP };
        let steps = (self.elapsed(now)?.as_nanos() / step.as_nanos()) as u32;
        Some((self.started + step * (steps + 1)).min(now + self.time_to_land(now)))
    }

    fn time_to_land(&self, now: Duration) -> Duration {
        (self.started + HOP * self.hops() as u32).saturating_sub(now)
    }

    /// Those that are to be shown.
    fn hops(&self) -> usize {
        self.route.squares().len() - 1 - self.skipped
    }

    fn elapsed(&self, now: Duration) -> Option<Duration> {
        (!self.time_to_land(now).is_zero()).then(|| now.saturating_sub(self.started))
    }
}
