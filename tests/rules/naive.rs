//! The rules once more, square by square, sharing no move logic with the library.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use plansza::rules::{DrawReason, Outcome, Piece, Position, Side, Square, WinReason};

const DIAGONAL: [(i8, i8); 4] = [(-1, 1), (1, 1), (-1, -1), (1, -1)];
const STRAIGHT: [(i8, i8); 4] = [(0, 1), (0, -1), (-1, 0), (1, 0)];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Walk {
    pub(crate) path: Vec<Square>,
    pub(crate) taken: BTreeSet<Square>,
    pub(crate) huffed: Option<Square>,
}

/// Read from the rules' name, so that none of the library's answers is trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Rules {
    set: &'static str,
    huffing: bool,
    forward_only: bool,
    short_kings: bool,
    optional_capture: bool,
    giveaway: bool,
    diagonals: bool,
    must_capture: bool,
}

impl Rules {
    fn named(name: &str) -> Self {
        let sets = ["box", "classic", "russian", "english", "lis"];
        let set = sets.into_iter().find(|set| name.starts_with(set)).unwrap();
        Self {
            set,
            huffing: name.contains("huffing"),
            forward_only: name.contains("forward-only") || set == "english",
            short_kings: name.contains("short-kings") || set == "english",
            optional_capture: name.contains("optional-capture"),
            giveaway: name.contains("giveaway"),
            diagonals: name.contains("diagonals"),
            must_capture: name.contains("must-capture"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    rules: Rules,
    turn: Side,
    pieces: BTreeMap<Square, Piece>,
}

impl Board {
    pub(crate) fn of(position: &Position) -> Self {
        let pieces = grid().filter_map(|square| Some((square, position.piece_at(square)?)));
        Self {
            rules: Rules::named(&position.variant().to_string()),
            turn: position.turn(),
            pieces: pieces.collect(),
        }
    }

    /// Every route of every legal move.
    pub(crate) fn walks(&self) -> BTreeSet<Walk> {
        let own = || self.squares_of(self.turn).into_iter();
        let captures: Vec<_> = own().flat_map(|from| self.captures(&standing(from))).collect();
        let steps = own().flat_map(|from| self.steps(from));
        if self.is_lis() {
            let may_step = !self.rules.must_capture || captures.is_empty();
            return steps.filter(|_| may_step).chain(captures).collect();
        }
        let longest = |from: Square| {
            captures.iter().filter(|it| it.path[0] == from).map(|it| it.taken.len()).max()
        };
        let guilt = |&from: &Square| {
            (longest(from), self.is_king(from), Reverse(from.rank()), Reverse(from.file()))
        };
        let Some(guiltiest) = own().filter(|&from| longest(from).is_some()).max_by_key(guilt)
        else {
            return steps.collect();
        };
        let is_enough = |walk: &&Walk| match self.rules.set {
            "classic" => Some(walk.taken.len()) == longest(guiltiest),
            "box" if self.is_king(walk.path[0]) => Some(walk.taken.len()) == longest(walk.path[0]),
            _ => true,
        };
        let loses =
            |step: &Walk| if longest(step.path[0]).is_some() { step.path[1] } else { guiltiest };
        let missed = steps
            .filter(|_| self.rules.huffing || self.rules.optional_capture)
            .map(|step| Walk { huffed: self.rules.huffing.then(|| loses(&step)), ..step });
        captures.iter().filter(is_enough).cloned().chain(missed).collect()
    }

    pub(crate) fn after(&self, walk: &Walk) -> Self {
        let mut pieces = self.pieces.clone();
        let to = *walk.path.last().unwrap();
        let piece = match (pieces.remove(&walk.path[0]).unwrap(), to.rank()) {
            (Piece::Man(Side::White), 7) | (Piece::Man(Side::Black), 0) => Piece::King(self.turn),
            _ if self.goes_as_king(walk) => Piece::King(self.turn),
            (piece, _) => piece,
        };
        pieces.insert(to, piece);
        pieces.retain(|square, _| !walk.taken.contains(square) && walk.huffed != Some(*square));
        Self { rules: self.rules, turn: self.turn.opponent(), pieces }
    }

    /// The end of a game that has led through `earlier` to this board.
    pub(crate) fn outcome(&self, earlier: &[Self]) -> Option<Outcome> {
        let is_lis = self.is_lis();
        let winner = |stopped: Side| if self.rules.giveaway { stopped } else { stopped.opponent() };
        if is_lis && self.squares_of(Side::GEESE).len() <= 3 {
            return Some(Outcome::Win(Side::FOX, WinReason::TooFewGeese));
        }
        let [fox, geese] = Side::BOTH.map(|side| self.squares_of(side));
        if is_lis && self.rules.forward_only && geese.iter().all(|it| it.rank() > fox[0].rank()) {
            return Some(Outcome::Win(Side::FOX, WinReason::Breakthrough));
        }
        if let Some(stopped) = Side::BOTH.into_iter().find(|&it| self.squares_of(it).is_empty()) {
            return Some(Outcome::Win(winner(stopped), WinReason::NoPieces));
        }
        let walks = self.walks();
        if walks.is_empty() {
            return Some(Outcome::Win(winner(self.turn), WinReason::Blocked));
        }
        let is_calm = walks.iter().all(|walk| walk.taken.is_empty());
        let repeats = earlier.iter().filter(|&board| board == self).count() >= 2;
        let idle = earlier.iter().rev().take_while(|it| it.progress() == self.progress()).count();
        let most_idle = if is_lis {
            200
        } else if self.rules.short_kings {
            80
        } else {
            30
        };
        (self.bare_kings().filter(|_| is_calm))
            .or(repeats.then_some(DrawReason::Repetition))
            .or((idle >= most_idle).then_some(DrawReason::NoProgress))
            .map(Outcome::Draw)
    }

    /// What only a man's move or the loss of a piece changes.
    fn progress(&self) -> (usize, Vec<Square>) {
        let men = self.pieces.iter().filter(|(_, piece)| matches!(piece, Piece::Man(_)));
        (self.pieces.len(), men.map(|(&square, _)| square).collect())
    }

    fn bare_kings(&self) -> Option<DrawReason> {
        let is_box = self.rules.set == "box" && !self.rules.short_kings && !self.rules.giveaway;
        if !is_box || !self.pieces.keys().all(|&square| self.is_king(square)) {
            return None;
        }
        match (&self.squares_of(Side::White)[..], &self.squares_of(Side::Black)[..]) {
            ([_], [_]) => Some(DrawReason::KingAgainstKing),
            ([lone], [_, _]) | ([_, _], [lone]) if lone.file() == lone.rank() => {
                Some(DrawReason::LongDiagonal)
            }
            _ => None,
        }
    }

    fn steps(&self, from: Square) -> Vec<Walk> {
        let is_allowed = |&(_, ranks): &(i8, i8)| match self.pieces[&from] {
            Piece::Man(side) => (ranks > 0) == (side == Side::White),
            Piece::Goose => ranks >= 0 || !self.rules.forward_only,
            _ => true,
        };
        let lines = self.lines(from).into_iter().filter(is_allowed);
        let landings = lines.flat_map(|line| self.landings(&standing(from), from, line));
        landings.map(|to| Walk { path: vec![from, to], ..standing(from) }).collect()
    }

    /// The captures that begin as `walk` does, before any are ruled out as too short.
    fn captures(&self, walk: &Walk) -> Vec<Walk> {
        let (from, at) = (walk.path[0], *walk.path.last().unwrap());
        let mut found = Vec::new();
        let may_jump = |&(_, ranks): &(i8, i8)| match self.pieces[&from] {
            Piece::Goose => false,
            Piece::Man(side) if self.rules.forward_only && !self.goes_as_king(walk) => {
                (ranks > 0) == (side == Side::White)
            }
            _ => true,
        };
        for line in self.lines(at).into_iter().filter(may_jump) {
            let near = self.landings(walk, at, line).pop().filter(|_| self.flies(walk));
            let Some(victim) = near.unwrap_or(at).offset(line.0, line.1) else { continue };
            let is_enemy = self.pieces.get(&victim).is_some_and(|it| it.side() != self.turn);
            if is_enemy && !walk.taken.contains(&victim) {
                let mut over_victim = Vec::new();
                for landing in self.landings(walk, victim, line) {
                    let mut longer = walk.clone();
                    longer.path.push(landing);
                    longer.taken.insert(victim);
                    over_victim.extend(self.captures(&longer));
                }
                let goes_on = |it: &Walk| it.path.len() > walk.path.len() + 1;
                if !self.is_lis() && over_victim.iter().any(goes_on) {
                    over_victim.retain(goes_on);
                }
                found.extend(over_victim);
            }
        }
        if walk.path.len() > 1 && (found.is_empty() || self.is_lis() && !self.rules.must_capture) {
            found.push(walk.clone());
        }
        found
    }

    /// The free squares beyond `at` that the piece on `walk` can reach along a line.
    fn landings(&self, walk: &Walk, at: Square, (files, ranks): (i8, i8)) -> Vec<Square> {
        let is_on_cross = |square: &Square| {
            let [near, far] = [u8::min, u8::max]
                .map(|pick| pick(square.file().abs_diff(3), square.rank().abs_diff(3)));
            near <= 1 && far <= 3
        };
        let ray = std::iter::successors(Some(at), |square| square.offset(files, ranks)).skip(1);
        ray.take_while(|square| !self.is_lis() || is_on_cross(square))
            .take_while(|square| *square == walk.path[0] || !self.pieces.contains_key(square))
            .take(if self.flies(walk) { 7 } else { 1 })
            .collect()
    }

    fn lines(&self, at: Square) -> Vec<(i8, i8)> {
        if !self.is_lis() {
            return DIAGONAL.into();
        }
        let is_hub = |it: Square| ["d2", "b4", "d4", "f4", "d6"].contains(&&*it.to_string());
        let is_drawn = |&(files, ranks): &(i8, i8)| {
            self.rules.diagonals && (is_hub(at) || at.offset(files, ranks).is_some_and(is_hub))
        };
        STRAIGHT.into_iter().chain(DIAGONAL.into_iter().filter(is_drawn)).collect()
    }

    fn is_lis(&self) -> bool {
        self.rules.set == "lis"
    }

    fn goes_as_king(&self, walk: &Walk) -> bool {
        let last_rank = if self.turn == Side::White { 7 } else { 0 };
        self.is_king(walk.path[0])
            || self.rules.set == "russian" && walk.path.iter().any(|it| it.rank() == last_rank)
    }

    fn flies(&self, walk: &Walk) -> bool {
        self.goes_as_king(walk) && !self.rules.short_kings
    }

    fn is_king(&self, square: Square) -> bool {
        matches!(self.pieces[&square], Piece::King(_))
    }

    fn squares_of(&self, side: Side) -> Vec<Square> {
        self.pieces.iter().filter(|(_, it)| it.side() == side).map(|(&square, _)| square).collect()
    }
}

/// All 64 squares, in play or not.
pub(crate) fn grid() -> impl Iterator<Item = Square> {
    (0..64).map(|index| Square::new(index % 8, index / 8).unwrap())
}

fn standing(from: Square) -> Walk {
    Walk { path: vec![from], taken: BTreeSet::new(), huffed: None }
}
