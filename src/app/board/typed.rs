//! A typed move, and the moves that a half-typed one could still become.

use crate::app::input::latin;
use crate::app::view::{Highlight, Scene};
use crate::record::{MoveError, read_move};
use crate::rules::{Move, Position, Route, Square};
use crate::text::{Lang, Phrase, plain, play};

/// A move may be written as it is said. On a Cyrillic layout, the keys of `c3d4` still mean it.
pub(super) fn read(text: &str, position: &Position) -> Result<Move, MoveError> {
    let text = &plain::bare_move(text);
    read_move(text, position).or_else(|error| read_move(&by_keys(text), position).or(Err(error)))
}

fn by_keys(text: &str) -> String {
    text.chars().map(latin).collect()
}

/// The candidates in words.
pub(super) fn offers(text: &str, position: &Position, lang: Lang) -> Vec<String> {
    let routes = candidates(text, position);
    if routes.is_empty() && text.len() > 1 {
        return vec![play::NO_CANDIDATE.say(lang)];
    }
    routes.iter().map(Route::to_string).collect()
}

/// The candidates on the board.
pub(super) fn show(text: &str, position: &Position, scene: &mut Scene) {
    let routes = candidates(text, position);
    let pieces = || routes.iter().map(|route| route.as_move().from());
    if pieces().min() != pieces().max() {
        return scene.mark(pieces(), Highlight::Movable);
    }
    for route in &routes {
        scene.preview(route, 1);
    }
    scene.mark(routes.iter().filter_map(|it| it.squares().get(1).copied()), Highlight::Landing);
    scene.mark(pieces(), Highlight::InHand);
}

fn candidates(text: &str, position: &Position) -> Vec<Route> {
    let is_name = |symbol: &char| symbol.is_alphanumeric() && *symbol != 'x';
    let typed: String = by_keys(text).chars().filter(is_name).collect();
    // Under huffing, captures stay hidden until a piece is named.
    let hides_captures = position.variant().has_huffing() && typed.len() < 2;
    let begins = |squares: &[Square]| {
        squares.iter().map(Square::to_string).collect::<String>().starts_with(&typed)
    };
    let named = read(text, position).ok();

    let mut routes = position.all_routes();
    routes.retain(|route| {
        let mv = route.as_move();
        let fits = begins(route.squares()) || begins(&[mv.from(), mv.to()]) || named == Some(mv);
        fits && !(hides_captures && mv.is_capture())
    });
    routes.dedup_by_key(|route| route.as_move());
    routes.sort_by_cached_key(|route| (named != Some(route.as_move()), route.to_string()));
    routes
}
