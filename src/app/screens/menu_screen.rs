//! What all screens that are one menu have in common.

use crate::app::action::Action;
use crate::app::command::{Command, SharedCommand};
use crate::app::context::Context;
use crate::app::input::{Input, Keymap, keys};
use crate::app::screen::{Answer, Commands, Needs, Screen, Visibility};
use crate::app::view::{Content, MenuView, View};
use crate::app::widgets::menu::Groups;
use crate::app::widgets::selection::Selection;

/// A screen that is a menu under a title.
pub(super) trait MenuScreen {
    type Command: Copy + Eq;

    fn rows(&self, context: &Context) -> Groups<Self::Command>;

    fn run(&mut self, command: Self::Command, context: &Context) -> Action;

    /// The page around `menu`.
    fn page(&self, menu: MenuView, context: &Context) -> Content<'_>;

    /// The row to select after an answer, if not the one that was selected.
    fn row_after_answer(&self) -> Option<Self::Command> {
        None
    }

    /// As [`Screen::needs`].
    fn needs(&self, _context: &Context) -> Needs<'_> {
        Needs::default()
    }

    /// As [`Screen::on_answer`].
    fn on_answer(&mut self, _answer: Answer, _context: &Context) -> Action {
        Action::Stay
    }
}

/// A [`MenuScreen`] and its selected row, which together are a [`Screen`].
pub(super) struct Menu<M: MenuScreen> {
    screen: M,
    selection: Selection<M::Command>,
}

impl<M: MenuScreen> Menu<M> {
    pub(super) fn new(screen: M) -> Self {
        Self { screen, selection: Selection::default() }
    }

    pub(super) const fn selecting(screen: M, row: Option<Command<M::Command>>) -> Self {
        Self { screen, selection: Selection::at(row) }
    }
}

impl<M: MenuScreen> Commands for Menu<M> {
    type Command = M::Command;

    fn keys(&self, context: &Context) -> Keymap<M::Command> {
        let menu = self.selection.view(self.screen.rows(context), context.lang());
        Keymap::new(menu.bindings()).with(&[
            keys::BACK.shown(1),
            keys::HELP.shown(0),
            keys::QUIT.shown(5),
        ])
    }

    fn run(&mut self, command: M::Command, context: &Context) -> Action {
        self.screen.run(command, context)
    }
}

impl<M: MenuScreen> Screen for Menu<M> {
    fn handle(&mut self, input: Input, context: &Context) -> Action {
        let mut row = self.selection.handle(input, self.screen.rows(context));
        // The row that goes back does what Esc does, so in a submenu it leaves only that.
        if row == Some(Command::Shared(SharedCommand::Back)) {
            row = self.selection.handle(Input::Back, self.screen.rows(context));
        }
        self.run_row(row, context)
    }

    fn view(&self, context: &Context) -> View<'_> {
        let menu = self.selection.view(self.screen.rows(context), context.lang());
        let about = menu.about();
        View::new(self.screen.page(menu, context), about)
    }

    fn needs(&self, _visibility: Visibility, context: &Context) -> Needs<'_> {
        self.screen.needs(context)
    }

    fn on_answer(&mut self, answer: Answer, context: &Context) -> Action {
        self.selection = self.screen.row_after_answer().map_or(self.selection, Selection::of);
        self.screen.on_answer(answer, context)
    }
}
