//! All that the program asks of the outside world.

use std::path::PathBuf;

use super::job::Job;
use super::settings::Setting;
use crate::record::{Overwrite, Record};

#[derive(Debug)]
pub(crate) enum Effect {
    /// Stop the engine's present job, and start this one.
    Think(Job),
    StopThinking,
    Disk(DiskTask),
    Quit,
}

/// Tasks are done in the order in which they are given.
#[derive(Debug)]
pub(crate) enum DiskTask {
    /// The saves that follow are of a new game.
    BeginFile,
    /// The saves that follow go on in the file of the unfinished game that was last found.
    ContinueFile,
    Save(Box<Record>),
    FindUnfinished,
    List,
    Open(PathBuf),
    Copy(Box<Record>, PathBuf, Overwrite),
    Remember(Setting),
}
