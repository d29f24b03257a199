//! Every pair's score, and the way to the past games.

use std::convert::Infallible;

use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::destination::Destination;
use crate::app::input::keys::{BACK, ENDS, HELP, LEAVE, NEXT, OPEN, PAGE, QUIT, SELECT};
use crate::app::input::{Direction, Input, Keymap, Way};
use crate::app::screen::{Answer, Needs, Screen, Visibility};
use crate::app::tasks::{Found, Scan};
use crate::app::view::{Content, ScoresView, Tone, View};
use crate::club::{PairScore, Rematch};
use crate::text::{Words, menus, scores, sentence};

/// The entries that stand below the pairs: the past games, and the way back.
const ACTIONS: [Words; 2] = [menus::PAST_GAMES, menus::BACK];

#[derive(Default)]
pub(super) struct ScoresScreen {
    /// It is `None` until the saved games have been read.
    pairs: Option<Vec<PairScore>>,
    /// The pair whose chart is shown.
    pair: usize,
    /// Set while the selection is below the pairs.
    action: Option<usize>,
}

impl ScoresScreen {
    fn pairs(&self) -> &[PairScore] {
        self.pairs.as_deref().unwrap_or_default()
    }

    /// The selected entry, among the pairs and then the actions.
    fn selected(&self) -> usize {
        self.action.map_or(self.pair, |action| self.pairs().len() + action)
    }

    fn select(&mut self, entry: usize) {
        self.action = entry.checked_sub(self.pairs().len()).map(|it| it.min(ACTIONS.len() - 1));
        if self.action.is_none() {
            self.pair = entry;
        }
    }

    fn choose(&self) -> Action {
        match self.selected().checked_sub(self.pairs().len()) {
            None => {
                Action::Push(Destination::Rematch(Box::new(Rematch::of(&self.pairs()[self.pair]))))
            }
            Some(0) => Action::Push(Destination::PastGames),
            Some(_) => Action::Pop,
        }
    }
}

impl Screen for ScoresScreen {
    type Command = Infallible;

    fn run(&mut self, command: Infallible, _context: &Context) -> Action {
        match command {}
    }

    fn keys(&self, _context: &Context) -> Keymap<Infallible> {
        Keymap::new(vec![
            SELECT.shown(2),
            NEXT,
            PAGE,
            ENDS,
            OPEN.shown(0),
            LEAVE.shown(1),
            BACK,
            HELP.shown(0),
            QUIT.shown(5),
        ])
    }

    fn handle(&mut self, input: Input, _context: &Context) -> Action {
        let (selected, count) = (self.selected(), self.pairs().len() + ACTIONS.len());
        // A step goes round, so that the actions are near however many pairs there are.
        let step = |way: Way| way.round(selected, count);
        match input {
            Input::Back | Input::Go(Direction::Left) => return Action::Pop,
            Input::Choose => return self.choose(),
            // A click on a pair shows its chart, and only a second one opens its rematch.
            Input::Select(entry) if entry == selected || entry >= self.pairs().len() => {
                self.select(entry);
                return self.choose();
            }
            Input::Select(entry) => self.select(entry),
            Input::Go(direction) => self.select(step(direction.way())),
            Input::Cycle(way) => self.select(step(way)),
            _ => self.select(input.travel(selected, count - 1).unwrap_or(selected)),
        }
        Action::Stay
    }

    fn view(&self, context: &Context) -> View<'_> {
        let (lang, selected) = (context.lang(), self.selected());
        let about = match selected.checked_sub(self.pairs().len()) {
            None => {
                let pair = &self.pairs()[selected];
                scores::about_pair(pair.names()[0], pair.tally(), lang)
            }
            Some(0) => menus::ABOUT_PAST_GAMES.of(lang).to_owned(),
            Some(_) => String::new(),
        };
        let actions = ACTIONS.map(|label| label.of(lang));
        let view =
            ScoresView { pairs: self.pairs.as_deref(), charted: self.pair, actions, selected };
        View::new(Content::Scores(view), Tone::Plain.says(about))
    }

    fn needs(&self, _visibility: Visibility, _context: &Context) -> Needs<'_> {
        Needs { scan: self.pairs.is_none().then_some(Scan::Scores), ..Needs::default() }
    }

    fn on_answer(&mut self, answer: Answer, context: &Context) -> Action {
        let Answer::Found(found) = answer else { return Action::Stay };
        self.pairs = Some(Vec::new());
        match found {
            Found::Scores(archive) => self.pairs = Some(archive.scoreboard.pairs),
            Found::Failure(error) => return Action::warn(sentence(&error.say(context.lang()))),
            Found::List(_) => {}
        }
        Action::Stay
    }
}
