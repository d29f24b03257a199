//! A record's main line and variations as one tree of moves.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::game::Game;
use crate::record::{Note, Record, Variation};
use crate::rules::{Move, Position};

/// A position of the tree. It keeps its id whatever else is added, moved or deleted.
pub(super) type NodeId = usize;

pub(super) const ROOT: NodeId = 0;

#[derive(Clone)]
pub(super) struct Tree {
    nodes: Vec<Node>,
    /// The record that it was made from, without its notes.
    source: Record,
    /// Where that record's game ended, and so where its result holds.
    source_end: NodeId,
}

#[derive(Clone)]
pub(super) struct Node {
    /// The position before, and the move that led here. The root has none.
    pub(super) origin: Option<(NodeId, Move)>,
    pub(super) position: Position,
    /// How many moves lead here.
    pub(super) plies: usize,
    /// The first goes on with the line, and the others begin side lines.
    pub(super) children: Vec<NodeId>,
    /// Its variations are always empty.
    pub(super) note: Note,
    /// What a side line says before its first move.
    pub(super) preface: String,
    time_left: Option<Duration>,
}

impl Node {
    fn new(origin: Option<(NodeId, Move)>, position: Position, plies: usize) -> Self {
        let (note, preface) = Default::default();
        Self { origin, position, plies, children: Vec::new(), note, preface, time_left: None }
    }
}

impl std::ops::Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id]
    }
}

impl Tree {
    pub(super) fn new(mut source: Record) -> Self {
        source.game.forget_undone();
        let mut notes = std::mem::take(&mut source.notes);
        let turns = source.game.turns().to_vec();
        let root = Node::new(None, *source.game.start(), 0);
        let mut tree = Self { nodes: vec![root], source, source_end: ROOT };
        tree.nodes[ROOT].note = notes.remove(&0).unwrap_or_default();
        let line = tree.add_line(ROOT, turns.iter().map(|turn| turn.as_move()), notes);
        for (id, turn) in line.into_iter().zip(turns) {
            tree.nodes[id].time_left = turn.time_left();
            tree.source_end = id;
        }
        tree
    }

    /// Adds the moves as far as they are legal, with all their variations, and gives their nodes.
    /// Moves that the tree already has are followed, unless that would lengthen another line.
    fn add_line(
        &mut self,
        start: NodeId,
        moves: impl Iterator<Item = Move>,
        mut notes: BTreeMap<usize, Note>,
    ) -> Vec<NodeId> {
        let (first_new, mut parent, mut line) = (self.nodes.len(), start, Vec::new());
        let mut moves = moves.peekable();
        while let Some(mv) = moves.next() {
            let is_last = moves.peek().is_none();
            let shared =
                self.child_by(parent, mv).filter(|&id| is_last || !self[id].children.is_empty());
            let Some(id) = shared.or_else(|| self.add(parent, mv)) else { break };
            line.push(id);
            parent = id;
        }
        let preface = notes.remove(&0).unwrap_or_default().comment;
        match (line.iter().find(|&&id| id >= first_new), line.first()) {
            (Some(&id), _) => self.nodes[id].preface = preface,
            (None, Some(&id)) => self.nodes[id].note.add_comment(&preface),
            (None, None) => {}
        }
        // The variations come after the whole line, which so stays the first at each branch.
        for (ply, note) in notes {
            let Some(&id) = line.get(ply - 1) else { break };
            let own = &mut self.nodes[id].note;
            own.mark = own.mark.or(note.mark);
            own.commands.extend(note.commands);
            if own.comment.is_empty() {
                own.comment = note.comment;
            } else {
                own.add_comment(&note.comment);
            }
            let parent = self.parent(id).unwrap_or(start);
            for variation in note.variations {
                self.add_line(parent, variation.moves.into_iter(), variation.notes);
            }
        }
        line
    }

    /// Adds a move after the others that there are from a position, if it is legal.
    pub(super) fn add(&mut self, parent: NodeId, mv: Move) -> Option<NodeId> {
        let (id, before) = (self.nodes.len(), &self[parent]);
        let node = Node::new(Some((parent, mv)), before.position.play(mv)?, before.plies + 1);
        self.nodes.push(node);
        self.nodes[parent].children.push(id);
        Some(id)
    }

    pub(super) fn child_by(&self, parent: NodeId, mv: Move) -> Option<NodeId> {
        self[parent].children.iter().copied().find(|&id| self[id].origin == Some((parent, mv)))
    }

    pub(super) fn parent(&self, id: NodeId) -> Option<NodeId> {
        self[id].origin.map(|(parent, _)| parent)
    }

    pub(super) fn note_mut(&mut self, id: NodeId) -> &mut Note {
        &mut self.nodes[id].note
    }

    /// A node and those before it, back to the root.
    pub(super) fn ancestors(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| self.parent(id))
    }

    /// A node and those that go on with its line.
    pub(super) fn line_from(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| self[id].children.first().copied())
    }

    /// The side lines that are written after a move: those that replace it, if it is the first choice.
    pub(super) fn alternatives(&self, id: NodeId) -> &[NodeId] {
        match self.parent(id).map(|parent| &self[parent].children[..]) {
            Some([first, others @ ..]) if *first == id => others,
            _ => &[],
        }
    }

    /// The first move of the side line that a node is in. The main line has none.
    pub(super) fn side_line_of(&self, id: NodeId) -> Option<NodeId> {
        self.ancestors(id).find(|&id| self.parent(id).is_some_and(|it| self[it].children[0] != id))
    }

    /// Puts the side line that begins with `first` in place of the line that it branches from.
    pub(super) fn promote(&mut self, first: NodeId) {
        let Some(parent) = self.parent(first) else { return };
        self.delete(first);
        self.nodes[parent].children.insert(0, first);
    }

    /// Takes out a move with all that follows it. The first side line beside it takes its place.
    pub(super) fn delete(&mut self, id: NodeId) {
        if let Some(parent) = self.parent(id) {
            self.nodes[parent].children.retain(|&child| child != id);
        }
    }

    /// The game from the start up to a node. It has the record's result if the record ended there.
    pub(super) fn game_at(&self, id: NodeId) -> Game {
        let mut game = Game::new(self[ROOT].position);
        for id in self.ancestors(id).collect::<Vec<_>>().into_iter().rev() {
            if let Some((_, mv)) = self[id].origin {
                game.append(mv, self[id].time_left);
            }
        }
        if let Some(end) = self.source.game.declared().filter(|_| id == self.source_end) {
            game.append_end(end);
        }
        game
    }

    pub(super) const fn source(&self) -> &Record {
        &self.source
    }

    /// It is kept in the `Event` tag, which other programs show too.
    pub(super) fn name(&self) -> Option<&str> {
        self.source.tag("Event").filter(|&name| name != "?")
    }

    pub(super) fn rename(&mut self, name: &str) {
        self.source.tags.retain(|(tag, _)| !tag.eq_ignore_ascii_case("Event"));
        if !name.is_empty() {
            self.source.tags.insert(0, ("Event".into(), name.into()));
        }
    }

    pub(super) fn to_record(&self) -> Record {
        let mut record = self.source.clone();
        record.game = self.game_at(self.line_from(ROOT).last().unwrap_or(ROOT));
        record.notes = self.notes(self.line_from(ROOT).zip(0..));
        record
    }

    /// The notes of a line's nodes, each of which comes with its key.
    fn notes(&self, line: impl Iterator<Item = (NodeId, usize)>) -> BTreeMap<usize, Note> {
        let mut notes = BTreeMap::<usize, Note>::new();
        for (id, ply) in line {
            let mut note = self[id].note.clone();
            note.variations = self.alternatives(id).iter().map(|&it| self.variation(it)).collect();
            notes.insert(ply, note);
            // Once its line is promoted, a preface joins the comment before it.
            notes.entry(ply.saturating_sub(1)).or_default().add_comment(&self[id].preface);
        }
        notes.retain(|_, note| *note != Note::default());
        notes
    }

    fn variation(&self, first: NodeId) -> Variation {
        let moves = self.line_from(first).filter_map(|id| Some(self[id].origin?.1));
        let mut variation = Variation::new(moves.collect());
        variation.notes = self.notes(self.line_from(first).zip(1..));
        variation
    }
}
