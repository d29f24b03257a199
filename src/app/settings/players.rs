//! The names of the two seats, their safety nets, and the players that they make.

use super::declared::{Setting, Settings};
use super::options::NewGameOptions;
use super::values::Seat;
use crate::club::{self, Lineup};
use crate::game::Player;
use crate::rules::{BySide, Position, Side};
use crate::text::people;

impl Settings {
    pub(crate) fn has_safety_net(&self, name: &str) -> bool {
        self.safety_nets.iter().any(|known| club::is_same_name(known, name))
    }

    /// The setting that gives a person a safety net, or takes theirs away.
    pub(crate) fn toggled_safety_net(&self, name: &str) -> Setting {
        let mut names = self.safety_nets.clone();
        names.retain(|known| !club::is_same_name(known, name));
        names.extend((!self.has_safety_net(name)).then(|| name.to_owned()));
        Setting::SafetyNets(names)
    }

    /// The settings that give a seat a name. A seat that had none keeps its safety net.
    pub(crate) fn naming(&self, seat: Seat, name: &str) -> Vec<Setting> {
        let stock = self.name(seat);
        let moves_net =
            self.given_name(seat).is_empty() && !name.is_empty() && self.has_safety_net(stock);
        let renamed = |known: &String| {
            if club::is_same_name(known, stock) { name.to_owned() } else { known.clone() }
        };
        let nets =
            moves_net.then(|| Setting::SafetyNets(self.safety_nets.iter().map(renamed).collect()));
        // Against the computer, the unused seat may already have this name. The two then swap.
        let swapped = club::is_same_name(name, self.name(seat.other()))
            .then(|| Setting::Name(seat.other(), self.given_name(seat).to_owned()));
        nets.into_iter().chain(swapped).chain([Setting::Name(seat, name.to_owned())]).collect()
    }

    /// Scores are kept by name, so opponents may not share one.
    pub(crate) fn is_opponents_name(&self, seat: Seat, name: &str) -> bool {
        club::is_same_name(name, self.game.name(seat.other(), self))
    }

    /// The name that was typed for a seat, which may be empty.
    pub(crate) fn given_name(&self, seat: Seat) -> &str {
        &self.names[seat as usize]
    }

    pub(crate) fn is_called(&self, seat: Seat, name: &str) -> bool {
        self.name(seat) == people::name(name, self.lang)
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
        let player = |side| Player {
            name: self.name(seat(side), settings).to_owned(),
            computer: self.computer.filter(|_| side != first_side).map(|_| self.level),
        };
        let clocks = self.clocks.map(|pair| BySide::from_fn(|side| pair.0[seat(side) as usize]));
        let mut lineup = Lineup { start, players: BySide::from_fn(player), clocks };
        if start == start.variant().start() {
            lineup.set_odds(self.odds(start.variant().kind()).for_side(first_side));
        }
        lineup
    }

    pub(crate) fn name<'a>(&self, seat: Seat, settings: &'a Settings) -> &'a str {
        match (seat, self.computer) {
            (Seat::Second, Some(_)) => people::COMPUTER.of(settings.lang),
            _ => settings.name(seat),
        }
    }
}
