//! What all screens can read. Only `App` changes it.

mod learner;
mod rows;
use std::time::Duration;

use fastrand::Rng;

use super::settings::{NewGameOptions, Settings};
use super::tasks::DiskTask;
use crate::club::{LearningProgress, People, ProgressUpdate, Terms};
use crate::text::Lang;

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
    pub(super) progress: ProgressState,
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
}

/// The file is read only once a screen needs it.
pub(super) enum ProgressState {
    Unasked,
    Awaited,
    Read(LearningProgress),
}

impl ProgressState {
    /// The task that reads the file, the first time.
    pub(super) fn request(&mut self) -> Option<DiskTask> {
        matches!(self, Self::Unasked).then(|| {
            *self = Self::Awaited;
            DiskTask::ReadProgress
        })
    }

    /// Makes the change here, and gives the task that makes it in the file.
    pub(super) fn update(&mut self, update: ProgressUpdate) -> DiskTask {
        if let Self::Read(progress) = self {
            progress.update(&update);
        }
        DiskTask::UpdateProgress(update)
    }

    const fn get(&self) -> Option<&LearningProgress> {
        if let Self::Read(progress) = self { Some(progress) } else { None }
    }
}
