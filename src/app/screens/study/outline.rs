//! The moves of a tree as text, in the order in which a book would print them.

use super::tree::{NodeId, ROOT, Tree};
use crate::app::view::OutlineMove;
use crate::record::{Mark, write_move};
use crate::rules::{Move, Position};

pub(super) fn outline(tree: &Tree) -> Vec<OutlineMove> {
    let mut moves = Vec::new();
    if let Some(&first) = tree[ROOT].children.first() {
        add_line(tree, first, 0, &mut moves);
    }
    moves
}

fn add_line(tree: &Tree, first: NodeId, depth: usize, moves: &mut Vec<OutlineMove>) {
    let mut starts_row = true;
    for id in tree.line_from(first) {
        let node = &tree[id];
        moves.push(OutlineMove {
            id,
            text: move_text(tree, id, starts_row),
            depth,
            starts_row,
            starts_line: id == first,
            has_comment: !node.note.comment.is_empty() || !node.preface.is_empty(),
        });
        for &other in tree.alternatives(id) {
            add_line(tree, other, depth + 1, moves);
        }
        starts_row = !tree.alternatives(id).is_empty();
    }
}

/// The move that leads to a node, with its mark. A reply has its number only if it `stands_alone`.
pub(super) fn move_text(tree: &Tree, id: NodeId, stands_alone: bool) -> String {
    let Some((parent, mv)) = tree[id].origin else { return String::new() };
    let mark = tree[id].note.mark.map_or("", Mark::symbol);
    numbered(mv, &tree[parent].position, slot(tree, parent), stands_alone) + mark
}

/// Legal moves from a node on, with their numbers.
pub(super) fn line_text(tree: &Tree, from: NodeId, moves: &[Move]) -> String {
    let first = slot(tree, from);
    let line = tree[from].position.along(moves).zip(first..);
    let texts = line.map(|((before, mv), slot)| numbered(mv, &before, slot, slot == first));
    texts.collect::<Vec<_>>().join(" ")
}

/// How many plies of move 1 and later lie before a node. The first is skipped if the reply starts.
fn slot(tree: &Tree, id: NodeId) -> usize {
    let start = &tree[ROOT].position;
    tree[id].plies + usize::from(start.turn() != start.variant().opener())
}

fn numbered(mv: Move, before: &Position, slot: usize, stands_alone: bool) -> String {
    let (number, text) = (slot / 2 + 1, write_move(mv, before));
    match (slot % 2, stands_alone) {
        (0, _) => format!("{number}.{text}"),
        (_, true) => format!("{number}...{text}"),
        (_, false) => text,
    }
}
