//! Who sits in the two seats, and the players that they make.

use super::declared::{Setting, Settings};
use super::options::{GameOption, NewGameOptions};
use super::values::Seat;
use crate::club::{self, Lineup, Odds, PeopleChange, StockName};
use crate::game::Player;
use crate::rules::{BySide, GameKind, Position, Side};
use crate::text::people;

impl Settings {
    /// What the settings file says of people. Its odds and clocks are those of the pair it names.
    pub(crate) fn people_changes(&self) -> Vec<PeopleChange> {
        let pair = self.pair().map(String::from);
        let odds = GameKind::BOTH.into_iter().filter(|&game| self.game.odds(game) != Odds::NONE);
        let names = [&self.names[..], std::slice::from_ref(&self.learner)].concat();
        [PeopleChange::Met(names)]
            .into_iter()
            .chain(self.safety_nets.iter().map(|name| PeopleChange::SafetyNet(name.clone(), true)))
            .chain(odds.map(|game| PeopleChange::Odds(pair.clone(), game, self.game.odds(game))))
            .chain(self.game.clocks.map(|it| PeopleChange::Clocks(pair.clone(), Some(it))))
            .collect()
    }

    /// Who played last, as saved games name them.
    pub(crate) fn pair(&self) -> [&str; 2] {
        Seat::BOTH.map(|seat| self.game.name(seat, self))
    }

    /// The settings that put `player` in a seat. The computer always takes the second, and someone
    /// who has the other seat changes places.
    pub(crate) fn seating(&self, seat: Seat, player: &Player) -> Vec<Setting> {
        if let Some(level) = player.computer {
            let side = self.game.computer.unwrap_or(Side::Black);
            return [GameOption::Computer(Some(side)), GameOption::Level(level)]
                .map(Setting::Game)
                .into();
        }
        let name = if StockName::of(&player.name).is_some() { "" } else { &player.name };
        let mut settings = Vec::new();
        // Unless told otherwise the first seat is the learner, who must not change with the pair.
        if self.learner.is_empty() && !self.given_name(Seat::First).is_empty() {
            settings.push(Setting::Learner(self.given_name(Seat::First).to_owned()));
        }
        if !name.is_empty() && club::is_same_name(name, self.given_name(seat.other())) {
            settings.push(Setting::Name(seat.other(), self.given_name(seat).to_owned()));
        }
        if seat == Seat::Second && self.game.computer.is_some() {
            settings.push(Setting::Game(GameOption::Computer(None)));
        }
        settings.push(Setting::Name(seat, name.to_owned()));
        settings
    }

    /// The settings that follow from correcting a name. Nobody may be left with both seats.
    pub(crate) fn corrected(&self, old: &str, new: &str) -> Vec<Setting> {
        let is_theirs = |name: &str| [old, new].iter().any(|it| club::is_same_name(it, name));
        let seats = Seat::BOTH.into_iter().filter(|&seat| is_theirs(self.given_name(seat)));
        let names = seats.zip([new, ""]).map(|(seat, name)| Setting::Name(seat, name.to_owned()));
        names.chain(is_theirs(&self.learner).then(|| Setting::Learner(new.to_owned()))).collect()
    }

    /// The name that was typed for a seat, which may be empty.
    pub(crate) fn given_name(&self, seat: Seat) -> &str {
        &self.names[seat as usize]
    }

    pub(crate) fn name(&self, seat: Seat) -> &str {
        match self.given_name(seat) {
            "" => seat.stock_name().of(self.lang),
            given => given,
        }
    }
}

impl NewGameOptions {
    /// Odds change only the usual start, and leave a set-up position as it is.
    pub(crate) fn lineup(&self, start: Position, first_side: Side, settings: &Settings) -> Lineup {
        let seat = |side| if side == first_side { Seat::First } else { Seat::Second };
        let player = |side| self.player(seat(side), settings);
        let clocks = self.clocks.map(|pair| BySide::from_fn(|side| pair.0[seat(side) as usize]));
        let mut lineup = Lineup { start, players: BySide::from_fn(player), clocks };
        if start == start.variant().start() {
            lineup.set_odds(self.odds(start.variant().kind()).for_side(first_side));
        }
        lineup
    }

    pub(crate) fn player(&self, seat: Seat, settings: &Settings) -> Player {
        let computer = self.computer.filter(|_| seat == Seat::Second).map(|_| self.level);
        Player { name: self.name(seat, settings).to_owned(), computer }
    }

    fn name<'a>(&self, seat: Seat, settings: &'a Settings) -> &'a str {
        match (seat, self.computer) {
            (Seat::Second, Some(_)) => people::COMPUTER.of(settings.lang),
            _ => settings.name(seat),
        }
    }
}
