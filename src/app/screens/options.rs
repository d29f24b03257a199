//! Who plays the next game and how, and the settings.

use super::menu_screen::MenuScreen;
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::destination::Destination;
use crate::app::screen::Answer;
use crate::app::settings::{Choice, Seat};
use crate::app::view::{Content, MenuView};
use crate::app::widgets::menu::Groups;
use crate::text::{menus, odds, variants};

#[derive(Default)]
pub(super) struct OptionsScreen {
    /// Whose name was last asked for.
    naming: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OptionsCommand {
    Name(Seat),
    Handicaps,
    Rules,
}

fn rows(context: &Context) -> Groups<OptionsCommand> {
    let lang = context.lang();
    let name = |seat: Seat| {
        let given = Some(context.settings.given_name(seat)).filter(|name| !name.is_empty());
        context
            .row(OptionsCommand::Name(seat), seat.stock_name())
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
            context
                .row(OptionsCommand::Handicaps, odds::HANDICAPS)
                .about(odds::ABOUT_HANDICAPS.of(lang)),
            context
                .row(OptionsCommand::Rules, variants::TITLE)
                .value(variants::short_name(context.settings.game.warcaby, lang))
                .about(variants::ABOUT.of(lang)),
        ],
        Choice::preferences().map(|choice| context.choice(choice)).collect(),
        vec![context.back(menus::BACK)],
    ]
}

impl MenuScreen for OptionsScreen {
    type Command = OptionsCommand;

    fn rows(&self, context: &Context) -> Groups<OptionsCommand> {
        rows(context)
    }

    fn run(&mut self, command: OptionsCommand, context: &Context) -> Action {
        match command {
            OptionsCommand::Name(seat) => {
                self.naming = Some(seat);
                Action::ask_name(context.settings.given_name(seat))
            }
            OptionsCommand::Handicaps => Action::Push(Destination::Handicaps),
            OptionsCommand::Rules => Action::Push(Destination::Rules),
        }
    }

    fn page(
        &self,
        menu: MenuView,
        _selected: Option<OptionsCommand>,
        context: &Context,
    ) -> Content<'_> {
        Content::menu(menus::OPTIONS.of(context.lang()), menu)
    }

    fn on_answer(&mut self, answer: Answer, context: &Context) -> Action {
        let (Answer::Text(name), Some(seat)) = (answer, self.naming) else { return Action::Stay };
        if context.settings.is_opponents_name(seat, &name) {
            return Action::refuse(&menus::NAME_TAKEN, context.lang());
        }
        Action::remember_all(context.settings.naming(seat, &name))
    }
}
