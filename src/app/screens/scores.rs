//! Every pair's score, and the way to the past games.

use crate::app::command::{Command, Way};
use crate::app::disk::{Found, Scan};
use crate::app::keys::{BACK, Binding, ENDS, HELP, LEAVE, NEXT, OPEN, PAGE, QUIT, SELECT};
use crate::app::screen::{Action, Context, Destination, Screen};
use crate::app::view::{Content, ScoresView, Tone, View};
use crate::club::{PairScore, Rematch};
use crate::text::{menus, scores, sentence};

/// The entries that stand below the pairs.
const ACTIONS: [Command; 2] = [Command::PastGames, Command::Back];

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
        match self.selected().checked_sub(self.pairs().len()).map(|action| ACTIONS[action]) {
            None => {
                Action::Push(Destination::Rematch(Box::new(Rematch::of(&self.pairs()[self.pair]))))
            }
            Some(Command::PastGames) => Action::Push(Destination::PastGames),
            Some(_) => Action::Pop,
        }
    }
}

impl Screen for ScoresScreen {
    fn bindings(&self, _context: &Context) -> Vec<Binding> {
        vec![
            SELECT.shown(2),
            NEXT,
            PAGE,
            ENDS,
            OPEN.shown(0),
            LEAVE.shown(1),
            BACK,
            HELP.shown(0),
            QUIT.shown(5),
        ]
    }

    fn handle(&mut self, command: Command, _context: &Context) -> Action {
        let (selected, count) = (self.selected(), self.pairs().len() + ACTIONS.len());
        // A step goes round, so that the actions are near however many pairs there are.
        let step = |way| (selected + if way == Way::On { 1 } else { count - 1 }) % count;
        match command {
            Command::Back => return Action::Pop,
            Command::Choose => return self.choose(),
            // A click on a pair shows its chart, and only a second one opens its rematch.
            Command::Select(entry) if entry == selected || entry >= self.pairs().len() => {
                self.select(entry);
                return self.choose();
            }
            Command::Select(entry) => self.select(entry),
            Command::Go(direction) => self.select(step(direction.way())),
            Command::Cycle(way) => self.select(step(way)),
            _ => self.select(command.travel(selected, count - 1).unwrap_or(selected)),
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
        let actions = [menus::PAST_GAMES, menus::BACK].map(|label| label.of(lang));
        let view =
            ScoresView { pairs: self.pairs.as_deref(), charted: self.pair, actions, selected };
        View::new(Content::Scores(view), Tone::Plain.says(about))
    }

    fn scan(&self) -> Option<Scan> {
        self.pairs.is_none().then_some(Scan::Scores)
    }

    fn on_found(&mut self, found: Found, context: &Context) -> Action {
        self.pairs = Some(Vec::new());
        match found {
            Found::Scores(scoreboard) => self.pairs = Some(scoreboard.pairs),
            Found::Failure(fault) => return Action::warn(sentence(&fault.say(context.lang()))),
            Found::Unfinished { .. } | Found::Page { .. } => {}
        }
        Action::Stay
    }
}
