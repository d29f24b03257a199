//! Interrupting the engine from another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

/// A signal that ends the engine's work within a few milliseconds. Its clones share it.
///
/// ```
/// use plansza::engine::{Engine, Stop};
/// use plansza::game::Game;
/// use plansza::rules::Variant;
///
/// let stop = Stop::new();
/// stop.clone().request();
/// let game = Game::new(Variant::BOX.start());
/// assert_eq!(Engine::new().hint(&game, &stop), None);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// A signal that has not been given.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives the signal, for good.
    pub fn request(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the signal has been given.
    pub fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// Waits for another thread's result, until the signal is given or `timeout` runs out.
    pub(super) fn wait_for<T>(
        &self,
        timeout: Duration,
        result: impl Fn() -> Option<T>,
    ) -> Option<T> {
        const POLL_INTERVAL: Duration = Duration::from_millis(1);
        let started = Instant::now();
        while !self.is_requested() {
            match result() {
                None if started.elapsed() + POLL_INTERVAL < timeout => thread::sleep(POLL_INTERVAL),
                result => return result,
            }
        }
        None
    }
}
