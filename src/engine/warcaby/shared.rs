//! The king endings that all engines share. They are solved on a thread of their own, so that a
//! short search need not wait for them.

use std::sync::{Once, OnceLock};
use std::thread;
use std::time::Duration;

use super::endings::Endings;
use crate::engine::stop::Stop;
use crate::rules::{Position, RuleSet};

/// For each set of rules, whether its thread was started, and what that found.
static SHARED: [(Once, OnceLock<Endings>); RuleSet::ALL.len()] =
    [const { (Once::new(), OnceLock::new()) }; RuleSet::ALL.len()];

/// The endings, if `position` may soon lead to them and they are ready within `timeout`.
pub(in crate::engine) fn endings_near(
    position: &Position,
    timeout: Duration,
    stop: &Stop,
) -> Option<&'static Endings> {
    let RuleSet::Warcaby(rules) = position.rules() else { return None };
    if !Endings::are_near(position) {
        return None;
    }
    let (started, endings) =
        &SHARED[RuleSet::ALL.iter().position(|&set| set == position.rules())?];
    let solve = move || _ = endings.set(Endings::solve(rules));
    started.call_once(|| {
        if thread::Builder::new().name("king endings".into()).spawn(solve).is_err() {
            solve();
        }
    });
    stop.wait_for(timeout, || endings.get())
}
