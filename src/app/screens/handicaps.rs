//! What evens a match between unequal players: odds, a clock each, and safety nets.

use crate::app::command::Command;
use crate::app::keys::Binding;
use crate::app::menu::{Groups, Selection};
use crate::app::screen::{Action, Context, Screen};
use crate::app::settings::{Choice, Seat};
use crate::app::view::View;
use crate::rules::GameKind;
use crate::text::{menus, odds};

#[derive(Default)]
pub(super) struct HandicapsScreen {
    selection: Selection,
}

fn rows(context: &Context) -> Groups {
    let people =
        if context.settings.game.computer.is_some() { &[Seat::First][..] } else { &Seat::BOTH };
    // Either both have a clock or neither has, so one row turns the two on and off.
    let own_clocks = context.settings.game.clocks.map(|_| Seat::BOTH.map(Choice::OwnClock));
    let clocks = [Choice::Clock].into_iter().chain(own_clocks.into_iter().flatten());
    vec![
        GameKind::BOTH.map(|kind| context.choice(Choice::Odds(kind))).into(),
        clocks.map(|choice| context.choice(choice)).collect(),
        people.iter().map(|&seat| context.choice(Choice::SafetyNet(seat))).collect(),
        vec![context.row(Command::Back, menus::BACK)],
    ]
}

impl Screen for HandicapsScreen {
    fn bindings(&self, context: &Context) -> Vec<Binding> {
        self.selection.view(rows(context)).screen_bindings()
    }

    fn handle(&mut self, command: Command, context: &Context) -> Action {
        match self.selection.handle(command, rows(context)) {
            Some(Command::Back) => Action::Pop,
            Some(chosen @ Command::Change(..)) => Action::Run(chosen),
            _ => Action::Stay,
        }
    }

    fn view(&self, context: &Context) -> View<'_> {
        let menu = self.selection.view(rows(context));
        View::menu(odds::HANDICAPS.of(context.lang()), Vec::new(), menu)
    }

    fn selection(&mut self) -> Option<&mut Selection> {
        Some(&mut self.selection)
    }
}
