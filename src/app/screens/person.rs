//! A person's page: their totals, their score against each other player, and their learning.

use super::menu_screen::MenuScreen;
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::destination::Destination;
use crate::app::input::Reply;
use crate::app::screen::{Answer, Needs};
use crate::app::tasks::{Found, Scan};
use crate::app::view::{Content, MenuView};
use crate::app::widgets::menu::{Groups, Row};
use crate::club::{
    Lesson, PairScore, PeopleChange, PersonScore, ProgressChange, ProgressUpdate, Rematch,
    StockName, clean_name, is_same_name,
};
use crate::rules::GameKind;
use crate::text::{menus, people, scores};

pub(super) struct PersonScreen {
    name: String,
    /// The pairs that this person is in. It is `None` until the saved games have been read.
    pairs: Option<Vec<PairScore>>,
    /// The corrected name, while the question about it is open.
    new_name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PersonCommand {
    /// The pair with this index.
    Rematch(usize),
    Games,
    CorrectName,
}

impl PersonScreen {
    pub(super) const fn new(name: String) -> Self {
        Self { name, pairs: None, new_name: String::new() }
    }

    fn pairs(&self) -> &[PairScore] {
        self.pairs.as_deref().unwrap_or_default()
    }

    fn ask_to_correct(&mut self, typed: &str, context: &Context) -> Action {
        let (lang, new) = (context.lang(), clean_name(typed));
        if new.is_empty() || new == self.name {
            return Action::Stay;
        } else if StockName::of(&new).is_some() {
            return Action::refuse(people::NAME_RESERVED);
        }
        let known = context.people.current_name(&new);
        let joins = context.people.knows(known) && !is_same_name(known, &self.name);
        self.new_name = if joins { known.to_owned() } else { new.clone() };
        let question = if joins { people::ask_to_join } else { people::ask_to_correct };
        Action::ask(question(&self.name, &self.new_name, lang))
    }

    fn correct_name(&mut self, context: &Context) -> Action {
        let new = self.new_name.clone();
        let old = std::mem::replace(&mut self.name, new.clone());
        self.pairs = None;
        Action::Several(vec![
            Action::People(PeopleChange::Corrected { old: old.clone(), new: new.clone() }),
            Action::remember_all(context.settings.corrected(&old, &new)),
            Action::Progress(ProgressUpdate { name: old, change: ProgressChange::Corrected(new) }),
        ])
    }
}

impl MenuScreen for PersonScreen {
    type Command = PersonCommand;

    fn rows(&self, context: &Context) -> Groups<PersonCommand> {
        let lang = context.lang();
        let opponents = self.pairs().iter().enumerate().filter_map(|(index, pair)| {
            let (opponent, tally) = pair.as_seen_by(&self.name)?;
            let label = scores::opponent(opponent, pair.last.variant(), lang);
            let row =
                Row::new(PersonCommand::Rematch(index), label).value(scores::tally(tally, lang));
            Some(row.about(scores::about_opponent(&self.name, opponent, tally, lang)))
        });
        let actions = vec![
            Row::new(PersonCommand::Games, menus::PAST_GAMES).about(menus::ABOUT_PAST_GAMES),
            Row::new(PersonCommand::CorrectName, people::CORRECT_NAME)
                .about(people::ABOUT_CORRECTING)
                .only_if(StockName::of(&self.name).is_none()),
            Row::back(menus::BACK),
        ];
        vec![opponents.collect(), actions]
    }

    fn run(&mut self, command: PersonCommand, _context: &Context) -> Action {
        match command {
            PersonCommand::Rematch(index) => {
                Action::Push(Destination::Rematch(Box::new(Rematch::of(&self.pairs()[index]))))
            }
            PersonCommand::Games => Action::Push(Destination::GamesOf(self.name.clone())),
            PersonCommand::CorrectName => Action::ask_name(&self.name),
        }
    }

    fn page(&self, menu: MenuView, context: &Context) -> Content<'_> {
        let lang = context.lang();
        let total = match &self.pairs {
            Some(pairs) => scores::total(PersonScore::of(&self.name, pairs).tally, lang),
            None => menus::LOADING.of(lang).to_owned(),
        };
        let mut heading = vec![people::name(&self.name, lang).to_owned(), total];
        let is_computer = StockName::of(&self.name) == Some(StockName::Computer);
        if let Some(learner) = context.progress_of(&self.name).filter(|_| !is_computer) {
            let lessons = GameKind::BOTH
                .map(|game| Lesson::all(game).filter(|it| learner.has_done(game, &it.id)).count());
            let puzzles = GameKind::BOTH.map(|game| learner.solved(game));
            heading.push(scores::learning(lessons.iter().sum(), puzzles.iter().sum(), lang));
        }
        Content::menu(scores::SCORES.of(lang), heading, menu)
    }

    fn needs(&self, _context: &Context) -> Needs<'_> {
        let scan = self.pairs.is_none().then_some(Scan::Scores);
        Needs { scan, progress: true, ..Needs::default() }
    }

    fn on_answer(&mut self, answer: Answer, context: &Context) -> Action {
        match answer {
            Answer::Found(Found::Scores(archive)) => {
                let pairs = archive.scoreboard.pairs.into_iter();
                self.pairs = Some(pairs.filter(|it| it.as_seen_by(&self.name).is_some()).collect());
            }
            Answer::Found(_) => self.pairs = Some(Vec::new()),
            Answer::Text(typed) => return self.ask_to_correct(&typed, context),
            Answer::Reply(Reply::Yes) => return self.correct_name(context),
            _ => {}
        }
        Action::Stay
    }
}
