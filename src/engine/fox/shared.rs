//! The tables that all engines share, solved on one thread for as long as some call wants them.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::tables::FoxTables;
use crate::engine::cache::Cache;
use crate::engine::stop::Stop;
use crate::rules::{HouseRule, Lis};

static CACHE: Cache<Lis, SharedTables> = Cache::new();

pub(super) struct SharedTables {
    pub(super) tables: FoxTables,
    /// The largest flock that an engine solves: the next would take too long and too much memory.
    pub(super) most_geese: usize,
    /// A thread is at work whenever this is not empty, and only that thread removes orders.
    orders: Mutex<Vec<Order>>,
}

/// A request for tables. It outlives the call that made it, so that the work goes on while the opponent thinks.
struct Order {
    geese: usize,
    stop: Stop,
}

impl SharedTables {
    pub(super) fn of(rules: Lis) -> Arc<Self> {
        CACHE.get(rules, Self::new)
    }

    fn new(rules: Lis) -> Self {
        // With two symmetries instead of eight, each table is four times as large.
        let most_geese = if rules.has(HouseRule::ForwardOnly) { 6 } else { 7 };
        Self { tables: FoxTables::unsolved(rules), most_geese, orders: Mutex::new(Vec::new()) }
    }

    /// Gives the tables if so many geese are solved, and otherwise sees to it that they will be.
    /// A stop suspends the work, and the next order takes it up where it was left.
    pub(super) fn order(self: &Arc<Self>, geese: usize, stop: &Stop) -> Option<&FoxTables> {
        if !self.tables.covers(geese) && self.place(Order { geese, stop: stop.clone() }) {
            let worker = Arc::clone(self);
            if thread::Builder::new()
                .name("fox tables".into())
                .spawn(move || worker.work())
                .is_err()
            {
                self.work();
            }
        }
        self.tables.covers(geese).then_some(&self.tables)
    }

    /// Gives the tables once so many geese are solved, unless it is stopped.
    pub(super) fn wait_for(self: &Arc<Self>, geese: usize, stop: &Stop) -> Option<&FoxTables> {
        self.order(geese, stop);
        stop.wait_for(Duration::MAX, || self.tables.covers(geese).then_some(&self.tables))
    }

    /// Tells whether a thread must be started for the order.
    fn place(&self, order: Order) -> bool {
        let mut orders = self.orders();
        orders.push(order);
        orders.len() == 1
    }

    fn work(&self) {
        while let Some(geese) = self.most_wanted() {
            if geese == self.most_geese {
                CACHE.drop_unused();
            }
            self.tables.advance(geese);
        }
    }

    fn most_wanted(&self) -> Option<usize> {
        let mut orders = self.orders();
        orders.retain(|order| !order.stop.is_requested() && !self.tables.covers(order.geese));
        orders.iter().map(|order| order.geese).max()
    }

    fn orders(&self) -> MutexGuard<'_, Vec<Order>> {
        self.orders.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_still_wanted_gets_solved() {
        let shared = SharedTables::new(Lis::PLAIN);
        let stopped = Stop::new();
        assert!(shared.place(Order { geese: 7, stop: stopped.clone() }));
        assert!(!shared.place(Order { geese: 5, stop: Stop::new() }));
        stopped.request();
        shared.work();
        assert!(shared.tables.covers(5) && !shared.tables.covers(6));
        assert!(shared.place(Order { geese: 6, stop: Stop::new() }), "the thread has ended");
    }
}
