//! A rematch before it begins: its score and terms, and what the last results propose to change.

use super::menu_screen::MenuScreen;
use super::terms::stepped_odds;
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::destination::Destination;
use crate::app::input::Way;
use crate::app::settings::{GameOption, Setting};
use crate::app::view::{Content, MenuPage, MenuView};
use crate::app::widgets::menu::{Groups, Row};
use crate::club::{Lineup, Odds, PeopleChange, Rematch, first_player};
use crate::game::Level;
use crate::rules::Side;
use crate::text::{menus, odds, people};

pub(super) struct RematchScreen {
    /// As the last game had it.
    rematch: Rematch,
    /// As the players have changed it.
    lineup: Lineup,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RematchCommand {
    Play,
    AcceptOdds(Odds),
    AcceptLevel(Level),
    ChangeOdds(Way),
    ChangeLevel(Way),
}

impl RematchScreen {
    pub(super) fn new(rematch: Rematch) -> Self {
        Self { lineup: rematch.lineup.clone(), rematch }
    }

    fn set_level(&mut self, level: Level) {
        if let Some((side, _)) = self.lineup.computer() {
            self.lineup.players[side].computer = Some(level);
        }
    }

    fn play(&self, context: &Context) -> Action {
        let is_unchanged = self.lineup == self.rematch.lineup;
        let wants_no_proposals =
            self.rematch.has_proposal() && is_unchanged && self.lineup.odds() == Some(Odds::NONE);
        let record = Rematch { lineup: self.lineup.clone(), ..self.rematch.clone() }.into_record();
        let play = Destination::PlayRematch { record: Box::new(record), wants_no_proposals };
        // Odds that the two have agreed on here hold for their later games too.
        let pair = Side::BOTH.map(|side| self.lineup.players[side].name.clone());
        let odds = self.lineup.odds().filter(|&odds| Some(odds) != self.rematch.lineup.odds());
        let odds = odds.map(|odds| {
            Action::People(PeopleChange::Odds(pair, self.lineup.variant().kind(), odds))
        });
        let level = self.lineup.computer().map(|(_, level)| level);
        let level = level.filter(|&it| it != context.settings.game.level);
        let level = level.map(|level| Action::Remember(Setting::Game(GameOption::Level(level))));
        Action::Several(odds.into_iter().chain(level).chain([Action::Replace(play)]).collect())
    }
}

impl MenuScreen for RematchScreen {
    type Command = RematchCommand;

    fn rows(&self, context: &Context) -> Groups<RematchCommand> {
        use RematchCommand::{AcceptLevel, AcceptOdds, ChangeLevel, ChangeOdds, Play};
        let (lang, lineup) = (context.lang(), &self.lineup);
        let (names, variant) = (people::names(&lineup.players, lang), lineup.variant());
        let label = if *lineup == self.rematch.lineup { odds::PLAY_AS_BEFORE } else { odds::PLAY };
        let play = Row::new(Play, label).about(odds::next_sides(lineup, lang));
        let accept_odds = self.rematch.proposed_odds.map(|proposed| {
            Row::new(AcceptOdds(proposed), odds::play_at(proposed, names, variant, lang))
                .about(odds::ABOUT_PROPOSED_ODDS)
        });
        let accept_level = self.rematch.proposed_level.map(|proposed| {
            let is_up = self.rematch.lineup.computer().is_some_and(|(_, level)| level < proposed);
            let why = if is_up { odds::ABOUT_HIGHER_LEVEL } else { odds::ABOUT_LOWER_LEVEL };
            Row::new(AcceptLevel(proposed), odds::play_level(proposed, lang)).about(why)
        });
        let change_odds = lineup.odds().map(|given| {
            Row::choice(ChangeOdds, odds::ODDS)
                .value(odds::value(given, names, variant, lang))
                .about(odds::about(variant))
        });
        let change_level = lineup.computer().map(|(_, level)| {
            Row::choice(ChangeLevel, menus::LEVEL).value(menus::level(level, lang))
        });
        let back = Row::back(menus::BACK);
        vec![
            [Some(play), accept_odds, accept_level].into_iter().flatten().collect(),
            [change_odds, change_level, Some(back)].into_iter().flatten().collect(),
        ]
    }

    fn run(&mut self, command: RematchCommand, context: &Context) -> Action {
        match command {
            RematchCommand::Play => {}
            RematchCommand::AcceptOdds(odds) => self.lineup.set_odds(odds),
            RematchCommand::AcceptLevel(level) => self.set_level(level),
            RematchCommand::ChangeOdds(way) => {
                // The right arrow means more from the pair's first player, whatever their side.
                let (side, variant) = (first_player(&self.lineup), self.lineup.variant());
                let odds = self.lineup.odds().unwrap_or_default().for_side(side);
                self.lineup.set_odds(stepped_odds(odds, way, variant).for_side(side));
                return Action::Stay;
            }
            RematchCommand::ChangeLevel(way) => {
                if let Some((_, level)) = self.lineup.computer() {
                    self.set_level(way.neighbour(&Level::ALL, level));
                }
                return Action::Stay;
            }
        }
        self.play(context)
    }

    fn page(&self, menu: MenuView, context: &Context) -> Content<'_> {
        let lang = context.lang();
        let heading = [
            Some(odds::score(&self.lineup, self.rematch.half_points, lang)),
            Some(odds::rules(self.lineup.variant(), lang)),
            odds::clocks_of(&self.lineup, lang),
        ];
        let heading = heading.into_iter().flatten().collect();
        let chart = self.rematch.pair.clone().map(Box::new);
        Content::Menu(MenuPage { chart, ..MenuPage::new(menus::REMATCH.of(lang), heading, menu) })
    }
}
