//! What evens a match between unequal players: odds, a clock each, and safety nets.

use std::convert::Infallible;

use super::menu_screen::MenuScreen;
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::settings::{Choice, Seat};
use crate::app::view::{Content, MenuView};
use crate::app::widgets::menu::Groups;
use crate::rules::GameKind;
use crate::text::{menus, odds};

pub(super) struct HandicapsScreen;

fn rows(context: &Context) -> Groups<Infallible> {
    let people =
        if context.settings.game.computer.is_some() { &[Seat::First][..] } else { &Seat::BOTH };
    // Either both have a clock or neither has, so one row turns the two on and off.
    let own_clocks = context.settings.game.clocks.map(|_| Seat::BOTH.map(Choice::OwnClock));
    let clocks = [Choice::Clock].into_iter().chain(own_clocks.into_iter().flatten());
    vec![
        GameKind::BOTH.map(|kind| context.choice(Choice::Odds(kind))).into(),
        clocks.map(|choice| context.choice(choice)).collect(),
        people.iter().map(|&seat| context.choice(Choice::SafetyNet(seat))).collect(),
        vec![context.back(menus::BACK)],
    ]
}

impl MenuScreen for HandicapsScreen {
    /// Every row changes a setting.
    type Command = Infallible;

    fn rows(&self, context: &Context) -> Groups<Infallible> {
        rows(context)
    }

    fn run(&mut self, command: Infallible, _context: &Context) -> Action {
        match command {}
    }

    fn page(
        &self,
        menu: MenuView,
        _selected: Option<Infallible>,
        context: &Context,
    ) -> Content<'_> {
        Content::menu(odds::HANDICAPS.of(context.lang()), menu)
    }
}
