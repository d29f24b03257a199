//! The exact tables in memory, which all engines of a process share.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// The tables of each set of rules `R` that has been played.
pub(super) struct Cache<R, T>(Mutex<Vec<(R, Arc<T>)>>);

impl<R: Copy + PartialEq, T> Cache<R, T> {
    pub(super) const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    pub(super) fn get(&self, rules: R, unsolved: fn(R) -> T) -> Arc<T> {
        let mut entries = self.entries();
        if let Some((_, tables)) = entries.iter().find(|(known, _)| *known == rules) {
            return Arc::clone(tables);
        }
        let tables = Arc::new(unsolved(rules));
        entries.push((rules, Arc::clone(&tables)));
        tables
    }

    /// Frees the tables that nothing else holds, to make room for a large one.
    pub(super) fn drop_unused(&self) {
        self.entries().retain(|(_, tables)| Arc::strong_count(tables) > 1);
    }

    fn entries(&self) -> MutexGuard<'_, Vec<(R, Arc<T>)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
