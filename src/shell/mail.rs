//! What the other threads send to the main one.

use std::time::Instant;

use crate::app::Event;

#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
pub(super) enum Mail {
    App(Event),
    /// The terminal's bytes and when they came. The inbox turns them into other mail.
    Read(Vec<u8>, Instant),
    /// The mouse button, at this column and row.
    Press(u16, u16),
    Release(u16, u16),
    /// The window has changed its size, or its contents can no longer be trusted.
    Repaint,
    /// A line of input under `--plain`.
    Line(String),
    /// The disk has done all that it was given before it was asked for this.
    DiskDone,
    /// Ctrl+Z.
    SuspendKey,
    SuspendSignal,
    ContinueSignal,
    /// The signal with this number asks the process to end.
    EndSignal(i32),
    /// The terminal has gone.
    Closed,
    Reply(Reply),
}

/// What a terminal says when it is asked.
#[derive(Debug)]
pub(super) enum Reply {
    /// The numbers of its primary device attributes.
    Attributes(Vec<u32>),
    SecondaryAttributes(Vec<u32>),
    /// Its name and version, in answer to XTVERSION.
    Name(String),
    /// What follows the `G` in a reply of the kitty graphics protocol.
    Graphics(String),
    /// In pixels.
    CellSize {
        width: u32,
        height: u32,
    },
    SixelColours(u32),
    Focused,
}
