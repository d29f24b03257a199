//! The geese's quickest way to a block from the usual start, against every fox.
//!
//! `cargo tools fox book` takes it from the whole game solved. The file has a byte for each position
//! in the order in which [`Book::walk`] meets them: the place of its move among the legal ones.

use std::collections::HashMap;
use std::iter::zip;
use std::sync::LazyLock;

use super::symmetry::images;
use crate::engine::search::Root;
use crate::rules::{Lis, Move, Position, Side, Variant};

const MOST_MOVES: usize = 27;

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

/// The book's moves from `root`. It knows nothing of draws by rule, so it has none where one is near.
pub(super) fn moves(root: &Root) -> Vec<Move> {
    let is_draw_near = root.has_repeated() || root.quiet + 2 * MOST_MOVES > Lis::QUIET_LIMIT;
    if is_draw_near { Vec::new() } else { moves_in(&root.position) }
}

/// None, one, or its mirror images too.
fn moves_in(position: &Position) -> Vec<Move> {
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
    use crate::engine::{Engine, Request, Stop};
    use crate::game::{Game, Level};
    use crate::record::read_move;

    /// How many moves the geese take against the best fox, by the book alone.
    fn longest(position: Position, known: &mut HashMap<Key, usize>) -> usize {
        if let Some(&moves) = known.get(&key(&position)) {
            return moves;
        }
        let next = position.after(moves_in(&position)[0]);
        let moves = 1 + successors(next).map(|reply| longest(reply, known)).max().unwrap_or(0);
        known.insert(key(&position), moves);
        moves
    }

    #[test]
    fn the_book_blocks_every_fox_within_27_moves() {
        assert_eq!(longest(Variant::LIS.start(), &mut HashMap::new()), MOST_MOVES);
    }

    #[test]
    fn level_5_follows_the_book_but_not_once_a_position_has_repeated() {
        let mut game = Game::new(Variant::LIS.start());
        while game.turns().len() < 20 {
            let request = Request::new(Level::Master).nodes(0).seed(1);
            let mv = Engine::new().choose(&game, &request, &Stop::new()).unwrap().mv;
            assert!(game.position().turn() == Side::FOX || moves_in(game.position()).contains(&mv));
            game.play(mv).unwrap();
        }
        let mut game = Game::new(Variant::LIS.start());
        for text in ["a3-a4", "d4-d5", "a4-a3", "d5-d4"] {
            game.play(read_move(text, game.position()).unwrap()).unwrap();
        }
        assert!(moves(&Root::of(&game)).is_empty() && !moves_in(game.position()).is_empty());
    }
}
