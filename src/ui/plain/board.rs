//! A board by ear: what has changed on it, and the answers to questions about it.

use std::time::Duration;

use crate::app::{BoardView, Scene};
use crate::club::half_points;
use crate::game::Game;
use crate::record::Record;
use crate::rules::{BySide, Piece, Side, Square};
use crate::text::plain::{self, Query};
use crate::text::{Lang, outcome, play};

/// A running clock is announced as it passes these seconds.
const LOW_CLOCK: [u64; 3] = [10, 30, 60];

#[derive(Clone)]
pub(super) struct Board {
    pub(super) role: Role,
    /// Where there is no game, it has only the rules.
    pub(super) record: Record,
    pieces: Vec<(Square, Piece)>,
    clocks: Option<BySide<Duration>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Played,
    /// A replay or a study.
    Browsed,
    /// A lesson or a puzzle.
    Practised,
    /// Pieces that make no game.
    Edited,
}

impl Board {
    pub(super) fn of_record(view: &BoardView<'_>) -> Self {
        let role = if view.review.is_some() { Role::Browsed } else { Role::Played };
        let board = Self::of_game(&view.record.game, role);
        Self { record: view.record.clone(), clocks: view.clocks, ..board }
    }

    pub(super) fn of_game(game: &Game, role: Role) -> Self {
        let board = Self::of_scene(&Scene::of(game.position()));
        Self { role, record: Record::new(game.clone()), ..board }
    }

    pub(super) fn of_scene(scene: &Scene) -> Self {
        let pieces =
            scene.rules.squares().into_iter().filter_map(|it| Some((it, scene.piece(it)?)));
        let record = Record::new(Game::new(scene.rules.start()));
        Self { role: Role::Edited, record, pieces: pieces.collect(), clocks: None }
    }

    pub(super) fn plies(&self) -> usize {
        self.record.game.turns().len()
    }

    pub(super) fn is_over(&self) -> bool {
        self.role == Role::Played && self.record.game.outcome().is_some()
    }

    pub(super) fn has_been_played_since(&self, before: &Self) -> bool {
        self.role == Role::Played && self.record.game != before.record.game
    }

    pub(super) fn is_same_game(&self, before: &Self) -> bool {
        let game = &self.record.game;
        let is_restarted = self.has_been_played_since(before) && *game == Game::new(*game.start());
        (self.role, game.start()) == (before.role, before.record.game.start()) && !is_restarted
    }

    /// What a listener who has just come to the board must know.
    pub(super) fn opening(&self, lang: Lang) -> Vec<String> {
        let game = &self.record.game;
        let is_known = match self.role {
            Role::Edited => self.pieces.is_empty(),
            _ => *game.position() == game.variant().start(),
        };
        let mut lines = if is_known { Vec::new() } else { self.sides(lang) };
        lines.extend(self.plies().checked_sub(1).map(|ply| self.move_made(ply, lang)));
        lines.extend(self.clocks(lang).filter(|_| self.role == Role::Played));
        lines
    }

    pub(super) fn since(&self, before: &Self, lang: Lang) -> Vec<String> {
        let (old, new) = (before.record.game.turns(), self.record.game.turns());
        let common = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        if self.role == Role::Edited {
            return self.edits(before, lang);
        } else if self.role == Role::Browsed && old.len() + new.len() > 2 * common + 1 {
            // After a leap through a game, only the move that led here is told.
            return Vec::from_iter(new.len().checked_sub(1).map(|ply| self.move_made(ply, lang)));
        } else if self.role == Role::Practised && old.len() > common + 2 {
            // After a long refutation, the position says more than the moves taken back.
            return self.sides(lang);
        }
        let undone = old[common..].iter().rev().map(|turn| plain::undone(turn.as_move(), lang));
        let made = (common..new.len()).map(|ply| self.move_made(ply, lang));
        let clocks = match self.role {
            Role::Played if self.has_been_played_since(before) => self.clocks(lang),
            Role::Played => self.low_clock(before, lang),
            _ => None,
        };
        undone.chain(made).chain(clocks).collect()
    }

    fn edits(&self, before: &Self, lang: Lang) -> Vec<String> {
        let squares = self.record.game.variant().squares().into_iter();
        match Vec::from_iter(squares.filter(|&it| self.piece(it) != before.piece(it)))[..] {
            [] => Vec::new(),
            [square] => vec![plain::square(square, self.piece(square), lang)],
            _ => self.opening(lang),
        }
    }

    pub(super) fn piece(&self, square: Square) -> Option<Piece> {
        self.pieces.iter().find(|it| it.0 == square).map(|it| it.1)
    }

    /// A second line tells of a crowning or a huffed piece.
    fn move_made(&self, ply: usize, lang: Lang) -> String {
        let explanation = play::move_explanation(&self.record, ply + 1, lang);
        let lines = [plain::move_made(&self.record, ply, lang)].into_iter().chain(explanation);
        Vec::from_iter(lines).join("\n")
    }

    /// Those second lines, for the last two moves.
    pub(super) fn explanations(&self, lang: Lang) -> impl Iterator<Item = String> {
        let plies = self.plies().saturating_sub(1)..=self.plies();
        plies.filter_map(move |plies| play::move_explanation(&self.record, plies, lang))
    }

    fn sides(&self, lang: Lang) -> Vec<String> {
        Side::BOTH.map(|side| plain::pieces(&self.record, &self.pieces, side, lang)).into()
    }

    fn clocks(&self, lang: Lang) -> Option<String> {
        self.clocks.map(|left| plain::clocks(&self.record, left, lang))
    }

    fn low_clock(&self, before: &Self, lang: Lang) -> Option<String> {
        let side = self.record.game.position().turn();
        let passed = self.clocks?[side]..before.clocks?[side];
        let seconds =
            LOW_CLOCK.into_iter().find(|&it| passed.contains(&Duration::from_secs(it)))?;
        let player = &self.record.players[side];
        player.computer.is_none().then(|| plain::low_clock(&self.record, side, seconds, lang))
    }

    /// Gives `None` if the question makes no sense of this board.
    pub(super) fn answer(&self, query: Query, lang: Lang) -> Option<Vec<String>> {
        let (record, game) = (&self.record, &self.record.game);
        let rules = game.variant();
        Some(vec![match query {
            Query::Board => {
                return Some(self.sides(lang).into_iter().chain(self.clocks(lang)).collect());
            }
            Query::Rules => return Some(plain::rules(rules, lang)),
            Query::Side(side) => plain::pieces(record, &self.pieces, side, lang),
            Query::Square(square) => plain::about_square(square, self.piece(square), rules, lang),
            Query::Rank(rank) => plain::among(&self.pieces, |it| it.rank() == rank, lang),
            Query::File(file) => plain::among(&self.pieces, |it| it.file() == file, lang),
            _ if self.role == Role::Edited => return None,
            Query::Moves if self.is_over() => plain::game_over(lang),
            Query::Moves => plain::legal_moves(game.position(), lang),
            Query::Threats => plain::threats(record, lang),
            Query::Last | Query::History if self.plies() == 0 => plain::no_moves_yet(lang),
            Query::Last => self.move_made(self.plies() - 1, lang),
            Query::History => return Some(plain::history(game)),
            Query::Score if record.players.white.name.is_empty() => return None,
            Query::Score => {
                let score = outcome::score(half_points(record), record, lang);
                return Some([score].into_iter().chain(self.clocks(lang)).collect());
            }
        }])
    }
}
