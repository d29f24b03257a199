//! The evaluations that a search has made lately. Many orders of moves lead to one position.

use crate::engine::score::Value;

/// 256 kB in all. A larger cache is slower to read than a network is to run.
const MOST_SLOTS: u64 = 1 << 15;
const FEWEST_SLOTS: u64 = 1 << 4;

/// Each slot holds a value in its lowest 16 bits, and the rest of the board's key above them.
pub(super) struct EstimateCache(Vec<u64>);

impl EstimateCache {
    const KEY_BITS: u64 = u64::MAX << 16;

    /// A cache for a search of about so many nodes.
    pub(super) fn new(nodes: u64) -> Self {
        Self(vec![0; (nodes / 4).clamp(FEWEST_SLOTS, MOST_SLOTS).next_power_of_two() as usize])
    }

    #[inline]
    pub(super) fn get_or(&mut self, key: u64, evaluate: impl FnOnce() -> Value) -> Value {
        let index = key as usize & (self.0.len() - 1);
        let slot = &mut self.0[index];
        if (*slot ^ key) & Self::KEY_BITS != 0 {
            *slot = key & Self::KEY_BITS | u64::from(evaluate() as u16);
        }
        Value::from(*slot as i16)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_kept_until_another_board_takes_its_slot() {
        let (first, second) = (1 << 40, 2 << 40);
        let mut cache = EstimateCache::new(0);
        assert_eq!(cache.get_or(first, || -250), -250);
        assert_eq!(cache.get_or(first, || 1), -250);
        assert_eq!(cache.get_or(second, || 2), 2);
        assert_eq!(cache.get_or(first, || 3), 3);
    }
}
