//! The moves that a half-typed text could still become.

use crate::record::read_move;
use crate::rules::{Position, Route, Square};

pub(in crate::app) fn candidates(text: &str, position: &Position) -> Vec<Route> {
    let is_name = |symbol: &char| symbol.is_alphanumeric() && *symbol != 'x';
    let typed: String = text.to_lowercase().chars().filter(is_name).collect();
    // Under huffing, captures stay hidden until a piece is named.
    let hides_captures = position.rules().has_huffing() && typed.len() < 2;
    let begins = |squares: &[Square]| {
        squares.iter().map(Square::to_string).collect::<String>().starts_with(&typed)
    };
    let named = read_move(text, position).ok();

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
