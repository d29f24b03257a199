//! The entries that a menu can have, and how their values change.

use crate::app::command::{Command, Way};
use crate::app::plan::Plan;
use crate::app::settings::{Seat, Setting, Settings, Theme};
use crate::game::{Level, TimeControl};
use crate::rules::{Edition, MissedCapture, Side};
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Item {
    Do(Command),
    Close,
    /// Warcaby under whatever rules are then chosen.
    PlayWarcaby,
    Change(Choice),
    Name(Seat),
    Rename(Side),
}

/// Something with a few values to go round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Edition,
    Huffing,
    Computer,
    Level,
    Clock,
    Language,
    Theme,
    FlipEachTurn,
}

impl Choice {
    /// Changes the plan, or else gives the setting that is to change.
    pub(in crate::app) fn turn(
        self,
        way: Way,
        plan: &mut Plan,
        settings: &Settings,
    ) -> Option<Setting> {
        let rules = &mut plan.warcaby;
        match self {
            Self::Edition => {
                rules.edition = way.neighbour(&[Edition::Box, Edition::Classic], rules.edition);
            }
            Self::Huffing => {
                let both = [MissedCapture::Refused, MissedCapture::Huffed];
                rules.missed_capture = way.neighbour(&both, rules.missed_capture);
            }
            Self::Computer => {
                let sides = [None, Some(Side::Black), Some(Side::White)];
                plan.computer = way.neighbour(&sides, plan.computer);
            }
            Self::Level => plan.level = way.neighbour(&Level::ALL, plan.level),
            Self::Clock => {
                let clocks = [(0, 0), (1, 1), (3, 2), (5, 3), (10, 5), (15, 10), (30, 30)]
                    .map(|(minutes, more)| TimeControl::from_seconds(minutes * 60, more).ok());
                plan.clock = way.neighbour(&clocks, plan.clock);
            }
            Self::Language => return Some(Setting::Lang(way.neighbour(&Lang::ALL, settings.lang))),
            Self::Theme => return Some(Setting::Theme(way.neighbour(&Theme::ALL, settings.theme))),
            Self::FlipEachTurn => return Some(Setting::FlipEachTurn(!settings.flip_each_turn)),
        }
        None
    }
}
