//! The work that screens give to the engine and the disk, and what comes of it.

mod disk;
mod engine;
mod ticket;

pub(crate) use disk::{
    Archive, Browsed, DiskError, DiskReply, DiskTask, Found, GameId, Overwrite, SavedGame, Scan,
};
pub(crate) use engine::{EngineAnswer, EngineTask, Job, Task};
pub(crate) use ticket::Ticket;
