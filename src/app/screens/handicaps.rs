//! What evens a match between unequal players: odds, a clock each, and safety nets.

use crate::app::choice::Choice;
use crate::app::command::Command;
use crate::app::keys::{BACK, Binding, HELP, QUIT};
use crate::app::menu::{Groups, Selection};
use crate::app::screen::{Action, Context, Screen};
use crate::app::settings::Seat;
use crate::app::view::{Content, MenuPage, Tone, View};
use crate::text::{menus, odds};

#[derive(Default)]
pub(super) struct HandicapsScreen {
    selection: Selection,
}

fn rows(context: &Context) -> Groups {
    let people =
        if context.settings.game.computer.is_some() { &[Seat::First][..] } else { &Seat::BOTH };
    vec![
        vec![context.choice(Choice::WarcabyOdds), context.choice(Choice::LisOdds)],
        Seat::BOTH.map(|seat| context.choice(Choice::OwnClock(seat))).into(),
        people.iter().map(|&seat| context.choice(Choice::SafetyNet(seat))).collect(),
        vec![context.row(Command::Back, menus::BACK)],
    ]
}

impl Screen for HandicapsScreen {
    fn bindings(&self, context: &Context) -> Vec<Binding> {
        let mut bindings = self.selection.view(rows(context)).bindings();
        bindings.extend([BACK.shown(1), HELP.shown(0), QUIT.shown(5)]);
        bindings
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
        let about = Tone::Plain.says(menu.about());
        let title = odds::HANDICAPS.of(context.lang());
        View::new(Content::Menu(MenuPage { title, heading: Vec::new(), menu }), about)
    }

    fn selection(&mut self) -> Option<&mut Selection> {
        Some(&mut self.selection)
    }
}
