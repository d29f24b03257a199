//! What all screens can read. Only `App` changes it.

mod learner;

use std::time::Duration;

use fastrand::Rng;

use super::command::{Command, SharedCommand};
use super::settings::{NewGameOptions, Preference, Settings};
use super::widgets::menu::{Groups, Row};
use crate::club::{LearningProgress, People, Terms};
use crate::text::{Lang, Words};

pub(super) use learner::keep_mistakes;

pub(super) struct Context {
    pub(super) settings: Settings,
    pub(super) people: People,
    /// The time of the event that is being handled, or was handled last.
    pub(super) now: Duration,
    /// Counts keys and clicks. An animation stops when this changes.
    pub(super) inputs: u64,
    /// Whether the last save has failed.
    pub(super) is_unsaved: bool,
    /// Whether there is a screen below the top one.
    pub(super) can_go_back: bool,
    /// Whether the board is shown in pixels.
    pub(super) has_pictures: bool,
    pub(super) rng: Rng,
    /// It is `None` until the file has been read, which happens only once a screen needs it.
    pub(super) progress: Option<LearningProgress>,
}

impl Context {
    pub(super) const fn lang(&self) -> Lang {
        self.settings.lang
    }

    /// The options of the next game, with the odds and clocks of the pair that is to play it.
    pub(super) fn game_options(&self) -> NewGameOptions {
        let [first, second] = self.settings.pair();
        let Terms { odds, clocks } = self.people.terms(first, second);
        NewGameOptions { odds, clocks, ..self.settings.game }
    }

    pub(super) fn preference<Own>(&self, preference: Preference) -> Row<Own> {
        let (declared, lang) = (preference.declaration(), self.lang());
        let current = preference.get(&self.settings);
        let value = preference.values().into_iter().find(|it| it.setting == current);
        let change = |way| Command::Shared(SharedCommand::Change(preference, way));
        Row::stepping(change, declared.label)
            .value(value.map_or("", |it| it.title.map_or(it.code, |title| title.of(lang))))
            .about(declared.about.map_or("", |about| about.of(lang)))
    }

    /// A row that goes back, and one for each preference.
    pub(super) fn preferences<Own>(&self, back: Words) -> Groups<Own> {
        vec![vec![Row::back(back)], Preference::ALL.iter().map(|&it| self.preference(it)).collect()]
    }
}
