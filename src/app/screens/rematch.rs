//! A rematch before it begins: its score and terms, and what the last results propose to change.

use crate::app::command::{Command, RematchCommand};
use crate::app::keys::Binding;
use crate::app::menu::{Groups, Row, Selection};
use crate::app::screen::{Action, Context, Destination, Screen};
use crate::app::settings::stepped_odds;
use crate::app::view::View;
use crate::club::{Lineup, Odds, Rematch, first_player};
use crate::game::Level;
use crate::text::{menus, odds, people};

pub(super) struct RematchScreen {
    /// As the last game had it.
    rematch: Rematch,
    /// As the players have changed it.
    lineup: Lineup,
    selection: Selection,
}

impl RematchScreen {
    pub(super) fn new(rematch: Rematch) -> Self {
        Self { lineup: rematch.lineup.clone(), rematch, selection: Selection::default() }
    }

    fn rows(&self, context: &Context) -> Groups {
        use RematchCommand::{AcceptLevel, AcceptOdds, ChangeLevel, ChangeOdds, Play};
        let (lang, lineup) = (context.lang(), &self.lineup);
        let (names, variant) = (people::names(&lineup.players, lang), lineup.variant());
        let label = if *lineup == self.rematch.lineup { odds::PLAY_AS_BEFORE } else { odds::PLAY };
        let play = context.row(Command::Rematch(Play), label).about(odds::next_sides(lineup, lang));
        let accept_odds = self.rematch.proposed_odds.map(|proposed| {
            Row::new(Command::Rematch(AcceptOdds), odds::play_at(proposed, names, variant, lang))
                .about(odds::ABOUT_PROPOSED_ODDS.of(lang))
        });
        let accept_level = self.rematch.proposed_level.map(|proposed| {
            let is_up = self.rematch.lineup.computer().is_some_and(|(_, level)| level < proposed);
            let why = if is_up { odds::ABOUT_HIGHER_LEVEL } else { odds::ABOUT_LOWER_LEVEL };
            Row::new(Command::Rematch(AcceptLevel), odds::play_level(proposed, lang))
                .about(why.of(lang))
        });
        let change_odds = lineup.odds().map(|given| {
            Row::choice(|way| Command::Rematch(ChangeOdds(way)), odds::ODDS.of(lang))
                .value(odds::value(given, names, variant, lang))
                .about(odds::about(variant).of(lang))
        });
        let change_level = lineup.computer().map(|(_, level)| {
            Row::choice(|way| Command::Rematch(ChangeLevel(way)), menus::LEVEL.of(lang))
                .value(menus::level(level, lang))
        });
        let back = context.row(Command::Back, menus::BACK);
        vec![
            [Some(play), accept_odds, accept_level].into_iter().flatten().collect(),
            [change_odds, change_level, Some(back)].into_iter().flatten().collect(),
        ]
    }

    fn set_level(&mut self, level: Level) {
        if let Some((side, _)) = self.lineup.computer() {
            self.lineup.players[side].computer = Some(level);
        }
    }

    fn play(&self) -> Action {
        let is_unchanged = self.lineup == self.rematch.lineup;
        let wants_no_proposals =
            self.rematch.has_proposal() && is_unchanged && self.lineup.odds() == Some(Odds::NONE);
        let record = Rematch { lineup: self.lineup.clone(), ..self.rematch.clone() }.into_record();
        Action::Replace(Destination::PlayRematch { record: Box::new(record), wants_no_proposals })
    }

    fn run(&mut self, command: RematchCommand) -> Option<Action> {
        match command {
            RematchCommand::Play => {}
            RematchCommand::AcceptOdds => self.lineup.set_odds(self.rematch.proposed_odds?),
            RematchCommand::AcceptLevel => self.set_level(self.rematch.proposed_level?),
            RematchCommand::ChangeOdds(way) => {
                // The right arrow means more from the pair's first player, whatever their side.
                let (side, variant) = (first_player(&self.lineup), self.lineup.variant());
                let odds = stepped_odds(self.lineup.odds()?.for_side(side), way, variant);
                self.lineup.set_odds(odds.for_side(side));
                return None;
            }
            RematchCommand::ChangeLevel(way) => {
                self.set_level(way.neighbour(&Level::ALL, self.lineup.computer()?.1));
                return None;
            }
        }
        Some(self.play())
    }
}

impl Screen for RematchScreen {
    fn bindings(&self, context: &Context) -> Vec<Binding> {
        self.selection.view(self.rows(context)).screen_bindings()
    }

    fn handle(&mut self, command: Command, context: &Context) -> Action {
        match self.selection.handle(command, self.rows(context)) {
            Some(Command::Rematch(command)) => self.run(command).unwrap_or(Action::Stay),
            Some(Command::Back) => Action::Pop,
            _ => Action::Stay,
        }
    }

    fn view(&self, context: &Context) -> View<'_> {
        let (lang, menu) = (context.lang(), self.selection.view(self.rows(context)));
        let score = odds::score(&self.lineup, self.rematch.half_points, lang);
        let heading = [
            Some(score),
            Some(odds::rules(self.lineup.variant(), lang)),
            odds::clocks_of(&self.lineup, lang),
        ];
        View::menu(menus::REMATCH.of(lang), heading.into_iter().flatten().collect(), menu)
    }

    fn selection(&mut self) -> Option<&mut Selection> {
        Some(&mut self.selection)
    }
}
