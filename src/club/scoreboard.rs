//! Who has beaten whom. It is worked out from the saved games, and stored nowhere.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::name::{StockName, name_key};
use super::{HeadToHead, Lineup, PastGame, People, PlayerResult};
use crate::record::Summary;
use crate::rules::{GameKind, Side};

#[derive(Debug, Default)]
pub(crate) struct Scoreboard {
    /// The pair that played last comes first.
    pub(crate) pairs: Vec<PairScore>,
    /// The names that people have given, the last used first.
    pub(crate) names: Vec<String>,
}

/// The finished games of two players, in warcaby under any rules or in lis.
#[derive(Clone, Debug)]
pub(crate) struct PairScore {
    pub(crate) history: HeadToHead,
    /// The last of the games. It has the names as they were last spelled.
    pub(crate) last: Lineup,
    /// The dates of the first game and the last, as they are written.
    pub(crate) dates: [String; 2],
}

/// Somebody's wins, draws and losses, over both games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PersonScore {
    pub(crate) name: String,
    pub(crate) tally: [usize; 3],
}

impl PersonScore {
    pub(crate) fn of(name: &str, pairs: &[PairScore]) -> Self {
        let own = pairs.iter().filter_map(|pair| pair.as_seen_by(name));
        let tally = own.fold([0; 3], |sum, (_, tally)| [0, 1, 2].map(|it| sum[it] + tally[it]));
        Self { name: name.to_owned(), tally }
    }
}

/// The game, and the keys of the first player's name and the second's.
type PairKey = (GameKind, [String; 2]);

/// A finished game, as it waits for its place in a history.
struct DatedGame {
    date: String,
    game: PastGame,
    lineup: Lineup,
}

impl Scoreboard {
    /// From the saved games, the last saved first.
    pub(crate) fn new(games: impl Iterator<Item = Summary>) -> Self {
        let (mut names, mut name_keys) = (Vec::new(), HashSet::new());
        let (mut pairs, mut places) = (Vec::<Vec<DatedGame>>::new(), HashMap::new());
        for summary in games {
            let Some(lineup) = summary.lineup() else { continue };
            for player in Side::BOTH.map(|side| &lineup.players[side]) {
                let is_given = !player.name.is_empty() && StockName::of(&player.name).is_none();
                if is_given && player.computer.is_none() && name_keys.insert(name_key(&player.name))
                {
                    names.push(player.name.clone());
                }
            }
            let Some((key, side)) = pair_key(&lineup) else { continue };
            let Some(result) = PlayerResult::of(summary.result, side) else { continue };
            let odds = lineup.odds().map(|odds| odds.for_side(side));
            let game = PastGame { side, result, odds, level: lineup.computer().map(|it| it.1) };
            let place = *places.entry(key).or_insert_with(|| {
                pairs.push(Vec::new());
                pairs.len() - 1
            });
            pairs[place].push(DatedGame { date: summary.date, game, lineup });
        }
        Self { pairs: pairs.into_iter().filter_map(PairScore::new).collect(), names }
    }

    /// The score of the players of `lineup`, in its game.
    pub(crate) fn into_pair(self, lineup: &Lineup) -> Option<PairScore> {
        let (key, _) = pair_key(lineup)?;
        self.pairs.into_iter().find(|pair| pair.key().as_ref() == Some(&key))
    }

    /// For the known people and for everybody else who has finished a game, by name.
    pub(crate) fn totals(&self, people: &People) -> Vec<PersonScore> {
        let mut totals = BTreeMap::new();
        let played = self.pairs.iter().flat_map(PairScore::names);
        for name in people.names().into_iter().chain(played) {
            totals.entry(name_key(name)).or_insert_with(|| PersonScore::of(name, &self.pairs));
        }
        totals.into_values().collect()
    }

    /// Warcaby first, and then by name.
    pub(crate) fn sort_by_name(&mut self) {
        self.pairs.sort_by_cached_key(PairScore::key);
    }
}

impl PairScore {
    /// Dates outrank the order of saving, which copying the folder may have lost.
    fn new(mut newest_first: Vec<DatedGame>) -> Option<Self> {
        newest_first.sort_by_cached_key(|game| std::cmp::Reverse(game.date.clone()));
        let mut history = HeadToHead::default();
        newest_first.iter().rev().for_each(|dated| history.push(dated.game));
        let first_date = newest_first.last()?.date.clone();
        let last = newest_first.into_iter().next()?;
        Some(Self { history, last: last.lineup, dates: [first_date, last.date] })
    }

    /// The first player's name and the second's.
    pub(crate) fn names(&self) -> [&str; 2] {
        let side = first_player(&self.last);
        [side, side.opponent()].map(|side| self.last.players[side].name.as_str())
    }

    /// The first player's wins, draws and losses.
    pub(crate) fn tally(&self) -> [usize; 3] {
        [PlayerResult::Win, PlayerResult::Draw, PlayerResult::Loss].map(|it| self.history.count(it))
    }

    /// For one of the two: the other's name, and their own wins, draws and losses.
    pub(crate) fn as_seen_by(&self, name: &str) -> Option<(&str, [usize; 3])> {
        let ([first, second], key) = (self.names(), name_key(name));
        let index = [first, second].iter().position(|it| name_key(it) == key)?;
        let [wins, draws, losses] = self.tally();
        Some([(second, [wins, draws, losses]), (first, [losses, draws, wins])][index])
    }

    fn key(&self) -> Option<PairKey> {
        pair_key(&self.last).map(|(key, _)| key)
    }
}

/// The side of the player from whose point of view a pair's games are kept: a person before the
/// computer, and else the first by name.
pub(crate) fn first_player(lineup: &Lineup) -> Side {
    let rank = |&side: &Side| {
        let player = &lineup.players[side];
        (player.computer.is_some(), name_key(&player.name))
    };
    std::cmp::min_by_key(Side::White, Side::Black, rank)
}

/// With the first player's side. A game has none unless two different names played it.
fn pair_key(lineup: &Lineup) -> Option<(PairKey, Side)> {
    let side = first_player(lineup);
    let names = [side, side.opponent()].map(|side| name_key(&lineup.players[side].name));
    let is_pair = names[0] != names[1] && !names.iter().any(String::is_empty);
    is_pair.then_some(((lineup.variant().kind(), names), side))
}
