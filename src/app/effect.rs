//! All that the program asks of the outside world.

use std::path::PathBuf;

use super::job::Job;
use super::settings::Setting;
use crate::record::Record;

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
    /// The saves that follow are of another game.
    SwitchTo(SaveFile),
    Save(Box<Record>),
    FindUnfinished,
    List,
    Open(PathBuf),
    Copy(Box<Record>, PathBuf, Overwrite),
    Remember(Setting),
}

/// Where a game that comes to the table is saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SaveFile {
    New,
    /// The file from which the disk read this record.
    Of(Box<Record>),
}

/// What to do about a file that is already there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overwrite {
    Refuse,
    Replace,
}
