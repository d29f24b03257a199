//! The program's settings: its language, its look and its cursor.

use std::convert::Infallible;

use super::menu_screen::MenuScreen;
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::view::{Content, MenuView};
use crate::app::widgets::menu::Groups;
use crate::text::menus;

pub(super) struct OptionsScreen;

impl MenuScreen for OptionsScreen {
    type Command = Infallible;

    fn rows(&self, context: &Context) -> Groups<Infallible> {
        context.preferences(menus::BACK)
    }

    fn run(&mut self, command: Infallible, _context: &Context) -> Action {
        match command {}
    }

    fn page(&self, menu: MenuView, context: &Context) -> Content<'_> {
        Content::menu(menus::OPTIONS.of(context.lang()), Vec::new(), menu)
    }
}
