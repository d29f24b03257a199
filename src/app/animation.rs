//! A multi-jump shown hop by hop. The game has the whole move already; only the picture lags.

use std::time::Duration;

use super::scene::Scene;
use crate::game::Game;
use crate::rules::{Position, Route};

const HOP: Duration = Duration::from_millis(170);

#[derive(Clone, Debug)]
pub(super) struct JumpAnimation {
    before: Position,
    route: Route,
    started: Duration,
}

impl JumpAnimation {
    /// The animation of the last move, if that has more than one hop.
    pub(super) fn of_last_move(game: &Game, now: Duration) -> Option<Self> {
        let mv = game.turns().last()?.as_move();
        let before = *game.position_at(game.turns().len() - 1);
        let route = before.route(mv);
        (route.squares().len() > 2).then_some(Self { before, route, started: now })
    }

    /// The position that the picture still shows, until the piece has landed.
    pub(super) fn before(&self, now: Duration) -> Option<&Position> {
        self.hops_done(now).map(|_| &self.before)
    }

    /// The picture, until the piece has landed.
    pub(super) fn scene(&self, now: Duration) -> Option<Scene> {
        let hops = self.hops_done(now)?;
        let mut scene = Scene::of(&self.before);
        scene.carry(&self.route.squares()[..=hops], self.route.victims(hops));
        Some(scene)
    }

    pub(super) fn next_change(&self, now: Duration) -> Option<Duration> {
        self.hops_done(now).map(|hops| self.started + HOP * (hops as u32 + 1))
    }

    pub(super) fn time_to_land(&self, now: Duration) -> Duration {
        (self.started + HOP * (self.route.squares().len() as u32 - 1)).saturating_sub(now)
    }

    fn hops_done(&self, now: Duration) -> Option<usize> {
        let hops = now.saturating_sub(self.started).as_nanos() / HOP.as_nanos();
        (!self.time_to_land(now).is_zero()).then_some(hops as usize)
    }
}
