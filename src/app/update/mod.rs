//! How events change the state.

mod commands;
mod input;
mod menus;
mod mouse;
mod news;
mod opening;
mod settle;

use std::mem;
use std::time::Duration;

use super::effect::Effect;
use super::event::Event;
use super::state::{App, Screen, Unfinished};

pub(crate) use opening::Opening;

impl App {
    /// `now` is the time since any fixed moment, without the time spent suspended.
    pub(crate) fn update(&mut self, event: Event, now: Duration) -> Vec<Effect> {
        self.now = now;
        // A flag that has fallen comes before whatever the event would do.
        self.settle();
        if matches!(event, Event::Key(_) | Event::Click(_) | Event::Paste(_)) {
            self.catch_up();
        }
        match event {
            Event::Key(key) => self.press(key),
            Event::Click(target) => self.click(target),
            Event::Release(target) => self.release(target),
            Event::Window(window) => self.window = window,
            Event::Wheel(way) => self.wheel(way),
            Event::Paste(text) => self.paste(&text),
            Event::Engine(ticket, answer) => self.hear_engine(ticket, answer),
            Event::Disk(news) => self.hear_disk(news),
            Event::Quit => self.effects.push(Effect::Quit),
            Event::Tick => {}
        }
        self.settle();
        mem::take(&mut self.effects)
    }

    /// When the screen next changes by itself. An idle one never does.
    pub(crate) fn next_change(&self) -> Option<Duration> {
        match &self.screen {
            Screen::Table(table) => table.next_change(self.now),
            Screen::Replay(replay) => replay.flight.as_ref()?.next_change(self.now),
            Screen::Start(_) | Screen::Library(_) => None,
        }
    }

    /// Ends whatever was only passing, so that the players' next act meets the true state.
    fn catch_up(&mut self) {
        (self.notice, self.grip) = (None, None);
        match &mut self.screen {
            Screen::Table(table) => table.flight = None,
            Screen::Replay(replay) => replay.flight = None,
            Screen::Start(start) if matches!(start.unfinished, Unfinished::Awaited) => {
                start.unfinished = Unfinished::Sought;
            }
            Screen::Start(_) | Screen::Library(_) => {}
        }
    }
}
