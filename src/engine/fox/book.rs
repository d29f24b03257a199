//! The geese's quickest way to a block from the usual start, against every fox.
//!
//! `cargo tools fox book` takes it from the whole game solved. The file has a byte for each position
//! in the order in which [`Book::walk`] meets them: the place of its move among the legal ones.

use std::collections::HashMap;
use std::iter::zip;
use std::sync::LazyLock;

use super::symmetry::images;
use crate::rules::{Move, Position, Side, Variant};

static BOOK: LazyLock<Book> = LazyLock::new(|| {
    let mut stored = include_bytes!("../../../assets/fox.book").iter();
    Book::walk(|_, _| stored.next().copied())
});

/// The points of the fox and of the geese, the same for all mirror images.
type Key = (u64, u64);

/// For each position with the geese to move, the one that they should make of it.
pub(crate) struct Book(HashMap<Key, Key>);

impl Book {
    /// Follows every move of the fox, and the one move of the geese that `choose` numbers.
    pub(crate) fn walk(mut choose: impl FnMut(&Position, &Self) -> Option<u8>) -> Self {
        let (mut book, mut open) = (Self(HashMap::new()), vec![Variant::LIS.start()]);
        while let Some(position) = open.pop() {
            if !book.contains(&position)
                && let Some(index) = choose(&position, &book)
                && let Some(next) = successors(position).nth(index.into())
            {
                book.0.insert(key(&position), key(&next));
                open.extend(successors(next));
            }
        }
        book
    }

    pub(crate) fn contains(&self, position: &Position) -> bool {
        self.0.contains_key(&key(position))
    }
}

/// The book's moves: none, one, or its mirror images too.
pub(super) fn moves(position: &Position) -> Vec<Move> {
    let is_covered = position.variant() == Variant::LIS && position.turn() == Side::GEESE;
    let Some(next) = is_covered.then(|| BOOK.0.get(&key(position))).flatten() else {
        return Vec::new();
    };
    position.legal_moves().into_iter().filter(|&mv| key(&position.after(mv)) == *next).collect()
}

fn successors(position: Position) -> impl Iterator<Item = Position> {
    position.legal_moves().into_iter().map(move |mv| position.after(mv))
}

fn key(position: &Position) -> Key {
    let [fox, geese] = [Side::FOX, Side::GEESE].map(|side| position.pieces(side).0);
    zip(images(fox), images(geese)).fold((fox, geese), Ord::min)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many moves the geese take against the best fox, by the book alone.
    fn longest(position: Position, known: &mut HashMap<Key, u32>) -> u32 {
        if let Some(&moves) = known.get(&key(&position)) {
            return moves;
        }
        let next = position.after(moves(&position)[0]);
        let moves = 1 + successors(next).map(|reply| longest(reply, known)).max().unwrap_or(0);
        known.insert(key(&position), moves);
        moves
    }

    #[test]
    fn the_book_blocks_every_fox_within_27_moves() {
        assert_eq!(longest(Variant::LIS.start(), &mut HashMap::new()), 27);
    }
}
