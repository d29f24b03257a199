//! Picking a player: one of the known people, someone new, or the computer.

use super::menu_screen::{Menu, MenuScreen};
use crate::app::action::Action;
use crate::app::command::{Command, SharedCommand};
use crate::app::context::Context;
use crate::app::destination::{Destination, PlayerPick};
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
        let computer = pick.current.computer.map(|_| SharedCommand::Submenu(people::COMPUTER));
        let row =
            current.map(PickCommand::Person).map(Command::Own).or(computer.map(Command::Shared));
        Menu::selecting(Self { pick, names }, row)
    }
}

impl PlayerPick {
    pub(super) fn open(self) -> Action {
        Action::Push(Destination::PickPlayer(self))
    }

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
        let known = self.names.iter().enumerate();
        let known = known.map(|(index, name)| Row::new(PickCommand::Person(index), name));
        let levels = Level::ALL.map(|level| {
            let (name, face) = people::computer(level);
            Row::new(PickCommand::Computer(level), name)
                .value(face)
                .about(people::about_level(level, lang))
        });
        let computer =
            Row::submenu(people::COMPUTER, vec![levels.into(), vec![Row::back(menus::BACK)]])
                .about(menus::ABOUT_COMPUTER);
        let may_be_nameless = !self.pick.is_opponent(self.pick.nameless.of(lang));
        let others = vec![
            Row::new(PickCommand::SomeoneNew, people::SOMEONE_NEW).about(menus::ABOUT_NAME),
            computer.only_if(self.pick.offers_computer),
            Row::new(PickCommand::Nameless, people::NAMELESS).only_if(may_be_nameless),
            Row::back(menus::BACK),
        ];
        vec![known.collect(), others]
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
        Content::menu(self.pick.title.of(context.lang()), Vec::new(), menu)
    }

    fn on_answer(&mut self, answer: Answer, context: &Context) -> Action {
        let Answer::Text(typed) = answer else { return Action::Stay };
        let name = clean_name(context.people.current_name(&typed));
        if name.is_empty() {
            Action::Stay
        } else if self.pick.is_opponent(&name) || StockName::of(&name).is_some() {
            Action::prompt(menus::NAME_TAKEN, &typed)
        } else {
            Action::People(PeopleChange::Met(vec![name.clone()])).then(person(&name))
        }
    }
}
