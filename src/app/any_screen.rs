//! A screen as `App` holds it. The type of its commands is hidden, so that screens of any kind
//! can share one stack: a command is named by its key, or by its number in the menu.

use super::action::Action;
use super::context::Context;
use super::input::{Binding, Input, Key, Legend};
use super::screen::{self, Answer, Needs, Visibility};
use super::tasks::DiskTask;
use super::view::View;
use super::widgets::menu::{self, Groups};
use super::widgets::text_input::TextInput;

pub(super) trait AnyScreen {
    fn keys(&self, context: &Context) -> (Vec<Binding>, Option<Legend>);
    /// Gives `None` if the key runs none of the screen's own commands.
    fn run_key(&mut self, key: Key, context: &Context) -> Option<Action>;
    fn menu(&self, context: &Context) -> Groups<usize>;
    fn run_numbered(&mut self, number: usize, context: &Context) -> Action;

    // The rest are those of `Screen`.
    fn handle(&mut self, input: Input, context: &Context) -> Action;
    fn view(&self, context: &Context) -> View<'_>;
    fn needs(&self, visibility: Visibility, context: &Context) -> Needs<'_>;
    fn on_answer(&mut self, answer: Answer, context: &Context) -> Action;
    fn sync(&mut self, visibility: Visibility, context: &Context) -> Option<DiskTask>;
    fn text_input(&mut self) -> Option<&mut TextInput>;

    #[cfg(test)]
    fn name(&self) -> &'static str {
        std::any::type_name::<Self>()
    }
}

impl<S: screen::Screen> AnyScreen for S {
    fn keys(&self, context: &Context) -> (Vec<Binding>, Option<Legend>) {
        let keymap = screen::Screen::keys(self, context);
        (keymap.bindings, keymap.legend)
    }

    fn run_key(&mut self, key: Key, context: &Context) -> Option<Action> {
        let command = screen::Screen::keys(self, context).command(key)?;
        Some(self.run(command, context))
    }

    fn menu(&self, context: &Context) -> Groups<usize> {
        menu::numbered(screen::Screen::menu(self, context), &mut Vec::new())
    }

    fn run_numbered(&mut self, number: usize, context: &Context) -> Action {
        let mut commands = Vec::new();
        menu::numbered(screen::Screen::menu(self, context), &mut commands);
        commands.get(number).map_or(Action::Stay, |&command| self.run(command, context))
    }

    fn handle(&mut self, input: Input, context: &Context) -> Action {
        screen::Screen::handle(self, input, context)
    }

    fn view(&self, context: &Context) -> View<'_> {
        screen::Screen::view(self, context)
    }

    fn needs(&self, visibility: Visibility, context: &Context) -> Needs<'_> {
        screen::Screen::needs(self, visibility, context)
    }

    fn on_answer(&mut self, answer: Answer, context: &Context) -> Action {
        screen::Screen::on_answer(self, answer, context)
    }

    fn sync(&mut self, visibility: Visibility, context: &Context) -> Option<DiskTask> {
        screen::Screen::sync(self, visibility, context)
    }

    fn text_input(&mut self) -> Option<&mut TextInput> {
        screen::Screen::text_input(self)
    }
}
