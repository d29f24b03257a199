//! Who plays the next game and how, and the settings.

use crate::app::command::Command;
use crate::app::keys::Binding;
use crate::app::menu::{Groups, Selection};
use crate::app::screen::{Action, Context, Destination, Screen};
use crate::app::settings::{Choice, Seat};
use crate::app::view::View;
use crate::text::{menus, odds, variants};

#[derive(Default)]
pub(super) struct OptionsScreen {
    selection: Selection,
}

fn rows(context: &Context) -> Groups {
    let lang = context.lang();
    let name = |seat: Seat| {
        let given = Some(context.settings.given_name(seat)).filter(|name| !name.is_empty());
        context
            .row(Command::Name(seat), seat.stock_name())
            .value(given.unwrap_or(menus::NO_NAME.of(lang)))
            .about(menus::ABOUT_NAME.of(lang))
    };
    let computer = context.choice(Choice::Computer);
    let players = match context.settings.game.computer {
        Some(_) => vec![name(Seat::First), computer, context.choice(Choice::Level)],
        None => {
            vec![name(Seat::First), name(Seat::Second), context.choice(Choice::Starter), computer]
        }
    };
    vec![
        players,
        vec![
            context.choice(Choice::Clock),
            context.row(Command::Handicaps, odds::HANDICAPS).about(odds::ABOUT_HANDICAPS.of(lang)),
            context
                .row(Command::ChooseRules, variants::TITLE)
                .value(variants::short_name(context.settings.game.warcaby, lang))
                .about(variants::ABOUT.of(lang)),
        ],
        Choice::preferences().map(|choice| context.choice(choice)).collect(),
        vec![context.row(Command::Back, menus::BACK)],
    ]
}

impl Screen for OptionsScreen {
    fn bindings(&self, context: &Context) -> Vec<Binding> {
        self.selection.view(rows(context)).screen_bindings()
    }

    fn handle(&mut self, command: Command, context: &Context) -> Action {
        match self.selection.handle(command, rows(context)) {
            Some(Command::ChooseRules) => Action::Push(Destination::Rules),
            Some(Command::Back) => Action::Pop,
            Some(Command::Handicaps) => Action::Push(Destination::Handicaps),
            Some(chosen @ (Command::Change(..) | Command::Name(_))) => Action::Run(chosen),
            _ => Action::Stay,
        }
    }

    fn view(&self, context: &Context) -> View<'_> {
        let menu = self.selection.view(rows(context));
        View::menu(menus::OPTIONS.of(context.lang()), Vec::new(), menu)
    }

    fn selection(&mut self) -> Option<&mut Selection> {
        Some(&mut self.selection)
    }
}
