//! The transposition table: what earlier searches found out about a position.

use crate::engine::score::Value;

const BUCKET: usize = 4;
/// 16 MB in all.
const MOST_BUCKETS: usize = 1 << 19;
const FEWEST_BUCKETS: usize = 1 << 8;

/// Slots are plain words so that a new table is untouched zero pages, which cost no time.
#[derive(Default)]
pub(in crate::engine) struct TranspositionTable {
    buckets: Vec<[u64; BUCKET]>,
    /// Counts searches, so that old entries give way.
    age: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) value: Value,
    pub(super) bound: Bound,
    pub(super) depth: i32,
    /// The best move's place in the generator's order.
    pub(super) best: Option<u8>,
}

/// How the true value relates to the one stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    AtLeast = 1,
    AtMost,
    Exact,
}

impl Entry {
    /// Whether the entry answers a search between `alpha` and `beta`.
    pub(super) fn cuts_off(&self, alpha: Value, beta: Value) -> bool {
        match self.bound {
            Bound::AtLeast => self.value >= beta,
            Bound::AtMost => self.value <= alpha,
            Bound::Exact => true,
        }
    }
}

impl TranspositionTable {
    /// Makes room for a search of so many nodes. More room would only miss the cache more often.
    pub(super) fn prepare(&mut self, nodes: u64) {
        let wanted = usize::try_from(nodes / 4).unwrap_or(usize::MAX);
        let buckets = wanted.clamp(FEWEST_BUCKETS, MOST_BUCKETS).next_power_of_two();
        if self.buckets.len() < buckets {
            self.buckets = vec![[0; BUCKET]; buckets];
        }
        self.age = (self.age + 1) % Slot::AGES;
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        let slots = self.buckets[self.index(key)].map(Slot);
        slots.into_iter().find(|slot| slot.holds(key))?.entry()
    }

    #[inline]
    pub(super) fn put(&mut self, key: u64, mut entry: Entry) {
        let (index, age) = (self.index(key), self.age);
        let worth = |slot: Slot| match slot {
            _ if slot.holds(key) => -1,
            _ if slot.age() == age => slot.depth() + 8,
            _ => slot.depth(),
        };
        if let Some(word) = self.buckets[index].iter_mut().min_by_key(|word| worth(Slot(**word))) {
            if let Some(old) = Slot(*word).entry().filter(|_| Slot(*word).holds(key)) {
                if old.depth > entry.depth + 2 && entry.bound != Bound::Exact {
                    return;
                }
                entry.best = entry.best.or(old.best);
            }
            *word = Slot::new(key, entry, age).0;
        }
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.buckets.len() - 1)
    }
}

/// From the lowest bit: value 16, best move 8, depth 7, bound 2, age 3, and the key's top 28.
#[derive(Clone, Copy)]
struct Slot(u64);

impl Slot {
    const AGES: u8 = 8;
    const KEY_BITS: u64 = u64::MAX << 36;
    const NO_MOVE: u8 = u8::MAX;

    fn new(key: u64, entry: Entry, age: u8) -> Self {
        Self(
            u64::from(entry.value as u16)
                | u64::from(entry.best.unwrap_or(Self::NO_MOVE)) << 16
                | (entry.depth.clamp(0, 127) as u64) << 24
                | (entry.bound as u64) << 31
                | u64::from(age) << 33
                | key & Self::KEY_BITS,
        )
    }

    fn holds(self, key: u64) -> bool {
        (self.0 ^ key) & Self::KEY_BITS == 0
    }

    fn depth(self) -> i32 {
        (self.0 >> 24) as i32 & 127
    }

    fn age(self) -> u8 {
        (self.0 >> 33) as u8 % Self::AGES
    }

    fn entry(self) -> Option<Entry> {
        let bound = match self.0 >> 31 & 3 {
            0 => return None,
            1 => Bound::AtLeast,
            2 => Bound::AtMost,
            _ => Bound::Exact,
        };
        let best = Some((self.0 >> 16) as u8).filter(|&best| best != Self::NO_MOVE);
        Some(Entry { value: Value::from(self.0 as i16), bound, depth: self.depth(), best })
    }
}
