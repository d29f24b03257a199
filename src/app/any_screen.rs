//! A screen as `App` holds it. The type of its commands is hidden, so that screens of any kind
//! can share one stack: a command is named by its key, or by its number in the menu.

use super::action::Action;
use super::context::Context;
use super::input::{Binding, Key, Legend};
use super::screen::{Commands, Screen};
use super::widgets::menu::{self, Groups};

pub(super) trait AnyScreen: Screen {
    fn keys(&self, context: &Context) -> (Vec<Binding>, Option<Legend>);
    /// Gives `None` if the key runs none of the screen's own commands.
    fn run_key(&mut self, key: Key, context: &Context) -> Option<Action>;
    fn menu(&self, context: &Context) -> Groups<usize>;
    fn run_numbered(&mut self, number: usize, context: &Context) -> Action;

    #[cfg(test)]
    fn name(&self) -> &'static str {
        std::any::type_name::<Self>()
    }
}

impl<S: Screen + Commands> AnyScreen for S {
    fn keys(&self, context: &Context) -> (Vec<Binding>, Option<Legend>) {
        let keymap = Commands::keys(self, context);
        (keymap.bindings, keymap.legend)
    }

    fn run_key(&mut self, key: Key, context: &Context) -> Option<Action> {
        let command = Commands::keys(self, context).command(key)?;
        Some(self.run(command, context))
    }

    fn menu(&self, context: &Context) -> Groups<usize> {
        menu::numbered(Commands::menu(self, context), &mut Vec::new())
    }

    fn run_numbered(&mut self, number: usize, context: &Context) -> Action {
        let mut commands = Vec::new();
        menu::numbered(Commands::menu(self, context), &mut commands);
        commands.get(number).map_or(Action::Stay, |&command| self.run(command, context))
    }
}
