//! Everybody's totals, the best first, and the way to their pages and to the past games.

use super::menu_screen::MenuScreen;
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::destination::Destination;
use crate::app::screen::{Answer, Needs};
use crate::app::tasks::{Found, Scan};
use crate::app::view::{Content, MenuView};
use crate::app::widgets::menu::{Groups, Row};
use crate::club::{PersonScore, Scoreboard, is_nameless};
use crate::text::{menus, people, scores, sentence, shortened};

#[derive(Default)]
pub(super) struct ScoresScreen {
    /// It is `None` until the saved games have been read.
    totals: Option<Vec<PersonScore>>,
    /// A person's page may correct a name, so the games are read again after it.
    is_stale: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ScoresCommand {
    /// The person with this index.
    Person(usize),
    PastGames,
}

impl MenuScreen for ScoresScreen {
    type Command = ScoresCommand;

    fn rows(&self, context: &Context) -> Groups<ScoresCommand> {
        let lang = context.lang();
        let rows = self.totals.iter().flatten().enumerate().map(|(index, person)| {
            Row::new(ScoresCommand::Person(index), shortened(people::name(&person.name, lang), 16))
                .value(scores::tally(person.tally, lang))
                .about(scores::about_person(person.tally, lang))
        });
        let games =
            Row::new(ScoresCommand::PastGames, menus::PAST_GAMES).about(menus::ABOUT_PAST_GAMES);
        vec![rows.collect(), vec![games, Row::back(menus::BACK)]]
    }

    fn run(&mut self, command: ScoresCommand, _context: &Context) -> Action {
        self.is_stale = true;
        Action::Push(match (command, &self.totals) {
            (ScoresCommand::Person(index), Some(totals)) => {
                Destination::Person(totals[index].name.clone())
            }
            _ => Destination::PastGames,
        })
    }

    fn page(&self, menu: MenuView, context: &Context) -> Content<'_> {
        let lang = context.lang();
        let heading = match &self.totals {
            None => menus::LOADING.of(lang).to_owned(),
            Some(totals) => scores::most_wins(totals, lang),
        };
        Content::menu(scores::SCORES.of(lang), vec![heading], menu)
    }

    fn needs(&self, _context: &Context) -> Needs<'_> {
        let is_unread = self.totals.is_none() || self.is_stale;
        Needs { scan: is_unread.then_some(Scan::Scores), ..Needs::default() }
    }

    fn on_answer(&mut self, answer: Answer, context: &Context) -> Action {
        let (scoreboard, action) = match answer {
            Answer::Found(Found::Scores(archive)) => (archive.scoreboard, Action::Stay),
            Answer::Found(Found::Failure(error)) => {
                (Scoreboard::default(), Action::warn(sentence(&error.say(context.lang()))))
            }
            _ => return Action::Stay,
        };
        let mut totals = scoreboard.totals(&context.people);
        totals.sort_by_cached_key(|it| (is_nameless(&it.name), std::cmp::Reverse(it.tally[0])));
        (self.totals, self.is_stale) = (Some(totals), false);
        action
    }
}
