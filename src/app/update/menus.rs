//! Moving about in a menu, and acting on its entries.

use crate::app::command::{Command, Heading, Way};
use crate::app::dialog::Dialog;
use crate::app::effect::DiskTask;
use crate::app::menu::Item;
use crate::app::prompt::Purpose;
use crate::app::settings::Setting;
use crate::app::state::{App, Screen};
use crate::rules::RuleSet;
use crate::text::people;

impl App {
    pub(super) fn steer_menu(&mut self, command: Command) {
        let Some(menu) = self.menu() else { return };
        let (items, selected) = (menu.items(), menu.selected);
        match (command, selected) {
            (Command::Choose, _) | (Command::Go(Heading::Right), Item::Change(_)) => {
                self.activate(selected, Way::On);
            }
            (Command::Go(Heading::Left), Item::Change(_)) => self.activate(selected, Way::Back),
            (Command::Go(Heading::Up), _) => self.select(Way::Back.neighbour(&items, selected)),
            (Command::Go(Heading::Down), _) => self.select(Way::On.neighbour(&items, selected)),
            (Command::Cycle(way), _) => self.select(way.neighbour(&items, selected)),
            (Command::Page(_) | Command::End(_), _) => {
                let place = items.iter().position(|&item| item == selected).unwrap_or(0);
                let place = command.travel(place, items.len().saturating_sub(1));
                self.select(place.and_then(|place| items.get(place).copied()).unwrap_or(selected));
            }
            _ => {}
        }
    }

    pub(super) fn select(&mut self, item: Item) {
        match (&mut self.dialog, &mut self.screen) {
            (Some(Dialog::Menu { selected }), _) => *selected = item,
            (_, Screen::Start(start)) => start.selected = item,
            _ => {}
        }
    }

    pub(super) fn activate(&mut self, item: Item, way: Way) {
        match item {
            Item::Change(choice) => {
                if let Some(setting) = choice.turn(way, &mut self.plan, &self.settings) {
                    self.change_setting(setting);
                }
            }
            Item::Name(seat) => {
                self.prompt(Purpose::Name(seat), self.settings.given_name(seat).to_owned());
            }
            Item::Rename(side) => {
                let name = self.table().map(|table| table.record.players[side].name.clone());
                let given = name.filter(|name| people::stock_name(name).is_none());
                self.prompt(Purpose::Rename(side), given.unwrap_or_default());
            }
            Item::Close => self.dialog = None,
            Item::PlayWarcaby => self.perform(Command::Play(RuleSet::Warcaby(self.plan.warcaby))),
            Item::Do(command) => {
                self.dialog = None;
                self.perform(command);
            }
        }
    }

    pub(super) fn change_setting(&mut self, setting: Setting) {
        self.settings.set(setting.clone());
        self.ask_disk(DiskTask::Remember(setting));
    }
}
