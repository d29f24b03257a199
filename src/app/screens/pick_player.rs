//! Picking a player: one of the known people, someone new, or the computer.

use super::menu_screen::{Menu, MenuScreen};
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::destination::PlayerPick;
use crate::app::screen::Answer;
use crate::app::view::{Content, MenuView};
use crate::app::widgets::menu::{Groups, Row};
use crate::club::{PeopleChange, StockName, clean_name, is_same_name};
use crate::game::{Level, Player};
use crate::text::{menus, people};

pub(super) struct PickPlayerScreen {
    pick: PlayerPick,
    /// The known people when the screen was opened, so that no row moves under the selection.
    names: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PickCommand {
    /// The person with this index.
    Person(usize),
    SomeoneNew,
    Computer(Level),
    Nameless,
}

impl PickPlayerScreen {
    pub(super) fn open(pick: PlayerPick, context: &Context) -> Menu<Self> {
        let names = context.people.names().into_iter().filter(|name| !pick.is_opponent(name));
        let names: Vec<_> = names.map(String::from).collect();
        let current = names.iter().position(|name| is_same_name(name, &pick.current.name));
        let has_computer = pick.current.computer.is_some();
        let screen = Self { pick, names };
        match current {
            Some(index) => Menu::selecting(screen, PickCommand::Person(index)),
            None if has_computer => Menu::at_submenu(screen, people::COMPUTER),
            None => Menu::new(screen),
        }
    }
}

impl PlayerPick {
    fn is_opponent(&self, name: &str) -> bool {
        self.opponent.as_ref().is_some_and(|opponent| is_same_name(opponent, name))
    }
}

fn person(name: &str) -> Action {
    Action::Return(Player { name: name.to_owned(), computer: None })
}

impl MenuScreen for PickPlayerScreen {
    type Command = PickCommand;

    fn rows(&self, context: &Context) -> Groups<PickCommand> {
        let lang = context.lang();
        let known = self
            .names
            .iter()
            .enumerate()
            .map(|(index, name)| Row::new(PickCommand::Person(index), name));
        let levels = Level::ALL.map(|level| {
            let (name, face) = people::computer(level);
            context
                .row(PickCommand::Computer(level), name)
                .value(face)
                .about(people::about_level(level, lang))
        });
        let computer = context
            .submenu(people::COMPUTER, vec![levels.into(), vec![context.back(menus::BACK)]])
            .about(menus::ABOUT_COMPUTER.of(lang));
        let others = [
            Some(
                context
                    .row(PickCommand::SomeoneNew, people::SOMEONE_NEW)
                    .about(menus::ABOUT_NAME.of(lang)),
            ),
            self.pick.offers_computer.then_some(computer),
            (!self.pick.is_opponent(self.pick.nameless.of(lang)))
                .then(|| context.row(PickCommand::Nameless, people::NAMELESS)),
            Some(context.back(menus::BACK)),
        ];
        vec![known.collect(), others.into_iter().flatten().collect()]
    }

    fn run(&mut self, command: PickCommand, context: &Context) -> Action {
        match command {
            PickCommand::Person(index) => person(&self.names[index]),
            PickCommand::SomeoneNew => Action::ask_name(""),
            PickCommand::Nameless => person(self.pick.nameless.of(context.lang())),
            PickCommand::Computer(level) => {
                Action::Return(people::computer_player(level, context.lang()))
            }
        }
    }

    fn page(&self, menu: MenuView, context: &Context) -> Content<'_> {
        Content::menu(self.pick.title.of(context.lang()), menu)
    }

    fn on_answer(&mut self, answer: Answer, context: &Context) -> Action {
        let Answer::Text(typed) = answer else { return Action::Stay };
        let name = clean_name(context.people.current_name(&typed));
        if name.is_empty() {
            Action::Stay
        } else if self.pick.is_opponent(&name) || StockName::of(&name).is_some() {
            Action::prompt(menus::NAME_TAKEN, &typed)
        } else {
            Action::Several(vec![
                Action::People(PeopleChange::Met(vec![name.clone()])),
                person(&name),
            ])
        }
    }
}
