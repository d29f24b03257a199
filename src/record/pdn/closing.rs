//! What follows a game's last moves: the players' names, and a result in a tag or in words.

use super::ending::{self, Stated};
use super::game_text::GameText;
use super::lexer::Gap;
use super::passage::Passage;
use super::tag::{self, Tag};
use crate::record::vocabulary::result_phrase;
use crate::rules::{BySide, Side};

/// Reads the passages from the index `tail` on. Prose that a blank line parts from the result is
/// not the game's.
pub(super) fn read_closing(game: &mut GameText<'_>, tail: usize) {
    let passages = game.passages.split_off(tail);
    let is_named_below = |name| passages.iter().filter_map(Passage::tag).any(|it| it.name == name);
    let names = Side::BOTH.map(tag::player);
    let has_names_below =
        names.into_iter().all(|name| game.value(name).is_none() && is_named_below(name));
    let (has_result, mut is_past_end) = (game.is_terminated(), false);
    for passage in passages {
        let at = passage.span.start;
        is_past_end |= has_result && passage.gap == Gap::BlankLine;
        match passage.tag() {
            Some(Tag { name: "Result", value, .. }) if ending::in_tag(value).is_some() => {
                game.ends.extend(ending::in_tag(value).map(|stated| (at, stated)));
            }
            Some(tag) if has_names_below => game.tags.push((at, tag.clone().cleaned())),
            _ if is_past_end && passage.is_prose() => {}
            _ => game.passages.push(passage),
        }
    }
    if !game.is_terminated() && game.value("Result").and_then(ending::in_tag).is_none() {
        take_result_from_prose(game, tail);
    }
}

/// Finds the first line that ends in a score or is wholly a phrase. A phrase is then no comment.
fn take_result_from_prose(game: &mut GameText<'_>, tail: usize) {
    let names = BySide::from_fn(|side| game.value(tag::player(side)).unwrap_or_default());
    let found = game.passages.iter().enumerate().skip(tail).find_map(|(index, passage)| {
        let ends_line = game.passages.get(index + 1).is_none_or(|next| next.gap != Gap::Space);
        let text = (passage.is_prose() && ends_line).then(|| &game.source[passage.span.clone()])?;
        let follows_move = passage.gap == Gap::Space && index == tail;
        let is_whole = passage.gap != Gap::Space || follows_move;
        let phrase = result_phrase(text, names).filter(|_| is_whole).map(Stated::Words);
        Some((index, phrase.or_else(|| ending::closing_score(text, follows_move))?))
    });
    if let Some((index, stated)) = found {
        game.ends.push((game.passages[index].span.start, stated));
        if matches!(stated, Stated::Words(_)) {
            game.passages.remove(index);
        }
    }
}
